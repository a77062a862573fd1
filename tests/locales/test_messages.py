import re
from collections import Counter

import pytest
from fluent.syntax import ast

from engine.services.rooms.room import CATALOGUES
from locales import LANGUAGES, Translator, language_for
from locales.translator import messages, resources, variables
from tests.locales.usage import PAGE_FAMILIES

PLURAL_FORMS = {"en": {"one", "other"}, "ru": {"one", "few", "many"}}
ANY_PLURAL_FORM = {"zero", "one", "two", "few", "many"}

in_every_language = pytest.mark.parametrize("language", LANGUAGES)


def nodes(node, kind):
    if isinstance(node, kind):
        yield node
    for child in (
        vars(node).values() if isinstance(node, ast.BaseNode) else node if type(node) is list else []
    ):
        yield from nodes(child, kind)


def selections(language):
    """Each key that chooses between variants, with their names."""
    for key, message in messages(language).items():
        for choice in nodes(message, ast.SelectExpression):
            yield key, {getattr(it.key, "name", None) or it.key.value for it in choice.variants}


def spelled_out(names):
    """A count that never reaches 21 may word 1 in its own way, in place of `one`."""
    return {"one"} if "1" in names else set()


@in_every_language
def test_every_file_parses(language):
    assert [junk.content for junk in nodes(resources(language), ast.Junk)] == []


@in_every_language
def test_no_key_is_defined_twice(language):
    uses = Counter(message.id.name for message in nodes(resources(language), ast.Message))

    assert [key for key, count in uses.items() if count > 1] == []


def test_both_languages_have_the_same_keys_with_the_same_variables():
    english, russian = ({key: variables(it) for key, it in messages(code).items()} for code in ("en", "ru"))

    assert english == russian


@in_every_language
def test_every_message_formats(language):
    say = Translator(language).say

    for key, message in messages(language).items():
        assert say(key, **dict.fromkeys(variables(message), 2)).strip(), key


@in_every_language
def test_a_plural_has_every_form_of_its_language(language):
    plurals = [(key, names) for key, names in selections(language) if names & ANY_PLURAL_FORM]

    assert plurals
    assert [key for key, names in plurals if PLURAL_FORMS[language] - names - spelled_out(names)] == []


@pytest.mark.parametrize(
    ("rounds", "ending"),
    [(1, "1 патрон."), (3, "3 патрона."), (5, "5 патронов."), (11, "11 патронов."), (21, "21 патрон.")],
)
def test_russian_counts_as_russian_does(rounds, ending):
    assert Translator("ru").say("arena-log-reload", rounds=rounds).endswith(ending)


@in_every_language
def test_a_message_for_a_script_has_no_variants_for_the_script_cannot_choose_one(language):
    assert [key for key, _ in selections(language) if key.startswith(PAGE_FAMILIES)] == []


def test_no_russian_message_was_left_in_english():
    def text(message):
        return " ".join(element.value for element in nodes(message, ast.TextElement)).replace("Fog Arena", "")

    texts = {key: text(message) for key, message in messages("ru").items() if "-usage" not in key}

    assert [
        key for key, it in texts.items() if re.search("[a-z]{3}", it) and not re.search("[а-яё]", it)
    ] == []


@in_every_language
@pytest.mark.parametrize("ruleset", CATALOGUES)
def test_every_ruleset_has_a_rulebook(language, ruleset):
    assert Translator(language).rulebook(ruleset).startswith("# ")


@pytest.mark.parametrize(
    ("tag", "language"),
    [("ru", "ru"), ("RU-ru", "ru"), ("be", "ru"), ("en-GB", "en"), ("de", "en"), (None, "en")],
)
def test_the_language_follows_telegrams_tag(tag, language):
    assert language_for(tag) == language
