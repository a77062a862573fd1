"""A view's map in letters, for a chat that does not take its picture."""

from string import ascii_lowercase

from markupsafe import Markup

from bot.cards import Sheet
from bot.pictures.sheet import cells_of
from bot.post import lines, preformatted
from engine.board.field import FLOOR
from engine.board.grid import Cell, shown_column
from engine.protocol.scene import Preview

OWN, PATH, CURSOR, UNSEEN, LAST_SEEN = "@", "*", "X", "~", "?"
MARKERS = "!$%&=^<>/|0123456789"
"""Each kind of marker takes the next, and the last does for all the rest."""
AREAS = {"smoke": "≈", "scatter": ":", "blast": "×"}


def text_map(sheet: Sheet, plan: Preview | None, cursor: Cell | None) -> Markup:
    view, speaker = sheet.view, sheet.speaker
    assert view.board is not None
    board = view.board
    marks, legend = _ground_marks(sheet, plan)
    marks |= dict.fromkeys(plan.path if plan else [], PATH)
    for number, unit in enumerate(unit for unit in view.units if not unit.out):
        if unit.cell:
            is_alone = unit.mine and not unit.tag
            marks[unit.cell] = OWN if is_alone else ascii_lowercase[number % len(ascii_lowercase)]
            legend.append(f"{marks[unit.cell]} {speaker.inline(unit.name)}")
        elif unit.last_seen:
            marks.setdefault(unit.last_seen.cell, LAST_SEEN)
    if cursor:
        marks[cursor] = CURSOR

    def mark(x: int, y: int) -> str:
        ground = board.rows[y][x]
        return marks.get((x, y)) or (UNSEEN if ground == FLOOR and board.visible[y][x] == "0" else ground)

    # A phone shows about forty characters across.
    gap = " " if len(board.columns) <= 18 else ""
    rows = [
        f"{y + 1:>2} " + gap.join(mark(x, y) for x in range(len(row))) for y, row in enumerate(board.rows)
    ]
    drawn = "\n".join(["   " + shown_column(gap.join(board.columns)), *rows])
    return lines(preformatted(drawn), " · ".join(legend), speaker.say("panel-map-legend"))


def _ground_marks(sheet: Sheet, plan: Preview | None) -> tuple[dict[Cell, str], list[str]]:
    """Those of areas and markers, with their legend."""
    view, marks, signs = sheet.view, dict[Cell, str](), dict[str, str]()
    for overlay in (*view.overlays, *(plan.overlays if plan else ())):
        if sign := AREAS.get(overlay.kind):
            signs[sheet.speaker(overlay.label)] = sign
            marks |= dict.fromkeys(cells_of(overlay.rows), sign)
    unused = iter(MARKERS)
    for marker in (marker for marker in view.markers if not marker.bearing):
        if (label := sheet.speaker(marker.label)) not in signs:
            signs[label] = next(unused, MARKERS[-1])
        marks[marker.cell] = signs[label]
    return marks, [f"{sign} {label}" for label, sign in signs.items()]
