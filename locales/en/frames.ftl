frames-name = Frames

## Companies

frames-kit-line = Line company
frames-kit-line-blurb = Soldiers who can do a bit of everything, with guns behind them. A good first pick.
frames-kit-fist = Iron fist
frames-kit-fist-blurb = Runs at the enemy, leaps the barricades and settles it hand to hand.
frames-kit-battery = Battery
frames-kit-battery-blurb = A scout marks the target, and mortars hit it from across the field.
frames-kit-veterans = Veterans
frames-kit-veterans-blurb = Only four frames, but each is worth a lot. Starts ahead and has to hold on.
frames-kit-swarm = Swarm
frames-kit-swarm-blurb = Six light frames that are everywhere at once. No base is safe.
frames-built = Own company
frames-built-blurb = A company that you built yourself.
frames-gm-company = The GM’s company
frames-stat-frames = Frames
frames-stat-systems = Systems
frames-model-soldier = Soldier
frames-model-lancer = Lancer
frames-model-bulwark = Bulwark
frames-model-brawler = Brawler
frames-model-raider = Raider
frames-model-mortar = Mortar
frames-model-scout = Scout
frames-model-guard = Sentry
frames-unit = { $model } { $tag }
frames-owned = { $frame } ({ $name })

## Systems and dice

frames-system-defence = Armour
frames-system-movement = Thrusters
frames-system-spotting = Sensors
frames-system-melee = Blade
frames-system-direct = Gun
frames-system-artillery = Artillery
frames-twin = { $system } ×2
frames-no-systems = no systems
frames-detail-defence =
    { $number ->
        [1] a blue die for defence
       *[2] two blue dice; covers others unharmed
    }
frames-detail-movement =
    { $number ->
        [1] a green die; crosses barricades
       *[2] two green dice; crosses barricades
    }
frames-detail-spotting =
    { $number ->
        [1] a yellow die; spots into cover
       *[2] two yellow dice; spots anywhere
    }
frames-detail-melee =
    { $number ->
        [1] two red dice at range 1
       *[2] two red dice and a d8 at range 1
    }
frames-detail-direct =
    { $number ->
        [1] two red dice at range 2–7
       *[2] two red dice and a d8 at range 2–7
    }
frames-detail-artillery =
    { $number ->
        [1] two red dice at range 8+
       *[2] two red dice and a d8 at range 8+
    }
frames-range-melee = melee
frames-range-direct = direct fire
frames-range-artillery = artillery
frames-rockets-1 = with a rocket
frames-rockets-2 = with two rockets
frames-rockets-3 = with three rockets
frames-range-hint =
    { $range ->
        [melee] From the next cell. Any frame can.
        [artillery] From 8 cells or more. It takes artillery.
       *[direct] From 2 to 7 cells. { $rockets ->
            [0] It takes a gun.
           *[other] Each rocket adds a red d8, gun or no gun.
        }
    }
frames-slot-defence = Defence
frames-slot-move = Move
frames-slot-attack = Attack
frames-slot-spot = Spot
frames-die-white = white { $value }
frames-die-blue = blue { $value }
frames-die-green = green { $value }
frames-die-red = red { $value }
frames-die-yellow = yellow { $value }
frames-no-die = no die
frames-damage-dice = Damage dice

## Fields and house rules

frames-map-crossroads = Crossroads
frames-map-crossroads-blurb = 24×24. Four strongpoints around an open square. The shooting starts at once.
frames-map-depot = Depot
frames-map-depot-blurb = 26×26. Rows of stout containers, with lanes of fire between them.
frames-map-ruins = Ruins
frames-map-ruins-blurb = 30×30. Crumbling walls and open ground, with room for five companies.
frames-house-clock = Doomsday clock
frames-house-clock-value = from { $clock }

## The screen

frames-when-stage = Deployment { $stage }/4
frames-when-round = Round { $round }
frames-headline-yours = { $when } · Your move
frames-headline-theirs =
    { $when } · { $name } { $kind ->
        [place] is deploying
        [pick] is picking a frame
        [aim] is answering an attack
        [guard] is setting a defence
        [wound] is choosing a loss
        [clock] is deciding on the clock
       *[dice] is moving
    }
