"""A GM's words to one player, which are kept out of all that is published."""

from msgspec.structs import replace

from engine.battle.log import Entry
from engine.protocol.events import GM, Line, Seat, Tone
from engine.protocol.text import Phrase, PlayerName, Series, Text, phrase
from engine.rules.context import ActionContext

_WHISPERING = ("gm_approve", "gm_refuse")


def whisper(context: ActionContext, seat: Seat, words: str, tone: Tone = "talk") -> None:
    echo: Tone = "plain" if tone == "talk" else tone
    context.aside([seat], Line(text=phrase("gm-says-to-you", words=words), tone=tone))
    context.aside([GM], Line(text=phrase("gm-whispered", name=PlayerName(seat=seat), words=words), tone=echo))


def holds_whisper(action: str, args: dict[str, object]) -> bool:
    """True only of an entry from a log of format 1, which hashed whispers with the rest."""
    return "words" in args and (action in _WHISPERING or (action == "gm_say" and "player" in args))


def without_whisper(entry: Entry) -> Entry:
    if not holds_whisper(entry.action, entry.args):
        return entry
    notes = [note for note in entry.notes if note.line and note.line.tone == "alert"]
    override = entry.override
    if override:
        override = replace(override, what=_without_words(override.what), reason=None)
    args = {name: value for name, value in entry.args.items() if name != "words"}
    return replace(entry, args=args, notes=notes, override=override)


def audit_without_whisper(summary: Text) -> Text:
    """The same for an override's summary."""
    match summary:
        case Series(items=[Phrase(args={"what": Phrase() as what}) as head, *rest]):
            head = Phrase(head.key, head.args | {"what": _without_words(what)})
            is_ruling = what.key.startswith("gm-ruling-")
            return Series([head] if is_ruling else [head, *rest], summary.separator)
    return summary


def _without_words(what: Text) -> Text:
    match what:
        case Phrase(args={"label": Phrase(key="gm-command-say") as label, "values": Series(items=[name, _])}):
            return phrase("gm-worded", label=label, values=name)
    return what
