"""Gear by the chat's buttons: the belt, a throw that is seen before it is sent, and a whole battle."""

from functools import partial
from io import BytesIO
from random import Random

import pytest
from msgspec.structs import replace
from PIL import Image

from bot.buttons import MOST_ROWS
from bot.cards import Sheet
from bot.cards.panel import panel
from bot.cards.text_map import text_map
from bot.drafts import TRY, Draft, cell_key
from bot.links import Links
from bot.post import plain
from engine.board.grid import cell_label
from locales.speaker import Speaker
from tests.bot.test_small_phone import NAMES, assert_fits, names_on, pages_of
from tests.e2e.tactics import me_in
from tests.support.gear import FIELD, geared
from tests.support.gear_battles import GEAR_ACTIONS, club_battle, gear_turn, workshop
from tests.support.playing import begin, next_move, random_setup

MOST_ORDERS = 80
LABELS = {
    "draw": "Draw",
    "search": "Search",
    "open_door": "Open the door",
    "burst": "Burst",
    "aimed_shot": "Aimed",
    "snap_shot": "Snap",
    "reload": "Reload",
}


@pytest.fixture
async def battle(world, anna, boris, vera):
    return await workshop(world, anna, boris, vera, world.person("Gleb"))


def panel_of(person):
    return next(message for message in reversed(person.chat.messages) if message.photo)


async def grenades(world, person, battle):
    items = me_in(await world.view(person, battle))["items"]
    return sum(item["count"] for item in items if item["name"] == "Grenade")


async def taps(person, *labels):
    for label in labels:
        await person.taps(label, on=panel_of(person))
        assert len(panel_of(person).keyboard) <= MOST_ROWS


@pytest.mark.usefixtures("battle", "blank_maps")
async def test_items_have_a_page_of_their_own_and_the_turn_still_ends_in_the_last_row(anna):
    card = panel_of(anna)
    assert "🎒 Grenade ×2 · Smoke ×1 · Medkit ×1" in card.text.replace("\N{NO-BREAK SPACE}", " ")
    assert [key.text for key in card.keyboard[-2]] == ["End turn"]

    await taps(anna, "Belt")

    assert card.labels == ["Grenade ×2 · 5 AP · 72%", "Smoke ×1 · 3 AP", "Medkit ×1 · 3 AP", "‹ Back"]
    assert "Lobbed up to 6 cells" in card.text


async def test_a_throw_is_shown_with_its_odds_and_moved_by_the_arrows_before_it_is_sent(world, anna, battle):
    await taps(anna, "Belt", "Grenade")
    unaimed = panel_of(anna).photo.data

    await taps(anna, "G4 Boris")
    aimed = panel_of(anna).photo.data
    assert "Grenade → G4\n50 damage · 72%\n🟧 It will cover · 🔸 A miss may cover" in panel_of(anna).text
    await taps(anna, "⬅️", "↖️", "⬅️")
    assert "Grenade → C3" in panel_of(anna).text, "It steps over the wall"
    await taps(anna, "⬆️", "⬆️")
    assert "⚠️ A miss may catch your own side" in panel_of(anna).text
    assert "no farther" in (await anna.taps("⬆️")).text
    assert len({unaimed, aimed, panel_of(anna).photo.data}) == 3
    assert await grenades(world, anna, battle) == 2

    await taps(anna, "Another cell", "F", "F5")
    card, throw = anna.finds("✓ Grenade → F5")
    await anna.sends_data(throw.callback_data, on=card)
    await anna.sends_data(throw.callback_data, on=card)

    assert await grenades(world, anna, battle) == 1
    assert any("uses Grenade on F5" in line["text"] for line in (await world.view(anna, battle))["log"])


@pytest.mark.usefixtures("blank_maps")
async def test_a_typed_cell_is_shown_first_too_and_a_friend_in_the_blast_is_asked_about(world, anna, battle):
    await taps(anna, "Belt", "Grenade")

    await anna.says("B5")
    assert "⚠️ It will catch your own side: Vera." in panel_of(anna).text
    await taps(anna, "✓ Grenade → B5")

    assert "Do it anyway?" in panel_of(anna).text
    assert await grenades(world, anna, battle) == 2


