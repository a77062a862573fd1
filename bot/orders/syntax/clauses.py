"""One action of an order, with all that was said about it."""

from enum import IntEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from bot.orders.scanning.tokens import Span, Token
from bot.orders.syntax.phrases import Joint, Phrase
from bot.orders.words.morphology import Form
from bot.orders.words.roles import NOTHING, Role


class Certainty(IntEnum):
    """That a clause tells what its writer does."""

    FAINT = auto()
    """It is left out of the best reading."""
    LIKELY = auto()
    """It is in the best reading if it is legal, and the player is asked."""
    FIRM = auto()


class Clause(Struct, eq=False):
    phrase: Phrase
    start: int
    end: int
    joint: Joint = Joint.NONE
    """What parts it from the clause before."""
    verbs: list[Token] = []
    """The words that say which action it is, whatever their part of speech."""
    possible: frozenset[str] = NOTHING
    """The actions that all those words go with."""
    named: frozenset[str] = NOTHING
    """The actions that any of them stands for."""
    roles: set[Role] = set()
    arguments: list[Token] = []
    origin: Token | None = None
    """Where its writer says that they stand."""
    count: int | None = None
    notes: list[Token] = []
    """Of what it costs."""
    certainty: Certainty = Certainty.FIRM
    is_negated: bool = False
    corrects: bool = False
    words: str = ""

    @property
    def actions(self) -> frozenset[str]:
        """Those that it most likely means."""
        return self.possible & self.named or self.possible

    @property
    def span(self) -> Span:
        return self.start, self.end

    @property
    def form(self) -> Form | None:
        """That of its main verb; None if it has only nouns and the like."""
        forms = [verb.form for verb in self.verbs if verb.is_a_verb]
        if len(forms) < 2:
            return forms[0] if forms else None
        return max(forms, key=lambda form: (form is Form.OWN, form is not Form.FOREIGN))

    @property
    def times(self) -> int:
        return self.count or 1

    @property
    def cells(self) -> list[Token]:
        return [token for token in self.arguments if token.cell and not (token.leading and token.is_own_tag)]

    @property
    def named_units(self) -> frozenset[str]:
        return NOTHING.union(*(token.units for token in self.arguments if not token.has(Role.FOE)))

    @property
    def has_direction(self) -> bool:
        return any(token.is_direction for token in self.arguments)

    @property
    def has_paces(self) -> bool:
        return any(token.has(Role.PACES) for token in self.arguments)

    @property
    def has_item(self) -> bool:
        return any(token.has(Role.THING, Role.GEAR) and not token.is_direction for token in self.arguments)

    @property
    def is_measured(self) -> bool:
        is_one_step = self.has(Role.STEP) and self.has_direction
        return (
            bool(self.cells)
            or self.has_paces
            or is_one_step
            or any(token.is_figure for token in self.arguments)
        )

    @property
    def is_only_a_note(self) -> bool:
        return not (self.arguments or self.count or self.roles)

    def new_among(self, tokens: list[Token]) -> list[Token]:
        return [token for token in tokens if not any(token.is_like(had) for had in self.arguments)]

    def has(self, *roles: Role) -> bool:
        return not self.roles.isdisjoint(roles)

    def mean(self, actions: frozenset[str]) -> None:
        self.possible = self.named = actions

    def doubt(self) -> None:
        self.certainty = min(self.certainty, Certainty.LIKELY)

    def absorb(self, other: "Clause") -> None:
        """Takes in more words about the same action."""
        if other.phrase.sentence == self.phrase.sentence:
            self.start, self.end = min(self.start, other.start), max(self.end, other.end)
        self.possible = (self.possible & other.possible) or self.possible or other.possible
        self.named |= other.named
        self.verbs += other.verbs
        self.roles |= other.roles
        self.arguments += other.arguments
        self.notes += other.notes
        self.origin = self.origin or other.origin
        if self.count and other.count and self.count != other.count:
            self.doubt()
        self.count = max(self.count or 0, other.count or 0) or None

    def copy(self) -> "Clause":
        return replace(
            self, verbs=[*self.verbs], roles={*self.roles}, arguments=[*self.arguments], notes=[*self.notes]
        )
