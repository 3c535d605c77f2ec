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
gate = 机关门
sage = 贤者
trader = 行商
merchant = 商人
pickaxe = 破墙镐
bomb = 炸弹
holy-water = 圣水
sword = 剑
shield = 盾
great-sword = 宝剑
great-shield = 宝盾
great-attack-gem = 大攻击宝石
great-defence-gem = 大防御宝石
elixir = 灵药
shield-gem = 魔防宝石
star-gem = 星辉宝石
money-bag = 钱袋
green-key = 绿钥匙
steel-key = 铁钥匙
big-key = 大钥匙
green-door = 绿门
steel-door = 铁门
flight-wand = 飞行魔杖
lucky-coin = 幸运金币
cross = 十字架
amulet = 护符
dagger = 匕首
frost-charm = 寒冰徽章
ice-pick = 冰镐
earthquake-scroll = 地震卷轴
mirror-wings = 对称之翼
up-wings = 上楼之翼
down-wings = 下楼之翼
jump-boots = 跳跃靴
antidote = 解毒药
tonic = 强身药
incense = 驱咒香
panacea = 万能药
life-wand = 生命魔杖
skill-scroll = 技能卷轴
book = 书册
hammer = 铁锤
ring = 戒指
bag = 背包
lava = 熔岩
ice-wall = 冰墙
ice = 冰面
embers = 余烬
poison-pool = 毒池
weakening-rune = 衰弱符文
curse-rune = 诅咒符文
arrow-up = 向上箭头
arrow-down = 向下箭头
arrow-left = 向左箭头
arrow-right = 向右箭头
portal = 传送门
box = 箱子
box-goal = 箱子目标点
placed-box = 已就位的箱子
crumbling-floor = 碎裂的地板
pit = 深坑
pillar = 石柱
lever = 拉杆
sign = 告示牌
altar = 祭坛
thief = 小偷
princess = 公主
fairy = 仙子
rat = 老鼠
toadstool = 毒菇
wasp = 黄蜂
wolf = 野狼
goblin = 哥布林卫兵
briar-king = 荆棘王
ice-slime = 冰史莱姆
snow-owl = 雪猫头鹰
grimoire = 魔法书
ice-tortoise = 冰龟
frost-wisp = 霜灵
yeti = 雪怪
icicle-imp = 冰锥小鬼
rime-queen = 霜之女王
salamander = 火蜥蜴
fire-imp = 火焰小鬼
rust-beetle = 锈甲虫
iron-hedgehog = 铁刺猬
tongs-crab = 火钳蟹
automaton = 发条兵
brazier = 火盆怪
forge-titan = 熔炉巨人
moon-moth = 月蛾
vampire = 吸血鬼
gargoyle = 石像鬼
astrologer = 占星师
mirror-knight = 镜骑士
comet = 彗星怪
void-eye = 虚空之眼
eclipse-dragon = 蚀日龙
unnamed-tower = 无名之塔

effect-stairs-up = 通往上一层
effect-stairs-down = 通往下一层
effect-shop = { $price }换 { $gain }
effect-key = 可打开一扇同色的门
effect-box = 可以推动
effect-door = 消耗一把{ $key }
effect-treasure = 拿到即获胜
effect-monster = 生命 { $hp }，攻击 { $atk }，防御 { $def }，金币 { $gold }

## Figures

unit-hp = 生命
unit-atk = 攻击
unit-def = 防御
unit-mdef = 护盾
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

met-monster = 击败{ $name }：{ $loss ->
        [0] 无伤
       *[other] −{ $loss } 生命
    }{ $gold ->
        [0] {""}
       *[other] ，+{ $gold } 金币
    }{ $xp ->
        [0] {""}
       *[other] ，+{ $xp } 经验
    }
met-item = { $name }：{ $gain }
met-key = 拾得{ $name }
met-treasure = 宝物到手了！
met-door = 打开了{ $name }
met-stairs-up = 登上第 { $floor } 层
met-stairs-down = 下到第 { $floor } 层
met-shop = 成交：{ $offer }

refused-wall = 前面是墙
refused-no-key = 这扇门需要 1 把{ $color ->
        [yellow] 黄
        [blue] 蓝
       *[red] 红
    }钥匙，你有 0 把
refused-blocked = 这边过不去
refused-locked = { $name }打不开
refused-box-stuck = 箱子推不动
refused-cannot-hurt = { $name }：你无法伤到它
refused-fatal-fight = 这一步会引来与{ $name }的战斗，而你赢不了
refused-nothing-to-take = 那里没有可拿的东西
refused-not-held = 你没有{ $name }
refused-no-use = 现在无法使用{ $name }
refused-no-free-slot = { $name }：请先卸下一件装备
refused-no-flight = 你没有可用来飞行的道具
refused-no-takeoff = 不能从这里起飞
refused-no-landing = 不能飞往那一层
refused-must-answer = 请先回答问题
refused-no-question = 现在没有要回答的问题
refused-no-such-choice = 没有这个选项
refused-choice-barred = 现在不能选这一项
refused-not-in-this-tower = 这座塔里没有这种做法
refused-runaway = 塔的事件无法结束，这一步已撤回
refused-too-weak = { $name }：需要 { $needed } 攻击才能破防，你只有 { $atk }
refused-fatal = { $name }：这场战斗要损失 { $loss } 生命，你只有 { $hp }
refused-too-poor = 要价 { $price }，你有 { $held }，还差 { $short }
refused-won = 已经通关：撤销或重新开始才能继续

