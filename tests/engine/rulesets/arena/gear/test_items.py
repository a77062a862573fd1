"""Using items: their counts, aims, rolls and effects."""

import pytest

from tests.support.gear import geared, own_item
from tests.support.scenes import HIT, MISS

OPEN = """
    A . . . . . . .
    . . . B . . . .
    . . . . . . . .
"""
WALLED = """
    A . # . . . . .
    . . # B . . . .
    . . # . . . . .
"""
APART = "A . . \n # # # \n B . ."


def test_using_an_item_costs_its_ap_and_one_of_its_count_and_needs_no_switch():
    battle = geared(OPEN, items={"A": {"grenade": 2}}, dice=HIT * 2)

    battle.A.uses("grenade", "D2")
    assert (battle.A.ap, battle.A.belt, battle.A.in_hand) == (7, {"grenade": 1}, ("rifle", 5))
    assert battle.A.option("use_grenade").count == 1

    battle.A.uses("grenade", "D2")
    assert battle.A.belt == {}
    assert (
        battle.A.previews(battle.A.order("use_grenade", cell="D2")).refusal.key == "arena-refusal-not-carried"
    )


def test_the_weapon_must_have_been_drawn():
    battle = geared(OPEN, items={"A": {"smoke": 1}}, unarmed="A")

    with battle.refuses("arena-refusal-unarmed"):
        battle.A.uses("smoke", "B1")


def test_in_round_1_only_an_item_that_cannot_harm_may_be_used():
    everything = dict.fromkeys(["grenade", "flash", "smoke", "mine", "medkit", "stimulant", "detector"], 1)
    battle = geared(OPEN, items={"A": everything}, hp={"A": 100}, in_round=1)

    usable = {action.removeprefix("use_") for action in battle.A.open_actions if action.startswith("use_")}

    assert usable == {"smoke", "medkit", "stimulant", "detector"}
    assert battle.A.option("use_mine").reason.key == "arena-refusal-truce"


def test_an_item_that_costs_nothing_still_closes_freeze_and_look_around():
    battle = geared(APART, items={"A": {"stimulant": 1}})
    plan = battle.A.previews(battle.A.order("use_stimulant"), battle.A.order("freeze"))

    battle.A.uses("stimulant")

    assert plan.refusal.key == "arena-refusal-whole-turn"
    assert not {"freeze", "look_around"} & battle.A.open_actions


def test_range_counts_steps_and_a_lob_goes_over_walls_but_not_into_them():
    battle = geared(WALLED, items={"A": {"grenade": 1}})

    assert battle.A.aims_of("grenade") == {f"{column}{row}" for column in "ABDEFG" for row in "123"}


def test_an_item_that_is_not_lobbed_needs_a_clear_line():
    own = own_item(aim="cell", range=6, effects=[{"damage": 5}])
    battle = geared(WALLED, own=own, items={"A": {"thing": 1}})

    assert battle.A.aims_of("thing") == {"A1", "A2", "A3", "B1", "B2", "B3"}
    refusal = battle.A.previews(battle.A.order("use_thing", cell="D2")).refusal
    assert battle.say(refusal) == "Thing needs a clear line, and has a range of 6. Aim at something nearer."


@pytest.mark.parametrize(("dice", "damage"), [([3, 3], 50), ([3, 2, 1], 0), ([3, 2, 5], 50)])
def test_two_dice_must_reach_to_hit_and_a_miss_lands_on_the_neighbour_that_a_die_picks(dice, damage):
    battle = geared(". . . . . \n A . . . B \n . . . . .", items={"A": {"grenade": 1}}, dice=dice)

    battle.A.uses("grenade", "D2")

    assert (battle.B.damage_taken, battle.dice.left) == (damage, [])


def test_a_miss_never_lands_in_a_wall():
    battle = geared("# # # # # \n A . . . B \n # # # # #", items={"A": {"grenade": 1}}, dice=[*MISS, 2])

    battle.A.uses("grenade", "C2")

    assert battle.referee.written[-1].dice[-1] == (2, 2)
    assert battle.A.cues("blast")[0].origin == battle.cells["D2"]


def test_a_blast_reaches_friends_and_the_thrower_but_not_past_its_radius_or_a_wall():
    own = own_item(aim="cell", range=2, radius=2, effects=[{"damage": 30}])
    picture = """
        A . . # D .
        C . B # . .
        . . . . . E
    """
    battle = geared(picture, own=own, items={"A": {"thing": 1}}, teams="AC BDE")

    battle.A.uses("thing", "C1")

    assert [getattr(battle, name).damage_taken for name in "ABCDE"] == [30, 30, 30, 0, 0]


