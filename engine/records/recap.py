"""Tells in two lines how a finished battle was won, and finds the moment that shows it best.

It reads only what the battle's replay shows to anyone, and nobody's own words.
"""

from collections import Counter
from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from engine.battle import effects
from engine.battle.log import GM_PREFIX, Entry, lines_for, substitutions_in
from engine.battle.scoreboard import round_in
from engine.protocol.events import PUBLIC, Cue, Line, Seat
from engine.protocol.scene import Scene, Unit
from engine.protocol.text import Series, Text, phrase
from engine.protocol.view import View
from engine.protocol.watching import ScoreRow
from engine.records.pack import Pack
from engine.records.replay import Frame

COMEBACK = 1 / 3
"""By how much of their health the winners must once have trailed."""

_HARMFUL = ("shot", "strike", "harm")


class Step(NamedTuple):
    earlier: Frame
    frame: Frame

    @property
    def before(self) -> Scene:
        return self.earlier.scene

    @property
    def round(self) -> int:
        return _round_of(self.before)

    @property
    def blows(self) -> list[Cue]:
        return [cue for cue in self.frame.events if cue.kind in _HARMFUL and cue.amount]

    @property
    def fallen(self) -> list[Unit]:
        """As they stood before."""
        ids = {cue.unit for cue in self.frame.events if cue.kind == "fall"}
        return [unit for unit in self.before.units if unit.id in ids]

    @property
    def downed(self) -> dict[Seat | None, Text]:
        """The seats that it put out, or whose only unit it felled, as one who faints stays in the order."""
        were_in = {place.seat for place in self.before.order if not place.out}
        units = Counter(unit.seat for unit in self.before.units)
        felled = {unit.seat: unit.name for unit in self.fallen if units[unit.seat] == 1}
        out = (place for place in self.frame.scene.order if place.out and place.seat in were_in)
        return felled | {place.seat: place.name for place in out}

    def unit(self, unit_id: str | None) -> Unit | None:
        return next(
            (unit for unit in (*self.before.units, *self.frame.scene.units) if unit.id == unit_id), None
        )


class Recap(NamedTuple):
    lines: list[Text]
    """How it ended, and how it went."""
    decisive: Step | None
    """The blow that ended it, or else the heaviest."""
    is_finish: bool
    last: Scene
    told: list[Line]
    """What the public journal says of that blow."""


class _Course:
    """What is worth keeping as the frames go by. They would not all fit in the memory."""

    def __init__(self, first: Scene, winning_sides: set[int]) -> None:
        self.sides = winning_sides
        self.last = first
        self.last_exit: Step | None = None
        self.down: set[Seat | None] = set()
        self.heaviest: tuple[Cue, Step] | None = None
        self.deficit = 0.0
        self.low_point: Text | None = None
        self.leads_since: int | None = None

    def follow(self, step: Step) -> None:
        self.last = scene = step.frame.scene
        acting = (step.unit(cue.unit) for cue in step.frame.events if cue.kind in ("move", "shot", "strike"))
        self.down -= {unit.seat for unit in acting if unit}
        if downed := step.downed:
            self.last_exit, self.down = step, self.down | downed.keys()
        for blow in step.blows:
            attacker = step.unit(blow.unit)
            is_winners = attacker is not None and (attacker.side in self.sides or not self.sides)
            if is_winners and (blow.amount or 0) >= (self.heaviest[0].amount or 0 if self.heaviest else 0):
                self.heaviest = blow, step
        if step.blows:
            self._note_health(step)
        own, others = self.scores(scene)
        self.leads_since = (self.leads_since or step.round) if own > others else None

    @property
    def is_rout(self) -> bool:
        """No player is left on their feet to oppose the winners."""
        others = (place for place in self.last.order if place.seat >= 0 and place.side not in self.sides)
        return all(place.out or place.seat in self.down for place in others)

    @property
    def is_field_clear(self) -> bool:
        """Not even the GM's fighters are."""
        return all(
            unit.out or unit.seat in self.down for unit in self.last.units if unit.side not in self.sides
        )

    def scores(self, scene: Scene) -> tuple[int, int]:
        """The winners', and the best of the others'."""
        scored = [(track.side in self.sides, track.value) for track in scene.tracks if track.side is not None]
        own, others = ([value for won, value in scored if won == wanted] for wanted in (True, False))
        return max(own, default=0), max(others, default=0)

    def _note_health(self, step: Step) -> None:
        """Only between two sides that are both whole, or the fallen would have to be guessed at."""
        units = step.frame.scene.units
        if len({unit.side for unit in units}) != 2 or any(
            unit.out or "hp" not in unit.gauges for unit in units
        ):
            return
        left, full = Counter[bool](), Counter[bool]()
        for unit in units:
            left[unit.side in self.sides] += max(unit.gauges["hp"].value, 0)
            full[unit.side in self.sides] += unit.gauges["hp"].max
        if full[True] and full[False] and left[True]:
            deficit = left[False] / full[False] - left[True] / full[True]
            if deficit > max(self.deficit, COMEBACK):
                self.deficit = deficit
                self.low_point = phrase("recap-comeback", round=step.round, own=left[True], other=left[False])


