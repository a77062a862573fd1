"""How to share out a frame's dice, and whom to spot."""

from functools import cache
from itertools import product

from engine.board.grid import Cell, distance
from engine.rulesets.frames.advice.moves import MovePlanner
from engine.rulesets.frames.combat import can_spot
from engine.rulesets.frames.pieces import Frame, Turn
from engine.rulesets.frames.state import Position
from engine.rulesets.frames.systems import SLOTS, Slot, count

DEFENCE = 0.3
"""What each pip is worth, in hits, with enemies about."""
SPOT = 0.15
"""The same, with friends left to use it."""
_STRIKING_DISTANCE = 12


def shared_out(position: Position, best_die: Slot | None = None) -> dict[Slot, int]:
    """It does not depend on how the dice are shared now, but for a defence that is set."""
    turn = position.turn
    frame = position.actor
    best = cache(MovePlanner(position).best)
    guard = DEFENCE * _threats(position, frame, is_attacked=turn.step == "guard")
    spot = SPOT if any(other is not frame for other in position.ready(frame.seat)) else 0

    def worth(places: tuple[int | None, ...]) -> tuple[float, int]:
        values = [0 if place is None else turn.dice[place].value for place in places]
        defence, move, attack, spotting = values
        plan = best(move, attack)
        sees = spot and spotting and spot_target(position, plan.cell, spotting)
        return round(plan.worth + guard * defence + (spot * spotting if sees else 0), 6), sum(values)

    shares = filter(_are_distinct, product(*(_worth_trying(turn, slot, slot == best_die) for slot in SLOTS)))
    share = max(shares, key=worth)
    return {slot: place for slot, place in zip(SLOTS, share, strict=True) if place is not None}


def spot_target(position: Position, origin: Cell, value: int) -> Frame | None:
    """The one that the owner named, if it can be spotted, or else the one nearest to destruction."""
    turn = position.turn
    frame = position.actor
    enemies = [enemy for enemy in position.enemies(frame.seat) if enemy.spot < value]
    enemies.sort(key=lambda enemy: enemy.spot + enemy.toughness + (enemy.defence if enemy.acted else 5))
    enemies.sort(key=lambda enemy: enemy.tag != turn.watch)
    return next((enemy for enemy in enemies if can_spot(position, origin, enemy)), None)


def _worth_trying(turn: Turn, slot: Slot, takes_best: bool) -> list[int | None]:
    """The best die of the slot's own colour, or none, and each white one that beats it."""
    if slot == "defence" and turn.guarded:
        return [turn.slots.get(slot)]
    places: list[int | None] = []
    for place in turn.candidates(slot):
        if takes_best or turn.dice[place].colour != "white":
            return [place, *places]
        places.append(place)
    return [*places, None]


def _are_distinct(places: tuple[int | None, ...]) -> bool:
    used = [place for place in places if place is not None]
    return len(used) == len(set(used))


def _threats(position: Position, frame: Frame, is_attacked: bool) -> float:
    """Roughly how many attacks its defence will meet this round."""
    looming = [
        enemy
        for enemy in position.enemies(frame.seat)
        if not enemy.acted
        and (count(enemy.systems, "artillery") or distance(enemy.cell, frame.cell) <= _STRIKING_DISTANCE)
    ]
    return (1 if is_attacked else 0) + min(len(looming) / 2, 1.5)
