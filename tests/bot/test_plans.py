"""Conditions and orders ahead, typed in the chat."""

import pytest

from tests.e2e.duel import Duel
from tests.support.scenes import MISS
from tests.support.staging import stage

pytestmark = pytest.mark.usefixtures("blank_maps")

FAR_CORNER = """
    . . . . . . . . . . . .
    . . . . . . . . . . . .
    . . . . . . . . . . . .
    . . . . . . . . . . . .
    . . . . . . . . . . . .
    . . . . . . . . . . . .
    . . . . . A . . . . . .
    # # # # # # # # . # # #
    . . . . . . . . . . . .
    . . . . . . . . . . . .
    . . . . . . . . B . . .
"""
FIELD = """
    . . . . . . . .
    A . . . B . . .
    . . . . . . . .
"""


@pytest.fixture
def mini_app():
    return False


@pytest.fixture
def russians(world):
    return world.person("Анна", "ru"), world.person("Борис", "ru")


async def deeds(world, battle, seat):
    return [entry.action for entry in await world.entries(battle) if entry.seat == seat]


async def keeps(person, order):
    await person.says(order)
    await person.taps("Отложить приказ")


@pytest.mark.parametrize(
    ("language", "order"),
    [
        ("ru", "иду на З9, если увижу — стреляю навскидку и отхожу"),
        ("ru", "иду на З9, если я кого-то замечу, стреляю навскидку и отхожу"),
        ("ru", "иду на З9. Увижу — стреляю навскидку и отхожу"),
        ("en", "move to I9, if I see an enemy, snap shot and fall back"),
    ],
)
async def test_a_walk_with_a_condition_runs_through_with_no_second_message(world, boris, language, order):
    anna = world.person("Anna", language)
    battle = await stage(world, FAR_CORNER, anna, boris, dice=MISS)

    await anna.says(order)

    assert await deeds(world, battle, 0) == ["move", "snap_shot", "move"]
    assert {"ru": "Контакт", "en": "Contact"}[language] in anna.chat.last.text


async def test_an_order_ahead_is_kept_at_one_tap_and_reported_with_no_call(world, russians):
    anna, boris = russians
    battle = await stage(world, FIELD, anna, boris, facing={"B": "w"}, dice=MISS)

    await boris.says("стреляю навскидку в Анну, конец хода")
    assert boris.finds("Отложить приказ")[1].style == "success"
    assert (await world.view(boris, battle))["plan"] is None
    await boris.taps("Отложить приказ")
    assert "Отложенный приказ: Навскидку: Анна" in boris.chat.last.text
    panel = boris.chat.last
    await anna.says("конец хода")

    assert await deeds(world, battle, 1) == ["snap_shot", "end_turn"]
    assert boris.chat.last is not panel
    assert "Ваш приказ выполнен" in boris.chat.last.text
    assert "промах" in boris.chat.last.text.lower()
    assert not any("Ходите вы" in str(call.params) for call in world.telegram.calls_to(boris.chat))


async def test_it_is_dropped_with_a_notice_unless_it_says_otherwise(world, russians):
    anna, boris = russians
    battle = await stage(world, FIELD, anna, boris, facing={"B": "w"}, dice=MISS * 3)
    await keeps(boris, "иду на Ё1")
    panel = boris.chat.last

    await anna.says("стреляю навскидку")
    assert boris.chat.last is not panel
    assert "Вас атаковали" in boris.chat.last.text
    await keeps(boris, "стреляю навскидку в Анну, если атакуют — всё равно")
    await anna.says("стреляю навскидку, конец хода")

    assert await deeds(world, battle, 1) == ["snap_shot"]
    assert "Ходите вы" in boris.chat.last.text


async def test_it_is_withdrawn_by_a_button_or_in_words_and_no_other_chat_stirs(world, russians, group):
    anna, boris = russians
    battle = await stage(world, FIELD, anna, boris, group=group)
    await world.passes(10)
    before = (
        [len(world.telegram.calls_to(chat)) for chat in (anna.chat, group)],
        await world.view(anna, battle),
    )

    await keeps(boris, "иду на Ё1")
    await keeps(boris, "иду на Ё3")
    await boris.taps("Отозвать приказ")
    assert (await world.view(boris, battle))["plan"] is None
    await keeps(boris, "иду на Ё1")
    await boris.says("отзываю приказ")
    await world.passes(10)

    assert (await world.view(boris, battle))["plan"] is None
    assert "Отложенный" not in boris.chat.last.text
    after = (
        [len(world.telegram.calls_to(chat)) for chat in (anna.chat, group)],
        await world.view(anna, battle),
    )
    assert after == before


async def test_a_tap_that_comes_after_the_turn_has_begun_asks_again(world, russians):
    anna, boris = russians
    battle = await stage(world, FIELD, anna, boris)
    await boris.says("иду на Ё1")
    await anna.says("конец хода")

    await boris.taps("Отложить приказ")
    assert await deeds(world, battle, 1) == []
    await boris.taps("Выполнить")

    assert await deeds(world, battle, 1) == ["move"]


async def test_a_reading_that_was_picked_under_a_map_can_be_kept(world, russians):
    anna, boris = russians
    battle = await stage(world, FIELD, anna, boris, facing={"B": "w"})
    await boris.says("иду на Г2 и стреляю")
    assert boris.chat.last.photo

    await boris.taps("Навскидку")
    await boris.taps("Отложить приказ")

    assert (await world.view(boris, battle))["plan"]["status"] == "waiting"
    assert world.telegram.refused == []


@pytest.mark.parametrize(
    ("rules", "order", "deed"),
    [
        ("energy", "бью Анну мечом", "weapon_attack"),
        ("stack", "атакую Анну, если попал — наношу урон", "attack"),
        ("rollkeep", "атакую Анну", "roll"),
    ],
)
async def test_an_order_ahead_runs_through_an_enemys_turn_under_the_other_rules(
    world, russians, rules, order, deed
):
    anna, boris = russians
    duel = await Duel.of(world, rules, anna, boris)
    await duel.runs_until("weapon_attack" if rules == "energy" else "attack", person=anna)
    await world.settle()
    done = len(await deeds(world, duel.id, 1))

    await keeps(boris, f"{order}. Если атакуют — всё равно. Если увижу — продолжаю")
    while (await duel.view(boris))["plan"]["status"] == "waiting":
        mover = await world.mover(duel.id, anna, boris)
        answer = (await duel.view(mover))["prompt"]["default"]
        await duel.acts(mover, answer["action"], **answer["args"])

    assert deed in (await deeds(world, duel.id, 1))[done:], (await duel.view(boris))["plan"]


async def test_in_frames_an_order_ahead_can_be_kept_too(world, russians):
    anna, boris = russians
    duel = await Duel.of(world, "frames", anna, boris)
    await duel.runs_until("attack", person=anna)
    await world.settle()

    await keeps(boris, "пас")

    assert (await duel.view(boris))["plan"]["status"] == "waiting"


async def test_the_manuals_english_order_ahead_is_read(world, anna, boris):
    battle = await stage(world, FIELD, boris, anna, facing={"B": "w"})

    await anna.says("snap shot at Boris, if attacked, carry on")
    await anna.taps("Keep the order")

    assert (await world.view(anna, battle))["plan"]["text"] == "Snap: Boris. If attacked — Carry on"
