"""Counts what players do with a turn once they have an enemy before them."""

from collections import Counter

from engine.protocol.events import Seat
from engine.protocol.prompt import Action
from engine.protocol.scene import Scene

Sequence = tuple[str, ...]


class Sequences:
    """A turn's sequence begins when an enemy is first in sight, so that the search for them adds no variety.

    Nor does a walk that is made in parts, or an answer that is only the default, such as ending the turn.
    """

    def __init__(self) -> None:
        self._turns: dict[tuple[Seat, int], list[str]] = {}

    def add(self, seat: Seat, turn: int, scene: Scene, answer: Action) -> None:
        if (seat, turn) not in self._turns and not _shows_an_enemy(scene):
            return
        names = self._turns.setdefault((seat, turn), [])
        walks_on = "path" in answer.args and names[-1:] == [answer.action]
        if not walks_on and not (scene.prompt and answer == scene.prompt.default):
            names.append(answer.action)

    @property
    def counts(self) -> Counter[Sequence]:
        return Counter(map(tuple, self._turns.values()))


def _shows_an_enemy(scene: Scene) -> bool:
    return any(not (unit.friendly or unit.out) and (unit.cell or not scene.board) for unit in scene.units)
