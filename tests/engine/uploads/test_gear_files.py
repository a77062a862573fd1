"""A group's own items, and the marks of a map's features."""

import pytest

from engine.rules.content_overlay import extended
from engine.rulesets import RULESETS
from engine.uploads.decoding import decoded
from engine.uploads.errors import Unusable
from engine.uploads.reading import looks_like_content, read_content
from engine.uploads.writing import kit_set_file
from locales.speaker import Speaker
from tests.support.gear import ARENA, FIELD

GEAR = """\
rules = "arena"
name = "Зона"
loot = ["medkit", "medkit", "molotov"]

[weapons.ak]
name = "АК-74"
damage = 35
burst = 3

[items.molotov]
name = "Коктейль"
aliases = ["молотов", "бутылка"]
cost = 5
aim = "cell"
range = 5
lob = true
to_hit = 7
radius = 1
effects = [
  { damage = "4d6" },
  { status = "bleeding", turns = 2 },
]

[kits.stalker]
name = "Сталкер"
main = "ak"
items = { molotov = 1, medkit = 2 }
"""
EFFECTS = GEAR[GEAR.index("effects") : GEAR.index("\n[kits")]
AS_TABLES = GEAR.replace(
    EFFECTS,
    '[[items.molotov.effects]]\ndamage = "4d6"\n[[items.molotov.effects]]\nstatus = "bleeding"\nturns = 2\n',
)
ROWS = ["S..#..?S", "..$D....", "...#.!..", "#D##....", "....O.?.", ".!....+.", "..?..$..", "S......S"]


def read(text, name="zone.toml"):
    return read_content(decoded(text.encode()), name, RULESETS, "Unnamed")


def complaint(text, name="zone.toml"):
    with pytest.raises(Unusable) as refused:
        read(text, name)
    assert Speaker("ru")(refused.value.reason)
    return Speaker("en")(refused.value.reason)


@pytest.mark.parametrize(
    "text", [GEAR, AS_TABLES, GEAR.replace("4d6", "4Д6"), GEAR.replace("4d6", "4 к 6 + 0")]
)
def test_a_kit_carries_its_own_items_beside_the_shipped(text):
    kits = extended(ARENA, read(text).sections["arena"]).catalogue.kits

    [*_, gun, _, _, own, shipped] = Speaker("en").json(kits[-1])["items"]

    assert gun["detail"] == "35 damage, headshots, bursts of 3"
    assert (own["name"], own["count"], own["icon"], shipped["name"]) == ("Коктейль", 1, "bomb", "Medkit")
    assert own["detail"] == (
        "Lobbed up to 5 cells, over walls, hits on 7 or more, radius 1: 4–24 damage, bleeding for 2 turns."
    )


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("radius = 1", "radius = 9", "Line 18: items.molotov.radius must be from 0 to 5."),
        ("to_hit = 7", "to_hit = 13", "Line 17: items.molotov.to_hit must be from 2 to 12."),
        ("burst = 3", "burst = 1", "Line 8: weapons.ak.burst must be from 2 to 10."),
        ("turns = 2", "turns = 0", "Line 21: items.molotov.effects.turns must be from 1 to 10."),
        (
            "turns = 2",
            "turns = true",
            "Line 21: items.molotov.effects.turns must be a whole number from 1 to 10.",
        ),
        ("medkit = 2", "medkit = 20", "Line 27: kits.stalker.items.medkit must be from 1 to 9."),
        ('"cell"', '"area"', "Line 14: items.molotov.aim must be one of: 'self', 'ally', 'enemy', 'cell'."),
        ('"bleeding"', '"burning"', "Line 21: items.molotov.effects.status must be one of: 'bleeding', "),
        ('"4d6"', '"lots"', "Line 20: “lots” will not do for damage or heal. Give a whole number, or dice"),
        ('"4d6"', "1000", "Line 20: “1000” will not do"),
        ('"4d6"', '"d6-1"', "Line 20: “d6-1” will not do"),
        ('"4d6"', "true", "Line 20: “True” will not do"),
        (
            '"4d6"',
            '"40d6"',
            "Line 20: “40d6” cannot be rolled. Use from 1 to 10 dice, with from 2 to 100 sides.",
        ),
        ('damage = "4d6"', "", "Line 20: An effect does nothing. Give it one of these: damage, heal, ap, "),
        ('damage = "4d6"', "turns = 1", "Line 20: turns goes with a status"),
        ('damage = "4d6"', "damge = 5", "Line 20: unknown key “damge”. Did you mean “damage”?"),
        (
            'damage = "4d6"',
            "explode = 5",
            "Line 20: unknown key “explode”. The keys here are: damage, heal, ap, ",
        ),
        (
            'damage = "4d6"',
            "trap = [{ smoke = 99 }]",
            "Line 20: items.molotov.effects.trap.smoke must be from 1",
        ),
        ('damage = "4d6"', "trap = [{ ap = 1 }]", "Line 19: A trap can hold only"),
        ('damage = "4d6"', "armour = 5", "Line 19: Only a worn item can give armour"),
        ('damage = "4d6"', "ap = 2", "Line 19: ap adds to the turn of whoever uses the item."),
        ('status = "bleeding", turns = 2', "damage = 1", "Line 19: An item has damage twice."),
        ('aim = "cell"', "", "Line 19: An item with no aim is worn"),
        (EFFECTS, "", "Line 10: items.molotov.effects is missing."),
        (
            "molotov = 1",
            "molotof = 1",
            "Line 27: The kit “stalker” names an item that does not exist: “molotof”.",
        ),
        ('"molotov"]', '"bomb"]', "Line 3: loot names an item that does not exist: “bomb”."),
        ("items = {", "item = {", "Line 27: unknown key “item”. Did you mean “items”?"),
        ("burst", "brust", "Line 8: unknown key “brust”. Did you mean “burst”?"),
        ("aliases", "aliaces", "Line 12: unknown key “aliaces”. Did you mean “aliases”?"),
        (
            "items = {",
            "grenades = 2\nitems = {",
            "Line 27: unknown key “grenades”. The keys here are: name, ",
        ),
        ("[items.", "[grenades.", "Line 10: unknown key “grenades”. The keys here are: rules, name, "),
    ],
    ids=lambda value: value[:20],
)
def test_an_error_names_the_line_the_cause_and_the_range(old, new, says):
    assert complaint(GEAR.replace(old, new)).startswith(says)


