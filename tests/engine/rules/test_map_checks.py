"""Every ruleset with a board keeps its maps to its format, and says what is wrong in both languages."""

import pytest

from engine.board.map_format import START, MapFormat, MarkLimit
from engine.rules.content import Flaw
from engine.rules.toolkit.maps import check_map
from engine.rulesets import RULESETS
from locales import LANGUAGES
from locales.speaker import Speaker

BOARDS = {name: rules for name, rules in RULESETS.items() if rules.map_format}


@pytest.fixture(params=BOARDS.values(), ids=BOARDS)
def rules(request):
    return request.param


def drawn(rules, width, height, extra=""):
    """Floor, with two starts if the format has them, and then the extra marks."""
    starts = START * 2 if START in rules.marks else ""
    cells = (starts + extra).ljust(width * height, ".")
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def flaw_in(rules, rows):
    with pytest.raises(Flaw) as caught:
        check_map(rules.id, rules.map_format, rows)
    return caught.value.reason


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_map_may_reach_the_formats_sizes_and_one_beyond_them_is_told_what_they_are(rules, language):
    _, _, shortest, columns, rows, _ = rules.map_format
    check_map(rules.id, rules.map_format, drawn(rules, shortest, shortest))
    check_map(rules.id, rules.map_format, drawn(rules, columns, rows))

    for size in [(shortest - 1, rows), (columns, shortest - 1), (columns + 1, rows), (columns, rows + 1)]:
        said = Speaker(language)(flaw_in(rules, drawn(rules, *size)))
        assert all(str(limit) in said for limit in (shortest, columns, rows))


def test_a_map_may_have_as_many_of_a_mark_as_its_limit_and_no_more(rules):
    limit = next(limit for limit in rules.map_format.limits if limit.most)
    extra = limit.marks[0] * (limit.most - 2 if limit.marks == START else limit.most)

    check_map(rules.id, rules.map_format, drawn(rules, 24, 24, extra))
    assert flaw_in(rules, drawn(rules, 24, 24, extra + limit.marks[-1])).key == limit.flaw


def test_a_format_with_starts_and_no_limit_on_them_accepts_a_map_that_has_none():
    check_map("arena", MapFormat(".#", on_floor=START), ["..", ".#"])

    with pytest.raises(Flaw, match="arena-flaw-starts"):
        check_map("arena", MapFormat(".#", START, limits=[MarkLimit(START, "arena-flaw-starts", 1)]), [".."])
