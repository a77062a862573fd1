"""Play by typed orders, with no Mini App."""

import random

import pytest

from engine.board.grid import cell_label
from tests.support.playing import random_answer
from tests.support.scenes import BODY, HIT, MISS
from tests.support.staging import stage

pytestmark = pytest.mark.usefixtures("blank_maps")

APART = """
    A . . . .
    # # # # #
    B . . . .
"""
ROUND_A_CORNER = """
    A . . .
    # # . #
    # # . #
    # # B #
"""
WORDS = {"aimed_shot": "aimed shot", "snap_shot": "snap shot", "end_turn": "end"}


@pytest.fixture
def mini_app():
    return False


def written(answer, view):
    names = {unit["id"]: unit["name"] for unit in view["units"]}
    verb, args = WORDS.get(answer["action"], answer["action"].replace("_", " ")), answer["args"]
    if "path" in args:
        return f"move to {cell_label(args['path'][-1], 'latin')}"
    if "target" in args:
        return f"{verb} at {names[args['target']]}"
    return f"turn {args['facing']}" if verb == "turn" else verb


async def test_a_battle_is_played_to_its_end_by_typed_orders_alone(world, anna, boris, group):
    await anna.says("/start")
    await boris.says("/start")
    await anna.says("/battle arena duel", group)
    await boris.says("/join", group)
    await anna.says("/kit 4")
    await boris.says("5")
    await anna.says("/begin", group)
    battle, rng = (await world.newest_room(anna)).id, random.Random(1)

    while "wins" not in group.last.text:
        person = await world.mover(battle, anna, boris)
        view = await world.view(person, battle)
        await person.says(written(random_answer(view, rng), view))
        assert (await world.view(person, battle))["seq"] > view["seq"], person.chat

    assert world.telegram.refused == []
    assert "time ran out" not in repr(anna.chat) + repr(boris.chat)


async def test_the_sources_first_two_orders_give_its_journal(world, group):
    one, two = world.person("Игрок1", "ru"), world.person("Игрок2", "ru")
    field = [".......B", *["........"] * 5, "########", *["........"] * 23, "A......."]
    drawn = {"unarmed": "AB", "in_round": 1, "settings": {"whole_turns": "on"}}
    await stage(world, "\n".join(field), one, two, group=group, **drawn)

    await one.says("c А-31 на В-31")
    await two.says("с Ж-1 на ЖЗ взял в руки оружие")

    assert "Ход 1. Игрок1 никого не видит.\nХод 2. Игрок2 никого не видит." in group.last.text
    assert "📍 В31" in one.chat.last.text
    assert "📍 Ж3" in two.chat.last.text
    assert "✋" in two.chat.last.text


async def test_the_sources_ambush_gives_its_journal(world, group):
    one, two = world.person("Игрок1", "ru"), world.person("Игрок2", "ru")
    field = """
        . . . . . . # B . .
        . . . . . . # . # .
        . . . . . . # . # .
        . . . . . . . . . A
        . . . . . . . . . .
    """
    await stage(world, field, one, two, group=group, facing={"A": "w"}, number=8, dice=HIT)

    await one.says("Замер")
    await two.says("Ж1, Ж2, ЖЗ, Ё4,Е5")

    assert "Ход 8. Игрок1 никого не видит." in group.last.text
    assert "по точке Ё4, цель — Игрок2: попадание, урон 45" in group.last.text
    assert "📍 Ё4" in two.chat.last.text
    assert "Ходите вы" in one.chat.last.text


async def test_with_ap_left_the_turn_stays_open_and_the_panel_comes_down(world, anna, boris):
    await stage(world, APART, anna, boris, unarmed="A")

    await anna.says("draw, move to C1")

    assert [bool(message.photo) for message in anna.chat.messages].count(True) == 1
    assert "📍 C1 · Health 140/140 · AP 8/12" in anna.chat.last.text
    assert "End turn" in anna.chat.last.labels


async def test_an_order_is_checked_whole_before_any_of_it_runs(world, anna, boris):
    battle = await stage(world, APART, anna, boris)
    before = await world.view(anna, battle)

    await anna.says("move to C1, reload, end")
    assert "reload" in anna.chat.last.text
    assert "magazine is full" in anna.chat.last.text
    await anna.says("move to C1, dance")
    assert "dance" in anna.chat.last.text

    assert await world.view(anna, battle) == before


