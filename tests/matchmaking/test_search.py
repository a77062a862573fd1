"""/play, from the first word to a rated battle, and each way that a search can end."""

import pytest

from engine.services.people.ladders import STRANGERS
from engine.services.people.limits import MOST_OPENED
from tests.support.strangers import fighting, fought, paired, picks_kit, rate, said_to, search_of, stages


async def test_two_who_share_no_chat_play_a_battle_on_a_ladder_of_its_own(world, anna, boris, group):
    await anna.says("/start")
    await anna.taps("Find an opponent")
    assert "Looking for an opponent\nArena · 2 min" in anna.chat.last.text

    await boris.says("/play")
    for person in (anna, boris):
        assert "An opponent is found" in person.chat.last.text
        assert not person.chat.last.silent
        assert "Looking for" not in said_to(person)
        await person.says("/kit 1")
    battle = await world.newest_room(anna)
    await world.acts(boris, battle.id, "resign")

    assert await world.services.ladders.ratings(str(group.id), "arena") == {}
    assert await stages(world, anna, boris) == ["none", "none"]
    await boris.says("/top")
    assert "among strangers\n\n🥇 Anna 1020 +1 =0 −0\n🥈 Boris 980 +0 =0 −1" in boris.chat.last.text
    await boris.says("/me")
    assert "Battles with strangers · Arena\n980 · No. 2 of 2" in boris.chat.last.text
    assert await world.services.ladders.status_of(await world.services.rooms.get(battle.id)) == "rated"


@pytest.mark.parametrize(
    ("words", "wish"),
    [
        ("stack 10m", ("stack", 600)),
        ("1d frames", ("frames", 86_400)),
        ("45", ("arena", 45)),
        ("стек 10 минут", ("stack", 600)),
        ("сутки", ("arena", 86_400)),
        ("Арена час", ("arena", 3600)),
        ("3 дня энергия", ("energy", 259_200)),
    ],
)
async def test_the_rules_and_the_pace_are_read_in_either_language(world, anna, words, wish):
    await anna.says(f"/play {words}")

    search = await search_of(world, anna)
    assert (search["stage"], search["ruleset"], search["pace"]) == ("waiting", *wish)


async def test_a_word_that_is_not_understood_queues_nobody(world, anna):
    await anna.says("/play stack quickly")

    assert "I do not understand “quickly”" in anna.chat.last.text
    assert await stages(world, anna) == ["none"]


@pytest.mark.parametrize("rules", ["energy", "stack", "rollkeep", "frames"])
async def test_every_ruleset_can_be_played_by_strangers(world, anna, boris, rules):
    battle = await fighting(world, anna, boris, rules)

    view = await world.view(anna, battle)
    assert (view["status"], view["ruleset"], view["strangers"]) == ("running", rules, True)


async def test_other_terms_are_not_paired_but_are_one_tap_away(world, anna, boris):
    await anna.says("/play stack 10m")
    await boris.says("/play")
    assert await stages(world, anna, boris) == ["waiting", "waiting"]

    await boris.taps("👥")

    assert await stages(world, anna, boris) == ["paired", "paired"]


async def test_the_terms_are_picked_by_buttons_and_kept_for_the_next_search(world, anna):
    await anna.says("/play")
    await anna.taps("Rules and pace")
    await anna.taps("Frames")
    await anna.taps("8 hours")
    assert (await search_of(world, anna))["ruleset"] == "arena"

    await anna.taps("Find an opponent")
    await anna.says("/play stop")
    await anna.says("/play")

    assert "Frames · 8 hours" in anna.chat.last.text


async def test_a_far_rating_is_paired_only_after_a_wait_and_a_near_one_first(world, anna, boris, vera):
    denis = world.person("Denis")
    await rate(world, {anna: 1600, boris: 1000, vera: 1580, denis: 400})
    for person in (anna, boris, vera, denis):
        await person.says("/play")
    assert await stages(world, anna, boris, vera, denis) == ["paired", "waiting", "paired", "waiting"]

    await world.passes(100)
    assert await stages(world, boris, denis) == ["waiting", "waiting"]
    await world.passes(20)
    assert await stages(world, boris, denis) == ["paired", "paired"]


async def test_in_a_group_it_leads_a_newcomer_to_the_private_chat(world, anna, boris, group):
    await anna.says("/play stack", group)
    assert await stages(world, anna) == ["none"]
    await anna.taps("Find an opponent", group)
    await boris.says("/start")
    await boris.says("/play stack", group)

    assert await stages(world, anna, boris) == ["paired", "paired"]
    assert "will call you in private" in group.last.text


