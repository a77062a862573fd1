"""A tournament of teams in the Mini App, from founding a team to its duels."""

import pytest
from playwright.async_api import expect

from tests.support.teams import TeamContest

pytestmark = pytest.mark.asyncio(loop_scope="session")

WORDS = {
    "en": {
        "taken": "Another team has that name",
        "due": "Hand in a line-up",
        "late": "not waiting for line-ups",
        "kit": "Pick a kit",
    },
    "ru": {
        "taken": "уже занято",
        "due": "Заявите состав",
        "late": "больше не принимаются",
        "kit": "Выберите комплект",
    },
}


@pytest.mark.parametrize("language", WORDS)
async def test_a_captain_founds_a_team_takes_a_member_and_fields_them(
    world, opens, anna, boris, vera, language
):
    words, ada, abe = WORDS[language], world.person("Ada", language), world.person("Abe", language)
    group = world.telegram.create_group("Club", [ada.user, abe.user], admins=[anna.user])
    contest = await TeamContest.of(
        world, anna, {"Bears": [boris, vera]}, group, "double", begun=False, team_match="duels"
    )
    for person in (ada, abe):
        await person.says("/start")
    contest.people |= {ada.id: ada, abe.id: abe}
    captain, member = await opens(ada, contest.id, failing=True), await opens(abe, contest.id)

    await captain.does("team_found")
    await captain.fills(name="bears")
    await expect(captain.sheet).to_contain_text(words["taken"])
    await captain.fills(name="<i>Wolves</i>")
    await member.screen.locator(".team", has_text="<i>Wolves</i>").locator("[data-ask]").click()
    await captain.screen.locator("[data-answer=team_invite]").click()
    await expect(member.screen.locator(".team.mine .tag")).to_have_count(2)
    await contest.does(anna, "begin")
    await world.settle()

    await captain.taps(words["due"])
    await captain.sheet.locator("[data-step='1']").first.click()
    await captain.sheet.locator("[data-hand-in]").click()
    await expect(captain.sheet).to_have_count(0)
    await member.switches_to("teams")
    await expect(member.screen.locator(".lineup bdi")).to_have_text(["Abe", "Ada"])
    await captain.switches_to("teams")
    await captain.does("team_field")
    await contest.fields(boris, boris, vera)
    await expect(captain.sheet).to_contain_text(words["late"])

    await member.screen.locator(".spotlight .yours").click()
    await member.sees(words["kit"])
    await member.sees("Boris")
    assert set((await contest.game_of(abe)).players) == {abe.id, boris.id}