frames-headline-over = The battle is over
frames-headline-empty = No frames are left. The GM decides what comes next
frames-round = Round
frames-clock = Doomsday
frames-role-defender = Defender
frames-role-attacker = Attacker
frames-place-note = { $ready } to act · 🚀{ $rockets }
frames-hp = Toughness
frames-rocket = Rocket
frames-spotted = Spotted
frames-status-one-white = One white die left
frames-base = Base: { $name }
frames-base-free = Nobody’s base
frames-barricade = Barricade
frames-barricade-on = the barricade on { $cell }
frames-perimeter = The Perimeter
frames-overlay-near = Melee: 1
frames-overlay-far = Direct fire: 2–7
frames-overlay-good = Target in range from here
frames-line-open = No cover: hits on { $needs }+
frames-line-barricade = Behind a barricade ({ $strength }): hits on 6
frames-line-frame = Behind { $frame }: hits on 6
frames-slate-cascade = Combat order
frames-cascade-aim = under attack, naming its own target
frames-cascade-guard = setting its defence
frames-cascade-dice = taking its turn
frames-cascade-move = finishing its move
frames-cascade-wound = choosing what to lose
frames-cascade-waiting = paused, waiting for { $frame }
frames-cascade-done = done
frames-cascade-out = destroyed

## Deployment

frames-prompt-base = Place a base
frames-prompt-frame = Place { $frame }
frames-rule-base = You defend. Each base after the first goes 2 to 7 cells from another. Everything within 7 of them is your Perimeter.
frames-rule-sentry = Two of your frames go inside the Perimeter now. The rest follow after the attackers.
frames-rule-point = You lead the attack. Your first frame goes as near to the Defender as it may, and not next to a barricade.
frames-rule-attacker = Outside the Perimeter, and at least 7 cells from the Defender’s frames.
frames-rule-outpost = Anywhere outside the Perimeter. An enemy takes a base by reaching it while no frame of yours is next to it.
frames-rule-reserve = Inside the Perimeter or next to a barricade, but not next to an enemy’s base.
frames-action-place = Place
frames-hint-place = Choose one of the tinted cells.
frames-action-deploy = Deploy the rest
frames-hint-deploy = Your other frames and bases are placed for you.

## A frame’s turn

frames-prompt-pick = Pick a frame and its target
frames-prompt-aim = { $frame } is under attack: name its target
frames-rule-called = It rolls now to set its defence. It moves and attacks once the attacker has finished.
frames-slate-targets = Targets and odds of damage
frames-tap-attack =
    { $way ->
        [melee] ⚔
        [artillery] 💥
        [rocket] 🚀
       *[direct] 🎯
    } { $tag } · { $odds }%
frames-action-attack = Attack…
frames-hint-attack = Any frame at any target.
frames-action-activate = No target
frames-hint-activate = The frame only defends itself, moves and spots.
frames-action-demolish = Break a barricade
frames-hint-demolish = Each 4, 5 or 6 takes a hit point off it.
frames-action-pass = Pass
frames-hint-pass = Let the others go first, and act later.
frames-prompt-guard = { $frame }: set its defence
frames-prompt-dice = { $frame }: accept the dice and move
frames-prompt-move = { $frame }: now move
frames-danger =
    { $frame } attacks with { $attack }{ $spot ->
        [0] { "" }
       *[other] { " " }and a spot of { $spot }
    }. Each point of defence takes one damage die away.
frames-slate-dice = Dice
frames-note-attack = { $target }, { $range }
frames-note-no-target = no target
frames-note-out-of-range = out of range
frames-note-nobody = nobody to spot
frames-action-accept = Accept
frames-accept-guard = Defend with { $defence }
frames-accept-here = Accept, stay here
frames-accept-move = Accept, go to { $cell }
frames-hint-accept = The dice as shown and the suggested move, with the attack before or after it, whichever is better.
frames-hint-guard = The other dice can still be changed later.
frames-action-move = Move
frames-hint-move = Move, then attack. If the move would take you out of range, the attack comes first.
frames-action-stay = Stay
frames-hint-stay = End the turn on this cell, attacking from it if you still can.
frames-action-fire = Attack first
frames-hint-fire = Attack from here, and choose your move once you see the result.
frames-action-spot = Whom to spot
frames-hint-spot = The next attack on that frame adds your spot die. If it cannot be spotted, another is.
frames-action-die_defence = Defence die
frames-hint-die_defence = It is taken off every attack on this frame for the rest of the round.
frames-action-die_move = Move die
frames-hint-die_move = The frame moves up to that many cells.
frames-action-die_attack = Attack die
frames-hint-die_attack = Attack plus spot, less the target’s defence, is the number of damage dice.
frames-action-die_spot = Spot die
frames-hint-die_spot = It marks an enemy, and is added to the next attack on it this round.
frames-effect-attack = { $odds }% to damage. { $line }.
frames-effect-attack-first = Attacks before moving: { $odds }% to damage. { $line }.
frames-effect-takes = Takes the base on { $cell }.
frames-effect-loses = Gives up the base on { $cell }.
frames-warning-attack-lost = The attack will be lost.
frames-warning-hopeless = This attack cannot do any damage.
frames-warning-no-attack = no attack
frames-warning-no-damage = no damage
frames-warning-behind = you are behind
frames-confirm-hopeless = This attack cannot do any damage, whatever the dice. Make it anyway?
frames-confirm-wasted = The attack on { $target } will be wasted, though another move or other dice could do damage. Go on anyway?
frames-confirm-last = This is the last move of the battle, and as things stand { $name } wins. Make it anyway?
frames-note-other-move = needs another move
frames-line-none = no shot from here
frames-with-rockets = { $title } · 🚀{ $rockets }
frames-param-way = Range (rockets left: { $rockets })
frames-param-range = Range
frames-rockets-left = Rockets left: { $rockets }.
frames-param-frame = Frame
frames-param-target = Target
frames-param-barricade = Barricade
frames-param-cell = Cell
frames-param-goal = Towards
frames-param-path = Path
frames-param-die = Die
frames-param-system = System
frames-param-answer = Answer

