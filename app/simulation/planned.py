"""Fights a bout through the referee, between players who leave plans and standing answers."""

from app.simulation.hand_overs import HandOvers
from app.simulation.schedule import Bout
from engine.battle import plans
from engine.battle.referee import Referee
from engine.protocol.events import Seat
from engine.protocol.order import GO_ON, Order, Step
from engine.protocol.refusal import Refusal
from engine.rules.contract import AnyRuleset
from engine.rules.dice import SeededDice

_NOW = 0.0
"""Time stands still, so no clock runs out."""


def hand_overs_with_plans(rules: AnyRuleset, bout: Bout) -> int:
    """Raises Foul."""
    return _PlannedFight(rules, bout).to_the_end()


class _PlannedFight:
    """A player does nothing between one hand-over to them and the next, so they plan from what they knew."""

    def __init__(self, rules: AnyRuleset, bout: Bout) -> None:
        self.rules = rules
        self.bout = bout
        self.rng = bout.chance("planning")
        dice = SeededDice(seed=bout.chance("planned dice").randbytes(32).hex(), salt="")
        self.referee = Referee.start(
            rules, bout.setup(rules), battle_id="simulated", dice=dice, pace=0, alphabet="latin", now=_NOW
        )

    def to_the_end(self) -> int:
        battle = self.referee.battle
        hand_overs = HandOvers()
        while not battle.over:
            self.bout.check_progress(battle.entries, battle.clocks.running)
            seat = hand_overs.next_speaker(battle.clocks.running)
            try:
                self._speak(seat)
            except Refusal as refusal:
                raise self.bout.foul(f"with plans, an answer is illegal ({refusal.reason.key})") from None
        return hand_overs.count

    def _speak(self, seat: Seat) -> None:
        """The player has the floor both before their answer and on seeing what came of it."""
        referee = self.referee
        self._plan(seat)
        if seat in referee.battle.clocks.running:
            answer = self.bout.answer(self.rules, seat, referee.knowledge(seat), self.rng)
            referee.act(seat, answer, _NOW)
            plans.follow(referee, _NOW)
            self._plan(seat)
            self._order_ahead(seat)

    def _plan(self, seat: Seat) -> None:
        referee = self.referee
        skill = self.bout.skill_of(seat)
        if skill in ("random", "hider"):
            return
        for action in self.rules.decide_ahead(referee.knowledge(seat), skill, self.rng):
            # A standing answer may end the battle, or put its player out of it.
            if referee.view(seat).anytime:
                referee.act(seat, action, _NOW)
                plans.follow(referee, _NOW)

    def _order_ahead(self, seat: Seat) -> None:
        """With no board, no standing answer and nothing to find, a player gives their next turn at once.

        It is their first answer as things stand and then the defaults, whatever is done to them meanwhile.
        """
        referee, skill = self.referee, self.bout.skill_of(seat)
        scene = referee.scenes().seen_by(seat)
        if (
            skill in ("random", "hider")
            or scene.board
            or scene.anytime
            or scene.prompt
            or referee.battle.over
        ):
            return
        waiting = referee.battle.plans.get(seat)
        known = self.rules.next_turn(referee.knowledge(seat))
        if known is None or (waiting and waiting.status == "waiting"):
            return
        first = self.rules.decide(known, skill, self.rng)
        order = Order([Step(first.action, first.args)], on_attacked=[Step(GO_ON)], whole_turn=True)
        plans.keep(referee, seat, order)
