"""The rulebook fits a chat message, and its figures are those that the engine plays by."""

import re

import pytest
from markdown_it import MarkdownIt

from engine.rules.toolkit.maps import MOST_SEATS
from engine.rulesets import RULESETS
from engine.rulesets.arena.conditions import HEADSHOT_FACE, Conditions
from engine.rulesets.arena.house_rules import HouseRules
from locales import LANGUAGES, Translator
from tests.support.gear import FIELD

CONTENT = RULESETS["arena"].content
NUMBERS = CONTENT.numbers
PLAIN_MARKUP = {"h1", "h2", "p", "ul", "li", "strong", "em", ""}


@pytest.fixture(params=LANGUAGES)
def words(request):
    return Translator(request.param)


def sections(words):
    return words.rulebook("arena").split("\n## ")[1:]


def figures(text):
    return [int(figure) for figure in re.findall(r"\d+", text)]


def line_with(words, text):
    [line] = [line for line in words.rulebook("arena").splitlines() if text in line]
    return line


def percent(attack, exact_roll):
    terms = Conditions(ground=".", numbers=NUMBERS, house=HouseRules(exact_roll=exact_roll))
    return round(100 * terms.odds(attack))


def test_it_uses_only_markup_that_a_chat_can_show(words):
    blocks = MarkdownIt().enable("table").parse(words.rulebook("arena"))
    tokens = [*blocks, *(child for block in blocks for child in block.children or [])]

    assert {token.tag for token in tokens} <= PLAIN_MARKUP
    assert all(block.level == 0 for block in blocks if block.tag == "ul")
    assert max(map(len, sections(words))) < 3000


def test_it_lists_every_kit_as_the_content_has_it(words):
    for number, (name, kit) in enumerate(CONTENT.kits.items(), 1):
        line = line_with(words, f"**{number}. {words.say(f'arena-kit-{name}')}.**")

        assert figures(line)[1:3] == [kit.armour, NUMBERS.action_points + kit.ap]
        assert figures(line)[-1] == kit.knife
        for gun in (kit.main, kit.second):
            weapon, called = CONTENT.weapons[gun], words.say(f"arena-weapon-{gun}")
            mark = " 🎯" if weapon.head else ""
            assert f" {called} {weapon.damage}×{weapon.magazine}{mark},".lower() in line.lower()


def test_it_prices_every_action_under_the_name_on_its_button(words):
    for action, cost in [("move", 1), *NUMBERS.costs]:
        assert figures(line_with(words, f"**{words.say(f'arena-action-{action}')}**")) == [cost]


def test_its_other_figures_are_the_engines(words):
    _, kits, turn, attacks, sight, _, _, teams, end, *_ = sections(words)
    aimed, snap, knife = (NUMBERS.to_hit[attack] for attack in ("aimed_shot", "snap_shot", "knife"))

    assert figures(kits)[0] == HouseRules().hit_points
    assert figures(turn)[:3] == [NUMBERS.action_points, NUMBERS.wounded_hp, NUMBERS.wounded_ap]
    assert figures(attacks) == [
        *(aimed, percent("aimed_shot", "hits")),
        *(snap, percent("snap_shot", "hits")),
        *(knife, percent("knife", "hits")),
        *(HEADSHOT_FACE, NUMBERS.headshot_damage),
        *(aimed, snap, percent("aimed_shot", "misses"), percent("snap_shot", "misses")),
    ]
    assert figures(sight) == [90]
    assert figures(teams) == [RULESETS["arena"].catalogue.min_seats, MOST_SEATS]
    assert figures(end) == [0, NUMBERS.ring_round, NUMBERS.ring_damage, NUMBERS.last_round, NUMBERS.time_outs]


def test_it_gives_each_item_of_the_field_set_its_figures(words):
    for name, item in FIELD.content.items.items():
        does = item.does.trap or item.does
        aiming = [item.range if item.lob else None, item.to_hit, item.radius]
        amounts = [amount and amount.bonus for amount in (does.damage, does.heal)]
        effects = [*amounts, does.ap, *(turns for _, turns in does.statuses), does.smoke, does.detect]

        line = line_with(words, f"- **{words.say(f'arena-item-{name}')}**")

        assert figures(line) == [item.cost, *filter(None, aiming + effects)]


def test_its_other_figures_for_gear_are_the_engines(words):
    *_, items, wounds, features, goals, _ = sections(words)
    gear = FIELD.content.numbers.gear
    costs = gear.costs

    assert figures(items)[-2:] == [costs.take_item, costs.hand_over]
    assert figures(wounds) == [gear.bleeding_damage, NUMBERS.wounded_ap, costs.burst, 8]
    assert figures(features) == [
        *(costs.open_door, costs.close_door, costs.search),
        *(gear.crate_items, gear.hazard_damage, NUMBERS.costs.turn),
    ]
    assert figures(goals) == [
        *(gear.hold_points, gear.artefact_round, costs.take_artefact, gear.bearer_ap, NUMBERS.last_round)
    ]
