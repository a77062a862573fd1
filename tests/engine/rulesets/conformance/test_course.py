"""In every ruleset a battle ends, never stalls, survives being saved, and can be put into words."""

import json

import pytest
from msgspec.structs import replace

from engine.battle.log import lines_for
from engine.protocol.codec import to_json
from engine.protocol.events import PUBLIC
from engine.protocol.prompt import Action, checked
from engine.rules.computer import LEVELS
from engine.rules.context import ActionContext
from locales import LANGUAGES
from locales.speaker import Speaker
from tests.support.moments import (
    load,
    moments_of,
    most_seats,
    records,
)
from tests.support.playing import MOST_ACTIONS, begin, random_action, random_setup
from tests.support.twins import state_of


def test_random_legal_play_ends(rules):
    for _, referee in records(rules):
        result = referee.view(PUBLIC).result

        assert sorted(standing.seat for standing in result.standings) == list(range(referee.battle.seats))
        assert referee.battle.clocks.next_alarm() is None
        assert all(referee.view(viewer).prompt is None for viewer in referee.battle.feeds)


def test_every_action_on_offer_is_among_those_that_registration_checked(rules):
    offered = set()
    for moment in moments_of(rules, 100):
        scene = rules.scene(load(rules, moment.saved).state, moment.seat)
        offered |= {option.action for option in (*scene.prompt.options, *scene.anytime)}

    assert offered
    assert offered <= set(rules.action_names)


def test_random_play_ends_with_every_seat_taken(rules, rng):
    seats = most_seats(rules)
    battle = begin(rules, random_setup(rules, rng, seats), rng).battle
    # Without a referee, who would make everybody's view after every action.
    state, context = state_of(rules, battle), ActionContext(battle.dice, seats)

    for _ in range(MOST_ACTIONS):
        if not (waiting := rules.waiting(state)):
            break
        seat = rng.choice(sorted(waiting))
        scene = rules.scene(state, seat)
        rules.act(state, seat, checked(random_action(scene, rng), scene.prompt.options), context)

    assert len(rules.outcome(state).standings) == seats


def test_a_battle_that_nobody_plays_ends(rules, rng):
    referee = begin(rules, random_setup(rules, rng, rules.catalogue.min_seats), rng)

    for _ in range(200):
        if alarm := referee.battle.clocks.next_alarm():
            referee.tick(alarm)

    assert referee.battle.over


def test_resigning_at_any_moment_never_stalls_a_battle(rules, rng):
    for moment in moments_of(rules, 3):
        referee = load(rules, moment.saved)
        for seat in rng.sample(range(referee.battle.seats), referee.battle.seats):
            if any(option.action == "resign" for option in referee.view(seat).anytime):
                referee.act(seat, Action(action="resign"), now=0.0)
                assert seat not in referee.battle.clocks.running
                assert referee.battle.over or referee.battle.clocks.running

        assert referee.battle.over


def test_exactly_those_with_a_prompt_are_on_the_clock_and_its_default_is_legal(rules):
    for moment in moments_of(rules, 10):
        referee = load(rules, moment.saved)
        prompts = {viewer: referee.view(viewer).prompt for viewer in referee.battle.feeds}

        assert {viewer for viewer, prompt in prompts.items() if prompt} == set(referee.battle.clocks.running)
        referee.act(moment.seat, prompts[moment.seat].default, now=0.0)


def test_saving_and_loading_after_each_action_changes_nothing(rules):
    for moments, unsaved in records(rules):
        saved = moments[0].saved
        for moment in moments:
            assert saved == moment.saved
            referee = load(rules, saved)
            referee.act(moment.seat, moment.action, now=0.0)
            saved = to_json(referee.battle)

        assert saved == to_json(unsaved.battle)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_view_and_every_line_speaks(rules, language):
    speak = Speaker(language, [f"Player {seat}" for seat in range(most_seats(rules))])
    said = [rules.catalogue]
    for moment in moments_of(rules, 10):
        referee = load(rules, moment.saved)
        preview = referee.preview(moment.seat, [moment.action])
        said += [*map(referee.view, referee.battle.feeds), replace(preview, then=[*preview.then])]
    for _, referee in records(rules):
        said += map(referee.view, referee.battle.feeds)
        said += [event.line for entry in referee.written for event in entry.events if event.line]

    for model in said:
        spoken = json.dumps(speak.json(model))
        assert '"key":' not in spoken
        assert "{$" not in spoken


def test_a_view_carries_the_latest_lines_of_its_viewers_whole_log(rules):
    for _, referee in records(rules):
        for viewer in referee.battle.feeds:
            latest = referee.view(viewer).log

            assert latest == lines_for(viewer, referee.written)[-len(latest) :]


@pytest.mark.parametrize("level", LEVELS)
def test_a_computer_player_answers_every_prompt_legally(rules, level, rng):
    for moment in moments_of(rules, 5):
        referee = load(rules, moment.saved)

        referee.act(moment.seat, rules.decide(referee.knowledge(moment.seat), level, rng), now=0.0)

        assert referee.written[-1].seat == moment.seat
