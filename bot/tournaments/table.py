"""Draws the standings of a round robin or a Swiss."""

from bot.pictures import palette
from bot.tournaments.canvas import FADED, MARGIN, TOP, WIDTH, Canvas
from engine.tournaments.formats import Standing
from engine.tournaments.view import TournamentView

_ROWS = 16
_PITCH = 64
_LEGEND = 44
_PLACE, _NAME, _POINTS, _RECORD, _TIEBREAK = 68, 124, 650, 810, 976


def table_pages(view: TournamentView) -> list[list[Standing]]:
    return [view.standings[start : start + _ROWS] for start in range(0, len(view.standings), _ROWS)]


def table_height(rows: list[Standing]) -> int:
    return (len(rows) + 1) * _PITCH + _LEGEND


def draw_table(canvas: Canvas, rows: list[Standing]) -> None:
    view, say = canvas.view, canvas.speaker.say
    middle = TOP + _PITCH // 2
    for x, key in ((_POINTS, "points"), (_RECORD, "record"), (_TIEBREAK, "tiebreak")):
        canvas.write(x, middle, say(f"cup-picture-column-{key}"), 28, palette.DUSK, align="centre")
    playing = {seed for match in view.matches if match.live for seed in match.players}
    for index, row in enumerate(rows):
        middle += _PITCH
        if index % 2 == 0:
            band = MARGIN, middle - _PITCH // 2, WIDTH - MARGIN, middle + _PITCH // 2
            canvas.draw.rounded_rectangle(band, 10, palette.FOG)
        colour = palette.AMBER if row.seed in view.champions else FADED if row.gone else palette.MOON
        room = _POINTS - _NAME - 90
        if row.remark:
            canvas.entrant(_NAME, middle - 14, row.seed, 30, colour, room)
            canvas.write(_NAME, middle + 16, say(f"cup-remark-{row.remark}"), 24, palette.DUSK, room)
        else:
            canvas.entrant(_NAME, middle, row.seed, 36, colour, room)
        if row.medal:
            canvas.medal(_PLACE, middle, row, 24)
        else:
            canvas.write(_PLACE, middle, str(row.place), 32, palette.DUSK, align="centre")
        if row.seed in playing:
            canvas.draw.circle((_POINTS - 68, middle), 9, palette.PING)
        for x, figure, size, shade in (
            (_POINTS, _figure(canvas, row.points), 38, colour),
            (_RECORD, f"{row.wins}–{row.draws}–{row.losses}", 32, palette.DUSK),
            (_TIEBREAK, _figure(canvas, row.tiebreak), 32, palette.DUSK),
        ):
            canvas.write(x, middle, figure, size, shade, align="centre")
    middle += _PITCH
    canvas.write(WIDTH - MARGIN, middle, say(f"cup-picture-ties-{view.format}"), 26, FADED, align="right")
    if playing:
        canvas.draw.circle((MARGIN + 12, middle), 9, palette.PING)
        canvas.write(MARGIN + 30, middle, say("cup-picture-live"), 26, palette.PING)


def _figure(canvas: Canvas, figure: float) -> str:
    return f"{figure:g}".replace(".", canvas.speaker.say("cup-csv-decimal-mark"))
