"""A lobby as it is saved: its terms, its roster, its origin, and how long it waits."""

import hmac
from typing import Literal

from msgspec import Struct, field

from engine.battle.breaks import PRESENT_SECONDS
from engine.battle.clocks import warning_time
from engine.lobby.computers import level_of
from engine.lobby.origin import Casual, Challenge, Episode, Match, Origin, Pairing, Practice, Tuition
from engine.lobby.roster import Member, Roster
from engine.lobby.terms import EncounterOffer, Offer, Terms
from engine.protocol.catalogue import Catalogue
from engine.rules.dice import salt_from
from engine.rules.setup import Entrant, Setup
from engine.rules.sheets import Sheet
from engine.timing.hours import DAY_SECONDS, Hours, after
from engine.timing.outages import Outage, OutageCursor
from engine.timing.paces import is_slow

OPEN_SECONDS = 60 * 60
LEAST_KIT_SECONDS = 120
SCENE_KIT_SECONDS = 600
STRANGER_KIT_SECONDS = 180


class Lobby(Struct):
    terms: Terms
    roster: Roster
    origin: Origin
    seed: str
    deadline: float
    status: Literal["open", "preparing", "started", "cancelled", "expired"] = "open"
    outages: OutageCursor = field(default_factory=OutageCursor)
    """For the battle's deadlines too."""
    slowed_at: float | None = None
    """When a long break last made it allow for people being away."""
    revision: int = 0
    """Counts the changes that everyone can see."""
    own_changes: dict[int, int] = {}
    """Counts the changes that only one person can see: of their kit, or of their part in the battle."""
    offers: list[Offer] = []
    encounters: list[EncounterOffer] = []

    @property
    def players(self) -> list[int]:
        return self.roster.players

    @property
    def gm(self) -> int | None:
        return self.roster.gm

    def member(self, player: int | None) -> Member | None:
        return self.roster.member(player)

    @property
    def match(self) -> Match | None:
        return self.origin if isinstance(self.origin, Match) else None

    @property
    def practice(self) -> Practice | None:
        return self.origin if isinstance(self.origin, Practice) else None

    @property
    def tuition(self) -> Tuition | None:
        return self.origin if isinstance(self.origin, Tuition) else None

    @property
    def pairing(self) -> Pairing | None:
        return self.origin if isinstance(self.origin, Pairing) else None

    @property
    def is_quick_pairing(self) -> bool:
        return self.pairing is not None and not is_slow(self.terms.pace)

    @property
    def episode(self) -> Episode | None:
        return self.origin if isinstance(self.origin, Episode) else None

    @property
    def challenge(self) -> Challenge | None:
        return self.origin if isinstance(self.origin, Challenge) else None

    @property
    def is_arranged(self) -> bool:
        """A duel that the bot has made for two who may not know each other. It has no GM."""
        return self.challenge is not None or self.pairing is not None

    @property
    def needs_everyone(self) -> bool:
        """A player may have gone before the last was seated, so it begins only if each picks a kit."""
        if not self.follows or self.is_arranged or is_slow(self.terms.pace):
            return self.is_arranged
        times = [member.joined_at for member in self.roster.members if not level_of(member.player)]
        return bool(times) and max(times) - min(times) > PRESENT_SECONDS

    def sheet_of(self, player: int | None) -> Sheet | None:
        role = self.episode.roles.get(player) if self.episode and player else None
        return role.sheet if role else None

    @property
    def carried(self) -> dict[int, dict[str, int]]:
        return self.origin.carried if isinstance(self.origin, Casual) else {}

    @property
    def follows(self) -> str | None:
        return self.origin.follows if isinstance(self.origin, Casual | Pairing) else None

    @property
    def followers(self) -> list[int]:
        """Those for whom the computer may pause. A pause for one side would tell another what it saw."""
        sides = {
            side for player, side in zip(self.players, self.sides(), strict=True) if not level_of(player)
        }
        return self.roster.humans if len(sides) == 1 else []

    @property
    def is_friendly(self) -> bool:
        """It cannot count for ratings, however it goes."""
        if self.pairing:
            return not self.pairing.is_rated
        is_short_handed = self.match is not None and self.sides().count(0) != self.sides().count(1)
        has_computers = any(map(level_of, self.roster.fielded))
        return is_short_handed or self.terms.carry_over or has_computers or bool(self.roster.objectors)

    def tell_only(self, player: int) -> None:
        """Follows a change that nobody else can see."""
        self.own_changes[player] = self.own_changes.get(player, 0) + 1

    @property
    def waits(self) -> bool:
        return self.status in ("open", "preparing")

    @property
    def undecided(self) -> list[int]:
        """Those whose answer about its commentators it waits for. A match waits for kits alone."""
        return [] if self.match else self.roster.commentators.unanswered_by(self.roster.humans)

    @property
    def patience(self) -> int:
        """How long the present stage may last."""
        if self.match:
            return self.match.window
        if self.episode and self.status == "preparing":
            return max(SCENE_KIT_SECONDS, self.terms.pace)
        if self.episode:
            return max(2 * DAY_SECONDS, 2 * self.terms.pace)
        if self.pairing and self.status == "preparing":
            return STRANGER_KIT_SECONDS if self.is_quick_pairing else min(self.terms.pace, DAY_SECONDS)
        pace = self.terms.pace or DAY_SECONDS
        if self.status == "open" or self.challenge:
            return max(OPEN_SECONDS, 2 * pace)
        return max(LEAST_KIT_SECONDS, pace)

    @property
    def on_hold(self) -> bool:
        return self.match is not None and self.match.on_hold

    @property
    def hours(self) -> Hours | None:
        return self.match.hours if self.match else None

    @property
    def reminder_time(self) -> float | None:
        """When to remind a match's players of its window, unless that has been done."""
        if self.match is None or self.match.reminded:
            return None
        return warning_time(self.deadline, self.match.window, self.hours, self.slowed_at)

    def later(self, time: float, seconds: float) -> float:
        return max(after(time, seconds, hours) for hours in self._awaited_hours())

    def give_back(self, outage: Outage) -> None:
        self.deadline = max(outage.postponed(self.deadline, hours) for hours in self._awaited_hours())

    def _awaited_hours(self) -> list[Hours | None]:
        waking, members = self.roster.waking or {}, self.roster.members
        return [
            self.hours,
            *(waking.get(member.player, self.hours) for member in members if not member.ready),
        ]

    @property
    def has_nights(self) -> bool:
        """A tournament's playing hours take their place."""
        return is_slow(self.terms.pace) and self.hours is None

    def wait_from(self, now: float) -> None:
        self.deadline = self.later(now, self.patience)

    def close(self, now: float) -> None:
        self.status, self.roster.fielded = "preparing", self.players
        self.wait_from(now)

    def move_on(self) -> None:
        """Follows every change that everyone can see."""
        all_ready = all(member.ready for member in self.roster.members)
        if self.status == "preparing" and all_ready and not (self.on_hold or self.undecided):
            self.status = "started"
        self.revision += 1

    def seq_for(self, player: int | None) -> int:
        return self.revision + (self.own_changes.get(player, 0) if player else 0)

    def sides(self) -> list[int]:
        if self.terms.scene:
            return [0] * len(self.roster.members)
        return [member.team if self.terms.teams else seat for seat, member in enumerate(self.roster.members)]

    def default_kit(self, player: int, catalogue: Catalogue) -> str:
        """Drawn in secret, or everyone would know the kit of whoever ran out of time."""
        digest = hmac.digest(bytes.fromhex(self.seed), f"kit:{player}".encode(), "sha256")
        return catalogue.kits[int.from_bytes(digest) % len(catalogue.kits)].id

    def setup(self) -> Setup:
        terms = self.terms
        carried = self.carried if terms.carry_over else {}
        entrants = [
            Entrant(member.kit, side, carried.get(member.player, {}), self.sheet_of(member.player))
            for member, side in zip(self.roster.members, self.sides(), strict=True)
            if member.kit
        ]
        encounter = terms.encounter.for_party(len(entrants)) if terms.encounter else None
        return Setup(terms.map, entrants, terms.house_rules, scene=terms.scene, encounter=encounter)

    def salt(self) -> str:
        return salt_from(member.choice_id for member in self.roster.members)
