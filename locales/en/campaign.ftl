## Commands

command-campaign = Open a campaign, with characters who last
command-scene = Open your campaign’s next scene
command-chronicle = A campaign’s scenes, replays and story
command-character = Name your character, or see their sheet

## A campaign and its scenes

campaign-title = { $name } · { $rules }
campaign-numbered = Campaign { $number }
campaign-scene = Scene { $number }
campaign-scene-title = Scene { $number } · { $battle }
campaign-scene-restored = The bot was restored from a backup, which caught this scene half way. It is closed, and /chronicle shows how the campaign stands.
campaign-headline-between =
    { $has_gm ->
        [0] Scene { $number } is next. Anybody in the party opens it with /scene.
       *[1] Scene { $number } is next. The GM opens it with /scene.
    }
campaign-headline-gathering = Scene { $number } is open, and /begin starts it.
campaign-headline-playing = Scene { $number } is under way. Whoever joins now plays from the next one.
campaign-headline-over = The campaign is over. Scenes played: { $count }.
campaign-verdict =
    { $verdict ->
        [gathering] open
        [playing] under way
        [won] victory
        [lost] defeat
       *[draw] no winner
    }

## A character's sheet

campaign-level = Level
campaign-experience = Experience
campaign-field-name = Name
campaign-field-notes = Notes
campaign-field-portrait = Portrait
campaign-field-kit = Kit
campaign-condition =
    { $condition ->
        [no_kit] no kit yet
        [in_scene] in a scene; this is the sheet that went into it
        [fallen] fallen, and out until the GM says otherwise
        [removed] removed by the GM
       *[left] not in the party
    }

## The audit

campaign-changes = { $name }: { $changes }
campaign-change = { $what } { $old } → { $new }
campaign-change-fell = has fallen
campaign-change-rose = is back on their feet
campaign-change-kit = starts afresh as { $kit }
campaign-change-of-name = a new name
campaign-change-of-notes = new notes
campaign-change-of-portrait = a new portrait
campaign-deed-by = GM { $gm } { $what }
campaign-edit-rest = calls a rest
campaign-edit-xp = gives experience
campaign-edit-loot = deals out loot
campaign-edit-revive = raises the fallen
campaign-edit-sheet = edits a sheet
campaign-deed-kick = removes { $name } from the party
campaign-deed-readmit = lets { $name } back into the party
campaign-deed-title = names the campaign
campaign-deed-finish = ends the campaign
campaign-deed-chair = takes over the campaign
campaign-deed-banned = is banned from the group, and so no longer the GM
campaign-deed-gift = { $giver } hands something to { $taker }
campaign-deed-scene = { $title }: { $verdict }

## The GM's commands

campaign-usage-rest = rest [NAME]
campaign-usage-loot = loot NAME|all THING [N]
campaign-usage-xp = xp [NAME] N
campaign-usage-revive = revive NAME
campaign-usage-sheet = sheet NAME [FIELD VALUE]
campaign-usage-title = title TEXT
campaign-usage-audit = audit
campaign-usage-finish = finish
campaign-usage-kick = kick NAME
campaign-usage-pass = pass @USERNAME
campaign-hint-rest = restores the gauges
campaign-hint-loot = gives a weapon, an item or a “keepsake”; a negative number takes it away
campaign-hint-xp = gives experience
campaign-hint-revive = brings back one who has fallen or was removed
campaign-hint-sheet = shows a sheet, or edits it
campaign-hint-title = names the campaign
campaign-hint-audit = every change so far
campaign-hint-finish = ends the campaign
campaign-hint-kick = removes a character from the party
campaign-hint-pass = hands the campaign over

## The chat

campaign-button-scene = Next scene
campaign-button-character = My character
campaign-button-chronicle = Chronicle
campaign-button-story = For a forum
campaign-button-audit = Audit
campaign-button-portrait = Another portrait
campaign-button-finish = End the campaign
campaign-chat-usage = I do not know “{ $word }”. Send /campaign and, if you like, the rules: { $rules }. /campaign story needs no GM.
campaign-chat-start-me = Open the private chat with me, where your map and your commands will come.
campaign-chat-none = This group has no campaign. /campaign opens one.
campaign-chat-none-of-yours = You are in no campaign. Send /join in a group that has one, or /campaign to open one there.
campaign-chat-which = Which one do you mean?
campaign-chat-nobody = Nobody has joined yet.
campaign-chat-empty = Nobody has joined yet. If nobody wants to be the GM, /campaign story is played against the computer.
campaign-chat-joined =
    { $is_late ->
        [1] You are in, and play from the next scene. Make your character in the private chat with me.
       *[0] You are in. Make your character in the private chat with me.
    }
