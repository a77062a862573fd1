"""One word, cell, name, number or mark of an order."""

from msgspec import Struct
from msgspec.structs import replace

from bot.orders.words.morphology import Form
from bot.orders.words.roles import ACTING, NAMING, NOTHING, PURPOSES, Role, Senses
from engine.board.grid import Cell

Span = tuple[int, int]
"""Where some words begin and end in the text."""

COMPASS = "grid-direction-"
_MEANINGFUL = {
    *ACTING,
    *PURPOSES,
    Role.THING,
    Role.PROP,
    Role.GEAR,
    Role.FOE,
    Role.PARAM,
    Role.SIDE,
    Role.FACING,
    Role.AGAIN,
}


class Token(Struct, frozen=True, eq=False):
    """It keeps every meaning that it may have, for its verb to choose from."""

    start: int
    end: int
    senses: Senses = {}
    word: str = ""
    """In its dictionary form."""
    form: Form = Form.OTHER
    cell: Cell | None = None
    units: frozenset[str] = NOTHING
    number: int | None = None
    after: Role | None = None
    """The preposition that leads up to it."""
    leading: bool = False
    """It comes before its verb."""
    may_be_subject: bool = False
    is_a_noun: bool = False
    is_guess: bool = False
    """It may well mean something else."""

    def has(self, *roles: Role) -> bool:
        """The parser's commonest call, and a plain loop is the quickest way to answer it."""
        for role in roles:  # noqa: SIM110
            if role in self.senses:
                return True
        return False

    def means(self, role: Role) -> frozenset[str]:
        return self.senses.get(role, NOTHING)

    def as_only(self, role: Role, *meanings: str) -> "Token":
        return Token(self.start, self.end, {role: frozenset(meanings)}, self.word, self.form)

    def without(self, *roles: Role) -> "Token":
        senses = {role: meanings for role, meanings in self.senses.items() if role not in roles}
        return replace(self, senses=senses or {Role.UNKNOWN: NOTHING})

    def is_like(self, other: "Token") -> bool:
        """Whether both name the same particular."""
        if self.means(Role.PARAM) & other.means(Role.PARAM):
            return None in (self.number, other.number) or self.number == other.number
        if self.cell or self.number is not None:
            return (self.cell, self.number) == (other.cell, other.number)
        is_same_unit = self.units & other.units and not other.has(Role.FOE)
        return bool(is_same_unit or self.means(Role.THING) & other.means(Role.THING))

    @property
    def is_a_verb(self) -> bool:
        """As a part of speech. A bare English word is taken for one if it is listed as one."""
        if self.word.isascii() or " " in self.word:
            is_light = self.has(Role.LIGHT) and not self.has(Role.MANNER)
            return is_light or self.has(Role.VERB, Role.PRELUDE) or self.form is Form.OWN
        return self.form > Form.MEANS and not (self.form is Form.FOREIGN and self.has(Role.MANNER))

    @property
    def span(self) -> Span:
        return self.start, self.end

    @property
    def acts(self) -> bool:
        return not ACTING.isdisjoint(self.senses)

    @property
    def actions(self) -> frozenset[str]:
        """All that it can go with."""
        return NOTHING.union(*[actions for role, actions in self.senses.items() if role in ACTING])

    @property
    def named(self) -> frozenset[str]:
        """The actions that it stands for by itself."""
        return NOTHING.union(*[actions for role, actions in self.senses.items() if role in NAMING])

    @property
    def is_flavour(self) -> bool:
        return self.has(Role.FLAVOUR, Role.SCENERY) and not self.matters

    @property
    def is_own_tag(self) -> bool:
        return bool(self.means(Role.TAG))

    @property
    def is_direction(self) -> bool:
        return Role.SIDE in self.senses or any(key.startswith(COMPASS) for key in self.means(Role.THING))

    @property
    def is_figure(self) -> bool:
        """A number that no word has claimed."""
        return self.number is not None and not self.has(Role.PARAM, Role.POOL, Role.COST, Role.PACES)

    @property
    def matters(self) -> bool:
        if self.cell or self.units or self.number is not None or self.senses.get(Role.TIMES):
            return True
        return not _MEANINGFUL.isdisjoint(self.senses)


def mark(start: int, end: int, role: Role) -> Token:
    return Token(start, end, {role: NOTHING})
