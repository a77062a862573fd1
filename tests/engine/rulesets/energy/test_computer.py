"""How the computer fights."""

from random import Random

import pytest

from engine.protocol.prompt import checked
from engine.rules.computer import LEVELS
from engine.rules.context import ActionContext
from engine.rules.dice import SeededDice
from engine.rules.setup import Entrant, Setup
from engine.rulesets.energy.computer.finishing import odds_to_fell
from tests.support.rulesets.energy import assert_sound
from tests.support.rulesets.energy_scenes import ENERGY, scene


def chooses(player, level, order):
    return ENERGY.decide(player.knowledge, level, Random(1)) == player.actions(order)[0]


@pytest.mark.parametrize("level", ["normal", "hard"])
class TestEitherSoundLevel:
    def test_it_walks_up_and_uses_its_weapon(self, level):
        battle = scene("A . . B")

        assert chooses(battle.A, level, "move C1")
        battle.A.does("move C1")
        assert chooses(battle.A, level, "weapon_attack B")

    def test_it_keeps_the_energy_to_attack_with_later(self, level):
        assert chooses(scene(energy={"A": 30}).A, level, "end_turn")

    def test_it_faints_for_a_blow_that_is_sure_to_win_and_for_no_other(self, level):
        last_gasp = {"picture": "A . . . B", "kits": {"A": "mage"}, "energy": {"A": 30}, "hp": {"B": 30}}

        assert chooses(scene(**last_gasp).A, level, "strong_magic B")
        assert not chooses(scene(**last_gasp, tp={"B": 5}).A, level, "strong_magic B")

    def test_it_steps_away_to_rest_when_tired(self, level):
        assert chooses(scene(". A B", energy={"A": 18}).A, level, "move A1")

    def test_it_walks_over_to_wake_an_ally(self, level):
        battle = scene("C A . B", teams="AB C", hp={"B": 8}, stunned={"B": True})

        assert chooses(battle.A, level, "move C1")
        battle.A.does("move C1")
        assert chooses(battle.A, level, "medicine B")

    def test_it_closes_on_an_enemy_who_is_out_of_reach(self, level):
        assert chooses(scene(f"A{'.' * 45}B").A, level, "move AO1")


def test_the_hard_level_gambles_its_last_energy_only_when_it_would_not_last_another_turn():
    def gambles(level, hp):
        battle = scene(kits={"A": "mage"}, energy={"A": 30}, hp={"A": hp, "B": 30}, tp={"A": 30, "B": 5})
        battle.state.mover.recovered = ("medicine", "energy_magic")
        return chooses(battle.A, level, "strong_magic B")

    assert [gambles("hard", 15), gambles("hard", 100), gambles("normal", 15)] == [True, False, False]


def test_the_hard_level_keeps_the_points_to_dodge_a_blow_that_would_fell_it():
    battle = scene(tp={"A": 15}, hp={"A": 15}, medicines={"A": 0}, energy={"A": 80, "B": 24})

    assert chooses(battle.A, "hard", "end_turn")
    assert chooses(battle.A, "normal", "weapon_attack B")


def test_the_hard_level_walks_just_so_far_that_its_enemy_would_arrive_too_tired_to_attack():
    battle = scene(". . . . . A B", tp={"A": 8}, hp={"A": 15}, medicines={"A": 0}, energy={"A": 80, "B": 23})

    assert chooses(battle.A, "hard", "move C1")
    assert chooses(battle.A, "normal", "move E1")


@pytest.mark.parametrize(
    ("kit", "hp", "answer"), [("plain", 100, "take_hit"), ("plain", 20, "dodge"), ("knight", 100, "dodge")]
)
def test_the_hard_level_dodges_only_to_save_itself_unless_its_energy_comes_back(kit, hp, answer):
    battle = scene(kits={"B": kit}, hp={"B": hp}, tp={"B": 5})
    battle.A.does("weapon_attack B")

    assert chooses(battle.B, "hard", answer)
    assert chooses(battle.B, "normal", "dodge")


def test_the_hard_level_keeps_its_energy_for_its_best_attack():
    battle = scene(tp={"A": 12}, energy={"A": 80})

    assert chooses(battle.A, "hard", "end_turn")
    assert chooses(battle.A, "normal", "advanced_attack B")


def test_the_hard_levels_search_stays_small_between_the_strongest_characters():
    both = {"kits": "adept", "level": 10, "hp": 40, "medicines": 0}
    battle = scene(
        ". . . . . . . . A B", tp={"B": 25}, **{key: dict.fromkeys("AB", both[key]) for key in both}
    )
    odds_to_fell.cache_clear()

    ENERGY.decide(battle.A.knowledge, "hard", Random(1))

    assert 0 < odds_to_fell.cache_info().misses < odds_to_fell.cache_info().maxsize


@pytest.mark.parametrize("level", LEVELS)
def test_it_strikes_a_fainted_enemy_who_blocks_the_only_way(level):
    battle = scene("A . C . B", stunned={"C": True}, hp={"C": 5})

    assert chooses(battle.A, level, "move B1")
    battle.A.does("move B1")
    assert ENERGY.decide(battle.A.knowledge, level, Random(2)).args == {"target": "u3"}


@pytest.mark.parametrize("seed", [2, 3, 6])
@pytest.mark.parametrize(("seats", "sides"), [(3, 3), (6, 2)])
def test_the_levels_fight_a_crowded_battle_to_its_end(seats, sides, seed):
    rng, kits = Random(seed), [*ENERGY.content.kits] * 2
    entrants = [Entrant(kit=kits[seat], side=seat % sides) for seat in range(seats)]
    context = ActionContext(SeededDice(seed=rng.randbytes(32).hex(), salt=""), seats)
    state = ENERGY.start(Setup(map="ruins", entrants=entrants, house_rules={}), context)

    while (seat := state.awaited) is not None:
        seen = ENERGY.scene(state, seat)
        ENERGY.act(
            state,
            seat,
            checked(ENERGY.decide(ENERGY.knowledge(state, seat), LEVELS[seat % 3], rng), seen.prompt.options),
            context,
        )
        assert_sound(state)

    assert state.winners
    assert state.round < state.last_round