@pytest.mark.parametrize("words", ["/play stop", "/play стоп", "/leave", "/cancel", None])
async def test_one_who_has_left_is_not_paired(world, anna, boris, words):
    await anna.says("/play")
    card = anna.chat.last
    await (anna.says(words) if words else anna.taps("Stop looking"))
    await boris.says("/play")

    assert await stages(world, anna, boris) == ["ended", "waiting"]
    assert "The search is stopped" in card.text
    await anna.taps("Find an opponent", on=card)
    assert await stages(world, anna, boris) == ["paired", "paired"]


async def test_a_second_tap_keeps_one_place_and_one_card(world, anna, boris):
    await anna.says("/start")
    welcome = anna.chat.last
    await anna.taps("Find an opponent", on=welcome)
    first = await world.services.searching.searches.of(anna.id)
    await anna.taps("Find an opponent", on=welcome)

    assert (await world.services.searching.searches.of(anna.id)).since == first.since
    assert said_to(anna).count("Looking for an opponent") == 1


@pytest.mark.parametrize("pace", ["2m", "1d"])
async def test_a_second_tap_that_comes_after_the_pair_gives_no_second_battle(world, anna, boris, vera, pace):
    lobby = await paired(world, anna, boris, pace)

    await boris.says("/play")
    await vera.says(f"/play {pace}")

    assert [room.id for room in await world.services.rooms.active_of(boris.id)] == [lobby]
    assert await stages(world, vera) == ["waiting"]
    assert "An opponent is found" in boris.chat.last.text


async def test_one_quick_battle_at_a_time_but_a_slow_one_beside_it(world, anna, boris):
    await fighting(world, anna, boris)

    await anna.says("/play")
    assert "in a quick battle with a stranger already" in anna.chat.last.text
    await anna.says("/play 1d")
    assert await stages(world, anna) == ["waiting"]


async def test_the_computer_is_played_meanwhile_and_the_search_goes_on(world, anna, boris):
    await anna.says("/play stack")
    card = anna.chat.last
    await anna.taps("Play a bot meanwhile", on=card)
    await anna.taps("Play a bot meanwhile", on=card)
    await anna.says("/kit 1")
    [practice] = await world.services.rooms.active_of(anna.id)

    await boris.says("/play stack")

    assert (practice.has_begun, practice.lobby.terms.ruleset) == (True, "stack")
    assert await stages(world, anna, boris) == ["paired", "paired"]


async def test_one_who_has_waited_long_is_not_paired_until_they_answer(world, anna, boris):
    await anna.says("/play")
    assert anna.chat.last.silent
    await world.passes(300)
    assert "Are you still there?" in anna.chat.last.text
    assert not anna.chat.last.silent

    await boris.says("/play")
    await world.passes(130)
    assert await stages(world, anna, boris) == ["asked", "waiting"]
    await anna.taps("I’m here")
    assert await stages(world, anna, boris) == ["paired", "paired"]


async def test_a_search_ends_unanswered_and_a_late_answer_does_not_revive_it(world, anna):
    await anna.says("/play")
    await world.passes(300)
    question = anna.chat.last
    await world.passes(300)
    assert "You did not answer, so the search is over" in anna.chat.last.text

    answer = await anna.sends_data("search||here", on=question)

    assert "the search is over" in answer.text
    assert await stages(world, anna) == ["ended"]


async def test_a_search_expires_however_often_its_player_answers(world, anna):
    await anna.says("/play")
    answers = 0
    while await stages(world, anna) == ["waiting"] and answers < 10:
        await world.passes(300)
        if "I’m here" in anna.chat.last.labels:
            await anna.taps("I’m here")
            answers += 1

    assert "Nobody came this time" in anna.chat.last.text
    assert answers == 5


async def test_a_slow_search_asks_after_a_day_and_without_a_sound_at_night(world, anna):
    await anna.says("/night 5-11 UTC")  # The world's clock begins at 08:00.
    await anna.says("/play 1d")
    await world.passes(86_000)
    assert await stages(world, anna) == ["waiting"]

    await world.passes(400)

    assert "Are you still there?" in anna.chat.last.text
    assert anna.chat.last.silent


