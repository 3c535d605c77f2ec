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
gate = Guarded gate
sage = Sage
trader = Trader
merchant = Merchant
pickaxe = Pickaxe
bomb = Bomb
holy-water = Holy water
sword = Sword
shield = Shield
great-sword = Great sword
great-shield = Great shield
great-attack-gem = Great attack gem
great-defence-gem = Great defence gem
elixir = Elixir
shield-gem = Magic defence gem
star-gem = Star gem
money-bag = Money bag
green-key = Green key
steel-key = Steel key
big-key = Big key
green-door = Green door
steel-door = Steel door
flight-wand = Flight wand
lucky-coin = Lucky coin
cross = Cross
amulet = Amulet
dagger = Dagger
frost-charm = Frost charm
ice-pick = Ice pick
earthquake-scroll = Earthquake scroll
mirror-wings = Mirror wings
up-wings = Wings of ascent
down-wings = Wings of descent
jump-boots = Jumping boots
antidote = Antidote
tonic = Tonic
incense = Incense
panacea = Panacea
life-wand = Life wand
skill-scroll = Skill scroll
book = Book
hammer = Hammer
ring = Ring
bag = Bag
lava = Lava
ice-wall = Ice wall
ice = Ice
embers = Embers
poison-pool = Poison pool
weakening-rune = Weakening rune
curse-rune = Curse rune
arrow-up = Up arrow
arrow-down = Down arrow
arrow-left = Left arrow
arrow-right = Right arrow
portal = Portal
box = Box
box-goal = Box goal
placed-box = Placed box
crumbling-floor = Crumbling floor
pit = Pit
pillar = Pillar
lever = Lever
sign = Sign
altar = Altar
thief = Thief
princess = Princess
fairy = Fairy
rat = Rat
toadstool = Toadstool
wasp = Wasp
wolf = Wolf
goblin = Goblin guard
briar-king = Briar king
ice-slime = Ice slime
snow-owl = Snow owl
grimoire = Grimoire
ice-tortoise = Ice tortoise
frost-wisp = Frost wisp
yeti = Yeti
icicle-imp = Icicle imp
rime-queen = Rime queen
salamander = Salamander
fire-imp = Fire imp
rust-beetle = Rust beetle
iron-hedgehog = Iron hedgehog
tongs-crab = Tongs crab
automaton = Automaton
brazier = Brazier
forge-titan = Forge titan
moon-moth = Moon moth
vampire = Vampire
gargoyle = Gargoyle
astrologer = Astrologer
mirror-knight = Mirror knight
comet = Comet
void-eye = Void eye
eclipse-dragon = Eclipse dragon
unnamed-tower = Nameless tower

effect-stairs-up = To the floor above
effect-stairs-down = To the floor below
effect-shop = { $gain } for { $price }
effect-key = Opens one door of its colour
effect-box = Can be pushed
effect-door = Takes one { $key }
effect-treasure = Wins the game
effect-monster = HP { $hp }, ATK { $atk }, DEF { $def }, gold { $gold }

## Figures

unit-hp = HP
unit-atk = ATK
unit-def = DEF
unit-mdef = MDEF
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

met-monster = { $name } beaten: { $loss ->
        [0] no loss
       *[other] −{ $loss } HP
    }{ $gold ->
        [0] {""}
       *[other] , +{ $gold } gold
    }{ $xp ->
        [0] {""}
       *[other] , +{ $xp } XP
    }
met-item = { $name }: { $gain }
met-key = { $name } picked up
met-treasure = The treasure is yours!
met-door = { $name } opened
met-stairs-up = Climbed to floor { $floor }
met-stairs-down = Went down to floor { $floor }
met-shop = You get { $offer }

refused-wall = A wall is in the way
refused-no-key = This door takes 1 { $color } key; you have 0
refused-blocked = There is no way through from here
refused-locked = { $name } does not open
refused-box-stuck = The box cannot move that way
refused-cannot-hurt = { $name }: you cannot hurt it
refused-fatal-fight = That would bring on a fight with { $name }, which you would lose
refused-nothing-to-take = There is nothing to take there
refused-not-held = { $name }: you have none
refused-no-use = { $name } cannot be used here
refused-no-free-slot = { $name }: take something off first
refused-no-flight = You have nothing to fly with
refused-no-takeoff = You cannot fly from here
refused-no-landing = You cannot fly to that floor
refused-must-answer = Answer the question first
refused-no-question = Nobody has asked you anything
refused-no-such-choice = There is no such choice
refused-choice-barred = You cannot choose that now
refused-not-in-this-tower = This tower has nothing of the kind
refused-runaway = The tower's events did not end, so the move was taken back
refused-too-weak = { $name }: you need { $needed } ATK to hurt it, and have { $atk }
refused-fatal = { $name }: the fight would cost { $loss } HP, and you have { $hp }
refused-too-poor = It costs { $price }, and you have { $held }: you need { $short } more
refused-won = The tower is won: undo or restart to play on

