## A tournament

cup-title = Tournament · { $format } · { $rules }
cup-match-title = Match { $match } · { $battle }
cup-format-single = Knockout
cup-format-double = Double elimination
cup-format-robin = Round robin
cup-format-swiss = Swiss
cup-headline =
    { $status ->
       *[open] Taking entries
        [paused] Paused
        [over] Over, with no champion
        [cancelled] Cancelled
    }
cup-headline-round = Round { $round } of { $rounds }
cup-headline-champion = { $name } is the champion!
cup-lobby-headline =
    { $stage ->
       *[called] Your match is ready. Pick a kit to confirm, or lose by default
        [confirmed] You have confirmed. Waiting for your opponent
        [again] You have both confirmed, but at different times. Pick your kit again to play now. If you never meet, a turn will last a day
        [meeting] Both have confirmed, and the battle begins when both are here. If they never meet, a turn will last a day
        [held] The tournament is paused
        [expired] Not everyone came, so it is decided by default
        [cancelled] This battle is called off
    }
cup-called-off = The tournament’s officials have called this battle off. The bracket shows how things stand.
cup-public-overseer = { $name } officiates, and sees the whole battle.
cup-never-met = Both players came, but never at the same time, so a turn lasts a day.
cup-extended = The clock is extended by { $minutes } min.
cup-result-none = not played
cup-result-draw = a draw
cup-result-both-absent = neither came
cup-result-win = { $name } wins

## Its settings

cup-option-cancel = Cancel the tournament
cup-option-cancel-confirm = Cancel this tournament for everyone?
cup-option-withdraw = Withdraw
cup-option-withdraw-confirm = Withdraw from the tournament? You lose all your remaining matches.
cup-setting-format = Format
cup-setting-rules = Rules
cup-setting-maps = Maps
cup-setting-seeding = Seeding
cup-setting-best_of = A match
cup-setting-third = Match for third
cup-setting-pace = Time a turn
cup-setting-window = Time to turn up
cup-setting-hours = Playing hours
cup-setting-start = Start by itself
cup-prompt-hours = Hours such as 18-23, or “off”. The time zone is { $zone }.
cup-prompt-start = A time such as 20:00, 31.12 20:00 or +2h, or “off”. The time zone is { $zone }.
cup-seeding-rating = by rating
cup-seeding-lottery = by lottery
cup-best-of =
    { $wins ->
        [1] one battle
       *[other] best of { $count }
    }
cup-third-off = no
cup-third-on = yes
cup-window-300 = 5 min
cup-window-900 = 15 min
cup-window-3600 = An hour
cup-window-86400 = A day

## Its officials

cup-command-result = Set a result
cup-hint-result = Sets or corrects a match’s result. In a league it may be a draw.
cup-usage-result = result MATCH WINNER|draw
cup-command-replay = Replay
cup-hint-replay = Has a match played again from the start.
cup-usage-replay = replay MATCH
cup-command-extend = Extend
cup-hint-extend = Adds time to a match’s window, or to the clock that is running in it.
cup-usage-extend = extend MATCH MINUTES
cup-command-disqualify = Disqualify
cup-hint-disqualify = They lose all their remaining matches.
cup-usage-disqualify = disqualify PLAYER
cup-confirm-disqualify = Disqualify them? This cannot be taken back.
cup-command-replace = Replace
cup-hint-replace = Gives an entrant’s place, with its results, to someone else.
cup-usage-replace = replace PLAYER @USERNAME
cup-command-pause = Pause
cup-hint-pause = Stops every match, for up to a week.
cup-usage-pause = pause
cup-command-resume = Resume
cup-hint-resume = Starts every match again.
cup-usage-resume = resume
cup-command-judge = Name a judge
cup-hint-judge = A judge has your powers over matches. Naming them again dismisses them.
cup-usage-judge = judge @USERNAME
cup-param-match = Match number
cup-param-minutes = Minutes
cup-param-someone = Their @username
cup-param-entrant = Entrant
cup-param-winner = Winner
cup-voids-confirm = Later matches depend on this one, and will be voided and played again: { $matches }. Go ahead?
cup-audit-result = sets the result of match { $match }
cup-audit-replay = has match { $match } replayed
cup-audit-extend = adds { $minutes } min to match { $match }
cup-audit-disqualify = disqualifies { $name }
cup-audit-replace = replaces { $name }
cup-audit-pause = pauses the tournament
cup-audit-resume = resumes the tournament
cup-audit-judge = names { $name } a judge
cup-audit-dismiss = dismisses the judge { $name }
cup-audit-voided = voided: { $matches }

## Refusals

cup-refusal-missing = There is no such tournament. Check the link.
cup-refusal-not-admin = Only a group’s admin can open a tournament. If you are one, make me an admin too, so that I can tell.
cup-refusal-ended = This tournament has ended.
cup-refusal-begun = This tournament has already begun.
cup-refusal-not-begun = This tournament has not begun yet.
cup-refusal-not-organiser = Only the organiser can do that.
cup-refusal-not-official = Only the organiser and the judges can do that.
cup-refusal-entrant-official = An entrant can never see a match from the GM’s side.
cup-refusal-entrant-appoints = A judge sees through the fog, so an organiser who plays cannot name one once the tournament has begun.
cup-refusal-own-match = You cannot rule on your own match. Ask a judge, or name one.
cup-refusal-full = This format takes at most { $most } entrants.
cup-refusal-in = You have already entered.
cup-refusal-not-in = You are not in this tournament.
cup-refusal-bad-maps = Name one or more of these maps: { $maps }.
cup-refusal-bad-hours = Give the hours like this: 18-23, or 18:30-01:00.
cup-refusal-bad-start = Give a time within the next 60 days, like this: 20:00, 31.12 20:00 or +2h.
cup-refusal-no-match = There is no match { $match }. /bracket shows their numbers.
cup-refusal-not-live = Match { $match } is not being played now.
cup-refusal-no-opponents = Match { $match } does not have two opponents.
cup-refusal-not-in-match = They are not in match { $match }.
cup-refusal-gone = Someone in match { $match } has left the tournament, so it cannot be played again.
cup-refusal-cannot-enter = They have already played in this tournament, or officiated it, so they cannot enter.
cup-refusal-no-one-there = I do not know that person. They should write to me first, or you can reply to their message.
cup-refusal-match-lobby = This is a tournament’s match: pick a kit to play it, or /leave the tournament.
cup-refusal-no-rematch = A tournament’s match has no rematch. Open a friendly battle with /battle.
cup-refusal-replace-entrant = In a tournament, replace the entrant from the tournament’s own desk.
cup-refusal-entrant-removes = An entrant cannot take another out. Leave that to an official who is not playing.
