## Finding an opponent

command-play = Find an opponent among all my players
command-refused = Players whom you will not meet again
queue-words-stop = stop off cancel leave no
queue-usage = I do not understand “{ $word }”. Write /play, and add the rules or the time for a turn if you like: /play stack 10m. Rules: { $rules }. Times: 45s, 2m, 10m, 1h, 8h, 1d, 3d.
queue-find = Find an opponent
queue-find-another = New opponent
queue-change = Rules and pace
queue-computer = Play a bot meanwhile
queue-stop = Stop looking
queue-here = I’m here
queue-more = More
queue-pick = Pick the rules and the time for a turn.
queue-wish = { $rules } · { $pace }
queue-headline =
    { $stage ->
       *[none] You are not looking for an opponent
        [waiting] Looking for an opponent
        [returned] That battle is off. Looking for someone else
        [asked] Are you still there?
        [paired] An opponent is found
    }
queue-ended =
    { $why ->
       *[left] The search is stopped
        [expired] Nobody came this time. Try later, or with other rules
        [silent] You did not answer, so the search is over
        [missed] You did not pick a kit in time. The battle is off, and you have lost nothing
        [blocked] The search is over, because the bot cannot write to you
        [full] The search is over, because you have too many battles going
        [busy] The search is over, because you are in another battle
    }
queue-about = I look for a rating near yours, and further off as you wait. I will call you here. Your opponent will see only your first name.
queue-about-asked = I will pair you with nobody until you answer. You keep your place.
queue-ends = The search ends
queue-elsewhere = Others were just waiting with other terms. Tap those to switch.
queue-start-me = I call you in private when I find an opponent, so start the search there.
queue-in-private = I’m looking for an opponent, and will call you in private.
queue-stopped = The search is stopped.
queue-not-searching = You are not looking for an opponent. Start with /play.
queue-lobby-headline =
    { $stage ->
       *[called] An opponent is found. Pick a kit in time, or the battle is off and nobody loses
        [confirmed] You are ready. If your opponent does not come, the battle is off and nobody loses
        [again] Your opponent is here. Pick a kit once more
        [rematch] A rematch, if both agree
        [watched] The players are picking their kits
        [alone] Your opponent did not come, so you are back in the queue
        [left] Your opponent has left, so you are back in the queue
        [missed] You did not pick a kit in time. The battle is off, and you have lost nothing
        [off] The battle is off
    }
queue-lobby-unrated = { $headline }. It is not rated, as the two of you have met often of late
queue-refusal-many-offers = Several offers of this rematch have come to nothing, so it cannot be offered again. Find an opponent with /play.
queue-refusal-crowded = Too many people are looking for an opponent just now. Try again in a minute.
queue-refusal-blocked = The bot cannot write to you, and so cannot call you to a battle. Start it in a private chat, and try again.
queue-refusal-busy = You are in a quick battle with a stranger already. Finish it first: see /battles.
queue-refusal-last-place = You may have { $most } battles going, and the last place is kept for your opponent. Finish or cancel one first: see /battles.

## The strangers' ladder

queue-ladder = Battles with strangers
queue-top = The best at { $rules } among strangers
queue-top-nobody = Nobody has a rating here yet. Find an opponent with /play to get one.

## Refusing to meet again

queue-refuse = Never again
queue-allow = Undo
queue-refused = I will not pair you with this player again, or pass on their offers of a rematch. They will not be told. Your list: /refused.
queue-allowed = You may meet this player again.
queue-refused-title = Players whom you will not meet
queue-refused-about = Each has the day on which you met. Tap one to allow meeting them again.
queue-refused-nobody = You have refused nobody. To refuse a stranger, tap “Never again” beneath the result of your battle.
queue-refusal-not-a-stranger = You can refuse only a stranger with whom you were paired.
queue-refusal-many-refused = You have refused { $most } players, which is the most. Allow one of them first: see /refused.
queue-refusal-refused = You have refused to meet this player. To play them again, undo that first: see /refused.

## Alerts of a group's lobbies

command-notify = Be told in private when a lobby opens here
alert-words-on = on yes start
alert-usage = Write /notify in a group to be told of its lobbies, and /notify off to stop.
alert-started = I will tell you in private when a lobby opens here, but not during your night. Set that with /night in private.
alert-start-me = I cannot write to you yet, so open the private chat and start me.
alert-stop = Stop telling me
alert-stopped = I will no longer tell you of this group’s lobbies.
alert-stopped-all = I will no longer tell you of any group’s lobbies.
alert-list = I tell you when a lobby opens in these groups. Tap one to stop.
alert-none = I tell you of no group’s lobbies. Write /notify in a group to start.
alert-opened = A lobby is open in { $group }
alert-refusal-many = You get alerts from { $most } groups, which is the most. Send me /notify in private, and stop one first.

## The Mini App

app-find-opponent = Find an opponent
app-never-again = Never again
app-queue-title = Find an opponent
app-queue-about = The bot pairs you with someone of a rating near yours, from any of its chats.
app-queue-privacy = Your opponent sees only your first name. You may close this screen: the bot calls you in the chat.
app-queue-ruleset = Rules
app-queue-pace = Time a turn
app-queue-reach = Within { $reach } points of your rating, and further as you wait.
app-queue-any-rating = Any rating will do by now.
app-queue-asked = Nobody is paired with you until you answer. You keep your place.
app-queue-found = Pick a kit in time, and the battle begins.
app-queue-to-battle = To the battle
app-queue-here = I’m here
app-queue-stop = Stop looking
app-queue-computer = Play a bot meanwhile
app-queue-elsewhere = Waiting now
app-queue-waiting = Players: { $count }
app-queue-ladder = The strangers’ ladder
app-queue-ladder-about = { $name }. Players with a rating: { $players }. Beneath each name are wins, draws and losses.
app-queue-ladder-empty = { $name }. Nobody has a rating here yet.
app-queue-refusals = Refused players
app-queue-refusals-about = You are never paired with these players. They are not told.
app-queue-refusals-empty = You have refused nobody. To refuse a stranger, tap “Never again” in the result of your battle.
app-queue-refuse-title = Never meet this player again?
app-queue-refused = You will not meet again
app-queue-refuse-text = The bot will not pair you, or pass on their offers of a rematch. They are not told, and you can undo it.
app-queue-allow = Allow again