undone = Undone
redone = Redone
nothing-to-undo = Nothing to undo
nothing-to-redo = Nothing to redo
restarted = Back at the start; undo returns to where you were
saved = Saved
saved-beside = Saved. The earlier quick save had other moves or could not be read, so it is kept among the saved games
loaded = Loaded
nothing-saved = This tower has no quick save yet

rules =
    Reach the treasure, or beat the final monster, with as much health as you can.
    You strike first, and blows alternate. A blow deals ATK minus the other's DEF. Abilities can change this.
    Nothing is left to chance, so every fight's loss is known before you begin.
    A fight that you cannot win is refused: you never die.
    Keys and health are scarce. The order in which you spend them is the puzzle.

## Hints

hint-floor = The next good move is on floor { $floor }.
hint-cell = { $name } ({ $place }).
hint-choose = Choose “{ $choice }”.
hint-answer = Answer { $number }.
hint-collect-first = Collect what is free. { $hint }
hint-lost = No hint can help: the game cannot be won from here
hint-unknown = The solver has found no winning route from here
place = floor { $floor }, row { $row }, column { $col }
blame-certain = The mistake: { $name } ({ $place })
blame-uncertain = The last sure win was before: { $name } ({ $place })
par-proved = Par, the best possible win: { $hp } HP
par-best-known = Par, the best known win: { $hp } HP
par-unknown = No par is known
par-searching = Looking for par…
par-middling-luck = Par is { $hp } HP, with middling luck
no-claims = Dice decide here, so there are no hints

## Tools, people and hazards

unit-pickaxe = { $count ->
        [one] pickaxe
       *[other] pickaxes
    }
unit-bomb = { $count ->
        [one] bomb
       *[other] bombs
    }
unit-holy-water = holy water
sentence-separator = {". "}
saves-some = saves { $hp }
costs-more = costs { $hp } more
hazard = A harmful step
one-way-step = A step with no way back
effect-pickaxe = Breaks one inner wall
effect-bomb = Removes one monster, but no boss or final monster
effect-holy-water = Doubles your HP when drunk
effect-gate = Opens when its guards are dead
effect-sage = Has something to tell you
effect-trader = Offers one exchange, once
effect-merchant = Sells from a menu
price-rises = then { $gold } more each time
price-doubles = then twice the price
met-hazard = The step cost { $loss } HP
met-gift = { $name } gives you { $gain }
met-pickaxe = The wall gives way
met-bomb = { $name } blown up
met-holy-water = The holy water doubles your HP
refused-guarded = The gate stays shut while { $count ->
        [one] its guard lives
       *[other] its { $count } guards live
    }
refused-fatal-step = That step would cost { $loss } HP, and you have { $hp }
refused-not-on-offer = No such ware is on offer there
refused-no-tool = { $tool }: you have 0
refused-direction = { $tool } takes no direction
refused-pickaxe = A pickaxe breaks a wall beside you, but not the outer wall
refused-bomb = A bomb removes a monster beside you, but not a boss or the final monster
refused-greeted = { $name } has nothing more for you

## Abilities

boss = Boss
boss-rule = Bombs cannot harm it.
ability-first-strike = First strike
ability-first-strike-rule = It strikes before you do.
ability-magic = Magic
ability-magic-rule = Its blows ignore your DEF.
ability-sturdy = Sturdy
ability-sturdy-rule = Your blows deal 1, however high your ATK.
ability-multi-hit = Multi-hit ×{ $n }
ability-multi-hit-rule = It hits { $n ->
        [one] once
       *[other] { $n } times
    } a round.
