"""The actions of a frame that has rolled: sharing its dice out, moving, attacking and spotting."""

from engine.protocol.prompt import Option, Param
from engine.protocol.text import CellName, phrase
from engine.rules.context import ActionContext
from engine.rules.toolkit import params
from engine.rules.toolkit.actions import Args, phrase_if
from engine.rulesets.frames import activation
from engine.rulesets.frames.actions.base import Rule, enemy_param, why_no_enemy
from engine.rulesets.frames.decisions import Decision
from engine.rulesets.frames.names import die_name
from engine.rulesets.frames.plan import Plan
from engine.rulesets.frames.stakes import stakes_of
from engine.rulesets.frames.state import Position
from engine.rulesets.frames.systems import Slot
from engine.rulesets.frames.walking import destinations

NO_DIE = "none"


class Accept(Rule):
    """Takes the dice as they lie: for the defence alone, or with the move that is offered."""

    def offer(self, decision: Decision) -> Option:
        if decision.kind == "guard":
            label = phrase("frames-accept-guard", defence=decision.position.turn.value("defence"))
            return self.option(label=label, hint=phrase("frames-hint-guard"), icon="shield")
        move = decision.move
        label = (
            phrase("frames-accept-move", cell=CellName(move.cell))
            if move.path
            else phrase("frames-accept-here")
        )
        odds = decision.odds_of_move
        return self.option(label=label, odds=odds, **stakes_of(decision.position, move.cell, odds)._asdict())

    def change(self, position: Position, context: ActionContext, args: Args) -> None:
        activation.accept(position, context)

    def foresee(self, plan: Plan, decision: Decision, args: Args) -> None:
        if decision.kind != "guard":
            plan.move(decision.move.path if plan.has_real_dice else [], decision.move.fires_first)
        plan.is_open = False


class Move(Rule):
    def offer(self, decision: Decision) -> Option:
        position = decision.position
        cells = list(position.field.cells(destinations(position)))
        path = Param("path", "path", phrase("frames-param-path"), cells, unit=position.turn.tag)
        return self.option(path, why_not=phrase_if(not cells, "frames-refusal-stuck"))

    def change(self, position: Position, context: ActionContext, args: Args) -> None:
        fires_first = position.turn.step == "dice" and activation.fires_first(position, args["path"][-1])
        activation.commit(position, context, args["path"], fires_first)

    def foresee(self, plan: Plan, decision: Decision, args: Args) -> None:
        plan.move(args["path"], activation.fires_first(plan.position, args["path"][-1]))


class Stay(Rule):
    def offer(self, decision: Decision) -> Option:
        stakes = stakes_of(decision.position, decision.position.actor.cell, decision.odds_here)
        return self.option(odds=decision.odds_here, primary=bool(decision.move.path), **stakes._asdict())

    def change(self, position: Position, context: ActionContext, args: Args) -> None:
        activation.commit(position, context, [], attack_first=True)

    def foresee(self, plan: Plan, decision: Decision, args: Args) -> None:
        plan.move([], fires_first=True)


class Fire(Rule):
    """Attacks now, and leaves the move to be asked afterwards."""

    def offer(self, decision: Decision) -> Option:
        odds = decision.odds_here
        if odds is None:
            return self.option(why_not=phrase("frames-refusal-no-shot"))
        return self.option(odds=odds, **stakes_of(decision.position, None, odds)._asdict())

    def change(self, position: Position, context: ActionContext, args: Args) -> None:
        activation.commit(position, context, None, attack_first=True)

    def foresee(self, plan: Plan, decision: Decision, args: Args) -> None:
        plan.show_attack(plan.position.actor.cell, is_first=False)
        plan.position.turn.step = "move"


class Spot(Rule):
    draft = is_certain = True

    def offer(self, decision: Decision) -> Option:
        return self.option(enemy_param(decision), why_not=why_no_enemy(decision))

    def change(self, position: Position, context: ActionContext, args: Args) -> None:
        position.turn.watch = args["target"]


class AssignDie(Rule):
    draft = is_certain = True

    def __init__(self, slot: Slot) -> None:
        super().__init__(f"die_{slot}", "dice")
        self.slot = slot

    def offer(self, decision: Decision) -> Option | None:
        turn = decision.position.turn
        dice = {str(place): die_name(turn.dice[place]) for place in turn.choices_for(self.slot)}
        if not dice:
            return None
        dice[NO_DIE] = phrase("frames-no-die")
        chosen = str(turn.slots.get(self.slot, NO_DIE))
        return self.option(params.choice("die", "frames-param-die", dice, default=chosen))

    def change(self, position: Position, context: ActionContext, args: Args) -> None:
        position.turn.assign(self.slot, None if args["die"] == NO_DIE else int(args["die"]))
