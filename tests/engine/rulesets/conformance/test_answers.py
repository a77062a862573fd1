"""Every ruleset accepts what it offers, and refuses the rest without changing anything."""

import pytest

from engine.battle.gm import overrides, rulings
from engine.protocol.codec import to_json
from engine.protocol.prompt import Action, checked
from engine.protocol.refusal import Refusal
from engine.rules.context import ActionContext
from locales import LANGUAGES
from locales.speaker import Speaker
from tests.support.moments import answers_to, any_answer, load, moments_of
from tests.support.playing import random_action
from tests.support.twins import state_of

MOST_ANSWERS = 150
"""So many combinations of an option's choices are tried: all of them, or else a sample."""


JUNK = [True, -1, 10**30, 1.5, "", "u99", "\ud800", {}, {"a": []}, [], [[]], [None], [0], [0, 0, 0]]
JUNK += [[-1, -1], [[10**9, 0]], [[0.0, 0.0]], [[True, False]], [["0", "0"]], [[0, 0]] * 61]


def junk_for(view):
    """Every option with rubbish for each of its arguments, and with one that it does not take."""
    junk = [Action(action="no such action")]
    for option in view.prompt.options:
        junk += [Action(action=option.action, args={"no such argument": 1})]
        junk += [
            Action(action=option.action, args={param.name: value})
            for param in option.params
            for value in JUNK
        ]
    return junk


def test_nothing_that_the_rules_offer_can_be_done_during_a_pause(rules, rng):
    for moment in moments_of(rules, 2):
        referee = load(rules, moment.saved)
        scene, referee.battle.gm = rules.scene(referee.state, moment.seat), "seated"
        overrides.command(referee, 1, Action(action="gm_pause"), now=0.0)
        standing = [any_answer(option, scene, rng) for option in scene.anytime]

        for action in (moment.action, *standing):
            with pytest.raises(Refusal, match="refusal-paused"):
                rulings.act(referee, moment.seat, action, now=0.0)


def test_every_combination_of_an_enabled_options_choices_is_accepted(rules, rng):
    for moment in moments_of(rules, 4):
        referee = load(rules, moment.saved)
        battle, view = referee.battle, referee.view(moment.seat)
        for option in (option for option in view.prompt.options if option.enabled):
            answers = answers_to(option, view)
            assert answers, f"{option.action} is enabled with nothing to choose"
            for answer in rng.sample(answers, min(len(answers), MOST_ANSWERS)):
                context = ActionContext(battle.dice, battle.seats)
                rules.act(state_of(rules, battle), moment.seat, checked(answer, view.prompt.options), context)


def test_a_disabled_option_is_refused_for_the_reason_it_shows(rules):
    reasons = set()
    for moment in moments_of(rules, 10):
        referee = load(rules, moment.saved)
        for option in referee.view(moment.seat).prompt.options:
            assert option.enabled == (option.reason is None)
            if not option.enabled:
                with pytest.raises(Refusal) as refused:
                    referee.act(moment.seat, Action(action=option.action), now=0.0)
                assert refused.value.reason == option.reason
                reasons.add(option.reason.key)

        assert to_json(referee.battle) == moment.saved
    assert reasons


def test_every_refusal_changes_nothing(rules, rng):
    for moment in moments_of(rules, 3):
        referee = load(rules, moment.saved)
        view = referee.view(moment.seat)
        idle = [seat for seat in range(referee.battle.seats) if seat not in referee.battle.clocks.running]
        attempts = [(seat, moment.action) for seat in idle]
        attempts += [(moment.seat, junk) for junk in rng.choices(junk_for(view), k=8)]
        for seat, action in attempts:
            with pytest.raises(Refusal) as refused:
                referee.act(seat, action, now=0.0)
            assert all(Speaker(language)(refused.value.reason) for language in LANGUAGES)

        assert to_json(referee.battle) == moment.saved
        assert referee.written == []
        # Whatever a refusal had spoiled in the referee's own state would be saved with the next action.
        untouched = load(rules, moment.saved)
        for either in (referee, untouched):
            either.act(moment.seat, moment.action, now=0.0)
        assert referee.battle == untouched.battle


def test_a_preview_never_raises_and_changes_nothing(rules, rng):
    for moment in moments_of(rules, 3):
        referee = load(rules, moment.saved)
        view = referee.view(moment.seat)
        assert referee.preview(moment.seat, [moment.action]).refusal is None
        for junk in rng.choices(junk_for(view), k=5):
            plan = [*(random_action(view, rng) for _ in range(rng.randrange(4))), junk]

            preview = referee.preview(moment.seat, plan)

            assert preview.refusal is not None
            assert len(preview.costs) < len(plan)
        assert referee.view(moment.seat) == view
