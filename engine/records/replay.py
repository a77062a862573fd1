"""Shows a finished battle again from its film and its log, without the rules."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from msgspec import Raw, Struct
from msgspec.json import decode
from msgspec.structs import replace

from engine.battle.effects import PROSE
from engine.battle.gm.whispers import without_whisper
from engine.battle.holders import credited, former_holders
from engine.battle.log import Entry, substitutions_in
from engine.battle.prose import said_once
from engine.protocol.codec import from_plain
from engine.protocol.events import GM, PUBLIC, Cue, Event, Line, Seat, Viewer
from engine.protocol.patches import patched
from engine.protocol.refusal import Missing
from engine.protocol.scene import Scene, Unit
from engine.protocol.text import PlayerName, Series, Text, phrase

ALL, SPECTATORS, PARTY = "all", "public", "0"
SHOWN = ("headline", "board", "units", "overlays", "markers", "rays", "order", "tracks", "slates")
"""The fields of a scene that a replay keeps."""


class Film(Struct):
    """What only the rules could tell of a battle."""

    sides: list[list[Seat]]
    """The players' seats. A side is filmed as the first of its seats saw it."""
    viewers: list[Viewer]
    orders: list[Text | None]
    """Each entry's, in words, unless a GM was told of it at the time."""
    changes: list[Raw]
    """For each entry, a list of how it changed each viewer's scene. Side by side they compress best."""
    broke_off: int | None = None
    """From this entry on, the rules of the day of filming were not those that it was played by."""


class Viewpoint(Struct, frozen=True):
    value: str
    label: Text


class Frame(NamedTuple):
    n: int
    scene: Scene
    changed: set[str]
    """The fields of the scene that differ from the previous frame's."""
    log: list[Line]
    events: list[Cue]


class Replay(NamedTuple):
    viewpoints: list[Viewpoint]
    viewpoint: str
    frames: Iterator[Frame]
    """They are made as they are asked for, because a long battle's would fill the memory."""


def replay_of(film: Film, entries: Sequence[Entry], seen_as: str, widest: str = ALL) -> Replay:
    """`seen_as` is "all", "public", or any seat of a side. `widest` is what the reader gets for "all"."""
    seen_as = widest if seen_as == ALL else seen_as
    viewers = {ALL: GM, SPECTATORS: PUBLIC} | {str(seat): side[0] for side in film.sides for seat in side}
    if seen_as not in viewers:
        raise Missing("replay-no-viewpoint")
    viewer = viewers[seen_as]
    viewpoints = [
        *([Viewpoint(value=ALL, label=phrase("replay-as-all"))] if widest == ALL else []),
        *(
            Viewpoint(value=str(side[0]), label=Series(items=[PlayerName(seat=seat) for seat in side]))
            for side in film.sides
        ),
        Viewpoint(value=SPECTATORS, label=phrase("replay-as-public")),
    ]
    return Replay(viewpoints, seen_as if viewer < 0 else str(viewer), _frames(film, entries, viewer))


def _frames(film: Film, entries: Sequence[Entry], viewer: Viewer) -> Iterator[Frame]:
    substitutions, place = substitutions_in(entries), film.viewers.index(viewer)
    known: dict[str, Any] = {}
    filmed = shown = Scene(headline=phrase("headline-over"))
    holders = former_holders(substitutions, 0)
    lines = cues = 0
    for entry in map(without_whisper, entries):
        earlier, earlier_holders, earlier_shown = known, holders, shown
        holders = former_holders(substitutions, entry.n)
        if change := decode(film.changes[entry.n])[place]:
            known = patched(earlier, change)
            filmed = _updated(filmed, earlier, known)
        if change or holders != earlier_holders:
            shown = credited(filmed, holders)
        changed = {
            name for name in SHOWN if entry.n == 0 or getattr(shown, name) != getattr(earlier_shown, name)
        }
        heard = _heard(film, entry, viewer)
        log = _numbered([credited(event.line, holders) for event in heard if event.line], lines)
        events = _numbered([event.cue for event in heard if event.cue], cues)
        if changed or log or events:
            yield Frame(entry.n, shown, changed, log, events)
        lines, cues = lines + len(log), cues + len(events)


def _updated(scene: Scene, earlier: dict[str, Any], known: dict[str, Any]) -> Scene:
    """Reads only what has changed, so that one frame shares the rest with the last."""
    news = {
        name: value for name, value in known.items() if name != "units" and value is not earlier.get(name)
    }
    read = from_plain({"headline": known["headline"], **news}, Scene)
    kept = {id(plain): unit for plain, unit in zip(earlier.get("units", []), scene.units, strict=True)}
    units = [kept.get(id(plain)) or from_plain(plain, Unit) for plain in known["units"]]
    return replace(scene, units=units, **{name: getattr(read, name) for name in news})


def _heard(film: Film, entry: Entry, viewer: Viewer) -> list[Event]:
    if entry.action == PROSE:
        is_authors = viewer == GM or any(viewer in side and entry.seat in side for side in film.sides)
        if is_authors:
            return [Event(audience=[viewer], line=line) for line in said_once(entry)]
        return entry.heard_by(viewer)
    heard = replace(entry, overseen=True, asides=[]).heard_by(viewer)
    added: list[Text] = [phrase("replay-broke-off")] if entry.n == film.broke_off else []
    if viewer == GM and (order := film.orders[entry.n]):
        added.append(order)
    if viewer == GM and entry.override:
        audit = entry.override.summary()
        added += [] if any(event.line and event.line.text == audit for event in heard) else [audit]
    return [*(Event(audience=[viewer], line=Line(text=text)) for text in added), *heard]


def _numbered(news: Sequence[Line | Cue], after: int) -> list[Any]:
    return [replace(piece, n=n) for n, piece in enumerate(news, after + 1)]
