"""What a double elimination's bracket costs, as a view and as a picture, with ten times the entrants too."""

from tests.bench import chats
from tests.bench.costs import silence, small_and_large
from tests.bench.mini_app import command_id
from tests.bench.ours import NAMES, our_server


async def measure(size, report):
    async with our_server() as server:
        cases = {
            "small": (await begin(server, size.few_entrants))[: size.repeats],
            "large": (await begin(server, 10 * size.few_entrants))[: size.repeats],
        }
        await silence(server)
        report(bracket_view=await small_and_large(server, _view, cases))
        report(bracket_picture=await small_and_large(server, _picture, cases))


async def begin(server, entrants):
    """Gives each entrant with the tournament's id."""
    telegram = server.telegram
    organiser = server.user("Gleb")
    users = [server.user(f"{NAMES[number % len(NAMES)]} {number}") for number in range(entrants)]
    group = telegram.create_group("Club", users, admins=[organiser])
    telegram.say(organiser, f"/tournament@{telegram.bot.username} double", group)
    await telegram.until(lambda: group.last.buttons, chats.PATIENCE_SECONDS)
    [listed] = (await server.call(organiser, "tournaments"))["tournaments"]
    for user, action in (*((user, "join") for user in users), (organiser, "begin")):
        await server.fetch(
            user, f"tournaments/{listed['id']}/actions", {"id": command_id(), "action": action}
        )
    return [(user, listed["id"]) for user in users]


async def _view(server, entry):
    user, tournament = entry
    return await server.fetch(user, f"tournaments/{tournament}")


async def _picture(server, entry):
    user, _ = entry
    return await chats.picture_for(server, user, "/bracket")
