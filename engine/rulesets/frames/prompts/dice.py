"""The second tap of a turn: the dice as they are shared out, and the move."""

from engine.board.grid import Cell
from engine.protocol.events import Line
from engine.protocol.prompt import Action, Choice, Option, Param, Prompt
from engine.protocol.slate import Row, Slate, Tap
from engine.protocol.text import CellName, Text, phrase
from engine.rulesets.frames.activation import offered_plan
from engine.rulesets.frames.advice.dice import spot_target
from engine.rulesets.frames.attacks import foreseen, possible_shot, sighted
from engine.rulesets.frames.frame_turn import Turn
from engine.rulesets.frames.journal import range_name, target_name
from engine.rulesets.frames.prompts.offers import offer
from engine.rulesets.frames.state import Position
from engine.rulesets.frames.systems import SLOTS, Slot
from engine.rulesets.frames.walking import destinations

NO_DIE = "none"
DIE_ACTIONS: dict[str, Slot] = {f"die_{slot}": slot for slot in SLOTS}


def dice_prompt(position: Position) -> Prompt:
    turn = position.turn
    frame, plan = position.frame(turn.tag), offered_plan(position)
    odds = odds_from(position, frame.cell if plan.fires_first else plan.cell)
    rows = [_row(position, slot, plan.cell, odds) for slot in SLOTS]
    drafts = [_die_option(turn, slot) for slot in SLOTS if _is_open(turn, slot)]
    if turn.step == "guard":
        label = phrase("frames-accept-guard", defence=turn.value("defence"))
        options = [offer("accept", "shield", label=label, hint=phrase("frames-hint-guard"), primary=True)]
    else:
        options = _ways_on(position, plan.cell, odds)
    return Prompt(
        title=phrase(f"frames-prompt-{turn.step}", frame=frame.name),
        default=Action(action="accept"),
        options=[*options, *drafts],
        detail=_danger(position) if turn.step == "guard" else [],
        slates=[Slate(id="dice", title=phrase("frames-slate-dice"), rows=rows)],
    )


def odds_from(position: Position, origin: Cell) -> float | None:
    """Those of damage, or None if no attack could be made from there."""
    turn = position.turn
    shot = None if turn.step == "move" else possible_shot(position, turn, origin)
    return round(foreseen(position, shot, turn.value("attack")).damage, 4) if shot else None


def _ways_on(position: Position, offered: Cell, odds: float | None) -> list[Option]:
    turn = position.turn
    frame = position.frame(turn.tag)
    cells, here = list(position.field.cells(destinations(position, turn))), odds_from(position, frame.cell)
    path = Param(name="path", kind="path", label=phrase("frames-param-path"), choices=cells, unit=frame.tag)
    enemies = [enemy.tag for enemy in position.enemies(frame.seat)]
    target = Param(name="target", kind="unit", label=phrase("frames-param-target"), choices=enemies)
    if offered == frame.cell:
        label = phrase("frames-accept-here")
    else:
        label = phrase("frames-accept-move", cell=CellName(cell=offered))
    stuck = None if cells else phrase("frames-refusal-stuck")
    no_shot = phrase("frames-refusal-no-shot") if here is None else None
    return [
        offer("accept", "dice", label=label, odds=odds, primary=True),
        offer("move", "move", path, why_not=stuck, primary=True),
        offer("stay", "end_turn", odds=here, primary=offered != frame.cell),
        *([offer("fire", "target", why_not=no_shot, odds=here)] if turn.step == "dice" else []),
        offer(
            "spot",
            "eye",
            target,
            why_not=None if enemies else phrase("frames-refusal-no-enemies"),
            draft=True,
        ),
    ]


def _is_open(turn: Turn, slot: Slot) -> bool:
    return turn.step != "move" and not (slot == "defence" and turn.guarded) and bool(turn.candidates(slot))


def _die_name(turn: Turn, place: int) -> Text:
    return phrase(f"frames-die-{turn.dice[place].colour}", value=turn.dice[place].value)


def _die_option(turn: Turn, slot: Slot) -> Option:
    choices = [Choice(value=str(it), label=_die_name(turn, it)) for it in sorted(turn.candidates(slot))]
    choices.append(Choice(value=NO_DIE, label=phrase("frames-no-die")))
    present = str(turn.slots.get(slot, NO_DIE))
    die = Param(name="die", kind="choice", label=phrase("frames-param-die"), choices=choices, default=present)
    return offer(f"die_{slot}", "dice", die, draft=True)


def _row(position: Position, slot: Slot, end: Cell, odds: float | None) -> Row:
    turn = position.turn
    is_open, chosen = _is_open(turn, slot), turn.slots.get(slot)
    taps = [
        Tap(
            label=_die_name(turn, place),
            action=f"die_{slot}",
            args={"die": str(place)},
            die=turn.dice[place].shown,
            chosen=place == chosen,
        )
        for place in (sorted(turn.candidates(slot)) if is_open else [])
    ]
    return Row(
        name=phrase(f"frames-slot-{slot}"),
        note=_attack_note(position, odds)
        if slot == "attack"
        else _spot_note(position, end)
        if slot == "spot"
        else None,
        dice=[] if is_open or chosen is None else [turn.dice[chosen].shown],
        value=turn.value(slot),
        odds=odds if slot == "attack" else None,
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


def _danger(position: Position) -> list[Line]:
    if len(position.turns) < 2:
        return []
    attacker, target = position.turns[0], position.frame(position.turn.tag)
    name = position.frame(attacker.tag).name
    return [Line(text=phrase("frames-danger", frame=name, attack=attacker.value("attack"), spot=target.spot))]
