## Starting

window-title = 魔塔 Magic Tower
game-name = 魔塔
tagline = 每一战都有代价，顺序由你来定。
language-name = 简体中文
no-display = 无法打开窗口：找不到显示环境（X11 或 Wayland），或缺少所需的库
no-graphics = 无法打开窗口：找不到图形适配器。在 Linux 上请安装 Vulkan 驱动，如 mesa-vulkan-drivers
try-the-terminal = 终端版不需要这些：magic-tower term
continue = 继续游戏
open-tower = 打开塔
quit = 退出
game-summary = { $name } • 第 { $floor } 层 • 生命 { $hp }
entered = 进入：{ $name }

## Buttons

undo = 撤销
undo-step = 撤销一步
redo = 重做
save = 存档
load = 读档
hint = 提示
history = 历史
floors = 楼层
restart = 重开
help = 帮助
menu = 菜单
collect = 拾取所有可得物品
travel = 前往
back = 返回
close = 关闭
ok = 确定
cancel = 取消
resume = 回到游戏
quick-save = 快速存档
quick-load = 快速读档
saved-games = 存档列表
monsters = 怪物详情
watch-replay = 观看回放
export-route = 导出路线
import-route = 导入路线
settings = 设置
to-title = 返回标题
notice = 没能完成

## Play

health = 生命
attack = 攻击
defence = 防御
log = 记录
floor-number = 第 { $floor } 层
floor-short = { $floor }层
you-are-here = 当前位置
floor-not-known = 那个方向没有已知的楼层
no-free-way = 没有免费的路可走：请先清除或点击挡路的东西
nothing-to-collect = 没有可以直接拾取的物品
jumped = 已跳转到历史中的另一点

preview-walk = 走到这里
preview-no-way = 从这里无路可达
preview-price = 代价：{ $price }，剩余生命 { $hp }
preview-yield = 收获：{ $gain }
preview-obstacles = 途中有 { $count } 处怪物、门或危险格
preview-saves = 对已见过且打得过的怪物共{ $saving } 生命
preview-unlocks = 可对另外 { $count } 只怪物破防

tip-move = 带着尽量多的生命登上塔顶。用 { $keys } 或方向键移动，也可以点击想去的地方。
tip-losses = 怪物身上的数字是与它战斗要损失的生命。宝石能降低许多战斗的损失。
tip-undo = 放心尝试：{ $undo } 撤销一个决定，{ $history } 查看走过的所有分支。
tip-collect = { $key } 拾取所有无需代价的物品。指向任意格子可查看前往的代价。
tip-floors = { $below } 和 { $above } 可查看其他楼层，点击其中的格子即可前往。

## The manual

manual = 怪物手册
manual-show-all = 显示全部
manual-show-floor = 只看本层
manual-empty = 这一层没有怪物
manual-rounds = { $rounds } 回合 • 剩 { $alive } 只
manual-advice = 攻击 +{ $atk } { $saved } • 防御 +1 { $def }
manual-needs = 还需 { $atk } 攻击才能破防
manual-harmless = 与它战斗没有损失
final-monster = 击败即获胜
rounds = 回合
saves = 减伤
loss-against-attack = 损失随攻击的变化
next-monster = 下一个
previous-monster = 上一个

## History, replays and saves

the-start = 起点
hp-along-the-way = 一路上的生命
jump-here = 跳转到此
name-it = 命名
name-this-point = 为这一点命名
suggested-name = 第 { $floor } 层，生命 { $hp }
compare = 对比
stop-comparing = 结束对比
watch = 回放
nothing-to-replay = 还没有可回放的步骤
replay-play = 播放
replay-pause = 暂停
replay-slower = 减速
replay-faster = 加速
replay-take-over = 从这里接着玩
replay-leave = 离开
space-key = 空格
exported = 路线已复制到剪贴板，并保存到 { $path }
new-save = 另存为新存档
no-saves = 还没有任何存档
autosave = 自动存档
quick-slot = 快速存档
overwrite = 覆盖
delete = 删除
deleted = 已删除
confirm-delete = 删除“{ $name }”？此操作无法撤销。
confirm-overwrite = 用当前的游戏覆盖“{ $name }”？此操作无法撤销。
parent-folder = 上一级文件夹
open-tower-advice = 金色的是塔或 mota-js 工程。也可以在上方输入路径，或把文件夹拖到窗口里。
import-route-advice = 路线是 .txt 或 .h5route 文件。也可以在上方输入路径，或把文件拖到窗口里。

## Victory

victory = 胜利！
won-with = 你以 { $hp } 生命通关
won-in = { $name }，共 { $moves } 步
your-best = 你在这座塔不用提示的最佳成绩：{ $hp } 生命
your-best-with-hints = 你在这座塔借助提示的最佳成绩：{ $hp } 生命
new-best = 这是你的最佳成绩！
play-again = 再玩一次

