"""The maps and kits of its group that a tournament offers, and its copies of those that it uses."""

from collections.abc import Mapping, Sequence
from functools import reduce

from engine.lobby.terms import Offer
from engine.protocol.catalogue import Setting
from engine.protocol.text import Text, verbatim
from engine.rules.content import Sections
from engine.rules.content_overlay import extended, overlaid
from engine.rulesets import RULESETS
from engine.tournaments.state import Tournament


def offered(tournament: Tournament, setting: str) -> dict[str, Text]:
    """Their names, by their ids."""
    return {
        offer.id: verbatim(offer.name)
        for offer in tournament.offers
        if (offer.ruleset, offer.setting) == (tournament.plan.ruleset, setting)
    }


def house_rules_of(tournament: Tournament) -> list[Setting]:
    """Those that only some maps offer, where one of its maps does."""
    plan = tournament.plan
    own: Sections = reduce(overlaid, (tournament.own.get(key, {}) for key in plan.maps), {})
    known = extended(RULESETS[plan.ruleset], own).catalogue.house_rules
    return [rule for rule in known if rule.maps and any(map(rule.applies, plan.maps))]


def renew_offers(tournament: Tournament, offers: Sequence[Offer]) -> None:
    """What it uses stays on offer, though the group may have removed it."""
    used = (old for old in tournament.offers if old.id in tournament.own)
    tournament.offers = [*dict.fromkeys([*offers, *used])]


def copy_chosen(tournament: Tournament, contents: Mapping[Offer, Sections]) -> None:
    """Copies what the plan has come to name, and drops the copies that it names no more."""
    plan = tournament.plan
    fresh = {offer.id: sections for offer, sections in contents.items() if offer.ruleset == plan.ruleset}
    known = tournament.own | fresh
    tournament.own = {key: known[key] for key in (*plan.maps, plan.kit_set) if key in known}
