"""How the GM's frames come onto the field, and how they stand on it."""

from collections.abc import Mapping

from msgspec.structs import replace

from engine.board.grid import Cell
from engine.protocol.events import Seat
from engine.protocol.refusal import Refusal
from engine.protocol.text import CellName, Text, phrase, typed_words
from engine.rules.encounter import Enemy
from engine.rules.toolkit import cells
from engine.rules.toolkit.edits import Editing
from engine.rules.toolkit.enemies import EnemyRules
from engine.rulesets.frames import wounds
from engine.rulesets.frames.content import Content
from engine.rulesets.frames.geometry import nearest
from engine.rulesets.frames.opening import frame_of
from engine.rulesets.frames.pieces import Company, Frame, Make
from engine.rulesets.frames.roster import blueprint_of
from engine.rulesets.frames.scores import review_bases
from engine.rulesets.frames.stakes import ENCOUNTERS
from engine.rulesets.frames.state import Habits, State

MOST_IN_A_COMPANY = 9
MOST_OF_THE_GM = 24


class FramesEnemies(EnemyRules[Content, State]):
    """A frame's key is its tag."""

    ruleset = "frames"
    since = ENCOUNTERS

    def cast(self, content: Content) -> Mapping[str, Text]:
        return {design: blueprint_of(content, design).make.text for design in content.frames}

    def round_of(self, state: State) -> int:
        return max(state.position.round, 1)

    def enter(self, edit: Editing[Content, State], enemy: Enemy) -> int:
        """Health beyond what its systems give it is plating, and less than that costs it some of them."""
        position = edit.state.position
        if not position.free:
            raise Refusal("frames-refusal-no-room")
        cell = nearest(position.field, position.free, enemy.cell or cells.centre(position.field))
        name = typed_words(enemy.name) if enemy.name else None
        frame = add_frame(edit, enemy.kit, cell, name, len(position.lots))
        if enemy.health:
            frame.full_plating = max(enemy.health - frame.toughness, 0)
            wounds.make_as_tough(frame, enemy.health)
        self.announce(edit, phrase("frames-public-spawn", arrival=arrival_of(edit.state, frame)))
        review_bases(position, edit.context)
        return int(frame.tag)

    def as_it_stands(self, state: State, key: int, role: Enemy) -> Enemy | None:
        frame = state.position.frame(str(key))
        return replace(role, cell=frame.cell, health=frame.toughness) if frame.whites else None

    def name_at(self, state: State, key: int) -> Text:
        return state.position.frame(str(key)).name

    def key_at(self, state: State, seat: Seat) -> int | None:
        frame = state.position.asked_about
        return int(frame.tag) if frame and frame.seat == seat else None

    def check_place(self, state: State, enemy: Enemy) -> None:
        assert enemy.cell
        cells.check_free("frames", state.position.field, enemy.cell, state.position.ground.barricades)

    def party_cells(self, state: State) -> list[Cell]:
        """Each company's is that of its first frame."""
        frames = state.position.frames
        return [
            next(frame.cell for frame in frames if frame.seat == seat)
            for seat in range(len(state.position.lots))
        ]


ENEMIES = FramesEnemies()


def add_frame(edit: Editing[Content, State], design: str, cell: Cell, name: str | None, seat: Seat) -> Frame:
    position = edit.state.position
    earlier = [frame.seat for frame in position.frames].count(seat)
    most = MOST_IN_A_COMPANY if seat < len(position.lots) else MOST_OF_THE_GM
    if earlier >= most:
        raise Refusal("frames-refusal-too-many-frames", most=most)
    if seat == len(position.companies):
        _found_company(edit.content, edit.state)
    blueprint = blueprint_of(edit.content, design)
    frame = frame_of(blueprint._replace(make=Make(design, name)) if name else blueprint, seat, earlier)
    frame.post = cell
    position.frames.append(frame)
    company = position.companies[seat]
    company.left = False
    if company.of_gm:
        edit.state.habits[seat].time_outs = 0
    elif position.scene:
        frame.lent = True
    return frame


def arrival_of(state: State, frame: Frame) -> Text:
    company = state.position.companies[frame.seat]
    return phrase("frames-spawned", frame=frame.name, name=company.name, cell=CellName(frame.cell))


def _found_company(content: Content, state: State) -> None:
    position = state.position
    seat = len(position.companies)
    side = max(company.side for company in position.companies) + 1
    kit = phrase("frames-gm-company")
    numbers = content.numbers
    position.companies.append(Company(seat, side, kit, numbers.points, numbers.rockets, of_gm=True))
    position.precedence.append(seat)
    position.order.append(seat)
    state.habits.append(Habits())
