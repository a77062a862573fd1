"""Puts an encounter into a lobby's terms, and takes it out again."""

from msgspec.structs import replace

from engine.encounters import ground
from engine.encounters.model import Encounter
from engine.lobby.state import Lobby
from engine.lobby.terms import Terms
from engine.protocol.catalogue import Setting
from engine.protocol.prompt import Choice
from engine.protocol.text import phrase
from engine.rules.contract import AnyRuleset
from engine.timing.paces import NO_CLOCK

ENCOUNTER, NO_ENCOUNTER = "encounter", "none"


def staged(terms: Terms, encounter: Encounter, rules: AnyRuleset) -> Terms:
    """The party keeps its set of kits, which is laid over whatever the encounter brings."""
    return replace(
        terms if terms.scene else terms.at_pace(NO_CLOCK),
        scene=True,
        teams=False,
        map=ground.map_id_of(encounter, rules),
        own=terms.own | {"map": ground.content_of(encounter, rules)},
        encounter=encounter.model_copy(update={"starts": ground.starts_of(encounter, rules)}),
    )


def alone_against(encounter: Encounter, rules: AnyRuleset) -> Terms:
    """For a lobby with no GM, in which the party has the encounter's own set of kits."""
    terms = Terms.usual(rules.id, rules.catalogue)
    if encounter.kit_set in rules.kit_sets:
        terms.kit_set, terms.own = encounter.kit_set, {"kit_set": rules.kit_sets[encounter.kit_set]}
    return staged(terms, encounter, rules)


def unstaged(terms: Terms, rules: AnyRuleset) -> Terms:
    if terms.encounter is None:
        return terms
    own = {setting: sections for setting, sections in terms.own.items() if setting != "map"}
    return replace(terms, map=rules.catalogue.maps[0].id, own=own, encounter=None)


def encounter_setting(lobby: Lobby) -> list[Setting]:
    """Everybody sees the names, as they will that of the battle."""
    terms = lobby.terms
    choices = [Choice(value=NO_ENCOUNTER, label=phrase("setting-encounter-none"))]
    choices += (
        Choice(value=offer.id, label=offer.name)
        for offer in lobby.encounters
        if offer.ruleset == terms.ruleset and offer.author in (None, lobby.gm)
    )
    present = terms.encounter.title if terms.encounter else choices[0].label
    if all(choice.label != present for choice in choices):
        choices.append(Choice(value=ENCOUNTER, label=present))
    chosen = next(choice.value for choice in choices if choice.label == present)
    setting = Setting(id=ENCOUNTER, label=phrase("setting-encounter"), choices=choices, default=chosen)
    return [setting] if terms.scene and len(choices) > 1 else []
