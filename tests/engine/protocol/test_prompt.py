"""The check of an answer against its question."""

import pytest
from msgspec.structs import replace

from engine.protocol.prompt import MAX_PATH, Action, Choice, Option, Param, checked
from engine.protocol.refusal import Refusal
from engine.protocol.text import phrase

LABEL = phrase("label")
UNIT = Param(name="it", kind="unit", choices=["u2"])
CHOICE = Param(name="it", kind="choice", choices=[Choice(value="n", label=LABEL)])
CELL = Param(name="it", kind="cell", choices=[(1, 2)])
ANY_CELL = Param(name="it", kind="cell")
PATH = Param(name="it", kind="path", choices=[(1, 2)])
NUMBER = Param(name="it", kind="number", min=1, max=3)


def answer(param, **args):
    return checked(Action(action="do", args=args), [Option(action="do", label=LABEL, params=[param])]).args


@pytest.mark.parametrize(
    ("param", "given", "taken"),
    [
        (UNIT, "u2", "u2"),
        (CHOICE, "n", "n"),
        (CELL, [1, 2], (1, 2)),
        (ANY_CELL, [5, 5], (5, 5)),
        (PATH, [[0, 0], [1, 2]], [(0, 0), (1, 2)]),
        (PATH, [1, 2], [(1, 2)]),
        (NUMBER, 1, 1),
        (NUMBER, 3, 3),
    ],
)
def test_an_offered_value_is_taken_in_its_proper_type(param, given, taken):
    assert answer(param, it=given) == {"it": taken}


@pytest.mark.parametrize(
    ("param", "values"),
    [
        (UNIT, ["u1", ["u2"], {}, 2]),
        (CHOICE, ["N", "", {"value": "n"}]),
        (CELL, [[2, 1], [1], [1, 2, 3], [1.0, 2.0], [True, 2], "12"]),
        (PATH, [[], [[]], [[1, "2"]], [[1, 2], None], [[1, 2]] * (MAX_PATH + 1), "A1"]),
        (NUMBER, [0, 4, 2.0, True, "2"]),
    ],
)
def test_any_other_value_is_refused(param, values):
    for value in values:
        with pytest.raises(Refusal, match="refusal-bad-argument"):
            answer(param, it=value)


@pytest.mark.parametrize("args", [{}, {"it": None}])
def test_only_an_optional_argument_may_be_left_out(args):
    assert answer(replace(UNIT, optional=True), **args) == {}
    with pytest.raises(Refusal, match="refusal-missing-argument"):
        answer(UNIT, **args)


def test_an_argument_that_was_not_asked_for_is_refused():
    with pytest.raises(Refusal, match="refusal-unknown-argument"):
        answer(UNIT, it="u2", extra=1)


def test_an_action_that_was_not_offered_is_refused():
    with pytest.raises(Refusal, match="refusal-unknown-action"):
        checked(Action(action="fly"), [Option(action="do", label=LABEL)])


def test_a_disabled_option_is_refused_with_its_own_reason():
    reason = phrase("too-dear", cost=4)

    with pytest.raises(Refusal) as refused:
        checked(Action(action="do"), [Option(action="do", label=LABEL, enabled=False, reason=reason)])

    assert refused.value.reason == reason
