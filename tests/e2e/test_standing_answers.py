"""Standing answers are left, seen and withdrawn in the Mini App."""

import pytest
from playwright.async_api import expect

from tests.e2e.duel import Duel

pytestmark = pytest.mark.asyncio(loop_scope="session")


def present(view, action):
    return next(option for option in view["anytime"] if option["action"] == action)["params"][0]["default"]


async def test_one_of_the_stacks_three_answers_an_attack_and_is_then_withdrawn(world, opens, anna, boris):
    duel = await Duel.of(world, "stack", anna, boris)
    attacker = await duel.runs_until("attack")
    target = boris if attacker is anna else anna
    app = await opens(target, duel.id)
    standing = app.screen.locator("[data-standing]")

    await standing.click()
    await app.looks_right()
    await app.sheet.locator("[data-action=when_attacked]").click()
    await app.looks_right()
    await app.chooses("strike_back")
    await standing.click()
    await expect(app.sheet.locator("[data-action=when_attacked]")).to_contain_text("Always strike back")

    enemy = next(unit for unit in (await duel.view(attacker))["units"] if not unit["mine"])
    await duel.acts(attacker, "attack", target=enemy["id"])
    assert any(line["sums"] for line in (await duel.view(target))["log"][1:])

    await app.sheet.locator("[data-action=when_attacked]").click()
    await app.chooses("ask")
    await standing.click()
    await expect(app.sheet.locator("[data-action=when_attacked]")).to_contain_text("Ask me")
    assert present(await duel.view(target), "when_attacked") == "ask"
