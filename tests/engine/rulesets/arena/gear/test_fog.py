"""Twin battles with gear look alike, byte for byte, to whoever cannot tell them apart."""

from random import Random

import pytest

from engine.protocol.codec import to_json
from engine.protocol.events import PUBLIC
from engine.protocol.refusal import Refusal
from engine.rules.setup import Entrant, Setup
from tests.support.gear import ARENA, FIELD, geared, own_item
from tests.support.playing import begin, next_move
from tests.support.scenes import HIT, MISS
from tests.support.twins import assert_secrets_go_unnoticed, assert_twins_look_alike

HOUSE = """
    A . . # . . . .
    . . . # . B | .
    . . . . . $ # .
"""
BELT = {"grenade": 1, "smoke": 1, "mine": 1, "medkit": 1, "stimulant": 1}


def house(picture=HOUSE, carried=BELT, **terms):
    """B has the move, in a room that A does not see into."""
    return geared(
        picture, items={"A": BELT, "B": carried}, facing={"A": "n"}, turn="B", gm="overseer", **terms
    )


def all_that_is_shown(battle):
    """A's view and counters, the spectators', and A's preview of every action at every cell and fighter."""
    player, orders = battle.A, []
    for cell in battle.cells:
        orders.append(player.order("move", cell))
        aimed = ("use_grenade", "use_smoke", "use_mine", "open_door", "close_door")
        orders += [player.order(action, cell=cell) for action in aimed]
    orders += [player.order(action, target="B") for action in ("aimed_shot", "burst", "use_medkit")]
    orders += [player.order(action) for action in ("search", "take_item", "use_stimulant", "use_detector")]
    previews = [player.previews(order) for order in orders] if battle.turn == "A" else []
    for order in (order for order, preview in zip(orders, previews, strict=False) if preview.refusal):
        with pytest.raises(Refusal) as refused:
            battle.referee.act(player.viewer, order, battle.now)
        previews.append(refused.value.reason)
    feeds = battle.referee.battle.feeds
    return to_json([player.view, battle.public.view, feeds[0], feeds[PUBLIC], player.log, previews])


def search(battle):
    battle.B.moves("F3")
    battle.B.does("search")


SECRETS = {
    "mine": (house, lambda battle: battle.B.uses("mine", "E2")),
    "door": (house, lambda battle: battle.B.does("open_door")),
    "smoke": (house, lambda battle: battle.B.uses("smoke", "G1")),
    "crate": (lambda: house(dice=[1, 2]), search),
    "hidden hazard": (lambda: house(HOUSE.replace("A . .", "A . ?")), lambda battle: None),
    "carried item": (lambda: house(carried={"flash": 3}), lambda battle: None),
    "used item": (house, lambda battle: battle.B.uses("stimulant")),
}


@pytest.mark.parametrize("secret", SECRETS)
def test_twins_that_differ_in_one_unseen_thing_agree_on_views_counters_previews_and_refusals(secret):
    staged, act_in_secret = SECRETS[secret]
    battle, twin = house(), staged()
    act_in_secret(twin)
    assert twin.gm.view.units + twin.gm.view.markers != battle.gm.view.units + battle.gm.view.markers

    for step in (
        lambda b: None,
        lambda b: b.B.ends_turn(),
        lambda b: b.A.moves("B2"),
        lambda b: b.A.turns("s"),
    ):
        step(battle)
        step(twin)
        assert all_that_is_shown(twin) == all_that_is_shown(battle)


def test_the_comparison_tells_apart_twins_that_differ_in_what_is_known():
    battle, twin = house(), house(HOUSE.replace("A . .", "A . !"))

    assert all_that_is_shown(twin) != all_that_is_shown(battle)


BEHIND_A_WALL = "A . # . B . . C", "A . # . . . B C"


