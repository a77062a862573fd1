"""The settings of a lobby: what may be chosen, and what choosing it does to the terms."""

from collections.abc import Mapping

from msgspec.structs import replace

from engine.lobby.broadcast import broadcast_setting
from engine.lobby.computers import level_of
from engine.lobby.encounters import encounter_setting
from engine.lobby.state import Lobby
from engine.lobby.terms import USUAL, Offer, Terms
from engine.protocol.catalogue import Catalogue, Setting
from engine.protocol.prompt import Choice
from engine.protocol.text import Phrase, phrase, verbatim
from engine.rules.computer import LEVEL
from engine.rules.content import Sections
from engine.rules.contract import AnyRuleset
from engine.timing.paces import DEFAULT_PACE, NO_CLOCK, PACES, Pacing

Catalogues = Mapping[str, Catalogue]

SETTING_PREFIX = "set_"
CARRY_OVER = "carry_over"
_CAMPAIGNS_OWN = ("rules", "kit_set", "scene")


def pace_name(pace: int) -> Phrase:
    return phrase(f"pace-{pace}")


def settings(lobby: Lobby, catalogues: Catalogues, in_use: Catalogue) -> list[Setting]:
    """Every setting, with its present value as the default. `in_use` has the group's own content too."""
    terms, has_gm = lobby.terms, lobby.gm is not None
    catalogue = catalogues[terms.ruleset]
    rules = [Choice(value=ruleset, label=other.name) for ruleset, other in catalogues.items()]
    paces = [
        Choice(value=str(pace), label=pace_name(pace))
        for pace in ((NO_CLOCK, *PACES) if terms.scene else PACES)
    ]
    has_teams = catalogue.teams and not terms.scene and not lobby.practice
    house_rules = [rule for rule in in_use.house_rules if rule.applies(terms.map, terms.scene)]
    ground = Setting(
        id="map", label=phrase("setting-map"), choices=_maps(lobby, catalogue), default=terms.map
    )
    offered = [
        Setting(id="rules", label=phrase("setting-rules"), choices=rules, default=terms.ruleset),
        *_level(lobby),
        *encounter_setting(lobby),
        *([] if terms.encounter else [ground]),
        *_kit_sets(lobby, catalogue),
        *([_switch("scene", terms.scene), _switch("refereed", terms.refereed)] if has_gm else []),
        *([_switch(CARRY_OVER, terms.carry_over)] if has_gm and lobby.carried else []),
        *([_switch("teams", terms.teams)] if has_teams else []),
        Setting(id="pace", label=phrase("setting-pace"), choices=paces, default=str(terms.pace)),
        _switch("whole_turns", terms.whole_turns),
        *([] if lobby.practice else [broadcast_setting(terms.broadcast)]),
        *(replace(rule, default=terms.house_rules.get(rule.id, rule.default)) for rule in house_rules),
    ]
    return [setting for setting in offered if not (lobby.episode and setting.id in _CAMPAIGNS_OWN)]


def kit_sets_of(catalogue: Catalogue) -> list[Choice]:
    """Those that come with a ruleset."""
    return [Choice(value=USUAL, label=phrase("setting-kit_set-usual")), *catalogue.kit_sets]


def with_kit_set(terms: Terms, kit_set: str, rules: AnyRuleset) -> Terms:
    """For one that comes with the ruleset."""
    return amended(terms, "kit_set", kit_set, {}, rules.kit_sets.get(kit_set))


def offer_of(lobby: Lobby, setting: str, value: object) -> Offer | None:
    return next((offer for offer in _offers(lobby, setting) if offer.id == value), None)


def amended(
    terms: Terms, setting: str, value: str, catalogues: Catalogues, own: Sections | None = None
) -> Terms:
    """`own` is the content that the value stands for, if it is one of the group's offers."""
    match setting:
        case _ if (setting, value) in (
            ("rules", terms.ruleset),
            ("map", terms.map),
            ("kit_set", terms.kit_set),
        ):
            return terms
        case "rules":
            lasting = (*Pacing.__struct_fields__, "refereed", "scene", "broadcast")
            kept = {name: getattr(terms, name) for name in lasting}
            return replace(Terms.usual(value, catalogues[value]), **kept)
        case "map" | "kit_set":
            others = {name: sections for name, sections in terms.own.items() if name != setting}
            return replace(terms, **{setting: value, "own": others | ({setting: own} if own else {})})
        case "scene" if terms.scene != (value == "on"):
            pace = terms.pace or DEFAULT_PACE if terms.scene else NO_CLOCK
            return replace(terms.at_pace(pace), scene=not terms.scene, teams=False)
        case "whole_turns":
            return terms.with_whole_turns(value == "on")
        case "teams" | "refereed" | "scene" | "carry_over":
            return replace(terms, **{setting: value == "on"})
        case "pace":
            return terms.at_pace(int(value))
        case _:
            return replace(terms, house_rules=terms.house_rules | {setting: value})


def _offers(lobby: Lobby, setting: str) -> list[Offer]:
    return [
        offer for offer in lobby.offers if (offer.ruleset, offer.setting) == (lobby.terms.ruleset, setting)
    ]


def _choice(offer: Offer) -> Choice:
    return Choice(value=offer.id, label=verbatim(offer.name))


def _maps(lobby: Lobby, catalogue: Catalogue) -> list[Choice]:
    """Those that are too small are left out, unless it is the present one."""
    terms, seats = lobby.terms, len(lobby.roster.members)
    shipped = (card for card in catalogue.maps if card.max_seats >= seats or card.id == terms.map)
    own = (offer for offer in _offers(lobby, "map") if offer.seats >= seats or offer.id == terms.map)
    choices = [*(Choice(value=card.id, label=card.name) for card in shipped), *map(_choice, own)]
    return _with_present(choices, terms.map)


def _with_present(choices: list[Choice], present: str) -> list[Choice]:
    """A rematch keeps content that its group may have removed since."""
    is_offered = any(choice.value == present for choice in choices)
    return choices if is_offered else [*choices, Choice(value=present, label=phrase("setting-as-before"))]


def _kit_sets(lobby: Lobby, catalogue: Catalogue) -> list[Setting]:
    own = map(_choice, _offers(lobby, "kit_set"))
    choices = _with_present([*kit_sets_of(catalogue), *own], lobby.terms.kit_set)
    label, chosen = phrase("setting-kit_set"), lobby.terms.kit_set
    return [Setting(id="kit_set", label=label, choices=choices, default=chosen)] if len(choices) > 1 else []


def _level(lobby: Lobby) -> list[Setting]:
    level = next(filter(None, map(level_of, lobby.players)), None) if lobby.practice else None
    choices = LEVEL.labelled()
    return (
        [Setting(id="level", label=phrase("computer-level"), choices=choices, default=level)] if level else []
    )


def _switch(name: str, on: bool) -> Setting:
    choices = [Choice(value=state, label=phrase(f"switch-{name}-{state}")) for state in ("off", "on")]
    return Setting(id=name, label=phrase(f"setting-{name}"), choices=choices, default="on" if on else "off")
