"""Play by the panel's buttons, with no Mini App."""

import asyncio
import random

import pytest

from bot.buttons import Call
from bot.cards import Sheet
from bot.cards.questions import ask
from bot.drafts import Draft
from engine.board.grid import direction_to
from engine.protocol.prompt import Action, Option, Param
from engine.protocol.text import phrase
from tests.support.staging import stage

ARROWS = {"n": "⬆️", "ne": "↗️", "e": "➡️", "se": "↘️", "s": "⬇️", "sw": "↙️", "w": "⬅️", "nw": "↖️"}


@pytest.fixture
def mini_app():
    return False


def me(view):
    return next(unit for unit in view["units"] if unit["mine"])


def panel_of(person):
    return next(message for message in reversed(person.chat.messages) if message.photo)


async def test_a_battle_is_played_to_its_end_by_buttons_alone(world, anna, boris, group):
    await anna.says("/battle duel", group)
    await boris.taps("Join", group)
    await boris.taps("Breacher")
    await anna.taps("Pick a kit", group)
    await anna.taps("Sniper")
    await anna.taps("Begin", group)
    battle, rng = (await world.newest_room(anna)).id, random.Random(3)

    while "wins" not in group.last.text:
        person = next(it for it in (anna, boris) if "Your move" in panel_of(it).text)
        panel = panel_of(person)
        open_now = [label for label in panel.labels if not label.startswith("✖")]
        if attack := next((label for label in open_now if "%" in label), None):
            await person.taps(attack, on=panel)
        elif "Draw 2 AP" in open_now:
            await person.taps("Draw", on=panel)
            await person.taps(panel.labels[0], on=panel)
        elif "Reload 2 AP" in open_now:
            await person.taps("Reload", on=panel)
        else:
            await person.taps("Move", on=panel)
            here = me(await world.view(person, battle))["cell"]
            inwards = ARROWS[direction_to(here, (4, 4))]
            for arrow in [inwards, *rng.choices(list(ARROWS.values()), k=6)]:
                await person.taps(arrow, on=panel)
            await person.taps("Go" if any("Go" in label for label in panel.labels) else "Cancel", on=panel)

    assert not [call for call in world.telegram.calls if "web_app" in call.params.get("reply_markup", "")]
    assert world.telegram.refused == []
    assert "time ran out" not in repr(anna.chat) + repr(boris.chat)


async def test_the_panel_has_the_map_the_gauges_and_each_option_with_its_odds_or_reason(world, anna, boris):
    battle = await stage(world, "A . . B", anna, boris, facing={"A": "e"})

    panel, options = anna.chat.last, (await world.view(anna, battle))["prompt"]["options"]
    assert panel.photo.content_type == "image/jpeg"
    assert "📍 A1 · Health 140/140 · AP 12/12" in panel.text
    assert "👁 Boris · D1" in panel.text
    assert {"Aimed 4 · 58%", "Snap 3 · 28%"} <= set(panel.labels)
    first_page = panel.labels

    await anna.taps("More")
    assert "knife reaches only the next cell" in panel.text
    assert panel.labels[-2:] == ["Resign", "‹ Back"]
    for option in options:
        keys = [label for label in first_page + panel.labels if label.startswith(option["label"])]
        assert len(keys) == option["enabled"]
    await anna.taps("Back")
    assert "Snap 3 · 28%" in panel.labels


async def test_a_path_is_laid_on_the_pad_and_costs_nothing_until_go(world, anna, boris):
    battle = await stage(world, "A . . .\n. . # .\n# # # .\nB . . .", anna, boris, facing={"B": "w"})
    panel = anna.chat.last
    before = panel.photo

    await anna.taps("Move")
    assert "edge of the map" in (await anna.taps("⬆️")).text
    await anna.taps("➡️")
    assert "obstacle on C2" in (await anna.taps("↘️")).text
    await anna.taps("⬇️")
    await anna.taps("⌫")
    assert (await anna.taps("➡️")).text == "B1 → C1 · 2 AP"
    assert panel.photo != before
    assert me(await world.view(anna, battle))["cell"] == [0, 0]
    await anna.taps("Go · 2 AP")

    assert "📍 C1 · Health 140/140 · AP 10/12" in panel.text
    assert anna.chat.last is panel


@pytest.mark.usefixtures("blank_maps")
async def test_what_the_panel_asks_may_be_typed(world, anna, boris, vera):
    battle = await stage(world, "A . . B\n. . . C", anna, boris, vera, facing={"A": "e"})

    await anna.taps("Snap")
    await anna.says("Vera")

    assert "snap shot at Vera" in anna.chat.last.text
    assert me(await world.view(anna, battle))["gauges"]["ap"]["value"] == 9


async def test_taps_on_the_pad_add_up_though_the_panel_lags_behind(world, anna, boris):
    await stage(world, "A . . . . .\n# # # # # #\nB . . . . .", anna, boris)
    await anna.taps("Move")
    panel, east = anna.finds("➡️")

    for _ in range(5):
        world.telegram.tap(anna.user, panel, east)
    await world.settle()

    assert "Go · 5 AP" in panel.labels


