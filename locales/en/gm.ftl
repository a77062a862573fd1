## The GM's commands

gm-command-roll = Fix the dice
gm-hint-roll = Sets the next dice. The journal marks them as yours.
gm-usage-roll = roll 6 6
gm-command-dice = Throw dice
gm-hint-dice = An honest throw, such as 2d6+3. While you judge an attempt, only you see it.
gm-usage-dice = dice 2d6
gm-command-publish = Publish the throw
gm-hint-publish = Shows everyone your latest private throw.
gm-usage-publish = publish
gm-command-skip = Skip the turn
gm-hint-skip = Ends the present turn, with no penalty.
gm-usage-skip = skip
gm-command-pause = Pause
gm-hint-pause = Stops play and the clocks, for up to a week.
gm-usage-pause = pause
gm-command-resume = Resume
gm-hint-resume = Starts play and the clocks again.
gm-usage-resume = resume
gm-command-undo = Undo
gm-hint-undo = Takes back the last actions or overrides. Dice are not reused.
gm-usage-undo = undo [N]
gm-command-kick = Remove
gm-hint-kick = Takes someone out of the battle.
gm-usage-kick = kick PLAYER
gm-confirm-kick = Take them out of the battle?
gm-command-replace = Replace
gm-hint-replace = Opens a player’s seat to a substitute, or gives it to a bot.
gm-usage-replace = replace PLAYER [easy|normal|hard]
gm-command-keep = Close the seat
gm-hint-keep = Closes an open seat, so that its player stays.
gm-usage-keep = keep PLAYER
gm-command-say = Narrate
gm-hint-say = Speaks in the journal, or to one player.
gm-usage-say = say [PLAYER:] TEXT
gm-command-end = End the battle
gm-hint-end = Ends it now, or confirms the end that the rules gave.
gm-usage-end = end [WINNER]
gm-confirm-end = End the battle? This cannot be undone.
gm-command-approve = Approve
gm-hint-approve = Lets it happen as shown. To amend it, edit the battle first.
gm-usage-approve = approve [COST] [TEXT]
gm-command-refuse = Send back
gm-hint-refuse = Nothing happens, and the player orders again.
gm-usage-refuse = refuse [TEXT]

gm-param-reason = Reason
gm-param-words = Text
gm-param-attempt = What do you try?
gm-param-count = How many
gm-param-values = Values, such as 6 6
gm-param-throw = Dice, such as 2d6
gm-param-cost = Cost
gm-param-player = Player
gm-param-winner = Winner
gm-nobody = Nobody

## What everyone is told

gm-public-roll = The GM fixes the next dice.
gm-public-skip = The GM ends the turn.
gm-public-pause = The GM pauses the battle.
gm-public-resume = The GM resumes the battle.
gm-public-undo = The GM takes back the latest play.
gm-public-kick = The GM removes { $name } from the battle.
gm-public-replace = The GM opens the seat of { $name } to a substitute.
gm-public-keep = The GM closes the seat: { $name } plays on.
gm-throws-privately = You throw { $total }. Only you see it, until you publish it.
headline-one-side-left = One side is left: end the scene?
gm-public-end = The GM ends the battle.
gm-public-substitute = { $new } takes the place of { $old }.
gm-public-chair = { $gm } is now the GM.
gm-public-overseer = { $gm } is now the GM, and sees the whole battle.
gm-public-banned = { $gm } is banned from the group, and so is no longer the GM. An admin can take over with /gm take.
gm-pause-ends-soon = The pause has lasted almost a week. The battle resumes by itself in a day.
gm-pause-ran-out = The pause has lasted a week, so the battle resumes.
gm-pause-ran-out-slowed = The pause has lasted a week, so the battle resumes. { clock-slowed }
gm-scene-idle = Nobody has done anything in this scene for { $idle } days. It ends in { $left } days, unless somebody acts or the GM says a word.
battle-too-long = The battle has ended with no winner, as its log has reached the limit of { $most } entries.
gm-scene-abandoned = The scene has ended, as nobody played in it for three weeks.
gm-says = GM: { $words }
gm-says-to-you = GM, to you: { $words }
gm-throws = The GM throws { $total }.
gm-whispered = To { $name } alone: { $words }
gm-decree-win = The GM gives the victory to { $names }.
gm-decree-draw = The GM ends the battle with no winner.
headline-over = The battle is over
headline-closing = Ended: for the GM to confirm
headline-paused = Paused by the GM
headline-held = Your order is with the GM

