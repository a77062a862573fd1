"""A way to carry out every clause of an order, and how well it agrees with the order's notes of cost."""

from dataclasses import dataclass

from bot.orders.actions.fitting import Meaning
from bot.orders.answers import Step
from bot.orders.scanning.tokens import Span
from bot.orders.syntax.clauses import Clause
from bot.orders.words.roles import Role
from engine.protocol.prompt import Action
from engine.protocol.text import Series, Text


@dataclass(frozen=True)
class Deed:
    clause: Clause
    meaning: Meaning
    actions: tuple[Action, ...] = ()
    cost: int = 0
    left: int | None = None
    is_guess: bool = False


@dataclass(frozen=True)
class Plan:
    deeds: tuple[Deed, ...] = ()

    def then(self, deed: Deed) -> "Plan":
        return Plan((*self.deeds, deed))

    @property
    def steps(self) -> list[Step]:
        return [
            Step(action, deed.clause.words, deed.meaning.standing)
            for deed in self.deeds
            for action in deed.actions
        ]

    @property
    def turn(self) -> list[Action]:
        return [action for deed in self.deeds if not deed.meaning.standing for action in deed.actions]

    @property
    def cost(self) -> int:
        return sum(deed.cost for deed in self.deeds)

    @property
    def doubts(self) -> tuple[int, int]:
        """The fewer, the likelier."""
        return len(self.wrong_notes), sum(deed.is_guess for deed in self.deeds)

    @property
    def passed(self) -> list[Span]:
        skipped = [deed.clause.span for deed in self.deeds if deed.is_guess and not deed.actions]
        strays = [token.span for deed in self.deeds for token in deed.meaning.strays]
        return [*skipped, *strays, *self.wrong_notes]

    @property
    def wrong_notes(self) -> list[Span]:
        """A note may price one action, its clause, all since the last note, the whole, or what is left."""
        wrong, since = [], 0
        for deed in self.deeds:
            since += deed.cost
            for place, note in enumerate(deed.clause.notes):
                is_total = place or not deed.cost or note.has(Role.PRICE) or note.start < deed.clause.start
                prices = {deed.cost, since, deed.cost // deed.clause.times, self.cost if is_total else since}
                if note.number not in ({deed.left} if note.has(Role.LEFT) or not deed.actions else prices):
                    wrong.append(note.span)
            since = 0 if deed.clause.notes else since
        return wrong

    def is_clear_of(self, rivals: list["Plan"]) -> bool:
        """Nothing in it is guessed, and something is in each of its rivals."""
        is_open = any(deed.meaning.is_open for deed in self.deeds)
        return not (is_open or any(self.doubts)) and all(any(rival.doubts) for rival in rivals)

    def label_among(self, plans: list["Plan"]) -> Text:
        """Its deeds; or, where the plans differ only in particulars, those that tell it from the others."""
        deeds, *rivals = ([deed for deed in plan.deeds if deed.actions] for plan in (self, *plans))
        shape = [len(deed.actions) for deed in deeds]
        if len(plans) > 1 and all([len(deed.actions) for deed in rival] == shape for rival in rivals):
            labels = [
                [
                    label
                    for label in deed.meaning.labels
                    if any(label not in rival[at].meaning.labels for rival in rivals)
                ]
                for at, deed in enumerate(deeds)
            ]
        else:
            labels = [deed.meaning.labels for deed in deeds for _ in deed.actions[len(deed.meaning.before) :]]
        parts = [Series(items=own, separator=" · ") for own in labels if own]
        return Series(items=parts or [deed.meaning.labels[0] for deed in deeds])


def distinct(plans: list[Plan]) -> list[Plan]:
    actions = [[step.action for step in plan.steps] for plan in plans]
    return [plan for place, plan in enumerate(plans) if actions.index(actions[place]) == place]
