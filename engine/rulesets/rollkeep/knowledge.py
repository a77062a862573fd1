"""What one viewer knows: the whole fight, or nothing of it.

It never holds another seat's draft, first defence, habits or time-outs, nor the journal that is held back.
"""

from msgspec import Struct
from msgspec.structs import replace

from engine.protocol.events import GM, Seat, Viewer
from engine.rules.toolkit.standing import Habits
from engine.rulesets.rollkeep.decisions import Decision, HeroTurn, decision_of, hero_turn_of
from engine.rulesets.rollkeep.fighter import Fighter, Hero
from engine.rulesets.rollkeep.state import State


class Fight(Struct, frozen=True):
    """What everybody knows who knows of the fight."""

    awaited: list[Seat]
    mover: str | None
    round: int
    last_round: int | None
    over: bool
    mob: int | None
    spoiled_tn: int
    lineup: list[Fighter]


class Aware(Struct, frozen=True):
    viewer: Viewer
    decision: Decision | None
    """What the viewer is asked."""
    watched: HeroTurn | None
    """For the GM, the turn of the hero who is acting."""
    players: int
    habits: Habits
    fight: Fight


class Unaware(Struct, frozen=True):
    """One's own fighters, and of the others only what the lobby showed."""

    viewer: Viewer
    band: list[Fighter]
    sides: list[int]
    """The players', by seat."""
    last_round: int | None
    spoiled_tn: int
    habits: Habits
    decision: None = None


Knowledge = Aware | Unaware


def knowledge_of(state: State, viewer: Viewer) -> Knowledge:
    last_round = None if state.scene else state.numbers.last_round
    habits = state.habits.get(viewer, {})
    if viewer in state.in_the_dark:
        band = [_without_rounds(fighter) for fighter in state.band(viewer)]
        sides = [hero.side for hero in state.heroes[: state.players]]
        return Unaware(viewer, band, sides, last_round, state.numbers.spoiled_tn, habits)
    mover = state.mover
    fight = Fight(
        awaited=state.awaited,
        mover=mover.id if mover else None,
        round=state.shown_round,
        last_round=last_round,
        over=state.over,
        mob=state.mob,
        spoiled_tn=state.numbers.spoiled_tn,
        lineup=state.lineup,
    )
    decision = decision_of(state, viewer) if viewer in fight.awaited else None
    watched = hero_turn_of(state) if viewer == GM and isinstance(mover, Hero) else None
    return Aware(viewer, decision, watched, state.players, habits, fight)


def _without_rounds(fighter: Fighter) -> Fighter:
    """Drops what would tell how many rounds have been fought."""
    return replace(fighter, acted=False, out_in=1 if fighter.out else None)
