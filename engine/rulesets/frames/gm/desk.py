"""The edits on offer, and what each one takes."""

from collections.abc import Iterable

from engine.protocol.prompt import Choice, Option, Param
from engine.protocol.text import Phrase, phrase
from engine.rulesets.frames.content import Content
from engine.rulesets.frames.geometry import STRONGEST_BARRICADE
from engine.rulesets.frames.journal import system_name
from engine.rulesets.frames.pieces import Frame
from engine.rulesets.frames.roster import blueprint_of
from engine.rulesets.frames.state import Position
from engine.rulesets.frames.systems import MOST_SYSTEMS, SYSTEMS, WHITE_DICE

LONGEST_CLOCK = 20
LONGEST_NAME = 24
HIGHEST_SPOT = 6

_CELL = Param(name="cell", kind="cell", label=phrase("frames-param-cell"))
_NAME = Param(name="name", kind="text", label=phrase("frames-param-name"), max=LONGEST_NAME, optional=True)
_GAUGE = Param(
    name="gauge",
    kind="choice",
    label=phrase("frames-param-gauge"),
    choices=[
        *(Choice(value=system, label=system_name(system)) for system in SYSTEMS),
        Choice(value="spot", label=phrase("frames-spotted")),
        Choice(value="rockets", label=phrase("frames-gauge-rockets")),
    ],
)


def edits_for(content: Content, position: Position) -> list[Option]:
    standing, companies = position.fielded, [it for it in position.companies if not it.left]
    deployed = [it for it in position.frames if it.post and not position.companies[it.seat].left]
    owners = [Choice(value=str(it.seat), label=it.name) for it in companies]
    owner = Param(
        name="player",
        kind="choice",
        label=phrase("gm-param-player"),
        choices=owners,
        optional=True,
        people=True,
    )
    designs = [Choice(value=it, label=blueprint_of(content, it).make.text) for it in content.frames]
    design = Param(name="kit", kind="choice", label=phrase("frames-param-frame"), choices=designs)
    nobody = phrase("frames-refusal-nobody-stands")
    return [
        _edit("hp", None if deployed else nobody, _unit(deployed), _value(MOST_SYSTEMS + WHITE_DICE)),
        _edit("set", None if standing else nobody, _unit(standing), _GAUGE, _value(HIGHEST_SPOT)),
        _edit("move", None if standing else nobody, _unit(standing), _CELL),
        _edit("base", None, _CELL, owner),
        _edit("raze", None if position.bases else phrase("frames-refusal-no-bases"), _CELL),
        _edit("barricade", None, _CELL, _value(STRONGEST_BARRICADE)),
        _edit("clock", phrase("frames-refusal-no-clock") if position.scene else None, _value(LONGEST_CLOCK)),
        _edit("spawn", None, design, _CELL, _NAME, _side(position)),
    ]


def _edit(name: str, why_not: Phrase | None, *params: Param) -> Option:
    return Option(
        action=name,
        label=phrase(f"frames-edit-{name}"),
        icon="base" if name == "raze" else name,
        enabled=why_not is None,
        reason=why_not,
        params=list(params),
        hint=phrase(f"frames-edit-hint-{name}"),
        usage=phrase(f"frames-edit-usage-{name}"),
    )


def _unit(frames: Iterable[Frame]) -> Param:
    return Param(
        name="unit", kind="unit", label=phrase("frames-param-frame"), choices=[it.tag for it in frames]
    )


def _value(most: int) -> Param:
    return Param(
        name="value", kind="number", label=phrase("frames-param-value"), min=0, max=most, relative=True
    )


def _side(position: Position) -> Param:
    players, own = position.companies[: len(position.lots)], str(len(position.lots) + 1)
    choices = [Choice(value=str(it.seat + 1), label=it.name) for it in players if not it.left]
    choices.append(Choice(value=own, label=phrase("frames-gm-company")))
    label = phrase("frames-param-side")
    return Param(name="side", kind="choice", label=label, choices=choices, optional=True, default=own)
