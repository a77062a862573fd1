"""The facts that several of one prompt's options need, worked out once for all of them."""

from functools import cached_property

from engine.board.field import Area
from engine.board.grid import are_neighbours
from engine.board.sight import all_around
from engine.protocol.prompt import Choice
from engine.protocol.text import phrase
from engine.rulesets.energy.dodging import odds_to_hit
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.reach import reaches_of, steps_to_faint, within
from engine.rulesets.energy.state import PublicState


class Situation:
    def __init__(self, battle: PublicState) -> None:
        self.battle = battle
        self.numbers = battle.numbers
        self.me = battle.asked
        field, here = battle.field, self.me.cell
        seen = all_around(field, here)
        self.in_line = [
            fighter for fighter in battle.fighters if fighter.on_field and field.covers(seen, fighter.cell)
        ]
        self.at_hand = [
            fighter for fighter in self.in_line if fighter is self.me or are_neighbours(here, fighter.cell)
        ]
        """Those in line who stand next to them, and they themselves."""

    @cached_property
    def reaches(self) -> tuple[Area, ...]:
        return reaches_of(self.battle)

    @cached_property
    def reach(self) -> Area:
        """Where the mover could walk before their TP or their energy ran out."""
        return within(self.reaches, steps_to_faint(self.battle))

    @cached_property
    def enemies_in_line(self) -> tuple[Choice, ...]:
        return self._enemies(self.in_line)

    @cached_property
    def enemies_at_hand(self) -> tuple[Choice, ...]:
        return self._enemies(self.at_hand)

    def _enemies(self, fighters: list[Fighter]) -> tuple[Choice, ...]:
        """The conscious come first."""
        enemies = [fighter for fighter in fighters if fighter.side != self.me.side]
        enemies.sort(key=lambda enemy: not enemy.conscious)
        return tuple(map(self._as_target, enemies))

    def _as_target(self, enemy: Fighter) -> Choice:
        odds = odds_to_hit(self.battle, enemy)
        guard = "up" if odds < 1 else "down"
        hint = phrase(f"energy-guard-{guard if enemy.conscious else 'fainted'}", hp=enemy.hp)
        return Choice(value=enemy.id, label=enemy.name, hint=hint, odds=odds)
