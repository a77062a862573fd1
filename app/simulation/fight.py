"""Fights one bout through the ruleset contract alone."""

from collections import Counter
from time import thread_time_ns
from typing import Any, NamedTuple

from app.simulation.random_play import random_answer
from app.simulation.schedule import Bout, QuickDice, Skill
from engine.board.grid import Cell
from engine.protocol.events import GM, PUBLIC, Seat
from engine.protocol.prompt import checked
from engine.protocol.refusal import Refusal
from engine.rules.context import ActionContext
from engine.rules.contract import AnyRuleset

MOST_ACTIONS = 10_000


class Foul(Exception):
    """A bout could not be fought to its end. The message is one line that says why."""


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


def fight(rules: AnyRuleset, bout: Bout) -> Result:
    return _Fight(rules, bout).to_the_end()


class _Fight:
    def __init__(self, rules: AnyRuleset, bout: Bout) -> None:
        self.rules, self.bout = rules, bout
        self.dice, self.rng = QuickDice(bout.chance("dice")), bout.chance("whim")
        self.state: Any = rules.start(bout.setup(rules), ActionContext(self.dice, 2))
        self.deaths: list[Cell] = []
        self.thinking: dict[Skill, Counter[int]] = {}

    def to_the_end(self) -> Result:
        rules, actions = self.rules, 0
        # The public order may hide who acts first, as it does in an ambush.
        first = next(place.seat for place in rules.scene(self.state, GM).order if place.seat < 2)
        while (outcome := rules.outcome(self.state)) is None:
            if actions == MOST_ACTIONS:
                raise self._foul(f"it has not ended after {MOST_ACTIONS} actions")
            self._ask()
            actions += 1
        rounds = next((it for it in rules.scene(self.state, PUBLIC).tracks if it.id == "round"), None)
        winners = [seat for seat in outcome.winners if seat < 2]
        return Result(
            bout=self.bout,
            first=first,
            winner=winners[0] if len(winners) == 1 else None,
            actions=actions,
            rounds=rounds.value if rounds else None,
            at_limit=bool(rounds and rounds.max is not None and rounds.value >= rounds.max),
            deaths=self.deaths,
            thinking=self.thinking,
        )

    def _ask(self) -> None:
        seat = min(self.rules.waiting(self.state), default=None)
        if seat is None:
            raise self._foul("it has not ended, yet nobody is asked to act")
        skill = self.bout.skills[seat] if seat < 2 else "normal"
        known = self.rules.knowledge(self.state, seat)
        scene, context = self.rules.describe(known), ActionContext(self.dice, self.rules.seats(self.state))
        assert scene.prompt
        began = thread_time_ns()
        answer = (
            random_answer(scene, self.rng) if skill == "random" else self.rules.decide(known, skill, self.rng)
        )
        self.thinking.setdefault(skill, Counter())[(thread_time_ns() - began) // 1000] += 1
        try:
            self.rules.act(
                self.state, seat, checked(answer, [*scene.prompt.options, *scene.anytime]), context
            )
        except Refusal as refusal:
            why = f"{skill} answered {answer.action} {answer.args}, which is illegal ({refusal.reason.key})"
            raise self._foul(why) from None
        # Each side may be shown the same fall by a cue of its own.
        cues = (event.cue for event in context.events)
        self.deaths += {
            it.unit: it.cells[-1] for it in cues if it and it.kind == "fall" and it.cells
        }.values()

    def _foul(self, why: str) -> Foul:
        bout = self.bout
        sides = " against ".join(f"{skill} {kit}" for skill, kit in zip(bout.skills, bout.kits, strict=True))
        return Foul(f"Battle {bout.number} of seed {bout.seed} ({sides}, on {bout.map}): {why}.")
