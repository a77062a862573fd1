"""The slates: a prompt's targets, dice or losses, the combat order, and a player's own orders."""

from typing import Any

from engine.protocol.slate import Row, Slate, Tap
from engine.protocol.text import Text, phrase
from engine.rulesets.frames import names
from engine.rulesets.frames.advice.aims import RatedAim, activating
from engine.rulesets.frames.advice.dice import spot_target
from engine.rulesets.frames.combat import sighted
from engine.rulesets.frames.decisions import Decision
from engine.rulesets.frames.pieces import Frame
from engine.rulesets.frames.prospects import chance_of_damage
from engine.rulesets.frames.stakes import is_within_reach
from engine.rulesets.frames.state import Habits, Position
from engine.rulesets.frames.systems import SLOTS, Slot

TARGETS_OFFERED = 2


def slates_of(decision: Decision) -> list[Slate]:
    position = decision.position
    match decision.kind:
        case "pick" | "aim":
            rows = [
                _row(position, frame, taps=_target_taps(position, frame, aims))
                for frame, aims in decision.aims
            ]
            return [Slate("frames", phrase("frames-slate-targets"), rows)]
        case "guard" | "dice" | "move":
            return [Slate("dice", phrase("frames-slate-dice"), [_dice_row(decision, slot) for slot in SLOTS])]
        case "wound" if systems := names.fitted_names(position.wounded.systems):
            taps = [Tap(name, "lose", {"system": system}) for system, name in systems.items()]
            row = _row(position, position.wounded, taps=taps)
            return [Slate("losses", phrase("frames-slate-losses"), [row])]
    return []


def cascade_slates(position: Position) -> list[Slate]:
    """Who has finished, who is paused, and whom they wait for."""
    if not position.cascade or position.over:
        return []
    rows = [_cascade_row(position, position.frame(tag), depth) for depth, tag in enumerate(position.cascade)]
    return [Slate("cascade", phrase("frames-slate-cascade"), rows)]


def order_slates(position: Position, habits: Habits) -> list[Slate]:
    rows = []
    for order in habits.orders:
        frame = position.frame(order.tag)
        note = names.order_words(order)
        if order.dropped:
            note = phrase("frames-order-dropped", why=order.dropped)
        elif not order.begun and frame not in position.yet_to_aim(frame.seat):
            note = phrase("frames-order-next-round", order=note)
        rows.append(_row(position, frame, note=note, state="active" if order.begun else "plain"))
    return [Slate("orders", phrase("frames-slate-orders"), rows)] if rows else []


def _row(position: Position, frame: Frame, name: Text | None = None, **fields: Any) -> Row:
    return Row(name or frame.name, position.side_of(frame.seat), frame.tag, **fields)


def _cascade_row(position: Position, frame: Frame, depth: int) -> Row:
    asked = position.asked_about
    if not frame.whites:
        state, note = "out", phrase("frames-cascade-out")
    elif frame is asked and (question := position.question):
        state, note = "active", phrase(f"frames-cascade-{question.kind}")
    elif asked and any(turn.tag == frame.tag for turn in position.turns):
        state, note = "waiting", phrase("frames-cascade-waiting", frame=asked.name)
    else:
        state, note = "done", phrase("frames-cascade-done")
    name = phrase("frames-owned", frame=frame.name, name=position.companies[frame.seat].name)
    return _row(position, frame, name, note=note, state=state, depth=depth)


def _target_taps(position: Position, frame: Frame, aims: list[RatedAim]) -> list[Tap]:
    taps = []
    for aim, _ in aims[:TARGETS_OFFERED]:
        way = "rocket" if aim.rockets else aim.reach
        odds = names.percent(chance_of_damage(position, frame, aim))
        label = phrase("frames-tap-attack", tag=str(aim.target), way=way, odds=odds)
        taps.append(Tap(label, "attack", activating(frame, aim).args))
    return [*taps, Tap(phrase("frames-action-activate"), "activate", activating(frame, None).args)]


def _dice_row(decision: Decision, slot: Slot) -> Row:
    turn = decision.position.turn
    chosen = turn.slots.get(slot)
    dice = {place: turn.dice[place] for place in turn.choices_for(slot)}
    taps = [
        Tap(names.die_name(die), f"die_{slot}", {"die": str(place)}, die=die.shown, chosen=place == chosen)
        for place, die in dice.items()
    ]
    return Row(
        name=phrase(f"frames-slot-{slot}"),
        note=_dice_note(decision, slot),
        dice=[] if taps or chosen is None else [turn.dice[chosen].shown],
        value=turn.value(slot),
        odds=decision.odds_of_move if slot == "attack" else None,
        taps=taps,
    )


def _dice_note(decision: Decision, slot: Slot) -> Text | None:
    """Whom the die is for."""
    position = decision.position
    turn = position.turn
    if slot == "spot" and turn.value(slot):
        target = spot_target(position, decision.move.cell, turn.value(slot))
        return target.name if target else phrase("frames-note-nobody")
    if slot != "attack" or turn.step == "move":
        return None
    if turn.aim is None or not sighted(position, turn.aim):
        return phrase("frames-note-no-target")
    manner = names.way_name(turn.aim.way)
    if decision.odds_of_move is None and turn.value(slot):
        manner = phrase("frames-note-other-move" if is_within_reach(position) else "frames-note-out-of-range")
    return phrase("frames-note-attack", target=names.target_name(position, turn.aim), range=manner)
