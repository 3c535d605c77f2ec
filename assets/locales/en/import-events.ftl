## What an import could not translate of a project's events and scripts

skipped-command = The command "{ $name }" is left out.
skipped-expression = The expression "{ $text }" is not understood, so what depends on it is left out.
skipped-script = The part of a script that uses "{ $name }" is left out.
skipped-change = A change to "{ $name }" during play is left out.
skipped-missing-id = The project has no "{ $name }", so what uses it is left out.
skipped-unparsed = This JavaScript cannot be read, and is left out.
skipped-too-intricate = This is too long or too deeply nested, and is left out.
skipped-own-trigger = This tile's own trigger, "{ $name }", is left out.
skipped-unset-flag = When the flag "{ $name }" is 0, it counts as not set.
skipped-each-frame = A script that runs at every frame is left out.
skipped-time-limit = This question has no time limit here.
skipped-title-screen = The events of the project's own title screen are left out.
skipped-equip-condition = The condition for wearing this is left out.
skipped-changed-function = This function differs from the stock one. The stock rules apply.
skipped-changed-engine = This file of the engine is minified or much changed. The stock rules apply.
skipped-plugin = This plugin could affect play, and is left out.
skipped-added-code = This file has added code that could affect play. That code is left out.
skipped-off-map = This sets the hero down outside the map. He stands on the nearest cell instead.
skipped-overlap = A later command depends on this one, and may not wait for it. Here this one ends first.
skipped-supporters-points = This monster gives no points when it falls in support of another.

## Words that an import puts into a tower

imported-yes = Yes
imported-no = No
imported-leave = Leave
imported-not-open = This shop is not open yet.
imported-no-answer = (Say nothing)
imported-difficulty = Choose a difficulty.
imported-restart = Back to the title screen
imported-mana = Mana
imported-level = Level
imported-max-hp = Max HP
imported-buy = Buy { $item } for { $price } gold
imported-sell = Sell { $item } for { $price } gold
imported-for-gold = { $ware } ({ $price } gold)
imported-for-xp = { $ware } ({ $price } XP)
imported-add-atk = ATK +{ $amount }
imported-add-def = DEF +{ $amount }
imported-add-hp = HP +{ $amount }
