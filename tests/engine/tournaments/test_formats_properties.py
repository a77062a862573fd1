"""What holds for every format at every size, whatever happens in the matches."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest
from tiebreak_core import GameRecord, PlayerTiebreakData, rank_standings_strict

from engine.protocol.codec import from_json, to_json
from engine.tournaments.formats import (
    MOST_ENTRANTS,
    Draw,
    Result,
    add_round,
    champion,
    champions,
    dependents,
    finished,
    fits,
    needs_pairing,
    new_draw,
    pair,
    ready,
    record,
    reopen,
    standings,
    withdraw,
)

PLAYED = ("played", "draw", "ruled")
SIZES = [*range(2, 34), 64, 128]
every_draw = pytest.mark.parametrize(
    ("kind", "entrants"),
    [(kind, size) for kind, most in MOST_ENTRANTS.items() for size in SIZES if size <= most],
)


def any_result(draw, match, chance):
    winner = chance.choice(match.seats)
    results = [Result(winner=winner, how=how) for how in ("played", "walkover", "ruled")]
    results += [Result(winner=None, how="both_absent"), Result(winner=None, how="draw")]
    return chance.choices(results, weights=[10, 2, 1, 1, 0 if draw.knockout else 3])[0]


def can_pair(seeds, allowed):
    """By plain search, as a second opinion on the matching."""
    if not seeds:
        return True
    first, *rest = seeds
    return any(
        allowed(first, other) and can_pair([seed for seed in rest if seed != other], allowed)
        for other in rest
    )


def pair_fairly(draw):
    met = {frozenset(match.seats) for match in draw.matches if match.result.how in PLAYED}
    byes = Counter(match.winner for match in draw.matches if match.result.how in ("bye", "walkover"))
    fewest = min(byes[seed] for seed in draw.staying)

    def allowed(seed, other):
        return byes[seed] == fewest if other is None else frozenset((seed, other)) not in met

    pairs = pair(draw)

    assert [byes[seed] for seed, other in pairs if other is None] == [fewest] * (len(draw.staying) % 2)
    if not all(allowed(*both) for both in pairs):
        assert not can_pair(draw.staying + [None] * (len(draw.staying) % 2), allowed)
    add_round(draw, pairs)


def correct_something(draw, chance):
    match = chance.choice(draw.matches)
    if not fits(draw, match.number, None):
        return
    result = chance.choice([None, any_result(draw, match, chance)])
    before = from_json(to_json(draw), Draw)

    warned = dependents(draw, match.number, result)
    assert draw == before
    assert reopen(draw, match.number, result) == warned

    touched = {match.number, *(voided.number for voided in warned)}
    for old in before.matches:
        if old.number not in touched and None not in old.seats:
            assert draw.match(old.number) == old
            assert old.number in draw.under_way or old.number not in before.under_way
    assert all(voided.result or voided.number in before.under_way for voided in warned)


def play(draw, step):
    for _ in range(3000):
        if finished(draw):
            assert not ready(draw)
            return
        if needs_pairing(draw):
            pair_fairly(draw)
            continue
        playing = [seed for match in ready(draw) for seed in match.seats]
        assert playing, "it has stalled"
        assert len(playing) == len(set(playing) - {None, *draw.gone})
        step()
    pytest.fail("it does not end")


@every_draw
def test_it_ends_through_draws_absences_withdrawals_and_corrections(kind, entrants):
    chance = Random(f"{kind} {entrants}")
    draw = new_draw(kind, entrants, "lot", third_place=chance.random() < 0.5)
    mishaps = min(0.15, 2 / entrants)

    def step():
        if chance.random() < mishaps:
            withdraw(draw, chance.randrange(entrants), chance.choice(["withdrew", "disqualified"]))
        elif chance.random() < mishaps:
            correct_something(draw, chance)
        else:
            match = chance.choice(ready(draw))
            record(draw, match.number, any_result(draw, match, chance))

    play(draw, step)

    table = standings(draw)
    assert sorted(row.seed for row in table) == list(range(entrants))
    assert [row.place for row in table] == sorted(row.place for row in table)
    assert champion(draw) not in draw.gone
    assert all(row.place == 1 + sum(other.place < row.place for other in table) for row in table)
    assert sorted(champions(draw)) == [row.seed for row in table if row.medal == "gold"]
    if draw.knockout:
        assert champions(draw) == [row.seed for row in table if not row.out]
    elif any(row.points for row in table if row.remark is None):
        assert champion(draw) in [row.seed for row in table if row.place == 1]


def played_through(kind, trial, hows, leaving):
    chance = Random(f"{kind} {trial}")
    draw = new_draw(kind, chance.randint(3, 12), "lot", third_place=trial % 2 == 0)

    def step():
        match, how = chance.choice(ready(draw)), chance.choice(hows)
        if chance.random() < leaving:
            withdraw(draw, chance.choice(match.seats))
        else:
            winner = chance.choice(match.seats) if how in ("played", "walkover") else None
            record(draw, match.number, Result(winner=winner, how=how))

    play(draw, step)
    return draw


@pytest.mark.parametrize("kind", MOST_ENTRANTS)
def test_whoever_came_to_none_of_their_matches_takes_no_medal_and_leaves_no_gap_on_the_podium(kind):
    absentees_met = 0
    for trial in range(100):
        draw = played_through(kind, trial, ["played", "walkover", "walkover", "both_absent"], leaving=0)
        came = {seed for match in draw.matches if match.result.how == "played" for seed in match.seats}
        came |= {match.winner for match in draw.matches if match.result.how == "walkover"}
        table = standings(draw)
        medallists = [row for row in table if row.medal]
        called = {seed for match in draw.matches if None not in match.seats for seed in match.seats}
        assert (called - came).isdisjoint(row.seed for row in medallists)
        assert medallists == table[: len(medallists)]
        assert all(row.place == 1 + sum(other.place < row.place for other in table) for row in table)
        absentees_met += len(called - came)
    assert absentees_met > 0


def by_the_library(draw, seeds):
    """The table of these entrants, from an independent implementation of FIDE's C.07."""
    rounds, players = draw.matches[-1].round, {}
    for seed in seeds:
        own = {match.round: match for match in draw.matches if seed in match.seats}
        games = []
        for number in range(1, rounds + 1):
            if match := own.get(number):
                opponent, how = match.opponent(seed), match.result.how
                score = 0.5 if how == "draw" else 1.0 if match.winner == seed else 0.0
                kind = "played" if how in PLAYED else "forfeit_win" if score else "forfeit_loss"
                if opponent is None:
                    games.append(GameRecord(-1, 0, score, "white", number, "pairing_bye"))
                elif opponent in seeds:
                    games.append(GameRecord(opponent, 1500, score, "white", number, kind))
            elif draw.format == "swiss":
                games.append(GameRecord(-1, 0, 0.0, "white", number, "requested_bye"))
        players[seed] = PlayerTiebreakData(seed, 1500, sum(game.score for game in games), games)
    mode, tiebreak = ("swiss", "buchholz") if draw.format == "swiss" else ("round_robin", "sonneborn_berger")
    ranked = rank_standings_strict(
        players, [tiebreak, "direct_encounter"], rounds, ruleset="fide-2026", mode=mode
    )
    return {row.player_id: (row.points, row.values[tiebreak]) for row in ranked.players}


