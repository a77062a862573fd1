## A group’s own maps and kits

command-content = The group’s own maps and kits
content-unnamed = Own map
content-title = Own maps and kits
content-how = An admin can add a map (a grid of # + . S, as text, CSV or a workbook) or kits (TOML): send it to me in private, as a file or pasted in, or reply to it here with /content. To start from one of ours, tap its rules below.
content-how-private = Send me a map (a grid of # + . S, as text, CSV or a workbook) or kits (TOML), as a file or pasted in, and I will offer to add it to a group where you are an admin. To start from one of ours, tap its rules below.
content-count = { $count } of { $most }. Tap one to remove it.
content-kind-map = map
content-kind-kit_set = kits
content-samples = { $rules }: which shall I send?
content-sample-kits = Kits
content-sample-kits-name = Our kits
content-sample-advice =
    Change the figures, or copy a block under a new id. Give a block a name = "…" and a blurb = "…" of its own if you like.
    A lobby that picks this set offers just the kits that are listed here. Send me the file when it is ready.
content-sample-caption = Edit it, and send it back to me.
content-preview-map = { $width } × { $height }, up to { $seats } players
content-preview-for = Rules: { $rules }
content-preview-replaces = It will replace the one of the same name in { $group }.
content-preview-ask = Is this right? If so, add it to the group.
content-preview-no-group = It is sound. To add it to a group, be its admin and send /content there once; then send this again.
content-note-marks = Russian letters were read as marks: { $marks }.
content-note-relabelled = The battle will not use the file’s labels: its columns have letters, and its rows count from 1 at the top.
content-note-sheet = This is the sheet “{ $sheet }”, as far as its last filled row and column. Colours and borders are not read.
content-note-other-sheets = There are also maps on: { $sheets }. To take one, reply to the file with /content and the sheet’s name.
content-add-to = Add to { $group }
content-added = “{ $name }” is added. New lobbies of { $group } offer it in their settings.
content-remove = Remove
content-remove-confirm = Remove “{ $name }”? Battles that already use it go on.
content-removed = Removed.
content-refusal-gone = That map or set of kits is no longer here. An admin can send it again.
content-refusal-clash = That map and that set of kits do not fit together. Pick the usual ones for either.
content-refusal-shelf-full = A group keeps at most { $most } maps and sets of kits. Remove one with /content first.
content-refusal-no-files = This bot’s server cannot fetch files. Paste the text into a message instead, and tell whoever runs the bot.
content-sample-text = I may not send files here, so here is the text. Change it and send it back.
content-sample-cut = I may not send files here, and this is only the beginning. For the whole file, send me /content in private.
content-refusal-no-download = Telegram did not hand me the file. Send it again.

## What is wrong with a file

content-error = { $cause }
content-error-at = Line { $line }: { $cause }
content-too-large = The file is too large: the most is { $most } KB.
content-workbook-damaged = This file is damaged, or is no workbook. Save it again as .xlsx, .xls, .ods or CSV.
content-workbook-locked = This workbook has a password. Save a copy without one.
content-workbook-unpacked = Unpacked, this workbook is over { $most } MB. Copy the map into a new one.
content-workbook-cells = This workbook’s sheets reach over more than { $most } cells. Copy the map into a new one.
content-workbook-slow = This workbook took too long to read. Send it again, or save the map as CSV.
content-workbook-empty = Nothing is typed in this workbook, and colours are not read. Mark walls with # and starts with S.
content-no-sheet = There is no sheet “{ $sheet }”. The sheets are: { $sheets }.
content-not-text = This is not a text file or a workbook. A map is text, CSV, .xlsx, .xls or .ods, and kits are TOML.
content-no-map = There is no map here. Draw rows of # (wall), + (low barrier), . (floor) and S (start).
content-no-board = These rules have no map. Their scenes are TOML.
content-no-floor = The map has no floor. Draw it with dots, since spaces do not count.
content-unknown-mark =
    unknown mark “{ $mark }” in column { $column }. The marks are { $marks } { $walls ->
        [yes] (# is a wall, and S is a start).
       *[no] in rules without walls. In the others, # is a wall, and S is a start.
    }
content-bad-alphabet = alphabet must be "latin", "cyrillic", or at least { $least } different capital letters of one of them.
content-ragged = the rows are ragged: this one is { $cells } wide, and should be { $width }.
content-row-label = the row is labelled { $label }, where { $expected } was expected. Is a row missing?
content-empty-row = this empty row may be floor, or just a gap. Remove it, or put a dot in the map’s top left and bottom right cells.
content-empty-column =
    { $side ->
        [first] The first column
       *[last] The last column
    } is empty, and may be floor or just a margin. Remove it, or put a dot in the map’s top left and bottom right cells.
content-trimmed = this row is short. A message loses the empty cells that it begins or ends with, so put a dot in the map’s top left and bottom right cells.
content-few-starts = too few starts: the map has { $count }, and needs at least { $least }. Mark each with S.
content-unfit-map = These rules cannot be played on a map of this size.
content-syntax = this is not TOML: { $text }. Write key = value, with words in "straight quotes" and headings like [kits.scout].
content-long-line = this line is too long: the most is { $most } characters.
content-too-deep = the tables or lists here are nested too deeply.
content-twice = this is given twice: { $text }
content-misspelt = unknown key “{ $key }”. Did you mean “{ $nearest }”?
content-unknown-key = unknown key “{ $key }”. The keys here are: { $keys }.
content-missing = { $key } is missing.
content-out-of-range = { $key } must be from { $least } to { $most }.
content-not-whole = { $key } must be a whole number from { $least } to { $most }.
content-too-low = { $key } must be at least { $limit }.
content-too-high = { $key } must be at most { $limit }.
content-not-one-of = { $key } must be one of: { $values }.
content-length =
    { $way ->
        [short] { $key } is too short: the least is { $limit }.
       *[long] { $key } is too long: the most is { $limit }.
    }
content-wrong-kind =
    { $expected ->
        [int] { $key } must be a whole number.
        [float] { $key } must be a number, with a point for a fraction.
        [bool] { $key } must be true or false.
        [string] { $key } must be words in "quotes".
        [list] { $key } must be a list in square brackets.
        [dict] { $key } must be a table, with keys of its own.
       *[other] { $key } has a value that does not fit.
    }
content-bad-id = an id is up to { $most } letters, digits and “_”.
content-nothing-offered = The file has no kits, maps or scenes, so a lobby would have nothing to offer.
