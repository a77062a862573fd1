"""One battle of a tournament, as it is saved."""

from msgspec import Struct

UNSETTLED = -1


class Game(Struct):
    """One battle of a match. Its id is its room's."""

    id: str
    match: int
    seeds: tuple[int, int]
    players: tuple[int, ...]
    """By seat: the first seed's, and then the second's."""
    map: str
    done: bool = False
    winner: int | None = None
    """A seed."""
    fought: bool = False
    void: bool = False
    made: bool = False
    """Its room exists."""
    quitter: int | None = None
    """A player who withdrew in the middle of it, and so loses it."""
    settled_to: int | None = None
    """The tournament's `directives` when the room last obeyed them; None until it first has."""
    first_side: int = 1
    """How many of the players are the first seed's."""
    board: int = 0
    follows: str | None = None
    """A game that was not fought, whose kits this one keeps."""
    leavers: list[int] = []
    """Players who have left their teams, which play on without them."""
    excused: list[int] = []
    """Players who cannot lose rating in it, because their side has lost someone and not by their choice."""

    @property
    def sides(self) -> list[int]:
        """By seat: 0 for the first seed, and 1 for the second."""
        return [int(seat >= self.first_side) for seat in range(len(self.players))]

    def seed_at(self, seat: int) -> int:
        return self.seeds[self.sides[seat]]

    def players_of(self, seed: int) -> list[int]:
        return [
            player for player, side in zip(self.players, self.sides, strict=True) if self.seeds[side] == seed
        ]

    def excuse(self, seed: int, chooser: int | None) -> None:
        """Excuses this seed's side, except for the one who chose to break it up."""
        others = [player for player in self.players_of(seed) if player != chooser]
        self.excused = list(dict.fromkeys([*self.excused, *others]))

    def unsettle(self) -> None:
        """Has its room brought into line with it."""
        self.settled_to = UNSETTLED

    @property
    def live(self) -> bool:
        return not (self.done or self.void)

    @property
    def missed(self) -> bool:
        """It was decided by default, because someone did not come."""
        return self.done and not (self.void or self.fought or self.quitter)
