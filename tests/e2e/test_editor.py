"""The editor on a small phone: drawing, never losing a draft, saving and playing."""

import pytest
from playwright.async_api import expect

from tests.e2e.tactics import me_in, next_order, open_options
from tests.support.editor import EditorApp, club_of

pytestmark = pytest.mark.asyncio(loop_scope="session")

ENEMIES = [
    ("rifleman", (3, 3), "se"),
    ("scout", (16, 3), "sw"),
    ("gunner", (10, 10), "s"),
    ("sniper", (10, 1), "s"),
    ("breacher", (4, 17), "e"),
    ("stalker", (15, 17), "w"),
]


async def kept(world, person):
    return [each.draft for each in await world.services.drafts.of(person.id)]


async def drawing(opens, person, **options):
    editor = EditorApp(await opens(person, "editor", **options))
    await editor.begins("map", source="")
    return editor


async def test_a_large_map_with_six_enemies_is_drawn_saved_and_played_by_taps_alone(world, opens):
    anna = world.person("Anna")
    group = await club_of(world, anna)
    app = await opens(anna)
    editor = EditorApp(app)
    assert app.page.viewport_size == {"width": 360, "height": 640}
    await editor.taps("app-open-editor")
    await editor.begins("encounter", source="")
    await editor.resizes(["+5", "+5", "−1", "−1"], ["+5", "+5", "+5", "+5", "−1"])
    await editor.taps("app-done")

    await editor.takes("app-editor-tool-box")
    await editor.paints("editor-mark-wall", (1, 1), (6, 6), (0, 24), (8, 24))
    await editor.takes("app-editor-tool-box")
    await editor.paints("editor-mark-door", (6, 4))
    await editor.paints("editor-mark-start", (4, 29))
    await editor.taps("app-editor-menu")
    await editor.taps("app-editor-mirror")
    await app.chooses("across")
    await editor.takes("app-editor-tool-enemy")
    for enemy in ENEMIES:
        await editor.places(*enemy)
        await editor.taps("app-done")
    await editor.taps("app-editor-save")
    await app.taps("Club")
    await app.sees("/scene Encounter 1")
    await editor.taps("app-done")

    [listed] = await world.services.encounters.of(str(group.id), anna.id)
    saved = await world.services.encounters.open(str(group.id), anna.id, listed.id)
    assert (len(saved.rows[0]), len(saved.rows)) == (20, 31)
    assert (saved.rows[4], saved.rows[24]) == (".#....D......D....#.", "#########..#########")
    assert [(enemy.kit, enemy.cell, enemy.facing) for enemy in saved.enemies] == ENEMIES

    await editor.taps("app-editor-try")
    await editor.clicks(".kit")
    await app.does("begin")
    room = await world.newest_room(anna)
    assert room.lobby.terms.encounter.enemies == saved.enemies
    await expect(app.me).to_have_attribute("data-cell", "4,29")
    await expect(app.enemies).to_have_count(0)
    await app.walks_to((6, 28))
    await expect(app.me).to_have_attribute("data-cell", "6,28")
    while not (view := await world.view(anna, room.id))["result"]:
        if not view["prompt"]:
            await world.passes(5)
            continue
        action, args = next_order(view, quarry=(10, 10), stride=5)
        await app.catches_up(view["seq"])
        await app.orders(action, **args)
        if "target" in args and len(open_options(view)[action]["params"][0]["choices"]) > 1:
            await app.chooses(args["target"])
        assert (await world.view(anna, room.id))["seq"] > view["seq"], f"{action} did nothing"
    assert (view["result"]["verdict"], me_in(view)["gauges"]["hp"]["value"]) == ("lost", 0)
    await app.sees(view["result"]["text"])

    await app.hears("back_button_pressed")
    await expect(app.sheet).to_have_count(0)
    await app.hears("back_button_pressed")
    await expect(app.root.locator(".foe")).to_have_count(6)


async def test_one_finger_paints_a_stroke_that_is_undone_whole_and_two_fingers_only_zoom(world, opens):
    anna = world.person("Anna")
    editor = await drawing(opens, anna)
    app = editor.app
    frame = await app.board.bounding_box()

    async def point(cell):
        place = await app.place_of(cell)
        return frame["x"] + place["x"], frame["y"] + place["y"]

    await app.drags([await point((1, 2)), await point((9, 2))])
    await editor.is_kept()
    assert (await kept(world, anna))[0].rows[2] == ".#########.."
    await editor.taps("app-editor-undo")
    await app.drags([await point((5, 5)), await point((2, 5))], [await point((6, 5)), await point((9, 5))])
    await editor.is_kept()

    assert set("".join((await kept(world, anna))[0].rows)) == {"."}
    await expect(app.screen.get_by_role("button", name=editor.say("app-whole-map"))).to_be_visible()


async def test_what_was_drawn_with_no_connection_outlives_the_app_and_another_devices_work(world, opens):
    anna = world.person("Anna")
    phone = await drawing(opens, anna, failing=True)
    [first] = await world.services.drafts.of(anna.id)
    await phone.app.page.route("**/editor/**", lambda route: route.fulfill(status=500))
    await phone.paints("editor-mark-wall", (0, 0))
    await phone.app.sees("Kept on this device")
    await phone.app.page.goto("about:blank")
    desk = EditorApp(await opens(anna, f"editor-{first.name}"))
    await desk.paints("editor-mark-barrier", (0, 0))
    await desk.is_kept()

    await phone.app.page.unroute_all()
    await phone.app.launches(world.url, anna.init_data(), f"editor-{first.name}")

    await phone.app.sees("Both are kept")
    assert sorted(draft.rows[0][0] for draft in await kept(world, anna)) == ["#", "+"]


