"""Who wins a tournament's title."""

from msgspec import Struct

from engine.protocol.text import Text
from engine.tournaments import formats
from engine.tournaments.state import Tournament


class Holder(Struct, frozen=True, omit_defaults=True):
    player: int
    is_shared: bool = False
    """Another entrant has the same title."""
    team: Text | None = None
    division: Text | None = None


def title_holders(tournament: Tournament) -> list[Holder]:
    """Nobody, until it is over."""
    if tournament.draw is None or tournament.status != "over":
        return []
    champions = formats.champions(tournament.draw)
    return [Holder(tournament.players[seed], is_shared=len(champions) > 1) for seed in champions]
