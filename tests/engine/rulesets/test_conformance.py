"""What every ruleset promises, checked on seeded random battles."""

import json
from collections import Counter, defaultdict
from copy import copy
from functools import cache
from itertools import cycle, product
from random import Random
from typing import NamedTuple
from zlib import crc32

import pytest
from msgspec.structs import replace

from engine.battle import effects
from engine.battle.gm import overrides, rulings
from engine.battle.log import GM_PREFIX, lines_for
from engine.battle.referee import Referee
from engine.battle.state import Battle
from engine.protocol.codec import from_json, to_json
from engine.protocol.events import GM, PUBLIC, Line
from engine.protocol.prompt import Action, checked
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Track
from engine.protocol.text import phrase
from engine.rules.computer import LEVELS
from engine.rules.context import ActionContext
from engine.rulesets import RULESETS
from locales import LANGUAGES
from locales.speaker import Speaker
from tests.support import keys
from tests.support.perils import perils
from tests.support.playing import MOST_ACTIONS, begin, mastered_battle, next_move, random_action, random_setup
from tests.support.traits import traits_of
from tests.support.twins import assert_secrets_go_unnoticed, assert_twins_look_alike, state_of, twin_state

MOST_ANSWERS = 150
"""So many combinations of an option's choices are tried: all of them, or else a sample."""

MASTERED = [
    {"seats": 2, "refereed": True, "steps": 28},
    {"seats": 4, "teams": True, "steps": 28},
    {"seats": 2, "scene": True, "steps": 40},
]

JUNK = [True, -1, 10**30, 1.5, "", "u99", "\ud800", {}, {"a": []}, [], [[]], [None], [0], [0, 0, 0]]
JUNK += [[-1, -1], [[10**9, 0]], [[0.0, 0.0]], [[True, False]], [["0", "0"]], [[0, 0]] * 61]


class Moment(NamedTuple):
    """A saved battle, and what was done next."""

    saved: str
    seat: int
    action: Action


class Record(NamedTuple):
    moments: list[Moment]
    referee: Referee


@pytest.fixture(params=RULESETS.values(), ids=RULESETS)
def rules(request):
    return request.param


@pytest.fixture(params=[name for name in RULESETS if traits_of(name).secrets])
def secretive(request):
    return RULESETS[request.param]


@pytest.fixture
def rng():
    return Random(1)


@cache
def records(rules):
    """Random battles, each played by one referee that was never saved or loaded."""
    return [record(rules, Random(seed), *context) for seed, context in enumerate(traits_of(rules.id).tables)]


def record(rules, rng, *context):
    referee = begin(rules, random_setup(rules, rng, *context), rng)
    moments = []
    while not referee.battle.over and len(moments) < MOST_ACTIONS:
        moments.append(Moment(to_json(referee.battle), *next_move(referee, rng)))
        referee.act(moments[-1].seat, moments[-1].action, now=0.0)
        traits_of(rules.id).assert_sound(referee.state)
    return Record(moments, referee)


def most_seats(rules):
    return max(card.max_seats for card in rules.catalogue.maps)


def load(rules, saved):
    return Referee(rules, from_json(saved, Battle))


