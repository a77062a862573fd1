"""Tells, from a player's own scene and cues, which of an order's conditions have been met."""

from collections.abc import Iterable

from engine.battle.intents import acting_unit
from engine.battle.plan_state import Alarm, Watch
from engine.protocol.codec import to_json
from engine.protocol.events import Cue
from engine.protocol.scene import Scene, Unit
from engine.rules.contract import Exchange

_BLOWS = ("shot", "strike", "harm")


def begin_watch(scene: Scene, exchange: Exchange, entries: int) -> Watch:
    me = acting_unit(scene)
    return Watch(
        read=entries,
        origin=me.cell if me else None,
        enemies=_enemies(scene),
        spoiled=_spoiled(scene),
        threat=exchange.attacker,
        recent=exchange.recent,
    )


def take_in(watch: Watch, cues: Iterable[Cue], scene: Scene, exchange: Exchange) -> None:
    mine = {unit.id for unit in scene.units if unit.mine}
    enemies, spoiled = _enemies(scene), _spoiled(scene)
    for cue in cues:
        if cue.unit in enemies:
            _note_enemy_cue(watch, cue, cue.unit, mine)
        elif cue.unit in mine and cue.kind in _BLOWS and cue.target not in mine:
            watch.hit = watch.hit or cue.amount is not None
    for enemy, place in enemies.items():
        if enemy not in watch.enemies:
            if place is not None or scene.board is None:
                _note_contact(watch, enemy)
        elif None not in (place, watch.enemies[enemy]) and place != watch.enemies[enemy]:
            _note_contact(watch, enemy)
    # A trick that does no harm has no cue.
    tricked = {unit for unit, _ in set(spoiled) - set(watch.spoiled)}
    if tricked & mine:
        _raise_alarm(watch, "attacked")
    if exchange.has_hit or watch.target in tricked:
        watch.hit = True
    attackers = [unit for number, unit in exchange.recent if (number, unit) not in watch.recent]
    if exchange.attacker and exchange.attacker != watch.threat:
        attackers.append(exchange.attacker)
    # A target who strikes back only answers the player's own attack.
    for attacker in (unit for unit in attackers if unit != watch.declared_on):
        watch.attacker = attacker
        _raise_alarm(watch, "attacked")
    watch.enemies, watch.spoiled = enemies, spoiled
    watch.threat, watch.recent = exchange.attacker, exchange.recent


def _note_enemy_cue(watch: Watch, cue: Cue, enemy: str, mine: set[str]) -> None:
    if cue.kind == "move" or (cue.kind == "spot" and watch.enemies.get(enemy) is None):
        _note_contact(watch, enemy)
    elif cue.kind == "fall":
        watch.fallen.append(enemy)
        _raise_alarm(watch, "fall")
    elif cue.kind in _BLOWS and cue.target in mine:
        watch.attacker = enemy
        if enemy == watch.declared_on and watch.hit is None:
            watch.hit = False  # The blow is how the player's own attack has ended.
        elif enemy == watch.threat:
            watch.threat = None
        else:
            _raise_alarm(watch, "attacked")


def _note_contact(watch: Watch, enemy: str) -> None:
    watch.sighted = enemy
    _raise_alarm(watch, "contact")


def _raise_alarm(watch: Watch, alarm: Alarm) -> None:
    if alarm not in watch.alarms:
        watch.alarms.append(alarm)


def _enemies(scene: Scene) -> dict[str, str | None]:
    return {unit.id: _place(unit) for unit in scene.units if not (unit.friendly or unit.mine)}


def _place(unit: Unit) -> str | None:
    place = unit.cell or unit.place
    return None if place is None or unit.out else to_json(place).decode()


def _spoiled(scene: Scene) -> list[tuple[str, int]]:
    return [(unit.id, n) for unit in scene.units for n, figure in enumerate(unit.figures) if figure.spoiled]