## Orders, and standing answers to an attack

frames-action-order = Order a frame
frames-hint-order = A secret order for its next turn. Give one to each frame, and the round runs without you.
frames-action-recall = Withdraw orders
frames-hint-recall = One frame’s order, or all of them.
frames-the-rest = all the rest
frames-all-orders = all of them
frames-action-follow = Run the orders
frames-hint-follow = Your frames act in the order in which you gave them their orders.
frames-slate-orders = Your orders
frames-param-dice = Best die goes to
frames-best-die-defence = defence
frames-best-die-move = move
frames-best-die-attack = attack
frames-best-die-spot = spot
frames-range-free = at will
frames-range-free-hint = At the target that you name if it can be harmed, or else at the best one. No rockets.
frames-order-target = at { $tag }
frames-order-goal = to { $cell }
frames-order-best-die = 🎲 { $slot }
frames-order-next-round = next round: { $order }
frames-order-dropped = dropped: { $why }
frames-dropped-target = its target is destroyed
frames-dropped-rockets = there are too few rockets left
frames-dropped-hopeless = the target cannot be harmed
frames-action-attacked = When attacked
frames-hint-attacked = What a frame that has not acted aims at. It sets its defence itself, and spends no rockets.
frames-attacked-ask = ask me
frames-attacked-return = fire back
frames-attacked-best = best target
frames-attacked-defend = only defend
frames-action-afterwards = After defending
frames-hint-afterwards = How that frame ends its turn once the attacker has finished.
frames-afterwards-ask = ask me
frames-afterwards-advance = move as suggested
frames-afterwards-stay = hold position

## Hits

frames-prompt-wound =
    { $frame }: { $hits ->
        [one] { $hits } hit
       *[other] { $hits } hits
    } to take
frames-slate-losses = Lose a system
frames-action-suffer = Take the hits
frames-suffer-systems = Lose { $systems }
frames-suffer-step = Survive: step to { $cell }
frames-hint-suffer = Takes every hit on what is missed least.
frames-action-lose = Lose a system
frames-hint-lose = A system for each hit, and then the white dice.
frames-action-step = Give ground
frames-hint-step = Step one cell away from your base to cancel one hit.
frames-action-losses = When hit
frames-hint-losses = Which systems a frame gives up last.
frames-losses-ask = ask me
frames-losses-weapons = keep weapons
frames-losses-defence = keep armour
frames-losses-movement = keep thrusters

## The clock

frames-prompt-clock = Doomsday is at { $clock }. Bring it nearer?
frames-clock-ahead = You lead. If the clock reaches 0 like this, you win.
frames-clock-behind = { $name } leads, and wins if the clock reaches 0 like this.
frames-action-hasten = Drop the clock
frames-hasten-to = Drop it to { $clock }
frames-hint-hasten = At 0 the highest score wins.
frames-action-wait = Leave it
frames-hint-wait = The clock stays as it is.
frames-warning-defeat = you lose
frames-confirm-defeat = This ends the battle, and { $name } wins. Drop the clock?
frames-action-doomsday = Drop the clock
frames-hint-doomsday = Whether you bring Doomsday nearer at the end of a round.
frames-hastening-ask = ask me
frames-hastening-leading = when I lead
frames-hastening-always = always
frames-hastening-never = never

