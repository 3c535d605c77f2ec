## The status panel

magic-defence = 护盾
hatred-figure = 仇恨
hatred-figure-rule = 每次战斗后增加。与有“仇恨”能力的怪物战斗时，损失会加上这个数值。

## Items

inventory = 道具栏
inventory-empty = 你还没有任何道具
no-items-in-tower = 这座塔没有可携带的道具
item-use = 使用
item-equip = 装备
item-unequip = 卸下
item-worn = （已装备）
slot-empty = 空
fly = 飞行
look-at-floor = 查看楼层
fly-to-floor = 飞往楼层
reach = 原地拾取
collect-short = 一键拾取
control-inventory = 道具栏
control-fly = 飞往到过的楼层
control-reach = 拾取身旁的物品
tip-inventory = 按 { $key } 打开道具栏，查看每件道具的作用。点击上方的道具即可使用。
tip-fly = 按 { $key } 可以飞往到过的楼层。
tip-reach = 按 { $key } 可以拾取身旁的物品，而不必走上那一格。

## Events

log-chose = 你选择了：{ $choice }
log-answered = 你回答：{ $number }
defeat-by-event = 一个事件结束了这局游戏。撤销可以收回上一步。
no-medal-without-par = 没有奖牌
help-rules-with-events = 带着尽可能多的生命到达这座塔的结局。你先出手，双方轮流攻击。每一击的伤害是攻击减去对方的防御，你的护盾再从总损失中扣除。怪物的能力、你的道具和这座塔自己的规则都可能改变这一点。明知会致命的一步走不出去。
help-events = 事件与道具
help-events-text = 这座塔可能藏有秘密：预测和一键拾取只知道你看得见的东西，事件也可能致命，但你随时可以撤销。遇到提问时，按数字键即可选择。使用手柄时，道具栏和飞行在菜单里。

## Imported towers

importing = 正在导入…
importing-from = 正在把 { $path } 中的 mota-js 工程转换成塔
import-cancelled = 导入已取消
imported-into = 已导入到 { $path }
skipped-title = “{ $name }”是近似的版本
skipped-advice = 有 { $count } 处影响玩法的内容未能转换，因此这座塔可能与原作不同，甚至无法通关。
show-skipped = 导入时跳过的内容
approximate = 近似版本
lamp-approximate = 近似版本：跳过 { $count } 处
previous-page = 上一页
next-page = 下一页
