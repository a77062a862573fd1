"""What is spared for a player who watches in the Mini App, and that they lose nothing by it."""

import pytest

from engine.protocol.prompt import Action
from engine.protocol.text import phrase
from engine.store.presence import LASTS_SECONDS
from locales.speaker import MOST_REMEMBERED, Speaker
from tests.support.staging import stage

IN_FRONT = {"type": "presence", "visible": True}

pytestmark = pytest.mark.usefixtures("blank_maps")


@pytest.fixture
async def battle(world, anna, boris):
    return await stage(world, "A . . .\n# # # #\nB . . .", anna, boris)


async def steps(world, person, battle, cell):
    step = Action(action="move", args={"path": [cell]})
    await world.services.play.act(battle, person.id, world.command_id(person), step)


async def test_a_step_leaves_no_job_due_until_its_player_stops_watching(world, battle, anna):
    async with world.socket(anna, battle) as socket:
        await socket.asks(IN_FRONT)
        await steps(world, anna, battle, (1, 0))
        assert await world.server.store.jobs.overdue(0) == 0

        await world.passes(LASTS_SECONDS + 1)
        assert "📍 B1" in anna.chat.last.text


async def test_a_step_is_told_at_once_to_a_player_who_has_looked_away(world, battle, anna):
    async with world.socket(anna, battle) as socket:
        await socket.asks(IN_FRONT)
        await socket.asks({"type": "presence", "visible": False})
        await steps(world, anna, battle, (1, 0))
        assert await world.server.store.jobs.overdue(0) == 1


async def test_a_line_that_was_watched_needs_no_job_and_is_not_told_again_in_the_chat(world, battle, anna):
    async with world.socket(anna, battle) as socket:
        await socket.asks(IN_FRONT)
        await world.services.play.act(battle, anna.id, "switch", Action(action="switch"))
        assert await world.server.store.jobs.overdue(0) == 0
        await socket.asks(IN_FRONT)
        await socket.asks({"type": "presence", "visible": False})

    await world.settle()

    sent_cards = await world.server.chat._sent_messages.of(battle, anna.id)
    assert sent_cards.read_to == socket.view["log"][-1]["n"] > 0


async def test_an_open_socket_follows_a_new_name_and_a_new_language(world, battle, anna, boris):
    async with world.socket(anna, battle) as socket:
        await world.services.players.meet(boris.id, "Borya", "en")
        await steps(world, anna, battle, (1, 0))
        await socket.hears()
        assert "Borya" in str(socket.view)
        assert "Boris" not in str(socket.view)

        await world.services.players.choose_language(anna.id, "ru")
        await steps(world, anna, battle, (2, 0))
        await socket.hears()
        assert socket.view["title"].startswith("Арена")


def test_a_speaker_never_takes_a_new_text_for_one_that_is_gone():
    speaker, words = Speaker("en"), [str(n) for n in range(3 * MOST_REMEMBERED)]

    assert [speaker(phrase("text-verbatim", text=word)) for word in words] == words
