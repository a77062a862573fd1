"""A challenge's card, from Accept to the result."""

import asyncio
import base64
import json

import pytest

from app.demo.telegram import BadGateway, BadRequest, Forbidden, Silence, TooManyRequests
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.services.backups import Backups
from engine.services.people.limits import MOST_OPENED
from engine.services.rooms.room import CATALOGUES
from engine.timing.hours import DAY_SECONDS, HOUR_SECONDS
from locales.speaker import Speaker
from tests.app.test_backup import lose_and_restore


async def resigns(person):
    await person.says("/resign")
    await person.sends_data(person.chat.last.buttons[0].callback_data, on=person.chat.last)


def inline_edits(world):
    return [call for call in world.telegram.calls if "inline_message_id" in call.params]


async def test_one_message_is_the_challenge_then_the_battle_and_then_its_result(
    world, friends, card, anna, boris
):
    assert "Anna is looking for a duel!" in card.text
    assert card.labels == ["Accept", "Withdraw"]
    assert await world.services.rooms.all_of(anna.id) == []

    assert "The duel is on" in (await boris.taps("Accept", on=card)).text
    assert "The challenge is accepted" in card.text
    for person in (anna, boris):
        assert "Pick" in person.chat.last.text
        await person.says("/kit 1")
    assert card.labels == ["Open"]
    assert "Turn 1" in card.text

    await resigns(anna)
    assert card.text.startswith("🏆 Boris wins")
    assert card.labels == ["Watch the replay", "⚔️ New challenge"]
    assert friends.messages == [card]
    assert world.telegram.refused == []


@pytest.mark.parametrize("ruleset", CATALOGUES)
async def test_a_russian_challenge_is_played_in_each_of_the_rules(world, challenges, boris, ruleset):
    olga = world.person("<b>Оля&", "ru")
    await olga.says("/start")
    card = await challenges(olga, ruleset)
    assert "<b>Оля& вызывает на дуэль!" in card.text

    await boris.taps("Принять", on=card)
    for person in (olga, boris):
        await person.says("/kit 1")
    room = await world.newest_room(olga)
    assert (room.lobby.terms.ruleset, card.labels) == (ruleset, ["Открыть"])
    await resigns(boris)

    assert card.text.startswith("🏆")
    assert card.labels[-1] == "⚔️ Новый вызов"


async def test_the_card_tells_nothing_that_a_spectator_does_not_know(world, card, anna, boris):
    ticket = card.buttons[0].callback_data.partition("|")[2]
    assert anna.id.to_bytes(4) not in base64.urlsafe_b64decode(ticket)
    await boris.taps("Accept", on=card)
    await anna.says("/kit 1")
    edits = len(inline_edits(world))
    await anna.says("/kit 2")
    assert len(inline_edits(world)) == edits
    await boris.says("/kit 1")

    room = await world.newest_room(anna)
    mover, edits = await world.mover(room.id, anna, boris), len(inline_edits(world))
    before = room.seq_for(mover.id)
    await mover.says("draw")

    assert (await world.newest_room(anna)).seq_for(mover.id) > before
    assert len(inline_edits(world)) == edits
    kits = [Speaker("en")(kit.name) for kit in CATALOGUES["arena"].kits]
    sent = json.dumps([call.params for call in inline_edits(world)])
    assert [
        secret for secret in (*kits, room.lobby.seed, str(anna.id), str(boris.id)) if secret in sent
    ] == []


async def test_of_those_who_accept_at_once_one_plays_and_the_others_are_told(world, card, anna):
    crowd = [world.person(f"Rival {number}") for number in range(6)]
    taps = [world.telegram.tap(person.user, card, card.buttons[0]) for person in crowd]
    await world.settle()

    (room,) = await world.services.rooms.all_of(anna.id)
    assert [room.lobby.players[1]] == [tap.user.id for tap in taps if tap.answer.url]
    assert sum("accepted already" in tap.answer.text for tap in taps) == 5


