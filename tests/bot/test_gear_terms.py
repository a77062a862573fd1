"""Lobbies, practices and tournaments offer the field set and the ways to win, and a GM types its edits."""

import json

import pytest

from engine.records.record import Record
from engine.records.verify import verify
from engine.rulesets import RULESETS
from tests.support.gear import ARENA
from tests.support.gear_battles import CLUB_KITS
from tests.support.staging import free_cell
from tests.support.tournaments import Contest

pytestmark = pytest.mark.usefixtures("blank_maps")

FIELD_KITS = list(ARENA.kit_sets["field"]["kits"])


def chosen(terms):
    return terms.kit_set, terms.map, terms.house_rules["goal"]


def settings_of(view):
    return {option["action"].removeprefix("set_") for option in view["anytime"]}


async def test_a_host_picks_the_set_and_on_a_map_with_an_objective_the_way_to_win(world, anna):
    await anna.says("/battle")
    lobby = (await world.newest_room(anna)).id
    assert "goal" not in settings_of(await world.view(anna, lobby))

    for label in (
        "Settings",
        "Kits: The usual ones",
        "Map: Yard",
        "Depot",
        "Victory",
        "extract the artefact",
    ):
        await anna.taps(label)

    assert chosen((await world.newest_room(anna)).lobby.terms) == ("field", "depot", "extract")
    assert [kit["id"] for kit in (await world.view(anna, lobby))["lobby"]["kits"]] == FIELD_KITS


async def test_a_lobby_of_an_earlier_release_which_knows_of_no_way_to_win_is_still_shown(world, anna):
    await anna.says("/battle depot")
    lobby = (await world.newest_room(anna)).id

    await world.services.rooms.change(lobby, lambda room: room.lobby.terms.house_rules.pop("goal") and None)

    assert "goal" in settings_of(await world.view(anna, lobby))


@pytest.mark.parametrize(
    ("typed", "terms"),
    [
        ("/battle field", ("field", "yard", "last_standing")),
        ("/battle arena marsh field 1h hold", ("field", "marsh", "hold")),
        ("/battle арена полевое снаряжение на складе вынос", ("field", "depot", "extract")),
        ("/battle gm field", ("field", "yard", "last_standing")),
        ("/battle гм снаряжение", ("field", "yard", "last_standing")),
        ("/battle hold", ("usual", "building", "hold")),
        ("/practice field", ("field", "duel", "last_standing")),
        ("/practice снаряжение сложный болото удержание", ("field", "marsh", "hold")),
    ],
)
async def test_a_battle_or_a_practice_is_opened_by_their_names(world, anna, typed, terms):
    await anna.says(typed)

    assert chosen((await world.newest_room(anna)).lobby.terms) == terms


async def test_a_practice_offers_the_set_on_its_card_and_the_computer_takes_a_kit_from_it(world, anna):
    await anna.says("/practice")

    await anna.taps("Kits: The usual ones")
    await anna.taps("Grenadier")

    room = await world.newest_room(anna)
    assert room.has_begun
    assert {member.kit for member in room.lobby.roster.members} <= set(FIELD_KITS)


async def test_a_tournaments_matches_are_fought_with_its_set_and_its_way_to_win(world, anna, boris, group):
    contest = await Contest.open(world, anna, [anna, boris], group, "single field", maps="marsh", goal="hold")

    [game] = await contest.live()

    assert chosen((await world.services.rooms.get(game.id)).lobby.terms) == ("field", "marsh", "hold")
    assert {"Kits: Field gear", "Victory: hold the objective"} <= set((await contest.view())["terms"])


async def test_a_tournament_offers_them_only_where_they_mean_something(world, anna, boris, group):
    contest = await Contest.open(world, anna, [anna, boris], group, begun=False, kit_set="field")
    assert settings_of(await contest.view()) & {"kit_set", "goal"} == {"kit_set"}

    await contest.does(anna, "set_rules", value="energy")

    assert not settings_of(await contest.view()) & {"kit_set", "goal"}
    assert (await contest.state()).plan.kit_set == "usual"


async def test_a_gm_types_edits_of_gear_in_either_language_and_undoes_one(world, anna, boris):
    gleb = world.person("Gleb")
    battle = await world.battle(anna, boris, gm=gleb, kits=["medic"] * 2, kit_set="field", map="yard")
    column, row = free_cell(await world.view(gleb, battle))
    cell = f"{chr(ord('A') + column)}{row + 1}"

    edits = ["give Anna detector 3", "отобрать Anna детектор", "состояние Anna кровотечение 2"]
    for edit in [*edits, f"поставить ящик {cell}", f"заминировать мина {cell}", f"put door {cell}", "undo"]:
        await gleb.says(f"/gm {edit}")

    view = await world.view(gleb, battle)
    assert [item["count"] for item in view["units"][0]["items"] if item["icon"] == "scanner"] == [2]
    assert view["units"][0]["badges"] == ["bleeding"]
    assert [marker["icon"] for marker in view["markers"]] == ["crate", "trap"]
    await world.acts(gleb, battle, "gm_end")
    await world.settle()
    _, record = await world.get(anna, f"battles/{battle}/record")
    findings = verify(Record.model_validate_json(json.dumps(record)), RULESETS)
    assert (findings.by_rules, findings.own_content) == (True, False)
    _, replay = await world.get(anna, f"battles/{battle}/replay?as=all")
    assert "Trap: Mine" in json.dumps(replay)


async def test_a_gm_may_call_a_groups_item_by_an_alias(world, anna, boris, group):
    gleb = world.person("Gleb")
    await anna.says("/start")
    await anna.says("/content\n" + CLUB_KITS.replace("cost = 5", 'cost = 5\naliases = ["бутылка"]'), group)
    await anna.taps("Add to", group)
    [own] = await world.services.group_contents.offers(str(group.id))
    battle = await world.battle(anna, boris, group=group, gm=gleb, kit_set=own.id)

    await gleb.says("/gm выдать Anna бутылку 2")

    assert (await world.view(gleb, battle))["units"][0]["items"][-1]["count"] == 3


@pytest.mark.parametrize("typed", ["give Anna grenade", "подорвать граната A2", "put door C3"])
async def test_a_gm_of_a_battle_without_gear_is_told_how_to_get_some(world, anna, boris, typed):
    gleb = world.person("Gleb")
    await world.battle(anna, boris, gm=gleb)

    await gleb.says(f"/gm {typed}")

    assert "/battle gm field" in gleb.chat.messages[-1].text


async def test_the_field_set_is_sent_as_a_file_to_start_from(anna):
    await anna.says("/content")

    await anna.taps("Arena")
    await anna.taps("Field gear")

    assert anna.chat.messages[-1].document.name == "arena-field.toml"
