energy-name = Energy

## Kits

energy-kit-knight = Knight
energy-kit-knight-blurb = A sword, heavy armour, and the magic to keep carrying it. A good first pick.
energy-kit-duellist = Duellist
energy-kit-duellist-blurb = Light armour and a quick rapier: four thrusts in a turn, or three and dodges.
energy-kit-mage = Mage
energy-kit-mage-blurb = Strikes from afar and wins energy back every turn, but has no weapon.
energy-kit-healer = Healer
energy-kit-healer-blurb = Mends any wound, and gets a fallen friend back up.
energy-kit-berserker = Berserker
energy-kit-berserker-blurb = Five axe blows in a turn, but no armour and no magic. Win before you tire.
energy-character = { $kit }, level { $level }
energy-weapon-sword = Sword
energy-weapon-rapier = Rapier
energy-weapon-axe = Axe
energy-weapon-staff = Staff
energy-armour-light = Armour
energy-armour-heavy = Heavy armour
energy-spell-weak_magic = Weak magic
energy-spell-medium_magic = Medium magic
energy-spell-strong_magic = Strong magic
energy-spell-magic_dodge = Magical dodge
energy-spell-healing_magic = Healing magic
energy-spell-energy_magic = Energy magic
energy-medicines = Medicines
energy-stat-spells = Spells

## Maps

energy-map-glade = Glade
energy-map-glade-blurb = 9×9. Open grass, a few trees and four herbs.
energy-map-lists = Lists
energy-map-lists-blurb = 7×7. A tourney ground with nowhere to hide.
energy-map-ruins = Ruins
energy-map-ruins-blurb = 11×11. Walls to shelter from magic, and herbs in the corners.

## House rules

energy-house-strict = Order over the TP
energy-house-strict-off = is refused
energy-house-strict-on = ends in a faint
energy-house-critical = Critical mark
energy-house-critical-rising = rises
energy-house-critical-fixed = stays put

## The screen

