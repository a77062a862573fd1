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
encounter-lost = The party has fallen.
gm-refusal-too-long = That is { $count } characters, and the most is { $most }. Send it in two parts.
command-roll = Roll dice in the open, such as 2d6+3
roll-heading = { $name } rolls { $throw }
roll-in-private = Only you see this throw. To have it seen, roll in the group.
roll-refusal = Write a throw such as /roll 2d6+3 or /roll d20+d4 to climb: up to { $most } dice of 2 to { $sides } sides, plus or minus up to { $bonus }.
