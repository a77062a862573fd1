## Command menus

command-battle = Open a new battle
command-join = Take a seat in the lobby
command-leave = Give up your seat
command-begin = Begin the battle that you opened
command-cancel = Cancel the battle that you opened
command-status = Show the battle’s card again
command-settings = The group’s settings, for admins
command-map = Show your map and buttons again
command-log = Read all that has happened in the battle
command-team = Say something to your team
command-forget = Make me forget your name
command-battles = Your battles
command-kit = Pick a kit by its number
command-resign = Resign a battle
command-rules = The rules
command-language = Language · Язык
command-help = How to play

## Buttons

button-map = Map
button-log = Log
button-earlier = Earlier
chat-log-empty = Nothing has happened yet.
button-forget = Forget me
button-open = Open
button-menu = Fog Arena
button-settings = Settings
button-cancel = Call it off
button-done = Done
button-back = Back
button-invite = Invite
button-rematch = Rematch
button-watch = Watch
button-contents = Contents
button-never-mind = Never mind
button-new-battle = New battle
button-start-battle = Start a battle
button-add-to-group = Add me to a group
button-rules = Rules
button-help = Help
button-my-battles = My battles
button-private-chat = Go to the private chat
button-follow-telegram = Same as Telegram

## Cards

card-host = host
card-no-kit = picking a kit
card-your-kit = Your kit: { $kit }. Nobody else sees your pick.
card-invite = Send this link to whoever you want to fight:
card-share-text = Fight me in Fog Arena!
card-lobby-ends = The lobby closes
card-kits-end = Anyone still without a kit gets a random one
card-time-ends = Time runs out
card-begun = The battle has begun.
card-seal = 🔒 The dice are fair, which you can check after the battle. Their seal (the seed’s SHA-256):
card-seed = 🔓 The dice’s seed:
card-last-hash = The log’s last hash:
card-warning = ⚠️ It is still your move in { $battle }.
card-you-are-out = You are out of this battle.
card-verdict =
    { $verdict ->
        [won] Victory is yours!
        [lost] You lost this one.
       *[draw] Nobody won this one.
    }

## Answers

chat-description = I referee turn-based battles in the fog of war. Pick a kit in secret, draw lots, and hunt each other on a map where you see only what your fighter sees. Play in a group, or invite a friend by a link.
chat-welcome-title = Welcome to Fog Arena!
chat-welcome = I referee turn-based battles in the fog of war: I roll the dice, work out who sees whom, and keep everyone’s secrets. Open a battle and send its link to a friend, or add me to your group.
chat-greeting = Hello! I referee turn-based battles in the fog of war. Open a lobby, pick kits in secret, and hunt each other down. /help has the rest.
chat-help-group = One of you opens a battle, and the others join. Everyone picks a kit in a private chat with me, and the host begins. I call each player when it is their turn, and keep the public journal here.
chat-help-private = Open a battle and send its link to a friend, or open one in a group that has me. Pick a kit here, in secret. When it is your turn I send your map: tap its buttons, or type an order such as “draw, move to F7, end”.
chat-joined = You’re in! Pick your kit in the private chat with me.
chat-joined-here = You’re in! Now pick a kit.
chat-left = You have given up your seat.
chat-switched-team = You have switched teams.
chat-begun = The battle has begun!
chat-waiting-for-kits = The lobby is closed. The battle begins as soon as everyone has a kit.
chat-cancelled = The battle is cancelled.
chat-resigned = You have resigned.
chat-nothing-changed = All right, nothing has changed.
chat-card-elsewhere = That battle is in another topic, and I have posted its card there.
chat-which-battle = Which battle do you mean?
chat-your-battles = Your battles. 🎯 marks those that wait for you.
chat-no-battles-yet = You have no battles yet. Open one and invite a friend.
chat-pick-language = Which language shall I speak to you?
chat-language-set = I will speak English to you.
chat-forget-confirm = Forget you? Your name will be removed from all your battles so far, and your ratings, your profile, your list of past battles and your language will be cleared. This cannot be taken back.
chat-erased = This message was erased, because someone whom it named asked to be forgotten.
chat-forgotten = Done: all your battles so far now show you as Anonymous. If you write to me again, I will know your name for new battles only.
chat-answer-shut = I cannot write in { $group }, so your request there got no answer. An admin can let me post there.
chat-card-refused = Telegram did not take my last message about { $battle }. Send /status to get it again.
chat-just-answered = You will find that just above, in the latest messages.
chat-answered-in-private = I have answered in our private chat, to keep the group quiet.
chat-too-many = That is a lot of requests at once. Try again in a minute.
chat-just-opened = You have only just opened one here. Change its settings on its card, cancel it, or wait a minute.
chat-group-shut = I cannot write in the group where you opened { $battle }. The battle goes on in private. To get its card back, let me post there and send /status.

## Refusals

chat-no-lobby = There is no lobby here now. Open one with /battle.
chat-no-battle = There is no battle here now. Open one with /battle.
chat-nothing-to-resign = You are not fighting in any battle now. To give up a seat in a lobby, send /leave.
chat-resign-instead = This battle has already begun. To get out of it, send me /resign in private.
chat-no-such-kit = There is no such kit. Send /kit with a number from 1 to { $count }.
chat-no-such-rules = There are no such rules. I know: { $rules }.
chat-battle-usage = I do not know “{ $word }”. Send /battle alone, or with the rules ({ $rules }) and a map ({ $maps }).
chat-not-your-question = That question was for someone else.
chat-unknown-command = I did not understand that. /help lists what I can do.
chat-old-button = That button no longer does anything. /help lists what I can do.
chat-private-only = That works only in a private chat with me, where nobody else can read it.
chat-anonymous = I cannot tell who is behind an anonymous message. Tap the button to do it in your own name.
chat-forwarded = A forwarded message orders nothing. Type it yourself if you mean it.
chat-group-only = That works only in a group.
chat-admins-only = Only the group’s admins can change its settings. If you are one, make me an admin too, so that I can tell.

## A group's settings

group-settings-title = Settings for new battles in this group
group-settings-hint = Only admins can change them. Each lobby can still choose its own rules and time. To set the time zone for tournaments, send /settings zone Europe/Moscow.
group-setting-zone = Time zone
group-refusal-bad-zone = Give a time zone such as Europe/Moscow or UTC+3.
group-setting-language = Language
group-setting-openers = Who opens lobbies
group-language-auto = The host’s
group-openers-anyone = Anyone
group-openers-admins = Admins only
chat-remove-whom = Whom shall I remove? They will not be able to come back.
chat-removed = { $name } is removed.
chat-invitation-revoked = The old link no longer works. The new one is under Invite, in our private chat and in the Mini App.
