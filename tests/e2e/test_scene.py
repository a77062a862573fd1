"""A scene on a map that is larger than the phone."""

import pytest
from playwright.async_api import expect

from tests.support.staging import stage

pytestmark = pytest.mark.asyncio(loop_scope="session")

LONG_HALL = "\n".join(["A" + " ." * 29, *[" ".join("." * 30)] * 19])


async def test_an_enemy_far_away_comes_on_screen_when_it_is_seen_and_when_it_fires(world, opens, anna, vera):
    battle = await stage(
        world, LONG_HALL, anna, gm=vera, against_gm=True, settings={"scene": "on"}, facing={"A": "e"}
    )
    await vera.says("/gm resume")
    app = await opens(anna, battle)
    await expect(app.me).to_be_in_viewport()

    await vera.says("/gm spawn rifleman Z1")

    await expect(app.enemies).to_be_in_viewport()
    await expect(app.me).to_be_in_viewport()

    await vera.says("/gm face 2 west")
    await world.acts(anna, battle, "end_turn")
    app = await opens(anna, battle)
    await expect(app.me).to_be_in_viewport()
    await expect(app.enemies).not_to_be_in_viewport()

    await world.acts(vera, battle, "snap_shot", target="u1")

    await expect(app.enemies).to_be_in_viewport()
