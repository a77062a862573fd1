"""Draws the standings of a round robin or a Swiss, and the tables of a season."""

from dataclasses import dataclass

from bot.pictures import palette
from bot.pictures.lettering import legible_name
from bot.tournaments.canvas import FADED, MARGIN, TOP, WIDTH, Canvas
from engine.tournaments.formats import Standing
from engine.tournaments.seasons.view import TableView
from engine.tournaments.view import TournamentView

_ROWS = 16
_PITCH = 64
_LEGEND = 44
_PLACE, _NAME, _POINTS, _RECORD, _TIEBREAK = 68, 124, 650, 810, 976
_ARROW = _POINTS - 104


@dataclass(frozen=True)
class Block:
    """Rows under one heading."""

    rows: list[Standing]
    table: TableView | None
    """The division or the group that they are from."""


def table_pages(view: TournamentView) -> list[list[Block]]:
    tables: list[TableView | None] = [*view.season.tables] if view.season else [None]
    pages: list[list[Block]] = []
    for table in tables:
        standings = table.standings if table else view.standings
        for start in range(0, len(standings), _ROWS):
            block = Block(standings[start : start + _ROWS], table)
            if pages and _lines([*pages[-1], block]) <= _ROWS + 1:
                pages[-1].append(block)
            else:
                pages.append([block])
    return pages


def table_height(blocks: list[Block]) -> int:
    return _lines(blocks) * _PITCH + (2 if _has_arrows(blocks) else 1) * _LEGEND


def draw_table(canvas: Canvas, blocks: list[Block]) -> None:
    view, say = canvas.view, canvas.speaker.say
    playing = {seed for match in view.matches if match.live for seed in match.players}
    middle = TOP + _PITCH // 2
    for block in blocks:
        if block.table:
            canvas.write(MARGIN, middle, canvas.speaker(block.table.name), 34, palette.AMBER)
        for x, key in ((_POINTS, "points"), (_RECORD, "record"), (_TIEBREAK, "tiebreak")):
            canvas.write(x, middle, say(f"cup-picture-column-{key}"), 28, palette.DUSK, align="centre")
        for index, row in enumerate(block.rows):
            middle += _PITCH
            if index % 2 == 0:
                band = MARGIN, middle - _PITCH // 2, WIDTH - MARGIN, middle + _PITCH // 2
                canvas.draw.rounded_rectangle(band, 10, palette.FOG)
            _draw_row(canvas, row, block.table, middle)
            if row.seed in playing:
                canvas.draw.circle((_POINTS - 68, middle), 9, palette.PING)
        middle += _PITCH
    ties = "robin" if view.season else view.format
    canvas.write(WIDTH - MARGIN, middle, say(f"cup-picture-ties-{ties}"), 26, FADED, align="right")
    if playing:
        canvas.draw.circle((MARGIN + 12, middle), 9, palette.PING)
        canvas.write(MARGIN + 30, middle, say("cup-picture-live"), 26, palette.PING)
    if _has_arrows(blocks):
        _explain_arrows(canvas, middle + _LEGEND - 6)


def _draw_row(canvas: Canvas, row: Standing, table: TableView | None, middle: int) -> None:
    is_champion = row.seed in canvas.view.champions or (table is not None and row.seed in table.champions)
    colour = palette.AMBER if is_champion else FADED if row.gone else palette.MOON
    room = _POINTS - _NAME - (124 if table else 90)
    if note := _note(canvas, row):
        canvas.entrant(_NAME, middle - 14, row.seed, 30, colour, room)
        canvas.write(_NAME, middle + 16, note, 24, palette.DUSK, room)
    else:
        canvas.entrant(_NAME, middle, row.seed, 36, colour, room)
    if row.medal:
        canvas.medal(_PLACE, middle, row, 24)
    else:
        canvas.write(_PLACE, middle, str(row.place), 32, palette.DUSK, align="centre")
    if table and row.seed in (*table.up, *table.down):
        _draw_arrow(canvas, _ARROW, middle, up=row.seed in table.up)
    for x, figure, size, shade in (
        (_POINTS, _figure(canvas, row.points), 38, colour),
        (_RECORD, f"{row.wins}–{row.draws}–{row.losses}", 32, palette.DUSK),
        (_TIEBREAK, _figure(canvas, row.tiebreak), 32, palette.DUSK),
    ):
        canvas.write(x, middle, figure, size, shade, align="centre")


def _note(canvas: Canvas, row: Standing) -> str:
    """What stands under a name: why they have no place, or else a team's members."""
    if row.remark:
        return canvas.speaker.say(f"cup-remark-{row.remark}")
    members = canvas.view.teams.at(row.seed).members if canvas.view.teams else []
    return ", ".join(legible_name(canvas.speaker(member.name)) for member in members)


def _explain_arrows(canvas: Canvas, middle: int) -> None:
    x = MARGIN
    for move in ("through",) if canvas.view.format == "groups" else ("up", "down"):
        _draw_arrow(canvas, x + 12, middle, up=move != "down")
        x += 70 + canvas.write(x + 30, middle, canvas.speaker.say(f"season-move-{move}"), 26, palette.DUSK)


def _draw_arrow(canvas: Canvas, x: int, middle: int, up: bool) -> None:
    tip = -10 if up else 10
    corners = [(x, middle + tip), (x - 12, middle - tip), (x + 12, middle - tip)]
    canvas.draw.polygon(corners, palette.REACH if up else palette.ALARM)


def _lines(blocks: list[Block]) -> int:
    return sum(len(block.rows) + 1 for block in blocks)


def _has_arrows(blocks: list[Block]) -> bool:
    return any(block.table and (block.table.up or block.table.down) for block in blocks)


def _figure(canvas: Canvas, figure: float) -> str:
    return f"{figure:g}".replace(".", canvas.speaker.say("cup-csv-decimal-mark"))
