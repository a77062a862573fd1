"""An undo restores the state, the clocks and the prompts, and stays in the record."""

import pytest

from engine.protocol.prompt import Action
from tests.support.playing import PACE
from tests.support.scenes import HIT, MISS, mastered


def test_it_restores_the_state_the_prompt_and_the_clock():
    battle = mastered("A . B", dice=HIT)
    battle.now = 30
    state, prompt = battle.referee.battle.state, battle.A.view.prompt
    battle.A.snaps_at("B")
    battle.gm.commands("say", words="Bang.")
    battle.gm.commands("wall", cell="B1")
    battle.now = 50
    battle.A.ends_turn()
    battle.now = 100

    battle.gm.commands("undo", count=3)

    assert (battle.referee.battle.state, battle.A.view.prompt, battle.B.view.prompt) == (state, prompt, None)
    assert battle.A.view.clock.deadline == 100 + PACE - 30
    assert [it.action for it in battle.referee.written[1:]] == [
        *("snap_shot", "gm_say", "gm_wall", "end_turn", "gm_undo")
    ]
    assert battle.public.log[-1] == "The GM takes back the latest play."
    assert battle.referee.battle.altered


def test_a_turn_that_had_timed_out_comes_back_with_time_to_play_it():
    battle = mastered("A # B")
    battle.time_runs_out()

    battle.gm.commands("undo")

    assert (battle.turn, battle.A.view.clock.deadline) == ("A", battle.now + PACE)


def test_undos_go_further_back_each_time_until_the_start():
    battle = mastered("A # B")
    battle.A.turns("n")
    battle.A.turns("s")
    with battle.refuses("gm-refusal-too-few-to-undo"):
        battle.gm.commands("undo", count=3)

    battle.gm.commands("undo")
    assert battle.A.facing == "n"
    battle.gm.commands("undo")
    assert battle.A.facing == "e"

    with battle.refuses("gm-refusal-too-few-to-undo"):
        battle.gm.commands("undo")


def test_it_works_after_the_last_blow():
    battle = mastered("A . B", hp={"B": 1}, dice=HIT + MISS)
    battle.A.snaps_at("B")

    battle.gm.commands("undo")
    battle.A.snaps_at("B")

    assert (battle.B.hp, battle.turn, battle.referee.battle.closes_at) == (1, "A", None)


@pytest.mark.parametrize(
    ("deed", "told"),
    [
        (lambda battle: battle.A.does("switch"), "Already seen by: A, B."),
        (lambda battle: battle.A.does("reload"), "Already seen by: A."),
        (lambda battle: battle.A.ends_turn(), "Everyone has already seen some of what you took back."),
        (lambda battle: battle.gm.commands("roll", dice="6"), "No player had seen what you took back."),
    ],
)
def test_the_gm_is_told_who_has_seen_it(deed, told):
    battle = mastered("A . B # C", facing={"B": "w"})
    battle.gm.commands("set", "A", gauge="rounds", value=1)
    deed(battle)

    battle.gm.commands("undo")

    assert told in battle.gm.log
    assert told not in battle.A.log


def test_seq_goes_on_and_an_answer_from_before_is_stale():
    battle = mastered("A # B")
    seq = battle.A.view.seq
    battle.A.ends_turn()
    before = [view.seq for view in battle.views()]

    battle.gm.commands("undo")

    assert [view.seq for view in battle.views()] == [it + 1 for it in before]
    with battle.refuses("refusal-late"):
        battle.referee.act(0, Action(action="end_turn"), battle.now, seq)


def test_dice_are_never_reused():
    battle = mastered("A . B", dice=None)
    battle.gm.commands("roll", dice="6")
    battle.A.snaps_at("B")

    battle.gm.commands("undo")
    battle.A.snaps_at("B")

    assert (battle.referee.battle.dice.rolled, battle.referee.written[-1].fixed) == (3, 0)


def test_fixed_dice_can_be_taken_back():
    battle = mastered("A . B", dice=MISS)
    battle.gm.commands("roll", dice="6 6")

    battle.gm.commands("undo")
    battle.A.snaps_at("B")

    assert battle.B.damage_taken == 0


def test_a_fighter_whose_arrival_is_undone_leaves_no_trace_even_in_its_own_turn():
    battle = mastered("A # . # B")
    views = len(battle.views())
    battle.gm.commands("spawn", kit="scout", cell="C1")
    battle.passes(2)

    battle.gm.commands("undo", count=3)

    assert (battle.turn, len(battle.A.view.order), len(battle.views())) == ("A", 2, views)
    assert battle.gm.view.prompt is None
