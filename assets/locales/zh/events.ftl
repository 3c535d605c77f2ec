## What terrain, locks and carried things do

terrain-harms = 每踩一步损失 { $hp } 生命
terrain-afflicts = { $status ->
        [poisoned] 踩上去会中毒
        [weakened] 踩上去会衰弱
       *[cursed] 踩上去会被诅咒
    }
terrain-warded = 你现在不受它的影响
terrain-slides = 踩上去会一直向前滑
terrain-no-entry = 不能从{ $sides }进入
terrain-no-exit = 不能从{ $sides }离开
terrain-side = { $side ->
        [up] 上方
        [down] 下方
        [left] 左侧
       *[right] 右侧
    }
lock-takes = 消耗 { $price }
lock-needs = 满足条件才能打开
lock-free = 一碰就开
amount-of = { $name } ×{ $count }
power-flight = 可飞往到过的楼层
power-double-gold = 战斗获得的金币翻倍
power-pierce = 可以伤到无敌的怪物
power-ward = 不受地形的伤害和影响
equipment-bonus = 装备后：{ $bonus }
equipment-plain = 可以装备
item-kept = 可反复使用
item-spent = 可使用一次

## Statuses

status-poisoned = 中毒
status-poisoned-rule = 每走一步损失 { $hp } 生命。
status-weakened = 衰弱
status-weakened-rule = 攻击和防御降低 { $amount }。
status-cursed = 诅咒
status-cursed-rule = 战斗不再获得金币和经验。
status-gained = { $status ->
        [poisoned] 你中毒了
        [weakened] 你变得衰弱了
       *[cursed] 你被诅咒了
    }
status-cured = { $status ->
        [poisoned] 毒解了
        [weakened] 你的力量恢复了
       *[cursed] 诅咒解除了
    }

## What happens

change-of-xp = { $change } 经验
met-healing = 这场战斗恢复了 { $hp } 生命
met-false-wall = 这是一面暗墙，它打开了
met-portal = 你被传送到本层的另一处
met-used = 使用了{ $name }
met-equipped = 装备了{ $name }
met-unequipped = 卸下了{ $name }
met-flight = 飞到第 { $floor } 层
met-forced-fight = 与{ $name }交战：{ $loss ->
        [0] 无伤
       *[other] −{ $loss } 生命
    }
met-hopeless-fight = 与{ $name }交战，而你伤不到它
met-obtained = 获得{ $name }
met-taken-away = 你被带到了第 { $floor } 层
met-fell = 你倒下了
met-ending = 结局：{ $name }

## Moves, in a few words

move-event = 事件
move-false-wall = 暗墙
move-turn = 转身
move-push = 推动{ $name }
move-use = 使用{ $name }
move-equip = 装备{ $name }
move-unequip = 卸下{ $name }
move-fly = 飞往第 { $floor } 层
move-choice = 选项 { $number }
move-choice-to = { $name }：选项 { $number }
move-answer = 回答：{ $number }

