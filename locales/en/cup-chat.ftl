## A tournament in the chat

command-tournament = Open a tournament, for admins
command-bracket = The tournament’s bracket or table
command-top = The best players’ ratings
command-me = Your ratings and recent battles
cup-chat-organiser = Organiser: { $name }
cup-chat-judges = Judges: { $names }
cup-chat-starts = Begins by itself
cup-chat-wakes = Play resumes
cup-chat-and-more = and { $count } more
cup-chat-bracket = Bracket
cup-chat-csv = Standings as CSV
cup-chat-your-next = Your next match:
cup-chat-how-bye = (a bye)
cup-chat-how-draw = (a draw)
cup-chat-how-walkover = (by default)
cup-chat-how-both_absent = (neither came)
cup-chat-how-ruled = (by a ruling)
cup-chat-part-losers = · losers’ bracket
cup-chat-part-final = · the final
cup-chat-part-reset = · the deciding final
cup-chat-part-third = · for third place
cup-chat-which = Which one do you mean?
cup-chat-joined = You have entered. I will write when your match is ready, and you confirm it by picking a kit.
cup-chat-lesson = You have not played these rules yet. A lesson holds up no match: I will call you to yours all the same.
cup-chat-joined-unreachable = You have entered. Start a private chat with me, or I cannot call you to your matches.
cup-chat-get-calls = Get match calls
cup-chat-left = You have left the tournament.
cup-chat-begun = The tournament has begun! I am calling the players.
cup-chat-begun-asleep = The tournament has begun. Its playing hours are { $hours } ({ $zone }), and I will call the players when they open.
cup-chat-annulled = · does not count
cup-chat-whom = That can be read in more than one way. Which do you mean?
cup-chat-seeded = { $name } · seed { $seed }
cup-chat-done-already = That has already been done.
cup-chat-unreachable = I cannot write to { $name }. They should start a private chat with me.
cup-chat-cancelled = The tournament is cancelled.
cup-chat-type-setting = Type { $command } and the value. { $what }
cup-chat-void-them = Void them
cup-chat-commands = The officials’ commands
cup-chat-command-maps = Choose the maps
cup-chat-command-hours = Playing hours
cup-chat-command-start = Begin at a set time
cup-chat-command-match = Be a match’s GM
cup-chat-command-log = Log
cup-chat-command-cancel = Cancel
cup-chat-usage-maps = maps duel yard
cup-chat-usage-hours = hours 18-23
cup-chat-usage-start = start 20:00
cup-chat-usage-match = match MATCH
cup-chat-usage-log = log
cup-chat-usage-cancel = cancel
cup-chat-none = There is no tournament here. A group’s admin can open one with /tournament.
cup-chat-usage = I do not know “{ $word }”. Send /tournament alone, or with a format ({ $formats }) and the rules ({ $rules }).
cup-chat-paused = The tournament is already paused.
cup-chat-not-paused = The tournament is not paused.

## The standings as a file

cup-csv-delimiter = ,
cup-csv-decimal-mark = { "." }
cup-csv-column-place = Place
cup-csv-column-name = Name
cup-csv-column-seed = Seed
cup-csv-column-points = Points
cup-csv-column-wins = Wins
cup-csv-column-draws = Draws
cup-csv-column-losses = Losses
cup-csv-column-tiebreak = Tiebreak

## Ratings

rating-top = The best at { $rules }
rating-nobody = Nobody has a rating here yet. Finish a battle in this group to get one.
rating-legend = Rating, then wins, draws and losses.
rating-none = You have no rating yet. Battles in a group are rated, unless the GM changes them, and so are those that /play finds.
rating-place = No. { $place } of { $count }
rating-record = won { $wins }, drawn { $draws }, lost { $losses }
rating-recent = Your latest battles:
