"""A tournament's settings."""

from typing import Literal

from msgspec import field

from engine.lobby.terms import USUAL
from engine.timing.hours import DAY_SECONDS, Hours, playing_day
from engine.timing.paces import Pacing, is_slow
from engine.tournaments.formats import SEASON_FORMATS, Format, most_entrants
from engine.tournaments.seasons.state import SeasonPlan
from engine.tournaments.teams.model import MOST_RESERVES, MOST_TEAMS, TeamMatch


class Plan(Pacing):
    """What the organiser chooses."""

    format: Format
    ruleset: str
    maps: list[str]
    """Played in turn, round by round and game by game."""
    seeding: Literal["rating", "lottery"] = "rating"
    best_of: int = 1
    third_place: bool = False
    window: int = 15 * 60
    """How long a player has to come to a match."""
    zone: str = "UTC"
    hours: Hours | None = None
    starts_at: float | None = None
    broadcast: int = 0
    """How many rounds late each battle is shown with no fog. 0 is not at all."""
    kit_set: str = USUAL
    house_rules: dict[str, str] = {}
    """Of those that only some maps offer. The others are as usual."""
    team_size: int = 1
    """How many of a team play a match. With 1, everyone plays for themselves."""
    team_match: TeamMatch = "battle"
    season: SeasonPlan = field(default_factory=SeasonPlan)

    @property
    def is_season(self) -> bool:
        return self.format in SEASON_FORMATS

    @property
    def is_quick(self) -> bool:
        """Its players are expected to stay at hand from one match to the next."""
        return not (self.is_season or is_slow(self.pace))

    @property
    def has_teams(self) -> bool:
        return self.team_size > 1

    @property
    def most_entrants(self) -> int:
        most = most_entrants(self.format)
        return min(most, MOST_TEAMS) if self.has_teams else most

    @property
    def most_members(self) -> int:
        return self.team_size + MOST_RESERVES if self.has_teams else 1

    @property
    def most_people(self) -> int:
        return self.most_entrants * self.most_members

    def playing_seconds(self, seconds: int) -> int:
        """With playing hours, "a day" is one day's worth of them."""
        return seconds if seconds < DAY_SECONDS else seconds // DAY_SECONDS * playing_day(self.hours)

    def move_to_zone(self, zone: str) -> None:
        """Playing hours keep their figures, and a set start keeps its moment."""
        self.zone = zone
        if self.hours:
            self.hours = Hours(zone=zone, start=self.hours.start, end=self.hours.end)
