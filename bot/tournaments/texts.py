"""A tournament's bracket and standings as text, for a chat that takes no pictures or files."""

from markupsafe import Markup

from bot.buttons import Row, link
from bot.links import STANDINGS
from bot.post import MOST_TEXT, Post, bold, first_lines, italic, joined, length, paragraphs
from bot.tournaments.cards import bracket_caption
from bot.tournaments.round_cards import match_line, rounds_begun
from bot.tournaments.sheet import TournamentSheet
from engine.tournaments.formats import Standing


def bracket_text(sheet: TournamentSheet, ways: Row) -> Post:
    """The latest round comes first, so that it is the oldest that do not fit."""
    view, heading = sheet.view, bracket_caption(sheet)
    told: list[str] = []
    for number in reversed(rounds_begun(view)):
        told.append(bold(sheet.speaker.say("cup-headline-round", round=number, rounds=view.rounds)))
        matches = (match for match in view.matches if match.round == number)
        told += [match_line(sheet, match) for match in matches if match.players or not match.result]
    return Post.of(_under(heading, told), ways)


def standings_text(sheet: TournamentSheet) -> Post:
    say = sheet.speaker.say
    points, wins, draws, losses = (
        say(f"cup-csv-column-{column}") for column in ("points", "wins", "draws", "losses")
    )
    heading = paragraphs(sheet.title, italic(f"{points} · +{wins} ={draws} −{losses}"))

    def line(row: Standing, arrow: str | None = None) -> Markup:
        return joined(
            " ",
            f"{row.place}.",
            bold(sheet.name(row.seed)),
            f"{row.points:g}".replace(".", say("cup-csv-decimal-mark")),
            f"· +{row.wins} ={row.draws} −{row.losses}",
            arrow,
        )

    told = [] if sheet.view.season else [line(row) for row in sheet.view.standings]
    for table in sheet.view.season.tables if sheet.view.season else []:
        arrows = dict.fromkeys(table.up, "▲") | dict.fromkeys(table.down, "▼")
        told += [
            italic(sheet.speaker(table.name)),
            *(line(row, arrows.get(row.seed)) for row in table.standings),
        ]
    file = link(say("export-button-in-private"), sheet.links.start(STANDINGS + sheet.view.id))
    return Post.of(_under(heading, told), [file])


def _under(heading: Markup, told: list[str] | list[Markup]) -> Markup:
    return paragraphs(heading, first_lines(told, MOST_TEXT - length(heading) - 2))