@pytest.mark.parametrize("hp", [140, 1])
def test_until_the_turn_ends_a_thrower_learns_nothing_of_whom_a_blast_hit_out_of_sight(hp):
    own = own_item(aim="cell", range=6, lob=True, to_hit=6, radius=1, effects=[{"damage": "2d6"}])
    terms = {"own": own, "items": {"A": {"thing": 1}}, "hp": {"B": hp}, "dice": [*HIT, 3, 4]}
    hit, missed = (geared(picture, **terms) for picture in BEHIND_A_WALL)

    for battle in (hit, missed):
        battle.A.uses("thing", "E1")

    assert to_json([hit.A.view, hit.public.view]) == to_json([missed.A.view, missed.public.view])
    assert hit.referee.written[-1].dice == missed.referee.written[-1].dice
    assert "Thing — you: 7 damage." in hit.B.log
    for battle, result in ((hit, "B: 7 damage"), (missed, "Nobody is hurt")):
        battle.A.ends_turn()
        told = f"Turn 4. A uses Thing, which goes off on E1. {result}."
        assert told in battle.A.log
        assert told in battle.public.log


def test_a_thrower_does_not_learn_where_a_miss_landed_out_of_sight():
    twins = [geared(BEHIND_A_WALL[1], items={"A": {"grenade": 1}}, dice=[*MISS, die]) for die in (1, 2)]

    for battle in twins:
        battle.A.uses("grenade", "E1")

    assert to_json(twins[0].A.view) == to_json(twins[1].A.view)


def test_an_enemy_who_was_seen_this_turn_must_be_found_again_after_a_blast_whether_they_fell_or_not():
    picture = "A . . B \n . # # # \n . # C ."
    twins = [geared(picture, items={"A": {"grenade": 1}}, hp={"B": hp}, dice=HIT) for hp in (140, 1)]

    for battle in twins:
        battle.A.moves("A2")
        battle.A.uses("grenade", "D1")
        battle.A.turns("s")

    assert twins[1].referee.state.fighters[1].out
    assert to_json(twins[0].A.view) == to_json(twins[1].A.view)
    assert twins[0].A.option("snap_shot").reason.key == "arena-refusal-no-target"


def test_the_owner_of_a_mine_that_goes_off_out_of_sight_learns_of_it_from_the_journal():
    battle = geared("A . . B", items={"A": {"mine": 1}}, facing={"B": "w"})
    battle.A.uses("mine", "B1")
    battle.A.turns("w")
    battle.A.ends_turn()
    before = to_json(battle.A.view)

    battle.B.moves("B1")

    assert to_json(battle.A.view) == before


def test_one_who_watches_a_walk_cannot_tell_that_it_crosses_a_hidden_hazard():
    terms = {"turn": "B", "items": {"B": {"detector": 1}}}
    twins = [geared(picture, **terms) for picture in ("A . . . . B", "A . . ? . B")]

    for battle in twins:
        battle.B.uses("detector")
        battle.B.moves("D1", "B1")

    assert [battle.B.damage_taken for battle in twins] == [0, 20]
    assert to_json(twins[0].A.view) == to_json(twins[1].A.view)


def test_the_dice_for_loot_stay_secret_even_from_one_who_watches_the_search():
    twins = [geared("A . $ B", turn="B", facing={"B": "w"}, dice=dice) for dice in ([1, 1], [5, 9])]

    for battle in twins:
        battle.B.moves("C1")
        battle.B.does("search")
        battle.B.ends_turn()

    assert twins[0].B.belt != twins[1].B.belt
    assert to_json([twins[0].A.view, twins[0].public.view]) == to_json(
        [twins[1].A.view, twins[1].public.view]
    )


@pytest.mark.parametrize(
    ("ground", "goal", "sides"),
    [
        ("building", "hold", [0, 1, 0, 1]),
        ("marsh", "extract", [0, 1, 2]),
        ("depot", "last_standing", [0, 1, 2, 3]),
    ],
)
def test_random_twins_of_a_field_battle_look_alike_to_every_viewer(ground, goal, sides):
    rng = Random(ground)
    entrants = [Entrant(rng.choice(list(ARENA.kit_sets["field"]["kits"])), side) for side in sides]
    referee = begin(FIELD, Setup(ground, entrants, {"goal": goal}), rng)
    differed = hidden = 0

    for step in range(240):
        if referee.battle.over:
            break
        seat, action = next_move(referee, rng)
        for viewer in (seat, rng.choice([PUBLIC, *range(len(sides))])) if step % 4 == 0 else ():
            differed += assert_twins_look_alike(referee, viewer, rng)
        hidden += bool(assert_secrets_go_unnoticed(referee, seat, action))

    assert min(differed, hidden) > 20
