"""The editor's routes: drafts that are never lost, flaws on their cells, and who may save what."""

from functools import reduce

import pytest

from engine.editor.draft import kinds_for
from engine.editor.marks import MARKS
from engine.encounters.model import Encounter
from engine.rulesets import RULESETS
from engine.services.backups import Backups
from engine.services.editor import drafts
from engine.services.people.limits import MOST_OPENED
from engine.services.rooms.retention import DAY, RETIRE, Retention
from tests.support.editor import ROOM, a_map, an_encounter, club_of
from tests.webapp.test_openapi import calls


@pytest.fixture
async def club(world, anna, boris):
    return str((await club_of(world, anna, boris)).id)


async def begins(world, person, kind="map", rules="arena", **more):
    body = {"id": world.command_id(person), "kind": kind, "ruleset": rules, **more}
    return (await calls(world, person, "beginDraft", body=body))["id"]


async def keeps(world, person, draft_id, name, writer, count, base=0):
    change = {"draft": a_map(name=name), "writer": writer, "count": count, "base": base}
    return await calls(world, person, "keepDraft", draft_id, change)


async def names(world, person):
    return sorted(draft["name"] for draft in (await calls(world, person, "listDrafts"))["drafts"])


async def flaws(world, person, draft):
    return (await calls(world, person, "reviewDraft", body={"draft": draft}))["flaws"]


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
async def test_every_kind_of_draft_opens_with_all_its_marks_and_words(world, rules, language):
    person = world.person("Anna", language)
    for kind in kinds_for(rules):
        opened = await calls(world, person, "getDraft", await begins(world, person, kind, rules.id))

        assert {mark["mark"] for mark in opened["palette"]["marks"]} == set(rules.marks) <= set(MARKS)
        assert "editor-" not in str(opened)
        assert f"{rules.id}-" not in str(opened)


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
async def test_a_copy_of_any_shipped_entry_fits_its_form_and_is_sound(world, anna, rules):
    opened = await calls(world, anna, "getDraft", await begins(world, anna, "kits", rules.id))
    content = {}
    for form in opened["palette"]["forms"]:
        things = opened["review"]["names"][form["section"]][:7]
        assert {key for thing in things for key in thing["entry"]} <= {
            field["key"] for field in form["fields"]
        }
        content[form["section"]] = {
            f"{form['section']}{n}": thing["entry"] | {"name": f"Own {n}"} for n, thing in enumerate(things)
        }

    draft = opened["draft"] | {"content": content}
    lobby = await calls(world, anna, "tryDraft", body={"id": "try", "draft": draft})

    assert "Own 0" in str(await world.view(anna, lobby["id"]))


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
async def test_a_copy_of_a_shipped_map_and_an_encounter_on_it_can_be_played(world, anna, rules):
    source = {"source": rules.catalogue.maps[0].id} if rules.marks else {}
    for kind in set(kinds_for(rules)) - {"kits"}:
        opened = await calls(world, anna, "getDraft", await begins(world, anna, kind, rules.id, **source))
        draft = opened["draft"]
        if kind == "encounter":
            post = {"cell": [draft["rows"][3].index("."), 3]} if rules.marks else {}
            draft["enemies"] = [{"kit": opened["review"]["names"]["cast"][-1]["value"], **post}]

        lobby = (await calls(world, anna, "tryDraft", body={"id": kind, "draft": draft}))["id"]
        kits = (await world.services.rooms.get(lobby)).lobby_actions().catalogue.kits
        view = await world.acts(anna, lobby, "choose_kit", kit=kits[0].id)
        if kind == "encounter":
            view = await world.acts(anna, lobby, "begin")

        assert view["status"] not in ("open", "cancelled")


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
async def test_every_number_of_the_rules_is_in_the_form_and_reaches_the_battle(world, anna, rules):
    opened = await calls(world, anna, "getDraft", await begins(world, anna, "kits", rules.id))
    typed = {}
    for figures in opened["review"]["figures"]:
        table = reduce(lambda outer, key: outer.setdefault(key, {}), figures["path"], typed)
        table |= {field["key"]: field["default"] for field in figures["fields"] if field["kind"] == "number"}
    assert typed == {"numbers": rules.content.model_dump(mode="json")["numbers"]}
    kit = opened["review"]["names"]["kits"][0]["entry"] | {"name": "Own"}
    draft = opened["draft"] | {"content": {"kits": {"own": kit}, "numbers": {"time_outs": 999}}}

    [flaw] = await flaws(world, anna, draft)
    draft["content"]["numbers"] = {"time_outs": 2}
    lobby = await calls(world, anna, "tryDraft", body={"id": "try", "draft": draft})

    assert flaw["text"].startswith("“Missed turns before one is out” must be from")
    assert (await world.services.rooms.get(lobby["id"])).rules.content.numbers.time_outs == 2


