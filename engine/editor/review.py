"""Finds every flaw of a draft, with the cells or the entry to blame, and makes content of a sound one."""

from collections.abc import Iterator

from msgspec import Struct
from pydantic import BaseModel, ValidationError

from engine.board.field import FLOOR, field_of
from engine.board.grid import Cell
from engine.board.map_format import START, MapFormat, cells_marked, walled_in
from engine.editor.draft import Draft
from engine.editor.figures import Figures, figures_for
from engine.editor.forms import SECTIONS, field_label, forms_for
from engine.editor.marks import MARKS
from engine.editor.palette import Thing, names_in, own_entries
from engine.encounters.checking import flaws_of
from engine.encounters.model import Encounter
from engine.protocol.text import CellName, Phrase, Text, phrase, verbatim
from engine.rules.content import KITS, Flaw, Sections
from engine.rules.content_overlay import extended, overlaid
from engine.rules.contract import AnyRuleset
from engine.rules.toolkit.maps import MOST_SEATS
from engine.uploads.errors import Unusable
from engine.uploads.reading import Reading, Rulesets, digest_of, read_content
from engine.uploads.schemas import keys_at, range_at
from engine.uploads.writing import as_toml

Path = tuple[str | int, ...]

_MOST_ON_A_MAP = 16
_WITH_FORMS = {"enemies", *SECTIONS["kits"], *SECTIONS["encounter"]}
_IN_THE_EDITOR = {
    "encounter-flaw-no-starts": "editor-flaw-no-starts",
    "encounter-flaw-no-route": "editor-flaw-no-route",
    "encounter-flaw-unknown": "editor-flaw-gone",
}
"""These would tell of a file's keys."""


class Finding(Struct, frozen=True):
    text: Text
    cells: list[Cell] = []
    path: list[str | int] = []
    """Such as `["enemies", 2]` or `["weapons", "carbine"]`."""


class Review(Struct, frozen=True):
    flaws: list[Finding]
    names: dict[str, list[Thing]]
    """What its fields may name, under each field's `among`."""
    figures: list[Figures]
    starts: list[Cell]
    """An encounter's, by seat."""


def review(draft: Draft, rules: AnyRuleset) -> Review:
    with_kit_set = extended(rules, rules.kit_sets.get(draft.kit_set, {}))
    return Review(
        flaws=flaws_in(draft, rules),
        names=names_in(draft, rules),
        figures=[] if draft.kind == "map" else figures_for(with_kit_set),
        starts=draft.party_starts(rules) if draft.kind == "encounter" else [],
    )


def flaws_in(draft: Draft, rules: AnyRuleset) -> list[Finding]:
    look = {"map": _in_map, "encounter": _in_encounter, "kits": _in_kits}[draft.kind]
    unnamed = [] if draft.title else [Finding(phrase("editor-flaw-no-name"), path=["name"])]
    return [*look(draft, rules), *unnamed]


def as_reading(draft: Draft, rulesets: Rulesets) -> Reading:
    """For a sound map or set of kits. A map is for every ruleset that it suits, as one from a file is."""
    if draft.kind == KITS:
        return read_content(
            as_toml(draft.ruleset, draft.title, draft.content), ".toml", rulesets, draft.title
        )
    map_id = digest_of([draft.title, draft.rows, *filter(None, [draft.alphabet])])
    sections = {
        rules.id: {"maps": {map_id: _map_entry(draft, draft.rows, rules)}}
        for rules in rulesets.values()
        if rules.map_format and not any(_in_map(draft, rules))
    }
    return Reading(map_id, draft.title, sections, draft.rows)


def _map_entry(draft: Draft, rows: list[str], rules: AnyRuleset) -> Sections:
    seats = max(card.max_seats for card in rules.catalogue.maps)
    starts = len(cells_marked(rows, START)) if START in rules.marks else seats
    seats = max(rules.catalogue.min_seats, min(seats, starts))
    lettered = {"alphabet": draft.alphabet} if draft.alphabet else {}
    return {"name": draft.title or "?", "seats": seats, "rows": rows, **lettered}


def _in_map(draft: Draft, rules: AnyRuleset) -> Iterator[Finding]:
    """The ruleset tells of one flaw at a time, so it is asked last, about the map without the others."""
    assert rules.map_format
    rows, found = draft.rows, [*_in_counts(draft.rows, rules.map_format)]
    is_drawn = bool(rows) and set("".join(rows)) <= set(rules.marks)
    if is_drawn and START in rules.marks:
        field, starts = field_of(rules.map_format.ground_of(rows)), cells_marked(rows, START)
        while len(found) < _MOST_ON_A_MAP and (cell := walled_in(field, starts)):
            found.append(Finding(phrase("editor-flaw-walled-in", cell=CellName(cell)), [cell]))
            starts.remove(cell)
            rows = [_cleared(row, cell[0]) if y == cell[1] else row for y, row in enumerate(rows)]
    yield from found
    model = type(next(iter(rules.content.maps.values())))
    try:
        model.model_validate(_map_entry(draft, rows, rules))
    except ValidationError as invalid:
        yield from (flaw for flaw in _findings(invalid, model, draft, rules) if flaw.cells or not found)


def _cleared(row: str, column: int) -> str:
    return row[:column] + FLOOR + row[column + 1 :]


