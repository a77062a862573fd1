"""The scoreboard on a battle's public card."""

from markupsafe import Markup

from bot.cards import Sheet
from bot.cards.parts import side_mark
from bot.post import italic, joined, lines
from engine.protocol.watching import ScoreRow

MOST_ROWS = 12


def scoreboard(sheet: Sheet) -> Markup | None:
    """None until the first blow. Of the GM's fighters, only those that have been in the fight are listed."""
    rows = sheet.view.scoreboard.rows if sheet.view.scoreboard else []
    if not any(map(_has_fought, rows)):
        return None
    listed = [row for row in rows if row.seat is not None or _has_fought(row)]
    heading = joined(" ", "📊", italic(sheet.speaker.say("card-score")))
    more = "…" if len(listed) > MOST_ROWS else None
    return lines(heading, *(_line(sheet, row) for row in listed[:MOST_ROWS]), more)


def _has_fought(row: ScoreRow) -> bool:
    return bool(row.attacks or row.taken)


def _line(sheet: Sheet, row: ScoreRow) -> Markup:
    speaker = sheet.speaker
    figures = f"{speaker.inline(row.name)}: {row.hits}/{row.attacks} · {row.dealt} · {row.taken}"
    fallen = f"· {speaker.say('card-score-fallen', fallen=row.fallen, units=row.units)}"
    losses = fallen if row.fallen and row.units > 1 else "☠️" if row.out else None
    return joined(" ", side_mark(sheet, row.side), figures, losses)
