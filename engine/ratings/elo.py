"""Players' ratings, by Elo's method widened to teams and free-for-alls.

The figure that is shown is all that the method knows of a player. A hidden part, such as a measure of doubt,
would let a defeat raise the figure, or a win over a higher one earn less.
"""

from msgspec import Struct

from engine.protocol.scene import Outcome, Place

RATING_VERSION = 2
"""Goes up when the same results would give other figures."""

_STAKE = 40
"""The most that one battle can give or take: Elo's K."""
_TENFOLD = 400
"""A player who is this far ahead is ten times as strong."""


class Game(Struct):
    sides: list[list[int]]
    """The players' ids."""
    winner: int | None
    """The index of the winning side, None for a draw."""
    beaten: list[int] = []
    """Players who lost whatever `winner` says: out before the others drew, or fled from a side that won."""
    excused: list[int] = []
    """Players whose figure cannot fall, because their side was broken up by someone else's choice."""


class Rating(Struct):
    shown: int = 1000
    wins: int = 0
    draws: int = 0
    losses: int = 0

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses


def rate(ratings: dict[int, Rating], game: Game) -> None:
    """Adds whoever is new. A game with no opponent is not rated.

    A side is expected to take its share of all the strength in the battle. The winner takes everything,
    and the sides that draw take equal parts.
    """
    sides = {index: side for index, side in enumerate(game.sides) if side}
    if len(sides) < 2:
        return
    strengths = {
        index: sum(10 ** (ratings.setdefault(player, Rating()).shown / _TENFOLD) for player in side)
        for index, side in sides.items()
    }
    drawing = [side for side in sides.values() if not set(side) <= set(game.beaten)]
    for index, side in sides.items():
        expected = strengths[index] / sum(strengths.values())
        for player in side:
            rating = ratings[player]
            if player in game.beaten or game.winner not in (None, index):
                rating.losses += 1
                taken = 0.0
            elif game.winner is None:
                rating.draws += 1
                taken = 1 / len(drawing)
            else:
                rating.wins += 1
                taken = 1.0
            least = rating.shown if player in game.excused else 0
            rating.shown = max(least, rating.shown + round(_STAKE * (taken - expected)))


def beaten_seats(sides: list[int], result: Outcome, order: list[Place]) -> list[int]:
    """The seats that lost although their side won, or although the battle was drawn. `sides` is by seat."""
    if result.winners:
        won = sides[result.winners[0]]
        return [seat for seat, side in enumerate(sides) if side == won and seat not in result.winners]
    if len(set(sides)) <= 2:
        return []
    drawing = {sides[place.seat] for place in order if place.seat < len(sides) and not place.out}
    if len(drawing) < 2:
        # The last sides fell together, so only the order of the result tells who was out before them.
        ranked = [sides[standing.seat] for standing in result.standings if standing.seat < len(sides)]
        drawing = set(list(dict.fromkeys(ranked))[:-1])
    return [seat for seat, side in enumerate(sides) if side not in drawing]
