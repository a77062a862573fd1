"""An attack: what covers its target, whether it can be made, what it may do, and what it does."""

from typing import NamedTuple

from engine.board.field import Area
from engine.board.grid import Cell, are_neighbours, distance
from engine.protocol.events import Cue, Die, Line, Sum, Term
from engine.protocol.text import CellName, phrase
from engine.rules.context import ActionContext
from engine.rulesets.frames import odds
from engine.rulesets.frames.geometry import DIRECT_REACH, crosses, range_between, shadow, within
from engine.rulesets.frames.names import target_name
from engine.rulesets.frames.pieces import Aim, Frame, Wound
from engine.rulesets.frames.state import Position
from engine.rulesets.frames.systems import count, sides_for


class Cover(NamedTuple):
    cell: Cell
    strength: int = 0
    """A barricade's hit points."""
    frame: Frame | None = None


class Shot(NamedTuple):
    """An attack as it would be made from some cell."""

    aim: Aim
    cell: Cell
    victim: Frame | None
    """None for a barricade."""
    cover: Cover | None = None

    @property
    def exposure(self) -> odds.Exposure:
        if self.victim is None or self.aim.reach == "melee":
            return odds.CLOSE
        return odds.OPEN if self.cover is None else odds.Exposure(odds.SCREENED.needs, self.cover.strength)


class Covers:
    """What covers each target in one position. Each is worked out once, for all who may fire at it."""

    def __init__(self, position: Position) -> None:
        self._ground = position.ground
        self._frames = position.fielded
        self._beside: dict[Cell, list[Cover]] = {}

    def beside(self, target: Cell) -> list[Cover]:
        """All that is next to the target. Of two that a line crosses, the earlier in this list counts."""
        if target not in self._beside:
            field, barricades, strengths = self._ground
            walls = [
                Cover(cell, strengths[cell]) for cell in field.cells(barricades & within(field, target, 1))
            ]
            walls.sort(key=lambda wall: -wall.strength)
            frames = [frame for frame in self._frames if are_neighbours(frame.cell, target)]
            self._beside[target] = walls + [Cover(frame.cell, frame=frame) for frame in frames]
        return self._beside[target]

    def split(self, cells: Area, shot: Shot, shooter: Frame) -> list[tuple[Area, Shot]]:
        """Sorts the cells that one might fire from by the cover that the target would have."""
        parts = []
        for cover in self.beside(shot.cell) if shot.victim and shot.aim.reach != "melee" else []:
            part = cells & shadow(self._ground.field, shot.cell, cover.cell)
            if part and cover.frame is not shooter:
                parts.append((part, shot._replace(cover=cover)))
                cells &= ~part
        return [*parts, (cells, shot)] if cells else parts


def cover_from(position: Position, origin: Cell, target: Cell, shooter: Frame) -> Cover | None:
    if distance(origin, target) <= 1:
        return None
    covers = (cover for cover in Covers(position).beside(target) if cover.frame is not shooter)
    return next((cover for cover in covers if crosses(origin, target, cover.cell)), None)


def can_spot(position: Position, origin: Cell, target: Frame) -> bool:
    sensors = count(position.turn.systems, "spotting")
    if sensors > 1:
        return True
    is_near = distance(origin, target.cell) <= DIRECT_REACH
    return is_near and (sensors > 0 or cover_from(position, origin, target.cell, position.actor) is None)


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


def possible_shot(position: Position, origin: Cell) -> Shot | None:
    """That of the present turn. With no die on the attack there is none."""
    turn = position.turn
    return shot_from(position, position.actor, turn.aim, origin) if turn.value("attack") else None


def foreseen(position: Position, shot: Shot, attack: odds.Throw) -> odds.Forecast:
    victim = shot.victim
    if victim is None:
        return odds.forecast(attack, 0, 0, odds.CLOSE, position.ground.strengths[shot.cell])
    return odds.forecast(attack, victim.spot, defence_of(victim), shot.exposure, victim.toughness)


def defence_of(victim: Frame) -> odds.Throw:
    """A target that has yet to act is taken to defend itself with the best die that it rolls."""
    return victim.defence if victim.acted else sides_for("defence", victim.systems, victim.whites)


def odds_from(position: Position, origin: Cell) -> float | None:
    """Those of damage in the present turn, or None if no attack could be made from there."""
    turn = position.turn
    shot = None if turn.step == "move" else possible_shot(position, origin)
    return round(foreseen(position, shot, turn.value("attack")).damage, 4) if shot else None


def strike(position: Position, context: ActionContext, shot: Shot) -> None:
    _, cell, victim, cover = shot
    working = _working(position.turn.value("attack"), victim)
    faces = [context.roll() for _ in range(working.total)]
    hits, on_cover = odds.hits_of(faces, shot.exposure)
    _report(position, context, shot, working, faces, hits)
    if victim is None:
        _batter(position, context, cell, hits)
        return
    if faces:
        victim.spot = 0
    _wound(position, context, victim, hits)
    if cover and not cover.frame:
        _batter(position, context, cover.cell, on_cover)
    elif cover and cover.frame and on_cover:
        is_proof = count(cover.frame.systems, "defence") > 1
        key = "frames-log-screen-holds" if is_proof else "frames-log-screen-hit"
        context.announce(phrase(key, frame=cover.frame.name, hits=on_cover))
        _wound(position, context, cover.frame, 0 if is_proof else on_cover)


def _wound(position: Position, context: ActionContext, frame: Frame, hits: int) -> None:
    if hits and frame.plating:
        taken = min(hits, frame.plating)
        frame.plating, hits = frame.plating - taken, hits - taken
        context.announce(phrase("frames-log-plating", frame=frame.name, hits=taken, left=frame.plating))
    if hits:
        position.wounds.append(Wound(tag=frame.tag, hits=hits, run=position.new_run()))


def _batter(position: Position, context: ActionContext, cell: Cell, hits: int) -> None:
    if hits:
        left = max(position.ground.strengths[cell] - hits, 0)
        position.set_barricade(cell, left)
        context.announce(phrase("frames-log-barricade", cell=CellName(cell), left=left))


def _working(attack: int, victim: Frame | None) -> Sum:
    spot, defence = (victim.spot, victim.defence) if victim else (0, 0)
    values = {"attack": attack, "spot": spot, "defence": -defence}
    terms = [Term(phrase(f"frames-slot-{slot}"), value) for slot, value in values.items() if value]
    return Sum(label=phrase("frames-damage-dice"), terms=terms, total=odds.damage_dice(attack, spot, defence))


def _report(
    position: Position, context: ActionContext, shot: Shot, working: Sum, faces: list[int], hits: int
) -> None:
    frame = position.actor
    lowest = 4 if shot.exposure.barricade else min(shot.exposure.needs, odds.OPEN.needs)
    dice = [Die(face, mark=None if face >= lowest else "dropped") for face in sorted(faces, reverse=True)]
    result = phrase("frames-result-hits", hits=hits) if faces else phrase("frames-result-blocked")
    text = phrase(
        "frames-log-attack", frame=frame.name, target=target_name(position, shot.aim), result=result
    )
    cue = Cue(
        kind="strike" if shot.aim.reach == "melee" else "shot",
        unit=frame.tag,
        target=shot.victim.tag if shot.victim else None,
        origin=frame.cell,
        cells=[shot.cell],
        dice=dice,
        amount=hits or None,
    )
    context.tell(context.everyone, Line(text, dice, [working], "journal"), cue)