def test_an_error_in_one_of_a_list_of_tables_names_its_own_line():
    assert complaint(AS_TABLES.replace("turns = 2", "turns = 11")).startswith("Line 23: ")


def test_the_field_set_is_exported_as_a_file_that_reads_back_the_same():
    speaker = Speaker("ru")
    file = kit_set_file(ARENA, "field", "Ours", "Advice", speaker)

    sections = read(file.text, file.name).sections["arena"]

    own = extended(ARENA, sections)
    assert speaker.json(own.catalogue) == speaker.json(FIELD.catalogue)
    assert (own.content.noise, list(sections["kits"])) == (True, list(ARENA.kit_sets["field"]["kits"]))


LEGEND = "D door\nO = the objective\n$ — crate\n! hazard\n? hidden hazard"


def sheet(delimiter, floor=""):
    rows = [delimiter.join(floor if mark == "." else mark for mark in row) for row in ROWS]
    return "\n".join(rows)


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(ROWS),
        "\n".join(ROWS).lower(),
        "\n".join(ROWS).replace("O", "О").replace("D", "Д"),
        "\n".join(["Old woods!", "", *ROWS, "", LEGEND]),
        "\n".join(["DOOM", *(f"{n} {row}" for n, row in enumerate(ROWS, 1))]),
        sheet(" ", "."),
        sheet(","),
        sheet(";") + "\nD;door\n?;hidden hazard\nД;дверь",
        sheet("\t"),
        sheet("  "),
    ],
    ids=lambda text: text[:12],
)
def test_the_marks_of_features_are_read_however_the_map_comes(text):
    reading = read(text, "")

    assert looks_like_content(text)
    assert (reading.rows, list(reading.sections)) == (ROWS, ["arena"])


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("..$D", "..OD", "A map may have one objective, marked O, and this one has 2."),
        ("....O.?.", "....0.?.", "Line 5: unknown mark “0” in column 5. The marks are # + . S D $ ! ? O"),
        (
            "#D##....\n....O.?.\n.!....+.",
            "#D####..\n...#O#?.\n.!.###+.",
            "Line 5: The objective on E5 is walled",
        ),
    ],
)
def test_a_map_whose_features_will_not_do_is_refused_with_the_cause(old, new, says):
    assert complaint("\n".join(ROWS).replace(old, new), "map.txt").startswith(says)
