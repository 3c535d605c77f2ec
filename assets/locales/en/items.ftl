## The status panel

magic-defence = MDEF
hatred-figure = Hatred
hatred-figure-rule = It grows with each fight. A monster with Hatred adds it to what its fight costs you.

## Items

inventory = Inventory
inventory-empty = You carry nothing yet
no-items-in-tower = This tower has no items to carry
item-use = Use
item-equip = Equip
item-unequip = Take off
item-worn = (worn)
slot-empty = Empty
fly = Fly
look-at-floor = Look at a floor
fly-to-floor = Fly to a floor
reach = Take
collect-short = Collect
control-inventory = Inventory
control-fly = Fly to a visited floor
control-reach = Take from beside you
tip-inventory = { $key } opens your inventory, which says what each item does. Click an item above to use it.
tip-fly = { $key } flies you to a floor that you have visited.
tip-reach = { $key } takes an item from beside you, without a step onto its cell.

## Events

log-chose = You choose: { $choice }
log-answered = You answer: { $number }
defeat-by-event = An event has ended your game. Undo takes the last move back.
no-medal-without-par = No medal
help-rules-with-events = Reach the tower's ending with as much health as you can. You strike first, and blows alternate. Each deals the attacker's ATK less the defender's DEF, and your MDEF comes off the total. A monster's abilities, your items and the tower's own rules can change that. A move that would visibly kill you is refused.
help-events = Events and items
help-events-text = This tower may hold secrets: forecasts and Collect know only what you can see, and an event can kill you. You can always undo. A digit makes a choice in a question. On a gamepad, the inventory and flight are in the menu.

## Imported towers

importing = Importing…
importing-from = Making a tower of the mota-js project in { $path }
import-cancelled = The import was cancelled
imported-into = Imported into { $path }
skipped-title = { $name } is approximate
skipped-advice = { $count ->
        [one] One thing that affects play was
       *[other] { $count } things that affect play were
    } not translated, so the tower may play differently from the original, or be impossible to win.
show-skipped = What the import skipped
approximate = approximate
lamp-approximate = Approximate: { $count } skipped
previous-page = Previous page
next-page = Next page
