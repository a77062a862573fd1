"""A clock runs only while its player could act."""

import pytest

from app.demo.telegram import BadGateway, TooManyRequests
from engine.battle.state import LONGEST_IDLE
from engine.services.people.limits import MOST_OPENED
from engine.store.presence import LASTS_SECONDS
from engine.timing.hours import DAY_SECONDS
from tests.support.staging import stage
from tests.support.tournaments import Contest
from tests.support.world import open_world

HOUR = 3600
APART = "A . . .\n# # # #\nB . . ."

pytestmark = pytest.mark.usefixtures("blank_maps")


@pytest.fixture
async def battle(world, anna, boris, group):
    return await stage(world, APART, anna, boris, group=group)


async def deadline(world, person, battle):
    return (await world.view(person, battle))["clock"]["deadline"]


async def time_outs(world, battle):
    entries = await world.entries(battle)
    return sum(entry.action == "time_out" for entry in entries)


async def test_an_hour_without_telegram_stops_every_clock_and_window(world, battle, anna, boris, vera, group):
    contest = await Contest.open(world, anna, [boris, vera], group)
    [game] = await contest.live()
    await boris.says("/battle", group)
    lobby = (await world.services.rooms.opened_by(boris.id))[0].id
    left = {room: await deadline(world, boris, room) - world.now for room in (battle, game.id, lobby)}

    async with world.telegram_is_away():
        await world.passes(HOUR, settle=False)
        assert (await world.view(anna, battle))["clock"] is None

    for room, seconds in left.items():
        assert await deadline(world, boris, room) - world.now == pytest.approx(seconds, abs=15)
    assert (await time_outs(world, battle), (await contest.state()).status) == (0, "running")
    await world.passes(121)
    assert await time_outs(world, battle) == 1


async def test_play_goes_on_in_the_mini_app_meanwhile_and_a_hidden_step_shows_nobody_anything(
    world, battle, anna, boris
):
    async def acts(action, **args):
        order = {"id": action, "seq": (await world.view(anna, battle))["seq"], "action": action, "args": args}
        assert (await world.post(anna, f"battles/{battle}/actions", order))[0] == 200

    async with world.telegram_is_away():
        await world.passes(600, settle=False)
        before = await world.view(boris, battle)
        await acts("move", path=[[1, 0]])
        assert await world.view(boris, battle) == before
        await acts("end_turn")
        await world.passes(600, settle=False)

    assert await deadline(world, boris, battle) - world.now == pytest.approx(120, abs=7)


async def test_a_deadline_is_not_judged_until_telegram_has_answered(world, battle, anna):
    await world.passes(await deadline(world, anna, battle) - world.now - 8)
    world.telegram.fail_next("getMe", BadGateway(), times=1000)

    await world.passes(10)

    assert await time_outs(world, battle) == 0


async def test_one_chats_403_or_429_is_no_outage(world, battle, anna, boris, group):
    await anna.blocks_bot()
    world.telegram.fail_next("send*", TooManyRequests(600), chat=boris.chat)
    world.telegram.fail_next("edit*", TooManyRequests(600), chat=group)

    await world.passes(250)

    assert await time_outs(world, battle) == 2


async def test_a_turn_and_a_window_get_back_an_outage_that_ended_just_before_their_deadlines(
    world, anna, boris, vera, group
):
    battle = await world.battle(anna, boris, pace="600")
    [game] = await (await Contest.open(world, anna, [boris, vera], group)).live()
    before = [await deadline(world, boris, room) for room in (battle, game.id)]

    await world.goes_down(500)
    await world.passes(60)
    await world.goes_down(390)

    assert [await deadline(world, boris, room) for room in (battle, game.id)] == pytest.approx(
        [at + 890 for at in before], abs=0.01
    )


async def test_an_order_that_was_typed_in_an_earlier_turn_is_refused_as_late(world, battle, anna, boris):
    await world.passes(121)
    await boris.says("end")
    began = await deadline(world, anna, battle) - 120

    await anna.says("end", late_by=world.now - began + 4)
    assert "came too late" in anna.chat.last.text
    assert await world.mover(battle, anna, boris) is anna

    await anna.says("end", late_by=world.now - began + 1)
    assert await world.mover(battle, anna, boris) is boris


@pytest.mark.parametrize("skew", [-HOUR, 30, HOUR])
async def test_lateness_is_judged_by_telegrams_clock_however_wrong_ours_is(world, anna, boris, skew):
    world.telegram_lag = skew
    battle = await stage(world, APART, anna, boris)

    await anna.says("end", late_by=60)
    assert "came too late" in anna.chat.last.text
    await anna.says("end")

    assert await world.mover(battle, anna, boris) is boris