def test_dice_of_damage_are_rolled_once_for_all_victims():
    own = own_item(aim="cell", range=4, radius=1, effects=[{"damage": "2d6+20"}])
    battle = geared("A . . B . C", own=own, items={"A": {"thing": 1}}, dice=[2, 5])

    battle.A.uses("thing", "E1")

    assert (battle.B.damage_taken, battle.C.damage_taken, battle.dice.left) == (27, 27, [])


@pytest.mark.parametrize(("dice", "damage"), [(HIT, 15), (MISS, 0)])
def test_an_item_for_an_enemy_touches_nobody_else_and_makes_no_cell_public(dice, damage):
    own = own_item(aim="enemy", range=3, to_hit=7, effects=[{"damage": 15}])
    battle = geared("A . . B C", own=own, items={"A": {"thing": 1}}, dice=dice)
    assert battle.A.option("use_thing").params[0].choices == ["u2"]

    battle.A.uses("thing", on="B")
    battle.A.ends_turn()

    assert (battle.B.damage_taken, battle.C.damage_taken) == (damage, 0)
    assert f"Turn 4. A uses Thing. B: {'15 damage' if damage else 'a miss'}." in battle.public.log


def test_a_medkit_heals_oneself_or_a_neighbour_up_to_full_health_and_stops_bleeding():
    terms = {"teams": "ABC D", "hp": {"A": 60, "B": 130, "C": 60}, "statuses": {"B": {"bleeding": 2}}}
    battle = geared("A B C # D", items={"A": {"medkit": 2}}, **terms)
    assert battle.A.option("use_medkit").params[0].choices == ["u1", "u2"]

    battle.A.uses("medkit")
    battle.A.uses("medkit", on="B")

    assert (battle.A.hp, battle.B.hp, battle.B.badges) == (95, 140, [])
    assert battle.B.log[-1] == "Medkit — B: +10 health, no longer bleeding."


def test_a_remedy_that_nobody_in_reach_needs_is_not_wasted():
    battle = geared(APART, items={"A": {"medkit": 1}})

    with battle.refuses("arena-refusal-unhurt"):
        battle.A.uses("medkit")


def test_nor_is_it_wasted_on_one_who_is_well_while_a_neighbour_needs_it():
    battle = geared("B A C # D", teams="ABC D", items={"A": {"medkit": 1}}, hp={"C": 60})

    assert battle.A.option("use_medkit").params[0].choices == ["u3"]
    with battle.refuses("refusal-missing-argument"):
        battle.A.uses("medkit")
    assert (
        battle.A.previews(battle.A.order("use_medkit", target="B")).refusal.key == "arena-refusal-no-patient"
    )


def test_healing_lifts_the_limit_of_3_ap_only_from_the_next_turn():
    own = own_item(aim="self", cost=1, effects=[{"heal": 50}])
    battle = geared(APART, own=own, items={"A": {"thing": 1, "stimulant": 1}}, hp={"A": 40})

    battle.A.uses("thing")
    assert (battle.A.hp, battle.A.ap) == (90, 2)
    with battle.refuses("arena-refusal-no-more-ap"):
        battle.A.uses("stimulant")

    battle.passes(2)
    assert battle.A.ap == 12


def test_a_stimulant_adds_ap_once_a_turn_and_halves_the_next():
    battle = geared(APART, items={"A": {"stimulant": 2}})
    assert battle.A.previews(battle.A.order("use_stimulant")).left == 16

    battle.A.uses("stimulant")
    assert battle.A.ap == 16
    with battle.refuses("arena-refusal-no-more-ap"):
        battle.A.uses("stimulant")

    battle.passes(2)
    assert (battle.A.ap, battle.A.badges) == (6, ["stunned"])
    battle.passes(2)
    assert (battle.A.ap, battle.A.badges) == (12, [])


def test_nothing_used_or_worn_takes_the_badly_hurt_past_3_ap():
    own = own_item(aim="self", cost=0, effects=[{"ap": 5}, {"heal": 1}])
    own["items"]["boots"] = {"name": "Boots", "effects": [{"ap": 2}]}
    battle = geared(APART, own=own, items={"A": {"thing": 1, "boots": 1}}, hp={"A": 30})

    battle.A.uses("thing")

    assert (battle.A.hp, battle.A.ap) == (31, 3)


def test_whoever_is_badly_hurt_by_their_own_blast_is_left_at_most_3_ap():
    battle = geared(APART, items={"A": {"grenade": 1}}, hp={"A": 90}, dice=HIT)

    battle.A.uses("grenade", "B1")

    assert (battle.A.hp, battle.A.ap) == (40, 3)


def test_the_preview_of_such_a_blast_leaves_no_more():
    battle = geared(APART, items={"A": {"grenade": 1}}, hp={"A": 90})

    assert battle.A.previews(battle.A.order("use_grenade", cell="B1")).left == 3


