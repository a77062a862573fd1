"""The orders that the bot and the manual give as examples do what they are given for."""

import re
from functools import partial
from pathlib import Path
from random import Random

import pytest

from bot.orders import Question, read_order
from bot.orders.hint import example_of
from engine.rulesets import RULESETS
from locales import LANGUAGES
from locales.speaker import Speaker
from locales.translator import messages
from tests.bot.orders.scoring import untouched
from tests.bot.orders.situations import ARENA, ENERGY, NAMES, SEEDED, build
from tests.support.playing import begin, next_move, random_setup

DOCS = Path(__file__).parents[3] / "docs"
PAGES = {"orders.md": ("latin", "Anna"), "orders.ru.md": ("cyrillic", "Анна")}


def quoted_in(page):
    """All but the marks of a summary and of an emote."""
    text = (DOCS / page).read_text("utf-8").partition("## How well")[0]
    found = (quote for quote in re.finditer(r"`([^`]+)`", text) if not quote[1].endswith((":", "*")))
    return [(page, situation_at(text[: quote.start()]), quote[1]) for quote in found]


def situation_at(text):
    """That of the section or the row of a table in which the text ends."""
    if not text.rpartition("\n## ")[2].startswith(("Gear", "Снаряжение")):
        return "sighted"
    return "house" if re.search("door|crate|hazard|двер|ящик|аномал", text.rpartition("\n")[2]) else "squad"


@pytest.mark.parametrize(
    ("page", "situation", "order"), [quoted for page in PAGES for quoted in quoted_in(page)]
)
def test_the_manuals_orders_run_at_once_and_its_questions_do_not(page, situation, order):
    alphabet, player = PAGES[page]
    view, preview = untouched(situation, alphabet)

    if order.endswith("?"):
        with pytest.raises(Question):
            read_order(order, view, NAMES[player], preview)
    else:
        assert read_order(order, view, NAMES[player], preview).steps


def prompts(rules):
    """The labelled situations, and then each moment of a battle at random."""
    for situation in (*ARENA, *ENERGY, *SEEDED):
        if (referee := build(situation)).rules.id == rules.id:
            yield referee, 0
    for seed in range(6):
        rng = Random(seed)
        referee = begin(rules, random_setup(rules, rng, seats=3), rng)
        for _ in range(40):
            if not referee.battle.over:
                seat, action = next_move(referee, rng)
                yield referee, seat
                referee.act(seat, action, 0)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_each_of_the_bots_examples_runs_at_once_in_both_languages(ruleset):
    untried = {key for key in messages("en") if key.startswith(f"orders-example-{ruleset}-")}
    for referee, seat in prompts(RULESETS[ruleset]):
        view = referee.view(seat)
        for option in (option for option in view.prompt.options if option.enabled):
            text = example_of(view, option)
            if text and text.key in untried and not option.warning:
                for language in LANGUAGES:
                    order = Speaker(language, NAMES["Анна"], view.alphabet)(text)
                    assert read_order(order, view, NAMES["Анна"], partial(referee.preview, seat)).steps, order
                untried.remove(text.key)
        if not untried:
            break

    assert untried == set()
