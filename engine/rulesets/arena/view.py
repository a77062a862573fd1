"""Puts a viewer's knowledge into the words that the front ends draw."""

from engine.protocol.events import GM
from engine.protocol.scene import Board, Gauge, Item, Lot, Marker, Place, Scene, Sighting, Track, Unit
from engine.protocol.text import Phrase, Text, phrase
from engine.rulesets.arena.fighter import Fighter, unit_id
from engine.rulesets.arena.knowledge import Knowledge, Stranger
from engine.rulesets.arena.names import gun_item, gun_name, kit_name, knife_item, ruling_name
from engine.rulesets.arena.options import prompt_for
from engine.rulesets.arena.overlays import overlays_for


def scene_of(known: Knowledge) -> Scene:
    names = known.names
    units = [
        _friend(known, known.friends[seat], name)
        if seat in known.friends
        else _stranger(known.strangers[seat], name)
        for seat, name in enumerate(names)
    ]
    return Scene(
        headline=_headline(known),
        board=Board(rows=known.field.rows, visible=known.field.mask(known.sight)),
        units=units,
        overlays=overlays_for(known),
        markers=[Marker(cell=it.cell, icon=it.look.icon, label=gun_name(it.look)) for it in known.drops],
        order=[
            Place(
                seat=seat,
                name=names[seat],
                side=units[seat].side,
                active=seat == known.mover,
                out=units[seat].out,
            )
            for seat in known.order
        ],
        tracks=[
            Track(id="round", label=phrase("arena-round"), value=known.round, max=known.terms.last_round)
        ],
        lottery=[
            Lot(seat=seat, name=names[seat], throws=known.lots[seat])
            for seat in known.order
            if seat < len(known.lots) and known.lots[seat]
        ],
        prompt=prompt_for(known) if known.mover == known.viewer else None,
    )


def _headline(known: Knowledge) -> Phrase:
    if known.mover is None:
        return phrase("arena-headline-empty" if known.terms.scene else "arena-headline-over")
    if known.mover == known.viewer:
        return phrase("arena-headline-yours", turn=known.turn)
    return phrase("arena-headline-theirs", turn=known.turn, name=known.names[known.mover])


def _friend(known: Knowledge, fighter: Fighter, name: Text) -> Unit:
    out, wounded = fighter.out, known.terms.is_wounded(fighter.hp)
    ap = known.ap if fighter.seat == known.mover else 0 if out else fighter.allowance(known.terms)
    guns = [gun_item(gun, in_hand=place == fighter.hand) for place, gun in enumerate(fighter.guns)]
    return Unit(
        id=unit_id(fighter.seat),
        name=name,
        seat=fighter.seat,
        side=fighter.side,
        mine=fighter.seat == known.viewer,
        friendly=known.viewer != GM,
        out=out,
        cell=None if out else fighter.cell,
        facing=None if out else fighter.facing,
        kit=kit_name(fighter),
        gauges={
            "hp": Gauge(value=fighter.hp, max=fighter.max_hp, label=phrase("arena-hp"), low=wounded),
            "ap": Gauge(value=ap, max=max(ap, fighter.max_ap), label=phrase("arena-ap"), style="pips"),
        },
        items=[] if out else [*guns, knife_item(fighter.knife)],
        statuses=[] if out else _statuses(known, fighter),
    )


def _statuses(known: Knowledge, fighter: Fighter) -> list[Text]:
    terms = known.terms
    statuses: list[Text] = []
    if fighter.frozen:
        statuses.append(phrase("arena-status-frozen"))
    if fighter.gun is None:
        statuses.append(phrase("arena-status-unarmed"))
    if terms.is_wounded(fighter.hp):
        statuses.append(phrase("arena-status-wounded", ap=terms.numbers.wounded_ap))
    if known.field.covers(terms.deadly(known.round), fighter.cell):
        statuses.append(phrase("arena-status-in-ring"))
    for ruling in known.rulings:
        if ruling.unit == fighter.seat:
            statuses.append(ruling_name(ruling.seen, known.names[ruling.player]))
    return statuses


def _stranger(stranger: Stranger, name: Text) -> Unit:
    now, past = (stranger.trace, None) if stranger.in_sight else (None, stranger.trace)
    last_seen = None
    if past:
        last_seen = Sighting(cell=past.cell, facing=past.facing, when=phrase("arena-seen-on", turn=past.turn))
    gun = stranger.gun
    return Unit(
        id=unit_id(stranger.seat),
        name=name,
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
