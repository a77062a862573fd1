"""The commands that a GM has under any ruleset, shown on the Arena, and their audit."""

import pytest

from engine.battle import waits
from engine.battle.gm import insight
from engine.battle.log import Override
from engine.battle.state import CLOSING_SECONDS
from engine.protocol.codec import to_json
from engine.protocol.text import phrase, verbatim
from engine.timing.outages import Outage
from tests.support.playing import GM_ID, PACE, chronicle_of
from tests.support.scenes import HIT, mastered, scene

THREE = "A # B # C"
TURNS = "Turn 4 · A’s move → Turn 5 · B’s move"


@pytest.mark.parametrize(
    ("name", "args", "public", "audit", "alters"),
    [
        ("roll", {"dice": "6, 5"}, "The GM fixes the next dice.", "fixes the next dice (6 5)", True),
        ("skip", {}, "The GM ends the turn.", f"ends the turn ({TURNS})", True),
        ("pause", {}, "The GM pauses the battle.", "pauses the battle", False),
        ("kick", {"player": "B"}, "The GM removes B from the battle.", "removes B from the battle", True),
        (
            "replace",
            {"player": "B"},
            "The GM opens the seat of B to a substitute.",
            "opens the seat of B to a substitute",
            True,
        ),
        ("end", {"winner": "B"}, "The GM ends the battle.", "ends the battle and names the winner: B", True),
    ],
)
def test_an_override_is_announced_and_audited(name, args, public, audit, alters):
    battle = mastered(THREE)

    battle.gm.commands(name, reason="it is fair", **args)

    override = battle.referee.written[-1].override
    assert (override.by, override.reason, override.alters) == (GM_ID, "it is fair", alters)
    assert battle.A.log[0] == battle.public.log[0] == public
    assert battle.gm.audit == battle.gm.log[0] == f"GM Gleb {audit} · Reason: it is fair"
    assert battle.referee.battle.altered == alters


def test_the_audit_never_gives_the_same_before_and_after():
    battle = mastered(THREE)

    battle.gm.commands("face", "A", facing="n")
    battle.gm.commands("face", "A", facing="n")
    assert battle.gm.audit == "GM Gleb turns A (no change: North)"

    battle.gm.commands("hp", "A", value=70)
    battle.gm.commands("undo", count=2)
    assert battle.gm.audit == "GM Gleb takes back: Face: A, North; Health: A, 70"


def test_an_override_of_an_older_log_reads_as_it_did():
    old = Override(by=GM_ID, what=phrase("gm-command-roll"), after=verbatim("6 6"))

    assert mastered(THREE).say(old.summary()) == "GM Gleb — Fix the dice (— → 6 6)"


def test_the_details_become_public_with_the_result_which_is_marked_and_not_rated():
    battle = mastered("A # B")
    battle.gm.commands("roll", dice="6 6")
    battle.B.resigns()
    assert "6 6" not in to_json(battle.public.view).decode()

    battle.waits()

    result = battle.public.view.result
    assert (result.altered, result.rated, result.overrides) == (True, False, 1)
    assert [battle.say(it) for it in result.audit] == ["GM Gleb fixes the next dice (6 6)"]


def test_fixed_dice_come_first_and_are_not_drawn_from_the_seed():
    battle = mastered("A . B", dice=None)
    battle.gm.commands("roll", dice="6")

    battle.A.snaps_at("B")

    entry = battle.referee.written[-1]
    assert (entry.dice[0], len(entry.dice), entry.fixed) == ((6, 6), 2, 1)
    assert battle.referee.battle.dice.rolled == 1


def test_the_gms_own_throw_is_public_and_alters_nothing():
    battle = mastered(THREE, dice=[17, 3])

    battle.gm.commands("dice", dice="2d20")

    assert (battle.public.log, battle.referee.battle.altered) == (["The GM throws 20."], False)
    assert battle.referee.written[-1].dice == [(20, 17), (20, 3)]


@pytest.mark.parametrize(
    ("name", "args", "why"),
    [
        *(("roll", {"dice": bad}, "gm-refusal-bad-values") for bad in ("7", "0", "six", "1 " * 21)),
        *(("dice", {"dice": bad}, "gm-refusal-bad-throw") for bad in ("0d6", "21d6", "d1", "d101", "x")),
        ("resume", {}, "gm-refusal-not-paused"),
        ("kick", {"player": "D"}, "refusal-bad-argument"),
        ("say", {}, "refusal-missing-argument"),
        ("approve", {}, "gm-refusal-nothing-held"),
        ("smite", {}, "refusal-unknown-action"),
    ],
)
def test_a_bad_command_changes_nothing(name, args, why):
    battle = mastered(THREE)

    with battle.refuses(why):
        battle.gm.commands(name, **args)


def test_a_skipped_turn_is_not_a_time_out():
    battle = mastered("A # B", house={"ring": "off"})

    for _ in range(5):
        battle.gm.commands("skip")

    assert (battle.turn, battle.A.me.out) == ("B", False)


def test_a_kick_passes_the_turn_and_closes_the_seat_to_a_substitute():
    battle = mastered(THREE)
    battle.gm.commands("replace", player="A")
    assert battle.referee.battle.open_seats == [0]
    with battle.refuses("gm-refusal-seat-open"):
        battle.gm.commands("replace", player="A")

    battle.gm.commands("kick", player="A")

    assert (battle.turn, battle.A.me.out, battle.referee.battle.open_seats) == ("B", True, [])


