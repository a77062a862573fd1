"""A GM's large scene with a long log: what its undo, log, replay and exports cost, and what they hold up."""

from random import Random

from tests.bench import chats
from tests.bench.costs import cost, small_and_large, typical
from tests.bench.ours import NAMES, our_server
from tests.bench.probe import probing
from tests.bench.random_play import RandomBattle, offered

SHORT_LOG = 50
HARMLESS = ("move", "turn", "draw", "switch", "end_turn")
"""So that every fighter is still there at the last entry."""
BETWEEN_UNDOS = 3
EXPORTS = {"record": "Record", "journal": "For a forum", "animation": "Animation"}


async def measure(size, report):
    async with our_server() as server:
        phases = []

        async def watch(name, work):
            async with probing(server.programs[0]) as figures:
                answer = await work
            if isinstance(answer, bytes):
                figures["bytes"] = len(answer)
            phases.append(figures)
            report(**{f"scene_{name}": figures})

        short, long = [await _begin(server, size.scene_fighters) for _ in range(2)]
        await _play(short, SHORT_LOG - size.scene_fighters)
        await watch("play", _play(long, size.scene_entries - size.scene_fighters))
        gm, player = long.lines[0].user, long.lines[1].user
        await watch("first_log_page", server.fetch(player, f"battles/{long.id}/log"))
        await watch("first_gm_log_page", server.fetch(gm, f"battles/{long.id}/gm/log"))
        await watch("first_undo", _undo(long))

        # The probe's requests would count as CPU time, so it is off for these.
        for name, seat, path in (("log_page", 1, "log"), ("gm_log_page", 0, "gm/log")):
            pages = {
                case: await _pages(
                    server, battle.lines[seat].user, f"battles/{battle.id}/{path}", size.repeats
                )
                for case, battle in (("small", short), ("large", long))
            }
            figures = await small_and_large(server, lambda server, page: server.fetch(*page), pages)
            report(**{f"scene_{name}": figures, f"{name}_ratio": figures["ratio"]})
        small, large = [await _undo_cost(server, battle, size.repeats) for battle in (short, long)]
        report(scene_undo={"small": small, "large": large})
        report(undo_ratio=round(large["cpu_ms"] / small["cpu_ms"], 2))

        try:
            await watch("end", _end(server, long))
            await watch("replay", server.fetch(gm, f"battles/{long.id}/replay"))
            await watch("patched_replay", server.fetch(gm, f"battles/{long.id}/replay?patches=true"))
            await watch("side_replay", server.fetch(player, f"battles/{long.id}/replay?as=0"))
            await watch("record", server.fetch(player, f"battles/{long.id}/record"))
            for name, label in EXPORTS.items():
                await watch(f"{name}_export", chats.export(server, player, label))
            await server.check_views(long.lines)
        finally:
            report(longest_block_ms=max(phase["block_ms"] for phase in phases))
            report(peak_memory_mb=max(phase["memory_mb"] for phase in phases))


async def _begin(server, fighters):
    """A third of the fighters are players', and the rest are the GM's. Everyone has a socket."""
    users = [server.user(name) for name in ("Master", *NAMES[: fighters // 3])]
    gm, *players = lines = await server.lobby(users, {"scene": "on", "map": "factory"}, gm=True)
    kits = [kit["id"] for kit in gm.view()["lobby"]["kits"]]
    for seat, line in enumerate(players):
        await line.act("choose_kit", {"kit": kits[seat % len(kits)]})
    await gm.act("begin", {})
    kits = offered(gm.view(), "gm_spawn")
    for number, cell in enumerate(Random(0).sample(_free_cells(gm.view()), fighters - len(players))):
        await gm.act("gm_spawn", {"kit": kits[number % len(kits)], "cell": cell})
    await gm.act("gm_resume", {})
    assert len(gm.view()["units"]) == fighters
    return RandomBattle(lines, seed=0, only=HARMLESS)


def _free_cells(view):
    taken = [thing["cell"] for thing in view["units"] + view["markers"]]
    rows = enumerate(view["board"]["rows"])
    floor = ([column, row] for row, marks in rows for column, mark in enumerate(marks) if mark == ".")
    return [cell for cell in floor if cell not in taken]


async def _play(battle, actions):
    assert await battle.play(actions) == actions, "The scene ended by itself"


async def _pages(server, user, path, count):
    """Pages from all over the log, and full ones where it is long enough."""
    lines = (await server.call(user, path))["lines"]
    first_full, last = len(lines) + 1, lines[-1]["n"] + 1
    return [(user, f"{path}?before={last - (last - first_full) * step // count}") for step in range(count)]


async def _undo(battle):
    await battle.lines[0].act("gm_undo", {})


async def _undo_cost(server, battle, repeats):
    costs = []
    for _ in range(repeats):
        await server.catch_up(battle.lines)
        await _play(battle, BETWEEN_UNDOS)
        await server.catch_up(battle.lines[:1])
        costs.append(await cost(server, _undo(battle)))
    return typical(costs)


async def _end(server, battle):
    await battle.lines[0].act("gm_end", {})
    await chats.result_card(server, battle.lines[1].user)
