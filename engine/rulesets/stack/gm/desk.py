"""The edits on offer, and what each one takes."""

from collections.abc import Iterable, Mapping
from typing import get_args

from msgspec.structs import replace

from engine.protocol.prompt import Choice, Option, Param
from engine.protocol.text import Phrase, Series, Text, phrase
from engine.rulesets.stack.content import MOST_HEALTH, MOST_MODIFIER, UNARMED, Content, Terrain
from engine.rulesets.stack.fighter import FISTS, Fighter
from engine.rulesets.stack.melee import Melee
from engine.rulesets.stack.names import kit_name, place_name, weapon_name
from engine.rulesets.stack.state import State

MOST_SPAWNED = 24
LONGEST_NAME = 24
GAUGES = {
    "hp": phrase("stack-hp"),
    **{name: phrase(f"stack-term-{name}") for name in ("attack", "dodge", "block", "reaction", "wits")},
    "armour": phrase("stack-worn"),
}
CONDITIONS = {name: phrase(f"stack-condition-{name}") for name in ("down", "disarmed", "free")}
SHIELDS = {name: phrase(f"stack-shielded-{name}") for name in ("shield", "noshield")}
TERRAINS = {name: phrase(f"stack-terrain-{name}") for name in get_args(Terrain)}

_VALUE = Param(
    name="value", kind="number", label=phrase("stack-param-value"), min=0, max=MOST_HEALTH, relative=True
)
_MODIFIER = Param(
    name="modifier",
    kind="number",
    label=phrase("stack-param-modifier"),
    min=-MOST_MODIFIER,
    max=MOST_MODIFIER,
)
_NAME = Param(name="name", kind="text", label=phrase("stack-param-name"), max=LONGEST_NAME, optional=True)
_EFFECT = Param(name="effect", kind="text", label=phrase("stack-param-effect"), max=200)


def edits_for(content: Content, state: State) -> list[Option]:
    melee, question = state.melee, state.melee.question
    anyone, unit = _unit(melee.fighters), _unit(melee.stack)
    weapons = weapon_names(content)
    places = {str(it): place_name(melee.terms, it) for it in range(1, len(melee.terms.stage.places) + 1)}
    kits = {name: kit_name(name, kit) for name, kit in content.cast.items()}
    margin = state.reckonings[-1].margin if question and question.kind == "spend" else 0
    price = Param(name="price", kind="number", label=phrase("stack-param-price"), min=0, max=margin)
    shield, terrain = _choice("shield", SHIELDS, optional=True), _choice("terrain", TERRAINS, optional=True)
    nobody = None if melee.stack else phrase("stack-refusal-nobody-stands")
    nowhere = phrase("stack-refusal-one-place") if len(places) == 1 else None
    is_full = sum(it.alias is not None for it in melee.fighters) >= MOST_SPAWNED
    full = phrase("stack-refusal-too-many-fighters", most=MOST_SPAWNED) if is_full else None
    return [
        _edit("hp", None, anyone, _VALUE, secret=True),
        _edit("set", None, anyone, _choice("gauge", GAUGES), _VALUE, secret=True),
        _edit("modifier", nobody, unit, _MODIFIER),
        _edit("distract", nobody),
        _edit("move", nobody or nowhere, unit, _choice("place", places)),
        _edit("give", nobody, unit, _choice("item", weapons), shield),
        _edit("status", nobody, unit, _choice("condition", CONDITIONS)),
        _edit(
            "row", None, _choice("weapon", weapons), _choice("against", weapons), _MODIFIER, shield, terrain
        ),
        _edit("spend", None if margin else phrase("stack-refusal-no-margin"), price, _EFFECT, secret=True),
        _edit(
            "spawn", full, _choice("kit", kits), _choice("place", places, optional=True), _NAME, _side(melee)
        ),
    ]


def weapon_names(content: Content) -> dict[str, Text]:
    return {name: weapon_name(name, weapon) for name, weapon in {**content.weapons, UNARMED: FISTS}.items()}


def gms_side(melee: Melee) -> int:
    """The one after the players'."""
    return max(fighter.side for fighter in melee.fighters if fighter.alias is None) + 1


def _edit(name: str, why_not: Phrase | None, *params: Param, secret: bool = False) -> Option:
    return Option(
        action=name,
        label=phrase(f"stack-edit-{name}"),
        icon={"distract": "dice", "row": "sword", "modifier": "set", "spend": "attempt"}.get(name, name),
        enabled=why_not is None,
        reason=why_not,
        params=list(params),
        hint=phrase(f"stack-edit-hint-{name}"),
        usage=phrase(f"stack-edit-usage-{name}"),
        secret=secret,
    )


def _unit(fighters: Iterable[Fighter]) -> Param:
    return Param(
        name="unit", kind="unit", label=phrase("stack-param-unit"), choices=[it.unit for it in fighters]
    )


def _choice(name: str, labels: Mapping[str, Text], optional: bool = False) -> Param:
    choices = [Choice(value=value, label=label) for value, label in labels.items()]
    return Param(
        name=name, kind="choice", label=phrase(f"stack-param-{name}"), choices=choices, optional=optional
    )


def _side(melee: Melee) -> Param:
    own = gms_side(melee)
    sides: dict[str, Text] = {
        str(side + 1): Series(items=[it.name for it in melee.fighters if it.side == side])
        for side in sorted({fighter.side for fighter in melee.fighters} - {own})
    }
    param = _choice("side", {**sides, str(own + 1): phrase("stack-side-gm")}, optional=True)
    return replace(param, default=str(own + 1))
