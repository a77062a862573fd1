"""The set of kits, the way to win and the map that the words of an opening command name."""

from typing import NamedTuple

from msgspec.structs import replace

from bot import names
from engine.lobby.settings import with_kit_set
from engine.lobby.terms import USUAL, Offer, Terms
from engine.protocol.text import verbatim
from engine.rulesets import RULESETS


class Named(NamedTuple):
    kit_set: str = USUAL
    house_rules: dict[str, str] = {}
    """Of those that only some maps offer."""
    map: str | None = None
    """If none is named, one that offers those house rules."""

    def laid_on(self, terms: Terms) -> Terms:
        terms = with_kit_set(terms, self.kit_set, RULESETS[terms.ruleset])
        return replace(terms, map=self.map or terms.map, house_rules=terms.house_rules | self.house_rules)


def take_named(ruleset: str, words: list[str], with_map: bool = True) -> Named:
    """Takes them out of the words, in which they may stand in any order."""
    catalogue = RULESETS[ruleset].catalogue
    kit_sets = names.Names({choice.value: choice.label for choice in catalogue.kit_sets}, by_part=False)
    rules = {choice.value: rule for rule in catalogue.house_rules if rule.maps for choice in rule.choices}
    labels = {choice.value: choice.label for rule in rules.values() for choice in rule.choices}
    kit_set, value = (
        _take_anywhere(kit_sets, words),
        _take_anywhere(names.Names(labels, by_part=False), words),
    )
    ground = names.maps(ruleset).take(words) if with_map else None
    if value is None:
        return Named(kit_set or USUAL, map=ground)
    rule = rules[value]
    return Named(kit_set or USUAL, {rule.id: value}, ground or next(iter(rule.maps or ())))


def words_keeping_own_names(text: str, offers: list[Offer]) -> list[str]:
    """The name of a group's own map stays one word, so that "Hard rock" is not read as a level."""
    words = text.split()
    labels = {offer.id: verbatim(offer.name) for offer in offers if offer.setting == "map"}
    known = names.Names(labels, by_part=False)
    for start in range(len(words)):
        rest = words[start:]
        if known.take(rest, ends=False):
            return [*words[:start], " ".join(words[start : len(words) - len(rest)]), *rest]
    return words


def take_own_map(offers: list[Offer], ruleset: str, words: list[str]) -> Offer | None:
    """Takes out the name of a group's own map. The id of a shipped one always means that one."""
    maps = {offer.id: offer for offer in offers if (offer.ruleset, offer.setting) == (ruleset, "map")}
    shipped = {card.id for card in RULESETS[ruleset].catalogue.maps}
    labels = {key: verbatim(offer.name) for key, offer in maps.items() if offer.name not in shipped}
    found = _take_anywhere(names.Names(labels, by_part=False), words)
    return maps[found] if found else None


def _take_anywhere(known: names.Names, words: list[str]) -> str | None:
    for start in range(len(words)):
        rest = words[start:]
        if item := known.take(rest, ends=False):
            words[start:] = rest
            return item
    return None
