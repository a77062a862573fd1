"""A tournament of teams whose people come, stay away and leave at random, played in its real rooms."""

import random
from contextlib import suppress

import pytest

from engine.protocol.refusal import Refusal
from tests.support.teams import TeamContest

pytestmark = pytest.mark.usefixtures("blank_maps")

MOST_STEPS = 1000


async def open_rooms(contest):
    rooms = [
        await contest.world.services.rooms.get(game.id) for game in (await contest.state()).games if game.made
    ]
    return [room for room in rooms if room.active]


async def step(contest, dice):
    world, state = contest.world, await contest.state()
    someone, roll = contest.people[dice.choice(state.contestants)], dice.random()
    if state.status == "paused" or roll < 0.04:
        await contest.does(contest.organiser, "gm_resume" if state.status == "paused" else "gm_pause")
    elif roll < 0.12:
        await contest.does(someone, "leave")
    elif roll < 0.14:
        await contest.does(someone, "team_withdraw")
    elif roll < 0.17:
        world.telegram.ban(contest.group, someone.user)
    elif roll < 0.7 and (rooms := await open_rooms(contest)):
        room = dice.choice(rooms)
        for player in [player for player in room.lobby.players if dice.random() < 0.7]:
            action, args = ("resign", {}) if room.has_begun else ("choose_kit", {"kit": "scout"})
            await contest._acts(room, player, action, **args)
    else:
        await world.passes(dice.choice([200, 1000, 90_000]))


@pytest.mark.parametrize(("kind", "match"), [("double", "battle"), ("swiss", "duels")])
async def test_it_ends_and_nobody_is_in_two_rooms_at_once(world, anna, group, kind, match):
    dice = random.Random(0)
    teams = {
        name: [world.person(f"{name} {n}") for n in range(count)]
        for name, count in (("Owl", 2), ("Fox", 3), ("Elk", 4))
    }
    contest = await TeamContest.of(world, anna, teams, group, kind, team_match=match)

    for _ in range(MOST_STEPS):
        if not (await contest.state()).active:
            break
        with suppress(Refusal):
            await step(contest, dice)
        await world.settle()
        seated = [player for room in await open_rooms(contest) for player in room.lobby.players]
        assert len(seated) == len(set(seated))

    assert ((await contest.state()).status, await open_rooms(contest)) == ("over", [])
