"""A tournament as it is saved."""

import hmac
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from engine.battle.breaks import LONG_BREAK
from engine.battle.log import Override
from engine.lobby import admission
from engine.lobby.admission import Membership
from engine.lobby.commentators import Commentators
from engine.lobby.terms import Offer
from engine.protocol.refusal import Forbidden, Refusal
from engine.protocol.text import PersonName, Phrase
from engine.rules.content import Sections
from engine.timing.hours import DAY_SECONDS
from engine.timing.outages import OutageCursor, Outages
from engine.tournaments.formats import Draw, Match
from engine.tournaments.game import Game
from engine.tournaments.plan import Plan
from engine.tournaments.seasons.state import Calendar
from engine.tournaments.teams.model import (
    Fixture,
    Lineup,
    Team,
    Teammate,
)

LONGEST_WAIT = 7 * DAY_SECONDS
"""For a lobby to be begun, and for a pause to end."""
OVERRIDES_KEPT = 50

Status = Literal["open", "running", "paused", "over", "cancelled"]


class Entrant(Struct):
    """Who has a seed: one person, or a team."""

    player: int
    """Of a team, its captain."""
    joined_at: float
    joined_in: int = 0
    """The tournament's revision then, which tells them from whoever else comes to have their place."""
    seen_at: float | None = None
    """When they were last known to be there. Everyone is expected at the start."""
    team: int | None = None
    """Its number."""


class Notice(Struct):
    """Something that people have yet to be told in private."""

    number: int
    players: list[int]
    text: Phrase
    reason: str | None = None
    """In the official's own words."""
    match: int | None = None
    """In a season, the match whose time it is about."""


