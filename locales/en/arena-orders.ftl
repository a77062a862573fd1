## The Arena's verbs, by action. One that is listed under several actions may mean any of them.

orders-verb-arena-move = mov(e|es|ed|ing), go(|es|ing), went, walk(|s|ed|ing), run(|s|ning), ran, step(|s|ped), take a step, head(|ing) (to|for), advance, retreat, dash, sprint, sneak, proceed, return, (go|come|move|run|fall) back to
orders-verb-arena-aimed_shot = shoot(|s|ing), fir(e|es|ed|ing), open fire, attack(|s|ed), hit, take an aimed shot, headshot, snipe
orders-verb-arena-snap_shot = shoot(|s|ing), fir(e|es|ed|ing), open fire, attack(|s|ed), hit, take a (snap|quick)(| )shot, hipfire
orders-verb-arena-knife = stab(|s|bed|bing), slash, cut, strike, melee, attack(|s|ed), hit
orders-verb-arena-reload = reload(|s|ed|ing), load, (change|swap) (mag|mags|magazine)
orders-verb-arena-turn = turn(|s|ed|ing), fac(e|es|ed), turn to face, rotate, pivot, look(|s)
orders-verb-arena-look_around = look(|s|ed|ing) (around|round|about), lookaround, look(|s), (take|have) a look(| around), scan(|s), survey, scout, observe
orders-verb-arena-freeze = freez(e|es|ing), froze, ambush, (set|lay|set up) (|an )ambush, (lie|wait) in (wait|ambush), overwatch, (hold|stand|stay|keep) still, wait, hold(| position), stay
orders-verb-arena-end_turn = (end|ends|finish|pass|skip)(| turn| my turn| the turn), end of (|my )turn, endturn, eot, done, that's (all|it), wait, hold(| position), stay

## Verbs that put the weapon which they name in hand, and those that put the other one there

orders-take-arena-draw = draw(|s|ing), drew, unholster, ready, equip, arm(| myself), (take|pull|get) out, take(|s), took, grab(|s|bed)
orders-take-arena-pick_up = pick(|s|ed|ing) up, pick it up, pickup, pick, loot, collect, take(|s), took, grab(|s|bed)
orders-swap-arena-switch = switch(|es|ed|ing), swap(|s|ped), chang(e|es|ed)

## Words that narrow a verb down, or stand for it

orders-manner-arena-aimed_shot = aim(|s|ed|ing), take aim, carefully
orders-manner-arena-snap_shot = snap(|s), from the hip, (snap|quick|hip)shot(|s), quick, hip
orders-manner-arena-knife = knife(|s|d), blade

## Nouns that a verb may take, that may be counted, or that stand alone

orders-deed-arena-aimed_shot = shot(|s), take a shot
orders-deed-arena-snap_shot = shot(|s), take a shot, (snap|quick|hip)shot(|s)

## Weapons, by the keys of their names

orders-filler-arena-weapon = weapon(|s), gun(|s), firearm, hand(|s), other, ammo, magazine, mag, dropped
orders-thing-arena-weapon-rifle = rifle
orders-thing-arena-weapon-smg = smg, submachine(| )gun
orders-thing-arena-weapon-machine_gun = machine(| )gun, mg, lmg
orders-thing-arena-weapon-sniper_rifle = sniper(| rifle), rifle
orders-thing-arena-weapon-shotgun = shot(| )gun
orders-thing-arena-weapon-silenced_pistol = (silenced|suppressed)(| pistol), pistol
orders-thing-arena-weapon-pistol = pistol, handgun, sidearm
orders-thing-arena-weapon-revolver = revolver, handgun, sidearm
orders-thing-arena-weapon-sawn_off = (sawn|sawed)(| )off(| shotgun)

## Whichever weapon is carried first, and second

orders-item-arena-1 = main, primary
orders-item-arena-2 = second(|ary), spare, backup

## The parts of an order that is shown as an example

orders-example-arena-draw = draw
orders-example-arena-aimed_shot = aimed shot at { $cell }
orders-example-arena-snap_shot = snap shot at { $cell }
orders-example-arena-reload = reload
orders-example-arena-move = move to { $cell }
orders-example-arena-end_turn = end
