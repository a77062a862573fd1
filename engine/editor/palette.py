"""What a draft is made with: the marks and forms of its ruleset, and the things that it may name."""

from contextlib import suppress
from typing import Any, get_args

from msgspec import Struct
from pydantic import ValidationError

from engine.board.field import WALL
from engine.board.grid import Alphabet, Direction, column_label
from engine.editor.draft import Draft
from engine.editor.forms import Form, FormField, enemy_fields, forms_for
from engine.editor.marks import MARKS, Mark
from engine.encounters.checking import spawn_params
from engine.encounters.model import LONGEST_ROUTE, MOST_LOOT
from engine.lobby.settings import kit_sets_of
from engine.protocol.prompt import MOST_NARRATED, Choice
from engine.protocol.text import Text, phrase, verbatim
from engine.rules.content import KITS, Sections
from engine.rules.content_overlay import extended, overlaid
from engine.rules.contract import AnyRuleset
from engine.rules.toolkit.maps import MOST_SEATS
from engine.rules.toolkit.newcomers import MOST_SPAWNED
from engine.uploads.reading import LONGEST_NAME

_CAST_SECTIONS = ("monsters", "extras", "squads", "frames", KITS)


class Bounds(Struct, frozen=True, kw_only=True):
    shortest_side: int
    columns: int
    rows: int
    name: int = LONGEST_NAME
    prose: int = MOST_NARRATED
    enemies: int = MOST_SPAWNED
    loot: int = MOST_LOOT
    route: int = LONGEST_ROUTE
    starts: int = MOST_SEATS


class Palette(Struct, frozen=True, kw_only=True):
    label: Text
    """The ruleset's name."""
    marks: list[Mark]
    has_sight: bool
    columns: list[str]
    directions: list[Text]
    """Clockwise from the north."""
    bounds: Bounds
    forms: list[Form]
    enemy: list[FormField]
    kit_sets: list[Choice]
    scenes: list[Choice]


class Thing(Struct, frozen=True):
    value: str
    label: Text
    icon: str | None = None
    entry: dict[str, Any] | None = None
    """As in a file, for another to begin as a copy of it."""


def palette_for(draft: Draft, rules: AnyRuleset, alphabet: Alphabet) -> Palette:
    shape, catalogue = rules.map_format, rules.catalogue
    sides = (shape.shortest_side, shape.most_columns, shape.most_rows) if shape else (0, 0, 0)
    return Palette(
        label=catalogue.name,
        marks=[drawn for mark, drawn in MARKS.items() if mark in rules.marks],
        has_sight=WALL in rules.marks,
        columns=[column_label(column, alphabet) for column in range(sides[1])],
        directions=[phrase(f"grid-direction-{way}") for way in get_args(Direction)],
        bounds=Bounds(shortest_side=sides[0], columns=sides[1], rows=sides[2]),
        forms=forms_for(draft.kind, rules),
        enemy=enemy_fields(rules),
        kit_sets=kit_sets_of(catalogue),
        scenes=[] if shape else [Choice(value=card.id, label=card.name) for card in catalogue.maps],
    )


def names_in(draft: Draft, rules: AnyRuleset) -> dict[str, list[Thing]]:
    """By section, and also the `cast` of enemies, their `loot` and each `place`. Its own come first."""
    if draft.kind == "map":
        return {}
    kit_set = rules.kit_sets.get(draft.kit_set, {})
    shipped = whole = extended(rules, kit_set)
    with suppress(ValidationError):
        whole = extended(rules, overlaid(kit_set, draft.content))
    grounds = [card.id for card in whole.catalogue.maps]
    spawning = spawn_params(whole, draft.map if draft.map in grounds else grounds[0])
    cast, places = (_labels(spawning[name].choices if name in spawning else []) for name in ("kit", "place"))
    labels = cast | {card.id: card.name for card in shipped.catalogue.kits}
    names = {
        section: _things(section, draft.content, shipped, labels)
        for section in (*_CAST_SECTIONS, "weapons", "items")
    }
    drawn = {
        thing.value: Thing(thing.value, thing.label, thing.icon)
        for section in _CAST_SECTIONS
        for thing in names[section]
        if thing.value in cast or thing.entry is None
    }
    return names | {
        "cast": [*drawn.values(), *(Thing(key, label) for key, label in cast.items() if key not in drawn)],
        "loot": [Thing(thing.value, thing.label, thing.icon) for thing in names["items"] + names["weapons"]],
        "place": [Thing(value, label) for value, label in places.items()],
    }


def own_entries(content: Sections, section: str) -> dict[str, dict[str, Any]]:
    entries = content.get(section)
    listed = entries.items() if isinstance(entries, dict) else ()
    return {key: entry for key, entry in listed if isinstance(entry, dict)}


def _things(section: str, content: Sections, rules: AnyRuleset, labels: dict[str, Text]) -> list[Thing]:
    things = {
        key: Thing(
            key,
            labels[key]
            if section in _CAST_SECTIONS and key in labels
            else entry.called(f"{rules.id}-{section.removesuffix('s')}-{key}"),
            getattr(entry, "picture", None) or getattr(entry, "icon", None),
            entry.model_dump(mode="json", exclude_none=True, exclude={"name", "blurb", "aliases"}),
        )
        for key, entry in getattr(rules.content, section, {}).items()
    }
    own = [
        Thing(key, verbatim(str(entry.get("name") or key)), str(entry.get("icon", "unknown")))
        for key, entry in own_entries(content, section).items()
        if key not in things
    ]
    return [*own, *things.values()]


def _labels(choices: Any) -> dict[str, Text]:
    return {choice.value: choice.label for choice in choices}
