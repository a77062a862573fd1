"""Puts a viewer's knowledge into the words that the front ends draw.

Its parts are cached by the facts that they show, so one that has not changed is the same object as before.
"""

from functools import lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from engine.board.field import Area, Field
from engine.board.grid import Cell, Direction
from engine.protocol.codec import from_json, to_json
from engine.protocol.events import GM, Seat
from engine.protocol.scene import Board, Gauge, Item, Lot, Marker, Place, Scene, Sighting, Track, Unit
from engine.protocol.text import Phrase, Text, phrase
from engine.rules.lottery import Throws
from engine.rulesets.arena.actions import prompt_for
from engine.rulesets.arena.fighter import Fighter, Gun, name_of, unit_id
from engine.rulesets.arena.knowledge import Knowledge, Stranger
from engine.rulesets.arena.names import called, gun_item, gun_name, knife_item, ruling_name
from engine.rulesets.arena.overlays import overlays_for

_HP, _AP, _ROUND = phrase("arena-hp"), phrase("arena-ap"), phrase("arena-round")


class _Friend(Struct, frozen=True):
    """All that is shown of a fighter of the viewer's side."""

    seat: Seat
    side: int
    alias: Text | None
    mine: bool
    friendly: bool
    out: bool
    cell: Cell
    facing: Direction
    kit: str
    kit_name: str | None
    hp: int
    max_hp: int
    wounded: bool
    ap: int
    max_ap: int
    guns: tuple[tuple[Any, ...], ...]
    hand: int | None
    knife: int
    statuses: tuple[Text, ...]


def scene_of(known: Knowledge) -> Scene:
    friends, strangers, mover = known.friends, known.strangers, known.mover
    units = [
        _friend_unit(_friend(known, friends[seat]))
        if seat in friends
        else _stranger_unit(strangers[seat], alias)
        for seat, alias in enumerate(known.aliases)
    ]
    standing = tuple([(unit.side, unit.out) for unit in units])
    order = tuple(known.order)
    return Scene(
        headline=_headline(known),
        board=_board(known.field, known.sight),
        units=units,
        overlays=overlays_for(known),
        markers=[
            Marker(cell=drop.cell, icon=drop.look.icon, label=gun_name(drop.look)) for drop in known.drops
        ],
        order=_places(order, known.aliases, standing, mover),
        tracks=[Track(id="round", label=_ROUND, value=known.round, max=known.terms.last_round)],
        lottery=_lottery(order, known.aliases, to_json(known.lots)),
        prompt=prompt_for(known) if mover == known.viewer else None,
    )


def _headline(known: Knowledge) -> Phrase:
    if known.mover is None:
        return phrase("arena-headline-empty" if known.terms.scene else "arena-headline-over")
    if known.mover == known.viewer:
        return phrase("arena-headline-yours", turn=known.turn)
    return phrase("arena-headline-theirs", turn=known.turn, name=known.name_of(known.mover))


@lru_cache(maxsize=4096)
def _board(field: Field, sight: Area) -> Board:
    return Board(rows=field.rows, visible=field.mask(sight))


@lru_cache(maxsize=1024)
def _places(
    order: tuple[Seat, ...],
    aliases: tuple[Text | None, ...],
    standing: tuple[tuple[int, bool], ...],
    mover: Seat | None,
) -> list[Place]:
    """`standing` has each seat's side, and whether it is known to be out."""
    places = []
    for seat in order:
        side, out = standing[seat]
        places.append(
            Place(seat=seat, name=name_of(seat, aliases[seat]), side=side, active=seat == mover, out=out)
        )
    return places


@lru_cache(maxsize=1024)
def _lottery(order: tuple[Seat, ...], aliases: tuple[Text | None, ...], saved: bytes) -> list[Lot]:
    """The throws come as JSON, which is the cheapest key that their nested lists can be made into."""
    lots = from_json(saved, list[Throws])
    return [
        Lot(seat=seat, name=name_of(seat, aliases[seat]), throws=lots[seat])
        for seat in order
        if seat < len(lots) and lots[seat]
    ]


def _friend(known: Knowledge, fighter: Fighter) -> _Friend:
    out = fighter.out
    allowance = 0 if out else fighter.allowance(known.terms)
    return _Friend(
        seat=fighter.seat,
        side=fighter.side,
        alias=fighter.alias,
        mine=fighter.seat == known.viewer,
        friendly=known.viewer != GM,
        out=out,
        cell=fighter.cell,
        facing=fighter.facing,
        kit=fighter.kit,
        kit_name=fighter.kit_name,
        hp=fighter.hp,
        max_hp=fighter.max_hp,
        wounded=known.terms.is_wounded(fighter.hp),
        ap=known.ap if fighter.seat == known.mover else allowance,
        max_ap=fighter.max_ap,
        guns=tuple(map(astuple, fighter.guns)),
        hand=fighter.hand,
        knife=fighter.knife,
        statuses=() if out else tuple(_statuses(known, fighter)),
    )


@lru_cache(maxsize=2048)
def _friend_unit(friend: _Friend) -> Unit:
    return Unit(
        id=unit_id(friend.seat),
        name=name_of(friend.seat, friend.alias),
        seat=friend.seat,
        side=friend.side,
        mine=friend.mine,
        friendly=friend.friendly,
        out=friend.out,
        cell=None if friend.out else friend.cell,
        facing=None if friend.out else friend.facing,
        kit=called(f"arena-kit-{friend.kit}", friend.kit_name),
        gauges={
            "hp": Gauge(value=friend.hp, max=friend.max_hp, label=_HP, low=friend.wounded),
            "ap": Gauge(value=friend.ap, max=max(friend.ap, friend.max_ap), label=_AP, style="pips"),
        },
        items=[] if friend.out else _items(friend.guns, friend.hand, friend.knife),
        statuses=list(friend.statuses),
    )


@lru_cache(maxsize=1024)
def _items(guns: tuple[tuple[Any, ...], ...], hand: int | None, knife: int) -> list[Item]:
    return [
        *(gun_item(Gun(*gun), in_hand=place == hand) for place, gun in enumerate(guns)),
        knife_item(knife),
    ]


def _statuses(known: Knowledge, fighter: Fighter) -> list[Text]:
    terms = known.terms
    statuses: list[Text] = []
    if fighter.frozen:
        statuses.append(phrase("arena-status-frozen"))
    if fighter.hand is None:
        statuses.append(phrase("arena-status-unarmed"))
    if terms.is_wounded(fighter.hp):
        statuses.append(phrase("arena-status-wounded", ap=terms.numbers.wounded_ap))
    if terms.deadly(known.round) & known.field.bit(fighter.cell):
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
        cell=now.cell if now else None,
        facing=now.facing if now else None,
        last_seen=last_seen,
        items=[Item(name=gun_name(gun), icon=gun.icon, in_hand=True)] if gun else [],
    )
