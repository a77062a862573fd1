"""Reads a message, and accepts it as an order only if it has one reading and every word is accounted for."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from bot.orders.actions.fitting import Fitter
from bot.orders.actions.meanings import Interpreter
from bot.orders.actions.situation import Situation
from bot.orders.answers import Again, Ambiguous, Illegal, Malformed, Question, Reading, Step, quoted
from bot.orders.hint import example
from bot.orders.message import MOST_CLAUSES, Message
from bot.orders.planning.branches import Branches
from bot.orders.planning.plans import Plan, distinct
from bot.orders.planning.search import Search, remembering
from bot.orders.scanning.tokens import Span
from bot.orders.syntax.clauses import Certainty, Clause
from bot.orders.syntax.phrases import Voice
from bot.orders.words.choices import choices_of
from bot.orders.words.names import Roll
from bot.orders.words.roles import Role
from bot.orders.words.spelling import visible
from bot.orders.words.vocabulary import Aliases, Vocabulary
from engine.battle.intents import Previewer
from engine.protocol import order
from engine.protocol.prompt import Option, Param
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Preview
from engine.protocol.view import View

MOST_CHARACTERS = 2000
MOST_STEPS = 60
MOST_DEEDS = 20
MOST_IN_A_STORY = 8
MOST_READINGS = 8
SPARE_EFFORT = 120
"""For a search. The longest text has taken so long to scan that it gets a third of this."""


def read_order(
    text: str,
    view: View,
    names: Sequence[str],
    preview: Previewer,
    aliases: Aliases | None = None,
    latest: str | None = None,
) -> Reading:
    """An order that has passed the preview whole. Raises Ambiguous, Question, Illegal or Malformed.

    It raises Again if it needs `latest`, the name of the player's latest action, and has none.
    """
    return Reader(view, names, preview, aliases or {}).read(text, latest)


def read_value(text: str, view: View, names: Sequence[str], option: Option, param: Param) -> object:
    """What a text gives for one parameter, if it holds that and nothing else; otherwise None."""
    alone = replace(option, params=[replace(param, optional=True)])
    try:
        message, fitter = Reader(view, names, lambda actions: Preview(), {}).scanned(text)
        clauses = message.clauses
        says_more = any(clause.is_negated or (clause.verbs and param.kind != "choice") for clause in clauses)
        if (
            says_more
            or message.strange()
            or any(phrase.corrects for phrase in message.phrases)
            or not clauses
        ):
            return None
        for clause in clauses[1:]:
            clauses[0].absorb(clause)
        [meaning, *rivals] = fitter.fitted(alone, clauses[0], Situation.of(view))
    except (Malformed, Illegal):
        return None
    is_unclear = rivals or meaning.strays or meaning.is_guess or meaning.is_open
    return None if is_unclear or meaning.action is None else meaning.action.args.get(param.name)


class Reader:
    """Knows the words of one view, so that several texts can be read against it."""

    def __init__(self, view: View, names: Sequence[str], preview: Previewer, aliases: Aliases) -> None:
        self.view, self.preview = view, preview
        self.vocabulary, self.roll = Vocabulary(view, names, aliases), Roll(view, names)

    def read(self, text: str, latest: str | None = None) -> Reading:
        return _Attempt(self, text, latest).read()

    def scanned(self, text: str) -> tuple[Message, Fitter]:
        if len(text) > MOST_CHARACTERS:
            raise Malformed("orders-too-long", most=MOST_CHARACTERS)
        parts = visible(text), self.view, self.vocabulary, self.roll
        return Message(*parts), Fitter(*parts)


class _Attempt:
    def __init__(self, reader: Reader, text: str, latest: str | None) -> None:
        self._view = view = reader.view
        self._preview, self._vocabulary = remembering(reader.preview), reader.vocabulary
        self._options = view.prompt.options if view.prompt else []
        self._message, fitter = reader.scanned(text)
        if len(self._message.clauses) > MOST_CLAUSES:
            raise Malformed("orders-too-many-steps", most=MOST_DEEDS, steps=MOST_STEPS)
        if latest:
            self._message.repeat(latest)
        self._interpreter = Interpreter(view, self._vocabulary, fitter)
        self._branches = Branches(self._message, view, self._vocabulary, fitter)
        self._script = self._message.script()

    def read(self) -> Reading:
        message, script, deeds = self._message, self._script, self._script.deeds
        if len(deeds) > MOST_IN_A_STORY and message.strange():
            raise Malformed("orders-too-vague")
        if not deeds and not self._branches.are_ordered:
            raise self._no_order()
        search = self._search(deeds)
        plans = search.plans if deeds else [Plan()]
        is_sure = (
            script.is_sure and self._branches.are_sure and not (message.strange() or message.is_withdrawn)
        )
        if is_sure and deeds and plans and not search.is_cut_short and plans[0].is_clear_of(plans[1:]):
            return self._readings(plans[:1])[0]
        is_worth_another = (
            not (script.is_sure or search.is_cut_short) and len(script.clauses) <= MOST_IN_A_STORY // 2
        )
        others = self._search(message.script(is_literal=True).clauses).plans if is_worth_another else []
        if not plans:
            others = [
                plan for plan in others if all(deed.clause.certainty > Certainty.FAINT for deed in plan.deeds)
            ]
        if not (plans or others):
            raise search.obstacle or self._no_order()
        raise self._doubt(plans or others[:1], others[:2])

    def _search(self, clauses: list[Clause]) -> Search:
        if (
            len(clauses) > MOST_DEEDS
            or sum(clause.times * max(1, len(clause.cells)) for clause in clauses) > MOST_STEPS
        ):
            raise Malformed("orders-too-many-steps", most=MOST_DEEDS, steps=MOST_STEPS)
        effort = SPARE_EFFORT * (3 * MOST_CHARACTERS - 2 * len(self._message.text)) // (3 * MOST_CHARACTERS)
        return Search(
            clauses,
            self._interpreter,
            self._view,
            self._preview,
            is_story=bool(self._message.prose),
            effort=effort,
        )

    def _doubt(self, plans: list[Plan], others: list[Plan]) -> Ambiguous:
        best, readings = plans[0], self._readings([*plans, *others])
        has_rivals = any(plan.doubts == best.doubts for plan in plans[1:])
        if any(deed.meaning.is_open for deed in best.deeds):
            doubt = Ambiguous("orders-how-far", readings)
        elif has_rivals and not all(deed.meaning.whole for deed in best.deeds):
            doubt = Ambiguous("orders-which", readings)
        elif self._message.is_withdrawn:
            doubt = Ambiguous("orders-maybe-none", readings)
        else:
            doubt = Ambiguous("orders-ambiguous" if has_rivals else "orders-is-this-right", readings)
            doubt.has_best = not (self._script.is_unlikely or self._leaves_out_a_deed(best))
        passed = [*self._message.strange(), *self._script.left_out, *self._branches.left_out, *best.passed]
        doubt.passed = self._quoted(passed)
        return doubt

    def _leaves_out_a_deed(self, plan: Plan) -> bool:
        """Mere story seldom has a cell to go to, a count or a cost, so a plan without them may be wrong."""
        done = [deed.clause for deed in plan.deeds if deed.actions or not deed.is_guess]
        left = [clause for clause in self._script.clauses if not (clause in done or clause.phrase.is_denied)]
        if any(
            token.cell or (token.number and token.has(Role.PACES, Role.PARAM))
            for deed in plan.deeds
            for token in deed.meaning.strays
        ):
            return True
        goals = {cell.cell for clause in left for cell in clause.cells if cell.after is Role.TO}
        is_led = bool(goals - self._vocabulary.occupied)
        return (is_led and not any(clause.cells for clause in done)) or any(
            clause.notes or (clause.count and clause.actions & self._vocabulary.striking) for clause in left
        )

    def _no_order(self) -> Refusal:
        """What the message seems to speak of is within a tap, but is not put forward."""
        message = self._message
        if any(phrase.is_question and phrase.voice is not Voice.SPEECH for phrase in message.phrases):
            return self._question()
        for token in (token for phrase in message.phrases for token in phrase.strange):
            if token.has(Role.ANYTIME):
                return Malformed("orders-anytime", words=quoted(message.text[token.start : token.end]))
        if message.clauses and all(
            clause.has(Role.AGAIN) and not clause.verbs and clause.phrase.is_bare
            for clause in message.clauses
        ):
            return Again("orders-again-what", example=example(self._view))
        if plans := self._search(self._script.clauses[:3]).plans:
            return Ambiguous("orders-maybe-none", self._readings(plans[:3]))
        return Malformed("orders-empty", example=example(self._view))

    def _question(self) -> Question:
        clauses = [clause for clause in self._message.script(asked=True).clauses if clause.actions][
            :MOST_READINGS
        ]
        named = {action for clause in clauses for action in clause.actions}
        options = [option for option in self._options if option.action in named]
        options = options or [option for option in self._options if option.enabled and option.primary]
        thrown = [clause for clause in clauses if clause.actions & self._vocabulary.placing]
        if not any(
            clause.cells or clause.count or (clause in thrown and clause.arguments) for clause in clauses
        ):
            return Question(None, options, None)
        search = self._search(clauses)
        plans = [
            plan
            for plan in search.plans
            if all(deed.clause in thrown or not deed.is_guess for deed in plan.deeds)
        ]
        obstacle = None if plans else search.obstacle
        return Question(
            self._readings(plans)[0] if plans else None, options, obstacle.reason if obstacle else None
        )

    def _readings(self, plans: list[Plan]) -> list[Reading]:
        plans, message = distinct(plans)[:MOST_READINGS], self._message
        stays_open = self._script.refused & self._vocabulary.closing
        readings = []
        for plan in plans:
            whole, sending = self._branches.order(plan), self._sending(plan)
            steps = [*whole.steps, *(order.Step.of(step.action) for step in sending)]
            whole = replace(whole, steps=steps, prose=message.prose, aloud=message.aloud)
            whole = replace(whole, whole_turn=False) if stays_open else whole
            readings.append(Reading(plan.label_among(plans), [*plan.steps, *sending], whole))
        return readings

    def _sending(self, plan: Plan) -> list[Step]:
        """A typed blow, which is what has odds against a unit, is meant to fall, not to wait as a draft."""
        prompt, turn = self._view.prompt, plan.turn
        options = {option.action: option for option in self._options}
        last = options.get(turn[-1].action) if turn else None
        params = [
            param for action in turn if action.action in options for param in options[action.action].params
        ]
        targets = (choice for param in params if param.kind == "unit" for choice in choices_of(param))
        if not (prompt and last and last.draft and any(target.odds is not None for target in targets)):
            return []
        return (
            []
            if self._preview([*turn, prompt.default]).refusal
            else [Step(prompt.default, plan.steps[-1].words)]
        )

    def _quoted(self, spans: Iterable[Span]) -> list[str]:
        """Words with no more than a short one between them are quoted together."""
        text, runs = self._message.text, list[Span]()
        for start, end in sorted(spans):
            if runs and start - runs[-1][1] <= len(" in ") and "\n" not in text[runs[-1][1] : start]:
                runs[-1] = runs[-1][0], max(end, runs[-1][1])
            else:
                runs.append((start, end))
        return [quoted(text[start:end]) for start, end in runs]
