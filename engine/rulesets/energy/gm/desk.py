"""The edits on offer, and what each one takes."""

from collections.abc import Iterable

from engine.protocol.prompt import Choice, Option, Param
from engine.protocol.text import Phrase, Series, phrase
from engine.rulesets.energy.content import Content
from engine.rulesets.energy.content.numbers import MOST_LEVEL, MOST_POINTS
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.state import Bout

MOST_SPAWNED = 24
LONGEST_NAME = 24

_CELL = Param(name="cell", kind="cell", label=phrase("energy-param-cell"))
_VALUE = Param(
    name="value", kind="number", label=phrase("energy-param-value"), min=0, max=MOST_POINTS, relative=True
)
_DAMAGE = Param(name="value", kind="number", label=phrase("energy-sum-damage"), min=0, max=MOST_POINTS)
_LEVEL = Param(
    name="value", kind="number", label=phrase("energy-edit-level"), min=1, max=MOST_LEVEL, relative=True
)
_NAME = Param(name="name", kind="text", label=phrase("energy-param-name"), max=LONGEST_NAME, optional=True)
_GAUGE = Param(
    name="gauge",
    kind="choice",
    label=phrase("energy-param-gauge"),
    choices=[
        Choice(value="hp", label=phrase("energy-hp")),
        Choice(value="energy", label=phrase("energy-energy")),
        Choice(value="tp", label=phrase("energy-tp")),
        Choice(value="medicines", label=phrase("energy-medicines")),
    ],
)


def edits_for(content: Content, bout: Bout) -> list[Option]:
    present = [fighter for fighter in bout.fighters if fighter.on_field]
    anyone, unit = _unit(bout.fighters), _unit(present)
    kits = [Choice(value=name, label=kit.called(f"energy-kit-{name}")) for name, kit in content.kits.items()]
    kit = Param(name="kit", kind="choice", label=phrase("energy-param-kit"), choices=kits)
    nobody = None if present else phrase("energy-refusal-nobody-here")
    is_full = len(bout.fighters) - len(bout.lots) >= MOST_SPAWNED
    full = phrase("energy-refusal-too-many-fighters", most=MOST_SPAWNED) if is_full else None
    return [
        _edit("hp", None, anyone, _VALUE),
        _edit("set", None, anyone, _GAUGE, _VALUE),
        _edit("damage", None, _DAMAGE),
        _edit("allow", nobody, unit),
        _edit("mishap", nobody, unit),
        _edit("level", nobody, unit, _LEVEL),
        _edit("move", nobody, unit, _CELL),
        _edit("herb", None, _CELL),
        _edit("wall", None, _CELL),
        _edit("spawn", full, kit, _CELL, _NAME, _side(bout)),
    ]


def gms_side(bout: Bout) -> int:
    """The one after the players'."""
    return max(fighter.side for fighter in bout.fighters if fighter.alias is None) + 1


def _edit(name: str, why_not: Phrase | None, *params: Param) -> Option:
    return Option(
        action=name,
        label=phrase(f"energy-edit-{name}"),
        icon=name,
        enabled=why_not is None,
        reason=why_not,
        params=list(params),
        hint=phrase(f"energy-edit-hint-{name}"),
        usage=phrase(f"energy-edit-usage-{name}"),
    )


def _unit(fighters: Iterable[Fighter]) -> Param:
    choices = [fighter.id for fighter in fighters]
    return Param(name="unit", kind="unit", label=phrase("energy-param-unit"), choices=choices)


def _side(bout: Bout) -> Param:
    own = gms_side(bout)
    choices = [
        Choice(value=str(side + 1), label=Series(items=[it.name for it in bout.fighters if it.side == side]))
        for side in sorted({fighter.side for fighter in bout.fighters} - {own})
    ]
    choices.append(Choice(value=str(own + 1), label=phrase("energy-side-gm")))
    label = phrase("energy-param-side")
    return Param(
        name="side", kind="choice", label=label, choices=choices, optional=True, default=str(own + 1)
    )
