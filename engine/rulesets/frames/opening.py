"""Sets a battle up: the companies, their points, and who defends."""

from collections.abc import Sequence

from msgspec import Struct, convert

from engine.board.field import BARRIER
from engine.board.grid import Cell
from engine.protocol.events import Seat
from engine.protocol.text import phrase
from engine.rules.context import ActionContext
from engine.rules.lottery import draw_lots, order_of_play
from engine.rules.setup import Setup
from engine.rules.toolkit.enemies import starts_of
from engine.rulesets.frames.content import Content
from engine.rulesets.frames.deployment import placings_for
from engine.rulesets.frames.geometry import nearest
from engine.rulesets.frames.house_rules import HouseRules
from engine.rulesets.frames.pieces import Base, Company, Frame, Make
from engine.rulesets.frames.roster import BASES, Blueprint, fielded, roster_of, size_of
from engine.rulesets.frames.scores import points_per_asset, score
from engine.rulesets.frames.sheets import dress
from engine.rulesets.frames.state import Habits, Position, State
from engine.rulesets.frames.turns import settle


class Stage(Struct):
    """A small field on which everything is deployed already."""

    rows: list[str]
    frames: list[tuple[Seat, str, Cell]]
    """Each with its design."""
    bases: list[tuple[Seat, Cell]]


def open_battle(content: Content, setup: Setup, context: ActionContext) -> State:
    numbers = content.numbers
    seats = range(len(setup.entrants))
    rosters = [roster_of(content, entrant.kit) for entrant in setup.entrants]
    lists = [fielded(roster.frames, len(seats)) for roster in rosters]
    points = points_per_asset([size_of(frames) for frames in lists], numbers.points)
    lots = draw_lots(context, len(seats))
    bases = BASES[len(seats)]
    by_lot = order_of_play(lots, seats)
    ranked = sorted(by_lot, key=lambda seat: -(len(lists[seat]) + bases) * points[seat])
    clock = convert(setup.house_rules, HouseRules, strict=False).clock
    position = Position(
        marks=" ".join(content.maps[setup.map].rows).replace(BARRIER, str(numbers.barricade)),
        scene=setup.scene,
        companies=[
            Company(seat, 0 if setup.scene else seat, rosters[seat].name, points[seat], numbers.rockets)
            for seat in seats
        ],
        frames=[frame_of(blueprint, seat, n) for seat in seats for n, blueprint in enumerate(lists[seat])],
        lots=lots,
        precedence=[ranked[0], *(seat for seat in by_lot if seat != ranked[0])],
        order=ranked,
        clock=clock,
        full_clock=clock,
        revision=setup.revision,
    )
    for seat, entrant in enumerate(setup.entrants):
        if entrant.sheet:
            dress(position, seat, entrant.sheet)
    if setup.scene:
        _line_up(position, bases, starts_of(setup))
    elif setup.stage:
        _set_stage(content, position, convert(setup.stage, Stage))
    else:
        position.placings = placings_for(ranked, [len(frames) for frames in lists], bases)
        _introduce(position, context)
    state = State(position, [Habits() for _ in seats], numbers.time_outs)
    settle(state, context)
    return state


def frame_of(blueprint: Blueprint, seat: Seat, earlier: int) -> Frame:
    """The company's next frame, after so many earlier ones."""
    tag = str(10 * (seat + 1) + earlier + 1)
    loadout = blueprint.loadout
    return Frame(tag=tag, seat=seat, make=blueprint.make, built=loadout, systems=loadout)


def _set_stage(content: Content, position: Position, stage: Stage) -> None:
    position.marks, position.frames = " ".join(stage.rows), []
    position.bases = [Base(cell, seat) for seat, cell in stage.bases]
    for seat, design, cell in stage.frames:
        blueprint = Blueprint(Make(design), content.frames[design].loadout)
        position.frames.append(frame := frame_of(blueprint, seat, len(position.living(seat))))
        frame.post = cell


def _introduce(position: Position, context: ActionContext) -> None:
    roles = {position.order[-1]: "main", position.order[0]: "defender"}
    for seat in position.order:
        company = position.companies[seat]
        text = phrase(
            "frames-log-company",
            name=company.name,
            role=roles.get(seat, "attacker"),
            kit=company.kit,
            points=company.points,
            score=score(position, seat),
        )
        context.announce(text, "journal")


def _line_up(position: Position, bases: int, starts: Sequence[Cell]) -> None:
    """With no `starts`, a party stands along the south edge, which leaves the rest of the field to the GM."""
    field = position.field
    companies = position.companies
    for seat in range(len(companies)):
        column = field.width * (2 * seat + 1) // (2 * len(companies))
        row, home = field.height - 5, field.height - 2
        if starts:
            column, row = starts[seat if seat < len(starts) else 0]
            home = min(row + 3, field.height - 1)
        for n in range(bases):
            spot = min(max(column + 3 * n - 3 * (bases - 1) // 2, 0), field.width - 1), home
            position.bases.append(Base(cell=nearest(field, position.free, spot), owner=seat))
        for frame in position.living(seat):
            frame.post = nearest(field, position.free, (column, row))
