"""Commentators are named, accepted and removed in the chat, and follow a battle there."""

import pytest

from bot.cards import panel
from tests.support.commentators import Show
from tests.support.process import eventually
from tests.support.tournaments import Contest


@pytest.fixture
async def show(world, anna, boris, vera, group):
    vera.joins(group)
    await vera.says("/start")
    return await Show.open(world, anna, boris, group=group)


def words(chat):
    return "\n".join(message.text or "" for message in chat.messages)


async def test_a_reply_names_one_whose_panel_has_no_fog_once_the_players_have_answered(
    show, anna, boris, vera, group, monkeypatch
):
    drawn, blank = [], panel.draw_map
    monkeypatch.setattr(panel, "draw_map", lambda view, *rest: drawn.append(view) or blank(view, *rest))
    await anna.says("/commentators", group, reply_to=await vera.says("I could commentate", group))
    assert "Vera is now a commentator" in group.last.text
    assert "Yet to accept the commentators: Anna, Boris" in words(group)
    assert "You are a commentator" in words(vera.chat)
    assert "Nothing stops them from telling a player" in boris.chat.last.text

    await anna.taps("Accept")
    await anna.says("/begin", group)
    await boris.taps("Play unrated")
    mover = await show.mover()
    await mover.says("draw")

    own = [view for view in drawn if view.role == "commentator"][-1]
    assert all(unit.cell for unit in own.units)
    assert f"{mover.name} — Draw" in vera.chat.last.text
    assert "🎙 Commentators: Vera" in words(group)
    assert "Do you accept them?" not in words(boris.chat)
    await vera.says("/log")
    assert "Not every player has accepted them" in vera.chat.last.text
    await show.does(anna, "resign")
    assert "not rated" in vera.chat.last.text
    assert not [button for button in vera.chat.last.buttons if "Rematch" in button.text]


async def test_the_settings_lead_to_them_and_removing_one_is_asked_about(show, anna, boris, vera, group):
    await anna.taps("Settings", group)
    await anna.taps("Commentators", group)
    assert "/commentators @username" in group.last.text
    await anna.says(f"/commentators @{vera.user.username}", group)
    await anna.says("/commentators")
    await anna.taps("✖ Vera")
    assert (await show.view(vera))["role"] == "commentator"

    await anna.taps("✖ Vera")

    assert (await show.view(vera))["role"] == "spectator"
    assert "Do you accept them?" not in words(boris.chat)
    assert "no longer a commentator" in words(vera.chat)


async def test_an_old_button_accepts_nobody_new(world, show, anna, boris, vera):
    await show.names(vera)
    message, button = boris.finds("Accept")
    await (sam := world.person("Sam")).says("/start")
    await show.names(sam)

    answer = await boris.sends_data(button.callback_data, on=boris.chat.last)

    assert "Another commentator" in answer.text
    assert message not in boris.chat.messages
    assert "Vera, Sam" in boris.chat.last.text


async def test_someone_with_no_username_is_named_through_a_question_and_an_id_names_nobody(
    world, show, anna, group
):
    nameless = world.person("Nameless", username="")
    nameless.joins(group)
    await nameless.says("/start")
    await anna.says(f"/commentators #{nameless.id}", group)
    assert "does not know" in group.last.text
    await world.passes(61)
    await anna.says("/battle energy", group)

    await anna.says("/commentators @Nameless", group, picked=[nameless])
    await anna.taps("Arena", group)

    assert (await show.view(nameless))["role"] == "commentator"


@pytest.mark.parametrize("data", ["yes", "yes 9", "drop x", "sure 0", "follow", "dance"])
async def test_a_made_up_button_is_refused_and_changes_nothing(world, show, boris, vera, data):
    await show.names(vera)
    before = await world.services.rooms.get(show.id)

    answer = await boris.sends_data(f"commentary|{show.id}|{data}", on=boris.chat.last)

    assert answer.text
    assert await world.services.rooms.get(show.id) == before


async def test_a_tournaments_commentator_is_sent_only_the_match_that_they_pick(world, anna, vera, group):
    players = [world.person(name, "ru") for name in ("Глеб", "Дина", "Егор", "Зоя")]
    await vera.says("/start")
    contest = await Contest.open(world, anna, players, group, begun=False)
    await anna.says(f"/commentators @{vera.user.username}", group)
    assert "Vera теперь комментатор" in players[0].chat.last.text
    await players[0].says("/commentators")
    await players[0].taps("Согласиться")
    assert "Accepted by 1 of 4" in words(group)
    await anna.says("/begin", group)
    assert ["Согласны?" in words(player.chat) for player in players] == [False, True, True, True]
    for game in await contest.live():
        await contest.comes(game)
    await world.settle()
    assert not [message for message in vera.chat.messages if message.photo]

    await vera.says("/commentators")
    await vera.taps("2. ")

    assert len([message for message in vera.chat.messages if message.photo]) == 1
    assert [room.lobby.match.number for room in await world.services.rooms.active_of(vera.id)] == [2]


async def test_a_spectators_card_says_how_many_are_watching(world, anna, boris, vera):
    battle = await world.battle(anna, boris)
    async with world.socket(world.person("Sam"), battle):
        await eventually(lambda: world.services.store.headcounts.count(battle))
        await vera.follows(world.server.links.shown(battle))

    assert "Watching in the Mini App: 1" in vera.chat.last.text
