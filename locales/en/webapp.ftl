### The Mini App's own words. A script fills in the arguments, so none may select a variant.

## Everywhere

app-name = Fog Arena
app-slow = This is taking longer than usual. Check your connection.
app-loading = Loading…
app-close = Close
app-cancel = Cancel
app-go-back = Go back
app-damage = Damage
app-not-that-foe = This cannot reach { $name }. Tap another target.
app-skip = Skip
app-increase = More
app-decrease = Fewer
app-rules = Rules
app-my-battles = My battles
app-time-left = Time left:
app-hours = { $hours } h { $minutes } min
app-dice = Dice: { $values }
app-die-unrolled = d{ $sides }
app-mark-dropped = dropped
app-mark-exploded = exploded
app-mark-white = white
app-mark-red = red
app-mark-blue = blue
app-mark-green = green
app-mark-yellow = yellow
app-rulesets = Combat systems
app-gauge = { $label }: { $value } of { $max }

## When something is wrong

app-try-again = Try again
app-offline-title = No connection
app-offline-text = The server does not answer. Check your connection and try again.
app-reconnecting = No connection. Reconnecting…
app-error-title = Something went wrong
app-error-text = The server could not do that. Try again in a moment.
app-closed-title = Cannot open this battle
app-expired-title = Sign in again
app-expired-text = This window has been open too long. Close it and open the game again from the chat with the bot. Your battles are safe.
app-outside-title = Open it in Telegram
app-outside-text = The game runs inside Telegram. Open the chat with the bot and start it from there.
app-open-bot = Go to the bot
outdated-title = The game cannot open here
outdated-text = The browser that Telegram uses on this device is too old. Update the system, and on Android also Android System WebView. Until then, you can play the whole battle in the chat with the bot.
outdated-play = Play in the chat

## The list of battles

app-language = Language
app-new-battle = New battle
app-empty-title = No battles yet
app-empty-text = Learn the ropes against a bot, or start a battle and invite a friend.
app-practice = Practice with a bot
app-list-yours = Waiting for you
app-list-waiting = Under way
app-list-over = Finished

## The lobby

app-seats = Fighters: { $taken } of { $seats }
app-team = Team { $number }
app-host = Host
app-computer = Bot
app-workshop = Workshop
app-kit-ready = Kit picked
app-kit-choosing = Choosing…
app-kits = Your kit
app-kits-on-offer = Kits
app-kits-secret = Only you see your pick
app-settings = Settings
app-pick-kit-first = Tap a kit to pick it
app-wait-for-host = Waiting for the host to begin
app-wait-for-kits = Waiting for everyone to pick a kit
app-lobby-closed = The seats are settled, but you can stay and watch.
app-here = I’m here
app-wait-for-opponent = Waiting for your opponent
app-wait-for-resume = Waiting for play to resume
app-invite = Invite
app-invite-text = Whoever opens this link can join.
app-invite-message = Fight me in Fog Arena!
app-share = Send
app-copy = Copy
app-copied = The link is copied.
app-copy-by-hand = Press and hold the link to copy it.

## The dice

app-lottery = Drawing lots
app-lottery-text = The highest throw starts.
app-lottery-tie = A tie, thrown again
app-you-first = You go first
app-goes-first = { $name } goes first
app-to-battle = To battle
app-fair = Are the dice fair?
app-fair-before = Every roll follows from a secret seed, chosen before the battle. Here is its hash. The seed is shown at the end, so anyone can check that it never changed.
app-fair-after = Every roll followed from this seed. Its SHA-256 is the hash that was shown before the battle.
app-commitment = The seed’s hash
app-seed = Seed
app-last-hash = The log’s last hash

## The battle

app-menu = Menu
app-order = Order of play
app-fighters = Fighters
app-you = You
app-out = Out
app-in-hand = In hand
app-unseen = Whereabouts unknown
app-last-seen = Last seen on { $cell }, { $when }
app-more = More
app-all-actions = All actions
app-undo = Take back the last waypoint
app-left = { $left } will be left.
app-miss = Miss
app-waiting-for = Waiting for { $names }
app-waiting-for-several = Still to decide: { $names }
app-not-now = It is not your move now.
app-you-are-out = You are out, but you can watch to the end.
app-spectating = You are watching, and see only what is public.
app-log = Log
app-log-empty = Nothing has happened yet.
app-earlier = Earlier
app-team-talk = Write to your team
app-send = Send
app-missed = While you were away
app-hint-walk = Tap a cell to plan a move
app-hint-cell = Tap a cell on the map
app-hint-go = Tap it again to go, or another to add a waypoint
app-hint-confirm = Tap it again to confirm
app-hint-direction = Pick a direction, on the map or with the arrows

## Slates, sums and standing answers

app-state-active = Acting now
app-state-waiting = Waiting
app-state-done = Has acted
app-state-out = Out
app-sum-wins = Wins
app-last-roll = The latest roll
app-hidden = Hidden from you
app-spoiled = Spoiled
app-led-by = Led by { $name }
app-scores = Scores
app-yet-to-act = Yet to act: { $ready } of { $all }
app-standing = Auto-answer
app-standing-text = What to answer for you, so that nobody has to wait.
app-hint-tinted = Tap one of the tinted cells
app-not-there = Not there. Pick one of the tinted cells.

