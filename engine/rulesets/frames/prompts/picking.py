"""The first tap of a turn: which frame acts, and against whom."""

from msgspec.structs import asdict

from engine.protocol.events import Line, Seat
from engine.protocol.prompt import Action, Choice, Option, Param, Prompt
from engine.protocol.slate import Row, Slate, Tap
from engine.protocol.text import phrase
from engine.rulesets.frames.advice.aims import AimPlanner, RatedAim
from engine.rulesets.frames.content import MOST_ROCKETS
from engine.rulesets.frames.frame_turn import Aim
from engine.rulesets.frames.journal import range_name
from engine.rulesets.frames.pieces import Frame
from engine.rulesets.frames.prompts.offers import offer, percent
from engine.rulesets.frames.rounds import why_not_pass
from engine.rulesets.frames.state import Position
from engine.rulesets.frames.systems import RANGES, Range

TARGETS_OFFERED = 2

WAYS: dict[str, tuple[Range, int]] = {reach: (reach, 0) for reach in RANGES}
"""The range and the rockets that each choice of `range` stands for."""
WAYS |= {f"rockets{number}": ("direct", number) for number in range(1, MOST_ROCKETS + 1)}

_GOAL = Param(name="goal", kind="cell", label=phrase("frames-param-goal"), optional=True)
_CHOICES = [
    Choice(
        value=name,
        label=range_name(Aim("", *way)),
        hint=phrase("frames-range-hint", range=way[0], rockets=way[1]),
    )
    for name, way in WAYS.items()
]


def picking_prompt(position: Position, seat: Seat) -> Prompt:
    """A frame that is being attacked has no choice but to act, so its owner names only its target."""
    is_called = bool(position.turns)
    frames = [position.frame(position.turn.tag)] if is_called else position.ready(seat)
    surveyed = [(frame, AimPlanner(position, frame).rated_aims()[:TARGETS_OFFERED]) for frame in frames]
    first, best = max(surveyed, key=lambda it: it[1][0].worth if it[1] else 0)
    rows = [_row(position, frame, aims) for frame, aims in surveyed]
    options, detail = _options(position, seat, frames), []
    if is_called:
        title = phrase("frames-prompt-aim", frame=first.name)
        detail = [Line(text=phrase("frames-rule-called"))]
    else:
        title = phrase("frames-prompt-pick")
        options.append(offer("pass", "wait", why_not=why_not_pass(position, seat), primary=True))
    return Prompt(
        title=title,
        default=activating(first, best[0].aim if best else None),
        options=options,
        detail=detail,
        slates=[Slate(id="frames", title=phrase("frames-slate-targets"), rows=rows)],
    )


def activating(frame: Frame, aim: Aim | None) -> Action:
    """The answer that has a frame act against another, or against nobody."""
    if aim is None:
        return Action(action="activate", args={"frame": frame.tag})
    way = f"rockets{aim.rockets}" if aim.rockets else aim.reach
    return Action(action="attack", args={"frame": frame.tag, "target": aim.target, "range": way})


def _options(position: Position, seat: Seat, frames: list[Frame]) -> list[Option]:
    tags, is_called = [frame.tag for frame in frames], bool(position.turns)
    enemies, barricades = [it.tag for it in position.enemies(seat)], list(position.ground.strengths)
    ways = _CHOICES[: len(RANGES) + position.companies[seat].rockets]
    frame = Param(
        name="frame",
        kind="unit",
        label=phrase("frames-param-frame"),
        choices=tags,
        optional=is_called,
        default=tags[0] if is_called else None,
    )
    target = Param(name="target", kind="unit", label=phrase("frames-param-target"), choices=enemies)
    cell = Param(name="cell", kind="cell", label=phrase("frames-param-barricade"), choices=barricades)
    way = Param(name="range", kind="choice", label=phrase("frames-param-range"), choices=ways, optional=True)
    no_enemies = None if enemies else phrase("frames-refusal-no-enemies")
    no_barricades = None if barricades else phrase("frames-refusal-no-barricades")
    return [
        offer("attack", "target", frame, target, way, why_not=no_enemies, primary=True),
        offer("activate", "move", frame, _GOAL),
        offer("demolish", "barricade", frame, cell, way, why_not=no_barricades),
    ]


def _row(position: Position, frame: Frame, aims: list[RatedAim]) -> Row:
    taps = [
        Tap(
            label=phrase(
                "frames-tap-attack",
                tag=str(aim.target),
                way="rocket" if aim.rockets else aim.reach,
                odds=percent(forecast.damage),
            ),
            **asdict(activating(frame, aim)),
        )
        for aim, forecast in aims
    ]
    taps.append(Tap(label=phrase("frames-action-activate"), **asdict(activating(frame, None))))
    return Row(name=frame.name, side=position.side_of(frame.seat), unit=frame.tag, taps=taps)
