"""A season in the Mini App, at 360 by 640 in both languages."""

import pytest
from playwright.async_api import expect

from locales import LANGUAGES
from locales.translator import Translator
from tests.support.seasons import DAY, Season

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def picks(app, time):
    await app.sheet.locator("[name=time]").fill(time)
    await app.confirms()


async def on_phone(app, time):
    """Swedish writes a date as a date field takes it."""
    written = await app.page.evaluate("time => new Date(time * 1000).toLocaleString('sv')", time)
    return written[:16].replace(" ", "T")


@pytest.mark.parametrize("language", LANGUAGES)
async def test_dates_are_set_a_time_is_agreed_and_a_latecomer_enters(world, opens, language):
    say = Translator(language).say
    olga, late, *entrants = (
        world.person(name, language) for name in ("Olga", "Lev", "Ada", "Bo", "Cy", "Di")
    )
    group = world.telegram.create_group("Club", [late.user], admins=[olga.user])
    await olga.says("/settings zone UTC+3", group)
    season = await Season.open(world, olga, entrants, group, begun=False)
    desk = await opens(olga, season.id, failing=True)
    assert desk.page.viewport_size == {"width": 360, "height": 640}
    await desk.does("set_date")
    await picks(desk, "2027-01-20T20:00")
    await desk.does("begin")
    await desk.switches_to("desk")
    await desk.does("gm_date")
    await desk.sheet.locator("[data-round='2']").click()
    await picks(desk, "2027-01-19T20:00")
    await expect(desk.toast).to_contain_text("20:00 (UTC+3)")
    await picks(desk, "2027-01-25T21:30")
    await expect(desk.sheet.locator("[data-round='2']")).to_contain_text("25")
    dates = [round_["date"]["local"] for round_ in (await season.view())["season"]["rounds"]]
    assert dates == ["2027-01-20T20:00", "2027-01-25T21:30", "2027-02-03T20:00"]

    proposer, opponent = [await opens(person, season.id) for person in await season.opponents(1)]
    time = 1_800_000_000 + 2 * DAY
    await proposer.screen.locator(".spotlight .ticket").click()
    for answer in ("decline", "accept"):
        await proposer.taps(say("app-tournament-propose"))
        await picks(proposer, await on_phone(proposer, time))
        if answer == "decline":
            await opponent.taps(say("app-tournament-answer"))
        await opponent.sheet.locator(f"[data-action={answer}_time]").click()
        await opponent.settled()
        await expect(proposer.sheet.locator("[data-action=decline_time]")).to_have_count(0)
    await expect(proposer.sheet).to_contain_text(say("app-tournament-time-agreed"))
    assert [it["at"]["time"] for it in (await season.view())["season"]["times"]] == [time]

    await late.says("/seasons", group)
    phone = await opens(late, season.id)
    await phone.does("join")
    await expect(phone.screen.locator(".placing.mine")).to_contain_text("Lev")
    await phone.taps(say("app-tournament-seasons"))
    await expect(phone.sheet.locator(".past")).to_contain_text("15.01.2027")
