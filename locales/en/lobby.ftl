## A lobby and its settings

lobby-headline =
    { $status ->
       *[open] Gathering fighters
        [preparing] Choosing kits
        [cancelled] Cancelled
        [expired] Closed: it was not begun in time
    }
lobby-removed = The host has removed you from this lobby
lobby-pick-kit = Pick your kit. Nobody else sees your pick.
lobby-pick-kit-again = Pick your kit once more, to show that you are here.

chat-rematch-opened = The lobby for the next battle is open.

option-join = Join
option-substitute = Take the open seat
option-leave = Leave
option-leave-confirm = Leave? You cannot come back, and with too few players the battle is cancelled.
option-begin = Begin
option-cancel = Cancel the battle
option-cancel-confirm = Cancel this battle for everyone?
option-remove-player = Remove a player
option-remove-whom = Whom?
option-remove-player-confirm = Remove them? They will not be able to come back.
option-revoke-invitation = Revoke the invitation
option-revoke-invitation-confirm = Revoke the invitation link? It stops working, and you get a new one. Those who have joined stay.
option-switch-team = Switch team
option-choose-kit = Pick a kit

gm-chair-take = Become the GM
gm-chair-take-hint = The GM has the last word. One who also plays may only pause, resume, and end with no winner.
gm-chair-pass = Hand over
gm-chair-pass-hint = Makes someone else the GM. In a group, you can also reply to their message.
gm-chair-pass-usage = pass @USERNAME
gm-chair-pass-confirm = Hand the battle over? You cannot take it back.
gm-chair-pass-to = Their @username, or a player’s name

setting-rules = Rules
setting-map = Map
setting-teams = Sides
setting-pace = Time a turn
setting-whole_turns = A typed order
switch-whole_turns-off = keeps the turn open
switch-whole_turns-on = is a whole turn
setting-refereed = Refereed play
switch-refereed-off = off
switch-refereed-on = the GM rules on each order
setting-scene = Opponents
switch-scene-off = each other
switch-scene-on = the GM’s fighters
setting-kit_set = Kits
setting-kit_set-usual = The usual ones
setting-as-before = As last time
setting-carry_over = Fighters begin
switch-carry_over-off = fresh
switch-carry_over-on = as the last battle left them
pace-0 = No clock
switch-teams-off = Free for all
switch-teams-on = Two teams
pace-45 = 45 s
pace-120 = 2 min
pace-600 = 10 min
pace-3600 = An hour
pace-28800 = 8 hours
pace-86400 = A day
pace-259200 = 3 days

## Refusals

refusal-missing = There is no such battle. Check the link, or open a new one with /battle.
refusal-seated = You already have a seat here.
refusal-not-seated = You have no seat here. Join first.
refusal-not-host = Only the host of this lobby, or its GM, can do that.
lobby-you-host = The host has left, so this lobby is yours now: you choose its settings and begin the battle.
refusal-no-teams = Everyone fights alone here. The host can switch teams on in the settings.
refusal-lobby-full = All the seats are taken. You can watch, or open your own battle with /battle.
refusal-lobby-begun = This battle has already begun.
refusal-lobby-gone = This lobby is closed. Open a new one with /battle.
refusal-too-few =
    A battle needs at least { $count } { $count ->
        [one] player
       *[other] players
    }. Invite someone first.
refusal-too-many = This map seats only { $count }. Pick a bigger one.
refusal-one-team = Everyone is in the same team. Someone has to switch.
refusal-not-in-group = This is for the members of its group. If you are one, tap Join on its card in the group. If not, ask someone in it for the invitation link.
refusal-invitation-revoked = This invitation no longer works. Ask for a new link.
refusal-invitation-outsider = Only those who take part can invite others. Join first.
refusal-banned = You are banned from this group.
refusal-they-are-banned = They are banned from this group.
refusal-removed = You were removed from here, and cannot come back.
refusal-nobody-to-remove = There is nobody else here.
refusal-record-private = This record is from an earlier version, and holds private words or Telegram ids. Only those who took part can have it, in a private chat with me.
refusal-not-begun = This battle has not begun yet.
refusal-not-over = This battle is not over yet.
refusal-spectator = You have no seat in this battle, so you can only watch.
refusal-rematch-stranger = A rematch is for those who fought. Open your own battle with /battle.
refusal-try-again = The server cannot save anything just now. Try again in a moment.
refusal-too-fast = Too many requests at once. Wait a few seconds, and try again.
refusal-many-sockets = The game is open on { $most } screens already. Close one of them.
refusal-many-opened = You have { $most } lobbies, battles and practices of your own going already. Finish or cancel one first: see /battles.
refusal-many-in-group = This group has { $most } lobbies and battles going already. Wait for one to end.
refusal-admins-open = In this group only admins open battles. Ask one, or send me /battle in private.

## Building a kit

bench-title = Your own kit
bench-build = Build your own
bench-build-hint = Nobody sees it before the battle, and it is kept for your later ones.
bench-keep = Keep it and pick it
bench-put-away = Back to the list
bench-refusal-closed = You are not building anything here. Send /kit to see what you can pick.
