"""A tournament's running battles, on its socket, by GET and in the chat."""

import random
from contextlib import AsyncExitStack, asynccontextmanager
from unittest.mock import patch

import pytest

from engine.protocol.codec import deep_copy, from_json
from engine.rulesets import RULESETS
from engine.services.rooms.room import Room
from engine.services.tournaments.live import FRESH_SECONDS, LiveMatches
from tests.support.records import does, play_on
from tests.support.scenes import scene
from tests.support.staging import load_dice
from tests.support.tournaments import Contest
from tests.support.world import Socket, open_world
from tests.webapp.test_openapi import check

pytestmark = pytest.mark.usefixtures("blank_maps")

APART = "A . . .\n# # # #\nB . . ."
FACE_TO_FACE = "A . B"


class Page(Socket):
    """A socket that follows the running battles."""

    @property
    def pushes(self):
        return [frame for frame in self.frames if frame["type"] == "live"]

    @property
    def battles(self):
        known = {battle["id"]: battle for frame in self.pushes for battle in frame["changed"]}
        return [known[battle] for battle in self.pushes[-1]["ids"]]

    async def catches_up(self):
        await self.connection.send_json({"type": "presence", "visible": False})
        while (await self.hears())["type"] != "pong":
            pass


@asynccontextmanager
async def page_of(world, person, contest):
    async with world.http.ws_connect("/api/v1/socket") as connection:
        hello = {"type": "hello", "init_data": person.init_data(), "tournament": contest.id, "live": True}
        await connection.send_json(hello)
        page = Page(connection)
        while {frame["type"] for frame in page.frames} != {"welcome", "view", "live"}:
            await page.hears()
        yield page


async def a_second_later(world, *pages):
    await world.passes(FRESH_SECONDS, settle=False)
    for page in pages:
        await page.catches_up()


async def cup(world, count, picture=None, **settings):
    """With a picture, each battle begins on that scene."""
    if picture:
        state = from_json(
            scene(picture, facing={"A": "e"}).referee.battle.state, RULESETS["arena"].state_type
        )
        world.patches.enter_context(patch.object(RULESETS["arena"], "start", lambda *_: deep_copy(state)))
    host, *people = (
        world.person(name) for name in ("Host", *(f"Player {chr(65 + n)}" for n in range(count)))
    )
    group = world.telegram.create_group("Club", [], admins=[host.user])
    return await Contest.open(world, host, people, group, **settings)


async def test_the_page_follows_each_battle_from_its_kits_to_its_end(world, vera):
    contest = await cup(world, 4, FACE_TO_FACE)
    first, second = await contest.live()
    shooter, target = (contest.people[player] for player in first.players)

    async with page_of(world, vera, contest) as page:
        assert [(one["id"], one["status"]) for one in page.battles] == [
            (first.id, "preparing"),
            (second.id, "preparing"),
        ]
        assert [side["name"] for side in page.battles[0]["sides"]] == [shooter.name, target.name]

        await contest.comes(first)
        await load_dice(world, first.id, [3, 4, 5])
        await does(world, shooter, first.id, "aimed_shot", target=await enemy_of(world, shooter, first.id))
        await a_second_later(world, page)
        # The journal tells of a shot only when its turn ends.
        assert page.battles[0]["sides"][0]["score"]["dealt"] == 0
        await does(world, shooter, first.id, "end_turn")
        await a_second_later(world, page)
        (changed,) = page.pushes[-1]["changed"]
        rows = (await world.view(vera, first.id))["scoreboard"]["rows"]
        assert (changed["id"], changed["status"], changed["round"]) == (first.id, "running", 2)
        assert (
            [side["score"]["dealt"] for side in changed["sides"]] == [row["dealt"] for row in rows] != [0, 0]
        )
        assert (await world.get(vera, f"tournaments/{contest.id}/live"))[1] == {"battles": page.battles}

        await contest.does(contest.organiser, "gm_pause")
        await a_second_later(world, page)
        assert page.battles[0]["status"] == "paused"
        await contest.does(contest.organiser, "gm_resume")
        await world.settle()
        await does(world, target, first.id, "resign")
        await a_second_later(world, page)
        assert [one["id"] for one in page.battles] == [second.id]


@pytest.mark.parametrize("rules", [rules for rules in RULESETS if rules != "arena"])
async def test_every_ruleset_has_a_score(world, anna, boris, vera, group, rules):
    contest = await Contest.open(world, anna, [boris, vera], group, begun=False)
    await contest.does(anna, "set_rules", value=rules)
    await contest.does(anna, "begin")
    await world.settle()
    (game,) = await contest.live()
    for person in (boris, vera):
        await does(world, person, game.id, "choose_kit", kit=RULESETS[rules].catalogue.kits[0].id)
    await play_on(world, game.id, [boris, vera], random.Random(0), actions=6)

    async with page_of(world, anna, contest) as page:
        (battle,) = page.battles

    check(page.pushes[0], {"$ref": "#/components/schemas/ServerFrame"})
    public = await world.view(world.person("Sam"), game.id)
    for side, row in zip(battle["sides"], public["scoreboard"]["rows"], strict=True):
        points = [track["value"] for track in public["tracks"] if track["side"] == row["side"]]
        assert (side["name"], side["score"]["dealt"]) == (row["name"], row["dealt"])
        assert (side["score"]["health"] is None) == (row["health"] is None)
        assert side["score"]["points"] == (points[0] if points else None)


