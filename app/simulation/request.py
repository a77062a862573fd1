"""Checks what was asked of `fogarena simulate`, and turns it into rules and bouts."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from app.content import read_file
from app.errors import CannotStart
from app.simulation.schedule import SKILLS, Bout, Skill, bouts, duelling_grounds, melees, trials_of
from engine.protocol.catalogue import MapCard
from engine.rules.content import KITS, Sections
from engine.rules.content_overlay import extended, overlaid
from engine.rules.contract import AnyRuleset
from engine.rulesets import RULESETS

MOST_BATTLES = 1_000_000


class Request(NamedTuple):
    """The options, as they were typed."""

    rules: str | None
    map: str | None
    battles: int
    levels: str
    seed: int
    content: Path | None
    json: bool
    jobs: int | None
    deaths: Path | None
    kits: str | None
    house: list[str]
    fighters: int
    without: str | None


class Programme(NamedTuple):
    rules: AnyRuleset
    bouts: list[Bout]
    without: tuple[str, str] | None
    """A kit, and the item that is taken from it when the bouts are fought again."""


def programme_of(request: Request) -> Programme:
    """Raises CannotStart or BadContent."""
    battles = within("--battles", request.battles, 1, MOST_BATTLES)
    rules, kits = _rules_and_kits(request)
    skills, house = _skills(rules, request.levels), _house_rules(rules, request.house)
    maps, without = _maps(rules, request, house), _without(request, kits)
    if without:
        schedule = trials_of(without[0], kits, maps, skills, battles, request.seed)
    elif request.fighters > 2:
        schedule = melees(request.fighters, kits, maps, skills, battles, request.seed)
    else:
        schedule = bouts(kits, maps, skills, battles, request.seed)
    return Programme(rules, [bout._replace(house=house) for bout in schedule], without)


def within(option: str, value: int, least: int, most: int) -> int:
    if not least <= value <= most:
        raise CannotStart(f"{option} takes a number from {least} to {most}.")
    return value


def _check(value: str, known: Collection[str], missing: str, option: str) -> None:
    if value not in known:
        raise CannotStart(f"{missing} {value!r}: {option} takes {', '.join(known) or 'none here'}.")


def _rules_and_kits(request: Request) -> tuple[AnyRuleset, list[str]]:
    """A set's kits take the place of the usual ones, and a file's are added to either."""
    if request.rules is not None:
        _check(request.rules, RULESETS, "There is no ruleset", "--rules")
    shipped = RULESETS[request.rules or next(iter(RULESETS))]
    own: Sections = {}
    if request.content:
        ruleset, own = next(iter(read_file(request.content, request.rules).sections.items()))
        shipped = RULESETS[ruleset]
    if request.kits is None:
        rules = extended(shipped, own)
        return rules, [card.id for card in rules.catalogue.kits]
    _check(request.kits, shipped.kit_sets, f"{shipped.id} has no set of kits", "--kits")
    sections = overlaid(shipped.kit_sets[request.kits], own)
    return extended(shipped, sections), [*sections[KITS]]


def _skills(rules: AnyRuleset, levels: str) -> tuple[Skill, Skill]:
    by_name: dict[str, Skill] = {skill: skill for skill in SKILLS if skill != "hider" or rules.hide}
    names = [name.strip() for name in levels.lower().split(",")]
    if len(names) != 2 or not by_name.keys() >= set(names):
        raise CannotStart(f"--levels takes two of {', '.join(by_name)}, as in hard,easy.")
    return by_name[names[0]], by_name[names[1]]


def _house_rules(rules: AnyRuleset, typed: list[str]) -> dict[str, str]:
    values = {rule.id: [str(choice.value) for choice in rule.choices] for rule in rules.catalogue.house_rules}
    house = {}
    for setting in typed:
        name, _, value = (part.strip() for part in setting.partition("="))
        _check(name, values, f"{rules.id} has no house rule", "--house")
        _check(value, values[name], f"{name} cannot be", f"--house {name}=")
        house[name] = value
    return house


def _maps(rules: AnyRuleset, request: Request, house: dict[str, str]) -> list[str]:
    """Whoever brings maps of their own wants to hear about those."""
    catalogue, rivalrous = rules.catalogue, duelling_grounds(rules)
    if not rivalrous:
        raise CannotStart(f"{rules.id} has no map on which two players fight each other.")
    cards = [card for card in catalogue.maps if card.id in rivalrous]
    within("--fighters", request.fighters, 2, max(card.max_seats for card in cards))
    changed = [rule for rule in catalogue.house_rules if house.get(rule.id, rule.default) != rule.default]

    def suits(card: MapCard) -> bool:
        return card.max_seats >= request.fighters and all(rule.applies(card.id) for rule in changed)

    maps = [card.id for card in cards if suits(card)]
    if request.map is None and maps:
        shipped = {card.id for card in RULESETS[rules.id].catalogue.maps}
        return [ground for ground in maps if ground not in shipped] or maps
    asked = [ground.strip() for ground in (request.map or "").split(",")]
    for ground in asked:
        _check(ground, maps, f"For such a battle {rules.id} has no map", "--map")
    return [*dict.fromkeys(asked)]


def _without(request: Request, kits: list[str]) -> tuple[str, str] | None:
    if request.without is None:
        return None
    kit, _, item = (part.strip() for part in request.without.partition(":"))
    if not item:
        raise CannotStart("--without takes a kit and one of its items, as in grenadier:grenade.")
    _check(kit, kits, "There is no kit", "--without")
    if request.fighters > 2 or len(kits) < 2:
        raise CannotStart("--without needs duels against other kits.")
    return kit, item