ability-armour-break = Armour break { $n }%
ability-armour-break-rule = The fight opens with a loss of { $n }% of your DEF.
ability-counter = Counter { $n }%
ability-counter-rule = Each of your blows costs you { $n }% of your ATK.
ability-vampire = Vampire { $n }%
ability-vampire-rule = The fight opens with a loss of { $n }% of your HP.
ability-fixed = Fixed { $n }
ability-fixed-rule = The fight opens with a loss of { $n } HP.
ability-zone = Zone { $n }
ability-zone-rule = Each step onto a cell beside it costs { $n } HP.
ability-pincer = Pincer
ability-pincer-rule = A step between two of them costs half your HP.
ability-purify = Purify { $n }%
ability-purify-rule = The fight opens with a loss of { $n }% of your MDEF.
ability-imitate = Imitate
ability-imitate-rule = Its ATK and DEF are the same as yours.
ability-drain = Drain { $n }%
ability-drain-rule = The fight opens with it taking { $n }% of your HP for itself.
ability-infect = Infect
ability-infect-rule = Beating it leaves you poisoned: each step costs HP.
ability-weaken = Weaken
ability-weaken-rule = Beating it leaves you weakened, with less ATK and DEF until you are cured.
ability-curse = Curse
ability-curse-rule = Beating it leaves you cursed: fights give no gold or experience.
ability-wide-zone = Zone { $n }
ability-wide-zone-rule = Each step onto a cell within { $extra } of it{ $shape ->
        [square] , diagonals included,
       *[cross] { "" }
    } costs { $n } HP.
ability-hatred = Hatred
ability-hatred-rule = The fight also costs all the hatred that your fights have built up, and then halves it.
ability-repulse = Repulse { $n }
ability-repulse-rule = Each step onto a cell { $shape ->
        [square] around
       *[cross] beside
    } it costs { $n } HP, and it backs away if it can.
ability-explode = Explode
ability-explode-rule = Beating it leaves you with 1 HP.
ability-invincible = Invincible
ability-invincible-rule = You cannot hurt it without the right charm.
ability-degrade = Degrade
ability-degrade-rule = Beating it takes { $n } ATK and { $extra } DEF from you for good.
ability-respawn = Respawn
ability-respawn-rule = It is back each time that you return to its floor.
ability-laser = Laser { $n }
ability-laser-rule = Each step into its row or column costs { $n } HP.
ability-aura = Aura
ability-aura-rule = { $shape ->
        [floor] Monsters on its floor
        [square] Monsters within { $range } of it, diagonals included,
       *[cross] Monsters within { $range } of it
    } gain { $n }% HP, { $extra }% ATK and { $third }% DEF.{ $stacks ->
        [yes] { " " }Each of its kind counts.
       *[no] { "" }
    }
ability-support = Support
ability-support-rule = It joins the fight of any monster around it.
ability-capture = Capture
ability-capture-rule = A step onto a cell { $shape ->
        [square] around
       *[cross] beside
    } it forces the fight.
ability-dodge = Dodge { $n }%
ability-dodge-rule = It dodges { $n }% of your blows.
ability-critical = Critical { $n }%
ability-critical-rule = { $n }% of its blows deal double.
ability-poison = Poison { $n }%, +{ $extra }
ability-poison-rule = After its first blow, each round takes { $n }% of your HP, and each blow { $extra } more.
ability-special-blow = Special blow { $n }%
ability-special-blow-rule = { $n }% of its blows have a fifth more ATK, and ignore a fifth of your DEF.
ability-growth = Growth +{ $n }
ability-growth-rule = It gains { $n } ATK and { $n } DEF after each of your blows.

## Fate

rules-fate =
    Reach the treasure, or beat the final monster, with as much health as you can.
    You strike first, and blows alternate. A blow deals ATK minus the other's DEF. Abilities can change this.
    Fights have chance in them, and can kill you. The manual shows the mean loss and the risk.
    Undo and load never roll again: a monster's luck is fixed for the whole game.
    Monsters give experience, and each level makes you stronger.
met-level = Level up: { $gain }
met-defeat = { $name } has defeated you
met-exhaustion = { $name } has worn you out after { $rounds } rounds
refused-defeated = You have fallen: undo or restart to play on
refused-seed = Only a new game under the Fate rules takes a seed
duel-dodges = dodges: { $count }
duel-criticals = critical blows: { $count }
duel-specials = special blows: { $count }
duel-poison = lost to poison: { $poison }, to extra damage: { $extra }
duel-growth = it ends with { $atk } ATK, { $def } DEF
blow-strike = You strike
blow-dodged = Dodged!
blow-opening = Its opening
blow-counter = Counter
blow-hit = It strikes
blow-critical = Critical blow!
blow-special = Special blow!
blow-poison = Poison
blow-venom = Extra damage
duel-sample = In one trial: { $loss ->
        [0] no loss
       *[other] −{ $loss } HP
    } in { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
mean-loss = Mean loss
death-chance = Chance of dying
no-fight-yet = There has been no fight yet
hint-holy-water = Drink the holy water.
hint-collect-some = Collect what the route needs now. { $hint }

## Random towers

unknown = Unknown letter
easy = Easy
normal = Normal
hard = Hard
random-name = Tower { $seed } ({ $difficulty })
elder = Elder { $name }
met-fatal-hazard = { $name } fell, but the step onto its cell took your last { $hp } HP
