"""The Russian keeps to the terms and the voice of docs/wording.md."""

import re

import pytest

from tests.locales.usage import ROOT

TYPED_WORDS = ("names.ftl", "-orders.ftl")
"""These list what players may type, in whatever words."""


def discarded():
    """The last column of each table in the guide."""
    rows = re.findall(r"^\|.*\| (.+) \|$", (ROOT / "docs/wording.md").read_text("utf-8"), re.MULTILINE)
    return [words for row in rows if row != "Never" for words in row.split(", ")]


def lapses(text):
    patterns = (words.replace("-", r"\w*").replace(" ", r"\s+") for words in discarded())
    return re.findall(rf"\b(?:{'|'.join(patterns)})\b", text, re.IGNORECASE)


def pages(*patterns):
    paths = [path for pattern in patterns for path in ROOT.glob(pattern) if path.is_file()]
    texts = {
        str(path.relative_to(ROOT)): path.read_text("utf-8")
        for path in paths
        if not path.name.endswith(TYPED_WORDS)
    }
    assert texts
    return texts.items()


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Мы сообщим о препятствиях.", ["Мы", "препятствиях"]),
        ("Ваш постоянный\nответ", ["постоянный\nответ"]),
        ("Гейммастер нашёл мастерскую.", []),
    ],
)
def test_a_discarded_word_is_found_in_any_form_but_not_inside_another(text, found):
    assert lapses(text) == found


def test_no_discarded_word_is_in_the_russian():
    found = {name: lapses(text) for name, text in pages("locales/ru/**/*", "docs/*.ru.md", "*.ru.md")}

    assert {name: words for name, words in found.items() if words} == {}


def test_only_a_file_has_keys_for_the_dice_have_a_seed():
    russian = pages("locales/ru/**/*", "docs/*.ru.md", "*.ru.md")
    with_keys = {name for name, text in russian if re.search(r"\bключ", text, re.IGNORECASE)}

    assert with_keys == {"locales/ru/content.ftl", "docs/content.ru.md"}


def test_the_english_never_speaks_as_we():
    assert [name for name, text in pages("locales/en/**/*") if re.search(r"\b[Ww]e\b", text)] == []
