"""A group's admin brings its own maps and kits."""

import json

import pytest

from engine.records.record import Record
from engine.records.verify import verify
from engine.rulesets import RULESETS
from engine.services.people import group_content
from tests.support.workbooks import cells_of, xlsx

ROWS = ["S......S", *["..#..+.."] * 6, "...#...."]
GRID = "\n".join(ROWS)
KITS = """
name = "<b>Club"
[kits.tank]
name = "=Танк"
armour = 90
ap = 0
main = "rifle"
second = "pistol"
knife = 5
"""


def last(chat):
    return chat.messages[-1]


@pytest.fixture
async def admin(anna, group):
    await anna.says("/content", group)
    return anna


async def test_own_content_is_previewed_confirmed_offered_played_and_verified(
    world, admin, boris, group, blank_maps
):
    sheet = "\r\n".join(";".join(row).replace(".", "") for row in ROWS)
    await admin.says("", file=("old_mill.csv", sheet.encode("utf-16")))
    assert last(admin.chat).photo
    assert "old mill\nRules: Arena" in last(admin.chat).text
    assert "8 × 8, up to 2 players" in last(admin.chat).text
    assert await world.services.group_contents.offers(str(group.id)) == []
    await admin.taps("Add to Club")
    await admin.says(KITS)
    assert "=Танк — Armour 90" in last(admin.chat).text
    await admin.taps("Add to Club")

    await boris.says("/start")
    await boris.says("/battle arena old mill", group)
    await boris.taps("Settings", group)
    await boris.taps("Kits: The usual ones", group)
    await boris.taps("Club", group)
    await admin.taps("Join", group)
    assert "Kits: <b>Club" in last(group).text
    assert [label for label in last(admin.chat).labels if label[0].isdigit()] == ["1. =Танк"]
    for person in (admin, boris):
        await person.says("/kit 1")
    await boris.says("/begin", group)

    battle = (await world.newest_room(boris)).id
    view = await world.view(boris, battle)
    assert view["title"].endswith("old mill")
    assert view["board"]["rows"] == [row.replace("S", ".") for row in ROWS]
    assert [unit["kit"] for unit in view["units"] if unit["mine"]] == ["=Танк"]
    await world.services.group_contents.remove(str(group.id))
    await world.acts(boris, battle, "resign")
    _, record = await world.get(boris, f"battles/{battle}/record")
    assert verify(Record.model_validate_json(json.dumps(record)), RULESETS, None, None).by_rules


async def test_a_workbooks_sheet_is_chosen_and_its_battle_uses_its_letters(
    world, admin, boris, group, blank_maps
):
    lettered = [list("АБВГДЕЖЗ"), *cells_of(ROWS)]
    await admin.says("", file=("maps.xlsx", xlsx({"Mill": cells_of(ROWS), "Cellar": lettered})))
    assert "This is the sheet “Mill”" in last(admin.chat).text
    assert "There are also maps on: Cellar." in last(admin.chat).text
    await admin.says("/content cellar", reply_to=admin.chat.messages[-2])
    await admin.taps("Add to Club")

    await boris.says("/start")
    await boris.says("/battle arena cellar", group)
    await admin.taps("Join", group)
    for person in (admin, boris):
        await person.says("/kit 1")
    await boris.says("/begin", group)

    battle = (await world.newest_room(boris)).id
    views = {person: await world.view(person, battle) for person in (admin, boris)}
    mover, view = next((person, view) for person, view in views.items() if view["prompt"])
    assert view["board"]["columns"] == list("АБВГДЕЖЗ")
    [[x, _]] = [unit["cell"] for unit in view["units"] if unit["mine"]]
    goal = "Ж1" if x else "Б1"
    await mover.says(f"move to {goal}")
    assert goal in last(mover.chat).text
    await world.acts(boris, battle, "resign")
    _, record = await world.get(boris, f"battles/{battle}/record")
    assert record["alphabet"].startswith("АБВГДЕЖЗ")
    assert verify(Record.model_validate_json(json.dumps(record)), RULESETS, None, None).by_rules


async def test_the_preview_tells_a_place_for_a_hidden_hazard_from_a_known_one(admin):
    pictures = []
    for mark in "!?":
        await admin.says("Marsh\n" + GRID.replace("+", mark, 1))
        pictures.append(last(admin.chat).photo.data)

    assert pictures[0] != pictures[1]


async def test_in_the_group_a_grid_or_a_file_comes_with_the_command_or_is_replied_to(world, anna, group):
    await anna.says(f"/content\nOne\n{GRID}", group)
    await anna.taps("Add to Club", group)
    await anna.says("/content", group, file=("Two.txt", GRID.encode()))
    await anna.taps("Add to Club", group)
    await anna.says("/content", reply_to=await anna.says("", group, file=("Three.txt", GRID.encode())))
    await anna.taps("Add to Club", group)
    await anna.says("/content", reply_to=await anna.says(f"Four\n{GRID}", group))
    await anna.taps("Add to Club", group)

    await anna.says("/content", group)
    assert last(group).labels[:4] == [f"🗑 {name} · map" for name in ("One", "Two", "Three", "Four")]
    await anna.taps("Two", group)
    await anna.taps("Remove", group)
    assert {it.name for it in await world.services.group_contents.offers(str(group.id))} == {
        "One",
        "Three",
        "Four",
    }


