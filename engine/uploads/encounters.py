"""Reads an encounter from TOML, and writes one out. Cells go by their labels there."""

import json
import re
from collections.abc import Mapping
from pathlib import PurePath
from typing import Any

import tomli_w
from pydantic import ValidationError

from engine.board.grid import LETTERS, Alphabet, Cell, cell_label, column_label
from engine.encounters.checking import flaws_of
from engine.encounters.ground import cast_of
from engine.encounters.model import LAST_ARRIVAL, ON_CALL, PASSAGES, Encounter
from engine.protocol.text import CellName, phrase
from engine.rules.content import Flaw, Sections
from engine.rules.content_overlay import extended
from engine.rules.contract import AnyRuleset
from engine.uploads.errors import Unusable
from engine.uploads.grid import Grid, read_grid
from engine.uploads.reading import LONGEST_NAME, as_checked, filled_in
from engine.uploads.tables import Path, Tables
from engine.uploads.writing import File, without_blanks

_KEYS = ("rules", "name", "kit_set", "map", "starts", *PASSAGES, "enemies", "loot")
_CRATES = "crates"
"""Stands for the content's section `loot`, as that key is taken."""
_TELLTALE = re.compile(
    r"(?im)^[ \t]*(\[\[?[ \t]*enem(y|ies)[ \t]*[].]|(enemies|opening|ending|notes|map)[ \t]*=)"
)
_WINDS = {"north": "n", "south": "s", "east": "e", "west": "w", "-": "", " ": ""}


def looks_like_encounter(text: str) -> bool:
    """Even one that cannot be read, for what is wrong with it is as secret as the rest."""
    return _TELLTALE.search(text) is not None


def read_encounter(text: str, file_name: str, rulesets: Mapping[str, AnyRuleset], unnamed: str) -> Encounter:
    """Raises Unusable. With no `rules`, it is for the first of the rulesets."""
    tables = Tables(text, long_texts=("map", *PASSAGES))
    stem = " ".join(PurePath(file_name).stem.replace("_", " ").split())[:LONGEST_NAME]
    data = {"rules": next(iter(rulesets)), "name": stem or unnamed} | tables.data
    data["rules"] = str(data["rules"]).lower()
    if (rules := rulesets.get(data["rules"])) is None:
        raise tables.refusal(["rules"], phrase("content-not-one-of", key="rules", values=", ".join(rulesets)))
    sample = rules.content.model_dump(mode="json")
    sample |= {section: {} for section in type(rules.content).model_fields if section not in sample}
    sections = {_CRATES if section == "loot" else section: section for section in sample}
    for key in data:
        if key not in (*_KEYS, *sections):
            raise tables.misspelt([key], [*_KEYS, *sections])
    content = filled_in(tables, {sections[key]: data.pop(key) for key in sections if key in data}, sample)
    grid = _grid(tables, data, rules)
    _Spelling(tables, grid.alphabet if grid else None).mend(data)
    try:
        encounter = Encounter.model_validate(data)
    except ValidationError as invalid:
        raise tables.explained(invalid, Encounter) from None
    encounter = encounter.model_copy(update={"content": _checked(tables, encounter, content, rules)})
    for flaw in flaws_of(encounter, rules):
        raise Unusable(flaw.reason, _line_of(flaw, tables, grid))
    return encounter


def encounter_file(encounter: Encounter, alphabet: Alphabet = "latin") -> File:
    """`alphabet` is for a map that has no letters of its own."""
    alphabet, drawn = encounter.alphabet or alphabet, encounter.rows
    if encounter.alphabet and drawn:
        drawn = [" ".join(row) for row in ([column_label(x, alphabet) for x in range(len(drawn[0]))], *drawn)]

    def labels(cells: list[Cell]) -> list[str]:
        return [cell_label(cell, alphabet) for cell in cells]

    head = encounter.model_dump(mode="json", include={*_KEYS} - {"enemies", "loot"}, exclude_defaults=True)
    head |= {"map": "\n".join([*drawn, ""])} if encounter.rows else {}
    head |= {"starts": labels(encounter.starts)} if encounter.starts else {}
    parts = [tomli_w.dumps({key: head[key] for key in _KEYS if key in head}, multiline_strings=True)]
    for enemy in encounter.enemies:
        entry = enemy.model_dump(mode="json", exclude_defaults=True, exclude={"loot"})
        entry |= {"cell": cell_label(enemy.cell, alphabet)} if enemy.cell else {}
        entry |= {"route": labels(enemy.route)} if enemy.route else {}
        loot = [thing for thing, count in enemy.loot.items() for _ in range(count)]
        parts.append("[[enemies]]\n" + tomli_w.dumps(entry | ({"loot": loot} if loot else {})))
    for pile in encounter.loot:
        entry = pile.model_dump(exclude_defaults=True) | {"cell": cell_label(pile.cell, alphabet)}
        parts.append("[[loot]]\n" + tomli_w.dumps(entry))
    for section, value in without_blanks(encounter.content).items():
        if isinstance(value, dict):
            parts.append(tomli_w.dumps({section: value}))
        else:
            parts[0] += tomli_w.dumps({_CRATES if section == "loot" else section: value})
    name = re.sub(r"\W+", "_", encounter.name).strip("_") or "encounter"
    return File(f"{name}.toml", "\n".join(parts))


