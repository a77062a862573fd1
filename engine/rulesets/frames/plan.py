"""Plays an order out on a copy of the position, as far as can be told without rolling."""

from typing import Any

from engine.board.grid import Cell
from engine.protocol.codec import deep_copy
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.protocol.text import CellName, Series, phrase
from engine.rules.context import ActionContext
from engine.rules.toolkit import actions
from engine.rulesets.frames.combat import odds_from, possible_shot
from engine.rulesets.frames.decisions import Decision
from engine.rulesets.frames.knowledge import Knowledge
from engine.rulesets.frames.names import percent
from engine.rulesets.frames.overlays import bands_around, line_name, ray_from
from engine.rulesets.frames.scores import review_bases
from engine.rulesets.frames.stakes import stakes_of
from engine.rulesets.frames.walking import route


class _BestCase:
    """Dice that refuse a plan nothing which real ones might allow."""

    def roll(self, sides: int) -> int:
        return sides


class Plan(actions.Plan):
    def __init__(self, known: Knowledge) -> None:
        super().__init__()
        self.position = deep_copy(known.position)
        self.context = ActionContext(_BestCase(), 0)
        self.is_open = True
        """Whether the order may have another action."""
        self.has_real_dice = True
        self._habits = known.habits
        self._question = known.position.question

    @property
    def has_more_to_answer(self) -> bool:
        """Whether hits or pieces are left of those that were asked about."""
        position = self.position
        return bool(position.wounds or position.placings) and position.question == self._question

    def decision_for(self, answer: Action) -> Decision:
        if not self.is_open:
            raise Refusal("frames-refusal-turn-over")
        return Decision(self.position, self._habits)

    def add(self, table: actions.Actions[Any], answer: Action) -> None:
        """An option's question is passed over if it was made from dice that have yet to be rolled."""
        before = self.confirm
        super().add(table, answer)
        if not self.has_real_dice and answer.action in ("accept", "stay", "fire"):
            self.confirm = before

    def finish(self) -> Decision | None:
        has_moved_on = self.is_open and not self.refusal and self.position.question != self._question
        return Decision(self.position, self._habits) if has_moved_on else None

    def move(self, waypoints: list[Cell], fires_first: bool) -> None:
        position = self.position
        frame = position.actor
        steps = route(position, waypoints)
        end = steps[-1] if steps else frame.cell
        origin = frame.cell if fires_first else end
        if position.turn.step == "dice":
            self.show_attack(origin, is_first=fires_first and bool(steps))
        if self.has_real_dice or steps:
            self.confirm = stakes_of(position, end, odds_from(position, origin)).confirm or self.confirm
        owners = [base.owner for base in position.bases]
        frame.post = end
        self.is_open = False
        review_bases(position, self.context)
        effects = [self.shown.effect] if self.shown.effect else []
        for base, owner in zip(position.bases, owners, strict=True):
            if steps and base.owner != owner and frame.seat in (base.owner, owner):
                key = "frames-effect-loses" if owner == frame.seat else "frames-effect-takes"
                effects.append(phrase(key, cell=CellName(base.cell)))
        effect = Series(effects, " ") if effects else None
        self.show(path=steps, overlays=bands_around(position, end), effect=effect)

    def show_attack(self, origin: Cell, is_first: bool) -> None:
        position = self.position
        aim = position.turn.aim
        shot = possible_shot(position, origin)
        odds = odds_from(position, origin)
        self.show(rays=ray_from(position, position.actor, aim, origin))
        if aim and not shot:
            self.show(odds=None, warning=phrase("frames-warning-attack-lost"))
        elif shot and odds is not None and self.has_real_dice:
            key = "frames-effect-attack-first" if is_first else "frames-effect-attack"
            self.show(odds=odds, effect=phrase(key, odds=percent(odds), line=line_name(shot)))
