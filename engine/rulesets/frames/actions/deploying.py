"""The actions that deploy a player's pieces."""

from msgspec.structs import replace

from engine.protocol.prompt import Option, Param
from engine.protocol.text import phrase
from engine.rules.context import ActionContext
from engine.rulesets.frames import deployment
from engine.rulesets.frames.actions.base import ActionRule, Args
from engine.rulesets.frames.actions.trial import Trial
from engine.rulesets.frames.decisions import Decision
from engine.rulesets.frames.state import State


class Place(ActionRule):
    name = "place"
    icon = "mech"
    is_primary = True

    def params(self, decision: Decision) -> list[Param]:
        position = decision.position
        cells = list(position.field.cells(deployment.open_cells(position)))
        cell = Param(name="cell", kind="cell", label=phrase("frames-param-cell"), choices=cells)
        if deployment.places_a_base(position):
            return [cell]
        tags = [frame.tag for frame in deployment.undeployed(position, decision.seat)]
        label = phrase("frames-param-frame")
        return [
            cell,
            Param(name="frame", kind="unit", label=label, choices=tags, optional=True, default=tags[0]),
        ]

    def present(self, decision: Decision, option: Option) -> Option:
        return replace(option, icon="base") if deployment.places_a_base(decision.position) else option

    def carry_out(self, state: State, context: ActionContext, decision: Decision, args: Args) -> None:
        deployment.place(state.position, context, args["cell"], args.get("frame"))

    def foresee(self, trial: Trial, decision: Decision, args: Args) -> None:
        deployment.place(trial.position, trial.context, args["cell"], args.get("frame"))
        trial.is_open = trial.asks_the_same


class Deploy(ActionRule):
    """Has the rest of the player's pieces placed for them."""

    name = "deploy"
    icon = "flag"
    is_primary = True

    def carry_out(self, state: State, context: ActionContext, decision: Decision, args: Args) -> None:
        state.habits[decision.seat].hurried = True
