"""The edits that a GM may make, each with its parameters and its effect."""

from functools import partial
from typing import get_args

from engine.protocol.prompt import Param, adjusted
from engine.protocol.refusal import Refusal
from engine.protocol.text import Phrase, Series, Text, phrase, verbatim
from engine.rules.context import ActionContext
from engine.rules.contract import Amendment
from engine.rules.toolkit import edits, params, sides
from engine.rules.toolkit.fighter_edits import FighterEdits, Newcomer
from engine.rules.toolkit.gauges import bounded
from engine.rulesets.stack import combat
from engine.rulesets.stack.content import (
    MOST_ARMOUR,
    MOST_HEALTH,
    MOST_MODIFIER,
    MOST_SKILL,
    UNARMED,
    Content,
    Edge,
    Terrain,
)
from engine.rulesets.stack.enemies import ENEMIES, add_fighter, arrival_of
from engine.rulesets.stack.fighter import FISTS, Fighter
from engine.rulesets.stack.initiative import roll_initiative
from engine.rulesets.stack.movement import fall, go_to
from engine.rulesets.stack.names import gear, place_name, signed, weapon_name
from engine.rulesets.stack.state import State

EDITS = FighterEdits[Content, State]("stack", lambda state: state.melee.fighters)
Editing = edits.Editing[Content, State]

GAUGES = {
    "hp": phrase("stack-hp"),
    **{name: phrase(f"stack-term-{name}") for name in ("attack", "dodge", "block", "reaction", "wits")},
    "armour": phrase("stack-worn"),
}

_CONDITIONS = {name: phrase(f"stack-condition-{name}") for name in ("down", "disarmed", "free")}
_SHIELDS = {name: phrase(f"stack-shielded-{name}") for name in ("shield", "noshield")}
_TERRAINS = {name: phrase(f"stack-terrain-{name}") for name in get_args(Terrain)}

_MODIFIER = params.number("modifier", "stack-param-modifier", -MOST_MODIFIER, MOST_MODIFIER)
_CONDITION = params.choice("condition", "stack-param-condition", _CONDITIONS)
_SHIELD = params.choice("shield", "stack-param-shield", _SHIELDS, optional=True)
_TERRAIN = params.choice("terrain", "stack-param-terrain", _TERRAINS, optional=True)
_EFFECT = Param(name="effect", kind="text", label=phrase("stack-param-effect"), max=200)
_STANDING = EDITS.among(lambda state: state.melee.stack, "stack-refusal-nobody-stands")


def _place(content: Content, state: State, optional: bool = False) -> Param:
    terms = state.melee.terms
    names = {place: place_name(terms, place) for place in range(1, len(terms.stage.places) + 1)}
    return params.choice("place", "stack-param-place", names, optional)


def _weapon(name: str, content: Content, state: State) -> Param:
    return params.choice(name, f"stack-param-{name}", _weapon_names(content))


def _price(content: Content, state: State) -> Param:
    return params.number("price", "stack-param-price", 0, _margin(state))


def _nobody_stands(state: State) -> Phrase | None:
    return None if state.melee.stack else phrase("stack-refusal-nobody-stands")


def _nobody_can_move(state: State) -> Phrase | None:
    one_place = phrase("stack-refusal-one-place") if len(state.melee.terms.stage.places) == 1 else None
    return _nobody_stands(state) or one_place


def _no_margin(state: State) -> Phrase | None:
    return None if _margin(state) else phrase("stack-refusal-no-margin")


@EDITS.define_gauges(GAUGES, MOST_HEALTH, secret=True)
def _set(edit: Editing, fighter: Fighter, gauge: str, value: int | str) -> Amendment:
    """What a change of health comes to would give this round's wounds away, so only the change is told."""
    state, context = edit.state, edit.context
    most = {"hp": MOST_HEALTH, "armour": MOST_ARMOUR}.get(gauge, MOST_SKILL)
    before = state.health(fighter.seat) if gauge == "hp" else fighter.skill(gauge)
    after = bounded("stack", before, value, most)
    if fighter.fate in ("fled", "left"):
        raise Refusal("stack-refusal-has-left", name=fighter.name)
    if fighter.out and not (gauge == "hp" and after):
        raise Refusal("stack-refusal-fallen", name=fighter.name)
    if gauge == "hp":
        _set_health(state, context, fighter, value)
        after = state.health(fighter.seat)
    else:
        fighter.kit = fighter.kit.model_copy(update={gauge: after})
    if edit.resets_max:
        fighter.max_hp = max(fighter.hp, fighter.kit.health or edit.state.melee.terms.numbers.health)
    told = signed(int(value)) if gauge == "hp" and isinstance(value, str) else after
    public = phrase("stack-public-edit", name=fighter.name, after=_reading(gauge, told))
    return Amendment(_reading(gauge, before), _reading(gauge, after), public)


@EDITS.define("modifier", _STANDING, _MODIFIER, icon="set")
def _modifier(edit: Editing, fighter: Fighter, modifier: int) -> Amendment:
    before = phrase("stack-status-modifier", modifier=signed(fighter.modifier))
    fighter.modifier = modifier
    return _announced(fighter, before, phrase("stack-status-modifier", modifier=signed(modifier)))


