"""Cuts a knockout into pages that a phone can show, and draws them."""

from dataclasses import dataclass
from itertools import groupby

from bot.pictures import palette
from bot.tournaments.canvas import FADED, MARGIN, ROOM, TOP, WIDTH, Canvas
from engine.tournaments.formats import Standing
from engine.tournaments.view import MatchView, TournamentView

Column = list[MatchView]

_COLUMNS = 3
_ROWS = 8
_GAP = 30
_HEADING = 76
_PITCH = 132
_LABEL = 30
_SEAT = 46
_LINK, _DIVIDER = palette.mix(palette.RIM, palette.DUSK, 0.45), palette.mix(palette.FOG, palette.RIM, 0.4)


@dataclass(frozen=True)
class Branch:
    """Neighbouring columns of matches, each fed by the one before."""

    columns: list[Column]

    @property
    def height(self) -> int:
        return _HEADING + len(self.columns[0]) * _PITCH


def tree_pages(view: TournamentView) -> list[list[Branch]]:
    pages: list[list[Branch]] = []
    for branch in _branches(view):
        if pages and sum(part.height for part in (*pages[-1], branch)) <= ROOM:
            pages[-1].append(branch)
        else:
            pages.append([branch])
    return pages


def draw_tree(canvas: Canvas, branches: list[Branch]) -> None:
    top = TOP
    across = max(2, *(len(branch.columns) for branch in branches))
    width = (WIDTH - 2 * MARGIN - (across - 1) * _GAP) // across
    for branch in branches:
        _draw_branch(canvas, branch, top, width)
        top += branch.height


def _branches(view: TournamentView) -> list[Branch]:
    def columns(*parts: str) -> list[Column]:
        matches = [match for match in view.matches if match.part in parts and match.pool is None]
        return [list(column) for _, column in groupby(matches, lambda match: match.round)]

    if view.format == "double":
        chains = [columns("main"), columns("losers"), columns("final", "reset")]
    else:
        chains = [columns("main", "final"), columns("third")]
    branches = []
    for chain in chains:
        for start in range(0, len(chain), _COLUMNS):
            # A single elimination ends on its last three rounds, even if that repeats one.
            first = max(0, min(start, len(chain) - _COLUMNS)) if view.format != "double" else start
            branches += _sliced(chain[first : first + _COLUMNS])
    return branches


def _sliced(band: list[Column]) -> list[Branch]:
    slices = max(1, len(band[0]) // _ROWS)
    return [
        Branch([column[len(column) * n // slices : len(column) * (n + 1) // slices] for column in band])
        for n in range(slices)
    ]


def _draw_branch(canvas: Canvas, branch: Branch, top: int, width: int) -> None:
    say, part = canvas.speaker.say, branch.columns[0][0].part
    canvas.draw.line((MARGIN, top, WIDTH - MARGIN, top), palette.FOG, 2)
    titled = canvas.view.format == "double" and part in ("main", "losers")
    if titled:
        canvas.write(MARGIN, top + 24, say(f"cup-picture-side-{part}"), 30, palette.AMBER)
    exits: dict[int, tuple[int, int]] = {}
    for index, column in enumerate(branch.columns):
        left, first = MARGIN + index * (width + _GAP), column[0]
        stage = say("cup-picture-stage", part=first.part, round=first.round)
        canvas.write(left, top + (58 if titled else 44), stage, 28, palette.MOON, width)
        pitch = (branch.height - _HEADING) // len(column)
        for row, match in enumerate(column):
            middle = top + _HEADING + row * pitch + (pitch + _LABEL) // 2
            for source in match.sources:
                if source and source.match in exits:
                    x, y = exits[source.match]
                    bend = x + _GAP // 2
                    canvas.draw.line([(x, y), (bend, y), (bend, middle), (left, middle)], _LINK, 3)
            _draw_match(canvas, match, left, middle, width)
            exits[match.number] = left + width, middle


def _draw_match(canvas: Canvas, match: MatchView, left: int, middle: int, width: int) -> None:
    say, right, result = canvas.speaker.say, left + width, match.result
    unplayed = result is not None and result.how == "bye"
    canvas.draw.rounded_rectangle(
        (left, middle - _SEAT, right, middle + _SEAT),
        10,
        palette.NIGHT if unplayed else palette.FOG,
        palette.PING if match.live else palette.RIM,
        4 if match.live else 2,
    )
    canvas.draw.line((left + 8, middle, right - 8, middle), _DIVIDER, 2)
    label = middle - _SEAT - _LABEL // 2
    canvas.write(left + 4, label, say("cup-picture-match", match=match.number), 24, palette.DUSK)
    if match.live:
        canvas.write(right - 4, label, say("cup-picture-live"), 24, palette.PING, align="right")
    elif result and result.how not in ("played", "bye"):
        note = say("cup-picture-how", how=result.how)
        canvas.write(right - 4, label, note, 24, palette.DUSK, width - 100, "right")
    for seat in (0, 1):
        _draw_seat(canvas, match, seat, left, middle + (seat * 2 - 1) * _SEAT // 2, right)


def _draw_seat(canvas: Canvas, match: MatchView, seat: int, left: int, middle: int, right: int) -> None:
    seed = match.seats[seat]
    if seed is None:
        canvas.write(left + 12, middle, _vacancy(canvas, match, seat), 26, FADED, right - left - 24)
        return
    won = seed == match.winner
    colour = palette.AMBER if won else FADED if match.result else palette.MOON
    scored = any(match.wins) and not (match.result and match.result.how != "played")
    mark = str(match.wins[seat]) if scored else "+" if won else ""
    if standing := _medal_won(canvas.view, match, seed):
        canvas.medal(left + 28, middle, standing, 19)
    else:
        canvas.write(left + 28, middle, str(seed + 1), 22, palette.DUSK, align="centre")
    taken = canvas.write(right - 10, middle, mark, 32, colour, align="right")
    canvas.entrant(left + 54, middle, seed, 32, colour, right - left - 74 - taken)


def _medal_won(view: TournamentView, match: MatchView, seed: int) -> Standing | None:
    """A medal is drawn in its owner's last match."""
    standing = next(standing for standing in view.standings if standing.seed == seed)
    if standing.medal is None or any(seed in later.seats for later in view.matches[match.number :]):
        return None
    return standing


def _vacancy(canvas: Canvas, match: MatchView, seat: int) -> str:
    source = match.sources[seat]
    if source is None or canvas.view.matches[source.match - 1].result:
        return canvas.speaker.say("cup-picture-bye") if match.players else "—"
    return canvas.speaker.say(f"cup-picture-{source.takes}-of", match=source.match)
