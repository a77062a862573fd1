"""Turns a file into content that some ruleset has checked."""

import hashlib
import json
import re
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import PurePath
from typing import Any, NamedTuple

from pydantic import ValidationError

from engine.board.grid import Alphabet
from engine.protocol.text import Text, phrase
from engine.rules.content import GROUNDS, KITS, MONSTERS, NUMBERS, Sections
from engine.rules.content_overlay import extended
from engine.rules.contract import AnyRuleset
from engine.uploads.errors import Unusable
from engine.uploads.grid import Grid, read_grid
from engine.uploads.lines import with_tabs_back
from engine.uploads.maps import as_map, misfit
from engine.uploads.tables import Tables, looks_like_toml

LONGEST_NAME = 40
LONGEST_ID = 32
MOST_OFFERED = 10
"""Kits, or maps, in one file."""
MOST_ENTRIES = 60
SURELY_A_GRID = 8
"""So many drawn rows are no order, even with no wall or start among them."""

Rulesets = Mapping[str, AnyRuleset]


class Reading(NamedTuple):
    id: str
    """A digest of the content, with which the ids of its maps begin."""
    name: str
    sections: dict[str, Sections]
    """By ruleset. A grid may suit several."""
    rows: list[str] = []
    """The grid, if that is what it was."""
    alphabet: Alphabet | None = None
    notes: list[Text] = []
    """What its author should know of how it was read."""


def read_content(text: str, file_name: str, rulesets: Rulesets, unnamed: str) -> Reading:
    """Raises Unusable, for the reason that the likeliest of the rulesets gives."""
    file = PurePath(file_name)
    name = " ".join(file.stem.replace("_", " ").split()) or unnamed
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
    text = with_tabs_back(text)
    lines = [line for line in text.split("\n") if line.strip(" ")]
    drawn = [line for line in lines if sum(map(line.count, "#№Хх.+…\t,;")) >= max(len(line) / 4, 3)]
    least = 3 if any(mark in text for mark in "#\tSs") else SURELY_A_GRID
    return looks_like_toml(text) or (len(drawn) >= least and len(drawn) > len(lines) / 2)


def _from_grid(grid: Grid, name: str, boards: Rulesets) -> Reading:
    likeliest_first = sorted(boards.values(), key=lambda rules: misfit(grid, rules))
    rows = grid.rows(likeliest_first[0].marks)
    content_id = digest_of([name, rows, grid.alphabet] if grid.alphabet else [name, rows])
    sections, refusals = {}, []
    for rules in likeliest_first:
        try:
            sections[rules.id] = as_map(grid, content_id, name, rules)
        except Unusable as refusal:
            refusals.append(refusal)
    if not sections:
        raise refusals[0]
    return Reading(content_id, name, sections, rows, grid.alphabet, grid.notes)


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
    ruleset = max(samples, key=lambda name: _likeness(data, samples[name]))
    rules, sample = rulesets[ruleset], samples[ruleset]
    sections = filled_in(tables, data, sample)
    try:
        whole = extended(rules, json.loads(json.dumps(sections, default=str))).content.model_dump(mode="json")
    except ValidationError as invalid:
        raise tables.explained(invalid, type(rules.content)) from None
    if not any(sections.get(section) for section in (KITS, *GROUNDS)):
        raise Unusable(phrase("content-nothing-offered"))
    name = name[:LONGEST_NAME]
    read = {
        section: as_checked(tables, [section], given, whole[section]) for section, given in sections.items()
    }
    content_id = digest_of([name, ruleset, read])
    for section in read.keys() & set(GROUNDS):
        read[section] = {
            f"{content_id}{place}": entry | {"name": entry.get("name") or key}
            for place, (key, entry) in enumerate(read[section].items())
        }
    return Reading(content_id, name, {ruleset: read})


def filled_in(tables: Tables, data: dict[str, Any], sample: dict[str, Any]) -> Sections:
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
        are_named = section == MONSTERS or any(
            isinstance(entry, dict) and "name" in entry for entry in sample[section].values()
        )
        for key, entry in entries.items():
            if len(key) > LONGEST_ID or not re.fullmatch(r"\w([\w -]*\w)?", key):
                raise tables.refusal([section, key], phrase("content-bad-id", most=LONGEST_ID))
            if are_named and isinstance(entry, dict) and key not in sample[section]:
                entry.setdefault("name", key.replace("_", " ").strip() or key)
    return data


def as_checked(tables: Tables, path: list[str], given: Any, checked: Any) -> Any:
    """What was given, in the types that the ruleset made of it. It would take `true` for 1."""
    if isinstance(given, dict) and isinstance(checked, dict):
        return {
            key: as_checked(tables, [*path, key], part, checked.get(key, part)) for key, part in given.items()
        }
    if isinstance(given, bool) and not isinstance(checked, bool):
        raise tables.refusal(path, phrase("content-wrong-kind", key=".".join(path), expected="int"))
    return checked


def _likeness(data: dict[str, Any], sample: dict[str, Any]) -> tuple[int, int]:
    """How many words they share, and then how many they would but for a slip of spelling."""
    given, known = _words(data), _words(sample)
    keys, strange = [word[-1] for word in known if len(word) < 3], sorted(given - known)[:MOST_ENTRIES]
    return len(given & known), sum(
        bool(get_close_matches(word[-1], keys, cutoff=0.8)) for word in strange if len(word) < 3
    )


def _words(sections: dict[str, Any]) -> set[tuple[str, ...]]:
    """Its sections, and the keys of their entries with the kinds of their values. Ids say nothing."""
    words: set[tuple[str, ...]] = {(section,) for section in sections}
    for section, entries in sections.items():
        tables = [entries] if section == NUMBERS or not isinstance(entries, dict) else entries.values()
        for key, value in (pair for table in tables if isinstance(table, dict) for pair in table.items()):
            words |= {(section, key), (section, key, type(value).__name__)}
    return words


def digest_of(content: object) -> str:
    return "own" + hashlib.blake2b(json.dumps(content).encode(), digest_size=5).hexdigest()
