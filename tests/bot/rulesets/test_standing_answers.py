"""The standing answers of Initiative Stack and of Roll and Keep, typed and by button."""

import pytest

from bot.orders import read_order
from tests.support.rulesets.rollkeep_scenes import fight
from tests.support.rulesets.stack_melees import melee
from tests.support.staging import salts_lots


def read(player, text):
    referee, seat = player.battle.referee, player.viewer
    reading = read_order(
        text, referee.view(seat), ["Анна", "Boris"], lambda plan: referee.preview(seat, plan)
    )
    return ", ".join(" ".join([step.action.action, *step.action.args.values()]) for step in reading.steps)


@pytest.fixture(scope="module")
def attack():
    battle = melee()
    battle.A.attacks("B")
    return battle


@pytest.mark.parametrize(
    ("texts", "meant"),
    [
        (["always strike back", "всегда бью в ответ"], "when_attacked strike_back"),
        (["always strike hard", "всегда бью изо всех сил"], "when_attacked strike_hard"),
        (["always defend", "всегда защищаюсь"], "when_attacked defend"),
        (["answer to attacks: ask me", "ответ на атаки: спрашивать"], "when_attacked ask"),
        (["never interrupt", "никогда не прерываю"], "when_waiting let_pass"),
        (["always interrupt", "всегда прерываю атакой"], "when_waiting strike_first"),
        (["while waiting: ask me", "в ожидании: спрашивать"], "when_waiting ask"),
        (["always damage", "всегда в урон"], "when_winning damage"),
        (["always knock him down", "всегда сбиваю с ног"], "when_winning knockdown"),
        (["always grapple", "всегда беру в захват"], "when_winning grapple"),
        (["always disarm", "всегда обезоруживаю"], "when_winning disarm"),
        (["after a won clash: ask me", "трата запаса: спрашивать"], "when_winning ask"),
        (
            ["always strike back, always damage", "всегда бью в ответ и всегда в урон"],
            "when_attacked strike_back, when_winning damage",
        ),
    ],
)
def test_the_stacks_are_typed_at_a_prompt_or_without_one(attack, texts, meant):
    assert {read(player, text) for player in (attack.A, attack.B) for text in texts} == {meant}


@pytest.mark.parametrize(
    "text", ["strike back", "бью в ответ", "бью изо всех сил", "attack Анна, when attacked dodge"]
)
def test_words_without_an_always_answer_only_the_question_at_hand(attack, text):
    assert read(attack.B, text) == "attack u1"


@pytest.mark.parametrize(
    ("texts", "answer"),
    [
        (["always parry", "first defence: parry", "всегда парирую", "первая защита: парирование"], "parry"),
        (["always dodge", "first defence: footwork", "первая защита — уклонение"], "footwork"),
        (["first defence: whichever is better", "первая защита: какая лучше"], "better"),
        (["first defence: ask me", "первая защита: спрашивать"], "ask"),
    ],
)
def test_a_first_defence_is_typed_by_one_who_is_unaware(texts, answer):
    unaware = fight(B={"awareness": "unaware"}).B

    assert {read(unaware, text) for text in texts} == {f"first_defence {answer}"}


async def test_a_stack_round_needs_nothing_of_one_who_left_answers_by_button_and_in_words(world):
    anna, boris = world.person("Anna"), world.person("Борис", "ru")
    group = world.telegram.create_group("Club", [boris.user], admins=[anna.user])
    battle = await world.battle(anna, boris, group=group, kits=["berserker", "spearman"], rules="stack")
    others_see = repr(boris.chat), repr(group)

    await anna.taps("Answer to attacks")
    await anna.taps("Always strike back")
    await anna.says("always damage")
    assert (repr(boris.chat), repr(group)) == others_see
    await boris.says("атакую Анну")

    view = await world.view(anna, battle)
    assert view["tracks"][0]["value"] == 2
    assert "Anna beats Борис" in anna.chat.last.text


async def test_a_first_defence_is_left_by_button(world, group, anna):
    boris = world.person("Борис", "ru")
    for person in (anna, boris):
        await person.says("/start")
    await anna.says("/battle rollkeep ambush", group)
    await boris.says("/join", group)
    await anna.says("/kit 1")
    await boris.says("/kit 4")
    await salts_lots(world, (await world.newest_room(anna)).id, first=0)
    await anna.says("/begin", group)

    await boris.taps("Первая защита")
    await boris.taps("Всегда уклоняться")
    await anna.taps("Parry")
    await anna.says("attack Борис")

    assert "Round 2/30" in anna.chat.last.text
    assert "Борис defends with Footwork" in anna.chat.last.text
