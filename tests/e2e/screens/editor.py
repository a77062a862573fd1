"""Tours of the editor: a map, an encounter and a set of kits."""

from tests.support.editor import EditorApp, a_map, club_of


async def _opened(tour):
    me = tour.players[0]
    group = await club_of(tour.world, me, title=tour.gm.user.first_name)
    mill = a_map(name=tour.say("editor-new-map", number=7))
    await tour.world.post(me, "editor/save", {"draft": mill, "group": str(group.id)})
    await tour.opens(me, "editor")
    return EditorApp(tour.app, tour.language)


async def drawing(tour):
    editor = await _opened(tour)
    await editor.begins("map", source="")
    await editor.takes("app-editor-tool-box")
    await editor.paints("editor-mark-wall", (1, 1), (5, 5))
    await editor.takes("app-editor-tool-box")
    await editor.paints("editor-mark-start", (3, 3), (9, 9), (10, 1))
    await editor.paints("editor-mark-hidden_hazard", (7, 7))
    await editor.is_kept()
    await tour.shows("flawed", ".board .flawed")
    await tour.taps("app-editor-save")
    await tour.shows_sheet("flaws", ".flaws")
    await editor.paints("editor-mark-door", (5, 3))
    await editor.paints("app-editor-tool-sight", (8, 3))
    await editor.is_kept()
    await tour.shows("sight", ".unseen-cells")
    await editor.resizes(["+5"], [])
    await tour.shows_sheet("size")
    await tour.taps("app-editor-menu")
    await tour.taps("app-editor-mirror")
    await tour.shows_sheet("mirror")
    await tour.taps("app-editor-save")
    await tour.shows("groups", "dialog .row")
    await tour.clicks("dialog .row")
    await tour.shows_sheet("saved", ".question")
    await tour.taps("app-editor-drafts")
    await tour.shows("drafts", ".draft")
    await editor.clicks(".rows:not(.draft) .row")
    await tour.shows_sheet("draft-or-copy", "[data-choice=draft]")


async def preparing(tour):
    editor = await _opened(tour)
    await editor.begins("encounter", source="building")
    await editor.takes("app-editor-tool-enemy")
    await editor.places("gunner", (2, 2), "se")
    await tour.shows("enemy", "dialog .compass")
    await tour.taps("app-editor-route")
    await tour.app.taps_cell((6, 1))
    await editor.is_kept()
    await tour.shows("route", ".waypoint")
    await tour.taps("app-done")
    await editor.paints("app-editor-tool-loot", (1, 10))
    await tour.shows("loot", "dialog .things")
    await tour.app.chooses("medkit")
    await editor.is_kept()
    await tour.shows("encounter", ".piles .marker")
    await editor.resizes(["−5"], ["−5", "−5"])
    await tour.shows_sheet("cut", ".complaint")
    await tour.taps("app-editor-menu")
    await tour.shows("menu", "dialog .rows")
    await tour.taps("app-editor-texts")
    await tour.shows_sheet("texts", "textarea")
    await tour.taps("app-editor-drafts")
    await editor.begins("encounter", "stack")
    await tour.shows("no-board", ".entries")


async def equipping(tour):
    editor = await _opened(tour)
    await editor.begins("kits")
    for section, model in (("kits", "scout"), ("items", "grenade")):
        await editor.clicks(f"[data-section={section}]")
        await tour.app.chooses(model)
        await editor.is_kept()
        await tour.shows(f"form-{section}", "dialog .fields")
        await tour.app.sheet.locator(".sheet-body").evaluate("body => body.scrollTo(0, body.scrollHeight)")
        await tour.shows_sheet(f"form-{section}-end")
    await tour.shows("kits", ".things")
    await tour.taps("app-editor-figures")
    await tour.shows_sheet("figures", ".fields")
