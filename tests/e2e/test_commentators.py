"""Commentators and the number watching, by taps."""

import pytest
from playwright.async_api import expect

from tests.support.commentators import Show
from tests.support.tournaments import Contest

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_commentator_is_named_accepted_sees_everyone_and_steps_down(world, opens, anna, boris, vera):
    await vera.says("/start")
    show = await Show.open(world, anna, boris)
    host, voice = await opens(anna, show.id), await opens(vera, show.id)
    await host.key("add_commentator").click()
    await host.fills(to="@nobody")
    await expect(host.sheet).to_contain_text("does not know that person")
    await host.fills(to=f"@{vera.user.username}")
    await expect(host.key("accept_commentators")).to_be_in_viewport()
    await host.taps("Accept")
    await voice.sees("Yet to accept the commentators: Boris")
    await host.taps("Begin")
    await host.sees("Waiting for the players to answer")

    await show.answers(boris)

    await voice.sees("You are commentating")
    await expect(voice.board.locator(".token")).to_have_count(2)
    await voice.taps("Menu")
    await voice.taps("Remove a commentator")
    await voice.confirms()
    await voice.sees("You are watching")
    await expect(voice.root.locator(".token:visible")).to_have_count(0)


async def test_spectators_and_players_see_how_many_are_watching(world, opens, anna, boris, vera):
    battle = await world.battle(anna, boris)
    async with world.socket(world.person("Sam"), battle):
        apps = [await opens(vera, battle), await opens(anna, battle)]

        for app in apps:
            await expect(app.root.get_by_role("img", name="Watching: 2")).to_be_visible()


async def test_an_organiser_names_one_and_an_entrant_accepts(world, opens, anna, boris, vera, group):
    await vera.says("/start")
    contest = await Contest.open(world, anna, [boris], group, begun=False)
    organiser, entrant = await opens(anna, contest.id), await opens(boris, contest.id)
    await organiser.key("add_commentator").click()
    await organiser.fills(to=vera.user.username)

    await entrant.sees("Commentators: Vera")
    await entrant.taps("Accept")

    await organiser.sees("Accepted by 1 of 1")
