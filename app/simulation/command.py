"""Checks what was asked of `fogarena simulate`, runs it, and prints what came of it."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from app.content import BadContent, rules_with
from app.errors import CannotStart
from app.simulation import report
from app.simulation.process_pool import cores, fight_all
from app.simulation.schedule import SKILLS, Bout, Foul, Skill, bouts, duelling_grounds
from app.simulation.tally import Tally
from engine.rules.contract import AnyRuleset
from engine.rulesets import RULESETS

DONE, FOULED, REFUSED = 0, 1, 2
MOST_BATTLES = 1_000_000
MOST_JOBS = 256


class Request(NamedTuple):
    """The options, as they were typed."""

    rules: str | None
    map: str | None
    battles: int
    levels: str
    seed: int
    content: Path | None
    json: bool
    jobs: int | None
    deaths: Path | None


def simulate(request: Request) -> int:
    """Gives the exit status."""
    try:
        _simulate(request)
    except (BadContent, CannotStart, Foul) as error:
        print(error, file=sys.stderr)
        return FOULED if isinstance(error, Foul) else REFUSED
    return DONE


def _simulate(request: Request) -> None:
    battles = _within("--battles", request.battles, MOST_BATTLES)
    jobs = cores() if request.jobs is None else _within("--jobs", request.jobs, MOST_JOBS)
    skills, rules = _skills(request.levels), _rules(request)
    maps = _maps(rules, request.map)
    if request.deaths:
        _check_picture(request.deaths, rules, maps)
    kits = [card.id for card in rules.catalogue.kits]
    tally = _tally(rules, list(bouts(kits, maps, skills, battles, request.seed)), jobs)
    if request.json:
        print(json.dumps(report.as_json(tally, rules.id, request.seed)), flush=True)
    else:
        print(*report.as_text(tally, rules.id, request.seed), sep="\n", flush=True)
    print(*report.decision_times(tally), sep="\n", file=sys.stderr)
    if request.deaths:
        _save_picture(request.deaths, rules, tally)


def _within(option: str, value: int, most: int) -> int:
    if not 1 <= value <= most:
        raise CannotStart(f"{option} takes a number from 1 to {most}.")
    return value


def _skills(levels: str) -> tuple[Skill, Skill]:
    by_name: dict[str, Skill] = {skill: skill for skill in SKILLS}
    names = [name.strip() for name in levels.lower().split(",")]
    if len(names) != 2 or not by_name.keys() >= set(names):
        raise CannotStart(f"--levels takes two of {', '.join(SKILLS)}, as in hard,easy.")
    return by_name[names[0]], by_name[names[1]]


def _rules(request: Request) -> AnyRuleset:
    if request.rules is not None and request.rules not in RULESETS:
        raise CannotStart(f"There is no ruleset {request.rules!r}: --rules takes {', '.join(RULESETS)}.")
    if request.content:
        return rules_with(request.content, request.rules)
    return RULESETS[request.rules or next(iter(RULESETS))]


def _maps(rules: AnyRuleset, asked: str | None) -> list[str]:
    """Whoever brings maps of their own wants to hear about those."""
    maps = duelling_grounds(rules)
    if not maps:
        raise CannotStart(f"{rules.id} has no map on which two players fight each other.")
    if asked is not None and asked not in maps:
        raise CannotStart(f"{rules.id} has no map {asked!r} for two rivals: --map takes {', '.join(maps)}.")
    shipped = {card.id for card in RULESETS[rules.id].catalogue.maps}
    return [asked] if asked else [ground for ground in maps if ground not in shipped] or maps


def _tally(rules: AnyRuleset, schedule: Sequence[Bout], jobs: int) -> Tally:
    tally, console = Tally(), Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    # With no thread to refresh it, since a process that has threads cannot safely fork.
    bar = Progress(*columns, console=console, auto_refresh=False, disable=not console.is_terminal)
    with bar:
        task, stride = bar.add_task("Battles", total=len(schedule)), max(1, len(schedule) // 500)
        for result in fight_all(rules, schedule, jobs):
            tally.add(result)
            bar.update(task, advance=1, refresh=tally.battles % stride == 0)
    return tally


def _check_picture(path: Path, rules: AnyRuleset, maps: Sequence[str]) -> None:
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
