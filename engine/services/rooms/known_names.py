"""Keeps the names of an encounter's own gear from a player's orders, until the player has seen the thing."""

from collections.abc import Mapping

from engine.lobby.encounters import unstaged
from engine.lobby.terms import Terms
from engine.protocol.scene import Scene
from engine.protocol.text import Text
from engine.rules.content import own_names
from engine.rules.content_overlay import extended
from engine.rulesets import RULESETS

Aliases = Mapping[Text, tuple[str, ...]]


def known_of(names: Aliases, terms: Terms, scene: Scene) -> Aliases:
    """Or the answer to a guess would tell what the hidden enemies carry."""
    shipped = RULESETS[terms.ruleset]
    known = {
        *own_names(shipped.id, extended(shipped, unstaged(terms, shipped).content).content),
        *(item.name for unit in scene.units for item in unit.items),
        *(marker.label for marker in scene.markers),
    }
    return {name: aliases for name, aliases in names.items() if name in known}
