stack-name = Initiative Stack

## Kits and weapons

stack-kit-knight = Knight
stack-kit-knight-blurb = Sword, shield and mail that turns small blows. Slow, but hard to finish. A good first pick.
stack-kit-spearman = Spearman
stack-kit-spearman-blurb = A skilled attacker who rules a corridor. Keep out of thickets, and away from shields in the open.
stack-kit-berserker = Berserker
stack-kit-berserker-blurb = One good clash can end the fight, and the axe splits shields. Next to no defence.
stack-kit-rogue = Rogue
stack-kit-rogue-blurb = Dodges best, wins by countering, and is at home in a thicket. Good at distracting everyone.
stack-kit-monk = Monk
stack-kit-monk-blurb = Wins the most clashes but hits lightly. Knock them down, then press on.
stack-kit-commoner = Ordinary man
stack-kit-bandit = Bandit
stack-weapon-sword = Sword
stack-weapon-spear = Spear
stack-weapon-axe = Great axe
stack-weapon-daggers = Daggers
stack-weapon-staff = Staff
stack-weapon-unarmed = Bare hands
stack-weapon-detail = damage ×{ $multiplier }
stack-multiplier =
    { $tenths ->
        [0] { $whole }
       *[other] { $whole }.{ $tenths }
    }
stack-shield = Shield
stack-worn = Armour worn
stack-worn-detail = stops { $armour }
stack-initiative = Initiative

## Scenes

stack-scene-field = Open field
stack-scene-field-blurb = One place, and nowhere to hide. The simplest fight.
stack-scene-gate = Town gate
stack-scene-gate-blurb = A square and a narrow gateway. Whoever is attacked picks the ground.
stack-scene-forest = Forest road
stack-scene-forest-blurb = A glade and a road, with a thicket between them that favours daggers.
stack-scene-ruins = Ruined keep
stack-scene-ruins-blurb = Four places with every terrain, and room for a crowd.
stack-place-field-1 = Meadow
stack-place-gate-1 = Square
stack-place-gate-2 = Gateway
stack-place-forest-1 = Glade
stack-place-forest-2 = Brambles
stack-place-forest-3 = Road
stack-place-ruins-1 = Garden
stack-place-ruins-2 = Courtyard
stack-place-ruins-3 = Gallery
stack-place-ruins-4 = Hall
stack-unnamed-place = Place { $number }
stack-terrain-open = open field
stack-terrain-corridor = corridor
stack-terrain-thicket = thicket
stack-with-exit = { $terrain }, exit
stack-exit-place = { $place } (exit)
stack-located = { $place } · { $terrain }

## The screen

stack-headline-yours =
    Round { $round } · { $kind ->
        [spend] Spend your margin
        [interrupt] Will you interrupt?
        [answer] You are attacked
       *[declare] Your declaration
    }
stack-headline-theirs =
    Round { $round } · { $kind ->
        [spend] { $name } spends a margin
        [interrupt] { $name } may interrupt
        [answer] { $name } answers an attack
       *[declare] { $name } declares
    }
stack-headline-over = The battle is over
stack-headline-empty = Nobody is left standing. The GM decides what comes next
stack-round = Round
stack-hp = Health
stack-roll = Roll
stack-margin = Margin
stack-slate-now = This round
stack-slate-next = Next round
stack-slate-places = Places
stack-rises = ↑{ $steps }
stack-sinks = ↓{ $steps }
stack-waiting = waits
stack-doing-attack = attack +{ $stance } → { $target }
stack-doing-dodge = dodges −{ $stance }
stack-doing-block = blocks −{ $stance }
stack-doing-move = moves → { $place }
stack-doing-flee = flees
stack-doing-distract = distracts
stack-doing-pick_up = picks up the weapon
stack-doing-stand = stands by
stack-status-unseen-wound = May be wounded: hidden for now
stack-status-down = Knocked down: −{ $penalty }
stack-status-falling = Knocked down: −{ $penalty } next round
stack-status-held = Held by { $name }
stack-status-disarmed = Disarmed
stack-status-modifier = Situation { $modifier }
stack-status-carried = Margin +{ $margin } over { $name }
stack-status-carrying = Carries a margin over { $name }

