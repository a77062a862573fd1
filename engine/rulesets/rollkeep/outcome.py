"""When a battle is decided, who has won it, and how it is summed up."""

from collections.abc import Sequence
from math import inf

from engine.protocol.events import Seat
from engine.protocol.scene import Outcome, Standing
from engine.protocol.text import Series, Text, phrase
from engine.rules.toolkit.exits import exit_of
from engine.rules.toolkit.sides import sole_leader, standing
from engine.rulesets.rollkeep.fighter import Fighter, Hero
from engine.rulesets.rollkeep.state import State


def is_decided(state: State) -> bool:
    if state.scene:
        return False
    sides = {fighter.side for fighter in state.standing}
    if state.mob is None:
        return len(sides) < 2
    return state.mob not in sides or sides == {state.mob} or _is_walkover(state)


def outcome_of(state: State) -> Outcome | None:
    if not state.over:
        return None
    way, side = _verdict(state)
    heads = [state.band(seat)[0] for seat in range(state.seats)]
    winners = [seat for seat, head in enumerate(heads) if head.side == side]
    if winners:
        names = Series(items=[heads[seat].name for seat in winners])
        text = phrase(f"rollkeep-outcome-win-{way}", names=names, count=len(winners))
    else:
        text = phrase("rollkeep-outcome-overrun" if way == "overrun" else "rollkeep-outcome-draw")
    return Outcome(winners=winners, text=text, standings=standings_of(state, winners))


def standings_of(state: State, winners: Sequence[Seat] = ()) -> list[Standing]:
    heads = {seat: state.band(seat)[0] for seat in range(state.seats)}
    ranked = sorted(
        heads, key=lambda seat: (seat not in winners, -(heads[seat].out_in or inf), _losses(heads[seat]))
    )
    return [_standing(state, seat, heads[seat]) for seat in ranked]


def _verdict(state: State) -> tuple[str, int | None]:
    """How it was settled, and the side that won."""
    standing_sides = {fighter.side for fighter in state.standing}
    if state.mob is None:
        way = "standing" if len(standing_sides) < 2 else "wounds"
        return way, sole_leader({side: (-_wounds(state, side),) for side in standing_sides})
    if _is_walkover(state):
        return "standing", min(_present_sides(state), default=None)
    way = "overrun" if standing_sides == {state.mob} else "felled"
    # A lone party has no rival to outdo, so it wins only by routing the mob.
    if len(_players_sides(state)) < 2 and state.mob in standing_sides:
        return way, None

    def merit(side: int) -> tuple[int, ...]:
        heroes = [hero for hero in state.heroes if hero.side == side]
        felled = sum(hero.felled for hero in heroes)
        flesh = sum(hero.flesh for hero in heroes)
        # Whoever acts later has had the leavings, so a dead heat is theirs.
        latest = max((state.order.index(hero.seat) for hero in heroes if hero.seat in state.order), default=0)
        return side in standing_sides, felled, -_wounds(state, side), -flesh, latest

    return way, sole_leader({side: merit(side) for side in _present_sides(state)})


def _players_sides(state: State) -> set[int]:
    return {hero.side for hero in state.heroes[: state.players]}


def _present_sides(state: State) -> set[int]:
    return {hero.side for hero in state.heroes[: state.players] if hero.seat not in state.left}


def _is_walkover(state: State) -> bool:
    return len(_present_sides(state)) < min(len(_players_sides(state)), 2)


def _wounds(state: State, side: int) -> int:
    return sum(_losses(fighter) for fighter in state.fighters if fighter.side == side)


def _losses(fighter: Fighter) -> int:
    """Whoever has left counts as struck down, or to leave would spare their side the wounds."""
    if isinstance(fighter, Hero):
        return fighter.most_wounds if fighter.out else fighter.dramatic
    return fighter.size if fighter.out else fighter.size - fighter.brutes


def _standing(state: State, seat: Seat, fighter: Fighter) -> Standing:
    fate: Text = phrase("rollkeep-fate-standing")
    if fighter.out_in is not None:
        how = exit_of(state.exits, seat, "round", fighter.out_in)
        fate = how or phrase("rollkeep-fate-out", round=fighter.out_in)
    if not isinstance(fighter, Hero):
        return Standing(seat, fighter.name, fighter.side, fighter.kit_name, summary=fate)
    key = "rollkeep-summary-with-brutes" if fighter.felled else "rollkeep-summary"
    summary = phrase(key, fate=fate, taken=fighter.dramatic, dealt=fighter.dealt, felled=fighter.felled)
    return standing(fighter, fighter.kit_name, summary, hp=fighter.health, flesh=fighter.flesh)
