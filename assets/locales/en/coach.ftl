## The forecast

coach = Coach
coach-full = Full
coach-lamp = Lamp
coach-off = None
your-aim = Your aim
aim-par = Par
aim-gold = Gold
aim-silver = Silver
hp-figure = { $hp } HP
par-short = Par { $hp }
forecast-caption-known = Best known finish from here
forecast-caption-proved = Best finish from here, proved
forecast-known = Best known finish: { $hp } HP
forecast-proved = Best possible finish: { $hp } HP
forecast-chart = Best known finish
forecast-charting = Best known finish (thinking…)
move-at = { $name } ({ $place })
fall-hp = { $loss } HP
loot-too-soon = loot taken too soon
fall-lost = Lost
fall-unsure = No win known
short-by = It would win with { $hp } more HP now

## The way back

go-back = Go back
back-to-winnable = To the last position that can be won
back-to-aim = To the last position that could reach your aim: { $aim }
back-before = Before { $name }, { $count } { $count ->
        [one] decision
       *[other] decisions
    } ago
winnable-below-aim = You can still win from here, but no route is known that reaches your aim.

## Reasons

price-nothing = nothing
reason-brings = { $more ->
        [0] It brings
        [1] With the next decision, it brings
       *[other] With the next { $more } decisions, it brings
    } { $gain } for { $price }.
reason-floor = { $more ->
        [0] It opens
        [1] With the next decision, it opens
       *[other] With the next { $more } decisions, it opens
    } floor { $floor } for { $price }.
reason-wins = { $more ->
        [0] It wins
        [1] With the next decision, it wins
       *[other] With the next { $more } decisions, it wins
    } with { $hp } HP left.
reason-critical = At { $atk } ATK, { $name } falls in { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    } and costs { $loss } HP, not { $former }.
reason-can-hurt = At { $atk } ATK you can hurt { $name }.
reason-cheaper = That saves { $hp } HP in { $fights } later { $fights ->
        [one] fight
       *[other] fights
    }.
reason-earns = Its { $gold } gold goes towards { $gain } on floor { $floor }.
reason-key = Keep a { $color } key for the door on { $place }: there is none to spare.
reason-later = What you did comes { $count } { $count ->
        [one] decision
       *[other] decisions
    } later on that route.
reason-never = That route never does what you did.
reason-tool = { $tool }: that route keeps it for { $place }.
reason-waits = { $name } on floor { $floor } should wait: with { $foe } ahead, taking it now costs { $hp } HP.

## Asking

choose-now = What would choosing it now cost?
ask-coach = Ask the coach
ask-is-a-hint = An answer counts as a hint
price-none = It costs no final HP. { $forecast }
price-some = It costs { $hp } final HP. { $forecast }
price-lost = It loses the game
price-unsure = No win is known after it
worth-on-route = It { $saving } HP in the fights of the best known route
worth-needed = Without it, { $count } of them would be out of reach

## The review

review = Review
control-review = Review the game
review-fell = The best known finish fell from { $before } to { $after } HP.
review-ended = Before it you could finish with { $before } HP. After it no win is known.
review-better = Better: { $hint }
review-reveal = Show better moves, which counts as a hint
review-try = Go back and try it

## Collect

control-collect-all = Collect everything
left-loot = { $why } { $key } takes everything.
left-punished = Left { $count } { $count ->
        [one] item
       *[other] items
    } for later: { $name } would cost more.
left-overflows = Left { $count } { $count ->
        [one] potion
       *[other] potions
    } for later: HP would be wasted.
clear-monsters = Collect also beats free monsters

## Notes, shops and the table

control-cursor = Point at a cell
tip-cursor = Move the cursor to any cell. Enter asks the coach about it, or writes a note.
go-there = Go there
your-note = Your note
note-field = Write anything here
preview-note = Note: { $words }
mark-none = No mark
mark-wanted = Wanted
mark-later = Later
mark-avoid = Avoid
show-criticals = ATK to each next critical value
show-values = Values on items
shops = Shops
no-shops = You have not come to a shop yet
monster-table = Monster table
sheet-figures = Figures
sheet-atk = Loss by ATK
sheet-def = Loss by DEF
supposed-atk = ATK +
supposed-def = DEF +
column-alive = Left
column-critical = To critical
column-critical-saves = That saves
column-def-saves = 1 DEF saves
