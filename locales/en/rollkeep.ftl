rollkeep-name = Roll and Keep

## Heroes, weapons and brutes

rollkeep-kit-fencer = Fencer
rollkeep-kit-fencer-blurb = The most attack dice, and a sound parry. A good first pick.
rollkeep-kit-bruiser = Bruiser
rollkeep-kit-bruiser-blurb = Easy to hit, but shrugs off wounds and deals heavy ones.
rollkeep-kit-acrobat = Acrobat
rollkeep-kit-acrobat-blurb = Usually acts first, and no blade trick can stop the dodging. A dagger, and a knack for tripping.
rollkeep-kit-maestro = Maestro
rollkeep-kit-maestro-blurb = Binds or takes the enemy’s blade, and then strikes at leisure.
rollkeep-kit-veteran = Veteran
rollkeep-kit-veteran-blurb = Takes six wounds to bring down, and has an answer to either defence.
rollkeep-weapon-sword = Sword
rollkeep-weapon-dagger = Dagger
rollkeep-weapon-heavy = Heavy axe
rollkeep-squad-rabble = Rabble
rollkeep-squad-thugs = Thugs
rollkeep-squad-guards = Guards
rollkeep-squad-elite = Elite
rollkeep-squad-name = { $kind } { $number }
rollkeep-threat = Brutes, threat { $threat }
rollkeep-traits = Traits
rollkeep-trait-brawn = Brawn
rollkeep-trait-finesse = Finesse
rollkeep-trait-wits = Wits
rollkeep-trait-resolve = Resolve
rollkeep-trait-panache = Panache
rollkeep-skills = Skills
rollkeep-skill-attack = Attack
rollkeep-skill-parry = Parry
rollkeep-skill-footwork = Footwork
rollkeep-skill-beat = Beat
rollkeep-skill-bind = Bind
rollkeep-skill-disarm = Disarm
rollkeep-skill-trip = Trip
rollkeep-rank = { $what } { $rank }

## Scenes and house rules

rollkeep-scene-duel = Duel
rollkeep-scene-duel-blurb = Blade against blade: one on one, in teams, or all against all.
rollkeep-scene-tavern = Tavern brawl
rollkeep-scene-tavern-blurb = The heroes stand together against squads of brutes. Whoever fells the most wins.
rollkeep-scene-ambush = Ambush
rollkeep-scene-ambush-blurb = Lots decide who lies in wait. The rest see nothing until they notice, or are struck.
rollkeep-scene-boarding = Boarding
rollkeep-scene-boarding-blurb = Every hero commands a squad of brutes, who strike right after them.
rollkeep-house-ending = Fight
rollkeep-house-ending-finish = to the finish
rollkeep-house-ending-first_blood = to first blood
rollkeep-flaw-weapon = The kit “{ $kit }” carries “{ $weapon }”, which is not among the weapons.
rollkeep-flaw-squad = The scene “{ $scene }” calls for “{ $squad }”, which is not among the squads.

## Dice

rollkeep-pool = { $rolled }k{ $kept }
rollkeep-sum = { $what } { $pool }
rollkeep-sum-against = { $what } { $pool }, TN { $tn }
rollkeep-term-past-ten = dice past ten
rollkeep-term-dropped = not kept
rollkeep-damage = Damage
rollkeep-initiative = Initiative
rollkeep-initiative-is = initiative { $total }

## The screen

rollkeep-headline-yours = Round { $round } · Your move
rollkeep-headline-theirs = Round { $round } · To move: { $name }
rollkeep-headline-muster = Round { $round } · Defences are being chosen
rollkeep-headline-quiet = All is quiet
rollkeep-headline-idle = Nobody is fighting. The GM decides what comes next
rollkeep-headline-over = The battle is over
rollkeep-round = Round
rollkeep-tally = Felled by { $names }
rollkeep-tallies = Felled
rollkeep-hp = Health
rollkeep-flesh-wounds = Flesh wounds
rollkeep-brutes = Brutes
rollkeep-dice = Dice
rollkeep-tn = TN
rollkeep-tn-is = TN { $tn }
rollkeep-tn-of-parry = Parry TN
rollkeep-tn-of-footwork = Footwork TN
rollkeep-flesh =
    { $count ->
        [one] { $count } flesh wound
       *[other] { $count } flesh wounds
    }
