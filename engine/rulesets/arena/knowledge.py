"""What one viewer knows. Scenes, prompts, previews and refusals are made from this, never from the state."""

from msgspec import Struct
from msgspec.structs import replace

from engine.board.field import Area, Field, with_walls
from engine.board.grid import Cell, are_neighbours
from engine.board.paths import one_step_from, reach_by_steps
from engine.board.sight import is_clear
from engine.protocol.events import GM, PUBLIC, Seat, Viewer
from engine.protocol.text import Text, phrase
from engine.rules.lottery import Throws
from engine.rules.toolkit.fighters import name_of, seat_of, unit_id
from engine.rulesets.arena.conditions import Conditions
from engine.rulesets.arena.features import NO_FEATURES, Features
from engine.rulesets.arena.fighter import Fighter, Look
from engine.rulesets.arena.observations import Observations
from engine.rulesets.arena.state import FOES, Memory, Ruling, SeenDrop, State, Trace


class Stranger(Struct, frozen=True):
    """A fighter of another side."""

    seat: Seat
    side: int
    out: bool = False
    trace: Trace | None = None
    in_sight: bool = False
    """The trace is where they stand now."""
    gun: Look | None = None
    portrait: str | None = None
    """A monster's, once it has been seen. Anybody else's would tell their kit."""


class Knowledge(Struct, frozen=True):
    viewer: Viewer
    terms: Conditions
    field: Field
    """With the doors as they were last seen."""
    aliases: tuple[Text | None, ...]
    """By seat."""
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
    features: Features = NO_FEATURES
    scores: dict[int, int] = {}
    bearer: Seat | None = None
    ap_to_gain: int = 0
    """The most that an item could add to this turn; 0 unless the mover is a friend."""
    ids: dict[Seat, str] | None = None
    """In a scene, the id of each fighter that the viewer knows of, in the order in which to list them."""

    def id_of(self, seat: Seat) -> str:
        return self.ids[seat] if self.ids else unit_id(seat)

    def seat_of(self, unit: str) -> Seat:
        return next(seat for seat, known in self.ids.items() if known == unit) if self.ids else seat_of(unit)

    @property
    def is_with_party(self) -> bool:
        """In a scene: the viewer is on the players' side or only watches."""
        return self.order[-1] == GM

    def name_of(self, seat: Seat) -> Text:
        return phrase("scene-gm") if seat == GM else name_of(seat, self.aliases[seat])

    @property
    def me(self) -> Fighter:
        return self.friends[self.viewer]

    @property
    def located(self) -> dict[Seat, Cell]:
        """The enemies seen during this turn. If it is the viewer's, they cannot have moved since."""
        return {
            seat: stranger.trace.cell
            for seat, stranger in self.strangers.items()
            if stranger.trace and stranger.trace.holds_on(self.turn)
        }

    @property
    def taken(self) -> Area:
        """The cells on which the viewer knows, in their own turn, that somebody else stands."""
        taken = 0
        for ally in self.friends.values():
            if ally.seat != self.viewer and not ally.out:
                taken |= self.field.bit(ally.cell)
        for stranger in self.strangers.values():
            if stranger.trace and stranger.trace.holds_on(self.turn):
                taken |= self.field.bit(stranger.trace.cell)
        return taken

    @property
    def allies(self) -> dict[Seat, Cell]:
        """The viewer's friends who are standing."""
        return {
            seat: ally.cell for seat, ally in self.friends.items() if seat != self.viewer and not ally.out
        }

    @property
    def allies_beside(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, cell in self.allies.items() if self._is_beside(cell))

    @property
    def doors_beside(self) -> Area:
        doors, field = self.terms.layout.doors, self.field
        near = doors and doors & field.square(self.me.cell, 1)
        return near and field.area(filter(self._is_beside, field.cells(near)))

    def _is_beside(self, cell: Cell) -> bool:
        return are_neighbours(self.me.cell, cell) and is_clear(self.field, self.me.cell, cell)

    @property
    def hazards(self) -> Area:
        return self.terms.layout.hazards | self.features.hazards

    @property
    def perils(self) -> Area:
        """The hazards and traps that are known, which a walk goes round unless it names them."""
        traps = self.features.traps
        return self.hazards | self.field.area(trap.cell for trap in traps) if traps else self.hazards

    @property
    def ring_damage(self) -> int:
        """What it would cost the viewer to end their turn where they stand."""
        ring = self.terms.deadly(self.round)
        return self.terms.numbers.ring_damage if ring and self.field.covers(ring, self.me.cell) else 0

    @property
    def last_question(self) -> Text | None:
        """What to ask before the viewer's turn ends where they stand, if they would not survive that."""
        me, damage = self.me, self.ring_damage
        if me.bearer and self.field.covers(self.terms.layout.exits, me.cell):
            return None
        if 0 < me.hp <= damage:
            return phrase("arena-confirm-fall", damage=damage, hp=me.hp)
        if "bleeding" in me.statuses and 0 < me.hp <= (
            lost := damage + self.terms.gear.numbers.bleeding_damage
        ):
            return phrase("arena-confirm-bleed", damage=lost, hp=me.hp)
        return None

    @property
    def reach(self) -> tuple[Area, ...]:
        """Where the viewer, in their own turn, could walk in each number of steps that they can pay for."""
        field, here, taken = self.field, self.me.cell, self.taken
        if not (self.terms.supplies and (perils := self.perils & ~taken & ~field.bit(here))):
            return reach_by_steps(field, here, self.ap, taken)
        safe = reach_by_steps(field, here, self.ap, taken | perils)
        last_steps = (one_step_from(field, before | field.bit(here)) & perils for before in safe)
        return 0, *(area | last_step for area, last_step in zip(safe[1:], last_steps, strict=False))


