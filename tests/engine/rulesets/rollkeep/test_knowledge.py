from random import Random

import pytest

from engine.protocol.codec import to_json
from engine.protocol.events import PUBLIC
from engine.protocol.prompt import Action
from engine.rulesets import RULESETS
from engine.rulesets.rollkeep.knowledge import Aware, Unaware
from tests.support.playing import begin, next_move, random_setup
from tests.support.twins import twin_state

RULES = RULESETS["rollkeep"]


def ambush(seats, rng):
    return begin(RULES, random_setup(RULES, rng, seats, teams=True, on="ambush"), rng)


@pytest.mark.parametrize("seed", range(3))
def test_knowledge_of_others_secrets_is_the_same_whatever_they_are(seed):
    rng = Random(seed)
    referee = ambush(4, rng)
    kinds = set()

    for _ in range(40):
        if referee.battle.over:
            break
        for viewer in range(PUBLIC, 4):
            known = RULES.knowledge(referee.state, viewer)
            twin = twin_state(RULES, referee.state, viewer, rng)
            assert RULES.knowledge(twin, viewer) == known
            kinds.add(type(known))
        referee.act(*next_move(referee, rng), now=0.0)

    assert kinds == {Aware, Unaware}


def test_one_who_leaves_unaware_cannot_tell_in_which_round():
    referee = ambush(4, Random(1))
    leaver = max(referee.state.in_the_dark)
    referee.act(leaver, Action(action="resign"), now=0.0)
    known = to_json(RULES.knowledge(referee.state, leaver))

    referee.state.hero(leaver).out_in = 7

    assert to_json(RULES.knowledge(referee.state, leaver)) == known
