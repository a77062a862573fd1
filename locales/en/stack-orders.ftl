## Verbs, by action. One that is listed under several actions may mean any of them.

orders-verb-stack-attack = attack, strike(| back), hit(| back), fight back, counter, counterattack, charge, stab, slash, thrust, swing, lunge, go for, engage
orders-verb-stack-dodge = defend, defence, defense, guard, hinder, bar the way, dodge, evade, duck, sidestep, (dodge|evade) (the|his|her|their) (attack|blow|strike)
orders-verb-stack-block = defend, defence, defense, guard, hinder, bar the way, block, parry, brace, (block|parry) (the|his|her|their) (attack|blow|strike)
orders-verb-stack-wait = wait, hold, delay, bide my time
orders-verb-stack-let_pass = wait, keep waiting, hold, pass, let it (happen|be), let (it|him|her|them)(| pass| go), (don't|do not|no) interrupt
orders-verb-stack-move = { -orders-walk }, { -orders-travel }
orders-verb-stack-withdraw = { -orders-walk }, { -orders-travel }
orders-verb-stack-flee = flee, run away, escape, (run|make) for the exit
orders-verb-stack-distract = distract, distraction, diversion
orders-verb-stack-pick_up = pick (|it )up, pickup, grab, recover, rearm
orders-verb-stack-stand = stand(| by| still), do nothing, pass, skip
orders-verb-stack-damage = damage, wound, hurt, strike, hit, finish(| off), kill
orders-verb-stack-carry = carry(| over| it over| it| forward), keep(| it), save(| it), bank(| it)
orders-verb-stack-knockdown = knock(| down), knockdown, knock (him|her|them) down, trip, floor
orders-verb-stack-grapple = grapple, grab, seize, pin, clinch
orders-verb-stack-disarm = disarm, (grab|seize|take|knock|knock out) (the|his|her|their) (weapon|sword|spear|axe|daggers|staff)
orders-answer-stack-let_pass = no, nope

## Words that narrow a verb down, or stand for it

orders-manner-stack-dodge = dodge
orders-manner-stack-block = armo(u|)r, shield
orders-param-stack-stance = stance

## Standing answers

orders-choice-stack-strike_back = always (strike|hit|fight) back, always counter(|attack), (when|if) attacked (strike|hit|fight) back
orders-choice-stack-strike_hard = always (strike|hit) (|back )hard
orders-choice-stack-defend = always (defend|dodge|block)
orders-choice-stack-let_pass = never interrupt
orders-choice-stack-strike_first = always interrupt
orders-choice-stack-damage = always (|deal )damage
orders-choice-stack-knockdown = always knock (|him |her |them )down
orders-choice-stack-grapple = always (grapple|grab)

## Things, by the keys of their names, and words to skip

orders-thing-stack-kit-knight = knight
orders-thing-stack-kit-spearman = spearman
orders-thing-stack-kit-berserker = berserk(|er)
orders-thing-stack-kit-rogue = rogue
orders-thing-stack-kit-monk = monk
orders-thing-stack-place-gate-1 = square
orders-thing-stack-place-gate-2 = gate(|way), arch
orders-thing-stack-place-forest-1 = glade, clearing
orders-thing-stack-place-forest-2 = bramble(|s), thicket
orders-thing-stack-place-forest-3 = road
orders-thing-stack-place-ruins-1 = garden
orders-thing-stack-place-ruins-2 = (court|)yard
orders-thing-stack-place-ruins-3 = gallery
orders-thing-stack-place-ruins-4 = hall
orders-filler-stack-words =
    declare, interrupt, spend, deal, put, use, margin, everything, everyone, everybody, next round, down, (|the )rest (as|into|on|to) damage,
    weapon, sword, spear, axe, dagger, staff, fist, all, raise

## The parts of an order that is shown as an example

orders-example-stack-attack = attack { $target }, stance 2
orders-example-stack-damage = damage
