"""What each thing that people ask of a duel costs, in a short duel and in one ten times as long."""

import asyncio

from tests.bench import chats
from tests.bench.costs import silence, small_and_large
from tests.bench.ours import our_server
from tests.bench.sparring import own_unit

ARROWS = {"n": "⬆️", "s": "⬇️"}
ANIMATIONS = 2


async def measure(size, report):
    async with our_server() as server:
        cases = {
            name: await asyncio.gather(
                *(server.long_duel(seed, actions, gm=server.user("Gleb")) for seed in range(size.repeats))
            )
            for name, actions in size.logs.items()
        }
        duels = [*cases["small"], *cases["large"]]

        async def time_each(subjects=cases, **works):
            for name, work in works.items():
                report(**{name: await small_and_large(server, work, subjects)})

        await asyncio.gather(*map(_start_a_turn, duels))
        await silence(server)
        await time_each(socket_action=_by_socket, post_action=_by_post, preview=_preview, panel=_panel)
        for duel in duels:
            await chats.tap_and_see_edit(server, duel.mover.user, "Turn")
        await time_each(button_action=_by_button)
        await time_each(log_page=_log_page, gm_log_page=_gm_log_page)
        # Otherwise the time would be that of waiting for the chat's limit.
        await asyncio.sleep(chats.WINDOW_SECONDS)
        await time_each(typed_action=_typed, undo=_undo)
        for duel in duels:
            await duel.gm.act("gm_end", {})
        await asyncio.gather(*(chats.result_card(server, duel.lines[0].user) for duel in duels))
        await silence(server)
        await time_each(replay=_replay)
        await time_each({name: own[:ANIMATIONS] for name, own in cases.items()}, animation=_animation)


async def _start_a_turn(duel):
    """So that the mover has points for all that follows."""
    while duel.sparring.ap < duel.sparring.allowance:
        await duel.act()


def _other_way(duel):
    return "s" if own_unit(duel.mover.view())["facing"] == "n" else "n"


async def _faces(duel, facing):
    await duel.mover.shows(lambda view: own_unit(view)["facing"] == facing)


async def _by_socket(server, duel):
    await duel.mover.act("turn", {"facing": _other_way(duel)})


async def _by_post(server, duel):
    await server.post(duel.mover, "turn", {"facing": _other_way(duel)})


async def _by_button(server, duel):
    facing = _other_way(duel)
    await chats.tap_and_see_edit(server, duel.mover.user, ARROWS[facing])
    await _faces(duel, facing)


async def _typed(server, duel):
    facing = _other_way(duel)
    await chats.picture_for(server, duel.mover.user, f"face {facing}")
    await _faces(duel, facing)


async def _preview(server, duel):
    move = next(option for option in duel.mover.view()["prompt"]["options"] if option["action"] == "move")
    plan = {"actions": [{"action": "move", "args": {"path": move["params"][0]["choices"][-1:]}}]}
    preview = await server.call(duel.mover.user, f"battles/{duel.id}/preview", plan)
    assert preview["path"], preview


async def _panel(server, duel):
    return await chats.picture_for(server, duel.mover.user, "/map")


async def _log_page(server, duel):
    return await server.fetch(duel.mover.user, f"battles/{duel.id}/log")


async def _gm_log_page(server, duel):
    return await server.fetch(duel.gm.user, f"battles/{duel.id}/gm/log")


async def _undo(server, duel):
    await duel.gm.act("gm_undo", {})


async def _replay(server, duel):
    return await server.fetch(duel.lines[0].user, f"battles/{duel.id}/replay?patches=true")


async def _animation(server, duel):
    return await chats.export(server, duel.lines[0].user, "Animation")
