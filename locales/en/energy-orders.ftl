## Energy's verbs, by action. One that is listed under several actions may mean any of them, the first most likely.

-energy-hit = attack, hit, strike, struck, whack, bash, clobber, wallop
-energy-use = use, give, apply, take, took
-energy-deal = { -energy-use }, deal, land, deliver, throw, threw, go for
-energy-cast = cast, blast, zap
-energy-hurl =
    { -energy-deal }, hurl, fling, shoot, fire, send, launch, unleash, loose, release, conjure, channel, weave, summon, bolt, lob, toss,
    nuke, smite, fry, scorch, sling, call down, invoke, let (fly|loose)
-energy-magic = magic, magical, spell
-energy-spell = magic|spell
-energy-heal = heal, cure, (restore|recover|regain) (|my |some )(health|hp)
orders-verb-energy-move = { -orders-walk }, { -orders-travel }
orders-verb-energy-weapon_attack =
    { -energy-hit }, slash, stab, cut, chop, hack, swing, swung, thrust, lunge, slice, cleave, pierce, skewer, run (him|her|them) through,
    carve, hew, impale
orders-verb-energy-ordinary_attack = { -energy-hit }, punch, slap, jab, smack, deck, sock
orders-verb-energy-advanced_attack = { -energy-hit }, kick, grapple, tackle, trip
orders-verb-energy-medium_magic = { -energy-hit }, { -energy-cast }
orders-verb-energy-weak_magic = { -energy-hit }, { -energy-cast }
orders-verb-energy-strong_magic = { -energy-hit }, { -energy-cast }
orders-verb-energy-medicine = { -energy-heal }, bandage, patch (|myself )up
orders-verb-energy-herb = { -energy-heal }, eat it
orders-verb-energy-healing_magic = { -energy-heal }
orders-verb-energy-energy_magic = energise, energize, recharge, meditate, (restore|recover|regain|replenish|regen|refill|give) (|my |some |his |her )(energy|mana|strength)
orders-verb-energy-end_turn = { -orders-end }
orders-verb-energy-dodge = dodge, evade, duck, sidestep
orders-verb-energy-magic_dodge = blink, teleport
orders-verb-energy-take_hit =
    (take|took|tank|accept|absorb) (it|the hit|the blow|the damage|hit|this one), tank, let it (hit|land), stand (still|firm|my ground),
    (eat|soak|endure) (the hit|the blow|the damage)
orders-verb-energy-standing_answer = standing answer, auto(| )dodge

## Verbs that need another word to name the action

orders-light-energy-weapon_attack = { -energy-deal }, drive, drove, plunge, bring, jab, poke, smash, bring down, brought
orders-light-energy-ordinary_attack = { -energy-deal }, drive, slam, smash, swing
orders-light-energy-advanced_attack = { -energy-deal }, pull off, execute
orders-light-energy-medium_magic = { -energy-hurl }
orders-light-energy-weak_magic = { -energy-hurl }
orders-light-energy-strong_magic = { -energy-hurl }
orders-light-energy-medicine = { -energy-use }, drink, drank, gulp(| down), swallow, quaff, chug, swig, sip, pop, downs
orders-light-energy-herb = { -energy-use }, pick(| up), gather, pluck, eat, ate, chew
orders-light-energy-healing_magic = { -energy-use }, cast, { -energy-magic }
orders-light-energy-energy_magic = { -energy-use }, cast, { -energy-magic }
orders-light-energy-magic_dodge = { -energy-use }, dodge, evade
orders-light-energy-standing_answer = dodge

## Words that lead up to an action, narrow a verb down, or stand for it

orders-prelude-energy-weapon_attack = wind up, (raise|draw|lift|heft) (my|his|her|the) (sword|blade|rapier|axe)
orders-prelude-energy-ordinary_attack = wind up
orders-prelude-energy-dodge =
    (jump|leap|roll|twist|dive) (aside|away|back|clear),
    (throw|threw|fling|hurl) (myself|himself|herself) (aside|sideways|flat|clear|back), (get|jump|leap|roll|twist|dive) out of the way
orders-armed-energy-weapon_attack = weapon, blade, sword, longsword, rapier, axe, staff, spear, dagger
orders-manner-energy-ordinary_attack = fist, bare hands, unarmed, uppercut, hook, (ordinary|basic|plain|normal|regular) attack
orders-manner-energy-advanced_attack = advanced(| move), adv, special move, combo, technique
orders-manner-energy-medium_magic = { -energy-magic }
orders-manner-energy-weak_magic = { -energy-magic }
orders-manner-energy-strong_magic = { -energy-magic }
orders-manner-energy-medicine = medicine, (|healing |health )potion, elixir, salve, meds, medkit, vial
orders-manner-energy-herb = herb
orders-manner-energy-healing_magic = healing ({ -energy-spell })
orders-manner-energy-energy_magic = energy ({ -energy-spell })
orders-manner-energy-magic_dodge = { -energy-magic }, magically
orders-epithet-energy-ordinary_attack = ordinary, basic, plain, normal, regular
orders-epithet-energy-advanced_attack = special
orders-epithet-energy-weak_magic = weak, minor, small, light
orders-epithet-energy-medium_magic = medium, mid, med
orders-epithet-energy-strong_magic = strong, powerful, strongest, big

## Nouns that a verb may take, that may be counted, or that stand alone

orders-deed-energy-weapon_attack = attack, blow, strike, hit, slash, thrust, swing, stab, lunge
orders-deed-energy-ordinary_attack = attack, blow, strike, hit, punch
orders-deed-energy-advanced_attack = attack, blow, strike, hit, kick
orders-deed-energy-medium_magic = attack
orders-deed-energy-weak_magic = attack
orders-deed-energy-strong_magic = attack

## Answers that stand alone, and the answer to the dodge question in advance

orders-answer-energy-end_turn = { -orders-done }, wait, rest, catch my breath, do nothing
orders-answer-energy-dodge = yes, yeah, yep, sure
orders-answer-energy-take_hit = no, nope, nah
orders-choice-energy-ask = ask(| me), always ask(| me)
orders-choice-energy-sensible = (if|when) (it's |)worth it, sensibly, wisely, auto, automatically
orders-choice-energy-dodge = always
orders-choice-energy-magic_dodge = always (by|with) magic, always dodge (by|with) magic, always magically
orders-choice-energy-take_hit = never

## Things on the field, by the keys of their names

orders-thing-energy-herb = herb, (to|onto|towards) (|the |a |the nearest )herb
orders-thing-energy-kit-knight = knight
orders-thing-energy-kit-duellist = duellist, duelist
orders-thing-energy-kit-mage = mage, wizard, witch, sorceress, sorcerer
orders-thing-energy-kit-healer = healer
orders-thing-energy-kit-berserker = berserk, berserker
orders-filler-energy-words = aside, dose

## The parts of an order that is shown as an example

orders-example-energy-move = move to { $cell }
orders-example-energy-weapon_attack = attack { $cell } with my weapon
orders-example-energy-medium_magic = cast medium magic at { $cell }
orders-example-energy-energy_magic = restore energy
orders-example-energy-end_turn = end turn
orders-example-energy-dodge = dodge