def knowledge_of(state: State, viewer: Viewer) -> Knowledge:
    if viewer == GM:
        return _everything(state)
    field, fighters, turn, awaited = state.field, state.fighters, state.turn, state.awaited
    side = None if viewer == PUBLIC else fighters[viewer].side
    friends, sight = {}, 0
    for fighter in fighters:
        if fighter.side == side:
            friends[fighter.seat] = fighter
            if fighter.out_on is None:
                sight |= fighter.cone(field, state.features.smoke)
    # A side sees its own cells, so one that sees nothing is gone, and is left with the journal alone.
    memory = state.memories[side] if side is not None and sight else Memory(features=state.common)
    our_move = awaited in friends
    known = Knowledge(
        viewer=viewer,
        terms=state.terms,
        field=field,
        aliases=tuple([fighter.alias for fighter in fighters]),
        lots=state.lots,
        order=state.order,
        turn=turn.number,
        round=turn.round,
        mover=awaited,
        friends=friends,
        strangers=_strangers(state, side, sight, memory),
        sight=sight,
        drops=memory.drops,
        ap=turn.ap if our_move else 0,
        fresh=our_move and not turn.has_begun,
        rulings=[],
        observations=state.hunches.get(state.mover.side) if our_move else None,
    )
    if state.terms.supplies:
        known = _with_gear(known, state, memory.features)
    return _in_scene(known, state, side) if state.enemies else known


def _in_scene(known: Knowledge, state: State, side: int | None) -> Knowledge:
    """To the party, the GM's fighters have no places in the order of play, and the hidden are not there."""
    if side == FOES:
        return replace(known, ids={fighter.seat: fighter.id for fighter in state.fighters})
    met = [fighter for fighter in state.fighters if not fighter.hidden]
    ids = {fighter.seat: fighter.id for fighter in sorted(met, key=lambda fighter: fighter.number or 0)}
    is_veiled = known.mover is not None and state.is_gms_turn and known.mover != known.viewer
    return replace(
        known,
        ids=ids,
        aliases=tuple(known.aliases[seat] if seat in ids else None for seat in range(max(ids) + 1)),
        order=[*state.order[: len(state.lots)], GM],
        mover=GM if is_veiled else known.mover,
        strangers={seat: known.strangers[seat] for seat in ids if seat in known.strangers},
    )


def _with_gear(known: Knowledge, state: State, features: Features) -> Knowledge:
    bearer = next((fighter.seat for fighter in state.fighters if fighter.bearer), None)
    members = known.friends if bearer in known.friends else known.strangers
    return replace(
        known,
        field=with_walls(state.terms.field, features.shut),
        features=features,
        scores=state.scores,
        bearer=None if bearer is None or members[bearer].out else bearer,
        ap_to_gain=state.ap_to_gain if known.mover in known.friends else 0,
    )


def _everything(state: State) -> Knowledge:
    known = replace(
        knowledge_of(state, PUBLIC),
        viewer=GM,
        friends=dict(enumerate(state.fighters)),
        strangers={},
        sight=state.field.everywhere,
        drops=[SeenDrop(cell=drop.cell, look=drop.gun.look) for drop in state.drops],
        ap=state.turn.ap,
        rulings=state.rulings,
    )
    if state.enemies:
        aliases = tuple(fighter.alias for fighter in state.fighters)
        known = replace(
            _in_scene(known, state, FOES), aliases=aliases, order=state.order, mover=state.awaited
        )
    return _with_gear(known, state, state.features) if state.terms.supplies else known


def _strangers(state: State, side: int | None, sight: Area, memory: Memory) -> dict[Seat, Stranger]:
    in_sight = [] if side is None else [enemy.seat for enemy in state.enemies_in(sight, side)]
    witnesses, traces = state.turn.witnesses, memory.traces
    strangers = {}
    for fighter in state.fighters:
        if fighter.side == side:
            continue
        seat = fighter.seat
        portrait = fighter.portrait if fighter.is_monster and (seat in in_sight or seat in traces) else None
        if seat in in_sight:
            trace = Trace(cell=fighter.cell, facing=fighter.facing, turn=state.turn.number)
            gun = None if fighter.hand is None or fighter.is_monster else fighter.held.look
            strangers[seat] = Stranger(
                seat, fighter.side, trace=trace, in_sight=True, gun=gun, portrait=portrait
            )
        elif fighter.out_on is not None and (seat not in witnesses or side in witnesses[seat]):
            strangers[seat] = Stranger(seat, fighter.side, out=True, portrait=portrait)
        else:
            strangers[seat] = Stranger(seat, fighter.side, trace=traces.get(seat), portrait=portrait)
    return strangers
