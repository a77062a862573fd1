"""Fights one bout through the ruleset contract alone, and the first few once more with plans."""

from collections import Counter
from collections.abc import Mapping
from time import thread_time_ns
from typing import Any, NamedTuple

from app.simulation.hand_overs import HandOvers
from app.simulation.planned import hand_overs_with_plans
from app.simulation.schedule import Bout, QuickDice, Skill
from app.simulation.sequences import Sequence, Sequences
from engine.board.grid import Cell
from engine.protocol.events import GM, PUBLIC, Seat
from engine.protocol.prompt import checked
from engine.protocol.refusal import Refusal
from engine.rules.context import ActionContext
from engine.rules.contract import AnyRuleset

PLANNED_BOUTS = 100
"""So many duels are fought again with plans. That takes the referee, who is several times slower."""


class Result(NamedTuple):
    bout: Bout
    first: Seat
    winner: Seat | None
    actions: int
    rounds: int | None
    """None if the ruleset does not count them."""
    at_limit: bool
    deaths: list[Cell]
    thinking: dict[Skill, Counter[int]]
    """How many decisions took so many microseconds of the processor's time."""
    hand_overs: int = 0
    hand_overs_with_plans: int | None = None
    sequences: Mapping[Sequence, int] = {}
    """Of actions, each with the number of turns in contact that it made up."""

    @property
    def winning_kit(self) -> str | None:
        return None if self.winner is None else self.bout.kits[self.winner]


def fight(rules: AnyRuleset, bout: Bout) -> Result:
    result = _Fight(rules, bout).to_the_end()
    if bout.number > PLANNED_BOUTS or not bout.is_plain_duel:
        return result
    return result._replace(hand_overs_with_plans=hand_overs_with_plans(rules, bout))


class _Fight:
    def __init__(self, rules: AnyRuleset, bout: Bout) -> None:
        self.rules, self.bout = rules, bout
        self.dice, self.rng = QuickDice(bout.chance("dice")), bout.chance("whim")
        self.seats = len(bout.kits)
        self.state: Any = rules.start(bout.setup(rules), ActionContext(self.dice, self.seats))
        self.deaths: list[Cell] = []
        self.thinking: dict[Skill, Counter[int]] = {}
        self.sequences = Sequences()

    def to_the_end(self) -> Result:
        rules = self.rules
        actions = 0
        hand_overs = HandOvers()
        # The public order may hide who acts first, as it does in an ambush.
        first = next(place.seat for place in rules.scene(self.state, GM).order if place.seat < self.seats)
        while (outcome := rules.outcome(self.state)) is None:
            waiting = rules.waiting(self.state)
            self.bout.check_progress(actions, waiting)
            seat = hand_overs.next_speaker(waiting)
            self._ask(seat, waiting[seat])
            actions += 1
        rounds = next(
            (track for track in rules.scene(self.state, PUBLIC).tracks if track.id == "round"), None
        )
        winners = [seat for seat in outcome.winners if seat < self.seats]
        return Result(
            bout=self.bout,
            first=first,
            winner=winners[0] if len(winners) == 1 else None,
            actions=actions,
            rounds=rounds.value if rounds else None,
            at_limit=bool(rounds and rounds.max is not None and rounds.value >= rounds.max),
            deaths=self.deaths,
            thinking=self.thinking,
            hand_overs=hand_overs.count,
            sequences=self.sequences.counts,
        )

    def _ask(self, seat: Seat, turn: int) -> None:
        skill = self.bout.skill_of(seat)
        known = self.rules.knowledge(self.state, seat)
        scene, context = self.rules.describe(known), ActionContext(self.dice, self.rules.seats(self.state))
        assert scene.prompt
        began = thread_time_ns()
        answer = self.bout.answer(self.rules, seat, known, self.rng)
        self.thinking.setdefault(skill, Counter())[(thread_time_ns() - began) // 1000] += 1
        self.sequences.add(seat, turn, scene, answer)
        try:
            self.rules.act(
                self.state, seat, checked(answer, [*scene.prompt.options, *scene.anytime]), context
            )
        except Refusal as refusal:
            why = f"{skill} answered {answer.action} {answer.args}, which is illegal ({refusal.reason.key})"
            raise self.bout.foul(why) from None
        # Each side may be shown the same fall by a cue of its own.
        cues = (event.cue for event in context.events)
        self.deaths += {
            cue.unit: cue.cells[-1] for cue in cues if cue and cue.kind == "fall" and cue.cells
        }.values()
