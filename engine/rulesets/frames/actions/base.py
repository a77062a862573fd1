"""What the actions of Frames have in common."""

from engine.protocol.prompt import Param
from engine.protocol.text import Phrase
from engine.rules.context import ActionContext
from engine.rules.toolkit import actions, params
from engine.rules.toolkit.actions import Args, phrase_if
from engine.rulesets.frames.decisions import Decision
from engine.rulesets.frames.plan import Plan
from engine.rulesets.frames.state import Position, State

Act = actions.Act[State]


class Rule(actions.Rule[State, Decision, Plan]):
    ruleset = "frames"
    is_certain = False
    """Nothing is rolled for it, so a plan simply does it. Any other ends a plan, unless it says otherwise."""

    def change(self, position: Position, context: ActionContext, args: Args) -> None:
        """What it does to the position, in the battle or in a plan."""

    def carry_out(self, act: Act) -> None:
        self.change(act.state.position, act.context, act.args)

    def foresee(self, plan: Plan, decision: Decision, args: Args) -> None:
        if self.is_certain:
            self.change(plan.position, plan.context, args)
        plan.is_open = self.is_certain and (self.draft or plan.has_more_to_answer)


def enemy_param(decision: Decision) -> Param:
    return params.unit("target", "frames-param-target", decision.enemy_tags)


def why_no_enemy(decision: Decision) -> Phrase | None:
    return phrase_if(not decision.enemy_tags, "frames-refusal-no-enemies")
