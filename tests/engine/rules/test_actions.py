"""The table of actions, and the loop that previews an order."""

from types import SimpleNamespace

import pytest

from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.rules.toolkit import actions, params
from engine.rules.toolkit.actions import Actions, phrase_if


class Spend(actions.Rule):
    ruleset = "arena"

    def offer(self, purse):
        why_not = phrase_if(self.name in purse.barred, "arena-refusal-truce")
        return self.option(
            params.number("n", "arena-ap", 1, 3, optional=True), why_not=why_not, primary=True, cost=2
        )

    def carry_out(self, act):
        act.state.append(self.name)

    def foresee(self, plan, purse, args):
        plan.cost = args.get("n", plan.cost)


class Plan(actions.Plan):
    def decision_for(self, answer):
        return purse(barred="b" if self.costs else "")


def purse(barred="", kind="turn"):
    return SimpleNamespace(kind=kind, barred=barred)


TABLE = Actions({"turn": [Spend(name) for name in "abcdef"], "other": [Spend("g")]}, ranking="fedcba")


def test_two_actions_cannot_have_one_name():
    with pytest.raises(ValueError, match="'a' twice"):
        Actions({"turn": [Spend("a")], "other": [Spend("a")]})


def test_the_four_best_ranked_that_are_open_stay_primary():
    assert [option.action for option in TABLE.options(purse(barred="e")) if option.primary] == list("bcdf")


def test_an_action_of_another_kind_of_decision_is_unknown():
    with pytest.raises(Refusal, match="refusal-unknown-action"):
        TABLE.check(purse(), Action("g"))


def test_a_preview_has_the_cost_of_each_action_up_to_the_first_refusal():
    preview = Plan().preview(TABLE, [Action("b"), Action("a", {"n": 3}), Action("b"), Action("a")])

    assert (preview.costs, preview.refusal.key) == ([2, 3], "arena-refusal-truce")
