"""The course of one plan: what it does at its author's prompt, and when it ends.

It reads only its author's scene, previews and cues, and acts only by answering their prompts.
"""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from engine.battle import orders, prose
from engine.battle.intents import acting_unit
from engine.battle.log import Entry
from engine.battle.order_forms import cells_in
from engine.battle.plan_state import Alarm, Plan
from engine.battle.plan_steps import StepReader
from engine.battle.plan_watch import take_in
from engine.battle.referee import Referee
from engine.battle.state import Held
from engine.battle.views import commanded_seat
from engine.protocol.events import GM, Viewer
from engine.protocol.order import DEFAULT_ANSWER, GO_ON, Step
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Scene
from engine.protocol.text import Text, phrase
from engine.rules.contract import Exchange

MOST_ACTIONS = 100
"""Of one plan. A step may repeat something that costs nothing."""

_ALARMS: tuple[Alarm, ...] = ("attacked", "contact", "fall")
"""The most pressing first."""


def carry_out_held(referee: Referee, held: Held, now: float) -> int:
    """Carries out what the GM has approved. Says how many of a plain order's actions were dropped."""
    plan = referee.battle.plans.get(held.seat)
    if plan is None or not plan.held:
        return orders.carry_out(referee, held.seat, held.actions, now, None, held.whole_turn, held.story)
    plan.held, plan.ruled_run = False, referee.run_of(held.seat)
    course = Course(referee, held.seat, plan)
    while referee.run_of(held.seat) == plan.ruled_run and (action := course.next_action()):
        course.carry_out(action, now)
    return 0


