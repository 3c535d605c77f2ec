## The difficulty screen
blockfall = 落块
blurb-blockfall = 宽阔场地上的落块游戏。太久不消行，它就会出手。
blockfall-tagline = 每动一步，两侧的墙就少一点。耗尽之前，消掉一行。
challenge-on = 挑战：消 25 行，或消 10 行且得 150 分，或清空场地。最多受罚三次。
challenge-off = 退出挑战
insane = 疯狂
beyond = 超越
start = 开始
rows-a-second = 每秒下落 { $speed } 行
points-times = 得分 ×{ $times }
penalties-easy = 一种惩罚：擦除
penalties-hard = 擦除，偶尔罚分
penalties-insane = 全部九种惩罚
penalties-beyond = 墙只恢复一部分
can-pause = 可以暂停
cannot-pause = 不能暂停
records = 最高分 { $normal }  ·  挑战最高分 { $challenge }
repeat-delay = 连移延迟（DAS）
repeat-interval = 连移间隔（ARR）
soft-drop-speed = 软降速度
ghost-piece = 落点虚影
blockfall-help =
    把一行从左到右填满即可消除。一次消 1、2、3、4 行分别得 1、4、12、32 分，再乘以难度倍数。清空场地另得 150 分，同样乘以倍数。
    两侧的墙就是你的步数。每次平移、旋转、下落一行都花一步，暂存不花。消行会补满步数，但分数越高，总步数越少。
    步数耗尽时，会受到右边的一种惩罚。
    想玩挑战模式，就在这个界面输入 challenge 再按 Enter。
    想导入主题，把 .fotp 文件拖到窗口上。
    手柄：左右平移，下为软降，上为硬降。A 旋转，X 暂存，Start 暂停。

## Themes
theme-named = 主题：{ $name }
theme-dark = 深色
theme-light = 浅色
theme-imported = 导入的主题
import-theme = 导入这个主题？
theme-publisher = 作者：{ $name }
theme-text-refused = { $path } 中的文字不是 Unicode，已略去。要保留这些文字，请将文件另存为 UTF-8。
use-theme = 使用
any-key = 任意键
theme-wrong-extension = { $path } 不是主题文件：文件名须以 .fotp 结尾
theme-missing-key = 主题未导入：[CustomTheme] 中缺少 { $key }
theme-invalid-color = 主题未导入：{ $key } 的值“{ $value }”既不是 #RRGGBB 也不是 0xRRGGBB

## Play
control-blocks-left = 左移
control-blocks-right = 右移
control-blocks-rotate = 旋转
control-blocks-soft-drop = 软降
control-blocks-hard-drop = 硬降
control-blocks-hold = 暂存
control-blocks-pause = 暂停
control-blocks-status = 状态栏
control-blocks-abandon = 重开一局
score = 得分
record = 最高分
new-record = 新纪录！
next-piece = 下一个
held-piece = 暂存
moves-left = 剩余步数
challenge = 挑战
challenge-rows = 挑战行数
won = 成功
penalties = 受罚次数
until-a-clear = 直到消行
seconds = { $seconds } 秒
status-line = { $difficulty }  ·  评级 { $rating }  ·  每秒 { $speed } 行  ·  已消 { $rows } 行
paused = 已暂停
resume-how = 按任一操作键继续，按 Esc 放弃
rows-cleared = 消除 { $rows } 行
field-emptied = 场地已清空！
challenge-won = 挑战成功
challenge-failed = 挑战失败
play-on = 继续游戏，冲击高分
abandoned = 已放弃
give-up = 要放弃吗？
give-up-how =
    回车：结束这一局
    { $key }：重开一局
    其他任意键：继续
game-over = 游戏结束
no-room = 下一个方块放不下了
too-many-penalties = 第四次受罚
you-gave-up = 你放弃了这一局
result-facts = 消除 { $rows } 行  ·  评级 { $rating }

## Penalties
penalty-swap = 换行
penalty-swap-does = 两行互换位置
penalty-erase = 擦除
penalty-erase-does = 底部各行的一些方格消失
penalty-speed = 变速
penalty-speed-does = 方块暂时落得更快或更慢
penalty-mirror = 镜像
penalty-mirror-does = 方块下方各行左右翻转
penalty-barrier = 屏障
penalty-barrier-does = 场地中竖起两道墙
penalty-flip = 颠倒
penalty-flip-does = 场地颠倒，直到下次消行
penalty-sink = 下沉
penalty-sink-does = 方块从低处出现，直到下次消行
penalty-shuffle = 洗乱
penalty-shuffle-does = 方块下方各行被打乱
penalty-fine = 罚分
penalty-fine-does = 扣掉一些分数
erased = { $cells ->
    [0] 没有可擦除的方格
    *[other] { $cells } 个方格消失了
    }
erased-all = 最后一格也没了：+{ $points }
speed-for = { $factor }，持续 { $seconds } 秒
fined = { $points ->
        [0] 没有分可扣
       *[other] 扣 { $points } 分
    }

# Each is two lines, of at most 5 and 6 Chinese characters, or 10 and 12 letters.
greetings =
    小心缝隙 / 步步为营
    再来一块 / 总有地方放
    堆得再高 / 也要落地
    墙在数数 / 你也得数
    每走一步 / 都有代价
    心平气和 / 顶平手稳
    想得快些 / 转得少些
    行行整齐 / 心里舒坦
    长条会来 / 只是晚点
    场地很宽 / 时间很紧
    落子无悔 / 落块也是
    见缝插针 / 见空补块
    先存一块 / 以备不时之需
    重力先生 / 从不午休
    最后一局 / 打完就睡
    三思而后 / 一键到底
    好运偏爱 / 平整的人
    不留窟窿 / 不留遗憾
    开局一块 / 全靠手感
    精打细算 / 步数不多
    左一点点 / 再右一点
    天道酬勤 / 更酬整行
    一砖一瓦 / 积少成行
    放低身段 / 抬高分数
    深吸一口 / 稳稳落下
    刚刚好 / 就差一格
    别怪自己 / 怪那个拐角
    四个格子 / 无数可能
    地板在下 / 恭候多时
    先喝口茶 / 再来叠块
    方方正正 / 堂堂正正
    墙会见底 / 手别发抖
    计划再好 / 也在下落
    眼要尖 / 手要轻
    今日宜 / 连消四行
    偶尔抬头 / 看看下一块
    二十四格 / 一个不少
    留个空位 / 等好运来
    欲速不达 / 稳中求行
    魔塔不急 / 先玩一会
