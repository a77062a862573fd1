"""Twin battles, through the whole server: all that one viewer is sent is the same, byte for byte."""

import json

import pytest

from bot.delivery import card_jobs
from bot.post import Post
from engine.lobby.state import Lobby
from engine.protocol.codec import to_json
from engine.rulesets import RULESETS
from engine.services.rooms.room import CATALOGUES
from tests.support.traits import traits_of
from tests.support.world import EPOCH, open_world


async def overheard(redis, ruleset, kits, deeds):
    """All that Boris, a spectator and the group get while Anna picks these kits and does these deeds."""
    await redis.flushall()
    async with open_world(redis) as world:
        anna, boris, vera = (world.person(name) for name in ("Anna", "Boris", "Vera"))
        group = world.telegram.create_group("Club", [anna.user, boris.user])
        answers = []

        async def at(second):
            await world.passes(EPOCH + second - world.now)
            for socket in (player, spectator):
                await socket.catches_up()

        async def boris_looks_around():
            view = await world.view(boris, battle)
            plan = {"actions": [{"action": "move", "args": {"path": [[4, 0]]}}, {"action": "knife"}]}
            guess = {
                "id": f"g{len(answers)}",
                "seq": view["seq"],
                "action": "knife",
                "args": {"target": "u1"},
            }
            answers.extend([view, await world.get(boris, "battles"), await world.view(vera, battle)])
            answers.append(await world.get(boris, f"battles/{battle}/log"))
            answers.append(await world.post(boris, f"battles/{battle}/preview", plan))
            answers.append(await world.post(boris, f"battles/{battle}/actions", guess))
            await boris.says("/status")

        await anna.says(f"/battle {ruleset}", group)
        await boris.taps("Join", group)
        await boris.says("/kit 1")
        battle = (await world.newest_room(anna)).id
        async with world.socket(boris, battle) as player, world.socket(vera, battle) as spectator:
            await at(20)
            for n, kit in enumerate(kits):
                # The id of the last choice salts the dice, so the twins share it.
                choice = {"id": f"k{len(kits) - n}", "seq": 0, "action": "choose_kit", "args": {"kit": kit}}
                assert (await world.post(anna, f"battles/{battle}/actions", choice))[0] == 200
                await world.settle()
            await at(40)
            await anna.taps("Begin", group)
            for turn in range(2):
                await at(60 + 80 * turn)
                mover = await world.mover(battle, anna, boris)
                for deed in deeds if mover is anna else []:
                    await world.acts(anna, battle, deed)
                await at(90 + 80 * turn)
                await boris_looks_around()
                await at(110 + 80 * turn)
                default = (await world.view(mover, battle))["prompt"]["default"]
                await world.acts(mover, battle, default["action"], **default["args"])
            await at(220)
            await boris_looks_around()

        calls = [world.telegram.calls_to(chat) for chat in (boris.chat, group)]
        heard = {
            "socket": [player.frames, spectator.frames],
            "api": answers,
            "chat": [[(call.method, call.params, call.status) for call in chat] for chat in calls],
        }
        state = (await world.services.rooms.get(battle)).battle.state
        return {way: json.dumps(it).replace(world.url, "") for way, it in heard.items()}, state


async def leaks(redis, ruleset):
    kits = [kit.id for kit in CATALOGUES[ruleset].kits]
    one, one_state = await overheard(redis, ruleset, kits[:1], [])
    other, other_state = await overheard(redis, ruleset, kits[1:3], traits_of(ruleset).secret_deeds)
    assert one_state != other_state
    return {way for way in one if one[way] != other[way]}


@pytest.mark.parametrize("ruleset", [name for name in RULESETS if traits_of(name).secret_deeds])
async def test_twins_look_alike_through_the_socket_the_api_and_the_chat(redis, ruleset):
    assert await leaks(redis, ruleset) == set()


async def test_the_twins_catch_a_counter_that_moves_on_hidden_actions(redis, monkeypatch):
    def seq_for(lobby, player):
        return lobby.revision + sum(lobby.own_changes.values())

    monkeypatch.setattr(Lobby, "seq_for", seq_for)

    assert {"socket", "api"} <= await leaks(redis, "arena")


async def test_the_twins_catch_a_card_that_knows_too_much(redis, monkeypatch):
    honest = card_jobs._private_cards

    def private_cards(sheet, sent_cards, player, room, *rest):
        yield from honest(sheet, sent_cards, player, room, *rest)
        yield card_jobs.Card("leak", Post.of(str(len(to_json(room)))))

    monkeypatch.setattr(card_jobs, "_private_cards", private_cards)

    assert await leaks(redis, "arena") == {"chat"}
