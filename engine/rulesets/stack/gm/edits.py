"""Makes a GM's edit. Each is refused before it changes anything, or not at all."""

from typing import Any

from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.protocol.text import Series, Text, phrase, verbatim
from engine.rules.context import ActionContext
from engine.rules.contract import RESETS_MAX, Amendment
from engine.rulesets.stack import clashes
from engine.rulesets.stack.comings import go_to
from engine.rulesets.stack.content import Content, Edge
from engine.rulesets.stack.fighter import FISTS, Fighter, seat_of
from engine.rulesets.stack.gm.arrivals import spawn
from engine.rulesets.stack.gm.desk import CONDITIONS, SHIELDS, TERRAINS, weapon_names
from engine.rulesets.stack.gm.gauges import reading, set_gauge
from engine.rulesets.stack.initiative import roll_initiative
from engine.rulesets.stack.melee import Melee
from engine.rulesets.stack.names import gear, place_name, signed
from engine.rulesets.stack.state import State


def amend(content: Content, state: State, context: ActionContext, action: Action) -> Amendment:
    melee, args = state.melee, action.args
    match action.action:
        case "spawn":
            return spawn(content, melee, context, args)
        case "distract":
            return _distract(melee, context)
        case "row":
            return _add_row(content, melee, args)
        case "spend":
            return _spend(state, context, args["price"], args["effect"])
    fighter = melee.fighters[seat_of(args["unit"])]
    match action.action:
        case "move":
            before, after = _move(melee, context, fighter, int(args["place"]))
        case "give":
            before, after = _give(content, fighter, args["item"], args.get("shield"))
        case "status":
            before, after = None, _afflict(fighter, args["condition"])
        case "modifier":
            before, after = (
                phrase("stack-status-modifier", modifier=signed(it))
                for it in (fighter.modifier, args["modifier"])
            )
            fighter.modifier = args["modifier"]
        case _:
            amendment = _set(state, context, fighter, args.get("gauge", "hp"), args["value"])
            if args.get(RESETS_MAX):
                fighter.max_hp = max(fighter.hp, fighter.kit.health or melee.terms.numbers.health)
            return amendment
    return Amendment(before, after, phrase("stack-public-edit", name=fighter.name, after=after))


def _set(state: State, context: ActionContext, fighter: Fighter, gauge: str, value: int | str) -> Amendment:
    """What a change of health comes to would give this round's wounds away, so only the change is told."""
    before, after = set_gauge(state, context, fighter, gauge, value)
    told = reading(gauge, signed(int(value))) if gauge == "hp" and isinstance(value, str) else after
    return Amendment(before, after, phrase("stack-public-edit", name=fighter.name, after=told))


def _distract(melee: Melee, context: ActionContext) -> Amendment:
    """Those who have yet to declare do so in the new order."""
    before = Series(items=[fighter.name for fighter in melee.stack])
    now = melee.round
    now.order, now.drops = roll_initiative(context, melee.fighters), []
    now.hearings.sort(key=lambda hearing: now.order.index(hearing[0]))
    return Amendment(before, Series(items=[it.name for it in melee.stack]), phrase("stack-public-distract"))


def _add_row(content: Content, melee: Melee, args: dict[str, Any]) -> Amendment:
    weapon, shield, terrain = args["weapon"], args.get("shield"), args.get("terrain")
    row = Edge(
        against=args["against"],
        shield=shield and shield == "shield",
        terrain=terrain,
        modifier=args["modifier"],
    )
    others = [
        it for it in melee.rows.get(weapon, []) if it.model_copy(update={"modifier": row.modifier}) != row
    ]
    melee.rows[weapon] = [*others, row]
    names = weapon_names(content)
    against = [
        names[args["against"]],
        *([SHIELDS[shield]] if shield else []),
        *([TERRAINS[terrain]] if terrain else []),
    ]
    after = phrase(
        "stack-row", weapon=names[weapon], against=Series(items=against), modifier=signed(row.modifier)
    )
    return Amendment(None, after, phrase("stack-public-row", row=after))


def _spend(state: State, context: ActionContext, price: int, effect: str) -> Amendment:
    margin = state.reckonings[-1].margin
    clashes.spend(state, context, "ruled", price)
    return Amendment(verbatim(margin), verbatim(margin - price), phrase("stack-public-spend", effect=effect))


def _move(melee: Melee, context: ActionContext, fighter: Fighter, place: int) -> tuple[Text | None, Text]:
    """It replaces any move of their own, and the clashes that are due are still fought."""
    if place == fighter.place:
        raise Refusal("stack-refusal-already-there", name=fighter.name)
    before = place_name(melee.terms, fighter.place)
    melee.round.moves.pop(fighter.seat, None)
    go_to(melee, context, fighter, place)
    return before, place_name(melee.terms, place)


def _give(content: Content, fighter: Fighter, weapon: str, shield: str | None) -> tuple[Text | None, Text]:
    before = _arms(fighter)
    has_shield = shield == "shield" if shield else fighter.kit.shield
    fighter.kit = fighter.kit.model_copy(update={"weapon": weapon, "shield": has_shield})
    fighter.weapon, fighter.disarmed = content.weapons.get(weapon, FISTS), False
    return before, _arms(fighter)


def _arms(fighter: Fighter) -> Text:
    return Series(items=[item.name for item in gear(fighter.kit, fighter.weapon)])


def _afflict(fighter: Fighter, condition: str) -> Text:
    if condition == "down":
        fighter.falling = True
    elif condition == "disarmed":
        fighter.disarmed = True
    else:
        fighter.down = fighter.falling = fighter.disarmed = False
        fighter.held_by = None
    return CONDITIONS[condition]
