## The verbs of Frames, by action. One that is listed under several actions may mean any of them.

orders-verb-frames-place = plac(e|es|ing), put(|s), deploy(|s), set (up|down)
orders-verb-frames-deploy = deploy (the rest|all|everything|everyone), place (the rest|all|everything), auto(|deploy)
orders-verb-frames-attack = attack(|s|ing), shoot(|s|ing), fir(e|es|ing), open(|s) fire, hit(|s), strike(|s), target(|s), aim(|s), charge(|s), shell(|s), engage(|s), launch(|es)
orders-verb-frames-demolish = attack(|s|ing), shoot(|s|ing), fir(e|es|ing), hit(|s), break(|s), demolish(|es), smash(|es), destroy(|s)
orders-verb-frames-activate = activate(|s), act(|s), no target, without a target, mov(e|es|ing), go(|es|ing), walk(|s), run(|s), advance(|s), retreat(|s), head(|s) (to|for)
orders-verb-frames-pass = pass(|es|ing), skip, wait
orders-verb-frames-accept = accept(|s|ed), accept the dice, go (on|ahead), as (offered|suggested), done, end(| turn)
orders-answer-frames-accept = yes, ok, okay, fine
orders-verb-frames-move = mov(e|es|ing), go(|es|ing), walk(|s), run(|s), advance(|s), retreat(|s), fall(|s) back, head(|s) (to|for)
orders-verb-frames-stay = stay(|s)(| put| here), stand(|s)(| still), hold(|s)(| position), (do not|don't) move
orders-verb-frames-fire = attack(|s|ing)(| first), shoot(|s|ing)(| first), fir(e|es|ing)(| first), open(|s) fire, strike(|s)
orders-verb-frames-spot = spot(|s|ting), mark(|s), paint(|s)
orders-verb-frames-die_defence = defen(ce|se)(| die), defend(|s) with
orders-verb-frames-die_move = movement(| die), move die
orders-verb-frames-die_attack = attack die
orders-verb-frames-die_spot = spot(|ting) die
orders-verb-frames-lose = los(e|es|ing), drop(|s), give(|s) up, sacrifice, discard
orders-verb-frames-suffer = take (the hit|the hits|it|them), accept(|s), as (offered|suggested)
orders-answer-frames-suffer = yes, ok, okay, fine
orders-verb-frames-step = step(|s)(| away| back), give(|s) ground, retreat(|s), fall(|s) back
orders-verb-frames-hasten = (drop|lower|advance)(| the)(| clock), count down, tick(| down), hasten
orders-answer-frames-hasten = yes, ok, okay
orders-verb-frames-wait = wait, pass, skip, leave (it|the clock)(| alone), (do not|don't) drop(| it| the clock)
orders-answer-frames-wait = no, nope

## Standing answers

orders-verb-frames-losses = when hit, keep, protect
orders-choice-frames-weapons = weapon(|s)
orders-verb-frames-doomsday = (drop|lower|advance)(| the)(| clock), clock, doomsday
orders-choice-frames-ask = ask(| me)
orders-choice-frames-leading = (when|if) (i lead|leading|ahead|i am ahead)
orders-choice-frames-always = always
orders-choice-frames-never = never

## Systems, ranges and dice

orders-choice-frames-defence = armo(|u)r, shield(|s), defen(ce|se)
orders-choice-frames-movement = thruster(|s), legs, movement
orders-choice-frames-spotting = sensor(|s), spotting
orders-choice-frames-melee = melee, blade(|s), sword, hand to hand
orders-choice-frames-direct = direct(| fire), gun(|s), cannon
orders-choice-frames-artillery = artillery, arty
orders-choice-frames-rockets1 = (|one |1 )(rocket|missile)
orders-choice-frames-rockets2 = (two|2) (rockets|missiles)
orders-choice-frames-rockets3 = (three|3|all) (rockets|missiles)
orders-choice-frames-none = none, nothing
orders-thing-frames-die-white = white
orders-thing-frames-die-blue = blue
orders-thing-frames-die-green = green
orders-thing-frames-die-red = red
orders-thing-frames-die-yellow = yellow
orders-filler-frames-pieces = frame(|s), mech(|s), base(|s), barricade(|s), system(|s), die, dice, range

## The parts of an order that is shown as an example

orders-example-frames-place = place on { $cell }
orders-example-frames-attack = { $unit } attacks { $target }
orders-example-frames-move = move to { $cell }
orders-example-frames-suffer = take the hits
orders-example-frames-wait = leave the clock