## The map

app-map-keys = Map. Arrow keys move the cursor, Enter picks a cell, Escape cancels, plus and minus zoom, P pings.
app-whole-map = Show the whole map
app-find-me = Zoom to my fighter
app-help = How to play
# How to play, a step to a line.
app-how-arena =
    Tap a cell to see the path and what you will see from there. Tap it again to go, or tap others to add waypoints.
    Tap an enemy to aim, then pick an attack. Each button shows its cost and its odds.
app-how-energy =
    Tap a cell to see the path and its cost. Tap it again to go.
    Tap an enemy, then pick an attack. It costs turn points and energy.
    Watch your energy: when too little is left, you faint.
app-how-frames =
    Deploy on the tinted cells, or tap “Deploy the rest”.
    Tap one of your frames, then its target. The percentage is the chance of damage if the dice and the move go to the attack.
    Accept the dice and the suggested move, or tap a cell of your own. A frame that is attacked before it has acted answers at once.
    Your score comes from your frames and bases. When the Doomsday clock reaches 0, the highest score wins.
app-how-rollkeep =
    Choose how you will defend yourself.
    Tap a foe and attack, or split your dice among several blows and tricks.
    The best dice are kept, and must reach the foe's target number (TN). Flesh wounds pile up into dramatic ones, and those put a hero out.
app-how-stack =
    Each round, pick one move. Tap a fighter's card to make them its target.
    In a clash the higher total wins.
    The winner spends the margin on damage or on another effect.
app-its-cell = The cell
app-first-to = To { $points }
app-belt = Belt
app-used-up = { $item }: you have none left.
app-on-oneself = Yourself
app-underfoot = Underfoot
app-not-that-unit = It cannot be used there. Tap one of the outlined fighters.
app-hint-unit = Tap the fighter to use it on
app-hint-use = Check the map, then confirm with the button
app-hint-underfoot = Tap your fighter to see what is underfoot
app-tip-belt = Tap an item on your belt, then a cell or a fighter. Nothing happens until you confirm it with the button.
app-tip-markers = Tap a door to walk up to it, or to open or shut it. On a crate or an item, tap your own fighter.
app-tip-zoom = Pinch to zoom, and drag to look around the map.
app-tip-ping = Press and hold a cell to mark it for your team.
app-legend-reach = Within reach
app-legend-fog = Out of sight
app-legend-wall = Wall
app-legend-barrier = Low barrier
app-legend-trace = Last seen here

## The result

app-result = Result
app-verdict-won = Victory
app-verdict-lost = Defeat
app-verdict-draw = Draw
app-take-animation = Animation
app-take-record = Record
app-take-share = Share
app-sent-to-chat = The bot will send the file to your chat with it.
app-share-text = See how this battle went: { $title }
app-full-screen = Full screen
app-leave-full-screen = Leave the full screen
app-no-full-screen = This Telegram app has no full screen.
app-rematch = Rematch
app-rematch-accept = Accept
app-rematch-offer = Waiting for a rematch: { $names }
app-altered = The GM altered this battle, so it is not rated.
app-unrated = This battle is not rated.
app-audit = The GM’s overrides: { $count }
app-audit-rest = These are the latest. The replay with no fog shows them all.

## A battle with a GM

app-gm-is = GM: { $name }
app-tile-lesson = Lesson
app-tile-practice = Practice
app-tile-profile = Profile
app-tile-editor = Editor
app-new-as-gm = Be the GM
app-message = A message
app-die-fixed = { $value } (set in advance)
app-paused = The battle is paused
app-paused-text = The clocks stand still until the GM resumes.
app-paused-gm = Tap the map to place fighters, then resume.
app-paused-seated = Nobody can move until you resume it.
app-held-text = The GM will approve it or send it back.
app-closing = The rules have ended the battle
app-closing-gm = Confirm or undo before the clock runs out.
app-closing-seated = Confirm it, or wait for the clock.

## The GM's desk

app-desk = The GM’s desk
app-desk-tab = Desk
app-fighter-tab = Play { $name }
app-commands = Commands
app-hint-desk = Tap a fighter or a cell to edit it
app-hint-desk-cards = Tap a fighter to edit it
app-hint-amend = To amend the outcome, edit the battle first
app-chronicle = Orders and overrides
app-chronicle-tab = Orders
app-see-as = See as…
app-seeing-as = Seeing as { $name }
app-only-looking = Their view, live. You can only look.
app-wanted = You are wanted at the desk
app-to-desk = Back to the desk

## Forms

app-optional = optional
app-done = Done
app-pick-cell = Pick the cell
app-number-set = Set to
app-number-add = Add
app-number-subtract = Subtract
app-form-missing = “{ $name }” needs an answer.
app-form-range = “{ $name }” goes from { $min } to { $max }.

## The replay

app-replay = Replay
app-replay-title = Replay
app-replay-place = Moment of the battle
app-play = Play
app-stop = Pause
app-step-back = Step back
app-step-forward = Step forward
app-viewpoint = Whose view