rollkeep-status-crippled = Crippled
rollkeep-status-all_out = All-out
rollkeep-status-bound = Blade bound
rollkeep-status-disarmed = Disarmed
rollkeep-status-wary = Firm grip
rollkeep-awareness-unaware = Unaware
rollkeep-awareness-alerted = Joins next round
rollkeep-awareness-fighting = In the fight
rollkeep-gait-standing = Standing
rollkeep-gait-walking = Walking
rollkeep-gait-running = Running
rollkeep-gait-sprinting = Sprinting

## Actions

rollkeep-prompt-first-defence = Choose a defence: its roll is the TN to hit you
rollkeep-prompt-defence = Your move: first, a defence
rollkeep-prompt-attack = Attack, or split your dice
rollkeep-prompt-draft = Share out your dice, then roll
rollkeep-prompt-charge = { $name }: pick a target
rollkeep-slate = Dice shared out: { $shared } of { $dice }
rollkeep-part = { $skill } → { $foe }
rollkeep-part-number = Part { $number }
rollkeep-terms = { $pool } against TN { $tn }
rollkeep-terms-spoilable = { $pool } against TN { $tn }, or { $lowest } if spoiled
rollkeep-raises =
    { $count ->
        [one] { $count } raise
       *[other] { $count } raises
    }
rollkeep-effect = { $part }: { $terms }
rollkeep-split = Parry { $parry } + Footwork { $footwork }
rollkeep-split-hint = TN about { $best }: Parry { $parry }, Footwork { $footwork }.
rollkeep-action-parry = Parry
rollkeep-action-footwork = Footwork
rollkeep-action-split = Split defence
rollkeep-action-all_out = All-out
rollkeep-action-attack = Attack
rollkeep-action-roll = Roll
rollkeep-action-pick_up = Pick up
rollkeep-action-pass = Pass
rollkeep-action-charge = Charge
rollkeep-action-strike = Blow
rollkeep-action-beat = Beat
rollkeep-action-bind = Bind
rollkeep-action-disarm = Disarm
rollkeep-action-trip = Trip
rollkeep-action-add_strike = + Blow
rollkeep-action-add_beat = + Beat
rollkeep-action-add_bind = + Bind
rollkeep-action-add_disarm = + Disarm
rollkeep-action-add_trip = + Trip
rollkeep-action-add_raise = + Raise
rollkeep-two-blows = 2 blows
rollkeep-action-fewer = A die fewer
rollkeep-action-more = A die more
rollkeep-action-lower = A raise fewer
rollkeep-action-raise = Raise
rollkeep-action-remove = Remove
rollkeep-action-earlier = Earlier
rollkeep-action-later = Later
rollkeep-action-select = Change
rollkeep-action-even = Share evenly
rollkeep-word-die = die
rollkeep-word-raise = raise
rollkeep-word-earlier = earlier
rollkeep-word-later = later
rollkeep-word-remove = remove
rollkeep-word-select = change
rollkeep-param-target = Target
rollkeep-param-dice = Dice
rollkeep-param-raises = Raises
rollkeep-param-part = Part
rollkeep-param-share = Split
rollkeep-hint-parry = Sets your TN, about { $mean }. Blade tricks spoil it.
rollkeep-hint-footwork = Sets your TN, about { $mean }. Only a Trip spoils it.
rollkeep-hint-split = Both defences, on fewer dice. The higher counts.
rollkeep-hint-all_out = Your TN is 5, but your attack dice are ×1.5.
rollkeep-hint-attack = One blow of { $pool }, for { $damage } damage.
rollkeep-hint-attack-at-once = Your usual defence, then { $pool } for { $damage } damage.
rollkeep-hint-roll = Rolls the parts in order, and ends your turn.
rollkeep-hint-pick_up = Takes your weapon back, in place of an attack.
rollkeep-hint-pass = Ends the turn without attacking.
rollkeep-hint-charge = { $pool }: { $flesh } flesh wounds, and as many for each 5 over.
rollkeep-hint-strike = One more blow. The parts share your dice.
rollkeep-hint-beat = Spoils Parry for the blows after it.
rollkeep-hint-bind = Spoils Parry, and holds their blade for a turn.
rollkeep-hint-disarm = Spoils Parry, and knocks their weapon away.
rollkeep-hint-trip = Spoils Footwork for the blows after it.
rollkeep-hint-fewer = Takes a die from this part.
rollkeep-hint-more = Gives this part a die, from another if none is spare.
rollkeep-hint-lower = Takes back a raise.
rollkeep-hint-raise = +5 to the TN, for a damage die or one more brute.
rollkeep-hint-remove = Takes this part out of the attack.
rollkeep-hint-earlier = Rolls this part before the one above it.
rollkeep-hint-later = Rolls this part after the one below it.
rollkeep-hint-select = Opens this part’s dice, raises and order.
rollkeep-hint-even = Deals the dice out afresh, evenly among the parts.
rollkeep-warning-fists = bare-handed
rollkeep-confirm-pass = End your turn without attacking?

