"""What typing the bot's name offers, and how little it costs."""

import asyncio

import pytest

from bot.intake.queries import MOST_AT_ONCE, Queries
from engine.protocol.refusal import Refusal
from engine.services.challenges.tickets import Ticket, Tickets, shipped_settings
from engine.services.rooms.room import CATALOGUES
from engine.timing.paces import PACES


def titles(query):
    return [result.title for result in query.answer.results]


async def test_an_empty_query_offers_each_of_the_rules(asks, anna):
    offered = titles(await asks(anna))

    assert len(offered) == len(CATALOGUES)
    assert offered[0] == "Arena · 2 min a turn"


@pytest.mark.parametrize("typed", ["arena", "Арена", "ar", "аре"])
async def test_rules_are_offered_at_every_pace_as_soon_as_their_name_is_begun(asks, anna, typed):
    await anna.says("/start")

    query = await asks(anna, typed)

    assert len(titles(query)) == len(PACES)
    assert titles(query)[0] == "Arena · 2 min a turn"
    assert query.answer.button is None


@pytest.mark.parametrize(
    "typed", ["arena 10 min depot field", "field depot 10 min", "арена склад полевые 10 мин"]
)
async def test_the_duel_is_played_by_the_terms_that_were_typed(world, challenges, anna, boris, typed):
    card = await challenges(anna, typed)
    assert "Time a turn: 10 min\nMap: Depot\nKits: Field" in card.text

    await boris.taps("Accept", on=card)

    terms = (await world.newest_room(anna)).lobby.terms
    assert (terms.ruleset, terms.pace, terms.map, terms.kit_set) == ("arena", 600, "depot", "field")


async def test_words_that_mean_nothing_are_pointed_out_and_lead_to_help(world, asks, anna):
    query = await asks(anna, "arena <b>zzz" + " q" * 120)

    assert "<b>zzz" in query.answer.button.text
    assert titles(query)[0].startswith("Arena")
    await anna.says(f"/start {query.answer.button.start_parameter}")
    assert "type @FogArenaBot and a space" in anna.chat.last.text
    assert anna.chat.last.buttons[0].switch_inline_query == ""


async def test_someone_who_never_started_the_bot_is_asked_to_but_may_challenge(asks, anna):
    query = await asks(anna)

    assert query.answer.button.text.startswith("Start the bot")
    assert query.answer.results


async def test_typing_stores_nothing_but_who_typed(world, redis, asks, anna):
    await asks(anna)
    keys = set(await redis.keys())

    for typed in ("a", "ar", "are", "aren", "arena"):
        await asks(anna, typed)

    assert set(await redis.keys()) == keys
    assert {key.split(":")[2] for key in keys if "{pulse}" not in key} == {"player", "username"}


async def test_nobody_is_given_anothers_answer_or_the_same_ticket_twice(asks, anna, boris):
    first, again, his = [(await asks(person)).answer.results[0] for person in (anna, anna, boris)]

    assert first.id != again.id
    assert ("Anna" in first.text, "Boris" in his.text) == (True, True)


async def test_the_bot_speaks_of_challenges_only_while_inline_mode_is_on(world, anna):
    async def mentions():
        welcome, help_page = [await anna.is_answered(text, anna.chat) for text in ("/start", "/help")]
        return "📨 Challenge a friend" in welcome.labels, "@FogArenaBot" in help_page.text

    assert await mentions() == (True, True)
    world.telegram.profile.inline_mode = False
    await world.server.introduce()
    assert await mentions() == (False, False)


async def test_only_the_last_of_the_keystrokes_that_wait_is_answered_and_a_crowd_is_bounded():
    handled, may_answer = [], asyncio.Event()

    async def handle(update):
        handled.append(update["text"])
        await may_answer.wait()

    queries = Queries(handle)
    queries.take(0, {"text": "a"})
    await asyncio.sleep(0)
    for text in ("ar", "are"):
        queries.take(0, {"text": text})
    for other in range(1, 1000):
        queries.take(other, {"text": ""})
    may_answer.set()
    await queries.answered()

    assert [text for text in handled if text] == ["a", "are"]
    assert handled.count("") == MOST_AT_ONCE - 1


def test_every_shipped_setting_fits_a_button_and_no_changed_character_passes():
    tickets = Tickets(b"key")
    for setting in (setting for ruleset in CATALOGUES for setting in shipped_settings(ruleset)):
        ticket = Ticket(2**52, 1_800_000_000, PACES[-1], "ru", b"abcd", setting)
        written = tickets.write(ticket)
        assert tickets.read(written) == ticket
        assert len(f"withdraw|{written}") <= 64

    altered = [
        f"{written[:n]}{'B' if char == 'A' else 'A'}{written[n + 1 :]}" for n, char in enumerate(written)
    ]
    gone = tickets.write(ticket._replace(setting=setting._replace(map="gone")))
    for forged in (*altered, "", "я", written[:-4], gone, Tickets(b"other").write(ticket)):
        with pytest.raises(Refusal):
            tickets.read(forged)
