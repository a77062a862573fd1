"""Groups an order's tokens into clauses: one verb each, with what was said about it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from bot.orders.answers import Malformed, quoted
from bot.orders.tokens import Token
from bot.orders.vocabulary import ACTING, Role, Vocabulary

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
        return any(token.cell for token in self.arguments)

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
                if clauses and clause.joined and self._continues(clauses[-1], clause):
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
            if not _matters(token):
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
            upcoming = next(filter(_matters, rest), None)
            takes_cell = (
                not clause.actions or clause.actions & self._vocabulary.targeting or self._walks(clause)
            )
            leads_on = bool(upcoming and upcoming.cell)
            return clause.origin is not None or (leads_on and (clause.has_cells or not takes_cell))
        return False

    def _is_another_action(self, clause: Clause, token: Token, rest: list[Token]) -> bool:
        if not clause.actions:
            return clause.has_cells and not token.actions & self._vocabulary.walking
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
            clause.actions = (clause.actions & token.actions) or token.actions
            clause.roles.update(filter(token.has, ACTING))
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
            clause.arguments.append(token)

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
        if clause.origin or clause.has_cells or _is_paced(clause) or (last and self._walks(last)):
            clause.actions = self._vocabulary.walking
        return clause

    def _walks(self, clause: Clause) -> bool:
        return bool(clause.actions & self._vocabulary.walking) if clause.actions else clause.has_cells


def _is_paced(clause: Clause) -> bool:
    """It has a count and, it seems, a direction: "3 north"."""
    counts = any(token.number for token in clause.arguments)
    return counts and any(token.has(Role.THING, Role.SIDE) for token in clause.arguments)


def _matters(token: Token) -> bool:
    valued = token.cell or token.units or token.number is not None or token.means(Role.TIMES)
    return bool(valued) or token.has(*ACTING, Role.THING, Role.SIDE, Role.FACING, Role.AGAIN)


def _stretches(tokens: list[Token]) -> Iterator[tuple[bool, list[Token]]]:
    """The runs between separators, each with whether those before it were all slight."""
    stretch: list[Token] = []
    joined, after = False, None
    for token in _counted(tokens):
        if token.has(Role.AND, Role.THEN):
            if any(map(_matters, stretch)):
                yield joined, stretch
                joined = True
            joined &= token.has(Role.AND)
            stretch, after = [], None
        elif token.senses or _matters(token):
            stretch.append(replace(token, after=after))
            preposition = next((role for role in _PREPOSITIONS if token.has(role)), None)
            if preposition is None:
                after = None if _matters(token) else after
            elif after is not Role.FACING:
                after = preposition
    yield joined, stretch


def _counted(tokens: list[Token]) -> Iterator[Token]:
    """With "3 times" and "3 steps" made into one token each, and the 2 of "2 shots" into a count."""
    padded = [Token(0, 0, {Role.THEN: frozenset()}), *tokens, Token(0, 0), Token(0, 0)]
    taken = False
    for before, token, after, further in zip(padded, tokens, padded[2:], padded[3:], strict=False):
        if taken:
            taken = False
        elif token.number is None or token.cell or before.has(Role.PLAYER):
            yield token
        elif after.has(Role.PACES, Role.TIMES) and not after.means(Role.TIMES):
            taken = True
            yield replace(_as_count(token) if after.has(Role.TIMES) else token, end=after.end)
        elif before.has(Role.AND, Role.THEN) and after.actions:
            yield _as_count(token)
        elif after.has(Role.DEED) or (after.has(Role.MANNER) and further.has(Role.DEED)):
            yield token if before.has(Role.TO, Role.MANNER, Role.DEED) else _as_count(token)
        else:
            yield token


def _as_count(token: Token) -> Token:
    return (
        Token(token.start, token.end, {Role.TIMES: frozenset({str(token.number)})}) if token.number else token
    )