@EDITS.define("distract", why_not=_nobody_stands, icon="dice")
def _distract(edit: Editing) -> Amendment:
    """Those who have yet to declare do so in the new order."""
    melee = edit.state.melee
    before = sides.names_of(melee.stack)
    melee.round.order = roll_initiative(edit.context, melee.fighters)
    melee.round.drops = []
    melee.round.hearings.sort(key=lambda hearing: melee.round.order.index(hearing[0]))
    return Amendment(before, sides.names_of(melee.stack), phrase("stack-public-distract"))


@EDITS.define("move", _STANDING, _place, why_not=_nobody_can_move)
def _move(edit: Editing, fighter: Fighter, place: str) -> Amendment:
    """It replaces any move of their own, and the clashes that are due are still fought."""
    melee = edit.state.melee
    if int(place) == fighter.place:
        raise Refusal("stack-refusal-already-there", name=fighter.name)
    before = place_name(melee.terms, fighter.place)
    melee.round.moves.pop(fighter.seat, None)
    go_to(melee, edit.context, fighter, int(place))
    return _announced(fighter, before, place_name(melee.terms, int(place)))


@EDITS.define("give", _STANDING, partial(_weapon, "item"), _SHIELD)
def _give(edit: Editing, fighter: Fighter, item: str, shield: str | None = None) -> Amendment:
    before = _arms(fighter)
    has_shield = shield == "shield" if shield else fighter.kit.shield
    fighter.kit = fighter.kit.model_copy(update={"weapon": item, "shield": has_shield})
    fighter.weapon = edit.content.weapons.get(item, FISTS)
    fighter.disarmed = False
    return _announced(fighter, before, _arms(fighter))


@EDITS.define("status", _STANDING, _CONDITION)
def _status(edit: Editing, fighter: Fighter, condition: str) -> Amendment:
    if condition == "down":
        fighter.falling = True
    elif condition == "disarmed":
        fighter.disarmed = True
    else:
        fighter.down = fighter.falling = fighter.disarmed = False
        fighter.held_by = None
    return _announced(fighter, None, _CONDITIONS[condition])


@EDITS.define(
    "row", partial(_weapon, "weapon"), partial(_weapon, "against"), _MODIFIER, _SHIELD, _TERRAIN, icon="sword"
)
def _row(
    edit: Editing,
    weapon: str,
    against: str,
    modifier: int,
    shield: str | None = None,
    terrain: Terrain | None = None,
) -> Amendment:
    """Adds a row to the weapon table, in place of one with the same conditions."""
    rows = edit.state.melee.rows
    has_shield = None if shield is None else shield == "shield"
    new = Edge(against=against, shield=has_shield, terrain=terrain, modifier=modifier)
    others = [row for row in rows.get(weapon, []) if row.model_copy(update={"modifier": modifier}) != new]
    rows[weapon] = [*others, new]
    names = _weapon_names(edit.content)
    conditions = [names[against]]
    if shield:
        conditions.append(_SHIELDS[shield])
    if terrain:
        conditions.append(_TERRAINS[terrain])
    after = phrase("stack-row", weapon=names[weapon], against=Series(conditions), modifier=signed(modifier))
    return Amendment(None, after, phrase("stack-public-row", row=after))


@EDITS.define("spend", _price, _EFFECT, why_not=_no_margin, icon="attempt", secret=True)
def _spend(edit: Editing, price: int, effect: str) -> Amendment:
    margin = _margin(edit.state)
    combat.spend(edit.state, edit.context, "ruled", price)
    return Amendment(verbatim(margin), verbatim(margin - price), phrase("stack-public-spend", effect=effect))


@EDITS.define_spawn(
    lambda content: content.cast, lambda state: state.melee.fighters, partial(_place, optional=True)
)
def _spawn(edit: Editing, new: Newcomer, place: str | None = None) -> Amendment:
    after = arrival_of(edit.state, add_fighter(edit, new, int(place) if place else None, new.alias))
    return Amendment(None, after, phrase("stack-public-spawn", arrival=after))


ENEMIES.define_edits(EDITS, partial(_place, optional=True))


def _announced(fighter: Fighter, before: Text | None, after: Text) -> Amendment:
    return Amendment(before, after, phrase("stack-public-edit", name=fighter.name, after=after))


def _margin(state: State) -> int:
    """What the winner of a clash is being asked to spend, or 0."""
    question = state.melee.question
    return state.reckonings[-1].margin if question and question.kind == "spend" else 0


def _weapon_names(content: Content) -> dict[str, Text]:
    return {name: weapon_name(name, weapon) for name, weapon in {**content.weapons, UNARMED: FISTS}.items()}


def _arms(fighter: Fighter) -> Text:
    return Series([item.name for item in gear(fighter.kit, fighter.weapon)])


def _reading(gauge: str, value: int | str) -> Text:
    return phrase("stack-reading", gauge=GAUGES[gauge], value=value)


def _set_health(state: State, context: ActionContext, fighter: Fighter, value: int | str) -> None:
    """A change leaves this round's wounds as hidden as they were."""
    if isinstance(value, int):
        state.enter_wounds(fighter.seat)
    fighter.hp = min(adjusted(fighter.hp, value), max(MOST_HEALTH, fighter.max_hp))
    if state.health(fighter.seat) == fighter.hp:
        fighter.max_hp = max(fighter.hp, fighter.max_hp)
    if state.health(fighter.seat) <= 0:
        fall(state, context, fighter)
    elif fighter.out:
        fighter.fate = fighter.out_in = None
        context.announce(phrase("stack-log-rise", name=fighter.name), "journal")
