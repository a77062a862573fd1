"""Frames in the chat: typed orders, a whole battle, and a cascade that outlives its server."""

import re
from random import Random
from unittest.mock import patch

import pytest
from msgspec import Raw

from bot.orders import Illegal, read_order
from bot.orders.hint import example
from engine.battle.referee import Referee
from engine.protocol.codec import deep_copy, to_json
from engine.records.verify import verify
from engine.rulesets import RULESETS
from locales import LANGUAGES
from locales.speaker import Speaker
from tests.support.playing import begin, random_setup
from tests.support.records import does
from tests.support.rulesets.frames_scenes import NAMES, RULES, at, drawn, opened

FIELD = """
    11 .  .  .  21 b  .
    .  .  2  .  .  .  .
    12 .  .  .  .  22 .
"""
SOLDIER = "defence movement spotting direct"


def referee_of(battle):
    rng = Random(0)
    started = begin(RULES, random_setup(RULES, rng), rng).battle
    started.state = Raw(to_json(battle.state))
    started.clocks.follow(RULES.waiting(battle.state), 0)
    return Referee(RULES, started)


def read(referee, text):
    [seat] = referee.battle.clocks.running
    steps = read_order(text, referee.view(seat), NAMES, lambda plan: referee.preview(seat, plan)).steps
    return [(step.action.action, *step.action.args.values()) for step in steps]


@pytest.fixture(scope="module")
def moments():
    """A battle at each kind of prompt."""
    battle = drawn(FIELD, systems={"11": SOLDIER, "21": SOLDIER}, points={"A": 20})
    found = {"place": referee_of(opened("line", "veterans")), "pick": referee_of(battle)}
    battle.attacks("11", "21", [5, 2, 3, 4, 6, 1, 4])
    found["dice"] = referee_of(battle)
    battle.does("stay")
    found["aim"] = referee_of(battle)
    battle.does("activate", [1, 1, 4, 1, 1, 6, 6])
    found["wound"] = referee_of(battle)
    battle = drawn("11 . 21", acted={"21": 0})
    battle.idles("11")
    return found | {"clock": referee_of(battle)}


