"""A battle's life under any ruleset, shown on the Arena: seq, stale answers, clocks and feeds."""

import pytest

from engine.battle.feed import CUES_KEPT, LINES_KEPT
from engine.protocol.prompt import Action
from engine.protocol.refusal import Stale
from tests.support.playing import PACE
from tests.support.scenes import scene

SWITCH = Action(action="switch")


def seqs(battle):
    return [viewer.view.seq for viewer in (battle.A, battle.B, battle.public)]


def test_seq_counts_the_changes_to_each_viewers_own_view():
    battle = scene("A # B")
    assert seqs(battle) == [1, 1, 1]

    battle.A.turns("n")
    battle.referee.tick(now=1)
    assert seqs(battle) == [2, 1, 1]

    battle.A.ends_turn()
    assert seqs(battle) == [3, 2, 2]


def test_a_double_tap_acts_once():
    battle = scene("A # B")
    seq = battle.A.view.seq
    battle.referee.act(0, SWITCH, now=0, seq=seq)

    with battle.refuses("refusal-stale"):
        battle.referee.act(0, SWITCH, now=0, seq=seq)


def test_a_seq_from_the_future_is_stale():
    battle = scene("A # B")

    with pytest.raises(Stale):
        battle.referee.act(0, SWITCH, now=0, seq=battle.A.view.seq + 1)


def test_an_answer_holds_if_the_view_has_changed_since_but_not_the_prompt():
    battle = scene("A # B # C")
    seq = battle.A.view.seq
    battle.C.resigns()
    assert battle.A.view.seq > seq

    battle.referee.act(0, SWITCH, now=0, seq=seq)

    assert battle.A.ap == 10


def test_one_may_resign_out_of_turn_and_from_any_old_view():
    battle = scene("A # B")

    battle.referee.act(1, Action(action="resign"), now=0, seq=0)

    assert battle.winners == "A"


def test_nothing_changes_a_battle_that_is_over():
    battle = scene("A # B")
    battle.B.resigns()
    views = battle.views()

    with battle.refuses("refusal-battle-over"):
        battle.A.resigns()
    battle.referee.tick(now=10 * PACE)

    assert battle.views() == views
    assert (battle.A.view.status, battle.A.view.clock, battle.A.view.anytime) == ("over", None, [])


def test_everybody_sees_the_movers_deadline_and_only_the_mover_is_warned():
    battle = scene("A # B")

    battle.referee.tick(battle.referee.battle.clocks.next_alarm())

    clocks = [viewer.view.clock for viewer in (battle.A, battle.B, battle.public)]
    assert [(clock.deadline, clock.warning) for clock in clocks] == [
        (PACE, True),
        (PACE, False),
        (PACE, False),
    ]
    assert seqs(battle) == [2, 1, 1]


def test_a_late_tick_times_out_one_turn_and_gives_the_next_its_whole_time():
    battle = scene("A # B")

    battle.referee.tick(now=10 * PACE)

    assert (battle.turn, battle.B.view.clock.deadline) == ("B", 11 * PACE)


def test_a_view_keeps_only_the_latest_lines_and_cues_and_their_numbers_run_on():
    battle = scene("A . # B", house={"ring": "off"})
    for _ in range(2):
        for cell in ["B1", "A1"] * 5:
            battle.A.moves(cell)
        battle.passes(8)

    view = battle.A.view

    assert [line.n for line in view.log] == list(range(1, 17))[-LINES_KEPT:]
    assert [cue.n for cue in view.events] == list(range(1, 21))[-CUES_KEPT:]