def test_the_gm_speaks_to_everybody_or_to_one_player_alone():
    battle = mastered(THREE)
    battle.gm.commands("say", words="Night falls.")
    before = battle.A.view, battle.public.view

    battle.gm.commands("say", player="B", words="You hear steps.")

    assert battle.B.log == ["GM: Night falls.", "GM, to you: You hear steps."]
    assert (battle.A.view, battle.public.view) == before
    assert battle.gm.audit == "GM Gleb whispers to B"
    assert battle.gm.log[-1] == "To B alone: You hear steps."
    assert "steps" not in str([entry.plain() for entry in battle.referee.written])


def test_a_pause_stops_play_and_the_clock_goes_on_from_where_it_was():
    battle = mastered(THREE)
    battle.now = 20
    battle.gm.commands("pause")
    battle.now = 3000
    battle.referee.tick(battle.now)
    assert (battle.A.view.status, battle.A.view.prompt, battle.A.view.clock) == ("paused", None, None)
    with battle.refuses("refusal-paused"):
        battle.A.ends_turn()
    with battle.refuses("gm-refusal-paused"):
        battle.gm.commands("pause")

    battle.gm.commands("resume")

    assert (battle.turn, battle.A.view.clock.deadline) == ("A", 3000 + PACE - 20)


def test_the_gm_may_end_a_battle_for_a_team_or_for_nobody():
    for winner, verdicts in [({"winner": "C"}, ["won", "lost"]), ({}, ["draw", "draw"])]:
        battle = mastered(THREE, teams="AC B")

        battle.gm.commands("end", **winner)

        assert [it.view.result.verdict for it in (battle.A, battle.B)] == verdicts
        assert (battle.turn, battle.gm.view.desk, battle.referee.battle.next_alarm()) == (None, [], None)
        with battle.refuses("refusal-battle-over"):
            battle.gm.commands("undo")


def after_the_last_blow(gm="overseer"):
    battle = scene("A . B", hp={"B": 1}, dice=HIT, gm=gm)
    battle.A.snaps_at("B")
    return battle


def test_a_battle_is_over_two_minutes_after_its_last_blow():
    battle = after_the_last_blow()
    battle.referee.tick(CLOSING_SECONDS - 1)
    assert battle.winners is None
    assert battle.referee.battle.dice.seed not in to_json(battle.A.view).decode()
    with battle.refuses("refusal-battle-over"):
        battle.A.resigns()
    with battle.refuses("gm-refusal-ended"):
        battle.gm.commands("hp", "B", value=50)

    battle.waits()

    assert (battle.now, battle.winners, battle.A.view.result.rated) == (CLOSING_SECONDS, "A", True)


def test_an_outage_does_not_take_those_two_minutes():
    battle = after_the_last_blow()

    waits.give_back(battle.referee.battle, Outage(start=20, end=1000))

    assert battle.referee.battle.next_alarm() == 1000 + CLOSING_SECONDS - 20


@pytest.mark.parametrize(("args", "winners"), [({}, "A"), ({"winner": "A"}, "A"), ({"winner": "B"}, "B")])
def test_confirming_the_end_is_no_override_but_changing_the_winner_is(args, winners):
    battle = after_the_last_blow()

    battle.gm.commands("end", **args)

    assert (battle.winners, battle.A.view.result.rated) == (winners, winners == "A")


@pytest.mark.parametrize(
    ("name", "args"),
    [
        ("undo", {}),
        ("skip", {}),
        ("hp", {"unit": "B", "value": 0}),
        ("end", {"winner": "A"}),
        ("approve", {}),
    ],
)
def test_a_gm_who_has_held_a_seat_has_no_other_power(name, args):
    battle = scene(THREE, gm="seated")

    with battle.refuses("gm-refusal-seated"):
        battle.gm.commands(name, **args)


def test_a_gm_who_has_held_a_seat_may_pause_resume_and_end_with_no_winner():
    battle = scene(THREE, gm="seated")

    battle.A.turns("n")
    for name in ("pause", "resume", "end"):
        battle.gm.commands(name)

    assert (battle.winners, battle.A.view.result.rated) == ("", False)
    assert battle.gm.log == []


def test_a_gm_who_has_held_a_seat_cannot_turn_a_loss_into_a_draw():
    battle = after_the_last_blow(gm="seated")

    battle.gm.commands("end")

    assert (battle.winners, battle.A.view.result.rated) == ("A", True)


def test_the_gm_is_told_who_sees_a_cell_or_the_fighter_on_it():
    battle = mastered("A . B # C")
    battle.gm.commands("hide", "B", player="A")

    answers = [battle.say(insight.who_sees(battle.referee.scenes(), (column, 0))) for column in (1, 2)]

    assert answers == ["B1 is seen by: A.", "C1 is seen by: B."]


def test_the_chronicle_lists_every_order_and_override_and_marks_what_was_undone():
    battle = mastered("A . # B .")
    battle.A.moves("B1")
    battle.gm.commands("spawn", kit="scout", cell="E1", name="Guard")
    battle.time_runs_out()
    battle.B.ends_turn()
    battle.gm.turns("n")
    battle.gm.commands("undo")

    lines = [battle.say(line.text) for line in chronicle_of(battle.referee)]

    assert lines[:4] == [
        "A — Move: B1",
        "GM Gleb brings in a fighter (Guard, Scout, on E1)",
        "A — time ran out",
        "B — End turn",
    ]
    assert lines[4].lower() == "guard — turn: north (undone)"
    assert lines[5].startswith("GM Gleb takes back")