## Sums

stack-term-attack = Attack
stack-term-dodge = Dodge
stack-term-block = Armour
stack-term-reaction = Reaction
stack-term-wits = Wits
stack-term-weapon = weapon
stack-term-down = knockdown
stack-term-situation = situation
stack-shift-difference = difference
stack-shift-winner =
    { $winner }’s { $way ->
        [attack] attack
       *[defence] defence
    }
stack-shift-loser =
    { $loser }’s { $way ->
        [attack] attack
       *[defence] defence
    }
stack-shift-floor = never below 0
stack-shift-carried = carried

## Declarations

stack-prompt-declare = Declare what you do this round
stack-prompt-answer = { $name } attacks you. Declare your answer
stack-prompt-interrupt = { $name } has declared. Interrupt, or let it happen?
stack-prompt-last = The round is ending. Declare now
stack-action-attack = Attack
stack-action-dodge = Dodge
stack-action-block = Block
stack-action-wait = Wait
stack-action-let_pass = Let it happen
stack-action-move = Move
stack-action-flee = Flee
stack-action-distract = Distract
stack-action-pick_up = Pick up weapon
stack-action-stand = Stand by
stack-param-target = Target
stack-param-stance = Stance
stack-param-place = Place
stack-hint-attack = Your stance adds to the margin, whoever wins.
stack-hint-target = You add { $mine } to your roll, and they add { $theirs }.
stack-hint-target-undeclared = You add { $mine } to your roll, and they at most { $theirs }.
stack-hint-defend = Defend at +{ $skill }. Your stance cuts either margin.
stack-hint-hinder = Bar the way at +{ $skill }. Your stance cuts either margin.
stack-hint-wait = Hear the next declaration, and maybe interrupt it.
stack-hint-let_pass = Go on waiting, and hear the next declaration.
stack-hint-move = Go to a neighbouring place after the clashes, if you beat all who hinder you.
stack-hint-flee = Leave by the exit after the clashes, if you beat all who hinder you. Flight loses.
stack-hint-distract = Once a battle. On a roll of { $roll } or more, everyone rolls initiative again.
stack-hint-pick_up = You have your weapon back at the end of this round.
stack-hint-stand = Do nothing. If attacked, you use your better defence skill.
stack-confirm-flee = Flee? If you get away, you lose the battle.
stack-warning-flee = loses
stack-warning-wasted = wasted
stack-confirm-wasted = This blow does no damage, and the margin is lost. Strike anyway?
stack-preview-attack = +{ $stance } to your margin if you beat your target, and +{ $stance } to anyone who beats you.
stack-preview-defend = −{ $stance } from the margin of anyone who beats you, and −{ $stance } from your own.

## Spending a margin

stack-prompt-spend = You beat { $name }. Spend your margin of { $margin }
stack-damage = { $damage } damage
stack-action-damage = Damage
stack-action-carry = Carry
stack-action-knockdown = Knock down
stack-action-grapple = Grapple
stack-action-disarm = Disarm
stack-action-withdraw = Step away
stack-hint-damage = { $name }: { $health } → { $left } health. { $working }.
stack-hint-kill = { $name } falls. { $working }.
stack-hint-stopped = Their armour of { $armour } stops all of it.
stack-blow =
    { $armour ->
        [0] { $margin }
       *[other] ({ $margin } − { $armour } armour)
    } × { $multiplier } = { $damage }
