"""Takes the own words of people who asked to be forgotten out of a battle and its log."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from engine.battle.holders import Substitution, credited, former_holders
from engine.battle.state import NO_STORY, Battle
from engine.protocol.events import Event, Line
from engine.protocol.text import OwnWords, Phrase, PlayerName, Text

ERASED = "…"


@dataclass(frozen=True)
class Erasure:
    authors: frozenset[Text | None]
    """As OwnWords name them: by seat, by number, or None for the GM."""
    substitutions: Sequence[Substitution]

    def asides(self, n: int, asides: list[Event]) -> list[Event]:
        """Those of entry `n`."""
        holders = former_holders(self.substitutions, n)
        return [
            replace(aside, line=_erased(aside.line))
            if aside.line and self._is_theirs(credited(aside.line, holders))
            else aside
            for aside in asides
        ]

    def apply(self, battle: Battle) -> None:
        """To its latest lines, and to the words that wait with an order."""
        for feed in battle.feeds.values():
            feed.keep_lines([_erased(line) if self._is_theirs(line) else line for line in feed.lines])
            highlights = zip(feed.saved_highlights, feed.highlights, strict=True)
            feed.saved_highlights = [saved for saved, line in highlights if not self._is_theirs(line)]
        for held in battle.held:
            if PlayerName(held.seat) in self.authors:
                held.story = NO_STORY
        for plan in battle.plans.values():
            if (PlayerName(plan.seat) if plan.seat < battle.seats else None) in self.authors:
                plan.order = replace(plan.order, prose="", aloud="")

    def _is_theirs(self, line: Line) -> bool:
        match line.text:
            case Phrase(args={"words": OwnWords(author=author)}):
                return author in self.authors
        return False


def _erased(line: Line) -> Line:
    match line.text:
        case Phrase(key=key, args={"words": OwnWords(author=author)} as args):
            return replace(line, text=Phrase(key, {**args, "words": OwnWords(ERASED, author)}))
    return line
