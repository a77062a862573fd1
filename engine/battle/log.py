"""A battle's append-only log, whose entries are chained by hash."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import Any, cast

from msgspec import Raw, Struct
from msgspec.json import encode
from msgspec.structs import replace

from engine.battle.clocks import Reading
from engine.battle.holders import Substitution, credited, former_holders
from engine.battle.team import PING
from engine.protocol.codec import compact_json, from_json, without_defaults
from engine.protocol.events import COMMENTATOR, GM, PUBLIC, Event, Line, Seat, Viewer
from engine.protocol.text import PersonName, Phrase, PlayerName, Series, Text, phrase

GM_PREFIX = "gm_"
"""What the name of each thing that a GM does begins with."""
ORDER_KEY = "gm-order"
CHECKPOINT_EVERY = 64
CHECKPOINT_EVERY_WITH_GM = 16
"""Divides the other, so that the entries whose numbers are multiples of that always have one."""
DEED_KEY = "gm-did"
UNPUBLISHED = ("asides", "checkpoint", "still")
"""The fields of an entry that are neither hashed nor put in a record."""


class Override(Struct, frozen=True):
    """The audit of one use of a GM's power."""

    by: int
    """The GM, as a PersonName knows them."""
    what: Text
    before: Text | None = None
    after: Text | None = None
    reason: str | None = None
    alters: bool = False
    """It changed the state or the dice, so the battle is not rated."""

    def briefly(self) -> Text:
        """The command and its arguments."""
        match self.what:
            case Phrase(key=key, args={"whole": Text() as whole}) if key == DEED_KEY:
                return whole
        return self.what

    def summary(self) -> Text:
        # A deed goes on from the GM's name. A ruling, and any `what` of an older log, stands apart from it.
        is_sentence = isinstance(self.what, Phrase) and self.what.key == DEED_KEY
        key = "gm-audit-deed" if is_sentence else "gm-audit"
        parts: list[Text] = [phrase(key, gm=PersonName(player=self.by), what=self.what)]
        if is_sentence and self.after and not self.before:
            parts.append(phrase("gm-audit-outcome", after=self.after))
        elif is_sentence and self.before and not self.after:
            parts.append(phrase("gm-audit-was", before=self.before))
        elif self.before or self.after:
            parts.append(phrase("gm-audit-change", before=self.before or "—", after=self.after or "—"))
        if self.reason:
            parts.append(phrase("gm-audit-reason", reason=self.reason))
        return Series(items=parts, separator=" ")


class Checkpoint(Struct, frozen=True):
    """How things stood after an entry, so that nothing has to read the log from its start."""

    state: str
    """As JSON. Empty if it is not known."""
    line_counts: dict[Viewer, int]


