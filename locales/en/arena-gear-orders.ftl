## Items and the features of a map, by the keys of their names. Each means something only while it is in view.

orders-prop-arena-item-grenade = grenade, frag(| grenade), nade
orders-prop-arena-item-flash = flash(| grenade| bang), flashbang, stun grenade
orders-prop-arena-item-smoke = smoke(| grenade| bomb| screen), smokescreen
orders-prop-arena-item-mine = mine, landmine, trap, claymore
orders-prop-arena-item-medkit = med(| )kit, medpack, first aid(| kit), health (kit|pack)
orders-prop-arena-item-stimulant = stimulant, stim, stimpack, adrenaline, syringe
orders-prop-arena-item-detector = detector, scanner, sensor, radar
orders-prop-arena-marker-door_shut = door
orders-prop-arena-marker-door_open = door, doorway
orders-prop-arena-marker-crate = crate, box, container
orders-prop-arena-marker-hazard = hazard, anomaly
orders-prop-arena-marker-exit = exit, extraction(| point)
orders-prop-arena-marker-objective = objective, (control|capture) point
orders-prop-arena-marker-artefact = artefact, artifact
# A walk goes round them anyway.
orders-filler-arena-detour = (around|round|past|avoiding) (|the )(hazard|anomaly)

## Verbs whose action depends on the item that they are said of

orders-using-arena-thrown = throw, threw, toss, lob, chuck, hurl, fling, flung, pitch, plant, lay, laid, place, set, deploy
orders-using-arena-any =
    use, apply, activate, (switch|turn) on, pop, inject, drink, drank, swallow, eat, put, drop, roll, send, hit, attack, shoot, fire, blast, blind, heal, bandage, patch(| up), scan
orders-fetching-arena-take_item = take, took, grab, pick (|it )up, pickup, pick, loot, collect, snatch, scoop up
orders-fetching-arena-search = loot
orders-giving-arena-hand_over = give, gave, hand(| over), pass, share

## Verbs of actions that are on offer only now and then

orders-occasional-arena-burst = burst(| fire), (short|long) burst, full auto
orders-occasional-arena-open_door = open(| up), (push|kick|swing|ease) open, (push|kick|swing|ease|pull) (|the )door open
orders-occasional-arena-close_door = close, shut, slam (|the )door(| shut)
orders-occasional-arena-search = search, rummage, ransack, (open|check|loot|look in|look inside) (|the )(crate|box|container)
orders-occasional-arena-use_medkit = heal(| up), bandage, patch (|myself )up
orders-occasional-arena-use_detector = scan
orders-occasional-arena-use_mine = booby trap
orders-occasional-arena-use_smoke = smoke (up|out)
orders-light-arena-burst = { -arena-shoot }, { -arena-hit }, spray
