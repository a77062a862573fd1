"""Puts a viewer's knowledge into the terms that the front ends draw."""

from msgspec.structs import replace

from engine.protocol.events import Seat
from engine.protocol.prompt import Option
from engine.protocol.scene import Gauge, Lot, Place, Scene, Track, Unit
from engine.protocol.text import PlayerName, Text, phrase
from engine.rules.toolkit.fighters import unit_id
from engine.rules.toolkit.scenes import round_track, seen_by
from engine.rules.toolkit.sides import names_of
from engine.rules.value_cache import cached_by_value
from engine.rulesets.rollkeep.actions import BUDGET, prompt_of
from engine.rulesets.rollkeep.cards import card_of
from engine.rulesets.rollkeep.decisions import HeroTurn
from engine.rulesets.rollkeep.defence import FIRST_DEFENCE
from engine.rulesets.rollkeep.fighter import Fighter, Hero, are_foes
from engine.rulesets.rollkeep.knowledge import Aware, Fight, Knowledge, Unaware
from engine.rulesets.rollkeep.pools import SIDES
from engine.rulesets.rollkeep.slates import slate_of


def scene_of(known: Knowledge) -> Scene:
    if isinstance(known, Unaware):
        return _quiet_scene(known)
    public = _public_scene(known.fight)
    is_asked = known.viewer in known.fight.awaited
    watched = known.watched
    # The draft of the GM's own fighter is on their prompt.
    is_players_draft = watched and watched.draft and watched.hero.seat < known.players
    return replace(
        public,
        headline=phrase("rollkeep-headline-yours", round=known.fight.round) if is_asked else public.headline,
        units=_units(known, public.units),
        slates=[slate_of(watched)] if watched and is_players_draft else [],
        prompt=prompt_of(known.decision) if known.decision else None,
        anytime=_anytime(known, known.fight.lineup),
    )


@cached_by_value(16)
def _public_scene(fight: Fight) -> Scene:
    """A spectator's scene, from which every other viewer's is made."""
    heroes = [fighter for fighter in fight.lineup if isinstance(fighter, Hero)]
    return Scene(
        headline=_headline(fight),
        units=[_card(fight, fighter) for fighter in fight.lineup],
        order=_order(fight),
        tracks=[round_track("rollkeep", fight.round, fight.last_round), *_tallies(heroes, fight.mob)],
        lottery=[
            Lot(seat=hero.seat, name=hero.name, throws=[hero.initiative.values], sides=SIDES)
            for hero in heroes
            if hero.initiative
        ],
    )


def _quiet_scene(known: Unaware) -> Scene:
    band, viewer = known.band, known.viewer
    places = {seat: Place(seat, PlayerName(seat), side) for seat, side in enumerate(known.sides)}
    units = [card_of(fighter, known.spoiled_tn) for fighter in band]
    for seat, place in places.items():
        if seat != viewer:
            units.append(Unit(unit_id(seat), place.name, seat, place.side, mine=False, friendly=False))
    if band:
        places[viewer] = Place(viewer, band[0].name, band[0].side, out=all(fighter.out for fighter in band))
        units = seen_by(viewer, band[0].side, units)
    return Scene(
        headline=phrase("rollkeep-headline-quiet"),
        units=units,
        order=list(places.values()),
        tracks=[round_track("rollkeep", 1, known.last_round)],
        anytime=_anytime(known, band),
    )


def _anytime(known: Knowledge, fighters: list[Fighter]) -> list[Option]:
    """A first defence is of use only to a hero who has yet to join the fight."""
    late = (one.seat for one in fighters if isinstance(one, Hero) and one.awareness != "fighting")
    return [FIRST_DEFENCE.offer(known.habits)] if known.viewer in late else []


def _headline(fight: Fight) -> Text:
    if fight.over:
        return phrase("rollkeep-headline-over")
    if not fight.awaited:
        return phrase("rollkeep-headline-idle")
    if mover := next((fighter for fighter in fight.lineup if fighter.id == fight.mover), None):
        return phrase("rollkeep-headline-theirs", round=fight.round, name=mover.name)
    return phrase("rollkeep-headline-muster", round=fight.round)


def _card(fight: Fight, fighter: Fighter) -> Unit:
    is_spent = fight.mover is not None and fighter.acted and not fighter.out
    return replace(card_of(fighter, fight.spoiled_tn), active=fighter.id == fight.mover, spent=is_spent)


def _units(known: Aware, cards: list[Unit]) -> list[Unit]:
    """Marks the viewer's own fighters and friends, and shows the dice of a turn that the viewer may see."""
    band = [fighter for fighter in known.fight.lineup if fighter.seat == known.viewer]
    head = min(band, key=lambda fighter: not isinstance(fighter, Hero), default=None)
    turn = known.watched or known.decision
    units = []
    for card in cards:
        is_friend = head is not None and not are_foes(head.side, card.side, known.fight.mob)
        is_mine = card.seat == known.viewer
        unit = replace(card, mine=is_mine, friendly=is_friend) if is_mine or is_friend else card
        if card.active and isinstance(turn, HeroTurn):
            dice = Gauge(turn.dice, turn.dice + turn.spent, phrase("rollkeep-dice"), style="pips")
            unit = replace(unit, gauges=unit.gauges | {BUDGET: dice})
        units.append(unit)
    return units


def _order(fight: Fight) -> list[Place]:
    standing: set[Seat | None] = {fighter.seat for fighter in fight.lineup if not fighter.out}
    places = []
    for fighter in fight.lineup:
        if fighter.seat is not None and (isinstance(fighter, Hero) or fighter.leader is None):
            thrown = fighter.initiative if isinstance(fighter, Hero) else None
            note = phrase("rollkeep-initiative-is", total=thrown.total) if thrown else None
            active, out = fighter.seat in fight.awaited, fighter.seat not in standing
            places.append(Place(fighter.seat, fighter.name, fighter.side, active, out, note))
    return places


def _tallies(heroes: list[Hero], mob: int | None) -> list[Track]:
    """How many brutes each side has felled, when they all face a mob."""
    if mob is None:
        return []
    tallies = []
    for side in sorted({hero.side for hero in heroes} - {mob}):
        team = sorted((hero for hero in heroes if hero.side == side), key=lambda hero: hero.seat)
        label = phrase("rollkeep-tally", names=names_of(team))
        felled = sum(hero.felled for hero in team)
        tallies.append(Track(f"felled{side}", label, felled, side=side, caption=phrase("rollkeep-tallies")))
    return tallies
