"""Words that wait for a reader: the engine names what to say, and a front end says it in some language."""

from __future__ import annotations

from functools import lru_cache
from typing import Annotated, Any

from pydantic import Field, SerializationInfo, SerializeAsAny, model_serializer

from engine.board.grid import Cell
from engine.protocol.model import Model

_COMMA = ", "


class _Spoken(Model, frozen=True, extra="forbid"):
    @model_serializer
    def _speak(self, info: SerializationInfo) -> Any:
        """Dumped with a speaker as the context, a model turns all its texts into strings."""
        return info.context(self) if info.context else self._plain()

    def _plain(self) -> dict[str, Any]:
        """Without its defaults. It is written by hand because pydantic would dump it twice over."""
        return self.__dict__


class Phrase(_Spoken, frozen=True):
    """A locale key with its arguments. A plain string argument is shown as it is."""

    key: str
    args: dict[str, int | str | Text] = {}

    def _plain(self) -> dict[str, Any]:
        return self.__dict__ if self.args else {"key": self.key}


class PlayerName(_Spoken, frozen=True):
    """The name of whoever holds a seat, looked up when it is shown."""

    seat: int


class PersonName(_Spoken, frozen=True):
    """The name of someone who is not known by a seat, such as a GM."""

    player: int
    """In a battle's log, their number in that battle. Anywhere else, their Telegram id."""


class CellName(_Spoken, frozen=True):
    """A cell's label in the battle's alphabet."""

    cell: Cell


class Series(_Spoken, frozen=True):
    """Several texts in a row."""

    items: list[Text]
    separator: str = _COMMA

    def _plain(self) -> dict[str, Any]:
        return {"items": self.items} if self.separator == _COMMA else self.__dict__


# Left to itself, pydantic tries every kind at every level of nesting, to load a text and again to dump it.
Text = Annotated[
    Phrase | PlayerName | PersonName | CellName | Series, Field(union_mode="left_to_right"), SerializeAsAny()
]

Phrase.model_rebuild()
Series.model_rebuild()


def phrase(key: str, /, **args: int | str | Text) -> Phrase:
    if not args or all(type(arg) is int for arg in args.values()):
        return _stock_phrase(key, **args)
    return Phrase(key=key, args=args)


@lru_cache(maxsize=4096)
def _stock_phrase(key: str, /, **args: int | str | Text) -> Phrase:
    """Every view is made of hundreds of these, and mostly the same ones."""
    return Phrase(key=key, args=args)


def verbatim(text: str | int) -> Phrase:
    """Something that a person wrote, or a number, as it is."""
    return phrase("text-verbatim", text=str(text))
