"""Runs `fogarena simulate`, and prints what came of it."""

import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from app.content import BadContent
from app.errors import CannotStart
from app.simulation import report
from app.simulation.fight import Result
from app.simulation.item_worth import rules_without, worth_of
from app.simulation.process_pool import cores, fight_all
from app.simulation.request import Request, programme_of, within
from app.simulation.schedule import Bout, Foul
from app.simulation.tally import Tally
from engine.rules.contract import AnyRuleset

DONE, FOULED, REFUSED = 0, 1, 2
MOST_JOBS = 256


def simulate(request: Request) -> int:
    """Gives the exit status."""
    try:
        _simulate(request)
    except (BadContent, CannotStart, Foul) as error:
        print(error, file=sys.stderr)
        return FOULED if isinstance(error, Foul) else REFUSED
    return DONE


def _simulate(request: Request) -> None:
    jobs = cores() if request.jobs is None else within("--jobs", request.jobs, 1, MOST_JOBS)
    rules, schedule, without = programme_of(request)
    stripped = rules_without(rules, *without) if without else None
    if request.deaths:
        _check_picture(request.deaths, rules, {bout.map for bout in schedule})
    tally, winners, worth = Tally(), [], None
    for result in _results(rules, schedule, jobs):
        tally.add(result)
        winners.append(result.winning_kit)
    if without and stripped:
        again = (result.winning_kit for result in _results(stripped, schedule, jobs))
        worth = worth_of(*without, winners, again)
    if request.json:
        print(json.dumps(report.as_json(tally, rules.id, request.seed, worth)), flush=True)
    else:
        print(*report.as_text(tally, rules.id, request.seed, worth), sep="\n", flush=True)
    print(*report.decision_times(tally), sep="\n", file=sys.stderr)
    if request.deaths:
        _save_picture(request.deaths, rules, tally)


def _results(rules: AnyRuleset, schedule: Sequence[Bout], jobs: int) -> Iterator[Result]:
    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    # With no thread to refresh it, since a process that has threads cannot safely fork.
    bar = Progress(*columns, console=console, auto_refresh=False, disable=not console.is_terminal)
    with bar:
        task, stride = bar.add_task("Battles", total=len(schedule)), max(1, len(schedule) // 500)
        for result in fight_all(rules, schedule, jobs):
            yield result
            bar.update(task, advance=1, refresh=result.bout.number % stride == 0)


def _check_picture(path: Path, rules: AnyRuleset, maps: set[str]) -> None:
    if not any(card.rows for card in rules.catalogue.maps if card.id in maps):
        raise CannotStart(f"--deaths needs a board, and {rules.id} has none.")
    if path.suffix.lower() != ".png" or not path.parent.is_dir():
        raise CannotStart("--deaths takes the name of a .png file, in a folder that exists.")


def _save_picture(path: Path, rules: AnyRuleset, tally: Tally) -> None:
    from app.simulation.deaths import draw_deaths

    fought_on = [card for card in rules.catalogue.maps if card.rows and card.id in tally.deaths]
    try:
        draw_deaths(fought_on, tally.deaths).save(path)
    except OSError as error:
        raise CannotStart(f"{path} cannot be written: {error.strerror}.") from None
