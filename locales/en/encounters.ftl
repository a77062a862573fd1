## Encounters: scenes that a GM prepares

setting-encounter = Encounter
setting-encounter-none = none
encounter-refusal-gone = That encounter is no longer here. Its author can send it again.
encounter-refusal-not-yours = An encounter is secret: only its author may open it or run it.
encounter-refusal-cannot-remove = Only its author or an admin may remove an encounter.
encounter-refusal-many-of-yours = You may keep at most { $most } encounters in a group. Remove one with /content first.
encounter-refusal-many-in-group = A group keeps at most { $most } encounters. Remove one with /content first.
encounter-refusal-too-large = The encounter is too large: the most is { $most } KB.

## What is wrong with one

encounter-flaw-unknown = { $key } “{ $value }” is unknown. There are: { $known }.
encounter-flaw-label = “{ $label }” is not a cell. Write a column’s letter and a row’s number in quotes, like "E5".
encounter-flaw-alphabets =
    { $alphabet ->
        [latin] “{ $label }” has a Latin letter, but the cells before it have Russian ones.
       *[other] “{ $label }” has a Russian letter, but the cells before it have Latin ones.
    } Keep to one alphabet, as their columns differ.
encounter-flaw-off-the-map = that cell is off the map, which runs from { $first } to { $last }.
encounter-flaw-not-floor = { $cell } is not floor.
encounter-flaw-taken = somebody already stands on { $cell }.
encounter-flaw-no-starts = the party has nowhere to start. Mark a cell with S, or list cells like starts = ["A1", "B1"].
encounter-flaw-start-not-bare = { $cell } cannot be a start, as it has something on it already.
encounter-flaw-no-way = there is no way from { $before } to { $cell }.
encounter-flaw-no-route = a patrol needs a route, like route = ["E5", "H5"].
encounter-flaw-no-cells = these rules have no map, and so no cells.
encounter-flaw-no-places = these rules have no numbered places.
encounter-flaw-arrives = arrives must be a round from 1 to { $most }, or "call" to wait for the GM’s word.

## In play

encounter-notes =
    Your notes, which nobody else sees:

    { $notes }
encounter-won = The party has won.
encounter-lost = The party has lost.
gm-refusal-too-long = That is { $count } characters, and the most is { $most }. Send it in two parts.
command-roll = Roll dice in the open, such as 2d6+3
roll-heading = { $name } rolls { $throw }
roll-journal = { $name } rolls { $throw }: { $total }.
roll-journal-purpose = { $name }, on the roll: { $words }
roll-in-private = Only you see this throw. To have it seen, roll in the group.
roll-refusal = Write a throw such as /roll 2d6+3 or /roll d20+d4 to climb: up to { $most } dice of 2 to { $sides } sides, plus or minus up to { $bonus }.

## In the chat

encounter-unnamed = Encounter
encounter-list-title = Encounters
encounter-list-group = These are scenes that your GMs have prepared: { $count } of { $most }. Only its author can see what one holds. To add or open yours, send me /encounters in private. An author or an admin can tap one to remove it.
encounter-list-private = An encounter is a scene that you prepare as a GM: a map, enemies, loot and your words. Send me its file, or save a running scene with /gm save NAME. You may keep { $most } in a group. Those marked 📄 come with me, and are good to start from, but they give away their story.
encounter-seen-by-all = That is an encounter, and everybody here can read it, so you may want to delete it. I have answered you in private.
encounter-seen-by-all-start = That is an encounter, and everybody here can read it, so you may want to delete it. Send it to me in private.
encounter-preview-secret = Only you can open it or run it. The group sees its name.
encounter-preview-no-group = To add it to a group, send /content there once, and then /encounters here.
encounter-added = “{ $name }” is added to { $group }. Run it with /scene { $name } in a campaign, or pick it in the settings of /battle gm, once the opponents are the GM’s fighters.
encounter-try = Try it
encounter-file = File
encounter-passage-opening = Opening:
encounter-passage-ending = Ending:
encounter-passage-notes = Notes:
encounter-place = place { $place }
encounter-health = health { $health }
encounter-party = for { $size } or more
encounter-arrives =
    { $when ->
        [call] at your word
       *[round] in round { $when }
    }
encounter-conduct-gm = by hand
encounter-conduct-guard = guard
encounter-conduct-patrol = patrol
encounter-conduct-hunt = hunt

## At the GM’s desk

encounter-save = Save the scene
encounter-save-hint = Keeps the map, the enemies and the loot as they stand, as an encounter that only you can open.
encounter-save-usage = save NAME
encounter-save-name = Name
encounter-saved = The scene is saved as “{ $name }”. You will find it under /encounters.
scene-edit-conduct = Enemy’s conduct
scene-edit-hint-conduct = Leaves an enemy to the computer, which guards where it stands or hunts; or takes it back. The players are not told.
scene-edit-usage-conduct = conduct NAME|all guard|hunt|manual
scene-edit-patrol = Send on patrol
scene-edit-hint-patrol = The computer walks an enemy between its cell and another, until it is roused. The players are not told.
scene-edit-usage-patrol = patrol NAME CELL
scene-param-conduct = Conduct
scene-refusal-nobody-stands = No enemy is on the field.
