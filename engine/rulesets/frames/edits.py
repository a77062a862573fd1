"""The edits that a GM may make, each with its parameters and its effect."""

from collections import Counter

from engine.board.grid import Cell
from engine.protocol.prompt import Param
from engine.protocol.refusal import Refusal
from engine.protocol.text import CellName, Phrase, Text, phrase, verbatim
from engine.rules.contract import Amendment
from engine.rules.toolkit import edits, params
from engine.rules.toolkit.actions import phrase_if
from engine.rules.toolkit.cells import check_free
from engine.rules.toolkit.enemies import enemy_from, note_role
from engine.rules.toolkit.gauges import bounded
from engine.rulesets.frames import systems, wounds
from engine.rulesets.frames.content import Content
from engine.rulesets.frames.enemies import ENEMIES, add_frame, arrival_of
from engine.rulesets.frames.geometry import STRONGEST_BARRICADE, nearest
from engine.rulesets.frames.names import SYSTEM_NAMES, base_name
from engine.rulesets.frames.pieces import Base, Frame
from engine.rulesets.frames.scores import review_bases
from engine.rulesets.frames.state import Position, State

EDITS = edits.Edits[Content, State](
    "frames", lambda state, unit: state.position.frame(unit), "frames-param-frame"
)
Editing = edits.Editing[Content, State]
Units = edits.Units[State]

LONGEST_CLOCK = 20
MOST_BASES = 20
HIGHEST_SPOT = 6

_GAUGES: dict[str, Text] = {
    **{str(system): name for system, name in SYSTEM_NAMES.items()},
    "spot": phrase("frames-spotted"),
    "rockets": phrase("frames-gauge-rockets"),
}
_CELL = params.cell("frames")
_DEPLOYED = Units(lambda state: _deployed_tags(state.position), "frames-refusal-nobody-stands")
_STANDING = Units(
    lambda state: (frame.tag for frame in state.position.fielded), "frames-refusal-nobody-stands"
)


def _deployed_tags(position: Position) -> list[str]:
    """The destroyed included."""
    return [frame.tag for frame in position.frames if frame.post and not position.companies[frame.seat].left]


def _owner(content: Content, state: State) -> Param:
    return params.player((company for company in state.position.companies if not company.left), optional=True)


def _design(content: Content, state: State) -> Param:
    return params.choice("kit", "frames-param-frame", ENEMIES.cast(content))


def _side(content: Content, state: State) -> Param:
    own = len(state.position.lots)
    names = {company.seat: company.name for company in state.position.companies[:own] if not company.left}
    return params.side("frames", names | {own: phrase("frames-gm-company")}, own)


def _no_bases(state: State) -> Phrase | None:
    return phrase_if(not state.position.bases, "frames-refusal-no-bases")


def _no_clock(state: State) -> Phrase | None:
    return phrase_if(state.position.scene, "frames-refusal-no-clock")


@EDITS.define("hp", _DEPLOYED, params.gauge_value("frames", systems.MOST_SYSTEMS + systems.WHITE_DICE))
def _hp(edit: Editing, frame: Frame, value: int | str) -> Amendment:
    """Harm takes the systems that are least missed, and repair brings back those that are most."""
    position = edit.state.position
    before = frame.toughness
    after = bounded("frames", before, value, frame.full_toughness)
    if not (before or after):
        raise Refusal("frames-refusal-destroyed", frame=frame.name)
    if not before and not position.free:
        raise Refusal("frames-refusal-no-room")
    if not after:
        wounds.destroy(position, edit.context, frame)
    else:
        if not before:
            frame.post = nearest(position.field, position.free, frame.cell)
        wounds.make_as_tough(frame, after)
        review_bases(position, edit.context)
    return _readings(frame, phrase("frames-hp"), before, after)


@EDITS.define("set", _STANDING, params.gauge("frames", _GAUGES), params.gauge_value("frames", HIGHEST_SPOT))
def _set(edit: Editing, frame: Frame, gauge: str, value: int | str) -> Amendment:
    if system := next((system for system in SYSTEM_NAMES if system == gauge), None):
        before = systems.count(frame.systems, system)
        after = bounded("frames", before, value, systems.MOST_OF_A_TYPE)
        _refit(frame, systems.refitted(frame.systems, system, after - before))
    elif gauge == "rockets":
        company = edit.state.position.companies[frame.seat]
        before = company.rockets
        after = company.rockets = bounded("frames", before, value, systems.MOST_ROCKETS)
    else:
        before = frame.spot
        after = frame.spot = bounded("frames", before, value, HIGHEST_SPOT)
    return _readings(frame, _GAUGES[gauge], before, after)


