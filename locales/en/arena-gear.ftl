## The set of kits “field”, and the maps with features

arena-kit_set-field = Field gear
arena-kit-grenadier = Grenadier
arena-kit-grenadier-blurb = A rifle, and grenades for whoever hides round the corner. A good first pick.
arena-kit-medic = Medic
arena-kit-medic-blurb = Fires a burst, steps out of sight and patches up. Keeps a team on its feet.
arena-kit-sapper = Sapper
arena-kit-sapper-blurb = Slow and heavily armoured. Mines the way in, and meets the rest with a machine gun.
arena-kit-hunter = Hunter
arena-kit-hunter-blurb = Finds the enemy through walls, and needs only one good shot.
arena-kit-stormer = Stormer
arena-kit-stormer-blurb = Blinds an ambush with a flash, then walks in with a shotgun.
arena-kit-ghost = Ghost
arena-kit-ghost-blurb = A pistol that nobody hears, the best knife there is, and a stimulant for the last dash.
arena-map-building = Building
arena-map-building-blurb = 15×15. Rooms and doors around a central hall. You never know who is behind the next one.
arena-map-marsh = Marsh
arena-map-marsh-blurb = 15×15. Reeds and anomalies, and not all of those can be seen. Watch your step.
arena-map-depot = Depot
arena-map-depot-blurb = 17×13. Rows of containers, with crates of gear for whoever gets there first.
arena-house-goal = Victory
arena-house-goal-last_standing = last side standing
arena-house-goal-hold = hold the objective
arena-house-goal-extract = extract the artefact

## Items and what they do

arena-item-grenade = Grenade
arena-item-flash = Flash
arena-item-smoke = Smoke
arena-item-mine = Mine
arena-item-medkit = Medkit
arena-item-stimulant = Stimulant
arena-item-detector = Detector
arena-item-detail = { $how }: { $what }.
arena-aim =
    { $aim ->
        [worn] Worn
        [self] On yourself
        [ally]
            On yourself or { $range ->
                [1] a friend next to you
               *[other] a friend within { $range } cells
            }
        [enemy]
            At an enemy { $range ->
                [1] next to you
               *[other] within { $range } cells
            }
        [lob]
            Lobbed { $range ->
                [1] to the next cell
               *[other] up to { $range } cells, over walls
            }
       *[cell]
            { $range ->
                [1] On the next cell
               *[other] At a cell up to { $range } away
            }
    }
arena-aim-to-hit = hits on { $roll } or more
arena-aim-radius = radius { $radius }
arena-effect-heal = +{ $amount } health
arena-effect-ap = { $ap } AP
arena-effect-armour = +{ $armour } armour
arena-effect-status =
    { $status } for { $turns ->
        [one] a turn
       *[other] { $turns } turns
    }
arena-effect-cure =
    { $status ->
        [bleeding] stops bleeding
        [stunned] cures a stun
       *[blinded] restores sight
    }
arena-effect-cured = no longer { $status ->
        [bleeding] bleeding
        [stunned] stunned
       *[blinded] blinded
    }
arena-effect-smoke =
    smoke for { $rounds ->
        [one] a round
       *[other] { $rounds } rounds
    }
arena-effect-detect =
    finds enemies, traps and hazards within { $steps ->
        [one] a cell
       *[other] { $steps } cells
    }
arena-effect-trap = a hidden trap ({ $effects })
arena-affliction =
    { $status ->
        [bleeding] bleeding
        [stunned] stunned
       *[blinded] blinded
    }
arena-trait-burst = bursts of { $shots }
arena-trait-range = range { $range }
arena-trait-quiet = quiet

## The screen

