## Choosing what to make

editor = 编辑器
new-tower = 新建一座塔
open-folder = 打开文件夹
open-to-edit-advice = 金色的是塔。要新建一座塔，请输入一个尚不存在的文件夹路径。
copy-of = 复制：{ $name }
your-towers = 你的塔
no-towers = 还没有。它们将保存在 { $path }
has-unsaved-work = 有未保存的内容
random-tower = 随机塔
daily-tower = 每日之塔
daily-name = 每日之塔 { $day }
difficulty = 难度
seed-label = 种子
random-note = 1 到 50 层，保证可以通关。打得好，通关时约能剩下全部生命的 { $slack }%，高塔可能更多。
open-in-editor = 在编辑器中打开
making-tower = 正在建塔并试玩一遍…

## Drawing

brush-pencil = 铅笔
brush-line = 直线
brush-frame = 矩形
brush-block = 实心矩形
brush-fill = 填充
brush-pick = 吸管
brush-copy = 复制
brush-paste = 粘贴
brush-hero = 放置勇士
brush-playtest = 从此处试玩
edit-entry = 修改
new-entry = 新建
go-to-floor = 前往楼层
add-floor = 加一层
remove-floor = 删除
lower-floor = 下移
raise-floor = 上移
editor-help =
    在左侧选好物件和画笔，然后在地图上按住拖动。右键可拾取指针下的物件。
    再画一次楼梯就会移动它。上楼梯需要上一层有对应的下楼梯。
    “复制”会取下拖出的矩形，“粘贴”可把它放到任意一层。Ctrl+C、Ctrl+V 切换这两种画笔，Ctrl+S 保存。
    不用鼠标时，方向键移动光标，Enter 落笔；画直线或矩形时在两端各按一次 Enter。
    “修改”打开所选物件的表单，“新建”可创建自己的怪物、物品、人物或机关门。把 SVG 或 PNG 文件拖进窗口，即可用作所选物件的图片。
    红色格子有错误，橙色格子永远到不了。绿线是目前找到的最佳路线，数字是各个决定的顺序。
    “试玩”从起点开始，“从此处试玩”可从任意格子开始。两者都不会影响你的存档。
    未保存的内容会随时记下，下次打开这座塔时自动恢复。

## The solver's report

winnable = 可以通关
par-so-far = 目前最佳 { $hp }，仍在搜索…
no-route-wins = 求解器已证明没有路线能通关
fault-count = { $count } 处错误
mend-faults = 改正之后求解器才会开始
never-reached = 永远到不了：{ $name }（{ $place }）
no-problems = 没有错误，也没有发现到不了的地方。
no-faults = 没有错误。
show-route = 显示路线
hide-route = 隐藏路线

## Forms

form-tower = 塔
form-hero = 勇士
form-floor = 设置
name-in-english = 英文名称
name-in-chinese = 中文名称
rule-set = 规则
rules-classic-name = 经典
rules-fate-name = 命运
tower-folder = 所在文件夹：{ $path }
level-up = 升级
add-level = 添加一次升级
xp-needed = 所需经验
hero-note = 要移动他，请用“放置勇士”画笔。
theme-from-here = 本层及以上的墙壁与音乐
theme-stone = 石砖
theme-moss = 苔藓
theme-frost = 冰霜
theme-ember = 熔炉
theme-star = 星空
rows = 行数
columns = 列数
new-entry-title = 要新建什么？
item = 物品
shop = 商店
no-spare-letter = 没有空余的字母了；请给它起一个地图里的名称
new-entry-symbol = 地图里的名称
new-entry-symbol-note = 可不填，例如 slime_king。不填则使用一个空余的字母
symbol-not-a-name = 最多可用 { $limit } 个字母、数字或下划线
symbol-taken = 塔里已经有这个名称了
symbol-bracket-is-letter = 这座塔把 [ 用作字母，所以不能使用名称
nothing-to-set = 它没有可设置的数值。
section-floor = 第 { $floor } 层的条目
section-kind = “{ $name }”的条目
section-routine = 过程“{ $name }”
section-field = “{ $name }”
edit-names-floor = 没有删除：tower.ron 中{ $section }用到了这一层
edit-numbers-floor = 没有改动：tower.ron 中{ $section }的公式里写着第 { $floor } 层。请给那一层一个 id，并改用 id
edit-computes-floors = 没有改动：tower.ron 中{ $section }用层号做计算，所以各层的层号不能变
edit-names-cell = 没有改变大小：tower.ron 中{ $section }用到了 { $row } 行 { $col } 列
edit-names-kind = 没有删除：tower.ron 中{ $section }用到了它
set-in-manifest = 其余字段请在 tower.ron 中设置。
wide-zone = 大领域
experience = 经验
abilities = 能力
it-gives = 效果
price = 价格（金币）
after-each-purchase = 每次购买后
rise-never = 不变
rise-by = 涨价
rise-double = 翻倍
rise-step = 涨价幅度
ware = 商品
add-ware = 添加商品
sage-gives = 赠礼（可不填）
trader-takes = 他要
trader-gives = 他给
page = 对话
add-page = 添加一页对话
greeting = 初见时的话
add-greeting = 添加勇士来到本层时它说的话
last-words = 战败时的话
add-last-words = 添加它战败时说的话
words-in-english = 英文
words-in-chinese = 中文
guards-note = 本层所有选中的怪物都被消灭后，它就会开启。怪物画到地图上之后才会出现在这里。
own-picture = 自选图片
drop-picture = 移除图片
choose-picture = 选择图片
choose-picture-advice = SVG 或 PNG 文件。保存时会复制到塔的 sprites 文件夹。
reset-entry = 恢复为标准设定
remove-entry = 从塔中删除

## Playtests and files

playtest = 试玩
playtest-from = 从{ $place }开始试玩
playtest-note = 默认数值取自最佳路线初到本层之时（如果经过本层）。
playtest-has-no-saves = 试玩不会存档
to-editor = 回编辑器
tower-saved = 已保存到 { $path }
tower-reloaded = 文件在别处被修改，已重新载入
draft-recovered = 已恢复未保存的内容；撤销可回到已保存的版本
leave-title = 离开编辑器
leave-question = 这座塔有尚未保存的修改。
discard = 放弃修改
conflict-title = 文件已被修改
conflict-question = 这座塔的文件在别处被修改了。若采用这些文件，撤销可找回你的草稿；若保留草稿，保存时会覆盖它们。
take-files = 采用文件
keep-draft = 保留草稿
start-playing = 开始游戏
save-tower = 保存
hero-off-map = 勇士在地图之外，请用“放置勇士”把他放回来
mend-before-playtest = 请先修正右侧列出的问题。点击一条即可定位。
