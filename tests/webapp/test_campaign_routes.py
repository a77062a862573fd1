"""A campaign through the API."""

from tests.support.campaigns import Club
from tests.webapp.test_openapi import calls


async def test_a_campaign_is_as_documented_and_notes_reach_only_their_player_and_the_gm(world):
    club = await Club.opens(world)
    anna, boris = await club.welcomes("Anna", "Ilya"), await club.welcomes("Boris")
    await anna.says("/notes I am the traitor")
    room = await club.begins()
    await club.ends("Ilya")

    [listed] = (await calls(world, boris, "listCampaigns"))["campaigns"]
    views = [
        await calls(world, reader, "getCampaign", listed["id"])
        for reader in (anna, club.gm, boris, club.admin)
    ]

    assert ["traitor" in str(view) for view in views] == [True, True, False, False]
    assert (await world.view(boris, room))["campaign"] == listed["id"]
    await calls(world, anna, "getCampaign", "1nothing", status=404)