undone = 已撤销
redone = 已重做
nothing-to-undo = 没有可撤销的步骤
nothing-to-redo = 没有可重做的步骤
restarted = 已重新开始；撤销可回到刚才的位置
saved = 已保存
saved-beside = 已保存。原有的快速存档含有其他走法或无法读取，已保留在存档列表中
loaded = 已读档
nothing-saved = 这座塔还没有快速存档

rules =
    带着尽可能多的生命拿到最终宝物，或击败最终的怪物。
    你先出手，双方轮流攻击。每一击的伤害是攻击减去对方的防御，怪物的能力可能改变这一点。
    没有任何随机因素，每场战斗的损失事先就能知道。
    打不赢的战斗不会发生：你不会死。
    钥匙和生命都很有限，按什么顺序花掉它们，就是这道谜题。

## Hints

hint-floor = 下一步好棋在第 { $floor } 层。
hint-cell = { $name }（{ $place }）。
hint-choose = 选择“{ $choice }”。
hint-answer = 回答 { $number }。
hint-collect-first = 先拾取可得的物品。{ $hint }
hint-lost = 无法提示：从这里已经不可能通关
hint-unknown = 求解器没有找到从这里通关的路线
place = 第 { $floor } 层 { $row } 行 { $col } 列
blame-certain = 败在这一步：{ $name }（{ $place }）
blame-uncertain = 最后一次确定能赢，是在这一步之前：{ $name }（{ $place }）
par-proved = 标准成绩：最多能剩 { $hp } 生命
par-best-known = 标准成绩：已知最多剩 { $hp } 生命
par-unknown = 尚无标准成绩
par-searching = 正在计算标准成绩…
par-middling-luck = 标准成绩 { $hp }（运气中等时）
no-claims = 胜负看骰子，这里没有提示

## Tools, people and hazards

unit-pickaxe = 破墙镐
unit-bomb = 炸弹
unit-holy-water = 圣水
sentence-separator = 。
saves-some = 省 { $hp }
costs-more = 多损 { $hp }
hazard = 危险的一步
one-way-step = 无法回头的一步
effect-pickaxe = 凿开一格内墙
effect-bomb = 炸掉一只怪物，对首领和最终的怪物无效
effect-holy-water = 喝下后生命翻倍
effect-gate = 守卫全灭后开启
effect-sage = 有话要对你说
effect-trader = 提供一次交换
effect-merchant = 出售多种商品
price-rises = 每次涨价 { $gold }
price-doubles = 每次价格翻倍
met-hazard = 这一步损失 { $loss } 生命
met-gift = { $name }赠予你 { $gain }
met-pickaxe = 墙被凿开了
met-bomb = 炸掉了{ $name }
met-holy-water = 圣水让你的生命翻倍
refused-guarded = 还有 { $count } 名守卫活着，机关门不会开启
refused-fatal-step = 这一步要损失 { $loss } 生命，你只有 { $hp }
refused-not-on-offer = 那里没有这件商品
refused-no-tool = 你没有{ $tool }
refused-direction = { $tool }不需要方向
refused-pickaxe = 破墙镐只能凿开身边的墙，外墙除外
refused-bomb = 炸弹只能炸掉身边的怪物，首领和最终的怪物除外
refused-greeted = { $name }没有别的要给你了

## Abilities

boss = 首领
boss-rule = 炸弹对它无效。
ability-first-strike = 先攻
ability-first-strike-rule = 它比你先出手。
ability-magic = 魔攻
ability-magic-rule = 它的攻击无视你的防御。
ability-sturdy = 坚固
ability-sturdy-rule = 无论攻击多高，你每击只能造成 1 点伤害。
ability-multi-hit = { $n } 连击
ability-multi-hit-rule = 它每回合攻击 { $n } 次。
ability-armour-break = 破甲 { $n }%
ability-armour-break-rule = 开战时，你损失相当于自身防御 { $n }% 的生命。
ability-counter = 反击 { $n }%
ability-counter-rule = 你每击中一次，就损失相当于自身攻击 { $n }% 的生命。
ability-vampire = 吸血 { $n }%
ability-vampire-rule = 开战时，你损失当前生命的 { $n }%。
ability-fixed = 固伤 { $n }
ability-fixed-rule = 开战时，你损失 { $n } 生命。
ability-zone = 领域 { $n }
ability-zone-rule = 每走到它的上下左右，损失 { $n } 生命。
ability-pincer = 夹击
ability-pincer-rule = 走到两只之间，损失一半生命。
ability-purify = 净化 { $n }%
ability-purify-rule = 战斗开始时，损失相当于你护盾 { $n }% 的生命。
ability-imitate = 模仿
ability-imitate-rule = 它的攻击和防御与你相同。
ability-drain = 汲取 { $n }%
ability-drain-rule = 战斗开始时，它夺走你 { $n }% 的生命，加到自己身上。
ability-infect = 中毒
ability-infect-rule = 击败它后你会中毒，每走一步都损失生命。
ability-weaken = 衰弱
ability-weaken-rule = 击败它后你会衰弱，攻击和防御降低，直到治愈。
ability-curse = 诅咒
ability-curse-rule = 击败它后你会被诅咒，战斗不再获得金币和经验。
ability-wide-zone = 领域 { $n }
ability-wide-zone-rule = 每走到距它 { $extra } 格以内{ $shape ->
        [square] （含斜向）
       *[cross] { "" }
    }，损失 { $n } 生命。
