"""Groups an order's tokens into clauses: one verb each, with what was said about it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from bot.orders.answers import Malformed, quoted
from bot.orders.figures import counted, labelled
from bot.orders.tokens import Token
from bot.orders.vocabulary import ACTING, Role, Vocabulary
from bot.orders.ways import directions

_PREPOSITIONS = (Role.FROM, Role.VIA, Role.FACING, Role.TO)


@dataclass
class Clause:
    start: int
    end: int
    actions: frozenset[str] = frozenset()
    """All that its words may mean."""
    roles: set[Role] = field(default_factory=set)
    """The kinds of word that have said which action it is."""
    origin: Token | None = None
    """Where its author says that they stand."""
    arguments: list[Token] = field(default_factory=list)
    times: int = 1
    joined: bool = False
    """No more than a comma or an "and" parts it from the one before."""
    words: str = ""

    @property
    def has_cells(self) -> bool:
        return any(token.cell and not (token.leading and token.is_own_tag) for token in self.arguments)

    @property
    def steps(self) -> int:
        return self.times * max(1, sum(token.cell is not None for token in self.arguments))

    def absorb(self, other: "Clause") -> None:
        self.end = other.end
        self.actions = (self.actions & other.actions) or self.actions or other.actions
        self.roles |= other.roles
        self.origin = self.origin or other.origin
        self.arguments += other.arguments
        self.times *= other.times


class Grammar:
    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self._text, self._vocabulary = text, vocabulary

    def clauses(self, tokens: list[Token]) -> list[Clause]:
        clauses: list[Clause] = []
        for joined, stretch in _stretches(tokens):
            for place, clause in enumerate(self._cut(stretch)):
                clause.joined = joined and not place
                if clauses and clauses[-1].roles == {Role.ANSWER} and clause.roles - {Role.ANSWER}:
                    # What follows a "yes" or a "no" says the same more exactly.
                    clauses[-1] = clause
                elif clauses and self._goes_with(clauses[-1], clause):
                    clauses[-1].absorb(clause)
                else:
                    clauses.append(self._with_verb(clause, clauses[-1] if clauses else None))
        for clause in clauses:
            clause.words = self._text[clause.start : clause.end]
        return clauses

    def _cut(self, stretch: list[Token]) -> list[Clause]:
        """The clauses of a run of words that has no punctuation to go by."""
        clauses: list[Clause] = []
        lead: int | None = None
        for place, token in enumerate(stretch):
            lead = token.start if lead is None else lead
            if not token.matters:
                if clauses and not token.has(*_PREPOSITIONS):
                    clauses[-1].end, lead = token.end, None
                continue
            if not clauses or self._begins_another(clauses[-1], token, stretch[place + 1 :]):
                clauses.append(Clause(lead, token.end))
            self._add(clauses[-1], token)
            lead = None
        return clauses

    def _begins_another(self, clause: Clause, token: Token, rest: list[Token]) -> bool:
        if token.actions:
            return self._is_another_action(clause, token, rest)
        if token.has(Role.FACING):
            return bool(clause.actions or clause.has_cells) and not clause.actions & self._vocabulary.facing
        if token.cell and token.after is Role.FROM:
            upcoming = next((it for it in rest if it.matters), None)
            takes_cell = (
                not clause.actions or clause.actions & self._vocabulary.targeting or self._walks(clause)
            )
            leads_on = bool(upcoming and upcoming.cell)
            return clause.origin is not None or (leads_on and (clause.has_cells or not takes_cell))
        return False

    def _is_another_action(self, clause: Clause, token: Token, rest: list[Token]) -> bool:
        if not clause.actions:
            walking = self._vocabulary.walking
            return clause.has_cells and bool(walking) and not token.actions & walking
        if self._fills(clause, token):
            return False
        if token.actions & clause.actions:
            if token.has(Role.MANNER):
                return Role.MANNER in clause.roles
            return Role.DEED in clause.roles or (token.has(Role.VERB) and Role.VERB in clause.roles)
        if (
            self._walks(clause)
            or token.has(Role.VERB, Role.DEED)
            or (rest and rest[0].actions & token.actions)
        ):
            return True
        raise Malformed("orders-clash", words=quoted(self._text[clause.start : token.end]))

    def _add(self, clause: Clause, token: Token) -> None:
        clause.end = token.end
        if token.actions:
            if not self._fills(clause, token):
                clause.actions = (clause.actions & token.actions) or token.actions
                clause.roles.update(filter(token.has, ACTING))
            if token.has(Role.THING) or token.number is not None:
                clause.arguments.append(token)
        elif token.has(Role.FACING):
            clause.actions = clause.actions or self._vocabulary.turning
            clause.roles.add(Role.FACING)
        elif token.has(Role.AGAIN):
            clause.roles.add(Role.AGAIN)
        elif token.means(Role.TIMES):
            clause.times *= int(min(token.means(Role.TIMES)))
        elif token.cell and token.after is Role.FROM:
            clause.origin = token
        else:
            clause.arguments.append(replace(token, leading=not clause.actions))

    def _params(self, clause: Clause, *tokens: Token) -> set[str]:
        return {name for it in tokens for name in self._vocabulary.params_for(clause.actions, it.senses)}

    def _fills(self, clause: Clause, token: Token) -> bool:
        """Whether it gives a parameter that the clause still lacks, as "dodge" does after "defend"."""
        if not (token.has(Role.THING) or token.number is not None):
            return False
        return bool(self._params(clause, token) - self._params(clause, *clause.arguments))

    def _repeats(self, last: Clause, clause: Clause) -> bool:
        """Whether it gives a named number anew: "Boris with 3 dice, Pavel with 2 dice"."""
        figures = [token for token in clause.arguments if token.number is not None]
        return bool(self._params(last, *figures) & self._params(last, *last.arguments))

    def _goes_with(self, last: Clause, clause: Clause) -> bool:
        if clause.roles == {Role.ANSWER} and last.actions & clause.actions:
            return True
        if self._repeats(last, clause):
            return False
        first = clause.arguments[0] if clause.arguments else None
        if (
            first
            and self._fills(last, first)
            and (first.actions or not clause.actions)
            and not clause.has_cells
        ):
            return clause.joined or first.has(Role.PARAM)
        return clause.joined and self._continues(last, clause)

    def _continues(self, last: Clause, clause: Clause) -> bool:
        """Whether a comma or an "and" stands inside one action: "Ж1, Ж2", "aim and fire"."""
        if not clause.actions:
            if clause.origin or Role.AGAIN in clause.roles:
                return False
            return self._walks(last) or not (clause.has_cells or _is_paced(clause))
        if clause.roles == {Role.FACING}:
            return bool(last.actions & self._vocabulary.facing) and not last.arguments
        if (last.arguments and clause.arguments) or min(last.times, clause.times) > 1:
            return False
        manner, verb = (last, clause) if last.roles == {Role.MANNER} else (clause, last)
        return (
            manner.roles == {Role.MANNER} and Role.MANNER not in verb.roles and manner.actions < verb.actions
        )

    def _with_verb(self, clause: Clause, last: Clause | None) -> Clause:
        if clause.actions:
            return clause
        if Role.AGAIN in clause.roles and last:
            arguments = clause.arguments or list(last.arguments)
            return replace(clause, actions=last.actions, roles=set(ACTING), arguments=arguments)
        if last and self._repeats(last, clause):
            clause.actions = last.actions
        elif clause.origin or clause.has_cells or _is_paced(clause) or (last and self._walks(last)):
            clause.actions = self._vocabulary.walking
        return clause

    def _walks(self, clause: Clause) -> bool:
        return bool(clause.actions & self._vocabulary.walking) if clause.actions else clause.has_cells


def _is_paced(clause: Clause) -> bool:
    """It has a count and, it seems, a direction: "3 north"."""
    counts = any(token.is_figure for token in clause.arguments)
    return counts and any(token.has(Role.SIDE) or directions(token, None) for token in clause.arguments)


def _stretches(tokens: list[Token]) -> Iterator[tuple[bool, list[Token]]]:
    """The runs between separators, each with whether those before it were all slight."""
    stretch: list[Token] = []
    joined, after = False, None
    for token in counted(labelled(tokens)):
        if token.has(Role.AND, Role.THEN):
            if any(it.matters for it in stretch):
                yield joined, stretch
                joined = True
            joined &= token.has(Role.AND)
            stretch, after = [], None
        elif token.senses or token.matters:
            stretch.append(replace(token, after=after))
            preposition = next((role for role in _PREPOSITIONS if token.has(role)), None)
            if preposition is None:
                after = None if token.matters else after
            elif after is not Role.FACING:
                after = preposition
    yield joined, stretch
