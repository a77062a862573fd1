## A tournament

cup-title = Tournament · { $format } · { $rules }
cup-title-numbered = Tournament { $number } · { $format } · { $rules }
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
cup-headline-lapsed =
    { $why ->
       *[too_few] Cancelled: fewer than two entrants at the start
        [idle] Cancelled: not begun for a week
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
        [won] Your opponent did not come, so you win this match by default
        [lost] You did not come in time, so you lose this match by default
        [deserted] Neither player came, so both lose this match
        [expired] Not everyone came, so it is decided by default
        [cancelled] This battle is called off
    }
cup-called-off = The tournament’s officials have called this battle off. The bracket shows how things stand.
cup-public-overseer = { $name } officiates, and sees the whole battle.
cup-never-met = The players came, but never at the same time, so a turn lasts a day.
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
cup-setting-whole_turns = A typed order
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
cup-confirm-disqualify = Disqualify them? They cannot come back.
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
cup-command-take = Take over as organiser
cup-audit = { $name } — { $what }
cup-audit-change = ({ $before } → { $after })
cup-audit-outcome = (→ { $after })
cup-audit-reason = · Reason: { $reason }
cup-audit-take = takes over as organiser from { $name }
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

## Questions

cup-question = { $title }. { $question }
cup-pairing = { $match } ({ $first } – { $second })
cup-ask-result = Set the result of match { $match } to “{ $result }”?
cup-ask-replay = Have match { $match } played again?
cup-ask-erases = Its battles, and the ratings won in them, will be taken back.
cup-ask-stops = The battle that they are fighting now will be stopped, and will not count.
cup-ask-voids = These later matches will be voided and played again: { $matches }.
cup-ask-over = This tournament has already ended.
cup-ask-disqualify = Disqualify { $name }?
cup-ask-withdraw = Withdraw { $name } from the tournament?
cup-ask-forfeits = Match { $match } goes to the opponent.
cup-ask-for-good = All their remaining matches are lost, and they cannot come back.
cup-ask-replace = Give the place of { $old } to { $new }?
cup-ask-replace-for-good = { $old } will not be able to come back.
cup-ask-restarts = The present battle of match { $match } starts again.
cup-ask-restores = These forfeits are taken back, for the substitute to play: { $matches }.
cup-ask-judge = Name { $name } a judge?
cup-ask-by-username = That is whoever has the username @{ $username }.
cup-ask-dismiss = Dismiss the judge { $name }?
cup-ask-remove = Remove { $name }? They cannot enter again.
cup-ask-cancel-begun = Cancel this tournament for everyone? Its matches are called off, and it cannot be resumed.
cup-ask-take = Make { $new } the organiser in place of { $old }?
cup-ask-take-bars-entry = You will not be able to enter it yourself.

## What people are told in private

cup-notice-ruled = An official has ruled on your match { $match }: { $result }.
cup-notice-replayed = Your match { $match } is to be played again. I will call you to it.
cup-notice-voided = Your match { $match } is void, because an earlier result has changed. The bracket shows how things stand.
cup-notice-disqualified = You are disqualified, and lose your remaining matches.
cup-notice-opponent-gone = { $name } is out of the tournament, so you win match { $match } by default.
cup-notice-replaced = An official has given your place to { $new }. You are no longer in the tournament.
cup-notice-substitute = You have been given the place of { $old }, with its results. I will call you when you have a match to play.
cup-notice-opponent-replaced = { $new } takes the place of your opponent { $old }, and that match is to be played. The bracket shows how things stand.
cup-notice-judge = You are now a judge. Send /gm to see your commands.
cup-notice-dismissed = You are no longer a judge.
cup-notice-removed = The organiser has removed you from the tournament.
cup-notice-pause-ends-soon = The pause has lasted almost a week. The tournament resumes by itself in a day.
cup-notice-taken = { $new }, an admin of the group, is now the organiser in place of { $old }.
cup-notice-cancelled =
    { $why ->
       *[organiser] The organiser has cancelled the tournament.
        [too_few] The tournament is cancelled: fewer than two had entered when it was due to begin.
        [idle] The tournament is cancelled: nobody touched it for a week.
    }
cup-notice-reason = Reason: { $reason }

## Refusals

cup-refusal-missing = There is no such tournament. Check the link.
cup-refusal-not-admin = Only a group’s admin can open a tournament. If you are one, make me an admin too, so that I can tell.
cup-refusal-ended = This tournament has ended.
cup-refusal-begun = This tournament has already begun.
cup-refusal-not-begun = This tournament has not begun yet.
cup-refusal-not-organiser = Only the organiser can do that.
cup-refusal-not-official = Only the organiser and the judges can do that.
cup-refusal-entrant-official = An entrant can never see a match from the GM’s side.
cup-refusal-entrant-appoints = A judge sees through the fog, so an organiser who plays cannot name one once the tournament has begun. A group’s admin who is not playing can take it over with /gm take.
cup-refusal-own-match = You cannot rule on your own match. Ask an official who is not playing.
cup-refusal-own-match-no-judge = You cannot rule on your own match. Ask a group’s admin who is not playing to send /gm take in the group: they become the organiser, and can rule on it.
cup-refusal-cancelled = The tournament was cancelled, so nothing in it can be changed.
cup-refusal-changed = Things have changed since you were asked, so nothing was done. Give the command again.
cup-refusal-same-result = That is already the result of match { $match }: { $result }. Nothing has changed.
cup-refusal-not-played = Match { $match } has not begun, so there is nothing to replay.
cup-refusal-winner-gone = { $name } is out of the tournament, and cannot be given a win or a draw.
cup-refusal-already-out = { $name } is already out of the tournament.
cup-refusal-already-organiser = You are already the organiser.
cup-refusal-take-not-admin = Only a group’s admin can take a tournament over.
cup-refusal-entrant-takes = An entrant cannot displace an organiser who is not playing and is still in the group. Ask an admin who is not playing.
cup-refusal-took-over = You took this tournament over from an organiser who was not playing, so you cannot enter it.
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
cup-refusal-entrant-removes = An entrant cannot take another out. Leave that to an official who is not playing, or to a group’s admin, who can send /gm take.
