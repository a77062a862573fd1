"""Kits, weapons and scenes in TOML, for every ruleset."""

from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from engine.battle import effects
from engine.protocol.events import GM
from engine.records.played_rules import as_played
from engine.rules.content_overlay import extended
from engine.rulesets import RULESETS
from engine.uploads.decoding import decoded
from engine.uploads.errors import Unusable
from engine.uploads.reading import read_content
from engine.uploads.writing import kits_file, map_file
from locales import LANGUAGES
from locales.speaker import Speaker
from tests.support.playing import begin, next_move, random_setup

KITS = """\
rules = "arena"
name = "Wild west"

[weapons.carbine]
name = "Карабин"
icon = "rifle"
damage = 40
magazine = 6
head = true

[kits.ranger]
armour = 20
ap = 1
main = "carbine"
second = "revolver"
knife = 30
"""


@pytest.fixture(params=RULESETS.values(), ids=RULESETS)
def rules(request):
    return request.param


def read(text, name="kits.toml", encoding="utf-8"):
    return read_content(decoded(text.encode(encoding)), name, RULESETS, "Unnamed")


def test_own_kits_stand_beside_the_shipped_under_their_own_names():
    reading = read(KITS)

    card = Speaker("en").json(extended(RULESETS["arena"], reading.sections["arena"]).catalogue.kits[-1])

    assert (reading.name, card["id"], card["name"]) == ("Wild west", "ranger", "ranger")
    assert card["items"][0]["name"] == "Карабин"


@pytest.mark.parametrize(
    ("text", "name", "encoding"),
    [
        (KITS.replace("\n", "\r\n"), "kits.toml", "utf-8-sig"),
        (KITS, "kits.toml", "cp1251"),
        (f"```toml\n{KITS}```".replace(" =", "\xa0="), "", "utf-8"),
        (KITS, "kits.toml.txt", "utf-16"),
        (KITS.replace('rules = "arena"', ""), "", "utf-8"),
        (KITS.replace('"arena"', '"Arena"').replace("= 40", '= "40"'), "kits.toml", "utf-8"),
    ],
)
def test_ordinary_variants_are_read_alike(text, name, encoding):
    assert read(text, name, encoding) == read(KITS)


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("armour", "armor", "Line 12: unknown key “armor”. Did you mean “armour”?"),
        ("armour", "Armour", "Line 12: unknown key “Armour”. Did you mean “armour”?"),
        ("[kits.", "[kit.", "Line 11: unknown key “kit”. Did you mean “kits”?"),
        ("knife", "zzz", "Line 16: unknown key “zzz”. The keys here are: "),
        ("damage = 40\n", "", "Line 4: weapons.carbine.damage is missing."),
        ("= 40", '= "forty"', "Line 7: weapons.carbine.damage must be a whole number from 1 to 999."),
        ("= 40", "= 40.5", "Line 7: weapons.carbine.damage must be a whole number from 1 to 999."),
        ("= 40", "= true", "Line 7: weapons.carbine.damage must be a whole number."),
        ("= 40", "= 2026-01-01", "Line 7: weapons.carbine.damage must be a whole number from 1 to 999."),
        ("= 40", "= 0", "Line 7: weapons.carbine.damage must be from 1 to 999."),
        ("= 40", "= 4000000", "Line 7: weapons.carbine.damage must be from 1 to 999."),
        ("= 40", "= 40,5", "Line 7: this is not TOML: damage = 40,5"),
        ('"rifle"', "“rifle”", "Line 6: this is not TOML"),
        ('"rifle"', '"laser"', "Line 6: weapons.carbine.icon must be one of: 'rifle'"),
        ("ap = 1", "ap = 1\nap = 2", "Line 14: this is given twice: ap = 2"),
        ('"carbine"\n', '"carbin"\n', "Line 11: "),
        ('"arena"', '"chess"', "Line 1: rules must be one of: arena"),
        ("[kits.ranger]", "[[kits]]", "Line 11: kits must be a table"),
        ("Карабин", "К" * 41, "Line 5: weapons.carbine.name is too long: the most is 40."),
        (KITS[KITS.index("[kits.") :], "", "no kits, maps or scenes"),
        ("= 40", "= __import__('os').system('true')", "Line 7: this is not TOML"),
        ("= 40", "= " + "[" * 1900, "this is not TOML"),
        ("= 40", "= " + "[" * 20 + "]" * 20, "Line 7: the tables or lists here are nested too deeply"),
        ("damage", "a." * 900 + "a", "Line 7: the tables or lists here are nested too deeply"),
        ('"revolver"', f'"{"x" * 1900}"', "Line 15: kits.ranger.second is too long"),
        ("ap = 1", "ap = " + "9" * 1900, "Line 11: The kit “ranger” would have 1,000,012 AP"),
        ("Карабин", " \\n ", "Line 5: weapons.carbine.name is too short"),
        ("kits.ranger", 'kits."a.b"', "Line 11: an id is up to 32 letters"),
    ],
    ids=lambda value: value[:20],
)
def test_an_error_names_the_line_and_the_cause(old, new, says):
    with pytest.raises(Unusable) as refused:
        read(KITS.replace(old, new))

    assert says in Speaker("en")(refused.value.reason)
    assert Speaker("ru")(refused.value.reason)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("[kits.knight]\nmain = 'rifle'\narmor = 3", "armour"),
        ("[kits.scout]\nmagik = ['weak_magic']", "magic"),
        ("[kits.ours]\nreaction = 1\natack = 1", "attack"),
        ("[kits.ours]\nbrawn = 1\nfinese = 2", "finesse"),
        ("[kits.ours]\nframe = ['soldier']", "frames"),
    ],
)
def test_a_slip_is_explained_by_the_rules_that_the_file_was_meant_for(text, meant):
    with pytest.raises(Unusable) as refused:
        read(text)

    assert f"Did you mean “{meant}”?" in Speaker("en")(refused.value.reason)


