"""A whole round of Frames, typed as one message."""

import pytest

from bot.orders import Malformed, read_round
from engine.battle.ahead import TurnAhead
from tests.bot.rulesets.test_frames import SOLDIER, referee_of, staged
from tests.support.rulesets.frames_scenes import NAMES, at, drawn

FIELD = """
    11 .  .  .  21 b  .
    .  .  2  .  .  .  .
    12 .  .  .  .  22 .
    13 .  .  .  .  23 .
"""
SYSTEMS = {"11": SOLDIER, "21": SOLDIER, "13": "defence spotting artillery artillery"}


def field():
    return drawn(FIELD, systems=SYSTEMS, points={"A": 20})


@pytest.fixture(scope="module")
def reads():
    referee = referee_of(field())
    turn = TurnAhead(referee, 0).shown_in(referee.view(0))
    return lambda text: read_round(text, turn, NAMES, {}, least=2)


ROUNDS = [
    (["11 attacks 21, 12 goes to D3", "11: атака 21\n12: на D3"], [("11", "21"), ("12", at("D3"))]),
    (
        [
            "11 attacks 21 with a rocket and moves to B2, best die on defence. The rest fire at will",
            "11 атакует 21 ракетой и идёт на B2, лучший кубик в защиту. Остальные бьют по обстановке",
        ],
        [("11", "21", "rockets1", "defence", at("B2")), ("rest", "free")],
    ),
    (["12 and 11 attack 22", "12 и 11 атакуют 22", "12 бьёт 22 11 бьёт 22"], [("12", "22"), ("11", "22")]),
    (
        ["1. 11 атакует 21\n2. 13 атакует 23", "Солдат 11 стреляет по Солдату 21, Миномётчик накрывает 23"],
        [("11", "21"), ("13", "23")],
    ),
    (["11 атакует 22, ой, 21. 12 по обстановке"], [("11", "21"), ("12", "free")]),
    (
        ["everyone attacks 21, best die on the spot", "все бьют 21, лучший кубик в подсветку"],
        [("rest", "21", "spot")],
    ),
    (["keep weapons. 11 attacks 21, 12 attacks 22"], [("weapons",), ("11", "21"), ("12", "22")]),
]


@pytest.mark.parametrize(("text", "orders"), [(text, orders) for texts, orders in ROUNDS for text in texts])
def test_a_round_is_read_as_it_was_meant(reads, text, orders):
    doubt = reads(text)

    assert [(*step.action.args.values(),) for step in doubt.readings[0].steps] == orders
    assert doubt.passed == []


@pytest.mark.parametrize(
    "text",
    [
        "11 attacks 21, move to B2",
        "11 прикрывает, 12 атакует 21",
        "11 атакует 21, ой нет, 12 атакует 21",
        "11 атакует 21, 12 атакует 22?",
        "11 атакует 21, все",
        "11, ой, 12 атакует 21",
        "11, нет, 12 атакует 21",
    ],
)
def test_what_orders_only_one_frame_is_no_round(reads, text):
    assert reads(text) is None


def test_what_is_left_out_of_a_round_is_named(reads):
    doubt = reads("Рота, к бою! 11 не атакует 21, 12 атакует 23, 13 идёт на B2")

    assert (len(doubt.readings[0].steps), doubt.passed) == (2, ["Рота, к бою!", "не атакует 21"])


@pytest.mark.parametrize(
    ("words", "key"),
    [
        ("атакует", "orders-no-target"),
        ("отходит от 21", "orders-not-for-a-round"),
        ("идёт на B2, потом идёт на B3", "orders-not-for-a-round"),
        ("ломает баррикаду на C2", "orders-not-for-a-round"),
        ("атакует 21, если промах отходит на B2", "orders-not-for-a-round"),
    ],
)
def test_what_an_order_cannot_hold_refuses_the_whole_round(reads, words, key):
    with pytest.raises(Malformed) as refusal:
        reads(f"11 {words}. 12 атакует 22")

    assert (refusal.value.reason.key, refusal.value.reason.args) == (key, {"words": words})


@pytest.mark.usefixtures("blank_maps")
async def test_two_typed_rounds_play_each_other_out_with_one_tap_each(world, anna, group):
    boris = world.person("Борис", "ru")
    battle = await staged(world, field(), anna, boris, group=group)
    await world.settle()
    before = await world.view(anna, battle), await world.view(boris, battle)

    await boris.says(
        "беречь броню. 21 атакует 12 ракетой, лучший кубик в защиту. Остальные бьют по обстановке"
    )
    assert (
        "Солдат 21 · цель: Часовой 12 · дистанция: с ракетой · лучший кубик: в защиту" in boris.chat.last.text
    )
    assert await world.view(boris, battle) == before[1]
    await boris.taps("✓")
    assert "Ваши приказы" in boris.chat.last.text
    await boris.says("отзываю приказ 23")
    await boris.says("23 идёт на G4")
    await boris.taps("✓")
    assert await world.view(anna, battle) == before[0]

    await anna.says("keep weapons")
    await anna.says("11 attacks 21, 12 attacks 22, 13 goes to B4")
    await anna.taps("Do it")

    view = await world.view(anna, battle)
    assert "Doomsday is at 10" in view["prompt"]["title"]
    cells = {unit["id"]: tuple(unit["cell"] or ()) for unit in view["units"]}
    assert (cells["13"], cells["23"]) == (at("B4"), at("G4"))
    assert world.malformed_calls() == []


@pytest.mark.usefixtures("blank_maps")
async def test_a_round_that_is_tapped_after_its_turn_has_gone_is_not_given(world, anna, boris, group):
    battle = await staged(world, field(), anna, boris, group=group)
    await anna.says("11 attacks 21, 12 attacks 22")
    card = anna.chat.last
    await anna.says("pass")
    await boris.says("23 goes to G4")
    await boris.says("accept")

    await anna.taps("Do it", on=card)

    assert (await world.view(anna, battle))["slates"] == []
    assert "Pick a frame" in (await world.view(anna, battle))["prompt"]["title"]
