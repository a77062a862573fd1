"""A battle of each system, played to its end on a small phone that shows the system's own idea."""

import pytest
from playwright.async_api import expect

from tests.e2e.duel import Duel, option_of
from tests.e2e.tactics import me_in

pytestmark = pytest.mark.asyncio(loop_scope="session")


def as_percent(odds):
    return f"{min(round(100 * odds), 99)}%"


async def test_energy_shows_three_gauges_both_costs_a_warning_and_the_dodge_question(
    world, opens, anna, boris, vera
):
    duel = await Duel.of(world, "energy", anna, boris, gm=vera)
    me = await duel.runs_until("dodge")
    app = await opens(me, duel.id)
    gauges = app.screen.locator(".vitals .gauge b")
    before = me_in(await duel.view(me))["gauges"]
    await expect(app.dock.locator(".ask")).to_contain_text("Dodge?")
    await expect(app.board.locator(".ray")).to_have_count(1)
    await expect(gauges).to_have_text([str(before[it]["value"]) for it in ("hp", "energy", "tp")])
    await app.looks_right()

    await app.taps("Auto-answer")
    await app.chooses("dodge")
    await expect(gauges.nth(1)).to_have_text(str(before["energy"]["value"] - 5))
    await expect(app.dock.locator(".ask")).to_have_count(0)

    view = await duel.shows(app, me, "weapon_attack")
    await expect(app.key("weapon_attack")).to_contain_text("15 TP · 10Energy")
    await app.looks_right()
    await duel.acts(vera, "gm_set", unit=me_in(view)["id"], gauge="energy", value=14)
    await expect(app.key("end_turn").locator(".caution")).to_have_text("You will faint")
    await app.looks_right()
    await app.does("end_turn")
    await expect(app.sheet).to_contain_text("and you faint")
    await app.confirms()

    await duel.acts(boris if me is anna else anna, "end_turn")
    await expect(app.caption).to_contain_text("Fainted")
    await duel.acts(vera, "gm_end")
    await expect(app.sheet).to_contain_text("Defeat")


async def test_the_stack_shows_both_orders_each_clash_as_a_sum_and_an_effect_before_it_is_bought(
    world, opens, anna, boris
):
    duel = await Duel.of(world, "stack", anna, boris)
    me = await duel.runs_until("carry", "disarm")
    app = await opens(me, duel.id)
    view = await duel.view(me)
    for slate in view["slates"]:
        names = app.screen.locator(f"[data-slate={slate['id']}] bdi")
        await expect(names).to_have_text([row["name"] for row in slate["rows"]])
        await expect(names.last).to_be_in_viewport(ratio=1)
    assert [slate["title"] for slate in view["slates"]] == ["This round", "Next round"]
    sums = app.screen.locator(".reckoning .sum")
    await expect(sums.locator(".total")).to_contain_text(
        [str(it["total"]) for it in view["prompt"]["detail"][0]["sums"]]
    )
    await expect(sums.first.locator(".die")).to_have_count(3)
    await expect(sums.first).to_be_in_viewport(ratio=1)
    await expect(app.key("disarm")).to_contain_text("Margin −5")
    await app.looks_right()

    await app.does("carry")
    await expect(app.dock.locator(".effect")).to_contain_text(option_of(view, "carry")["hint"])
    assert (await duel.view(me))["seq"] == view["seq"]
    await app.does("carry")
    assert (await duel.view(me))["seq"] > view["seq"]

    await duel.shows(app, me, "attack")
    await app.does("attack")
    await app.chooses("3")
    await expect(app.sheet.get_by_role("status")).to_contain_text("+3")
    await app.looks_right()
    await app.confirms()
    assert any("stance 3" in line["text"] for line in (await duel.view(me))["log"])

    await duel.ends_on(app, me)
    await app.taps("Replay")
    await app.sheet.get_by_role("slider").focus()
    await app.presses("End")
    await expect(app.sheet.locator(".reckoning .sum.wins").last).to_be_visible()
    await app.looks_right()