class Entry(Struct, frozen=True):
    n: int
    at_ms: int
    seat: Seat | None
    action: str
    """An action of the ruleset, a GM's command, or one of the referee's, such as "start" or "time_out"."""
    args: dict[str, Any] = {}
    dice: list[tuple[int, int]] = []
    """The sides and the value of each die."""
    fixed: int = 0
    """How many of the dice, counted from the first, were set by the GM and not drawn from the seed."""
    events: list[Event] = []
    """What the rules said."""
    notes: list[Event] = []
    """What the referee said."""
    override: Override | None = None
    overseen: bool = False
    """An all-seeing GM was there to hear it."""
    clocks: dict[Seat, Reading] = {}
    """As they stood before it, if there was a GM to undo it."""
    hash: str = ""
    asides: list[Event] = []
    """Team talk, the GM's whispers, players' prose, and orders for commentators. They decide nothing."""
    checkpoint: Checkpoint | None = None
    still: str = ""
    """In a battle that has a broadcast, what that may show of it, as JSON."""

    def heard_by(self, viewer: Viewer) -> list[Event]:
        if viewer == COMMENTATOR:
            return self._heard_by_commentators()
        told = (*self.notes, *self.events, *self.asides)
        if viewer != GM:
            return [event for event in told if viewer in event.audience]
        overheard = (self._overheard(event) for event in (*self.notes, *self.events) if self.overseen)
        return [*filter(None, overheard), *(event for event in self.asides if GM in event.audience)]

    def _heard_by_commentators(self) -> list[Event]:
        """The rules have no part in a ping, which is team talk."""
        orders = [event for event in self.asides if COMMENTATOR in event.audience]
        events = [] if self.action == PING.action else filter(None, map(self._overheard, self.events))
        notes, said = (
            [event for event in told if PUBLIC in event.audience] for told in (self.notes, self.asides)
        )
        return [*orders, *notes, *events, *said]

    def _overheard(self, event: Event) -> Event | None:
        if GM in event.audience or PUBLIC in event.audience:
            return event
        if self.seat is None or self.seat not in event.audience:
            return None
        line = addressed(event.line, [self._actor(self.seat)]) if event.line else None
        return replace(event, line=line)

    def _actor(self, seat: Seat) -> Text:
        """The GM's own fighters have no player, so they go by the name in the note of their order."""
        for text in (note.line.text for note in (*self.notes, *self.asides) if note.line):
            if isinstance(text, Phrase) and text.key == ORDER_KEY:
                return cast(Text, text.args["name"])
        return PlayerName(seat=seat)

    def plain(self) -> dict[str, Any]:
        """The form that is published and hashed."""
        return cast(dict[str, Any], without_defaults(replace(self, asides=[], checkpoint=None, still="")))

    def stored(self) -> bytes:
        return compact_json(self)

    def chained_to(self, previous: str) -> "Entry":
        return replace(self, hash=hash_of(self.plain(), previous))


def hash_of(entry: dict[str, Any], previous: str) -> str:
    """The hash that an entry's published form must have, after one whose hash is `previous`."""
    body = {name: value for name, value in entry.items() if name != "hash"}
    return hashlib.sha256(previous.encode() + encode(body, order="sorted")).hexdigest()


def addressed(line: Line, hearers: Iterable[Text]) -> Line:
    """A line that was for some seats, as the GM overhears it."""
    names = Series(items=[*hearers])
    tone = "plain" if line.tone == "talk" else line.tone
    return replace(line, text=phrase("gm-overheard", names=names, text=line.text), tone=tone)


def lines_for(
    viewer: Viewer, entries: Iterable[Entry], substitutions: Sequence[Substitution] = ()
) -> list[Line]:
    """Every line that this viewer was told, numbered from 1."""
    told = [
        credited(event.line, former_holders(substitutions, entry.n))
        for entry in entries
        for event in entry.heard_by(viewer)
        if event.line
    ]
    return numbered(told, 1)


def numbered(lines: Iterable[Line], first: int) -> list[Line]:
    return [replace(line, n=n) for n, line in enumerate(lines, first)]


def substitutions_in(entries: Iterable[Entry]) -> list[Substitution]:
    return [
        Substitution(entry.n, entry.seat, entry.args["old"])
        for entry in entries
        if entry.action == "substitute" and entry.seat is not None
    ]


class _Told(Struct):
    audience: list[Viewer]
    line: Raw = Raw()


class _Skimmed(Struct):
    n: int
    events: list[_Told] = []
    notes: list[_Told] = []
    asides: list[_Told] = []


def stored_lines_for(viewer: Viewer, stored: bytes, substitutions: Sequence[Substitution]) -> list[Line]:
    """Those of one stored entry, without numbers. Reading only a player's own is several times quicker."""
    if viewer in (GM, COMMENTATOR):
        return lines_for(viewer, [from_json(stored, Entry)], substitutions)
    entry = from_json(stored, _Skimmed)
    return [
        credited(from_json(told.line, Line), former_holders(substitutions, entry.n))
        for told in (*entry.notes, *entry.events, *entry.asides)
        if told.line and viewer in told.audience
    ]
