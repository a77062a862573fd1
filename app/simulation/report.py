"""A tally as text and as JSON. Both follow from the seed alone, so decision times are told apart."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from app.simulation.item_worth import ItemWorth
from app.simulation.tally import CONFIDENCE, Score, Tally, mean, percentile

_PLACES = 4
_SEQUENCES_SHOWN = 5


def as_json(tally: Tally, rules: str, seed: int, worth: ItemWorth | None) -> dict[str, Any]:
    planned = tally.hand_overs_with_plans
    return {
        "rules": rules,
        "seed": seed,
        "battles": tally.battles,
        "draws": tally.draws,
        "at_round_limit": tally.at_limit,
        "kits": _rates(tally.kits),
        "levels": _rates(tally.levels),
        "first_mover": round(tally.first_mover.rate, _PLACES),
        "first_mover_by_map": _rates(tally.first_mover_on),
        "matchups": {kit: _rates(rivals) for kit, rivals in tally.matchups.items()},
        "intervals": {
            "kits": {kit: _interval(score) for kit, score in tally.kits.items()},
            "levels": {level: _interval(score) for level, score in tally.levels.items()},
            "first_mover": _interval(tally.first_mover),
        },
        "rounds": _lengths(tally.rounds) if tally.rounds else None,
        "actions": _lengths(tally.actions),
        "hand_overs": _lengths(tally.hand_overs),
        "hand_overs_with_plans": _lengths(planned) if planned else None,
        "battles_with_plans": planned.total(),
        "turns_in_contact": tally.sequences.total(),
        "sequences": {actions: round(share, _PLACES) for actions, share in _commonest(tally).items()},
        "without": _worth(worth) if worth else None,
    }


def as_text(tally: Tally, rules: str, seed: int, worth: ItemWorth | None) -> Iterator[str]:
    yield f"{rules}, seed {seed}, on {', '.join(tally.first_mover_on)}"
    yield f"Battles: {tally.battles}"
    yield f"Drawn: {tally.draws} ({tally.draws / tally.battles:.1%})"
    yield f"At the round limit: {tally.at_limit} ({tally.at_limit / tally.battles:.1%})"
    planned = tally.hand_overs_with_plans
    lengths = {
        "Rounds": tally.rounds,
        "Actions": tally.actions,
        "Hand-overs": tally.hand_overs,
        f"Hand-overs with plans ({planned.total()} battles)": planned,
    }
    for name, counts in lengths.items():
        if counts:
            yield f"{name}: {', '.join(f'{figure} {value}' for figure, value in _lengths(counts).items())}"
    tables = {
        "Kit (mirrors aside)": tally.kits,
        "Level": tally.levels,
        "Turn order": {"first": tally.first_mover, "second": tally.second_mover},
        "First mover on": tally.first_mover_on if len(tally.first_mover_on) > 1 else {},
    }
    width = max(len(name) for title, scores in tables.items() for name in (title, *scores))
    for title, scores in tables.items():
        if scores:
            yield ""
            yield from _table(title, scores, width)
    if matchups := _matchups(tally):
        kit, rival = min(matchups, key=lambda pair: matchups[pair].rate)
        worst = matchups[kit, rival]
        yield f"\nWorst matchup: {kit} wins {worst.rate:.1%} of {worst.played} against {rival}"
    if tally.sequences:
        yield f"\nThe commonest of {tally.sequences.total()} turns in contact:"
        yield from (f"{share:>6.1%}  {actions}" for actions, share in _commonest(tally).items())
    if worth:
        (carrying, lacking), (low, high) = worth.rates, worth.interval
        yield f"\n{worth.kit} wins {carrying:.1%} with {worth.item} and {lacking:.1%} without"
        yield f"Change: {worth.change:+.1%}, {CONFIDENCE:.0%} interval {low:+.1%} to {high:+.1%}"


def decision_times(tally: Tally) -> Iterator[str]:
    for skill, times in tally.thinking.items():
        p50, p99 = (percentile(times, share) / 1000 for share in (0.5, 0.99))
        yield f"Decision time, {skill}: p50 {p50:.2f} ms, p99 {p99:.2f} ms, of {times.total()} decisions"


def _matchups(tally: Tally) -> dict[tuple[str, str], Score]:
    return {(kit, rival): score for kit, rivals in tally.matchups.items() for rival, score in rivals.items()}


def _commonest(tally: Tally) -> dict[str, float]:
    turns, commonest = tally.sequences.total(), tally.sequences.most_common(_SEQUENCES_SHOWN)
    return {", ".join(actions) or "nothing": count / turns for actions, count in commonest}


def _worth(worth: ItemWorth) -> dict[str, Any]:
    carrying, lacking = (round(rate, _PLACES) for rate in worth.rates)
    return {
        "kit": worth.kit,
        "item": worth.item,
        "with": carrying,
        "without": lacking,
        "change": round(worth.change, _PLACES),
        "interval": _interval(worth),
    }


def _table(title: str, scores: Mapping[str, Score], width: int) -> Iterator[str]:
    yield f"{title:<{width}}  {'wins':>6}  {f'{CONFIDENCE:.0%} interval':>15}  {'of':>7}"
    for name, score in scores.items():
        low, high = score.interval
        yield f"{name:<{width}}  {score.rate:>6.1%}  {f'{low:.1%} - {high:.1%}':>15}  {score.played:>7}"


def _rates(scores: Mapping[str, Score]) -> dict[str, float]:
    return {name: round(score.rate, _PLACES) for name, score in scores.items()}


def _interval(score: Score | ItemWorth) -> list[float]:
    return [round(end, _PLACES) for end in score.interval]


def _lengths(counts: Counter[int]) -> dict[str, float]:
    return {
        "mean": round(mean(counts), 1),
        "median": percentile(counts, 0.5),
        "p90": percentile(counts, 0.9),
        "longest": max(counts),
    }
