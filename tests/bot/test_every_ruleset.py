"""What the Arena has around its battles, every other ruleset has too."""

import re
from pathlib import Path

import pytest

from engine.records.verify import verify
from engine.rulesets import RULESETS
from tests.support.tournaments import Contest, podium_in

pytestmark = pytest.mark.usefixtures("blank_maps")

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("ruleset", RULESETS)
async def test_a_tournaments_match_is_played_rated_replayed_and_verified(
    world, anna, boris, vera, group, ruleset
):
    ground = RULESETS[ruleset].catalogue.maps[0].id
    contest = await Contest.open(world, anna, [boris, vera], group, f"single {ruleset}", maps=ground)
    [game] = await contest.live()
    for person in (boris, vera):
        await person.says("/kit 2")
    for _ in range(3):
        mover = await world.mover(game.id, boris, vera)
        default = (await world.view(mover, game.id))["prompt"]["default"]
        await world.acts(mover, game.id, default["action"], **default["args"])

    await world.acts(boris, game.id, "resign")
    await world.passes(30)

    assert "Vera is the champion!" in podium_in(group).text
    assert [rung.name for rung in await world.services.ladders.ranking(str(group.id), ruleset)] == [
        "Vera",
        "Boris",
    ]
    assert verify(await world.record(game.id), RULESETS, None, None).by_rules
    _, replay = await world.get(boris, f"battles/{game.id}/replay")
    assert sum(bool(frame["scene"]) for frame in replay["frames"]) >= 3


def test_no_ruleset_is_named_outside_its_folder_and_the_list():
    ids = "|".join(RULESETS)
    # A gauge may be called "energy", and a replay has "frames", so a bare word proves nothing.
    named = re.compile(rf"""rulesets\.(?:{ids})|["'`](?:{ids})-|rules.*["'`](?:{ids})["'`]""", re.IGNORECASE)
    paths = (path for top in ("engine", "bot", "webapp") for path in (ROOT / top).rglob("*.*"))
    sources = [
        it for it in paths if it.suffix in (".py", ".js", ".css", ".html") and "rulesets" not in it.parts
    ]

    found = {path.name: named.findall(path.read_text("utf-8")) for path in sources}

    assert named.search('if view.ruleset == "stack":')
    assert {name: words for name, words in found.items() if words} == {}


async def test_a_company_is_built_in_secret_fought_with_and_kept_for_later_battles(world, anna, boris, group):
    await anna.says("/start")
    await anna.says("/battle frames", group)
    await boris.taps("Join", group)
    battle = (await world.newest_room(anna)).id
    seen = await world.view(boris, battle)

    await anna.taps("Build your own")
    first = anna.chat.last.text
    stale = next(button for button in anna.chat.last.buttons if button.text.startswith("−"))
    await anna.sends_data(stale.callback_data, on=anna.chat.last)
    assert anna.chat.last.text != first
    assert (await anna.sends_data(stale.callback_data, on=anna.chat.last)).text
    assert await world.view(boris, battle) == seen
    await anna.taps("Keep it")

    lobby = (await world.view(anna, battle))["lobby"]
    built = lobby["kits"][-1]
    assert (lobby["my_kit"], len(lobby["kits"])) == (built["id"], len(seen["lobby"]["kits"]) + 1)
    theft = {"id": "x", "seq": 0, "action": "choose_kit", "args": {"kit": built["id"]}}
    assert (await world.post(boris, f"battles/{battle}/actions", theft))[0] == 422
    await boris.says("/kit 1")
    await anna.says("/begin", group)
    await world.acts(boris, battle, "resign")
    record = await world.record(battle)
    assert record.entries[0]["args"]["entrants"][0]["kit"] == built["id"]
    assert verify(record, RULESETS, None, None).by_rules

    await Contest.open(world, anna, [anna, boris], group, "single frames", maps=lobby["map"]["id"])
    await anna.says("/practice frames")
    for room in await world.services.rooms.active_of(anna.id):
        assert (await world.view(anna, room.id))["lobby"]["kits"][-1] == built


async def test_whoever_runs_out_of_time_at_the_bench_fights_with_what_stands_on_it(world, anna, boris, group):
    await anna.says("/battle frames", group)
    await boris.taps("Join", group)
    battle = (await world.newest_room(anna)).id
    await anna.taps("Begin", group)
    await world.acts(boris, battle, "build_kit")

    await world.passes(130)

    room = await world.services.rooms.get(battle)
    assert room.battle
    assert RULESETS["frames"].kit_builder.card(room.lobby.member(boris.id).kit)


async def test_a_gm_may_start_the_next_battle_from_the_gauges_that_the_last_one_left(
    world, anna, boris, vera, group
):
    world.telegram.join(group, vera.user)
    past = await world.battle(anna, boris, gm=vera, group=group, rules="energy")
    await world.acts(vera, past, "gm_hp", unit="u1", value=63)
    await world.acts(vera, past, "gm_end")

    await anna.taps("Rematch", group)
    await boris.taps("Rematch", group)
    battle = (await world.newest_room(anna)).id
    carry = {"id": "x", "seq": 0, "action": "set_carry_over", "args": {"value": "on"}}
    assert (await world.post(anna, f"battles/{battle}/actions", carry))[0] == 422
    await vera.taps("Settings")
    await vera.taps("Fighters begin: fresh")
    for person in (anna, boris):
        await person.says("/kit 1")
    view = await world.acts(vera, battle, "begin")

    assert [unit["gauges"]["hp"]["value"] for unit in view["units"]] == [63, 100]
    await world.acts(boris, battle, "resign")
    assert not (await world.acts(vera, battle, "gm_end"))["result"]["rated"]
