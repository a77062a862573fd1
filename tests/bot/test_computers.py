"""Computer players in seats, in practice, and at a GM's command."""

import asyncio
import threading

import pytest

from engine.protocol.prompt import Action
from engine.records.verify import verify
from engine.rulesets import RULESETS
from engine.services.rooms import computers
from engine.services.rooms.gms_turn import COMPUTER_PAUSE, UNSEEN_SECONDS
from tests.support.staging import stage

pytestmark = pytest.mark.usefixtures("blank_maps")

ARENA = RULESETS["arena"]
APART = """
    A . # . .
    . . # . .
    . . # . B
"""


def last(chat):
    return chat.messages[-1]


async def entries(world, battle):
    return await world.entries(battle)


async def practice(world, person, words=""):
    await person.says(f"/practice {words}")
    await person.says("/kit 1")
    return (await world.newest_room(person)).id


@pytest.mark.parametrize("ruleset", RULESETS)
async def test_a_practice_is_two_taps_away_and_the_computer_plays_its_part(world, anna, ruleset):
    battle = await practice(world, anna, f"{ruleset} hard")

    for _ in range(4):
        await world.passes(30)
        if prompt := (view := await world.view(anna, battle))["prompt"]:
            await world.acts(anna, battle, prompt["default"]["action"], **prompt["default"]["args"])

    assert view["ruleset"] == ruleset
    assert {place["name"] for place in view["order"]} >= {"Anna", "Hard bot"}
    deeds = [entry.action for entry in await entries(world, battle) if entry.seat == 1]
    assert deeds
    assert "time_out" not in deeds


async def test_start_offers_a_practice_whose_rules_and_level_can_be_changed_until_a_kit_is_picked(world):
    anna = world.person("Аня", "ru")
    await anna.says("/start")
    await anna.taps("Тренировка")
    assert "🤖 Лёгкий бот" in last(anna.chat).text
    await anna.taps("Уровень")
    await anna.taps("Сильный")
    await anna.taps("Стрелок")

    view = await world.view(anna, (await world.newest_room(anna)).id)
    assert view["status"] == "running"
    assert "Сильный бот" in [unit["name"] for unit in view["units"]]
    await anna.says("/practice шахматы")
    assert "Не понимаю «шахматы»" in last(anna.chat).text


async def test_only_a_first_practice_is_easy_and_none_has_hints_to_hide(world, anna):
    first = await practice(world, anna)
    view = await world.acts(anna, first, "hide_hints")
    assert (view["status"], view["lesson"]) == ("running", None)
    assert "Easy bot" in [unit["name"] for unit in view["units"]]

    await world.acts(anna, first, "resign")
    await world.passes(1)
    again = await world.view(anna, await practice(world, anna))

    assert "Normal bot" in [unit["name"] for unit in again["units"]]


async def test_bots_fill_seats_fight_to_the_end_and_leave_the_ratings_alone(world, anna, boris, group):
    await anna.says("/start")
    await anna.says("/battle arena duel", group)
    await anna.taps("Bots", group)
    assert "Only the host" in (await boris.taps("+ Hard", group)).text
    for label in ("+ Hard", "+ Easy", "+ Easy", "− Hard bot", "Done"):
        await anna.taps(label, group)
    assert "🤖 Easy bot 2\n🤖 Easy bot 3" in last(group).text
    await anna.says("/kit 1")
    await anna.taps("Begin", group)
    battle = (await world.newest_room(anna)).id

    await world.acts(anna, battle, "resign")
    await world.passes(1000)

    result = (await world.view(anna, battle))["result"]
    assert not result["rated"]
    assert await world.services.ladders.ranking(str(group.id), "arena") == []
    assert verify(await world.record(battle), RULESETS, None, None).by_rules
    assert [call for call in world.telegram.refused if call.chat_id and -10 < call.chat_id < 0] == []


async def test_bots_alone_cannot_begin(world, anna, group):
    await anna.says("/battle", group)
    for label in ("Bots", "+ Easy", "+ Easy", "Done", "Leave"):
        await anna.taps(label, group)

    assert "Only bots are seated" in (await anna.taps("Begin", group)).text


async def replaced(world, gm, anna, boris):
    battle = await stage(world, APART, anna, boris, gm=gm, turn="A", facing={"A": "w", "B": "e"})
    await gm.says("/gm replace Boris normal")
    await gm.taps("Replace")
    return battle


