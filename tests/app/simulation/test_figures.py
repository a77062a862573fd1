"""The schedule favours nobody, and the figures are what they claim to be."""

from collections import Counter

import pytest
from msgspec.structs import replace

from app.simulation.fight import Result, fight
from app.simulation.hand_overs import HandOvers
from app.simulation.item_worth import rules_without, worth_of
from app.simulation.schedule import Bout, QuickDice, bouts, duelling_grounds, melees, trials_of
from app.simulation.sequences import Sequences
from app.simulation.tally import Score, Tally, percentile
from engine.rules.context import ActionContext
from engine.rulesets import RULESETS
from engine.rulesets.arena import Arena
from tests.support.gear import ARENA, FIELD
from tests.support.scenes import MISS, scene


def test_every_kit_meets_every_kit_on_every_map_at_each_level_equally_often():
    schedule = bouts("abc", ["yard", "duel", "pit"], ("hard", "easy"), battles=3 * 3 * 3 * 2, seed=1)

    assert len({(bout.kits, bout.map, bout.skills) for bout in schedule}) == 3 * 3 * 3 * 2


def test_a_kit_on_trial_meets_every_other_on_every_map_from_each_seat_at_the_first_level():
    schedule = [*trials_of("a", "abc", ["yard", "duel"], ("hard", "easy"), battles=2 * 2 * 2, seed=1)]

    assert len({(bout.kits, bout.map) for bout in schedule}) == 8
    assert {(bout.kits.count("a"), bout.skills[bout.kits.index("a")]) for bout in schedule} == {(1, "hard")}


def test_in_a_melee_the_first_level_takes_each_seat_on_each_map_and_every_kit_is_dealt():
    schedule = [*melees(4, "abc", ["yard", "duel"], ("hider", "easy"), battles=4 * 2, seed=1)]

    assert len({(bout.skills.index("hider"), bout.map) for bout in schedule}) == 8
    assert all(bout.skills.count("easy") == 3 and set(bout.kits) == set("abc") for bout in schedule)
    assert len({bout.kits for bout in schedule}) > 1


def test_an_items_worth_rests_on_the_pairs_that_ended_differently():
    carrying = ["a"] * 50 + ["a"] * 20 + ["b"] * 5 + [None] * 25
    lacking = ["a"] * 50 + ["b"] * 20 + ["a"] * 5 + ["b"] * 25

    worth = worth_of("a", "mine", carrying, lacking)

    assert (*worth.rates, worth.change) == pytest.approx((0.7, 0.55, -0.15))
    assert worth.interval == pytest.approx((-0.2408, -0.0533), abs=1e-4)
    low, high = worth_of("a", "mine", carrying, carrying).interval
    assert low == -high < 0


def test_taking_an_item_away_leaves_the_rest_of_the_kit_and_the_other_kits():
    before = FIELD.content.kits

    after = rules_without(FIELD, "sapper", "smoke").content.kits

    assert after["sapper"].items.keys() == before["sapper"].items.keys() - {"smoke"} != set()
    assert after | {"sapper": after["sapper"].model_copy(update={"items": before["sapper"].items})} == before


def test_a_sequence_begins_at_first_sight_and_takes_no_note_of_a_pause_or_the_turns_end():
    battle, sequences = scene("A . . .\n# # # .\nB . . .", dice=MISS), Sequences()

    def does(*action, **args):
        order, state = battle.A.order(*action, **args), battle.referee.state
        sequences.add(0, state.turn.number, ARENA.scene(state, 0), order)
        battle.A.does(*action, **args)

    does("move", "D2")
    does("move", "C3")
    does("snap_shot", target="B")
    does("move", "D3")
    does("move", "D2")
    does("end_turn")
    battle.B.ends_turn()
    does("end_turn")

    assert sequences.counts == {("snap_shot", "move"): 1}


def test_a_map_on_which_the_players_are_allies_is_left_out():
    class WithAParty(Arena):
        def start(self, setup, context):
            return super().start(replace(setup, scene=setup.map == "yard"), context)

    assert duelling_grounds(WithAParty()) == ["duel", "corridors", "factory", "building", "marsh", "depot"]


def test_a_win_goes_to_the_winners_kit_level_and_turn_but_a_mirror_match_to_no_kit():
    tally = Tally()
    for kits, first, winner in [("ab", 1, 1), ("aa", 1, 0), ("ab", 0, None)]:
        bout = Bout(1, 1, "yard", tuple(kits), ("hard", "easy"))
        tally.add(Result(bout, first, winner, actions=9, rounds=3, at_limit=False, deaths=[], thinking={}))

    assert tally.kits == {"a": Score(0, 2), "b": Score(1, 2)}
    assert tally.levels == {"hard": Score(1, 3), "easy": Score(1, 3)}
    assert (tally.first_mover, tally.second_mover, tally.draws) == (Score(1, 3), Score(1, 3), 1)


@pytest.mark.parametrize(
    ("won", "played", "interval"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))]
)
def test_intervals_are_wilsons(won, played, interval):
    assert Score(won, played).interval == pytest.approx(interval, abs=1e-4)


def test_a_battle_changes_hands_only_when_whoever_spoke_last_is_not_asked():
    hand_overs = HandOvers()

    speakers = [hand_overs.next_speaker(waiting) for waiting in ([1], [1], [0, 1], [0], [0, 1], [1])]

    assert (speakers, hand_overs.count) == ([1, 1, 1, 0, 0, 1], 2)


def test_a_percentile_is_a_value_that_occurred():
    times = Counter({1: 50, 5: 49, 900: 1})

    assert [percentile(times, share) for share in (0.5, 0.99, 1)] == [1, 5, 900]


def test_the_first_mover_in_an_ambush_is_whoever_laid_it():
    rules, firsts = RULESETS["rollkeep"], set()
    for bout in bouts([rules.catalogue.kits[0].id], ["ambush"], ("easy", "easy"), battles=6, seed=1):
        state = rules.start(bout.setup(rules), ActionContext(QuickDice(bout.chance("dice")), 2))
        firsts.add(first := fight(rules, bout).first)
        assert list(rules.waiting(state)) == [first]

    assert firsts == {0, 1}
