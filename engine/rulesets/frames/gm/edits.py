"""Makes a GM's edit. Each is refused before it changes anything, or not at all."""

from engine.board.grid import Cell
from engine.protocol.events import Seat
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.protocol.text import CellName, Text, phrase, verbatim
from engine.rules.context import ActionContext
from engine.rules.contract import Amendment
from engine.rulesets.frames.bases import review_bases
from engine.rulesets.frames.content import Content
from engine.rulesets.frames.geometry import STRONGEST_BARRICADE
from engine.rulesets.frames.gm.desk import LONGEST_CLOCK
from engine.rulesets.frames.gm.gauges import bounded, set_gauge, set_toughness
from engine.rulesets.frames.opening import frame_of
from engine.rulesets.frames.pieces import Base, Company, Make
from engine.rulesets.frames.roster import blueprint_of
from engine.rulesets.frames.state import Habits, Position, State

MOST_BASES = 20
MOST_IN_A_COMPANY = 9
MOST_OF_THE_GM = 24


def amend(content: Content, state: State, context: ActionContext, action: Action) -> Amendment:
    """Nothing on the field is secret, so the journal gives the whole edit at once."""
    position, args = state.position, action.args
    what: Text
    match action.action:
        case "spawn":
            seat = int(args["side"]) - 1 if "side" in args else len(position.lots)
            arrival = _spawn(content, state, seat, args["kit"], args["cell"], args.get("name"))
            review_bases(position, context)
            return Amendment(None, arrival, phrase("frames-public-spawn", arrival=arrival))
        case "base" | "raze":
            what, before = CellName(cell=args["cell"]), _base_on(position, args["cell"])
            if action.action == "raze":
                _raze(position, args["cell"])
            else:
                _grant(position, args["cell"], int(args["player"]) if "player" in args else None)
            after = _base_on(position, args["cell"])
        case "barricade":
            what = phrase("frames-barricade-on", cell=CellName(cell=args["cell"]))
            before, after = _barricade(position, args["cell"], args["value"])
        case "clock":
            what, before = phrase("frames-clock"), verbatim(position.clock)
            position.clock = bounded(position.clock, args["value"], LONGEST_CLOCK)
            position.full_clock, after = max(position.full_clock, position.clock), verbatim(position.clock)
        case "move":
            frame = position.frame(args["unit"])
            _check_free(position, args["cell"])
            what, before, after = frame.name, CellName(cell=frame.cell), CellName(cell=args["cell"])
            frame.post = args["cell"]
            review_bases(position, context)
        case "hp":
            frame = position.frame(args["unit"])
            what, (before, after) = frame.name, set_toughness(position, context, frame, args["value"])
        case _:
            frame = position.frame(args["unit"])
            what, (before, after) = frame.name, set_gauge(position, frame, args["gauge"], args["value"])
    return Amendment(before, after, phrase("frames-public-edit", what=what, before=before, after=after))


def _check_free(position: Position, cell: Cell) -> None:
    if cell not in position.field:
        raise Refusal("frames-refusal-off-the-field")
    if not position.field.covers(position.free, cell):
        raise Refusal("frames-refusal-taken", cell=CellName(cell=cell))


def _check_room(position: Position, cell: Cell) -> None:
    """Whatever is added must leave a cell for each piece that has yet to be deployed."""
    _check_free(position, cell)
    if position.free.bit_count() <= len(position.placings):
        raise Refusal("frames-refusal-no-room")


def _base_on(position: Position, cell: Cell) -> Text:
    base = next((base for base in position.bases if base.cell == cell), None)
    if base is None:
        return phrase("frames-base-none")
    if base.owner is None:
        return phrase("frames-base-free")
    return phrase("frames-base", name=position.companies[base.owner].name)


def _grant(position: Position, cell: Cell, owner: Seat | None) -> None:
    """It stands until the next move, when the rules look at who is next to the base."""
    if base := next((base for base in position.bases if base.cell == cell), None):
        base.owner = owner
        return
    _check_room(position, cell)
    if len(position.bases) >= MOST_BASES:
        raise Refusal("frames-refusal-too-many-bases", most=MOST_BASES)
    position.bases.append(Base(cell=cell, owner=owner))


def _raze(position: Position, cell: Cell) -> None:
    if all(base.cell != cell for base in position.bases):
        raise Refusal("frames-refusal-not-a-base")
    position.bases = [base for base in position.bases if base.cell != cell]
    position.perimeter = [it for it in position.perimeter if it != cell]


def _barricade(position: Position, cell: Cell, value: int | str) -> tuple[Text, Text]:
    before = position.ground.strengths.get(cell, 0)
    if not before:
        _check_room(position, cell)
    after = bounded(before, value, STRONGEST_BARRICADE)
    position.set_barricade(cell, after)
    return verbatim(before), verbatim(after)


def _spawn(content: Content, state: State, seat: Seat, design: str, cell: Cell, name: str | None) -> Text:
    position, blueprint = state.position, blueprint_of(content, design)
    _check_room(position, cell)
    earlier = sum(frame.seat == seat for frame in position.frames)
    most = MOST_IN_A_COMPANY if seat < len(position.lots) else MOST_OF_THE_GM
    if earlier >= most:
        raise Refusal("frames-refusal-too-many-frames", most=most)
    if seat == len(position.companies):
        _found_company(content, state)
    frame = frame_of(blueprint._replace(make=Make(design, name)) if name else blueprint, seat, earlier)
    frame.post, position.companies[seat].left = cell, False
    position.frames.append(frame)
    if position.companies[seat].of_gm:
        state.habits[seat].time_outs = 0
    return phrase(
        "frames-spawned", frame=frame.name, name=position.companies[seat].name, cell=CellName(cell=cell)
    )


def _found_company(content: Content, state: State) -> None:
    position, numbers = state.position, content.numbers
    seat, side = len(position.companies), max(it.side for it in position.companies) + 1
    kit = phrase("frames-gm-company")
    position.companies.append(
        Company(seat=seat, side=side, kit=kit, points=numbers.points, rockets=numbers.rockets, of_gm=True)
    )
    position.precedence.append(seat)
    position.order.append(seat)
    state.habits.append(Habits())
