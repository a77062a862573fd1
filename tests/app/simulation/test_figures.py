"""The schedule favours nobody, and the figures are what they claim to be."""

from collections import Counter

import pytest
from msgspec.structs import replace

from app.simulation.fight import Result, fight
from app.simulation.hand_overs import HandOvers
from app.simulation.schedule import Bout, QuickDice, bouts, duelling_grounds
from app.simulation.tally import Score, Tally, percentile
from engine.rules.context import ActionContext
from engine.rulesets import RULESETS
from engine.rulesets.arena import Arena


def test_every_kit_meets_every_kit_on_every_map_at_each_level_equally_often():
    schedule = bouts("abc", ["yard", "duel", "pit"], ("hard", "easy"), battles=3 * 3 * 3 * 2, seed=1)

    assert len({(bout.kits, bout.map, bout.skills) for bout in schedule}) == 3 * 3 * 3 * 2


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
