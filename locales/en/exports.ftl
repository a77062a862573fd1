## A finished battle, seen again

replay-as-all = No fog
replay-as-public = Spectators
replay-no-viewpoint = This battle has no such point of view.
replay-broke-off = The rules were updated during this battle. From here on the journal is whole, but the map shows only the end.

## What a result offers

export-button-animation = Animation
export-button-record = Record
export-button-journal = For a forum
export-button-replay = Watch the replay
refusal-link-expired = This link has expired. Ask for the file again in the game.
export-on-its-way = Coming up.
export-too-soon =
    This chat has only just asked for that. You can ask again in { $minutes ->
        [one] a minute
       *[other] { $minutes } minutes
    }.
export-button-in-private = Get the file in a private chat
export-no-files = I may not send this kind of file here. An admin can allow it in the group’s permissions.
export-how-to-verify = Anyone can check its dice and outcomes, offline:
export-journal = The journal in BBCode, to paste on a forum:
export-long-journal = The journal in BBCode, to paste on a forum. It is too long for a message.
export-overrides = The GM’s overrides
export-seal = Seal: { $hash }
export-seed = Seed: { $seed }
export-last-hash = Last hash: { $hash }
export-miss = miss
export-fixed-die = { $value } set by the GM
