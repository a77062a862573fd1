## Teams in the chat

command-teams = A tournament’s teams, and yours
command-lineup = Your team’s secret line-up
team-words-found = new create
team-words-ask = join
team-words-invite = accept add
team-words-drop = remove decline
team-words-rename = name
team-words-pass = captain
team-words-leave = quit
team-words-withdraw = retire
team-words-teams = teams team
team-words-duels = duels
team-chat-usage = Send /teams alone, or with one of these: new NAME, join TEAM, invite PLAYER, remove PLAYER, name NAME, captain PLAYER, leave, withdraw.
team-chat-bad-size = A team has 2, 3 or 4 players. Write it like this: /tournament 3x3.
team-chat-enter-alone = Enter alone
team-chat-begun = The teams are made up, and play has begun!
team-chat-mine = My team
team-chat-all = All teams
team-chat-share = Share the team’s link
team-chat-count = Teams: { $count }
team-chat-unattached = Looking for a team:
team-chat-unattached-count = Looking for a team: { $count }
team-chat-joined = You have entered, and have no team yet. /teams in private shows how to get one.
team-chat-you-asked = You have asked to join: { $teams }.
team-chat-invited = Invited: { $names }.
team-chat-join = Join { $team }
team-chat-accept = Take { $name }
team-chat-decline = Turn down
team-chat-see-private = See our private chat.
team-chat-start-first = Start a private chat with me, or I cannot tell you about your team.
team-chat-type-name = Type /teams name and then the team’s new name.
team-chat-stale = That is no longer possible. Send /teams to see how things stand.
team-chat-unknown = “{ $name }” is not among those whom you can choose. Send the command without a name to see them.
team-chat-which-ask = Which team? Its captain decides, unless they have invited you.
team-chat-which-invite = Whom? These have entered and have no team. Send anyone else the team’s link.
team-chat-which-drop = Whom? They stay in the tournament, without a team.
team-chat-which-pass = Who takes over from you?
team-chat-done-found = You have founded a team, and are its captain.
team-chat-done-found-unnamed = You have founded a team, and are its captain. Name it like this: /teams name Wolves.
team-chat-done-ask = I have asked the captain, and will tell you the answer.
team-chat-done-ask-at-once = You have joined the team.
team-chat-done-invite = The invitation is sent.
team-chat-done-invite-at-once = They have joined your team.
team-chat-done-drop = Done. They have no place in your team.
team-chat-done-rename = The team has its new name.
team-chat-done-leave = You have left the team, and stay in the tournament.
team-chat-done-pass = The team has a new captain.
team-chat-done-withdraw = Your team has left the tournament.

## Line-ups

team-chat-lineup-next = Line-up for your next match
team-chat-lineup-for = Line-up for match { $match }, against { $team }
team-chat-lineup-standing = The team plays in this order unless its captain hands in another.
team-chat-lineup-handed-in = Handed in. It stays secret, and can be changed, until both line-ups are in.
team-chat-lineup-unknown = I cannot tell which of your team “{ $name }” is. Put commas between the names, or send /lineup alone and tap them.
team-chat-reserves = Reserves: { $names }
team-chat-pick-first = Hand this order in, or tap the players in the order that you want.
team-chat-pick-next = Who is next?
team-chat-pick-reserves = Hand it in, or tap the reserve to be called first.
team-chat-pick-ready = Nothing is handed in until you say so.
team-chat-hand-in = Hand it in
team-chat-start-over = Start over
team-chat-done-field = Your line-up is in.
team-chat-done-field-revealed = Both line-ups are in, and I am calling the players.
team-chat-awaited = waiting for a line-up: { $teams }
team-chat-nobody = (nobody)
team-chat-decider = · the decider
cup-csv-column-captain = Captain
cup-csv-column-members = Members

## A team match's lobby

team-lobby-headline =
    { $stage ->
       *[called] Your team’s match is ready. Pick a kit to confirm, or lose your place in it
        [confirmed] You have confirmed. Waiting for the others
        [again] Everyone has confirmed, but at different times. Pick your kit again to play now. If you never all meet, a turn will last a day
        [meeting] Everyone has confirmed, and the battle begins when all are here. If they never meet, a turn will last a day
        [held] The tournament is paused
        [won] Not everyone came. Your kit is kept, and the bot will tell you how the match goes on
        [lost] You did not come in time. The bot will tell you how the match goes on
        [deserted] Nobody came in time. Any reserves are called
        [expired] Not everyone came. Any reserves are called
        [cancelled] This call is off. The bracket shows how the match goes on
    }