@pytest.mark.parametrize("kind", ["swiss", "robin"])
def test_points_and_tiebreaks_agree_with_a_library_through_byes_defaults_and_withdrawals(kind):
    for trial in range(150):
        draw = played_through(
            kind, trial, ["played", "played", "draw", "walkover", "both_absent"], leaving=0.05
        )
        played = Counter(seed for match in draw.matches if match.result.how in PLAYED for seed in match.seats)
        early = [seed for seed in draw.gone if kind == "robin" and played[seed] < (draw.entrants - 1) / 2]
        ours = {row.seed: (row.points, row.tiebreak) for row in standings(draw) if row.seed not in early}
        assert ours == by_the_library(draw, set(ours))


@pytest.mark.parametrize("kind", ["swiss", "robin"])
def test_places_agree_with_the_library_and_are_shared_only_by_those_it_cannot_part(kind):
    for trial in range(150):
        draw = played_through(kind, trial, ["played", "played", "draw"], leaving=0)
        # The library puts those whom it cannot part in the order of their ids.
        ours = sorted(standings(draw), key=lambda row: (row.place, row.seed))
        assert [row.seed for row in ours] == list(by_the_library(draw, range(draw.entrants)))


@every_draw
def test_when_everyone_plays_it_takes_the_known_number_of_matches(kind, entrants):
    chance = Random(f"{kind} {entrants}")
    draw = new_draw(kind, entrants, "lot")

    def step():
        match = chance.choice(ready(draw))
        record(draw, match.number, Result(winner=chance.choice(match.seats), how="played"))

    play(draw, step)

    played = [match for match in draw.matches if match.result.how == "played"]
    meetings = [tuple(sorted(match.seats)) for match in played]
    winner, *others = standings(draw)
    assert winner.seed == champion(draw)
    assert {match.round for match in played} == set(range(1, draw.rounds + 1))
    assert max(Counter((match.round, seed) for match in played for seed in match.seats).values()) == 1
    if kind == "single":
        assert len(played) == entrants - 1
        assert {row.losses for row in others} == {1}
    elif kind == "double":
        assert len(played) == 2 * entrants - 2 + winner.losses
        assert winner.losses <= 1
        assert {row.losses for row in others} == {2}
    elif kind == "robin":
        assert sorted(meetings) == list(combinations(range(entrants), 2))
    else:
        assert len(set(meetings)) == len(meetings) == draw.rounds * (entrants // 2)
    if draw.knockout:
        assert all(row.place == 2 + sum(other.place < row.place for other in others) for row in others)


@pytest.mark.parametrize("kind", ["single", "double"])
def test_byes_go_to_the_top_seeds(kind):
    for entrants in SIZES:
        openers = [match for match in new_draw(kind, entrants, "lot").matches if match.round == 1]
        byes = sorted(match.winner for match in openers if match.result)
        assert byes == list(range(2 * len(openers) - entrants))


def test_a_swiss_that_most_have_left_still_shares_out_byes_and_avoids_what_rematches_it_can():
    for trial in range(40):
        chance = Random(trial)
        draw = new_draw("swiss", 33, "lot")
        for seed in chance.sample(range(33), 30 - trial % 5):
            withdraw(draw, seed)

        def step(draw=draw, chance=chance):
            match = ready(draw)[0]
            record(draw, match.number, any_result(draw, match, chance))

        play(draw, step)
        assert draw.matches[-1].round == 6
