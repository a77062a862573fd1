"""Reads whom an official's typed command names: by name, @username or seed, from a list, or by a reply."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from bot.gm.typed_command import TypedCommand
from bot.orders.words.spelling import words_of
from engine.board.grid import Cell
from engine.protocol.prompt import Param
from locales import LANGUAGES
from locales.speaker import Speaker


@dataclass
class Entrants:
    """Those in a tournament, each at the index of their seed."""

    players: Sequence[int]
    names: Sequence[str]
    usernames: Mapping[str, int]
    """Each with its player."""
    typed: TypedCommand
    meant: str | None = None
    """The value to take wherever a text has several readings."""
    readings: list[str] = field(default_factory=list)
    """The values of the first text that had several."""

    def called(self, text: str | None, param: Param) -> list[str]:
        found = self._answering_to(text, param)
        if len(found) > 1 and not self.readings:
            self.readings = found
        return [self.meant] if self.meant is not None and self.meant in found else found

    def cell(self, text: str) -> Cell | None:
        return None

    def speakers(self) -> list[Speaker]:
        return [Speaker(language) for language in LANGUAGES]

    def _answering_to(self, text: str | None, param: Param) -> list[str]:
        if text is None:
            return self._seed_of(self.typed.replied)
        if text in self.typed.picked:
            return self._seed_of(self.typed.picked[text])
        if text.startswith("@"):
            return self._seed_of(self.usernames.get(text[1:].lower()))
        words = words_of(text)
        names = {str(seed): words_of(name) for seed, name in enumerate(self.names)}
        exact = [seed for seed, name in names.items() if words and name == words]
        if number := re.fullmatch(r"([#№]?)([0-9]{1,3})", text):
            seeds = [seed for seed in names if int(seed) == int(number[2]) - 1]
            return seeds if number[1] else list(dict.fromkeys([*seeds, *exact]))
        partial = [seed for seed, name in names.items() if len(words) == 1 and words[0] in name]
        return [*(exact or partial), *self._outcomes(words, param)]

    def _outcomes(self, words: tuple[str, ...], param: Param) -> list[str]:
        """The choices that are nobody, such as a draw."""
        return [
            choice.value
            for choice in param.labelled()
            if not choice.value.isdecimal()
            if words in map(words_of, [choice.value, *(speak(choice.label) for speak in self.speakers())])
        ]

    def _seed_of(self, player: int | None) -> list[str]:
        return [str(seed) for seed, entrant in enumerate(self.players) if entrant == player]