ability-hatred = 仇恨
ability-hatred-rule = 战斗额外造成你历次战斗积累的仇恨值的伤害，之后仇恨值减半。
ability-repulse = 阻击 { $n }
ability-repulse-rule = 每走到它的{ $shape ->
        [square] 周围八格
       *[cross] 上下左右
    }，损失 { $n } 生命，它随即后退一格。
ability-explode = 自爆
ability-explode-rule = 击败它后，你的生命变为 1。
ability-invincible = 无敌
ability-invincible-rule = 没有克制它的宝物就无法伤到它。
ability-degrade = 退化
ability-degrade-rule = 击败它后，你永久失去 { $n } 攻击和 { $extra } 防御。
ability-respawn = 重生
ability-respawn-rule = 每次回到这一层，它都会复活。
ability-laser = 激光 { $n }
ability-laser-rule = 每走到它所在的行或列，损失 { $n } 生命。
ability-aura = 光环
ability-aura-rule = { $shape ->
        [floor] 本层的怪物
        [square] 距它 { $range } 格以内（含斜向）的怪物
       *[cross] 距它 { $range } 格以内的怪物
    }生命提升 { $n }%，攻击提升 { $extra }%，防御提升 { $third }%。{ $stacks ->
        [yes] 可叠加。
       *[no] { "" }
    }
ability-support = 支援
ability-support-rule = 它周围的怪物被攻击时，它会加入战斗。
ability-capture = 捕捉
ability-capture-rule = 走到它的{ $shape ->
        [square] 周围八格
       *[cross] 上下左右
    }就会被迫战斗。
ability-dodge = 闪避 { $n }%
ability-dodge-rule = 它有 { $n }% 的几率闪开你的攻击。
ability-critical = 暴击 { $n }%
ability-critical-rule = 它的攻击有 { $n }% 的几率造成双倍伤害。
ability-poison = 剧毒 { $n }%，+{ $extra }
ability-poison-rule = 被它击中一次后，你每回合损失 { $n }% 的生命，它的每一击再多 { $extra } 伤害。
ability-special-blow = 绝技 { $n }%
ability-special-blow-rule = 它的攻击有 { $n }% 的几率提高两成，并无视你两成的防御。
ability-growth = 成长 +{ $n }
ability-growth-rule = 你每攻击一次，它的攻击和防御各加 { $n }。

## Fate

rules-fate =
    带着尽可能多的生命拿到最终宝物，或击败最终的怪物。
    你先出手，双方轮流攻击。每一击的伤害是攻击减去对方的防御，怪物的能力可能改变这一点。
    战斗带有随机性，也可能让你丧命。怪物手册会给出平均损失和风险。
    撤销和读档不会重新掷骰：每只怪物的运气在一局中是固定的。
    击败怪物可获得经验，每升一级你都会变强。
met-level = 升级：{ $gain }
met-defeat = 你被{ $name }击败了
met-exhaustion = 苦战 { $rounds } 回合后，你被{ $name }拖垮了
refused-defeated = 你已倒下：撤销或重新开始才能继续
refused-seed = 只有命运规则下的新一局才能指定种子
duel-dodges = 闪避 { $count } 次
duel-criticals = 暴击 { $count } 次
duel-specials = 绝技 { $count } 次
duel-poison = 中毒损失 { $poison }，附加伤害 { $extra }
duel-growth = 最终攻击 { $atk }，防御 { $def }
blow-strike = 你的攻击
blow-dodged = 被闪开了！
blow-opening = 开场伤害
blow-counter = 反击
blow-hit = 它的攻击
blow-critical = 暴击！
blow-special = 绝技！
blow-poison = 中毒
blow-venom = 附加伤害
duel-sample = 模拟一场：{ $rounds } 回合，损失 { $loss } 生命
mean-loss = 平均损失
death-chance = 阵亡几率
no-fight-yet = 还没有战斗过
hint-holy-water = 喝下圣水。
hint-collect-some = 先拾取现在用得着的物品。{ $hint }

## Random towers

unknown = 未知字母
easy = 简单
normal = 普通
hard = 困难
random-name = 第 { $seed } 号塔（{ $difficulty }）
elder = 远古{ $name }
met-fatal-hazard = { $name }倒下了，但踏上那一格耗尽了你最后的 { $hp } 生命
