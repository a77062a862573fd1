## What a GM's commands are called. The id always works too.

gm-name-take = take
gm-name-pass = pass
gm-name-view = view
gm-name-sees = sees
gm-name-log = log
gm-name-roll = roll
gm-name-dice = dice
gm-name-publish = publish
gm-name-skip = skip
gm-name-pause = pause
gm-name-resume = resume
gm-name-undo = undo
gm-name-kick = kick
gm-name-replace = replace
gm-name-keep = keep
gm-name-computer = computer, bot
gm-name-save = save
gm-name-conduct = conduct
gm-name-patrol = patrol
gm-name-say = say
gm-name-end = end
gm-name-approve = approve
gm-name-refuse = refuse

## Edits

gm-name-hp = hp, health
gm-name-set = set
gm-name-move = move
gm-name-face = face
gm-name-give = give
gm-name-wall = wall
gm-name-reveal = reveal
gm-name-hide = hide
gm-name-lift = lift
gm-name-spawn = spawn
gm-name-reserve = reserve
gm-name-call = call, call in
gm-name-seize = seize, confiscate, take away
gm-name-put = put, place
gm-name-drop = drop
gm-name-trap = trap
gm-name-blast = blast, set off
gm-name-clear = clear
gm-name-score = score, points
gm-name-damage = damage
gm-name-allow = allow
gm-name-mishap = mishap
gm-name-level = level
gm-name-herb = herb
gm-name-distract = distract
gm-name-modifier = modifier
gm-name-row = row
gm-name-spend = spend
gm-name-status = status
gm-name-aware = aware
gm-name-unaware = unaware
gm-name-gait = gait
gm-name-brutes = brutes
gm-name-base = base
gm-name-raze = raze
gm-name-barricade = barricade
gm-name-clock = clock

## A tournament's officials

gm-name-result = result
gm-name-replay = replay
gm-name-extend = extend
gm-name-disqualify = disqualify
gm-name-judge = judge
gm-name-expel = expel
gm-name-captain = captain
gm-name-rename = rename
gm-name-match = match
gm-name-cancel = cancel
gm-name-maps = maps, map
gm-name-hours = hours
gm-name-start = start
gm-name-date = date
gm-name-reschedule = reschedule

## A campaign's GM has these between scenes.

gm-name-rest = rest
gm-name-loot = loot
gm-name-xp = xp, experience
gm-name-revive = revive
gm-name-sheet = sheet
gm-name-title = title
gm-name-audit = audit
gm-name-finish = finish

### Other names for ids, besides their labels

## Levels and a lobby's words

alias-easy = simple
alias-normal = medium
alias-hard = difficult
alias-off = manual
alias-party = all, everyone, everybody
alias-story = adventure
alias-gm = master
alias-zone = timezone
alias-all = everything
alias-auto = telegram

## Rules and formats

alias-stack = initiative
alias-rollkeep = roll & keep
alias-frames = mechs
alias-single = knockout
alias-double = double knockout
alias-robin = league
alias-swiss = swiss system

## The Arena's gear

alias-field = gear, field kits
alias-hold = holding
alias-extract = extraction, artefact, artifact
alias-door_shut = door, closed door
alias-hazard = anomaly
alias-hidden_hazard = hidden anomaly
alias-artefact = artifact

## Paces, by their seconds

alias-45 = 45s, 45 seconds
alias-120 = 2m, 2 minutes
alias-600 = 10m, 10 minutes
alias-3600 = 1h, hour, 1 hour
alias-28800 = 8h, eight hours
alias-86400 = 1d, day, 1 day, 24h
alias-259200 = 3d, three days

## Gauges, states and directions

alias-hp = health
alias-ap = action points
alias-tp = turn points
alias-rounds = ammo
alias-dramatic = dramatic wounds
alias-flesh = flesh wounds
alias-down = knocked down
alias-disarmed = no weapon
alias-free = standing
alias-shield = with shield
alias-n = up
alias-ne = up right
alias-e = right
alias-se = down right
alias-s = downwards
alias-sw = down left
alias-w = left
alias-nw = up left

names-prepositions = on in at
