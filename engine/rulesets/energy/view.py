"""Puts what is in plain sight into the words that the front ends draw.

Its parts are cached by the facts that they show, so one that has not changed is the same object as before.
"""

from functools import lru_cache
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import astuple, replace

from engine.board.field import Area, Field
from engine.board.paths import within_reach
from engine.protocol.events import Seat, Viewer
from engine.protocol.prompt import Prompt
from engine.protocol.scene import Board, Gauge, Lot, Marker, Overlay, Place, Ray, Scene, Track, Unit
from engine.protocol.text import Phrase, Text, phrase
from engine.rulesets.energy.actions import dodge_prompt, turn_prompt
from engine.rulesets.energy.actions.answers import standing_answer
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.knowledge import Knowledge
from engine.rulesets.energy.names import ICONS, action_label, items_of
from engine.rulesets.energy.outcome import condition_of
from engine.rulesets.energy.prices import knows
from engine.rulesets.energy.reach import reaches_of, steps_to_faint, within
from engine.rulesets.energy.state import PublicState

_Kind = Literal["good", "warning", "danger"]


class _Card(Struct, frozen=True):
    """One fighter as each kind of viewer sees them."""

    as_other: Unit
    as_ally: Unit
    as_mine: Unit
    place: Place


class _Marks(Struct, frozen=True):
    """The battle's numbers that a fighter's card is read against."""

    health: int
    energy: int
    tired: int
    critical: int
    in_danger: int
    healing_turns: int


def scene_of(known: Knowledge) -> Scene:
    battle, viewer, habit = known
    awaited, threat, numbers = battle.awaited, battle.threat, battle.numbers
    me = battle.fighters[viewer] if viewer >= 0 else None
    critical = battle.critical
    in_danger = critical + numbers.attacks["weapon_attack"].most
    marks = _Marks(numbers.health, numbers.energy, numbers.tired, critical, in_danger, numbers.healing_turns)
    cards = [
        _card(
            astuple(fighter),
            marks,
            numbers.allowance(fighter.level),
            battle.ruled_damage if fighter.seat == battle.moving else None,
            fighter.seat == awaited,
        )
        for fighter in battle.fighters
    ]
    units = [card.as_other for card in cards]
    for fighter in battle.fighters:
        if me and fighter.side == me.side:
            card = cards[fighter.seat]
            units[fighter.seat] = card.as_mine if fighter is me else card.as_ally
    rays = []
    if threat:
        rays.append(Ray(origin=battle.mover.cell, to=battle.asked.cell, label=action_label(threat.attack)))
    herb = phrase("energy-herb", amount=numbers.remedies["medicine"].least)
    return Scene(
        headline=_headline(battle, viewer, awaited),
        board=_board(battle.field),
        units=units,
        overlays=_overlays(battle) if viewer == awaited and not threat else [],
        markers=[Marker(cell, ICONS["herb"], herb) for cell in battle.herbs],
        rays=rays,
        order=[cards[seat].place for seat in battle.order],
        tracks=[
            Track(id="round", label=phrase("energy-round"), value=battle.round, max=battle.last_round),
            Track(id="critical", label=phrase("energy-critical"), value=critical),
        ],
        lottery=[
            Lot(seat, units[seat].name, battle.lots[seat])
            for seat in battle.order
            if seat < len(battle.lots) and battle.lots[seat]
        ],
        prompt=_prompt(battle) if viewer == awaited else None,
        anytime=[standing_answer(habit, knows(me, "magic_dodge"))] if me and not me.fate else [],
    )


@lru_cache(maxsize=64)
def _board(field: Field) -> Board:
    return Board(rows=field.rows, visible=field.mask(field.everywhere))


def _prompt(battle: PublicState) -> Prompt:
    return dodge_prompt(battle, battle.threat) if battle.threat else turn_prompt(battle)


