## Spectators and commentators, in both front ends

refusal-many-spectators = Too many people are watching right now. Try again in a minute.

commentary-names = Commentators: { $names }
commentary-terms =
    Commentators see the whole battle as it happens, with no fog: every position, kit and order. They do not see team talk, pings, orders kept for later or the GM’s whispers, and they cannot act.

    Nothing stops them from telling a player what they see, so accept only people whom you trust. { $watch ->
        [if_accepted] The organiser plays too, so if any player does not accept them, they see only what spectators do, and the battle is not rated.
       *[anyway] If any player does not accept them, they still watch, and the battle is not rated.
    }
commentary-all-accept = Every player has accepted the commentators.
commentary-not-yet = Yet to accept the commentators: { $names }. Until they do, the battle is not rated.
commentary-unrated = The battle is not rated. Did not accept the commentators: { $names }.
commentary-accepted-by = Accepted by { $count } of { $all }. A battle is rated only if all its players have accepted.
commentary-headline-waiting = Waiting for the players to answer
commentary-add = Name a commentator
commentary-add-hint = They will see the whole battle, and can never play here, even if they are removed. Every player will be asked to accept them.
commentary-add-whom = Their @username
commentary-remove = Remove a commentator
commentary-remove-confirm = Remove this commentator? They will see only what spectators do, and still cannot play here.
commentary-whom = Which commentator?
commentary-accept = Accept
commentary-decline = Play unrated

commentary-log-named = Commentators, who see the whole battle: { $names }.
commentary-log-unaccepted = Commentators, who see the whole battle: { $names }. Not every player has accepted them, so it is not rated.
commentary-log-shut-out = Not every player has accepted the commentators ({ $names }), so they see only what spectators do, and the battle is not rated.
commentary-log-removed = { $name } is no longer a commentator.

commentary-part-named = You are a commentator. Once the battle begins you will see all of it, and you cannot play in it. Keep what you see from the players.
commentary-part-removed = You are no longer a commentator of this battle.
commentary-notice-named = You are a commentator. You will see the matches with no fog, and you cannot play in this tournament. If the organiser plays, you see only those whose players all accept you. Keep what you see from the players. /commentators lists the live matches.
commentary-notice-removed = You are no longer a commentator of this tournament.
commentary-notice-asked = { $name } is now a commentator, and may see your battles with no fog. They are rated only if you accept that. Answer with /commentators, or when your first match is called.

commentary-refusal-none = No commentators have been named.
commentary-refusal-already = That person is a commentator already.
commentary-refusal-plays = That person plays here, and so cannot be a commentator.
commentary-refusal-official = A GM, an organiser or a judge cannot also be a commentator.
commentary-refusal-unknown = The bot does not know that person. They should write to it first. In a group, you can also reply to their message with /commentators.
commentary-refusal-full = There can be only { $most } commentators. Remove one first.
commentary-refusal-namings = Commentators can be named only { $most } times here.
commentary-refusal-late = Commentators are named before the start, and it is too late now.
commentary-refusal-late-answer = The battle has begun, so it is too late to answer.
commentary-refusal-not-host = Only the host chooses the commentators.
commentary-refusal-not-gm = Only the GM chooses the commentators.
commentary-refusal-match = The commentators of a match are its tournament’s, and the organiser chooses them there.
commentary-refusal-not-here = Only an ordinary lobby or a tournament can have commentators.
commentary-refusal-not-player = Only players are asked about the commentators. Join first.
commentary-refusal-accepted = You have accepted these commentators, and that is final.
commentary-refusal-declined = You have already chosen to play unrated.
commentary-refusal-changed = Another commentator has been named since then. Look at the names, and answer again.
commentary-refusal-only-watches = A commentator only watches, and cannot act.
commentary-refusal-barred = Whoever has been named a commentator can never play here, nor be a GM or a judge.
commentary-refusal-shut-out = Not every player of this battle has accepted the commentators, so you can watch it only as a spectator.
commentary-refusal-not-commentator = You are not a commentator here.

## The chat

command-commentators = Name or accept commentators
commentary-chat-nobody = There are no commentators.
commentary-chat-nobody-yet = There are no commentators. The host, the GM or the organiser can name them before the start.
commentary-chat-how = To name one, send /commentators @username, or reply to their message with /commentators.
commentary-chat-named = { $name } is now a commentator. I will ask the players to accept that.
commentary-chat-question = Do you accept them?
commentary-chat-accepted = You have accepted them.
commentary-chat-declined = You have not accepted them, so you play unrated.
commentary-chat-live = Tap a match to follow it here with no fog.
commentary-chat-removed = That commentator has been removed.
commentary-chat-following = I will keep this match’s panel up to date here.
commentary-button = Commentators
card-watching = Watching in the Mini App: { $count }

## The Mini App

app-commentators = Commentators: { $names }
app-commentators-what = What do they see?
app-commentating = You are commentating, and see everything.
app-watching = Watching: { $count }
