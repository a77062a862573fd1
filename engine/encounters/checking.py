"""Finds all that is wrong with an encounter, in words that its author can be shown."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from pydantic import ValidationError

from engine.board.field import FLOOR, Field
from engine.board.grid import Cell
from engine.board.map_format import START
from engine.board.paths import shortest_way
from engine.encounters import ground
from engine.encounters.model import USUAL_KITS, Encounter, Enemy
from engine.protocol.prompt import Param
from engine.protocol.text import CellName
from engine.rules.content import Flaw
from engine.rules.content_overlay import extended
from engine.rules.context import ActionContext
from engine.rules.contract import AnyRuleset
from engine.rules.dice import SeededDice
from engine.rules.setup import Entrant, Setup
from engine.rules.toolkit.maps import check_map

Path = tuple[str | int, ...]


def flaws_of(encounter: Encounter, rules: AnyRuleset) -> list[Flaw]:
    """Each has the path of the key to blame, and most have a `cell` among their reason's arguments.

    One in the content or in the map's shape hides the rest, which cannot be looked for without them.
    """
    if flaws := [*_in_content(encounter, rules)] or [*_in_ground(encounter, rules)]:
        return flaws
    flaws = [*_in_cells(encounter, rules)] if rules.marks else []
    try:
        whole = extended(rules, ground.content_of(encounter, rules))
    except ValidationError as invalid:
        return flaws or [*_flaws_in(invalid, "rows")]
    scene = None if rules.marks else ground.grounds_of(encounter, rules)[ground.map_id_of(encounter, rules)]
    places = len(getattr(scene, "places", ()))
    for place, enemy in enumerate(encounter.enemies):
        flaws += (flaw.at("enemies", place, *flaw.path) for flaw in _in_enemy(enemy, whole, places))
    for place, pile in enumerate(encounter.loot):
        if pile.item not in loot_of(whole):
            flaws.append(_unknown("item", pile.item, loot_of(whole)).at("loot", place, "item"))
    return flaws


def spawn_params(rules: AnyRuleset, map_id: str) -> dict[str, Param]:
    """What a GM may choose from, to bring a fighter into a scene there."""
    catalogue = rules.catalogue
    house_rules = {rule.id: rule.default for rule in catalogue.house_rules}
    setup = Setup(
        map_id, [Entrant(catalogue.kits[0].id, 0)], house_rules, scene=True, revision=rules.revision
    )
    state = rules.start(setup, ActionContext(SeededDice(seed="00", salt=""), 1))
    return {
        param.name: param for edit in rules.edits(state) if edit.action == "spawn" for param in edit.params
    }


def loot_of(rules: AnyRuleset) -> list[str]:
    """The ids of all that an enemy may leave."""
    return [thing for section in ("items", "weapons") for thing in getattr(rules.content, section, {})]


def _in_content(encounter: Encounter, rules: AnyRuleset) -> Iterator[Flaw]:
    if encounter.kit_set not in (known := [USUAL_KITS, *rules.kit_sets]):
        yield _unknown("kit_set", encounter.kit_set, known).at("kit_set")
    try:
        extended(rules, ground.cast_of(encounter, rules))
    except ValidationError as invalid:
        yield from _flaws_in(invalid, "content")


def _in_ground(encounter: Encounter, rules: AnyRuleset) -> Iterator[Flaw]:
    known = ground.grounds_of(encounter, rules)
    if rules.map_format is None and (
        drawn := [key for key in ("rows", "starts", "loot") if getattr(encounter, key)]
    ):
        yield Flaw("encounter-flaw-no-cells").at(drawn[0])
    elif rules.map_format and encounter.rows:
        # The starts are looked at with the other cells.
        shape = rules.map_format._replace(limits=[], on_floor=rules.map_format.on_floor.replace(START, ""))
        bare = [row.replace(START, FLOOR) if START in rules.marks else row for row in encounter.rows]
        try:
            check_map(rules.id, shape, bare)
        except Flaw as flaw:
            yield flaw.at("rows")
    elif encounter.map is None and rules.map_format:
        yield Flaw("content-missing", key="map").at("map")
    elif encounter.map is not None and encounter.map not in known:
        yield _unknown("map", encounter.map, known).at("map")


def _in_cells(encounter: Encounter, rules: AnyRuleset) -> Iterator[Flaw]:
    field, rows = ground.field_under(encounter, rules), ground.rows_of(encounter, rules)
    starts = ground.given_starts(encounter, rules)
    if not starts and START in rules.marks:
        yield Flaw("encounter-flaw-no-starts").at("rows")
    for place, cell in enumerate(starts):
        if flaw := _why_not_on(field, cell):
            yield flaw.at("starts", place)
        elif cell in starts[:place] or rows[cell[1]][cell[0]] not in FLOOR + START:
            yield Flaw("encounter-flaw-start-not-bare", cell=CellName(cell)).at("starts", place)
    for place, pile in enumerate(encounter.loot):
        if flaw := _why_not_on(field, pile.cell):
            yield flaw.at("loot", place, "cell")
    taken = {*starts}
    for place, enemy in enumerate(encounter.enemies):
        if enemy.cell is None:
            yield Flaw("content-missing", key="cell").at("enemies", place)
        elif flaw := _why_not_on(field, enemy.cell):
            yield flaw.at("enemies", place, "cell")
        elif enemy.arrives == 1 and enemy.cell in taken:
            yield Flaw("encounter-flaw-taken", cell=CellName(enemy.cell)).at("enemies", place, "cell")
        else:
            taken |= {enemy.cell} if enemy.arrives == 1 else set()
            yield from _in_route(field, [enemy.cell, *enemy.route], ("enemies", place, "route"))


def _in_route(field: Field, stops: list[Cell], path: Path) -> Iterator[Flaw]:
    for place, (before, cell) in enumerate(pairwise(stops)):
        flaw = _why_not_on(field, cell)
        if flaw is None and shortest_way(field, before, cell) is None:
            flaw = Flaw("encounter-flaw-no-way", cell=CellName(cell), before=CellName(before))
        if flaw:
            yield flaw.at(*path, place)
            return


def _why_not_on(field: Field, cell: Cell) -> Flaw | None:
    if cell not in field:
        first, last = CellName((0, 0)), CellName((field.width - 1, field.height - 1))
        return Flaw("encounter-flaw-off-the-map", first=first, last=last)
    return None if field.covers(field.floor, cell) else Flaw("encounter-flaw-not-floor", cell=CellName(cell))


def _in_enemy(enemy: Enemy, rules: AnyRuleset, places: int) -> Iterator[Flaw]:
    if enemy.kit not in rules.cast:
        yield _unknown("kit", enemy.kit, rules.cast).at("kit")
    if not rules.marks and (enemy.cell or enemy.route):
        yield Flaw("encounter-flaw-no-cells").at("cell" if enemy.cell else "route")
    if enemy.place and not places:
        yield Flaw("encounter-flaw-no-places").at("place")
    elif enemy.place and enemy.place > places:
        yield Flaw("content-out-of-range", key="place", least="1", most=str(places)).at("place")
    for thing in enemy.loot:
        if thing not in loot_of(rules):
            yield _unknown("loot", thing, loot_of(rules)).at("loot", thing)
    if enemy.conduct == "patrol" and rules.marks and not enemy.route:
        yield Flaw("encounter-flaw-no-route").at("conduct")


def _unknown(key: str, value: str, known: Iterable[str]) -> Flaw:
    return Flaw("encounter-flaw-unknown", key=key, value=value, known=", ".join(known) or "—")


def _flaws_in(invalid: ValidationError, key: str) -> Iterator[Flaw]:
    for error in invalid.errors():
        flaw = error.get("ctx", {}).get("error")
        if not isinstance(flaw, Flaw):
            flaw = Flaw("content-wrong-kind", key=".".join(map(str, error["loc"]))[:80], expected="other")
        yield flaw.at(key)
