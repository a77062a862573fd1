"""A scene: the players are one side against the GM's fighters, and only the GM ends it."""

from random import Random

import pytest
from msgspec.structs import replace

from engine.protocol.events import GM, PUBLIC
from engine.protocol.prompt import Action
from engine.rulesets import RULESETS
from tests.support.playing import begin, random_setup
from tests.support.scenes import HIT, assert_sound, mastered

ARENA = RULESETS["arena"]


def begun(picture, **terms):
    battle = mastered(picture, against_gm=True, **terms)
    battle.gm.commands("resume")
    return battle


@pytest.mark.parametrize("seats", [1, 8])
def test_it_opens_paused_with_every_player_on_one_side(seats):
    setup = replace(random_setup(ARENA, Random(seats), seats), scene=True)

    referee = begin(ARENA, setup, Random(0), gm="overseer")

    assert_sound(referee.state)
    assert [unit.friendly for unit in referee.view(0).units] == [True] * seats
    assert all(lot.throws for lot in referee.view(PUBLIC).lottery)
    assert (referee.view(GM).status, referee.view(0).prompt) == ("paused", None)


def test_the_house_rules_that_it_ignores_are_marked():
    ignored = {rule.id for rule in ARENA.catalogue.house_rules if rule.versus_only}

    assert ignored == {"first_round", "ring", "goal"}


@pytest.mark.parametrize("ring", ["on", "off"])
def test_it_has_no_ring_and_no_last_round_and_needs_no_enemy(ring):
    battle = begun("A .", in_round=39, house={"ring": ring})

    for _ in range(3):
        battle.A.ends_turn()
        battle.referee.act(GM, Action("end_turn"), 0)

    assert (battle.round, battle.turn, battle.A.damage_taken) == (42, "A", 0)
    assert (battle.A.overlay("danger"), battle.A.view.tracks[0].max) == (set(), None)


def test_it_has_no_truce_and_goes_on_when_the_last_enemy_falls():
    battle = begun("A . .", in_round=1, dice=HIT)
    battle.gm.commands("spawn", kit="scout", cell="C1")
    battle.gm.commands("hp", "B", value=1)

    battle.A.snaps_at("B")

    assert (battle.A.unit("B").out, battle.turn, battle.A.ap) == (True, "A", 9)


@pytest.mark.parametrize(
    ("command", "args", "turn"),
    [("spawn", {"kit": "scout", "cell": "B1", "side": "1"}, "B"), ("hp", {"unit": "A", "value": 99}, "A")],
)
def test_it_waits_for_the_gm_when_everybody_has_fallen(command, args, turn):
    battle = begun("A . .")
    battle.gm.commands("hp", "A", value=0)
    battle.gm.commands("wall", cell="C1")
    assert (battle.turn, battle.winners) == (None, None)
    assert battle.say(battle.A.view.headline).startswith("The party is down.")

    battle.gm.commands(command, **args)
    battle.referee.act(GM, Action("end_turn"), 0)

    assert battle.turn == turn


def test_the_gm_ends_it_and_it_is_not_rated():
    battle = begun("A B", teams="AB")

    battle.gm.commands("end", winner="B")

    result = battle.A.view.result
    assert (battle.winners, result.verdict, result.rated, result.altered) == ("AB", "won", False, False)
    assert len(result.standings) == 2
