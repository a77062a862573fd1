## The GM's edits

arena-edit-hp = Health
arena-edit-hint-hp = Sets health, or changes it by +N or -N. At 0 a fighter falls; above it the fallen rise.
arena-edit-usage-hp = hp UNIT N
arena-edit-set = Set a gauge
arena-edit-hint-set = Sets health, the mover’s AP or the rounds in hand, or changes them by +N or -N.
arena-edit-usage-set = set UNIT hp|ap|rounds N
arena-edit-move = Place
arena-edit-hint-move = Puts a fighter on any free cell. It springs no ambush.
arena-edit-usage-move = move UNIT CELL
arena-edit-face = Face
arena-edit-hint-face = Turns a fighter, at no cost.
arena-edit-usage-face = face UNIT DIR
arena-edit-give = Give a weapon
arena-edit-hint-give = Puts a loaded weapon in a fighter’s hand, in place of the one there.
arena-edit-usage-give = give UNIT ITEM
arena-edit-wall = Wall
arena-edit-hint-wall = Builds a wall on a cell, or clears the one that is there.
arena-edit-usage-wall = wall CELL
arena-edit-reveal = Reveal
arena-edit-hint-reveal = The player’s side sees this enemy anywhere, until the player next ends a turn.
arena-edit-usage-reveal = reveal UNIT to PLAYER
arena-edit-hide = Hide
arena-edit-hint-hide = The player’s side cannot see this enemy, until the player next ends a turn.
arena-edit-usage-hide = hide UNIT from PLAYER
arena-edit-lift = Lift a ruling
arena-edit-hint-lift = The rules decide again whether the player sees this enemy.
arena-edit-usage-lift = lift UNIT PLAYER
arena-edit-spawn = Add a fighter
arena-edit-hint-spawn = Adds a fighter who acts last, and whom you command. Everyone learns the name, but not the kit or cell.
arena-edit-usage-spawn = spawn KIT CELL [NAME] [SIDE]

arena-param-unit = Fighter
arena-param-cell = Cell
arena-param-value = Value
arena-param-gauge = Gauge
arena-param-kit = Kit
arena-param-name = Name
arena-param-side = Side
arena-side-gm = The GM’s side

## The screen

arena-unnamed = Fighter { $number }
arena-headline-empty = Nobody is left standing. The GM decides what comes next
arena-overlay-watched = In somebody’s field of view
arena-status-revealed = Revealed to { $name }
arena-status-hidden = Hidden from { $name }

## The journal and the audit

arena-public-edit = The GM changes something about a fighter.
arena-public-wall = The GM changes the map.
arena-public-spawn = The GM brings in a fighter: { $name }.
arena-log-edited = The GM’s edit — { $name }: { $before } → { $after }.
arena-log-rise = { $name } is back in the battle.
arena-reading-hp = { $value } health
arena-reading-ap = { $value } AP
arena-reading-rounds =
    { $value ->
        [one] { $value } round
       *[other] { $value } rounds
    }
arena-ground-wall = wall
arena-ground-floor = floor
arena-ground-barrier = low barrier
arena-sight-by-the-rules = As the rules say
arena-spawned = { $name }, { $kit }, on { $cell }

## Refusals

arena-refusal-nobody-stands = Nobody is standing. Add a fighter, or give health to one who fell.
arena-refusal-no-enemies = There are no enemies on the field. Add a fighter first.
arena-refusal-no-rulings = No ruling on sight is in force.
arena-refusal-no-such-ruling = There is no ruling on whether { $name } sees { $unit }.
arena-refusal-same-side = A side always sees its own. Pick a fighter and one of their enemies.
arena-refusal-too-many-fighters = A battle takes at most { $most } of the GM’s fighters. Give health to one who fell instead.
arena-refusal-fallen = { $name } is out of the battle. The fallen rise if you give them health.
arena-refusal-has-left = { $name } has left the battle. Only an undo can bring them back.
arena-refusal-not-moving = AP can be set only in a fighter’s own turn, and { $name } is not moving now.
arena-refusal-too-much = That gauge goes up to { $most }.
arena-refusal-no-room = There is no free cell to stand on. Clear a wall first.
