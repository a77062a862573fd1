"""A tournament as a picture: the bracket of a knockout, or the table of a league."""

from io import BytesIO

from bot.tournaments.canvas import Canvas
from bot.tournaments.table import draw_table, table_height, table_pages
from bot.tournaments.tree import draw_tree, tree_pages
from engine.tournaments.view import TournamentView
from locales.speaker import Speaker

_QUALITY = 85


def draw_bracket(view: TournamentView, speaker: Speaker, page: int = 0) -> tuple[bytes, int, int]:
    """A JPEG, the page that it shows (the first, for one out of range), and how many there are."""
    knockout = view.format in ("single", "double")
    trees, tables = (tree_pages(view), []) if knockout else ([], table_pages(view))
    pages = max(1, len(trees), len(tables))
    page = page if 0 <= page < pages else 0
    folio = f"{page + 1}/{pages}" if pages > 1 else ""
    if trees:
        canvas = Canvas(view, speaker, sum(branch.height for branch in trees[page]), folio)
        draw_tree(canvas, trees[page])
    elif tables:
        canvas = Canvas(view, speaker, table_height(tables[page]), folio)
        draw_table(canvas, tables[page])
    else:
        canvas = Canvas(view, speaker, 0, folio)
    jpeg = BytesIO()
    canvas.image.save(jpeg, "JPEG", quality=_QUALITY, optimize=True)
    return jpeg.getvalue(), page, pages
