"""The ways in which a typed command names someone: by name, @username or number, or by replying to them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from bot.orders.scanning.cells import label_at
from bot.orders.words.names import Roll
from bot.orders.words.spelling import words_of
from engine.board.grid import Cell
from engine.protocol.prompt import Param
from engine.protocol.view import View
from locales import LANGUAGES
from locales.speaker import Speaker


class Naming(Protocol):
    def called(self, text: str | None, param: Param) -> list[str]:
        """The parameter's values that answer to a text. None asks for whoever was replied to."""

    def cell(self, text: str) -> Cell | None: ...

    def speakers(self) -> list[Speaker]: ...


@dataclass
class Fighters:
    """Those in a battle."""

    view: View
    names: Sequence[str]
    usernames: Mapping[str, int] = field(default_factory=dict)
    """Each with its seat."""
    replied_seat: int | None = None
    picked: Mapping[str, int | None] = field(default_factory=dict)
    """The seats of those picked from Telegram's list, by the text that stands for each."""

    def __post_init__(self) -> None:
        self._roll = Roll(self.view, self.names)

    def called(self, text: str | None, param: Param) -> list[str]:
        units = self.view.units
        is_person = text is None or text.startswith("@") or text in self.picked
        if text is None or is_person:
            seat = self._seat(text)
            found = [unit for unit in units if seat is not None and unit.seat == seat]
        elif (number := _number(text)) is not None and param.people:
            found = [unit for unit in units if unit.seat == number - 1]
        else:
            ids = self._named(words_of(text)) if number is None else self._roll.numbered(number)
            found = [unit for unit in units if unit.id in ids]
        if param.people:
            return sorted({str(unit.seat) for unit in found if unit.seat is not None})
        found = [unit for unit in found if unit.id in param.values()] or found
        if is_person:
            found = [unit for unit in found if not unit.leader] or found
        return sorted(unit.id for unit in found)

    def _seat(self, text: str | None) -> int | None:
        if text is None:
            return self.replied_seat
        return self.picked[text] if text in self.picked else self.usernames.get(text[1:].lower())

    def _named(self, words: tuple[str, ...]) -> frozenset[str]:
        if len(words) != 1:
            return self._roll.called(words)
        return self._roll.called(words) or self._roll.tagged(words[0]) or self._roll.answering_to(words[0])

    def cell(self, text: str) -> Cell | None:
        label = label_at(text, 0, self.view)
        return label.cell if label and label.end == len(text) else None

    def speakers(self) -> list[Speaker]:
        return [Speaker(language, self.names, self.view.alphabet) for language in LANGUAGES]


def _number(text: str) -> int | None:
    found = re.fullmatch(r"[#№u]?([0-9]{1,3})", text.lower())
    return int(found[1]) if found else None
