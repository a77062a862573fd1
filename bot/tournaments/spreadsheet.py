"""A tournament's standings as a CSV file."""

import csv
import io

from bot.tournaments.cards import CupSheet

COLUMNS = ("place", "name", "seed", "points", "wins", "draws", "losses", "tiebreak")


def standings_csv(sheet: CupSheet) -> bytes:
    """Written as the reader's spreadsheet expects: a Russian one splits at semicolons, and takes 1,5."""
    view, speaker = sheet.view, sheet.speaker
    delimiter, decimal_mark = speaker.say("cup-csv-delimiter"), speaker.say("cup-csv-decimal-mark")
    file = io.StringIO()
    writer = csv.writer(file, delimiter=delimiter)
    writer.writerow(speaker.say(f"cup-csv-column-{column}") for column in COLUMNS)
    for it in view.standings:
        points, tiebreak = (f"{figure:g}".replace(".", decimal_mark) for figure in (it.points, it.tiebreak))
        name = _as_text(speaker(view.entrants[it.seed].name))
        writer.writerow([it.place, name, it.seed + 1, points, it.wins, it.draws, it.losses, tiebreak])
    # Without the byte order mark, Excel reads UTF-8 as its local code page.
    return file.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """An apostrophe keeps a name from being taken for a formula, a number, a date or a truth value."""
    is_plain = name[:1].isalpha() and not any(map(str.isdigit, name)) and name.lower() not in _TRUTH_VALUES
    return name if is_plain else f"'{name}"


_TRUTH_VALUES = ("true", "false", "истина", "ложь")
