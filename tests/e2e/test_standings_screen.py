"""Medals and remarks in the Mini App's table."""

import pytest
from playwright.async_api import expect

from engine.tournaments import course
from tests.support.brackets import played, seen
from tests.support.miniapp import Handset

pytestmark = pytest.mark.asyncio(loop_scope="session")


def eventful(kind):
    """Of six, the third seed is disqualified, the fourth never comes, and otherwise the favourite wins."""
    tournament = played(kind, 6, battles=0)
    course.withdraw(tournament, 2, by_choice=False)
    course.move_on(tournament, 0)
    while game := next((game for game in tournament.games if game.live), None):
        came = tuple(seed != 3 for seed in game.seeds)
        course.report(tournament, game.id, came, game.seeds.index(min(game.seeds)) if all(came) else None)
        course.move_on(tournament, 0)
    return tournament


@pytest.mark.parametrize(("kind", "tab", "medals"), [("robin", "table", "123"), ("single", "places", "1233")])
async def test_the_table_shows_who_takes_a_medal_and_why_others_do_not(
    world, browser, anna, kind, tab, medals
):
    view, speaker = seen(eventful(kind), player=2)
    app = await Handset.new(browser)
    await app.page.route("**/tournaments/0cup", lambda route: route.fulfill(json=speaker.json(view)))
    await app.page.route_web_socket("**/socket", lambda socket: None)
    await app.launches(world.url, anna.init_data(), "0cup")

    await app.switches_to(tab)

    await expect(app.screen.locator("[data-medal]")).to_have_text(list(medals))
    remarks = await app.screen.locator(".placed small").all_text_contents()
    assert sorted(remarks) == ["disqualified", "never came"]
    await app.looks_right()
    assert app.errors == []
