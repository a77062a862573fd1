"""In every ruleset a character's sheet goes into a scene, and comes back with only what the scene did."""

from contextlib import suppress

import pytest
from msgspec.structs import replace

from engine.battle.gm import overrides
from engine.protocol.codec import deep_copy
from engine.protocol.events import GM
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.rules.content_overlay import extended
from engine.rules.setup import Entrant, Setup
from engine.rulesets import RULESETS
from locales import LANGUAGES
from locales.speaker import Speaker
from tests.support.playing import GM_ID, begin, next_move


@pytest.fixture
def rules(rules):
    """With gear, where that is a set of its own."""
    return extended(rules, next(iter(rules.kit_sets.values()), {}))


def scene_for(rules, rng, *characters):
    entrants = [Entrant(kit, side=0, sheet=sheet) for kit, sheet in characters]
    house_rules = {rule.id: rule.default for rule in rules.catalogue.house_rules}
    setup = Setup(rules.catalogue.maps[0].id, entrants, house_rules, scene=True)
    return begin(rules, deep_copy(setup), rng, gm="overseer")


def gm_does(referee, action, **args):
    overrides.command(referee, GM_ID, Action(f"gm_{action}", args), 0.0, None, referee.written, [1, 2])


def veteran(rules, kit):
    """Hurt in every gauge, with other gear than the kit's, and things that the content lacks."""
    sheets = rules.sheets
    new = sheets.issued(kit)
    return replace(
        new,
        level=3,
        losses=dict.fromkeys(sheets.rested(kit, new), 1),
        weapons=["sling", *reversed(sheets.weapons)],
        items=dict.fromkeys([*sheets.supplies, "rope"], 1),
        portrait=sheets.portraits[-1],
    )


def test_a_sheet_survives_a_battle_in_which_nothing_happened(rules, rng):
    for kit in (card.id for card in rules.catalogue.kits):
        for sheet in (rules.sheets.issued(kit), veteran(rules, kit)):
            [first] = rules.sheets.after(scene_for(rules, rng, (kit, sheet)).state, [sheet])
            [second] = rules.sheets.after(scene_for(rules, rng, (kit, first)).state, [first])

            assert rules.sheets.gauges(kit, first) == rules.sheets.gauges(kit, sheet), kit
            assert replace(first, losses={}) == replace(sheet, losses={}), kit
            assert second == first, kit


def test_a_scene_shows_the_health_that_the_sheet_does(rules, rng):
    kit = rules.catalogue.kits[1].id
    sheet = veteran(rules, kit)

    unit = scene_for(rules, rng, (kit, sheet)).view(GM).units[0]

    own, shown = next(iter(rules.sheets.gauges(kit, sheet).values())), unit.gauges["hp"]
    assert (shown.value, shown.max) == (own.value, own.max) == (own.max - 1, own.max)


def test_wounds_and_falls_come_back_each_on_their_own_sheet(rules, rng):
    kit = rules.catalogue.kits[1].id
    new = rules.sheets.issued(kit)
    referee = scene_for(rules, rng, (kit, new), (kit, new), (kit, new))
    units = sorted(referee.view(GM).units, key=lambda unit: unit.seat)

    gm_does(referee, "hp", unit=units[0].id, value=units[0].gauges["hp"].value - 1)
    for unit in (unit for unit in units if unit.seat == 1):
        gm_does(referee, "hp", unit=unit.id, value=0)
    hurt, fallen, whole = rules.sheets.after(referee.state, [new] * 3)

    health = next(iter(rules.sheets.gauges(kit, hurt).values()))
    assert (health.value, hurt.fallen) == (health.max - 1, False)
    assert fallen.fallen
    assert (fallen.weapons, fallen.items) == (new.weapons, new.items)
    assert whole == new


def test_the_health_that_a_gm_sets_is_the_health_that_comes_back(rules, rng):
    kit = rules.catalogue.kits[1].id
    sheet = veteran(rules, kit)
    referee = scene_for(rules, rng, (kit, sheet))
    unit = referee.view(GM).units[0]
    most = unit.gauges["hp"].max

    with suppress(Refusal):
        gm_does(referee, "hp", unit=unit.id, value=most + 20)
    gm_does(referee, "hp", unit=unit.id, value=most - 2)

    [after] = rules.sheets.after(referee.state, [sheet])
    assert next(iter(rules.sheets.gauges(kit, after).values())).value == most - 2


def test_whoever_leaves_a_scene_has_not_fallen_and_keeps_their_gear(rules, rng):
    kit = rules.catalogue.kits[1].id
    sheet = veteran(rules, kit)
    referee = scene_for(rules, rng, (kit, sheet), (kit, sheet))

    gm_does(referee, "kick", player="0")

    left, stayed = rules.sheets.after(referee.state, [sheet, sheet])
    assert left == stayed
    assert replace(left, losses={}) == replace(sheet, losses={})


def test_whoever_leaves_a_scene_takes_their_wounds_along(rules, rng):
    kit = rules.catalogue.kits[1].id
    new = rules.sheets.issued(kit)
    referee = scene_for(rules, rng, (kit, new), (kit, new))
    unit = next(unit for unit in referee.view(GM).units if unit.seat == 0)
    gm_does(referee, "hp", unit=unit.id, value="-1")
    stayed = rules.sheets.after(referee.state, [new, new])[0]

    referee.act(0, Action("resign"), 0.0)

    assert rules.sheets.after(referee.state, [new, new])[0] == stayed != new


def test_a_frame_that_the_gm_lends_a_company_is_on_no_sheet(rng):
    rules = RULESETS["frames"]
    kit = rules.catalogue.kits[1].id
    new = rules.sheets.issued(kit)
    referee = scene_for(rules, rng, *[(kit, new)] * 3)
    own = [unit.id for unit in referee.view(GM).units if unit.seat == 0]
    assert len(own) < len(rules.sheets.rested(kit, new)), "a party of three keeps a frame in reserve"

    gm_does(referee, "spawn", kit=next(iter(rules.cast)), cell=(0, 0), side="1")
    [lent] = [unit.id for unit in referee.view(GM).units if unit.seat == 0 and unit.id not in own]
    gm_does(referee, "hp", unit=lent, value="-2")

    assert rules.sheets.after(referee.state, [new] * 3)[0] == new


def test_one_who_has_lost_everything_can_still_play(rules, rng):
    kit = rules.catalogue.kits[1].id
    new = rules.sheets.issued(kit)
    spent = replace(new, losses=dict.fromkeys(rules.sheets.rested(kit, new), 9999), weapons=[], items={})
    referee = scene_for(rules, rng, (kit, spent), (kit, new))

    assert not any(place.out for place in referee.view(GM).order)
    gm_does(referee, "resume")
    for _ in range(12):
        if any(seat < 2 for seat in referee.battle.clocks.running):
            referee.act(*next_move(referee, rng), 0.0)


@pytest.mark.parametrize("language", LANGUAGES)
def test_all_that_a_sheet_can_hold_has_a_name(rules, language):
    speaker, sheets, kit = Speaker(language), rules.sheets, rules.catalogue.kits[0].id
    gauges = sheets.rested(kit, sheets.issued(kit)).values()
    names = [*sheets.weapons.values(), *(supply.name for supply in sheets.supplies.values())]

    assert all(map(speaker, [*names, *(gauge.label for gauge in gauges)]))
