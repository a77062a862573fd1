"""A disabled button, on a Bot API server that has them and on one that has not."""

import pytest

from bot.buttons import Call, button, disabled
from bot.post import Post

POST = Post.of(
    "Panel", [disabled("Shoot", Call("do", "room", "shoot")), button("Wait", Call("do", "room", "wait"))]
)


async def sends(world, person):
    """As the outbox does, from a post that has been stored."""
    post = Post.model_validate_json(POST.model_dump_json())
    await world.server.bot.send_message(person.id, post.html, reply_markup=post.keyboard)
    return [(button.disabled is not None, button.callback_data) for button in person.chat.last.buttons]


@pytest.fixture(autouse=True)
async def started(world, anna):
    await anna.says("/start")
    await world.passes(10)


async def test_a_disabled_button_carries_no_command(world, anna):
    assert await sends(world, anna) == [(True, None), (False, "do|room|wait")]


async def test_an_older_server_is_sent_a_plain_button_and_refuses_only_once(world, anna, tmp_path):
    world.telegram.self_host(tmp_path, version=(10, 2))

    for _ in range(2):
        assert await sends(world, anna) == [(False, "do|room|shoot"), (False, "do|room|wait")]
        await world.passes(10)

    [refused] = world.telegram.refused
    world.telegram.calls.remove(refused)