ORDERS = [
    ("place", ["base on C3", "C3", "ставлю базу на C3"], [("place", at("C3"))]),
    ("place", ["place on C3, place on F3"], [("place", at("C3")), ("place", at("F3"))]),
    ("place", ["deploy the rest", "расставить всё"], [("deploy",)]),
    (
        "pick",
        ["11 attacks 21", "Soldier 11 shoots at Soldier 21", "11 атакует 21", "солдат 11 стреляет по 21"],
        [("attack", "11", "21")],
    ),
    ("pick", ["11 attacks 21 with a rocket", "11 атакует 21 ракетой"], [("attack", "11", "21", "rockets1")]),
    (
        "pick",
        ["12 fires two rockets at 22", "12 атакует 22 двумя ракетами"],
        [("attack", "12", "22", "rockets2")],
    ),
    ("pick", ["12 attacks 22 in melee", "12 бьёт 22 врукопашную"], [("attack", "12", "22", "melee")]),
    (
        "pick",
        ["11 attacks 21, move to B2", "11 атакует 21 и идёт на B2"],
        [("attack", "11", "21"), ("move", [at("B2")])],
    ),
    ("pick", ["12 goes to D3", "12 идёт на D3"], [("activate", "12", at("D3"))]),
    ("pick", ["12 breaks the barricade on C2", "12 ломает баррикаду на C2"], [("demolish", "12", at("C2"))]),
    ("pick", ["pass", "пас", "передаю ход"], [("pass",)]),
    ("aim", ["attack 11", "атакую 11"], [("attack", "11")]),
    ("aim", ["no target", "без цели"], [("activate",)]),
    ("dice", ["ok", "accept", "да", "принимаю"], [("accept",)]),
    ("dice", ["move to B2", "B2", "иду на B2"], [("move", [at("B2")])]),
    ("dice", ["fire, then move to B2", "стреляю, потом иду на B2"], [("fire",), ("move", [at("B2")])]),
    ("dice", ["defence blue, stay", "защита синий, стою"], [("die_defence", "2"), ("stay",)]),
    ("dice", ["hold position", "держать позицию"], [("stay",)]),
    ("dice", ["defence white 5", "защита белый 5"], [("die_defence", "0")]),
    ("dice", ["spot 22, move to B2", "подсвечиваю 22, иду на B2"], [("spot", "22"), ("move", [at("B2")])]),
    ("wound", ["lose sensors", "теряю сенсоры"], [("lose", "spotting")]),
    (
        "wound",
        ["lose sensors, lose the gun", "теряю сенсоры, теряю пушку"],
        [("lose", "spotting"), ("lose", "direct")],
    ),
    ("wound", ["step back to D1", "отступаю на D1"], [("step", at("D1"))]),
    ("wound", ["take the hits", "принимаю урон"], [("suffer",)]),
    ("wound", ["keep weapons", "беречь оружие"], [("losses", "weapons")]),
    ("pick", ["when attacked fire back", "если атакуют — бить в ответ"], [("attacked", "return")]),
    ("pick", ["when attacked: best target", "если атакуют, бить выгодную цель"], [("attacked", "best")]),
    ("aim", ["only defend", "только защищаться"], [("attacked", "defend")]),
    ("pick", ["after defending hold position", "после защиты держать позицию"], [("afterwards", "stay")]),
    ("dice", ["after defending hold position", "после защиты держать позицию"], [("afterwards", "stay")]),
    (
        "pick",
        ["after defending, move as suggested", "после защиты идти как предложено"],
        [("afterwards", "advance")],
    ),
    ("clock", ["drop the clock", "yes", "перевожу часы", "да"], [("hasten",)]),
    ("clock", ["no", "don't drop the clock", "нет", "не трогаю часы"], [("wait",)]),
    ("clock", ["drop the clock when I lead", "переводить часы, когда веду"], [("doomsday", "leading")]),
]


@pytest.mark.parametrize(
    ("moment", "text", "plan"), [(at, text, plan) for at, texts, plan in ORDERS for text in texts]
)
def test_an_order_is_read_as_it_was_meant(moments, moment, text, plan):
    assert read(moments[moment], text) == plan


def test_a_move_that_the_die_does_not_allow_is_refused_with_the_reason(moments):
    with pytest.raises(Illegal) as refusal:
        read(moments["dice"], "move to G1")

    assert "takes a die of 6" in Speaker("en")(refusal.value.reason)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_prompts_example_is_an_order(moments, language):
    for referee in moments.values():
        [seat] = referee.battle.clocks.running

        assert read(referee, Speaker(language, NAMES)(example(referee.view(seat))))


async def staged(world, battle, *people, group):
    """Puts a drawn battle into the server. The patch stays, because a replay starts the battle again."""
    start = patch.object(RULESETS["frames"], "start", lambda setup, table: deep_copy(battle.state))
    world.patches.enter_context(start)
    return await world.battle(*people, group=group, rules="frames")


async def rolls_next(world, battle, dice):
    await world.services.rooms.change(battle, lambda room: room.battle.fixed_dice.extend(dice))


@pytest.mark.usefixtures("blank_maps")
async def test_a_whole_battle_is_played_by_orders_and_buttons_and_its_record_verifies(world, anna, group):
    boris = world.person("Борис", "ru")
    battle = await world.battle(
        anna, boris, group=group, kits=["line", "veterans"], rules="frames", clock="3"
    )
    assert "Борис защищается: Ветераны, счёт 49" in boris.chat.last.text

    await boris.says("ставлю базу на F6")
    await boris.taps("Расставить всё")
    assert "Deployment 2/4" in anna.chat.last.text
    await anna.says("deploy the rest")
    await anna.says("keep weapons")
    await anna.says("always drop the clock")
    await boris.says("беречь броню")

    await boris.says("24 атакует 14")
    await boris.taps("Принять")
    assert "Mortar 24 (Борис) · paused, waiting for Mortar 14" in anna.chat.last.text
    await anna.says("attack 24")

    people = anna, boris
    while not (room := await world.services.rooms.get(battle)).battle.over:
        [(person, prompt)] = [(who, prompt) for who in people if (prompt := room.view_for(who.id).prompt)]
        if prompt.default.action == "hasten":
            await world.settle()
            await person.says("перевожу часы" if person is boris else "drop the clock")
        else:
            await does(world, person, battle, prompt.default)
    await world.settle()

    assert "Doomsday." in group.last.text
    assert verify(await world.record(battle), RULESETS, None, None).by_rules
    assert world.malformed_calls() == []


