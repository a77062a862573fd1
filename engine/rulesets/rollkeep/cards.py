"""A fighter's card, with the TN that stands on it."""

from functools import lru_cache

from engine.protocol.scene import Figure, Gauge, Item, Unit
from engine.protocol.text import Series, Text, phrase
from engine.rules.toolkit.fighters import unit_id
from engine.rules.toolkit.scenes import unit_of
from engine.rules.value_cache import cached_by_value
from engine.rulesets.rollkeep.content import Kit, Weapon
from engine.rulesets.rollkeep.fighter import GUARDS, TRICKS, Fighter, Hero, Squad
from engine.rulesets.rollkeep.pools import Pool

TRAITS = ("brawn", "finesse", "wits", "resolve", "panache")
_LISTED = ("attack", *GUARDS, *TRICKS)


@cached_by_value(2048)
def card_of(fighter: Fighter, spoiled_tn: int) -> Unit:
    """As a spectator sees it. An action changes one fighter or two, so most cards were in the last scene."""
    return _hero(fighter, spoiled_tn) if isinstance(fighter, Hero) else _squad(fighter, spoiled_tn)


@lru_cache(maxsize=256)
def items_of(kit: Kit, weapon: Weapon, in_hand: bool = False) -> tuple[Item, Item]:
    """The weapon, and the skills."""
    name = weapon.called(f"rollkeep-weapon-{kit.weapon}")
    damage = Pool(weapon.rolled + kit.brawn, weapon.kept).titled("rollkeep-damage")
    skills = [_ranked(f"rollkeep-skill-{skill}", kit.rank(skill)) for skill in _LISTED if kit.rank(skill)]
    arm = Item(name=name, icon=weapon.icon, detail=damage, in_hand=in_hand)
    return arm, Item(name=phrase("rollkeep-skills"), icon="dice", detail=Series(skills))


@lru_cache(maxsize=256)
def _traits(kit: Kit) -> Item:
    ranks = [_ranked(f"rollkeep-trait-{trait}", kit.rank(trait)) for trait in TRAITS]
    return Item(name=phrase("rollkeep-traits"), icon="fist", detail=Series(items=ranks))


def _ranked(key: str, rank: int) -> Text:
    return phrase("rollkeep-rank", what=phrase(key), rank=rank)


def _hero(hero: Hero, spoiled_tn: int) -> Unit:
    flags = {
        "crippled": hero.crippled,
        "all_out": hero.all_out,
        "bound": hero.bound,
        "disarmed": hero.disarmed,
        "wary": hero.armed and not hero.lockable,
    }
    statuses = [phrase("rollkeep-flesh", count=hero.flesh)] if hero.flesh else []
    statuses += [phrase(f"rollkeep-status-{flag}") for flag, holds in flags.items() if holds]
    health = Gauge(hero.health, hero.most_wounds, phrase("rollkeep-hp"), style="pips", low=hero.crippled)
    return unit_of(
        hero,
        out=hero.out,
        icon=hero.kit.icon,
        kit=hero.kit_name,
        gauges={"hp": health},
        figures=[] if hero.out else _defences(hero, spoiled_tn),
        items=[*items_of(hero.kit, hero.weapon, not hero.disarmed), _traits(hero.kit)],
        statuses=[] if hero.out else [*_awareness(hero), *statuses],
    )


def _defences(hero: Hero, spoiled_tn: int) -> list[Figure]:
    """The one that counts comes first."""
    figures = []
    for guard, thrown in hero.defence.items():
        label, tn = phrase(f"rollkeep-tn-of-{guard}"), hero.guard_tn(guard, spoiled_tn)
        figures.append(Figure(label, tn, thrown.dice, spoiled=guard in hero.spoiled))
    figures.sort(key=lambda figure: -(figure.value or 0))
    return figures or [Figure(label=phrase("rollkeep-tn"), value=hero.tn(spoiled_tn))]


def _squad(squad: Squad, spoiled_tn: int) -> Unit:
    volley = Item(name=phrase("rollkeep-skill-attack"), icon="fist", detail=squad.volley.name)
    return unit_of(
        squad,
        out=squad.out,
        icon="squad",
        tag=str(squad.number),
        leader=None if squad.leader is None else unit_id(squad.leader),
        kit=squad.kit_name,
        gauges={"hp": Gauge(squad.brutes, squad.size, phrase("rollkeep-brutes"), style="pips")},
        figures=[] if squad.out else [Figure(label=phrase("rollkeep-tn"), value=squad.tn(spoiled_tn))],
        items=[] if squad.out else [volley],
        statuses=[] if squad.out else _awareness(squad),
    )


def _awareness(fighter: Fighter) -> list[Text]:
    if fighter.awareness == "fighting":
        return []
    return [phrase(f"rollkeep-awareness-{fighter.awareness}"), phrase(f"rollkeep-gait-{fighter.gait}")]