async def test_a_kit_and_an_item_are_made_in_forms_and_offered_in_a_practice(world, opens):
    anna = world.person("Anna")
    app = await opens(anna, "editor")
    editor = EditorApp(app)
    await editor.begins("kits")
    await editor.clicks("[data-section=items]")
    await app.chooses("grenade")
    await app.sheet.locator("[name=name]").fill("Molotov")
    await app.sheet.locator("[name=radius]").fill("9")
    await app.sees("“Radius” must be from 0 to 5.")
    await app.sheet.locator("[name=radius]").fill("2")
    await app.sheet.locator("[name=damage]").fill("3d6")
    await editor.taps("app-done")
    await editor.clicks("[data-section=kits]")
    await app.chooses("scout")
    await app.sheet.locator("[name=main]").select_option("shotgun")
    await editor.is_kept()
    await editor.taps("app-editor-add")
    await app.taps("Molotov")
    await editor.taps("app-done")
    await editor.taps("app-editor-figures")
    await app.sheet.locator("[name=noise]").check()
    await app.sheet.locator("[name=action_points]").fill("9")
    await app.sheet.locator("[name=search]").fill("99")
    await app.sees("“Search” must be from")
    await app.sheet.locator("[name=search]").fill("")
    await editor.taps("app-editor-add")
    await editor.taps("app-done")

    await editor.taps("app-editor-try")

    await expect(app.root.locator(".kit")).to_have_count(1)
    content = (await world.newest_room(anna)).lobby.terms.content
    [(own, item)], [kit] = content["items"].items(), content["kits"].values()
    assert (item["name"], item["radius"], item["effects"][0]["damage"]) == ("Molotov", 2, "3d6")
    assert (kit["main"], kit["items"]) == ("shotgun", {own: 1})
    assert (content["numbers"], content["noise"], content["loot"]) == ({"action_points": 9}, True, [own])


async def test_two_drafts_give_their_entries_different_ids(world, opens):
    """A campaign lays one over the other, so the wolf's teeth would become the party's carbine."""
    anna = world.person("Anna")
    editor = EditorApp(await opens(anna, "editor"))
    for _ in range(2):
        await editor.begins("kits")
        await editor.clicks("[data-section=weapons]")
        await editor.app.chooses("rifle")
        await editor.taps("app-done")
        await editor.is_kept()
        await editor.taps("app-editor-drafts")

    assert len({key for draft in await kept(world, anna) for key in draft.content["weapons"]}) == 2


@pytest.mark.parametrize(
    ("rules", "tool", "side"), [("arena", "editor-mark-start", 12), ("frames", "app-editor-tool-start", 24)]
)
async def test_starts_and_duplicates_turn_with_the_map_and_a_cut_is_announced(
    world, opens, rules, tool, side
):
    anna = world.person("Anna")
    editor = EditorApp(await opens(anna, "editor"))
    app = editor.app
    await editor.begins("encounter", rules, source="")
    await editor.paints(tool, (8, 9), (2, 1))
    await editor.paints("app-editor-tool-enemy", (0, 4))
    await editor.clicks("dialog .row")
    await app.sheet.locator("[name=health]").fill("7")
    await editor.taps("app-editor-copy")
    for cell in ((3, 4), (3, 4), (5, 4)):
        await app.taps_cell(cell)
    await editor.taps("app-done")
    await editor.resizes(["+1"], [])
    await editor.taps("app-done")
    await editor.taps("app-editor-menu")
    await editor.taps("app-editor-mirror")
    await app.chooses("flip_across")
    await editor.is_kept()

    [draft] = await kept(world, anna)
    assert draft.starts == [(side - 8, 9), (side - 2, 1)]
    assert [(enemy["cell"][0], enemy["health"]) for enemy in draft.enemies] == [
        (side - x, 7) for x in (0, 3, 5)
    ]
    await expect(app.root.locator(".starts .tag-line")).to_have_count(2)
    await editor.resizes(["−1"], [])
    await app.sees("This cuts off enemies: 1")


async def test_a_saved_encounter_is_named_on_saving_and_is_edited_again_in_its_draft(world, opens):
    anna = world.person("Anna")
    group = await club_of(world, anna)
    editor = EditorApp(await opens(anna, "editor"))
    app = editor.app
    await editor.begins("encounter", "stack")
    await editor.clicks("[data-section=enemies]")
    await editor.clicks("dialog .row")
    await editor.taps("app-editor-copy")
    await editor.taps("app-editor-save")
    await app.sheet.locator("[name=name]").fill("Ambush")
    await app.taps("Club")
    await editor.taps("app-done")
    await editor.taps("app-editor-drafts")
    await editor.clicks(".rows:not(.draft) .row")
    await app.chooses("draft")
    await editor.taps("app-editor-texts")
    await app.sheet.locator("[name=notes]").focus()
    await app.page.keyboard.insert_text("x" * 4001)
    await app.sees("anything past it was left out")
    await editor.taps("app-done")
    await editor.taps("app-editor-save")
    await app.taps("Club")
    await app.confirms()
    await app.sees("/scene Ambush")

    [listed] = await world.services.encounters.of(str(group.id), anna.id)
    saved = await world.services.encounters.open(str(group.id), anna.id, listed.id)
    assert (saved.name, len(saved.enemies), len(saved.notes)) == ("Ambush", 2, 4000)
    assert len(await kept(world, anna)) == 1
