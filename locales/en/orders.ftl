## Answers to a typed order

orders-empty = There is no order in that. Write what you do, for example: { $example }
orders-too-long = That order is too long. Keep it to { $most } characters.
orders-too-many-steps = That order has too many steps. Keep it to { $most }.
orders-too-vague = That order leaves too much open. Name each action and its target in full.
orders-unknown = I don’t know “{ $words }”. Write an order like this: { $example }
orders-misspelt = I don’t know “{ $words }”. Did you mean “{ $nearest }”?
orders-negated = “{ $words }”: leave out conditions and what you don’t do. Write only what you do, for example: { $example }
orders-anytime = “{ $words }” is not part of a turn, so it has its own button or command. To give up, send /resign.
orders-no-such-cell = There is no cell “{ $words }”. This map runs from { $first } to { $last }.
orders-no-verb = “{ $words }”: say what to do as well, for example: { $example }
orders-clash = “{ $words }” mixes two actions. Keep one, or put a comma between them.
orders-stray = “{ $words }” does not fit in “{ $clause }”. Leave it out, or give it an action of its own after a comma.
orders-missing =
    “{ $words }”: { $kind ->
        [path] say where to, by naming a cell
        [cell] name a cell as well
        [number] give a number as well
       *[choice] say which, as it is written on the buttons
    }.
orders-missing-choice = “{ $words }”: name one of these: { $choices }.
orders-not-now = “{ $words }” is not something that you can do now. Answer what the panel asks, for example: { $example }
orders-not-acting = “{ $words }” is not the one that is acting now. Leave it out, or name the one that is.
orders-illegal = “{ $words }” won’t work. { $reason }
orders-not-there = “{ $words }” starts from the wrong cell: by then you stand on { $cell }. Start from there, or name only where to go.
orders-nobody = “{ $words }”: you know of no such target. Name one as the panel does.
orders-not-carried = “{ $words }”: you don’t carry that. Name something you have, or leave it out.
orders-not-held = “{ $words }”: that is not what you hold by then. Switch to it first, or leave it out.
orders-already-held = “{ $words }”: you already hold that by then. Leave the switch out.
orders-ambiguous = “{ $words }” can mean more than one thing. Which is it?
orders-ambiguous-and-more = “{ $words }” can mean many things. Pick one of these, or write it out in full.
orders-are-you-sure = { $question }
orders-figure = { $figure }

## The words of any order, in every ruleset. Those of all languages are accepted from everybody.
## Each message is a list with commas, and "step(|s)" stands for "step, steps".

orders-to = to, at, on, onto, into, in, toward(|s), against, for
orders-from = from
orders-via = via, through, thru, by way of
orders-facing = facing, watching, covering
orders-and = and, plus
orders-then = then, next, after that, afterwards, finally
orders-again = again, once more, one more time, repeat
orders-paces = cell(|s), square(|s), tile(|s), step(|s), pace(|s), space(|s)
orders-player = player, fighter, unit, number, p
orders-self = me, myself, self
orders-filler =
    i, i'll, i'm, i'd, we, will, am, shall, let's, let me, want to, would like to, like to, going to, gonna, wanna,
    a, an, the, my, it, him, her, them, please, pls, plz, thanks, ok, okay, so, now, just, first, also, once,
    with, using, use, do, make, of, over, here, this turn, my turn, quickly, straight, side, direction,
    enemy, opponent, target, on the spot, in place
orders-negation = no, not, never, don't, won't, can't, cannot, without, instead, if, unless, or, maybe, cancel, undo
orders-resign = resign, surrender, give up, forfeit, concede, quit
orders-name-endings = s
orders-times = time(|s), x
orders-times-2 = twice
orders-times-3 = thrice
orders-times-4 = four times
orders-number-0 = zero
orders-number-1 = one
orders-number-2 = two
orders-number-3 = three
orders-number-4 = four
orders-number-5 = five
orders-number-6 = six
orders-number-7 = seven
orders-number-8 = eight
orders-number-9 = nine
orders-number-10 = ten

## Directions on the map, and then those that depend on which way one faces

orders-thing-grid-direction-n = north(|ward|wards), n, up
orders-thing-grid-direction-ne = north(| )east, ne, up right
orders-thing-grid-direction-e = east(|ward|wards), e, right
orders-thing-grid-direction-se = south(| )east, se, down right
orders-thing-grid-direction-s = south(|ward|wards), s, down
orders-thing-grid-direction-sw = south(| )west, sw, down left
orders-thing-grid-direction-w = west(|ward|wards), w, left
orders-thing-grid-direction-nw = north(| )west, nw, up left
orders-side-ahead = ahead, forward(|s)
orders-side-right = right
orders-side-back = back, backward(|s), around, round, behind
orders-side-left = left
