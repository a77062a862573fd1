"""Energy in the chat: orders as forum players write them, and a whole battle."""

import pytest

from bot.orders import Ambiguous, Illegal, read_order
from engine.records.verify import verify
from engine.rulesets import RULESETS
from locales.speaker import Speaker
from tests.support.rulesets.energy_scenes import scene

NAMES = ["Анна", "Boris", "Павел"]


def read(player, text):
    referee = player.battle.referee
    steps = read_order(
        text, referee.view(player.seat), NAMES, lambda plan: referee.preview(player.seat, plan)
    ).steps
    return [step.action for step in steps]


@pytest.fixture(scope="module")
def duellist():
    return scene("A . B\n* . .", kits={"A": "duellist", "B": "mage"}, hp={"A": 60}).A


@pytest.fixture(scope="module")
def mage():
    return scene("A . . B\nC . . .", teams="AC B", kits={"A": "mage"}, energy={"C": 40}, hp={"C": 50}).A


@pytest.fixture(scope="module")
def target():
    battle = scene(kits={"B": "mage"}, tp={"B": 5})
    battle.A.does("weapon_attack B")
    return battle.B


@pytest.mark.parametrize(
    ("texts", "plan"),
    [
        (
            [
                "go to Boris, hit him with my sword twice, end",
                "подхожу к Борису, дважды бью мечом, конец хода",
            ],
            "move B1; weapon_attack B; weapon_attack B; end_turn",
        ),
        (
            ["move to B1, punch Boris in the face", "подхожу к Борису и бью кулаком в морду"],
            "move B1; ordinary_attack B",
        ),
        (["step up to the mage and kick him", "иду на B1, продвинутая атака"], "move B1; advanced_attack B"),
        (
            ["walk to the herb and eat it", "go to A2, pick the herb", "иду к траве, срываю траву"],
            "move A2; herb",
        ),
        (["drink a potion", "heal", "пью лекарство", "лечусь"], "medicine"),
        (["never dodge", "никогда не уклоняюсь"], "standing_answer take_hit"),
        (["dodge if worth it", "уклоняюсь по ситуации"], "standing_answer sensible"),
    ],
)
def test_a_swordsmans_orders(duellist, texts, plan):
    assert [read(duellist, text) for text in texts] == [duellist.actions(plan)] * len(texts)


@pytest.mark.parametrize(
    ("texts", "plan"),
    [
        (
            ["cast strong magic at Boris, restore energy", "бью сильной магией, восстанавливаю энергию"],
            "strong_magic B; energy_magic",
        ),
        (["medium magical attack", "medium magic attack", "средняя магическая атака"], "medium_magic B"),
        (
            ["2 weak magical attacks", "2 слабые магические атаки", "два слабых заклинания"],
            "weak_magic B; weak_magic B",
        ),
        (["give energy to Павел", "восстанавливаю энергию Павлу"], "energy_magic C"),
        (["heal Павел", "даю лекарство Павлу"], "medicine C"),
        (["always dodge with magic", "всегда уклоняюсь магией"], "standing_answer magic_dodge"),
    ],
)
def test_a_mages_orders(mage, texts, plan):
    assert [read(mage, text) for text in texts] == [mage.actions(plan)] * len(texts)


@pytest.mark.parametrize(
    ("texts", "answer"),
    [
        (["dodge", "yes", "да", "уклоняюсь", "да, уклоняюсь"], "dodge"),
        (["dodge with magic", "уклоняюсь магией"], "magic_dodge"),
        (["no", "don't dodge", "take the hit", "нет", "не уклоняюсь", "принимаю удар"], "take_hit"),
        (["always dodge", "всегда уклоняюсь"], "standing_answer dodge"),
    ],
)
def test_answers_to_an_attack(target, texts, answer):
    assert [read(target, text) for text in texts] == [target.actions(answer)] * len(texts)


def test_an_attack_of_no_named_kind_is_asked_about(duellist):
    with pytest.raises(Ambiguous) as doubt:
        read(duellist, "иду на B1, бью Бориса")

    assert [Speaker("en")(it.label) for it in doubt.value.readings] == ["Weapon", "Punch", "Advanced"]


def test_magic_that_the_character_lacks_is_refused(duellist):
    with pytest.raises(Illegal, match="orders-not-now"):
        read(duellist, "сильная магия по Борису")


@pytest.mark.usefixtures("blank_maps")
async def test_a_whole_duel_by_orders_and_buttons(world):
    anna, boris = world.person("Anna"), world.person("Борис", "ru")
    group = world.telegram.create_group("Club", [boris.user], admins=[anna.user])
    battle = await world.battle(anna, boris, group=group, kits=["berserker", "mage"], rules="energy")

    await boris.says("средняя магия по Анне, восстанавливаю энергию, конец хода")
    assert "Борис attacks you" in anna.chat.last.text
    await anna.taps("Dodge (5/5)")
    assert "Борис uses energy magic: +10 energy." in anna.chat.last.text

    await anna.says("go to Борис, hit him with my axe five times, end")
    await boris.says("уклоняюсь магией")
    assert "Вас атакует Anna" in boris.chat.last.text
    await boris.says("всегда уклоняюсь")
    assert "Ваш ход" in boris.chat.last.text

    await boris.taps("Сильная магия")
    await boris.says("восстанавливаю энергию, бью средней магией, всё")
    await anna.says("two blows with the axe, end")

    assert "Будет обморок" in boris.finds("Средняя магия")[1].text
    await boris.taps("Средняя магия")
    assert "Останется 10 энергии" in boris.chat.last.text
    await boris.taps("Средняя магия")
    await anna.says("no")

    assert "Anna wins." in group.last.text
    assert verify(await world.record(battle), RULESETS).by_rules
