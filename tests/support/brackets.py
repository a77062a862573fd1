"""Tournaments played part of the way by the pure code, for whatever has to show one."""

import random

from msgspec.structs import replace

from engine.services.rooms.room import CATALOGUES
from engine.tournaments import course, entry, formats
from engine.tournaments.state import Entrant, Tournament
from engine.tournaments.view import tournament_view
from locales.speaker import Speaker

ORGANISER = 1000
NAMES = [
    "Анна",
    "Boris",
    "Константин Константинопольский-Задунайский",
    "🦊🔥",
    "محمد الأمين",
    "李小龍",
    "𝓥𝓮𝓻𝓪 ✨",
    "<b>Gleb</b>",
    "W" * 64,
    "שרה",
    "Даша Ёлкина",
    "Z\u0351\u036b\u0343a\u0300\u0301lgo\u202e",
]


def played(kind, entrants, battles=10_000, **plan):
    """Players are numbered from 1. One battle in eight is missed by someone."""
    ruleset, luck = next(iter(CATALOGUES)), random.Random(entrants)
    tournament = Tournament(
        organiser=ORGANISER,
        plan=replace(entry.usual_plan(kind, ruleset, CATALOGUES[ruleset]), **plan),
        seed="ab" * 16,
        deadline=0,
        entrants=[Entrant(player=player, joined_at=0) for player in range(1, entrants + 1)],
    )
    course.begin(tournament, {player: -player for player in tournament.players})
    for left in range(battles, -1, -1):
        if formats.needs_pairing(tournament.draw):
            formats.add_round(tournament.draw, formats.pair(tournament.draw))
        course.move_on(tournament, 0)
        game = next((game for game in tournament.games if game.live), None)
        if game is None or not left:
            break
        course.report(tournament, game.id, (True, luck.random() > 1 / 8), luck.randrange(2))
    for game in tournament.games:
        game.settled_to = 0
    return tournament


def seen(tournament, language="en", player=None, names=NAMES):
    """The view, and the speaker that words it."""
    people = {it: names[(it - 1) % len(names)] for it in tournament.players} | {ORGANISER: "Olga"}
    return tournament_view(tournament, "0cup", CATALOGUES, player, 0), Speaker(language, people=people)
