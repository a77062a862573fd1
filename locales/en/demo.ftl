## The page

demo-title = Fog Arena demo
demo-tagline = A local stand-in for Telegram. You play both sides.
demo-page-language = Page language
demo-dark-theme = Dark theme
demo-offline = The demo is not answering. Reconnecting…
demo-add-person = Add a person
demo-name = Name
demo-has-username = Has a username
demo-no-username = no username
demo-add-group = Add a group
demo-group-name = Title
demo-which-group = Which group to show
demo-client = Telegram app
demo-add = Add
demo-cancel = Cancel
demo-ok = OK

## Chats

demo-group-title = Arena Club
demo-group = Group
demo-group-chat = Group chat
demo-acting-as = Acting as
demo-phone-of = Phone: { $name }
demo-phone-language = Telegram language
demo-group-hint =
    To open a battle, tap Commands and choose /battle.

    To practise against a bot, open the Fog Arena tab on a phone and tap Start.

    To post a challenge, type @ in any chat.
demo-private-hint = This is a private chat with the bot. Nobody else sees it.
demo-inline = Challenge to a duel
demo-start = Start
demo-commands = Commands
demo-no-commands = The bot has set no commands yet.
demo-message = Message
demo-send = Send
demo-attach = Send a file
demo-reply = Reply
demo-cancel-reply = Cancel the reply
demo-edited = edited
demo-photo = Picture
demo-copied = Copied
demo-no-answer = The bot did not answer.
demo-failed = That did not work: { $reason }
demo-unsupported = The demo cannot do this.
demo-joined = In the group now: { $name }
demo-writing-allowed = The bot may now write to you
demo-chat-changed = The chat was changed

## The Mini App's frame

demo-mini-app = Mini App
demo-back = Back
demo-close = Close
demo-minimise = Minimise
demo-restore = Back to the Mini App
demo-ask-writing = Allow the bot to message you?
demo-allow = Allow
demo-old-client = Older app
demo-ask-download = Download { $name }?
demo-download = Download
demo-ask-sharing = Send this to the group?
demo-via = via @{ $bot }