async def test_an_ambiguous_order_offers_its_readings_and_runs_the_chosen_one_once(world, anna, boris):
    battle = await stage(world, "A . . B", anna, boris, dice=MISS)

    await anna.says("move to B1, shoot Boris")
    question = anna.chat.last
    assert len(question.buttons) == 2
    snap = next(button for button in question.buttons if "snap" in button.text.lower())
    await anna.sends_data(snap.callback_data, on=question)
    await anna.sends_data(snap.callback_data, on=question)

    assert "📍 B1 · Health 140/140 · AP 8/12" in anna.chat.last.text
    assert question.buttons == []
    assert (await boris.sends_data(snap.callback_data, on=boris.chat.last)).alert
    assert (await world.view(anna, battle))["prompt"]


@pytest.mark.parametrize("whole_turns", ["off", "on"])
async def test_what_follows_a_contact_is_dropped_and_the_turn_stays_open(world, anna, boris, whole_turns):
    drawn = {"facing": {"B": "s"}, "settings": {"whole_turns": whole_turns}}
    await stage(world, ROUND_A_CORNER, anna, boris, **drawn)

    await anna.says("move to C2, switch, end")

    told, panel = anna.chat.messages[-2:]
    assert "“switch, end”" in told.text
    assert "Contact!" in panel.text
    assert "Your move" in panel.text
    assert "✋ Rifle" in panel.text


async def test_a_missed_ambush_leaves_even_a_whole_turn_open(world, anna, boris):
    drawn = {"facing": {"B": "n"}, "frozen": "B", "settings": {"whole_turns": "on"}}
    await stage(world, ROUND_A_CORNER, anna, boris, dice=MISS, **drawn)

    await anna.says("move to D1")

    assert "Ambush!" in anna.chat.last.text
    assert "Your move" in anna.chat.last.text


async def test_an_ambush_hit_drops_the_rest_and_says_so(world, anna, boris):
    await stage(world, ROUND_A_CORNER, anna, boris, facing={"B": "n"}, frozen="B", dice=HIT)

    await anna.says("move to D1, switch")

    assert "“switch”" in anna.chat.messages[-2].text
    assert "Your move" in boris.chat.last.text


async def test_shots_at_someone_who_has_just_fallen_are_dropped_and_not_paid_for(world, anna, boris, vera):
    await stage(world, "A . . B # C", anna, boris, vera, hp={"B": 10}, dice=HIT + BODY)

    await anna.says("aimed shot, aimed shot")

    assert "dropped" in anna.chat.messages[-2].text
    assert "AP 8/12" in anna.chat.last.text


async def test_end_after_the_last_ap_does_not_touch_the_next_turn(world, anna, boris):
    battle = await stage(world, APART, anna, boris)

    await anna.says("freeze, end turn")

    assert "dropped" not in repr(anna.chat)
    assert (await world.view(boris, battle))["prompt"]


async def test_an_edited_or_forwarded_message_orders_nothing(world, anna, boris):
    battle = await stage(world, APART, anna, boris)
    before = await world.view(anna, battle)

    await anna.edits(await anna.says("mvoe"), "end turn")
    await anna.says("end turn", forwarded_from=boris.user)

    assert await world.view(anna, battle) == before


async def test_an_order_out_of_turn_or_out_of_battle_is_told_so(world, anna, boris, vera):
    await stage(world, APART, anna, boris)

    await boris.says("end turn")
    await vera.says("end turn")

    assert "not your turn" in boris.chat.last.text
    assert "no battle under way" in vera.chat.last.text


async def test_a_player_in_several_battles_is_asked_which_unless_it_is_plain(world, anna, boris, vera):
    with_boris = await stage(world, APART, anna, boris)
    with_vera = await stage(world, APART, anna, vera)

    async def cells():
        views = [await world.view(anna, battle) for battle in (with_boris, with_vera)]
        return [cell_label(view["units"][0]["cell"], "latin") for view in views]

    await anna.says("move to B1", reply_to=anna.chat.last)
    assert await cells() == ["A1", "B1"]

    order = await anna.says("move to C1, and then I move to D1, and after that I end my turn")
    assert anna.chat.last.text == "Which battle do you mean?"
    await anna.edits(order, "move to E1")
    await anna.taps("Boris")
    assert await cells() == ["D1", "B1"]

    await anna.says("move to E1")
    assert await cells() == ["D1", "E1"]


async def test_a_reply_to_a_finished_battles_panel_does_not_land_in_another(world, anna, boris, vera):
    await world.acts(boris, await stage(world, APART, anna, boris), "resign")
    result = anna.chat.last
    running = await stage(world, APART, anna, vera)

    await anna.says("end turn", reply_to=result)

    assert "is over" in anna.chat.last.text
    assert (await world.view(anna, running))["prompt"]
