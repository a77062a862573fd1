"""What conditions and orders ahead promise under every ruleset, checked on seeded random battles."""

from random import Random

import pytest

from engine.battle.ahead import TurnAhead
from engine.battle.referee import Referee
from engine.protocol.codec import to_json
from engine.protocol.refusal import Refusal
from engine.rulesets import RULESETS
from tests.engine.rulesets.test_conformance import load, moments_of
from tests.support.playing import random_action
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
