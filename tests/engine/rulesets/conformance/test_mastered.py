"""Every ruleset stays sound under a GM's overrides, undos and rulings."""

from itertools import product
from random import Random

import pytest

from engine.battle import effects
from engine.battle.log import GM_PREFIX, lines_for
from engine.protocol.codec import to_json
from engine.protocol.events import GM, PUBLIC
from locales import LANGUAGES
from locales.speaker import Speaker
from tests.support.moments import load
from tests.support.playing import mastered_battle
from tests.support.traits import traits_of
from tests.support.twins import assert_twins_look_alike

MASTERED = [
    {"seats": 2, "refereed": True, "steps": 28},
    {"seats": 4, "teams": True, "steps": 28},
    {"seats": 2, "scene": True, "steps": 40},
]


def check_mastered_battle(rules, seed, **terms):
    rng, seqs, traits = Random(seed), {}, traits_of(rules.id)
    speakers = [Speaker(language, ["Player"] * terms["seats"]) for language in LANGUAGES]

    def watch(referee):
        battle = referee.battle
        traits.assert_sound(referee.state)
        assert battle.next_alarm() is not None or (battle.scene and not rules.waiting(referee.state))
        assert all(feed.seq >= seqs.get(viewer, 0) for viewer, feed in battle.feeds.items())
        seqs.update({viewer: feed.seq for viewer, feed in battle.feeds.items()})
        loaded = load(rules, saved := to_json(battle))
        loaded.count_changes()
        assert (loaded.state, to_json(loaded.battle)) == (referee.state, saved)
        if traits.secrets:
            assert_twins_look_alike(loaded, rng.randrange(PUBLIC, battle.seats), rng)
        if rng.random() < 0.2:
            rng.choice(speakers).json(loaded.view(GM))

    referee = mastered_battle(rules, rng, watch=watch, **terms)

    for step in effects.rerun(rules, referee.written):
        assert step.context.events == step.entry.events
    assert step.state == referee.state
    drawn = [die for entry in referee.written for die in entry.dice[entry.fixed :]]
    assert len(drawn) == referee.battle.dice.rolled
    for speak, viewer in product(speakers, referee.battle.feeds):
        assert all(speak(line.text) for line in lines_for(viewer, referee.written))
    return {entry.action for entry in referee.written}


@pytest.mark.parametrize("seed", range(len(MASTERED)))
def test_any_mix_of_play_overrides_undos_and_rulings_is_sound_leaks_nothing_and_ends(rules, seed):
    done = check_mastered_battle(rules, seed, **MASTERED[seed])

    assert effects.UNDO in done
    assert len({action for action in done if action.startswith(GM_PREFIX)}) > 4
    assert ("hold" in done) == ("refereed" in MASTERED[seed])
