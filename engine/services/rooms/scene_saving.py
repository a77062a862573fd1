"""A GM's `save`, which keeps a running scene as an encounter of theirs."""

from collections.abc import Callable

from engine.battle.scene_cache import Scenes
from engine.encounters import snapshot
from engine.encounters.model import LONGEST_TITLE, PASSAGES, USUAL_KITS, Encounter
from engine.lobby.terms import Terms
from engine.protocol.events import GM
from engine.protocol.prompt import Option, Param
from engine.protocol.text import Text, phrase
from engine.rules.content import MONSTERS
from engine.rules.content_overlay import overlaid
from engine.rulesets import RULESETS

SpeakerOf = Callable[[str], Callable[[Text], str]]
"""Gives what puts a text into the words of a language."""

SAVE = Option(
    action="gm_save",
    label=phrase("encounter-save"),
    icon="publish",
    hint=phrase("encounter-save-hint"),
    usage=phrase("encounter-save-usage"),
    params=[Param(name="name", kind="text", label=phrase("encounter-save-name"), max=LONGEST_TITLE)],
    secret=True,
)


def encounter_from(terms: Terms, scenes: Scenes, name: str, say: Callable[[Text], str]) -> Encounter:
    """It keeps the words of the encounter that the scene began from, a shipped one's as `say` has them."""
    shipped, began = RULESETS[terms.ruleset], terms.encounter and terms.encounter.in_words(say)
    kit_set = next(
        (
            chosen
            for chosen in (terms.kit_set, began and began.kit_set)
            if chosen and chosen in shipped.kit_sets
        ),
        USUAL_KITS,
    )
    words = {which: getattr(began, which) for which in PASSAGES} if began else {}
    content = snapshot.own_part(terms.content, shipped.kit_sets.get(kit_set, {}), terms.map)
    if began and MONSTERS in began.content:
        content = overlaid(content, {MONSTERS: began.content[MONSTERS]})
    blank = Encounter(
        rules=terms.ruleset, name=name, kit_set=kit_set, content=content, alphabet=terms.own_alphabet, **words
    )
    standing = scenes.rules.encounter_of(scenes.state)
    return snapshot.as_it_stands(blank, scenes.rules, terms.map, standing, scenes.seen_by(GM))
