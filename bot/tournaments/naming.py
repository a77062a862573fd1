"""Reads whom an official's typed command names: by name, @username or seed, from a list, or by a reply."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from bot.gm.typed_command import TypedCommand
from bot.orders.words.spelling import words_of
from engine.board.grid import Cell
from engine.protocol.prompt import Param
from engine.services.people.players import Player
from engine.tournaments.naming import entrant_name
from engine.tournaments.state import Tournament
from locales import LANGUAGES
from locales.speaker import Speaker


@dataclass
class Entrants:
    """Those whom a command may name: a tournament's entrants, its teams, or their members."""

    names: Mapping[str, str]
    """By the value that stands for each in an action."""
    values: Mapping[int, str]
    """By player. A member stands for their team."""
    known: Sequence[Player]
    typed: TypedCommand
    are_seeds: bool = False
    """A number names one too."""
    meant: str | None = None
    """The value to take wherever a text has several readings."""
    readings: list[str] = field(default_factory=list)
    """The values of the first text that had several."""

    @classmethod
    def named_by(
        cls,
        param: Param,
        tournament: Tournament,
        speaker: Speaker,
        known: Sequence[Player],
        typed: TypedCommand,
    ) -> Self:
        """The members or teams that the parameter offers, and for any other parameter all the seeds."""
        names = {choice.value: speaker(choice.label) for choice in param.labelled()}
        if param.name == "member":
            values = {person.player: str(person.number) for person in tournament.teammates}
        elif param.name == "team":
            values = {player: str(team.number) for team in tournament.teams for player in team.players}
        else:
            seeds = range(len(tournament.entrants))
            names = {str(seed): speaker(entrant_name(tournament, seed)) for seed in seeds}
            values = {player: str(seed) for seed in seeds for player in tournament.members_of(seed)}
        return cls(names, values, known, typed, are_seeds=param.name not in ("member", "team"))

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
            return self._value_of(self.typed.replied)
        if text in self.typed.picked:
            return self._value_of(self.typed.picked[text])
        if text.startswith("@"):
            owners = (player.number for player in self.known if player.username == text[1:].lower())
            return self._value_of(next(owners, None))
        words = words_of(text)
        names = {value: words_of(name) for value, name in self.names.items()}
        exact = [
            seed for seed, name in names.items() if (words and name == words) or self.names[seed] == text
        ]
        if self.are_seeds and (number := re.fullmatch(r"([#№]?)([0-9]{1,3})", text)):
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

    def _value_of(self, player: int | None) -> list[str]:
        value = self.values.get(player) if player else None
        return [value] if value is not None and value in self.names else []
