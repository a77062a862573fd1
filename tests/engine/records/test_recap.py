"""Two lines on how a battle was won."""

import random

import pytest

from engine.battle.gm import overrides
from engine.protocol.events import PUBLIC
from engine.protocol.prompt import Action
from engine.records.filming import film_of
from engine.records.pack import Pack, packed
from engine.records.recap import recap_of
from engine.records.replay import ALL
from engine.rulesets import RULESETS
from locales import LANGUAGES
from locales.speaker import Speaker
from tests.support import playing, records
from tests.support.scenes import HIT, scene

NAMES = ["Anna", "Boris", "Vera", "Gleb"]
every_ruleset = pytest.mark.parametrize("ruleset", RULESETS)


def recap(referee):
    film = film_of(referee.rules, referee.battle, referee.written)
    return recap_of(Pack(packed(records.record_of(referee), {}, film)), referee.view(PUBLIC), ALL)


def told(referee, language="en"):
    return [*map(Speaker(language, NAMES), recap(referee).lines)]


def begun(ruleset, seed=0, seats=2, teams=False, **terms):
    rules, rng = RULESETS[ruleset], random.Random(seed)
    on = min(rules.catalogue.maps, key=lambda card: (card.max_seats < seats, sum(map(len, card.rows)))).id
    return playing.begin(rules, playing.random_setup(rules, rng, seats, teams, on), rng, **terms), rng


def fought(ruleset, seed=0, **terms):
    referee, rng = begun(ruleset, seed, **terms)
    playing.play_out(referee, rng)
    return referee


def rules(referee, action, **args):
    overrides.command(referee, playing.GM_ID, Action(action=action, args=args), 1, log=list(referee.written))


@every_ruleset
@pytest.mark.parametrize("kind", records.KINDS)
def test_any_battle_is_told_in_two_sentences_in_each_language(ruleset, kind):
    lines = recap(records.finished(ruleset, kind)).lines

    for language in LANGUAGES:
        worded = [*map(Speaker(language, NAMES), lines)]
        assert 1 + (kind == "duel") <= len(worded) <= 2
        assert all(line.endswith((".", "!")) and "\n" not in line for line in worded)


@every_ruleset
def test_a_resignation_is_told_as_one(ruleset):
    referee, _ = begun(ruleset)

    referee.act(1, Action(action="resign"), 1)

    assert told(referee) == ["Boris resigns in round 1.", "Not a single attack was made."]
    assert told(referee, "ru") == ["В раунде 1 Boris сдаётся.", "Обошлось без единой атаки."]


def test_a_loss_on_time_is_told_as_one():
    referee, _ = begun("arena")

    while not referee.battle.over:
        if 0 in referee.battle.clocks.running:
            referee.act(0, referee.view(0).prompt.default, referee.battle.next_alarm() - 100)
        else:
            playing.let_time_pass(referee)

    assert told(referee)[0].startswith("Boris runs out of time in round")


@pytest.mark.parametrize("ruleset", ["arena", "stack"])
def test_the_last_blow_is_the_winners_and_the_hits_are_the_scoreboards(ruleset):
    referee = fought(ruleset)
    view, last = referee.view(PUBLIC), [event.cue for event in referee.written[-1].events if event.cue]
    winner, loser = (standing.seat for standing in view.result.standings)
    harm, row = [cue.amount for cue in last if cue.amount][-1], view.scoreboard.rows[winner]

    ending, going = told(referee)

    assert ending.startswith(f"Round {view.scoreboard.round}: {NAMES[winner]} ")
    assert ending.endswith(f"({harm} damage), and {NAMES[loser]} is out.")
    assert f"Hits: {NAMES[winner]} — {row.hits} of {row.attacks}, {NAMES[loser]} — " in going


def test_a_win_on_points_gives_the_score():
    referee = fought("frames", seed=2)
    scores = sorted(track.value for track in referee.view(PUBLIC).tracks if track.side is not None)

    assert told(referee)[0].endswith(f": the score is {scores[1]}:{scores[0]}.")


def test_teams_are_counted_together():
    assert "Hits: the winners — " in told(fought("stack", seats=4, teams=True))[1]


def test_a_blow_that_was_undone_decides_nothing():
    referee, rng = begun("stack", gm="overseer")
    while referee.battle.closes_at is None:
        referee.act(*playing.next_move(referee, rng), 0)

    rules(referee, "gm_undo")
    rules(referee, "gm_end")

    assert told(referee)[0].startswith("The battle is brought to an end in round")
    assert not recap(referee).is_finish


def test_a_comeback_and_a_flawless_win_are_told_only_when_they_were():
    seen = set()
    for seed in range(12):
        referee = fought("stack", seed)
        view, going = referee.view(PUBLIC), told(referee)[1]
        taken = sum(view.scoreboard.rows[seat].taken for seat in view.result.winners)
        if "without a scratch" in going:
            assert taken == 0
        if "comeback" in going:
            assert taken > 0
        seen.add(going.partition(":")[0].partition(".")[0])

    assert seen == {"A win without a scratch", "A comeback", "Hits"}


@pytest.mark.parametrize("is_hurt", [False, True])
def test_a_winner_who_was_hurt_by_no_attack_has_a_scratch_all_the_same(is_hurt):
    battle = scene("A . B", hp={"A": 50} if is_hurt else {}, dice=HIT)
    battle.A.snaps_at("B")
    battle.A.ends_turn()
    battle.B.resigns()

    assert ("without a scratch" in told(battle.referee)[1]) != is_hurt
