"""What must always hold in a battle of Energy, where the whole field is in plain sight."""

from engine.protocol.prompt import Action
from tests.support.keys import strikes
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


def succeeds(rules, state, seat, action, context):
    is_dodge, state.habits, state.absent, state.rest = state.threat is not None, {}, [], []
    rules.act(state, seat, action, context)
    if not strikes(context):
        options = rules.scene(state, state.threat.target).prompt.options
        surest = [option.action for option in options if option.enabled and "dodge" in option.action][-1]
        rules.act(state, state.threat.target, Action(surest), context)
    return (strikes(context)[0].amount is None) == is_dodge


TRAITS = Traits(
    succeeds=succeeds,
    is_down=lambda state, seat: not state.fighters[seat].conscious,
    idle_actions=["end_turn", "dodge", "take_hit"],
    assert_sound=assert_sound,
    secrets=None,
    tables=[(2, False), (2, False), (3, False), (4, True)],
    hides_actions=False,
    house_rules={"critical": "rising"},
)
