"""The way into the editor, who may manage a group's content, and where that content can be played."""

import pytest

from tests.support.editor import ROOM, a_map

KITS = {"kits": {"kits1": {"name": "Tank", "main": "rifle", "armour": 90}}}


def last(chat):
    return chat.messages[-1]


async def saves(world, person, group, draft):
    return (await world.post(person, "editor/save", {"draft": draft, "group": str(group.id)}))[0]


@pytest.fixture
async def stocked(world, anna, boris, group):
    for person in (anna, boris):
        await person.says("/editor", group)
    for draft in (a_map([*ROOM[:-1], "...#O..."]), a_map([], kind="kits", name="Heavies", content=KITS)):
        assert await saves(world, anna, group, draft) == 200
    return {offer.name: offer.id for offer in await world.services.group_contents.offers(str(group.id))}


async def test_the_editor_is_reached_from_a_group_and_from_the_private_chat(anna, group):
    await anna.says("/editor", group)
    assert last(group).buttons[0].url.endswith("=b-editor")

    for words in ("/start b-editor", "/editor"):
        await anna.says(words)
        assert last(anna.chat).buttons[0].web_app.url.endswith("/?battle=editor")


async def test_the_card_of_content_leads_to_the_editor_and_to_the_managers(anna, group):
    await anna.says("/content", group)
    await anna.taps("Editor", group)
    assert last(group).labels == ["✏️ Open the editor"]

    await anna.taps("Who manages content", group)
    assert "Nobody else is allowed" in last(group).text


async def test_an_admin_lets_a_member_manage_content_and_takes_that_back(world, anna, boris, group):
    his = await boris.says("/editor", group)
    await boris.says("/managers", group, reply_to=his)
    assert await saves(world, boris, group, a_map()) == 403

    await anna.says("/managers", group, reply_to=his)
    assert "Only the group’s admins" in (await boris.taps("Boris", group)).text
    assert await saves(world, boris, group, a_map()) == 200
    await boris.says("/content\nYard\n" + "\n".join(ROOM), group)
    await boris.taps("Add to Club", group)
    assert {offer.name for offer in await world.services.group_contents.offers(str(group.id))} == {
        "Mill",
        "Yard",
    }

    await anna.taps("Boris", group)
    assert "Nobody else is allowed" in str([message.text for message in group.messages])
    assert await saves(world, boris, group, a_map(name="Another")) == 403


async def test_an_admin_names_a_manager_by_their_username(world, anna, boris, group):
    await boris.says("/editor", group)
    await anna.says("/managers @nobody_here", group)
    assert await world.services.content_rights.managers(str(group.id)) == []
    assert "Nobody else is allowed" not in last(group).text

    await anna.says(f"/managers @{boris.user.username.upper()}", group)

    assert last(group).labels == ["✖ Boris"]
    assert await saves(world, boris, group, a_map()) == 200


async def test_somebody_who_is_forgotten_manages_no_more(world, anna, boris, group):
    await anna.says("/managers", group, reply_to=await boris.says("/editor", group))
    assert await world.services.content_rights.managers(str(group.id)) == [boris.id]

    await world.services.forgetting.forget(boris.id)

    assert await world.services.content_rights.managers(str(group.id)) == []


async def test_a_member_practises_on_the_groups_content_and_a_stranger_does_not(world, boris, stocked):
    opening = {"id": "1", "practice": True}
    _, his = await world.post(boris, "battles", opening)
    _, other = await world.post(world.person("Stranger"), "battles", opening)

    await world.acts(boris, his["id"], "set_map", value=stocked["Mill"])
    await world.acts(boris, his["id"], "set_kit_set", value=stocked["Heavies"])
    view = await world.acts(boris, his["id"], "choose_kit", kit="kits1")

    assert view["board"]["rows"] == [row.replace("S", ".") for row in ROOM]
    assert "Mill" not in str(other)


async def test_a_tournament_plays_on_its_own_copy_of_the_groups_content(world, anna, boris, group, stocked):
    await anna.says("/tournament", group)
    [listed] = (await world.get(anna, "tournaments"))[1]["tournaments"]

    async def acts(person, action, **args):
        deed = {"id": world.command_id(person), "action": action, "args": args}
        status, view = await world.post(person, f"tournaments/{listed['id']}/actions", deed)
        assert status == 200, view
        return view

    await acts(anna, "set_maps", value=stocked["Mill"])
    await acts(anna, "set_goal", value="hold")
    await acts(anna, "set_kit_set", value=stocked["Heavies"])
    await world.services.group_contents.remove(str(group.id))
    assert "Mill" in str((await acts(anna, "set_best_of", value="3"))["terms"])
    for person in (anna, boris):
        await person.says("/start")
        await acts(person, "join")
    await acts(anna, "begin")
    await world.settle()

    room = await world.newest_room(boris)
    for person in (anna, boris):
        if not (await world.services.rooms.get(room.id)).lobby.member(person.id):
            await world.acts(person, room.id, "join")
        view = await world.acts(person, room.id, "choose_kit", kit="kits1")
    assert view["board"]["rows"] == [row.replace("S", ".") for row in ROOM]
    assert "zone" in [overlay["kind"] for overlay in view["overlays"]]


@pytest.mark.parametrize(
    ("name", "typed", "kind"),
    [
        ("Mill", "/tournament mill", "single"),
        ("Swiss cheese", "/tournament arena Swiss cheese robin", "robin"),
        ("Карта 1", "/tournament Карта 1 swiss", "swiss"),
        ("Арена смерти", "/season Арена смерти", "divisions"),
    ],
)
async def test_a_tournament_is_opened_on_a_groups_map_by_its_name(world, anna, group, name, typed, kind):
    await anna.says("/editor", group)
    await saves(world, anna, group, a_map(name=name))

    await anna.says(typed, group)

    [document] = await world.services.tournaments.in_group(str(group.id))
    tournament = document.tournament
    [chosen] = tournament.plan.maps
    assert (tournament.plan.format, tournament.own[chosen]["maps"][chosen]["rows"]) == (kind, ROOM)
