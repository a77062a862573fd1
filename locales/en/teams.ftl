## Teams in a tournament

team-unnamed = Team { $number }
team-size =
    { $size ->
        [1] none
       *[other] { $size } a side
    }
team-match-battle = one team battle
team-match-duels = a set of duels

## What people are told in private

team-notice-joined = { $name } has joined { $team }.
team-notice-accepted = You are now in { $team }.
team-notice-left = { $name } is no longer in { $team }.
team-notice-left-short = { $name } is no longer in { $team }, which is now short of players. It plays on, and you may invite someone new.
team-notice-captain = You are now the captain of { $team }, and choose its line-up for each match.
team-notice-captain-missed = You handed in no line-up and missed the match, so { $name } is now the captain of { $team }.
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
team-notice-unopposed = The other team has nobody to face you in match { $match }, so you win by default.
team-notice-decider = Match { $match } is level. A duel between { $first } and { $second } decides it.

## Refusals

team-refusal-blank-name = A team’s name needs at least one character that can be seen.
team-refusal-name-taken = Another team has that name, or one that looks just like it. Choose another.
team-refusal-small-map = A team battle needs maps with room for { $seats }. Choose larger ones, or have the teams play duels.
