## The card over the cell under the pointer

preview-hazard = { $hazard ->
        [zone] 领域
        [repulse] 阻击
        [laser] 激光
       *[pincer] 夹击
    }：−{ $hp } 生命
preview-capture = 走到这里会与{ $name }开战
preview-supporters = 加入战斗的支援：{ $names }
preview-leads-to = 通往第 { $floor } 层
preview-leads-across = 通往本层的另一处
preview-crossable = 在旁边按 { $key }，可以站上去而不传送

## The monster manual

manual-variant = { $row } 行 { $col } 列{ $more ->
        [0] {""}
       *[other] {" "}• 另有 { $more } 只
    }
manual-hopeless = 攻击再高也伤不到它
manual-heals = 与它战斗会恢复生命
manual-explodes = 击败它后，生命变为 1
monster-differs = 同类怪物的战斗结果各不相同。这是{ $place }的一只。

## Walking

control-cross = 站上楼梯而不换层
cross-stairs = 站上楼梯
nothing-to-cross = 身旁没有可以穿过的楼梯或传送点
collect-poisoned = 中毒时无法自动拾取：每走一步损失 { $hp } 生命
