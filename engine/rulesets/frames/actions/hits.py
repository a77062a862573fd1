"""The actions with which a frame's owner answers for its hits."""

from engine.protocol.prompt import Option, Param
from engine.protocol.text import CellName, phrase
from engine.rules.context import ActionContext
from engine.rules.toolkit import params
from engine.rules.toolkit.actions import Args, phrase_if
from engine.rulesets.frames import wounds
from engine.rulesets.frames.actions.base import Rule
from engine.rulesets.frames.decisions import Decision
from engine.rulesets.frames.names import fitted_names, system_names
from engine.rulesets.frames.state import Position


class Suffer(Rule):
    """Answers for all the hits in the sensible way."""

    def offer(self, decision: Decision) -> Option:
        position = decision.position
        systems = position.wounded.systems
        hits = position.wounds[0].hits
        if step := wounds.saving_step(position):
            return self.option(label=phrase("frames-suffer-step", cell=CellName(step)))
        if hits > len(systems):
            return self.option()
        lost = system_names(wounds.cheapest(systems, hits))
        return self.option(label=phrase("frames-suffer-systems", systems=lost))

    def change(self, position: Position, context: ActionContext, args: Args) -> None:
        wounds.suffer(position, context, "ask")


class Lose(Rule):
    is_certain = True

    def offer(self, decision: Decision) -> Option:
        systems = fitted_names(decision.position.wounded.systems)
        why_not = phrase_if(not systems, "frames-refusal-no-systems")
        return self.option(params.choice("system", "frames-param-system", systems), why_not=why_not)

    def change(self, position: Position, context: ActionContext, args: Args) -> None:
        wounds.lose(position, context, [args["system"]])


class Step(Rule):
    is_certain = True

    def offer(self, decision: Decision) -> Option:
        position = decision.position
        cells = list(position.field.cells(wounds.retreats(position)))
        cell = Param("cell", "cell", phrase("frames-param-cell"), cells, unit=position.wounded.tag)
        return self.option(cell, why_not=phrase_if(not cells, "frames-refusal-no-retreat"), primary=True)

    def change(self, position: Position, context: ActionContext, args: Args) -> None:
        wounds.give_ground(position, context, args["cell"])