def test_a_shipped_kit_may_be_given_a_blurb_and_keep_its_name():
    text = "[kits.scout]\nmain = 'rifle'\nblurb = '''Two\nlines'''"

    kits = extended(RULESETS["arena"], read(text).sections["arena"]).catalogue.kits
    card = Speaker("en").json(next(kit for kit in kits if kit.id == "scout"))

    assert (card["name"], card["blurb"]) == ("Scout", "Two lines")


def test_every_shipped_map_is_exported_as_a_file_that_reads_back_the_same(rules):
    for card in rules.catalogue.maps:
        file = map_file(rules, card.id, "Ours")

        own = extended(rules, read(file.text, file.name).sections[rules.id]).catalogue.maps[-1]

        assert (Speaker("en")(own.name), own.rows) == ("Ours", card.rows)
        assert own.id != card.id


def test_the_shipped_kits_are_exported_as_a_file_that_reads_back_the_same(rules):
    file = kits_file(rules, "Ours", "Change\nanything")

    for text in (file.text, file.text.replace(f'rules = "{rules.id}"', "")):
        assert extended(rules, read(text, file.name).sections[rules.id]).content == rules.content


def test_a_battle_with_own_kits_on_an_own_map_is_worded_and_can_be_rerun_from_its_log_alone(rules):
    kit, rng = rules.catalogue.kits[0].id, Random(1)
    kits = kits_file(rules, "Ours", "").text.replace(f"[kits.{kit}]", "[kits.ours]")
    ground = map_file(rules, rules.catalogue.maps[0].id, "Here")
    sections = read(kits.replace(f"[kits.{kit}.", "[kits.ours.")).sections[rules.id]
    sections |= read(ground.text, ground.name).sections[rules.id]
    own = extended(rules, sections)
    setup = random_setup(own, rng, on=own.catalogue.maps[-1].id)
    entrants = [replace(it, kit="ours") for it in setup.entrants]
    referee = begin(own, replace(setup, entrants=entrants), rng, gm="overseer")

    for _ in range(12):
        if referee.battle.clocks.running:
            referee.act(*next_move(referee, rng), now=0)

    assert effects.rebuilt(as_played(rules, referee.written[0]), referee.written) == referee.state
    for language in LANGUAGES:
        speaker = Speaker(language, ["A", "B"])
        assert "Here" in speaker.json(referee.view(GM))["title"]
        assert speaker(own.standings(referee.state)[0].kit) == "ours"


@pytest.mark.parametrize("page", ["content.md", "content.ru.md"])
def test_the_manuals_examples_are_sound(page):
    examples = (Path(__file__).parents[3] / "docs" / page).read_text("utf-8").split("```")[1::2]

    grid, kits, beasts, gear = (read(example.partition("\n")[2], "") for example in examples)
    assert beasts.sections["arena"]["monsters"]["wolf"]["health"] == 60

    assert (len(grid.rows), list(kits.sections["arena"]["kits"])) == (8, ["ranger"])
    assert list(gear.sections["arena"]["items"]) == ["molotov", "plate"]
