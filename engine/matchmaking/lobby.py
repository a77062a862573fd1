"""A lobby as it is saved: who sits in it, on what terms, and until when."""

import hmac
from typing import Literal

from pydantic import BaseModel

from engine.core.battle import Chair
from engine.core.catalogue import Catalogue, Entrant, MapCard, Setup
from engine.core.dice import salt_from
from engine.core.hours import Hours

PACES = (45, 120, 600, 86_400)
DEFAULT_PACE = 120
NO_CLOCK = 0
OPEN_SECONDS = 60 * 60
LEAST_KIT_SECONDS = 120


class Terms(BaseModel):
    ruleset: str
    map: str
    teams: bool = False
    pace: int = DEFAULT_PACE
    whole_turns: bool = False
    """A typed order ends the turn, as on a forum."""
    refereed: bool = False
    scene: bool = False
    house_rules: dict[str, str]

    @classmethod
    def usual(cls, ruleset: str, catalogue: Catalogue) -> "Terms":
        house_rules = {rule.id: rule.default for rule in catalogue.house_rules}
        return cls(ruleset=ruleset, map=catalogue.maps[0].id, house_rules=house_rules)

    def map_card(self, catalogue: Catalogue) -> MapCard:
        return next(card for card in catalogue.maps if card.id == self.map)


class Member(BaseModel):
    player: int
    team: int
    joined_at: float
    kit: str | None = None
    choice_id: str = ""
    """The id of the command that chose the kit, which the host could not foresee."""


class Fixture(BaseModel):
    """What makes a lobby a tournament's match."""

    tournament: str
    group: str
    match: int
    window: int
    pace: int
    """Like the window, in seconds of playing hours."""
    hours: Hours | None
    on_hold: bool = False
    called_off: bool = False


class Lobby(BaseModel):
    host: int
    terms: Terms
    seed: str
    deadline: float
    status: Literal["open", "preparing", "started", "cancelled", "expired"] = "open"
    members: list[Member] = []
    invited: dict[int, int] = {}
    """For a rematch, the earlier players and their teams. The lobby closes when all of them are back."""
    revision: int = 0
    """Counts the changes that everyone can see."""
    own_changes: dict[int, int] = {}
    """Counts the changes that only one person can see: of their kit, or of their part in the battle."""
    gm: int | None = None
    fielded: list[int] = []
    """Everyone who has held a seat since the lobby closed. They can never see everything."""
    overseers: list[int] = []
    """Everyone who has had the all-seeing view. They can never take a seat."""
    chairs: list[int] = []
    """Everyone who has been GM."""
    fixture: Fixture | None = None
    judges: list[int] = []
    """A match's officials. Each is its GM, though only `gm` is sent its panels."""

    @property
    def players(self) -> list[int]:
        return [member.player for member in self.members]

    @property
    def waits(self) -> bool:
        return self.status in ("open", "preparing")

    @property
    def patience(self) -> int:
        """How long the present stage may last."""
        if self.fixture:
            return self.fixture.window
        pace = self.terms.pace or max(PACES)
        return max(OPEN_SECONDS, 2 * pace) if self.status == "open" else max(LEAST_KIT_SECONDS, pace)

    @property
    def chair(self) -> Chair:
        if self.gm is None:
            return "overseer" if self.judges else "none"
        return "seated" if self.gm in self.fielded or self.gm in self.players else "overseer"

    @property
    def on_hold(self) -> bool:
        return self.fixture is not None and self.fixture.on_hold

    def is_gm(self, player: int | None) -> bool:
        return player is not None and (player == self.gm or player in self.judges)

    def later(self, time: float, seconds: float) -> float:
        hours = self.fixture.hours if self.fixture else None
        return hours.after(time, seconds) if hours else time + seconds

    def wait_from(self, now: float) -> None:
        self.deadline = self.later(now, self.patience)

    def close(self, now: float) -> None:
        self.status, self.fielded = "preparing", self.players
        self.wait_from(now)

    def move_on(self) -> None:
        """Follows every change that everyone can see."""
        if self.status == "preparing" and not self.on_hold and all(member.kit for member in self.members):
            self.status = "started"
        self.revision += 1

    def member(self, player: int | None) -> Member | None:
        return next((member for member in self.members if member.player == player), None)

    def seq_for(self, player: int | None) -> int:
        return self.revision + (self.own_changes.get(player, 0) if player else 0)

    def sides(self) -> list[int]:
        if self.terms.scene:
            return [0] * len(self.members)
        return [member.team if self.terms.teams else seat for seat, member in enumerate(self.members)]

    def default_kit(self, player: int, catalogue: Catalogue) -> str:
        """Drawn in secret, or everyone would know the kit of whoever ran out of time."""
        digest = hmac.digest(bytes.fromhex(self.seed), f"kit:{player}".encode(), "sha256")
        return catalogue.kits[int.from_bytes(digest) % len(catalogue.kits)].id

    def setup(self) -> Setup:
        seats = zip(self.members, self.sides(), strict=True)
        entrants = [Entrant(kit=member.kit, side=side) for member, side in seats if member.kit]
        return Setup(
            map=self.terms.map, entrants=entrants, house_rules=self.terms.house_rules, scene=self.terms.scene
        )

    def salt(self) -> str:
        return salt_from(member.choice_id for member in self.members)
