"""The Mini App's side of the socket: its actions, patches, and what it does when frames are lost."""

import asyncio
import json
from importlib.resources import files

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.e2e.tactics import face_off, first_turn, me_in
from tests.support.miniapp import Handset
from tests.support.tournaments import Contest

pytestmark = pytest.mark.asyncio(loop_scope="session")


class Network:
    """Stands between one app and the real server, to record, lose and make up frames."""

    def __init__(self, app):
        self.app = app
        self.hellos, self.actions, self.posts = [], [], []
        self.reachable = True
        self.drops_at = None
        """The type of the frame, in either direction, in place of which the socket drops once."""
        self.first_view = None
        """What a new socket is sent in place of the server's first view."""
        self.extra_fields = {}
        self._socket = None
        self.connected = asyncio.Event()

    async def launches(self, world, person, subject):
        await self.app.page.route_web_socket("**/socket", self._connect)
        self.app.page.on("request", self._note_request)
        await self.app.launches(world.url, person.init_data(), subject, returning=True)
        await self.is_connected()

    async def is_connected(self):
        await self.connected.wait()
        await self.app.settled()

    async def drops(self):
        self.connected.clear()
        await self._socket.close()

    def pushes(self, **frame):
        self._socket.send(json.dumps(frame))

    def _note_request(self, request):
        if request.url.endswith("/actions"):
            self.posts.append(request.post_data_json)

    async def _connect(self, socket):
        if not self.reachable:
            await socket.close()
            return
        self._socket, server = socket, socket.connect_to_server()
        socket.on_message(lambda message: self._to_server(server, json.loads(message)))
        server.on_message(lambda message: self._to_app(socket, json.loads(message)))

    async def _to_server(self, server, frame):
        if frame["type"] == "hello":
            self.hellos.append(frame)
            frame = frame | {"patches": False}  # The only patches are those that a test makes.
        elif frame["type"] == "action":
            self.actions.append(frame)
            frame = frame | self.extra_fields
        await self._pass(server, frame)

    async def _to_app(self, socket, frame):
        if frame["type"] == "view" and not self.connected.is_set():
            frame["view"] = self.first_view or frame["view"]
            self.connected.set()
        await self._pass(socket, frame)

    async def _pass(self, receiver, frame):
        if frame["type"] == self.drops_at:
            self.drops_at = None
            await self.drops()
        else:
            receiver.send(json.dumps(frame))


@pytest_asyncio.fixture(loop_scope="session")
async def network(browser):
    network = Network(await Handset.new(browser))
    yield network
    assert [error for error in network.app.errors if "Failed to load resource" not in error] == []


@pytest_asyncio.fixture(loop_scope="session")
async def turn(world, network, anna, boris):
    """Opens a battle on its first mover's phone, and gives a way to read their view from the server."""
    battle, mover, _ = await first_turn(world, anna, boris)
    await network.launches(world, mover, battle)
    return lambda: world.view(mover, battle)


async def has_drawn_once(app, view):
    await app.catches_up(view["seq"])
    return me_in(view)["gauges"]["ap"]["value"] == 10 and await app.toast.count() == 0


async def test_an_action_goes_through_the_socket(network, turn):
    await network.app.orders("draw", weapon="rifle")

    assert await has_drawn_once(network.app, await turn())
    assert [frame["action"] for frame in network.actions] == ["draw"]
    assert network.posts == []


@pytest.mark.parametrize("lost", ["action", "view", "done"])
async def test_an_action_cut_off_by_a_drop_is_posted_under_its_id_and_done_once(network, turn, lost):
    network.drops_at, network.reachable = lost, False

    await network.app.orders("draw", weapon="rifle")

    assert await has_drawn_once(network.app, await turn())
    assert [post | {"type": "action"} for post in network.posts] == network.actions != []


async def test_an_unanswered_action_is_sent_again_after_a_reconnect_and_done_once(network, turn):
    async def fail(route):
        await network.connected.wait()
        await route.abort()

    await network.app.page.route("**/actions", fail)
    network.drops_at = "done"

    await network.app.orders("draw", weapon="rifle")

    assert await has_drawn_once(network.app, await turn())
    first, again = network.actions
    assert first == again


async def test_with_no_socket_an_action_whose_reply_is_lost_is_done_once(network, turn):
    async def lose_reply(route):
        await route.fetch()
        await route.abort()

    await network.app.page.route("**/actions", lose_reply, times=1)
    network.reachable = False
    await network.drops()
    await expect(network.app.offline).to_be_visible()

    await network.app.orders("draw", weapon="rifle")

    assert await has_drawn_once(network.app, await turn())
    first, again = network.posts
    assert first == again


async def test_a_frame_that_the_server_cannot_read_is_posted_instead(network, turn):
    network.extra_fields = {"unheard_of": 1}

    await network.app.orders("draw", weapon="rifle")

    assert await has_drawn_once(network.app, await turn())
    assert (len(network.posts), len(network.hellos)) == (1, 1)


