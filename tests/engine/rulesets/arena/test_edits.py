"""The GM's edits leave a battle that can be played on, and the journal gives none of them away."""

import pytest
from msgspec.structs import replace

from engine.rules.toolkit import newcomers
from tests.support.scenes import BODY, HIT, MISS, mastered

APART = "A . # B ."
EDITED = "The GM changes something about a fighter."


@pytest.mark.parametrize(
    ("value", "hp", "most"),
    [(70, 70, 140), ("-15", 85, 140), ("+5", 105, 140), (300, 300, 300), ("+5000", 999, 999)],
)
def test_health_is_set_or_changed_and_may_pass_its_maximum(value, hp, most):
    battle = mastered(APART, hp={"B": 100})

    battle.gm.commands("hp", "B", value=value)

    assert (battle.B.hp, battle.B.me.gauges["hp"].max) == (hp, most)
    assert battle.B.log[-1] == f"The GM’s edit — B: 100 health → {hp} health."


@pytest.mark.parametrize(
    ("name", "args", "audit"),
    [
        ("hp", {"value": 70}, "changes the health of B (140 health → 70 health)"),
        ("set", {"gauge": "rounds", "value": "-4"}, "adjusts B (5 rounds → 1 round)"),
        ("move", {"cell": "E1"}, "moves B (D1 → E1)"),
        ("face", {"facing": "n"}, "turns B (east → north)"),
        ("give", {"item": "shotgun"}, "re-equips B (Rifle → Shotgun)"),
    ],
)
def test_an_edit_of_a_hidden_fighter_is_audited_and_others_learn_only_that_there_was_one(name, args, audit):
    battle = mastered(APART)
    before = [replace(viewer.view, seq=0, log=[]) for viewer in (battle.A, battle.public)]

    battle.gm.commands(name, "B", reason="a trap", **args)

    assert battle.gm.audit.lower() == f"GM Gleb {audit} · Reason: a trap".lower()
    assert battle.A.log == battle.public.log == [EDITED]
    assert [replace(viewer.view, seq=0, log=[]) for viewer in (battle.A, battle.public)] == before
    assert battle.referee.battle.altered


def test_health_of_nought_fells_and_may_end_the_battle():
    battle = mastered(APART)

    battle.gm.commands("hp", "B", value="-500")
    battle.gm.commands("end")

    assert (battle.winners, battle.public.log[-1]) == ("A", "Turn 3. B falls.")


def test_felling_the_mover_passes_the_turn():
    battle = mastered("A # B # C")

    battle.gm.commands("hp", "A", value=0)

    assert battle.turn == "B"


def test_one_felled_behind_the_movers_back_is_no_longer_a_target():
    battle = mastered("A . B # C")
    battle.A.turns("w")

    battle.gm.commands("hp", "B", value=0)

    assert "snap_shot" not in battle.A.open_actions


def test_the_movers_action_points_follow_their_wounds():
    battle = mastered(APART)

    battle.gm.commands("hp", "A", value=40)
    assert battle.A.ap == 3
    battle.gm.commands("hp", "A", value=41)
    assert battle.A.ap == 12
    battle.A.turns("n")
    battle.gm.commands("hp", "A", value=40)
    battle.gm.commands("hp", "A", value=100)
    assert battle.A.ap == 3


def test_the_fallen_rise_with_the_gun_they_dropped_and_take_their_turn():
    battle = mastered("A # B # C")
    battle.gm.commands("hp", "B", value=0)

    battle.gm.commands("hp", "B", value=50)
    battle.A.ends_turn()

    assert (battle.turn, battle.B.cell, battle.B.hp, battle.B.in_hand) == ("B", "C1", 50, ("rifle", 5))
    assert battle.gm.drops == []
    assert "Turn 4. B is back in the battle." in battle.public.log


def test_the_fallen_rise_next_to_whoever_stands_on_their_cell():
    battle = mastered("A # B . # C")
    battle.gm.commands("hp", "B", value=0)
    battle.gm.commands("move", "A", cell="C1")

    battle.gm.commands("hp", "B", value=50)

    assert battle.B.cell == "D1"


def test_a_rising_does_not_tell_of_a_fall_before_the_journal_does():
    battle = mastered("A . B # C", hp={"B": 1}, dice=HIT)
    battle.A.snaps_at("B")

    battle.gm.commands("hp", "B", value=50)
    assert battle.C.log == [EDITED]

    battle.A.ends_turn()
    assert battle.C.log[2:4] == ["Turn 4. B falls.", "Turn 4. B is back in the battle."]