def recap_of(pack: Pack, view: View, seen_as: str) -> Recap:
    """`view` is the public one."""
    assert view.result is not None
    log = pack.log()
    undone, frames = effects.undone_in(log), pack.replay(seen_as).frames
    earlier = next(frames)
    sides = {standing.side for standing in view.result.standings if standing.seat in view.result.winners}
    course = _Course(earlier.scene, sides)
    for frame in frames:
        if frame.n not in undone:
            course.follow(Step(earlier, frame))
        earlier = frame
    last_exit = course.last_exit if course.is_rout else None
    finish = _finish(last_exit, sides, view.ruleset) if last_exit and course.is_field_clear else None
    ending = (
        finish
        or (last_exit and _exit(last_exit, log[last_exit.frame.n], course))
        or _distance(course, log, view)
    )
    rows = view.scoreboard.rows if view.scoreboard else []
    course_of_it = [course.low_point or _flawless(rows, course.last, sides), _tally(rows, sides)]
    going = [Series([*filter(None, course_of_it)], separator=" ")] if any(course_of_it) else []
    decisive = last_exit if finish else course.heaviest[1] if course.heaviest else None
    return Recap(
        [ending, *going],
        decisive,
        finish is not None,
        course.last,
        _journal(decisive, log) if decisive else [],
    )


def _journal(step: Step, log: Sequence[Entry]) -> list[Line]:
    """A blow whose dice were thrown a moment earlier is told with them."""
    substitutions = substitutions_in(log)
    earlier, own = (
        [
            line
            for line in lines_for(PUBLIC, [log[frame.n]], substitutions)
            if line.tone in ("plain", "journal")
        ]
        for frame in step
    )
    has_dice_apart = any(line.sums for line in earlier) and not any(line.sums for line in own)
    return [*earlier, *own] if has_dice_apart else own


def _finish(step: Step, sides: set[int], ruleset: str) -> Text | None:
    """None unless a winner's blow felled them."""
    fallen = {unit.id: unit for unit in step.fallen if unit.side not in sides}
    blow = next((blow for blow in reversed(step.blows) if blow.target in fallen), None)
    attacker = step.unit(blow.unit) if blow else None
    if blow is None or attacker is None or attacker.side not in sides:
        return None
    victim = fallen[blow.target or ""]
    origin, target = blow.origin or attacker.cell, blow.cells[0] if blow.cells else victim.cell
    harm = sum(cue.amount or 0 for cue in step.blows if (cue.unit, cue.target) == (blow.unit, blow.target))
    return phrase(
        "recap-finish",
        round=step.round,
        name=_owner(step, attacker),
        how=blow.kind,
        cells=round(dist(origin, target)) if origin and target else 0,
        harm=phrase("recap-harm", rules=ruleset, amount=harm),
        victim=_owner(step, victim),
    )


