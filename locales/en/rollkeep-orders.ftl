## Defences

orders-verb-rollkeep-parry = parr(y|ies|ied|ying), block(|s), (defend|guard) with (|my )(parry|sword|blade)
orders-verb-rollkeep-footwork = footwork, dodg(e|es|ed|ing), evade, sidestep, (defend|guard) with (|my )footwork
orders-verb-rollkeep-split = split (|my )defen(c|s)e, both defen(c|s)es, parry and (footwork|dodge)
orders-verb-rollkeep-all_out = (|go )all(| )out, no defen(c|s)e, (give up|drop|forgo) (|my )(defence|defense|guard), (don't|do not) defend

## The parts of an attack, and what ends a turn

orders-verb-rollkeep-strike = attack(|s|ed|ing), strike(|s), hit(|s), stab(|s), thrust(|s), lunge(|s), slash(|es), cut(|s), punch(|es)
orders-deed-rollkeep-strike = blow(|s), attacks
orders-verb-rollkeep-beat = beat(|s), (beat|knock) aside
orders-verb-rollkeep-bind = bind(|s), lock(|s)
orders-verb-rollkeep-disarm = disarm(|s)
orders-verb-rollkeep-trip = trip(|s)(| up), sweep(|s)
orders-verb-rollkeep-roll = roll(|s), go, done
orders-verb-rollkeep-pick_up = pick(|s) (|it )up, pickup, (recover|retrieve)(|s)
orders-verb-rollkeep-pass = pass(|es), wait(|s), (end|skip)(| turn| my turn)
orders-verb-rollkeep-charge = charge(|s), (brutes|squad|my men) (attack|attacks|charge|charges|hit), attack(|s), hit(|s)

orders-param-rollkeep-dice = dice, die
orders-param-rollkeep-raises = raise(|s)
orders-filler-rollkeep-weapon = weapon, blade, sword, dagger, axe, aside, his, her, their, make(|s)
orders-thing-rollkeep-squad-rabble = rabble, brute(|s)
orders-thing-rollkeep-squad-thugs = thug(|s), brute(|s)
orders-thing-rollkeep-squad-guards = guard(|s), brute(|s)
orders-thing-rollkeep-squad-elite = elite(|s), brute(|s)

## The parts of an order that is shown as an example

orders-example-rollkeep-parry = parry
orders-example-rollkeep-attack = attack { $target } with a raise
orders-example-rollkeep-strike = attack { $target } with a raise
orders-example-rollkeep-roll = roll
orders-example-rollkeep-charge = charge { $target }
