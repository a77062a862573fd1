"""Reads what has been typed after the bot's name, and lists the duels that it could mean."""

from functools import lru_cache
from typing import NamedTuple

from bot import names
from bot.handlers.named_terms import take_named
from bot.orders.words.spelling import words_of
from engine.lobby.actions import smallest_map
from engine.services.challenges.tickets import Setting, shipped_settings
from engine.services.rooms.room import CATALOGUES
from engine.timing.paces import DEFAULT_PACE, PACES
from locales import LANGUAGES
from locales.speaker import Speaker

MOST_WORDS = 8
"""Enough for rules, a pace, a map, a set of kits and a way to win. The rest are not read."""


class Offers(NamedTuple):
    duels: list[tuple[Setting, int]]
    """Each with its pace."""
    unread: str


@lru_cache(maxsize=512)
def offers_for(query: str) -> Offers:
    """One for each of the rules that fit the words best, or if only one does, one for each pace."""
    typed = query.split()
    words = typed[:MOST_WORDS]
    pace, ruleset = names.paces().take(words), names.rulesets().take(words)
    pace = pace or names.paces().take(words)
    readings = [_reading(candidate, [*words]) for candidate in ([ruleset] if ruleset else CATALOGUES)]
    fewest = min(len(left) for _, left in readings)
    readings = [(setting, left) for setting, left in readings if len(left) == fewest]
    if begun := [setting for setting, left in readings if _begins_name(left, setting.ruleset)]:
        readings = [(setting, []) for setting in begun]
    paces = sorted(PACES, key=lambda other: other != DEFAULT_PACE) if len(readings) == 1 else [DEFAULT_PACE]
    duels = [(setting, each) for setting, _ in readings for each in ([int(pace)] if pace else paces)]
    return Offers(duels, " ".join([*readings[0][1], *typed[MOST_WORDS:]]))


def _reading(ruleset: str, words: list[str]) -> tuple[Setting, list[str]]:
    """With the words that are left. A way to win that its map does not offer is dropped, as in a lobby."""
    named = take_named(ruleset, words)
    plain = Setting(ruleset, named.map or smallest_map(CATALOGUES[ruleset]), named.kit_set)
    setting = plain._replace(house_rules=tuple(named.house_rules.items()))
    return setting if setting in shipped_settings(ruleset) else plain, words


def _begins_name(words: list[str], ruleset: str) -> bool:
    begun = "".join(words_of(" ".join(words)))
    known = (ruleset, *(Speaker(language)(CATALOGUES[ruleset].name) for language in LANGUAGES))
    return bool(begun) and any("".join(words_of(name)).startswith(begun) for name in known)
