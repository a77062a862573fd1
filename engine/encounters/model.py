"""An encounter as it is kept. All of it but its name and its ground is secret from the players."""

from collections.abc import Callable
from typing import Annotated, Final, Literal, Self, get_args

from pydantic import Field, StrictInt, StringConstraints

from engine.board.grid import Cell, Direction
from engine.protocol.prompt import MOST_NARRATED
from engine.protocol.text import Text, phrase, verbatim
from engine.rules import encounter as plain
from engine.rules.content import MONSTERS, Sections, Strict
from engine.rules.toolkit.maps import MOST_SEATS, OwnAlphabet
from engine.rules.toolkit.newcomers import MOST_SPAWNED
from engine.rules.toolkit.params import LONGEST_NAME

USUAL_KITS = "usual"
ON_CALL: Final = "call"
LAST_ARRIVAL = 40
LONGEST_ROUTE = 12
LONGEST_TITLE = 40
MOST_LOOT = 40
MOST_COUNTED = 9

Passage = Literal["opening", "ending", "notes"]
PASSAGES: tuple[Passage, ...] = get_args(Passage)

_Id = Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_TITLE)]
_Count = Annotated[StrictInt, Field(ge=1, le=MOST_COUNTED)]
_Prose = Annotated[str, StringConstraints(max_length=MOST_NARRATED)]


class Enemy(Strict, frozen=True):
    kit: _Id
    """The id of a kit or a monster: whatever `spawn` takes."""
    name: Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_NAME)] | None = None
    cell: Cell | None = None
    place: Annotated[StrictInt, Field(ge=1, le=99)] | None = None
    """Where there is no board."""
    facing: Direction | None = None
    health: Annotated[StrictInt, Field(ge=1, le=999)] | None = None
    """In place of its kit's."""
    loot: Annotated[dict[_Id, _Count], Field(max_length=8)] = {}
    arrives: Annotated[StrictInt, Field(ge=1, le=LAST_ARRIVAL)] | Literal["call"] = 1
    """In which round, or at the GM's word."""
    conduct: Literal["gm", "guard", "patrol", "hunt"] = "gm"
    route: Annotated[list[Cell], Field(max_length=LONGEST_ROUTE)] = []
    """The cells that its patrol visits in turn, before it comes back to its own."""
    party: Annotated[StrictInt, Field(ge=1, le=MOST_SEATS)] = 1
    """It is there only for a party of at least so many."""


class Loot(Strict, frozen=True):
    """Items or weapons that lie on the field."""

    cell: Cell
    item: _Id
    count: _Count = 1


class Encounter(Strict, frozen=True):
    rules: _Id
    name: _Id
    kit_set: _Id = USUAL_KITS
    """The shipped set whose kits and gear it uses besides the usual ones."""
    map: _Id | None = None
    """The id of a map or a scene: a shipped one, or one in `content`."""
    rows: Annotated[list[Annotated[str, StringConstraints(max_length=99)]], Field(max_length=99)] = []
    """A map of its own, in place of that."""
    alphabet: OwnAlphabet = None
    starts: Annotated[list[Cell], Field(max_length=MOST_SEATS)] = []
    """The party's, by seat. With none, they are the map's."""
    enemies: Annotated[list[Enemy], Field(max_length=MOST_SPAWNED)] = []
    loot: Annotated[list[Loot], Field(max_length=MOST_LOOT)] = []
    opening: _Prose = ""
    ending: _Prose = ""
    """Narrated if the party wins."""
    notes: _Prose = ""
    content: Sections = {}
    """Its own monsters, weapons, items and the like."""
    shipped: str | None = None
    """The id under which the locales have its words, if it comes with the bot."""

    @property
    def title(self) -> Text:
        return phrase(f"story-{self.shipped}-name") if self.shipped else verbatim(self.name)

    def passage(self, which: Passage) -> Text | None:
        if self.shipped:
            return phrase(f"story-{self.shipped}-{which}")
        return verbatim(words) if (words := getattr(self, which)) else None

    def in_words(self, say: Callable[[Text], str]) -> Self:
        """A shipped one as if somebody had written it in one language."""
        if not self.shipped:
            return self
        words = {which: say(phrase(f"story-{self.shipped}-{which}")) for which in ("name", *PASSAGES)}
        monsters = {
            key: {"name": say(phrase(f"{self.rules}-kit-{key}"))} | monster
            for key, monster in self.content[MONSTERS].items()
        }
        return self.model_copy(
            update=words | {"content": self.content | {MONSTERS: monsters}, "shipped": None}
        )

    def for_party(self, size: int) -> plain.Encounter:
        """What the rules are given, and so all that a record publishes of it."""
        enemies = [_plain(enemy) for enemy in self.enemies if enemy.party <= size]
        loot = [plain.Loot(pile.cell, pile.item, pile.count) for pile in self.loot]
        return plain.Encounter(self.starts[:size], enemies, loot)


def _plain(enemy: Enemy) -> plain.Enemy:
    return plain.Enemy(
        kit=enemy.kit,
        name=verbatim(enemy.name) if enemy.name else None,
        cell=enemy.cell,
        place=enemy.place,
        facing=enemy.facing,
        health=enemy.health,
        loot=enemy.loot,
        arrives=None if enemy.arrives == "call" else enemy.arrives,
        conduct=None if enemy.conduct == "gm" else enemy.conduct,
        route=enemy.route,
    )
