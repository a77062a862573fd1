"""The prompt for whatever is being asked, the short ones among them, and the standing answers."""

from typing import get_args

from engine.protocol.events import Line, Seat
from engine.protocol.prompt import Action, Choice, Option, Param, Prompt
from engine.protocol.slate import Row, Slate, Tap
from engine.protocol.text import CellName, phrase
from engine.rulesets.frames import wounds
from engine.rulesets.frames.advice.losses import cheapest
from engine.rulesets.frames.deployment import open_cells, undeployed
from engine.rulesets.frames.geometry import cells_in
from engine.rulesets.frames.journal import system_name, system_names
from engine.rulesets.frames.prompts.dice import dice_prompt
from engine.rulesets.frames.prompts.offers import offer
from engine.rulesets.frames.prompts.picking import picking_prompt
from engine.rulesets.frames.scores import leads, ranking
from engine.rulesets.frames.state import Habits, Hastening, Losses, Position
from engine.rulesets.frames.systems import systems_in

_LOSSES = [Choice(value=it, label=phrase(f"frames-losses-{it}")) for it in get_args(Losses)]
_HASTENINGS = [Choice(value=it, label=phrase(f"frames-hastening-{it}")) for it in get_args(Hastening)]


def prompt_for(position: Position) -> Prompt:
    question = position.question
    assert question
    match question.kind:
        case "place":
            return _placing_prompt(position)
        case "pick" | "aim":
            return picking_prompt(position, question.seat)
        case "guard" | "dice" | "move":
            return dice_prompt(position)
        case "wound":
            return _wound_prompt(position)
        case "clock":
            return _clock_prompt(position, question.seat)


def standing_answers(position: Position, habits: Habits) -> list[Option]:
    def answer(choices: list[Choice], present: str) -> Param:
        label = phrase("frames-param-answer")
        return Param(name="answer", kind="choice", label=label, choices=choices, default=present)

    losses = offer("losses", "shield", answer(_LOSSES, habits.losses))
    return (
        [losses]
        if position.scene
        else [losses, offer("doomsday", "clock", answer(_HASTENINGS, habits.clock))]
    )


def _placing_prompt(position: Position) -> Prompt:
    seat, piece = position.placings[0]
    cells = list(position.field.cells(open_cells(position)))
    params = [Param(name="cell", kind="cell", label=phrase("frames-param-cell"), choices=cells)]
    if piece in ("base", "outpost"):
        title, icon = phrase("frames-prompt-base"), "base"
    else:
        frames, label = undeployed(position, seat), phrase("frames-param-frame")
        title, icon, tags = (
            phrase("frames-prompt-frame", frame=frames[0].name),
            "mech",
            [it.tag for it in frames],
        )
        params.append(
            Param(name="frame", kind="unit", label=label, choices=tags, optional=True, default=tags[0])
        )
    return Prompt(
        title=title,
        default=Action(action="deploy"),
        options=[offer("place", icon, *params, primary=True), offer("deploy", "flag", primary=True)],
        detail=[Line(text=phrase(f"frames-rule-{piece}"))],
    )


def _wound_prompt(position: Position) -> Prompt:
    wound = position.wounds[0]
    frame = position.frame(wound.tag)
    choices = [Choice(value=it, label=system_name(it)) for it in dict.fromkeys(systems_in(frame.systems))]
    system = Param(name="system", kind="choice", label=phrase("frames-param-system"), choices=choices)
    cells = cells_in(position.field, wounds.retreats(position, wound))
    cell = Param(name="cell", kind="cell", label=phrase("frames-param-cell"), choices=cells, unit=frame.tag)
    if step := wounds.saving_step(position, wound):
        label = phrase("frames-suffer-step", cell=CellName(cell=step))
    elif wound.hits > len(frame.systems):
        label = phrase("frames-action-suffer")
    else:
        label = phrase("frames-suffer-systems", systems=system_names(cheapest(frame.systems, wound.hits)))
    taps = [Tap(label=it.label, action="lose", args={"system": it.value}) for it in choices]
    row = Row(name=frame.name, side=position.side_of(frame.seat), unit=frame.tag, taps=taps)
    return Prompt(
        title=phrase("frames-prompt-wound", frame=frame.name, hits=wound.hits),
        default=Action(action="suffer"),
        options=[
            offer("suffer", "shield", label=label, primary=True),
            offer("lose", "wrench", system, why_not=None if choices else phrase("frames-refusal-no-systems")),
            offer(
                "step",
                "move",
                cell,
                why_not=None if cells else phrase("frames-refusal-no-retreat"),
                primary=bool(cells),
            ),
        ],
        slates=[Slate(id="losses", title=phrase("frames-slate-losses"), rows=[row])] if taps else [],
    )


def _clock_prompt(position: Position, seat: Seat) -> Prompt:
    is_ahead, leader = leads(position, seat), position.companies[ranking(position)[0]].name
    loses = position.clock == 1 and not is_ahead
    advice = phrase("frames-clock-ahead") if is_ahead else phrase("frames-clock-behind", name=leader)
    hasten = offer(
        "hasten",
        "clock",
        label=phrase("frames-hasten-to", clock=position.clock - 1),
        warning=phrase("frames-warning-defeat") if loses else None,
        confirm=phrase("frames-confirm-defeat", name=leader) if loses else None,
        primary=True,
    )
    return Prompt(
        title=phrase("frames-prompt-clock", clock=position.clock),
        default=Action(action="hasten" if is_ahead else "wait"),
        options=[hasten, offer("wait", "wait", primary=True)],
        detail=[Line(text=advice)],
    )
