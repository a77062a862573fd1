## Defences

orders-verb-rollkeep-parry = parry, block, (defend|guard) with (|my )(parry|sword|blade)
orders-verb-rollkeep-footwork = footwork, dodge, evade, sidestep, (defend|guard) with (|my )footwork
orders-verb-rollkeep-split = split (|my )defen(c|s)e, both defen(c|s)es, parry and (footwork|dodge), split
orders-verb-rollkeep-all_out = (|go )all(| )out, no defen(c|s)e, (give up|drop|forgo) (|my )(defence|defense|guard), (don't|do not) defend

## The parts of an attack, and what ends a turn

orders-verb-rollkeep-strike = attack, strike, hit, stab, thrust, lunge, slash, cut, punch, swing
orders-deed-rollkeep-strike = blow, attack, strike, thrust
orders-verb-rollkeep-beat = beat, (beat|knock) aside
orders-verb-rollkeep-bind = bind, lock
orders-verb-rollkeep-disarm = disarm
orders-verb-rollkeep-trip = trip(| up), sweep
orders-verb-rollkeep-roll = roll
orders-verb-rollkeep-pick_up = pick (|it )up, pickup, recover, retrieve
orders-verb-rollkeep-pass = pass, (end|skip) (|my )turn
orders-verb-rollkeep-charge = charge, (brutes|squad|my men) (attack|charge|hit), attack, hit
orders-answer-rollkeep-roll = go, done
orders-answer-rollkeep-pass = wait, end, skip

orders-param-rollkeep-dice = dice, die
orders-param-rollkeep-raises = raise
orders-param-rollkeep-share = dice (to|on|for) parry
orders-filler-rollkeep-weapon = weapon, blade, sword, rapier, dagger, axe, aside, use, choose, take, defence, defense, defend, all (|my |the )dice
orders-thing-rollkeep-squad-rabble = rabble, brute
orders-thing-rollkeep-squad-thugs = thug, brute
orders-thing-rollkeep-squad-guards = guard, brute
orders-thing-rollkeep-squad-elite = elite, brute

## The standing answer

orders-choice-rollkeep-parry = parry
orders-choice-rollkeep-footwork = footwork, always dodge
orders-choice-rollkeep-better = (|the )better (one|defence|defense)

## The parts of an order that is shown as an example

orders-example-rollkeep-parry = parry
orders-example-rollkeep-attack = attack { $target } with a raise
orders-example-rollkeep-strike = attack { $target } with a raise
orders-example-rollkeep-roll = roll
orders-example-rollkeep-charge = charge { $target }
