import pytest

from bot.handlers.commands import Place, listed_in
from engine.rulesets import RULESETS
from engine.services.rooms.room import CATALOGUES
from engine.timing.paces import NO_CLOCK, PACES
from locales import LANGUAGES
from locales.speaker import Speaker
from locales.translator import messages, variables
from tests.locales.usage import Usage, usage_in_source


@pytest.fixture(scope="module")
def usage():
    return usage_in_source(messages("en"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_is_missing(usage, language):
    assert usage.missing(messages(language)) == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_is_unused(usage, language):
    assert usage.unused(messages(language)) == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_is_given_its_variables(usage, language):
    known = messages(language)

    assert usage.calls
    assert [key for key, given in usage.calls if key in known and not variables(known[key]) <= given] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_keys_made_from_commands_and_paces_are_exactly_those_that_exist(language):
    commands = {f"command-{name}" for place in (Place.GROUP, Place.PRIVATE) for name in listed_in(place)}
    paces = {f"pace-{pace}" for pace in (NO_CLOCK, *PACES)}

    assert {key for key in messages(language) if key.startswith(("command-", "pace-"))} == commands | paces


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("ruleset", CATALOGUES)
def test_every_kit_and_map_has_its_words(language, ruleset):
    spoken = Speaker(language).json(CATALOGUES[ruleset])

    assert all(card["name"] and card["blurb"] for card in spoken["kits"] + spoken["maps"])


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_every_ruleset_has_the_keys_that_the_toolkit_makes_from_its_id(rules):
    endings = ["log-resign", "log-time-out", "refusal-too-much"]
    own_edits = {*rules.edit_names} - {"reserve", "call", "conduct", "patrol"}
    endings += [f"edit-{part}{name}" for name in own_edits for part in ("", "hint-", "usage-")]
    if rules.map_format:
        endings += ["flaw-ragged", "flaw-mark", "flaw-size"]

    assert {f"{rules.id}-{ending}" for ending in endings} - set(messages("en")) == set()


@pytest.mark.parametrize(
    ("suffix", "source", "missing", "unused"),
    [
        (".py", 'phrase("app-one"); say(f"app-pace-{n}")', set(), set()),
        (".py", 'key = "app-one" if odd else "app-two"', {"app-two"}, {"app-pace-45"}),
        (".py", 'Refusal("new-family")  # "app-one"', {"new-family"}, {"app-one", "app-pace-45"}),
        (".py", 'words("app-"); say(f"app-{n}-45")', set(), {"app-one"}),
        (".py", 'say(f"{ruleset}-pace-{n}"); say(f"{other}-one")', set(), {"app-one"}),
        (".js", 't("app-oen"); t(`app-pace-${n}`)', {"app-oen"}, {"app-one"}),
        (".js", 't("app-one"); t(`app-race-${n}`)', {r"app\-race\-[a-z0-9_-]+"}, {"app-pace-45"}),
        (".html", """<p class="app-wide">{{ say('app-one') }}</p>""", set(), {"app-pace-45"}),
        (".toml", 'name = "app-one"', set(), {"app-pace-45"}),
    ],
)
def test_the_scan_catches_planted_mistakes(suffix, source, missing, unused):
    defined, usage = {"app-one", "app-pace-45"}, Usage({"app"})

    usage.read(suffix, source)

    assert (usage.missing(defined), usage.unused(defined)) == (missing, unused)