arena-status-afflicted =
    { $status ->
        [bleeding] Bleeding
        [stunned] Stunned, half AP
       *[blinded] Blinded
    }: { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
arena-status-bearer = Has the artefact: at most { $ap } AP
arena-marker-door_shut = Shut door
arena-marker-door_open = Open door
arena-marker-crate = Crate
arena-marker-crate_empty = Empty crate
arena-marker-hazard = Hazard
arena-marker-hidden_hazard = Hidden hazard
arena-marker-smoke = Smoke
arena-marker-exit = Exit
arena-marker-objective = Objective
arena-marker-artefact = Artefact
arena-marker-trap = Trap: { $item }
arena-marker-noise =
    { $kind ->
        [blast] A blast
       *[shot] A shot
    } { $bearing }
arena-overlay-smoke = Smoke
arena-overlay-zone = Score here
arena-overlay-blast = It will cover
arena-overlay-scatter = A miss may cover
arena-points = Points

## Actions

arena-action-burst = Burst
arena-action-open_door = Open the door
arena-action-close_door = Shut the door
arena-action-search = Search
arena-action-take_item = Take
arena-action-hand_over = Hand over
arena-action-take_artefact = Artefact
arena-param-item = Item
arena-param-door = Door
arena-hint-burst =
    { $shots ->
        [one] One snap shot, with the last round. It hits
       *[other] { $shots } snap shots at one target. Each hits
    } on { $roll } or more with two dice, for { $damage }.
arena-hint-open_door = Open a door next to you, and look through it.
arena-hint-close_door = Shut a door next to you. It stops steps, sight and shots.
arena-hint-search = Take whatever is in the crate.
arena-hint-take_item = Take one item from your cell.
arena-hint-hand_over = Give one item to a friend next to you.
arena-hint-take_artefact = Take it, which ends your turn. Everybody will know, and you will have at most { $ap } AP a turn.
arena-effect-detour = It goes round { $cell }, for { $ap } AP more. To go through, put that cell in the path.
arena-warning-friends = It will catch your own side: { $names }.
arena-confirm-friends = It will catch your own side: { $names }. Do it anyway?
arena-warning-stray = A miss may catch your own side: { $names }.
arena-warning-hazard = A hazard on { $cells } will cost you { $damage } health.
arena-confirm-hazard = The hazards on this way take { $damage } health, and you have { $hp }. Do it anyway?
arena-warning-wounded = You will be badly hurt, with at most { $ap } AP left.
arena-warning-trap = There is a trap on { $cell }.
arena-confirm-trap = You will spring the trap on { $cell }. Do it anyway?
arena-confirm-bleed = You are bleeding. Ending your turn takes { $damage } health, and you have { $hp }. Do it anyway?

## Refusals

arena-refusal-not-carried = You have none of that: { $item }.
arena-refusal-out-of-reach = { $item } needs a clear line, and has a range of { $range }. Aim at something nearer.
arena-refusal-out-of-lob = { $item } has a range of { $range }, and cannot land in a wall. Aim at something else.
arena-refusal-out-of-range = This weapon has a range of { $range }. Get closer, or switch weapons.
arena-refusal-no-cell = There is no cell in reach to use it on. Move first.
arena-refusal-no-more-ap = Nothing can add AP now. It works once a turn, and never past the limit for a bad wound or the artefact.
arena-refusal-no-patient = They do not need it. Pick a friend who is hurt.
arena-refusal-no-gear = This battle began without gear, so it can have no items, statuses or doors. For those, open the next one with /battle gm field, or on the Building, the Marsh or the Depot, where the usual kits can have them too.
arena-refusal-unhurt = Nobody in reach needs it. Keep it for later.
arena-refusal-no-burst = The weapon in your hand fires no bursts. Take a single shot instead.
arena-refusal-no-item-here = No item lies here. Stand on one first.
arena-refusal-no-items = You have no item to hand over.
arena-refusal-no-ally-near = No friend is next to you. Walk up to one first.
arena-refusal-no-shut-door = There is no shut door next to you. Walk up to one first.
arena-refusal-no-open-door = There is no open, empty doorway next to you. Walk up to one first.
arena-refusal-door-shut = The door on { $cell } is shut. Walk up to it and open it.
arena-refusal-no-crate = There is nothing to search here. Stand on a full crate first.
arena-refusal-no-artefact = The artefact is not here. Stand on it first.
arena-refusal-artefact-early = The artefact can be taken from round { $round }. Guard it until then.
arena-refusal-no-safe-way = Every way to { $cell } crosses a hazard or a trap. To cross one, name its cell.

## The log

arena-log-use =
    { $name } uses { $item }{ $aim ->
        [self] { "" }
       *[other] { " " }on { $at }
    }{ $roll ->
        [hit] : on target
        [miss] : a miss
       *[none] { "" }
    }.
arena-log-blast = { $name } uses { $item }, which goes off on { $cell }. { $result }.
arena-log-trap = { $item }, set by { $name }, goes off on { $cell }. { $result }.
arena-log-gms-trap = { $item } goes off on { $cell }. { $result }.
arena-log-item-attack = { $name } uses { $item }. { $result }.
arena-victim = { $name }: { $result }
arena-nobody-hurt = Nobody is hurt
arena-log-touched = { $item } — { $name }: { $result }.
arena-log-touched-you = { $item } — you: { $result }.
arena-log-sprung = A trap! { $name } springs it on { $cell }: { $item }.
arena-log-suffer-you =
    { $cause ->
        [bleeding] You bleed, and lose
       *[hazard] A hazard on { $cell }! You lose
    } { $damage } health.
arena-log-suffer =
    { $name } { $cause ->
        [bleeding] bleeds
       *[hazard] steps into a hazard on { $cell }
    }, and loses { $damage } health.
arena-log-more-ap = You gain { $ap } AP.
arena-log-detected = Within range { $steps } — enemies: { $enemies }, traps: { $traps }, hidden hazards: { $hazards }.
arena-log-taken = Taken: { $item }.
arena-log-handed = { $name } hands { $to } an item: { $item }.
arena-log-searched =
    { $name } searches a crate{ $count ->
        [0] , and it is empty
       *[other] { " " }and finds: { $items }
    }.
arena-log-door-opened = You open the door on { $cell }.
arena-log-door-shut = You shut the door on { $cell }.
arena-log-door-was-open = Somebody has already opened the door on { $cell }.
arena-log-door-was-shut = Somebody has already shut the door on { $cell }.
arena-log-door-blocked = The door on { $cell } will not shut: somebody stands in it.
arena-log-door-in-line = You turn, and find a shut door in the way.
arena-log-way-shut = A shut door bars the way. You stop on { $here } with { $ap } AP left.
arena-log-noise-you =
    You hear { $kind ->
        [blast] a blast
       *[shot] a shot
    } { $bearing }.
arena-log-noise =
    { $name } hears { $kind ->
        [blast] a blast
       *[shot] a shot
    } { $bearing }.
arena-bearing-n = to the north
arena-bearing-ne = to the north-east
arena-bearing-e = to the east
arena-bearing-se = to the south-east
arena-bearing-s = to the south
arena-bearing-sw = to the south-west
arena-bearing-w = to the west
arena-bearing-nw = to the north-west
arena-log-goal-hold = Hold { $cell }: a side that is alone on or beside it at the end of a round scores. The first to reach { $points } wins.
arena-log-goal-extract = An artefact lies on { $cell }. Take it, from round { $round } on, and end a turn on an exit to win.
arena-log-hold = Round { $round }. The objective is held by { $names }: { $points } of { $of }.
arena-log-artefact = { $name } takes the artefact!

## The result

arena-outcome-hold =
    { $count ->
        [1] { $names } wins
       *[other] The team of { $names } wins
    } by holding the objective.
arena-outcome-extract =
    { $count ->
        [1] { $names } wins
       *[other] The team of { $names } wins
    } by getting the artefact out.
arena-outcome-nobody-left = A draw: nobody is left standing.
arena-exit-item = Killed by { $item }
arena-exit-item-of = Killed by { $name }’s { $item }
arena-exit-suffered =
    { $cause ->
        [bleeding] Bled to death
       *[hazard] Killed by a hazard
    }

## Flaws in a group's own content

arena-flaw-no-item = The kit “{ $kit }” names an item that does not exist: “{ $item }”. Describe it under items, or take one of these: { $known }.
arena-flaw-no-loot = loot names an item that does not exist: “{ $item }”. Describe it under items, or take one of these: { $known }.
arena-flaw-amount = “{ $value }” will not do for damage or heal. Give a whole number, or dice such as "4d6+20", that always comes to between 1 and { $most }.
arena-flaw-dice = “{ $value }” cannot be rolled. Use from 1 to { $dice } dice, with from 2 to { $sides } sides.
arena-flaw-no-effect = An effect does nothing. Give it one of these: { $effects }.
arena-flaw-turns-alone = turns goes with a status, between the same braces: {"{"} status = "bleeding", turns = 2 {"}"}.
arena-flaw-effect-twice = An item has { $effect } twice. Keep one.
arena-flaw-worn = An item with no aim is worn, and can give only ap and armour. Add an aim: self, ally, enemy or cell.
arena-flaw-worn-only = Only a worn item can give armour or take AP away. Remove its aim, or that effect.
arena-flaw-ap-aim = ap adds to the turn of whoever uses the item. Give it aim = "self", or no aim if it is worn.
arena-flaw-trap-aim = A trap is set on a cell. Give the item aim = "cell".
arena-flaw-trap-holds = A trap can hold only damage, heal, status, cure, smoke and detect.
arena-flaw-objectives = A map may have one objective, marked O, and this one has { $count }.
arena-flaw-features = A map may have up to { $most } doors, crates and hazards in all, and this one has { $count }.
arena-flaw-objective-walled-in = The objective on { $cell } is walled in. Open a way or put a door between it and the starts.