## Help and settings

help-rules = 玩法
help-lamp = 教练
help-lamp-text = 指示灯为绿色时仍可通关，灯下的数字是已知通关时最多能剩的生命。标准成绩就是开局时的这个数字。
help-things = 塔中之物
help-mouse = 鼠标
help-mouse-text = 点击格子即可走过去，只会攻击或打开你点中的怪物或门。指向格子可先查看代价，右键可询问教练或写备注。
help-gamepad = 手柄
help-gamepad-text = 方向键或左摇杆移动。A 拾取或确认，B 或 Start 菜单，X 怪物详情，Y 提示。肩键撤销与重做，扳机键查看楼层，Select 查看历史，按下左右摇杆切换手册、打开楼层总览。
language = 语言
music = 音乐
effects = 音效
interface-scale = 界面缩放
reduced-motion = 减少动画
show-losses = 在地图上显示损失
show-routes = 指向格子时显示路线
on = 开
off = 关
show-tips-again = 重新显示新手指引
change-keys = 更改按键
keys = 按键
press-a-key = 请按键…
reset-keys = 恢复默认按键
keys-note = 选择一个按键，再按下新的按键。Enter、空格、Tab 和 Esc 不可更改。

control-up = 向上
control-left = 向左
control-down = 向下
control-right = 向右
control-undo = 撤销一个决定或拾取
control-undo-step = 撤销一步
control-redo = 重做一个决定或拾取
control-redo-step = 重做一步
control-collect = 拾取所有可得物品
control-hint = 提示
control-rescue = 回到能通关或达成目标处
control-manual = 手册：本层或全部
control-details = 怪物详情
control-history = 历史
control-floors = 楼层总览
control-floor-above = 查看上一层
control-floor-below = 查看下一层
control-save = 快速存档
control-load = 快速读档
control-saves = 存档列表
control-replay = 观看回放
control-restart = 重新开始
control-help = 帮助
control-full-screen = 全屏

## The solver

thinking = 思考中…
lamp-winnable = 仍可通关
lamp-lost = 已无法通关
lamp-unsure = 尚不确定
lamp-gave-up = 没有找到通关路线，也无法排除
lamp-no-rescue = 之前也没有已知能通关的位置
rescue = 回到可通关处
nothing-to-rescue = 从这里仍然可以通关
seeking-rescue = 正在寻找最后一个能通关的位置…
hint-more = 位置与理由
hint-play = 替我走这一步
watch-solver = 观看求解器通关
medal-gold = 金牌
medal-silver = 银牌
medal-bronze = 铜牌
no-medal = 暂无奖牌
medal-with-hints = { $medal }（借助提示）
with-hints = 使用过提示
without-hints = 未使用提示
costliest-decisions = 代价最大的决定
no-blunders = 求解器没有找到可改进之处。
blunders-note = 与求解器从该处找到的最佳路线相比，少得的最终生命。

## The towers on the title screen

blurb-classic = 从这里开始。一切明码标价。
blurb-spire = 漫长的攀登，有故事和道具。
blurb-fate = 经典的楼层，加上骰子。你可能会阵亡。
card-facts = { $floors } 层 • 标准成绩 { $par } 生命
card-best = 最佳成绩 { $hp }
card-best-with-hints = 借助提示：{ $hp }

## Tools and people

control-pickaxe = 拿起破墙镐
control-bomb = 拿起炸弹
control-holy-water = 喝下圣水
tip-aiming = { $tool }：按方向键，或点击标出的格子。按 Esc 收起。
manual-defence = 加攻击无用 • 防御 +1 { $def }
speech-next = 继续
speech-skip = 跳过
only-once = 仅此一次
trade-done = 交易已完成。

## Fate

level = 等级 { $level }
seed = 种子 { $seed }
lamp-chance = 听天由命
watch-fights = 逐招观看命运之塔的战斗
bout-skip = 点击、回车或移动即可跳过
manual-odds = 阵亡几率 { $chance } • 模拟一场损失 { $loss }
preview-odds = 平均损失 { $mean } 生命，阵亡几率 { $chance }
odds-summary = 模拟 { $trials } 场：平均损失 { $mean } 生命，阵亡几率 { $chance }。可获得 { $xp } 经验。
risk-title = 这场战斗可能致命
risk-question = { $name }：你有 { $hp } 生命，平均损失 { $mean }，阵亡几率{ $chance }。
risk-accept = 开战
defeat = 你倒下了
defeat-advice = { $cause }。撤销可以收回这场战斗，但它的运气不会变：变强了再来吧。

side-games = 小游戏
any-keys-note = 选一个按键，再按下新的键。若该键已被占用，两者互换。
leave-unsaved = 解决问题后再次退出即可保存；现在再次退出会丢失最近的进度。
rescued = 已回到这一步之前：{ $name }
seller-greeting = 看看有什么中意的？
