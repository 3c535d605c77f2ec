## Things

floor = Floor
wall = Wall
stairs-up = Stairs up
stairs-down = Stairs down
attack-shop = Attack shop
defence-shop = Defence shop
attack-gem = Attack gem
defence-gem = Defence gem
small-potion = Small potion
medium-potion = Medium potion
large-potion = Large potion
yellow-key = Yellow key
blue-key = Blue key
red-key = Red key
yellow-door = Yellow door
blue-door = Blue door
red-door = Red door
treasure = Treasure
green-slime = Green slime
red-slime = Red slime
black-slime = Black slime
bat = Bat
giant-bat = Giant bat
skeleton = Skeleton
skeleton-soldier = Skeleton soldier
golem = Golem
demon-king = Demon king
unnamed-tower = Nameless tower

effect-stairs-up = To the floor above
effect-stairs-down = To the floor below
effect-shop = { $gain } for { $price } gold
effect-key = Opens one door of its colour
effect-door = Takes one { $key }
effect-treasure = Wins the game
effect-monster = HP { $hp }, ATK { $atk }, DEF { $def }, gold { $gold }

## Figures

unit-hp = HP
unit-atk = ATK
unit-def = DEF
unit-gold = gold
unit-keys = { $color } { $count ->
        [one] key
       *[other] keys
    }
list-separator = {", "}
gold = Gold
loss = Loss
cannot-hurt = cannot hurt it
floor-of = Floor { $floor } of { $floors }

## What happens

met-monster = { $name } beaten: −{ $loss } HP{ $gold ->
        [0] {""}
       *[other] , +{ $gold } gold
    }
met-item = { $name }: { $gain }
met-key = { $name } picked up
met-treasure = The treasure is yours!
met-door = { $name } opened
met-stairs-up = Climbed to floor { $floor }
met-stairs-down = Went down to floor { $floor }
met-shop = Bought { $gain } for { $price } gold

refused-wall = A wall is in the way
refused-no-key = This door takes 1 { $color } key; you have 0
refused-too-weak = { $name }: you need { $needed } ATK to hurt it, and have { $atk }
refused-fatal = { $name }: the fight would cost { $loss } HP, and you have { $hp }
refused-too-poor = The shop asks { $price } gold; you have { $gold }, { $short } short
refused-won = The tower is won: undo or restart to play on

undone = Undone
redone = Redone
nothing-to-undo = Nothing to undo
nothing-to-redo = Nothing to redo
restarted = Back at the start; undo returns to where you were
saved = Saved
saved-beside = Saved. The earlier quick save was not of this game, so it is kept among the saved games
loaded = Loaded
nothing-saved = This tower has no quick save yet

rules =
    Reach the treasure, or beat the final monster, with as much health as you can.
    You strike first, and blows alternate. A blow deals ATK minus the other's DEF.
    Nothing is left to chance, so every fight's loss is known before you begin.
    A fight that you cannot win is refused: you never die.
    Keys and health are scarce. The order in which you spend them is the puzzle.

## Hints

hint-floor = Look on floor { $floor }.
hint-cell = { $name } ({ $place }).
hint-collect-first = Collect what is free. { $hint }
hint-lost = No hint can help: the game cannot be won from here
hint-unknown = The solver has found no winning route from here
place = floor { $floor }, row { $row }, column { $col }
blame-certain = Thrown away at: { $name } ({ $place })
blame-at-latest = Thrown away no later than: { $name } ({ $place })
par-proved = Par is { $hp } HP, proved
par-best-known = Par is { $hp } HP, best known
par-unknown = No par is known
par-searching = Looking for par…
