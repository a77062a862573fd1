"""The settings of a lobby: what may be chosen, and what choosing it does to the terms."""

from collections.abc import Mapping

from engine.core.catalogue import Catalogue, Setting
from engine.core.prompt import Choice
from engine.core.text import Phrase, phrase
from engine.matchmaking.lobby import DEFAULT_PACE, NO_CLOCK, PACES, Terms

Catalogues = Mapping[str, Catalogue]


def pace_name(pace: int) -> Phrase:
    return phrase(f"pace-{pace}")


def settings(terms: Terms, catalogues: Catalogues, seats: int, has_gm: bool) -> list[Setting]:
    """Every setting, with its present value as the default. Maps too small for `seats` are left out."""
    catalogue = catalogues[terms.ruleset]
    rules = [Choice(value=ruleset, label=other.name) for ruleset, other in catalogues.items()]
    maps = [Choice(value=card.id, label=card.name) for card in catalogue.maps if card.max_seats >= seats]
    paces = [
        Choice(value=str(it), label=pace_name(it)) for it in ((NO_CLOCK, *PACES) if terms.scene else PACES)
    ]
    house_rules = [rule for rule in catalogue.house_rules if not (terms.scene and rule.versus_only)]
    return [
        Setting(id="rules", label=phrase("setting-rules"), choices=rules, default=terms.ruleset),
        Setting(id="map", label=phrase("setting-map"), choices=maps, default=terms.map),
        *([_switch("scene", terms.scene), _switch("refereed", terms.refereed)] if has_gm else []),
        *([_switch("teams", terms.teams)] if catalogue.teams and not terms.scene else []),
        Setting(id="pace", label=phrase("setting-pace"), choices=paces, default=str(terms.pace)),
        _switch("whole_turns", terms.whole_turns),
        *(rule.model_copy(update={"default": terms.house_rules[rule.id]}) for rule in house_rules),
    ]


def amended(terms: Terms, setting: str, value: str, catalogues: Catalogues) -> Terms:
    match setting:
        case "rules" if value == terms.ruleset:
            return terms
        case "rules":
            kept = terms.model_dump(include={"pace", "whole_turns", "refereed", "scene"})
            return Terms.usual(value, catalogues[value]).model_copy(update=kept)
        case "map":
            return terms.model_copy(update={"map": value})
        case "scene" if terms.scene != (value == "on"):
            pace = terms.pace or DEFAULT_PACE if terms.scene else NO_CLOCK
            return terms.model_copy(update={"scene": not terms.scene, "teams": False, "pace": pace})
        case "teams" | "whole_turns" | "refereed" | "scene":
            return terms.model_copy(update={setting: value == "on"})
        case "pace":
            return terms.model_copy(update={"pace": int(value)})
        case _:
            return terms.model_copy(update={"house_rules": terms.house_rules | {setting: value}})


def _switch(name: str, on: bool) -> Setting:
    choices = [Choice(value=it, label=phrase(f"switch-{name}-{it}")) for it in ("off", "on")]
    return Setting(id=name, label=phrase(f"setting-{name}"), choices=choices, default="on" if on else "off")