def test_one_who_resigned_is_not_brought_back():
    battle = mastered("A # B # C")
    battle.B.resigns()

    with battle.refuses("arena-refusal-has-left"):
        battle.gm.commands("hp", "B", value=50)
    with battle.refuses("arena-refusal-fallen"):
        battle.gm.commands("set", "B", gauge="rounds", value=1)


def test_action_points_may_pass_the_kits_and_at_nought_the_turn_ends():
    battle = mastered(APART)

    battle.gm.commands("set", "A", gauge="ap", value="+8")
    assert (battle.A.ap, battle.A.me.gauges["ap"].max) == (20, 20)

    battle.gm.commands("set", "A", gauge="ap", value=0)
    assert battle.turn == "B"


def test_an_ambush_ends_with_the_rounds_in_its_gun():
    battle = mastered(APART, frozen="B")

    battle.gm.commands("set", "B", gauge="rounds", value=0)

    assert (battle.B.in_hand, battle.B.in_ambush) == (("rifle", 0), False)


@pytest.mark.parametrize(
    ("name", "args", "why"),
    [
        ("set", {"unit": "B", "gauge": "ap", "value": 3}, "arena-refusal-not-moving"),
        ("set", {"unit": "A", "gauge": "ap", "value": 41}, "arena-refusal-too-much"),
        ("set", {"unit": "A", "gauge": "rounds", "value": 6}, "arena-refusal-too-much"),
        ("hp", {"unit": "A", "value": 1000}, "refusal-bad-argument"),
        ("hp", {"unit": "Z", "value": 1}, "refusal-bad-argument"),
        ("move", {"unit": "A", "cell": "C1"}, "arena-refusal-obstacle"),
        ("move", {"unit": "A", "cell": "D1"}, "arena-refusal-taken"),
        ("move", {"unit": "A", "cell": (-1, 0)}, "arena-refusal-off-the-map"),
        ("wall", {"cell": "D1"}, "arena-refusal-taken"),
        ("wall", {"cell": (0, 1)}, "arena-refusal-off-the-map"),
        ("spawn", {"kit": "scout", "cell": "A1"}, "arena-refusal-taken"),
        ("spawn", {"kit": "scout", "cell": "B1", "side": "4"}, "refusal-bad-argument"),
        ("spawn", {"kit": "scout", "cell": "B1", "name": "x" * 25}, "refusal-bad-argument"),
        ("reveal", {"unit": "A", "player": "A"}, "arena-refusal-same-side"),
        ("lift", {"unit": "A", "player": "B"}, "arena-refusal-no-rulings"),
    ],
)
def test_a_bad_edit_changes_nothing(name, args, why):
    battle = mastered(APART)

    with battle.refuses(why):
        battle.gm.commands(name, **args)


def test_a_fighter_who_is_put_in_sight_is_seen_and_springs_no_ambush():
    battle = mastered(APART, frozen="B")

    battle.gm.commands("move", "A", cell="E1")

    assert (battle.B.sees("A"), battle.B.log[-1], battle.B.in_ambush) == ("E1", "Spotted: A on E1.", True)


def test_a_target_who_is_taken_out_of_sight_is_only_remembered():
    battle = mastered("A . B # .")

    battle.gm.commands("move", "B", cell="E1")

    assert (battle.A.sees("B"), battle.A.remembers("B")) == (None, "C1")
    assert "snap_shot" not in battle.A.open_actions


def test_a_fighter_who_is_turned_sees_what_is_there():
    battle = mastered("A . B")

    battle.gm.commands("face", "B", facing="w")

    assert battle.B.sees("A") == "A1"


def test_a_given_weapon_is_in_hand_and_loaded():
    battle = mastered("A . B", unarmed="A", dice=HIT)

    battle.gm.commands("give", "A", item="shotgun")
    battle.A.snaps_at("B")

    assert (battle.A.in_hand, battle.B.damage_taken) == (("shotgun", 1), 70)


def test_a_wall_is_cleared_and_built_for_everybody():
    battle = mastered("A + # B")

    battle.gm.commands("wall", cell="C1")
    assert (battle.public.view.board.rows, battle.A.sees("B")) == ([".+.."], "D1")

    battle.gm.commands("wall", cell="B1")
    assert (battle.public.view.board.rows, battle.A.sees("B")) == ([".#.."], None)
    assert battle.gm.audit == "GM Gleb changes the map at B1 (low barrier → wall)"
    assert battle.public.log == ["The GM changes the map."] * 2
    assert "snap_shot" not in battle.A.open_actions


