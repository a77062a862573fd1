"""The slates of a prompt: each frame's best targets, the dice as they are shared out, the systems to lose."""

from engine.board.grid import Cell
from engine.protocol.slate import Row, Slate, Tap
from engine.protocol.text import Text, phrase
from engine.rulesets.frames.actions.aiming import activating
from engine.rulesets.frames.actions.hits import losable_systems
from engine.rulesets.frames.advice.aims import RatedAim
from engine.rulesets.frames.advice.dice import spot_target
from engine.rulesets.frames.attacks import sighted
from engine.rulesets.frames.decisions import Decision
from engine.rulesets.frames.journal import die_name, percent, range_name, target_name
from engine.rulesets.frames.pieces import Frame
from engine.rulesets.frames.state import Position
from engine.rulesets.frames.systems import SLOTS, Slot

TARGETS_OFFERED = 2


def slates_of(decision: Decision) -> list[Slate]:
    position = decision.position
    match decision.kind:
        case "pick" | "aim":
            rows = [_targets_row(position, frame, aims) for frame, aims in decision.aims]
            return [Slate(id="frames", title=phrase("frames-slate-targets"), rows=rows)]
        case "guard" | "dice" | "move":
            rows = [_dice_row(decision, slot) for slot in SLOTS]
            return [Slate(id="dice", title=phrase("frames-slate-dice"), rows=rows)]
        case "wound" if systems := losable_systems(position):
            taps = [
                Tap(label=system.label, action="lose", args={"system": system.value}) for system in systems
            ]
            row = _frame_row(position, position.frame(position.wounds[0].tag), taps)
            return [Slate(id="losses", title=phrase("frames-slate-losses"), rows=[row])]
    return []


def _frame_row(position: Position, frame: Frame, taps: list[Tap]) -> Row:
    return Row(name=frame.name, side=position.side_of(frame.seat), unit=frame.tag, taps=taps)


def _targets_row(position: Position, frame: Frame, aims: list[RatedAim]) -> Row:
    answers = []
    for aim, forecast in aims[:TARGETS_OFFERED]:
        way = "rocket" if aim.rockets else aim.reach
        label = phrase("frames-tap-attack", tag=str(aim.target), way=way, odds=percent(forecast.damage))
        answers.append((label, activating(frame, aim)))
    answers.append((phrase("frames-action-activate"), activating(frame, None)))
    taps = [Tap(label=label, action=answer.action, args=answer.args) for label, answer in answers]
    return _frame_row(position, frame, taps)


def _dice_row(decision: Decision, slot: Slot) -> Row:
    position = decision.position
    turn = position.turn
    chosen = turn.slots.get(slot)
    taps = [
        Tap(
            label=die_name(turn.dice[place]),
            action=f"die_{slot}",
            args={"die": str(place)},
            die=turn.dice[place].shown,
            chosen=place == chosen,
        )
        for place in turn.choices_for(slot)
    ]
    note = None
    if slot == "attack":
        note = _attack_note(position, decision.odds_of_plan)
    elif slot == "spot":
        note = _spot_note(position, decision.plan.cell)
    return Row(
        name=phrase(f"frames-slot-{slot}"),
        note=note,
        dice=[] if taps or chosen is None else [turn.dice[chosen].shown],
        value=turn.value(slot),
        odds=decision.odds_of_plan if slot == "attack" else None,
        taps=taps,
    )


def _attack_note(position: Position, odds: float | None) -> Text | None:
    turn = position.turn
    if turn.step == "move":
        return None
    if turn.aim is None or not sighted(position, turn.aim):
        return phrase("frames-note-no-target")
    is_far = odds is None and turn.value("attack")
    manner = phrase("frames-note-out-of-range") if is_far else range_name(turn.aim)
    return phrase("frames-note-attack", target=target_name(position, turn.aim), range=manner)


def _spot_note(position: Position, end: Cell) -> Text | None:
    turn = position.turn
    if not turn.value("spot"):
        return None
    target = spot_target(position, turn, end, turn.value("spot"))
    return target.name if target else phrase("frames-note-nobody")
