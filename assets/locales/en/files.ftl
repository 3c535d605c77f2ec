## A tower's files

fault = { $place }: { $problem }
fault-not-a-tower = not a tower: expected a folder with a map folder in it, or one of the names classic, spire and fate
fault-several-towers = this folder holds several towers; open one of them: { $names }
fault-unreadable = cannot be read: { $cause }
not-a-file = it is a folder, a pipe or a device, and not a file
fault-link-out = this is a link that leads out of the tower's folder; put a copy in its place
fault-extra-extension = the name has an extra .txt, which Windows may hide; rename the file to { $name }
fault-not-unicode = this is not Unicode text; save the file as UTF-8
fault-file-too-large = the file is over the limit of { $limit } MiB
fault-no-floors = there are no floors: add 1.txt
fault-missing-floor = this floor is missing: floors are numbered from 0 or 1, without gaps
fault-floor-twice = this floor has the same number as { $other }
fault-too-many-floors = over the limit of { $limit } floors
fault-empty-floor = the floor is empty
fault-floor-too-large = the floor is over the limit of { $limit }×{ $limit } cells
fault-too-many-cells = the floors together are over the limit of { $limit } cells
fault-map-too-large = the floors' files together are over the limit of { $limit } MiB
fault-uneven-row = this row has { $found } { $found ->
        [one] cell
       *[other] cells
    }, but the others have { $expected }
fault-unknown-letter = unknown letter { $letter }
fault-unknown-name = unknown name [{ $name }]
fault-bad-symbol = expected a letter in quotes, such as 'c', or a name of up to { $limit } letters, digits and underscores in double quotes, such as "slime_king"
fault-doubled-stairs = doubled stairs: the floor already has these at { $other }
fault-no-stairs-above = these stairs need a floor above, with stairs down (j)
fault-no-stairs-below = these stairs need a floor below, with stairs up (i)
fault-start-off-map = the hero's start (floor { $floor }, row { $row }, column { $col }) is off the map; set it in tower.ron, as in (hero: (floor: 1, row: 0, col: 0))
fault-start-in-wall = the hero starts inside a wall, at { $cell }
fault-no-goal = the tower has neither a treasure (y) nor a monster that wins
fault-unknown-field = unknown name { $found }; expected one of { $expected }
fault-given-twice = { $field } is given twice
fault-bad-figure = found '{ $found }', but expected a whole number in { $expected }
fault-missing-figure = the entry for '{ $letter }' needs { $field }
fault-not-key-and-value = expected key=value, as in blood=1000; without this file the hero has his usual figures
fault-wrong-sign = found { $found }, but expected '{ $expected }'
fault-not-a-monster-line = a monster's line has nine fields, ending in HP-ATK-DEF-gold, none of them negative
fault-unknown-move = unknown move '{ $found }': a route has the letters wasd, and commands such as [bomb w], [buy d 2], [drink] or [undo]
fault-expression-unexpected = the expression cannot go on with "{ $rest }"
fault-expression-ends-early = the expression, or a quote or brace in it, is not finished
fault-unknown-function = there is no function "{ $name }"
fault-argument-count = "{ $name }" takes from { $least } to { $most } values
fault-expression-too-long = the expression has over { $limit } characters, or is nested too deeply
fault-cannot-be-set = only a figure of the hero, a carried kind or a variable can be changed
fault-not-an-expression = expected a number, true, false, a letter like 'g', (row, col), (floor, row, col), or a formula in double quotes, like "here"
fault-unknown-variable = "{ $name }" is not in variables, and is not a carried kind. A kind or a direction needs single quotes: '{ $name }'
fault-unknown-kind = "{ $name }" is not in the legend
fault-unknown-group = "{ $name }" is neither a kind nor a group
fault-unknown-routine = "{ $name }" is not in routines
fault-unknown-slot = "{ $name }" is not in slots
fault-unusable-name = "{ $name }" cannot be used here: the name must begin with a letter, and must not mean something else in expressions
fault-wrong-kind = "{ $name }" is not of the sort needed here: { $expected }
fault-off-floor = row { $row }, column { $col } is not on this floor
fault-cells-without-floor = a trigger with "at" belongs in the triggers of a floor
fault-no-condition = a Condition trigger needs an "if"
fault-nothing-to-match = "of" cannot be used with Start, Arrive or Condition
fault-too-many-choices = a question has over { $limit } choices
fault-circular-option = "{ $name }" cannot be used here, since it depends on this
fault-not-under-fate = { $what } cannot be used under the Fate rules

## The data folder

store-unreadable = Cannot read { $path }: { $cause }
store-unwritable = Not saved: cannot write { $path } ({ $cause }). Any earlier file is unchanged
store-damaged = { $path } is damaged ({ $cause }). It cannot be used, but will not be written over
store-newer = { $path } is from a newer Magic Tower (format { $version }) and has been left as it is
store-in-use = { $path } is in use by another running copy of the game

## What a tower's entries need

fault-missing-field = this needs the field { $field }
fault-needs-fate = { $what } works only under the Fate rules: add rules: Fate()
fault-no-such-floor = floors has an entry for floor { $floor }, which the tower lacks; floors count from 1
fault-unguarded = none of this gate's guards stands on its floor
fault-ware-count = a merchant needs from 1 to { $limit } wares
fault-sells-gold = a merchant cannot sell gold; a trader can
fault-missing-picture = the sprites folder has no usable picture named { $name }; a link does not count
fault-bad-picture-name = '{ $name }' is not the plain name of an .svg or .png file in the sprites folder
fault-bad-picture = this is not an SVG or PNG picture: { $cause }
fault-picture-too-large = the picture is over the limit of { $limit }×{ $limit } pixels
fault-picture-too-involved = an SVG sprite may not have text, filters, patterns, markers, other images, nested style rules, shapes far off its canvas, very long paths or thousands of shapes; export it as PNG
fault-too-many-pictures = over the limit of { $limit } pictures, with { $size } MiB and { $pixels } pixels in all
fault-too-many-fate-monsters = under the Fate rules a tower may have at most { $limit } kinds of monster

## Writing a tower

store-link = Not saved: { $path } is a link, and saving through it would change files elsewhere
store-occupied = { $path } already holds something, and has been left as it is; name a new or empty folder
store-too-large = { $path } is larger than { $kilobytes } KB

## Syntax

syntax-at = line { $line }, column { $column }: { $problem }
syntax-expected = found { $found }, but expected { $expected }
syntax-unexpected = did not expect { $found } here
syntax-unclosed-text = this text has no closing "
syntax-unclosed-comment = a comment has no closing */
syntax-bad-escape = a \ in text begins an escape, such as \n; write \\ for the sign itself
syntax-number-too-large = this number is out of range
quoted = '{ $text }'
expected-value = a value
expected-number = a whole number
expected-boolean = true or false
expected-name = a name
expected-quoted-text = text in straight quotes, as in "Slime"
expected-quoted-letter = one letter in straight quotes, as in 'A'
end-of-file = the end of the file
end-of-line = the end of the line
character-full-width = the full-width { $character } ({ $code })
character-curly-quote = the curly quote { $character } ({ $code })
character-special-space = a special space ({ $code })
character-invisible = an invisible character ({ $code })
character-other = { $character } ({ $code })
