"""Puts what is in plain sight into the words that the front ends draw."""

from typing import Literal

from engine.board.field import Area
from engine.board.paths import within_reach
from engine.protocol.events import Viewer
from engine.protocol.prompt import Prompt
from engine.protocol.scene import Board, Gauge, Lot, Marker, Overlay, Place, Ray, Scene, Track, Unit
from engine.protocol.text import Phrase, Text, phrase
from engine.rulesets.energy.dodging import dodge_prompt, standing_answer
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.knowledge import Knowledge
from engine.rulesets.energy.names import ICONS, action_label, items_of
from engine.rulesets.energy.options import turn_prompt
from engine.rulesets.energy.outcome import condition_of
from engine.rulesets.energy.prices import is_tired, knows
from engine.rulesets.energy.reach import steps_to_faint, walkable
from engine.rulesets.energy.state import Bout

_Kind = Literal["good", "warning", "danger"]


def scene_of(known: Knowledge) -> Scene:
    bout, viewer, habit = known
    field, awaited, threat = bout.field, bout.awaited, bout.threat
    me = bout.fighters[viewer] if viewer >= 0 else None
    in_order = [bout.fighters[seat] for seat in bout.order]
    herb = phrase("energy-herb", amount=bout.numbers.remedies["medicine"].least)
    rays = []
    if threat:
        target = bout.fighters[threat.target]
        rays.append(Ray(origin=bout.mover.cell, to=target.cell, label=action_label(threat.attack)))
    return Scene(
        headline=_headline(bout, viewer),
        board=Board(rows=field.rows, visible=field.mask(field.everywhere)),
        units=[_unit(bout, fighter, me) for fighter in bout.fighters],
        overlays=_overlays(bout) if viewer == awaited and not threat else [],
        markers=[Marker(cell=cell, icon=ICONS["herb"], label=herb) for cell in bout.herbs],
        rays=rays,
        order=[
            Place(
                seat=it.seat,
                name=it.name,
                side=it.side,
                active=it.seat == awaited,
                out=it.fate is not None,
                note=condition_of(it),
            )
            for it in in_order
        ],
        tracks=[
            Track(id="round", label=phrase("energy-round"), value=bout.round, max=bout.last_round),
            Track(id="critical", label=phrase("energy-critical"), value=bout.critical),
        ],
        lottery=[
            Lot(seat=it.seat, name=it.name, throws=bout.lots[it.seat])
            for it in in_order
            if it.seat < len(bout.lots) and bout.lots[it.seat]
        ],
        prompt=_prompt(bout) if viewer == awaited else None,
        anytime=[standing_answer(habit, knows(me, "magic_dodge"))] if me and not me.fate else [],
    )


def _prompt(bout: Bout) -> Prompt:
    return dodge_prompt(bout, bout.threat) if bout.threat else turn_prompt(bout)


def _headline(bout: Bout, viewer: Viewer) -> Phrase:
    if (awaited := bout.awaited) is None:
        return phrase("energy-headline-empty" if bout.scene else "energy-headline-over")
    if awaited == viewer:
        key = "energy-headline-attacked" if bout.threat else "energy-headline-yours"
        return phrase(key, round=bout.round, name=bout.mover.name)
    key = "energy-headline-deciding" if bout.threat else "energy-headline-theirs"
    return phrase(key, round=bout.round, name=bout.fighters[awaited].name)


def _unit(bout: Bout, fighter: Fighter, me: Fighter | None) -> Unit:
    numbers, hp, energy, tp = bout.numbers, fighter.hp, fighter.energy, fighter.tp
    in_danger = hp <= bout.critical + numbers.attacks["weapon_attack"].most
    return Unit(
        id=fighter.id,
        name=fighter.name,
        seat=fighter.seat,
        side=fighter.side,
        mine=fighter is me,
        friendly=me is not None and fighter.side == me.side,
        out=not fighter.on_field,
        spent=not fighter.conscious,
        icon=fighter.kit.icon,
        cell=fighter.cell if fighter.on_field else None,
        kit=phrase("energy-character", kit=fighter.kit.name, level=fighter.level),
        gauges={
            "hp": Gauge(value=hp, max=numbers.health, label=phrase("energy-hp"), low=in_danger),
            "energy": Gauge(
                value=energy, max=numbers.energy, label=phrase("energy-energy"), low=energy <= numbers.tired
            ),
            "tp": Gauge(value=tp, max=max(tp, numbers.allowance(fighter.level)), label=phrase("energy-tp")),
        },
        items=items_of(fighter.kit, fighter.medicines) if fighter.on_field else [],
        statuses=_statuses(bout, fighter),
    )


def _statuses(bout: Bout, fighter: Fighter) -> list[Text]:
    if condition := condition_of(fighter):
        return [condition]
    numbers = bout.numbers
    statuses: list[Text] = []
    if fighter.licensed:
        statuses.append(phrase("energy-status-licensed"))
    if is_tired(bout, fighter):
        statuses.append(phrase("energy-status-tired"))
    if fighter.hp <= bout.critical:
        statuses.append(phrase("energy-status-critical"))
    if fighter.hp < numbers.health and not fighter.gravely_hurt:
        statuses.append(phrase("energy-status-mending", turns=numbers.healing_turns - fighter.calm_turns))
    if fighter is bout.mover and bout.ruled_damage is not None:
        statuses.append(phrase("energy-status-ruled", damage=bout.ruled_damage))
    return statuses


def _overlays(bout: Bout) -> list[Overlay]:
    """Where the mover could walk to, by what they would be fit for on arriving."""
    me, field, numbers = bout.mover, bout.field, bout.numbers
    awake = walkable(bout, steps_to_faint(bout) - 1)
    fit_steps = me.energy - numbers.tired - 1
    fit = awake if me.licensed else walkable(bout, fit_steps)
    beside_foes = 0
    for foe in bout.foes_of(me):
        beside_foes |= within_reach(field, foe.cell, 1)
    areas: dict[_Kind, Area] = {
        "good": beside_foes & fit & walkable(bout, me.tp - numbers.attacks["advanced_attack"].tp),
        "warning": awake & ~fit if fit_steps >= 0 else 0,
        "danger": walkable(bout, steps_to_faint(bout)) & ~awake,
    }
    return [
        Overlay(kind=kind, label=phrase(f"energy-overlay-{kind}"), rows=field.mask(area))
        for kind, area in areas.items()
        if area
    ]
