"""Opening a campaign, joining it, and what players and the GM do to sheets between scenes."""

import pytest

from engine.campaigns.gm import GM_AWAY_DAYS
from engine.services.campaigns.campaigning import MOST_IN_GROUP, MOST_OPENED
from tests.support.campaigns import Club

DAY = 24 * 60 * 60


@pytest.fixture
async def club(world):
    return await Club.opens(world)


@pytest.fixture
async def anna(club):
    return await club.welcomes("Anna", "Ilya Muromets")


@pytest.fixture
async def boris(club, anna):
    return await club.welcomes("Boris", "Dobrynya", kit=2)


async def told(person, text):
    await person.says(text)
    return person.chat.last.text


async def test_notes_are_for_their_player_and_the_gm_alone(world, club, anna, boris):
    await anna.says("/notes I am the traitor")
    await club.gm.says("/gm sheet Ilya", club.group)
    assert "I am the traitor" in anna.chat.last.text
    assert "I am the traitor" in club.gm.chat.last.text

    assert "Only the campaign’s GM" in await told(boris, "/gm sheet Ilya")
    await club.gm.says("/gm sheet Ilya notes The traitor indeed")
    room = await club.begins()
    await club.ends()
    await club.hears(boris, "/gm audit")
    await boris.says("/chronicle")
    await boris.taps("For a forum")

    story = boris.chat.last.document.data.decode()
    assert "Ilya Muromets: new notes" in story
    assert "traitor" not in f"{club.group}{boris.chat}{story}{await world.entries(room)}"
    assert "Muromets" not in str(await world.entries(room))


async def test_a_kit_is_a_start_and_cannot_be_picked_again_to_refill_it(club, anna, boris):
    await anna.taps("3. Sapper")
    assert (await club.sheet(anna)).keys() >= {"mine", "machine_gun"}
    await anna.says("/give Dobrynya mine")

    assert "has made their start" in await told(anna, "/kit 3")
    assert "starts afresh as Medic" in await told(club.gm, "/gm sheet Ilya kit medic")


async def test_things_are_handed_over_whole_or_not_at_all(club, anna, boris):
    await club.gm.says('/gm loot Ilya "Silver coin" 12')
    await club.gm.says(f"/gm loot Ilya grenade {9 - (await club.sheet(anna))['grenade']}")
    before = await club.sheet(anna), await club.sheet(boris)

    for words, refusal in {
        "Dobrynya rifle": "too few weapons",
        "Dobrynya silver coin 13": "Silver coin: 12",
        "Dobrynya grenade -1": "one or more",
        "Ilya grenade": "somebody else",
        "Koschei grenade": "#1 Ilya Muromets, #2 Dobrynya",
        "Dobrynya spoon": "I know no such thing",
    }.items():
        assert refusal in await told(anna, f"/give {words}")
    assert (await club.sheet(anna), await club.sheet(boris)) == before

    await anna.says(f"/give @{boris.user.username} 5 silver coin")
    assert [(await club.sheet(who))["Silver coin"] for who in (anna, boris)] == [7, 5]
    assert "Grenade: at most 9" in await told(club.gm, "/gm loot all grenade 1")
    assert "grenade" not in await club.sheet(boris)


async def test_a_weapon_from_the_pack_and_a_portrait_go_into_the_scene(world, club, anna):
    await club.gm.says("/gm give Ilya shotgun")
    await anna.says("/character")
    await anna.taps("✋ Shotgun")
    await anna.taps("Another portrait")
    assert anna.chat.last.photo

    [unit] = (await world.view(anna, await club.begins()))["units"]

    assert [item["name"] for item in unit["items"][:2]] == ["Shotgun", "Rifle"]
    assert unit["icon"] == (await club.campaign()).character_of(anna.id).sheet.portrait
    await club.ends()
    assert (await club.sheet(anna)).keys() >= {"shotgun", "rifle", "pistol"}


