"""The edits on offer, and what each one takes."""

from collections.abc import Iterable

from engine.protocol.prompt import Choice, Option, Param
from engine.protocol.text import Phrase, Series, phrase
from engine.rulesets.arena.content import Content
from engine.rulesets.arena.fighter import Fighter, unit_id
from engine.rulesets.arena.options import COMPASS
from engine.rulesets.arena.state import State

MOST_HP = 999
MOST_SPAWNED = 24
LONGEST_NAME = 24

_CELL = Param(name="cell", kind="cell", label=phrase("arena-param-cell"))
_VALUE = Param(
    name="value", kind="number", label=phrase("arena-param-value"), min=0, max=MOST_HP, relative=True
)
_FACING = Param(
    name="facing", kind="choice", label=phrase("arena-param-facing"), choices=COMPASS, compass=True
)
_NAME = Param(name="name", kind="text", label=phrase("arena-param-name"), max=LONGEST_NAME, optional=True)
_GAUGE = Param(
    name="gauge",
    kind="choice",
    label=phrase("arena-param-gauge"),
    choices=[
        Choice(value="hp", label=phrase("arena-hp")),
        Choice(value="ap", label=phrase("arena-ap")),
        Choice(value="rounds", label=phrase("arena-rounds")),
    ],
)


def edits_for(content: Content, state: State) -> list[Option]:
    standing = state.standing
    anyone, unit, player = _unit(state.fighters), _unit(standing), _player(standing)
    weapons = [
        Choice(value=gun, label=it.called(f"arena-weapon-{gun}")) for gun, it in content.weapons.items()
    ]
    item = Param(name="item", kind="choice", label=phrase("arena-param-weapon"), choices=weapons)
    kits = [Choice(value=kit, label=it.called(f"arena-kit-{kit}")) for kit, it in content.kits.items()]
    kit = Param(name="kit", kind="choice", label=phrase("arena-param-kit"), choices=kits)
    nobody = None if standing else phrase("arena-refusal-nobody-stands")
    no_enemies = None if len(state.sides_standing) > 1 else phrase("arena-refusal-no-enemies")
    no_rulings = None if state.rulings else phrase("arena-refusal-no-rulings")
    is_full = len(state.fighters) - len(state.lots) >= MOST_SPAWNED
    full = phrase("arena-refusal-too-many-fighters", most=MOST_SPAWNED) if is_full else None
    return [
        _edit("hp", None, anyone, _VALUE),
        _edit("set", None, anyone, _GAUGE, _VALUE),
        _edit("move", nobody, unit, _CELL),
        _edit("face", nobody, unit, _FACING),
        _edit("give", nobody, unit, item),
        _edit("wall", None, _CELL),
        _edit("reveal", no_enemies, unit, player),
        _edit("hide", no_enemies, unit, player),
        _edit("lift", no_rulings, unit, player),
        _edit("spawn", full, kit, _CELL, _NAME, _side(state)),
    ]


def gms_side(state: State) -> int:
    """The one after the players'."""
    return max(fighter.side for fighter in state.fighters if fighter.alias is None) + 1


def _edit(name: str, why_not: Phrase | None, *params: Param) -> Option:
    return Option(
        action=name,
        label=phrase(f"arena-edit-{name}"),
        icon=name,
        enabled=why_not is None,
        reason=why_not,
        params=list(params),
        hint=phrase(f"arena-edit-hint-{name}"),
        usage=phrase(f"arena-edit-usage-{name}"),
        secret=True,
    )


def _unit(fighters: Iterable[Fighter]) -> Param:
    choices = [unit_id(fighter.seat) for fighter in fighters]
    return Param(name="unit", kind="unit", label=phrase("arena-param-unit"), choices=choices)


def _player(fighters: Iterable[Fighter]) -> Param:
    choices = [Choice(value=str(fighter.seat), label=fighter.name) for fighter in fighters]
    return Param(name="player", kind="choice", label=phrase("gm-param-player"), choices=choices, people=True)


def _side(state: State) -> Param:
    own = gms_side(state)
    choices = [
        Choice(value=str(side + 1), label=Series(items=[it.name for it in state.fighters if it.side == side]))
        for side in sorted(state.memories.keys() - {own})
    ]
    choices.append(Choice(value=str(own + 1), label=phrase("arena-side-gm")))
    label = phrase("arena-param-side")
    return Param(
        name="side", kind="choice", label=label, choices=choices, optional=True, default=str(own + 1)
    )
