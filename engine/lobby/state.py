"""A lobby as it is saved: who sits in it, on what terms, and until when."""

import hmac
from functools import reduce
from typing import Literal

from msgspec import Struct, field

from engine.battle.breaks import LONG_BREAK, PRESENT_SECONDS, RINGING_BREAK, spans_long_break
from engine.battle.clocks import warning_time
from engine.battle.state import GmMode
from engine.lobby.computers import level_of
from engine.protocol.catalogue import Catalogue, MapCard
from engine.protocol.text import Phrase
from engine.rules.computer import Level
from engine.rules.content import Sections
from engine.rules.content_overlay import overlaid
from engine.rules.dice import salt_from
from engine.rules.setup import Entrant, Setup
from engine.timing.hours import DAY_SECONDS, Hours, after, playing_day
from engine.timing.outages import Outage, OutageCursor
from engine.timing.paces import Pacing, is_slow

OPEN_SECONDS = 60 * 60
LEAST_KIT_SECONDS = 120
USUAL = "usual"


class Terms(Pacing, kw_only=True):
    ruleset: str
    map: str
    teams: bool = False
    refereed: bool = False
    scene: bool = False
    house_rules: dict[str, str]
    carry_over: bool = False
    """Fighters begin with the gauges that the last battle left them."""
    kit_set: str = USUAL
    own: dict[str, Sections] = {}
    """The group's own content that is in use, under the setting that brought it in."""

    @classmethod
    def usual(cls, ruleset: str, catalogue: Catalogue) -> "Terms":
        house_rules = {rule.id: rule.default for rule in catalogue.house_rules}
        return cls(ruleset=ruleset, map=catalogue.maps[0].id, house_rules=house_rules)

    @property
    def content(self) -> Sections:
        return reduce(overlaid, (self.own[setting] for setting in sorted(self.own, reverse=True)), {})

    def map_card(self, catalogue: Catalogue) -> MapCard:
        return next(card for card in catalogue.maps if card.id == self.map)


class Member(Struct):
    player: int
    team: int
    joined_at: float
    joined_in: int = 0
    """The lobby's revision then, which tells them from whoever else comes to have their seat."""
    kit: str | None = None
    choice_id: str = ""
    """The id of the command that chose the kit, which the host could not foresee."""
    built: dict[str, str] = {}
    """The kit that they have built for themselves, by ruleset."""
    draft: str | None = None
    """The one that they are building now."""
    picked_at: float = 0.0
    called_again: bool = False
    """They picked a kit for a match too long ago, and must pick again to show that they are there."""
    calls: int = 0
    """Counts the calls and reminders after the first."""

    @property
    def ready(self) -> bool:
        return self.kit is not None and not self.called_again

    def is_there(self, now: float) -> bool:
        return abs(now - self.picked_at) <= PRESENT_SECONDS


class Offer(Struct, frozen=True, kw_only=True):
    """A map or a set of kits that the lobby's group has brought."""

    id: str
    ruleset: str
    setting: Literal["map", "kit_set"]
    name: str
    seats: int = 0
    source: str
    """The id of the stored content that it is part of."""


class Fixture(Struct):
    """What makes a lobby a tournament's match."""

    tournament: str
    group: str
    match: int
    window: int
    pace: int
    """Like the window, in seconds of playing hours."""
    hours: Hours | None
    on_hold: bool = False
    held_at: float = 0.0
    called_off: bool = False
    reminded: bool = False
    never_met: bool = False
    """Both came, but never at the same time, so a turn lasts a day."""

    @property
    def is_slow(self) -> bool:
        return is_slow(self.pace) or self.pace >= playing_day(self.hours)


class PartNews(Struct, frozen=True):
    """What one person is told of a change in their own part."""

    n: int
    text: Phrase