async def test_every_edit_is_audited_with_who_what_and_why(club, anna, boris):
    whole = (await club.sheet(anna))["hp"]
    for words in (
        "hp Ilya -25 // a fall",
        "xp Ilya 120",
        "sheet Boris level 4",
        "rest Ilya",
        "kick Dobrynya",
    ):
        await club.gm.says(f"/gm {words}")

    audit = await club.hears(anna, "/gm audit")

    assert f"GM Gleb edits a sheet // a fall\nIlya Muromets: Health {whole} → {whole - 25}" in audit
    assert "Experience 0 → 120, Level 1 → 2" in audit
    assert "Level 1 → 4" in audit
    assert f"calls a rest\nIlya Muromets: Health {whole - 15} → {whole + 10}" in audit
    assert "GM Gleb removes Dobrynya from the party" in audit
    assert "has removed you" in await club.hears(boris, "/join")


async def test_a_command_that_is_not_understood_changes_nothing_and_says_why(club, anna):
    for words, refusal in {
        "xp": "/gm xp [NAME] N",
        "xp Ilya lots": "/gm xp [NAME] N",
        "xp Ilya Koschei 5": "Name one character",
        "loot Ilya": "I know no such thing",
        "sheet Ilya luck 3": "The fields are: Health, Level",
        "sheet Ilya level 11": "from 1 to 10",
        "sheet Ilya hp 9999": "from 0 to",
        "sheet Ilya portrait dragon": "a number from 1 to",
        "revive Ilya": "has not fallen",
        f"title {'x' * 61}": "from 1 to 60",
    }.items():
        assert refusal in await told(club.gm, f"/gm {words}"), words

    assert (await club.campaign()).deeds == []


async def test_the_gm_may_type_in_russian(world):
    club = await Club.opens(world, "энергия", "ru")
    anna = await club.welcomes("Анна", "Илья", language="ru")

    for words in (
        "опыт Илье 100",
        "лист Ильи энергия 40",
        "добыча всем лекарства 2",
        "добыча Илье «Карта» 1",
    ):
        await club.gm.says(f"/gm {words}")

    assert (await club.sheet(anna)).items() >= {"xp": 100, "energy": 40, "Карта": 1}.items()
    assert len((await club.campaign()).deeds) == 4


async def test_a_name_is_shown_as_it_is_and_no_two_look_alike(club, anna, boris):
    assert "has that name" in await told(boris, "/character ILYA  Murоmets")
    assert "from 1 to 32" in await told(boris, f"/character {'x' * 33}")

    await boris.says("/character <b>&[url]")

    assert "<b>&[url] (Boris)" in club.card.text


async def test_a_name_that_fits_two_is_taken_for_neither(club, anna, boris):
    await boris.says("/character Ilya Popovich")

    assert "Whom do you mean" in await told(club.gm, "/gm xp Ilya 5")
    assert "Ilya Popovich: Experience 0 → 5" in await told(club.gm, "/gm xp Ilya Popovich 5")


async def test_whoever_leaves_comes_back_to_the_same_character(club, anna):
    await club.gm.says("/gm xp 30")
    await anna.says("/leave", club.group)
    assert "Ilya" not in club.card.text

    await anna.taps("Join", on=club.card)

    assert "Ilya Muromets (Anna)" in club.card.text
    assert (await club.sheet(anna))["xp"] == 30
    assert "already" in await club.hears(anna, "/join")
    assert "cannot play in it" in await club.hears(club.gm, "/join")


async def test_among_several_campaigns_a_command_asks_which(world, club, anna):
    await world.passes(61)
    await club.gm.says("/campaign energy", club.group)
    vera = world.person("Vera")
    vera.joins(club.group)
    await vera.says("/join", club.group)
    await vera.taps("Campaign 1 · Arena", club.group)
    await anna.says("/join", club.group)
    await anna.says("/character Vasilisa")

    await club.gm.says("/gm xp 7 // early")
    await club.gm.taps("Campaign 2 · Energy")

    second, first = [one.campaign for one in await world.services.campaigns.of_player(anna.id)]
    assert [(who.name, who.experience) for who in first.party] == [("Ilya Muromets", 0), ("", 0)]
    assert [(who.name, who.experience) for who in second.party] == [("Vasilisa", 7)]


