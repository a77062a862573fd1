"""A stranger is shown a first name and nothing else."""

import json
import re

import pytest
from PIL.ImageDraw import ImageDraw

from bot.pictures import lettering
from engine.services.rooms import repository
from engine.services.rooms.questions import tie_to
from tests.support.profiles import beats, listed
from tests.support.strangers import fighting, fought, paired, picks_kit

SURNAME, USERNAME, CLUB = "Karenina", "steam_train", "Vronsky Club"


@pytest.fixture
def _quick_maps():
    """The pictures are searched too."""


@pytest.fixture
def anna(world):
    return world.person("Anna", username=USERNAME, last_name=SURNAME)


class Receipts:
    """All that one person is sent: by the API, the socket, and the bot, with its files unpacked."""

    def __init__(self, world, person):
        self.world, self.person, self.texts = world, person, []

    async def reads(self, *paths):
        for path in paths:
            self.texts.append(json.dumps(await self.world.get(self.person, path), ensure_ascii=False))

    async def posts(self, path, **body):
        status, answer = await self.world.post(self.person, path, body)
        self.texts.append(json.dumps(answer, ensure_ascii=False))
        await self.world.settle()
        assert status == 200, answer
        return answer

    async def reads_everything(self, room):
        """Every route that can be read, whenever it was added."""
        for route in self.world.server.web.router.routes():
            path = route.resource.canonical.removeprefix("/api/v1/")
            if route.method == "GET" and not path.startswith(("/", "socket", "files")):
                await self.reads(re.sub(r"\{\w+\}", room, path))
        await self.reads(*(f"battles/{room}/replay?as={seen_as}" for seen_as in ("public", 0, 1)))

    def everything(self):
        telegram, chat = self.world.telegram, self.person.chat
        calls = [call for call in telegram.calls if call.chat_id == chat.id or "Prepared" in call.method]
        files = [
            message.document.data.decode(errors="replace") for message in chat.messages if message.document
        ]
        return "\n".join([*self.texts, *(repr(call.params) for call in calls), *files])


async def all_that_boris_receives(world, anna, boris, monkeypatch):
    drawn, plain = [], ImageDraw.text

    def note_drawn(pen, place, text, **style):
        drawn.append(text)
        plain(pen, place, text, **style)

    monkeypatch.setattr(ImageDraw, "text", note_drawn)
    lettering.stencil.cache_clear()
    club = world.telegram.create_group(CLUB, admins=[anna.user])
    await anna.says("/start")
    await anna.says("/play", club)
    got = Receipts(world, boris)

    await boris.says("/play")
    battle = (await world.newest_room(boris)).id
    await got.reads_everything(battle)
    await got.posts(f"battles/{battle}/question", action="leave")
    async with world.socket(boris, battle) as socket:
        for person in (anna, boris):
            await picks_kit(world, person, battle)
        for _ in range(2):
            await world.acts(await world.mover(battle, anna, boris), battle, "end_turn")
        for command in ("/map", "/log", "/status", "/battles", "/gm", "/team hello"):
            await boris.says(command)
        await world.passes(100)
        await got.reads_everything(battle)
        await world.acts(anna, battle, "resign")
        await socket.catches_up()
        got.texts.append(json.dumps(socket.frames, ensure_ascii=False))

    result = boris.finds("Rematch")[0]
    for button in result.buttons:
        if (button.callback_data or "").startswith("export"):
            await boris.taps(button.text, on=result)
    await got.posts(f"battles/{battle}/share")
    link = await got.posts(f"battles/{battle}/download", kind="record")
    async with world.http.get(link["path"]) as response:
        got.texts.append(await response.text())
    await anna.taps("Rematch")
    rematch = (await world.newest_room(anna)).id
    await got.reads_everything(rematch)
    await boris.taps("Join")
    for person in (anna, boris):
        await picks_kit(world, person, rematch)
    await world.acts(boris, rematch, "resign")
    await boris.taps("Never again")
    for command in ("/top", "/me", "/refused", "/battles"):
        await boris.says(command)
    for room in (battle, rematch):
        await got.reads_everything(room)
    assert len([message for message in boris.chat.messages if message.document]) >= 2
    assert "[b]" in got.everything(), "The journal was not among them"
    assert any("Anna" in text for text in drawn)
    return "\n".join([got.everything(), *drawn]), club


def leaks(received, anna, club):
    secrets = [SURNAME, USERNAME, str(anna.id), "tg://user", "text_mention", "photo_url", CLUB, str(club.id)]
    return [secret for secret in secrets if secret.lower() in received.lower()]


async def test_nothing_that_the_other_receives_holds_more_than_a_first_name(world, anna, boris, monkeypatch):
    received, club = await all_that_boris_receives(world, anna, boris, monkeypatch)

    assert received.count("Anna") > 50
    assert leaks(received, anna, club) == []


async def test_the_search_finds_a_planted_surname(world, anna, boris, monkeypatch):
    monkeypatch.setattr(repository, "_name", lambda room, player, since: player.name)
    await fighting(world, anna, boris)

    assert leaks(Receipts(world, boris).everything(), anna, world.telegram.create_group(CLUB)) == [SURNAME]


async def test_a_questions_tie_cannot_be_matched_to_an_id_once_the_seed_is_out(world, anna, boris):
    lobby = await paired(world, anna, boris)

    _, question = await world.post(boris, f"battles/{lobby}/question", {"action": "leave"})

    assert question["tie"] == tie_to(await world.services.rooms.get(lobby), "leave", [0, 1])


@pytest.mark.parametrize("command", ["/gm kick @{}", "/gm pass @{}", "/gm hp @{} 1", "snap shot @{}"])
async def test_a_right_guess_at_the_username_gets_the_same_answer_as_a_wrong_one(world, anna, boris, command):
    await fighting(world, anna, boris)

    answers = []
    for guess in (USERNAME, "horse_racer"):
        answer = await boris.is_answered(command.format(guess), boris.chat)
        answers.append(answer.text.replace(guess, "GUESS"))

    assert answers[0] == answers[1]


async def test_a_battle_between_the_same_two_as_friends_has_full_names(world, anna, boris):
    battle = await world.battle(anna, boris)

    assert f"Anna {SURNAME}" in json.dumps(await world.view(boris, battle))


async def test_a_profile_does_not_list_a_stranger_beside_the_same_person_as_a_friend(world, boris):
    friends = [world.person("Anna", last_name=surname) for surname in ("Akhmatova", SURNAME, "Pavlova")]
    for friend in friends:
        await beats(world, boris, friend)
    await fought(world, boris, friends[1])

    kinds = [row["kind"] for row in await listed(world, boris, "opponents")]

    assert kinds == ["stranger", "person", "person", "person"]
