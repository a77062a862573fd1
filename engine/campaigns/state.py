"""A campaign as it is saved. In its texts, a `PlayerName` is a character, by their place in the list."""

from typing import Literal

from msgspec import Struct, field

from engine.lobby.terms import Terms
from engine.protocol.text import PlayerName, Text
from engine.rules.sheets import Sheet
from engine.timing.hours import DAY_SECONDS

MOST_SCENES = 200
MOST_CHARACTERS = 40
"""With those who have left."""
MOST_DEEDS = 1000
LONGEST_IDLE = 365 * DAY_SECONDS
NOBODY = 0
"""Stands for a person who has asked to be forgotten."""


class Character(Struct):
    number: int
    """Their place in the campaign's list, from which nobody is ever taken."""
    player: int
    name: str = ""
    """Until they are given one, they go by their player's."""
    notes: str = ""
    """Only their player and the GM see these."""
    kit: str | None = None
    sheet: Sheet = field(default_factory=Sheet)
    experience: int = 0
    keepsakes: dict[str, int] = {}
    """Things that belong to the story, and that no rule knows."""
    has_started: bool = False
    """They have played, or their sheet has changed, so another kit would undo something."""
    absence: Literal["left", "removed"] | None = None

    @property
    def called(self) -> Text:
        return PlayerName(self.number)


class Chapter(Struct):
    """One scene."""

    room: str
    title: Text
    opened_at: float
    opener: int
    gm: int | None
    terms: Terms | None
    """These three are what its room is made from, and are dropped once it is over."""
    party: list[int] = []
    """The characters who are in it. Until it is over, their sheets are the room's to change."""
    stage: Literal["gathering", "playing", "over"] = "gathering"
    verdict: Literal["won", "lost", "draw"] | None = None


class Deed(Struct):
    """One entry of the audit."""

    kind: Literal["gm", "gift", "scene"]
    by: int | None
    """None for what a scene or a rule did."""
    what: Text
    changes: list[Text]
    after_scenes: int
    reason: str = ""


class Campaign(Struct, kw_only=True):
    number: int
    terms: Terms
    """Its rules, its set of kits, and the pace of its last scene."""
    opener: int
    gm: int | None
    story: list[str] = []
    """The shipped encounters that it plays in order, if it needs no GM."""
    title: str = ""
    titled_by: int = NOBODY
    characters: list[Character] = []
    chapters: list[Chapter] = []
    deeds: list[Deed] = []
    gm_seen_at: float
    changed_at: float
    ended_at: float | None = None
    revision: int = 0

    @property
    def active(self) -> bool:
        return self.ended_at is None

    @property
    def current(self) -> Chapter | None:
        return self.chapters[-1] if self.chapters and self.chapters[-1].stage != "over" else None

    @property
    def played(self) -> list[Chapter]:
        return [chapter for chapter in self.chapters if chapter.stage == "over"]

    @property
    def is_story(self) -> bool:
        return bool(self.story)

    @property
    def next_in_story(self) -> str | None:
        """The first of its encounters that has not been won."""
        victories = sum(chapter.verdict == "won" for chapter in self.chapters)
        return next(iter(self.story[victories:]), None)

    @property
    def party(self) -> list[Character]:
        """The fallen included. A player who has become the GM sits out."""
        return [who for who in self.characters if not who.absence and who.player != self.gm]

    @property
    def able(self) -> list[Character]:
        return [who for who in self.party if not who.sheet.fallen]

    @property
    def people(self) -> list[int]:
        """Everyone whom it names."""
        players = (who.player for who in self.characters)
        everyone = [*players, self.opener, self.gm, *(deed.by for deed in self.deeds), self.titled_by]
        return [person for person in dict.fromkeys(everyone) if person]

    def character_of(self, player: int | None) -> Character | None:
        return next((who for who in self.characters if player and who.player == player), None)

    def has_in_party(self, player: int) -> bool:
        return any(who.player == player for who in self.party)

    def is_in_scene(self, who: Character) -> bool:
        return self.current is not None and who.number in self.current.party

    def record(
        self,
        kind: Literal["gm", "gift", "scene"],
        by: int | None,
        what: Text,
        changes: list[Text],
        reason: str = "",
    ) -> None:
        """Gifts are the first to make room, so that nobody can push a GM's edit out with them."""
        self.deeds.append(Deed(kind, by, what, changes, len(self.played), reason))
        if len(self.deeds) > MOST_DEEDS:
            gifts = (place for place, deed in enumerate(self.deeds[:-1]) if deed.kind == "gift")
            del self.deeds[next(gifts, 0)]

    def forget(self, player: int) -> None:
        """Leaves a nameless place where their character was, as the chronicle counts on it."""
        if who := self.character_of(player):
            self.characters[who.number] = Character(who.number, NOBODY, absence="left")
        for deed in self.deeds:
            if deed.by == player:
                deed.by, deed.reason = NOBODY, ""
        if self.titled_by == player:
            self.title, self.titled_by = "", NOBODY
        if self.opener == player:
            self.opener = NOBODY
        if self.gm == player:
            self.gm = None