class Lobby(Struct):
    host: int
    terms: Terms
    seed: str
    deadline: float
    status: Literal["open", "preparing", "started", "cancelled", "expired"] = "open"
    outages: OutageCursor = field(default_factory=OutageCursor)
    """For the battle's deadlines too."""
    slowed_at: float | None = None
    """When a long break last made it allow for people being away."""
    members: list[Member] = []
    invited: dict[int, int] = {}
    """For a rematch, the earlier players and their teams. The lobby closes when all of them are back."""
    revocations: int = 0
    """How often its invitation has been revoked."""
    part_news: dict[int, PartNews] = {}
    """The latest for each person."""
    removed: list[int] = []
    """Those whom the host has taken out. They cannot come back."""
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
    offers: list[Offer] = []
    carried: dict[int, dict[str, int]] = {}
    """For a rematch, the gauges with which each player ended the last battle, if the rules keep any."""
    autopilot: Level | None = None
    """The computer commands the GM's fighters."""
    practice: bool = False
    lessons: dict[str, int] | None = None
    """How often each has been shown. None when no hints are wanted."""
    waking: dict[int, Hours | None] | None = None
    """The hours outside each person's night, from the picking of kits to the end. None if no nights count."""

    @property
    def players(self) -> list[int]:
        return [member.player for member in self.members]

    @property
    def humans(self) -> list[int]:
        return [player for player in self.players if not level_of(player)]

    @property
    def followers(self) -> list[int]:
        """Those for whom the computer may pause. A pause for one side would tell another what it saw."""
        sides = {
            side for player, side in zip(self.players, self.sides(), strict=True) if not level_of(player)
        }
        return self.humans if len(sides) == 1 else []

    @property
    def is_friendly(self) -> bool:
        """It cannot count for ratings, however it goes."""
        return self.terms.carry_over or any(map(level_of, self.fielded))

    def computer_at(self, seat: int) -> Level | None:
        return level_of(self.members[seat].player) if seat < len(self.members) else self.autopilot

    def tell_only(self, player: int) -> None:
        """Follows a change that nobody else can see."""
        self.own_changes[player] = self.own_changes.get(player, 0) + 1

    @property
    def waits(self) -> bool:
        return self.status in ("open", "preparing")

    @property
    def patience(self) -> int:
        """How long the present stage may last."""
        if self.fixture:
            return self.fixture.window
        pace = self.terms.pace or DAY_SECONDS
        return max(OPEN_SECONDS, 2 * pace) if self.status == "open" else max(LEAST_KIT_SECONDS, pace)

    @property
    def gm_mode(self) -> GmMode:
        if self.gm is None:
            return "overseer" if self.judges else "none"
        return "seated" if self.gm in self.fielded or self.gm in self.players else "overseer"

    @property
    def on_hold(self) -> bool:
        return self.fixture is not None and self.fixture.on_hold

    def is_gm(self, player: int | None) -> bool:
        return player is not None and (player == self.gm or player in self.judges)

    @property
    def hours(self) -> Hours | None:
        return self.fixture.hours if self.fixture else None

    @property
    def reminder_time(self) -> float | None:
        """When to remind a match's players of its window, unless that has been done."""
        if self.fixture is None or self.fixture.reminded:
            return None
        return warning_time(self.deadline, self.fixture.window, self.hours, self.slowed_at)

    def later(self, time: float, seconds: float) -> float:
        return max(after(time, seconds, hours) for hours in self._awaited_hours())

    def give_back(self, outage: Outage) -> None:
        self.deadline = max(outage.postponed(self.deadline, hours) for hours in self._awaited_hours())

    def _awaited_hours(self) -> list[Hours | None]:
        awaited = (member.player for member in self.members if not member.ready)
        return [self.hours, *(self.waking.get(player) for player in awaited)] if self.waking else [self.hours]

    @property
    def has_nights(self) -> bool:
        """A tournament's playing hours take their place."""
        return is_slow(self.terms.pace) and self.hours is None

    def call_again_if_gone(self, now: float) -> None:
        """Keeps a quick match from beginning against someone who confirmed long ago, and may be asleep."""
        if self.fixture is None or self.fixture.is_slow or not all(member.kit for member in self.members):
            return
        for member in self.members:
            if member.ready and not member.is_there(now):
                member.called_again = True
                member.calls += 1

    def note_long_break(self, now: float) -> None:
        """Gives a day to those who must still pick a kit."""
        day = playing_day(self.hours)
        was_quick = self.patience < day or self.slowed_at is not None
        if self.status == "preparing" and not was_quick:
            return
        if self.status == "preparing":
            self.deadline = max(self.deadline, self.later(now, day))
        if self.fixture:
            self.fixture.window, self.fixture.reminded = max(self.fixture.window, day), False
        self.slowed_at = now

    def slow_overnight(self, now: float) -> None:
        """Gives a day to a short window that would end soon after the playing hours begin again."""
        if self.patience < playing_day(self.hours) and spans_long_break(now, self.deadline, self.hours):
            self.note_long_break(now)

    def resume_after_outage(self, seconds: float, now: float) -> None:
        """Calls again those who are awaited."""
        if self.on_hold:
            return
        self.slow_overnight(now)
        if seconds > LONG_BREAK:
            self.note_long_break(now)
        for member in self.members:
            if self.status == "preparing" and not member.ready and seconds > RINGING_BREAK:
                member.calls += 1

    def seats_back(self, now: float) -> list[int] | None:
        """After a long break, the seats whose players are known to be there. None if there was none."""
        if self.slowed_at is None:
            return None
        return [seat for seat, member in enumerate(self.members) if member.is_there(now)]

    def wait_from(self, now: float) -> None:
        self.deadline = self.later(now, self.patience)

    def close(self, now: float) -> None:
        self.status, self.fielded = "preparing", self.players
        self.wait_from(now)

    def move_on(self) -> None:
        """Follows every change that everyone can see."""
        if self.status == "preparing" and not self.on_hold and all(member.ready for member in self.members):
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
        terms = self.terms
        carried = self.carried if terms.carry_over else {}
        entrants = [
            Entrant(kit=member.kit, side=side, gauges=carried.get(member.player, {}))
            for member, side in zip(self.members, self.sides(), strict=True)
            if member.kit
        ]
        return Setup(
            map=terms.map,
            entrants=entrants,
            house_rules=terms.house_rules,
            scene=terms.scene,
        )

    def salt(self) -> str:
        return salt_from(member.choice_id for member in self.members)
