"""With plans and standing answers, a slow duel does not drag. Frames has its own such test."""

import json

import pytest

from tests.app.simulation.test_simulate import simulate


@pytest.mark.parametrize("rules", ["arena", "energy", "rollkeep", "stack"])
def test_a_duel_changes_hands_at_most_nine_times_at_the_median(rules):
    report = json.loads(simulate(f"--rules {rules} --battles 40 --jobs 1 --json").stdout)

    assert report["hand_overs_with_plans"]["median"] <= 9