async def test_one_who_never_comes_loses_nothing_and_the_other_goes_first_again(world, anna, boris, vera):
    lobby = await paired(world, anna, boris)
    await picks_kit(world, anna, lobby)

    await world.passes(180)

    assert (await world.view(anna, lobby))["status"] == "cancelled"
    assert "Your opponent did not come" in said_to(anna)
    assert "Looking for someone else" in said_to(anna)
    assert "you have lost nothing" in boris.chat.last.text
    assert await world.services.ladders.ratings(STRANGERS, "arena") == {}
    await vera.says("/play")
    assert await stages(world, anna, boris, vera) == ["paired", "ended", "paired"]


async def test_if_neither_comes_neither_is_paired_again(world, anna, boris):
    await paired(world, anna, boris)

    await world.passes(180)

    assert [(await search_of(world, person))["ending"] for person in (anna, boris)] == ["missed", "missed"]


@pytest.mark.parametrize("how", ["stop", "leave", "block"])
async def test_one_who_goes_after_the_pair_sends_the_other_back_at_once(world, anna, boris, how):
    lobby = await paired(world, anna, boris)

    ways = {
        "stop": lambda: boris.says("/play stop"),
        "leave": lambda: world.acts(boris, lobby, "leave"),
        "block": boris.blocks_bot,
    }
    await ways[how]()

    assert await stages(world, anna, boris) == ["waiting", "ended"]
    assert "Your opponent has left" in said_to(anna)


async def test_one_who_has_blocked_the_bot_is_not_paired(world, anna, boris, vera):
    await anna.says("/play")
    await anna.blocks_bot()
    await boris.says("/play")
    assert await stages(world, anna, boris) == ["ended", "waiting"]

    await world.services.players.lose_touch(boris.id)  # As a refused message does, with no update.
    await vera.says("/play")

    assert await stages(world, boris, vera) == ["ended", "waiting"]
    assert await world.services.rooms.all_of(vera.id) == []


async def test_the_limit_of_open_battles_holds_at_the_start_and_at_the_pair(world, anna, boris):
    await anna.says("/play")
    for number in range(MOST_OPENED):
        if number == MOST_OPENED - 1:
            status, refusal = await world.post(anna, "queue/practice", {"id": "meanwhile"})
            assert (status, "last place is kept" in refusal["message"]) == (422, True)
        await world.services.lobbies.open(anna.id, f"own{number}", "en")

    await boris.says("/play")
    await world.passes(30)

    assert await stages(world, anna, boris) == ["ended", "waiting"]
    assert "too many battles going" in said_to(anna)
    await anna.says("/play")
    assert "Finish or cancel one first" in anna.chat.last.text


async def test_nobody_is_the_host_of_a_strangers_lobby(world, anna, boris, vera):
    lobby = await paired(world, anna, boris)

    for person in (anna, boris, vera):
        for action, args in [("cancel", {}), ("gm_take", {}), ("join", {}), ("set_pace", {"value": "45"})]:
            order = {"id": world.command_id(person), "seq": 1, "action": action, "args": args}
            assert (await world.post(person, f"battles/{lobby}/actions", order))[0] in (403, 422)
        assert (await world.get(person, f"battles/{lobby}/invitation"))[0] == 403


async def test_a_rematch_is_rated_admits_nobody_else_and_waits_for_one_who_has_gone(world, anna, boris, vera):
    await fought(world, anna, boris)
    await anna.taps("Rematch")
    rematch = (await world.newest_room(anna)).id
    await picks_kit(world, anna, rematch)
    await vera.follows(world.server.links.invitation(rematch))
    assert (await world.services.rooms.get(rematch)).lobby.players == [anna.id]

    await world.passes(1800)
    await boris.taps("Join")
    await picks_kit(world, boris, rematch)
    assert "Pick a kit once more" in anna.chat.last.text
    await picks_kit(world, anna, rematch)
    await world.acts(boris, rematch, "resign")

    assert (await world.services.ladders.ratings(STRANGERS, "arena"))[anna.id].wins == 2


async def test_columns_are_in_cyrillic_only_if_both_read_russian(world, anna):
    olga, ivan, pyotr = (world.person(name, "ru") for name in ("Ольга", "Иван", "Пётр"))

    mixed, russian = await paired(world, olga, anna), await paired(world, ivan, pyotr)

    assert (await world.view(olga, mixed))["alphabet"] == "latin"
    assert (await world.view(ivan, russian))["alphabet"] == "cyrillic"