## Standing answers, as their options word them

frames-habit-ask = { frames-hastening-ask }
frames-habit-ask-hint = You are asked each time.
frames-habit-weapons = { frames-losses-weapons }
frames-habit-weapons-hint = Weapons are lost last.
frames-habit-defence = { frames-losses-defence }
frames-habit-defence-hint = Armour is lost last.
frames-habit-movement = { frames-losses-movement }
frames-habit-movement-hint = Thrusters are lost last.
frames-habit-leading = { frames-hastening-leading }
frames-habit-leading-hint = Only while you have the highest score.
frames-habit-always = { frames-hastening-always }
frames-habit-always-hint = After every round, even if you are behind.
frames-habit-never = { frames-hastening-never }
frames-habit-never-hint = The clock is left alone.
frames-habit-best = { frames-attacked-best }
frames-habit-best-hint = Whichever enemy it can harm most.
frames-habit-defend = { frames-attacked-defend }
frames-habit-defend-hint = No attack, and the best die on defence.
frames-habit-advance = { frames-afterwards-advance }
frames-habit-advance-hint = The move that “Accept” would make.
frames-habit-stay = { frames-afterwards-stay }
frames-habit-stay-hint = It attacks from where it stands.
frames-habit-return = { frames-attacked-return }
frames-habit-return-hint = At the attacker, or at another if it cannot be harmed.

## Refusals

frames-refusal-only-you = Only your frames are left to act this round. Pick one.
frames-refusal-all-passed = Everybody else has just passed, so you may not. Pick a frame.
frames-refusal-no-enemies = There is no enemy on the field. Just move.
frames-refusal-out-of-reach = No enemy can be reached and harmed this turn. Just move.
frames-refusal-no-barricades = No barricades are left. Pick a frame to attack.
frames-refusal-no-target = That attack has no target. Name one, or choose “at will”.
frames-refusal-stuck = The frame has no move die, or nowhere to go. Give Move a die, or stay.
frames-refusal-no-shot = It cannot attack from here: that takes an attack die and a target at the range you named. Move, or change the dice.
frames-refusal-off-the-map = That cell is off the field. Pick one on it.
frames-refusal-taken = Something stands on { $cell }. Pick a free cell.
frames-refusal-no-way = The way to { $cell } is blocked. Pick another cell.
frames-refusal-already-there = The frame is already there. Pick another cell, or stay.
frames-refusal-too-far = That move takes a die of { $cells }, and yours is { $move }. Pick a nearer cell.
frames-refusal-no-systems = It has no systems left. Take the hits, or give ground.
frames-refusal-no-retreat = A frame gives ground once an attack, from next to its own base to a free cell. Lose a system instead.
frames-refusal-turn-over = It is no longer your move by then. Leave the rest for later.

## The log

frames-log-company =
    { $name } { $role ->
        [defender] defends
        [main] leads the attack
       *[attacker] attacks
    }: { $kit }, score { $score } ({ $points } for each frame and base).
frames-log-base-placed = { $name } places a base on { $cell }.
frames-log-placed = { $frame } deploys on { $cell }.
frames-log-round = Round { $round } begins.
frames-log-round-over = Round { $round } is over. The Doomsday clock drops to { $clock }.
frames-log-pass = { $name } passes.
frames-log-acts = { $frame } acts, with no target.
frames-log-aims = { $frame } aims at { $target } ({ $range }).
frames-log-combat = Combat order: { $frame } pauses while { $target } sets its defence.
frames-log-guard = { $frame } sets its defence at { $defence }.
frames-log-move = { $frame } moves to { $cell }.
frames-log-attack = { $frame } attacks { $target }: { $result }.
frames-result-blocked = the defence holds
frames-result-hits =
    { $hits ->
        [0] no hits
        [one] { $hits } hit
       *[other] { $hits } hits
    }
frames-log-attack-lost = { $frame } makes no attack.
frames-log-barricade =
    The barricade on { $cell } { $left ->
        [0] is destroyed
       *[other] is down to { $left }
    }.
frames-log-screen-hit =
    { $frame } is in the way, and takes { $hits ->
        [one] { $hits } hit
       *[other] { $hits } hits
    }.
frames-log-screen-holds =
    { $frame } is in the way, and its armour shrugs off { $hits ->
        [one] { $hits } hit
       *[other] { $hits } hits
    }.
