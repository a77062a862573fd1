"""What the bot does where Telegram's clients and servers have ways of their own."""

from urllib.parse import urlsplit

import pytest
from aiohttp.test_utils import TestClient, TestServer

from app.server import Server
from tests.support.tournaments import Contest
from tests.support.world import TOKEN

pytestmark = pytest.mark.usefixtures("blank_maps")

ROWS = ["S..#...S", "...#....", ".+....+.", "....##..", "..##....", ".+....+.", "....#...", "S...#..S"]


async def test_join_leads_a_newcomer_to_the_kits(anna, boris, group):
    await anna.says("/battle", group)

    await boris.taps("Join", group)

    assert any(label.startswith("1. ") for label in boris.chat.last.labels)


@pytest.mark.parametrize(
    ("command", "data"), [("/help", "battle"), ("/help", "battle||gm"), ("/battle", "gm||take")]
)
async def test_opening_a_lobby_or_taking_the_chair_leads_a_newcomer_to_the_private_chat(
    anna, group, command, data
):
    await anna.says(command, group)

    await anna.sends_data(data, on=group.last)

    assert anna.chat.last.sender.is_bot


@pytest.mark.parametrize("is_gm", [False, True])
async def test_rematch_leads_back_someone_who_blocked_the_bot(world, anna, boris, vera, group, is_gm):
    await world.acts(boris, await world.battle(anna, boris, group=group, gm=vera), "resign")
    await world.passes(130)
    person = vera if is_gm else boris
    await person.blocks_bot()

    await person.taps("Rematch", group)

    assert "Gathering fighters" in person.chat.last.text


async def test_a_newcomer_who_joins_a_tournament_is_called_to_their_match(world, anna, boris, group):
    contest = await Contest.open(world, anna, [anna], group, begun=False)

    await boris.taps("Join", group)
    await contest.does(anna, "begin")
    await world.passes(10)

    assert any(label.startswith("1. ") for label in boris.chat.last.labels)


@pytest.mark.parametrize("begun", [False, True])
async def test_a_tournaments_card_links_to_the_private_chat(world, anna, boris, vera, group, begun):
    await Contest.open(world, anna, [anna, boris], group, begun=begun)
    await world.passes(30)

    await vera.taps("Get match calls", group)

    assert vera.chat.last.sender.is_bot


async def test_an_invitation_shared_from_ios_has_spaces(world, anna, group):
    anna.uses("ios")
    await anna.says("/battle")

    shared = world.telegram.share(anna.user, await anna.taps("Invite"), group)

    assert shared.text.endswith("Fight me in Fog Arena!")


@pytest.mark.parametrize("client", ["android", "desktop"])
@pytest.mark.parametrize("rows", [ROWS, [ROWS[1], ROWS[0], *ROWS[2:]]])
async def test_pasted_cells_read_the_same_from_every_client(world, anna, group, client, rows):
    anna.uses(client)
    cells = "\n".join("\t".join(row).replace(".", "") for row in rows)
    await anna.says("/content\n" + "\n".join(rows), group)
    drawn = group.last
    await world.passes(61)

    await anna.says(f"/content\n{cells}", group)

    assert group.last is not drawn
    assert (group.last.text, group.last.photo) == (drawn.text, drawn.photo)


async def test_a_service_message_gets_no_answer(world, anna):
    await anna.says("/start")

    await anna.pins(anna.chat.last)
    world.telegram.set_auto_delete(anna.user, anna.chat, 86400)
    await world.settle()

    assert [message.sender.is_bot for message in anna.chat.messages] == [False, True, False, False]


async def test_a_command_to_any_of_the_bots_usernames_is_ours(world, anna, group):
    world.telegram.add_bot_username("Arena")
    world.telegram.privacy_mode = True
    await world.server.introduce()

    await anna.says("/help@arena", group)

    assert group.last.sender.is_bot


async def test_both_web_clients_may_frame_the_mini_app(redis):
    server = Server(redis, token=TOKEN, telegram_api="http://127.0.0.1:1", public_url=None)
    async with TestClient(TestServer(server.web)) as client:
        policy = (await client.get("/")).headers["Content-Security-Policy"]

    hosts = {urlsplit(source).hostname for source in policy.partition("frame-ancestors")[2].split()}
    assert hosts == {"web.telegram.org", "webk.telegram.org"}


async def test_a_file_is_read_from_a_self_hosted_servers_folder(world, anna, tmp_path):
    world.telegram.self_host(tmp_path)

    await anna.says("", file=("Mill.txt", "\n".join(ROWS).encode()))

    assert "8 × 8" in anna.chat.last.text


async def test_admins_are_known_on_an_older_self_hosted_server(world, anna, boris, tmp_path):
    world.telegram.self_host(tmp_path, version=(9, 0))
    group = world.telegram.create_group("Club", admins=[anna.user, boris.user], with_bot=False)

    await anna.adds_bot(group, admin=True)
    assert group.last.text.startswith("Hello!")
    await boris.says("/settings", group)

    assert group.last.text.startswith("Settings for new battles")
