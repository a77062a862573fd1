"""No broadcast tells of its last rounds, nor carries anything but positions and the public journal."""

from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from engine.battle.broadcast import schedule
from engine.battle.broadcast.stills import Still
from engine.battle.effects import UNDO, undone_in
from engine.battle.gm import overrides
from engine.protocol.codec import from_json, to_json
from engine.protocol.events import GM, PUBLIC
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from tests.support.broadcasts import OnAir
from tests.support.playing import GM_ID, asked_in, begin, let_time_pass, meddle, random_action, random_setup

FORK = 3
MOST_STEPS = 600


def on_air(rules, rng, delay, **setup):
    """By the usual house rules, under which a battle has rounds enough."""
    usual = {rule.id: rule.default for rule in rules.catalogue.house_rules}
    terms = replace(random_setup(rules, rng), house_rules=usual, **setup)
    return OnAir(begin(rules, terms, rng, gm="overseer", broadcast=delay))


def step(show, rng, meddling=0.0):
    """Mostly the default answer, so that the battle lasts."""
    referee, battle = show.referee, show.battle
    if battle.paused_until is not None:
        overrides.command(referee, GM_ID, Action("gm_resume"), 0.0)
    elif rng.random() < meddling:
        meddle(referee, rng, 0.0)
    elif battle.clocks.running:
        seat = rng.choice(asked_in(battle))
        view = referee.view(seat)
        action = view.prompt.default if rng.random() < 0.4 else random_action(view, rng)
        with suppress(Refusal):
            referee.act(seat if 0 <= seat < battle.seats else GM, action, 0.0)
    elif battle.next_alarm() is not None:
        let_time_pass(referee)


def undo(show):
    overrides.command(show.referee, GM_ID, Action(UNDO), 0.0, log=[*show.referee.written])


def has_ended(show):
    return show.battle.over or show.battle.closes_at is not None


class Watcher:
    """Notes what is published whenever the round changes, and checks that nothing is at any other time."""

    def __init__(self, show):
        self.show, self.seen = show, {}

    def after(self, change):
        show, before = self.show, self.show.round
        route = change is undo and show.route()
        change(show)
        is_pushed = show.air()
        if show.round != before:
            self.seen.setdefault(show.round, []).append((is_pushed, show.published()))
        elif not show.battle.over:
            assert not is_pushed, "a push leaks"
            assert not route or route == show.route(), "an undo leaks"

    def plays_to(self, round_, rng, meddling=0.0, floor=0):
        """Says whether it got there, with no GM's undo having gone back beyond the round `floor`."""
        for _ in range(MOST_STEPS):
            if has_ended(self.show) or not floor <= self.show.round < round_:
                break
            self.after(lambda show: step(show, rng, meddling))
        return self.show.round == round_ and not has_ended(self.show)

    def undoes_to(self, round_):
        while self.show.round > round_:
            self.after(undo)


def twins_at(rules, delay):
    """Two battles that are one until the round FORK begins, and each of which then lasts `delay` more."""
    for seed in range(40):
        rng, show = Random(seed), on_air(rules, Random(seed), delay)
        while show.round < FORK and not has_ended(show):
            step(show, rng)
            show.air()
        if show.round != FORK or has_ended(show):
            continue
        one, other = Watcher(show), Watcher(show.twin())
        if one.plays_to(FORK + delay, rng) and other.plays_to(FORK + delay, rng, meddling=0.15, floor=FORK):
            return one, other, rng
    raise AssertionError("no battle lasts long enough")


def assert_twins_are_alike(rules, delay):
    one, other, _ = twins_at(rules, delay)
    assert one.show.battle.state != other.show.battle.state
    for twin in (one, other):
        twin.undoes_to(FORK)

    for round_ in range(FORK, FORK + delay + 1):
        published = {shown for twin in (one, other) for _, shown in twin.seen[round_]}
        assert len(published) == 1, "the broadcast leaks"
    assert one.seen[FORK + delay][0][0]
    assert other.seen[FORK + delay][0][0]
    assert one.seen[FORK + delay][0] != one.seen[FORK][-1]


