"""Judges an order before any of it is done: what it costs, where it ends, and whether it overruns the TP."""

from typing import Any

from engine.board.grid import Cell
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.protocol.text import Phrase, phrase
from engine.rules.toolkit import actions
from engine.rulesets.energy.content.numbers import MOST_POINTS
from engine.rulesets.energy.decisions import Decision, Overrun, decision_in_turn
from engine.rulesets.energy.names import span
from engine.rulesets.energy.perils import FAINT, Peril, peril_of_ending, peril_of_fatigue
from engine.rulesets.energy.prices import armour_would_fell, is_tired
from engine.rulesets.energy.reach import route, take_steps
from engine.rulesets.energy.state import PublicState


class Plan(actions.Plan):
    def __init__(self, battle: PublicState) -> None:
        super().__init__()
        self.battle = battle.copied()
        self.least = self.most = 0
        """The harm of all its attacks."""
        self.closed = False
        """The turn has been ended."""
        self.has_won = False
        """A blow of it is sure to fell the last enemy, which wins before its striker can faint."""
        self.after_overrun: PublicState | None = None
        """Once the TP have run out, the battle as the order's author imagines it."""
        self._was_tired = is_tired(battle, battle.mover)

    @property
    def has_fainted(self) -> bool:
        return self.battle.mover.energy <= self.battle.numbers.exhausted

    @property
    def peril(self) -> Peril:
        """What the order so far would bring upon its author."""
        if self.has_won:
            return Peril()
        if self.after_overrun:
            return Peril(FAINT, phrase("energy-confirm-overrun"))
        if self.has_fainted:
            return peril_of_fatigue(self.battle)
        return peril_of_ending(self.battle) if self.closed or not self.battle.mover.tp else Peril()

    def walk(self, steps: list[Cell]) -> None:
        take_steps(self.battle, steps)
        self.cost = len(steps)
        self.show(path=self.shown.path + steps)

    def decision_for(self, answer: Action) -> Decision:
        if self.battle.threat and self.costs:
            raise Refusal("energy-refusal-one-answer")
        if self.battle.threat:
            return Decision(self.battle)
        # Saying that the turn ends is no mistake, even when it has ended by itself.
        if answer.action != "end_turn" and (self.closed or self.has_fainted):
            raise Refusal("energy-refusal-turn-over" if self.closed else "energy-refusal-fainted-by-then")
        if self.after_overrun:
            raise Overrun(0, 0)
        return decision_in_turn(self.battle, answer.action)

    def add(self, table: actions.Actions[Any], answer: Action) -> None:
        """Under the strict rule, what comes after the TP ran out is never done, but must still make sense."""
        try:
            super().add(table, answer)
        except Overrun as overrun:
            if self.battle.house.strict == "off":
                raise
            imagined = self.after_overrun or self.battle.copied()
            imagined.mover.tp = MOST_POINTS
            imagined.mover.energy = imagined.numbers.energy - 1
            _, args = table.check(Decision(imagined), answer)
            if answer.action == "move":
                take_steps(imagined, route(imagined, args["path"]))
            self.after_overrun = imagined
            if overrun.steps:
                self.walk(overrun.steps)
            self.costs.append(len(overrun.steps))

    def finish(self) -> Decision | None:
        me = self.battle.asked
        self.show(left=me.tp)
        if self.battle.threat:
            return None
        key = "energy-effect" if self.shown.odds is None else "energy-effect-attack"
        effect = actions.phrase_if(self.costs, key, energy=me.energy, amount=span(self.least, self.most))
        self.show(effect=effect, warning=self._warning())
        self.confirm = self.peril.confirm or self.confirm
        return Decision(self.battle) if self.costs and not self.refusal else None

    def _warning(self) -> Phrase | None:
        battle, me = self.battle, self.battle.mover
        if self.after_overrun:
            return phrase("energy-caution-overrun")
        if self.has_fainted:
            return phrase("energy-caution-faint", energy=me.energy)
        if (self.closed or not me.tp) and armour_would_fell(battle):
            return phrase("energy-caution-armour")
        tires = is_tired(battle, me) and not self._was_tired
        return actions.phrase_if(tires, "energy-caution-tired", energy=me.energy)
