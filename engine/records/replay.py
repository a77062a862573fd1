"""Shows a finished battle again from its film and its log, without the rules."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine.battle.gm.whispers import without_whisper
from engine.battle.log import Entry
from engine.protocol.codec import from_plain
from engine.protocol.events import GM, PUBLIC, Cue, Event, Line, Seat, Viewer
from engine.protocol.refusal import Missing
from engine.protocol.scene import Scene
from engine.protocol.text import PlayerName, Series, Text, phrase
from engine.records.changes import patched

ALL, SPECTATORS = "all", "public"
SHOWN = ("headline", "board", "units", "overlays", "markers", "rays", "order", "tracks", "slates")
"""The fields of a scene that a replay keeps."""


class Film(Struct):
    """What only the rules could tell of a battle."""

    sides: list[list[Seat]]
    """The players' seats. A side is filmed as the first of its seats saw it."""
    viewers: list[Viewer]
    orders: list[Text | None]
    """Each entry's, in words, unless a GM was told of it at the time."""
    changes: list[list[Any]]
    """For each entry, how it changed each viewer's scene. Side by side they compress best."""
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
    frames: list[Frame]


def replay_of(film: Film, entries: Sequence[Entry], seen_as: str) -> Replay:
    """`seen_as` is "all", "public", or any seat of a side."""
    viewers = {ALL: GM, SPECTATORS: PUBLIC} | {str(seat): side[0] for side in film.sides for seat in side}
    if seen_as not in viewers:
        raise Missing("replay-no-viewpoint")
    viewer = viewers[seen_as]
    viewpoints = [
        Viewpoint(value=ALL, label=phrase("replay-as-all")),
        *(
            Viewpoint(value=str(side[0]), label=Series(items=[PlayerName(seat=seat) for seat in side]))
            for side in film.sides
        ),
        Viewpoint(value=SPECTATORS, label=phrase("replay-as-public")),
    ]
    return Replay(viewpoints, seen_as if viewer < 0 else str(viewer), _frames(film, entries, viewer))


def _frames(film: Film, entries: Sequence[Entry], viewer: Viewer) -> list[Frame]:
    frames: list[Frame] = []
    known: dict[str, Any] = {}
    scene = Scene(headline=phrase("headline-over"))
    lines = cues = 0
    for entry in map(without_whisper, entries):
        earlier, heard = known, _heard(film, entry, viewer)
        if change := film.changes[entry.n][film.viewers.index(viewer)]:
            known = patched(earlier, change)
            scene = from_plain(known, Scene)
        changed = {name for name in SHOWN if not frames or known.get(name) != earlier.get(name)}
        log = _numbered([it.line for it in heard if it.line], lines)
        events = _numbered([it.cue for it in heard if it.cue], cues)
        if changed or log or events:
            frames.append(Frame(entry.n, scene, changed, log, events))
        lines, cues = lines + len(log), cues + len(events)
    return frames


def _heard(film: Film, entry: Entry, viewer: Viewer) -> list[Event]:
    heard = replace(entry, overseen=True, asides=[]).heard_by(viewer)
    added: list[Text] = [phrase("replay-broke-off")] if entry.n == film.broke_off else []
    if viewer == GM and (order := film.orders[entry.n]):
        added.append(order)
    if viewer == GM and entry.override:
        audit = entry.override.summary()
        added += [] if any(it.line and it.line.text == audit for it in heard) else [audit]
    return [*(Event(audience=[viewer], line=Line(text=text)) for text in added), *heard]


def _numbered(news: Sequence[Line | Cue], after: int) -> list[Any]:
    return [replace(it, n=n) for n, it in enumerate(news, after + 1)]
