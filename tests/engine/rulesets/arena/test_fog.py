"""Ways in which games like this one have given secrets away."""

from random import Random

import pytest

from engine.protocol.codec import to_json
from engine.rulesets.arena import knowledge, ruleset
from engine.rulesets.arena.actions import weapons
from tests.support.scenes import HIT, MISS, scene
from tests.support.twins import assert_secrets_go_unnoticed, assert_twins_look_alike


def test_no_field_of_a_view_holds_an_unseen_position_a_kit_or_the_seed():
    battle = scene("A . . # . . . B", kits={"B": "sniper"})
    battle.A.ends_turn()
    battle.B.moves("G1")
    battle.B.ends_turn()
    secrets = ["[6,0]", "[7,0]", "sniper"]

    assert all(secret in to_json(battle.B.view).decode() for secret in secrets)
    for viewer in (battle.A, battle.public):
        seen = to_json(viewer.view).decode()
        assert [
            secret for secret in [*secrets, battle.referee.battle.dice.seed, "rolled"] if secret in seen
        ] == []


def test_a_corridor_previews_the_same_with_an_unseen_enemy_in_it_and_the_real_move_stops_on_contact():
    held, empty = scene(". B . . A # ."), scene(". . . . A # B")
    order = held.A.order("move", "A1")

    assert held.A.view == empty.A.view
    assert held.A.previews(order) == empty.A.previews(order)

    held.A.moves("A1")
    empty.A.moves("A1")
    assert (held.A.cell, empty.A.cell) == ("D1", "A1")


def test_a_six_cell_move_stopped_at_its_second_cell_shows_only_the_steps_that_were_seen():
    picture = """
        # # B # # # #
        # # . # # # #
        A . . . . . .
    """
    long, short = (scene(picture, facing={"B": "s"}, frozen="B", dice=MISS) for _ in range(2))

    long.A.moves("G3")
    short.A.moves("C3")

    [move] = long.B.cues("move")
    assert (move.origin, move.cells) == (None, [long.cells["C3"]])
    assert long.B.view == short.B.view


def test_a_walk_through_two_stretches_of_sight_does_not_show_the_way_between():
    battle = scene(
        """
        # # . B . # #
        # # . # . # #
        A . . . . . .
        """,
        facing={"B": "s"},
    )

    battle.A.moves("B3")
    battle.A.moves("A3")

    battle.A.moves("G3")

    shown = [(cue.origin, list(map(battle.label, cue.cells))) for cue in battle.B.cues("move")[1:]]
    assert shown == [(None, ["B3"]), (None, ["F3"])]


@pytest.mark.parametrize("picture", ["A . C # B", "B A . C"])
def test_nothing_changes_for_me_when_an_enemy_reloads_in_sight_or_out_of_it(picture):
    battle = scene(picture, dice=MISS)
    before = battle.B.view, battle.public.view
    battle.now = 30

    battle.A.snaps_at("C")
    battle.A.does("reload")

    assert (battle.B.view, battle.public.view) == before


def test_nothing_changes_for_me_when_one_enemy_kills_another_out_of_my_sight():
    battle = scene("A . C # B", hp={"C": 1}, dice=HIT)
    before = battle.B.view

    battle.A.snaps_at("C")
    battle.A.moves("C1")
    battle.A.does("pick_up")

    assert battle.B.view == before


def test_a_busy_hidden_turn_and_an_idle_one_leave_the_same_counters():
    busy, idle = scene("A . . # B"), scene("A . . # B")

    busy.A.moves("C1")
    busy.A.does("switch")
    busy.A.turns("w")
    for battle in (busy, idle):
        battle.A.ends_turn()

    assert busy.B.view == idle.B.view


def test_a_gun_taken_behind_my_back_is_still_on_my_map():
    battle = scene("A . C . B", kits={"C": "sniper"})
    battle.C.resigns()
    battle.A.turns("w")
    battle.A.ends_turn()

    battle.B.moves("D1")
    battle.B.moves("C1")
    battle.B.does("pick_up")

    assert battle.A.drops == [("C1", "arena-weapon-sniper_rifle")]


def test_the_twins_catch_a_reach_that_goes_around_unseen_enemies(monkeypatch):
    def all_knowing(state, viewer):
        known = knowledge.knowledge_of(state, viewer)
        taken = state.field.area(fighter.cell for fighter in state.standing if fighter.seat != viewer)
        monkeypatch.setattr(knowledge.Knowledge, "taken", taken)
        return known

    battle = scene(". . B . A .")
    assert_twins_look_alike(battle.referee, 0, Random(0))
    monkeypatch.setattr(ruleset.Arena, "knowledge", staticmethod(all_knowing))

    with pytest.raises(AssertionError, match="a view leaks"):
        assert_twins_look_alike(battle.referee, 0, Random(0))


def test_the_twins_catch_a_switch_that_everybody_hears(monkeypatch):
    battle = scene("A # B")
    assert assert_secrets_go_unnoticed(battle.referee, 0, battle.A.order("switch")) == [-1, 1]
    monkeypatch.setattr(
        weapons.Switch, "carry_out", lambda rule, act: act.context.announce(rule.change(act.state.mover, {}))
    )

    with pytest.raises(AssertionError, match="a hidden action leaks"):
        assert_secrets_go_unnoticed(battle.referee, 0, battle.A.order("switch"))
