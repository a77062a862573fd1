"""The actions with which a frame's owner answers for its hits."""

from msgspec.structs import replace

from engine.protocol.prompt import Choice, Option, Param
from engine.protocol.text import CellName, Phrase, phrase
from engine.rules.context import ActionContext
from engine.rulesets.frames import wounds
from engine.rulesets.frames.actions.base import ActionRule, Args
from engine.rulesets.frames.actions.trial import Trial
from engine.rulesets.frames.advice.losses import cheapest
from engine.rulesets.frames.decisions import Decision
from engine.rulesets.frames.geometry import cells_in
from engine.rulesets.frames.journal import system_name, system_names
from engine.rulesets.frames.state import Position, State
from engine.rulesets.frames.systems import systems_in


class Suffer(ActionRule):
    """Answers for all the hits in the sensible way."""

    name = "suffer"
    icon = "shield"
    is_primary = True

    def present(self, decision: Decision, option: Option) -> Option:
        wound = decision.position.wounds[0]
        systems = decision.position.frame(wound.tag).systems
        if step := wounds.saving_step(decision.position, wound):
            return replace(option, label=phrase("frames-suffer-step", cell=CellName(cell=step)))
        if wound.hits > len(systems):
            return option
        lost = system_names(cheapest(systems, wound.hits))
        return replace(option, label=phrase("frames-suffer-systems", systems=lost))

    def carry_out(self, state: State, context: ActionContext, decision: Decision, args: Args) -> None:
        wounds.suffer(state.position, context, "ask")


class Lose(ActionRule):
    name = "lose"
    icon = "wrench"

    def params(self, decision: Decision) -> list[Param]:
        choices = losable_systems(decision.position)
        return [Param(name="system", kind="choice", label=phrase("frames-param-system"), choices=choices)]

    def why_not(self, decision: Decision) -> Phrase | None:
        return None if losable_systems(decision.position) else phrase("frames-refusal-no-systems")

    def carry_out(self, state: State, context: ActionContext, decision: Decision, args: Args) -> None:
        wounds.lose(state.position, context, [args["system"]])

    def foresee(self, trial: Trial, decision: Decision, args: Args) -> None:
        wounds.lose(trial.position, trial.context, [args["system"]])
        trial.is_open = bool(trial.position.wounds) and trial.asks_the_same


class Step(ActionRule):
    name = "step"
    icon = "move"

    def params(self, decision: Decision) -> list[Param]:
        wound = decision.position.wounds[0]
        cells = cells_in(decision.position.field, wounds.retreats(decision.position, wound))
        return [
            Param(name="cell", kind="cell", label=phrase("frames-param-cell"), choices=cells, unit=wound.tag)
        ]

    def why_not(self, decision: Decision) -> Phrase | None:
        can_retreat = wounds.retreats(decision.position, decision.position.wounds[0])
        return None if can_retreat else phrase("frames-refusal-no-retreat")

    def present(self, decision: Decision, option: Option) -> Option:
        return replace(option, primary=option.enabled)

    def carry_out(self, state: State, context: ActionContext, decision: Decision, args: Args) -> None:
        wounds.give_ground(state.position, context, args["cell"])

    def foresee(self, trial: Trial, decision: Decision, args: Args) -> None:
        wounds.give_ground(trial.position, trial.context, args["cell"])
        trial.is_open = bool(trial.position.wounds) and trial.asks_the_same


def losable_systems(position: Position) -> list[Choice]:
    systems = systems_in(position.frame(position.wounds[0].tag).systems)
    return [Choice(value=system, label=system_name(system)) for system in dict.fromkeys(systems)]