async def enemy_of(world, person, battle):
    return next(unit["id"] for unit in (await world.view(person, battle))["units"] if not unit["mine"])


async def test_the_page_counts_those_who_watch_and_pushes_unasked(world, anna, vera, monkeypatch):
    monkeypatch.setattr("engine.services.tournaments.live.FRESH_SECONDS", 0.01)
    contest = await cup(world, 2)
    (game,) = await contest.live()

    async with page_of(world, vera, contest) as page:
        assert page.battles[0]["watching"] == 0
        async with world.socket(anna, game.id):
            assert (await page.hears())["changed"][0]["watching"] == 1
        assert (await page.hears())["changed"][0]["watching"] == 0


@pytest.mark.parametrize("broadcast", ["off", "1"])
async def test_twins_that_differ_in_hidden_moves_push_the_same_frames_at_the_same_steps(redis, broadcast):
    async def pushes(hidden_path):
        await redis.flushall()
        async with open_world(redis) as world:
            contest = await cup(world, 2, APART, broadcast=broadcast)
            (game,), steps = await contest.live(), []
            await contest.comes(game)
            await world.settle()
            first, second = (contest.people[player] for player in game.players)
            async with page_of(world, world.person("Vera"), contest) as page:
                moves = [(first, "move", {"path": [cell]}) if cell else None for cell in hidden_path]
                for move in (*moves, (first, "end_turn", {}), (second, "end_turn", {})):
                    seen = len(page.frames)
                    if move:
                        await does(world, move[0], game.id, move[1], **move[2])
                    await a_second_later(world, page)
                    # A worker that has only now begun to follow it must find the same.
                    afresh = await LiveMatches(world.services.store, world.services.tournaments).now(
                        contest.id
                    )
                    steps.append(([frame for frame in page.frames[seen:] if frame["type"] != "pong"], afresh))
            return steps, (await world.view(first, game.id))["units"][0]["cell"]

    (walked, there), (stayed, here) = await pushes([(1, 0), (2, 0)]), await pushes([None, None])

    assert there != here
    assert walked == stayed
    assert [len(frames) for frames, _ in walked] == [0, 0, 0, 1]


async def test_a_slow_reading_is_as_old_as_its_start(world):
    contest = await cup(world, 2)
    (game,), matches = await contest.live(), LiveMatches(world.services.store, world.services.tournaments)
    cast = world.services.tournaments.cast

    async def overtaken(tournament):
        world.now += FRESH_SECONDS
        return await cast(tournament)

    with patch.object(world.services.tournaments, "cast", overtaken):
        assert (await matches.now(contest.id)).battles[0].watching == 0
    await world.services.store.headcounts.exchange(game.id, "worker", ["fan"])

    assert (await matches.recent(contest.id)).battles[0].watching == 1


async def test_many_pages_share_one_reading_and_each_has_its_own_language(world, monkeypatch):
    contest = await cup(world, 4)
    first, _ = await contest.live()
    await world.services.forgetting.forget(first.players[0])
    fans = [world.person(f"Fan {number}", "ru" if number else "en") for number in range(6)]
    made, view_for = [], Room.view_for
    monkeypatch.setattr(
        Room, "view_for", lambda room, who: made.append((room.id, who)) or view_for(room, who)
    )

    async with AsyncExitStack() as stack:
        pages = [await stack.enter_async_context(page_of(world, fan, contest)) for fan in fans]
        await a_second_later(world, *pages)

        assert len([who for _, who in made if who is None]) == 2
        names = [page.battles[0]["sides"][0]["name"] for page in pages]
        assert names == ["Anonymous", *["Аноним"] * 5]


async def test_a_socket_that_did_not_ask_is_sent_none_and_an_unknown_tournament_is_refused(world, vera):
    contest = await cup(world, 2)

    async with world.socket(vera, tournament=contest.id) as socket, page_of(world, vera, contest):
        await socket.catches_up()

    assert [frame["type"] for frame in socket.frames] == ["welcome", "view", "pong"]
    assert (await world.get(vera, "tournaments/0nothing/live"))[0] == 404


async def test_the_chat_lists_them_a_page_at_a_time(world):
    contest = await cup(world, 18, FACE_TO_FACE, kind="swiss")
    games, host = await contest.live(), contest.organiser
    await contest.comes(games[0])
    await world.passes(120)

    card = await host.is_answered("/live", contest.group)

    assert "Live now: 9" in card.text
    assert "1. Match 1 · Battle round 2 · Watching: 0" in card.text
    assert f"{contest.people[games[0].players[0]].name} — damage dealt 0" in card.text
    assert [key.url.rpartition("-")[2] for key in card.buttons if key.url] == [game.id for game in games[:8]]
    await host.taps("Other battles", contest.group, on=card)
    assert ("9. Match 9 · Picking kits" in card.text, "1. Match" in card.text) == (True, False)


async def test_only_its_players_are_told_that_a_match_waits_for_their_kit(world, anna, boris, group):
    contest = await Contest.open(world, anna, [boris, world.person("Cyril")], group)
    (game,) = await contest.live()

    player, spectator = [await world.view(person, game.id) for person in (boris, world.person("Sam"))]

    assert player["headline"].startswith("Your match is ready")
    assert spectator["headline"] == "The players have been called, and are picking their kits"