## Refereed play

option-attempt = Try something
option-attempt-hint = Say in your own words what you try. The GM decides what it costs and what comes of it.
gm-attempt = “{ $words }”
gm-sent = Sent to the GM: { $what }
gm-ruling-title = { $name } awaits your ruling
gm-nothing-happens = By the rules, nobody is seen and nobody is hit.
gm-order-impossible = The order can no longer be carried out. { $reason }
gm-order-void = Your order no longer applies, so it was set aside.
gm-rest-dropped = Things have changed, so the rest of your order is dropped.
gm-verdict-refused = The GM sends that back. Give another order.
gm-verdict-allowed =
    { $cost ->
        [0] The GM allows it.
       *[other] The GM allows it, at a cost of { $cost }.
    }
gm-verdict-unanswered = The GM did not answer in time, so nothing comes of your attempt.
gm-ruling-allowed = allows { $name } { $what } at a cost of { $cost }
gm-ruling-refused = sends back the order of { $name }: { $what }

## What the GM is told, and the audit

gm-order = { $name } — { $what }
gm-worded = { $label }: { $values }
gm-overheard = → { $names }: { $text }
gm-audit = GM { $gm } — { $what }
gm-audit-change = ({ $before } → { $after })
gm-audit-deed = GM { $gm } { $what }
gm-audit-outcome = ({ $after })
gm-audit-was = (before: { $before })
gm-audit-same = no change: { $value }
gm-did =
    { $command ->
        [roll] fixes the next dice
        [dice] throws { $subject }
        [publish] publishes the throw
        [skip] ends the turn
        [pause] pauses the battle
        [resume] resumes the battle
        [undo] takes back: { $subject }
        [kick] removes { $subject } from the battle
        [replace] opens the seat of { $subject } to a substitute
        [keep] closes the seat of { $subject }
        [say] whispers to { $subject }
        [end]
            { $about ->
                [winner] ends the battle and names the winner: { $subject }
               *[other] ends the battle
            }
        [spawn]
            { $about ->
                [side] brings in a fighter to join { $subject }
               *[other] brings in a fighter
            }
        [hp] changes the health of { $subject }
        [set] adjusts { $subject }
        [level] changes the level of { $subject }
        [move] moves { $subject }
        [face] turns { $subject }
        [give] re-equips { $subject }
        [seize] takes an item from { $subject }
        [score] changes the points of { $subject }
        [clear] clears { $subject }
        [hide] hides { $subject }
        [reveal] reveals { $subject }
        [wall] changes the map at { $subject }
        [herb] changes the map at { $subject }
        [barricade] changes the barricade on { $subject }
       *[other] edits the battle — { $whole }
    }
gm-audit-reason = · Reason: { $reason }
gm-undone = { $what } (undone)
gm-deed-time_out = time ran out
gm-deed-resign = resigns
gm-one-side-left = Only one side still stands. End the scene with /gm end, and that side wins; or add fighters and play on.
gm-deed-action = an action
gm-and-earlier = and { $count } more before that
gm-undo-seen-by-all = Everyone has already seen some of what you took back.
gm-undo-seen-by = Already seen by: { $names }.
gm-undo-unseen = No player had seen what you took back.
gm-seen-by = { $cell } is seen by: { $names }.
gm-seen-by-none = Nobody sees { $cell }.

## Refusals

