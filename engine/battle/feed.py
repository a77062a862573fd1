"""What a battle keeps for each viewer: their counters, and their latest lines and cues."""

from collections.abc import Collection
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from engine.battle.highlights import Highlight, weight_of, with_highlight
from engine.protocol.codec import compact_json, from_json
from engine.protocol.events import URGENT_TONES, Cue, Event, Line
from engine.protocol.refusal import Refusal

LINES_KEPT = 12
CHARACTERS_KEPT = 10_000
"""Of a feed's lines together. Two of the longest narrations fit, such as an opening and the GM's notes."""
CUES_KEPT = 16
MOST_FREE_ACTIONS = 100
"""Pings, messages, standing answers and changes to a draft, from one of a player's turns to the next."""


class Feed(Struct):
    """One viewer's counters and latest news. Nothing in it moves for a reason hidden from them."""

    seq: int = 0
    prompt_seq: int = 0
    """The seq at which their prompt last changed; an answer from before it is stale."""
    calls: int = 0
    """Counts the times that they have been called upon to act."""
    called_for: str = ""
    called_at: float = 0.0
    called_seq: int = 0
    """The seq at which they were last called. An answer from before it was meant for an earlier turn."""
    missed_at: float = 0.0
    """When a call last ended otherwise than by their answer."""
    free_actions: int = 0
    """Since they were last called."""
    line_count: int = 0
    urgent_line: int = 0
    """The last that was team talk, a notice or narration, which the chat must pass on at once."""
    cue_count: int = 0
    saved_lines: list[str] = []
    """The latest, as JSON. They are most of a battle's bulk, and an action has no need to read them."""
    saved_cues: list[str] = []
    saved_highlights: list[Highlight] = []
    caught_up: bool = False
    """They have acted since their last line, so the next one ends these highlights."""

    @property
    def lines(self) -> list[Line]:
        return [*map(_line, self.saved_lines)]

    @property
    def cues(self) -> list[Cue]:
        return [*map(_cue, self.saved_cues)]

    @property
    def highlights(self) -> list[Line]:
        return [_line(highlight.line) for highlight in self.saved_highlights]

    def is_current(self, seq: int) -> bool:
        return self.prompt_seq <= seq <= self.seq

    def spend_free_action(self) -> None:
        if self.free_actions >= MOST_FREE_ACTIONS:
            raise Refusal("refusal-many-free-actions", most=MOST_FREE_ACTIONS)
        self.free_actions += 1

    def keep_lines(self, lines: list[Line]) -> None:
        self.saved_lines = _latest([compact_json(line).decode() for line in lines[-LINES_KEPT:]])

    def hear(self, event: Event, written: dict[int, str], own_units: Collection[str]) -> None:
        """`written` has the JSON of each line and cue by its identity, as many viewers hear the same ones."""
        if event.line:
            self.line_count += 1
            if event.line.tone in URGENT_TONES:
                self.urgent_line = self.line_count
            saved = _numbered(event.line, self.line_count, written)
            self.saved_lines = _latest([*self.saved_lines, saved])
            if self.caught_up:
                self.saved_highlights, self.caught_up = [], False
            if (weight := weight_of(event.line, event.cue, own_units)).rank:
                self.saved_highlights = with_highlight(self.saved_highlights, Highlight(weight, saved))
        if event.cue:
            self.cue_count += 1
            self.saved_cues = [
                *self.saved_cues[1 - CUES_KEPT :],
                _numbered(event.cue, self.cue_count, written),
            ]


def _latest(saved_lines: list[str]) -> list[str]:
    """The rest are in the log."""
    kept = saved_lines[-LINES_KEPT:]
    while len(kept) > 1 and sum(map(len, kept)) > CHARACTERS_KEPT:
        del kept[0]
    return kept


def _numbered(news: Line | Cue, n: int, written: dict[int, str]) -> str:
    if id(news) not in written:
        written[id(news)] = compact_json(replace(news, n=0)).decode().removesuffix("}")
    return f'{written[id(news)]},"n":{n}}}'


@lru_cache(maxsize=4096)
def _line(saved: str) -> Line:
    return from_json(saved, Line)


@lru_cache(maxsize=4096)
def _cue(saved: str) -> Cue:
    return from_json(saved, Cue)
