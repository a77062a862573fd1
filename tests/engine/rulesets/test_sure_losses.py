"""What would defeat its author or waste an attack is asked about first, and older logs keep their meaning."""

from random import Random
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from engine.battle import effects, orders
from engine.battle.feed import MOST_FREE_ACTIONS
from engine.battle.gm import overrides
from engine.board.grid import are_neighbours
from engine.protocol.order import Order, Step
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.records.verify import verify
from engine.rulesets import RULESETS
from engine.rulesets.frames.stakes import WARY_ANSWERS
from tests.support import playing, records, scenes
from tests.support.plans import Planner
from tests.support.rulesets import energy_scenes, frames_scenes
from tests.support.rulesets.stack_melees import melee

RING = """
    . A . .
    . . . .
    . . . .
    . . . B
"""
GUN_OR_BASE = "o . . . . 11 . . . . . . . . 21"
"""The frame can take the base or get into range, but not both."""


def knight(**own):
    """He has 24 energy, and the TP for one blow."""
    return energy_scenes.scene(**{"kits": {"A": "knight"}, "energy": {"A": 29}, "tp": {"A": 15}} | own)


def in_the_ring(hp=5, **terms):
    return scenes.scene(RING, hp={"A": hp}, in_round=RULESETS["arena"].content.numbers.ring_round, **terms)


def torn():
    battle = frames_scenes.drawn(GUN_OR_BASE, acted={"21": 1})
    battle.attacks("11", "21", dice=[4, 1, 5, 5], range="direct")
    return battle


def test_a_blow_that_ends_a_knights_turn_and_leaves_too_little_for_his_armour_asks_first():
    battle = knight()
    blow = battle.A.option("weapon_attack")

    assert battle.say(blow.warning) == "You will faint"
    assert "your armour takes 5 energy" in battle.say(blow.confirm)
    assert battle.A.option("ordinary_attack").confirm is None
    assert knight(tp={"A": 20}).A.option("weapon_attack").confirm is None


def test_a_blow_that_is_sure_to_win_first_does_not_ask():
    battle = knight(hp={"B": 20}, dice=[1])

    assert battle.A.option("weapon_attack").confirm is None
    battle.A.does("weapon_attack B")
    assert battle.winners == "A"


def test_only_the_patient_who_would_cost_the_healer_the_battle_is_asked_about():
    battle = knight(picture="C A B", teams="AC B", energy={"A": 19, "C": 50}, tp={"A": 5})
    magic = battle.A.option("energy_magic")

    assert magic.question_for({"target": battle.A.id}) is None
    assert magic.question_for({"target": battle.C.id}) == battle.A.previews("energy_magic C").confirm
    assert battle.A.previews("energy_magic C").confirm


def test_each_target_has_its_own_damage_and_odds():
    battle = energy_scenes.scene("B A C", kits={"C": "knight"}, tp={"C": 5})

    targets = battle.A.option("weapon_attack").params[0].choices

    assert [(target.odds, target.damage) for target in targets] == [(1, "10–15"), (0.5, "9–14")]


@pytest.mark.parametrize(("revision", "energy"), [(0, 15), (1, 20)])
def test_a_standing_dodge_no_longer_spends_what_armour_will_need(revision, energy):
    battle = energy_scenes.scene(
        kits={"B": "knight"}, energy={"B": 20}, tp={"B": 5}, dice=None, revision=revision
    )
    battle.B.does("standing_answer dodge")

    battle.A.does("weapon_attack B")

    assert battle.B.energy == energy


def test_an_order_whose_last_step_or_whole_turn_ends_in_the_ring_has_a_question():
    battle = in_the_ring()
    along, out = (Step.of(battle.A.order("move", cell)) for cell in ("C1", "B2"))

    def question(*steps, **terms):
        return orders.question_before(battle.referee, 0, Order([*steps], **terms), None)

    assert question(along) is None
    assert question(out, whole_turn=True) is None
    assert "you have 5" in battle.say(question(along, whole_turn=True))
    assert question(along, Step("end_turn")) == question(
        along, Step("turn", {"facing": "s"}), Step("end_turn")
    )
    assert in_the_ring(hp=100).A.previews(Action("end_turn")).confirm is None


def test_a_plan_stops_short_of_ending_its_turn_in_the_ring():
    battle = in_the_ring()
    planner = Planner(battle.A)

    planner.gives(Order([Step("turn", {"facing": "n"}, optional=True)], whole_turn=True))

    assert (battle.turn, battle.A.facing) == ("A", "n")
    assert "deadly zone" in planner.reason


