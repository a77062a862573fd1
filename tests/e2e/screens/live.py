"""A tour of a tournament's running battles."""

import random

from engine.services.rooms.room import CATALOGUES
from tests.support.records import does, play_on
from tests.support.teams import TeamContest
from tests.support.tournaments import Contest

TEAMS = {
    "en": ("The Old Mill Watch", "Owls", "Crows", "Foxes"),
    "ru": ("Дозор старой мельницы", "Совы", "Вороны", "Лисы"),
}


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
    assert tour.say("app-kits-secret") not in await tour.app.screen.text_content()


async def running_teams(tour):
    world, people = tour.world, tour.players
    group = world.telegram.create_group("Club", [], admins=[tour.gm.user])
    teams = {name: people[2 * at : 2 * at + 2] for at, name in enumerate(TEAMS[tour.language])}
    contest = await TeamContest.of(world, tour.gm, teams, group, begun=False, team_match="battle")
    await contest.does(tour.gm, "set_rules", value="energy")
    await contest.does(tour.gm, "begin")
    await world.settle()
    game, _ = await contest.live()
    players = [contest.people[player] for player in game.players]
    for player in players:
        await does(world, player, game.id, "choose_kit", kit=CATALOGUES["energy"].kits[0].id)
    await play_on(world, game.id, players, random.Random(1), 30)
    await does(world, players[0], game.id, "resign")
    await tour.opens(world.person("Sam", tour.language), contest.id)
    await tour.shows("strip", ".running-health")
