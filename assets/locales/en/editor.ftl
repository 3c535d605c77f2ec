## Choosing what to make

editor = Editor
new-tower = New tower
open-folder = Open a folder
open-to-edit-advice = Towers are in gold. To make a new tower, type the path of a folder that does not exist yet.
copy-of = Copy: { $name }
your-towers = YOUR TOWERS
no-towers = None yet. They will be kept in { $path }
has-unsaved-work = Unsaved work
random-tower = Random tower
daily-tower = Daily tower
daily-name = Daily tower { $day }
difficulty = Difficulty
seed-label = Seed
random-note = 1 to 50 floors, always winnable. Good play ends with about { $slack }% of all the HP that it had, or more in a tall tower.
open-in-editor = Open in the editor
making-tower = Building the tower, and playing it through…

## Drawing

brush-pencil = Pencil
brush-line = Line
brush-frame = Rectangle
brush-block = Solid box
brush-fill = Fill
brush-pick = Pick
brush-copy = Copy
brush-paste = Paste
brush-hero = Place hero
brush-playtest = Play here
edit-entry = Change
new-entry = New
go-to-floor = Go to floor
add-floor = Add
remove-floor = Remove
lower-floor = Move down
raise-floor = Move up
editor-help =
    Choose a thing in the palette and a brush above it, then press and drag on the board. A right click picks up whatever is under the pointer.
    Drawing stairs moves them. Stairs up need stairs down on the floor above.
    Copy takes the rectangle that you drag, and Paste puts it on any floor. Ctrl+C and Ctrl+V choose them, and Ctrl+S saves.
    Without a mouse, the arrows move the cursor and Enter draws. For a line or a rectangle, press Enter at each end.
    Change opens the form of the chosen thing, and New makes a monster, item, person or gate of your own. Drop an SVG or PNG file on the window to give the chosen thing that picture.
    Red cells are faults, and orange ones can never be reached. The green line is the best route found, with its decisions numbered.
    Playtest begins at the start, and Play here on any cell. Neither touches your saved games.
    Unsaved work is kept as you go, and comes back when you next open the tower.

## The solver's report

winnable = Winnable
par-so-far = Par is { $hp } HP so far
no-route-wins = The solver has proved that no route wins
fault-count = { $count } { $count ->
        [one] fault
       *[other] faults
    }
mend-faults = The solver waits until they are mended
never-reached = Never reached: { $name } ({ $place })
no-problems = No faults, and nothing was found to be cut off.
no-faults = No faults.
show-route = Show the route
hide-route = Hide the route

## Forms

form-tower = Tower
form-hero = Hero
form-floor = Options
name-in-english = Name in English
name-in-chinese = Name in Chinese
rule-set = Rules
rules-classic-name = Classic
rules-fate-name = Fate
tower-folder = Its folder is { $path }
level-up = Level-up
add-level = Add a level-up
xp-needed = Experience needed
hero-note = To move him, use the Place hero brush.
theme-from-here = Walls and music, from here up
theme-stone = Stone
theme-moss = Moss
theme-frost = Frost
theme-ember = Ember
theme-star = Star
rows = Rows
columns = Columns
new-entry-title = What shall it be?
item = Item
shop = Shop
no-spare-letter = There is no spare letter left; give it a name for the map
new-entry-symbol = Name in the map
new-entry-symbol-note = Optional, such as slime_king. Without one it gets a spare letter
symbol-not-a-name = Use up to { $limit } letters, digits and underscores
symbol-taken = The tower has that one already
symbol-bracket-is-letter = This tower has [ as a letter, so it can use no names
nothing-to-set = It has no figures to set.
section-floor = the entry for floor { $floor }
section-kind = the entry for "{ $name }"
section-routine = the routine "{ $name }"
section-field = "{ $name }"
edit-names-floor = Not removed: in tower.ron, { $section } refers to this floor
edit-numbers-floor = Not changed: in tower.ron, { $section } has floor { $floor } in a formula. Give that floor an id, and use it there
edit-computes-floors = Not changed: in tower.ron, { $section } calculates with floor numbers, so the floors must keep theirs
edit-names-cell = Not resized: in tower.ron, { $section } refers to row { $row }, column { $col }
edit-names-kind = Not removed: in tower.ron, { $section } refers to it
set-in-manifest = Its other fields are set in tower.ron.
wide-zone = Wide zone
experience = Experience
abilities = Abilities
it-gives = It gives
price = Price in gold
after-each-purchase = After each purchase
rise-never = Same
rise-by = Dearer
rise-double = Double
rise-step = Dearer by
ware = Ware
add-ware = Add a ware
sage-gives = His gift, if any
trader-takes = He takes
trader-gives = He gives
page = Words, page
add-page = Add a page of words
greeting = On first sight, page
add-greeting = Add words for when the hero comes to its floor
last-words = Last words, page
add-last-words = Add last words
words-in-english = In English
words-in-chinese = In Chinese
guards-note = It opens when every chosen monster on its floor is dead. Monsters appear here once they are drawn.
own-picture = Own picture
drop-picture = Remove picture
choose-picture = Choose a picture
choose-picture-advice = An SVG or PNG file. Saving puts a copy in the tower's sprites folder.
reset-entry = Back to the standard one
remove-entry = Remove it from the tower

## Playtests and files

playtest = Playtest
playtest-from = Play from { $place }
playtest-note = These are his figures when the best route first comes to this floor, if it does.
playtest-has-no-saves = A playtest is never saved
to-editor = Editor
tower-saved = Saved in { $path }
tower-reloaded = The files were changed outside, and have been reloaded
draft-recovered = Your unsaved work is back. Undo returns to the saved tower
leave-title = Leave the editor
leave-question = The tower has changes that are not saved.
discard = Discard them
conflict-title = The files have changed
conflict-question = Something else has changed this tower's files. If you take them, Undo brings your draft back. If you keep your draft, saving will replace them.
take-files = Take the files
keep-draft = Keep my draft
start-playing = Play
save-tower = Save
hero-off-map = The hero is off the map. Put him back with Place hero
mend-before-playtest = First mend the faults that are listed on the right. Click one to go to it.
