"""The table of a ruleset's GM edits, in which each edit's parameters and effect are defined together."""

from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import dataclass
from functools import cache
from typing import Generic, NamedTuple, Self, TypeVar

from engine.protocol.prompt import Action, Option, Param
from engine.protocol.text import Phrase, phrase
from engine.rules.context import ActionContext
from engine.rules.contract import RESETS_MAX, Amendment

ContentT = TypeVar("ContentT")
StateT = TypeVar("StateT")

Effect = Callable[..., Amendment]
"""Takes an Editing, then the fighter that `unit` names, if any, and then the other arguments by name.

It refuses before it changes anything.
"""


class Editing(NamedTuple, Generic[ContentT, StateT]):
    """What an edit's effect works on."""

    content: ContentT
    state: StateT
    context: ActionContext
    resets_max: bool
    """See RESETS_MAX."""


@dataclass(frozen=True)
class Units(Generic[StateT]):
    """The parameter `unit`, as the ids of those whom an edit can be made to."""

    ids: Callable[[StateT], Iterable[str]]
    if_none: str | None = None
    """The key of why the edit is disabled while there are none, unless it has a `why_not` of its own."""


class _Edit(NamedTuple, Generic[ContentT, StateT]):
    params: tuple[Param | Units[StateT] | Callable[[ContentT, StateT], Param], ...]
    why_not: Callable[[StateT], Phrase | None] | None
    icon: str
    secret: bool
    effect: Effect
    words: str
    """What the keys of its words begin with."""
    listed: Callable[[StateT], bool] | None


class Edits(Generic[ContentT, StateT]):
    """They are offered in the order in which they are defined; of two on one effect, the lower first."""

    def __init__(
        self, ruleset: str, find_unit: Callable[[StateT, str], object], unit_label: str, secret: bool = False
    ) -> None:
        """With `secret`, the words of every edit would give something away."""
        self.ruleset = ruleset
        self._find_unit = find_unit
        self._unit_label = phrase(unit_label)
        self._secret = secret
        self._edits: dict[str, _Edit[ContentT, StateT]] = {}

    @property
    def names(self) -> list[str]:
        return list(self._edits)

    def adds_to(self, other: Self, name: str) -> bool:
        """Whether it has an edit of that name which the other has not, or has in another form."""
        return name in self._edits and self._edits[name] is not other._edits.get(name)

    def copy(self) -> Self:
        """A table with the same edits, to which more can be added."""
        table = copy(self)
        table._edits = dict(self._edits)
        return table

    def define(
        self,
        name: str,
        *params: Param | Units[StateT] | Callable[[ContentT, StateT], Param],
        why_not: Callable[[StateT], Phrase | None] | None = None,
        icon: str | None = None,
        secret: bool = False,
        reworded: str | None = None,
        listed: Callable[[StateT], bool] | None = None,
    ) -> Callable[[Effect], Effect]:
        """Decorates an edit's effect. A parameter whose choices vary is given as a function that makes it.

        The label, hint and usage are the keys RULESET-edit-NAME, -edit-hint-NAME and -edit-usage-NAME.
        One that is `reworded` takes the place of its namesake, and has that in its keys in place of RULESET.
        `listed` says in which battles there is such an edit at all.
        """

        def add(effect: Effect) -> Effect:
            if name in self._edits and not reworded:
                raise ValueError(f"{self.ruleset} defines the edit {name!r} twice")
            words, is_secret = reworded or self.ruleset, secret or self._secret
            self._edits[name] = _Edit(params, why_not, icon or name, is_secret, effect, words, listed)
            return effect

        return add

    def options(self, content: ContentT, state: StateT) -> list[Option]:
        @cache
        def made(source: Units[StateT] | Callable[[ContentT, StateT], Param]) -> Param:
            if isinstance(source, Units):
                return Param("unit", "unit", self._unit_label, choices=list(source.ids(state)))
            return source(content, state)

        options = []
        for name, edit in self._edits.items():
            if edit.listed and not edit.listed(state):
                continue
            reason = edit.why_not(state) if edit.why_not else None
            for units in edit.params:
                if isinstance(units, Units) and units.if_none and not (edit.why_not or made(units).choices):
                    reason = phrase(units.if_none)
            ruleset = edit.words
            option = Option(
                action=name,
                label=phrase(f"{ruleset}-edit-{name}"),
                icon=edit.icon,
                enabled=reason is None,
                reason=reason,
                params=[param if isinstance(param, Param) else made(param) for param in edit.params],
                hint=phrase(f"{ruleset}-edit-hint-{name}"),
                usage=phrase(f"{ruleset}-edit-usage-{name}"),
                secret=edit.secret,
            )
            options.append(option)
        return options

    def apply(self, content: ContentT, state: StateT, action: Action, context: ActionContext) -> Amendment:
        """Makes an edit that was checked against `options`."""
        args = dict(action.args)
        editing = Editing(content, state, context, resets_max=args.pop(RESETS_MAX, False))
        units = [self._find_unit(state, args.pop("unit"))] if "unit" in args else []
        return self._edits[action.action].effect(editing, *units, **args)