def _grid(tables: Tables, data: dict[str, Any], rules: AnyRuleset) -> Grid | None:
    """A `map` of several lines is drawn, and becomes `rows`."""
    drawn = data.get("map")
    if not isinstance(drawn, str) or "\n" not in drawn.strip():
        return None
    if not rules.marks:
        raise tables.refusal(["map"], phrase("content-no-board"))
    del data["map"]
    grid = read_grid("\n" * (tables.first_line_of_text("map") - 1) + drawn, rules.marks)
    data |= {"rows": grid.rows(rules.marks), "alphabet": grid.alphabet}
    return grid


def _checked(tables: Tables, encounter: Encounter, content: Sections, rules: AnyRuleset) -> Sections:
    """In the types that the ruleset makes of it."""
    try:
        cast = cast_of(
            encounter.model_copy(update={"content": json.loads(json.dumps(content, default=str))}), rules
        )
        whole = extended(rules, cast).content.model_dump(mode="json")
    except ValidationError as invalid:
        raise tables.explained(invalid, type(rules.content)) from None
    return {key: as_checked(tables, [key], given, whole.get(key, given)) for key, given in content.items()}


def _line_of(flaw: Flaw, tables: Tables, grid: Grid | None) -> int | None:
    if flaw.path[0] != "rows" and (flaw.path[0] != "starts" or "starts" in tables.data):
        return tables.line_of(flaw.path)
    cell = flaw.reason.args.get("cell")
    return grid.lines[cell.cell[1]].number if grid and isinstance(cell, CellName) else tables.line_of(["map"])


class _Spelling:
    """Turns what people write into what the model takes. What it does not know, it leaves to the model."""

    def __init__(self, tables: Tables, own_alphabet: Alphabet | None) -> None:
        self._tables = tables
        self._columns = {
            column_label(column, alphabet): (column, alphabet)
            for alphabet in ([own_alphabet] if own_alphabet else LETTERS)
            for column in range(99)
        }
        self._alphabet: Alphabet | None = None

    def mend(self, data: dict[str, Any]) -> None:
        data |= {key: data[key].strip() for key in ("map", *PASSAGES) if isinstance(data.get(key), str)}
        if "starts" in data:
            data["starts"] = self._cells(data["starts"], ["starts"])
        for key in ("enemies", "loot"):
            for place, entry in enumerate(data[key] if isinstance(data.get(key), list) else []):
                if isinstance(entry, dict) and "cell" in entry:
                    entry["cell"] = self._cell(entry["cell"], [key, place, "cell"])
                if isinstance(entry, dict) and key == "enemies":
                    self._mend_enemy(entry, [key, place])

    def _mend_enemy(self, enemy: dict[str, Any], path: Path) -> None:
        for key in ("facing", "conduct", "arrives"):
            if isinstance(enemy.get(key), str):
                enemy[key] = enemy[key].lower()
        if isinstance(enemy.get("facing"), str):
            enemy["facing"] = re.sub("|".join(_WINDS), lambda wind: _WINDS[wind[0]], enemy["facing"])
        if "route" in enemy:
            enemy["route"] = self._cells(enemy["route"], [*path, "route"])
            enemy.setdefault("conduct", "patrol")
        loot = [enemy["loot"]] if isinstance(enemy.get("loot"), str) else enemy.get("loot")
        if isinstance(loot, list):
            enemy["loot"] = {str(thing): loot.count(thing) for thing in loot}
        if str(enemy.get("arrives")).isdecimal():
            enemy["arrives"] = int(enemy["arrives"])
        arrives = enemy.get("arrives", 1)
        if arrives != ON_CALL and not (type(arrives) is int and 1 <= arrives <= LAST_ARRIVAL):
            raise self._tables.refusal(
                [*path, "arrives"], phrase("encounter-flaw-arrives", most=LAST_ARRIVAL)
            )

    def _cells(self, labels: object, path: Path) -> list[Cell]:
        listed = re.findall(r"[^\s,;]+", labels) if isinstance(labels, str) else labels
        if not isinstance(listed, list):
            raise self._tables.refusal(path, phrase("content-wrong-kind", key=str(path[-1]), expected="list"))
        return [self._cell(label, [*path, place]) for place, label in enumerate(listed)]

    def _cell(self, label: object, path: Path) -> Cell:
        """A Russian В is not the column of a Latin B, so a file keeps to one alphabet."""
        found = re.fullmatch(r"([^\W\d]{1,2}) ?([1-9][0-9]?)", str(label).upper())
        if found is None or found[1] not in self._columns:
            raise self._tables.refusal(path, phrase("encounter-flaw-label", label=str(label)[:20]))
        column, alphabet = self._columns[found[1]]
        if self._alphabet not in (None, alphabet):
            cause = phrase("encounter-flaw-alphabets", label=found[0], alphabet=alphabet)
            raise self._tables.refusal(path, cause)
        self._alphabet = alphabet
        return column, int(found[2]) - 1