def _in_counts(rows: list[str], shape: MapFormat) -> Iterator[Finding]:
    for limit in shape.limits:
        cells = [cell for mark in limit.marks for cell in cells_marked(rows, mark)]
        if len(cells) < limit.fewest:
            label = MARKS[limit.marks[0]].label
            yield Finding(phrase("editor-flaw-few", mark=label, count=len(cells), fewest=limit.fewest))
        elif limit.most is not None and len(cells) > limit.most:
            yield Finding(phrase(limit.flaw, count=len(cells), fewest=limit.fewest, most=limit.most), cells)


def _in_kits(draft: Draft, rules: AnyRuleset) -> list[Finding]:
    if flaws := _in_entries(draft, rules, {}):
        return flaws
    if not draft.content.get(KITS):
        return [Finding(phrase("editor-flaw-no-kits"))]
    try:
        as_reading(draft.model_copy(update={"name": draft.title or "?"}), {rules.id: rules})
    except Unusable as refusal:
        return [Finding(refusal.cause)]
    return []


def _in_entries(draft: Draft, rules: AnyRuleset, under: Sections) -> list[Finding]:
    nameless = [
        Finding(phrase("editor-flaw-missing", field=field_label("name")), path=[form.section, key])
        for form in forms_for(draft.kind, rules)
        for key, entry in own_entries(draft.content, form.section).items()
        if not entry.get("name") and key not in getattr(rules.content, form.section)
    ]
    try:
        extended(rules, overlaid(under, draft.content))
    except ValidationError as invalid:
        return [*nameless, *_findings(invalid, type(rules.content), draft, rules)]
    return nameless


def _in_encounter(draft: Draft, rules: AnyRuleset) -> list[Finding]:
    if flaws := _in_entries(draft, rules, rules.kit_sets.get(draft.kit_set, {})):
        return flaws
    try:
        encounter = draft.as_encounter(rules)
    except ValidationError as invalid:
        return [*_findings(invalid, Encounter, draft, rules)]
    if rules.map_format:
        limits = [limit for limit in rules.map_format.limits if limit.marks != START]
        flaws = [*_in_counts(draft.rows, rules.map_format._replace(limits=limits))]
    if len(starts := cells_marked(draft.rows, START)) > MOST_SEATS:
        spare = [cell for cell in starts if cell not in encounter.starts]
        flaws.append(Finding(phrase("editor-flaw-many-starts", most=MOST_SEATS), spare))
    told = [flaw.text for flaw in flaws]
    flaws += (_on_cell(flaw, encounter) for flaw in flaws_of(encounter, rules) if flaw.reason not in told)
    return flaws if encounter.enemies else [*flaws, Finding(phrase("editor-flaw-no-enemies"))]


def _on_cell(flaw: Flaw, encounter: Encounter) -> Finding:
    cells = _cells_of(flaw.reason)
    match flaw.path:
        case ("enemies", int(place), *_) if not cells and (cell := encounter.enemies[place].cell):
            cells = [cell]
        case ("loot", int(place), *_):
            cells = [encounter.loot[place].cell]
    key = _IN_THE_EDITOR.get(flaw.reason.key, flaw.reason.key)
    return Finding(phrase(key, **flaw.reason.args), cells, [*flaw.path[:2]])


def _cells_of(reason: Phrase) -> list[Cell]:
    named = reason.args.get("cell")
    return [named.cell] if isinstance(named, CellName) else []


def _findings(
    invalid: ValidationError, model: type[BaseModel], draft: Draft, rules: AnyRuleset
) -> Iterator[Finding]:
    """An entry is called by its name, for its author never sees its id."""
    entries = {
        key: (section, entry)
        for section in draft.content
        for key, entry in own_entries(draft.content, section).items()
    }
    failed: list[Path] = []
    for error in invalid.errors():
        path, flaw = error["loc"], error.get("ctx", {}).get("error")
        if any(earlier[: len(path)] == path for earlier in failed):
            continue  # A list whose only member failed is also said to be too short.
        failed.append(path)
        if not isinstance(flaw, Flaw):
            yield Finding(_about_field(rules, model, path, error["type"]), path=[*path[:2]])
            continue
        args = flaw.reason.args
        own = {name: key for name, key in args.items() if isinstance(key, str) and key in entries}
        blamed = next(([entries[key][0], key] for key in own.values()), [])
        called = {name: str(entries[key][1].get("name") or key) for name, key in own.items()}
        reason = phrase(flaw.reason.key, **{**args, **called})
        yield Finding(reason, _cells_of(reason), [*(*path, *flaw.path)[:2]] or [*blamed])


def _about_field(rules: AnyRuleset, model: type[BaseModel], path: Path, error: str) -> Text:
    field = _label_at(rules, model, path)
    if error in ("missing", "too_short", "string_too_short"):
        return phrase("editor-flaw-missing", field=field)
    if bounds := range_at(model, path):
        return phrase("editor-flaw-range", field=field, least=str(bounds[0]), most=str(bounds[1]))
    return phrase("editor-flaw-value", field=field)


def _label_at(rules: AnyRuleset, model: type[BaseModel], path: Path) -> Text:
    keys = [
        str(step) for depth, step in enumerate(path) if depth > 1 and step in keys_at(model, path[:depth])
    ]
    if keys and path[0] in _WITH_FORMS:
        return field_label(keys[-1])
    for figures in figures_for(rules):
        for field in figures.fields:
            if path == (*figures.path, field.key):
                return field.label
    return verbatim(".".join(map(str, path))[:80])
