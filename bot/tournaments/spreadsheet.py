"""A tournament's standings as a CSV file."""

import csv
import io
import re

from bot.tournaments.sheet import TournamentSheet

COLUMNS = ("place", "name", "seed", "points", "wins", "draws", "losses", "tiebreak", "medal", "remark")
SEASON_COLUMNS = ("pool", "place", "move")

_TRUTH_VALUES = ("true", "false", "истина", "ложь")
_FORMULA_AFTER_A_SEPARATOR = re.compile(r"(?<=[\W_])(?=[-=+@－＝＋＠])")


def standings_csv(sheet: TournamentSheet) -> bytes:
    """Written as the reader's spreadsheet expects: a Russian one splits at semicolons, and takes 1,5."""
    view, speaker = sheet.view, sheet.speaker
    delimiter, decimal_mark = speaker.say("cup-csv-delimiter"), speaker.say("cup-csv-decimal-mark")
    file = io.StringIO()
    writer = csv.writer(file, delimiter=delimiter, quoting=csv.QUOTE_ALL)
    heads = [speaker.say(f"cup-csv-column-{column}") for column in COLUMNS]
    if view.season:
        heads += [speaker.say(f"season-csv-column-{column}", format=view.format) for column in SEASON_COLUMNS]
    if view.teams:
        heads += [speaker.say("cup-csv-column-captain"), speaker.say("cup-csv-column-members")]
    writer.writerow(heads)
    in_pools = _in_pools(sheet)
    for row in view.standings:
        points, tiebreak = (f"{figure:g}".replace(".", decimal_mark) for figure in (row.points, row.tiebreak))
        name = _as_text(speaker(view.entrants[row.seed].name))
        medal = speaker.say(f"cup-medal-{row.medal}") if row.medal else ""
        remark = speaker.say(f"cup-remark-{row.remark}") if row.remark else ""
        record = row.wins, row.draws, row.losses
        writer.writerow(
            [
                row.place,
                name,
                row.seed + 1,
                points,
                *record,
                tiebreak,
                medal,
                remark,
                *in_pools.get(row.seed, []),
                *_members(sheet, row.seed),
            ]
        )
    # Without the byte order mark, Excel reads UTF-8 as its local code page.
    return file.getvalue().encode("utf-8-sig")


def _members(sheet: TournamentSheet, seed: int) -> list[str]:
    """The cells that teams add to a seed's row."""
    if sheet.view.teams is None:
        return []
    members = sheet.view.teams.at(seed).members
    listed = [member for member in members if member.captain], members
    return [" / ".join(_as_text(sheet.speaker(member.name)) for member in people) for people in listed]


def _in_pools(sheet: TournamentSheet) -> dict[int, list[str | int]]:
    """The cells that a season adds to each seed's row."""
    view, speaker = sheet.view, sheet.speaker
    up = speaker.say("season-move-through" if view.format == "groups" else "season-move-up")
    cells: dict[int, list[str | int]] = {}
    for table in view.season.tables if view.season else []:
        moves = dict.fromkeys(table.up, up) | dict.fromkeys(table.down, speaker.say("season-move-down"))
        cells |= {
            row.seed: [speaker(table.name), row.place, moves.get(row.seed, "")] for row in table.standings
        }
    return cells


def _as_text(name: str) -> str:
    """An apostrophe keeps a name from being taken for a formula, a number, a date or a truth value.

    A spreadsheet that guesses another separator ignores the quotes and cuts the name there,
    so each part that could begin a formula gets an apostrophe too.
    """
    is_plain = name[:1].isalpha() and not any(map(str.isdigit, name)) and name.lower() not in _TRUTH_VALUES
    escaped = _FORMULA_AFTER_A_SEPARATOR.sub("'", name)
    return escaped if is_plain else f"'{escaped}"
