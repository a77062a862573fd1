"""Brings one of the GM's own characters into a battle that has begun."""

from itertools import count
from typing import Any

from engine.protocol.text import Text, phrase, verbatim
from engine.rules.context import ActionContext
from engine.rules.contract import Amendment
from engine.rulesets.stack.content import Content
from engine.rulesets.stack.gm.desk import gms_side
from engine.rulesets.stack.initiative import rank, throw
from engine.rulesets.stack.melee import Melee
from engine.rulesets.stack.names import kit_name, place_name
from engine.rulesets.stack.opening import equip


def spawn(content: Content, melee: Melee, context: ActionContext, args: dict[str, Any]) -> Amendment:
    """They roll for initiative, stand above the first who rolled lower, and declare in this very round."""
    starts, order = melee.terms.stage.starts, melee.round.order
    side = int(args["side"]) - 1 if "side" in args else gms_side(melee)
    place = int(args.get("place", starts[side % len(starts)]))
    fighter = equip(content, melee.terms, len(melee.fighters), side, args["kit"], place)
    fighter.alias = _alias(melee, args.get("name"))
    fighter.throws = [[die.value for die in throw(context)]]
    slower = (order.index(it.seat) for it in melee.stack if rank(it) < rank(fighter))
    order.insert(next(slower, len(order)), fighter.seat)
    melee.fighters.append(fighter)
    after = phrase(
        "stack-spawned",
        name=fighter.name,
        kit=kit_name(fighter.kit_id, fighter.kit),
        place=place_name(melee.terms, place),
        initiative=fighter.initiative,
    )
    return Amendment(None, after, phrase("stack-public-spawn", arrival=after))


def _alias(melee: Melee, name: str | None) -> Text:
    """Namesakes are numbered, so that the journal and the GM's commands can tell them apart."""
    if name is None:
        return phrase("stack-unnamed", number=len(melee.fighters) + 1)
    taken = [fighter.alias for fighter in melee.fighters]
    aliases = (verbatim(name if number == 1 else f"{name} {number}") for number in count(1))
    return next(alias for alias in aliases if alias not in taken)
