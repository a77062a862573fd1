"""A map, an encounter or a set of kits in the making. It may be unsound, so that it can always be kept."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from engine.board.field import FLOOR
from engine.board.grid import Cell
from engine.board.map_format import START, cells_marked
from engine.encounters import ground
from engine.encounters.model import USUAL_KITS, Encounter, Loot
from engine.protocol.prompt import MOST_NARRATED
from engine.rules.content import KITS, Sections, Strict
from engine.rules.contract import AnyRuleset
from engine.rules.toolkit.maps import MOST_SEATS, OwnAlphabet
from engine.uploads.reading import LONGEST_NAME

Kind = Literal["map", "encounter", "kits"]

USUAL_SIDE = 12
LONGEST_SIDE = 40

_Name = Annotated[str, StringConstraints(max_length=LONGEST_NAME)]
_Prose = Annotated[str, StringConstraints(max_length=MOST_NARRATED)]
_Row = Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_SIDE)]


class Draft(Strict, frozen=True):
    kind: Kind
    ruleset: _Name
    name: _Name = ""
    rows: Annotated[list[_Row], Field(max_length=LONGEST_SIDE)] = []
    """The marks of its cells, as in a file."""
    alphabet: OwnAlphabet = None
    map: _Name | None = None
    """An encounter's scene, where there is no board."""
    kit_set: _Name = USUAL_KITS
    starts: Annotated[list[Cell], Field(max_length=MOST_SEATS)] = []
    """The party's, by seat. Where starts are marks on the map, it only gives their order."""
    enemies: Annotated[list[dict[str, Any]], Field(max_length=99)] = []
    loot: Annotated[list[Loot], Field(max_length=99)] = []
    opening: _Prose = ""
    ending: _Prose = ""
    notes: _Prose = ""
    content: Sections = {}
    """Its kits, weapons, items and monsters, as in a file."""

    @model_validator(mode="after")
    def _is_rectangular(self) -> Self:
        if len({*map(len, self.rows)}) > 1:
            raise ValueError("The rows differ in length")
        return self

    @property
    def title(self) -> str:
        return " ".join(self.name.split())

    def party_starts(self, rules: AnyRuleset) -> list[Cell]:
        """Marks that have no place in the order come last."""
        if START not in rules.marks:
            return self.starts
        marked = cells_marked(self.rows, START)
        return [cell for cell in dict.fromkeys([*self.starts, *marked]) if cell in marked][:MOST_SEATS]

    def as_encounter(self, rules: AnyRuleset) -> Encounter:
        """Raises ValidationError."""
        own = {"rules": self.ruleset, "name": self.title or "?", "starts": self.party_starts(rules)}
        return Encounter.model_validate(self.model_dump(exclude={"kind", "ruleset"}) | own)


def kinds_for(rules: AnyRuleset) -> list[Kind]:
    return ["map", "encounter", "kits"] if rules.map_format else ["encounter", "kits"]


def blank(kind: Kind, rules: AnyRuleset, name: str) -> Draft:
    """An encounter has the ruleset's gear from the start, so that its enemies can leave loot."""
    has_board = rules.map_format and kind != "kits"
    side = max(USUAL_SIDE, rules.map_format.shortest_side) if rules.map_format else 0
    return Draft(
        kind=kind,
        ruleset=rules.id,
        name=name,
        rows=[FLOOR * side] * side if has_board else [],
        map=rules.catalogue.maps[0].id if kind == "encounter" and not has_board else None,
        kit_set=next(iter(rules.kit_sets), USUAL_KITS) if kind == "encounter" else USUAL_KITS,
    )


def from_sections(kind: Kind, rules: AnyRuleset, name: str, sections: Sections, map_id: str) -> Draft:
    """From a group's content: one of its maps, or else all of it."""
    if kind == KITS:
        return Draft(kind=kind, ruleset=rules.id, name=name, content=sections)
    entry = sections["maps"][map_id]
    rows = [*entry["rows"]]
    if kind == "encounter":
        # A map's starts lie far apart, and a party begins together.
        rows = ground.with_starts(rows, cells_marked(rows, START)[:1])
    return blank(kind, rules, name).model_copy(update={"rows": rows, "alphabet": entry.get("alphabet")})


def from_encounter(encounter: Encounter, rules: AnyRuleset) -> Draft:
    """Its map becomes its own, with the party's starts marked on it."""
    plain = encounter.model_dump(mode="json", exclude={"rules", "starts", "shipped"}, exclude_defaults=True)
    if rules.marks:
        rows, starts = ground.rows_of(encounter, rules), ground.given_starts(encounter, rules)
        if START in rules.marks:
            rows = ground.with_starts(rows, starts)
        plain |= {"rows": rows, "starts": starts, "map": None}
    return Draft(kind="encounter", ruleset=rules.id, **plain)
