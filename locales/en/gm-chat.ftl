## The GM in the chat

command-gm = The game master’s commands
gm-chat-about = A game master (GM) sees everything and has the last word: they can edit, undo, narrate, and rule on every order. Open a battle as its GM with /battle gm. /gm take makes you the GM of a lobby that you opened, or of any battle in a group that you administer.
gm-chat-open = Open a battle as GM
gm-chat-commands = The GM’s commands
gm-chat-desk = The GM’s desk
gm-chat-how-to-name = Name a fighter by name, @username or number, or reply to their player. Add a reason after //. Anything with a cell, a gauge or a die works only in private.
gm-chat-command-view = View
gm-chat-command-sees = Who sees a cell
gm-chat-command-log = Log
gm-chat-usage = Type it like this:
gm-chat-usage-view = view [PLAYER]
gm-chat-usage-sees = sees CELL
gm-chat-usage-log = log
gm-chat-card = GM: { $gm }
gm-chat-seen-as = As { $name } sees it
gm-chat-log-empty = No orders or overrides yet.
gm-chat-older = Earlier
gm-chat-done = Done.
gm-chat-taken = You are the GM. Your map and commands are in the private chat with me.
gm-chat-taken-seated = You are the GM. While you have a seat, you may only pause, resume, and end with no winner.
gm-chat-passed = { $name } is now the GM.
gm-chat-see-private = I have answered in private.
gm-chat-start-first = The answer is secret. Start a private chat with me, and ask again.
gm-chat-joined-as-substitute = The seat is yours. Your map is in the private chat with me.
gm-chat-open-seat = A seat is open. The first to follow this link takes it:
gm-chat-type-attempt = Type ! and then what you try, such as: !I throw a smoke grenade
gm-chat-rule-first = An order awaits your ruling. Tap a button, or send /gm approve or /gm refuse.
gm-chat-altered = ⚖️ The GM changed the state or the dice, so this battle is not rated.
gm-chat-overrides = The GM’s overrides ({ $count }):

## Words that a command may hold

gm-chat-fillers = to from on at for
gm-chat-everyone = all everyone

## Refusals

gm-chat-secret = That would give a secret away here, so nothing was done. Send it to me in private.
gm-chat-unknown = There is no command “{ $word }”. /gm lists them all.
gm-chat-malformed = I could not read that, so nothing was changed.
gm-chat-several-answer = Several fighters answer to “{ $name }”. Use a number or an @username.
gm-chat-unknown-listener = I know no player “{ $name }”, so nothing was said. To tell everyone, begin with “all:”.
gm-chat-words-to-mover = I know no player “{ $name }”, so all your words will go to the one whose move this is.
gm-chat-several-readings = Several answer to that, so nothing was done. Use a number or an @username.
gm-chat-which-reading = Which do you mean?
chat-one-command = That message holds more than one command, so I ran none. Send them one at a time.
