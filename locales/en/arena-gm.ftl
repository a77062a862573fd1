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
arena-edit-hint-spawn = Adds a fighter who acts last, and whom you command. Everyone learns the name, but not the kit or cell. A scene’s enemy stays hidden.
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
arena-headline-party-down = The party is down. The GM decides what comes next
arena-status-unmet = Unknown to the party
arena-claws = Teeth and claws
arena-action-maul = Maul
arena-action-end_round = End the GM’s turn
arena-hint-end_round = Your fighters who have yet to act pass, and the next round begins.
arena-confirm-end-round = End your whole turn? Your fighters who have yet to act will pass.
arena-prompt-closing = None of your fighters is left to act
arena-hint-closing = You are asked every round, to hide who has acted. /gm computer normal does it for you.
arena-refusal-all-have-acted = None of your fighters is left to act. End the turn.
arena-nobody-seen-hurt = Nobody is seen to be hurt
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

## With gear

gear-edit-give = Give
gear-edit-hint-give = Gives a fighter items, or a loaded weapon in place of the one in hand.
gear-edit-usage-give = give UNIT ITEM [N]
arena-edit-seize = Take an item away
arena-edit-hint-seize = Takes items from a fighter, and out of the battle.
arena-edit-usage-seize = seize UNIT ITEM [N]
arena-edit-status = Status
arena-edit-hint-status = Makes a fighter bleed, or stuns or blinds them, for so many turns. 0 cures it.
arena-edit-usage-status = status UNIT bleeding|stunned|blinded [N]
arena-edit-put = Put on the map
arena-edit-hint-put = Puts a door, a crate, a hazard or smoke on a cell, or moves the objective there. It also opens or shuts a door, and refills a crate.
arena-edit-usage-put = put FEATURE CELL
arena-edit-drop = Drop an item
arena-edit-hint-drop = Leaves items on a cell, for whoever finds them.
arena-edit-usage-drop = drop ITEM CELL [N]
arena-edit-trap = Trap
arena-edit-hint-trap = Hides a trap on a cell. No side knows of it.
arena-edit-usage-trap = trap ITEM CELL
arena-edit-blast = Set off
arena-edit-hint-blast = Sets an item off on a cell, as if it had landed there.
arena-edit-usage-blast = blast ITEM CELL
arena-edit-clear = Clear a cell
arena-edit-hint-clear = Takes any door, crate, hazard, smoke, traps and items off a cell.
arena-edit-usage-clear = clear CELL
arena-edit-score = Points
arena-edit-hint-score = Sets the points of a fighter’s side, or changes them by +N or -N. The last one has to be won.
arena-edit-usage-score = score UNIT N
arena-param-count = How many
arena-param-turns = Turns
arena-param-status = Status
arena-param-feature = What
arena-public-blast = The GM sets something off.
arena-public-score = The GM changes the score.
arena-reading-item = { $item } ×{ $count }
arena-reading-points =
    { $value ->
        [one] { $value } point
       *[other] { $value } points
    }
arena-refusal-carries-none = { $name } carries none of that: { $item }.
arena-refusal-none-such = This battle has no item of that kind.
arena-refusal-no-score = Points are scored only when the objective is to be held.
arena-refusal-nothing-to-clear = There is nothing to clear on { $cell }. The objective, the artefact and the exits stay.
arena-refusal-clear-first = Something is on { $cell }. Clear the cell first, or pick another.