async def test_a_bot_takes_a_seat_over_and_its_unseen_actions_take_no_time(
    world, anna, boris, vera, monkeypatch
):
    deeds = iter(["switch", "switch", "switch", "end_turn"])
    monkeypatch.setattr(ARENA, "decide", lambda scene, level, rng: Action(action=next(deeds)))
    battle = await replaced(world, vera, anna, boris)

    await world.acts(anna, battle, "end_turn")

    ended, *made = [it for it in await entries(world, battle) if it.action in ("switch", "end_turn")]
    assert [entry.at_ms - ended.at_ms for entry in made] == [pytest.approx(COMPUTER_PAUSE * 1000, abs=1)] * 4
    assert (await world.view(boris, battle))["role"] == "spectator"
    assert any("Normal bot" in line["text"] for line in (await world.view(anna, battle))["log"])


async def test_a_bots_pace_does_not_tell_one_player_that_another_is_watching_it(
    world, anna, boris, vera, monkeypatch
):
    deeds = iter(["switch", "switch", "end_turn"])
    monkeypatch.setattr(ARENA, "decide", lambda scene, level, rng: Action(action=next(deeds)))
    watched = "A . # . . .\n. . # C . B"
    gm, facing = world.person("Gleb"), {"A": "w", "B": "e", "C": "e"}
    battle = await stage(world, watched, anna, boris, vera, gm=gm, turn="A", facing=facing)
    await gm.says("/gm replace Boris normal")
    await gm.taps("Replace")

    await world.acts(anna, battle, "end_turn")

    _, *made = [it for it in await entries(world, battle) if it.action in ("switch", "end_turn")]
    cells = [[unit["cell"] for unit in (await world.view(it, battle))["units"]] for it in (anna, vera)]
    assert [[5, 1] in seen for seen in cells] == [False, True]
    assert [entry.at_ms for entry in made] == [made[0].at_ms] * 3


async def test_new_rules_come_with_a_map_that_seats_everyone_if_they_have_one(world, anna):
    await anna.says("/battle")
    battle = (await world.newest_room(anna)).id
    for _ in range(4):
        await world.acts(anna, battle, "add_computer", level="easy")

    for ruleset in RULESETS:
        lobby = (await world.acts(anna, battle, "set_rules", value=ruleset))["lobby"]
        assert lobby["map"]["max_seats"] >= 5


@pytest.mark.parametrize("fault", ["raises", "is refused", "goes round in circles"])
async def test_a_faulty_computer_never_stalls_a_battle(world, anna, boris, vera, monkeypatch, fault):
    def decide(scene, level, rng):
        return Action(action={"is refused": "fly", "goes round in circles": "switch"}[fault])

    monkeypatch.setattr(ARENA, "decide", decide)
    monkeypatch.setattr(computers, "LONGEST_STREAK", 2)
    battle = await replaced(world, vera, anna, boris)

    await world.acts(anna, battle, "end_turn")

    deeds = [entry.action for entry in await entries(world, battle) if entry.seat == 1]
    assert deeds == ["substitute", *["switch"] * 2 * (fault == "goes round in circles"), "end_turn"]


async def test_thinking_holds_up_nothing_and_a_move_that_came_too_late_is_dropped(
    world, anna, boris, vera, monkeypatch
):
    began, may_end = asyncio.Event(), threading.Event()
    loop = asyncio.get_running_loop()

    def decide(scene, level, rng):
        loop.call_soon_threadsafe(began.set)
        assert may_end.wait(30)
        return scene.prompt.default

    other = await world.battle(anna, boris)
    mover = await world.mover(other, anna, boris)
    monkeypatch.setattr(ARENA, "decide", decide)
    battle, play = await replaced(world, vera, anna, boris), world.services.play
    await play.act(battle, anna.id, "mine", Action(action="end_turn"))
    settling = asyncio.create_task(world.settle())
    await began.wait()

    await play.act(other, mover.id, "elsewhere", Action(action="draw"))
    await play.act(battle, vera.id, "halt", Action(action="gm_pause"))
    may_end.set()
    await settling

    assert (await entries(world, other))[-1].action == "draw"
    assert (await entries(world, battle))[-1].action == "gm_pause"
    await world.acts(vera, battle, "gm_resume")
    assert (await world.view(anna, battle))["prompt"]