class Tournament(Struct, kw_only=True):
    number: int = 1
    """Among its group's tournaments, or among its seasons."""
    organiser: int
    plan: Plan
    seed: str
    """Secret. Lots and the games' ids come from it."""
    deadline: float
    outages: OutageCursor = field(default_factory=OutageCursor)
    status: Status = "open"
    lapsed: Literal["too_few", "idle"] | None = None
    """Why it was cancelled, if nobody cancelled it."""
    pause_noticed: bool = False
    """Everyone has been told that the pause is about to run out."""
    pause_ran_out: bool = False
    """The last pause ended by itself, at an hour when nobody may have been there."""
    entrants: list[Entrant] = []
    """In the order of joining, and by seed once it has begun."""
    revocations: int = 0
    """How often its invitation has been revoked."""
    removed: list[int] = []
    """Those whom the organiser took out of its lobby. They cannot come back."""
    organiser_banned: bool = False
    judges: list[int] = []
    overseers: list[int] = []
    """Everyone who could have had an all-seeing view of a match, and so can never enter."""
    commentators: Commentators = field(default_factory=Commentators)
    """They are among the overseers."""
    fielded: list[int] = []
    """Everyone who has been an entrant since it began, and so can never have that view."""
    offers: list[Offer] = []
    """The maps and sets of kits that its group has brought."""
    own: dict[str, Sections] = {}
    """Copies of those that its plan names, by their ids."""
    draw: Draw | None = None
    games: list[Game] = []
    directives: int = 0
    """Counts the changes that open rooms must follow: a pause, or other judges."""
    audit: list[Override] = []
    overrides: int = 0
    former_officials: list[int] = []
    """The audit still names them."""
    notices: list[Notice] = []
    notices_made: int = 0
    revision: int = 0
    """Counts the changes that everyone can see."""
    teams: list[Team] = []
    """Each becomes an entrant only when it is given a seed."""
    unattached: list[Teammate] = []
    """Those who have entered a tournament of teams, and have no team yet."""
    teams_founded: int = 0
    teammates_entered: int = 0
    fixtures: list[Fixture] = []
    lineups: dict[int, Lineup] = {}
    """By the team's number. They are secret."""
    own_changes: dict[int, int] = {}
    """Counts, for each person, the changes to a line-up that they could see."""
    calendar: Calendar | None = None
    """A season's, once it has begun."""

    @property
    def takes_entries(self) -> bool:
        return self.status == "open" or bool(self.active and self.calendar and self.calendar.takes_entries)

    @property
    def active(self) -> bool:
        return self.status in ("open", "running", "paused")

    @property
    def players(self) -> list[int]:
        """By seed. Of teams, these are only the captains: `contestants` has everyone."""
        return [entrant.player for entrant in self.entrants]

    @property
    def teammates(self) -> list[Teammate]:
        return [*(member for team in self.teams for member in team.members), *self.unattached]

    @property
    def people(self) -> list[Teammate] | list[Entrant]:
        """Everyone who has entered, alone or in a team."""
        return self.teammates if self.plan.has_teams else self.entrants

    @property
    def joining_times(self) -> dict[int, float]:
        return {person.player: person.joined_at for person in self.people}

    @property
    def contestants(self) -> list[int]:
        return list(self.joining_times)

    def members_of(self, seed: int) -> list[int]:
        """All the people who have this seed, with any reserves."""
        return self.team_at(seed).players if self.plan.has_teams else [self.entrants[seed].player]

    def people_in(self, match: Match) -> list[int]:
        return [player for seed in match.players for player in self.members_of(seed)]

    def team_at(self, seed: int) -> Team:
        return next(team for team in self.teams if team.number == self.entrants[seed].team)

    def team_of(self, player: int | None) -> Team | None:
        return next((team for team in self.teams if player in team.players), None)

    def seed_of_team(self, team: Team) -> int | None:
        return next((seed for seed, entrant in enumerate(self.entrants) if entrant.team == team.number), None)

    def fixture_of(self, match: int) -> Fixture | None:
        return next((fixture for fixture in self.fixtures if fixture.match == match), None)

    def tell_only(self, player: int) -> None:
        """Follows a change that others cannot see."""
        self.own_changes[player] = self.own_changes.get(player, 0) + 1

    def seq_for(self, player: int | None) -> int:
        return self.revision + (self.own_changes.get(player, 0) if player else 0)

    def without_secrets(self) -> "Tournament":
        """For telling whether a change is one that everyone can see."""
        return replace(self, lineups={}, own_changes={})

    def secret(self, purpose: str) -> bytes:
        return hmac.digest(bytes.fromhex(self.seed), purpose.encode(), "sha256")

    @property
    def officials(self) -> list[int]:
        return list(dict.fromkeys([*([] if self.organiser_banned else [self.organiser]), *self.judges]))

    @property
    def impartial(self) -> list[int]:
        return [official for official in self.officials if official not in self.fielded]

    def is_organiser(self, player: int | None) -> bool:
        return player == self.organiser and not self.organiser_banned

    def is_in(self, player: int | None) -> bool:
        return player in (*self.contestants, *self.officials)

    def has_entered(self, player: int) -> bool:
        return player in (*self.contestants, *self.fielded)

    def check_may_oversee(self, player: int) -> None:
        """Someone who has entered late, and has yet to be given a seed, may still come to play."""
        if self.draw and player in self.contestants and player not in self.fielded:
            raise Refusal("team-refusal-waits-to-play", name=PersonName(player))

    def note_new_officials(self) -> None:
        """Has the open rooms follow, and bars from entering whoever can now see everything."""
        if self.draw:
            self.overseers = list(dict.fromkeys([*self.overseers, *self.impartial]))
        self.directives += 1

    def remember(self, former_official: int) -> None:
        if former_official not in self.former_officials:
            self.former_officials.append(former_official)

    def notify(self, players: Iterable[int], text: Phrase, match: int | None = None) -> None:
        if readers := list(dict.fromkeys(players)):
            self.notices_made += 1
            self.notices.append(Notice(number=self.notices_made, players=readers, text=text, match=match))

    def depose(self, player: int) -> None:
        """Takes any office from someone who is banned from the group."""
        if player in self.commentators.present:
            self.commentators.remove(player)
            self.directives += 1
        if player in self.officials:
            self.organiser_banned |= player == self.organiser
            self.judges = [judge for judge in self.judges if judge != player]
            self.remember(player)
            self.directives += 1

    @property
    def invitation(self) -> str:
        return admission.invitation_token(self.seed, self.revocations)

    def invitation_for(self, player: int) -> str:
        if not self.is_in(player):
            raise Forbidden("refusal-invitation-outsider")
        return self.invitation

    def team_invitation(self, team: Team) -> str:
        """The token that lets anyone into the tournament, and straight into this team."""
        return admission.invitation_token(
            self.secret(f"team:{team.number}:{team.revocations}").hex(), self.revocations
        )

    def inviting_team(self, token: object) -> Team | None:
        return next(
            (team for team in self.teams if admission.matches(token, self.team_invitation(team))), None
        )

    def check_admits(self, player: int, membership: Membership, token: object) -> None:
        if player in self.removed:
            raise Forbidden("refusal-removed")
        if not (membership is Membership.OUTSIDER and self.is_in(player)):
            team = self.inviting_team(token)
            admission.check(membership, token, self.team_invitation(team) if team else self.invitation)

    def seed_of(self, player: int | None) -> int | None:
        if self.plan.has_teams:
            return self.seed_of_team(team) if (team := self.team_of(player)) else None
        players = self.players
        return players.index(player) if player is not None and player in players else None

    def games_of(self, match: int) -> list[Game]:
        return [game for game in self.games if game.match == match and not game.void]

    def give_back(self, outages: Outages, now: float) -> None:
        """Postpones its own waits. A set start is an appointment, and moves only if it fell in an outage."""
        if not self.active:
            return
        for outage in self.outages.advance(outages, now):
            self.deadline = outage.postponed(self.deadline)
            for fixture in self.fixtures:
                fixture.postpone(outage, self.plan.hours)
            starts_at = self.plan.starts_at
            if self.status == "open" and starts_at and outage.start < starts_at <= outage.end:
                self.plan.starts_at = outage.postponed(starts_at)
                self.expect_entrants(starts_at)

    def expect_entrants(self, time: float) -> None:
        for person in self.people:
            if person.seen_at is None:
                person.seen_at = time

    def note_seen(self, times: dict[int, float]) -> None:
        for person in self.people:
            if person.player in times:
                person.seen_at = max(person.seen_at or 0, times[person.player])

    def may_be_away(self, now: float) -> set[int]:
        return {
            person.player
            for person in self.people
            if person.seen_at is not None and now - person.seen_at > LONG_BREAK
        }

    def note(self, override: Override) -> None:
        self.audit = [*self.audit[1 - OVERRIDES_KEPT :], override]
        self.overrides += 1
