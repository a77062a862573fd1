## The Arena's verbs, by action. One that is listed under several actions may mean any of them, the first most likely.

-arena-shoot = shoot, fire, open fire, fire off, blast, (pull|squeeze) the trigger, squeeze off, attack, hit, let (fly|rip), crack off, loose off, plug
-arena-hit = take, took, put, send, use, give, land, let off, loose, pop, unload, go for
orders-verb-arena-move = { -orders-walk }, { -orders-travel }
orders-verb-arena-aimed_shot = { -arena-shoot }, snipe
orders-verb-arena-snap_shot = { -arena-shoot }, hipfire, spray
orders-verb-arena-knife = stab, slash, cut, slice, strike, struck, shank, shiv, jab, melee, attack, hit, carve, gash, skewer, impale
orders-verb-arena-reload = reload, load, top (up|off)
orders-verb-arena-turn = turn, face, faces, turn to face, rotate, pivot, spin, spun, whirl, wheel, swivel
orders-verb-arena-look_around = (look|glance|peer) (around|round|about), lookaround, (take|have|took) a (|good |quick |careful )look(| around), scan, survey, scout, observe, (check|scan|survey) (my|the) (surroundings|area)
orders-verb-arena-freeze =
    freeze, froze, ambush, (set|lay|set up) (|an )ambush, (lie|wait|sit|go|hide) in (wait|ambush), (|go on |go into )overwatch, (hold|stand|stay|keep|go) still, camp,
    hunker(| down), lie low, lurk
orders-verb-arena-end_turn = { -orders-end }
orders-answer-arena-end_turn = { -orders-done }, wait, hold(| position), stay(| put), do nothing
orders-answer-arena-freeze = wait, hold(| position)

## Verbs that put the weapon which they name in hand, and those that put the other one there

orders-take-arena-draw =
    draw, drew, drawn, unholster, unsling, unslung, equip, arm (myself|up), (take|took|pull|get|got|whip|bring) out, pull, take, took, grab, raise, wield, shoulders her, shoulders his, shoulder my,
    produce, (yank|fish|dig|break|slide) out, yank, unshoulder, brandish,
    sling
orders-take-arena-pick_up = pick (|it )up, pickup, pick, loot, collect, take, took, grab
orders-swap-arena-switch = switch, swap, change

## Verbs that need another word to name the action

orders-light-arena-draw = out, in hand, get, got, ready
orders-light-arena-aimed_shot = { -arena-hit }
orders-light-arena-snap_shot = { -arena-hit }
orders-light-arena-knife = { -arena-hit }, drive, drove, plunge, sink, sank, bury, stick, thrust, swing, lunge, ram, jam, slide in, poke, swipe, flick
orders-light-arena-reload = change, swap, slap, slam, insert, feed, ram, shove, thumb
orders-light-arena-turn = look

## Words that lead up to an action, narrow a verb down, or stand for it

orders-prelude-arena-aimed_shot = aim, (take|took) (|careful )aim, line up, draw a bead, sights, line (him|her|them) up, sight (in|down), zero in
orders-prelude-arena-knife = lunge at
orders-manner-arena-aimed_shot = aimed, headshot, careful shot
orders-manner-arena-snap_shot = snap, snap off, from the hip, (snap|quick|hip)shot, (quick|hip) (shot|fire), unaimed, (without|no) aiming
orders-manner-arena-reload = mag, magazine, clip

## The same, for an action that is not done with the weapon in hand

orders-tool-arena-knife = knife, blade, dagger

## Nouns that a verb may take, that may be counted, or that stand alone

orders-deed-arena-aimed_shot = shot, bullet, rounds, a round
orders-deed-arena-snap_shot = shot, bullet, rounds, a round, (snap|quick|hip)shot
orders-deed-arena-knife = stab, slash

## Weapons, by the keys of their names

orders-gear-arena-weapon = weapon, gun, firearm, piece, holster
orders-gear-arena-other = other
orders-thing-arena-weapon-rifle = rifle, carbine
orders-thing-arena-weapon-smg = smg, submachine(| )gun
orders-thing-arena-weapon-machine_gun = machine(| )gun, mg, lmg
orders-thing-arena-weapon-sniper_rifle = sniper(| rifle), rifle
orders-thing-arena-weapon-shotgun = shot(| )gun, shotty
orders-thing-arena-weapon-silenced_pistol = (silenced|suppressed)(| pistol), pistol
orders-thing-arena-weapon-pistol = pistol, handgun, sidearm
orders-thing-arena-weapon-revolver = revolver, handgun, sidearm
orders-thing-arena-weapon-sawn_off = (sawn|sawed)(| )off(| shotgun)

## Whichever weapon is carried first, and second

orders-item-arena-1 = main, primary
orders-item-arena-2 = secondary, second (weapon|gun), spare, backup

## The parts of an order that is shown as an example

orders-example-arena-draw = draw my weapon
orders-example-arena-aimed_shot = aimed shot at { $cell }
orders-example-arena-snap_shot = snap shot at { $cell }
orders-example-arena-reload = reload
orders-example-arena-move = move to { $cell }
orders-example-arena-end_turn = end turn
