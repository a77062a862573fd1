## What the server says to a request that it cannot take

language-name = English
refusal-signed-out = Telegram has not told us who you are. Open the game from the bot’s chat.
refusal-sign-in-expired = This page was opened more than a day ago. Close it, and open it again from the bot’s chat.
refusal-not-json = The request must be a JSON object.
refusal-bad-field = The request’s “{ $field }” is missing, unexpected or of the wrong type.
refusal-too-large = The request is larger than 16 KB.
refusal-no-route = The API takes no such request.
refusal-our-fault = Something broke on the server. Try again, and tell the bot’s host if it repeats.
