"""People whose names look the same, or like nothing, can be told apart wherever they are named."""

import re

import pytest

from bot.buttons import ROW_CHARACTERS
from bot.pictures.lettering import legible_name
from bot.shortening import numbers_within, shortened
from engine.protocol.names import appearance, told_apart
from tests.support.staging import stage
from tests.support.tournaments import Contest

BLANK = "\u3164"


@pytest.mark.parametrize(
    "twin", ["Anna", "anna", "Аnnа", "An\u200bna", "Ａｎｎａ", "𝐀𝐧𝐧𝐚", f"Anna{BLANK}", "Αnna"]
)
def test_names_that_look_alike_get_their_places(twin):
    assert told_apart(["Anna", "Boris", twin]) == ["Anna 1", "Boris", f"{twin} 3"]


def test_a_name_cannot_pass_for_another_with_its_number():
    assert told_apart(["Anna", "Anna", "Anna 1"]) == ["Anna 1", "Anna 2", "Anna 1 3"]


@pytest.mark.parametrize("blank", [BLANK, "\uffa0", "\u2800 \u2800", "\u200d", "\u2060\ufe0f", "\u00ad"])
def test_a_name_may_have_nothing_visible_in_it(blank):
    assert appearance(blank) == ""


@pytest.mark.parametrize(("longest", "shown"), [(12, "Alexandr… 12"), (5, "A… 12"), (4, "12"), (2, "12")])
def test_a_picture_cuts_a_long_name_and_keeps_its_number(longest, shown):
    assert legible_name("Alexandra Ivanova 12", longest) == shown


@pytest.mark.parametrize(
    ("label", "shown"),
    [
        ("Alexandra Ivanova 2", "Alexandra Ivanova 2"),
        ("Alexandra Worthington-Smythe 2", "Alexandra Worthington… 2"),
        ("Alexandra Worthington-Smythe 2 · B4", "Alexandra Worthingto… 2 · B4"),
        ("Alexandra Ivanova 1 — Alexandra Ivanova 2", "Alexand… 1 — Alexandr… 2"),
        ("Blow 15 · and a warning that is too long", "Blow 15 · and a warning that is too long"),
        ("A label with no number in it at all", "A label with no number in it at all"),
    ],
)
def test_a_label_gives_up_letters_only_to_bring_a_number_into_sight(label, shown):
    assert numbers_within(label, 24) == shown
    assert re.findall(r"\b\d+", shortened(label, 24)) == re.findall(r"\b\d+", label)


async def test_a_button_shows_a_long_names_number_in_the_room_that_a_phone_gives_it(world):
    host, *guests = (world.person("Alexandra Worthington-Smythe of Kent") for _ in range(3))

    def numbers_in_sight(message):
        shown = [key.text[: ROW_CHARACTERS // len(row)] for row in message.keyboard for key in row]
        return sorted(number for label in shown for number in re.findall(r"Alex[^\d]* (\d)", label))

    await host.says("/battle")
    lobby = await world.newest_room(host)
    for guest in guests:
        await world.acts(guest, lobby.id, "join")
    await host.sends_data(f"remove_player|{lobby.id}", on=host.chat.last)
    assert numbers_in_sight(host.chat.last) == ["2", "3"]

    await stage(world, "B . A . C", host, *guests, facing={"A": "e"})
    await host.says("/battles")
    assert numbers_in_sight(host.chat.last)[-1] == "3"


async def test_a_battle_tells_apart_its_players_and_its_gm(world, group):
    gm, *players = (world.person(name) for name in ("Sam", "Sаm", BLANK, "\u2800"))
    battle = await world.battle(*players, gm=gm, group=group)

    view = await world.view(players[0], battle)

    assert sorted(place["name"] for place in view["order"]) == ["Anonymous 2", "Anonymous 3", "Sаm 1"]
    assert view["gm"] == "Sam 4"
    assert "Anonymous 2" in group.last.text


async def test_a_gm_with_a_seat_is_one_person_and_needs_no_number(world, anna, boris, group):
    battle = await world.battle(anna, boris, group=group)
    await world.acts(anna, battle, "gm_take")

    view = await world.view(boris, battle)

    assert (view["gm"], {place["name"] for place in view["order"]}) == ("Anna", {"Anna", "Boris"})


async def test_ratings_tell_namesakes_apart_by_a_number_that_does_not_move(world, group):
    first, second = world.person("Sam"), world.person("sam")

    async def leader_after(*losers):
        for loser in losers:
            await world.acts(loser, await world.battle(first, second, group=group), "resign")
        await world.passes(60)
        await first.says("/top", group)
        return group.last.text.splitlines()[2][2:7]

    assert await leader_after(second) == "Sam 1"
    assert await leader_after(first, first) == "sam 2"


async def test_a_tournament_tells_its_entrants_apart(world, anna, group):
    people = [world.person(name) for name in ("Sam", "Sаm", BLANK, "\u200b")]
    contest = await Contest.open(world, anna, people, group, "robin")

    names = [entrant["name"] for entrant in (await contest.view())["entrants"]]

    assert sorted(name[:-2] for name in names) == ["Anonymous", "Anonymous", "Sam", "Sаm"]
    assert [name[-1] for name in names] == [*"1234"]
