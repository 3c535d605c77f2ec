## Starting

window-title = Magic Tower
game-name = Magic Tower
tagline = Every fight has a price. Choose the order.
language-name = English
no-display = cannot open a window: no display was found (X11 or Wayland), or a library for it is missing
no-graphics = cannot open a window: no graphics adapter was found. On Linux, install a Vulkan driver such as mesa-vulkan-drivers
try-the-terminal = The terminal game needs neither: magic-tower term
continue = Continue
open-tower = Open tower
quit = Quit
game-summary = { $name } • floor { $floor } • { $hp } HP
entered = You enter: { $name }

## Buttons

undo = Undo
undo-step = Undo one step
redo = Redo
save = Save
load = Load
hint = Hint
history = History
floors = Floors
restart = Restart
help = Help
menu = Menu
collect = Collect what is free
travel = Go
back = Back
close = Close
ok = OK
cancel = Cancel
resume = Resume
quick-save = Quick save
quick-load = Quick load
saved-games = Saved games
monsters = Monsters
watch-replay = Watch replay
export-route = Export route
import-route = Import route
settings = Settings
to-title = Title screen
notice = That did not work

## Play

health = Health
attack = Attack
defence = Defence
log = LOG
floor-number = Floor { $floor }
floor-short = Fl. { $floor }
you-are-here = You are here
floor-not-known = No floor is known that way
no-free-way = No free way there: first clear, or click on, what is in the way
nothing-to-collect = Nothing is free to collect
jumped = Jumped to another point of the history

preview-walk = Walk here
preview-no-way = No way leads there from here
preview-price = Price: { $price }, leaving { $hp } HP
preview-yield = Yield: { $gain }
preview-obstacles = { $count ->
        [one] A monster, door or hazard is
       *[other] { $count } monsters, doors or hazards are
    } in the way
preview-saves = It { $saving } HP on the monsters seen that you can beat
preview-unlocks = Lets you hurt { $count } more { $count ->
        [one] monster
       *[other] monsters
    }

tip-move = Get to the top with all the HP you can. Walk with { $keys } or the arrows, or click a cell.
tip-losses = The figure on a monster is the health that fighting it costs. Gems make many fights cheaper.
tip-undo = Try things: { $undo } takes back a decision, and { $history } shows every line you have played.
tip-collect = { $key } picks up what is free to reach. Point at any cell to see what going there costs.
tip-floors = { $below } and { $above } show the other floors. Click a cell there to travel.

## The manual

manual = MONSTER MANUAL
manual-show-all = Show all
manual-show-floor = This floor
manual-empty = No monsters on this floor
manual-rounds = { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    } • { $alive } left
manual-advice = +{ $atk } ATK { $saved } • +1 DEF { $def }
manual-needs = Needs +{ $atk } ATK
manual-harmless = Fighting it costs nothing
final-monster = Beat it to win
rounds = Rounds
saves = Saves
loss-against-attack = Loss against your attack
next-monster = Next
previous-monster = Previous

## History, replays and saves

the-start = The start
hp-along-the-way = Health along the way
jump-here = Jump here
name-it = Name
name-this-point = Name this point
suggested-name = Floor { $floor }, { $hp } HP
compare = Compare
stop-comparing = Unpin
watch = Watch
nothing-to-replay = There are no moves to replay yet
replay-play = Play
replay-pause = Pause
replay-slower = Slower
replay-faster = Faster
replay-take-over = Play from here
replay-leave = Leave
space-key = Space
exported = The route is on the clipboard, and in { $path }
new-save = Save in a new slot
no-saves = Nothing has been saved yet
autosave = Autosave
quick-slot = Quick save
overwrite = Overwrite
delete = Delete
deleted = Deleted
confirm-delete = Delete "{ $name }"? This cannot be undone.
confirm-overwrite = Replace "{ $name }" with the game you are playing? This cannot be undone.
parent-folder = Up one folder
open-tower-advice = Towers and mota-js projects are in gold. You can also type a path, or drop a folder on the window.
import-route-advice = Routes are .txt or .h5route files. You can also type a path, or drop the file on the window.

## Victory

victory = Victory!
won-with = You won with { $hp } HP
won-in = { $name }, in { $moves } { $moves ->
        [one] move
       *[other] moves
    }
your-best = Your best here, without hints: { $hp } HP
your-best-with-hints = Your best here, with hints: { $hp } HP
new-best = That is your best yet!
play-again = Play again

