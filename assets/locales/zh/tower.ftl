## Things

floor = 空地
wall = 墙壁
stairs-up = 上楼
stairs-down = 下楼
attack-shop = 攻击商店
defence-shop = 防御商店
attack-gem = 攻击宝石
defence-gem = 防御宝石
small-potion = 小血瓶
medium-potion = 中血瓶
large-potion = 大血瓶
yellow-key = 黄钥匙
blue-key = 蓝钥匙
red-key = 红钥匙
yellow-door = 黄门
blue-door = 蓝门
red-door = 红门
treasure = 最终宝物
green-slime = 绿史莱姆
red-slime = 红史莱姆
black-slime = 黑史莱姆
bat = 蝙蝠
giant-bat = 大蝙蝠
skeleton = 骷髅人
skeleton-soldier = 骷髅士兵
golem = 石头人
demon-king = 魔王
unnamed-tower = 无名之塔

effect-stairs-up = 通往上一层
effect-stairs-down = 通往下一层
effect-shop = { $price } 金币换 { $gain }
effect-key = 可打开一扇同色的门
effect-door = 消耗一把{ $key }
effect-treasure = 拿到即获胜
effect-monster = 生命 { $hp }，攻击 { $atk }，防御 { $def }，金币 { $gold }

## Figures

unit-hp = 生命
unit-atk = 攻击
unit-def = 防御
unit-gold = 金币
unit-keys = { $color ->
        [yellow] 黄
        [blue] 蓝
       *[red] 红
    }钥匙
list-separator = ，
gold = 金币
loss = 损失
cannot-hurt = 无法破防
floor-of = 第 { $floor } 层 / 共 { $floors } 层

## What happens

met-monster = 击败{ $name }：−{ $loss } 生命{ $gold ->
        [0] {""}
       *[other] ，+{ $gold } 金币
    }
met-item = { $name }：{ $gain }
met-key = 拾得{ $name }
met-treasure = 宝物到手了！
met-door = 打开了{ $name }
met-stairs-up = 登上第 { $floor } 层
met-stairs-down = 下到第 { $floor } 层
met-shop = 花 { $price } 金币购得 { $gain }

refused-wall = 前面是墙
refused-no-key = 这扇门需要 1 把{ $color ->
        [yellow] 黄
        [blue] 蓝
       *[red] 红
    }钥匙，你有 0 把
refused-too-weak = { $name }：需要 { $needed } 攻击才能破防，你只有 { $atk }
refused-fatal = { $name }：这场战斗要损失 { $loss } 生命，你只有 { $hp }
refused-too-poor = 商店要价 { $price } 金币，你有 { $gold }，还差 { $short }
refused-won = 已经通关：撤销或重新开始才能继续

undone = 已撤销
redone = 已重做
nothing-to-undo = 没有可撤销的步骤
nothing-to-redo = 没有可重做的步骤
restarted = 已重新开始；撤销可回到刚才的位置
saved = 已保存
saved-beside = 已保存。原有的快速存档不属于这一局，已保留在存档列表中
loaded = 已读档
nothing-saved = 这座塔还没有快速存档

rules =
    带着尽可能多的生命拿到最终宝物，或击败最终的怪物。
    你先出手，双方轮流攻击。每一击的伤害是攻击减去对方的防御。
    没有任何随机因素，每场战斗的损失事先就能知道。
    打不赢的战斗不会发生：你不会死。
    钥匙和生命都很有限，按什么顺序花掉它们，就是这道谜题。

## Hints

hint-floor = 看看第 { $floor } 层。
hint-cell = { $name }（{ $place }）。
hint-collect-first = 先拾取可得的物品。{ $hint }
hint-lost = 无法提示：从这里已经不可能通关
hint-unknown = 求解器没有找到从这里通关的路线
place = 第 { $floor } 层 { $row } 行 { $col } 列
blame-certain = 败在这一步：{ $name }（{ $place }）
blame-at-latest = 最迟败在这一步：{ $name }（{ $place }）
par-proved = 标准成绩 { $hp }（已证明最优）
par-best-known = 标准成绩 { $hp }（已知最佳）
par-unknown = 尚无标准成绩
par-searching = 正在计算标准成绩…
