"""Counts the blows that everybody has been told of, and lays them out for spectators."""

from collections.abc import Iterable

from engine.battle.log import Entry
from engine.battle.state import Battle, Tally
from engine.protocol.codec import to_json
from engine.protocol.events import PUBLIC, Seat
from engine.protocol.scene import Gauge, Place, Scene, Track, Unit
from engine.protocol.text import Text
from engine.protocol.watching import Scoreboard, ScoreRow
from engine.rules.contract import AnyRuleset

_NOTHING = Tally()


def count(rules: AnyRuleset, battle: Battle, entry: Entry, times: int = 1) -> None:
    """An entry that is undone is counted -1 times."""
    for event in (*entry.events, *entry.notes):
        for blow in rules.blows_in(event) if PUBLIC in event.audience else ():
            if blow.attacker:
                dealt = sum(harm for name, harm in blow.harm.items() if name != blow.attacker)
                attacks, hits = 0 if blow.lands is None else 1, 1 if blow.lands else 0
                _add(battle, blow.attacker, Tally(attacks * times, hits * times, dealt * times))
            for name, harm in blow.harm.items():
                _add(battle, name, Tally(taken=harm * times))


def scoreboard_of(tallies: dict[str, Tally], public: Scene) -> Scoreboard:
    """Seats come first, each with its teammates, and then those of the GM's fighters that have none."""
    places: dict[Seat, Place] = {}
    for place in sorted(public.order, key=lambda place: (place.side, place.seat)):
        if place.seat >= 0:
            places.setdefault(place.seat, place)
    rows = [
        _row(tallies, place.seat, place, [unit for unit in public.units if unit.seat == place.seat])
        for place in places.values()
    ]
    rows += [
        _row(tallies, None, Place(PUBLIC, unit.name, unit.side, unit.active, unit.out), [unit])
        for unit in public.units
        if unit.seat not in places
    ]
    track = round_in(public)
    return Scoreboard(track.value, track.max, rows)


def round_in(scene: Scene) -> Track:
    return next(track for track in scene.tracks if track.id == "round")


def _add(battle: Battle, name: Text, more: Tally) -> None:
    """A trial of an order shares the battle's tallies, so they are never changed in place."""
    key, tallies = _key(name), battle.tallies
    battle.tallies = tallies | {key: _total([tallies.get(key, _NOTHING), more])}


def _key(name: Text) -> str:
    return to_json(name).decode()


def _total(tallies: Iterable[Tally]) -> Tally:
    return Tally(*map(sum, zip(_NOTHING, *tallies, strict=True)))


def _row(tallies: dict[str, Tally], seat: Seat | None, place: Place, units: list[Unit]) -> ScoreRow:
    return ScoreRow(
        name=place.name,
        side=place.side,
        seat=seat,
        active=place.active,
        out=place.out,
        units=len(units),
        fallen=sum(1 for unit in units if unit.out),
        health=_health(units),
        **_total(tallies.get(_key(unit.name), _NOTHING) for unit in units)._asdict(),
    )


def _health(units: list[Unit]) -> Gauge | None:
    if not units or any("hp" not in unit.gauges for unit in units):
        return None
    left = sum(max(unit.gauges["hp"].value, 0) for unit in units if not unit.out)
    return Gauge(left, sum(unit.gauges["hp"].max for unit in units), units[0].gauges["hp"].label)
