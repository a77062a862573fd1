"""Players' ratings, from duels, team battles and free-for-alls."""

from openskill.models import PlackettLuce
from pydantic import BaseModel

_MODEL = PlackettLuce()
_NEWCOMER = 1000
_SCALE = 20
_DOUBT = 1
"""Sigmas taken off what is shown. With the usual three, a newcomer's figure can rise on a defeat."""


class Game(BaseModel):
    sides: list[list[int]]
    """The players' ids."""
    winner: int | None
    """The index of the winning side, None for a draw."""


class Rating(BaseModel):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    wins: int = 0
    draws: int = 0
    losses: int = 0

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def shown(self) -> int:
        """A cautious figure: of two with the same estimate, the better known is higher."""
        gain = self.mu - _MODEL.mu - _DOUBT * (self.sigma - _MODEL.sigma)
        return max(0, round(_NEWCOMER + _SCALE * gain))


def rate(ratings: dict[int, Rating], game: Game) -> None:
    """Adds whoever is new. The losers tie with each other, and a game with no opponent is not rated."""
    sides = {index: side for index, side in enumerate(game.sides) if side}
    if len(sides) < 2:
        return
    teams = [[ratings.setdefault(player, Rating()) for player in side] for side in sides.values()]
    rated = _MODEL.rate(
        [[_MODEL.rating(rating.mu, rating.sigma) for rating in team] for team in teams],
        ranks=[1 if index == game.winner else 2 for index in sides],
    )
    for index, team, estimates in zip(sides, teams, rated, strict=True):
        for rating, estimate in zip(team, estimates, strict=True):
            rating.mu, rating.sigma = estimate.mu, estimate.sigma
            if game.winner is None:
                rating.draws += 1
            elif game.winner == index:
                rating.wins += 1
            else:
                rating.losses += 1
