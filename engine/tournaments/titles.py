"""Who wins a tournament's title."""

from msgspec import Struct

from engine.protocol.text import Text
from engine.tournaments import formats, naming
from engine.tournaments.state import Tournament


class Holder(Struct, frozen=True, omit_defaults=True):
    player: int
    is_shared: bool = False
    """Another entrant has the same title."""
    in_team: bool = False
    division: Text | None = None


def title_holders(tournament: Tournament) -> list[Holder]:
    """Nobody, until it is over. A season's first division plays for the season's own title."""
    if tournament.draw is None or tournament.status != "over":
        return []
    draw = tournament.draw
    titles: list[tuple[list[int], Text | None]] = [(formats.champions(draw), None)]
    titles += [(table.champions, naming.pool_name(draw, table.pool)) for table in formats.tables(draw)[1:]]
    return [
        Holder(
            player,
            is_shared=len(champions) > 1,
            in_team=tournament.plan.has_teams,
            division=division,
        )
        for champions, division in titles
        for seed in champions
        for player in tournament.members_of(seed)
    ]
