## A season

season-title = Season { $number } · { $format } · { $rules }
cup-format-divisions = Divisions
cup-format-groups = Groups and play-off
season-division = Division { $number }
season-group = Group { $letter }
season-moment =
    { $weekday ->
       *[1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
        [7] Sun
    } { $day } { $month ->
       *[1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
        [12] Dec
    }, { $clock }
season-moment-in-zone = { $moment } ({ $zone })

## Its settings

season-setting-size =
    { $format ->
       *[divisions] A division
        [groups] A group
    }
season-setting-places =
    { $format ->
       *[divisions] Go up and down
        [groups] Go through from a group
    }
season-setting-days = A round lasts
season-setting-reminder = Reminder
season-setting-late_entry = Late entry
season-setting-date = Date of round 1
cup-prompt-date = When its matches are called, such as 31.12 20:00, or “off” for 19:00 one round after the start. The time zone is { $zone }.
season-seeding = by last season and rating
season-size = up to { $count }
season-places =
    { $count ->
        [0] nobody
       *[other] { $count }
    }
season-days-1 = a day
season-days-2 = 2 days
season-days-3 = 3 days
season-days-7 = a week
season-days-14 = 2 weeks
season-reminder-3600 = an hour before
season-reminder-10800 = 3 hours before
season-reminder-86400 = a day before
season-late_entry-on = until half-way
season-late_entry-off = no

## Agreeing on a time

season-option-propose_time = Propose a time
season-option-accept_time = Accept
season-option-decline_time = Decline
season-param-time = Time

## Its officials

cup-command-date = Move a round
cup-hint-date = Sets a round’s date. If it reaches the next round’s, all the later ones move too.
cup-usage-date = date ROUND 31.12 20:00
cup-audit-date = moves round { $round }
cup-command-reschedule = Move a match
cup-hint-reschedule = Gives one match a date of its own, in place of any time that its players agreed.
cup-usage-reschedule = reschedule MATCH 31.12 20:00
cup-audit-reschedule = moves match { $match }
season-param-round = Round
season-param-date = Date and time, such as 31.12 20:00 ({ $zone })

## What people are told in private

season-notice-next =
    { $agreed ->
       *[0] Round { $round }: your match is { $match }. I will call you on { $time }, unless you and your opponent agree on an earlier time.
        [1] Round { $round }: your match is { $match }. I will call you on { $time }, as you agreed.
    }
season-notice-reminder = A reminder: I will call you to match { $match } on { $time }. Whoever does not come loses it by default.
season-notice-queued = Match { $match } waits until an earlier match is over. I will call you then.
season-notice-lineup = Hand in your line-up before match { $match } is called. If you hand in none, your team plays in its present order.
season-notice-proposed = { $name } proposes to play match { $match } on { $proposed }. Until that is accepted, it stays on { $time }.
season-notice-agreed = Agreed: match { $match } is on { $time }. I will call you then, and whoever does not come loses it by default.
season-notice-declined = { $name } declines { $proposed } for match { $match }. It stays on { $time }.
season-notice-taken-back = { $name } takes back the proposal of { $proposed } for match { $match }. It stays on { $time }.
season-notice-unanswered = The time that you proposed for match { $match } has passed with no answer. It stays on { $time }.
season-notice-time-missed = The time of match { $match } fell in a pause or an outage, and nobody loses by that. It is now on { $time }.
season-notice-match-moved = An official has moved match { $match } to { $time }.
season-notice-date-moved =
    { $pushes ->
       *[0] The date of round { $round } is now { $date }.
        [1] The date of round { $round } is now { $date }, and the later rounds have moved too.
    }
season-notice-date-missed =
    { $pushes ->
       *[0] The date of round { $round } fell in a pause or an outage, so it is now { $date }.
        [1] The date of round { $round } fell in a pause or an outage, so it is now { $date }, and the later rounds have moved too.
    }
season-notice-admitted = You are in: { $pool }. You meet everyone there in the rounds that are left, up to two in a round. Matches to play: { $count }.
season-notice-newcomer = { $name } has entered late, and joins you in { $pool }. That gives you one more match.
season-notice-no-team-in-time = Late entry has closed, and you have no team. One that has lost a player may still take you.
season-notice-team-too-late = Late entry has closed before your team was complete, so it does not play this season.

## Refusals

season-refusal-bad-time = Give a time within the next year, like this: 20:00, 31.12 20:00 or +2h. The time zone is { $zone }.
season-refusal-out-of-hours = Give a time within the playing hours, which are { $hours } ({ $zone }).
season-refusal-too-soon = Give a time at least an hour from now, so that the players are warned.
season-refusal-round-passed = The date of round { $round } has passed. A match that is still waiting can be moved with /gm reschedule.
season-refusal-before-round = Round { $round } is on { $date }. Give a time at least an hour after that, or move that round first.
season-refusal-date-before-start = The date of round 1 cannot come before the season begins. Change the other of the two first.
season-refusal-same-time = It is already set for { $time }.
season-refusal-not-waiting = Match { $match } is not waiting for its time: it has been called or decided, or lacks an opponent.
season-refusal-not-captain = Only your team’s captain can agree on a time.
season-refusal-no-match-ahead = You have no match that is waiting for its time.
season-refusal-not-ahead = Match { $match } is not one of yours that is waiting for its time. /time shows those that are.
season-refusal-which-match = That could be match { $first } or match { $second }. Name one first, like this: /time #{ $first } 20:00.
season-refusal-out-of-round = Match { $match } is to be played within its round. Give a time after { $opens }, and no later than { $date }.
season-refusal-many-proposals = You have made { $most } proposals for this match, which is the most. You can still accept your opponent’s.
season-refusal-clash = That is within an hour of the time agreed for match { $match }. Pick another.
season-refusal-no-proposal = No proposal is waiting for an answer. /time shows how things stand.
season-refusal-other-proposal = The proposal has changed, and is now { $time }. Answer that one.
season-refusal-own-proposal = That is your own proposal. Only your opponent can accept it.
season-refusal-entry-closed = This season takes no more entries. An official can still bring you in as a substitute.
season-refusal-cannot-enter = You have already played in this season, or officiated it, so you cannot enter.
season-refusal-no-draw = Match { $match } must have a winner.
season-refusal-outsider = Only the group’s members and this tournament’s entrants can see the group’s seasons.

## Its tables, and the list of a group's seasons

season-move-up = goes up
season-move-down = goes down
season-move-through = goes to the play-off
season-csv-column-pool =
    { $format ->
       *[divisions] Division
        [groups] Group
    }
season-csv-column-place =
    { $format ->
       *[divisions] Place in the division
        [groups] Place in the group
    }
season-csv-column-move = Next
season-facts = Began on { $began } · entrants: { $count }
season-facts-open = Entrants: { $count }
season-division-champion = { $division }: { $names }

## In the chat

command-season = Open a season with set dates, for admins
command-seasons = The group’s seasons and champions
command-calendar = The dates of the season’s rounds
command-time = Agree on the time of your season’s match
cup-chat-command-date = Date of round 1
cup-chat-usage-date = date 31.12 20:00
season-chat-usage = I do not know “{ $word }”. Send /season alone, or with a format ({ $formats }) and the rules ({ $rules }).
season-chat-none = There is no season here. A group’s admin can open one with /season.
season-chat-none-of-yours = You are in no season. Send /seasons in a group to see its own.
season-chat-not-a-season = Only a season has dates. A group’s admin can open one with /season.
season-chat-which-group = Which group’s seasons?
season-chat-begun = The season has begun! I am telling everyone whom they meet, and when.
season-chat-round-date = Round { $round }: { $date }
season-chat-playoff-date = Round { $round }, play-off: { $date }
season-chat-entry-closes = Late entry is open until { $date }. A newcomer makes up the missed matches.
season-chat-round-rule = I call each match then, unless its opponents agree on an earlier time.
season-chat-calendar-rule = Matches are called on their round’s date, unless the opponents agree on an earlier time. The time zone is { $zone }.
season-chat-table = Table
season-chat-calendar = Dates
season-chat-seasons = Seasons
season-chat-agree = Agree on a time
season-chat-my-time = My match’s time
season-chat-other-time = Another time
season-chat-take-back = Take it back
season-chat-other-match = Round { $round } · #{ $match }
season-chat-time =
    { $agreed ->
       *[0] Unless you agree on another time: { $time }
        [1] Agreed: { $time }
    }
season-chat-proposal =
    { $mine ->
       *[0] Your opponent proposes { $time }.
        [1] You have proposed { $time }, and there is no answer yet.
    }
season-chat-how = Tap a time to propose it, or type your own: /time #{ $match } 31.12 20:00. The latest is { $date }.
season-chat-words-yes = yes accept ok
season-chat-words-no = no decline
season-chat-seasons-of = Seasons · { $group }
season-chat-season = Season { $number }
season-chat-latest = Latest
season-chat-earlier = Earlier
