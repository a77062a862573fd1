"""What a broadcast may carry of one log entry. Each thing that it carries is named here."""

from collections.abc import Collection

from msgspec import UNSET, Struct
from msgspec.structs import replace

from engine.battle.log import Entry
from engine.battle.scene_cache import Scenes
from engine.board.field import field_of
from engine.board.grid import Alphabet, column_label
from engine.board.paths import shortest_way
from engine.protocol.events import PUBLIC, Cue, Line
from engine.protocol.scene import Board, Marker, Place, Scene, Unit
from engine.protocol.text import Text, phrase
from engine.protocol.watching import Broadcast

_AREAS = ("zone", "danger", "warning")
"""The overlays that belong to the ground, and not to what somebody sees or means to do."""


class Still(Struct, frozen=True):
    scene: Scene
    lines: list[Line] = []
    cues: list[Cue] = []
    is_unseen: bool = False
    """Spectators saw nothing happen at the time, so it gets no frame of its own."""


def still_of(entry: Entry, before: Scenes, after: Scenes, alphabet: Alphabet) -> Still:
    """The referee's notes and people's asides are not read, so no edit, prose or whisper can get in."""
    rules, public = after.rules, after.seen_by(PUBLIC)
    told = [event for event in entry.events if PUBLIC in event.audience]
    scene, events = rules.unfogged(before.state, after.state, public, told)
    return Still(
        _carried(scene, rules.fixtures, alphabet),
        [event.line for event in events if event.line],
        [event.cue for event in events if event.cue],
        is_unseen=entry.n > 0 and not told and public == before.seen_by(PUBLIC),
    )


def joined(unseen: Still, following: Still) -> Still:
    """Two walks in a row become one by the shortest way, for the stop between them may be to lay a trap."""
    cues, more, board = unseen.cues, following.cues, following.scene.board
    if cues and more and board and _walks_on(cues[-1], more[0]):
        *cues, walk = cues
        assert walk.origin
        way = shortest_way(field_of(" ".join(board.rows)), walk.origin, more[0].cells[-1])
        whole = replace(walk, cells=more[0].cells[-1:] if way is None else way)
        more = [whole, *more[1:]] if whole.cells else more[1:]
    return replace(following, lines=[*unseen.lines, *following.lines], cues=[*cues, *more])


def _walks_on(last: Cue, following: Cue) -> bool:
    is_same_walker = last.kind == following.kind == "move" and last.unit == following.unit
    return is_same_walker and last.cells[-1] == following.origin


def lateness(delay: int) -> Text:
    return phrase("broadcast-late", delay=delay)


def bare_broadcast(opening: Scene, delay: int) -> Broadcast:
    return Broadcast(
        delay, phrase("broadcast-begins", late=lateness(delay), round=delay + 1), bare_map(opening)
    )


def bare_map(opening: Scene) -> Scene:
    return Scene(
        phrase("broadcast-not-yet"), opening.board, overlays=opening.overlays, markers=opening.markers
    )


def _carried(scene: Scene, fixtures: Collection[str], alphabet: Alphabet) -> Scene:
    return Scene(
        headline=scene.headline,
        board=_lit(scene.board.rows, alphabet) if scene.board else None,
        units=[_piece(unit, fixtures) for unit in scene.units],
        overlays=[overlay for overlay in scene.overlays if overlay.kind in _AREAS],
        markers=[
            Marker(marker.cell, marker.icon, marker.label, marker.side, marker.value)
            for marker in scene.markers
            if marker.icon in fixtures
        ],
        order=[Place(place.seat, place.name, place.side, place.active, place.out) for place in scene.order],
        tracks=scene.tracks,
    )


def _lit(rows: list[str], alphabet: Alphabet) -> Board:
    width = len(rows[0])
    return Board(rows, ["1" * width] * len(rows), [column_label(column, alphabet) for column in range(width)])


def _piece(unit: Unit, fixtures: Collection[str]) -> Unit:
    """Its icon, its health and the objective that it bears are there only if a spectator sees them anyway."""
    return Unit(
        id=unit.id,
        name=unit.name,
        seat=unit.seat,
        side=unit.side,
        mine=False,
        friendly=False,
        out=unit.out,
        icon=unit.icon,
        tag=unit.tag,
        leader=unit.leader,
        cell=unit.cell,
        facing=unit.facing,
        place=unit.place,
        gauges={"hp": unit.gauges["hp"]} if "hp" in unit.gauges else {},
        badges=[badge for badge in unit.badges or () if badge in fixtures] or UNSET,
    )
