## The GM's edits

stack-edit-hp = Health
stack-edit-hint-hp = Sets health, or changes it by +N or -N. At 0 a character falls; above it the fallen rise.
stack-edit-usage-hp = hp UNIT N
stack-edit-set = Set a figure
stack-edit-hint-set = Sets health, a skill or the armour worn, or changes it by +N or -N.
stack-edit-usage-set = set UNIT hp|attack|dodge|block|reaction|wits|armour N
stack-edit-move = Place
stack-edit-hint-move = Puts a character in any place. Nobody hinders it, and it breaks any grapple.
stack-edit-usage-move = move UNIT PLACE
stack-edit-give = Give a weapon
stack-edit-hint-give = Puts another weapon in a character’s hands, and may give or take a shield.
stack-edit-usage-give = give UNIT ITEM [shield|noshield]
stack-edit-status = Status
stack-edit-hint-status = Knocks a character down, disarms them, or frees them of a knockdown, a grapple and a disarming.
stack-edit-usage-status = status UNIT down|disarmed|free
stack-edit-modifier = Situational modifier
stack-edit-hint-modifier = Adds N to a character’s total in every clash from now on. 0 lifts it.
stack-edit-usage-modifier = modifier UNIT N
stack-edit-distract = Distraction
stack-edit-hint-distract = Something distracts everyone: initiative is rolled again, and the new stack holds at once.
stack-edit-usage-distract = distract
stack-edit-row = Weapon table row
stack-edit-hint-row = Gives one weapon a modifier against another for the rest of the battle. It overrides earlier rows.
stack-edit-usage-row = row WEAPON AGAINST N [shield|noshield] [open|corridor|thicket]
stack-edit-spend = Spend on anything else
stack-edit-hint-spend = The winner who is choosing now pays your price for the effect that you describe. The rest is damage.
stack-edit-usage-spend = spend PRICE EFFECT
stack-edit-spawn = Add a character
stack-edit-hint-spawn = Adds a character whom you command. They roll initiative and declare in this round.
stack-edit-usage-spawn = spawn KIT [PLACE] [NAME] [SIDE]

stack-param-unit = Character
stack-param-value = Value
stack-param-gauge = Figure
stack-param-item = Weapon
stack-param-weapon = Weapon
stack-param-against = Against
stack-param-shield = Shield
stack-param-terrain = Terrain
stack-param-condition = Status
stack-param-modifier = Modifier
stack-param-price = Price
stack-param-effect = Effect
stack-param-kit = Kit
stack-param-name = Name
stack-param-side = Side
stack-side-gm = The GM’s side
stack-shielded-shield = with a shield
stack-shielded-noshield = with no shield
stack-condition-down = knocked down
stack-condition-disarmed = disarmed
stack-condition-free = free and armed

## The journal and the audit

stack-unnamed = Fighter { $number }
stack-reading = { $gauge } { $value }
stack-row = { $weapon } { $modifier } against: { $against }
stack-spawned = { $name } ({ $kit }, { $place }, initiative { $initiative })
stack-public-edit = The GM’s edit — { $name }: { $after }.
stack-public-distract = The GM has something distract everyone.
stack-public-row = The GM adds to the weapon table. { $row }.
stack-public-spend = The GM rules on the margin: { $effect }
stack-public-spawn = The GM brings in { $arrival }.
stack-log-rise = { $name } is back in the battle.

## Refusals

stack-refusal-nobody-stands = Nobody is standing. Add a character, or give health to one who fell.
stack-refusal-one-place = This scene has only one place.
stack-refusal-already-there = { $name } is there already. Pick another place.
stack-refusal-no-margin = Nobody has a margin to spend now. Wait until somebody wins a clash.
stack-refusal-too-many-fighters = A battle takes at most { $most } of the GM’s characters. Give health to one who fell instead.
stack-refusal-fallen = { $name } is out of the battle. The fallen rise if you give them health.
stack-refusal-has-left = { $name } has left the battle. Only an undo can bring them back.
stack-refusal-too-much = That figure goes up to { $most }.