def test_the_gms_fighter_acts_last_on_the_gms_orders():
    battle = mastered("A . . # B", dice=HIT, facing={"A": "w"})
    battle.gm.commands("spawn", kit="sniper", cell="C1", name="Guard")
    battle.gm.commands("face", "C", facing="w")
    assert (battle.gm.view.prompt, battle.A.sees("C"), battle.A.unit("C").kit) == (None, None, None)
    assert battle.public.log[0] == "The GM brings in a fighter: Guard."
    battle.passes(2)

    battle.gm.snaps_at("A")

    assert [unit.mine for unit in battle.gm.view.units] == [False, False, True]
    assert battle.A.log[-1] == "Guard takes a snap shot at you: a hit for 90."
    assert battle.gm.log[-2:] == ["Guard — Snap: A", "→ Guard: You take a snap shot at A: a hit for 90."]


def test_the_gms_fighter_is_named_when_it_runs_out_of_time_and_when_it_wins():
    battle = mastered("A # . # B")
    battle.gm.commands("spawn", kit="scout", cell="C1")
    battle.passes(2)

    battle.time_runs_out()
    assert battle.gm.log[-2].startswith("→ Fighter 3: Your time ran out.")

    battle.A.resigns()
    battle.B.resigns()
    battle.gm.commands("end")
    assert battle.A.result[0] == "Fighter 3 wins."


def test_namesakes_are_numbered_and_a_fighter_may_join_a_players_side():
    battle = mastered("A . # . B")

    battle.gm.commands("spawn", kit="scout", cell="B1", name="Guard")
    battle.gm.commands("spawn", kit="scout", cell="D1", name="Guard", side="1")

    sides = next(option for option in battle.gm.view.desk if option.action == "gm_spawn").params[3]
    assert [(choice.value, battle.say(choice.label)) for choice in sides.choices] == [
        ("1", "A, Guard 2"),
        ("2", "B"),
        ("3", "The GM’s side"),
    ]
    assert (battle.A.unit("C").friendly, battle.A.unit("D").friendly) == (False, True)


def test_there_is_a_limit_to_the_gms_fighters(monkeypatch):
    monkeypatch.setattr(newcomers, "MOST_SPAWNED", 1)
    battle = mastered(APART)
    battle.gm.commands("spawn", kit="scout", cell="B1")

    with battle.refuses("arena-refusal-too-many-fighters"):
        battle.gm.commands("spawn", kit="scout", cell="E1")


def test_fixed_dice_are_marked_at_once_and_in_the_journal():
    battle = mastered("A . B", dice=[*BODY, *MISS])
    battle.gm.commands("roll", dice="6 6")

    battle.A.aims_at("B")
    battle.A.snaps_at("B")
    battle.A.ends_turn()

    for viewer in (battle.B, battle.public):
        marks = [[die.mark for die in line.dice] for line in viewer.view.log if line.dice]
        assert marks == [["gm", "gm", "red"], [None, None]]


def test_the_gm_sees_everything_and_the_players_no_more_when_the_rules_end_it():
    battle = mastered("A # B . # C", frozen="B", kits={"B": "sniper"})
    battle.gm.commands("hide", "A", player="B")
    battle.C.resigns()
    view, b = battle.gm.view, battle.gm.unit("B")

    assert battle.marked(view.board.visible) == set(battle.cells)
    assert (battle.gm.sees("B"), b.facing, battle.say(b.kit), b.gauges["hp"].value) == (
        "C1",
        "e",
        "Sniper",
        115,
    )
    assert [[battle.say(status) for status in unit.statuses] for unit in view.units] == [
        ["Hidden from B"],
        ["In ambush"],
        [],
    ]
    assert (battle.gm.drops, battle.gm.overlay("cone")) == (
        [("F1", "arena-weapon-rifle")],
        {"A1", "C1", "D1"},
    )
    assert not any(unit.mine or unit.friendly for unit in view.units)

    battle.A.resigns()
    assert (battle.gm.sees("B"), battle.A.sees("B"), battle.public.sees("B")) == ("C1", None, None)
    assert (battle.B.unit("A").kit, battle.B.drops, battle.B.view.result) == (None, [], None)
