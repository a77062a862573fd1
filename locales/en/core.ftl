## What every ruleset shares

battle-title = { $rules } · { $map }
option-resign = Resign
option-resign-confirm = Resign this battle? This cannot be taken back.
text-verbatim = { $text }
clock-slowed = So that nobody is caught away, each player has a day for their next turn. The usual pace returns once you are all here.
clock-slowed-after-outage = Play resumes after a long outage. { clock-slowed }
clock-ran-out-after-acting = Your time ran out, so your turn was finished for you. You had acted in it, so this does not count against you.
name-unknown = Anonymous

## Team talk

option-ping = Mark a cell
option-ping-hint = Only your living teammates see the mark.
team-ping = { $name } marks { $cell }.
team-ping-yours = You mark { $cell } for your team.
prose-told = { $name }: { $words }
prose-aloud = { $name } says: “{ $words }”
prose-unknown-voice = Someone
team-talk = { $name }: { $words }
team-talk-yours = To your team: { $words }

## How a fighter went out

exit-resigned = Resigned
exit-timed-out = Ran out of time too often
exit-removed = Removed from the battle
exit-by-gm = Put out by the GM
exit-felled = Struck down by { $name }
exit-when =
    { $how }, { $count ->
        [turn] turn { $number }
       *[round] round { $number }
    }

## Refusals

refusal-unknown-action = There is no such action now. Pick one of those offered.
refusal-unknown-argument = “{ $action }” does not take that argument.
refusal-missing-argument = “{ $action }” needs one more thing: { $name }.
refusal-bad-argument =
    { $kind ->
        [unit] That is not a target you can pick. Choose one of those offered.
        [cell] That cell will not do. Choose one of those offered.
        [path] A path is a list of 1 to 60 cells.
        [text] That text is empty or too long.
        [number] That number is out of range.
       *[choice] That is not among the choices. Pick one of those offered.
    }
refusal-battle-over = This battle is over.
refusal-stale = Things have changed since you chose that. Look again and repeat.
refusal-late = That was meant for an earlier turn and came too late, so nothing was done. Look at how things stand now.
refusal-not-your-turn = It is not your turn yet. You will be told when it is.
refusal-out = You are out of this battle, but you can watch it to the end.
refusal-no-teammates = You have no living teammates in this battle, so nobody would hear.
refusal-many-free-actions = You have sent { $most } pings, messages and changes of mind since your last turn began. More can follow in your next turn.
refusal-talk-length = Put your message after /team, in up to { $most } characters.