@pytest.mark.usefixtures("blank_maps")
async def test_orders_given_by_buttons_are_secret_and_outlive_the_server(world, anna, boris, group):
    battle = await staged(world, drawn(FIELD, points={"A": 20}), anna, boris, group=group)
    await world.settle()
    before = await world.view(anna, battle), anna.chat.last.text, group.last.text

    for label in ("Order a frame", "Sentry 21", "Sentry 12", "with a rocket", "attack", "As is"):
        await boris.taps(label)
    await does(world, boris, battle, "order", frame="22")
    await world.settle()
    await boris.taps("Withdraw orders")
    await boris.taps("Sentry 22")
    await boris.taps("When attacked")
    await boris.taps("only defend")

    assert "Sentry 21 · at 12, with a rocket, 🎲 attack" in boris.chat.last.text
    assert "Sentry 22 · no target" not in boris.chat.last.text
    assert (await world.view(anna, battle), anna.chat.last.text, group.last.text) == before
    await does(world, anna, battle, "attack", frame="11", target="21")
    await world.crashes(after_calls=1)
    await does(world, anna, battle, "stay")
    log = [line["text"] for line in (await world.view(anna, battle))["log"]]
    assert "Sentry 21 aims at Sentry 12 (with a rocket)." in log
    await does(world, anna, battle, "resign")
    await world.settle()
    assert verify(await world.record(battle), RULESETS, None, None).by_rules


@pytest.mark.usefixtures("blank_maps")
async def test_a_cascade_through_three_players_with_a_paused_frame_destroyed_outlives_its_server(
    world, anna, boris, vera, group
):
    armoured = dict.fromkeys(("11", "21", "31"), "defence direct")
    scene = drawn("11 . . 21 . . 31\n12 . . 22 . . 32", systems=armoured)
    battle = await staged(world, scene, anna, boris, vera, group=group)
    guard_1_attack_5 = [1, 1, 1, 5, 1]

    async def answers_and_the_server_dies(person, action, dice=(), **args):
        await rolls_next(world, battle, dice)
        await does(world, person, battle, action, **args)
        await world.crashes(after_calls=1)

    await answers_and_the_server_dies(anna, "attack", guard_1_attack_5, frame="11", target="21")
    await answers_and_the_server_dies(anna, "stay")
    assert "Sentry 11 (Anna) · paused, waiting for Sentry 21" in boris.chat.last.text
    await answers_and_the_server_dies(boris, "attack", [*guard_1_attack_5, 1, 1, 1, 1], target="31")
    await answers_and_the_server_dies(boris, "stay")
    assert "Sentry 21 (Boris) · paused, waiting for Sentry 31" in vera.chat.last.text
    await answers_and_the_server_dies(vera, "attack", [*guard_1_attack_5, 6, 6, 6, 6], target="22")

    view = await world.view(anna, battle)
    lines = [line["text"] for line in view["log"] if re.search("attacks|defence at|destroyed", line["text"])]
    assert lines == [
        "Sentry 21 sets its defence at 1.",
        "Sentry 11 attacks Sentry 21: no hits.",
        "Sentry 31 sets its defence at 1.",
        "Sentry 21 attacks Sentry 31: 4 hits.",
        "Sentry 31 is destroyed.",
    ]
    assert [unit["tag"] for unit in view["units"] if not (unit["spent"] or unit["out"])] == ["12", "22", "32"]
    assert "Pick a frame" in anna.chat.last.text