energy-headline-yours = Round { $round } · Your move
energy-headline-theirs = Round { $round } · { $name }’s move
energy-headline-attacked = Round { $round } · { $name } attacks you
energy-headline-deciding = Round { $round } · { $name } may dodge
energy-headline-over = The battle is over
energy-round = Round
energy-critical = Critical health
energy-hp = Health
energy-energy = Energy
energy-tp = TP
energy-herb = Herb: +{ $amount } health
energy-condition-fainted = Fainted
energy-condition-overran = Fainted for good
energy-condition-dead = Dead
energy-condition-left = Left the battle
energy-status-tired = Too tired to attack
energy-status-critical = Any hit means a faint
energy-status-mending =
    Wounds heal in { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
energy-overlay-good = You can strike from here
energy-overlay-warning = Too tired to attack from here
energy-overlay-danger = You would faint here

## Actions

energy-prompt = Your move: { $tp } TP, { $energy } energy
energy-prompt-dodge = { $name } attacks you: { $attack }, { $amount } damage. Dodge?
energy-action-move = Move
energy-action-ordinary_attack = Punch
energy-action-advanced_attack = Advanced
energy-action-weapon_attack = Weapon
energy-action-weak_magic = Weak magic
energy-action-medium_magic = Medium magic
energy-action-strong_magic = Strong magic
energy-action-medicine = Medicine
energy-action-herb = Herb
energy-action-healing_magic = Heal
energy-action-energy_magic = Energise
energy-action-end_turn = End turn
energy-action-dodge = Dodge
energy-action-magic_dodge = Magic dodge
energy-action-take_hit = Take the hit
energy-action-standing_answer = When attacked
energy-deed-ordinary_attack = ordinary attack
energy-deed-advanced_attack = advanced attack
energy-deed-weapon_attack = weapon attack
energy-deed-weak_magic = weak magic
energy-deed-medium_magic = medium magic
energy-deed-strong_magic = strong magic
energy-deed-medicine = a medicine
energy-deed-herb = a herb
energy-deed-healing_magic = healing magic
energy-deed-energy_magic = energy magic
energy-deed-magic_dodge = the magical dodge
energy-param-path = Path
energy-param-target = Target
energy-param-patient = For whom
energy-param-answer = Answer
energy-hint-move = 1 TP and 1 energy a step.
energy-hint-blow = { $amount } damage to an enemy next to you.
energy-hint-bolt = { $amount } damage at any distance, along a clear line.
energy-hint-remedy-medicine = +{ $amount } health for you or an ally next to you. Once a turn.
energy-hint-remedy-herb = Pick the herb on your cell: +{ $amount } health for you or an ally next to you.
energy-hint-remedy-healing_magic = +{ $amount } health for you or an ally in a clear line. Once a turn.
energy-hint-remedy-energy_magic = +{ $amount } energy for you or an ally in a clear line. Once a turn.
energy-hint-end-turn =
    { $dodges ->
        [0] Too little is left to dodge with.
        [one] What is left pays for { $dodges } dodge.
       *[other] What is left pays for { $dodges } dodges.
    }
energy-hint-rest = A turn without an opponent: +{ $energy } energy.
energy-hint-dodge = No damage if a die shows { $needs } or more.
energy-hint-dodge-tiring = Works on { $needs }+, but leaves you too tired to attack.
energy-hint-take-hit = Lose { $amount } health, and keep your energy.
energy-hint-standing_answer = Answer attacks in advance, so that nobody waits for you.
energy-guard-up = { $hp } health, can dodge
energy-guard-down = { $hp } health, cannot dodge
energy-guard-fainted = { $hp } health, fainted
energy-habit-ask = Ask me
energy-habit-ask-hint = The battle waits for your answer to each attack.
energy-habit-sensible = Dodge if worth it
energy-habit-sensible-hint = Dodge heavy blows and any that could fell you, and take the light ones.
energy-habit-dodge = Always dodge
energy-habit-dodge-hint = Dodge every attack for as long as you can pay.
energy-habit-magic_dodge = Dodge by magic
energy-habit-magic_dodge-hint = Dodge every attack by magic, or plainly once energy runs short.
energy-habit-take_hit = Never dodge
energy-habit-take_hit-hint = Take every hit, and keep your energy for attacks.

## Warnings and previews

energy-warning-faint = You will faint
energy-warning-may-faint = You may faint
energy-warning-steps = Faint on step { $steps }
energy-confirm-faint = This leaves you { $energy } energy, and at { $mark } or less you faint. Do it anyway?
energy-confirm-armour = This ends your turn. As the next begins, your armour takes { $drain } energy, and you faint. Do it anyway?
energy-confirm-dodge = After this dodge, the { $drain } energy that your armour takes as your turn begins will make you faint. Dodge anyway?
energy-confirm-hit = Even at its weakest, this attack fells you. Take it anyway?
energy-confirm-overrun = Your TP do not pay for all of it, so you will faint for the rest of the battle. Do it anyway?
energy-warning-points = You are behind
energy-confirm-points = This ends the last round, and as things stand you lose on points. Do it anyway?
energy-confirm-harmless = This attack cannot harm { $name }. Make it anyway?
energy-effect = Energy left: { $energy }.
energy-effect-attack = { $amount } damage unless dodged. Energy left: { $energy }.
energy-caution-faint = With { $energy } energy left, you will faint.
energy-caution-tired = With { $energy } energy left, you will be too tired to attack.
energy-caution-armour = You will faint under your armour as your next turn begins.
energy-caution-overrun = That is more than your TP pay for. Given as an order, it makes you faint for the rest of the battle.

## Refusals

energy-refusal-no-tp = That takes { $cost } TP, and you have { $tp }. Do something cheaper or end your turn.
energy-refusal-no-energy = That takes { $cost } energy, and you have { $energy }. Do something cheaper.
energy-refusal-tired = At { $tired } energy or less you cannot attack. Recover, or step away and rest for a turn.
energy-refusal-no-weapon = Your character has no weapon. Use an advanced attack or magic.
energy-refusal-unknown-magic = Your character does not know { $spell }. Pick something else.
energy-refusal-no-medicine = You have no medicine. Look for a herb on the field.
energy-refusal-no-herb = No herb grows here. Step onto a cell with one first.
energy-refusal-once-a-turn =
    { $remedy ->
        [medicine] Only one medicine or herb works in a turn.
       *[other] That magic works once a turn.
    } Use it again next turn.
energy-refusal-all-well = Nobody within reach needs healing. Keep it for later.
energy-refusal-all-fresh = Nobody within reach needs energy. Spend some first.
energy-refusal-no-enemy = There is no enemy on the field. Move, recover or end your turn.
energy-refusal-not-adjacent = A blow reaches only the next cell. Step up to an enemy first.
energy-refusal-no-line = A wall is in the way. Move to where the line is clear.
energy-refusal-no-leftover = That takes { $cost } TP left from your turn, and you have { $tp }. Answer another way.
energy-refusal-dodge-would-fell = You would faint from the effort. Answer another way.
energy-refusal-one-answer = Answer the attack first. Give the rest in your own turn.
energy-refusal-turn-over = Your turn is over by then. Leave the rest for the next one.
energy-refusal-fainted-by-then = You would have fainted by then. Spend less energy.
energy-refusal-would-drop = You would faint on step { $steps } of that walk. Pick a nearer cell.
energy-refusal-hemmed-in = There is nowhere to step. Do something else or end your turn.
energy-refusal-off-the-map = That cell is off the map. Pick one on it.
energy-refusal-obstacle = There is an obstacle on { $cell }. Pick a free cell.
energy-refusal-taken = Somebody is on { $cell }. Pick a free cell.
energy-refusal-no-way = The way to { $cell } is blocked. Pick another cell.
energy-refusal-already-there = You are already there. Pick another cell.

## The log

energy-log-order = The lots are drawn. Order of play: { $names }.
energy-log-move =
    { $name } moves to { $cell }: { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }.
energy-log-attack = { $name } → { $target }, { $attack }: { $result }.
energy-result-dodged = dodged
energy-result-hit = { $damage } damage, { $hp } health left
energy-result-caught = the dodge fails, { $damage } damage, { $hp } health left
energy-log-remedy = { $name } uses { $remedy }: { $effect }.
energy-log-remedy-for = { $name } uses { $remedy } on { $patient }: { $effect }.
energy-gain-hp = +{ $amount } health
energy-gain-energy = +{ $amount } energy
energy-sum-dodge =
    { $dodge ->
        [magic_dodge] Magical dodge
       *[dodge] Dodge
    } on { $needs }+
energy-sum-damage = Damage
energy-sum-gain = Restored
energy-term-base = base
energy-term-armour = armour
energy-term-gm = set by the GM
energy-log-drain = { $name } carries heavy armour: −{ $energy } energy.
energy-log-rest = { $name } rests: +{ $energy } energy.
energy-log-mended = { $name } is back to full health: the light wounds have healed.
energy-log-faints-from-wounds = { $name } faints from wounds.
energy-log-faints-from-fatigue = { $name } faints from exhaustion.
energy-log-overran = { $name } orders more than the TP pay for, and faints for the rest of the battle.
energy-log-dies = { $name } dies.
energy-log-wakes = { $name } comes round.
energy-log-resign = { $name } resigns.
energy-log-forfeit = { $name } runs out of time once too often, and forfeits.
energy-log-time-out =
    Your time ran out. { $left ->
        [1] If it does next time too, you forfeit the battle.
       *[other] { $left } more in a row, and you forfeit the battle.
    }
energy-log-dropped = The rest of your order is dropped. { $why }
energy-dropped-target = Your target is down.
energy-log-critical = Round { $round }. A hit that leaves { $mark } health or less now means a faint.
energy-log-last-round = Round { $round } is the last. After it, the side with the most health wins.

## The result

energy-outcome-win = { $names } wins.
energy-outcome-team-win = The team of { $names } wins.
energy-outcome-on-points = The gauges decided it, after round { $round }.
energy-outcome-draw = A draw: no side is ahead.
energy-summary = { $hp } health · { $energy } energy · { $damage } damage dealt
energy-exit-fatigue = Fainted from exhaustion
energy-exit-wounds =
    { $fate ->
        [dead] Dead
       *[fainted] Fainted from wounds
    } · { $how }

## Flaws in a group's own content

energy-flaw-range = “least” is { $least } and “most” is { $most }. The first cannot be the greater.
energy-flaw-unpriced = The action { $action } has no figures. Give them.
energy-flaw-health = “health” must be above the critical mark, which is { $critical }.
energy-flaw-energy = “exhausted” cannot be above “tired”, and “energy” must stay above “tired” after heavy armour’s drain.
energy-flaw-heavy = A character in heavy armour must know energy_magic, or the armour alone would fell them.
energy-flaw-both-recoveries = A character may know healing_magic or energy_magic, but not both.
energy-flaw-weapon = The kit { $kit } has the weapon { $weapon }, which is not among the weapons.
energy-flaw-ragged = Row { $row } of the map is { $cells } wide, and the first is { $width }. Make them equal.
energy-flaw-mark = Row { $row } of the map has the unknown mark “{ $mark }”. Use only { $marks }
energy-flaw-size = A map is from { $shortest }×{ $shortest } to { $columns }×{ $rows } cells.
energy-flaw-herbs = The map has too many herbs (H). Leave at most { $most }.
energy-flaw-starts = The map has too few starts (S). Mark at least { $fewest }, and one for each player.
energy-flaw-walled-in = The start on { $cell }, in row { $row } of the map, is walled in. Open a way to it or remove it.
