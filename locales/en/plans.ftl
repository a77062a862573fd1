## An order in words

plan-words-do-any_attack = Attack with the best odds
plan-words-do-any_walk = Move
plan-words-do-default_answer = Give the usual answer
plan-words-do-go_on = Carry on
plan-words-way-away = Move away from the enemy
plan-words-way-towards = Walk up to the enemy
plan-words-way-cover = Fall back, to cover if there is any
plan-words-way-back = Go back
plan-words-whom-enemy = the enemy
plan-words-whom-attacker = the attacker
plan-words-whom-same = the same target
plan-words-at-most =
    { $what } (at most { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    })
plan-words-repeat = { $what }, for as long as possible
plan-words-on-hit = { $what } (on a hit — { $then })
plan-words-on-miss = { $what } (on a miss — { $then })
plan-words-whole-turn = The turn then ends
plan-words-if-contact = On contact — { $then }
plan-words-if-attacked = If attacked — { $then }
plan-words-if-fall = If an enemy falls — { $then }

## Why it stopped

plan-stopped-by-attacked = You were attacked.
plan-stopped-by-contact = You saw an enemy appear or move.
plan-stopped = Something got in the way.
plan-turn-ended = Your turn ended first.
plan-not-needed = There was no call for it.
plan-not-offered = That cannot be done now.
plan-no-attack = There is no attack that you can make.
plan-no-target = There is nobody to aim it at.
plan-no-way = There is nowhere to go.
plan-target-fell = Its target has fallen.
plan-harmful = “{ $what }” comes with a warning, so the choice is yours: { $warning }
plan-asks = The next step is yours to decide. { $question }
plan-set-aside = The GM did not let it through.
plan-undone = The GM has taken play back.

## Refusals

plan-impossible = Nothing was done. { $reason }
plan-of-another-fighter = { $name } has an order waiting, and only one can wait at a time. Withdraw it, or give this one with no conditions.
plan-answers-undone = The GM’s undo also took back a standing answer or an order that you had left. Give it again if you still want it.
plan-no-steps = The order has nothing to do. Say first what you do, and then the condition.
plan-too-long = The order is too long. It may have { $most } steps at most.
plan-go-on-last = “Carry on” can only be the last step of a condition.
plan-none = You have no order waiting.

## The chat

plan-withdraw = Withdraw the order
plan-status-waiting = Your order ahead:
plan-status-done = Your order was carried out:
plan-status-dropped = Your order was stopped:
plan-offer = It is not your turn. Keep this order for when it is?
plan-offer-changed = Things have changed since you wrote this. Do you still want it?
plan-offer-terms = Nobody else will know of it. It is dropped if you are attacked or see an enemy appear or move, unless it says what to do then.
plan-offer-replaces = It takes the place of the order that you have waiting.
plan-keep = Keep the order
plan-carry-out = Carry it out
plan-kept = The order is taken. You can withdraw it on your panel while it waits.

## The Mini App

app-on-contact = On contact
app-on-contact-hint = If you find an enemy, the walk ends there and you do what is chosen.
app-if-enemy-moves = If an enemy appears or moves
app-if-attacked = If I am attacked
app-if-hit = On a hit
app-if-miss = On a miss
app-if-fall = If they fall
app-reaction-stop = Stop
app-reaction-fire = Fire
app-reaction-strike = Attack
app-reaction-back = Fall back
app-reaction-on = Carry on
app-then-end-turn = Then end the turn
app-plan-ahead = Plan ahead
app-ahead-title = Your next turn
app-ahead-hint = Choose what to do when your turn comes.
app-ahead-review = Next
app-ahead-secret = Nobody else will know of it. “Stop” drops the order and leaves the turn to you.
app-ahead-replaces = It takes the place of the order that you have waiting.
app-ahead-overtaken = Your turn has come, so there is no need to plan it.
app-add-step = Add a step
app-keep-order = Keep
app-withdraw = Withdraw
app-plan-waiting = Order ahead:
app-plan-done = Carried out:
app-plan-dropped = Order stopped.