async def test_an_acceptance_and_a_withdrawal_at_once_cannot_both_succeed(world, card, anna, boris):
    challenging = world.services.challenging
    ticket = challenging.tickets.read(card.buttons[0].callback_data.partition("|")[2])

    outcomes = await asyncio.gather(
        challenging.accept(ticket, "card", boris.id, "c"),
        challenging.withdraw(ticket, "card", anna.id),
        return_exceptions=True,
    )

    assert sum(isinstance(outcome, Refusal) for outcome in outcomes) == 1


async def test_a_second_tap_changes_nothing_and_it_is_then_too_late_to_withdraw(world, card, anna, boris):
    accept, withdraw = (button.callback_data for button in card.buttons)
    await boris.sends_data(accept, on=card)

    assert "The duel is on" in (await boris.sends_data(accept, on=card)).text
    assert "accepted already" in (await anna.sends_data(withdraw, on=card)).text
    assert [room.lobby.players for room in await world.services.rooms.active_of(boris.id)] == [
        [anna.id, boris.id]
    ]


async def test_only_the_challenger_can_withdraw_and_only_another_can_accept(world, card, anna, boris):
    accept = card.buttons[0].callback_data
    assert "your own challenge" in (await anna.taps("Accept", on=card)).text
    assert "Only the challenger" in (await boris.taps("Withdraw", on=card)).text
    assert card.labels == ["Accept", "Withdraw"]

    await anna.taps("Withdraw", on=card)

    assert (card.text, card.labels) == ("⚔️ The challenge is withdrawn.", ["⚔️ New challenge"])
    assert "has been withdrawn" in (await boris.sends_data(accept, on=card)).text
    assert await world.services.rooms.all_of(anna.id) == await world.services.rooms.all_of(boris.id) == []


async def test_two_who_never_started_the_bot_are_led_to_it_and_play(world, challenges, anna, boris):
    card = await challenges(anna)

    assert (await boris.taps("Accept", on=card)).url
    assert ("Anna" in card.text, anna.chat.messages) == (True, [])
    await anna.taps("Pick a kit", on=card)
    for person in (anna, boris):
        await person.taps("1. ")

    assert (await world.newest_room(anna)).has_begun
    assert world.telegram.refused == []


async def test_nobody_loses_a_duel_that_they_never_came_to(world, card, anna, boris):
    await boris.taps("Accept", on=card)
    await boris.says("/kit 1")
    assert "Unless everyone picks a kit, it is called off" in card.text

    await world.passes(HOUR_SECONDS)

    assert "Nobody has lost" in card.text
    assert card.labels == ["⚔️ New challenge"]
    assert "Nobody has lost" in boris.chat.last.text
    assert await world.services.rooms.all_of(anna.id) == []


@pytest.mark.parametrize(("pace", "is_asked_again"), [("2 min", True), ("8 hours", False)])
async def test_a_quick_duel_does_not_begin_against_someone_who_picked_long_ago(
    world, challenges, anna, boris, pace, is_asked_again
):
    await boris.taps("Accept", on=await challenges(anna, pace))
    await boris.says("/kit 1")
    await world.passes(HOUR_SECONDS / 2)

    await anna.says("/kit 1")

    assert (await world.newest_room(anna)).has_begun != is_asked_again
    assert ("that you are here" in boris.chat.last.text) == is_asked_again
    await boris.says("/kit 1")
    assert (await world.newest_room(anna)).has_begun


async def test_leaving_calls_the_duel_off_and_nobody_else_gets_in(world, card, anna, boris, vera):
    await boris.taps("Accept", on=card)
    await vera.taps("Pick a kit", on=card)
    room = await world.newest_room(anna)
    assert room.lobby.players == [anna.id, boris.id]
    await anna.says("/gm take")
    assert (await world.newest_room(anna)).lobby.gm is None

    await boris.says("/leave")
    await boris.sends_data(boris.chat.last.buttons[0].callback_data, on=boris.chat.last)

    assert "called off" in card.text


