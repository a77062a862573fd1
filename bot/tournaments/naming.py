"""Reads whom an official's typed command names: by name, @username or seed, from a list, or by a reply."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from msgspec import Struct
from msgspec.structs import replace

from bot.orders.spelling import words_of
from engine.board.grid import Cell
from engine.protocol.prompt import Choice, Param
from locales import LANGUAGES
from locales.speaker import Speaker


class TypedCommand(Struct):
    """What follows /gm, with the people whom its message pointed at. It outlives a question."""

    text: str
    picked: dict[str, int] = {}
    """Those chosen from Telegram's list, by the text that stands for them."""
    replied: int | None = None

    def split_newcomer(self, entrants: Sequence[int] | None) -> tuple["TypedCommand", int | None]:
        """Takes out the person that the command ends with, unless they are given by a username.

        `entrants` is None for a command that names nobody else.
        """
        words, slashes, reason = f" {self.text}".partition(" //")
        words = words.strip()
        names = sorted(self.picked, key=len, reverse=True)
        picked = next((name for name in names if f" {words}".endswith(f" {name}")), None)
        username = re.search(r"(?<!\S)@\w+\Z", words)
        last = picked or (username[0] if username else "")
        before = words.removesuffix(last).strip()
        # With one person typed and another replied to, the entrant is the one to be replaced.
        types_entrant = entrants is not None and not before and self.replied not in (None, *entrants)
        if not last or types_entrant:
            return replace(self, replied=None), self.replied
        if picked is None:
            return self, None
        others = {name: player for name, player in self.picked.items() if name != picked}
        rest = TypedCommand(text=before + slashes + reason, picked=others, replied=self.replied)
        return rest, self.picked[picked]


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
            for choice in param.choices or []
            if isinstance(choice, Choice) and not choice.value.isdecimal()
            if words in map(words_of, [choice.value, *(speak(choice.label) for speak in self.speakers())])
        ]

    def _seed_of(self, player: int | None) -> list[str]:
        return [str(seed) for seed, entrant in enumerate(self.players) if entrant == player]
