"""Initiative Stack in the chat: orders as forum players write them, and a whole battle."""

import pytest

from bot.orders import Ambiguous, Illegal, Malformed, read_order
from engine.records.verify import verify
from engine.rulesets import RULESETS
from locales.speaker import Speaker
from tests.support.rulesets.stack_melees import melee

NAMES = ["Анна", "Boris", "Павел"]


def read(player, text):
    referee, seat = player.battle.referee, player.viewer
    [step] = read_order(text, referee.view(seat), NAMES, lambda plan: referee.preview(seat, plan)).steps
    return step.action.action, step.action.args


@pytest.fixture(scope="module")
def first():
    return melee("A B C", A="rogue", B="knight", C="monk", scene="gate", places=[2], initiative=[18, 9, 3]).A


@pytest.fixture(scope="module")
def waiter():
    battle = melee("A B C")
    battle.A.waits()
    battle.B.dodges()
    return battle.A


@pytest.fixture(scope="module")
def winner():
    battle = melee(scene="gate", places=[1])
    battle.A.dodges(15)
    battle.B.attacks("A", 5)
    return battle.A


@pytest.mark.parametrize(
    ("texts", "action", "args"),
    [
        (
            [
                "attack Boris",
                "I charge the knight",
                "атакую Бориса",
                "бью рыцаря кинжалом",
                "иду в атаку на Бориса",
            ],
            "attack",
            {"target": "u2"},
        ),
        (
            ["attack Павел, stance 4", "заявка: атакую Павла со стойкой 4", "атака на монаха, стойка 4"],
            "attack",
            {"target": "u3", "stance": 4},
        ),
        (["dodge", "defend with dodge", "уворачиваюсь", "защищаюсь уворотом"], "dodge", {}),
        (["dodge, stance 7", "уворот, стойка 7", "уворот 7"], "dodge", {"stance": 7}),
        (
            ["block", "defend with my shield", "защищаюсь бронёй", "закрываюсь щитом", "парирую удар"],
            "block",
            {},
        ),
        (["wait", "жду", "заявляю ожидание"], "wait", {}),
        (["go to the square", "иду на площадь", "отхожу к площади"], "move", {"place": "1"}),
        (["distract everyone", "отвлекаю всех"], "distract", {}),
    ],
)
def test_declarations(first, texts, action, args):
    assert [read(first, text) for text in texts] == [(action, args)] * len(texts)


@pytest.mark.parametrize(
    ("texts", "action", "args"),
    [
        (["let it happen", "wait", "no", "пропускаю", "не прерываю", "жду дальше"], "let_pass", {}),
        (["interrupt, attack Boris", "прерываю и атакую Бориса"], "attack", {"target": "u2"}),
    ],
)
def test_a_waiters_answers(waiter, texts, action, args):
    assert [read(waiter, text) for text in texts] == [(action, args)] * len(texts)


@pytest.mark.parametrize(
    ("texts", "action", "args"),
    [
        (["damage", "spend it all on damage", "запас в урон", "трачу весь запас на урон"], "damage", {}),
        (["carry", "carry the margin to the next round", "переношу запас в следующий раунд"], "carry", {}),
        (["knock him down", "knockdown", "сбиваю с ног", "нокдаун"], "knockdown", {}),
        (["knock Boris down, the rest as damage", "сбиваю Бориса с ног, остаток в урон"], "knockdown", {}),
        (["disarm Boris", "grab his sword", "выбиваю у Бориса оружие", "сбиваю меч"], "disarm", {}),
        (["grapple", "беру в захват"], "grapple", {}),
        (["disarm him", "выбиваю оружие", "обезоруживаю"], "disarm", {}),
        (["step away", "go to the gateway", "отхожу", "иду в арку"], "withdraw", {"place": "2"}),
    ],
)
def test_spending_a_margin(winner, texts, action, args):
    assert [read(winner, text) for text in texts] == [(action, args)] * len(texts)


def test_a_defence_of_no_named_kind_is_asked_about(first):
    with pytest.raises(Ambiguous) as doubt:
        read(first, "защищаюсь")

    assert [Speaker("en")(it.label) for it in doubt.value.readings] == ["Dodge", "Block"]


def test_a_stance_beyond_the_skill_is_refused(first):
    with pytest.raises(Illegal):
        read(first, "attack Boris, stance 7")


@pytest.mark.parametrize("text", ["Boris", "go to Boris", "иду к Борису", "disarm Павел"])
def test_a_name_that_does_not_fit_is_refused_and_not_dropped(winner, text):
    with pytest.raises((Malformed, Ambiguous)):
        read(winner, text)


def test_a_figure_that_may_be_a_seat_or_a_stance_is_asked_about(first):
    with pytest.raises(Ambiguous) as doubt:
        read(first, "attack +3")

    labels = [Speaker("en", NAMES)(it.label) for it in doubt.value.readings]
    assert labels == ["Павел", "Boris · Stance 3", "Павел · Stance 3"]
    assert read(first, "attack player 3") == read(first, "атакую третьего") == ("attack", {"target": "u3"})


@pytest.mark.usefixtures("blank_maps")
async def test_a_whole_duel_by_orders_and_buttons(world):
    anna, boris = world.person("Anna"), world.person("Борис", "ru")
    group = world.telegram.create_group("Club", [boris.user], admins=[anna.user])
    battle = await world.battle(anna, boris, group=group, kits=["berserker", "spearman"], rules="stack")

    await boris.taps("Атака")
    await boris.taps("3")
    assert "Борис attacks you" in anna.chat.last.text
    assert "Roll ?" in anna.chat.last.text
    assert "Roll ?" in group.last.text

    await anna.says("attack Борис, stance 4")
    assert "Anna beats Борис, 14 to 10. Margin: 11." in anna.chat.last.text
    assert "4 difference + 4 Anna’s attack + 3 Борис’s attack = 11" in group.last.text
    assert "−3 to them next round, and no moving. Plus 15 damage." in anna.chat.last.text
    await anna.taps("Knock down")

    await anna.says("wait")
    assert "Нокдаун: −3" in boris.chat.last.text
    await boris.says("защищаюсь бронёй")
    assert "Interrupt, or let it happen?" in anna.chat.last.text
    await anna.says("interrupt, attack the spearman with stance 6")
    assert "4·6·5 + 2 Armour − 3 knockdown = 14" in group.last.text
    assert "Anna and Борис tie at 14." in group.last.text

    await anna.says("attack Борис, stance 6")
    await boris.says("атакую Анну со стойкой 6")
    assert "Anna выбывает. 20 × 2 = 40." in boris.chat.last.text
    await boris.says("весь запас в урон")

    assert "Борис wins." in group.last.text
    assert verify(await world.record(battle), RULESETS).by_rules
