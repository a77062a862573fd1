"""Nobody is seated under a broadcast before they have been told of it."""

import pytest

from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from tests.support.strangers import fought, paired
from tests.support.teams import TeamContest
from tests.support.tournaments import Contest

WARNING = "A fighter who stays put is exposed"

pytestmark = pytest.mark.usefixtures("blank_maps")


async def follows(world, person, link):
    _, found = link
    await person.says(f"/start {found['url'].partition('start=')[2]}")


async def test_a_link_warns_first_and_again_if_the_delay_has_changed(world, anna, boris):
    await anna.says("/battle")
    lobby = (await world.newest_room(anna)).id
    await world.acts(anna, lobby, "set_broadcast", value="5")

    await follows(world, boris, await world.get(anna, f"battles/{lobby}/invitation"))
    assert f"5 rounds ago. {WARNING}" in boris.chat.last.text
    await world.acts(anna, lobby, "set_broadcast", value="1")
    await boris.taps("Join")
    assert f"1 round ago. {WARNING}" in boris.chat.last.text
    assert (await world.view(boris, lobby))["role"] == "spectator"

    await boris.taps("Join")
    assert (await world.view(boris, lobby))["role"] == "player"


@pytest.mark.parametrize("link", ["invitation", "team/invitation"])
async def test_a_tournaments_link_and_a_teams_warn_first(world, anna, boris, vera, group, link):
    if link == "invitation":
        contest = await Contest.open(world, anna, [boris], group, begun=False, broadcast="2")
    else:
        contest = await TeamContest.of(world, anna, {"Wolves": [boris]}, group, begun=False, broadcast="2")

    await follows(world, vera, await world.get(boris, f"tournaments/{contest.id}/{link}"))
    assert WARNING in vera.chat.last.text
    assert (await contest.state()).contestants == [boris.id]

    await vera.taps("Join")
    state = await contest.state()
    assert state.contestants == [boris.id, vera.id]
    assert state.team_of(vera.id) == state.team_of(boris.id)


@pytest.mark.parametrize("where", ["private", "group", "private of a group"])
async def test_a_rematch_shows_each_the_warning_and_waits_for_join(world, anna, boris, group, where):
    battle = await world.battle(anna, boris, group=None if where == "private" else group, broadcast="2")
    await world.acts(boris, battle, "resign")
    await world.passes(60)
    chat = group if where == "group" else None

    for seated, person in enumerate((boris, anna)):
        assert "has a broadcast" in (await person.taps("Rematch", chat)).text
        rematch = world.services.lobbies.room_id(f"rematch:{battle}")
        assert len((await world.view(person, rematch))["lobby"]["seats"]) == seated
        assert WARNING in person.finds("Join", chat)[0].text
        await person.taps("Join", chat)

    assert (await world.view(anna, rematch))["status"] == "preparing"


async def test_a_broadcast_that_was_turned_on_for_the_rematch_is_told_of_too(world, anna, boris):
    battle = await world.battle(anna, boris)
    await world.acts(boris, battle, "resign")
    _, rematch = await world.post(anna, f"battles/{battle}/rematch", {"id": "again"})
    await world.acts(anna, rematch["id"], "set_broadcast", value="1")

    _, shown = await world.post(boris, f"battles/{battle}/rematch", {"id": "again"})

    assert (shown["role"], WARNING in shown["lobby"]["broadcast"]) == ("spectator", True)
    assert (await world.acts(boris, rematch["id"], "join"))["role"] == "player"


@pytest.mark.parametrize("is_rematch", [False, True])
async def test_strangers_cannot_be_given_a_broadcast(world, anna, boris, is_rematch):
    if is_rematch:
        lobby = (await world.services.rematches.join(await fought(world, anna, boris), anna.id, "again")).id
    else:
        lobby = await paired(world, anna, boris)

    for person in (anna, boris):
        with pytest.raises(Refusal, match=r"refusal-(not-host|lobby-begun)"):
            await world.services.play.act(
                lobby, person.id, "on", Action(action="set_broadcast", args={"value": "1"})
            )
