"""The ground that an encounter is fought on, and the content that a lobby needs for it."""

from math import dist

from engine.board.field import FLOOR, Field, field_of
from engine.board.grid import Cell
from engine.board.map_format import START, cells_marked
from engine.board.paths import reach_by_steps
from engine.encounters.model import Encounter
from engine.rules.content import GROUNDS, Sections
from engine.rules.content_overlay import extended, overlaid
from engine.rules.contract import AnyRuleset
from engine.rules.toolkit.maps import MOST_SEATS

OWN_MAP = "encounter"


def cast_of(encounter: Encounter, rules: AnyRuleset) -> Sections:
    """All that it adds to the shipped content, but for its map."""
    return overlaid(rules.kit_sets.get(encounter.kit_set, {}), encounter.content)


def content_of(encounter: Encounter, rules: AnyRuleset) -> Sections:
    """For a sound encounter. Its map has a start for each of the most who may play."""
    cast = cast_of(encounter, rules)
    if not rules.marks:
        return cast
    rows = rows_of(encounter, rules)
    if START in rules.marks:
        rows = with_starts(rows, starts_of(encounter, rules))
    name = {} if encounter.shipped else {"name": encounter.name}
    return overlaid(cast, {"maps": {map_id_of(encounter, rules): {"rows": rows, **name}}})


def map_id_of(encounter: Encounter, rules: AnyRuleset) -> str:
    return (encounter.shipped or OWN_MAP) if rules.marks else encounter.map or rules.catalogue.maps[0].id


def grounds_of(encounter: Encounter, rules: AnyRuleset) -> Sections:
    """The maps or scenes that it may name, by id."""
    content = extended(rules, cast_of(encounter, rules)).content
    return next(dict(grounds) for section in GROUNDS if (grounds := getattr(content, section, None)))


def rows_of(encounter: Encounter, rules: AnyRuleset) -> list[str]:
    rows: list[str] = encounter.rows or grounds_of(encounter, rules)[encounter.map or ""].rows
    return rows


def field_under(encounter: Encounter, rules: AnyRuleset) -> Field:
    assert rules.map_format
    return field_of(rules.map_format.ground_of(rows_of(encounter, rules)))


def given_starts(encounter: Encounter, rules: AnyRuleset) -> list[Cell]:
    """A shipped map's starts lie far apart, so a party gathers at the first."""
    marked = cells_marked(rows_of(encounter, rules), START)
    return encounter.starts or marked[: MOST_SEATS if encounter.rows else 1]


def starts_of(encounter: Encounter, rules: AnyRuleset) -> list[Cell]:
    """Those that are given, and then the bare floor that is the fewest steps from the first."""
    starts = [*given_starts(encounter, rules)] if rules.marks else []
    if not starts or START not in rules.marks:
        return starts
    rows, field = rows_of(encounter, rules), field_under(encounter, rules)
    bare = field.area([*cells_marked(rows, FLOOR), *cells_marked(rows, START)])
    fielded = (enemy.cell for enemy in encounter.enemies if enemy.cell and enemy.arrives == 1)
    free = bare & ~field.area([*starts, *fielded])
    for reach in reach_by_steps(field, starts[0], MOST_SEATS, 0):
        starts += sorted(field.cells(reach & free), key=lambda cell: dist(cell, starts[0]))
        free &= ~reach
    return starts[:MOST_SEATS]


def with_starts(rows: list[str], starts: list[Cell]) -> list[str]:
    return [
        "".join(START if (x, y) in starts else mark for x, mark in enumerate(row.replace(START, FLOOR)))
        for y, row in enumerate(rows)
    ]