def _exit(step: Step, entry: Entry, course: _Course) -> Text | None:
    """None if the score tells more, as when brutes overrun everyone."""
    name = step.downed.get(entry.seat)
    if name and entry.action == "resign":
        return phrase("recap-resigned", round=step.round, name=name)
    has_left = any(place.out and place.seat == entry.seat for place in step.frame.scene.order)
    if name and entry.action == effects.TIME_OUT and has_left:
        return phrase("recap-timed-out", round=step.round, name=name)
    name = [*step.downed.values()][-1]
    if entry.action.startswith(GM_PREFIX):
        return phrase("recap-removed", round=step.round, name=name)
    if course.leads_since or not course.is_field_clear:
        return None
    falls = [event for event in entry.events if event.cue and event.cue.kind == "fall"]
    told = next((event.line for event in reversed(falls) if PUBLIC in event.audience), None)
    return phrase("recap-fell", round=step.round, how=told.text if told else phrase("recap-out", name=name))


def _distance(course: _Course, log: Sequence[Entry], view: View) -> Text:
    """For a battle that ended with someone still standing against its winners."""
    rounds, (own, others) = _round_of(course.last), course.scores(course.last)
    if log[-1].action == f"{GM_PREFIX}end":
        return phrase("recap-stopped", round=rounds)
    if course.leads_since:
        since = course.leads_since
        when = "first" if since == 1 else "last" if since == rounds else "between"
        return phrase("recap-lead", when=when, round=since, own=own, other=others)
    if course.heaviest is None:
        return phrase("recap-lasted", round=rounds)
    blow, step = course.heaviest
    attacker = step.unit(blow.unit)
    assert attacker is not None
    harm = phrase("recap-harm", rules=view.ruleset, amount=blow.amount or 0)
    return phrase("recap-heaviest", last=rounds, round=step.round, name=_owner(step, attacker), harm=harm)


def _flawless(rows: list[ScoreRow], last: Scene, sides: set[int]) -> Text | None:
    """The scoreboard counts only attacks, so the deadly zone or a fire shows in their health alone."""
    own = [row for row in rows if row.side in sides]
    healths = (unit.gauges["hp"] for unit in last.units if unit.side in sides and "hp" in unit.gauges)
    is_hurt = any(row.taken for row in own) or any(health.value < health.max for health in healths)
    is_flawless = any(row.dealt for row in own) and not is_hurt
    return phrase("recap-flawless") if is_flawless else None


def _tally(rows: list[ScoreRow], sides: set[int]) -> Text | None:
    def score(counted: list[ScoreRow]) -> Text:
        hits, attacks = sum(row.hits for row in counted), sum(row.attacks for row in counted)
        return phrase("recap-hits", hits=hits, attacks=attacks)

    if not any(row.attacks for row in rows):
        return phrase("recap-no-attacks") if rows and not any(row.taken for row in rows) else None
    if len(rows) == 2:
        one, other = sorted(rows, key=lambda row: row.side not in sides)
        return phrase("recap-duel", name=one.name, own=score([one]), rival=other.name, other=score([other]))
    if not sides:
        return phrase("recap-everyone", all=score(rows))
    winners, others = ([row for row in rows if (row.side in sides) == won] for won in (True, False))
    return phrase("recap-sides", count=len(winners), own=score(winners), other=score(others))


def _owner(step: Step, unit: Unit) -> Text:
    """Of a seat with several units, its player."""
    places = (place for place in step.before.order if place.seat >= 0 and place.seat == unit.seat)
    return next((place.name for place in places), unit.name)


def _round_of(scene: Scene) -> int:
    return max(round_in(scene).value, 1)