async def test_a_key_on_an_earlier_turns_pad_does_not_steer_this_turns_move(world, battle, anna, boris):
    await anna.taps("Move")
    panel, east = anna.finds("➡️")
    await anna.says("end")
    await boris.says("end")
    await anna.taps("Move")

    answer = await anna.sends_data(east.callback_data, on=panel)

    assert "came too late" in answer.text
    assert (await world.server.chat._sent_messages.of(battle, anna.id)).draft.trail == []


async def test_the_warning_comes_though_the_mini_app_says_that_it_is_in_front(world, battle, anna):
    async with world.socket(anna, battle) as socket:
        for _ in range(10):
            await socket.asks({"type": "presence", "visible": True})
            await world.passes(LASTS_SECONDS / 2)

    assert "It is still your move" in anna.chat.last.text
    assert not anna.chat.last.silent


async def test_play_goes_on_when_the_system_clock_steps_back_an_hour(redis):
    async with open_world(redis, rate_limit=5) as world:
        anna, boris = world.person("Anna"), world.person("Boris")
        battle = await stage(world, APART, anna, boris)
        headers = anna.headers
        await anna.says("move to B1")
        left = await deadline(world, anna, battle) - world.now
        await world.beats_last()
        await world.stays_up()

        world.now, world.telegram_lag = world.now - HOUR, -HOUR
        await world.server.worker.drain()

        async with world.http.get(f"/api/v1/battles/{battle}", headers=headers) as response:
            assert (await response.json())["clock"]["deadline"] - world.now == pytest.approx(left)
        await anna.says("end")
        assert "Your move" in boris.chat.last.text
        await world.passes(121)
        assert "Your move" in anna.chat.last.text


class TestComingToAMatch:
    @pytest.fixture
    async def contest(self, world, anna, boris, vera, group):
        return await Contest.open(world, anna, [boris, vera], group, window="86400")

    @pytest.fixture
    async def match(self, contest):
        return (await contest.live())[0].id

    async def test_two_who_pick_within_five_minutes_begin_at_once(self, world, match, boris, vera):
        await boris.says("/kit 1")
        await world.passes(280)
        await vera.says("/kit 1")

        assert (await world.view(boris, match))["clock"]["seconds"] == 120

    async def test_one_who_picked_hours_ago_is_called_again_and_they_play_once_both_are_there(
        self, world, match, boris, vera
    ):
        await boris.says("/kit 1")
        await world.passes(17 * HOUR)
        earlier = boris.chat.last
        await vera.says("/kit 1")

        assert boris.chat.last is not earlier
        assert "Pick your kit again" in boris.chat.last.text
        assert not boris.chat.last.silent
        await world.passes(200)
        assert (await world.view(boris, match))["status"] == "preparing"
        await boris.taps("✓")
        assert (await world.view(boris, match))["clock"]["seconds"] == 120

    async def test_two_who_came_and_never_met_play_at_a_day_a_turn(self, world, contest, match, boris, vera):
        for person in (boris, vera, boris):
            await person.says("/kit 1")
            await world.passes(7 * HOUR)

        await world.passes(4 * HOUR)

        view = await world.view(boris, match)
        assert (view["status"], view["clock"]["seconds"]) == ("running", DAY_SECONDS)
        assert all("a turn lasts a day" in repr(person.chat) for person in (boris, vera))

    async def test_only_one_who_has_not_come_is_reminded_and_then_loses(self, world, contest, boris, vera):
        await boris.says("/kit 1")
        cards = boris.chat.last, vera.chat.last

        await world.passes(23 * HOUR)
        assert (boris.chat.last is cards[0], vera.chat.last is cards[1]) == (True, False)
        await world.passes(2 * HOUR)

        assert (await contest.view())["headline"] == "Boris is the champion!"


async def test_a_window_that_spans_the_night_is_reminded_of_as_play_resumes(world, anna, boris, vera, group):
    await world.passes(50 * 60)
    await Contest.open(world, anna, [boris, vera], group, hours="7-9")
    called = boris.chat.last

    await world.passes(22 * HOUR)
    assert boris.chat.last is called
    await world.passes(11 * 60)

    assert boris.chat.last is not called
    assert "Pick a kit to confirm" in boris.chat.last.text


async def test_a_pause_of_a_tournament_that_runs_out_catches_nobody_asleep(world, anna, boris, vera, group):
    contest = await Contest.open(world, anna, [boris, vera], group)
    [game] = await contest.live()
    await contest.comes(game)
    await anna.says("/gm pause", group)

    await world.passes(7 * DAY_SECONDS + HOUR)

    view = await world.view(boris, game.id)
    assert (view["status"], view["clock"]["seconds"]) == ("running", DAY_SECONDS)
    assert "resumes by itself in a day" in repr(boris.chat)


