"""Puts a viewer's knowledge into the words that the front ends draw.

Its parts are cached by the facts that they show, so one that has not changed is the same object as before.
"""

from collections.abc import Mapping
from functools import lru_cache

from msgspec.structs import replace

from engine.protocol.events import GM, Seat, Viewer
from engine.protocol.scene import Gauge, Item, Lot, Marker, Place, Scene, Sighting, Unit
from engine.protocol.text import Phrase, Text, phrase
from engine.rules.lottery import Throws
from engine.rules.toolkit.fighters import name_of, unit_id
from engine.rules.toolkit.scenes import board_of, lottery_of, round_track, unit_of
from engine.rules.value_cache import cached_by_value
from engine.rulesets.arena.actions import prompt_of
from engine.rulesets.arena.conditions import supplies_from
from engine.rulesets.arena.content import Kit
from engine.rulesets.arena.fighter import Fighter, Gun
from engine.rulesets.arena.knowledge import Knowledge, Stranger
from engine.rulesets.arena.markers import markers_for, score_tracks
from engine.rulesets.arena.names import carried_item, gun_item, gun_name, kit_name, knife_item, ruling_name
from engine.rulesets.arena.overlays import overlays_for
from engine.rulesets.arena.state import FOES


def scene_of(known: Knowledge, kits: Mapping[str, Kit]) -> Scene:
    friends, strangers, mover = known.friends, known.strangers, known.mover
    units = {
        seat: _friend(known, friends[seat], kits)
        if seat in friends
        else _stranger_unit(strangers[seat], known.aliases[seat])
        for seat in known.ids or range(len(known.aliases))
    }
    standing = [(unit.side, unit.out) for unit in units.values()]
    if known.ids and known.is_with_party:
        order, lottery = _partys_order(known, standing)
    else:
        order, lottery = _order_and_lottery(known.order, known.lots, known.aliases, standing, mover)
    if known.terms.supplies:
        _add_gear(units, known)
    scene = Scene(
        headline=_headline(known),
        board=board_of(known.field, known.sight),
        units=_as_met(units, known) if known.ids else [*units.values()],
        overlays=overlays_for(known),
        markers=[Marker(drop.cell, drop.look.icon, gun_name(drop.look)) for drop in known.drops],
        order=order,
        tracks=[round_track("arena", known.round, known.terms.last_round)],
        lottery=lottery,
        prompt=prompt_of(known) if mover == known.viewer else None,
    )
    return _with_gear(scene, known) if known.terms.supplies else scene


def _partys_order(known: Knowledge, standing: list[tuple[int, bool]]) -> tuple[list[Place], list[Lot]]:
    players = len(known.lots)
    order, lottery = _order_and_lottery(
        known.order[:players], known.lots, known.aliases[:players], standing[:players], known.mover
    )
    is_active = known.mover is not None and known.mover not in range(players)
    return [*order, Place(GM, known.name_of(GM), FOES, is_active)], lottery


def _as_met(units: dict[Seat, Unit], known: Knowledge) -> list[Unit]:
    """To the party, the seat of one of the GM's fighters would tell how many were placed before it."""
    return [
        unit
        if seat < len(known.lots)
        else replace(unit, id=known.id_of(seat), seat=None if known.is_with_party and not unit.mine else seat)
        for seat, unit in units.items()
    ]


def _add_gear(units: dict[Seat, Unit], known: Knowledge) -> None:
    for seat, friend in known.friends.items():
        if friend.items or friend.statuses:
            carried, statuses = tuple(friend.items.items()), tuple(friend.statuses.items())
            units[seat] = _equipped(units[seat], known.terms.supplies, carried, statuses)
    if known.bearer is not None:
        bearer = units[known.bearer]
        bears = phrase("arena-status-bearer", ap=known.terms.gear.numbers.bearer_ap)
        units[known.bearer] = replace(
            bearer, statuses=[*bearer.statuses, bears], badges=[*(bearer.badges or ()), "artefact"]
        )


def _with_gear(scene: Scene, known: Knowledge) -> Scene:
    tracks = [*scene.tracks, *score_tracks(known)] if known.terms.house.goal == "hold" else scene.tracks
    return replace(scene, markers=markers_for(known) + scene.markers, tracks=tracks)


def _equipped(
    unit: Unit, supplies: str, carried: tuple[tuple[str, int], ...], statuses: tuple[tuple[str, int], ...]
) -> Unit:
    unit = replace(unit, items=unit.items + _belt(supplies, carried))
    if not statuses:
        return unit
    worded = [phrase("arena-status-afflicted", status=status, turns=turns) for status, turns in statuses]
    return replace(unit, statuses=[*unit.statuses, *worded], badges=[status for status, _ in statuses])


