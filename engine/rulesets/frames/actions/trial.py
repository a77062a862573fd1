"""A copy of the position on which an order is played out, as far as can be told without rolling."""

from typing import Any

from engine.board.grid import Cell
from engine.protocol.codec import deep_copy
from engine.protocol.text import CellName, Series, Text, phrase
from engine.rules.context import ActionContext
from engine.rulesets.frames.attacks import odds_from, possible_shot
from engine.rulesets.frames.bases import review_bases
from engine.rulesets.frames.journal import percent
from engine.rulesets.frames.ranges import bands_around, line_name, ray_from
from engine.rulesets.frames.state import Position
from engine.rulesets.frames.walking import route


class _BestCase:
    """Dice that refuse a plan nothing which real ones might allow."""

    def roll(self, sides: int) -> int:
        return sides


class Trial:
    def __init__(self, position: Position) -> None:
        self.position = deep_copy(position)
        self.context = ActionContext(_BestCase(), 0)
        self.shown: dict[str, Any] = {}
        """The fields of the preview."""
        self.is_open = True
        """Whether the order may have another action."""
        self.has_real_dice = True
        self._question = position.question

    @property
    def asks_the_same(self) -> bool:
        return self.position.question == self._question

    def move(self, waypoints: list[Cell], fires_first: bool) -> None:
        position = self.position
        turn = position.turn
        frame = position.frame(turn.tag)
        steps = route(position, turn, waypoints) if waypoints else []
        end = steps[-1] if steps else frame.cell
        if turn.step == "dice":
            self.show_attack(frame.cell if fires_first else end, is_first=fires_first and bool(steps))
        owners = [base.owner for base in position.bases]
        frame.post = end
        self.is_open = False
        review_bases(position, self.context)
        effects: list[Text] = [self.shown["effect"]] if "effect" in self.shown else []
        for base, owner in zip(position.bases, owners, strict=True):
            if steps and base.owner != owner and frame.seat in (base.owner, owner):
                key = "frames-effect-loses" if owner == frame.seat else "frames-effect-takes"
                effects.append(phrase(key, cell=CellName(cell=base.cell)))
        self.shown |= {"path": steps, "overlays": bands_around(position, end)}
        self.shown["effect"] = Series(items=effects, separator=" ") if effects else None

    def show_attack(self, origin: Cell, is_first: bool) -> None:
        position = self.position
        turn = position.turn
        shot = possible_shot(position, turn, origin)
        odds = odds_from(position, origin)
        self.shown["rays"] = ray_from(position, position.frame(turn.tag), turn.aim, origin)
        if turn.aim and not shot:
            self.shown |= {"odds": None, "warning": phrase("frames-warning-attack-lost")}
        elif shot and odds is not None and self.has_real_dice:
            key = "frames-effect-attack-first" if is_first else "frames-effect-attack"
            self.shown |= {"odds": odds, "effect": phrase(key, odds=percent(odds), line=line_name(shot))}
