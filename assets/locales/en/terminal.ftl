## The command line

call-about = Magic Tower: a puzzle RPG that knows whether you can still win. With no command, opens the window
call-open-tower = Open the window straight into this tower, resuming its autosave
call-lang = Use this language instead of the system's
call-tower = A tower's folder, or a built-in name: classic, spire or fate
call-tower-misplaced = the tower goes after the command, as in: magic-tower term --tower T
call-term = Play a new game in the terminal
call-check = Validate a tower's files
call-replay = Play a route, skipping refused moves
call-route = A file of the letters wasd, and commands such as [undo]; - is standard input
call-seed = The seed of chance, under the Fate rules
call-json = Print JSON

no-window-built = this build has no window; play with: magic-tower term
window-failed = the window closed with an error; the terminal game needs none: magic-tower term
check-passed = { $name } is a valid tower: { $floors } { $floors ->
        [one] floor
       *[other] floors
    }, { $monsters } { $monsters ->
        [one] monster
       *[other] monsters
    }
check-approximate = This tower is approximate: { $count ->
        [one] 1 part of its original was
       *[other] { $count } parts of its original were
    } not imported. They are listed under "skipped" in tower.ron
check-endless-opening = the tower's opening triggers never end: look for an endless While, Call or Condition
replay-summary = Moves in the route: { $moves }; refused: { $refused }

## The terminal game

term-welcome = You are 勇, and 上 is the stairs up. Move with w, a, s or d and Enter. Type help for the other symbols and commands.
term-can-continue = This is a new game. Type continue to go on with your last one.
term-nothing-to-continue = There is no earlier game to continue
term-figures = HP { $hp }  ATK { $atk }  DEF { $def }  Gold { $gold }
term-figures-with-mdef = HP { $hp }  ATK { $atk }  DEF { $def }  MDEF { $mdef }  Gold { $gold }
term-labelled-floor = Floor { $label } ({ $floor } of { $floors })
term-level = Level { $level }  XP { $xp }/{ $next }
term-xp = XP { $xp }
term-xp-column = XP
term-heals = heals { $hp }
term-worn = You wear: { $items }
term-worn-item = { $name } (worn)
term-empty-bag = You carry nothing
term-barred-choice = { $text } (not now)
term-ask-number = Type a whole number, as in: answer 12
term-no-blows = There is no fight that can be told blow by blow
term-rules-events = This tower has rules and events of its own, which can change all of that. One that you did not know of can kill you; then undo.
term-keys = Keys: yellow { $yellow }, blue { $blue }, red { $red }
term-won = Victory! You have won with { $hp } HP.
term-monster = Monster
term-you = You
term-final-monster = { $name } (beat it to win)
term-unknown = Unknown command "{ $command }". Type help for the list.
term-line-too-long = a line of input is over the limit of { $limit } MiB
term-not-unicode = That line is not Unicode text; set the terminal to UTF-8
term-help =
    w a s d      move up, left, down, right; several on a line are several moves
    f            monster manual
    i, bag       what you carry, and the command for each thing
    status, map  your figures; the floor
    buy d 2      buy the second ware of the merchant on your right; move against him for his list
    pickaxe w    use a pickaxe, or with "bomb w" a bomb, on the cell above you
    drink        drink holy water
    fight        the last fight, blow by blow
    hint         the floor of a good next decision; again, its cell and why; again, play it
    forecast     the best known finish from here, and the last decision that lowered it
    ask 3 5      what choosing the cell in that row and column now would cost in final HP
    review       the costliest decisions of this game, each with a better move
    undo, redo   one move back or forward
    save, load   the quick slot, shared with the window
    continue     your last game in this tower; every game is saved as you play
    restart      a new game, which can be undone; under chance, "seed 7" chooses its luck
    help, exit   this page; leave
term-help-events =
    use NAME     use an item; "use NAME w" aims it. "equip NAME" and "unequip NAME" are for equipment
    choose 2     make a choice; "answer 12" gives a number. The number alone will do
    fly 3        fly to the third floor; "fly" lists where you can go
    turn w       face that way
    cross w      step onto a portal without taking it, where the tower allows
    take w       take an item without a step, where the tower allows
    dash 3 5     go to that row and column in one move, where the tower allows

## The solver

call-solve = Find the route that wins with the most HP
call-seconds = How long the command may take; 10 by default
call-threads = How many threads to use; all cores by default
call-megabytes = The search's memory limit, in MB; 1000 by default
call-first = Stop at the first winning route
call-from = Search from where this route ends
call-fresh = Do not start from the tower's par
call-search-seed = The seed of the search's random choices; 0 by default
call-h5route = Also write the route as a replay for an imported tower's mota-js project
solve-progress = best { $best } HP, upper bound { $bound }, { $seconds } s
solve-optimal = optimal: this route wins with { $hp } HP, and none does better
solve-winnable = winnable: this route wins with { $hp } HP; none ends with more than { $bound }
solve-winnable-unbounded = winnable: this route wins with { $hp } HP; a better one may exist
solve-unwinnable = unwinnable: no route wins
solve-unknown = unknown: no winning route was found in time; none ends with more than { $bound } HP
solve-unknown-unbounded = unknown: no winning route was found in time
solve-fails-at = The nearest plan fails at { $place }: { $why }
solve-fails = The nearest plan fails: { $why }
solve-no-way = There is no way there
solve-shortfall = It wins with { $hp } more HP at the start
term-last-fall = The last fall was { $fall }
term-ask-usage = Give a row and a column of this floor, counted from 0, as in "ask 3 5"
term-hint-more = Type hint again for the cell. Rows and columns count from 0, at the top left.
term-hint-play = Type hint again to have it played for you.

## Headings of --help

call-usage = Usage:
call-commands = Commands
call-arguments = Arguments
call-options = Options
call-help = Print help
call-version = Print the version

## Fate, tools and hazards

solve-chance = unknown: this tower has chance in it, so the solver makes no claims
term-fate = Level { $level }  XP { $xp }/{ $next }  Seed { $seed }
term-bag = You carry: { $tools }
term-hazards = Harmful steps: { $steps }
term-damage = Damage

## Making towers

call-generate = Write a new random tower, which is sure to be winnable
call-new-folder = A new or empty folder
call-generate-seed = The same seed gives the same tower everywhere
call-floors = From 1 to 50
call-difficulty = How little HP good play has to spare
call-edit = Open the editor
call-edit-folder = A tower's folder; a new or empty folder, for a new tower; or a built-in name, for a copy
generated = Wrote { $path } (floors: { $floors }). Its stored route wins with { $hp } HP, and has { $slack }% of all its HP to spare
call-blocks = Play Blockfall, a side game
call-theme = A Blockfall theme to import
call-garden = Play Garden Siege, a side game
call-completions = Print the script with which a shell completes these commands
call-shell = The shell that will read it