refusal-paused = The GM has paused the battle. You will be told when it goes on.
refusal-held = Your last order is still with the GM. Wait for the ruling.
refusal-not-refereed = Attempts in free words need refereed play. Give an ordinary order.
gm-refusal-ended = The battle has ended. Undo the last blow, or confirm the end.
gm-refusal-order-waits = Rule on the waiting order first: you have seen its dice.
gm-refusal-nobody-moves = It is nobody’s turn.
gm-refusal-nothing-held = No order is waiting for a ruling.
gm-refusal-paused = The battle is already paused.
gm-refusal-not-paused = The battle is not paused.
gm-refusal-seated = A GM who has played in the battle may only pause it, resume it, or end it with no winner.
gm-refusal-seat-open = That seat is already open to a substitute.
gm-refusal-bad-values = Give up to { $most } values from 1 to { $sides }, such as 6 6.
gm-refusal-bad-throw = Give a throw such as 2d6: up to { $most } dice, of 2 to { $sides } sides.
gm-refusal-too-few-to-undo =
    { $count ->
        [0] There is nothing to take back yet.
       *[other] At most { $count } can be taken back.
    }
gm-refusal-rules-changed = The rules have been updated since this battle began, so its past cannot be played again.
gm-refusal-not-gm = Only this battle’s GM can do that.
gm-refusal-cannot-take = The GM’s place can be taken by whoever opened the lobby, or by an admin of its group.
gm-refusal-already-gm = They are the GM already.
gm-refusal-needs-overseer = This battle needs a GM who has not played in it.
gm-refusal-no-one-there = I do not know that person. Reply to their message with /gm pass.
refusal-has-seen-all = You have seen this battle from another side, so you cannot take a seat in it.
refusal-gm-seated = Refereed play and scenes need a GM who has no seat. The GM must leave theirs.
gm-refusal-no-throw = You have no private throw to publish.
gm-refusal-no-open-seat = No seat is open.
gm-refusal-outranked = You play in this battle, so you cannot take the place of a GM who does not.
gm-refusal-late = The battle moved on after you wrote that, so nothing was done. Look again, and send it again if you still mean it.
refusal-changed-since = Things have changed since that question, so nothing was done. Ask again.

## Questions before a step

question-resign = Resign from { $battle } ({ $names })? This cannot be taken back.
question-leave = Leave { $battle } ({ $names })? You cannot come back, and with too few players the battle is cancelled.
question-cancel = Cancel this battle for everyone? { $battle }: { $names }.
question-cancel-empty = Cancel { $battle }? Nobody has joined it.
question-kick = Take { $name } out of the battle? ({ $battle })
question-replace = { $computer } takes the seat of { $name } in { $battle }. Go ahead? This cannot be undone.
question-pass = Hand { $battle } over to { $name }? You cannot take it back.
question-undo = Take this back? { $what }
question-undo-sets-aside = This order awaits your ruling, and goes too: { $name } — { $what }
question-skip = End the turn of { $names }?
question-approve = Approve this? { $name } — { $what }
question-refuse = Send this back? { $name } — { $what }
question-end = End { $battle } ({ $names })? { $result } This cannot be undone.
question-end-by-rules = The result that the rules gave stands.
question-end-won = The victory goes to { $names }.
question-end-drawn = There will be no winner.

## What someone is told of their own part

part-kicked = The GM has removed you from the battle.
part-back = The GM has taken back your removal. You are in the battle again.
part-seat-open = The GM has opened your seat to a substitute. You play on until one comes.
part-seat-kept = The GM has closed your seat to substitutes. You play on.
part-replaced = { $name } has taken your seat. You can still watch the battle.
part-substitute = You now play in the seat of { $name }.
part-gm = You are now the GM of this battle. /gm lists your commands.
part-no-longer-gm = You are no longer the GM of this battle: { $gm } is.
part-banned = You are banned from this battle’s group, and so are no longer its GM.