def test_a_status_that_the_mover_has_for_longer_already_is_not_prolonged():
    battle = geared(APART, items={"A": {"stimulant": 1}}, statuses={"A": {"stunned": 2}})

    battle.A.uses("stimulant")
    battle.passes(2)
    assert battle.A.ap == 6
    battle.passes(2)

    assert battle.A.ap == 12


def test_worn_items_add_to_health_at_the_start_and_to_every_turn_and_have_no_action():
    own = own_item(effects=[{"armour": 15}, {"ap": 1}])
    own["kits"] = {"knight": {"name": "Knight", "armour": 10, "main": "rifle", "items": {"thing": 2}}}
    battle = geared(APART, own=own, kits={"A": "knight"})

    battle.passes(2)

    assert (battle.A.hp, battle.A.ap, battle.A.me.items[-1].count) == (140, 14, 2)
    assert all(option.action != "use_thing" for option in battle.A.view.prompt.options)


def test_bleeding_takes_10_at_the_end_of_each_own_turn_and_only_that_side_is_told():
    own = own_item(aim="enemy", range=5, effects=[{"status": "bleeding", "turns": 2}])
    battle = geared("A . B", own=own, items={"A": {"thing": 1}})
    battle.A.uses("thing", on="B")

    lost = []
    for _ in range(6):
        battle.passes(1)
        lost.append(battle.B.damage_taken)

    assert lost == [0, 10, 10, 20, 20, 20]
    assert "You bleed, and lose 10 health." in battle.B.log
    assert not [line for line in battle.A.log if "lose" in line]


def test_whoever_would_bleed_to_death_is_asked_first_but_not_before_the_medkit():
    battle = geared(APART, items={"A": {"medkit": 1}}, hp={"A": 10}, statuses={"A": {"bleeding": 1}})

    assert battle.A.previews(battle.A.order("end_turn")).confirm.key == "arena-confirm-bleed"
    assert battle.A.previews(battle.A.order("use_medkit")).confirm is None

    battle.A.ends_turn()
    assert battle.winners == "B"
    assert "Bled to death" in battle.say(battle.public.view.result.standings[-1].summary)


def test_a_flash_blinds_for_a_turn_and_breaks_an_ambush():
    terms = {"facing": {"B": "w"}, "frozen": "B", "dice": HIT}
    battle = geared("A . . . . B", items={"A": {"flash": 1}}, **terms)

    battle.A.uses("flash", "E1")
    assert (battle.B.in_ambush, battle.B.sees("A"), battle.B.damage_taken) == (False, None, 0)
    battle.A.moves("E1")
    assert battle.B.sees("A") == "E1"
    battle.A.moves("D1")
    battle.A.ends_turn()

    battle.B.does("look_around")
    assert battle.B.log[-2:] == ["You look around and find no enemy.", "Turn 4. B sees nobody."]
    assert (battle.B.badges, battle.B.sees("A")) == ([], "D1")


def test_smoke_stops_sight_but_not_steps_for_two_rounds():
    battle = geared("A . . . . . B", items={"A": {"smoke": 1}}, facing={"B": "w"})

    battle.A.uses("smoke", "D1")
    assert battle.A.overlay("smoke") == {"C1", "D1", "E1"}
    assert battle.A.reach >= {"C1", "D1", "E1", "F1"}

    sightings = []
    for _ in range(4):
        sightings.append((battle.A.sees("B"), battle.B.sees("A")))
        battle.passes(1)
    assert sightings == [(None, None)] * 4
    assert (battle.A.sees("B"), battle.A.overlay("smoke")) == ("G1", set())


@pytest.mark.parametrize(("picture", "seen"), [("A . . B", False), ("A . B", False), ("A B", True)])
def test_whoever_is_in_smoke_sees_and_is_seen_from_neighbours_only(picture, seen):
    battle = geared(
        picture,
        items={"A": {"thing": 1}},
        facing={"B": "w"},
        own=own_item(aim="self", effects=[{"smoke": 1}]),
    )

    battle.A.uses("thing")

    assert (bool(battle.A.sees("B")), bool(battle.B.sees("A"))) == (seen, seen)


def test_smoke_keeps_an_ambush_from_firing():
    battle = geared("A . . ~ . B", facing={"B": "w"}, frozen="B")

    battle.A.moves("D1")

    assert (battle.A.cell, battle.B.in_ambush) == ("D1", True)


def test_a_shot_into_smoke_at_an_enemy_seen_this_turn_tells_whether_they_fell():
    battle = geared("A . . B \n # # # # \n C . . .", items={"A": {"smoke": 1}}, hp={"B": 45}, dice=HIT)

    battle.A.uses("smoke", "D1")
    battle.A.snaps_at("B")

    assert battle.A.unit("B").out
    assert "snap_shot" not in battle.A.open_actions


