"""The clauses that a text comes to, with what was left out on the way."""

from dataclasses import dataclass, field

from bot.orders.scanning.tokens import Span
from bot.orders.syntax.clauses import Certainty, Clause
from bot.orders.words.roles import NOTHING


@dataclass
class Script:
    is_literal: bool = False
    """Wherever the likeliest script had to guess, this one takes the other side."""
    clauses: list[Clause] = field(default_factory=list)
    passed: list[Span] = field(default_factory=list)
    """What may have been meant, and is left out."""
    is_doubtful: bool = False
    is_unlikely: bool = False
    """It is as likely as not to be wrong, so it is shown but not put forward."""
    refused: frozenset[str] = NOTHING
    """The actions that its writer says they do not take."""

    @property
    def last(self) -> Clause | None:
        return self.clauses[-1] if self.clauses else None

    @property
    def deeds(self) -> list[Clause]:
        return [clause for clause in self.clauses if clause.certainty > Certainty.FAINT]

    @property
    def is_sure(self) -> bool:
        is_firm = all(clause.certainty is Certainty.FIRM for clause in self.clauses)
        return is_firm and not (self.is_doubtful or self.is_unlikely or self.passed)

    @property
    def left_out(self) -> list[Span]:
        return self.passed + [clause.span for clause in self.clauses if clause.certainty is Certainty.FAINT]

    def pass_over(self, clause: Clause) -> None:
        self.passed.append(clause.span)

    def guess(self, *, likely: bool) -> bool:
        self.is_doubtful = True
        return likely != self.is_literal