async def test_the_computer_runs_the_gms_fighters_until_they_are_taken_back(world, anna, vera, monkeypatch):
    monkeypatch.setattr(ARENA, "decide", lambda known, level, rng: Action(action="end_turn"))
    battle = await world.battle(anna, gm=vera, scene="on", map="yard")
    taken = (await world.view(anna, battle))["units"][0]["cell"]
    rows = (await world.view(vera, battle))["board"]["rows"]
    free = next([x, 0] for x, mark in enumerate(rows[0]) if mark == "." and [x, 0] != taken)
    await world.acts(vera, battle, "gm_spawn", kit="scout", cell=free)
    await world.acts(vera, battle, "gm_resume")
    seq = (await world.view(anna, battle))["seq"]

    await vera.says("/gm computer hard")
    assert (await world.view(anna, battle))["seq"] == seq
    await world.acts(anna, battle, "end_turn")
    await world.passes(UNSEEN_SECONDS)
    assert (await world.view(anna, battle))["prompt"]

    await vera.says("/gm computer off")
    await world.acts(anna, battle, "end_turn")
    assert (await world.view(vera, battle))["prompt"]
    assert (
        await world.post(anna, f"battles/{battle}/actions", {"id": "x", "seq": 0, "action": "gm_computer"})
    )[0] == 403

    await world.acts(vera, battle, "gm_computer", level="easy")
    await world.acts(anna, battle, "resign")
    assert (await world.view(vera, battle))["prompt"] is None
    await world.acts(vera, battle, "gm_end")
    assert verify(await world.record(battle), RULESETS, None, None).by_rules


@pytest.mark.parametrize("cells", [[], ["D1", "E1", "F1"]])
async def test_the_computers_gms_turn_is_as_long_with_hidden_enemies_as_with_none(world, anna, vera, cells):
    battle = await stage(world, "A . # . . .", anna, gm=vera, against_gm=True, settings={"scene": "on"})
    for cell in cells:
        await vera.says(f"/gm spawn scout {cell}")
    await vera.says("/gm computer normal")
    await vera.says("/gm resume")

    await world.acts(anna, battle, "end_turn")
    await world.passes(UNSEEN_SECONDS)

    ended, *hidden, closed = [entry for entry in await entries(world, battle) if entry.seat is not None]
    assert closed.at_ms - ended.at_ms == pytest.approx(UNSEEN_SECONDS * 1000, abs=1)
    assert len({entry.seat for entry in hidden}) == len(cells)
    assert (await world.view(anna, battle))["prompt"]


@pytest.mark.parametrize("cells", [[], ["D1"]])
async def test_a_scene_of_bots_pauses_in_the_same_round_whoever_is_hidden(
    world, anna, vera, monkeypatch, cells
):
    monkeypatch.setattr(computers, "ROUNDS_UNWATCHED", 3)
    battle = await stage(world, "A . # .", anna, gm=vera, against_gm=True, settings={"scene": "on"})
    for cell in cells:
        await vera.says(f"/gm spawn scout {cell}")
    await vera.says("/gm computer easy")
    await world.acts(vera, battle, "gm_replace", player="0", level="easy")

    await vera.says("/gm resume")
    for _ in range(3):
        await world.passes(2 * UNSEEN_SECONDS)

    view = await world.view(vera, battle)
    assert (view["status"], view["tracks"][0]["value"]) == ("paused", 4)


async def test_a_gm_keeps_a_reserve_calls_it_and_ends_their_turn_in_words(world, anna, vera):
    battle = await stage(world, "A . . # .", anna, gm=vera, against_gm=True, settings={"scene": "on"})
    await vera.says("/gm reserve scout C1 Wolf")
    await vera.says("/gm резерв разведчик E1 3 Bear")
    await vera.says("/gm resume")
    await world.acts(anna, battle, "end_turn")

    await vera.says("go to B1")
    await vera.says("end turn")
    await vera.says("/gm call Wolf")

    seen = [[unit["name"] for unit in (await world.view(person, battle))["units"]] for person in (anna, vera)]
    assert seen == [["Anna", "Wolf"], ["Anna", "Bear", "Wolf"]]


async def test_a_practice_opens_through_the_api(world, anna):
    status, view = await world.post(anna, "battles", {"id": "p", "practice": True, "level": "normal"})

    assert (status, view["status"], view["lobby"]["practice"]) == (200, "preparing", True)
    assert [(seat["name"], seat["computer"]) for seat in view["lobby"]["seats"]][1] == ("Normal bot", True)
    assert (await world.post(anna, "battles", {"id": "q", "practice": True, "rules": "chess"}))[0] == 400
