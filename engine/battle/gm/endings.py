"""Who wins a battle that its GM ends."""

from engine.battle.state import Battle
from engine.protocol.events import GM, Seat
from engine.protocol.scene import Scene

NOBODY = "nobody"
SCENE_OVER = "scene_over"
"""The entry that ends a scene which has no GM to end it."""


def survivors(scene: Scene) -> list[Seat]:
    """The seats of the only side that still stands, if there were others."""
    standing = {place.side for place in scene.order if not place.out}
    if len(standing) != 1 or all(place.side in standing for place in scene.order):
        return []
    return sorted({place.seat for place in scene.order if place.side in standing})


def scene_winners(scene: Scene, party: int, expects_enemies: bool) -> list[Seat] | None:
    """None while it is undecided. `party` is how many seats the players have.

    A party that is down has lost even if no enemy is there, and then the winner is GM.
    """
    standing = sorted({place.seat for place in scene.order if place.seat >= 0 and not place.out})
    if all(seat >= party for seat in standing):
        return standing or [GM]
    return side_of(scene, "0") if max(standing) < party and not expects_enemies else None


def default_winner(battle: Battle, scene: Scene) -> str | None:
    """What stands for `winner` when the GM of a scene names none."""
    if not battle.scene or battle.closes_at is not None:
        return None
    if seats := survivors(scene):
        return str(seats[0])
    return str(GM) if all(place.out for place in scene.order if place.seat < battle.seats) else None


def side_of(scene: Scene, winner: str | None) -> list[Seat]:
    if winner == str(GM):
        return [GM]
    sides = {place.side for place in scene.order if str(place.seat) == winner}
    return sorted({place.seat for place in scene.order if place.side in sides})
