"""The actions that set a standing answer. They answer no prompt, and may be taken at any time."""

from functools import cache
from typing import NamedTuple, get_args

from engine.protocol.events import Line, Seat
from engine.protocol.prompt import Choice, Option, Param
from engine.protocol.text import phrase
from engine.rules.context import ActionContext
from engine.rulesets.frames.actions.base import Args, offer
from engine.rulesets.frames.state import Afterwards, Attacked, Habits, Hastening, Losses, State


class StandingAnswer(NamedTuple):
    name: str
    icon: str
    habit: str
    """The field of Habits that it sets."""
    labels: tuple[tuple[str, str], ...]
    """Each answer with its locale key."""
    in_scenes: bool

    def params(self, present: str) -> list[Param]:
        choices = [Choice(value=answer, label=phrase(key)) for answer, key in self.labels]
        label = phrase("frames-param-answer")
        return [Param(name="answer", kind="choice", label=label, choices=choices, default=present)]

    def carry_out(self, state: State, context: ActionContext, seat: Seat, args: Args) -> None:
        setattr(state.habits[seat], self.habit, args["answer"])
        answer = phrase(dict(self.labels)[args["answer"]])
        context.tell([seat], Line(text=phrase(f"frames-log-habit-{self.habit}", answer=answer)))


_LOSSES = tuple((answer, f"frames-losses-{answer}") for answer in get_args(Losses))
_HASTENINGS = tuple((answer, f"frames-hastening-{answer}") for answer in get_args(Hastening))
_ATTACKED = tuple((answer, f"frames-attacked-{answer}") for answer in get_args(Attacked))
_AFTERWARDS = tuple((answer, f"frames-afterwards-{answer}") for answer in get_args(Afterwards))

STANDING_ANSWERS = {
    rule.name: rule
    for rule in (
        StandingAnswer("attacked", "target", "attacked", _ATTACKED, in_scenes=True),
        StandingAnswer("afterwards", "move", "afterwards", _AFTERWARDS, in_scenes=True),
        StandingAnswer("losses", "shield", "losses", _LOSSES, in_scenes=True),
        StandingAnswer("doomsday", "clock", "clock", _HASTENINGS, in_scenes=False),
    )
}


def standing_options(habits: Habits, is_scene: bool) -> list[Option]:
    rules = [rule for rule in STANDING_ANSWERS.values() if rule.in_scenes or not is_scene]
    return [_option(rule.name, getattr(habits, rule.habit)) for rule in rules]


@cache
def _option(name: str, present: str) -> Option:
    rule = STANDING_ANSWERS[name]
    return offer(name, rule.icon, *rule.params(present))