async def test_a_shot_from_the_chat_and_the_mini_app_at_once_is_one_roll_and_one_cost(world, anna, boris):
    battle = await stage(world, "A . . B", anna, boris, facing={"A": "e"})
    order = {"id": "x", "seq": (await world.view(anna, battle))["seq"], "action": "snap_shot"}
    rolled = (await world.services.rooms.get(battle)).battle.dice.rolled

    tap = world.telegram.tap(anna.user, *anna.finds("Snap"))
    (status, _), _ = await asyncio.gather(
        world.post(anna, f"battles/{battle}/actions", order | {"args": {"target": "u2"}}), world.settle()
    )

    assert (status == 409) != ("Things have changed" in tap.answer.text)
    assert me(await world.view(anna, battle))["gauges"]["ap"]["value"] == 9
    assert (await world.services.rooms.get(battle)).battle.dice.rolled == rolled + 2


async def test_a_player_switches_between_the_chat_and_the_mini_app_at_any_moment(world, anna, boris):
    battle = await stage(world, "A . . .\n# # # #\nB . . .", anna, boris)
    panel = anna.chat.last
    await anna.taps("Move")
    await anna.taps("➡️")
    _, go = anna.finds("Go")

    async with world.socket(anna, battle) as socket:
        await socket.asks({"type": "presence", "visible": True})
        await world.acts(anna, battle, "move", path=[[2, 0]])
        assert "Things have changed" in (await anna.sends_data(go.callback_data, on=panel)).text
        assert "📍 C1" in panel.text
        await anna.taps("Switch")

        assert "Pistol" in (await socket.hears() and await world.view(anna, battle))["log"][-1]["text"]


async def test_a_target_is_picked_from_a_list_and_a_direction_on_the_pad(world, anna, boris, vera):
    battle = await stage(world, "A . . B\n. . . C", anna, boris, vera, facing={"A": "e"})

    await anna.taps("Snap")
    assert anna.chat.last.labels[:2] == ["Boris · D1", "Vera · D2"]
    assert "snap shot at Vera" in (await anna.taps("Vera")).text
    await anna.taps("Turn")
    await anna.taps("⬇️")

    assert me(await world.view(anna, battle))["facing"] == "s"


async def test_ending_a_turn_with_ap_left_asks_first(world, anna, boris):
    await stage(world, "A # B", anna, boris)
    panel = anna.chat.last

    await anna.taps("End turn")
    assert "lose 12 AP" in panel.text
    assert panel.buttons[-1].style == "danger"
    await anna.taps("Cancel")
    assert "Your move" in panel.text
    await anna.taps("End turn")
    await anna.taps("End turn")

    assert "Boris’s move" in panel.text
    assert panel.labels == ["Resign"]


async def test_a_button_from_an_earlier_turn_does_nothing(world, anna, boris):
    battle = await stage(world, "A # B", anna, boris)
    old, switch = anna.finds("Switch")
    await world.acts(anna, battle, "end_turn")
    await world.acts(boris, battle, "end_turn")
    before = await world.view(anna, battle)

    assert "came too late" in (await anna.sends_data(switch.callback_data, on=old)).text
    assert "came too late" in (await boris.sends_data(switch.callback_data, on=boris.chat.last)).text
    assert await world.view(anna, battle) == before


async def test_map_posts_the_panel_again(world, anna, boris):
    await stage(world, "A # B", anna, boris)
    old = anna.chat.last

    await anna.says("/map")

    assert (anna.chat.last.text, anna.chat.last.photo) == (old.text, old.photo)
    assert old not in anna.chat.messages


@pytest.mark.usefixtures("blank_maps")
async def test_the_panel_fits_a_caption_with_eight_long_names_and_a_long_log(world):
    people = [world.person(f"{n}{'𝔚' * 63}", "ru") for n in range(8)]
    battle = await world.battle(*people, map="factory", teams="on")

    for _ in range(9):
        await world.acts(await world.mover(battle, *people), battle, "end_turn")

    assert all(person.chat.last.photo for person in people)
    assert world.telegram.refused == []


@pytest.mark.parametrize(
    ("param", "labels", "value"),
    [
        (Param(name="n", kind="number", min=2, max=9), ["7"], 7),
        (Param(name="n", kind="number", min=0, max=90, default=85), ["+10", "-10", "-1", "✓ 79"], 79),
        (Param(name="n", kind="cell", choices=[(0, 0), (2, 0)]), ["C1"], (2, 0)),
        (Param(name="n", kind="cell"), ["➡️", "➡️", "✓ C1"], (2, 0)),
    ],
)
async def test_any_kind_of_parameter_can_be_picked(world, anna, boris, param, labels, value):
    room = await world.services.rooms.get(await stage(world, "A # B", anna, boris))
    sheet = Sheet.of(await world.services.rooms.show(room, anna.id), "en", world.server.links)
    option = Option(action="spend", label=phrase("button-done"), params=[param])
    draft = Draft.begin(option, sheet.view)

    for label in labels:
        keys = {key.text: key for row in ask(sheet, draft, option, None).rows for key in row if key}
        draft.press(Call.unpack(keys[label].callback_data).args.split()[1], option, sheet.view)

    assert draft.finished(option) == Action(action="spend", args={"n": value})