async def test_a_plain_battle_beside_a_campaign_works_as_before(world, club, anna):
    vera = world.person("Vera")
    vera.joins(club.group)
    await vera.says("/battle", club.group)

    await anna.says("/join", club.group)
    await anna.says("/kit 4")

    assert (await world.newest_room(anna)).lobby.member(anna.id).kit == "sniper"
    assert (await club.campaign()).character_of(anna.id).kit == "grenadier"


async def test_the_limits_are_refused_clearly(world):
    club = await Club.opens(world, "frames")
    for number in range(5):
        await club.welcomes(f"Pilot{number}", kit=None)
    assert "these rules seat 5" in await club.hears(club.admin, "/join")

    for _ in range(MOST_OPENED - 1):
        await club.hears(club.gm, "/campaign")
    assert f"You can run {MOST_OPENED} campaigns" in await club.hears(club.gm, "/campaign")


async def test_the_party_may_replace_a_gm_only_after_a_long_absence(world, club, anna):
    assert "Only an admin" in await club.hears(anna, "/gm take")

    await world.passes(GM_AWAY_DAYS * DAY)

    assert "GM Anna takes over" in await club.hears(anna, "/gm take")
    assert "GM Gleb takes over" in await club.hears(anna, f"/gm pass @{club.gm.user.username}")
    assert "Ilya Muromets (Anna)" in club.card.text


async def test_the_banned_lose_their_part_and_the_rest_play_on(world, club, anna, boris):
    vera = await club.welcomes("Vera")
    await club.admin.adds_bot(club.group, admin=True)
    world.telegram.ban(club.group, club.gm.user)
    world.telegram.ban(club.group, vera.user)
    await world.passes(600)

    assert "GM Anna takes over" in await club.hears(anna, "/gm take")
    assert "You are in no campaign" in await told(club.gm, "/gm sheet Dobrynya")
    club.gm = anna
    await club.begins()

    assert (await world.newest_room(boris)).lobby.players == [boris.id]


async def test_ending_a_campaign_asks_first_and_leaves_its_chronicle(club, anna):
    assert "Only the campaign’s GM" in await club.hears(anna, "/gm finish")
    await club.hears(club.gm, "/gm finish")
    assert "Only the campaign’s GM" in (await anna.taps("End the campaign", club.group)).text

    await club.gm.taps("End the campaign", club.group)

    assert club.card.labels == ["Chronicle"]
    assert "This campaign is over" in await told(anna, "/character Other")


async def test_an_admin_who_could_take_a_battle_or_a_campaign_is_asked_which(world, club, anna):
    await anna.says("/battle", club.group)

    await club.admin.says("/gm take", club.group)
    await club.admin.taps("Arena · Yard", club.group)
    assert ((await world.newest_room(anna)).lobby.gm, (await club.campaign()).gm) == (
        club.admin.id,
        club.gm.id,
    )
    await club.hears(club.admin, "/gm take")
    await club.admin.taps("Campaign 1", club.group)

    assert (await club.campaign()).gm == club.admin.id


async def test_a_group_has_ten_campaigns_at_once_and_one_that_ends_makes_room(world, club):
    async def opens(name):
        person = world.person(name)
        person.joins(club.group)
        await person.says("/start")
        return await club.hears(person, "/campaign stack")

    for number in range(MOST_IN_GROUP - 1):
        assert f"Campaign {number + 2}" in await opens(f"Person{number}")
    assert "A group can have 10 campaigns at once" in await opens("Late")

    await club.gm.says("/gm finish")
    await club.gm.taps("End the campaign")
    assert "Campaign 11" in await opens("Later")
