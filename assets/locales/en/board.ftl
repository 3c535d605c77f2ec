## The card over the cell under the pointer

preview-hazard = { $hazard ->
        [zone] Zone
        [repulse] Repulse
        [laser] Laser
       *[pincer] Pincer
    }: −{ $hp } HP
preview-capture = A step here begins a fight with { $name }
preview-supporters = Joined in the fight by: { $names }
preview-leads-to = Leads to floor { $floor }
preview-leads-across = Leads to another cell of this floor
preview-crossable = From beside it, { $key } steps onto it without taking it

## The monster manual

manual-variant = Row { $row }, col { $col }{ $more ->
        [0] {""}
       *[other] {" "}• { $more } more
    }
manual-hopeless = No ATK is enough to hurt it
manual-heals = Fighting it heals you
manual-explodes = Beating it leaves you with 1 HP
monster-differs = Others of its kind would be different to fight. This is the one at { $place }.

## Walking

control-cross = Step onto stairs without taking them
cross-stairs = Step onto the stairs
nothing-to-cross = There are no stairs or portal beside you that can be walked over
collect-poisoned = Nothing is free while you are poisoned: each step costs { $hp } HP
