## The GM's edits

frames-edit-hp = Toughness
frames-edit-hint-hp = Sets how many hits a frame can still take, or changes it by +N or -N. At 0 it is destroyed; above it a wreck returns.
frames-edit-usage-hp = hp UNIT N
frames-edit-set = Systems
frames-edit-hint-set = Sets how many of a system a frame has, the spot on it, or its company’s rockets.
frames-edit-usage-set = set UNIT defence|movement|spotting|melee|direct|artillery|spot|rockets N
frames-edit-move = Place
frames-edit-hint-move = Puts a frame on any free cell. Bases change hands as after a move.
frames-edit-usage-move = move UNIT CELL
frames-edit-base = Base
frames-edit-hint-base = Builds a base, or hands over the one that is there. With no player it is nobody’s.
frames-edit-usage-base = base CELL [PLAYER]
frames-edit-raze = Remove a base
frames-edit-hint-raze = Takes a base off the field.
frames-edit-usage-raze = raze CELL
frames-edit-barricade = Barricade
frames-edit-hint-barricade = Sets a barricade’s hit points, from 1 to 3, on any free cell. 0 clears it.
frames-edit-usage-barricade = barricade CELL N
frames-edit-clock = Doomsday clock
frames-edit-hint-clock = Sets the clock, or changes it by +N or -N. At 0 the battle ends.
frames-edit-usage-clock = clock N
frames-edit-spawn = Add a frame
frames-edit-hint-spawn = Adds a frame to your own company, or to a player’s. It acts this round.
frames-edit-usage-spawn = spawn KIT CELL [NAME] [SIDE]

frames-param-value = Value
frames-param-gauge = What to set
frames-param-name = Name
frames-param-side = Company
frames-gauge-rockets = Rockets

## The journal and the audit

frames-public-edit = The GM’s edit — { $what }: { $before } → { $after }.
frames-public-spawn = The GM brings in a frame: { $arrival }.
frames-spawned = { $frame } ({ $name }) on { $cell }
frames-reading = { $gauge } { $value }
frames-base-none = No base

## Refusals

frames-refusal-nobody-stands = There is no such frame on the field. Wait for the deployment, or add one.
frames-refusal-no-bases = There are no bases on the field. Build one first.
frames-refusal-not-a-base = There is no base on that cell. Name one that has a base.
frames-refusal-no-clock = A scene has no Doomsday clock. End it when you see fit.
frames-refusal-no-room = There are too few free cells. Clear a barricade first.
frames-refusal-too-many-bases = A field takes at most { $most } bases. Remove one first.
frames-refusal-too-many-frames = That company takes at most { $most } frames. Repair a wreck instead.
frames-refusal-too-much = That goes up to { $most }.
frames-refusal-destroyed = { $frame } is destroyed already. It returns if you give it toughness.
