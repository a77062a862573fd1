## The verbs of Frames, by action. One that is listed under several actions may mean any of them.

orders-verb-frames-place = place, put, deploy, set (up|down)
orders-verb-frames-deploy = deploy (the rest|all|everything|everyone), place (the rest|all|everything), auto(|deploy)
orders-verb-frames-attack =
    attack, shoot, fire, open fire, hit, strike, targets, aim, charge, shell, engage, launch, blast, bombard,
    light up, open up, unload, hammer, pound, strafe
orders-verb-frames-demolish = attack, shoot, fire, hit, break, demolish, smash, destroy
orders-verb-frames-activate = activate, act, no (target|attack), without a target, { -orders-walk }, { -orders-travel }
orders-verb-frames-pass = pass, skip, (pass|skip) (|my |the )turn
orders-verb-frames-accept = accept, accept the dice, confirm, as (offered|suggested|proposed|is), end turn
orders-answer-frames-accept = yes, ok, okay, fine, done, end, go (on|ahead), looks good
orders-verb-frames-move = { -orders-walk }, { -orders-travel }
orders-verb-frames-stay = stay(| put| here), stand(| still), hold(| position), (do not|don't|no) move
orders-verb-frames-fire = attack, shoot, fire, open fire, strike
orders-verb-frames-spot = spot, mark, paint
orders-verb-frames-die_defence = defen(ce|se)(| die), defend with
orders-verb-frames-die_move = movement(| die), move die
orders-verb-frames-die_attack = attack die
orders-verb-frames-die_spot = spot(|ting) die
orders-verb-frames-lose = lose, drop, give up, sacrifice, discard, scrap, ditch
orders-verb-frames-suffer = take (the hit|the hits|it|them), accept(|s), as (offered|suggested)
orders-answer-frames-suffer = yes, ok, okay, fine
orders-verb-frames-step = { -orders-walk }, { -orders-travel }, give ground
orders-verb-frames-hasten = (drop|lower|advance) (it|clock|the clock), count down, tick(| down), hasten
orders-answer-frames-hasten = yes, ok, okay
orders-verb-frames-wait = wait, pass, skip, leave (it|the clock)(| alone), (do not|don't) drop(| it| the clock)
orders-answer-frames-wait = no, nope
orders-answer-frames-pass = wait

## Orders for a round

orders-verb-frames-order = (best|highest|top) (die|dice|roll), { orders-choice-frames-spot }
orders-verb-frames-follow = (run|follow|execute|carry out) (|the |my )order, execute
orders-answer-frames-follow = yes, ok, okay, go (on|ahead)
orders-verb-frames-recall = (withdraw|cancel|scrap|recall) (|all |my |the |all my |all the )(order|plan), cancel
orders-choice-frames-free = at will, freely
orders-choice-frames-spot = best die (|on |to |for )(|the )(spot|spotting)
orders-the-rest = (all |)the (rest|others), everyone(| else), everybody(| else), all (frames|mechs), all, others, rest

## Standing answers

orders-verb-frames-attacked = when attacked, (fire|shoot|hit|strike) back, return fire, only defend
orders-choice-frames-return = (fire|shoot|hit|strike) back, return fire
orders-choice-frames-best = best target
orders-choice-frames-defend = only defend
orders-verb-frames-afterwards = after defending
orders-choice-frames-advance = move as suggested
orders-choice-frames-stay = hold position
orders-verb-frames-losses = when hit, keep, protect
orders-choice-frames-weapons = weapon
orders-verb-frames-doomsday = doomsday
orders-light-frames-doomsday = (drop|lower|advance) (it|clock|the clock), clock
orders-choice-frames-ask = ask(| me)
orders-choice-frames-leading = (when|if) (i lead|leading|ahead|i am ahead)
orders-choice-frames-always = always
orders-choice-frames-never = never

## Systems, ranges and dice

orders-choice-frames-defence = armour, armor, shield, defence, defense
orders-choice-frames-movement = thruster, legs, movement
orders-choice-frames-spotting = sensor, spotting
orders-choice-frames-melee = melee, blade, sword, hand to hand
orders-choice-frames-direct = direct(| fire), gun, cannon
orders-choice-frames-artillery = artillery, arty
orders-choice-frames-rockets1 = (|one |1 )(rocket|missile)
orders-choice-frames-rockets2 = (two|2|both) (rockets|missiles)
orders-choice-frames-rockets3 = (three|3|all) (rockets|missiles)
orders-choice-frames-none = none, nothing
orders-thing-frames-die-white = white
orders-thing-frames-die-blue = blue
orders-thing-frames-die-green = green
orders-thing-frames-die-red = red
orders-thing-frames-die-yellow = yellow
orders-filler-frames-pieces = frame, mech, base, barricade, system, die, dice, range, use

## The parts of an order that is shown as an example

orders-example-frames-place = place on { $cell }
orders-example-frames-attack = { $unit } attacks { $target }
orders-example-frames-move = move to { $cell }
orders-example-frames-suffer = take the hits
orders-example-frames-wait = leave the clock