class Course:
    def __init__(self, referee: Referee, viewer: Viewer, plan: Plan) -> None:
        self._referee = referee
        self._viewer = viewer
        self.plan = plan
        self._step: Step | None = None
        """The one that the next action is for, unless that is a default or answers a side question."""

    def look(self, entries: Iterable[Entry]) -> None:
        """Takes in those of the entries that are new to it."""
        plan, watch = self.plan, self.plan.watch
        heard = (event for entry in entries if entry.n >= watch.read for event in entry.heard_by(plan.seat))
        take_in(watch, [event.cue for event in heard if event.cue], self._scene(), self._exchange())
        watch.read = self._referee.battle.entries

    def next_action(self) -> Action | None:
        """None if the plan has to wait, or has ended."""
        plan, scene, exchange = self.plan, self._scene(), self._exchange()
        run, self._step = self._referee.run_of(plan.seat), None
        if plan.status != "waiting" or plan.held:
            return None
        if run is not None and run == plan.after_run:
            plan.watch.alarms = []
            return None
        is_elsewhere = scene.prompt is None or run not in (None, plan.run)
        if plan.run is not None and is_elsewhere and not exchange.mid_turn:
            self._stop(phrase("plan-turn-ended"))
        elif scene.prompt and run is not None and self._is_askable():
            preview = partial(self._referee.rules.preview, self._referee.knowledge(plan.seat))
            reader = StepReader(scene, scene.prompt, preview, plan.watch, exchange.spared, plan.warned)
            return self._answer(reader)
        elif alarm := self._sure_to_stop():
            self._stop(phrase(f"plan-stopped-by-{alarm}"))
        return None

    def carry_out(self, action: Action, now: float) -> None:
        """Takes the action that `next_action` has just given."""
        referee, plan, step = self._referee, self.plan, self._step
        scene, run, written = self._scene(), referee.run_of(plan.seat), len(referee.written)
        assert scene.prompt
        reader = StepReader(scene, scene.prompt, partial(referee.preview, self._viewer), plan.watch, ())
        if not plan.actions:
            prose.record(referee, plan.seat, plan.order.prose, plan.order.aloud, now)
        try:
            interrupted = referee.act(self._viewer, action, now)
        except Refusal as refusal:
            plan.end(refusal.reason)
            return
        plan.actions += 1
        # An attack that is only declared is resolved in some later run.
        is_declared = step and (step.on_hit or step.on_miss) and scene.prompt.budget is None
        if not reader.is_side_question:
            plan.run, plan.ending = None if is_declared else run, scene.prompt.default.action
        if step:
            self._tick_off(step, action, interrupted)
            plan.watch.hit, plan.watch.target = None, reader.target_of(action) or plan.watch.target
            plan.watch.declared_on = plan.watch.target if is_declared else None
        self.look(referee.written[written:])
        if plan.actions >= MOST_ACTIONS or (interrupted and not plan.watch.alarms):
            self._stop(phrase("plan-stopped"))

    def _scene(self) -> Scene:
        return self._referee.scenes().seen_by(self.plan.seat)

    def _exchange(self) -> Exchange:
        return self._referee.rules.exchange(self._referee.knowledge(self.plan.seat))

    def _is_askable(self) -> bool:
        return self._viewer != GM or commanded_seat(self._referee.battle) == self.plan.seat

    def _steps_for(self, alarm: Alarm) -> list[Step]:
        order = self.plan.order
        return {"attacked": order.on_attacked, "contact": order.on_contact, "fall": order.on_fall}[alarm]

    def _set_steps(self, steps: list[Step]) -> None:
        self.plan.order = replace(self.plan.order, steps=steps)

    def _sure_to_stop(self) -> Alarm | None:
        """An enemy who is seen to come may yet attack, and the order may provide for that."""
        order, alarms = self.plan.order, self.plan.watch.alarms
        if "attacked" in alarms and not order.on_attacked:
            return "attacked"
        return "contact" if "contact" in alarms and not (order.on_contact or order.on_attacked) else None

    def _answer(self, reader: StepReader) -> Action | None:
        plan = self.plan
        if alarm := self._sure_to_stop():
            self._stop(phrase(f"plan-stopped-by-{alarm}"))
            return None
        if reader.is_side_question and self._exchange().attacker and "attacked" in plan.watch.alarms:
            return self._defence(reader)
        for alarm in _ALARMS:
            if alarm in plan.watch.alarms and plan.status == "waiting" and not reader.is_side_question:
                self._meet(alarm, reader)
        is_unsettled = any(alarm != "fall" for alarm in plan.watch.alarms)
        return None if is_unsettled or plan.status != "waiting" else self._next_step(reader)

    def _defence(self, reader: StepReader) -> Action | None:
        """The first step of "if attacked" answers each question that an attack raises, if it can."""
        try:
            return reader.action_for(self.plan.order.on_attacked[0])
        except Refusal:
            return None

    def _meet(self, alarm: Alarm, reader: StepReader) -> None:
        plan, alarms, steps = self.plan, self.plan.watch.alarms, self._steps_for(alarm)
        alarms.remove(alarm)
        if not steps:
            if alarm == "contact" and (plan.order.steps or plan.actions):
                self._stop(phrase("plan-stopped-by-contact"))
            return
        if alarm == "attacked" and steps[0].action != GO_ON and not reader.offers(steps[0]):
            steps = steps[1:] or [Step(action=GO_ON)]  # It was an answer to the attack itself.
        goes_on = steps[-1].action == GO_ON
        is_only_going_on = goes_on and len(steps) == 1
        if alarm == "attacked" and "contact" in alarms and not (is_only_going_on and plan.order.on_contact):
            alarms.remove("contact")
        if not is_only_going_on:
            self._judge_attack(is_final=True)
        if goes_on:
            self._set_steps([*steps[:-1], *plan.order.steps])
        else:
            plan.order = replace(plan.order, steps=steps, **{f"on_{alarm}": []})

    def _judge_attack(self, is_final: bool) -> None:
        """An attack of which nothing has been heard when it is final has missed."""
        plan, attack = self.plan, self.plan.awaited
        if attack and (is_final or plan.watch.hit is not None):
            plan.awaited = None
            self._set_steps([*(attack.on_hit if plan.watch.hit else attack.on_miss), *plan.order.steps])

    def _next_step(self, reader: StepReader) -> Action | None:
        plan, is_mid_turn = self.plan, self._exchange().mid_turn
        self._judge_attack(is_final=not (is_mid_turn or reader.is_side_question))
        is_own_turn = plan.actions > 0 and (is_mid_turn or plan.run == self._referee.run_of(plan.seat))
        default = reader.prompt.default if plan.order.whole_turn and is_own_turn else None
        while plan.order.steps and not plan.awaited:
            step, *rest = plan.order.steps
            if reader.is_side_question and (step.action == DEFAULT_ANSWER or not reader.offers(step)):
                return default
            try:
                action = reader.action_for(step)
            except Refusal as refusal:
                if not (step.optional or reader.is_there(step)):
                    plan.end(refusal.reason)
                    return None
                self._set_steps(rest)
            else:
                self._step = step
                return action
        is_waiting = plan.awaited or (reader.is_side_question and not plan.actions)
        if not (default or is_waiting):
            plan.end(None if plan.actions else phrase("plan-not-needed"))
        try:
            return default and reader.harmless(default)
        except Refusal as refusal:
            plan.end(refusal.reason)
            return None

    def _tick_off(self, step: Step, action: Action, interrupted: bool) -> None:
        plan, rest = self.plan, self.plan.order.steps[1:]
        if step.repeat:
            rest = [replace(step, optional=True), *rest]
        elif interrupted and (walk := self._rest_of_walk(step, action)):
            rest = [walk, *rest]
        self._set_steps(rest)
        plan.awaited = step if step.on_hit or step.on_miss else None

    def _rest_of_walk(self, step: Step, action: Action) -> Step | None:
        me, entry = acting_unit(self._scene()), self._referee.written[-1]
        cues = (event.cue for event in entry.heard_by(self.plan.seat) if event.cue)
        walked = {cell for cue in cues if me and cue.unit == me.id for cell in cue.cells}
        for name, path in action.args.items():
            if ahead := [cell for cell in cells_in(path) if tuple(cell) not in walked]:
                return step if step.way else replace(step, args=step.args | {name: ahead})
        return None

    def _stop(self, reason: Text) -> None:
        """It counts as dropped only if something of it is left undone."""
        plan = self.plan
        self._judge_attack(is_final=plan.run is not None and not self._exchange().mid_turn)
        endings = (DEFAULT_ANSWER, plan.ending)
        left = [step for step in plan.order.steps if not (step.optional or step.action in endings)]
        plan.end(reason if left or plan.awaited or not plan.actions else None)
