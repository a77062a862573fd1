"""The Mini App tells of a broadcast before a rematch or a late entry seats anyone."""

import pytest
from playwright.async_api import expect

from tests.support.seasons import Season

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.usefixtures("blank_maps")]

WARNING = "A fighter who stays put is exposed"


async def test_rematch_leads_to_the_warning_and_join_takes_the_seat(world, opens, anna, boris):
    battle = await world.battle(anna, boris, broadcast="2")
    await world.acts(anna, battle, "resign")
    app = await opens(anna, battle)

    await app.taps("Rematch")

    await expect(app.screen.get_by_text(WARNING)).to_be_in_viewport()
    await expect(app.screen).to_contain_text("Fighters: 0 of 8")
    await app.taps("Join")
    await expect(app.screen).to_contain_text("Fighters: 1 of 8")


async def test_a_latecomer_to_a_season_is_warned_above_join(world, opens, anna, boris, vera, group):
    entrants = [boris, *(world.person(name) for name in ("Gleb", "Dina", "Egor"))]
    season = await Season.open(world, anna, entrants, group, broadcast="2")
    vera.joins(group)

    app = await opens(vera, season.id)

    await expect(app.screen.get_by_text(WARNING)).to_be_in_viewport()
    await expect(app.screen.get_by_role("button", name="Join")).to_be_in_viewport()
