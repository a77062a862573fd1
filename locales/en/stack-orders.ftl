## Verbs, by action. One that is listed under several actions may mean any of them.

orders-verb-stack-attack =
    attack(|s|ed|ing), strike(|s), strike back, hit(|s), hit back, fight back, counter(|attack), charge(|s), stab(|s), slash(|es),
    swing(|s), lunge(|s), go for, engage
orders-verb-stack-dodge =
    defend(|s|ed|ing), defen(ce|se), guard, hinder, bar the way, dodg(e|es|ed|ing), evade(|s), duck(|s), sidestep,
    (dodge|evade) (the|his|her|their) (attack|blow|strike)
orders-verb-stack-block =
    defend(|s|ed|ing), defen(ce|se), guard, hinder, bar the way, block(|s|ed|ing), parr(y|ies), brace,
    (block|parry) (the|his|her|their) (attack|blow|strike)
orders-verb-stack-wait = wait(|s|ing), hold, delay, bide my time
orders-verb-stack-let_pass = wait(|s|ing), keep waiting, hold, pass(|es), let it (happen|be), let (it|him|her|them) (pass|go), (don't|do not) interrupt
orders-verb-stack-move = mov(e|es|ed|ing), go(|es|ing), walk(|s), run(|s), head(|ing) (to|for), retreat(|s), fall back, step (away|back)
orders-verb-stack-withdraw = mov(e|es|ed|ing), go(|es|ing), withdraw(|s), retreat(|s), fall back, step (away|back), disengage
orders-verb-stack-flee = flee(|s), run away, escape(|s), (run|make) for the exit
orders-verb-stack-distract = distract(|s|ed|ing|ion), (make|cause) a (distraction|diversion)
orders-verb-stack-pick_up = pick(|s|ed|ing) up, pick it up, pickup, grab(|s), recover, rearm
orders-verb-stack-stand = stand(|s), stand (by|still), do nothing, pass(|es), skip
orders-verb-stack-damage = damage, deal(|s) damage, wound(|s), hurt, strike(|s), hit(|s), finish(| off), kill(|s)
orders-verb-stack-carry = carr(y|ies|ied), carry (over|it over|it), keep(| it), save(| it), bank(| it)
orders-verb-stack-knockdown = knock(|s|ed)(| )down, knock(|s) (him|her|them) down, knock(|s), trip(|s), floor
orders-verb-stack-grapple = grappl(e|es|ed|ing), grab(|s), seize(|s), pin(|s), clinch
orders-verb-stack-disarm = disarm(|s|ed|ing), (grab|seize|take|knock|knock out) (the|his|her|their) (weapon|sword|spear|axe|daggers|staff)
orders-answer-stack-let_pass = no, nope

## Words that narrow a verb down, or stand for it

orders-manner-stack-dodge = dodg(e|ing)
orders-manner-stack-block = armo(u|)r, shield
orders-param-stack-stance = stance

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
    declare, interrupt(|ing), spend, margin, all, everyone, everybody, next round, his, their, down, (|the )rest (as|into|on|to) damage,
    weapon, sword, spear, axe, dagger(|s), staff, fist(|s)

## The parts of an order that is shown as an example

orders-example-stack-attack = attack { $target }, stance 2
orders-example-stack-damage = damage
