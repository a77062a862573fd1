"""What has happened stays in sight, in a view and in the chat."""

import pytest

from engine.battle.feed import LINES_KEPT
from tests.bot.rulesets.test_frames import SOLDIER, rolls_next, staged
from tests.e2e.duel import Duel
from tests.e2e.tactics import LANE, face_off, quickly
from tests.support.rulesets.frames_scenes import drawn
from tests.support.staging import load_dice, stage

pytestmark = pytest.mark.usefixtures("blank_maps")


async def highlights(world, person, battle):
    return [line["text"] for line in (await world.view(person, battle))["highlights"]]


async def test_a_hit_outweighs_the_contact_that_follows_it(world, anna, boris):
    battle = await stage(world, LANE, anna, boris, frozen="A", turn="B", dice=[4, 5])

    await world.acts(boris, battle, "move", path=[[3, 1], [2, 0]])

    assert any("Contact!" in line["text"] for line in (await world.view(boris, battle))["log"])
    [hit] = await highlights(world, boris, battle)
    assert hit.startswith("Ambush!")
    assert "45" in hit


async def test_highlights_last_until_the_player_acts_in_person(world, anna, boris):
    battle, *_ = await face_off(world, anna, boris)
    await load_dice(world, battle, [6, 6, 1, 1])
    await world.acts(anna, battle, "snap_shot", target="u2")
    [hit] = await highlights(world, boris, battle)
    await world.acts(anna, battle, "snap_shot", target="u2")
    [miss] = await highlights(world, anna, battle)
    await world.acts(anna, battle, "end_turn")

    await world.passes((await world.view(boris, battle))["clock"]["seconds"] + 1)
    assert "miss" in miss
    assert await highlights(world, boris, battle) == [hit]

    await world.acts(anna, battle, "end_turn")
    await world.acts(boris, battle, "end_turn")
    assert hit not in await highlights(world, boris, battle)


async def test_a_hit_that_is_undone_is_no_highlight(world, anna, boris, vera):
    battle = await stage(world, "A . . B", anna, boris, gm=vera, dice=[6, 6])
    await world.acts(anna, battle, "snap_shot", target="u2")
    [hit] = await highlights(world, boris, battle)

    await world.acts(vera, battle, "gm_undo")

    assert hit not in await highlights(world, boris, battle)


@pytest.mark.parametrize("rules", ["arena", "energy", "frames", "rollkeep", "stack"])
async def test_a_blow_is_a_highlight_for_both_sides_and_the_result_says_who_struck_last(
    world, anna, boris, rules
):
    duel = await Duel.of(world, rules, anna, boris)
    blows = 0
    while not (room := await world.services.rooms.get(duel.id)).battle.over and (
        rules != "frames" or blows < 4
    ):
        await duel.step(room)
        after = await world.services.rooms.get(duel.id)
        for person in (anna, boris):
            old, new = room.view_for(person.id), after.view_for(person.id)
            if any(cue.amount and cue.target for cue in new.events if cue not in old.events):
                blows += 1
                # Only an earlier blow can outweigh this one.
                has_earlier_blow = blows > 2 and any(line.sums or line.dice for line in new.highlights)
                assert has_earlier_blow or any(line not in old.log for line in new.highlights)

    assert blows
    if rules != "frames":
        winner, loser = (await world.view(anna, duel.id))["result"]["standings"]
        assert f"by {winner['name']}" in loser["summary"] or "exhaustion" in loser["summary"]


@pytest.mark.parametrize("rules", ["arena", "energy", "frames", "rollkeep", "stack"])
async def test_the_result_tells_a_resignation_from_time_outs(world, anna, boris, vera, rules):
    battle = await world.battle(anna, boris, rules=rules)
    await quickly(world, boris, battle, "resign")
    assert (await world.view(anna, battle))["result"]["standings"][-1]["summary"].startswith("Resigned")

    battle = await world.battle(anna, vera, rules=rules)
    while not (view := await world.view(anna, battle))["result"]:
        await world.passes(view["clock"]["seconds"] + 1)
    assert view["result"]["standings"][-1]["summary"].startswith("Ran out of time")


async def test_a_whole_round_can_be_read_in_the_chat_with_ones_own_attack_in_the_panel(
    world, anna, boris, group
):
    field = drawn(
        """
        11 . . . 21
        12 . . . 22
        13 . . . 23
        14 . . . 24
        """,
        systems=dict.fromkeys(("11", "21"), SOLDIER),
        points={"A": 20},
    )
    battle = await staged(world, field, anna, boris, group=group)
    await boris.says("21 attacks 12, the rest fire at will")
    await boris.taps("✓")
    await anna.says("keep weapons")
    await boris.says("keep weapons")
    await rolls_next(world, battle, [5, 2, 3, 4, 6, 1, 4])
    await anna.says("11 attacks 21, the rest fire at will")
    await anna.taps("Do it")

    view, log = await world.view(anna, battle), (await world.get(anna, f"battles/{battle}/log"))[1]["lines"]
    assert len(log) > 2 * len(view["log"])
    assert len(view["highlights"]) == 2
    panel = anna.finds("📜 Log")[0]
    assert all(line["text"] in panel.text for line in view["highlights"])

    await anna.taps("📜 Log")
    read = anna.chat.last.text
    while any("Earlier" in key.text for key in anna.chat.last.buttons):
        await anna.taps("Earlier")
        read += anna.chat.last.text
    assert [line["text"] for line in log if line["text"] not in read] == []


async def test_the_lottery_is_news_until_a_players_first_turn_has_passed(world, anna, boris, vera):
    battle = await world.battle(anna, boris)
    first = await world.mover(battle, anna, boris)
    second = boris if first is anna else anna

    async def openings():
        return [(await world.view(person, battle))["opening"] for person in (first, second, vera)]

    assert await openings() == [True, True, True]
    await quickly(world, first, battle, "end_turn")
    assert await openings() == [False, True, True]
    await quickly(world, second, battle, "end_turn")
    assert await openings() == [False, False, False]


async def test_a_rematch_is_offered_to_the_opponent_until_it_is_given_up(world, anna, boris, vera):
    battle = await world.battle(anna, boris)
    await world.acts(anna, battle, "resign")

    async def offers():
        await world.settle()
        return [(await world.view(person, battle))["result"]["rematch"] for person in (anna, boris, vera)]

    _, lobby = await world.post(anna, f"battles/{battle}/rematch", {"id": "again"})
    assert await offers() == [[], ["Anna"], []]
    await world.acts(anna, lobby["id"], "cancel")
    assert await offers() == [[], [], []]


async def test_team_talk_is_passed_on_though_later_lines_have_pushed_it_out_of_the_view(
    world, anna, boris, vera
):
    battle = await stage(world, "A # B # C", anna, boris, vera, teams="AC B")
    await world.services.play.talk(battle, vera.id, "talk", "go left")
    for _ in range(LINES_KEPT):
        await quickly(world, anna, battle, "ping", cell=[0, 0])

    await world.settle()

    assert any("Vera: go left" in message.text for message in anna.chat.messages)
