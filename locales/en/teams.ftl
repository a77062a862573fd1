## Teams in a tournament

team-unnamed = Team { $number }
team-subject = { $name }
team-result-win = { $name } wins
team-headline-champion = Champions: { $name }!
team-size =
    { $size ->
        [1] none
       *[other] { $size } a side
    }
team-match-battle = one team battle
team-match-duels = a set of duels
cup-setting-team_size = Teams
cup-setting-team_match = A team match
team-option-found = Found a team
team-option-ask = Join a team
team-option-field = Line-up
team-option-invite = Invite a player
team-option-drop = Take out
team-option-rename = Rename
team-option-pass = New captain
team-option-leave = Leave the team
team-option-withdraw = Withdraw the team
team-option-withdraw-confirm = Withdraw the whole team? It loses all its remaining matches.
team-param-name = The team’s name
team-param-order = The members’ ids, in order
team-param-team = Team
team-param-member = Player

team-advice-alone = You have entered, and have no team yet. Found one or ask to join one, or you will be put into one at the start.
team-advice-alone-late = You have no team yet, and the season has begun, so nobody will put you into one. Found one or ask to join one before late entry closes: { $date }.
team-advice-too-late = Entries have closed, and you have no team. One that has lost a player may still take you.
team-advice-short = Players still needed: { $count }.
team-advice-short-late = Players still needed: { $count }. The team gets its place once it is complete, if that is before late entry closes: { $date }.

## Its officials

cup-command-expel = Expel a player
cup-hint-expel = Takes one member out for good. Their team plays on.
cup-usage-expel = expel PLAYER
cup-command-captain = Name a captain
cup-hint-captain = Makes a member their team’s captain.
cup-usage-captain = captain PLAYER
cup-command-rename = Rename a team
cup-hint-rename = Gives a team another name.
cup-usage-rename = rename TEAM NAME
cup-audit-expel = expels { $name }
cup-audit-captain = makes { $name } a captain
cup-audit-rename = renames a team, which is now { $name }

## Questions

team-ask-begin = Begin now? Not everyone is in a complete team, so teams will be made up. There will be { $count }.
team-ask-begin-short = These are short, and will be filled or broken up: { $teams }.
team-ask-begin-unattached = Players with no team: { $count }.
team-ask-begin-left-out = Players who will be left out: { $count }.
team-ask-leave = Leave { $team } and the tournament, { $name }? You cannot come back.
team-ask-expel = Expel { $name } from { $team } and the tournament, for good?
team-ask-gives-up = That gives up a place in match { $match }, and any battle that is under way there.
team-ask-short = The team will be short of players.
team-ask-last = The team will have nobody left, and loses its remaining matches.
team-ask-withdraw = Withdraw the whole team { $name } from the tournament?
team-ask-pass = Make { $name } the captain of { $team } in your place?

## What people are told in private

team-notice-joined = { $name } has joined { $team }.
team-notice-accepted = You are now in { $team }.
team-notice-left = { $name } is no longer in { $team }.
team-notice-left-short = { $name } is no longer in { $team }, which is now short of players. It plays on, and you may invite someone new.
team-notice-captain = You are now the captain of { $team }, and choose its line-up for each match.
team-notice-captain-missed = You missed the match and there was no word from you, so { $name } is now the captain of { $team }.
team-notice-made-up = The teams are complete. You play for { $team }: { $names }. The captain is { $captain }.
team-notice-left-out = The tournament has begun without you: there were too few players left to make one more team.
team-notice-no-teams = The tournament is no longer played in teams. You stay in it, and play for yourself.
team-notice-now-teams = The tournament is now played in teams of { $size }. Found one or join one, or you will be put into one at the start.
team-notice-no-room = Teams are smaller now, and { $team } has no room for you. You stay in the tournament, without a team.
team-notice-field = Hand in your line-up for match { $match }. The other side sees it only once both are in. If you hand in none, your team plays in its present order.
team-notice-field-soon = The time to hand in your line-up for match { $match } is nearly up.
team-notice-field-missed = No line-up came for match { $match }, so your team plays in its present order.
team-notice-reserve = You are a reserve in match { $match }. I will call you if a teammate does not come.
team-notice-called-up = You step in for { $name } in match { $match }.
team-notice-missed = You did not come to match { $match } in time, and it goes on without you.
team-notice-missed-replaced = You did not come to match { $match } in time, so a reserve has your place in it.
team-notice-unopposed = The other team has nobody to face you in match { $match }, so you win your duel by default.
team-notice-result = Match { $match } is over: { $result }.
team-notice-decider = Match { $match } is level. A duel between { $first } and { $second } decides it.
team-notice-asked = { $name } asks to join { $team }.
team-notice-invited = { $name } invites you to join { $team }.
team-notice-turned-away = The captain of { $team } has no place for you. You stay in the tournament, without a team.
team-notice-withdrawn = Your captain has withdrawn { $team } from the tournament. If that cuts your battle short, you lose no rating by it.
team-notice-disqualified = Your team is disqualified, and loses its remaining matches.
team-notice-expelled = An official has expelled you from the tournament.
team-notice-renamed = An official has renamed your team. It is now { $team }.
team-notice-captain-changed = An official has made { $name } the captain of { $team } in your place.
team-notice-substitute = You take the place of { $old } in { $team }. I will call you when you have a match to play.
team-notice-replaced = { $new } takes the place of { $old } in your team.

## Refusals

team-refusal-long-name = A team’s name has at most { $most } characters. Choose a shorter one.
team-refusal-name-fixed = A team keeps its name once it is in the draw. An official can change it.
team-refusal-no-teams = This tournament is not played in teams. Its organiser can change that in the settings, before it begins.
team-refusal-no-team = You are not in a team.
team-refusal-in-team = You are already in a team. Leave it before you found or join another.
team-refusal-too-many = This tournament has room for at most { $most } teams.
team-refusal-none-open = No team has room now. Found one of your own.
team-refusal-full = That team is full: it takes at most { $most }, with its reserves.
team-refusal-fixed = The team is in the draw, so its members stay as they are. An official can expel or replace one.
team-refusal-gone = That team is out of the tournament.
team-refusal-has-played = You have already been in a team in this tournament, so you cannot join another.
team-refusal-has-overseen = You can see this tournament’s battles with no fog, so you cannot play in it.
team-refusal-waits-to-play = { $name } has entered, and may yet play. They must leave the season before they can officiate it.
team-refusal-not-captain = Only a team’s captain can do that.
team-refusal-already-captain = { $name } is already the captain.
team-refusal-not-seeded = Your team is not in the draw yet.
team-refusal-no-choice = Everyone in your team plays, so there is no line-up to choose.
team-refusal-nobody = There is nobody else in your team.
team-refusal-all-taken = Nobody is looking for a team. Share your team’s link with whoever you want in it.
team-refusal-turned-away = That team’s captain has turned you down. Ask another team, or found your own.
team-refusal-asked = You have already asked that team. Its captain has yet to answer.
team-refusal-too-late = Match { $match } is not waiting for line-ups any more, so nothing was changed.
team-refusal-bad-lineup = Name at least { $count } of your team’s members, each once.
team-refusal-blank-name = A team’s name needs at least one character that can be seen.
team-refusal-name-taken = Another team has that name, or one that looks just like it. Choose another.
team-refusal-small-map = A team battle needs maps with room for { $seats }. Choose larger ones, or have the teams play duels.
team-refusal-none-yet = Nobody has founded a team yet.
