"""Every wait of a battle ends, after a notice, and no time-out counts against someone who acted."""

import random

import pytest
from msgspec.structs import replace

from engine.battle import waits
from engine.battle.state import IDLE_NOTICE, LONGEST_IDLE, LONGEST_PAUSE, PAUSE_NOTICE
from engine.protocol.events import PUBLIC
from engine.records.verify import verify
from engine.rulesets import RULESETS
from engine.timing.hours import DAY_SECONDS
from engine.timing.outages import Outage
from tests.support import playing
from tests.support.playing import PACE
from tests.support.records import record_of, salted
from tests.support.scenes import mastered, scene


def strikes(referee, seat):
    """How many time-outs in a row the seat has been warned of, as the log says."""
    return [
        event.line.text.args["left"]
        for entry in referee.written
        if entry.action == "time_out" and entry.seat == seat
        for event in entry.events
        if event.line and getattr(event.line.text, "key", "").endswith("-log-time-out")
    ]


def test_a_player_who_acts_in_each_turn_and_never_ends_it_does_not_forfeit():
    battle = scene("A . # B", house={"ring": "off"})

    for cell in ["B1", "A1"] * 3:
        battle.A.moves(cell)
        battle.time_runs_out()
        battle.B.ends_turn()

    assert (battle.turn, strikes(battle.referee, 0)) == ("A", [])
    assert sum("does not count against you" in line for line in battle.A.log) == 6
    assert not any("time" in line for line in battle.B.log)


def test_three_empty_turns_in_a_row_still_forfeit_counted_from_the_last_with_an_action():
    battle = scene("A . # B", house={"ring": "off"})

    for acts in (False, False, True, False, False, False):
        if acts:
            battle.A.moves("B1")
        assert battle.turn == "A"
        battle.time_runs_out()
        if battle.turn:
            battle.B.ends_turn()

    assert (battle.winners, strikes(battle.referee, 0)) == ("B", [2, 1, 2, 1])


@pytest.mark.parametrize("ruleset", RULESETS)
def test_under_any_rules_one_action_a_run_is_never_a_strike_and_the_record_verifies(ruleset):
    rules, rng, now = RULESETS[ruleset], random.Random(1), 0
    with salted():
        referee = playing.begin(rules, playing.random_setup(rules, rng), rng)

    while not referee.battle.over and len(referee.written) < 150:
        if idle := [seat for seat, clock in referee.battle.clocks.running.items() if not clock.acted]:
            referee.act(idle[0], playing.random_action(referee.view(idle[0]), rng), now)
        else:
            now = playing.let_time_pass(referee)
    playing.play_out(referee, rng, now)

    # In the Stack each prompt has a clock of its own, so whoever answers never runs out of time.
    assert any(entry.action == "time_out" for entry in referee.written) or ruleset == "stack"
    assert strikes(referee, 0) == strikes(referee, 1) == []
    assert verify(record_of(referee), RULESETS).by_rules


def test_an_undo_does_not_turn_a_turn_with_actions_into_a_strike():
    battle = mastered("A . . # B")
    battle.A.moves("B1")
    battle.A.ends_turn()
    battle.gm.commands("undo")

    battle.time_runs_out()

    assert strikes(battle.referee, 0) == []


def test_a_pause_ends_by_itself_after_a_notice_and_at_a_pace_that_nobody_can_sleep_through():
    battle = mastered("A # B")
    battle.gm.commands("pause")

    battle.waits()
    assert (battle.now, battle.A.view.status) == (LONGEST_PAUSE - PAUSE_NOTICE, "paused")
    assert battle.A.view.log[-1].tone == "notice"
    battle.waits()

    assert (battle.now, battle.turn, battle.A.view.status) == (LONGEST_PAUSE, "A", "running")
    assert battle.A.view.clock.deadline == LONGEST_PAUSE + DAY_SECONDS


def test_a_match_stays_paused_for_as_long_as_its_tournament_is():
    battle = mastered("A # B")
    battle.gm.commands("pause")
    battle.waits()

    waits.tick(battle.referee, LONGEST_PAUSE, keep_paused=True)

    assert battle.A.view.status == "paused"


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("pace", [0, PACE])
def test_a_scene_that_nobody_touches_ends_after_a_notice_and_its_record_verifies(monkeypatch, ruleset, pace):
    rules, rng = RULESETS[ruleset], random.Random(2)
    monkeypatch.setattr(playing, "PACE", pace)
    setup = replace(playing.random_setup(rules, rng), scene=True)
    with salted():
        referee = playing.begin(rules, setup, rng, gm="overseer")

    while not referee.battle.over:
        now = playing.let_time_pass(referee)

    notices = [entry.at_ms / 1000 for entry in referee.written if entry.action == "notice"]
    assert (now, notices[-1]) == (LONGEST_IDLE, LONGEST_IDLE - IDLE_NOTICE)
    assert referee.view(PUBLIC).result.text.key == "gm-scene-abandoned"
    assert verify(record_of(referee), RULESETS).by_rules


def test_an_outage_postpones_a_ruling_a_pause_and_a_scenes_end():
    battle = mastered("A # B", refereed=True, against_gm=True, teams="AB")
    battle.gm.commands("resume")
    battle.A.ends_turn()
    saved = battle.referee.battle
    saved.pause(0)
    before = saved.held[0].deadline, saved.paused_until, saved.idle_until

    waits.give_back(saved, Outage(start=10, end=900))

    assert (saved.held[0].deadline, saved.paused_until, saved.idle_until) == tuple(at + 890 for at in before)
