"""An order that is not sure is shown first, and nothing changes before the tap."""

from unittest.mock import patch

import pytest

from bot.orders import Ambiguous
from engine.protocol.codec import deep_copy
from engine.protocol.refusal import Refusal
from engine.rulesets import RULESETS
from tests.bot.orders import scoring
from tests.bot.orders.situations import ARENA, ENERGY, NAMES, build
from tests.support.scenes import MISS
from tests.support.staging import stage

pytestmark = pytest.mark.usefixtures("blank_maps")

FIELD = """
    . . . . . . . .
    . . A . . . B .
    . . . . . . . .
"""
STORY = "Тишина мне не нравится. Стреляю навскидку и отползаю на Б3."
OWN_WEAPONS = """
rules = "arena"
[weapons.storm]
name = "Гроза"
aliases = ["громыхалка", "big bertha"]
damage = 40
[weapons.sting]
name = "Ядовитое жало"
damage = 20
[kits.stalker]
name = "Сталкер"
main = "sting"
second = "storm"
"""


@pytest.fixture
def mini_app():
    return False


@pytest.fixture
def anna(world):
    return world.person("Анна", "ru")


@pytest.fixture
def boris(world):
    return world.person("Борис", "ru")


def successes(message):
    return [button for button in message.buttons if button.style == "success"]


async def deeds(world, battle):
    return [
        entry.action for entry in await world.entries(battle) if entry.seat == 0 and entry.action != "prose"
    ]


async def views(world, battle, *people):
    return [await world.view(person, battle) for person in people]


async def test_a_story_is_shown_with_its_cost_path_and_strange_words_and_runs_once_at_a_tap(
    world, anna, boris
):
    battle = await stage(world, FIELD, anna, boris, dice=MISS)
    before = await views(world, battle, anna, boris)

    await anna.says(STORY)

    card = anna.chat.last
    assert card.text == (
        "▸ Навскидку: Борис · 3 ОД · 28%\n▸ Идти: Б3 · 1 ОД\nВсего 4 ОД, останется 8.\n\n"
        "Пропущено: «Тишина мне не нравится»\nВсё верно?"
    )
    assert card.photo
    assert await views(world, battle, anna, boris) == before
    [button] = successes(card)

    await anna.sends_data(button.callback_data, on=card)
    await anna.sends_data(button.callback_data, on=card)

    assert await deeds(world, battle) == ["snap_shot", "move"]
    assert (card.text, card.buttons) == ("Приказ принят.", [])
    assert world.telegram.refused == []


async def test_a_tap_does_nothing_once_the_battle_has_moved_on(world, anna, boris):
    battle = await stage(world, FIELD, anna, boris)
    await anna.says(STORY)
    card = anna.chat.last
    await anna.says("иду на В1")

    answer = await anna.sends_data(successes(card)[0].callback_data, on=card)

    assert answer.alert
    assert await deeds(world, battle) == ["move"]


async def test_the_other_readings_are_plain_buttons(world, anna, boris):
    battle = await stage(world, FIELD, anna, boris, dice=MISS)

    await anna.says("стреляю в Борю")

    assert [(button.text, button.style) for button in anna.chat.last.buttons] == [
        ("✓ Прицельно", "success"),
        ("Навскидку", None),
    ]
    await anna.taps("Навскидку", on=anna.chat.last)
    assert await deeds(world, battle) == ["snap_shot"]


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("а навскидку?", "Навскидку · 3 ОД · 28%"),
        ("А1?", "▸ Идти: А1 · 2 ОД"),
        ("и всё?", "У вас 12 ОД."),
        ("меняю позицию", "куда?"),
        ("меняю цель", "Кажется, это не приказ"),
        ("иду на восток, конец хода", "Как далеко идти?"),
        ("в прошлый раз я стреляла навскидку и промазала", "Кажется, это не приказ"),
        ("погоди, чайник поставлю", "Не вижу здесь приказа"),
    ],
)
async def test_what_orders_nothing_is_answered_and_changes_no_view(world, anna, boris, text, answer):
    battle = await stage(world, FIELD, anna, boris)
    before = await views(world, battle, anna, boris)

    await anna.says(text)

    assert answer in anna.chat.last.text
    assert successes(anna.chat.last) == []
    assert await views(world, battle, anna, boris) == before


