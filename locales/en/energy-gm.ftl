## The GM's edits

energy-edit-hp = Health
energy-edit-hint-hp = Sets health, or changes it by +N or -N. A fighter faints, dies, wakes or rises accordingly.
energy-edit-usage-hp = hp UNIT N
energy-edit-set = Set a gauge
energy-edit-hint-set = Sets health, energy, TP or medicines, or changes them by +N or -N.
energy-edit-usage-set = set UNIT hp|energy|tp|medicines N
energy-edit-damage = Set damage
energy-edit-hint-damage = The attack that awaits an answer, or else the next, does this much before armour instead of a roll.
energy-edit-usage-damage = damage N
energy-edit-allow = Allow attacks
energy-edit-hint-allow = Lets a fighter attack on low energy, until they next end a turn.
energy-edit-usage-allow = allow UNIT
energy-edit-mishap = Mishap
energy-edit-hint-mishap = A stumble, or a stone in the boot: it costs a little health, unless armour stops it.
energy-edit-usage-mishap = mishap UNIT
energy-edit-level = Level
energy-edit-hint-level = Sets a fighter’s level, or changes it by +N or -N. Each level adds to the TP of a turn.
energy-edit-usage-level = level UNIT N
energy-edit-move = Place
energy-edit-hint-move = Puts a fighter on any free cell, at no cost.
energy-edit-usage-move = move UNIT CELL
energy-edit-herb = Herb
energy-edit-hint-herb = Plants a herb on a cell, or takes away the one that is there.
energy-edit-usage-herb = herb CELL
energy-edit-wall = Wall
energy-edit-hint-wall = Builds a wall on a cell, or clears the one that is there.
energy-edit-usage-wall = wall CELL
energy-edit-spawn = Add a fighter
energy-edit-hint-spawn = Adds a fighter who acts last, and whom you command.
energy-edit-usage-spawn = spawn KIT CELL [NAME] [SIDE]

energy-param-unit = Fighter
energy-param-cell = Cell
energy-param-value = Value
energy-param-gauge = Gauge
energy-param-kit = Kit
energy-param-name = Name
energy-param-side = Side
energy-side-gm = The GM’s side

## The screen

energy-unnamed = Fighter { $number }
energy-headline-empty = The party is down. The GM decides what comes next
energy-status-licensed = May attack however tired
energy-status-ruled = The GM has set the next attack’s damage: { $damage }

## The journal and the audit

gm-deed-rest_of_order = the rest of the order
energy-public-edit = The GM’s edit — { $name }: { $before } → { $after }.
energy-public-damage = The GM sets the next attack’s damage at { $damage }.
energy-public-allow = The GM lets { $name } attack however tired.
energy-public-mishap =
    { $name } has a mishap{ $loss ->
        [0] , but the armour takes it
       *[other] : −{ $loss } health
    }.
energy-public-spawn = The GM brings in a fighter: { $fighter }.
energy-reading-hp = { $value } health
energy-reading-energy = { $value } energy
energy-reading-tp = { $value } TP
energy-reading-level = level { $value }
energy-reading-medicines =
    { $value ->
        [one] { $value } medicine
       *[other] { $value } medicines
    }
energy-ground-wall = wall
energy-ground-floor = floor
energy-ground-barrier = low barrier
energy-ground-herb = herb
energy-spawned = { $name }, { $kit }, on { $cell }

## Refusals

energy-refusal-nobody-here = Nobody is on the field. Add a fighter, or give health to one who died.
energy-refusal-too-many-fighters = A battle takes at most { $most } of the GM’s fighters. Give health to one who fell instead.
energy-refusal-dead = { $name } is dead. The dead rise if you give them health.
energy-refusal-has-left = { $name } has left the battle. Only an undo can bring them back.
energy-refusal-too-much = That gauge goes up to { $most }.
energy-refusal-no-room = There is no free cell to stand on. Clear a wall first.
