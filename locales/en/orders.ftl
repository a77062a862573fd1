## Why a message was not taken for an order

orders-empty = I see no order in that. Write what you do, for example: { $example }
orders-too-long = That order is too long. Keep it to { $most } characters.
orders-too-many-steps = That order has too much in it. Keep it to { $most } actions, or { $steps } with their repeats and waypoints.
orders-too-many-words = That message has too many separate words and marks. Shorten it.
orders-too-vague = That order leaves too much open. Name each action and its target in full, such as at the end, after “Summary:”.
orders-anytime = “{ $words }” is not part of a turn, so it has its own button or command. To give up, send /resign.
orders-no-such-cell = There is no cell “{ $words }”. This map runs from { $first } to { $last }.
orders-no-verb = “{ $words }”: say what to do as well, for example: { $example }
orders-again-what = There is nothing to repeat yet. Write what you do, for example: { $example }
orders-missing =
    “{ $words }”: { $kind ->
        [path] where to? Name a cell, or a direction and a number of steps
        [cell] name a cell as well
        [number] give a number as well
       *[choice] say which, as it is written on the buttons
    }.
orders-missing-choice = “{ $words }”: name one of these: { $choices }.
orders-not-now = “{ $words }” is not something that you can do now. Answer what the panel asks, for example: { $example }
orders-not-later = “{ $words }” cannot be done on a condition. Keep to walks, attacks and the other actions of your turn.
orders-not-for-a-round = “{ $words }” is no order for a round. Give each unit at most one target, a way to attack, one cell to go to and a place for its best die, or play its turn by itself.
orders-no-target = “{ $words }”: name a target as well.
orders-no-blow = “{ $words }” depends on a hit or a miss, but no attack comes before it. Write the attack first.
orders-not-acting = “{ $words }” is not the one that is acting now. Leave it out, or name the one that is.
orders-illegal = “{ $words }” won’t work. { $reason }
orders-not-there = “{ $words }” starts from the wrong cell: by then you stand on { $cell }. Start from there, or name only where to go.
orders-nobody = “{ $words }”: you know of no such target. Name one as the panel does.
orders-nobody-there = “{ $words }”: you don’t know where the enemy is. Name a cell.
orders-nowhere = “{ $words }”: no cell within reach will do. Name one yourself.
orders-there-already = “{ $words }”: you are as close as you can be.
orders-not-carried = “{ $words }”: you don’t carry that. Name something you have, or leave it out.
orders-not-held = “{ $words }”: that is not what you hold by then. Switch to it first, or leave it out.
orders-already-held = “{ $words }”: you already hold that by then. Leave the switch out.

## A reading that waits for a tap, and the answer to a question

orders-is-this-right = Is this right?
orders-ambiguous = That can mean more than one thing. Is this right?
orders-which = Which of these do you mean?
orders-how-far = How far?
orders-maybe-none = That does not look like an order, so nothing happens yet. If it is one, tap its button.
orders-question = That is a question, so nothing happens.
orders-passed-over = Passed over: { $words }
orders-quoted = “{ $words }”
orders-total = { $cost } in all, which leaves { $left }.
orders-points = You have { $cost }.
orders-said-aloud = Aloud: “{ $words }”
orders-do-it = Do it
orders-figure = { $figure }