async def test_how_far_is_answered_with_a_tap(world, anna, boris):
    battle = await stage(world, FIELD, anna, boris)

    await anna.says("иду на восток, конец хода")
    await anna.taps("Д2", on=anna.chat.last)

    assert await deeds(world, battle) == ["move", "end_turn"]
    assert (await world.view(anna, battle))["units"][0]["cell"] == [4, 1]


async def test_again_offers_the_latest_blow(world, anna, boris):
    battle = await stage(world, FIELD, anna, boris, dice=MISS * 3)
    await anna.says("ещё раз")
    assert "Повторять пока нечего" in anna.chat.last.text
    await anna.says("навскидку, на В1")

    await anna.says("ещё два раза")
    await anna.taps("Выполнить")

    assert await deeds(world, battle) == ["snap_shot", "move", "snap_shot", "snap_shot"]


async def test_the_longest_order_gets_a_card_that_telegram_takes(world, anna, boris):
    await stage(world, FIELD, anna, boris)

    await anna.says(
        ("<b>Холодный</b> ветер & пепел кружатся над пустырём, " * 100)[: 2000 - len(STORY) - 2]
        + f". {STORY}"
    )

    assert len(successes(anna.chat.last)) == 1
    assert world.telegram.refused == []


@pytest.mark.parametrize(
    ("order", "name"),
    [
        ("достаю грозу", "Гроза"),
        ("вооружаюсь «Грозой»", "Гроза"),
        ("беру громыхалку", "Гроза"),
        ("draw Big Bertha", "Гроза"),
        ("достаю грозу, меняю её на жало", "Ядовитое жало"),
        ("вооружаюсь ядовитым жалом", "Ядовитое жало"),
    ],
)
async def test_a_groups_weapon_answers_to_any_case_and_to_its_aliases(world, anna, boris, group, order, name):
    await anna.says("/content", group)
    await anna.says(OWN_WEAPONS)
    await anna.taps("Club")
    await anna.says("/battle arena", group)
    await anna.taps("Настройки", group)
    await anna.taps("Комплекты", group)
    await anna.taps("Своя карта", group)
    await boris.says("/start")
    await boris.says("/join", group)
    for person in (anna, boris):
        await person.says("/kit 1")
    await anna.says("/begin", group)
    battle = (await world.newest_room(anna)).id
    mover = await world.mover(battle, anna, boris)

    await mover.says(order)

    [me] = [unit for unit in (await world.view(mover, battle))["units"] if unit["mine"]]
    assert [item["name"] for item in me["items"] if item["in_hand"]] == [name]


SAMPLE = [row for row in scoring.rows_of(scoring.LABELLED / "dev1.tsv") if row.situation != "dodge"][::16]


@pytest.mark.parametrize("row", SAMPLE, ids=lambda row: f"{row.situation}-{row.kind}")
async def test_the_chat_does_what_the_scorer_counts(world, row):
    ruleset = "arena" if row.situation in ARENA else "energy"
    assert row.situation in ARENA | ENERGY
    state = build(row.situation, row.alphabet).state
    world.patches.enter_context(
        patch.object(RULESETS[ruleset], "start", lambda setup, context: deep_copy(state))
    )
    language = "en" if row.alphabet == "latin" else "ru"
    player, enemy = (world.person(name, language) for name in NAMES[row.player][:2])
    battle = await world.battle(player, enemy, rules=ruleset)
    try:
        at_once, offered = scoring.read(row).steps, []
    except Refusal as refusal:
        at_once = []
        offered = refusal.readings[0].steps if isinstance(refusal, Ambiguous) and refusal.has_best else []

    await player.says(row.text)

    assert bool(await deeds(world, battle)) == bool(at_once)
    if not at_once:
        assert len(successes(player.chat.last)) == bool(offered)
    if offered:
        await player.sends_data(successes(player.chat.last)[0].callback_data, on=player.chat.last)
    done = await deeds(world, battle)
    # Energy takes over an order whose blow must wait for an answer.
    assert done == [step.action.action for step in at_once or offered] or done[-1:] == ["rest"]
