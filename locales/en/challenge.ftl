## A challenge in any chat

challenge-title = { $rules } · { $pace } a turn
challenge-heading = { $name } is looking for a duel!
challenge-how = Whoever accepts first will fight.
challenge-expires = The challenge expires
challenge-accept = Accept
challenge-withdraw = Withdraw
challenge-again = New challenge
challenge-button = Challenge a friend
challenge-unread = I don’t know “{ $words }”. Help
challenge-start-first = Start the bot first
challenge-accepted = The duel is on! Pick your kit in a private chat with me.
challenge-headline =
    { $status ->
       *[preparing] The challenge is accepted. The duel begins when both have picked a kit
        [cancelled] The duel is called off. Nobody has lost
        [expired] The duel is off: a kit was not picked in time. Nobody has lost
    }
card-kits-needed = Unless everyone picks a kit, it is called off
challenge-closed =
    { $fate ->
        [accepted] This challenge was accepted in another message.
        [withdrawn] The challenge is withdrawn.
       *[expired] The challenge has expired.
    }
challenge-help = To challenge someone in any chat, even one that I am not in, type @{ $bot } and a space there, and pick a duel from the list. You can add the rules, a pace and a map: “@{ $bot } arena 10 min”. When someone accepts, I call you both to pick your kits.

## Refusals

challenge-refusal-unknown = This challenge is no longer valid. Ask for a new one.
challenge-refusal-own = This is your own challenge. Wait for someone to accept it, or tap Withdraw.
challenge-refusal-not-yours = Only the challenger can withdraw a challenge.
challenge-refusal-busy = The challenger has too many unfinished battles. Try again later.
challenge-refusal-too-late = The challenge has been accepted already. Until the duel begins, you can leave it in a private chat with me.
challenge-refusal-no-gm = This duel has no GM. For a battle with one, send /battle gm.
challenge-refusal-closed =
    { $fate ->
        [accepted] This challenge has been accepted already.
        [withdrawn] This challenge has been withdrawn.
       *[expired] This challenge has expired.
    } To post your own, type @ and my name.