async def test_a_refusal_through_the_socket_is_worded_as_over_http(world, network, anna, boris):
    battle, mover, _ = await first_turn(world, anna, boris)
    await network.launches(world, mover, battle)
    network.extra_fields = {"args": {"weapon": "spoon"}}
    order = {"id": "x", "seq": (await world.view(mover, battle))["seq"], "action": "draw"}
    _, refusal = await world.post(mover, f"battles/{battle}/actions", order | network.extra_fields)

    await network.app.orders("draw", weapon="rifle")

    await expect(network.app.toast).to_have_text(refusal["message"])
    assert network.posts == []


async def test_patches_replace_values_change_parts_and_shift_lists(world, network, anna, boris):
    battle, shooter, target = await face_off(world, anna, boris)
    await world.acts(shooter, battle, "end_turn")
    await world.acts(target, battle, "end_turn")
    await network.launches(world, shooter, battle)
    app, view = network.app, await world.view(shooter, battle)
    seq, mine, last = view["seq"], view["units"].index(me_in(view)), view["log"][-1]
    line = last | {"n": last["n"] + 1, "text": "A crow lands"}

    network.pushes(type="patch", base=seq, changes={"seq": [seq + 1], "units": {mine: {"cell": [[2, 4]]}}})
    network.pushes(type="patch", base=seq + 1, changes={"seq": [seq + 2], "log": [1, [line]]})

    await app.catches_up(seq + 2)
    await expect(app.me).to_have_attribute("data-cell", "2,4")
    await expect(app.enemies).to_have_count(1)
    await expect(app.ticker).to_contain_text("A crow lands")
    assert [hello["patches"] for hello in network.hellos] == [True]


async def test_a_patch_leaves_the_old_view_as_it_was(network):
    old = {"kept": 1, "gone": {"a": 1}, "log": [1, 2, 3], "units": [{"cell": [0, 0]}, {"cell": [1, 1]}]}
    change = {"gone": [None], "new": [[]], "log": [2, [4, 5]], "units": {"1": {"cell": {"0": [7]}}}}
    source = (files("webapp") / "static/shell/patch.js").read_text().replace("export ", "")
    apply = f"([old, change]) => {{ {source}; return [patched(old, change), old]; }}"

    new, old_afterwards = await network.app.page.evaluate(apply, [old, change])

    units = [{"cell": [0, 0]}, {"cell": [7, 1]}]
    assert new == {"kept": 1, "gone": None, "new": [], "log": [3, 4, 5], "units": units}
    assert old_afterwards == old


async def test_a_patch_applies_to_the_sockets_view_and_not_to_a_newer_one_got_by_post(network, turn):
    app, view = network.app, await turn()
    seq = view["seq"]
    posted = view | {"seq": seq + 1, "prompt": None}
    await app.page.route("**/actions", lambda route: route.fulfill(json=posted))
    network.extra_fields = {"unheard_of": 1}
    await app.orders("draw", weapon="rifle")
    await expect(app.key("draw")).to_have_count(0)

    network.pushes(type="patch", base=seq, changes={"seq": [seq + 2]})

    await app.catches_up(seq + 2)
    await expect(app.key("draw")).to_be_visible()
    assert len(network.hellos) == 1


async def test_a_patch_for_another_view_makes_the_app_connect_again(network, turn):
    seq = (await turn())["seq"]
    network.reachable = False

    network.pushes(type="patch", base=seq + 1, changes={"seq": [seq + 2]})

    await expect(network.app.offline).to_be_visible()
    await expect(network.app.screen).to_have_attribute("data-seq", str(seq))
    network.reachable = True
    await expect(network.app.offline).to_be_hidden()
    assert len(network.hellos) == 2


async def test_the_first_view_after_a_reconnect_wins_even_if_it_is_older(network, turn):
    app, before = network.app, await turn()
    await app.orders("draw", weapon="rifle")
    assert await has_drawn_once(app, await turn())

    network.first_view = before
    await network.drops()

    await app.catches_up(before["seq"])
    await expect(app.key("draw")).to_be_visible()


async def test_a_tournament_is_run_through_the_socket_and_goes_back_with_it(world, network, anna, group):
    contest = await Contest.open(world, anna, [world.person("Ada"), world.person("Bo")], group, begun=False)
    _, before = await world.get(anna, f"tournaments/{contest.id}")
    await network.launches(world, anna, contest.id)

    await network.app.does("begin")
    await expect(network.app.screen.locator(".tabs")).to_be_visible()
    assert ([frame["action"] for frame in network.actions], network.posts) == (["begin"], [])

    network.first_view = before
    await network.drops()
    await expect(network.app.key("begin")).to_be_visible()