@EDITS.define("move", _STANDING, _CELL)
def _move(edit: Editing, frame: Frame, cell: Cell) -> Amendment:
    position = edit.state.position
    check_free("frames", position.field, cell, ~position.free)
    before = CellName(frame.cell)
    frame.post = cell
    review_bases(position, edit.context)
    return _announced(frame.name, before, CellName(cell))


@EDITS.define("base", _CELL, _owner)
def _base(edit: Editing, cell: Cell, player: str | None = None) -> Amendment:
    """The owner stands until the next move, when the rules look at who is next to the base."""
    position = edit.state.position
    owner = None if player is None else int(player)
    base = _base_on(position, cell)
    before = base_name(position, base)
    if base is None:
        _check_room(position, cell)
        if len(position.bases) >= MOST_BASES:
            raise Refusal("frames-refusal-too-many-bases", most=MOST_BASES)
        base = Base(cell=cell, owner=owner)
        position.bases.append(base)
    base.owner = owner
    return _announced(CellName(cell), before, base_name(position, base))


@EDITS.define("raze", _CELL, why_not=_no_bases, icon="base")
def _raze(edit: Editing, cell: Cell) -> Amendment:
    position = edit.state.position
    base = _base_on(position, cell)
    if base is None:
        raise Refusal("frames-refusal-not-a-base")
    position.bases.remove(base)
    position.perimeter = [other for other in position.perimeter if other != cell]
    return _announced(CellName(cell), base_name(position, base), base_name(position, None))


@EDITS.define("barricade", _CELL, params.gauge_value("frames", STRONGEST_BARRICADE))
def _barricade(edit: Editing, cell: Cell, value: int | str) -> Amendment:
    position = edit.state.position
    before = position.ground.strengths.get(cell, 0)
    if not before:
        _check_room(position, cell)
    after = bounded("frames", before, value, STRONGEST_BARRICADE)
    position.set_barricade(cell, after)
    return _announced(phrase("frames-barricade-on", cell=CellName(cell)), verbatim(before), verbatim(after))


@EDITS.define("clock", params.gauge_value("frames", LONGEST_CLOCK), why_not=_no_clock)
def _clock(edit: Editing, value: int | str) -> Amendment:
    position = edit.state.position
    before = position.clock
    position.clock = bounded("frames", before, value, LONGEST_CLOCK)
    position.full_clock = max(position.full_clock, position.clock)
    return _announced(phrase("frames-clock"), verbatim(before), verbatim(position.clock))


@EDITS.define("spawn", _design, _CELL, params.newcomer_name("frames"), _side)
def _spawn(
    edit: Editing, kit: str, cell: Cell, name: str | None = None, side: str | None = None
) -> Amendment:
    position = edit.state.position
    seat = params.chosen_side(side, len(position.lots))
    _check_room(position, cell)
    frame = add_frame(edit, kit, cell, name, seat)
    if position.companies[seat].of_gm:
        note_role(edit.state, int(frame.tag), enemy_from(kit, {"name": name}))
    review_bases(position, edit.context)
    arrival = arrival_of(edit.state, frame)
    return Amendment(None, arrival, phrase("frames-public-spawn", arrival=arrival))


ENEMIES.define_edits(EDITS, _CELL)


def _refit(frame: Frame, loadout: systems.Loadout) -> None:
    systems.check_legal(loadout, Refusal)
    if Counter(loadout) - Counter(frame.built):
        frame.built = loadout
    frame.systems = loadout
    if loadout:
        frame.whites = systems.WHITE_DICE


def _readings(frame: Frame, gauge: Text, before: int, after: int) -> Amendment:
    was, now = (phrase("frames-reading", gauge=gauge, value=value) for value in (before, after))
    return _announced(frame.name, was, now)


def _announced(what: Text, before: Text, after: Text) -> Amendment:
    """Nothing on the field is secret, so the journal gives the whole edit at once."""
    return Amendment(before, after, phrase("frames-public-edit", what=what, before=before, after=after))


def _check_room(position: Position, cell: Cell) -> None:
    """Whatever is added must leave a cell for each piece that has yet to be deployed."""
    check_free("frames", position.field, cell, ~position.free)
    if position.free.bit_count() <= len(position.placings):
        raise Refusal("frames-refusal-no-room")


def _base_on(position: Position, cell: Cell) -> Base | None:
    return next((base for base in position.bases if base.cell == cell), None)
