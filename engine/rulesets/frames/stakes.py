"""What a frame that has rolled would throw away by ending its turn so: its attack, or the battle."""

from typing import NamedTuple

from engine.board.field import Area
from engine.board.grid import Cell
from engine.protocol.codec import deep_copy
from engine.protocol.text import Phrase, phrase
from engine.rules.context import ActionContext
from engine.rules.dice import SeededDice
from engine.rulesets.frames.combat import Covers, foreseen, sighted
from engine.rulesets.frames.geometry import band
from engine.rulesets.frames.names import target_name
from engine.rulesets.frames.scores import leader, leads, review_bases
from engine.rulesets.frames.state import Position
from engine.rulesets.frames.walking import reaches

KEPT_ATTACKS = 1
"""The revision before which a frame could aim with nobody in reach, or an order waste its attack."""
WARY_ANSWERS = 2
"""The revision before which a standing answer could waste an attack or lose the battle unasked."""
ENCOUNTERS = 3
"""The revision before which a scene had no reserves, and a company with no frames was still in it."""


class Stakes(NamedTuple):
    """Named as the fields of an Option are."""

    warning: Phrase | None = None
    confirm: Phrase | None = None


def stakes_of(position: Position, end: Cell | None, odds: float | None) -> Stakes:
    """Of a turn that ends on that cell, or else goes on, after an attack with those odds or with none."""
    turn = position.turn
    if end and (question := _question_of_defeat(position, end)):
        return Stakes(phrase("frames-warning-behind"), question)
    if odds or turn.step != "dice" or turn.aim is None:
        return Stakes()
    warning = phrase("frames-warning-no-attack" if odds is None else "frames-warning-no-damage")
    if not could_harm(position):
        return Stakes(warning)
    return Stakes(warning, phrase("frames-confirm-wasted", target=target_name(position, turn.aim)))


def is_within_reach(position: Position) -> bool:
    """Whether some sharing of the dice and some move would let the frame attack its target."""
    return any(cells for _, cells in _firing_cells(position))


def could_harm(position: Position) -> bool:
    """The same, and with any hope of damage."""
    shot, covers = sighted(position, position.turn.aim), Covers(position)
    return shot is not None and any(
        foreseen(position, covered, attack).damage
        for attack, cells in _firing_cells(position)
        for _, covered in covers.split(cells, shot, position.actor)
    )


def _firing_cells(position: Position) -> list[tuple[int, Area]]:
    """The value of each die that could go on the attack, and the cells that it could then be made from."""
    turn = position.turn
    shot = sighted(position, turn.aim)
    if shot is None:
        return []
    found, in_range = [], band(position.field, shot.cell, shot.aim.reach)
    for place in turn.candidates("attack"):
        move = max((turn.dice[other].value for other in turn.candidates("move") if other != place), default=0)
        cells = reaches(position, position.actor, turn.systems, move)[-1]
        found.append((turn.dice[place].value, cells & in_range))
    return found


def _question_of_defeat(position: Position, end: Cell) -> Phrase | None:
    is_last = position.clock == 1 and len(position.turns) == 1 and not position.scene
    if not (is_last and all(frame.acted for frame in position.fielded)):
        return None
    after = deep_copy(position)
    after.actor.post = end
    review_bases(after, ActionContext(SeededDice(seed="", salt=""), 0))
    return None if leads(after, after.actor.seat) else phrase("frames-confirm-last", name=leader(after).name)
