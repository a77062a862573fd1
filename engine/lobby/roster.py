"""Who has which part in a room, and who has had one."""

from msgspec import Struct, field

from engine.battle.breaks import PRESENT_SECONDS
from engine.battle.state import GmMode
from engine.lobby.commentators import Commentators
from engine.lobby.computers import level_of
from engine.protocol.events import COMMENTATOR, GM, PUBLIC, Viewer
from engine.protocol.text import Phrase, phrase
from engine.rules.computer import Level
from engine.timing.hours import Hours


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
    """The kit that they have built for themselves, by ruleset, and the one that they have not finished."""
    knows: list[str] | None = None
    """The rulesets that they had played or learnt when they joined, if that was looked up."""
    draft: str | None = None
    """The one that they are building now."""
    picked_at: float = 0.0
    called_again: bool = False
    """They picked a kit for a match too long ago, and must pick again to show that they are there."""
    calls: int = 0
    """Counts the calls and reminders after the first."""

    @property
    def ready(self) -> bool:
        return self.kit is not None and self.draft is None and not self.called_again

    def is_there(self, now: float) -> bool:
        return abs(now - self.picked_at) <= PRESENT_SECONDS


class PartNews(Struct, frozen=True):
    """What one person is told of a change in their own part."""

    n: int
    text: Phrase


class Roster(Struct):
    host: int
    members: list[Member] = []
    """By seat."""
    gm: int | None = None
    judges: list[int] = []
    """A match's officials. Each is its GM, though only `gm` is sent its panels."""
    autopilot: Level | None = None
    """The computer commands the GM's fighters."""
    invited: dict[int, int] = {}
    """For a rematch or a practice, the players and their teams. The lobby closes when all are in."""
    revocations: int = 0
    """How often its invitation has been revoked."""
    removed: list[int] = []
    """Those whom the host has taken out. They cannot come back."""
    fielded: list[int] = []
    """Everyone who has held a seat since the lobby closed. They can never see everything."""
    overseers: list[int] = []
    """Everyone who has had the all-seeing view. They can never take a seat."""
    chairs: list[int] = []
    """Everyone who has been GM."""
    part_news: dict[int, PartNews] = {}
    """The latest for each person."""
    waking: dict[int, Hours | None] | None = None
    """The hours outside each person's night, from the picking of kits to the end. None if no nights count."""
    host_has_left: bool = False
    """Nobody was there to take the lobby over, so the next to join will."""
    commentators: Commentators = field(default_factory=Commentators)

    @property
    def players(self) -> list[int]:
        return [member.player for member in self.members]

    @property
    def humans(self) -> list[int]:
        return [player for player in self.players if not level_of(player)]

    @property
    def gm_mode(self) -> GmMode:
        if self.gm is None:
            return "overseer" if self.judges else "none"
        return "seated" if self.gm in self.fielded or self.gm in self.players else "overseer"

    @property
    def is_commented(self) -> bool:
        """It has commentators, or has lost them only as the battle began or later."""
        named = self.commentators
        return bool(named.present or named.shut_out) or any(
            person in self.overseers for person in named.barred
        )

    @property
    def objectors(self) -> list[int]:
        """The players who have not accepted its commentators."""
        return self.commentators.not_accepted_by(self.humans) if self.is_commented else []

    def is_gm(self, player: int | None) -> bool:
        return player is not None and (player == self.gm or player in self.judges)

    def member(self, player: int | None) -> Member | None:
        return next((member for member in self.members if member.player == player), None)

    def computer_at(self, seat: int) -> Level | None:
        return level_of(self.members[seat].player) if 0 <= seat < len(self.members) else self.autopilot

    def viewer(self, player: int | None) -> Viewer:
        for seat, member in enumerate(self.members):
            if member.player == player:
                return seat
        if player in self.commentators.present:
            return COMMENTATOR
        return GM if self.is_gm(player) and self.gm_mode == "overseer" else PUBLIC

    def is_outranked(self, player: int) -> bool:
        """Whether they play under a GM who has no seat, and so may not take that GM's place."""
        playing = (*self.players, *self.fielded)
        return player in playing and self.gm is not None and self.gm not in playing

    def may_substitute(self, player: int | None) -> bool:
        """Nobody who knows what another side knows may, nor the GM."""
        return player is None or player not in (
            *self.fielded,
            *self.overseers,
            *self.commentators.barred,
            self.gm,
        )

    def note_overseers(self, people: list[int]) -> None:
        self.overseers = list(dict.fromkeys([*self.overseers, *people]))

    def remove(self, seat: int, by: int) -> None:
        """For good, and their offices go with their seat."""
        removed = self.members.pop(seat).player
        self.removed.append(removed)
        self.invited.pop(removed, None)
        if self.gm == removed:
            self.gm = None
        if self.host == removed:
            self.host = by

    def hand_on(self) -> None:
        """A host with no part in the lobby gives it to its GM, or else to whoever has sat there longest."""
        heir = self.gm or next(iter(self.humans), None)
        has_left = self.host not in (*self.players, self.gm)
        self.host_has_left = has_left and heir is None
        if has_left and heir is not None:
            self.host = heir
            self.tell(heir, phrase("lobby-you-host"))

    def tell(self, player: int, text: Phrase) -> None:
        if level_of(player) is None:
            last = self.part_news.get(player)
            self.part_news[player] = PartNews(n=last.n + 1 if last else 1, text=text)
