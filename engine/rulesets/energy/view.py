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
from engine.rulesets.energy.state import PublicState

_Kind = Literal["good", "warning", "danger"]


def scene_of(known: Knowledge) -> Scene:
    battle, viewer, habit = known
    field, awaited, threat = battle.field, battle.awaited, battle.threat
    me = battle.fighters[viewer] if viewer >= 0 else None
    in_order = [battle.fighters[seat] for seat in battle.order]
    herb = phrase("energy-herb", amount=battle.numbers.remedies["medicine"].least)
    rays = []
    if threat:
        target = battle.fighters[threat.target]
        rays.append(Ray(origin=battle.mover.cell, to=target.cell, label=action_label(threat.attack)))
    return Scene(
        headline=_headline(battle, viewer),
        board=Board(rows=field.rows, visible=field.mask(field.everywhere)),
        units=[_unit(battle, fighter, me) for fighter in battle.fighters],
        overlays=_overlays(battle) if viewer == awaited and not threat else [],
        markers=[Marker(cell=cell, icon=ICONS["herb"], label=herb) for cell in battle.herbs],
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
            Track(id="round", label=phrase("energy-round"), value=battle.round, max=battle.last_round),
            Track(id="critical", label=phrase("energy-critical"), value=battle.critical),
        ],
        lottery=[
            Lot(seat=it.seat, name=it.name, throws=battle.lots[it.seat])
            for it in in_order
            if it.seat < len(battle.lots) and battle.lots[it.seat]
        ],
        prompt=_prompt(battle) if viewer == awaited else None,
        anytime=[standing_answer(habit, knows(me, "magic_dodge"))] if me and not me.fate else [],
    )


def _prompt(battle: PublicState) -> Prompt:
    return dodge_prompt(battle, battle.threat) if battle.threat else turn_prompt(battle)


def _headline(battle: PublicState, viewer: Viewer) -> Phrase:
    if (awaited := battle.awaited) is None:
        return phrase("energy-headline-empty" if battle.scene else "energy-headline-over")
    if awaited == viewer:
        key = "energy-headline-attacked" if battle.threat else "energy-headline-yours"
        return phrase(key, round=battle.round, name=battle.mover.name)
    key = "energy-headline-deciding" if battle.threat else "energy-headline-theirs"
    return phrase(key, round=battle.round, name=battle.fighters[awaited].name)


def _unit(battle: PublicState, fighter: Fighter, me: Fighter | None) -> Unit:
    numbers, hp, energy, tp = battle.numbers, fighter.hp, fighter.energy, fighter.tp
    in_danger = hp <= battle.critical + numbers.attacks["weapon_attack"].most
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
        statuses=_statuses(battle, fighter),
    )


def _statuses(battle: PublicState, fighter: Fighter) -> list[Text]:
    if condition := condition_of(fighter):
        return [condition]
    numbers = battle.numbers
    statuses: list[Text] = []
    if fighter.licensed:
        statuses.append(phrase("energy-status-licensed"))
    if is_tired(battle, fighter):
        statuses.append(phrase("energy-status-tired"))
    if fighter.hp <= battle.critical:
        statuses.append(phrase("energy-status-critical"))
    if fighter.hp < numbers.health and not fighter.gravely_hurt:
        statuses.append(phrase("energy-status-mending", turns=numbers.healing_turns - fighter.calm_turns))
    if fighter is battle.mover and battle.ruled_damage is not None:
        statuses.append(phrase("energy-status-ruled", damage=battle.ruled_damage))
    return statuses


def _overlays(battle: PublicState) -> list[Overlay]:
    """Where the mover could walk to, by what they would be fit for on arriving."""
    me, field, numbers = battle.mover, battle.field, battle.numbers
    awake = walkable(battle, steps_to_faint(battle) - 1)
    fit_steps = me.energy - numbers.tired - 1
    fit = awake if me.licensed else walkable(battle, fit_steps)
    beside_foes = 0
    for foe in battle.foes_of(me):
        beside_foes |= within_reach(field, foe.cell, 1)
    areas: dict[_Kind, Area] = {
        "good": beside_foes & fit & walkable(battle, me.tp - numbers.attacks["advanced_attack"].tp),
        "warning": awake & ~fit if fit_steps >= 0 else 0,
        "danger": walkable(battle, steps_to_faint(battle)) & ~awake,
    }
    return [
        Overlay(kind=kind, label=phrase(f"energy-overlay-{kind}"), rows=field.mask(area))
        for kind, area in areas.items()
        if area
    ]
