"""What happens when Telegram answers 400: a text for each picture and file, and a word to the host."""

import pytest

from app.demo.telegram import BadRequest, TooManyRequests
from tests.support.tournaments import Contest

GRID = "\n".join(["S......S", *["..#..+.."] * 6, "...#...."])
REASONS = [
    "CHAT_RESTRICTED",
    "CHAT_WRITE_FORBIDDEN",
    "CHAT_SEND_PLAIN_FORBIDDEN",
    "have no write access to the chat",
    "SOMETHING_NEW",
]


@pytest.fixture
def text_only(group):
    group.bot_may_send_photos = group.bot_may_send_files = False
    return group


async def test_the_bracket_and_the_standings_come_as_text(world, anna, boris, vera, text_only):
    await Contest.open(world, anna, [anna, boris, vera], text_only)
    await world.passes(30)

    await boris.says("/bracket", text_only)
    assert all(words in text_only.last.text for words in ("Round 1", "Anna", "Boris", "Vera"))
    await boris.taps("Standings as CSV", text_only)
    assert all(words in text_only.last.text for words in ("Points", "Anna", "Boris", "Vera"))
    await boris.taps("private chat", on=text_only.last)
    assert boris.chat.last.document.name.endswith(".csv")


@pytest.mark.parametrize(("label", "words"), [("Animation", "resign"), ("Record", "Seed: ")])
async def test_an_export_comes_as_text_with_a_way_to_the_file(world, anna, boris, text_only, label, words):
    await world.acts(boris, await world.battle(anna, boris, group=text_only), "resign")

    await anna.taps(label, text_only)

    assert words in text_only.last.text
    await anna.taps("private chat", on=text_only.last)
    await anna.taps(label)
    assert anna.chat.last.document


async def test_a_long_journal_comes_as_much_as_fits(world, anna, boris, text_only, monkeypatch):
    monkeypatch.setattr("bot.exports.exporter.journal_post", lambda *_: "[b]A & line[/b]\n" * 900)
    await world.acts(boris, await world.battle(anna, boris, group=text_only), "resign")

    await anna.taps("For a forum", text_only)

    assert text_only.last.text.count("[b]A & line[/b]") > 200


async def test_a_preview_and_a_sample_come_as_text(anna, text_only):
    await anna.says(f"/content\n{GRID}", text_only)
    assert GRID in text_only.last.text
    assert "Add to Club" in text_only.last.labels[0]

    await anna.sends_data("sample||arena yard", on=text_only.last)
    await anna.says(text_only.last.text.partition("\n\n")[2])
    assert "Rules: Arena" in anna.chat.last.text


async def test_a_panel_whose_picture_is_refused_has_its_map_in_letters_and_stays_true(world, anna, boris):
    world.telegram.fail_next("sendPhoto", BadRequest("IMAGE_PROCESS_FAILED"), times=99)
    first = await world.mover(await world.battle(anna, boris), anna, boris)
    panel, _ = first.finds("Move")
    before, refused = panel.text, len(world.telegram.refused)

    await first.taps("Move")

    assert f"@ {first.name}" in before
    assert "A B C D" in before
    assert panel.text != before
    assert len(world.telegram.refused) == refused


async def test_a_refused_picture_is_not_sent_again_while_its_text_waits(world, anna, text_only):
    world.telegram.fail_next("sendMessage", TooManyRequests(200))

    await anna.says(f"/content\n{GRID}", text_only)
    await world.passes(300)

    assert GRID in text_only.last.text
    assert [call.method for call in world.telegram.refused] == ["sendPhoto", "sendMessage"]


@pytest.mark.parametrize("command", ["/battle", "/tournament", "/help"])
@pytest.mark.parametrize("reason", REASONS)
async def test_no_400_is_retried_and_the_host_is_told(world, anna, group, reason, command):
    await anna.says("/start")
    world.telegram.fail_next("sendMessage", BadRequest(reason), times=99, chat=group)

    await anna.says(command, group)
    await world.passes(300)

    assert len(world.telegram.refused) == 1
    assert any("I cannot write in" in message.text for message in anna.chat.messages)


async def test_a_refused_card_comes_back_when_it_is_asked_for(world, anna, group):
    world.telegram.fail_next("sendMessage", BadRequest("CHAT_RESTRICTED"), times=2, chat=group)
    await anna.says("/battle", group)
    await anna.says("/status", group)

    await anna.says("/status", group)

    assert "Join" in group.last.labels


async def test_a_card_whose_id_is_invalid_is_posted_again(world, anna, boris, group):
    await anna.says("/battle", group)
    world.telegram.fail_next("editMessageText", BadRequest("MESSAGE_ID_INVALID"), times=99, chat=group)
    world.telegram.fail_next("sendMessage", TooManyRequests(20), chat=group)

    await boris.taps("Join", group)
    await world.passes(120)

    assert "Boris" in group.last.text
    assert [call.status for call in world.telegram.refused] == [400, 429]
