"""Puts the position into the words that the front ends draw."""

from msgspec.structs import replace

from engine.protocol.events import Seat
from engine.protocol.scene import Board, Lot, Place, Scene, Track
from engine.protocol.text import Text, phrase
from engine.rules.value_cache import cached_by_value
from engine.rulesets.frames.actions.ordering import order_options, order_slates
from engine.rulesets.frames.actions.standing import standing_options
from engine.rulesets.frames.cascade import acting_frame, cascade_slates
from engine.rulesets.frames.deployment import STAGES
from engine.rulesets.frames.knowledge import Knowledge
from engine.rulesets.frames.prompts import prompt_for
from engine.rulesets.frames.ranges import overlays_of, rays_of
from engine.rulesets.frames.scores import score
from engine.rulesets.frames.state import Position, Question
from engine.rulesets.frames.units import markers_of, units_of


def scene_of(known: Knowledge) -> Scene:
    position, viewer, habits = known
    public = _public_scene(position)
    if viewer < 0:
        return public
    company = position.companies[viewer]
    is_playing = not (position.over or company.left)
    scene = replace(
        public,
        units=[
            replace(unit, mine=unit.seat == viewer, friendly=True) if unit.side == company.side else unit
            for unit in public.units
        ],
    )
    if is_playing:
        anytime = [*order_options(position, viewer, habits), *standing_options(habits, position.scene)]
        scene = replace(scene, anytime=anytime, slates=[*public.slates, *order_slates(position, habits)])
    question = position.question
    if question is None or question.seat != viewer:
        return scene
    return replace(
        scene,
        headline=_headline(position, question, is_asked=True),
        overlays=overlays_of(position, is_asked=True),
        prompt=prompt_for(position, habits),
    )


@cached_by_value(16)
def _public_scene(position: Position) -> Scene:
    """A spectator's scene, from which every player's is made."""
    question = position.question
    field, _, _, rows = position.ground
    return Scene(
        headline=_headline(position, question, is_asked=False),
        board=Board(rows=rows, visible=["1" * field.width] * field.height),
        units=units_of(position, acting_frame(position)),
        overlays=overlays_of(position, is_asked=False),
        markers=markers_of(position),
        rays=[] if position.over else rays_of(position),
        order=[_place(position, seat, question) for seat in position.order],
        tracks=_tracks(position),
        slates=cascade_slates(position),
        lottery=_lottery(position),
    )


def _headline(position: Position, question: Question | None, is_asked: bool) -> Text:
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


def _place(position: Position, seat: Seat, question: Question | None) -> Place:
    company = position.companies[seat]
    if position.placings:
        note = phrase("frames-role-defender" if seat == position.precedence[0] else "frames-role-attacker")
    else:
        note = phrase("frames-place-note", ready=len(position.ready(seat)), rockets=company.rockets)
    return Place(
        seat=seat,
        name=company.name,
        side=company.side,
        active=question is not None and question.seat == seat,
        out=company.left,
        note=None if company.left or position.over else note,
    )


def _tracks(position: Position) -> list[Track]:
    clock = Track(id="doomsday", label=phrase("frames-clock"), value=position.clock, max=position.full_clock)
    return [
        Track(id="round", label=phrase("frames-round"), value=max(position.round, 1)),
        *([] if position.scene else [clock]),
        *(
            Track(
                id=f"score{company.seat}",
                label=company.name,
                value=score(position, company.seat),
                side=company.side,
            )
            for company in position.companies
            if not company.left
        ),
    ]


def _lottery(position: Position) -> list[Lot]:
    """It is shown only where it decided something: during a deployment with equal scores."""
    seats = [seat for seat in position.order if seat < len(position.lots)] if position.placings else []
    if len({score(position, seat) for seat in seats}) == len(seats):
        return []
    return [Lot(seat=seat, name=position.companies[seat].name, throws=position.lots[seat]) for seat in seats]
