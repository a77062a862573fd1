"""The facts that several of one prompt's options need, worked out once for all of them."""

from collections.abc import Sequence
from functools import cached_property

from engine.board.grid import Cell, are_neighbours
from engine.board.sight import all_around
from engine.protocol.prompt import Choice
from engine.protocol.refusal import Refusal
from engine.protocol.text import phrase
from engine.rulesets.energy.dodging import odds_to_hit
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.prices import knows, tp_of
from engine.rulesets.energy.state import PublicState


class Overrun(Refusal):
    """An action costs more TP than are left."""

    def __init__(self, cost: int, tp: int, steps: Sequence[Cell] = ()) -> None:
        super().__init__("energy-refusal-no-tp", cost=cost, tp=tp)
        self.steps = [*steps]
        """As much of a walk as the TP pay for."""


class Decision:
    def __init__(self, battle: PublicState) -> None:
        self.kind = "dodge" if battle.threat else "turn"
        self.battle = battle
        self.numbers = battle.numbers
        self.me = battle.asked
        field, here = battle.field, self.me.cell
        seen = all_around(field, here)
        self.in_line = [fighter for fighter in battle.on_field if field.covers(seen, fighter.cell)]
        self.at_hand = [
            fighter for fighter in self.in_line if fighter is self.me or are_neighbours(here, fighter.cell)
        ]
        """Those in line who stand next to them, and they themselves."""

    @cached_property
    def enemies_in_line(self) -> list[Choice]:
        return self._enemies(self.in_line)

    @cached_property
    def enemies_at_hand(self) -> list[Choice]:
        return self._enemies(self.at_hand)

    def _enemies(self, fighters: list[Fighter]) -> list[Choice]:
        """The conscious come first."""
        enemies = [fighter for fighter in fighters if fighter.side != self.me.side]
        enemies.sort(key=lambda enemy: not enemy.conscious)
        return [self._as_target(enemy) for enemy in enemies]

    def _as_target(self, enemy: Fighter) -> Choice:
        odds = odds_to_hit(self.battle, enemy)
        guard = "up" if odds < 1 else "down"
        hint = phrase(f"energy-guard-{guard if enemy.conscious else 'fainted'}", hp=enemy.hp)
        return Choice(value=enemy.id, label=enemy.name, hint=hint, odds=odds)


def decision_in_turn(battle: PublicState, action: str) -> Decision:
    """For the next action of the mover's order. The TP may have run out, which no prompt ever shows."""
    me, cost = battle.mover, tp_of(battle, action)
    if knows(me, action) and cost > me.tp:
        raise Overrun(cost, me.tp)
    return Decision(battle)
