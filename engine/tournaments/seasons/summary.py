"""A season in a few lines, for the list of its group's."""

from msgspec import Struct

from engine.protocol.text import Series, Text, phrase
from engine.timing.hours import local_time
from engine.tournaments.state import Status
from engine.tournaments.view import TournamentView


class SeasonSummary(Struct, frozen=True):
    id: str
    number: int
    title: Text
    headline: Text
    """Its champion, or else how far it has come."""
    status: Status
    facts: Text
    """When it began, and how many entered."""
    other_champions: list[Text]
    """A line for each division below the first."""


def summary_of(view: TournamentView) -> SeasonSummary:
    season = view.season
    assert season is not None
    facts = phrase("season-facts-open", count=len(view.entrants))
    if season.rounds:
        began = f"{local_time(season.rounds[0].opens, season.zone):%d.%m.%Y}"
        facts = phrase("season-facts", began=began, count=len(view.entrants))
    return SeasonSummary(
        view.id, season.number, view.title, view.headline, view.status, facts, other_champions(view)
    )


def other_champions(view: TournamentView) -> list[Text]:
    tables = view.season.tables[1:] if view.season else []
    return [
        phrase(
            "season-division-champion",
            division=table.name,
            names=Series(items=[view.entrants[seed].name for seed in table.champions]),
        )
        for table in tables
        if table.champions
    ]
