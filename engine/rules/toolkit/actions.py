"""A seat's actions. Each is defined once, as a Rule, and prompts, play and previews all read one table."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from msgspec.structs import replace

from engine.protocol.events import Seat
from engine.protocol.later_options import LaterOptions
from engine.protocol.prompt import Action, Option, Param, checked
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Preview
from engine.protocol.text import Phrase, Text, phrase
from engine.rules.context import ActionContext

MOST_RANKED = 4

Args = dict[str, Any]


class Decision(Protocol):
    """What a seat is asked, and the facts that its options are made from. The seat knows all of it."""

    @property
    def kind(self) -> str: ...


StateT = TypeVar("StateT")
DecisionT = TypeVar("DecisionT")
PlanT = TypeVar("PlanT")


class Act(NamedTuple, Generic[StateT]):
    """An action as it is carried out. Its arguments have been checked."""

    state: StateT
    context: ActionContext
    seat: Seat
    args: Args


def phrase_if(condition: object, key: str, /, **args: int | str | Text) -> Phrase | None:
    """Reasons to refuse are chained with `or`, the weightiest first."""
    return phrase(key, **args) if condition else None


class Rule(ABC, Generic[StateT, DecisionT, PlanT]):
    """One action: what is offered, what it does, and what a preview foresees."""

    ruleset: str
    draft: ClassVar[bool] = False
    """See Option.draft."""

    def __init__(self, name: str, icon: str | None = None, primary: bool = False) -> None:
        """With `primary`, it keeps its place under the thumb even while it is refused."""
        self.name = name
        self.icon = icon or name
        self.primary = primary
        self.label: Text = phrase(f"{self.ruleset}-action-{name}")
        self.hint: Text = phrase(f"{self.ruleset}-hint-{name}")

    def offer(self, decision: DecisionT, /) -> Option | None:
        """Its parameters, its cost and why it is refused, made with `option`. None leaves it unlisted."""
        return self.option()

    @abstractmethod
    def carry_out(self, act: Act[StateT], /) -> None:
        """Changes the battle, or raises a Refusal first."""

    def foresee(self, plan: PlanT, decision: DecisionT, args: Args, /) -> None:
        """Changes a plan in the same way, as far as its author can know."""

    def offered(self, decision: DecisionT, /) -> Option | None:
        """What the table lists: the offer, with whatever a ruleset adds to all of its offers."""
        return self.offer(decision)

    def why_unlisted(self, decision: DecisionT, /) -> Phrase | None:
        """Explains why there is no such option, to whoever typed it all the same."""
        return None

    def why_not_with(self, decision: DecisionT, args: Args, /) -> Phrase | None:
        """Explains an argument that is not among the choices."""
        return None

    def option(
        self, *params: Param, why_not: Phrase | None = None, primary: bool = False, **fields: Any
    ) -> Option:
        """`fields` are an Option's. The words are RULESET-action-NAME and RULESET-hint-NAME unless given."""
        return Option(
            action=self.name,
            params=list(params),
            enabled=why_not is None,
            reason=why_not,
            primary=self.primary or (primary and why_not is None),
            draft=self.draft,
            **{"label": self.label, "hint": self.hint, "icon": self.icon, **fields},
        )


class Actions(Generic[StateT]):
    """The table of a ruleset's actions."""

    def __init__(
        self, rules: Mapping[str, Sequence[Rule[StateT, Any, Any]]], ranking: Sequence[str] = ()
    ) -> None:
        """`rules` are those of each kind of decision, in the order of its prompt.

        Of the actions in `ranking`, only the first MOST_RANKED that are offered as primary stay so.
        """
        self._rules = rules
        self._ranking = ranking
        self.anytime_names = {rule.name for rule in rules.get("anytime", ())}
        self.by_name: dict[str, Rule[StateT, Any, Any]] = {}
        for rule in (rule for listed in rules.values() for rule in listed):
            if self.by_name.setdefault(rule.name, rule) is not rule:
                raise ValueError(f"{rule.ruleset} defines the action {rule.name!r} twice")

    def options(self, decision: Decision, among: Collection[str] | None = None) -> list[Option]:
        rules = self._rules[decision.kind]
        if among is not None:
            rules = [rule for rule in rules if rule.name in among]
        options = {rule.name: option for rule in rules if (option := rule.offered(decision))}
        ranked = [name for name in self._ranking if name in options and options[name].primary]
        for name in ranked[MOST_RANKED:]:
            options[name] = replace(options[name], primary=False)
        return list(options.values())

    def check(self, decision: Decision, answer: Action) -> tuple[Option, Args]:
        """The option that is answered, and the arguments in their proper types. Raises a Refusal."""
        rule = self.by_name.get(answer.action)
        if rule is None or rule not in self._rules[decision.kind]:
            raise Refusal("refusal-unknown-action")
        option = rule.offered(decision)
        if option is None:
            reason = rule.why_unlisted(decision) or phrase("refusal-unknown-action")
            raise Refusal(reason.key, **reason.args)
        try:
            return option, checked(answer, [option]).args
        except Refusal as refusal:
            is_bad_argument = refusal.reason.key == "refusal-bad-argument"
            if is_bad_argument and (why := rule.why_not_with(decision, answer.args)):
                raise Refusal(why.key, **why.args) from None
            raise

    def first_open(self, decision: Decision, answers: Iterable[Action]) -> Action | None:
        """The first of the answers that would be accepted, checked."""
        for answer in answers:
            with suppress(Refusal):
                return Action(answer.action, self.check(decision, answer)[1])
        return None

    def carry_out(self, state: StateT, context: ActionContext, seat: Seat, answer: Action) -> None:
        self.by_name[answer.action].carry_out(Act(state, context, seat, answer.args))


class Plan(ABC):
    """An order, played out over what its author knows."""

    def __init__(self) -> None:
        self.shown = Preview()
        self.costs: list[int] = []
        self.cost = 0
        """Of the action that is being foreseen. It is the option's, unless `foresee` knows better."""
        self.refusal: Phrase | None = None
        self.confirm: Text | None = None
        """See Preview.confirm. It is the options', unless `foresee` or `finish` knows better."""

    @abstractmethod
    def decision_for(self, answer: Action, /) -> Decision:
        """What the next action would answer. Raises a Refusal if the order can go no further."""

    def finish(self) -> Decision | None:
        """Shows what the whole order comes to, and gives the new decision that it leads to, if any."""
        return None

    def show(self, **fields: Any) -> None:
        """Sets fields of the Preview."""
        self.shown = replace(self.shown, **fields)

    def add(self, table: Actions[Any], answer: Action) -> None:
        decision = self.decision_for(answer)
        option, args = table.check(decision, answer)
        self.cost = option.cost or 0
        self.confirm = option.question_for(args) or self.confirm
        table.by_name[answer.action].foresee(self, decision, args)
        self.costs.append(self.cost)

    def follow(self, table: Actions[Any], order: Sequence[Action]) -> None:
        """Adds actions up to the first that is refused."""
        try:
            for answer in order:
                self.add(table, answer)
        except Refusal as refusal:
            self.refusal = refusal.reason

    def preview(self, table: Actions[Any], order: Sequence[Action]) -> Preview:
        self.follow(table, order)
        following = self.finish()
        then = LaterOptions(partial(table.options, following)) if following else []
        return replace(self.shown, costs=self.costs, refusal=self.refusal, confirm=self.confirm, then=then)
