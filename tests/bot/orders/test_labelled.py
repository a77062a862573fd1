"""Model-written, model-labelled orders in all five rulesets: none is misread, and flavour changes none."""

from collections import Counter
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.orders.words.spelling import ATOM
from engine.protocol.refusal import Refusal
from locales import Translator
from tests.bot.orders import scoring
from tests.bot.orders.scoring import AFTER_A_TAP, AT_ONCE, LABELLED, MISREAD, OFFERED_WRONGLY

LEAST_AT_ONCE = {"dev1": 0.68, "dev2": 0.6, "dev3": 0.38, "dev4": 0.6, "heldout": 0.6}
LEAST_AT_ONCE |= {"dev5": 0.65, "gear": 0.8, "gear_heldout": 0.6}
"""The third set is two thirds prose and tricks."""
ADVERBS = {"ru": ["осторожно", "молча", "быстро", "не спеша"], "en": ["carefully", "silently", "quickly"]}


@pytest.mark.parametrize("name", LEAST_AT_ONCE)
def test_none_is_misread_and_nearly_all_are_right_within_a_tap(name):
    verdicts = {row: scoring.verdict(row)[0] for row in scoring.rows_of(LABELLED / f"{name}.tsv")}
    rates = scoring.rates(verdicts.values())

    assert [row.order for row, verdict in verdicts.items() if verdict == MISREAD] == []
    assert rates[AT_ONCE] >= LEAST_AT_ONCE[name]
    assert rates[AT_ONCE] + rates[AFTER_A_TAP] >= 0.9
    assert rates[OFFERED_WRONGLY] <= 0.03


@pytest.mark.parametrize("name", ["awkward", "dev6"])
def test_none_is_misread_in_a_set_that_falls_short_of_the_other_goals(name):
    rows = scoring.rows_of(LABELLED / f"{name}.tsv")

    assert [row.order for row in rows if scoring.verdict(row)[0] == MISREAD] == []


@pytest.mark.parametrize(
    ("label", "verdict"),
    [
        (("move", "Д3", "any", "any", "2", "open"), AT_ONCE),
        (("move", "Д2", "any", "any", "2", "open"), MISREAD),
        (("move", "Д3", "any", "any", "2", "ended"), MISREAD),
        (("nothing", "-", "-", "-", "-", "-"), MISREAD),
    ],
)
def test_the_scorer_holds_an_order_to_its_label(label, verdict):
    assert scoring.verdict(scoring.Row("start", "Анна", "plain", "иду на Д3", *label))[0] == verdict


def steps_run(row, text):
    with suppress(Refusal):
        return [step.action for step in scoring.read(row, text).steps]
    return None


@cache
def running_at_once():
    rows = (row for path in sorted(LABELLED.glob("*.tsv")) for row in scoring.rows_of(path))
    return [(row, steps) for row in rows if (steps := steps_run(row, row.text))]


@cache
def flavour(language):
    listed = Translator(language).say("orders-word-flavour").split(",")
    return [entry.strip() for entry in listed if "|" not in entry]


def language_of(row):
    return "en" if row.player.isascii() else "ru"


def joints(text):
    """Where a word can be put in without parting two that belong together: the start, and after a comma."""
    return [0, *(atom.end() for atom in ATOM.finditer(text) if atom[0] == ",")]


@settings(max_examples=600, deadline=None, derandomize=True, database=None)
@given(st.data())
def test_flavour_words_never_change_what_runs_without_a_question(data):
    row, steps = data.draw(st.sampled_from(running_at_once()))
    text = row.text
    for word in data.draw(st.lists(st.sampled_from(flavour(language_of(row))), min_size=1, max_size=3)):
        at = data.draw(st.sampled_from([*joints(text), len(text)]))
        text = f"{text[:at]} {word} {text[at:]}"

    assert steps_run(row, text) in (steps, None), text


def test_an_adverb_seldom_brings_a_question():
    outcomes = Counter(
        steps_run(row, f"{ADVERBS[language_of(row)][place % 3]} {row.text}") == steps
        for place, (row, steps) in enumerate(running_at_once())
        if row.kind == "plain"
    )

    assert outcomes[True] > 0.7 * outcomes.total()