## Refusals

rollkeep-refusal-no-parry = You have no weapon to parry with. Use Footwork, and pick it up.
rollkeep-refusal-no-split = You have too few dice to split. Choose one defence.
rollkeep-refusal-all-out-late = That would gain you nothing now. Defend, and go all-out when your turn comes.
rollkeep-refusal-defended = Your defence is already set. You choose it again at the start of your next turn.
rollkeep-refusal-only-defence = Only a defence is chosen now. Attack when your turn comes.
rollkeep-refusal-turn-over = Your turn would be over by then. Put the roll last.
rollkeep-refusal-no-foes = There is nobody to attack. Pass.
rollkeep-refusal-drafted = You are splitting your attack. Add a part to it, or roll it.
rollkeep-refusal-overdrawn = The best of these skills has only { $dice } dice. Take some away, or share evenly.
rollkeep-refusal-no-dice = All your dice are shared out. Take one from another part first.
rollkeep-refusal-most-parts = Each part needs a die, and there are none left for another.
rollkeep-refusal-defence-first = Choose a defence first, and then split your attack.
rollkeep-refusal-last-die = A part needs at least one die. Remove it instead.
rollkeep-refusal-most-dice = This part has all the dice that it may. Remove another part, or leave it so.
rollkeep-refusal-trick-raise = Tricks take no raises. Call one on a blow.
rollkeep-refusal-no-raise = This blow has no raise to take back.
rollkeep-refusal-most-raises = A blow can have no more raises than that.
rollkeep-refusal-no-neighbour = There is no other part to change places with. Add one first.
rollkeep-refusal-too-many-dice = That part can have at most { $most } of your dice. Give it fewer.
rollkeep-refusal-unarmed = That takes a free weapon. Trip, or attack bare-handed.
rollkeep-refusal-wary = Nobody can be bound or disarmed again so soon. Try a Beat or an attack.
rollkeep-refusal-only-brutes = Brutes have no defence to spoil. Attack them, with raises to fell more.

## The journal

rollkeep-log-initiative = { $name } rolls { $total } for initiative.
rollkeep-log-declared = Chosen. The defences are rolled once everyone has chosen.
rollkeep-log-round = Round { $round }.
rollkeep-log-last-round = Round { $round }, the last. If nobody wins it, the wounds are counted.
rollkeep-log-defence = { $name } defends with { $how }: TN { $tn }.
rollkeep-log-all-out = { $name } goes all-out, with no defence: TN { $tn }.
rollkeep-log-miss = { $name } → { $foe }: { $skill } fails, { $roll } against { $tn }.
rollkeep-log-hit =
    { $name } → { $foe }: a hit, { $roll } against { $tn }, for { $flesh ->
        [one] { $flesh } flesh wound
       *[other] { $flesh } flesh wounds
    }.
