"""The broadcast's setting, what players are told of it, and the scoreboard and the picture in the chat."""

import pytest

from bot.post import MOST_CAPTION
from engine.services.rooms.room import CATALOGUES
from tests.support.scenes import HIT
from tests.support.staging import stage
from tests.support.tournaments import Contest

WARNING = "A fighter who stays put is exposed"

pytestmark = pytest.mark.usefixtures("blank_maps")


@pytest.fixture
async def lobby(world, anna, boris, group):
    for person in (anna, boris):
        await person.says("/start")
    await anna.says("/battle", group)
    return (await world.newest_room(anna)).id


def told(person, words):
    return [message for message in person.chat.messages if words in message.text]


async def test_the_host_turns_it_on_by_keys_and_the_card_warns_whoever_would_join(anna, boris, group, lobby):
    assert WARNING not in group.last.text
    await anna.taps("Settings", group)
    await anna.turns_to("Broadcast", group)
    await anna.taps("Broadcast: off", group)
    await anna.taps("2 rounds late", group)

    assert f"2 rounds ago. {WARNING}" in group.last.text
    await boris.taps("Join", group)
    assert "/broadcast" in told(boris, WARNING)[0].text


@pytest.mark.parametrize("value", ["0", "6", "on", ""])
async def test_any_other_delay_is_refused(world, anna, lobby, value):
    order = {"id": "x", "action": "set_broadcast", "args": {"value": value}}
    order["seq"] = (await world.view(anna, lobby))["seq"]

    status, _ = await world.post(anna, f"battles/{lobby}/actions", order)

    assert status == 422
    assert "broadcast" not in (await world.view(anna, lobby))["lobby"]


async def test_the_seated_are_told_and_pick_anew_if_more_will_be_shown(world, anna, boris, lobby):
    await world.acts(boris, lobby, "join")
    kits = []
    for delay in ("3", "4", "4", "1", "off"):
        for person in (anna, boris):
            await world.acts(person, lobby, "choose_kit", kit="scout")
        await world.acts(anna, lobby, "set_broadcast", value=delay)
        kits.append((await world.view(boris, lobby))["lobby"]["my_kit"])
        assert told(boris, "The terms have changed")

    assert kits == [None, "scout", "scout", None, "scout"]
    assert told(boris, "there will be no broadcast")
    assert not told(anna, "The terms have changed")


async def test_it_outlasts_a_change_of_rules_and_a_rematch(world, anna, boris):
    battle = await world.battle(anna, boris, broadcast="2", rules="stack")
    await world.acts(boris, battle, "resign")

    _, rematch = await world.post(anna, f"battles/{battle}/rematch", {"id": "again"})

    assert "2 rounds ago" in rematch["lobby"]["broadcast"]


async def test_a_tournament_warns_tells_its_entrants_and_broadcasts_each_match(world, anna, boris, group):
    contest = await Contest.open(world, anna, [anna, boris], group, begun=False)

    await contest.does(anna, "set_broadcast", value="3")
    await world.settle()

    assert WARNING in group.last.text
    assert told(boris, "The terms have changed")
    await contest.does(anna, "begin")
    await world.settle()
    [game] = await contest.live()
    assert WARNING in (await world.view(boris, game.id))["lobby"]["broadcast"]
    await contest.comes(game)
    assert (await world.view(world.person("Sam"), game.id))["broadcast"]["delay"] == 3


async def test_the_groups_card_has_the_scoreboard_with_no_setting_changed(world, anna, boris, group):
    battle = await stage(world, "A . B", anna, boris, group=group, dice=HIT)
    await world.acts(anna, battle, "snap_shot", target="u2")
    assert "📊" not in group.last.text

    await world.acts(anna, battle, "end_turn")

    assert "Anna: 1/1 · 45 · 0\nBoris: 0/0 · 0 · 45" in group.last.text
    assert group.last.photo is None


async def test_the_lobbys_card_becomes_the_picture_and_only_a_new_round_sends_another(
    world, anna, boris, group
):
    settings = {"broadcast": "1"}
    battle = await stage(world, "A .\n# #\nB .", anna, boris, group=group, in_round=1, settings=settings)
    [card] = [message for message in group.messages if message.sender is world.telegram.bot]
    pictures = [card.photo.data]

    for person in (anna, boris, anna):
        await world.acts(person, battle, "end_turn")
        pictures.append(card.photo.data)

    assert [picture == pictures[0] for picture in pictures] == [True, True, False, False]
    assert "Broadcast: The opening · 1 round late" in card.text
    assert [call.method for call in world.telegram.calls if call.chat_id == group.id].count(
        "editMessageMedia"
    ) == 2


@pytest.mark.parametrize("rules", CATALOGUES)
async def test_a_crowded_battles_card_fits_a_caption(world, anna, group, rules):
    most = max(CATALOGUES[rules].maps, key=lambda card: card.max_seats)
    people = [world.person(f"{'Щ' * 60} {number}", "ru") for number in range(most.max_seats)]

    await world.battle(*people, group=group, rules=rules, map=most.id, broadcast="5")
    await world.passes(30)

    [card] = [message for message in group.messages if message.photo]
    assert len(card.text) <= MOST_CAPTION
    assert "📺" in card.text


async def test_a_group_that_forbids_photos_gets_the_card_as_text(world, anna, boris, group):
    group.bot_may_send_photos = False

    battle = await world.battle(anna, boris, group=group, broadcast="1")
    await world.acts(await world.mover(battle, anna, boris), battle, "end_turn")

    [card] = [message for message in group.messages if message.sender is world.telegram.bot]
    assert card.photo is None
    assert "Turn 2" in card.text


async def test_a_player_asks_for_the_same_picture_in_private(world, anna, boris, group):
    await world.battle(anna, boris, group=group, broadcast="1")

    await boris.says("/broadcast")

    assert boris.chat.last.photo.data == group.last.photo.data


async def test_the_command_says_when_there_is_no_broadcast(world, anna, boris):
    await world.battle(anna, boris)

    await boris.says("/broadcast")

    assert "no broadcast" in boris.chat.last.text