async def test_one_result_posted_twice_is_one_challenge_and_its_copy_names_nobody(
    world, asks, group, anna, boris, vera
):
    query = await asks(anna)
    card, copy = (
        world.telegram.inline.pick(query, query.answer.results[0].id, chat) for chat in (None, group)
    )
    await boris.taps("Accept", on=card)

    assert "accepted already" in (await vera.taps("Accept", on=copy)).text

    assert copy.text == "⚔️ This challenge was accepted in another message."
    assert "Boris" in card.text
    assert len(await world.services.rooms.all_of(anna.id)) == 1


async def test_two_challenges_are_two_duels(world, challenges, group, anna, boris, vera):
    here, there = await challenges(anna), await challenges(anna, chat=group)

    await boris.taps("Accept", on=here)
    await vera.taps("Accept", on=there)

    assert ("Vera" in here.text, "Vera" in there.text) == (False, True)
    assert len(await world.services.rooms.all_of(anna.id)) == 2


async def test_a_stale_card_says_so_when_it_is_tapped(world, card, anna, boris):
    await world.passes(DAY_SECONDS)
    assert card.labels == ["Accept", "Withdraw"]

    assert "has expired" in (await boris.taps("Accept", on=card)).text

    assert card.text == "⚔️ The challenge has expired."
    assert await world.services.rooms.all_of(anna.id) == []


async def test_with_feedback_an_untouched_card_expires_by_itself_but_not_one_that_was_accepted(
    world, challenges, anna, boris
):
    world.telegram.profile.inline_feedback = True
    untouched, accepted = await challenges(anna), await challenges(anna, "3 days")
    await boris.taps("Accept", on=accepted)

    await world.passes(DAY_SECONDS - 60)
    assert untouched.labels == ["Accept", "Withdraw"]
    await world.passes(120)

    assert untouched.text == "⚔️ The challenge has expired."
    assert "The challenge is accepted" in accepted.text


async def test_forged_data_changes_no_card(world, card, duel, challenges, vera):
    own = (await challenges(vera)).buttons[1].callback_data
    text = card.text

    for data in (own, "accept|nonsense", "accept", "forget||sure", f"resign|{duel}|sure", ""):
        assert (await vera.sends_data(data, on=card)).text

    assert card.text == text
    assert (await world.services.players.get(vera.id)).name == "Vera"


async def test_a_challenger_with_too_many_battles_is_not_given_another(world, card, anna, boris):
    for number in range(MOST_OPENED):
        await world.services.lobbies.open(anna.id, f"open {number}", "en")

    assert "too many unfinished battles" in (await boris.taps("Accept", on=card)).text
    assert card.labels == ["Accept", "Withdraw"]


async def test_a_duel_goes_on_when_its_card_is_deleted(world, card, duel, anna, boris):
    world.telegram.delete(card)

    await (await world.mover(duel, anna, boris)).says("end turn")
    await resigns(anna)

    assert "Boris wins" in boris.chat.last.text
    assert [call.error for call in world.telegram.refused] == ["Bad Request: MESSAGE_ID_INVALID"]


@pytest.mark.parametrize("trouble", [TooManyRequests(40), BadGateway(), Silence(0, heard=True)])
async def test_the_card_catches_up_after_trouble(world, friends, card, boris, trouble):
    world.telegram.fail_next("editMessageText", trouble, chat=friends)

    await boris.taps("Accept", on=card)
    await world.passes(45)

    assert "The challenge is accepted" in card.text


async def test_a_refused_edit_does_not_cut_the_bot_off_from_a_group_that_it_is_in(
    world, challenges, group, anna, boris
):
    card = await challenges(anna, chat=group)
    world.telegram.fail_next("editMessageText", Forbidden("CHAT_WRITE_FORBIDDEN"), chat=group)

    await boris.taps("Accept", on=card)

    assert (await world.services.groups.at(group.id)).reachable