@lru_cache(maxsize=1024)
def _belt(supplies: str, carried: tuple[tuple[str, int], ...]) -> list[Item]:
    """In the order of the content, as the prompt's options are."""
    counts = dict(carried)
    items = supplies_from(supplies).items.items()
    return [carried_item(item_id, item, counts[item_id]) for item_id, item in items if item_id in counts]


def _headline(known: Knowledge) -> Phrase:
    if known.mover is None and known.ids:
        return phrase("arena-headline-party-down")
    if known.mover is None:
        return phrase("arena-headline-empty" if known.terms.scene else "arena-headline-over")
    if known.mover == known.viewer:
        return phrase("arena-headline-yours", turn=known.turn)
    return phrase("arena-headline-theirs", turn=known.turn, name=known.name_of(known.mover))


@cached_by_value(1024)
def _order_and_lottery(
    order: list[Seat],
    lots: list[Throws],
    aliases: tuple[Text | None, ...],
    standing: list[tuple[int, bool]],
    mover: Seat | None,
) -> tuple[list[Place], list[Lot]]:
    """`standing` has each seat's side, and whether it is known to be out."""
    names = [name_of(seat, alias) for seat, alias in enumerate(aliases)]
    places = [Place(seat, names[seat], side, seat == mover, out) for seat, (side, out) in enumerate(standing)]
    return [places[seat] for seat in order], lottery_of(order, lots, names)


def _friend(known: Knowledge, fighter: Fighter, kits: Mapping[str, Kit]) -> Unit:
    out, terms = fighter.out, known.terms
    ap = known.ap if fighter.seat == known.mover else 0 if out else fighter.allowance(terms)
    statuses = [] if out else _statuses(known, fighter)
    icon = fighter.portrait or (kits[fighter.kit].icon if fighter.kit in kits else None)
    return _friend_unit(fighter, icon, known.viewer, ap, fighter.is_wounded(terms), statuses)


@cached_by_value(2048)
def _friend_unit(
    fighter: Fighter, icon: str | None, viewer: Viewer, ap: int, is_wounded: bool, statuses: list[Text]
) -> Unit:
    out = fighter.out
    return unit_of(
        fighter,
        mine=fighter.seat == viewer,
        friendly=viewer != GM,
        out=out,
        cell=None if out else fighter.cell,
        facing=None if out else fighter.facing,
        icon=icon,
        kit=kit_name(fighter),
        gauges={
            "hp": Gauge(value=fighter.hp, max=fighter.max_hp, label=phrase("arena-hp"), low=is_wounded),
            "ap": Gauge(value=ap, max=max(ap, fighter.max_ap), label=phrase("arena-ap"), style="pips"),
        },
        items=[] if out else _items(fighter.guns, fighter.hand, fighter.knife, fighter.is_monster),
        statuses=statuses,
    )


@cached_by_value(1024)
def _items(guns: list[Gun], hand: int | None, knife: int, is_monster: bool) -> list[Item]:
    blade = replace(knife_item(knife), name=phrase("arena-claws")) if is_monster else knife_item(knife)
    return [*(gun_item(gun, in_hand=place == hand) for place, gun in enumerate(guns) if gun.magazine), blade]


def _statuses(known: Knowledge, fighter: Fighter) -> list[Text]:
    terms = known.terms
    statuses: list[Text] = []
    if fighter.hidden:
        statuses.append(phrase("arena-status-unmet"))
    if fighter.frozen:
        statuses.append(phrase("arena-status-frozen"))
    if fighter.hand is None:
        statuses.append(phrase("arena-status-unarmed"))
    if fighter.is_wounded(terms):
        statuses.append(phrase("arena-status-wounded", ap=terms.numbers.wounded_ap))
    if (ring := terms.deadly(known.round)) and known.field.covers(ring, fighter.cell):
        statuses.append(phrase("arena-status-in-ring"))
    for ruling in known.rulings:
        if ruling.unit == fighter.seat:
            statuses.append(ruling_name(ruling.seen, known.name_of(ruling.player)))
    return statuses


@lru_cache(maxsize=2048)
def _stranger_unit(stranger: Stranger, alias: Text | None) -> Unit:
    now = stranger.trace if stranger.in_sight else None
    past = None if stranger.in_sight else stranger.trace
    last_seen = None
    if past:
        last_seen = Sighting(cell=past.cell, facing=past.facing, when=phrase("arena-seen-on", turn=past.turn))
    gun = stranger.gun
    return Unit(
        id=unit_id(stranger.seat),
        name=name_of(stranger.seat, alias),
        seat=stranger.seat,
        side=stranger.side,
        mine=False,
        friendly=False,
        out=stranger.out,
        icon=stranger.portrait,
        cell=now.cell if now else None,
        facing=now.facing if now else None,
        last_seen=last_seen,
        items=[Item(name=gun_name(gun), icon=gun.icon, in_hand=True)] if gun else [],
    )
