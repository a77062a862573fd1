"""Roll and Keep in the chat: typed orders, and a whole battle as a transcript."""

import re

import pytest

from bot.orders import Illegal, example, read_order
from engine.records.verify import verify
from engine.rulesets import RULESETS
from locales import LANGUAGES
from locales.speaker import Speaker
from tests.support.rulesets.rollkeep_scenes import fight, opening
from tests.support.staging import salts_lots

NAMES = ["Анна", "Борис", "Pavel"]
FENCER = {"finesse": 4, "attack": 3, "beat": 1, "wits": 2, "parry": 3}


def plan(player, text):
    """Such as "parry; beat u2 dice=5; roll"."""
    steps = read_order(text, player.view, NAMES, lambda actions: player.previews(*actions)).steps
    words = (
        [it.action.action, *(v if k == "target" else f"{k}={v}" for k, v in it.action.args.items())]
        for it in steps
    )
    return "; ".join(map(" ".join, words))


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("parry", "parry"),
        ("attack Boris", "strike u2; roll"),
        ("dodge and attack twice", "footwork; strike u2; strike u2; roll"),
        (
            "parry, beat Boris 3 dice, attack Boris 4 dice with a raise",
            "parry; beat u2 dice=3; strike u2 dice=4 raises=1; roll",
        ),
        (
            "go all out, disarm 6 dice, then stab with 2 raises",
            "all_out; disarm u2 dice=6; strike u2 raises=2; roll",
        ),
        ("Beat 4k1, Attack 3k3", "beat u2 dice=4; strike u2 dice=3; roll"),
        ("split defence 3, trip, attack, roll", "split share=3; trip u2; strike u2; roll"),
        ("Парирую и атакую Бориса", "parry; strike u2; roll"),
        (
            "парирую, батман на 3 кубика, атакую Бориса на 4 кубика с подъёмом",
            "parry; beat u2 dice=3; strike u2 dice=4 raises=1; roll",
        ),
        ("Сбиваю клинок 5к1, потом колю Бориса 2к3", "beat u2 dice=5; strike u2 dice=2; roll"),
        ("отказываюсь от защиты, три удара", "all_out; strike u2; strike u2; strike u2; roll"),
        ("не защищаюсь, выбиваю шпагу у Бориса", "all_out; disarm u2; roll"),
        ("уклоняюсь, делаю подсечку и бью с двумя подъёмами", "footwork; trip u2; strike u2 raises=2; roll"),
        ("уклоняюсь, пас", "footwork; pass"),
    ],
)
def test_one_message_states_a_whole_turn(text, meant):
    assert plan(fight(A=FENCER, defended=False).A, text) == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("attack Boris with 3 dice and Pavel with 4 dice", "strike u2 dice=3; strike u3 dice=4; roll"),
        ("атакую громил с двумя подъёмами", "strike b1 raises=2; roll"),
        ("attack Thugs 1 with a raise, attack Pavel", "strike b1 raises=1; strike u3; roll"),
        ("attack Boris, roll, brutes attack Pavel", "strike u2; roll; charge u3"),
    ],
)
def test_an_order_may_share_its_dice_among_heroes_and_squads(text, meant):
    battle = fight(A=FENCER, C={}, squads=[("thugs", "B"), ("rabble", "A")])

    assert plan(battle.A, text) == meant


@pytest.mark.parametrize("text", ["attack Boris", "бруты атакуют Бориса", "натиск на Бориса"])
def test_a_commander_sends_their_brutes_in_with_the_same_words(text):
    battle = fight(squads=[("thugs", "A")])
    battle.A.does("pass")

    assert plan(battle.A, text) == "charge u2"


def test_an_order_that_breaks_a_rule_is_told_which():
    with pytest.raises(Illegal) as greedy:
        plan(fight(A=FENCER).A, "beat 6 dice, attack")
    with pytest.raises(Illegal) as hasty:
        plan(opening().A, "parry, attack")

    assert "at most 5 of your dice" in Speaker("en", NAMES)(greedy.value.reason)
    assert "Attack when your turn comes" in Speaker("en", NAMES)(hasty.value.reason)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_example_on_each_panel_is_an_order_that_works(language):
    battle = fight(squads=[("thugs", "A")], defended=False, dice=None)
    for action, target in [("parry", None), ("strike", "B"), ("roll", None), ("pass", None)]:
        assert plan(battle.A, Speaker(language, NAMES)(example(battle.A.view)))
        battle.A.does(action, target)


@pytest.mark.usefixtures("blank_maps")
async def test_an_ambush_is_fought_out_by_buttons_and_typed_orders_and_its_record_verifies(
    world, group, anna
):
    boris = world.person("Борис", "ru")
    for person in (anna, boris):
        await person.says("/start")
    await anna.says("/battle rollkeep ambush", group)
    await boris.says("/join", group)
    await anna.says("/kit 1")
    await boris.says("/kit 4")
    battle = (await world.newest_room(anna)).id
    await salts_lots(world, battle, first=0)
    await anna.says("/begin", group)
    assert "Всё спокойно" in boris.chat.last.text
    quiet = repr(boris.chat), repr(group)

    await anna.taps("All-out")
    await anna.taps("+ Raise")
    assert "10k3 against TN 10, 1 raise" in anna.chat.last.text
    assert (repr(boris.chat), repr(group)) == quiet

    await anna.taps("Roll")
    assert "Идёт бой!" in boris.chat.last.text
    await boris.taps("Парировать")
    orders = {anna: "parry, beat 3 dice, attack 4 dice", boris: "парирую, батман на 2 кубика, атакую Анну"}
    while not (await world.view(anna, battle))["result"]:
        mover = await world.mover(battle, anna, boris)
        seq = (await world.view(mover, battle))["seq"]
        await mover.says(orders[mover])
        assert (await world.view(mover, battle))["seq"] > seq, mover.chat

    assert " wins." in group.last.text
    assert verify(await world.record(battle), RULESETS).by_rules


@pytest.mark.usefixtures("blank_maps")
async def test_an_attack_is_split_reordered_and_rolled_by_buttons_alone(world, anna, boris):
    battle = await world.battle(anna, boris, rules="rollkeep", kits=["fencer", "fencer"])
    for person in (anna, boris):
        await person.taps("Parry")
    mover = await world.mover(battle, anna, boris)

    def parts():
        return re.findall(r"(?m)^\d\. (\w+) → \w+ · (\w+) against .* · <?\d+%$", mover.chat.last.text)

    await mover.taps("+ Beat")
    assert parts() == [("Beat", "4k1"), ("Attack", "3k3")]
    assert "Tricks take no raises" in (await mover.taps("·")).text
    await mover.taps("−")
    await mover.taps("↑")
    assert parts() == [("Attack", "4k3"), ("Beat", "3k1")]
    await mover.taps("+ Trip")
    await mover.taps("3: ✎")
    await mover.taps("✕")
    assert [skill for skill, _ in parts()] == ["Trip", "Attack"]
    await mover.taps("Roll")

    assert await world.mover(battle, anna, boris) is not mover