def test_a_kept_order_that_was_only_warned_of_tiredness_stops_once_it_would_lose_the_battle():
    battle = energy_scenes.scene(kits={"B": "knight"}, energy={"B": 35}, tp={"A": 1}, dice=None)
    planner = Planner(battle.B)
    planner.keeps(Order([Step("weapon_attack", {"target": battle.A.id}), Step("end_turn")]))
    battle.state.fighters[1].energy -= 5

    battle.A.ends_turn()
    planner.follow()

    assert (battle.asked, battle.B.energy, battle.winners) == ("B", 15, None)
    assert battle.referee.battle.plans[1].status == "dropped"


def test_a_blow_that_armour_stops_whole_asks_first():
    battle = melee(B={"armour": 9})
    battle.will_roll(11)
    battle.referee.act(0, Action("attack", {"target": "u2"}), 0)
    battle.will_roll(9)
    battle.referee.act(1, Action("attack", {"target": "u1"}), 0)

    assert battle.referee.preview(0, [Action("damage")]).confirm.key == "stack-confirm-wasted"
    assert battle.referee.preview(0, [Action("carry")]).confirm is None


def test_accept_asks_before_it_gives_up_an_attack_and_does_not_call_the_target_out_of_range():
    battle = torn()
    accept, attack_row = battle.option("accept"), battle.prompt.slates[0].rows[2]

    assert battle.say(accept.warning) == "no attack"
    assert "will be wasted" in battle.say(accept.confirm)
    assert battle.say(attack_row.note).endswith("needs another move")
    assert battle.preview(("move", {"path": [(6, 0)]})).confirm == accept.confirm
    assert battle.preview(("move", {"path": [(7, 0)]})).confirm is None


def test_an_attack_that_the_dice_have_lost_is_marked_but_not_asked_about():
    battle = frames_scenes.drawn(GUN_OR_BASE, acted={"21": 1})
    battle.attacks("11", "21", dice=[1, 1, 5, 5], range="direct")

    assert (battle.say(battle.option("accept").warning), battle.option("accept").confirm) == (
        "no attack",
        None,
    )
    assert battle.say(battle.prompt.slates[0].rows[2].note).endswith("out of range")


@pytest.mark.parametrize(("revision", "cell"), [(0, "B1"), (1, "F1")])
def test_an_order_for_a_frame_no_longer_gives_up_the_attack_that_it_named(revision, cell):
    battle = frames_scenes.drawn(GUN_OR_BASE, acted={"21": 1})
    battle.position.revision = revision
    battle.does("order", frame="11", target="21")

    battle.does("follow", dice=[4, 1, 5, 5])

    assert battle.where("11") == cell


def defending(afterwards, revision=WARY_ANSWERS):
    """21 has been shot at by artillery and missed, and has a gun that needs a step to reach its attacker."""
    battle = frames_scenes.drawn("11" + " ." * 7 + " 21 . . o", systems={"11": "artillery", "21": "direct"})
    battle.position.revision = revision
    battle.state.habits[1].afterwards = afterwards
    battle.attacks("11", "21", dice=[1, 1, 1, 1])
    battle.does("stay")
    battle.attacks("21", "11", dice=[6, 3, 5, 5], range="direct")
    battle.does("accept")
    return battle


@pytest.mark.parametrize("afterwards", ["stay", "advance"])
def test_a_standing_answer_that_would_waste_an_attack_leaves_the_turn_to_its_owner(afterwards):
    battle = defending(afterwards)
    assert (battle.position.question.kind, battle.position.actor.tag) == ("dice", "21")

    battle.does("die_attack", die="none")
    assert battle.position.question.kind == "dice"
    battle.does("die_attack", die="2")
    assert battle.preview(("move", {"path": [(7, 0)]})).odds > 0
    assert battle.option("stay" if afterwards == "stay" else "accept").confirm

    assert defending(afterwards, revision=WARY_ANSWERS - 1).position.question.kind != "dice"


def test_only_the_attacks_that_can_work_are_offered_and_the_rockets_are_counted():
    battle = frames_scenes.drawn("11 . . 21" + " ." * 20 + " 22 . 12", systems={"12": "melee"})
    attack = battle.option("attack")
    _, target, way = attack.params

    assert battle.say(battle.prompt.title).endswith("🚀3")
    assert attack.narrowed(target, {"frame": "11"}).values() == ["21"]
    assert "artillery" not in attack.narrowed(way, {"frame": "11", "target": "21"}).values()
    assert "direct" not in attack.narrowed(way, {"frame": "12", "target": "22"}).values()
    assert battle.preview(("attack", {"frame": "11", "target": "22"})).confirm
    assert not frames_scenes.drawn("11" + " ." * 20 + " 21").option("attack").enabled


