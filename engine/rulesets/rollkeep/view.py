"""What one viewer knows: the whole fight, or nothing of it."""

from msgspec.structs import replace

from engine.protocol.events import GM, Seat, Viewer
from engine.protocol.scene import Gauge, Lot, Place, Scene, Track, Unit
from engine.protocol.slate import Slate
from engine.protocol.text import PlayerName, Series, Text, phrase
from engine.rulesets.rollkeep.cards import card_of, health_of
from engine.rulesets.rollkeep.decisions import Decision, HeroTurn, decision_of, hero_turn_of
from engine.rulesets.rollkeep.fighters import Fighter, Hero
from engine.rulesets.rollkeep.pools import SIDES
from engine.rulesets.rollkeep.prompts import BUDGET, prompt_of, slate_of
from engine.rulesets.rollkeep.state import State


def scene_of(state: State, viewer: Viewer) -> Scene:
    band = state.band(viewer)
    side = band[0].side if band else None
    if viewer in state.in_the_dark:
        return _quiet_scene(state, viewer, band, side)
    awaited, lineup = state.awaited, state.lineup
    mover = state.mover
    decision = decision_of(state, viewer)
    hand = hero_turn_of(state, mover) if viewer == GM and isinstance(mover, Hero) else decision
    return Scene(
        headline=_headline(state, viewer, awaited),
        units=[_card(state, fighter, viewer, side, hand) for fighter in lineup],
        order=_order(lineup, awaited),
        tracks=[_round_track(state, state.shown_round), *_tallies(state)],
        slates=_draft(state, hand) if viewer == GM else [],
        lottery=[
            Lot(seat=hero.seat, name=hero.name, throws=[hero.initiative.values], sides=SIDES)
            for hero in lineup
            if isinstance(hero, Hero) and hero.initiative
        ],
        prompt=prompt_of(decision) if decision else None,
    )


def _quiet_scene(state: State, viewer: Viewer, band: list[Fighter], side: int | None) -> Scene:
    """One's own fighters, and of the others only what the lobby showed."""
    sides = {hero.seat: hero.side for hero in state.heroes[: state.players]}
    names: dict[Seat, Text] = {seat: PlayerName(seat=seat) for seat in sides}
    strangers = [
        Unit(id=f"u{seat + 1}", name=names[seat], seat=seat, side=its, mine=False, friendly=its == side)
        for seat, its in sides.items()
        if seat != viewer
    ]
    if band:
        sides[viewer], names[viewer] = band[0].side, band[0].name
    gone = viewer if all(it.out for it in band) else None
    return Scene(
        headline=phrase("rollkeep-headline-quiet"),
        units=[*(card_of(it, viewer, side, state.numbers.spoiled_tn) for it in band), *strangers],
        order=[Place(seat=seat, name=names[seat], side=its, out=seat == gone) for seat, its in sides.items()],
        tracks=[_round_track(state, 1)],
    )


def _headline(state: State, viewer: Viewer, awaited: list[Seat]) -> Text:
    round_, mover = state.shown_round, state.mover
    if state.over:
        return phrase("rollkeep-headline-over")
    if not awaited:
        return phrase("rollkeep-headline-idle")
    if viewer in awaited:
        return phrase("rollkeep-headline-yours", round=round_)
    if mover:
        return phrase("rollkeep-headline-theirs", round=round_, name=mover.name)
    return phrase("rollkeep-headline-muster", round=round_)


def _card(
    state: State, fighter: Fighter, viewer: Viewer, side: int | None, decision: Decision | None
) -> Unit:
    turn = None if state.over else state.turn
    card = card_of(
        fighter,
        viewer,
        side,
        state.numbers.spoiled_tn,
        active=turn is not None and turn.unit == fighter.id,
        spent=turn is not None and fighter.acted and not fighter.out,
        friendly=side is not None and not state.are_foes(side, fighter.side),
    )
    if not (isinstance(decision, HeroTurn) and decision.hero is fighter):
        return card
    dice = Gauge(
        value=decision.dice, max=decision.dice + decision.spent, label=phrase("rollkeep-dice"), style="pips"
    )
    return replace(card, gauges={"hp": health_of(fighter), BUDGET: dice})


def _order(lineup: list[Fighter], awaited: list[Seat]) -> list[Place]:
    standing = {fighter.seat for fighter in lineup if not fighter.out}
    places = []
    for fighter in lineup:
        if fighter.seat is not None and (isinstance(fighter, Hero) or fighter.leader is None):
            thrown = fighter.initiative if isinstance(fighter, Hero) else None
            places.append(
                Place(
                    seat=fighter.seat,
                    name=fighter.name,
                    side=fighter.side,
                    active=fighter.seat in awaited,
                    out=fighter.seat not in standing,
                    note=phrase("rollkeep-initiative-is", total=thrown.total) if thrown else None,
                )
            )
    return places


def _round_track(state: State, round_: int) -> Track:
    last = None if state.scene else state.numbers.last_round
    return Track(id="round", label=phrase("rollkeep-round"), value=round_, max=last)


def _tallies(state: State) -> list[Track]:
    """Against a mob, the sides vie in felling brutes."""
    tallies = []
    for side in [] if state.mob is None else sorted({hero.side for hero in state.heroes} - {state.mob}):
        heroes = [hero for hero in state.heroes if hero.side == side]
        label = phrase("rollkeep-tally", names=Series(items=[hero.name for hero in heroes]))
        tallies.append(
            Track(id=f"felled{side}", label=label, value=sum(it.felled for it in heroes), side=side)
        )
    return tallies


def _draft(state: State, hand: Decision | None) -> list[Slate]:
    """A player's unsent attack, for the GM to read. That of the GM's own fighter is on their prompt."""
    if isinstance(hand, HeroTurn) and hand.draft and hand.hero.seat < state.players:
        return [slate_of(hand, tweaks=())]
    return []
