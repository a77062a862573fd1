"""What must always hold in a battle of Energy, where the whole field is in plain sight."""

from tests.support.traits import Traits


def assert_sound(state):
    numbers, present = state.numbers, [fighter for fighter in state.fighters if fighter.on_field]
    assert len({fighter.cell for fighter in present}) == len(present)
    assert all(
        state.field.covers(state.field.floor, cell)
        for cell in [*state.herbs, *(fighter.cell for fighter in present)]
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


TRAITS = Traits(
    assert_sound=assert_sound,
    secrets=None,
    tables=[(2, False), (2, False), (3, False), (4, True)],
    hides_actions=False,
    house_rules={"critical": "rising"},
)