frames-log-loses = { $frame } loses: { $systems }.
frames-log-plating = The plating of { $frame } takes { $hits } of the hits, and can take { $left } more.
frames-log-loses-white = { $frame } loses a white die. One more hit destroys it.
frames-log-gives-ground = { $frame } gives ground to { $cell }, which cancels a hit.
frames-log-destroyed = { $frame } is destroyed.
frames-log-spot = { $frame } spots { $target }: +{ $spot } to the next attack on it.
frames-log-captured = { $name } takes the base on { $cell }.
frames-log-contested = The base on { $cell } is contested, and is nobody’s.
frames-log-hastens = { $name } drops the clock to { $clock }.
frames-log-waits = { $name } leaves the clock alone.
frames-log-habit-losses = Your standing answer to hits: { $answer }.
frames-log-habit-clock = Your standing answer on dropping the clock: { $answer }.
frames-log-habit-attacked = Your standing answer to attacks: { $answer }.
frames-log-habit-afterwards = Your standing answer after defending: { $answer }.
frames-log-order = Order for { $frame }: { $order }.
frames-log-all-ordered = Every frame has an order already. Pick the one whose order is to change.
frames-log-recalled = Orders withdrawn: { $frames }.
frames-log-order-dropped = The order for { $frame } is dropped: { $why }.
frames-log-order-asks = The suggested move would waste the attack of { $frame }, so the choice is yours.
frames-log-answer-asks = Your standing answer would waste the attack of { $frame } or lose the battle, so the choice is yours.
frames-log-resign = { $name } resigns.
frames-log-forfeit = { $name } runs out of time once too often, and forfeits.
frames-log-time-out =
    Your time ran out, so the suggested answer was given. { $left ->
        [1] If it does next time too, you forfeit the battle.
       *[other] { $left } more in a row, and you forfeit the battle.
    }

## The result

frames-outcome-score = Doomsday. { $name } wins with a score of { $score }.
frames-outcome-tie = Doomsday. The scores are level at { $score }, and { $name } wins on the tie-break.
frames-outcome-last = { $name } wins: nobody else has a frame left.
frames-summary-left = Left the battle
frames-summary-destroyed = All frames destroyed · score { $score }
frames-summary =
    Score { $score } · { $frames ->
        [one] { $frames } frame
       *[other] { $frames } frames
    } · { $bases ->
        [one] { $bases } base
       *[other] { $bases } bases
    }

## Building a company

frames-bench-title = Frames on the field: { $frames }, systems: { $systems }
frames-bench-score = With { $players } players your starting score is { $low } to { $high }. The fewer frames and systems you have beside your rivals, the higher it is.
frames-bench-frame = { $number }. { $model }
frames-bench-reserve = { $systems } (stays behind with this many players)
frames-bench-systems = Systems of frame { $number }: up to 4
frames-bench-fit = + { $system }
frames-bench-strip = − { $system }
frames-bench-rivals = Your starting score against
frames-bench-rival =
    theirs is { $score }: { $role ->
        [defender] you defend
        [attacker] you attack
       *[tie] lots decide who defends
    }
frames-action-choose = Pick a frame
frames-hint-choose = Shows its systems, for you to change.
frames-action-fit = Fit a system
frames-hint-fit = A frame has up to 4 systems, and at most 2 alike.
frames-action-strip = Remove a system
frames-hint-strip = The company with the fewest systems scores more.
frames-action-add = Add a frame
frames-hint-add = A copy of this one joins the end of the list.
frames-action-scrap = Remove this frame
frames-hint-scrap = The company with the fewest frames scores more.
frames-action-promote = Move it up
frames-hint-promote = With three players or more, the last frames stay behind.
frames-refusal-full = This frame has four systems already. Remove one first.
frames-refusal-bare = This frame has no systems. Fit one first.
frames-refusal-first = This frame is first already. Pick another.

## A group’s own files

frames-flaw-systems = A frame has up to { $most } systems, and at most { $alike } alike.
frames-flaw-frames = A company has { $fewest } to { $most } frames.
frames-flaw-design = The company “{ $kit }” lists “{ $frame }”, which is not among the frames.
frames-flaw-ragged = The rows of the field differ in length.
frames-flaw-mark = “{ $mark }” is not a mark of this game. Use a dot for open ground, and 1, 2, 3 or + for a barricade.
frames-flaw-size = Each side of a field is { $shortest } to { $columns } cells long.
frames-flaw-barricades = A field has at most { $most } barricades.