def test_a_mine_is_hidden_until_a_step_ends_there_and_then_stops_the_mover():
    battle = geared("A . . . B", items={"A": {"mine": 1}}, facing={"B": "w"})
    assert battle.A.aims_of("mine") == {"B1"}
    battle.A.moves("B1")
    battle.A.uses("mine", "C1")
    battle.A.moves("A1")
    assert (battle.A.marked("trap"), battle.B.marked("trap")) == ({"C1"}, set())
    battle.A.ends_turn()

    battle.B.moves("B1")

    assert (battle.B.cell, battle.B.damage_taken, battle.B.ap) == ("C1", 60, 10)
    assert [cue.unit for cue in battle.B.cues("harm")] == [None]
    assert battle.A.marked("trap") == {"C1"}
    battle.B.moves("D1", "C1")
    battle.B.ends_turn()
    assert (battle.B.damage_taken, battle.A.marked("trap")) == (60, set())
    assert "Turn 4. Mine, set by A, goes off on C1. B: 60 damage." in battle.public.log


def test_a_walk_goes_round_ones_own_mine_and_asks_before_stepping_on_it():
    battle = geared("A . . \n . . . \n # # # \n B . .", items={"A": {"mine": 1}})
    battle.A.uses("mine", "B1")

    assert battle.A.previews(battle.A.order("move", "C1")).path == [(1, 1), (2, 0)]
    assert battle.A.previews(battle.A.order("move", "B1")).confirm.key == "arena-confirm-trap"


def test_a_detector_shows_the_side_traps_hazards_and_fighters_through_walls_at_that_moment():
    picture = """
        A # ^ ? . B ? ^ D
        C # . . . . . . .
    """
    battle = geared(picture, items={"A": {"detector": 1}}, teams="AC BD")

    battle.A.uses("detector")

    assert (battle.C.marked("trap"), battle.C.marked("hazard")) == ({"C1"}, {"D1"})
    assert (battle.C.remembers("B"), battle.C.remembers("D")) == ("F1", None)
    assert battle.B.log == battle.D.log == battle.public.log
    battle.A.ends_turn()
    battle.B.moves("F2")
    assert battle.A.remembers("B") == "F1"


def test_a_preview_shows_the_blast_where_a_miss_may_reach_and_the_odds():
    battle = geared("A . . . . . . B", items={"A": {"grenade": 1}})

    plan = battle.A.previews(battle.A.order("use_grenade", cell="E1"))

    areas = {overlay.kind: battle.marked(overlay.rows) for overlay in plan.overlays}
    assert (areas["blast"], areas["scatter"]) == ({"D1", "E1", "F1"}, {"C1", "G1"})
    assert (plan.odds, plan.left, plan.warning, plan.confirm) == (0.722, 7, None, None)


@pytest.mark.parametrize(
    ("cell", "warning", "asks"),
    [("B1", "It will catch your own side: A, C.", True), ("E1", "A miss may catch your own side: C.", False)],
)
def test_a_preview_warns_of_friends_in_the_blast(cell, warning, asks):
    battle = geared("A . C . . . B", items={"A": {"grenade": 1}}, teams="AC B")

    plan = battle.A.previews(battle.A.order("use_grenade", cell=cell))

    assert (battle.say(plan.warning), plan.confirm is not None) == (warning, asks)


def test_a_blast_that_fells_the_last_two_is_a_draw():
    battle = geared("A . B", items={"A": {"grenade": 1}}, hp={"A": 50, "B": 50}, dice=HIT)

    battle.A.uses("grenade", "B1")

    assert (battle.winners, battle.public.result[0]) == ("", "A draw: nobody is left standing.")


def test_the_fallen_drop_their_items_and_taking_one_costs_2_ap():
    battle = geared("A B . \n # # # \n C . .", items={"B": {"medkit": 2, "mine": 1}}, hp={"B": 1}, dice=HIT)
    battle.A.snaps_at("B")
    assert [(marker.icon, marker.value) for marker in battle.A.view.markers][:2] == [
        ("cross", 2),
        ("mine", None),
    ]
    battle.A.moves("B1")

    battle.A.does("take_item", item="mine")
    battle.A.does("take_item")

    assert (battle.A.belt, battle.A.ap) == ({"mine": 1, "medkit": 1}, 4)
    assert (battle.A.marked("mine"), battle.A.marked("cross"), battle.C.view.markers) == (set(), {"B1"}, [])


def test_handing_an_item_to_a_friend_on_the_next_cell_costs_1_ap():
    battle = geared("D A B C", items={"A": {"medkit": 2}}, teams="ABC D")
    assert battle.A.option("hand_over").params[1].choices == ["u2"]

    battle.A.does("hand_over", item="medkit", target="B")

    assert (battle.A.belt, battle.B.belt, battle.A.ap) == ({"medkit": 1}, {"medkit": 1}, 11)
