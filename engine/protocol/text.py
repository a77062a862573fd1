"""Words that wait for a reader: the engine names what to say, and a front end says it in some language."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any

from engine.board.grid import Cell

_COMMA = ", "


class Text:
    """Never changes. It is no struct, so that an encoder has to ask for its words or its stored form."""

    __slots__ = ("_hash", "_identity", "plain")

    def __init__(self, plain: dict[str, Any], identity: Hashable) -> None:
        self.plain = plain
        """The form in which it is stored and published."""
        self._identity = identity
        self._hash = hash(identity)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._identity == other._identity

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.plain})"

    def __reduce__(self) -> tuple[object, ...]:
        return text_from_plain, (self.plain,)


class Phrase(Text):
    """A locale key with its arguments. A plain string argument is shown as it is."""

    __slots__ = ("args", "key")

    def __init__(self, key: str, args: dict[str, int | str | Text] | None = None) -> None:
        self.key = key
        self.args = args or {}
        plain = {"key": key, "args": args} if args else {"key": key}
        super().__init__(plain, (key, *chain(*sorted(self.args.items()))))


class PlayerName(Text):
    """The name of whoever holds a seat, looked up when it is shown."""

    __slots__ = ("seat",)

    def __init__(self, seat: int) -> None:
        self.seat = seat
        super().__init__({"seat": seat}, seat)


class PersonName(Text):
    """The name of someone who is not known by a seat, such as a GM."""

    __slots__ = ("player",)

    def __init__(self, player: int) -> None:
        self.player = player
        """In a battle's log, their number in that battle. Anywhere else, their Telegram id."""
        super().__init__({"player": player}, player)


class CellName(Text):
    """A cell's label in the battle's alphabet."""

    __slots__ = ("cell",)

    def __init__(self, cell: Cell) -> None:
        self.cell = cell[0], cell[1]
        super().__init__({"cell": self.cell}, self.cell)


class OwnWords(Text):
    """What a player wrote, which is no longer shown once they have asked to be forgotten."""

    __slots__ = ("author", "words")

    def __init__(self, words: str, author: Text | None) -> None:
        self.words = words
        self.author = author
        """None for the GM's fighters."""
        super().__init__({"words": words, "author": author}, (words, author))


class Series(Text):
    """Several texts in a row."""

    __slots__ = ("items", "separator")

    def __init__(self, items: Sequence[Text], separator: str = _COMMA) -> None:
        self.items = list(items)
        self.separator = separator
        plain = (
            {"items": self.items} if separator == _COMMA else {"items": self.items, "separator": separator}
        )
        super().__init__(plain, (separator, *items))


@lru_cache(maxsize=8192, typed=True)
def phrase(key: str, /, **args: int | str | Text) -> Phrase:
    """Every view is made of hundreds of these, and mostly the same ones, so they are shared."""
    return Phrase(key, {name: int(arg) if isinstance(arg, bool) else arg for name, arg in args.items()})


def verbatim(text: str | int) -> Phrase:
    """Something that a person wrote, or a number, as it is."""
    return phrase("text-verbatim", text=str(text))


def typed_words(text: Text) -> str | None:
    """What `verbatim` made it of. None for any other text."""
    return str(text.args["text"]) if isinstance(text, Phrase) and text.key == "text-verbatim" else None


def text_from_plain(plain: object) -> Text:
    """Reads a text's stored form. Raises ValueError if it is none."""
    match plain:
        case Text():
            return plain
        case {"key": str(key), "args": dict(args), **rest} if not rest:
            return phrase(key, **{name: _argument(arg) for name, arg in args.items()})
        case {"key": str(key), **rest} if not rest:
            return phrase(key)
        case {"seat": int(seat), **rest} if not rest:
            return PlayerName(seat)
        case {"player": int(player), **rest} if not rest:
            return PersonName(player)
        case {"words": str(words), "author": author, **rest} if not rest:
            return OwnWords(words, None if author is None else text_from_plain(author))
        case {"cell": [int(column), int(row)], **rest} if not rest:
            return CellName((column, row))
        case {"items": list(items), "separator": str(separator), **rest} if not rest:
            return Series([*map(text_from_plain, items)], separator)
        case {"items": list(items), **rest} if not rest:
            return Series([*map(text_from_plain, items)])
    raise ValueError("not a text")


def _argument(plain: object) -> int | str | Text:
    return plain if isinstance(plain, int | str) else text_from_plain(plain)
