"""What one viewer knows. Scenes, prompts, previews and refusals are made from this, never from the state."""

from dataclasses import dataclass, replace

from engine.board.field import Area, Field
from engine.board.grid import Cell
from engine.protocol.events import GM, PUBLIC, Seat, Viewer
from engine.protocol.text import Text
from engine.rules.lottery import Throws
from engine.rulesets.arena.conditions import Conditions
from engine.rulesets.arena.fighter import Fighter, Look
from engine.rulesets.arena.observations import Observations
from engine.rulesets.arena.state import Memory, Ruling, SeenDrop, State, Trace


@dataclass(frozen=True, slots=True)
class Stranger:
    """A fighter of another side."""

    seat: Seat
    side: int
    out: bool = False
    trace: Trace | None = None
    in_sight: bool = False
    """The trace is where they stand now."""
    gun: Look | None = None


@dataclass(frozen=True, slots=True)
class Knowledge:
    viewer: Viewer
    terms: Conditions
    names: list[Text]
    lots: list[Throws]
    order: list[Seat]
    turn: int
    round: int
    mover: Seat | None
    """None when it is nobody's turn."""
    friends: dict[Seat, Fighter]
    """The viewer's side, themselves included. For the GM, everybody."""
    strangers: dict[Seat, Stranger]
    sight: Area
    drops: list[SeenDrop]
    ap: int
    """What the mover has left; 0 unless they are a friend."""
    fresh: bool
    """The mover is a friend who has spent nothing yet."""
    rulings: list[Ruling]
    """Known to the GM alone."""
    observations: Observations | None
    """None unless it is the side's move."""

    @property
    def field(self) -> Field:
        return self.terms.field

    @property
    def me(self) -> Fighter:
        return self.friends[self.viewer]

    @property
    def located(self) -> dict[Seat, Cell]:
        """The enemies seen during this turn. If it is the viewer's, they cannot have moved since."""
        traces = ((seat, stranger.trace) for seat, stranger in self.strangers.items())
        return {seat: trace.cell for seat, trace in traces if trace and trace.holds_on(self.turn)}

    @property
    def taken(self) -> Area:
        """The cells on which the viewer knows, in their own turn, that somebody else stands."""
        allies = [ally.cell for ally in self.friends.values() if ally.seat != self.viewer and not ally.out]
        return self.field.area([*allies, *self.located.values()])

    @property
    def underfoot(self) -> list[SeenDrop]:
        return [drop for drop in self.drops if drop.cell == self.me.cell]


def knowledge_of(state: State, viewer: Viewer) -> Knowledge:
    if viewer == GM:
        return _everything(state)
    side = None if viewer == PUBLIC else state.fighters[viewer].side
    sight = 0 if side is None else state.sight(side)
    # A side sees its own cells, so one that sees nothing is gone, and is left with the journal alone.
    memory = state.memories[side] if side is not None and sight else Memory()
    our_move = state.mover.side == side and state.awaited is not None
    return Knowledge(
        viewer=viewer,
        terms=state.terms,
        names=[fighter.name for fighter in state.fighters],
        lots=state.lots,
        order=state.order,
        turn=state.turn.number,
        round=state.turn.round,
        mover=state.awaited,
        friends={fighter.seat: fighter for fighter in state.fighters if fighter.side == side},
        strangers={
            fighter.seat: _stranger(state, fighter, side, sight, memory)
            for fighter in state.fighters
            if fighter.side != side
        },
        sight=sight,
        drops=memory.drops,
        ap=state.turn.ap if our_move else 0,
        fresh=our_move and not state.turn.spent,
        rulings=[],
        observations=state.hunches.get(state.mover.side) if our_move else None,
    )


def _everything(state: State) -> Knowledge:
    return replace(
        knowledge_of(state, PUBLIC),
        viewer=GM,
        friends=dict(enumerate(state.fighters)),
        strangers={},
        sight=state.field.everywhere,
        drops=[SeenDrop(cell=drop.cell, look=drop.gun.look) for drop in state.drops],
        ap=state.turn.ap,
        rulings=state.rulings,
    )


def _stranger(state: State, fighter: Fighter, side: int | None, sight: Area, memory: Memory) -> Stranger:
    seat = fighter.seat
    if fighter.out:
        witnesses = state.turn.witnesses.get(seat)
        if witnesses is None or side in witnesses:
            return Stranger(seat, fighter.side, out=True)
    elif side is not None and state.exposed(fighter, side, sight) & state.field.bit(fighter.cell):
        trace = Trace(cell=fighter.cell, facing=fighter.facing, turn=state.turn.number)
        gun = fighter.gun.look if fighter.gun else None
        return Stranger(seat, fighter.side, trace=trace, in_sight=True, gun=gun)
    return Stranger(seat, fighter.side, trace=memory.traces.get(seat))
