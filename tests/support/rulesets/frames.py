"""What must hold at every moment of a battle of Frames, in which nothing is hidden."""

from engine.rulesets.frames.systems import WHITE_DICE, is_legal
from tests.support.keys import strikes
from tests.support.traits import Traits


def assert_sound(state):
    position = state.position
    cells = [
        *(frame.cell for frame in position.fielded),
        *(base.cell for base in position.bases),
        *position.ground.strengths,
    ]
    assert len(cells) == len(set(cells))
    assert all(cell in position.field for cell in cells)
    assert len({frame.tag for frame in position.frames}) == len(position.frames)
    for frame in position.frames:
        assert is_legal(frame.systems)
        assert frame.whites == WHITE_DICE or not frame.systems
        assert frame.post or position.placings or not frame.whites or position.over
    assert sorted(position.order) == sorted(position.precedence) == list(range(len(position.companies)))
    assert all(company.rockets >= 0 for company in position.companies)
    assert len(position.turns) <= 2
    for turn in position.turns:
        assert position.frame(turn.tag).acted
        assert len(set(turn.slots.values())) == len(turn.slots)
    question = position.question
    assert question or position.over or (position.scene and not position.fielded)
    assert not (question and position.companies[question.seat].left)


def succeeds(rules, state, seat, action, context):
    """A target that has yet to act gives its best die to its defence."""
    for habits in state.habits:
        habits.attacked, habits.orders = "defend", []
    rules.act(state, seat, action, context)
    return strikes(context)[0].amount is not None


TRAITS = Traits(
    succeeds=succeeds,
    is_down=lambda state, seat: not state.position.living(seat),
    assert_sound=assert_sound,
    secrets=None,
    tables=[(2, False), (3, False), (4, False), (5, False)],
    hides_actions=False,
    house_rules={"clock": "2"},
)