async def test_a_squad_of_ones_own_can_be_an_enemy(world, anna):
    draft = (await calls(world, anna, "getDraft", await begins(world, anna, "encounter", "rollkeep")))[
        "draft"
    ]
    draft["content"] = {"squads": {"squads1": {"name": "Guards", "count": 4, "threat": 2}}}
    draft["enemies"] = [{"kit": "squads1"}]

    review = await calls(world, anna, "reviewDraft", body={"draft": draft})

    assert review["flaws"] == []
    assert {thing["value"]: thing["label"] for thing in review["names"]["cast"]}["squads1"] == "Guards"


@pytest.mark.parametrize("draft", [a_map(), an_encounter()], ids=["map", "encounter"])
async def test_the_next_try_ends_the_last_so_that_tries_never_run_out(world, anna, draft):
    for attempt in range(MOST_OPENED + 2):
        for _ in range(2):
            lobby = (await calls(world, anna, "tryDraft", body={"id": str(attempt), "draft": draft}))["id"]
        if attempt % 2:
            await world.acts(anna, lobby, "choose_kit", kit="scout")
        if attempt % 2 and draft["kind"] == "encounter":
            await world.acts(anna, lobby, "begin")
        await world.settle()

    assert [room.id for room in await world.services.rooms.all_of(anna.id) if room.active] == [lobby]
    assert (await world.get(anna, "profile"))[1]["battles"] == 0, "A try that was ended is no defeat"


async def test_a_try_that_a_friend_has_joined_goes_on(world, anna, boris):
    first = (await calls(world, anna, "tryDraft", body={"id": "first", "draft": an_encounter()}))["id"]
    await world.acts(boris, first, "join")

    await calls(world, anna, "tryDraft", body={"id": "second", "draft": an_encounter()})

    assert (await world.services.rooms.get(first)).active


async def test_a_late_or_repeated_write_does_not_undo_a_newer_one(world, anna):
    draft = await begins(world, anna)
    for name, count in (("Second", 2), ("First", 1), ("Second", 2)):
        assert (await keeps(world, anna, draft, name, "phone", count))["id"] == draft

    assert await names(world, anna) == ["Second"]


async def test_a_second_device_goes_on_from_the_first_or_else_in_a_copy(world, anna):
    draft = await begins(world, anna)
    seen = await keeps(world, anna, draft, "Phone", "phone", 1)
    assert (await keeps(world, anna, draft, "Desk", "desk", 1, seen["revision"]))["id"] == draft

    copies = [await keeps(world, anna, draft, "Phone again", "phone", 2, seen["revision"]) for _ in range(2)]

    assert copies[0]["id"] == copies[1]["id"] != draft
    assert await names(world, anna) == ["Desk", "Phone again"]


async def test_a_draft_is_its_authors_alone(world, anna, boris):
    draft = await begins(world, anna)

    await calls(world, boris, "getDraft", draft, status=404)
    await keeps(world, boris, draft, "His", "phone", 1)
    await calls(world, boris, "deleteDraft", draft, {})

    assert (await names(world, anna), await names(world, boris)) == (["Map 1"], [])


async def test_limits_are_stated_and_a_full_list_still_takes_a_copy(world, anna, monkeypatch):
    monkeypatch.setattr(drafts, "MOST_DRAFTS", 1)
    draft = await begins(world, anna)
    _, full = await world.post(anna, "editor/drafts", {"id": "more", "kind": "map", "ruleset": "arena"})
    assert "up to 1 drafts" in full["message"]
    for size in (99_000, 200_000):
        change = {"draft": a_map(content={"kits": "x" * size}), "writer": "w", "count": 1, "base": 0}
        assert "up to 96 KB" in (await world.post(anna, f"editor/drafts/{draft}", change))[1]["message"]

    await keeps(world, anna, draft, "Phone", "phone", 1)
    await keeps(world, anna, draft, "Desk", "desk", 1)

    assert await names(world, anna) == ["Desk", "Phone"]


