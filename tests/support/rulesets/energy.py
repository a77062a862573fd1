"""What must always hold in a battle of Energy, and the little that it hides."""

from engine.core.prompt import Action
from tests.support.traits import Secrets, Traits


def assert_sound(state):
    numbers, present = state.numbers, [fighter for fighter in state.fighters if fighter.on_field]
    assert len({fighter.cell for fighter in present}) == len(present)
    assert all(
        state.field.covers(state.field.floor, it) for it in [*state.herbs, *(it.cell for it in present)]
    )
    assert sorted(state.order) == [fighter.seat for fighter in state.fighters]
    for fighter in state.fighters:
        assert 0 <= fighter.hp <= numbers.health
        assert 0 <= fighter.energy <= numbers.energy
        assert fighter.tp >= 0
        assert fighter.medicines >= 0
        assert (fighter.hp == 0) == (fighter.fate == "dead")
        is_striking = state.threat is not None and fighter is state.mover
        assert not fighter.conscious or fighter.energy > numbers.exhausted or is_striking
    assert state.threat or not state.rest
    if state.winners is not None:
        assert state.threat is None
    elif state.threat:
        assert state.mover.conscious
        assert state.fighters[state.threat.target].conscious
    elif state.sides_awake:
        assert state.mover.conscious
        assert state.mover.tp > 0
    assert state.winners is not None or state.scene or len(state.sides_awake) > 1


def _resample(rules, state, viewer, rng):
    """Others' standing answers, and the rest of their orders."""
    for seat in (fighter.seat for fighter in state.fighters if fighter.seat != viewer):
        is_asked = state.threat and state.threat.target == seat
        state.habits[seat] = "ask" if is_asked else rng.choice(["ask", "sensible", "dodge", "take_hit"])
    if state.threat and state.moving != viewer:
        state.rest = [Action(action="end_turn")]


def _goes_unnoticed(before, entry, after, viewer):
    return entry.action == "standing_answer" and viewer != entry.seat and before.threat == after.threat


def _finds_out(before, action, after, seat):
    return before.threat is not None or after.attacks_made != before.attacks_made


TRAITS = Traits(
    assert_sound=assert_sound,
    secrets=Secrets(_resample, _goes_unnoticed, _finds_out),
    tables=[(2, False), (2, False), (3, False), (4, True)],
    hides_actions=False,
    house_rules={"critical": "rising"},
)
