"""An attack: whether it can be made, what it may do, and what it does."""

from typing import NamedTuple

from engine.board.grid import Cell
from engine.protocol.events import Cue, Die, Line, Sum, Term
from engine.protocol.text import CellName, phrase
from engine.rules.context import ActionContext
from engine.rulesets.frames import journal
from engine.rulesets.frames.cover import Cover, cover_from
from engine.rulesets.frames.frame_turn import Aim, Turn, Wound
from engine.rulesets.frames.geometry import range_between
from engine.rulesets.frames.odds import (
    CLOSE,
    OPEN,
    SCREENED,
    Exposure,
    Forecast,
    Throw,
    damage_dice,
    forecast,
    hits_of,
)
from engine.rulesets.frames.pieces import Frame
from engine.rulesets.frames.state import Position
from engine.rulesets.frames.systems import count, sides_for


class Shot(NamedTuple):
    """An attack as it would be made from some cell."""

    aim: Aim
    cell: Cell
    victim: Frame | None
    """None for a barricade."""
    cover: Cover | None = None

    @property
    def exposure(self) -> Exposure:
        if self.victim is None or self.aim.reach == "melee":
            return CLOSE
        return OPEN if self.cover is None else Exposure(SCREENED.needs, self.cover.strength)


def sighted(position: Position, aim: Aim | None) -> Shot | None:
    """The target, whatever its range and cover, unless it is gone."""
    if aim is None:
        return None
    if isinstance(aim.target, str):
        victim = position.frame(aim.target)
        return Shot(aim, victim.cell, victim) if victim.whites else None
    return Shot(aim, aim.target, None) if aim.target in position.ground.strengths else None


def shot_from(position: Position, frame: Frame, aim: Aim | None, origin: Cell) -> Shot | None:
    """None if the target is gone, or is not at the range that was named."""
    shot = sighted(position, aim)
    if shot is None or range_between(origin, shot.cell) != shot.aim.reach:
        return None
    return shot._replace(cover=cover_from(position, origin, shot.cell, frame)) if shot.victim else shot


def possible_shot(position: Position, turn: Turn, origin: Cell) -> Shot | None:
    """With no die on the attack there is none."""
    return shot_from(position, position.frame(turn.tag), turn.aim, origin) if turn.value("attack") else None


def foreseen(position: Position, shot: Shot, attack: Throw) -> Forecast:
    """A target that has yet to act is taken to defend itself with the best die that it rolls."""
    victim = shot.victim
    if victim is None:
        return forecast(attack, 0, 0, CLOSE, position.ground.strengths[shot.cell])
    defence = victim.defence if victim.acted else sides_for("defence", victim.systems, victim.whites)
    return forecast(attack, victim.spot, defence, shot.exposure, victim.toughness)


def odds_from(position: Position, origin: Cell) -> float | None:
    """Those of damage in the present turn, or None if no attack could be made from there."""
    turn = position.turn
    shot = None if turn.step == "move" else possible_shot(position, turn, origin)
    return round(foreseen(position, shot, turn.value("attack")).damage, 4) if shot else None


def strike(position: Position, context: ActionContext, frame: Frame, shot: Shot, attack: int) -> None:
    victim = shot.victim
    cover = shot.cover
    spot, defence = (victim.spot, victim.defence) if victim else (0, 0)
    faces = [context.roll() for _ in range(damage_dice(attack, spot, defence))]
    hits, on_cover = hits_of(faces, shot.exposure)
    _report(position, context, frame, shot, _working(attack, spot, defence), faces, hits)
    if victim is None:
        _batter(position, context, shot.cell, hits)
        return
    if faces:
        victim.spot = 0
    _wound(position, victim, hits)
    if cover and not cover.frame:
        _batter(position, context, cover.cell, on_cover)
    elif cover and cover.frame and on_cover:
        is_proof = count(cover.frame.systems, "defence") > 1
        key = "frames-log-screen-holds" if is_proof else "frames-log-screen-hit"
        journal.say(context, phrase(key, frame=cover.frame.name, hits=on_cover))
        _wound(position, cover.frame, 0 if is_proof else on_cover)


def _wound(position: Position, frame: Frame, hits: int) -> None:
    if hits:
        position.wounds.append(Wound(tag=frame.tag, hits=hits, run=position.new_run()))


def _batter(position: Position, context: ActionContext, cell: Cell, hits: int) -> None:
    if hits:
        left = max(position.ground.strengths[cell] - hits, 0)
        position.set_barricade(cell, left)
        journal.say(context, phrase("frames-log-barricade", cell=CellName(cell=cell), left=left))


def _working(attack: int, spot: int, defence: int) -> Sum:
    terms = [Term(label=phrase("frames-slot-attack"), value=attack)]
    terms += [Term(label=phrase("frames-slot-spot"), value=spot)] if spot else []
    terms += [Term(label=phrase("frames-slot-defence"), value=-defence)] if defence else []
    return Sum(label=phrase("frames-damage-dice"), terms=terms, total=damage_dice(attack, spot, defence))


def _report(
    position: Position,
    context: ActionContext,
    frame: Frame,
    shot: Shot,
    working: Sum,
    faces: list[int],
    hits: int,
) -> None:
    lowest = 4 if shot.exposure.barricade else min(shot.exposure.needs, OPEN.needs)
    dice = [
        Die(value=face, mark=None if face >= lowest else "dropped") for face in sorted(faces, reverse=True)
    ]
    result = phrase("frames-result-hits", hits=hits) if faces else phrase("frames-result-blocked")
    target = journal.target_name(position, shot.aim)
    text = phrase("frames-log-attack", frame=frame.name, target=target, result=result)
    cue = Cue(
        kind="strike" if shot.aim.reach == "melee" else "shot",
        unit=frame.tag,
        target=shot.victim.tag if shot.victim else None,
        origin=frame.cell,
        cells=[shot.cell],
        dice=dice,
        amount=hits or None,
    )
    context.tell(context.everyone, Line(text=text, dice=dice, sums=[working], tone="journal"), cue)
