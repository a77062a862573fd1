"""Links to a finished battle's files, which Telegram's client fetches with no sign-in."""

import pytest

from app.demo.telegram import BadRequest
from app.demo.telegram.humans import Impossible
from engine.records import record_file
from webapp.exports import LINK_SECONDS, MOST_FETCHES


@pytest.fixture
async def battle(world, anna, boris):
    battle = await world.battle(anna, boris)
    await world.acts(boris, battle, "resign")
    return battle


async def link(world, person, battle, kind="record"):
    status, answer = await world.post(person, f"battles/{battle}/download", {"kind": kind})
    assert status == 200, answer
    return answer["path"]


async def status_of(world, path):
    async with world.http.get(path) as response:
        return response.status


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
async def test_a_link_gives_the_record_as_an_attachment_to_any_client(world, anna, battle, encoding):
    path = await link(world, anna, battle)
    headers = {"Accept-Encoding": encoding, "Origin": "https://web.telegram.org"}

    assert (await world.http.head(path, headers=headers)).status == 200
    response = await world.http.get(path, headers=headers)

    assert response.headers["Content-Disposition"] == f'attachment; filename="fogarena-{battle}.json"'
    assert response.headers["Cache-Control"] == "no-store"
    assert record_file.read(await response.read()).last_hash == (await world.record(battle)).last_hash


@pytest.mark.parametrize(
    ("origin", "allowed"), [("https://web.telegram.org", True), ("https://else.example", False)]
)
async def test_only_telegrams_web_client_may_read_a_file_by_script(world, anna, battle, origin, allowed):
    response = await world.http.get(await link(world, anna, battle, "animation"), headers={"Origin": origin})

    assert (await response.read()).startswith(b"GIF89a")
    assert response.headers.get("Access-Control-Allow-Origin") == (origin if allowed else None)


async def test_a_link_expires_and_says_so_in_its_askers_language(world, battle):
    path = await link(world, world.person("Ольга", "ru"), battle)
    world.now += LINK_SECONDS - 1
    assert await status_of(world, path) == 200

    world.now += 2
    response = await world.http.get(path)

    assert response.status == 404
    assert "Ссылка устарела" in (await response.json())["message"]


async def test_no_part_of_a_link_can_be_changed(world, anna, boris, battle):
    running = await world.battle(anna, boris)
    path = await link(world, anna, battle)
    *_, expires, signature = path.split("/")[-2].split(".")
    changes = [
        (battle, running),
        ("record", "animation"),
        (str(anna.id), str(boris.id)),
        (expires, str(int(expires) + 1)),
        (signature, ""),
        (signature, "é"),
        (battle, "é"),
    ]

    assert [await status_of(world, path.replace(*change, 1)) for change in changes] == [404] * len(changes)


@pytest.mark.parametrize(
    ("route", "body"),
    [("download", {"kind": "record"}), ("export", {"id": "1", "kind": "record"}), ("share", {})],
)
async def test_a_battle_that_is_not_over_gives_nothing(world, anna, boris, route, body):
    running = await world.battle(anna, boris)

    assert (await world.post(anna, f"battles/{running}/{route}", body))[0] == 403


async def test_a_private_record_is_linked_only_for_those_who_may_read_it(
    world, anna, vera, battle, monkeypatch
):
    monkeypatch.setattr("engine.services.rooms.archive.publishable", lambda record, participants: None)

    assert (await world.post(vera, f"battles/{battle}/download", {"kind": "record"}))[0] == 403
    assert await status_of(world, await link(world, anna, battle)) == 200


async def test_one_persons_links_are_fetched_only_so_often(world, anna, boris, battle):
    path = await link(world, anna, battle)

    assert [await status_of(world, path) for _ in range(MOST_FETCHES + 1)] == [200] * MOST_FETCHES + [429]
    assert await status_of(world, await link(world, boris, battle)) == 200


async def test_a_file_is_sent_to_the_chat_once(world, anna, battle):
    asked = [await world.post(anna, f"battles/{battle}/export", {"id": n, "kind": "record"}) for n in "12"]
    await world.settle()

    assert [status for status, _ in asked] == [200, 422]
    assert [sent.document.name for sent in anna.chat.messages if sent.document] == [f"fogarena-{battle}.json"]


async def test_a_shared_result_names_players_as_text_and_only_its_asker_can_send_it(world, anna, group):
    rival = world.person("<b>Gleb</b>")
    battle = await world.battle(anna, rival)
    await world.acts(anna, battle, "resign")

    _, answer = await world.post(anna, f"battles/{battle}/share", {})
    message = world.telegram.send_prepared(anna.user, answer["message"], group)

    assert "<b>Gleb</b> wins" in message.text
    assert [button.url for button in message.buttons] == [world.server.links.from_group(battle)]
    with pytest.raises(Impossible):
        world.telegram.send_prepared(rival.user, answer["message"], group)


async def test_when_telegram_prepares_no_message_the_app_is_told_to_share_a_link(world, anna, battle):
    world.telegram.fail_next("savePreparedInlineMessage", BadRequest("some reason"))

    assert await world.post(anna, f"battles/{battle}/share", {}) == (200, {"message": None})