@pytest.mark.usefixtures("blank_maps")
async def test_the_second_tap_of_a_double_one_does_not_throw(world, anna, battle, monkeypatch):
    monkeypatch.setattr("bot.handlers.keys.TOO_SOON_SECONDS", 60)
    await taps(anna, "Belt", "Grenade")
    await world.passes(61)
    await taps(anna, "G4 Boris")

    assert "just changed" in (await anna.taps("✓ Grenade")).text
    assert await grenades(world, anna, battle) == 2


@pytest.mark.usefixtures("blank_maps")
def test_in_a_full_battle_with_gear_every_page_and_every_step_of_a_throw_fits_a_small_phone():
    rng, thrown = Random(1), 0
    setup = random_setup(FIELD, rng, 8, teams=True, on="depot")
    throwers = [replace(entrant, kit="sapper") for entrant in setup.entrants[:4]]
    referee = begin(FIELD, replace(setup, entrants=throwers + setup.entrants[4:]), rng, "cyrillic")
    for _ in range(MOST_ORDERS):
        mover, action = next_move(referee, rng)
        sheet = Sheet(referee.view(mover), Speaker("ru", NAMES), Links("https://arena.example"))
        options = [option for option in sheet.view.prompt.options if option.enabled]
        posts = pages_of(sheet, 0)
        assert {option.action for option in options} <= {name for post in posts for name in names_on(post)}
        for option in (option for option in options if option.count):
            if (draft := Draft.begin(option, sheet.view)).is_throw:
                show = partial(panel, sheet, 0, draft, partial(referee.preview, mover))
                posts.append(show())
                draft.press(cell_key(TRY, rng.choice(option.params[0].choices)), option, sheet.view)
                posts.append(show())
                thrown += 1
        for post in posts:
            assert_fits(post)
        referee.act(mover, action, 0.0)
    assert thrown


def test_a_map_in_letters_tells_features_and_a_blast_apart():
    battle = geared("A . . . ! $ | B", items={"A": {"smoke": 1}})
    sheet = Sheet(battle.A.view, battle.speaker(), Links("https://arena.example"))

    text = plain(text_map(sheet, battle.A.previews(battle.A.order("use_smoke", cell="C1")), (2, 0)))

    assert "@ × X × ! $ % ~" in text
    assert "× It will cover · ! Hazard · $ Crate · % Shut door" in text


@pytest.mark.usefixtures("blank_maps")
async def test_a_battle_with_a_groups_own_gear_is_played_to_its_end_by_buttons(world, anna, boris, group):
    battle = await club_battle(world, anna, boris, group)

    for _ in range(MOST_ORDERS):
        if (await world.view(anna, battle))["result"]:
            break
        mover, (action, args) = await gear_turn(world, battle, anna, boris)
        seq = (await world.view(mover, battle))["seq"]
        cell = cell_label(tuple(args.get("cell") or args.get("path", [(0, 0)])[0]), "latin")
        keys = {
            "move": ["Move", "🎯", cell[0], cell, "Go"],
            "use_molotov": ["Belt", "Molotov", cell[0], cell, f"✓ Molotov → {cell}"],
            "use_bandage": ["Belt", "Bandage"],
            "draw": ["Draw", "AK"],
            "end_turn": ["End turn", "End turn"],
        }
        await taps(mover, *keys.get(action) or [LABELS[action]])
        assert (await world.view(mover, battle))["seq"] > seq, f"{action} did nothing"

    assert {entry.action for entry in await world.entries(battle)} >= GEAR_ACTIONS
    assert "wins" in group.last.text
    await anna.taps("Animation", group)
    assert Image.open(BytesIO(group.last.document.data)).n_frames > len(GEAR_ACTIONS)
