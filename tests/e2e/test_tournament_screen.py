"""A tournament in the Mini App, from its lobby to a corrected result, and at its largest."""

import pytest
from playwright.async_api import expect

from tests.support.brackets import played, seen
from tests.support.miniapp import Handset
from tests.support.tournaments import Contest

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_an_entrant_is_led_to_their_match_and_a_correction_asks_before_it_voids_it(
    world, opens, anna, boris, vera
):
    gleb = world.person("Gleb")
    group = world.telegram.create_group("Club", [boris.user, vera.user, gleb.user], admins=[anna.user])
    contest = await Contest.open(world, anna, [boris, vera, gleb], group, begun=False)
    desk = await opens(anna, failing=True)
    await desk.taps("Tournament")
    await desk.does("set_hours")
    await desk.fills(value="evenings")
    await expect(desk.sheet).to_contain_text("Give the hours like this")
    await desk.hears("back_button_pressed")
    await desk.does("begin")
    await world.settle()

    top, second, third = await contest.seeded()
    phone = await opens(top, contest.id)
    await expect(phone.screen.locator(".spotlight")).to_contain_text("winner of #2")
    await contest.plays_round()
    await expect(phone.screen.locator(".spotlight .yours")).to_contain_text(second.name)
    await phone.taps("Your match")
    await phone.sees("Pick a kit")
    await phone.hears("back_button_pressed")
    await phone.taps("Round 1")
    await phone.taps("#2")
    await expect(phone.sheet.locator("[data-action]")).to_have_count(0)
    await phone.taps("Journal and replay")
    await expect(phone.sheet.locator("[data-replay]")).to_be_visible()
    await phone.taps("Tournament")

    await desk.taps("Round 1")
    await desk.taps("#2")
    await desk.taps("Set a result")
    await expect(desk.sheet.locator(".chip")).to_have_text([second.name, third.name])
    await desk.fills(winner="2", reason="Wrong map")
    await expect(desk.sheet).to_contain_text("voided and played again: 3")
    assert (await contest.view())["audit"] == []
    await desk.confirms()
    await expect(phone.screen.locator(".spotlight")).to_contain_text(third.name)
    await phone.switches_to("about")
    await phone.sees("Wrong map")


async def test_each_of_the_organisers_commands_is_given_from_the_desk(world, opens, anna, group):
    *entrants, spare, judge = (
        world.person(it, username=it) for it in ("Ada", "Bo", "Cy", "Di", "Eve", "Fay")
    )
    for person in (spare, judge):
        await person.says("/start")
    contest = await Contest.open(world, anna, entrants, group, "robin")
    first, second, *_ = await contest.seeded()
    desk = await opens(anna, contest.id, failing=True)
    await desk.switches_to("desk")

    async def gives(command, subject, audit, asks=False, **answers):
        await desk.does(f"gm_{command}")
        if subject:
            await desk.taps(subject)
        await desk.fills(**answers)
        if asks:
            await desk.confirms()
        await desk.sees(audit)
        await world.settle()

    await gives("extend", "#2", "adds 20 min to match 2", minutes=20)
    await gives("result", "#1", "not played → a draw", winner="draw")
    await gives("replay", "#1", "has match 1 replayed")
    await gives("pause", None, "pauses the tournament")
    await gives("resume", None, "resumes the tournament")
    await gives("judge", None, "names Fay a judge", to="@fay")
    await gives("replace", first.name, f"replaces {first.name}", asks=True, to="@eve")
    await gives("disqualify", second.name, f"disqualifies {second.name}", asks=True)
    state = await contest.state()
    assert (state.players[0], state.judges, state.draw.gone) == (spare.id, [judge.id], [1])

    await desk.does("cancel")
    await desk.confirms()
    await expect(desk.headline).to_contain_text("Cancelled")


async def test_the_desk_names_whom_it_asks_about_and_refuses_once_they_are_replaced(
    world, opens, group, anna
):
    names = ("Ada", "Bo", "Cy", "Di", "Eve", "Fay", "Gus")
    *entrants, eve, fay, gus = (world.person(name, username=name) for name in names)
    for person in (eve, fay, gus):
        await person.says("/start")
    contest = await Contest.open(world, anna, entrants, group)
    first, second, third, fourth = await contest.seeded()
    desk = await opens(anna, contest.id, failing=True)
    await desk.switches_to("desk")

    await desk.does("gm_disqualify")
    await desk.taps(first.name)
    await desk.fills()
    await expect(desk.sheet).to_contain_text(f"Knockout · Arena. Disqualify {first.name}?")
    await expect(desk.sheet).to_contain_text(f"Match 1 ({first.name} – {fourth.name})")
    await contest.does(anna, "gm_replace", entrant="0", to="@eve")
    await desk.confirms()
    await desk.sees("Things have changed")

    desk = await opens(anna, contest.id, failing=True)
    await desk.switches_to("desk")
    await desk.does("gm_replace")
    await desk.taps(second.name)
    await contest.does(anna, "gm_replace", entrant="1", to="@fay")
    await desk.fills(to="@gus")
    await desk.sees("Things have changed")
    state = await contest.state()
    assert (state.players, state.draw.gone) == ([eve.id, fay.id, third.id, fourth.id], [])


async def test_an_admin_takes_over_from_a_banned_organiser(world, opens, anna, boris, vera, group):
    owner = world.person("Olga")
    group.members[owner.id] = "administrator"
    await anna.adds_bot(group, admin=True)
    contest = await Contest.open(world, anna, [boris, vera], group)
    world.telegram.ban(group, anna.user)
    await anna.says("/gm pause")
    app = await opens(owner, contest.id, failing=True)
    await app.switches_to("about")

    await app.taps("Take over")
    await expect(app.sheet).to_contain_text("Make Olga the organiser in place of Anna?")
    assert (await contest.state()).organiser == anna.id
    await app.confirms()

    await app.switches_to("desk")
    await app.sees("takes over as organiser from Anna")
    assert (await contest.state()).organiser == owner.id


@pytest.mark.parametrize(
    ("kind", "away", "listing"), [("double", "Losers’ bracket", "places"), ("swiss", "Rounds", "table")]
)
async def test_one_entrant_of_128_finds_themselves_and_anyone_else(world, browser, anna, kind, away, listing):
    view, speaker = seen(played(kind, 128, battles=5), "en", player=100)
    app = await Handset.new(browser)
    await app.page.route("**/tournaments/0cup", lambda route: route.fulfill(json=speaker.json(view)))
    await app.page.route_web_socket("**/socket", lambda socket: None)
    await app.launches(world.url, anna.init_data(), "0cup")

    await app.taps(away)
    await app.taps("Find me")
    mine = app.screen.locator(f"[data-match='{view.my_next}']")
    await expect(mine).to_be_in_viewport()
    await expect(mine).to_be_focused()

    await app.switches_to(listing)
    await app.screen.get_by_role("searchbox").fill("елкина")
    await expect(app.screen.locator(".placing bdi")).to_have_text(
        [f"Даша Ёлкина {n}" for n in range(11, 129, 12)]
    )
    await app.looks_right()
    assert app.errors == []
