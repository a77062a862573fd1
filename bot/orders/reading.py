"""Finds the legal plans that an order may mean, and accepts it if there is just one."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from bot.orders.answers import Ambiguous, Illegal, Malformed, Reading, Step, quoted
from bot.orders.choices import choices_of
from bot.orders.clauses import Clause, Grammar
from bot.orders.hint import example
from bot.orders.meanings import Interpreter, Meaning
from bot.orders.names import Roll
from bot.orders.scanner import Scanner
from bot.orders.situation import Situation
from bot.orders.spelling import visible, words_of
from bot.orders.vocabulary import Role, Vocabulary
from engine.protocol.prompt import Action, Option, Param, checked
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Preview
from engine.protocol.text import Series, Text
from engine.protocol.view import View

MOST_CHARACTERS = 500
MOST_STEPS = 60
MOST_READINGS = 8
SPARE_EFFORT = 160
"""Each clause gets one preview. Any further one costs its actions, and one more, out of this."""

Previewer = Callable[[Sequence[Action]], Preview]
_Plan = tuple[Meaning, ...]


def read_order(text: str, view: View, names: Sequence[str], preview: Previewer) -> list[Step]:
    """A plan that has passed the preview whole. Raises Malformed, Illegal or Ambiguous."""
    clauses, interpreter = _parsed(text, view, names)
    if not clauses:
        raise Malformed("orders-empty", example=example(view))
    if sum(clause.steps for clause in clauses) > MOST_STEPS:
        raise Malformed("orders-too-many-steps", most=MOST_STEPS)
    search = _Search(clauses, interpreter, preview, view.anytime)
    search.extend((), Situation.of(view))
    try:
        return _sent(_unless_harmful(search.verdict(), view), view, preview)
    except Ambiguous as doubt:
        doubt.readings = [
            Reading(label=it.label, steps=_sent(it.steps, view, preview)) for it in doubt.readings
        ]
        raise


def read_value(text: str, view: View, names: Sequence[str], option: Option, param: Param) -> object:
    """What a text gives for one parameter, if it holds that and nothing else; otherwise None."""
    alone = replace(option, params=[replace(param, optional=True)])
    try:
        clauses, interpreter = _parsed(text, view, names)
        is_bare = len(clauses) == 1 and (not clauses[0].roles or param.kind == "choice")
        meanings = interpreter.fitted(alone, clauses[0], Situation.of(view)) if is_bare else []
    except (Malformed, Illegal):
        return None
    return meanings[0].action.args.get(param.name) if len(meanings) == 1 else None


def _unless_harmful(steps: list[Step], view: View) -> list[Step]:
    """What harms its author is asked about first, as it is when its button is tapped."""
    first = next((step.action.action for step in steps if not step.standing), None)
    for option in view.prompt.options if view.prompt else []:
        if option.action == first and option.warning and option.confirm:
            reading = Reading(label=option.label, steps=steps)
            raise Ambiguous("orders-are-you-sure", [reading], question=option.confirm)
    return steps


def _sent(steps: list[Step], view: View, preview: Previewer) -> list[Step]:
    """A typed blow, which is what has odds against a unit, is meant to fall and not to wait as a draft."""
    turn = [step for step in steps if not step.standing]
    options = {option.action: option for option in view.prompt.options} if view.prompt else {}
    last = options.get(turn[-1].action.action) if turn else None
    params = [
        it for step in turn if step.action.action in options for it in options[step.action.action].params
    ]
    has_blow = any(
        it.odds is not None for param in params if param.kind == "unit" for it in choices_of(param)
    )
    if not (view.prompt and last and last.draft and has_blow):
        return steps
    sending = Step(action=view.prompt.default, words=turn[-1].words)
    return steps if preview([it.action for it in (*turn, sending)]).refusal else [*steps, sending]


def _parsed(text: str, view: View, names: Sequence[str]) -> tuple[list[Clause], Interpreter]:
    if len(text) > MOST_CHARACTERS:
        raise Malformed("orders-too-long", most=MOST_CHARACTERS)
    text, vocabulary, roll = visible(text), Vocabulary(view, names), Roll(view, names)
    if actions := vocabulary.labelled(words_of(text)):
        clauses = [Clause(0, len(text), actions, {Role.VERB}, words=text)]
    else:
        clauses = Grammar(text, vocabulary).clauses(Scanner(text, view, vocabulary, roll).tokens())
    return clauses, Interpreter(text, view, vocabulary, roll)


class _Search:
    """Depth first, so that the previews go to whole plans."""

    def __init__(
        self, clauses: list[Clause], interpreter: Interpreter, preview: Previewer, anytime: list[Option]
    ) -> None:
        self._clauses, self._interpreter, self._preview = clauses, interpreter, preview
        self._anytime = anytime
        self._effort, self._reached = SPARE_EFFORT, 0
        self._cut_short = False
        self._plans: list[_Plan] = []
        self._failures: list[tuple[int, Refusal]] = []

    def extend(self, plan: _Plan, here: Situation) -> None:
        if len(plan) == len(self._clauses):
            if all(self._steps(plan) != self._steps(known) for known in self._plans):
                self._plans.append(plan)
            return
        clause = self._clauses[len(plan)]
        try:
            meanings = self._interpreter.meanings(clause, here)
        except (Malformed, Illegal) as refusal:
            self._failures.append((len(plan), refusal))
            return
        for meaning in meanings:
            longer = (*plan, meaning)
            if len(self._plans) > MOST_READINGS or not self._affords(longer):
                self._cut_short = True
                return
            preview = self._judged(longer)
            if preview.refusal:
                illegal = Illegal("orders-illegal", words=quoted(clause.words), reason=preview.refusal)
                self._failures.append((len(plan), illegal))
            else:
                self.extend(longer, here if meaning.standing else meaning.leaves.after(preview))

    def _judged(self, plan: _Plan) -> Preview:
        if not plan[-1].standing:
            return self._preview([step.action for step in self._steps(plan) if not step.standing])
        try:
            checked(plan[-1].action, self._anytime)
        except Refusal as refusal:
            return Preview(refusal=refusal.reason)
        return Preview()

    def _affords(self, plan: _Plan) -> bool:
        if len(plan) > self._reached:
            self._reached = len(plan)
            return True
        self._effort -= 1 + sum(clause.times for clause in self._clauses[: len(plan)])
        return self._effort >= 0

    def verdict(self) -> list[Step]:
        if len(self._plans) > 1:
            raise self._ambiguous()
        if self._cut_short:
            raise Malformed("orders-too-vague")
        if self._plans:
            return self._steps(self._plans[0])
        raise max(self._failures, key=lambda failure: failure[0])[1]

    def _steps(self, plan: _Plan) -> list[Step]:
        return [
            Step(action=meaning.action, words=clause.words, standing=meaning.standing)
            for meaning, clause in zip(plan, self._clauses, strict=False)
            for _ in range(clause.times)
        ]

    def _ambiguous(self) -> Ambiguous:
        plans = self._plans[:MOST_READINGS]
        columns = list(zip(*plans, strict=True))
        unclear = [
            at for at, column in enumerate(columns) if any(it.action != column[0].action for it in column)
        ]
        readings = [
            Reading(
                label=Series(items=[_telling(plan[at], columns[at]) for at in unclear]),
                steps=self._steps(plan),
            )
            for plan in plans
        ]
        words = quoted(", ".join(self._clauses[place].words for place in unclear))
        if self._cut_short or len(self._plans) > MOST_READINGS:
            return Ambiguous("orders-ambiguous-and-more", readings, words=words)
        return Ambiguous("orders-ambiguous", readings, words=words)


def _telling(meaning: Meaning, rivals: Sequence[Meaning]) -> Text:
    """Those of its labels that not all of its rivals share."""
    own = [label for label in meaning.labels if any(label not in rival.labels for rival in rivals)]
    return Series(items=own or meaning.labels, separator=" · ")
