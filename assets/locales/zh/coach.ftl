## The forecast

coach = 教练
coach-full = 完整
coach-lamp = 仅指示灯
coach-off = 不用
your-aim = 你的目标
aim-par = 标准成绩
aim-gold = 金牌
aim-silver = 银牌
hp-figure = { $hp } 生命
par-short = 标准 { $hp }
forecast-caption-known = 从这里起已知的最佳结果
forecast-caption-proved = 从这里起的最佳结果（已证明）
forecast-known = 已知最佳结果：{ $hp } 生命
forecast-proved = 最佳结果（已证明）：{ $hp } 生命
forecast-chart = 已知最佳结果
forecast-charting = 已知最佳结果（思考中…）
move-at = { $name }（{ $place }）
fall-hp = { $loss } 生命
loot-too-soon = 物品拿早了
fall-lost = 无法通关
fall-unsure = 未找到通关路线
short-by = 现在再多 { $hp } 生命即可通关

## The way back

go-back = 回退
back-to-winnable = 回到最后一个能通关的位置
back-to-aim = 回到最后一个能达成目标的位置：{ $aim }
back-before = { $count } 个决定之前：{ $name }
winnable-below-aim = 从这里仍能通关，但已知的路线都达不到你的目标。

## Reasons

price-nothing = 零
reason-brings = { $more ->
        [0] 这一步
       *[other] 连同之后 { $more } 个决定，
    }可得 { $gain }，代价为 { $price }。
reason-floor = { $more ->
        [0] 这一步
       *[other] 连同之后 { $more } 个决定，
    }可到达第 { $floor } 层，代价为 { $price }。
reason-wins = { $more ->
        [0] 这一步
       *[other] 连同之后 { $more } 个决定，
    }即可通关，剩余 { $hp } 生命。
reason-critical = 攻击达到 { $atk } 后，{ $rounds } 回合击败{ $name }，损失由 { $former } 降到 { $loss }。
reason-can-hurt = 攻击达到 { $atk } 后可对{ $name }破防。
reason-cheaper = 之后的 { $fights } 场战斗共省 { $hp } 生命。
reason-earns = 所得 { $gold } 金币用于在第 { $floor } 层购买 { $gain }。
reason-key = 留一把{ $color ->
        [yellow] 黄
        [blue] 蓝
       *[red] 红
    }钥匙给{ $place }的门：没有多余的了。
reason-later = 在这条路线上，你走的那一步要再过 { $count } 个决定才走。
reason-never = 这条路线根本不走你的那一步。
reason-tool = 这条路线把{ $tool }留到{ $place }再用。
reason-waits = 第 { $floor } 层的{ $name }先别拿：前面还有{ $foe }，现在拿会多损 { $hp } 生命。

## Asking

choose-now = 现在选它，代价是多少？
ask-coach = 问教练
ask-is-a-hint = 得到回答即算使用提示
price-none = 不影响最终生命。{ $forecast }
price-some = 最终生命减少 { $hp }。{ $forecast }
price-lost = 之后将无法通关
price-unsure = 之后找不到通关路线
worth-on-route = 在已知最佳路线的战斗中共{ $saving } 生命
worth-needed = 少了它，其中 { $count } 场打不过

## The review

review = 复盘
control-review = 复盘本局
review-fell = 已知最佳结果由 { $before } 生命降到 { $after }。
review-ended = 这一步之前能以 { $before } 生命通关，之后找不到通关路线。
review-better = 更好的走法：{ $hint }
review-reveal = 显示更好的走法（算作使用提示）
review-try = 回去试一试

## Collect

control-collect-all = 全部拾取
left-loot = { $why }按 { $key } 全部拾取。
left-punished = 留下 { $count } 件物品：现在拿会在{ $name }那里多损血。
left-overflows = 留下 { $count } 个血瓶：现在拿会超出生命上限。
clear-monsters = 拾取时顺便清掉零伤怪

## Notes, shops and the table

control-cursor = 选取格子
tip-cursor = 把光标移到任意格子，按 Enter 询问教练或写备注。
go-there = 走过去
your-note = 你的备注
note-field = 在这里写备注
preview-note = 备注：{ $words }
mark-none = 不标记
mark-wanted = 想要
mark-later = 稍后
mark-avoid = 避开
show-criticals = 在怪物上显示临界
show-values = 在物品上显示数值
shops = 快捷商店
no-shops = 你还没有遇到过商店
monster-table = 怪物总表
sheet-figures = 属性
sheet-atk = 加攻损失表
sheet-def = 加防损失表
supposed-atk = 攻击 +
supposed-def = 防御 +
column-alive = 剩余
column-critical = 临界
column-critical-saves = 临界减伤
column-def-saves = 1 防减伤
