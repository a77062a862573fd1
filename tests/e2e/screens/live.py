"""A tour of a tournament's running battles."""

import random

from tests.support.records import play_on
from tests.support.tournaments import Contest


async def running(tour):
    world = tour.world
    group = world.telegram.create_group("Club", [], admins=[tour.gm.user])
    contest = await Contest.open(world, tour.gm, tour.players, group, best_of="3")
    await contest.plays_round()
    for game in (await contest.live())[:2]:
        await contest.comes(game)
        await play_on(
            world, game.id, [contest.people[player] for player in game.players], random.Random(1), 25
        )
    await world.settle()
    await tour.opens(world.person("Sam", tour.language), contest.id)
    await tour.shows("strip", ".running-card")
    await tour.taps("app-tournament-running-all")
    await tour.shows("all", "dialog .running-card")
    await tour.clicks("dialog .running-card")
    await tour.shows("watching", "#screen:not(:has(.running))")