stack-hint-rest = { $effect } Plus { $damage } damage.
stack-hint-rest-kills = { $name } falls: the rest deals { $damage } damage.
stack-hint-carry = +{ $margin } margin if you beat { $name } next round.
stack-effect-knockdown = −{ $penalty } to them next round, and no moving.
stack-effect-grapple = Unarmed and pinned until they beat you.
stack-effect-disarm = Unarmed (×1) until they spend a round on it.
stack-effect-withdraw = You move, unless somebody else hinders you.

## Refusals

stack-refusal-out-of-reach = No enemy is here or in a neighbouring place. Move closer.
stack-refusal-rooted-reach = No enemy is here, and you cannot move. Declare something else.
stack-refusal-lull = Nobody clashed last round, so nobody may defend. Attack or move.
stack-refusal-attacked = You are attacked, so you cannot wait. Strike back or defend.
stack-refusal-nobody-to-hear = There is nothing more to wait for. Declare now.
stack-refusal-distracted = You have tried that once in this battle. Declare something else.
stack-refusal-down = You are knocked down and cannot move. Fight where you are.
stack-refusal-held = You are held. Beat your holder in a clash to get free.
stack-refusal-no-exit = The exit is not here. First get to: { $place }.
stack-refusal-here = You are there already. Name a neighbouring place.
stack-refusal-not-beside = That place is not next to yours. Go one place at a time.
stack-refusal-too-far =
    { $reach ->
        [here] They are in another place, and you cannot move. Attack someone here.
       *[beside] They are more than one place away. Move closer, or attack someone else.
    }
stack-refusal-margin = That takes a margin of { $price }, and you have { $margin }. Deal damage or carry it.
stack-refusal-already-down = They are knocked down already. Spend the margin on something else.
stack-refusal-already-held = They are held already. Spend the margin on something else.
stack-refusal-apart = They are in another place by now. Spend the margin on something else.
stack-refusal-no-weapon = They have no weapon to lose. Spend the margin on something else.
stack-refusal-won-by-attack = Only one who won with a defence skill may move. Spend the margin on something else.
stack-refusal-moving = You are moving already. Spend the margin on something else.
stack-refusal-hindered = Somebody else has hindered you this round. Spend the margin on something else.
stack-refusal-one-at-a-time = Give one order at a time. If you win a clash, you will be asked about the margin.

## The journal

stack-log-initiative = Initiative is rolled. The stack, from the top: { $names }.
stack-log-round = Round { $round }.
stack-log-round-after-lull = Round { $round }. There was no clash, so nobody may defend.
stack-log-last-round = This round is the last. After it, the side with the most health wins.
stack-declares-attack = { $name } attacks { $target }, stance { $stance }.
stack-declares-dodge = { $name } defends with Dodge, stance { $stance }.
stack-declares-block = { $name } defends with Armour, stance { $stance }.
stack-declares-move = { $name } heads for: { $place }.
stack-declares-flee = { $name } makes for the exit.
stack-declares-distract = { $name } tries to distract everyone.
stack-declares-pick_up = { $name } reaches for the dropped weapon.
stack-declares-stand = { $name } stands by.
stack-log-interruption = An interruption! { $text }
stack-log-with-roll = { $text } Roll: { $roll }.
stack-log-roll = { $name } had rolled { $roll }.
stack-log-wait = { $name } waits.
stack-log-let-pass = { $name } lets it happen.
stack-log-enters = { $name } charges in: { $place }.
stack-log-clash = { $winner } beats { $loser }, { $high } to { $low }. Margin: { $margin }.
stack-log-clash-veiled = { $winner } beats { $loser }. The figures are hidden from those yet to declare.
stack-log-tie = { $winner } and { $loser } tie at { $total }. Nothing comes of it.
stack-log-no-margin-veiled = { $seeker } and { $sought } clash, and neither gains a margin.
stack-spends-damage = { $winner } strikes { $loser }.
stack-log-spending-veiled = { $winner } strikes { $loser } or carries the margin. That too is hidden for now.
stack-spends-knockdown = { $winner } knocks { $loser } down.
stack-spends-grapple = { $winner } grapples { $loser }.
stack-spends-disarm = { $winner } disarms { $loser }.
stack-spends-withdraw = { $winner } steps away from { $loser }.
stack-spends-ruled = { $winner } spends the margin over { $loser } as the GM rules.
stack-log-with-damage = { $text } Damage: { $damage }.
stack-log-carry = { $winner } carries a margin of { $margin } over { $loser } into the next round.
stack-log-free = { $name } is free of the grapple.
stack-log-picked-up = { $name } is armed again.
stack-log-hindered = { $name } fails to get away.
stack-log-moved = { $name } arrives: { $place }.
stack-log-fled = { $name } flees.
stack-log-distracts = { $name } distracts everyone: { $total }, with { $needed } needed.
stack-log-fails-to-distract = { $name } distracts nobody: { $total }, with { $needed } needed.
stack-log-fall = { $name } falls.
stack-log-resign = { $name } resigns.
stack-log-forfeit = { $name } runs out of time once too often, and forfeits.
stack-log-time-out =
    Your time ran out. { $left ->
        [1] If it does next time too, you forfeit the battle.
       *[other] { $left } more in a row, and you forfeit the battle.
    }