def _headline(battle: PublicState, viewer: Viewer, awaited: Seat | None) -> Phrase:
    if awaited is None:
        return phrase("energy-headline-empty" if battle.scene else "energy-headline-over")
    if awaited == viewer:
        key = "energy-headline-attacked" if battle.threat else "energy-headline-yours"
        return phrase(key, round=battle.round, name=battle.mover.name)
    key = "energy-headline-deciding" if battle.threat else "energy-headline-theirs"
    return phrase(key, round=battle.round, name=battle.fighters[awaited].name)


@lru_cache(maxsize=2048)
def _card(
    fields: tuple[Any, ...], marks: _Marks, allowance: int, ruled_damage: int | None, active: bool
) -> _Card:
    """`fields` are a fighter's, who cannot be a key."""
    fighter = Fighter(**dict(zip(Fighter.__struct_fields__, fields, strict=True)))
    hp, energy, tp = fighter.hp, fighter.energy, fighter.tp
    condition = condition_of(fighter)
    unit = Unit(
        id=fighter.id,
        name=fighter.name,
        seat=fighter.seat,
        side=fighter.side,
        mine=False,
        friendly=False,
        out=not fighter.on_field,
        spent=not fighter.conscious,
        icon=fighter.kit.icon,
        cell=fighter.cell if fighter.on_field else None,
        kit=phrase("energy-character", kit=fighter.kit.name, level=fighter.level),
        gauges={
            "hp": Gauge(value=hp, max=marks.health, label=phrase("energy-hp"), low=hp <= marks.in_danger),
            "energy": Gauge(
                value=energy, max=marks.energy, label=phrase("energy-energy"), low=energy <= marks.tired
            ),
            "tp": Gauge(value=tp, max=max(tp, allowance), label=phrase("energy-tp")),
        },
        items=items_of(fighter.kit, fighter.medicines) if fighter.on_field else [],
        statuses=[condition] if condition else _statuses(fighter, marks, ruled_damage),
    )
    out = fighter.fate is not None
    place = Place(
        seat=fighter.seat, name=fighter.name, side=fighter.side, active=active, out=out, note=condition
    )
    return _Card(unit, replace(unit, friendly=True), replace(unit, friendly=True, mine=True), place)


def _statuses(fighter: Fighter, marks: _Marks, ruled_damage: int | None) -> list[Text]:
    statuses: list[Text] = []
    if fighter.licensed:
        statuses.append(phrase("energy-status-licensed"))
    elif fighter.energy <= marks.tired:
        statuses.append(phrase("energy-status-tired"))
    if fighter.hp <= marks.critical:
        statuses.append(phrase("energy-status-critical"))
    if fighter.hp < marks.health and not fighter.gravely_hurt:
        statuses.append(phrase("energy-status-mending", turns=marks.healing_turns - fighter.calm_turns))
    if ruled_damage is not None:
        statuses.append(phrase("energy-status-ruled", damage=ruled_damage))
    return statuses


def _overlays(battle: PublicState) -> list[Overlay]:
    """Where the mover could walk to, by what they would be fit for on arriving."""
    me, field, numbers = battle.mover, battle.field, battle.numbers
    reaches, last_step = reaches_of(battle), steps_to_faint(battle)
    awake = within(reaches, last_step - 1)
    fit_steps = me.energy - numbers.tired - 1
    fit = awake if me.licensed else within(reaches, fit_steps)
    beside_foes = 0
    for foe in battle.foes_of(me):
        beside_foes |= within_reach(field, foe.cell, 1)
    areas: dict[_Kind, Area] = {
        "good": beside_foes & fit & within(reaches, me.tp - numbers.attacks["advanced_attack"].tp),
        "warning": awake & ~fit if fit_steps >= 0 else 0,
        "danger": within(reaches, last_step) & ~awake,
    }
    return [
        Overlay(kind=kind, label=phrase(f"energy-overlay-{kind}"), rows=field.mask(area))
        for kind, area in areas.items()
        if area
    ]
