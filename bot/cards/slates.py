"""A scene's or a prompt's small tables, as lines of text."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.cards import Sheet
from bot.cards.dice import thrown
from bot.cards.labels import percent
from bot.cards.parts import side_mark
from bot.post import bold, italic, joined, lines, struck
from engine.protocol.slate import Row, Slate

_STATES = {"active": "▶️", "waiting": "⏸", "done": "✔️", "out": "☠️"}
_INDENT = "\N{NO-BREAK SPACE}" * 3


def slates(sheet: Sheet, shown: Sequence[Slate], briefly: bool = False) -> Markup:
    """Briefly, each is one line of names."""
    return lines(*(_slate(sheet, slate, briefly) for slate in shown if slate.rows))


def _slate(sheet: Sheet, slate: Slate, briefly: bool) -> Markup:
    title = sheet.speaker(slate.title)
    has_details = any(row.note or row.dice or row.depth or row.odds is not None for row in slate.rows)
    if briefly or (slate.narrow and not has_details):
        names = (joined("", _STATES.get(row.state), _name(sheet, row)) for row in slate.rows)
        return joined(" ", bold(f"{title}:"), joined(" → " if slate.narrow else ", ", *names))
    # A row that is only a name for its taps is already on the keyboard.
    rows = [row for row in slate.rows if not row.taps or row.note or row.dice or row.value is not None]
    return lines(bold(title), *(_row(sheet, row) for row in rows))


def _row(sheet: Sheet, row: Row) -> Markup:
    indent = f"{_INDENT * (row.depth - 1)}↳" if row.depth else None
    is_repeated = [die.value for die in row.dice] == [row.value]
    number = f"{row.tag}." if row.tag else None
    mark = joined("", number, _STATES.get(row.state), side_mark(sheet, row.side)) or "▫️"
    # A note already says which dice are to be thrown.
    dice = [die for die in row.dice if die.value or not row.note]
    return joined(
        " · ",
        joined(" ", indent, mark, _name(sheet, row)),
        italic(sheet.speaker(row.note)) if row.note else None,
        joined(" ", thrown(dice), None if row.value is None or is_repeated else bold(str(row.value))),
        None if row.odds is None else bold(percent(row.odds)),
    )


def _name(sheet: Sheet, row: Row) -> str:
    name = sheet.speaker.inline(row.name)
    return bold(name) if row.state == "active" else struck(name) if row.state == "out" else name
