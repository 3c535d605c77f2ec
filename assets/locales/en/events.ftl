## What terrain, locks and carried things do

terrain-harms = Each step onto it costs { $hp } HP
terrain-afflicts = { $status ->
        [poisoned] A step onto it poisons you
        [weakened] A step onto it weakens you
       *[cursed] A step onto it curses you
    }
terrain-warded = You are safe from it now
terrain-slides = You slide on across it
terrain-no-entry = No way in from { $sides }
terrain-no-exit = No way out by { $sides }
terrain-side = { $side ->
        [up] the top
        [down] the bottom
        [left] the left
       *[right] the right
    }
lock-takes = Takes { $price }
lock-needs = Opens only when its condition is met
lock-free = Opens at a touch
amount-of = { $name } ×{ $count }
power-flight = Flies you to floors that you have visited
power-double-gold = Fights give twice the gold
power-pierce = Lets you hurt invincible monsters
power-ward = Terrain cannot harm or afflict you
equipment-bonus = When worn: { $bonus }
equipment-plain = Can be worn
item-kept = Can be used again and again
item-spent = Can be used once

## Statuses

status-poisoned = Poisoned
status-poisoned-rule = Each step costs { $hp } HP.
status-weakened = Weakened
status-weakened-rule = Your ATK and DEF are { $amount } lower.
status-cursed = Cursed
status-cursed-rule = Fights give no gold or experience.
status-gained = { $status ->
        [poisoned] You are poisoned
        [weakened] You are weakened
       *[cursed] You are cursed
    }
status-cured = { $status ->
        [poisoned] The poison is cured
        [weakened] Your strength returns
       *[cursed] The curse is lifted
    }

## What happens

change-of-xp = { $change } XP
met-healing = The fight heals { $hp } HP
met-false-wall = The wall was false, and gives way
met-portal = You are carried across the floor
met-used = { $name } used
met-equipped = { $name } put on
met-unequipped = { $name } taken off
met-flight = Flew to floor { $floor }
met-forced-fight = A fight with { $name }: { $loss ->
        [0] no loss
       *[other] −{ $loss } HP
    }
met-hopeless-fight = A fight with { $name }, which you cannot hurt
met-obtained = You get: { $name }
met-taken-away = You are taken to floor { $floor }
met-fell = You have fallen
met-ending = Ending: { $name }

## Moves, in a few words

move-event = An event
move-false-wall = False wall
move-turn = A turn
move-push = Push: { $name }
move-use = Use: { $name }
move-equip = Put on: { $name }
move-unequip = Take off: { $name }
move-fly = Flight to floor { $floor }
move-choice = Choice { $number }
move-choice-to = { $name }: choice { $number }
move-answer = Answer: { $number }

