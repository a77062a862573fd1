"""A tournament as it is saved."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct, field

from engine.battle.breaks import LONG_BREAK
from engine.battle.log import Override
from engine.lobby import admission
from engine.lobby.admission import Membership
from engine.lobby.terms import USUAL, Offer
from engine.protocol.refusal import Forbidden
from engine.protocol.text import Phrase
from engine.rules.content import Sections
from engine.timing.hours import DAY_SECONDS, Hours, playing_day
from engine.timing.outages import OutageCursor, Outages
from engine.timing.paces import Pacing
from engine.tournaments.formats import Draw, Format

LONGEST_WAIT = 7 * DAY_SECONDS
"""For a lobby to be begun, and for a pause to end."""
OVERRIDES_KEPT = 50

Status = Literal["open", "running", "paused", "over", "cancelled"]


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
    kit_set: str = USUAL
    house_rules: dict[str, str] = {}
    """Of those that only some maps offer. The others are as usual."""

    def playing_seconds(self, seconds: int) -> int:
        """With playing hours, "a day" is one day's worth of them."""
        return seconds if seconds < DAY_SECONDS else seconds // DAY_SECONDS * playing_day(self.hours)

    def move_to_zone(self, zone: str) -> None:
        """Playing hours keep their figures, and a set start keeps its moment."""
        self.zone = zone
        if self.hours:
            self.hours = Hours(zone=zone, start=self.hours.start, end=self.hours.end)


class Entrant(Struct):
    player: int
    joined_at: float
    joined_in: int = 0
    """The tournament's revision then, which tells them from whoever else comes to have their place."""
    seen_at: float | None = None
    """When they were last known to be there. Everyone is expected at the start."""

    def may_be_away(self, now: float) -> bool:
        return self.seen_at is not None and now - self.seen_at > LONG_BREAK


class Game(Struct):
    """One battle of a match. Its id is its room's."""

    id: str
    match: int
    seeds: tuple[int, int]
    players: tuple[int, int]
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

    @property
    def live(self) -> bool:
        return not (self.done or self.void)

    @property
    def missed(self) -> bool:
        """It was decided by default, because someone did not come."""
        return self.done and not (self.void or self.fought or self.quitter)


class Notice(Struct):
    """Something that people have yet to be told in private."""

    number: int
    players: list[int]
    text: Phrase
    reason: str | None = None
    """In the official's own words."""


class Tournament(Struct, kw_only=True):
    number: int = 1
    """Among its group's tournaments."""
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

    @property
    def active(self) -> bool:
        return self.status in ("open", "running", "paused")

    @property
    def players(self) -> list[int]:
        return [entrant.player for entrant in self.entrants]

    @property
    def officials(self) -> list[int]:
        return list(dict.fromkeys([*([] if self.organiser_banned else [self.organiser]), *self.judges]))

    @property
    def impartial(self) -> list[int]:
        return [official for official in self.officials if official not in self.fielded]

    def is_organiser(self, player: int | None) -> bool:
        return player == self.organiser and not self.organiser_banned

    def is_in(self, player: int | None) -> bool:
        return player in (*self.players, *self.officials)

    def has_entered(self, player: int) -> bool:
        return player in (*self.players, *self.fielded)

    def note_new_officials(self) -> None:
        """Has the open rooms follow, and bars from entering whoever can now see everything."""
        if self.draw:
            self.overseers = list(dict.fromkeys([*self.overseers, *self.impartial]))
        self.directives += 1

    def remember(self, former_official: int) -> None:
        if former_official not in self.former_officials:
            self.former_officials.append(former_official)

    def notify(self, players: Iterable[int], text: Phrase) -> None:
        if readers := list(dict.fromkeys(players)):
            self.notices_made += 1
            self.notices.append(Notice(number=self.notices_made, players=readers, text=text))

    def depose(self, player: int) -> None:
        """Takes any office from someone who is banned from the group."""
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

    def check_admits(self, player: int, membership: Membership, token: object) -> None:
        if player in self.removed:
            raise Forbidden("refusal-removed")
        if not (membership is Membership.OUTSIDER and self.is_in(player)):
            admission.check(membership, token, self.invitation)

    def seed_of(self, player: int | None) -> int | None:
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
            starts_at = self.plan.starts_at
            if self.status == "open" and starts_at and outage.start < starts_at <= outage.end:
                self.plan.starts_at = outage.postponed(starts_at)
                self.expect_entrants(starts_at)

    def expect_entrants(self, time: float) -> None:
        for entrant in self.entrants:
            if entrant.seen_at is None:
                entrant.seen_at = time

    def note_seen(self, times: dict[int, float]) -> None:
        for entrant in self.entrants:
            if entrant.player in times:
                entrant.seen_at = max(entrant.seen_at or 0, times[entrant.player])

    def note(self, override: Override) -> None:
        self.audit = [*self.audit[1 - OVERRIDES_KEPT :], override]
        self.overrides += 1
