arena-name = Arena

## Kits and weapons

arena-kit-rifleman = Rifleman
arena-kit-rifleman-blurb = Sound armour and a rifle that suits any fight. A good first pick.
arena-kit-scout = Scout
arena-kit-scout-blurb = The fastest: finds the enemy first and fires most often, but wears next to nothing.
arena-kit-gunner = Gunner
arena-kit-gunner-blurb = The heaviest armour and a belt that seldom runs out. A little slow, and no headshots.
arena-kit-sniper = Sniper
arena-kit-sniper-blurb = One round that nearly kills, then a reload. Deadly in an ambush.
arena-kit-breacher = Breacher
arena-kit-breacher-blurb = Two crushing shells, and a revolver for whoever is left.
arena-kit-stalker = Stalker
arena-kit-stalker-blurb = Quick on the feet, with the best knife there is. Come from behind.
arena-weapon-rifle = Rifle
arena-weapon-smg = SMG
arena-weapon-machine_gun = Machine gun
arena-weapon-sniper_rifle = Sniper rifle
arena-weapon-shotgun = Shotgun
arena-weapon-silenced_pistol = Silenced pistol
arena-weapon-pistol = Pistol
arena-weapon-revolver = Revolver
arena-weapon-sawn_off = Sawn-off
arena-knife = Knife
arena-damage = { $damage } damage
arena-damage-or-head = { $damage } damage, headshots
arena-rounds = Rounds
arena-stat-armour = Armour
arena-stat-damage = Damage

## Maps

arena-map-yard = Yard
arena-map-yard-blurb = 12×12. Sheds around a fenced square: a quick fight for any company.
arena-map-duel = Duel
arena-map-duel-blurb = 9×9. The enemy is always round the next corner.
arena-map-corridors = Corridors
arena-map-corridors-blurb = 15×15. Narrow passages and blind doorways, made for ambushes.
arena-map-factory = Factory
arena-map-factory-blurb = 21×31. Workshops, conveyors and long lanes of fire, with room for eight.

## House rules

arena-house-hit-points = Hit points
arena-house-hit-points-value = { $hp }
arena-house-first-round = Round 1
arena-house-first-round-truce = no attacks
arena-house-first-round-attacks = attacks allowed
arena-house-exact-roll = Exactly 7 or 9
arena-house-exact-roll-hits = hits
arena-house-exact-roll-misses = misses
arena-house-ring = Closing ring
arena-house-ring-on = on
arena-house-ring-off = off

## The screen

arena-headline-yours = Turn { $turn } · Your move
arena-headline-theirs = Turn { $turn } · { $name }’s move
arena-headline-over = The battle is over
arena-round = Round
arena-hp = Health
arena-ap = AP
arena-seen-on = turn { $turn }
arena-status-frozen = In ambush
arena-status-unarmed = Weapon not drawn
arena-status-wounded = Badly hurt: { $ap } AP a turn
arena-status-in-ring = In the deadly zone
arena-overlay-cone = Your field of view
arena-overlay-good = Enough AP left to fire
arena-overlay-warning = Deadly next round
arena-overlay-danger = Deadly zone
arena-warning-ring = This is the deadly zone: ending your turn here costs { $damage } health.

## Actions

arena-prompt = Your move: { $ap } AP
arena-prompt-wounded = Your move: badly hurt, { $ap } AP
arena-action-move = Move
arena-action-draw = Draw
arena-action-aimed_shot = Aimed
arena-action-snap_shot = Snap
arena-action-knife = Knife
arena-action-reload = Reload
arena-action-switch = Switch
arena-action-pick_up = Pick up
arena-action-turn = Turn
arena-action-look_around = Look around
arena-action-freeze = Freeze
arena-action-end_turn = End turn
arena-param-path = Path
arena-param-target = Target
arena-param-weapon = Weapon
arena-param-facing = Direction
arena-hint-move = 1 AP a cell. You stop as soon as you find an enemy.
arena-hint-draw = Take a weapon in hand. You cannot attack until you do.
arena-hint-attack = Hits on { $roll } or more with two dice, for { $damage }.
arena-hint-attack-head = Hits on { $roll } or more with two dice, for { $damage }. One hit in six is a headshot, for { $headshot }.
arena-hint-reload = Fill the magazine. Spare rounds never run out.
arena-hint-switch = Take your other weapon in hand: { $weapon }.
arena-hint-pick-up = Take the weapon from your cell, and leave yours: { $weapon }.
arena-hint-turn = Face another way without leaving your cell.
arena-hint-look_around = The whole turn: see all around, and face the nearest enemy.
arena-hint-freeze = The whole turn: take a snap shot at the first enemy to step in your sight.
arena-hint-end_turn = Unspent AP do not carry over.
arena-confirm-end = End your turn and lose { $ap } AP?
arena-confirm-end-in-ring = End your turn in the deadly zone? You will lose { $damage } health and { $ap } AP.
arena-warning-fall = You will fall
arena-confirm-fall = Your turn will end in the deadly zone. It takes { $damage } health, and you have { $hp }. Do it anyway?

## Refusals

