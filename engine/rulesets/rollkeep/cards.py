"""A fighter's card, with the TN that stands on it."""

from functools import lru_cache

from msgspec.structs import replace

from engine.protocol.scene import Figure, Gauge, Item, Unit
from engine.protocol.text import Series, Text, phrase
from engine.rules.value_cache import cached_by_value
from engine.rulesets.rollkeep.content import Kit, Weapon
from engine.rulesets.rollkeep.fighter import GUARDS, TRICKS, Fighter, Hero, Squad
from engine.rulesets.rollkeep.pools import Pool

TRAITS = ("brawn", "finesse", "wits", "resolve", "panache")


@cached_by_value(2048)
def card_of(fighter: Fighter, spoiled_tn: int) -> Unit:
    """As a spectator sees it. An action changes one fighter or two, so most cards were in the last scene."""
    particulars = _hero(fighter, spoiled_tn) if isinstance(fighter, Hero) else _squad(fighter, spoiled_tn)
    unit = Unit(
        id=fighter.id,
        name=fighter.name,
        seat=fighter.seat,
        side=fighter.side,
        mine=False,
        friendly=False,
        out=fighter.out,
    )
    return replace(unit, **particulars)


def _health(fighter: Fighter) -> Gauge:
    if isinstance(fighter, Squad):
        return Gauge(value=fighter.brutes, max=fighter.size, label=phrase("rollkeep-brutes"), style="pips")
    label = phrase("rollkeep-hp")
    return Gauge(
        value=fighter.health, max=fighter.most_wounds, label=label, style="pips", low=fighter.crippled
    )


@lru_cache(maxsize=256)
def items_of(kit: Kit, weapon: Weapon, in_hand: bool = False) -> tuple[Item, Item]:
    """The weapon, and the skills."""
    damage = Pool(weapon.rolled + kit.brawn, weapon.kept).name
    skills = [_ranked("skill", skill, kit) for skill in ("attack", *GUARDS, *TRICKS) if kit.rank(skill)]
    return (
        Item(
            name=weapon.called(f"rollkeep-weapon-{kit.weapon}"),
            icon=weapon.icon,
            detail=phrase("rollkeep-sum", what=phrase("rollkeep-damage"), pool=damage),
            in_hand=in_hand,
        ),
        Item(name=phrase("rollkeep-skills"), icon="dice", detail=Series(items=skills)),
    )


@lru_cache(maxsize=256)
def _traits(kit: Kit) -> Item:
    ranks = [_ranked("trait", trait, kit) for trait in TRAITS]
    return Item(name=phrase("rollkeep-traits"), icon="fist", detail=Series(items=ranks))


def _ranked(family: str, name: str, kit: Kit) -> Text:
    what = phrase(f"rollkeep-skill-{name}" if family == "skill" else f"rollkeep-trait-{name}")
    return phrase("rollkeep-rank", what=what, rank=kit.rank(name))


def _hero(hero: Hero, spoiled_tn: int) -> dict[str, object]:
    flags = {
        "crippled": hero.crippled,
        "all_out": hero.all_out,
        "bound": hero.bound,
        "disarmed": hero.disarmed,
        "wary": hero.armed and not hero.lockable,
    }
    statuses = [phrase("rollkeep-flesh", count=hero.flesh)] if hero.flesh else []
    statuses += [phrase(f"rollkeep-status-{flag}") for flag, holds in flags.items() if holds]
    return {
        "icon": hero.kit.icon,
        "kit": hero.kit_name,
        "gauges": {"hp": _health(hero)},
        "figures": [] if hero.out else _defences(hero, spoiled_tn),
        "items": [*items_of(hero.kit, hero.weapon, not hero.disarmed), _traits(hero.kit)],
        "statuses": [] if hero.out else [*_awareness(hero), *statuses],
    }


def _defences(hero: Hero, spoiled_tn: int) -> list[Figure]:
    """The one that counts comes first."""
    figures = [
        Figure(
            label=phrase(f"rollkeep-tn-of-{guard}"),
            value=hero.guard_tn(guard, spoiled_tn),
            dice=thrown.dice,
            spoiled=guard in hero.spoiled,
        )
        for guard, thrown in hero.defence.items()
    ]
    figures.sort(key=lambda figure: -(figure.value or 0))
    return figures or [Figure(label=phrase("rollkeep-tn"), value=hero.tn(spoiled_tn))]


def _squad(squad: Squad, spoiled_tn: int) -> dict[str, object]:
    volley = Item(name=phrase("rollkeep-skill-attack"), icon="fist", detail=squad.volley.name)
    return {
        "icon": "brute",
        "tag": str(squad.number),
        "leader": None if squad.leader is None else f"u{squad.leader + 1}",
        "kit": phrase("rollkeep-threat", threat=squad.threat),
        "gauges": {"hp": _health(squad)},
        "figures": [] if squad.out else [Figure(label=phrase("rollkeep-tn"), value=squad.tn(spoiled_tn))],
        "items": [] if squad.out else [volley],
        "statuses": [] if squad.out else _awareness(squad),
    }


def _awareness(fighter: Fighter) -> list[Text]:
    if fighter.awareness == "fighting":
        return []
    return [phrase(f"rollkeep-awareness-{fighter.awareness}"), phrase(f"rollkeep-gait-{fighter.gait}")]