rollkeep-log-volley =
    { $name } → { $foe }: { $hits ->
        [one] a hit
       *[other] { $hits } hits
    }, { $roll } against { $tn }, for { $flesh ->
        [one] { $flesh } flesh wound
       *[other] { $flesh } flesh wounds
    }.
rollkeep-log-fell =
    { $name } → { $foe }: { $roll } against { $tn }. { $count ->
        [one] One brute goes
       *[other] { $count } brutes go
    } down, leaving { $left }.
rollkeep-log-trick-beat = { $name } → { $foe }: the blade is beaten aside, { $roll } against { $tn }. The TN is now { $now }.
rollkeep-log-trick-bind = { $name } → { $foe }: the blade is bound for a turn, { $roll } against { $tn }. The TN is now { $now }.
rollkeep-log-trick-disarm = { $name } → { $foe }: the weapon goes flying, { $roll } against { $tn }. The TN is now { $now }.
rollkeep-log-trick-trip = { $name } → { $foe }: tripped, { $roll } against { $tn }. The TN is now { $now }.
rollkeep-log-lost = { $name }: the part with { $skill } is no longer needed, and is lost.
rollkeep-log-endures = { $name } bears it: Brawn { $roll } against { $flesh } in flesh wounds.
rollkeep-log-wounded =
    { $name } takes { $count ->
        [one] a dramatic wound
       *[other] { $count } dramatic wounds
    }: Brawn { $roll } against { $flesh }. Health left: { $health }.
rollkeep-log-crippled = { $name } is crippled: tens no longer roll again.
rollkeep-log-falls = { $name } is out of the fight.
rollkeep-log-routed = { $name }: the squad is routed.
rollkeep-log-pick-up = { $name } picks the weapon up.
rollkeep-log-pass = { $name } does not attack.
rollkeep-log-you-learn = There is a fight! You join it when this round ends.
rollkeep-log-learns = { $name }: now aware of the fight.
rollkeep-log-oblivious = { $name }: still unaware.
rollkeep-log-time-out =
    Time ran out, and the usual move was made for you. { $left ->
        [one] Once more
       *[other] { $left } more times
    } in a row, and you are out.
rollkeep-log-forfeit = { $name } has run out of time too often, and is out.
rollkeep-log-resign = { $name } resigns.

## The end

rollkeep-outcome-win-standing =
    { $count ->
        [1] { $names } wins
       *[other] { $names } win
    }.
rollkeep-outcome-win-wounds =
    The last round is over. { $count ->
        [1] { $names } wins
       *[other] { $names } win
    } with the fewest wounds.
rollkeep-outcome-win-felled =
    The brawl is over. { $count ->
        [1] { $names } takes
       *[other] { $names } take
    } the honours.
rollkeep-outcome-win-overrun =
    The brutes carry the day, but { $count ->
        [1] { $names } takes
       *[other] { $names } take
    } the honours.
rollkeep-outcome-overrun = The brutes carry the day, and no hero wins.
rollkeep-outcome-draw = The honours are even: a draw.
rollkeep-fate-standing = Still standing
rollkeep-fate-out = Out in round { $round }
rollkeep-summary = { $fate } · dramatic wounds: { $dealt } dealt, { $taken } taken
rollkeep-summary-with-brutes = { $fate } · brutes felled: { $felled } · dramatic wounds: { $dealt } dealt, { $taken } taken

## The standing answer

rollkeep-param-answer = Defence
rollkeep-action-first_defence = First defence
rollkeep-hint-first_defence = Choose now how you will defend on joining a fight, so that nobody waits for you.
rollkeep-habit-ask = Ask me
rollkeep-habit-ask-hint = The round waits for your choice.
rollkeep-habit-better = Whichever is better
rollkeep-habit-better-hint = The defence that rolls higher on average.
rollkeep-habit-parry = Always parry
rollkeep-habit-parry-hint = Parry, or Footwork if you are disarmed.
rollkeep-habit-footwork = Always footwork
rollkeep-habit-footwork-hint = Footwork, which needs no weapon.