async def test_drafts_are_backed_up_retired_and_forgotten(world, anna, boris):

    store = world.services.store
    old = await begins(world, anna)
    copy = [saved async for saved in Backups(store).copy()]
    await world.redis.flushall()
    await Backups(store).restore(copy)
    assert (await calls(world, anna, "getDraft", old))["draft"]["name"] == "Map 1"
    await world.passes(60 * 60)
    await begins(world, anna)
    await begins(world, boris)

    await Retention(
        store, world.services.rooms, world.services.results, 1800 / DAY, world.server.chat.forget
    ).sweep(RETIRE)
    assert await names(world, anna) == ["Map 2"]
    await world.services.forgetting.forget(anna.id)

    assert (await names(world, anna), await names(world, boris)) == ([], ["Map 1"])


async def test_every_flaw_of_a_map_is_on_its_cell(world, anna):
    rows = ["S#....#S", "##....##", "........", "..S..S..", "........", "........", "##......", "O#......"]

    found = await flaws(world, anna, a_map(rows))

    assert [flaw["cells"] for flaw in found] == [[[0, 0]], [[7, 0]], [[0, 7]]]
    assert "The objective on A8" in found[-1]["text"]


async def test_every_flaw_of_an_encounter_is_on_its_cell(world, anna):
    enemies = [{"kit": "sniper", "cell": [2, 1]}, {"kit": "scout", "cell": [4, 4], "conduct": "patrol"}]

    found = await flaws(world, anna, an_encounter(enemies=enemies, loot=[{"cell": [2, 3], "item": "rifle"}]))

    assert sorted(flaw["cells"] for flaw in found) == [[[2, 1]], [[2, 3]], [[4, 4]]]


async def test_a_flaw_in_a_form_names_the_field_and_leads_to_its_entry(world, anna):
    content = {"weapons": {"w": {"name": "Gun", "damage": 5000}}, "kits": {"k": {"name": "Tank"}}}

    found = await flaws(world, anna, a_map([], kind="kits", content=content))

    assert [(flaw["text"], flaw["path"]) for flaw in found] == [
        ("“Damage” must be from 1 to 999.", ["weapons", "w"]),
        ("“Main weapon” is not filled in.", ["kits", "k"]),
    ]


@pytest.mark.parametrize("kind", ["map", "encounter", "kits"])
@pytest.mark.parametrize(
    "odd",
    [
        {"rows": []},
        {"rows": ["x y"]},
        {"rows": ["S"], "enemies": [{"kit": [], "cell": "A1"}], "kit_set": "none"},
        {"rows": [], "content": {"kits": 5, "weapons": {"w": None}, "what": {}}},
    ],
)
async def test_nonsense_is_a_flaw_and_is_not_saved(world, anna, club, kind, odd):
    draft = an_encounter(kind=kind, **odd)

    assert await flaws(world, anna, draft)
    await calls(world, anna, "saveDraft", body={"draft": draft, "group": club}, status=422)


async def test_a_shut_door_stops_sight_and_a_facing_narrows_it(world, anna):
    async def seen(**query):
        return (await calls(world, anna, "getSight", body={"draft": a_map(["..+.D.."]), **query}))["rows"]

    assert await seen(cell=[1, 0]) == ["1111100"]
    assert await seen(cell=[1, 0], facing="w") == ["1100000"]
    assert await seen(cell=[-1, 9]) == ["0000000"]


async def test_only_a_manager_saves_or_opens_a_map_and_is_asked_before_replacing(world, anna, boris, club):
    async def saves(person, rows, status=200, **more):
        body = {"draft": a_map(rows), "group": club, **more}
        return await calls(world, person, "saveDraft", body=body, status=status)

    await saves(boris, ROOM, 403)
    await saves(world.person("Stranger"), ROOM, 403)
    assert await saves(anna, ROOM) == {"saved": True}
    assert await saves(anna, ROOM[::-1]) == {"saved": False}
    assert await saves(anna, ROOM[::-1], replace=True) == {"saved": True}

    [[source], none] = [
        (await calls(world, who, "listShelves"))["groups"][0]["sources"] for who in (anna, boris)
    ]
    wanted = {"id": "copy", "kind": "map", "ruleset": "arena", "group": club, "source": source["id"]}
    await calls(world, boris, "beginDraft", body=wanted, status=403)
    copy = await calls(world, anna, "beginDraft", body=wanted)
    assert (await calls(world, anna, "getDraft", copy["id"]))["draft"]["rows"] == ROOM[::-1]
    assert none == []


async def test_a_maps_own_letters_outlast_the_editor(world, anna, club):
    letters = "ABCDEFGHJKLMN"
    await calls(world, anna, "saveDraft", body={"draft": a_map(alphabet=letters), "group": club})
    [source] = (await calls(world, anna, "listShelves"))["groups"][0]["sources"]

    opened = await calls(world, anna, "getDraft", await begins(world, anna, group=club, source=source["id"]))

    assert (opened["draft"]["alphabet"], opened["palette"]["columns"][8]) == (letters, "J")