async def test_roll_and_keep_shows_standing_defences_shared_dice_with_odds_and_squads(
    world, opens, anna, boris
):
    duel = await Duel.of(world, "rollkeep", anna, boris, map="boarding")
    me = await duel.runs_until("add_strike")
    app = await opens(me, duel.id)
    view = await duel.view(me)
    foe = next(unit for unit in view["units"] if not unit["friendly"] and not unit["leader"])
    guard = app.screen.locator(f"[data-unit='{foe['id']}'] .standing-figure").first
    await expect(guard.locator("b")).to_have_text(str(foe["figures"][0]["value"]))
    await expect(guard.locator(".die")).to_have_count(len(foe["figures"][0]["dice"]))
    await expect(app.screen.locator(".unit.led")).to_contain_text(["Led by", "Led by"])

    await app.taps_card(foe["id"])
    await app.does("add_strike")
    await app.taps_slate("fewer")
    await app.taps_slate("raise")
    parts = (await duel.view(me))["prompt"]["slates"][0]["rows"]
    rows = app.dock.locator(".slate-row")
    await expect(rows.locator(".odds")).to_contain_text([as_percent(part["odds"]) for part in parts])
    await expect(rows.locator(".die.unrolled")).to_have_count(sum(len(part["dice"]) for part in parts))
    assert len(parts) == 2
    await app.looks_right()

    await app.does("roll")
    await expect(app.screen.locator(".reckoning .die[data-sides='10']").last).to_be_in_viewport()
    await app.looks_right()

    await duel.ends_on(app, me)
    await app.presses("Escape")
    await app.taps("Menu")
    await app.taps("Log")
    for mark in ("dropped", "exploded"):
        await expect(app.sheet.locator(f".die[data-mark={mark}]").first).to_be_attached()


async def test_a_round_of_frames_is_ordered_out_of_turn_and_in_it_then_seen_withdrawn_and_run(
    world, opens, anna, boris
):
    duel = await Duel.of(world, "frames", anna, boris)
    await duel.runs_until("attack", "pass", person=anna)
    app, waiting = await opens(anna, duel.id), await opens(boris, duel.id)
    orders = "[data-slate=orders] li"

    await waiting.does("order")
    await waiting.fills(frame="22", target="11", range="free", best_die="defence")
    await waiting.taps("Skip")
    await expect(waiting.screen.locator(orders)).to_contain_text("at 11, at will, 🎲 defence")
    await expect(app.screen.locator(orders)).to_have_count(0)
    await waiting.looks_right()
    await waiting.taps("Auto-answer")
    await waiting.taps("Withdraw orders")
    await waiting.chooses("22")
    await expect(waiting.screen.locator(orders)).to_have_count(0)

    ready = next(unit for unit in (await duel.view(anna))["units"] if unit["mine"] and not unit["spent"])
    await app.taps("Auto-answer")
    await app.taps("Order a frame")
    await app.fills(frame=ready["id"])
    await app.walks_to(ready["cell"])
    await app.looks_right()
    await app.does("follow")

    [after] = [unit for unit in (await duel.view(anna))["units"] if unit["id"] == ready["id"]]
    assert (after["spent"], after["cell"]) == (True, ready["cell"])


async def test_frames_are_deployed_on_tinted_cells_and_act_in_two_taps_with_the_cascade_in_sight(
    world, opens, anna, boris
):
    duel = await Duel.of(world, "frames", anna, boris, clock="3")
    me = await duel.runs_until("place")
    app = await opens(me, duel.id)
    cell = option_of(await duel.view(me), "place")["params"][0]["choices"][100]
    await expect(app.board.locator(".legal")).to_be_visible()
    await app.walks_to(cell)
    assert cell in [marker["cell"] for marker in (await duel.view(me))["markers"]]
    await expect(app.board.locator(".zone")).to_be_visible()
    await app.does("deploy")

    view = await duel.shows(app, me, "attack", "pass")
    scores = [str(track["value"]) for track in view["tracks"] if track["side"] is not None]
    assert sorted(await app.screen.locator(".score b").all_inner_texts()) == sorted(scores)
    await expect(app.screen.locator(".tracks")).to_contain_text("Doomsday")
    await expect(app.dock.locator("[data-tap=attack]").first).to_contain_text("%")
    await app.looks_right()
    await app.taps_slate("attack")

    view = await duel.shows(app, me, "die_move", beside="cascade")
    (cascade,) = view["slates"]
    await expect(app.screen.locator("[data-slate=cascade] bdi")).to_have_text(
        [row["name"] for row in cascade["rows"]]
    )
    await expect(app.screen.locator(".slate-row.nested").last).to_be_in_viewport(ratio=1)
    for piece in (".near", ".far", ".ray"):
        await expect(app.board.locator(piece).first).to_be_in_viewport()
    await app.taps("Move")
    await app.looks_right()
    other = app.dock.locator("[data-tap=die_move]:not([aria-pressed])").first
    die = await other.text_content()
    await other.click()
    await expect(app.dock.locator(".slot", has_text="Move").locator(".die")).to_have_text(die)
    await app.does("accept")
    await expect(app.screen.locator(".muster .acted").first).to_be_visible()

    await duel.ends_on(app, me)