class TestAfterABreak:
    async def allowance(self, world, person, battle):
        return (await world.view(person, battle))["clock"]["seconds"]

    @pytest.mark.parametrize(("seconds", "rings"), [(30, False), (1200, True)])
    async def test_an_outage_of_minutes_rings_only_those_who_are_awaited(
        self, world, battle, anna, boris, vera, group, seconds, rings
    ):
        await Contest.open(world, anna, [boris, vera], group)
        await boris.says("/kit 1")
        before = [person.chat.last for person in (anna, boris, vera)]
        ends_at = await deadline(world, anna, battle)

        await world.goes_down(seconds)

        after = [person.chat.last for person in (anna, boris, vera)]
        rung = [new is not old and not new.silent for old, new in zip(before, after, strict=True)]
        assert rung == [rings, False, rings]
        assert await deadline(world, anna, battle) == pytest.approx(ends_at + seconds, abs=0.01)

    async def test_each_player_has_a_day_and_the_pace_returns_once_both_are_there(
        self, world, battle, anna, boris
    ):
        await world.goes_down(9 * HOUR)
        await world.passes(8 * HOUR)
        assert all("after a long outage" in repr(person.chat) for person in (anna, boris))

        await anna.says("end")
        assert await self.allowance(world, boris, battle) == DAY_SECONDS
        await boris.says("end")

        assert await self.allowance(world, anna, battle) == 120
        assert await time_outs(world, battle) == 0

    async def test_a_long_time_without_telegram_is_one_break(self, world, battle, anna):
        async with world.telegram_is_away():
            await world.passes(2 * HOUR, settle=False)

        assert await self.allowance(world, anna, battle) == DAY_SECONDS

    async def test_whoever_has_waited_hours_for_the_other_has_a_day_again(self, world, battle, anna, boris):
        await world.goes_down(9 * HOUR)
        await anna.says("end")
        await world.passes(5 * HOUR)
        await boris.says("end")

        assert await self.allowance(world, anna, battle) == DAY_SECONDS

    async def test_coming_back_with_a_hidden_step_shows_the_other_nothing(self, world, battle, anna, boris):
        await world.goes_down(9 * HOUR)
        await world.passes(HOUR)
        before = await world.view(boris, battle)

        await anna.says("move to B1")

        assert await world.view(boris, battle) == before

    async def test_an_order_from_before_it_counts_but_is_no_sign_of_being_there(
        self, world, battle, anna, boris
    ):
        await world.passes(20)
        await world.goes_down(9 * HOUR)

        await anna.says("end", late_by=9 * HOUR)
        await boris.says("end")

        assert await world.mover(battle, anna, boris) is anna
        assert await self.allowance(world, anna, battle) == DAY_SECONDS

    async def test_a_battle_that_nobody_comes_back_to_still_ends(self, world, battle, anna):
        await world.goes_down(9 * HOUR)
        await world.passes(6 * DAY_SECONDS)

        assert (await world.view(anna, battle))["status"] == "over"

    async def test_a_lobby_waits_for_kits_and_its_battle_for_whoever_picked_before(
        self, world, anna, boris, group
    ):
        await anna.says("/battle", group)
        await boris.taps("Join", group)
        await anna.says("/kit 1")
        await anna.says("/begin", group)
        room = (await world.newest_room(anna)).id

        await world.goes_down(9 * HOUR)
        await world.passes(HOUR)
        await boris.says("/kit 1")
        if await world.mover(room, anna, boris) is boris:
            await boris.says("end")

        assert await self.allowance(world, anna, room) == DAY_SECONDS

    @pytest.mark.parametrize("cause", ["outage", "pause", "night", "start"])
    async def test_a_window_lasts_a_day(self, world, anna, boris, vera, group, cause):
        await world.passes(50 * 60)
        settings = {"night": {"hours": "7-9"}, "start": {"start": "+1h", "begun": False}}.get(cause, {})
        contest = await Contest.open(world, anna, [boris, vera], group, **settings)
        if cause == "pause":
            await anna.says("/gm pause", group)
            await world.passes(7 * DAY_SECONDS)
        elif cause == "night":
            await world.passes(22 * HOUR)
        else:
            await world.goes_down(9 * HOUR)

        await world.passes(1.5 * HOUR)
        assert (await contest.state()).status == "running"
        await world.passes(DAY_SECONDS)
        assert (await contest.state()).status == "over"

    @pytest.mark.parametrize(("pause", "seconds"), [(600, 120), (3 * DAY_SECONDS, DAY_SECONDS)])
    async def test_only_a_long_pause_slows_the_turn_that_resumes(
        self, world, anna, boris, vera, group, pause, seconds
    ):
        battle = await stage(world, APART, anna, boris, gm=vera, group=group)
        await vera.says("/gm pause")
        await world.passes(pause)
        await vera.says("/gm resume")

        assert await self.allowance(world, anna, battle) == seconds

    async def test_a_match_that_the_night_cuts_short_rings_in_the_morning_and_waits(
        self, world, anna, boris, vera, group
    ):
        await world.passes(59 * 60)
        contest = await Contest.open(world, anna, [boris, vera], group, hours="1-9")
        [game] = await contest.live()
        await contest.comes(game)
        mover = await world.mover(game.id, boris, vera)

        await world.passes(17 * HOUR)

        assert "It is still your move" in mover.chat.last.text
        assert await time_outs(world, game.id) == 0

    @pytest.mark.parametrize(("never_met", "window"), [(False, 900), (True, DAY_SECONDS)])
    async def test_the_next_game_has_a_day_only_after_a_slow_one(
        self, world, anna, boris, vera, group, never_met, window
    ):
        contest = await Contest.open(world, anna, [boris, vera], group, best_of="3")
        [game] = await contest.live()
        await boris.says("/kit 1")
        await world.passes(600 if never_met else 0)
        await vera.says("/kit 1")
        await world.passes(17 * HOUR if never_met else 0)
        await world.acts(vera, game.id, "resign")

        [second] = await contest.live()
        assert await self.allowance(world, boris, second.id) == window

    async def test_a_finalist_who_has_waited_hours_has_a_day(self, world, anna, boris, vera, group):
        people = [boris, vera, world.person("Gleb"), world.person("Dina")]
        contest = await Contest.open(world, anna, people, group, window="900")
        first, second = await contest.live()
        await contest.decides(first)
        await contest.does(anna, "gm_pause")
        await world.passes(5 * HOUR)
        await contest.does(anna, "gm_resume")
        await world.settle()
        await contest.decides(second)
        await world.passes(30)

        [final] = await contest.live()
        assert await self.allowance(world, boris, final.id) == DAY_SECONDS

    async def test_a_kit_that_was_typed_hours_ago_is_called_again(self, world, anna, boris, vera, group):
        [game] = await (await Contest.open(world, anna, [boris, vera], group)).live()
        await world.goes_down(6 * HOUR)

        await boris.says("/kit 1", late_by=6 * HOUR)
        await vera.says("/kit 1")

        assert (await world.view(boris, game.id))["status"] == "preparing"
        assert "Pick your kit again" in boris.chat.last.text


