"""No member can make the bot flood a group, or make it drop other people's answers."""

from itertools import cycle

import pytest

from app.demo.telegram import TooManyRequests

pytestmark = pytest.mark.usefixtures("blank_maps")


def posted(world, group):
    return [call for call in world.telegram.calls_to(group) if call.method.startswith("send")]


def answered(group, message):
    return any(answer.reply_to is message for answer in group.messages)


@pytest.mark.parametrize(
    ("commands", "most"),
    [
        (["/help"], 1),
        (["/help", "/top"], 2),
        (["/help {}"], 1),
        (["/nonsense{}@FogArenaBot"], 1),
        (["/join"], 1),
        (["/battle nonsense{}"], 4),
        (["/battle"], 1),
        (["/battle arena duel", "/battle arena yard", "/battle stack"], 2),
        (["/tournament"], 1),
        (["/battle", "/status"], 2),
        (["/battle", "/cancel"], 2),
        (["/battle", "/leave"], 8),
    ],
)
async def test_a_request_repeated_within_a_minute_posts_nothing_new(world, anna, group, commands, most):
    for number, command in zip(range(24), cycle(commands)):
        await anna.says(command.format(number), group)
        await world.passes(1)
    await world.passes(180)

    assert 1 <= len(posted(world, group)) <= most


async def test_a_burst_of_battles_opens_one_lobby(world, anna, group):
    for _ in range(10):
        world.telegram.say(anna.user, "/battle", group)
    await world.passes(1)
    await world.passes(60)

    assert len(posted(world, group)) == 1


async def test_an_anonymous_admin_cannot_flood_either(world, anna, group):
    for number in range(20):
        await anna.says(f"/battle {number}", group, anonymous=True)
    await world.passes(180)

    assert len(posted(world, group)) == 4


async def test_a_repeated_tap_gets_a_toast_and_after_a_minute_an_answer(world, anna, boris, group):
    await anna.says("/help", group)
    await anna.taps("/top", group)

    assert "just above" in (await boris.taps("/top", group)).text
    assert len(posted(world, group)) == 2
    await world.passes(61)
    await boris.taps("/top", group)
    assert len(posted(world, group)) == 3


@pytest.mark.parametrize("flooders", [1, 5])
async def test_others_are_answered_at_once_throughout_a_flood(world, anna, group, flooders):
    crowd = [world.person(f"Flooder {number}") for number in range(flooders)]
    for second in range(0, 130, 5):
        for person in crowd:
            world.telegram.say(person.user, f"/battle {person.id}-{second}", group)
        await world.settle()
        if second in (20, 110):
            assert answered(group, await anna.says("/top", group))
        await world.passes(5)


async def test_turning_pages_without_end_keeps_nobody_waiting(world, anna, boris, group):
    await boris.says("/rules arena", group)
    book = group.last
    for page in range(40):
        world.telegram.tap(boris.user, book, f"rules||arena {page % 2 + 1}")
        await world.settle()

    assert answered(group, await anna.says("/top", group))


async def test_what_was_promised_comes_through_a_flood(world, anna, boris, group):
    await world.acts(boris, await world.battle(anna, boris, group=group), "resign")
    world.telegram.fail_next("sendMessage", TooManyRequests(30), chat=group)
    for number in range(40):
        world.telegram.say(world.person(f"Flooder {number}").user, f"/battle {number}", group)
    await world.settle()

    assert (await anna.taps("Record", group)).text == "Coming up."
    await world.passes(300)

    assert any(message.document for message in group.messages)


async def test_a_question_that_was_waved_away_can_be_asked_again(anna, group):
    await anna.says("/battle", group)
    await anna.says("/cancel", group)
    await anna.taps("Never mind", group)

    await anna.says("/cancel", group)

    assert "Never mind" in group.last.labels


async def test_an_answer_that_has_changed_comes_again(world, anna, boris, group):
    battle = await world.battle(anna, boris, group=group)
    await anna.says("/top", group)
    await world.acts(boris, battle, "resign")

    await anna.says("/top", group)

    assert "Rating, then wins" in group.last.text


async def test_answers_beyond_a_members_share_go_to_their_private_chat(anna, group):
    await anna.says("/start")

    for number in range(5):
        await anna.says(f"/battle nonsense{number}", group)

    assert "nonsense4" in anna.chat.last.text
