## The difficulty screen
blockfall = Blockfall
blurb-blockfall = Falling blocks on a wide field. Go too long without a clear, and it strikes back.
blockfall-tagline = Every move drains the walls. Clear a row before they run out.
challenge-on = Challenge: clear 25 rows, or 10 rows with 150 points, or the whole field. Three penalties are allowed.
challenge-off = End challenge
insane = Insane
beyond = Beyond
start = Start
rows-a-second = { $speed } rows a second
points-times = Points ×{ $times }
penalties-easy = One penalty: Erase
penalties-hard = Erase; rarely, lost points
penalties-insane = All nine penalties
penalties-beyond = The walls barely refill
can-pause = You can pause
cannot-pause = No pause
records = Record { $normal }  ·  Challenge record { $challenge }
repeat-delay = Delay before repeat (DAS)
repeat-interval = Repeat interval (ARR)
soft-drop-speed = Soft drop speed
ghost-piece = Ghost piece
blockfall-help =
    Fill a row from wall to wall to clear it. Clearing 1, 2, 3 or 4 rows at once scores 1, 4, 12 or 32, times the difficulty. Emptying the field scores 150, times the difficulty.
    The two walls are your moves. Each shift, turn and row fallen costs one; holding is free. A clear refills them, but the more you score, the fewer they hold.
    When they run out, you get one of the penalties on the right.
    For challenge mode, type "challenge" on this screen and press Enter.
    To import a theme, drop a .fotp file on the window.
    Gamepad: left and right shift, down is a soft drop and up a hard drop. A turns, X holds and Start pauses.

## Themes
theme-named = Theme: { $name }
theme-dark = dark
theme-light = light
theme-imported = imported
import-theme = Import this theme?
theme-publisher = By { $name }
theme-text-refused = The words in { $path } are not Unicode, and are left out. Save the file as UTF-8 to keep them.
use-theme = Use it
any-key = Any key
theme-wrong-extension = { $path } is not a theme: its name must end in .fotp
theme-missing-key = The theme was not imported: [CustomTheme] has no { $key }
theme-invalid-color = The theme was not imported: { $key } is "{ $value }", which is neither #RRGGBB nor 0xRRGGBB

## Play
control-blocks-left = Left
control-blocks-right = Right
control-blocks-rotate = Turn
control-blocks-soft-drop = Soft drop
control-blocks-hard-drop = Hard drop
control-blocks-hold = Hold
control-blocks-pause = Pause
control-blocks-status = Status line
control-blocks-abandon = Start again
score = Score
record = Record
new-record = New record!
next-piece = Next
held-piece = Held
moves-left = Moves left
challenge = Challenge
challenge-rows = Challenge rows
won = won
penalties = Penalties
until-a-clear = until a clear
seconds = { $seconds } s
status-line = { $difficulty }  ·  Rating { $rating }  ·  { $speed } rows a second  ·  Rows cleared: { $rows }
paused = Paused
resume-how = Any key of play resumes. Esc gives up
rows-cleared = { $rows ->
    [one] One row cleared
    *[other] { $rows } rows cleared
    }
field-emptied = The field is empty!
challenge-won = Challenge won
challenge-failed = Challenge failed
play-on = Play on for points
abandoned = Abandoned
give-up = Give up?
give-up-how =
    Enter ends the game
    { $key } begins another
    Any other key plays on
game-over = Game over
no-room = The next piece had no room
too-many-penalties = That was the fourth penalty
you-gave-up = You gave up
result-facts = Rows cleared: { $rows }  ·  Rating { $rating }

## Penalties
penalty-swap = Swap
penalty-swap-does = Two rows change places
penalty-erase = Erase
penalty-erase-does = Cells vanish from the lowest rows
penalty-speed = Speed
penalty-speed-does = Pieces fall faster or slower for a while
penalty-mirror = Mirror
penalty-mirror-does = The rows below the piece are reversed
penalty-barrier = Barrier
penalty-barrier-does = Two walls go up in the field
penalty-flip = Flip
penalty-flip-does = Upside down until the next clear
penalty-sink = Sink
penalty-sink-does = Pieces start lower until the next clear
penalty-shuffle = Shuffle
penalty-shuffle-does = The rows below the piece are scrambled
penalty-fine = Fine
penalty-fine-does = You lose some points
erased = { $cells ->
    [0] There was nothing to erase
    [one] One cell has vanished
    *[other] { $cells } cells have vanished
    }
erased-all = It took the last cell: +{ $points }
speed-for = { $factor } for { $seconds } seconds
fined = { $points ->
        [0] There were no points to take
        [one] −1 point
       *[other] −{ $points } points
    }

# Each is two lines, of at most 5 and 6 Chinese characters, or 10 and 12 letters.
greetings =
    Mind the / gaps
    Room for / one more
    Stack high / fall softly
    The walls / are counting
    Every move / has a price
    Keep calm / keep it flat
    Think fast / turn less
    A tidy row / a tidy mind
    The long / one is near
    Wide field / short fuse
    Drop it / with feeling
    No gap is / too small
    Hold that / thought
    Gravity / never rests
    One more / then bed
    Measure / then drop
    Luck likes / a flat top
    Leave no / holes behind
    Here goes / everything
    Spend your / moves well
    Left a bit / right a bit
    Fortune / favours rows
    Brick by / brick
    Stay low / aim high
    Breathe in / drop down
    It fits! / Or nearly
    Blame the / Z piece
    Four cells / many dreams
    The floor / awaits
    Tea first / blocks later
    Square peg / square hole
    Good walls / run out too
    Plan A / is falling
    Sharp eyes / soft hands
    Today is / a row day
    Look up / now and then
    Twenty / four across
    Make room / for luck
    Less haste / more rows
    The tower / can wait
