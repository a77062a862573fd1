## Computer players

computer-level = Level
computer-level-easy = Easy
computer-level-normal = Normal
computer-level-hard = Hard
computer-name-easy = Easy bot
computer-name-normal = Normal bot
computer-name-hard = Hard bot
computer-button = Bots
computer-add = Add a bot
computer-remove = Remove a bot
computer-substitute = A bot in their place
computer-autopilot = Bot for my fighters
computer-autopilot-hint = The computer commands your fighters, knowing only what they know.
computer-autopilot-usage = computer easy|normal|hard|off
computer-by-hand = By hand
computer-pauses = Only bots are left, so the scene is paused for the GM.
computer-refusal-none = There is no bot in this lobby.
computer-refusal-no-people = Only bots are seated. Someone has to join, or become the GM.

## Practice

command-practice = Practise against a bot
practice-button = Practise against a bot
practice-headline = Practice: pick a kit, and the battle begins
practice-refusal-no-gm = A practice has no GM. Open a battle with /battle gm, and add bots to it.
practice-usage = I do not know “{ $word }”. Type /practice, then the rules ({ $rules }) and a level ({ $levels }), or just /practice.