class TestWithTwoBattles:
    @pytest.fixture
    async def slow(self, world, anna, vera):
        return await stage(world, APART, anna, vera, settings={"pace": "86400"})

    async def test_a_late_order_does_not_land_in_the_other(self, world, slow, battle, anna, vera):
        await world.passes(122)

        await anna.says("end", late_by=15)
        assert "came too late" in anna.chat.last.text
        assert await world.mover(slow, anna, vera) is anna

        await anna.says("end")
        assert await world.mover(slow, anna, vera) is vera

    async def test_an_old_choice_of_battle_does_not_end_a_later_turn(self, world, slow, battle, anna, boris):
        await anna.says("end")
        question = anna.chat.last
        await world.passes(125)
        await boris.says("end")

        answer = await anna.taps("Boris", on=question)

        assert "came too late" in answer.text
        assert await world.mover(battle, anna, boris) is anna


async def test_everyone_in_a_tournament_has_a_days_notice_that_its_pause_runs_out(
    world, anna, boris, vera, group
):
    people = [boris, vera, world.person("Gleb")]
    await Contest.open(world, anna, people, group)
    await anna.says("/gm pause", group)

    await world.passes(6 * DAY_SECONDS - HOUR)
    assert not any("resumes by itself" in repr(person.chat) for person in people)
    await world.passes(23 * HOUR)

    for person in (anna, *people):
        assert sum("resumes by itself in a day" in message.text for message in person.chat.messages) == 1


async def test_a_scene_that_is_left_alone_ends_after_a_notice_and_any_word_puts_that_off(
    world, anna, vera, group
):
    scene = await world.battle(anna, gm=vera, group=group, scene="on")

    await world.passes(LONGEST_IDLE - DAY_SECONDS)
    assert all("It ends in 3 days" in person.chat.last.text for person in (anna, vera))
    await vera.says("/gm say We go on tomorrow")
    await world.passes(LONGEST_IDLE - DAY_SECONDS)
    assert (await world.view(anna, scene))["status"] == "running"
    await world.passes(DAY_SECONDS)

    assert "nobody played in it" in group.last.text
    assert await world.services.rooms.active_in(str(group.id)) == []


async def test_begun_battles_count_toward_their_openers_limit_though_they_hand_them_over(world, anna, vera):
    for _ in range(MOST_OPENED):
        scene = await world.battle(anna, gm=vera, scene="on")
    gleb = world.person("Gleb")
    await world.services.gm_commands.hand_over(scene, vera.id, "pass", gleb.id)

    await vera.says("/battle")

    assert "going already" in vera.chat.last.text