campaign-chat-sits-out = A scene is under way without you. You can watch it, and if the GM opens somebody’s seat, /join in the group takes it.
campaign-chat-left = You have left the party. Your character is kept, and /join brings them back.
campaign-chat-name-hint = Name your character: /character NAME
campaign-chat-sheet-hint = /notes TEXT keeps notes that only you and the GM see. /give NAME THING hands something over.
campaign-chat-pick-kit = Pick a kit to start with:
campaign-chat-kit-picked = Your kit is picked for this scene, and will be your character’s start.
campaign-chat-notes-usage = Send /notes and the text. A single “-” erases them.
campaign-chat-give-usage = Send /give NAME THING, and a number if it is more than one.
campaign-chat-type = Type it like this: /gm { $usage }
campaign-chat-reasons = A reason goes after //. /scene opens the next scene, and a name after it picks an encounter or a map.
campaign-chat-whom = Whom do you mean? Give a name or a number: { $names }.
campaign-chat-one-or-all = Name one character, or nobody for the whole party.
campaign-chat-what = I know no such thing. These rules have: { $things }. A keepsake of the story goes in quotation marks.
campaign-chat-fields = Name a field and its new value. The fields are: { $fields }.
campaign-chat-no-such-scene = There is no such encounter or map. You can name: { $known }.
campaign-chat-story-order = The story’s scenes come in order. Send /scene with nothing after it.
campaign-chat-scene-opened = The scene is open in the group, and /begin starts it.
campaign-chat-no-scene = No scene is open. /scene opens the next one.
campaign-chat-no-scenes = No scene has been played yet.
campaign-chat-no-deeds = Nothing has been changed yet.
campaign-chat-story = The whole story in BBCode, to paste into a forum.
campaign-chat-finish-confirm = End the campaign for good? Its chronicle stays.
campaign-chat-finished = The campaign is over. /chronicle has its story.

## Refusals

campaign-refusal-missing = There is no such campaign.
campaign-refusal-over = This campaign is over.
campaign-refusal-not-gm = Only the campaign’s GM can do that.
campaign-refusal-no-gm = The campaign has no GM. Anybody in the party, or an admin, can send /gm take.
campaign-refusal-cannot-take = Only an admin can take this campaign over now. The party can once its GM has been away for { $days } days.
campaign-refusal-not-in-party = You are not in this campaign’s party. Send /join in its group.
campaign-refusal-outsider = Only members of the campaign’s group can join it.
campaign-refusal-joined = You are in the party already.
campaign-refusal-gm-joins = You are this campaign’s GM, and so cannot play in it. /gm pass hands it over.
campaign-refusal-removed = The GM has removed you from this campaign, and only they can let you back.
campaign-refusal-party-full = The party is full: these rules seat { $most }.
campaign-refusal-many-characters = A campaign keeps at most { $most } characters, with those who have left. Open a new one.
campaign-refusal-many-scenes = A campaign has at most { $most } scenes. End it with /gm finish, and open a new one.
campaign-refusal-many-in-group = A group can have { $most } campaigns at once. A GM ends one with /gm finish.
campaign-refusal-many-opened = You can run { $most } campaigns in one group. End one with /gm finish.
campaign-refusal-scene-open =
    { $stage ->
        [gathering] A scene is open already. /begin starts it, and /cancel calls it off.
       *[playing] A scene is under way. It has to end first.
    }
campaign-refusal-in-scene =
    { $stage ->
        [gathering] { $name } is in the scene that is open. Do it afterwards, or /cancel the scene first.
       *[playing] { $name } is in the scene that is under way. Do it once that has ended.
    }
campaign-refusal-all-fallen = The whole party has fallen. /gm revive NAME brings a character back.
campaign-refusal-not-called = This scene is for the campaign’s party. Send /join in the group. The fallen wait for the GM’s word.
campaign-refusal-no-rematch = A campaign’s scene has no rematch. /scene opens the next one.
campaign-refusal-has-started = Your character has made their start. Only the GM can give them another kit.
campaign-refusal-no-kit = { $name } has no kit yet.
campaign-refusal-not-fallen = { $name } has not fallen.
campaign-refusal-no-change = That would change nothing.
campaign-refusal-name-taken = Another character has that name.
campaign-refusal-length = That takes from 1 to { $most } characters.
campaign-refusal-number = That takes a number from { $least } to { $most }.
campaign-refusal-give-whom = You can hand things only to somebody else in the party.
campaign-refusal-give-count = You can hand over one or more.
campaign-refusal-has-fewer = { $name } has too few of those. { $thing }: { $count }.
campaign-refusal-carries-most = { $name } cannot carry so many. { $thing }: at most { $most }.
campaign-refusal-many-things = { $name } can carry at most { $most } kinds of thing.
campaign-refusal-last-weapon = { $name } would be left with too few weapons. These rules need { $count }.

## The Mini App

app-campaign = Campaign
app-campaign-list = Campaigns
app-campaign-party = The party
app-campaign-chronicle = Chronicle
app-campaign-changes = Latest changes
app-campaign-progress = Level { $level } · Experience { $experience }