def test_a_frame_may_aim_at_an_attacker_that_could_yet_come_within_reach():
    battle = frames_scenes.drawn("11" + " ." * 12 + " 21", systems={"11": "artillery", "21": "direct"})
    battle.position.companies[1].rockets = 0
    battle.attacks("11", "21", dice=[4, 4, 5, 5])
    battle.does("fire")

    assert battle.option("attack").workable[0]["range"] == ["melee", "direct"]
    assert battle.preview(("attack", {"target": "11", "range": "melee"})).confirm is None


def test_turning_to_the_way_one_faces_is_free_but_not_without_end():
    battle = scenes.scene("A . # B")

    assert battle.A.previews(Action("turn", {"facing": "e"}), Action("freeze")).costs == [0, 12]
    for _ in range(MOST_FREE_ACTIONS):
        battle.A.turns("e")
    with pytest.raises(Refusal, match="many-free-actions"):
        battle.A.turns("e")
    battle.A.turns("s")
    assert battle.A.ap == 11


def begun_before_revisions(ruleset, seed, kit=None):
    rules, rng = RULESETS[ruleset], Random(seed)
    setup = playing.random_setup(rules, rng)
    setup = replace(setup, entrants=[replace(one, kit=kit or one.kit) for one in setup.entrants])
    with records.salted(), patch.object(rules, "revision", 0):
        referee = playing.begin(rules, setup, rng, gm="overseer")
    assert "revision" not in referee.written[0].args
    return referee, rng


def assert_undoes_and_verifies(referee, rng):
    """Undoes one more action, which replays all those before it under today's rules."""
    before = referee.battle.state
    referee.act(*playing.next_move(referee, rng), now=0.0)
    overrides.command(referee, playing.GM_ID, Action(effects.UNDO), 0.0, log=[*referee.written])
    assert referee.battle.state == before
    overrides.command(referee, playing.GM_ID, Action("gm_end"), 0.0)
    while not referee.battle.over:
        playing.let_time_pass(referee)
    verify(records.record_of(referee), RULESETS)


def test_an_old_log_with_a_paid_turn_on_the_spot_undoes_and_verifies():
    referee, rng = begun_before_revisions("arena", 1)
    turn, ap = referee.state.turn, referee.state.turn.ap
    for _ in range(ap):
        referee.act(turn.seat, Action("turn", {"facing": referee.state.mover.facing}), now=0.0)

    assert referee.state.turn.number == 2
    assert_undoes_and_verifies(referee, rng)


def test_an_old_log_with_a_standing_dodge_that_left_too_little_for_armour_undoes_and_verifies():
    referee, rng = begun_before_revisions("energy", 1, kit="knight")
    mover, target = referee.state.mover, referee.state.fighters[1 - referee.state.moving]
    free = next(
        cell
        for cell in referee.view(mover.seat).prompt.options[0].params[0].choices
        if are_neighbours(cell, mover.cell)
    )
    for edit, args in (("move", {"cell": free}), ("set", {"gauge": "energy", "value": 20})):
        overrides.command(referee, playing.GM_ID, Action(f"gm_{edit}", {"unit": target.id, **args}), 0.0)
    referee.act(target.seat, Action("standing_answer", {"answer": "dodge"}), now=0.0)
    referee.act(mover.seat, Action("weapon_attack", {"target": target.id}), now=0.0)

    assert referee.state.fighters[target.seat].energy == 15
    assert_undoes_and_verifies(referee, rng)


def test_an_old_log_with_an_attack_on_nobody_in_reach_undoes_and_verifies():
    referee, rng = begun_before_revisions("frames", 1, kit="fist")
    while referee.state.position.placings:
        referee.act(*referee.battle.clocks.running, Action("deploy"), now=0.0)
    position = referee.state.position
    seat, edge = position.mover, position.field.width - 1
    for frame in position.frames:
        column = 0 if frame.seat == seat else edge
        free = [
            cell
            for cell in referee.state.position.field.cells(referee.state.position.free)
            if cell[0] == column
        ]
        overrides.command(
            referee, playing.GM_ID, Action("gm_move", {"unit": frame.tag, "cell": free[0]}), 0.0
        )
    attack = next(option for option in referee.view(seat).prompt.options if option.action == "attack")
    assert not attack.workable

    referee.act(seat, Action("attack", {param.name: param.values()[0] for param in attack.params}), now=0.0)

    assert_undoes_and_verifies(referee, rng)
