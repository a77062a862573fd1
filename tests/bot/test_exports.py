"""What a result offers: an animation, the record, and the journal for a forum."""

import re
from dataclasses import replace
from io import BytesIO
from unittest.mock import patch

import pytest
from PIL import Image

from app.demo.telegram import TooManyRequests
from bot.cards.fitting import FOLDED_LINES
from bot.exports import animation, exporter
from bot.exports.exporter import REPEAT_SECONDS
from engine.protocol.events import PUBLIC
from engine.records import record_file
from engine.records.filming import film_of
from engine.records.pack import Pack, packed
from engine.records.verify import verify
from engine.rulesets import RULESETS
from locales.speaker import Speaker
from tests.support.records import does, finished, record_of


@pytest.fixture
def mini_app():
    return False


@pytest.fixture
async def battle(world, anna, boris, group):
    battle = await world.battle(anna, boris, group=group)
    await does(world, await world.mover(battle, anna, boris), battle, "draw")
    await world.acts(boris, battle, "resign")
    return battle


@pytest.fixture
def drawings():
    """Stands in for the drawing, where only its count matters."""
    with patch.object(exporter, "animation_of", return_value=b"GIF89a\1\0\1\0") as drawn:
        yield drawn


def files(chat):
    return [message.document for message in chat.messages if message.document]


async def test_a_result_gives_an_animation_and_a_record_in_whichever_chat_asks(battle, anna, group):
    result = group.last

    await anna.taps("Animation", group)

    gif = Image.open(BytesIO(group.last.document.data))
    assert group.last.document.size == gif.size
    assert gif.n_frames >= 3
    assert (group.last.reply_to, group.last.silent) == (result, True)
    assert "Anna wins" in group.last.text

    await anna.taps("Record")

    file, last_hash = anna.chat.last.document, anna.chat.last.text.split()[-1]
    assert f"fogarena verify {file.name} --hash" in anna.chat.last.text
    assert last_hash in result.text
    assert verify(record_file.read(file.data), RULESETS, last_hash).by_rules
    assert len(files(group)) == 1


async def test_nobodys_words_become_a_forums_markup(world, vera):
    bold, link = world.person("[b]<i>&"), world.person("[url=//x.test]ha")
    battle = await world.battle(bold, link, gm=vera)
    await world.acts(vera, battle, "gm_say", words="[img]x[/img]")
    await world.acts(vera, battle, "gm_say", words="[/list] psst", player="0")
    await world.acts(vera, battle, "gm_end", winner="0", reason="[quote]")

    await bold.taps("For a forum")

    post = bold.chat.last
    assert [entity.type for entity in post.entities] == ["pre"]
    assert all(it in post.text for it in ("［b］<i>&", "［url=//x.test］ha", "［img］x", "［quote］"))
    assert "psst" not in post.text
    assert " ".join(re.findall(r"\[(.*?)]", post.text)) == (
        "b /b quote /quote b /b list * b /b * b /b /list b /b list * * /list code /code"
    )


async def test_a_long_journal_comes_whole_as_a_file(world, boris, vera):
    anna = world.person("Аня", "ru")
    battle = await world.battle(anna, boris, gm=vera)
    for n in range(9):
        await does(world, vera, battle, "gm_say", words=f"{n} {'ж' * 480}")
    await world.acts(vera, battle, "gm_end")

    await anna.taps("Для форума")

    [file] = files(anna.chat)
    assert re.findall(r"(\d) ж{480}", file.data.decode("utf-8-sig")) == list("012345678")
    assert "Последний хеш" in file.data.decode("utf-8-sig")


async def test_neither_more_taps_nor_a_wait_mean_drawing_again(world, battle, anna, boris, group, drawings):
    world.telegram.fail_next("sendAnimation", TooManyRequests(30))

    answers = [await person.taps("Animation", group) for person in (anna, boris, anna)]
    assert files(group) == []
    await world.passes(31)

    assert (drawings.call_count, len(files(group))) == (1, 1)
    assert ["again in 10 minutes" in answer.text for answer in answers] == [False, True, True]

    await world.passes(REPEAT_SECONDS + 1)
    await boris.taps("Animation", group)
    assert len(files(group)) == 2


async def test_a_failure_or_a_ban_on_files_is_said_and_blocks_nothing(battle, anna, group, drawings):
    drawings.side_effect, group.bot_may_send_files = ValueError, False

    await anna.taps("Animation", group)
    assert group.last.text == Speaker("en").say("refusal-our-fault")
    await anna.taps("Record", group)
    assert "An admin can allow it" in group.last.text
    await anna.taps("For a forum", group)
    assert "[b]Anna wins" in group.last.text


async def test_made_up_taps_get_nothing_of_a_running_battle(world, anna, boris, group):
    battle = await world.battle(anna, boris, group=group)
    count = len(group.messages)

    for kind in ("animation", "record", "journal"):
        assert "not over" in (await anna.sends_data(f"export|{battle}|{kind}", on=group.last)).text
    for data in (f"export|{battle}|seed", "export||record", "export|nowhere|record"):
        assert (await anna.sends_data(data, on=group.last)).alert

    assert len(group.messages) == count


def test_an_animation_that_would_be_too_big_keeps_its_first_frame_its_last_blow_and_its_end(monkeypatch):
    referee = finished("arena", "duel")
    film, view = film_of(referee.rules, referee.battle, referee.written), referee.view(PUBLIC)
    pack = Pack(packed(record_of(referee), {}, film))
    frames, drawn = list(pack.replay("all").frames), []

    def still(view, moment, seats, speaker):
        drawn.append(moment)
        return Image.new("RGB", (8, 8), (0, 0, 0) if moment.blows else (255, 255, 255))

    monkeypatch.setattr(animation, "still", still)
    monkeypatch.setattr(animation, "MOST_BYTES", 1)
    gif = animation.animation_of(pack, view, "all", view.result.text, Speaker("en"))

    opening, blow, ending = drawn[-3:]
    assert Image.open(BytesIO(gif)).n_frames == 3
    assert (opening.scene, ending.caption) == (frames[0].scene, view.result.text)
    assert blow.blows[-1] == [cue for it in frames for cue in it.events if cue.kind in ("shot", "strike")][-1]


async def test_no_card_shows_a_hash_until_its_quote_is_unfolded(world, anna, boris, group):
    await anna.says("/start")
    await anna.says("/battle", group)
    cards = [replace(group.last)]
    await boris.taps("Join", group)
    for person in (anna, boris):
        await person.says("/kit 1")
    await anna.says("/begin", group)
    await world.acts(boris, (await world.newest_room(anna)).id, "resign")
    await world.passes(30)
    await anna.taps("Record")
    cards += [*group.messages, *anna.chat.messages]

    hashed = [(card, found) for card in cards if (found := re.search("[0-9a-f]{64}", card.text))]
    assert len(hashed) >= 6
    for card, found in hashed:
        [fold] = (entity for entity in card.entities if entity.type == "expandable_blockquote")
        before = card.text[: found.start()].encode("utf-16-le")[2 * fold.offset :].decode("utf-16-le")
        assert before.count("\n") >= FOLDED_LINES, card
