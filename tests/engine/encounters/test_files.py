"""An encounter's file: what is read from it, what is said of its faults, and that it comes back whole."""

import unicodedata

import pytest

from engine.encounters.checking import flaws_of
from engine.encounters.ground import starts_of
from engine.encounters.model import Encounter, Enemy, Loot
from engine.lobby.encounters import staged
from engine.lobby.terms import Terms
from engine.rulesets import RULESETS
from engine.services.story import STORY
from engine.uploads.decoding import decoded
from engine.uploads.encounters import encounter_file, looks_like_encounter, read_encounter
from engine.uploads.errors import Unusable
from engine.uploads.writing import kits_file
from locales.speaker import Speaker
from tests.locales.usage import ROOT
from tests.support.encounters import MILL


def read(text):
    return read_encounter(text, "file.toml", RULESETS, "Unnamed")


def complaint(text):
    with pytest.raises(Unusable) as refused:
        read(text)
    return Speaker("en")(refused.value.reason)


def test_cells_go_by_the_letters_over_the_map_and_so_does_the_battle():
    rows = "\n".join(["SS......", *["........"] * 7])
    text = f'map = """\nАБВГДЕЖЗ\n{rows}\n"""\n[[enemies]]\nkit = "scout"\ncell = "З8"\narrives = "2"'
    rules = RULESETS["arena"]

    encounter = read(text)

    assert encounter.enemies == [Enemy(kit="scout", cell=(7, 7), arrives=2)]
    assert read(encounter_file(encounter).text) == encounter
    assert staged(Terms.usual("arena", rules.catalogue), encounter, rules).own_alphabet[:8] == "АБВГДЕЖЗ"


def test_a_letter_that_is_stored_as_two_characters_names_its_column():
    text = 'map = "yard"\n[[enemies]]\nkit = "scout"\ncell = "Ё2"'

    assert read(decoded(unicodedata.normalize("NFD", text).encode())).enemies[0].cell == (6, 1)


def test_every_key_is_read():
    mill = read(MILL)

    assert (mill.rules, mill.name, mill.kit_set, mill.rows[0]) == ("arena", "Old mill", "field", "SS..#...")
    assert mill.opening == "The wheel turns.\n\n[kits] = <b>not</b> a table."
    assert mill.enemies == [
        Enemy(
            kit="medic",
            name="Miller",
            cell=(6, 1),
            facing="ne",
            health=40,
            loot={"medkit": 2},
            conduct="guard",
        ),
        Enemy(kit="scout", cell=(7, 7), conduct="patrol", route=[(5, 7), (5, 5)], arrives="call", party=2),
    ]
    assert mill.loot == [Loot(cell=(0, 3), item="grenade")]


@pytest.mark.parametrize("alphabet", ["latin", "cyrillic"])
def test_a_written_file_reads_the_same(alphabet):
    own = '\n[weapons.sling]\ndamage = 5\n[kits.boy]\nmain = "sling"'
    whole = read('crates = ["mine"]\n' + MILL + own).model_copy(
        update={"ending": 'A "long" \\ one. ' * 230 + "."}
    )
    for encounter in (whole, *(shipped.in_words(Speaker("ru")) for shipped in STORY.encounters)):
        text = encounter_file(encounter, alphabet).text
        assert read(decoded(text.encode())) == encounter


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"G2"', '"E1"', "E1 is not floor."),
        ('"G2"', '"J2"', "that cell is off the map, which runs from A1 to H8."),
        ('"G2"', '"A1"', "somebody already stands on A1."),
        ('"G2"', "62", "“62” is not a cell."),
        ('"H8"', '"Ж8"', "“Ж8” has a Russian letter, but the cells before it have Latin ones."),
        ('"medic"', '"dragon"', "kit “dragon” is unknown. There are: rifleman, scout,"),
        ("health = 40", "health = 0", "enemies.health must be from 1 to 999."),
        ("health = 40", "helth = 40", "unknown key “helth”. Did you mean “health”?"),
        ('"North-East"', '"up"', "enemies.facing must be one of: 'n', 'ne',"),
        ('"call"', "41", 'arrives must be a round from 1 to 40, or "call"'),
        ('"medkit"]', '"gold"]', "loot “gold” is unknown. There are: grenade,"),
        ('"grenade"', '"gold"', "item “gold” is unknown."),
        ('"guard"', '"patrol"', "a patrol needs a route"),
        ('"F6"]', '"E2"]', "E2 is not floor."),
        ("....#..$", "....#..X", "unknown mark “X” in column 8."),
        ("....#..$", "....#..", "the rows are ragged: this one is 7 wide, and should be 8."),
        ('"field"', '"feld"', "kit_set “feld” is unknown. There are: usual, field."),
        ("notes =", "note =", "unknown key “note”. Did you mean “notes”?"),
        ("He hides the flour.", "x" * 4001, "notes is too long: the most is 4,000."),
    ],
    ids=lambda value: value[:12],
)
def test_a_fault_is_named_with_its_line(old, new, said):
    line = MILL[: MILL.index(old)].count("\n") + 1

    assert complaint(MILL.replace(old, new, 1)).startswith(f"Line {line}: {said}")


def test_a_party_needs_a_start_and_the_rest_gather_round_it():
    assert complaint(MILL.replace("SS..#", "....#")).startswith("Line 4: the party has nowhere to start.")
    starts = starts_of(read(MILL.replace("SS..#", "...S#")), RULESETS["arena"])
    assert (starts[0], len({*starts})) == ((3, 0), 8)
    assert all(x < 4 and y < 3 for x, y in starts)


def test_every_flaw_is_found_at_once_for_an_editor():
    enemies = [Enemy(kit="medic", cell=(4, 0)), Enemy(kit="dragon", cell=(0, 0))]

    flaws = flaws_of(read(MILL).model_copy(update={"enemies": enemies}), RULESETS["arena"])

    assert [flaw.path for flaw in flaws] == [
        ("enemies", 0, "cell"),
        ("enemies", 1, "cell"),
        ("enemies", 1, "kit"),
    ]


@pytest.mark.parametrize("ruleset", ["stack", "rollkeep"])
def test_rules_with_no_board_take_no_cells(ruleset):
    kit = RULESETS[ruleset].catalogue.kits[0].id
    text = f'rules = "{ruleset}"\n[[enemies]]\nkit = "{kit}"\n'

    assert read(text) == Encounter(rules=ruleset, name="file", enemies=[Enemy(kit=kit)])
    assert complaint(text + 'cell = "A1"') == "Line 4: these rules have no map, and so no cells."
    assert complaint(text + "place = 50").startswith("Line 4: ")


def test_it_is_told_from_other_content_even_when_broken():
    assert looks_like_encounter(MILL.replace('"', "“"))
    assert not any(looks_like_encounter(kits_file(rules, "Ours", "").text) for rules in RULESETS.values())


def test_the_manuals_examples_are_sound_and_alike():
    english, russian = (
        read((ROOT / "docs" / page).read_text("utf-8").split("```toml")[1].split("```")[0])
        for page in ("encounters.md", "encounters.ru.md")
    )

    assert (
        [enemy.cell for enemy in english.enemies]
        == [enemy.cell for enemy in russian.enemies]
        == [(6, 1), (7, 7)]
    )