## Help and settings

help-rules = How to play
help-lamp = The coach
help-lamp-text = While the lamp is green you can still win, and the figure under it is the most HP that you are known to be able to finish with. Par is that figure at the start.
help-things = What you will find
help-mouse = Mouse
help-mouse-text = Click a cell to walk there. Only the monster or door that you click is fought or opened. Point at a cell to see its price first. Right-click it to ask the coach, or to write a note.
help-gamepad = Gamepad
help-gamepad-text = The pad or left stick moves. A collects or confirms, B or Start is the menu, X the monsters, Y a hint. The bumpers undo and redo, the triggers browse floors, Select is the history, and pressing the sticks gives the whole manual and the floors.
language = Language
music = Music
effects = Effects
interface-scale = Interface scale
reduced-motion = Reduced motion
show-losses = Losses on the board
show-routes = Routes under the pointer
on = On
off = Off
show-tips-again = Show tips again
change-keys = Change keys
keys = Keys
press-a-key = Press…
reset-keys = Reset all keys
keys-note = Choose a key, then press its replacement. Enter, Space, Tab and Esc are fixed.

control-up = Move up
control-left = Move left
control-down = Move down
control-right = Move right
control-undo = Undo a decision or pickup
control-undo-step = Undo one step
control-redo = Redo a decision or pickup
control-redo-step = Redo one step
control-collect = Collect what is free
control-hint = Hint
control-rescue = Back to a win, or to your aim
control-manual = Manual: this floor or all
control-details = Monsters in depth
control-history = History
control-floors = All floors
control-floor-above = Look at the floor above
control-floor-below = Look at the floor below
control-save = Quick save
control-load = Quick load
control-saves = Saved games
control-replay = Watch replay
control-restart = Restart
control-help = Help
control-full-screen = Full screen

## The solver

thinking = Thinking…
lamp-winnable = Still winnable
lamp-lost = Cannot be won
lamp-unsure = Not sure
lamp-gave-up = No win was found, and none was ruled out
lamp-no-rescue = No earlier position is known to be winnable
rescue = Back to winnable
nothing-to-rescue = You can still win from here
seeking-rescue = Looking for the last position that can be won…
hint-more = Where, and why
hint-play = Play it for me
watch-solver = Watch the solver finish
medal-gold = Gold medal
medal-silver = Silver medal
medal-bronze = Bronze medal
no-medal = No medal yet
medal-with-hints = { $medal }, with hints
with-hints = with hints
without-hints = without hints
costliest-decisions = Your costliest decisions
no-blunders = The solver found nothing to improve.
blunders-note = Final HP given up, against the best route found from each point.

## The towers on the title screen

blurb-classic = Start here. Nothing is hidden.
blurb-spire = A long climb with a story and tools.
blurb-fate = The classic floors, with dice. You can die.
card-facts = { $floors } floors • par { $par } HP
card-best = Your best: { $hp }
card-best-with-hints = With hints: { $hp }

## Tools and people

control-pickaxe = Take up a pickaxe
control-bomb = Take up a bomb
control-holy-water = Drink holy water
tip-aiming = { $tool }: press a direction, or click a marked cell. Esc puts it away.
manual-defence = More ATK saves nothing • +1 DEF { $def }
speech-next = Next
speech-skip = Skip
only-once = once only
trade-done = The trade is made.

## Fate

level = Level { $level }
seed = Seed { $seed }
lamp-chance = Up to fate
watch-fights = Watch Fate's fights blow by blow
bout-skip = Click, press Enter or move, to skip
manual-odds = { $chance } to die • a sample fight cost { $loss }
preview-odds = Mean loss { $mean } HP; chance of dying { $chance }
odds-summary = Over { $trials } trials the mean loss is { $mean } HP, and the chance of dying { $chance }. It gives { $xp } XP.
risk-title = This fight could kill you
risk-question = { $name } costs about { $mean } of your { $hp } HP. The chance of dying is { $chance }.
risk-accept = Fight
defeat = Defeat
defeat-advice = { $cause }. Undo takes the fight back, but its luck stays the same: come back stronger.

side-games = Side games
any-keys-note = Choose a key, then press its replacement. If that key is in use, the two are swapped.
leave-unsaved = Put that right and leave again, or leave again now and lose your latest progress.
rescued = Back to just before { $name }
seller-greeting = See anything you like?
