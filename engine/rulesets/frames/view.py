"""Puts the position into the words that the front ends draw."""

from msgspec.structs import replace

from engine.protocol.events import Seat
from engine.protocol.scene import Board, Lot, Place, Scene, Track
from engine.protocol.text import Text, phrase
from engine.rules.toolkit import scenes
from engine.rules.value_cache import cached_by_value
from engine.rulesets.frames.actions import prompt_of
from engine.rulesets.frames.actions.ahead import anytime_options
from engine.rulesets.frames.decisions import Decision
from engine.rulesets.frames.deployment import STAGES
from engine.rulesets.frames.geometry import as_shown
from engine.rulesets.frames.knowledge import Knowledge
from engine.rulesets.frames.overlays import overlays_of, rays_of
from engine.rulesets.frames.scores import score
from engine.rulesets.frames.slates import cascade_slates, order_slates
from engine.rulesets.frames.stakes import ENCOUNTERS
from engine.rulesets.frames.state import Position
from engine.rulesets.frames.units import markers_of, units_of


def scene_of(known: Knowledge) -> Scene:
    position, viewer, habits = known
    scene = _public_scene(position)
    if viewer < 0:
        return scene
    company = position.companies[viewer]
    scene = replace(scene, units=scenes.seen_by(viewer, company.side, scene.units))
    if not (position.over or company.left):
        slates = [*scene.slates, *order_slates(position, habits)]
        scene = replace(scene, anytime=anytime_options(known), slates=slates)
    if not position.asks(viewer):
        return scene
    return replace(
        scene,
        headline=_headline(position, is_asked=True),
        overlays=overlays_of(position, is_asked=True),
        prompt=prompt_of(Decision(position, habits)),
    )


@cached_by_value(16)
def _public_scene(position: Position) -> Scene:
    """A spectator's scene, from which every player's is made."""
    field = position.field
    return Scene(
        headline=_headline(position, is_asked=False),
        board=Board(rows=as_shown(position.marks.split()), visible=["1" * field.width] * field.height),
        units=units_of(position),
        overlays=overlays_of(position, is_asked=False),
        markers=markers_of(position),
        rays=[] if position.over else rays_of(position),
        order=[_place(position, seat) for seat in position.order],
        tracks=_tracks(position),
        slates=cascade_slates(position),
        lottery=_lottery(position),
    )


def _headline(position: Position, is_asked: bool) -> Text:
    question = position.question
    if question is None:
        return phrase("frames-headline-over" if position.over else "frames-headline-empty")
    if position.placings:
        when = phrase("frames-when-stage", stage=STAGES[position.placings[0][1]])
    else:
        when = phrase("frames-when-round", round=position.round)
    if is_asked:
        return phrase("frames-headline-yours", when=when)
    name = position.companies[question.seat].name
    return phrase("frames-headline-theirs", when=when, name=name, kind=question.kind)


def _place(position: Position, seat: Seat) -> Place:
    company = position.companies[seat]
    if company.left or position.over:
        note = None
    elif position.placings:
        note = phrase("frames-role-defender" if seat == position.precedence[0] else "frames-role-attacker")
    else:
        note = phrase("frames-place-note", ready=len(position.ready(seat)), rockets=company.rockets)
    is_beaten = position.scene and position.revision >= ENCOUNTERS and not position.living(seat)
    return scenes.place_of(company, active=position.asks(seat), out=company.left or is_beaten, note=note)


def _tracks(position: Position) -> list[Track]:
    tracks = [scenes.round_track("frames", max(position.round, 1), None)]
    if not position.scene:
        tracks.append(Track("doomsday", phrase("frames-clock"), position.clock, max=position.full_clock))
    for seat, company in enumerate(position.companies):
        if not company.left:
            tracks.append(Track(f"score{seat}", company.name, score(position, seat), side=company.side))
    return tracks


def _lottery(position: Position) -> list[Lot]:
    """It is shown only where it decided something: during a deployment with equal scores."""
    if not position.placings:
        return []
    lots = scenes.lottery_of(position.order, position.lots, [company.name for company in position.companies])
    return lots if len({score(position, lot.seat) for lot in lots}) < len(lots) else []