async def test_only_an_admin_adds_or_removes(world, admin, boris, group):
    await admin.says(f"/content Mill\n{GRID}", group)
    preview = last(group)
    assert "Only the group’s admins" in (await boris.taps("Add to Club", group)).text
    await boris.says(GRID)
    assert "be its admin" in last(boris.chat).text
    assert last(boris.chat).labels == []
    forged = await boris.sends_data(preview.buttons[0].callback_data, on=last(boris.chat))
    assert "Only the group’s admins" in forged.text
    assert await world.services.group_contents.offers(str(group.id)) == []

    await admin.taps("Add to Club", group)
    await boris.says("/content", group)
    assert "Only the group’s admins" in (await boris.taps("Mill", group)).text


async def test_a_bad_file_is_answered_with_its_cause_and_a_large_one_is_not_even_fetched(world):
    anna = world.person("Аня", "ru")

    await anna.says("", file=("big.txt", b"." * 300_000))
    assert "не больше 256 КБ" in last(anna.chat).text
    assert "getFile" not in [call.method for call in world.telegram.calls]
    await anna.says("", file=("map.xlsx", b"PK\x03\x04"))
    assert "Файл повреждён" in last(anna.chat).text
    await anna.says("\n".join(["S#.....S", "##......", *ROWS[2:]]))
    assert last(anna.chat).text.startswith("Строка 1: Точка старта А1")


async def test_a_group_keeps_only_so_many_and_a_new_version_replaces_the_old(
    world, admin, group, monkeypatch
):
    monkeypatch.setattr(group_content, "MOST_KEPT", 2)
    for name in ("One", "Two", "Three"):
        await admin.says(f"{name}\n{GRID}")
        answer = await admin.taps("Add to Club")
    assert "at most 2" in answer.text

    await admin.says(f"Two\n{GRID}\nS......S")
    assert "will replace the one of the same name" in last(admin.chat).text
    await admin.taps("Add to Club")
    offers = await world.services.group_contents.offers(str(group.id))
    assert [(it.name, it.seats) for it in offers if it.ruleset == "arena"] == [("One", 2), ("Two", 4)]


async def test_a_grid_pasted_in_reply_to_a_file_is_read_and_the_file_is_not(anna):
    await anna.says(f"New\n{GRID}", reply_to=await anna.says("", file=("Old.txt", GRID.encode())))

    assert last(anna.chat).text.startswith("New")


async def test_each_map_of_a_file_counts_towards_what_a_group_keeps(admin, monkeypatch):
    monkeypatch.setattr(group_content, "MOST_KEPT", 2)
    await admin.says("".join(f"[maps.m{n}]\nrows = {ROWS}\n" for n in range(3)))

    assert "at most 2" in (await admin.taps("Add to Club")).text


async def test_the_wordiest_kits_fit_and_each_key_picks_its_own_though_ids_are_numbers(world, admin, group):
    wordy = f"name = '{'🔥' * 40}'\nblurb = '{'🔥' * 200}'\n"
    text = "".join(f"[weapons.{it}]\n{wordy}damage = 999\n" for it in "ab")
    for n in range(10, 0, -1):
        text += f"[kits.{n}]\n{wordy}main = 'a'\nsecond = 'b'\n[maps.m{n}]\n{wordy}rows = {ROWS}\n"
    await admin.says("", file=("Fire.toml", text.encode()))
    await admin.taps("Add to Club")
    await admin.says("/battle", group)
    for label in ("Settings", "Kits: The usual ones", "Fire"):
        await admin.taps(label, group)

    await admin.taps("1")

    assert (await world.newest_room(admin)).lobby.member(admin.id).kit == "10"


async def test_a_rematch_keeps_a_map_that_was_removed_and_can_leave_it(
    world, admin, boris, group, blank_maps
):
    await admin.says(f"Mill\n{GRID}")
    await admin.taps("Add to Club")
    [own, *_] = await world.services.group_contents.offers(str(group.id))
    await world.acts(boris, await world.battle(admin, boris, group=group, map=own.id), "resign")
    await world.services.group_contents.remove(str(group.id))

    for label in ("Rematch", "Settings", "Map: As last time", "As last time"):
        await admin.taps(label, group)
    assert "Mill" in last(group).text
    for label in ("Map: As last time", "Yard"):
        await admin.taps(label, group)
    assert "Mill" not in last(group).text


async def test_a_shipped_map_or_kit_set_is_exported_and_can_be_sent_back(admin):
    for wanted, shown in (("Yard", "Yard\nRules: Arena"), ("Kits", "Rifleman — Armour")):
        await admin.says("/content")
        await admin.taps("Arena")
        await admin.taps(wanted)
        file = last(admin.chat).document

        await admin.says("", file=(file.name, file.data))

        assert shown in last(admin.chat).text
