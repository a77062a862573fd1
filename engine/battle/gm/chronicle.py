"""The GM's log: every order and override in words, numbered by its entry."""

from collections.abc import Mapping, Sequence

from engine.battle import effects
from engine.battle.gm.undo import is_undoable
from engine.battle.holders import credited, former_holders
from engine.battle.log import GM_PREFIX, ORDER_KEY, Entry
from engine.battle.state import Battle
from engine.battle.wording import GM_NAME, worded
from engine.protocol.events import GM, Line, Seat
from engine.protocol.prompt import Action
from engine.protocol.scene import Scene
from engine.protocol.text import Phrase, PlayerName, Series, Text, phrase
from engine.rules.contract import REST

_FIXED_WORDS = (effects.TIME_OUT, "resign", REST)


def is_listed(entry: Entry) -> bool:
    return bool(entry.override or _whispers(entry)) or is_order(entry) or _attempt(entry) is not None


def is_order(entry: Entry) -> bool:
    by_seat = entry.seat is not None and not entry.action.startswith(GM_PREFIX)
    return by_seat and effects.changes_state(entry.action, entry.args)


def lacks_words(entry: Entry) -> bool:
    """True of an order that no GM was told of at the time."""
    return is_order(entry) and not entry.overseen


def order_in_words(entry: Entry, before: Scene) -> Text:
    """`before` is the scene of the entry's seat as it gave the order."""
    name = next((place.name for place in before.order if place.seat == entry.seat), GM_NAME)
    if entry.action in _FIXED_WORDS:
        return phrase(ORDER_KEY, name=name, what=phrase(f"gm-deed-{entry.action}"))
    options = [*before.anytime, *(before.prompt.options if before.prompt else [])]
    return phrase(
        ORDER_KEY, name=name, what=worded(Action(action=entry.action, args=entry.args), options, before)
    )


def lines_of(
    battle: Battle, entries: Sequence[Entry], names: Mapping[Seat, Text], orders: Mapping[int, Text | None]
) -> list[Line]:
    """The entries must all be listed ones. `orders` has the words of those that lack them."""
    lines = []
    for entry in entries:
        text = orders.get(entry.n) or _in_words(entry, names)
        if is_undoable(entry) and any(first <= entry.n < undo for first, undo in battle.undone):
            text = phrase("gm-undone", what=text)
        text = credited(text, former_holders(battle.substitutions, entry.n))
        lines.append(Line(text=text, n=entry.n, tone="alert" if entry.override else "plain"))
    return lines


def _in_words(entry: Entry, names: Mapping[Seat, Text]) -> Text:
    if audit := [*([entry.override.summary()] if entry.override else []), *_whispers(entry)]:
        return Series(items=audit, separator=" · ")
    assert entry.seat is not None
    if words := _attempt(entry):
        return phrase(ORDER_KEY, name=PlayerName(entry.seat), what=phrase("gm-attempt", words=words))
    notes = (note.line.text for note in entry.notes if note.line)
    told = next((text for text in notes if isinstance(text, Phrase) and text.key == ORDER_KEY), None)
    if told and entry.action not in _FIXED_WORDS:
        return told
    name = told.args["name"] if told else names.get(entry.seat, phrase("name-unknown"))
    what = phrase(f"gm-deed-{entry.action}") if entry.action in _FIXED_WORDS else phrase("gm-deed-action")
    return phrase(ORDER_KEY, name=name, what=what)


def _whispers(entry: Entry) -> list[Text]:
    return [aside.line.text for aside in entry.asides if aside.line and GM in aside.audience]


def _attempt(entry: Entry) -> str | None:
    return entry.args.get("words") if entry.action == "hold" else None