async def test_a_challenge_and_its_card_outlast_a_crash_and_the_loss_of_every_note(
    world, redis, card, anna, boris
):
    await world.goes_down(600)
    world.telegram.tap(boris.user, card, card.buttons[0])
    await world.telegram.confirmed()
    await world.crashes(after_calls=1)
    await redis.delete(*await redis.keys("*{budget}*"))

    for person in (anna, boris):
        await person.says("/kit 1")

    assert len(await world.services.rooms.all_of(anna.id)) == 1
    assert card.labels == ["Open"]


@pytest.mark.parametrize("has_bot", [False, True])
async def test_many_cards_in_one_chat_keep_within_its_limits(world, friends, group, asks, has_bot):
    chat, cards = group if has_bot else friends, []
    for number in range(12):
        query = await asks(world.person(f"Host {number}"), chat=chat)
        cards.append(world.telegram.inline.pick(query, query.answer.results[0].id))
    await world.settle()

    for number, card in enumerate(cards):
        guest = world.person(f"Guest {number}")
        world.telegram.tap(guest.user, card, card.buttons[0])
        if has_bot:
            world.telegram.say(guest.user, "/roll", chat)
    await world.settle()
    await world.passes(120)

    assert all("The challenge is accepted" in card.text for card in cards)
    assert world.telegram.refused == []


async def test_a_card_posted_in_the_bots_own_chat_is_no_order(challenges, anna):
    await anna.says("/start")

    assert await challenges(anna, chat=anna.chat) is anna.chat.last


async def test_forgetting_takes_a_name_off_the_card_and_withdraws_open_challenges(
    world, card, duel, challenges, anna, vera
):
    await resigns(anna)
    waiting = await challenges(anna)

    await world.services.forgetting.forget(anna.id)
    await world.settle()

    assert ("Anna" in card.text, "Boris" in card.text) == (False, True)
    assert "withdrawn" in (await vera.taps("Accept", on=waiting)).text
    assert "Anna" not in waiting.text


async def test_a_duels_card_and_an_open_challenge_outlast_a_restore(
    world, card, duel, challenges, anna, vera
):
    waiting = await challenges(anna)

    await lose_and_restore(world, [item async for item in Backups(world.server.store).copy()])
    await resigns(anna)
    await vera.taps("Accept", on=waiting)

    assert "Anna resigns in round 1." in card.text
    assert "The challenge is accepted" in waiting.text


async def test_a_withdrawn_challenge_is_deleted_like_any_lobby_and_cannot_be_accepted_then(
    world, card, anna, boris
):
    accept = card.buttons[0].callback_data
    await anna.taps("Withdraw", on=card)
    await world.passes(DAY_SECONDS)

    (ended,) = await world.services.rooms.ended_before(world.now, 10)
    await world.services.rooms.delete(ended)

    assert "has expired" in (await boris.sends_data(accept, on=card)).text


async def test_a_card_whose_chat_refuses_the_button_for_a_new_challenge_still_gets_its_result(
    world, friends, card, duel, anna
):
    world.telegram.fail_next("editMessageText", BadRequest("REPLY_MARKUP_INVALID"), chat=friends)

    await world.acts(anna, duel, "resign")
    await world.passes(10)

    assert card.text.startswith("🏆 Boris wins")
    assert card.labels == ["Watch the replay"]


async def test_nobody_loses_a_rematch_that_was_accepted_after_they_had_gone(world, duel, anna, boris):
    await world.acts(boris, duel, "resign")
    await boris.taps("Rematch")
    rematch = (await world.newest_room(boris)).id
    await world.passes(HOUR_SECONDS / 2)

    await anna.taps("Join")
    await anna.says("/kit 1")
    await world.passes(300)

    assert (await world.services.rooms.get(rematch)).lobby.status == "expired"


async def test_a_challenge_cannot_be_given_a_broadcast_that_its_card_did_not_warn_of(
    world, card, anna, boris
):
    await boris.taps("Accept", on=card)
    room, turning_on = await world.newest_room(anna), Action(action="set_broadcast", args={"value": "1"})

    with pytest.raises(Refusal, match="refusal-lobby-begun"):
        await world.services.play.act(room.id, anna.id, "on", turning_on)
    assert room.lobby.terms.broadcast == 0
