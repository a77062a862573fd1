"""What conditions and orders ahead promise under every ruleset, checked on seeded random battles."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from engine.battle import effects, orders, plans
from engine.battle.ahead import TurnAhead
from engine.battle.referee import Referee
from engine.protocol.codec import to_json
from engine.protocol.events import GM
from engine.protocol.order import ANY_ATTACK, GO_ON, Order, Step
from engine.protocol.refusal import Refusal
from engine.rulesets import RULESETS
from locales import LANGUAGES
from locales.speaker import Speaker
from tests.support.moments import load, moments_of
from tests.support.plans import follow_plans, random_order
from tests.support.playing import begin, meddle, next_move, random_action, random_setup
from tests.support.traits import traits_of
from tests.support.twins import twin_battle


@pytest.fixture(params=RULESETS.values(), ids=RULESETS)
def rules(request):
    return request.param


def waiting_seats(rules, count):
    """Battles in which a seat is not asked and may give an order ahead, each with the next moment."""
    for moment in moments_of(rules, count):
        for seat in range(load(rules, moment.saved).battle.seats):
            referee = load(rules, moment.saved)
            try:
                ahead = TurnAhead(referee, seat)
            except Refusal:
                continue
            if seat not in referee.battle.clocks.running:
                yield referee, seat, ahead, moment


def test_the_turn_ahead_offers_what_its_preview_accepts_and_tells_nothing_hidden(rules):
    rng, tried = Random(1), 0
    for referee, seat, ahead, moment in waiting_seats(rules, 8):
        view = ahead.shown_in(referee.view(seat))

        assert ahead.preview([random_action(view, rng)]).refusal is None
        assert to_json(referee.battle) == moment.saved
        assert referee.scenes().state == referee.state
        if traits_of(rules.id).secrets:
            twin = Referee(rules, twin_battle(rules, referee.battle, seat, rng))
            assert TurnAhead(twin, seat).scene == ahead.scene
        tried += 1
    assert tried > 5


def shown_to_others(referee, seat):
    battle = referee.battle
    others = {viewer: (referee.view(viewer), feed) for viewer, feed in battle.feeds.items() if viewer != seat}
    return to_json([others, battle.entries, battle.last_hash, battle.next_alarm(), battle.state, battle.dice])


def test_keeping_replacing_losing_or_withdrawing_an_order_moves_nothing_for_anyone_else(rules):
    rng, outcomes = Random(2), Counter()
    for referee, seat, ahead, moment in waiting_seats(rules, 12):
        twin, view = load(rules, moment.saved), ahead.shown_in(referee.view(seat))
        for _ in range(2):
            plans.keep(referee, seat, random_order(view, rng))
            follow_plans(referee)
            assert referee.view(seat).plan.status == "waiting"
            assert shown_to_others(referee, seat) == shown_to_others(twin, seat)
        for either in (referee, twin):
            either.act(moment.seat, moment.action, now=0.0)
        if seat in referee.battle.clocks.running or twin.battle.over:
            continue
        follow_plans(referee)
        assert shown_to_others(referee, seat) == shown_to_others(twin, seat)
        with suppress(Refusal):
            orders.withdraw(referee, seat)
            outcomes["withdrawn"] += 1
        assert shown_to_others(referee, seat) == shown_to_others(twin, seat)
    assert outcomes["withdrawn"] > 0


@pytest.mark.parametrize("name", [name for name in RULESETS if traits_of(name).secrets])
def test_twin_battles_agree_on_a_plan_and_on_what_it_does_first(name):
    rules, rng, differed = RULESETS[name], Random(3), 0
    for moment in moments_of(rules, 12):
        for seat in range(load(rules, moment.saved).battle.seats):
            referee = load(rules, moment.saved)
            twin = Referee(rules, twin_battle(rules, referee.battle, seat, rng))
            differed += twin.battle.state != referee.battle.state
            try:
                order = random_order(TurnAhead(referee, seat).shown_in(referee.view(seat)), rng)
            except Refusal:
                continue
            order, seen = replace(order, steps=order.steps[1:] or order.steps), []
            for either in (referee, twin):
                plans.keep(either, seat, order)
                kept = either.view(seat)
                follow_plans(either)
                seen.append((kept, [(entry.action, entry.args) for entry in either.written[:1]]))
            assert seen[0] == seen[1]
    assert differed > 0


@pytest.mark.parametrize("terms", [{}, {"gm": "overseer"}, {"gm": "overseer", "refereed": True}], ids=str)
def test_any_mix_of_plans_play_and_overrides_never_stalls_and_replays_from_the_log(rules, terms):
    rng, ends, now = Random(4), Counter(), 0.0
    referee = begin(rules, random_setup(rules, rng, 3), rng, **terms)
    battle, speakers = referee.battle, [Speaker(language, ["Player"] * 3) for language in LANGUAGES]
    for _ in range(50):
        if battle.over:
            break
        seat = rng.randrange(battle.seats)
        with suppress(Refusal):
            if referee.view(seat).prompt:
                plans.give(referee, seat, random_order(referee.view(seat), rng), now)
            else:
                plans.keep(
                    referee, seat, random_order(TurnAhead(referee, seat).shown_in(referee.view(seat)), rng)
                )
        follow_plans(referee, now)
        if terms and not battle.over and (rng.random() < 0.3 or not battle.clocks.running):
            now = meddle(referee, rng, now + 1)
        elif battle.clocks.running:
            seat, action = next_move(referee, rng)
            referee.act(seat if seat < battle.seats else GM, action, now)
        follow_plans(referee, now)
        traits_of(rules.id).assert_sound(referee.state)
        assert battle.over or battle.next_alarm() is not None
        assert all(referee.view(seat).prompt for seat in battle.clocks.running if seat < battle.seats)
        assert to_json(load(rules, to_json(battle)).battle) == to_json(battle)
        for plan in battle.plans.values():
            ends[plan.status] += 1
            assert all("plan-" not in str(speaker.json(plan.card())) for speaker in speakers)

    *_, last = effects.rerun(rules, referee.written)
    assert last.state == referee.state
    assert ends["waiting"] > 0
    assert ends["done"] + ends["dropped"] > 0


def test_an_attack_drops_an_order_ahead_unless_it_says_otherwise(rules):
    ends = {False: Counter(), True: Counter()}
    for moment in moments_of(rules, 60):
        for goes_on in ends:
            referee = load(rules, moment.saved)
            units = referee.view(moment.seat).units
            victims = [
                unit.seat
                for unit in units
                if unit.id == moment.action.args.get("target") and not unit.friendly
            ]
            if not victims or victims[0] is None:
                continue
            with suppress(Refusal):
                plans.keep(
                    referee, victims[0], Order([Step(ANY_ATTACK)], [Step(GO_ON)], [Step(GO_ON)] * goes_on)
                )
            referee.act(moment.seat, moment.action, now=0.0)
            follow_plans(referee)
            if plan := referee.view(victims[0]).plan:
                ends[goes_on][plan.reason.key if plan.reason else plan.status] += 1

    assert ends[False]["plan-stopped-by-attacked"] > 0
    assert ends[True]["plan-stopped-by-attacked"] == 0 < ends[True].total()