def moments_of(rules, count):
    """About so many moments, evenly spread over the recorded battles, and one for each kind of action."""
    moments = [moment for record in records(rules) for moment in record.moments]
    by_kind = {moment.action.action: moment for moment in moments}
    return [*moments[:: max(len(moments) // count, 1)], *by_kind.values()]


def values_of(param, view):
    """Every value of a parameter, and None if it may be left out."""
    if param.kind == "number":
        values = list(range(param.min, param.max + 1))
    elif param.choices is None:
        values = list(product(range(len(view.board.rows[0])), range(len(view.board.rows))))
    else:
        values = [[value] if param.kind == "path" else value for value in param.values()]
    return [*values, None] if param.optional else values


def answers_to(option, view):
    names = [param.name for param in option.params]
    return [
        Action(action=option.action, args={k: v for k, v in zip(names, values, strict=True) if v is not None})
        for values in product(*(values_of(param, view) for param in option.params))
    ]


def any_answer(option, view, rng):
    values = {param.name: rng.choice(values_of(param, view)) for param in option.params}
    return Action(option.action, {name: value for name, value in values.items() if value is not None})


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


def test_nothing_that_the_rules_offer_can_be_done_during_a_pause(rules, rng):
    for moment in moments_of(rules, 2):
        referee = load(rules, moment.saved)
        scene, referee.battle.gm = rules.scene(referee.state, moment.seat), "seated"
        overrides.command(referee, 1, Action(action="gm_pause"), now=0.0)
        standing = [any_answer(option, scene, rng) for option in scene.anytime]

        for action in (moment.action, *standing):
            with pytest.raises(Refusal, match="refusal-paused"):
                rulings.act(referee, moment.seat, action, now=0.0)


def test_exactly_those_with_a_prompt_are_on_the_clock_and_its_default_is_legal(rules):
    for moment in moments_of(rules, 10):
        referee = load(rules, moment.saved)
        prompts = {viewer: referee.view(viewer).prompt for viewer in referee.battle.feeds}

        assert {viewer for viewer, prompt in prompts.items() if prompt} == set(referee.battle.clocks.running)
        referee.act(moment.seat, prompts[moment.seat].default, now=0.0)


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
        said += [*map(referee.view, referee.battle.feeds), referee.preview(moment.seat, [moment.action])]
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


def compare_twins(rules, moments, rng):
    """Returns how many pairs of twins differed, and how many of the actions were hidden from somebody."""
    differed = hidden = 0
    for moment in moments:
        referee = load(rules, moment.saved)
        for viewer in dict.fromkeys([moment.seat, rng.randrange(referee.battle.seats), PUBLIC]):
            differed += assert_twins_look_alike(referee, viewer, rng)
        hidden += bool(assert_secrets_go_unnoticed(referee, moment.seat, moment.action))
    return differed, hidden


def test_twin_battles_look_the_same_to_whoever_cannot_tell_them_apart(secretive, rng):
    differed, hidden = compare_twins(secretive, moments_of(secretive, 25), rng)

    assert differed > 0
    assert hidden > 0 or not traits_of(secretive.id).hides_actions


@pytest.mark.parametrize("level", LEVELS)
def test_a_computer_player_answers_every_prompt_legally(rules, level, rng):
    for moment in moments_of(rules, 5):
        referee = load(rules, moment.saved)

        referee.act(moment.seat, rules.decide(referee.knowledge(moment.seat), level, rng), now=0.0)

        assert referee.written[-1].seat == moment.seat


def test_what_a_computer_player_cannot_see_never_changes_its_move(secretive, rng):
    differed = 0
    for moment, level in zip(moments_of(secretive, 25), cycle(LEVELS)):
        state = load(secretive, moment.saved).state
        twin = twin_state(secretive, state, moment.seat, rng)
        differed += twin != state

        one, other = (
            secretive.decide(secretive.knowledge(version, moment.seat), level, Random(2))
            for version in (state, twin)
        )

        assert one == other
    assert differed > 0


def secret_of(state):
    return crc32(to_json(state))


def leak_into_a_view(rules, leaky):
    def describe(known):
        return replace(
            rules.describe(known[0]), tracks=[Track(id="leak", label=phrase("leak"), value=known[1])]
        )

    leaky.knowledge = lambda state, viewer: (rules.knowledge(state, viewer), secret_of(state))
    leaky.describe = describe


def leak_into_a_refusal(rules, leaky):
    def act(state, seat, action, context):
        raise Refusal("leak", secret=secret_of(state))

    leaky.act = act


def leak_into_ones_own_log(rules, leaky):
    def act(state, seat, action, context):
        rules.act(state, seat, action, context)
        context.tell([seat], Line(text=phrase("leak", secret=secret_of(state))))

    leaky.act = act


def leak_into_a_counter(rules, leaky):
    def act(state, seat, action, context):
        rules.act(state, seat, action, context)
        context.tell(context.everyone, Line(text=phrase("leak")))

    leaky.act = act


@pytest.mark.parametrize(
    ("plant", "caught"),
    [
        (leak_into_a_view, "a view leaks"),
        (leak_into_a_refusal, "a refusal leaks"),
        (leak_into_ones_own_log, "own action leaks"),
        (leak_into_a_counter, "a hidden action leaks"),
    ],
)
def test_the_twins_catch_a_planted_leak(rng, plant, caught):
    rules = RULESETS["arena"]
    leaky = copy(rules)
    plant(rules, leaky)

    with pytest.raises(AssertionError, match=caught):
        compare_twins(leaky, moments_of(rules, 25), rng)


def test_the_twins_of_every_ruleset_differ_enough_to_catch_a_leak(secretive, rng):
    leaky = copy(secretive)
    leak_into_a_view(secretive, leaky)

    with pytest.raises(AssertionError, match="a view leaks"):
        compare_twins(leaky, moments_of(secretive, 25), rng)


@cache
def spread_moments(rules):
    """Moments, each as its state and its seat. Those of the battles with most seats come first."""
    found = []
    for moments, _ in sorted(records(rules), key=lambda record: -record.referee.battle.seats):
        for moment in moments[:: max(len(moments) // 60, 1)]:
            state = state_of(rules, from_json(moment.saved, Battle))
            found.append((state, moment.seat))
    return found


def odds_by_action(prompt):
    found = defaultdict(set)
    for key in keys.keys_of(prompt):
        if key.odds is not None:
            found[key.action.action].add(key.odds)
    return found


def check_odds(rules, moments, rng):
    """Tries each action in two prompts, and in two more where its odds differ by target."""
    tried = Counter()
    for state, seat in moments:
        prompt = rules.scene(state, seat).prompt
        for action, odds in odds_by_action(prompt).items():
            if tried[kind := "several odds" if len(odds) > 1 else action] < 2:
                aimed = [key for key in keys.keys_of(prompt) if key.action.action == action]
                checks = [keys.assert_odds_are_true(rules, state, seat, key, rng) for key in aimed]
                tried[kind] += any(checks)
    return tried


def check_costs(rules, moments, rng):
    tried = Counter()
    for state, seat in moments:
        for key in keys.keys_of(rules.scene(state, seat).prompt):
            if tried[key.action.action] < 6:
                tried[key.action.action] += keys.assert_cost_is_true(rules, state, seat, key, rng)
    return tried.total()


def check_defeats(rules, moments, rng):
    return sum(keys.assert_defeat_asks_first(rules, state, seat, rng) for state, seat in moments)


@cache
def last_moments(rules):
    """The last ones of each seat in each battle, and the drawn ones in which a wrong key loses."""
    found = []
    for moments, referee in records(rules):
        for seat in range(referee.battle.seats):
            own = [moment for moment in moments if moment.seat == seat][-2:]
            found += [(state_of(rules, from_json(moment.saved, Battle)), seat) for moment in own]
    return [*((state, *rules.waiting(state)) for state in perils(rules.id)), *found]


def test_the_odds_on_a_key_are_those_of_its_action_for_each_target(rules, rng):
    tried = check_odds(rules, spread_moments(rules), rng)

    assert tried.total() >= 2
    assert tried["several odds"] or rules.id in ("arena", "frames"), "no prompt had targets of differing odds"


def test_the_cost_on_a_key_is_what_its_action_takes_for_each_target(rules, rng):
    has_costs = any(
        key.option.cost
        for state, seat in spread_moments(rules)
        for key in keys.keys_of(rules.scene(state, seat).prompt)
    )

    assert bool(check_costs(rules, spread_moments(rules), rng)) == has_costs


def test_an_action_that_surely_ends_its_own_players_battle_asks_first(rules, rng):
    assert check_defeats(rules, last_moments(rules), rng) >= len(perils(rules.id))


def with_options(rules, change):
    """A copy of the rules, each of whose prompts' options is changed."""

    def describe(known):
        scene = rules.describe(known)
        prompt = scene.prompt and replace(scene.prompt, options=[*map(change, scene.prompt.options)])
        return replace(scene, prompt=prompt)

    faulty = copy(rules)
    faulty.describe = describe
    return faulty


def one_targets_odds_for_all(option):
    bare = [
        replace(param, choices=param.values()) if param.kind == "unit" else param for param in option.params
    ]
    return replace(option, params=bare)


def test_the_check_of_odds_catches_a_key_that_promises_too_much(rules, rng):
    def boastful(option):
        return replace(one_targets_odds_for_all(option), odds=option.odds and 1.0)

    with pytest.raises(AssertionError, match="wrong odds"):
        check_odds(with_options(rules, boastful), spread_moments(rules), rng)


@pytest.mark.parametrize("ruleset", ["energy", "rollkeep"])
def test_the_check_of_odds_catches_a_key_that_keeps_another_targets(ruleset, rng):
    rules = RULESETS[ruleset]
    several = [
        (state, seat)
        for state, seat in spread_moments(rules)
        if any(len(odds) > 1 for odds in odds_by_action(rules.scene(state, seat).prompt).values())
    ]

    with pytest.raises(AssertionError, match="wrong odds"):
        check_odds(with_options(rules, one_targets_odds_for_all), several, rng)


@pytest.mark.parametrize("ruleset", ["arena", "energy", "stack"])
def test_the_check_of_costs_catches_a_key_that_is_too_cheap(ruleset, rng):
    rules = RULESETS[ruleset]
    cheap = with_options(rules, lambda option: replace(option, cost=option.cost and option.cost - 1))

    with pytest.raises(AssertionError, match="wrong cost"):
        check_costs(cheap, spread_moments(rules), rng)


@pytest.mark.parametrize("ruleset", ["arena", "energy", "frames", "stack"])
def test_the_check_of_defeats_catches_a_key_or_a_preview_that_does_not_ask(ruleset, rng):
    rules = RULESETS[ruleset]
    silent_keys, silent_previews = (
        with_options(rules, lambda option: replace(option, confirm=None)),
        copy(rules),
    )
    silent_previews.preview = lambda known, actions: replace(rules.preview(known, actions), confirm=None)

    for faulty, caught in (
        (silent_keys, "no question: the key"),
        (silent_previews, "no question: the preview"),
    ):
        with pytest.raises(AssertionError, match=caught):
            check_defeats(faulty, last_moments(rules), rng)


def check_mastered_battle(rules, seed, **terms):
    rng, seqs, traits = Random(seed), {}, traits_of(rules.id)
    speakers = [Speaker(language, ["Player"] * terms["seats"]) for language in LANGUAGES]

    def watch(referee):
        battle = referee.battle
        traits.assert_sound(referee.state)
        assert battle.next_alarm() is not None or (battle.scene and not rules.waiting(referee.state))
        assert all(feed.seq >= seqs.get(viewer, 0) for viewer, feed in battle.feeds.items())
        seqs.update({viewer: feed.seq for viewer, feed in battle.feeds.items()})
        loaded = load(rules, saved := to_json(battle))
        loaded.count_changes()
        assert (loaded.state, to_json(loaded.battle)) == (referee.state, saved)
        if traits.secrets:
            assert_twins_look_alike(loaded, rng.randrange(PUBLIC, battle.seats), rng)
        if rng.random() < 0.2:
            rng.choice(speakers).json(loaded.view(GM))

    referee = mastered_battle(rules, rng, watch=watch, **terms)

    for step in effects.rerun(rules, referee.written):
        assert step.context.events == step.entry.events
    assert step.state == referee.state
    drawn = [die for entry in referee.written for die in entry.dice[entry.fixed :]]
    assert len(drawn) == referee.battle.dice.rolled
    for speak, viewer in product(speakers, referee.battle.feeds):
        assert all(speak(line.text) for line in lines_for(viewer, referee.written))
    return {entry.action for entry in referee.written}


@pytest.mark.parametrize("seed", range(len(MASTERED)))
def test_any_mix_of_play_overrides_undos_and_rulings_is_sound_leaks_nothing_and_ends(rules, seed):
    done = check_mastered_battle(rules, seed, **MASTERED[seed])

    assert effects.UNDO in done
    assert len({action for action in done if action.startswith(GM_PREFIX)}) > 4
    assert ("hold" in done) == ("refereed" in MASTERED[seed])