@pytest.mark.parametrize("delay", [1, 2])
def test_twins_that_differ_in_their_last_rounds_publish_the_same_bytes_at_the_same_moments(rules, delay):
    assert_twins_are_alike(rules, delay)


def test_the_twins_catch_a_broadcast_that_is_a_round_early(rules, monkeypatch):
    due_in = schedule.due_in
    monkeypatch.setattr(schedule, "due_in", lambda battle, airing: due_in(battle, replace(airing, delay=0)))

    with pytest.raises(AssertionError, match="leaks"):
        assert_twins_are_alike(rules, 1)


def test_an_undo_into_what_was_published_takes_that_back_for_good(rules):
    one, _, rng = twins_at(rules, 1)
    show = one.show
    assert show.broadcast.round == FORK - 1

    one.undoes_to(1)

    assert (show.broadcast.round, show.broadcast.scene.units, len(show.frames())) == (None, [], 1)
    undone = undone_in(show.referee.written)
    one.plays_to(FORK + 1, rng)
    overrides.command(show.referee, GM_ID, Action("gm_end"), 0.0)
    shown = {n for n, _ in show.stills(0, schedule.due_in(show.battle, show.battle.airing))}
    assert max(shown) > max(undone)
    assert not shown & undone


@pytest.mark.parametrize("scene", [False, True], ids=["duel", "scene"])
def test_a_broadcast_carries_positions_and_the_public_journal_and_nothing_else(rules, scene):
    rng = Random(2)
    show, public_lines, lines = on_air(rules, rng, 1, scene=scene), [], []
    for _ in range(120):
        if has_ended(show):
            break
        logged = len(show.referee.written)
        step(show, rng, meddling=0.3)
        for entry in show.referee.written[logged:]:
            public_lines += [event.line for event in entry.events if PUBLIC in event.audience and event.line]
        if not (show.referee.written[logged:] and (entry := show.referee.written[-1]).still):
            continue
        still, public, truth = from_json(entry.still, Still), show.referee.view(PUBLIC), show.referee.view(GM)
        lines += still.lines
        public_lines += [event.line for event in rules.untold(show.referee.state) if PUBLIC in event.audience]
        assert [unit.id for unit in still.scene.units] == [unit.id for unit in public.units]
        poses = {unit.id: (unit.cell, unit.facing) for unit in truth.units}
        for unit, known in zip(still.scene.units, public.units, strict=True):
            assert (unit.cell, unit.facing) == poses.get(unit.id, (None, None))
            assert (unit.items, unit.kit, unit.statuses, unit.figures) == ([], None, [], [])
            assert unit.gauges.items() <= known.gauges.items()
            assert unit.icon == known.icon
        assert (still.scene.prompt, still.scene.anytime, still.scene.slates) == (None, [], [])
        assert {marker.icon for marker in still.scene.markers} <= {*rules.fixtures}
        assert {cue.unit for cue in still.cues} <= {None, *(unit.id for unit in public.units)}

    assert lines
    assert all(line in public_lines for line in lines)
    assert b'"key":"gm-' not in to_json(lines)
    assert any(entry.override for entry in show.referee.written)


def test_a_battle_without_a_broadcast_keeps_nothing_for_one(rules, rng):
    show = on_air(rules, rng, 0)
    for _ in range(10):
        step(show, rng)

    assert show.battle.airing is None
    assert not any(entry.still for entry in show.referee.written)
    assert b"broadcast" not in to_json(show.referee.view(PUBLIC))


def test_a_broadcast_changes_no_hash(rules):
    hashes = set()
    for delay in (0, 2):
        rng = Random(3)
        show = on_air(rules, rng, delay)
        for _ in range(20):
            step(show, rng)
        hashes.add(show.battle.last_hash)

    assert len(hashes) == 1