async def test_any_member_saves_an_encounter_which_not_even_an_admin_may_open(world, anna, boris, club):
    draft = an_encounter(notes="Ж" * 4000, opening="Ж" * 4000)
    await calls(world, boris, "saveDraft", body={"draft": draft, "group": club})
    [[source], none] = [
        (await calls(world, who, "listShelves"))["groups"][0]["sources"] for who in (boris, anna)
    ]

    wanted = {"id": "copy", "kind": "encounter", "ruleset": "arena", "group": club, "source": source["id"]}
    await calls(world, anna, "beginDraft", body=wanted, status=403)
    copy = await calls(world, boris, "beginDraft", body=wanted)

    assert (await calls(world, boris, "getDraft", copy["id"]))["draft"].items() >= draft.items()
    assert none == []


async def test_a_map_that_has_come_to_suit_fewer_rules_still_replaces_its_namesake(world, anna, club):
    async def suits():
        [shelf] = (await calls(world, anna, "listShelves"))["groups"]
        return [source["rulesets"] for source in shelf["sources"]]

    with_door = {"draft": a_map([*ROOM[:-1], "...D...."]), "group": club}
    await calls(world, anna, "saveDraft", body={"draft": a_map(), "group": club})
    assert await suits() == [["arena", "energy"]]

    assert await calls(world, anna, "saveDraft", body=with_door) == {"saved": False}
    await calls(world, anna, "saveDraft", body=with_door | {"replace": True})

    assert await suits() == [["arena"]]


@pytest.mark.parametrize("rules", [rules for rules in RULESETS.values() if rules.marks], ids=lambda r: r.id)
async def test_an_encounters_starts_come_through_the_editor_in_their_order(world, anna, club, rules):
    starts, enemy = [(9, 9), (1, 2), (5, 0)], {"kit": next(iter(rules.cast)), "cell": (3, 7)}
    sent = Encounter(rules=rules.id, name="Den", rows=["." * 24] * 24, starts=starts, enemies=[enemy])
    kept = await world.services.encounters.save(club, anna.id, sent)
    copy = await begins(world, anna, "encounter", rules.id, group=club, source=kept.id)
    opened = await calls(world, anna, "getDraft", copy)

    await calls(world, anna, "saveDraft", body={"draft": opened["draft"], "group": club, "replace": True})

    [kept] = await world.services.encounters.of(club, anna.id)
    assert (await world.services.encounters.open(club, anna.id, kept.id)).starts == starts
    assert opened["review"]["starts"] == [[*cell] for cell in starts]


async def test_an_erased_start_leaves_the_order_and_a_ninth_is_a_flaw(world, anna):
    draft = an_encounter(rows=["S" * 8, "S" + "." * 7, *ROOM[2:]], starts=[[5, 5], [0, 1]])

    review = await calls(world, anna, "reviewDraft", body={"draft": draft})

    assert review["starts"][:2] == [[0, 1], [0, 0]]
    assert [flaw["cells"] for flaw in review["flaws"]] == [[[7, 0]]]


async def test_an_encounters_numbers_start_from_its_set_of_kits_and_prevail_over_it(world, anna):
    draft = an_encounter(kit_set="field", content={"noise": False, "numbers": {"gear": {"crate_items": 3}}})

    figures = (await calls(world, anna, "reviewDraft", body={"draft": draft}))["figures"]
    lobby = await calls(world, anna, "tryDraft", body={"id": "try", "draft": draft})

    usual = {field["key"]: field["default"] for table in figures for field in table["fields"]}
    assert (usual["noise"], usual["crate_items"]) == (True, 1)
    content = (await world.services.rooms.get(lobby["id"])).rules.content
    assert (content.noise, content.numbers.gear.crate_items) == (False, 3)


@pytest.mark.parametrize(
    ("name", "typed"),
    [("Mill", "Mill"), ("Mill", "arena mill hard"), ("Mill", "field Mill"), ("Hard rock", "hard rock")],
)
async def test_a_member_practises_on_a_saved_map_by_its_name(world, anna, boris, club, name, typed):
    await world.post(anna, "editor/save", {"draft": a_map(name=name), "group": club})

    await boris.says(f"/practice {typed}")

    terms = (await world.newest_room(boris)).lobby.terms
    assert terms.content["maps"][terms.map]["rows"] == ROOM