## The result

stack-outcome-win = { $names } wins.
stack-outcome-team-win = The team of { $names } wins.
stack-outcome-on-health = Round { $round } is over. The winner on health: { $names }.
stack-outcome-draw = A draw: health is level at the end of round { $round }.
stack-outcome-deserted = Nobody wins: everyone has left the field.
stack-health-left = { $hp } health left
stack-fate-fell = Fell in round { $round }
stack-fate-fled = Fled in round { $round }
stack-fate-left = Left in round { $round }
stack-summary = { $fate } · { $damage } damage dealt

## Flaws in a group's own content

stack-flaw-multiplier = A multiplier has at most one digit after the point, such as 1.5.
stack-flaw-no-such-place = The exit and the starts are places’ numbers, here from 1 to { $places }.
stack-flaw-unarmed = “{ $weapon }” stands for bare hands. Give this weapon another id.
stack-flaw-no-such-weapon = “{ $entry }” names the weapon “{ $weapon }”, which is not in the list of weapons.

## Standing answers

stack-param-answer = Answer
stack-action-when_attacked = Answer to attacks
stack-hint-when_attacked = Answer attacks in advance, so that nobody waits for you.
stack-action-when_waiting = While waiting
stack-hint-when_waiting = Say in advance whether you interrupt once you have chosen to wait.
stack-action-when_winning = After a won clash
stack-hint-when_winning = Say in advance what your margins are spent on.
stack-habit-ask = Ask me
stack-habit-ask-hint = The battle waits for your answer each time.
stack-habit-strike_back = Always strike back
stack-habit-strike_back-hint = Attack your attacker, with the lowest stance.
stack-habit-strike_hard = Always strike hard
stack-habit-strike_hard-hint = Attack your attacker, with the highest stance.
stack-habit-defend = Always defend
stack-habit-defend-hint = Use your better defence, with the lowest stance. When nobody may defend, you are asked.
stack-habit-let_pass = Never interrupt
stack-habit-let_pass-hint = Hear everyone out, and declare last.
stack-habit-strike_first = Always interrupt
stack-habit-strike_first-hint = Interrupt the first enemy in reach with an attack, and let the rest happen.
stack-habit-damage = Always damage
stack-habit-damage-hint = Deal damage, and carry a margin that would deal none.
stack-habit-knockdown = Always knock down
stack-habit-knockdown-hint = Knock them down if you can, unless damage would finish them.
stack-habit-grapple = Always grapple
stack-habit-grapple-hint = Grapple if you can, unless damage would finish them.
stack-habit-disarm = Always disarm
stack-habit-disarm-hint = Disarm them if you can, unless damage would finish them.
