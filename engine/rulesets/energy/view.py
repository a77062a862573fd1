"""Puts what is in plain sight into the words that the front ends draw.

Its parts are cached by the facts that they show, so one that has not changed is the same object as before.
"""

from msgspec import Struct
from msgspec.structs import replace

from engine.board.paths import within_reach
from engine.protocol.events import Seat, Viewer
from engine.protocol.scene import Gauge, Marker, Overlay, Place, Ray, Scene, Track, Unit
from engine.protocol.text import Phrase, Text, phrase
from engine.rules.toolkit.scenes import (
    board_of,
    lottery_of,
    overlay_of,
    place_of,
    round_track,
    seen_by,
    unit_of,
)
from engine.rules.value_cache import cached_by_value
from engine.rulesets.energy.actions import STANDING_ANSWER, prompt_of
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.knowledge import Knowledge
from engine.rulesets.energy.names import ICONS, action_label, items_of
from engine.rulesets.energy.outcome import condition_of
from engine.rulesets.energy.prices import knows
from engine.rulesets.energy.reach import reaches_of, steps_to_faint, within
from engine.rulesets.energy.state import PublicState


class _Marks(Struct, frozen=True):
    """The battle's numbers that a fighter's card is read against."""

    health: int
    energy: int
    tired: int
    critical: int
    in_danger: int
    healing_turns: int


def scene_of(known: Knowledge) -> Scene:
    battle, viewer, habits = known
    awaited, threat, numbers = battle.awaited, battle.threat, battle.numbers
    me = battle.fighters[viewer] if viewer >= 0 else None
    critical = battle.critical
    in_danger = critical + numbers.attacks["weapon_attack"].most
    marks = _Marks(numbers.health, numbers.energy, numbers.tired, critical, in_danger, numbers.healing_turns)
    units = [
        _unit(
            fighter,
            replace(marks, health=fighter.most_hp) if fighter.most_hp else marks,
            numbers.allowance(fighter.level),
            battle.ruled_damage if fighter is battle.mover else None,
        )
        for fighter in battle.fighters
    ]
    rays = []
    if threat:
        rays.append(Ray(origin=battle.mover.cell, to=battle.asked.cell, label=action_label(threat.attack)))
    herb = phrase("energy-herb", amount=numbers.remedies["medicine"].least)
    unknown = None if me and knows(me, "magic_dodge") else "magic_dodge"
    return Scene(
        headline=_headline(battle, viewer, awaited),
        board=board_of(battle.field, battle.field.everywhere),
        units=seen_by(viewer, me.side, units) if me else units,
        overlays=_overlays(battle) if viewer == awaited and not threat else [],
        markers=[Marker(cell, ICONS["herb"], herb) for cell in battle.herbs],
        rays=rays,
        order=[_place(battle.fighters[seat], awaited) for seat in battle.order],
        tracks=[
            round_track("energy", battle.round, battle.last_round),
            Track(id="critical", label=phrase("energy-critical"), value=critical),
        ],
        lottery=lottery_of(battle.order, battle.lots, [unit.name for unit in units]),
        prompt=prompt_of(battle) if viewer == awaited else None,
        anytime=[STANDING_ANSWER.offer(habits, unknown)] if me and not me.fate else [],
    )


def _place(fighter: Fighter, awaited: Seat | None) -> Place:
    return place_of(fighter, fighter.seat == awaited, fighter.fate is not None, condition_of(fighter))


def _headline(battle: PublicState, viewer: Viewer, awaited: Seat | None) -> Phrase:
    if awaited is None:
        return phrase("energy-headline-empty" if battle.scene else "energy-headline-over")
    if awaited == viewer:
        key = "energy-headline-attacked" if battle.threat else "energy-headline-yours"
        return phrase(key, round=battle.round, name=battle.mover.name)
    key = "energy-headline-deciding" if battle.threat else "energy-headline-theirs"
    return phrase(key, round=battle.round, name=battle.fighters[awaited].name)


@cached_by_value(2048)
def _unit(fighter: Fighter, marks: _Marks, allowance: int, ruled_damage: int | None) -> Unit:
    hp, energy, tp = fighter.hp, fighter.energy, fighter.tp
    condition = condition_of(fighter)
    return unit_of(
        fighter,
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
    areas = {
        "good": beside_foes & fit & within(reaches, me.tp - numbers.attacks["advanced_attack"].tp),
        "warning": awake & ~fit if fit_steps >= 0 else 0,
        "danger": within(reaches, last_step) & ~awake,
    }
    return [overlay_of("energy", field, kind, area) for kind, area in areas.items() if area]
