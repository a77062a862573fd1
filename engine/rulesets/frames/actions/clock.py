"""The actions that say whether the Doomsday clock drops."""

from msgspec.structs import replace

from engine.protocol.prompt import Option
from engine.protocol.text import phrase
from engine.rules.context import ActionContext
from engine.rulesets.frames import rounds
from engine.rulesets.frames.actions.base import ActionRule, Args
from engine.rulesets.frames.decisions import Decision
from engine.rulesets.frames.scores import leads, ranking
from engine.rulesets.frames.state import State


class Hasten(ActionRule):
    name = "hasten"
    icon = "clock"
    is_primary = True

    def present(self, decision: Decision, option: Option) -> Option:
        position = decision.position
        option = replace(option, label=phrase("frames-hasten-to", clock=position.clock - 1))
        if position.clock != 1 or leads(position, decision.seat):
            return option
        confirm = phrase("frames-confirm-defeat", name=position.companies[ranking(position)[0]].name)
        return replace(option, warning=phrase("frames-warning-defeat"), confirm=confirm)

    def carry_out(self, state: State, context: ActionContext, decision: Decision, args: Args) -> None:
        rounds.vote(state.position, context, drops=True)


class Wait(ActionRule):
    name = "wait"
    icon = "wait"
    is_primary = True

    def carry_out(self, state: State, context: ActionContext, decision: Decision, args: Args) -> None:
        rounds.vote(state.position, context, drops=False)