arena-refusal-no-ap = That takes { $cost } AP, and you have { $ap }. Do something cheaper or end your turn.
arena-refusal-unarmed = Draw a weapon first.
arena-refusal-drawn = Your weapon is already in hand. Use Switch for the other one.
arena-refusal-empty = The magazine is empty. Reload or switch weapons.
arena-refusal-full = The magazine is full. Keep the AP for something else.
arena-refusal-truce = Nobody attacks in round 1. Draw a weapon and find a good spot.
arena-refusal-no-target = You have seen no enemy this turn. Move or turn to find one.
arena-refusal-no-line = A wall is in the way. Move to where the line is clear.
arena-refusal-not-adjacent = A knife reaches only the next cell. Get right up to the enemy.
arena-refusal-nothing-here = There is nothing to pick up here. Stand on a dropped weapon first.
arena-refusal-whole-turn = That takes a whole turn. Do it next turn, before anything else.
arena-refusal-turn-over = Your turn is over by then. Leave the rest for the next one.
arena-refusal-hemmed-in = There is nowhere to step. Do something else or end your turn.
arena-refusal-off-the-map = That cell is off the map. Pick one on it.
arena-refusal-obstacle = There is an obstacle on { $cell }. Pick a free cell.
arena-refusal-taken = Somebody stands on { $cell }. Pick a free cell.
arena-refusal-no-way = The way to { $cell } is blocked. Pick another cell.
arena-refusal-already-there = You are already there. Pick another cell.
arena-refusal-too-far = That walk takes { $cost } AP, and you have { $ap }. Pick a nearer cell.

## The log

arena-journal = Turn { $turn }. { $text }
arena-log-order = The lots are drawn. Order of play: { $names }.
arena-log-start = You start on { $cell }. Draw a weapon and find the enemy.
arena-log-in-hand = In hand: { $weapon }.
arena-log-pick-up =
    Picked up: { $weapon }, { $rounds ->
        [0] empty
        [one] with { $rounds } round
       *[other] with { $rounds } rounds
    }.
arena-log-reload =
    Reloaded: { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }.
arena-log-freeze = You freeze in ambush until your next turn.
arena-log-nobody-around = You look around and find no enemy.
arena-log-spotted = Spotted: { $enemy } on { $cell }.
arena-log-contact = Contact! You stop on { $here } and see { $enemy } on { $cell }. { $ap } AP left.
arena-log-bump = You bump into somebody on { $cell }.
arena-log-attack =
    { $kind ->
        [aimed_shot] { $attacker } takes an aimed shot at { $target }
        [maul] { $attacker } mauls { $target }
        [knife] { $attacker } goes for { $target } with a knife
        [burst] { $attacker } fires a round of a burst at { $target }
        [ambush] { $attacker } fires from ambush at { $target } on { $cell }
       *[snap_shot] { $attacker } takes a snap shot at { $target }
    }: { $result }.
arena-log-attack-by-you =
    { $kind ->
        [aimed_shot] You take an aimed shot at { $target }
        [maul] You maul { $target }
        [knife] You go for { $target } with a knife
        [burst] You fire a round of a burst at { $target }
        [ambush] You fire from ambush at { $target } on { $cell }
       *[snap_shot] You take a snap shot at { $target }
    }: { $result }.
arena-log-attack-on-you =
    { $kind ->
        [aimed_shot] { $attacker } takes an aimed shot at you
        [maul] { $attacker } mauls you
        [knife] { $attacker } goes for you with a knife
        [burst] { $attacker } fires a round of a burst at you
        [ambush] Ambush! { $attacker } fires at you on { $cell }
       *[snap_shot] { $attacker } takes a snap shot at you
    }: { $result }.
arena-result-miss = a miss
arena-result-hit = a hit for { $damage }
arena-result-headshot = a headshot for { $damage }
arena-log-fall = { $name } falls.
arena-log-sees-nobody = { $name } sees nobody.
arena-log-sees-somebody = { $name } sees an enemy.
arena-log-resign = { $name } resigns.
arena-log-forfeit = { $name } runs out of time once too often, and forfeits.
arena-log-time-out =
    Your time ran out. { $left ->
        [1] If it does next turn too, you forfeit the battle.
       *[other] { $left } more in a row, and you forfeit the battle.
    }
arena-log-ring-comes = Round { $round }. Next round the edge of the arena turns deadly.
arena-log-ring-tightens = Round { $round }. Next round the deadly zone moves one cell further in.
arena-log-ring-hurts-you = You end your turn in the deadly zone and lose { $damage } health.
arena-log-ring-hurts = { $name } ends the turn in the deadly zone and loses { $damage } health.
arena-log-last-round = Round { $round } is the last. If nobody wins it, the battle is a draw.

## The result

arena-outcome-win = { $names } wins.
arena-outcome-team-win = The team of { $names } wins.
arena-outcome-draw = A draw: nobody has won by the end of round { $round }.
arena-fate-standing = { $hp } health left
arena-fate-out = Out on turn { $turn }
arena-exit-shot = Shot by { $name }
arena-exit-knifed = Knifed by { $name }
arena-exit-ring = Killed by the closing ring
arena-summary =
    { $fate } · { $damage } damage dealt{ $kills ->
        [0] { "" }
        [one] { " " }· { $kills } kill
       *[other] { " " }· { $kills } kills
    }

## Flaws in a group's own content

arena-flaw-no-weapon = The kit “{ $kit }” names a weapon that does not exist: “{ $weapon }”. Describe it under weapons, or take one of these: { $known }.
arena-flaw-same-weapons = The kit “{ $kit }” has “{ $weapon }” as both main and second. Give it two different weapons.
arena-flaw-ap = The kit “{ $kit }” would have { $ap } AP a turn. Change its ap, so that it has from 1 to { $most }.
arena-flaw-ragged = Row { $row } of the map is { $cells } wide, and the first is { $width }. Make all the rows the same length.
arena-flaw-mark = Row { $row } of the map has an unknown mark: “{ $mark }”. Use only { $marks }
arena-flaw-size = The map is { $size }. Make it from { $shortest }×{ $shortest } to { $columns }×{ $rows }.
arena-flaw-starts = A map needs from { $fewest } to { $most } starts, each marked S, and this one has { $count }.
arena-flaw-walled-in = The start on { $cell }, in row { $row }, is walled in. Open a way from it to the other starts.
