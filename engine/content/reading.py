"""Turns a file into content that some ruleset has checked."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import PurePath
from typing import Any, NamedTuple

from pydantic import ValidationError

from engine.content.errors import Unusable
from engine.content.grid import Grid, check_marks, read_grid
from engine.content.lines import Line
from engine.content.tables import Tables, looks_like_toml
from engine.core.additions import extended
from engine.core.content import GROUNDS, KITS, NUMBERS, Flaw, Sections
from engine.core.field import BARRIER, FLOOR, WALL, Field
from engine.core.paths import within_reach
from engine.core.ruleset import AnyRuleset
from engine.core.text import CellName, Phrase, phrase

START = "S"
LONGEST_NAME = 40
LONGEST_ID = 32
MOST_OFFERED = 10
"""Kits, or maps, in one file."""
MOST_ENTRIES = 60

Rulesets = Mapping[str, AnyRuleset]


class Reading(NamedTuple):
    id: str
    """A digest of the content, with which the ids of its maps begin."""
    name: str
    sections: dict[str, Sections]
    """By ruleset. A grid may suit several."""
    rows: list[str] = []
    """The grid, if that is what it was."""


def read_content(text: str, file_name: str, rulesets: Rulesets, unnamed: str) -> Reading:
    """Raises Unusable, for the reason that the likeliest of the rulesets gives."""
    file = PurePath(file_name)
    name = file.stem.replace("_", " ").strip() or unnamed
    if file.suffix.lower() == ".toml" or looks_like_toml(text):
        return _from_tables(Tables(text), name, rulesets)
    boards = {ruleset: rules for ruleset, rules in rulesets.items() if rules.marks}
    if not boards:
        raise Unusable(phrase("content-no-board"))
    marks = "".join(dict.fromkeys("".join(rules.marks for rules in boards.values())))
    grid = read_grid(text, marks)
    return _from_grid(grid, (grid.title or name)[:LONGEST_NAME], boards)


def looks_like_content(text: str) -> bool:
    """Tells something pasted into the chat from an order."""
    lines = [line for line in text.split("\n") if line.strip()]
    drawn = [line for line in lines if sum(map(line.count, "#.+…\t,;")) >= max(len(line) / 4, 3)]
    return looks_like_toml(text) or (
        len(drawn) >= 3 and len(drawn) > len(lines) / 2 and any(it in text for it in "#\tSs")
    )


def _from_grid(grid: Grid, name: str, boards: Rulesets) -> Reading:
    """A map with starts is not for rules that have none."""
    content_id, used = _digest([name, grid.rows]), set("".join(grid.rows))
    sections, refusals = {}, []
    for ruleset, rules in sorted(boards.items(), key=lambda pair: len(used - set(pair[1].marks))):
        try:
            sections[ruleset] = _as_map(grid, content_id, name, rules)
        except Unusable as refusal:
            refusals.append(refusal)
    if not sections:
        raise refusals[0]
    return Reading(content_id, name, sections, grid.rows)


def _as_map(grid: Grid, map_id: str, name: str, rules: AnyRuleset) -> Sections:
    check_marks([Line(n, list(row)) for n, row in zip(grid.lines, grid.rows, strict=True)], rules.marks)
    seats = max(card.max_seats for card in rules.catalogue.maps)
    if START in rules.marks:
        seats = min(seats, _count_starts(grid, rules.catalogue.min_seats))
    sections: Sections = {"maps": {map_id: {"name": name, "seats": seats, "rows": grid.rows}}}
    try:
        extended(rules, sections)
    except ValidationError as invalid:
        flaws = (error.get("ctx", {}).get("error") for error in invalid.errors())
        reason: Phrase = next(
            (it.reason for it in flaws if isinstance(it, Flaw)), phrase("content-unfit-map")
        )
        raise Unusable(reason) from None
    return sections


def _count_starts(grid: Grid, least: int) -> int:
    """The starts that are cut off from the largest open part of the map are the ones walled in."""
    starts = [(x, y) for y, row in enumerate(grid.rows) for x, mark in enumerate(row) if mark == START]
    if len(starts) < least:
        line = grid.lines[starts[0][1]] if starts else None
        raise Unusable(phrase("content-few-starts", count=len(starts), least=least), line)
    field = Field(
        " ".join("".join(it if it in (WALL, BARRIER) else FLOOR for it in row) for row in grid.rows)
    )
    regions: list[int] = []
    for start in starts:
        if not any(field.covers(region, start) for region in regions):
            regions.append(within_reach(field, start, field.floor.bit_count()) | field.bit(start))
    largest = max(regions, key=int.bit_count)
    for start in starts:
        if not field.covers(largest, start):
            raise Unusable(phrase("content-walled-in", cell=CellName(cell=start)), grid.lines[start[1]])
    return len(starts)


def _from_tables(tables: Tables, name: str, rulesets: Rulesets) -> Reading:
    data = dict(tables.data)
    named, name = data.pop("rules", None), data.pop("name", name)
    if not isinstance(name, str) or not name.strip():
        raise tables.refusal(["name"], phrase("content-wrong-kind", key="name", expected="string"))
    if named is not None:
        if str(named).lower() not in rulesets:
            raise tables.refusal(
                ["rules"], phrase("content-not-one-of", key="rules", values=", ".join(rulesets))
            )
        rulesets = {str(named).lower(): rulesets[str(named).lower()]}
    samples = {ruleset: rules.content.model_dump(mode="json") for ruleset, rules in rulesets.items()}
    ruleset = max(samples, key=lambda it: len(_words(samples[it]) & _words(data)))
    rules, sample = rulesets[ruleset], samples[ruleset]
    sections = _filled_in(tables, data, sample)
    try:
        whole = extended(rules, json.loads(json.dumps(sections, default=str))).content.model_dump(mode="json")
    except ValidationError as invalid:
        raise tables.explained(invalid, sample) from None
    if not any(sections.get(section) for section in (KITS, *GROUNDS)):
        raise Unusable(phrase("content-nothing-offered"))
    name = " ".join(name.split())[:LONGEST_NAME]
    read = {section: _as_checked(tables, [section], it, whole[section]) for section, it in sections.items()}
    content_id = _digest([name, ruleset, read])
    for section in read.keys() & set(GROUNDS):
        read[section] = {
            f"{content_id}{place}": entry | {"name": entry.get("name") or key}
            for place, (key, entry) in enumerate(read[section].items())
        }
    return Reading(content_id, name, {ruleset: read})


def _filled_in(tables: Tables, data: dict[str, Any], sample: dict[str, Any]) -> Sections:
    """A new entry with no name goes by its id, for the locales have no words for it."""
    for section, entries in data.items():
        if section not in sample:
            raise tables.misspelt([section], ["rules", "name", *sample])
        if isinstance(sample[section], dict) and not isinstance(entries, dict):
            raise tables.refusal([section], phrase("content-wrong-kind", key=section, expected="dict"))
        most = MOST_OFFERED if section in (KITS, *GROUNDS) else MOST_ENTRIES
        if isinstance(entries, dict | list) and len(entries) > most:
            raise tables.refusal([section], phrase("content-length", key=section, way="long", limit=most))
        if section == NUMBERS or not isinstance(entries, dict):
            continue
        are_named = any(isinstance(it, dict) and "name" in it for it in sample[section].values())
        for key, entry in entries.items():
            if not 0 < len(key) <= LONGEST_ID or "|" in key or key != key.strip():
                raise tables.refusal([section, key], phrase("content-bad-id", most=LONGEST_ID))
            if are_named and isinstance(entry, dict) and key not in sample[section]:
                entry.setdefault("name", key.replace("_", " "))
    return data


def _as_checked(tables: Tables, path: list[str], given: Any, checked: Any) -> Any:
    """What was given, in the types that the ruleset made of it. It would take `true` for 1."""
    if isinstance(given, dict) and isinstance(checked, dict):
        return {key: _as_checked(tables, [*path, key], it, checked.get(key, it)) for key, it in given.items()}
    if isinstance(given, bool) and not isinstance(checked, bool):
        raise tables.refusal(path, phrase("content-wrong-kind", key=".".join(path), expected="int"))
    return checked


def _words(data: object, depth: int = 4) -> set[str]:
    if not isinstance(data, dict) or not depth:
        return set()
    return {*data, *(word for value in data.values() for word in _words(value, depth - 1))}


def _digest(content: object) -> str:
    return "own" + hashlib.blake2b(json.dumps(content).encode(), digest_size=5).hexdigest()
