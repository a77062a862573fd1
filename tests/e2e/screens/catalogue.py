"""Every screen and sheet of the Mini App, in tours that the tests and `make screenshots` both walk.

To add a screen, reach it in a tour and call `tour.shows`. A new tour is listed here.
"""

from functools import partial

from engine.services.rooms.room import CATALOGUES
from tests.e2e.screens import (
    battles,
    campaigns,
    commentators,
    editor,
    gear,
    live,
    opponents,
    outside,
    profile,
    seasons,
    systems,
    teams,
    tournaments,
    watching,
)

WALKS = (
    outside.home,
    outside.troubles,
    outside.lobby,
    outside.practice,
    opponents.opponents,
    battles.arena,
    battles.plans,
    battles.night,
    battles.news,
    battles.desk,
    editor.drawing,
    editor.preparing,
    editor.equipping,
    gear.belt,
    gear.objectives,
    gear.field_lobby,
    gear.gear_desk,
    gear.crowded_hold,
    systems.round_ahead,
    systems.exchange,
    systems.tavern,
    systems.keys,
    campaigns.campaign,
    profile.profile,
    live.running,
    commentators.commentators,
    live.running_teams,
    tournaments.tournament,
    tournaments.standings,
    seasons.season,
    seasons.season_tables,
    teams.teams,
    teams.season_of_teams,
    watching.scoreboard,
    watching.broadcast,
    watching.open_fields,
)
TOURS = {
    **{walk.__name__: walk for walk in WALKS},
    **{rules: partial(systems.duel, rules) for rules in systems.MOMENTS},
    **{f"crowd-{rules}": partial(systems.crowd, rules) for rules in CATALOGUES},
    **{f"lesson-{rules}": partial(outside.lesson, rules) for rules in CATALOGUES},
}
