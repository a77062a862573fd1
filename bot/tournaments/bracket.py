"""A tournament as a picture: a knockout's bracket, a league's table, or a season's tables and play-off."""

from io import BytesIO

from bot.tournaments.canvas import Canvas
from bot.tournaments.table import Block, draw_table, table_height, table_pages
from bot.tournaments.tree import draw_tree, tree_pages
from engine.tournaments.view import TournamentView
from locales.speaker import Speaker

_QUALITY = 85


def draw_bracket(view: TournamentView, speaker: Speaker, page: int | None = 0) -> tuple[bytes, int, int]:
    """A JPEG, the page that it shows (the first, for one out of range), and how many there are.

    With no page asked for, a season opens at its play-off, or else at the viewer's own table.
    """
    trees = [] if view.format in ("robin", "swiss") else tree_pages(view)
    tables = [] if view.format in ("single", "double") else table_pages(view)
    pages = max(1, len(trees) + len(tables))
    if page is None:
        page = _own_page(view, tables) if view.season and not trees else 0
    page = page if 0 <= page < pages else 0
    folio = f"{page + 1}/{pages}" if pages > 1 else ""
    if page < len(trees):
        canvas = Canvas(view, speaker, sum(branch.height for branch in trees[page]), folio)
        draw_tree(canvas, trees[page])
    elif tables:
        canvas = Canvas(view, speaker, table_height(tables[page - len(trees)]), folio)
        draw_table(canvas, tables[page - len(trees)])
    else:
        canvas = Canvas(view, speaker, 0, folio)
    jpeg = BytesIO()
    canvas.image.save(jpeg, "JPEG", quality=_QUALITY, optimize=True)
    return jpeg.getvalue(), page, pages


def _own_page(view: TournamentView, tables: list[list[Block]]) -> int:
    for page, blocks in enumerate(tables):
        if any(view.entrants[row.seed].mine for block in blocks for row in block.rows):
            return page
    return 0
