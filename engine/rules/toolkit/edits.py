"""The table of a ruleset's GM edits, in which each edit's parameters and effect are defined together."""

from collections.abc import Callable
from functools import cache
from typing import Generic, NamedTuple, TypeVar

from engine.protocol.prompt import Action, Option, Param
from engine.protocol.text import Phrase, phrase
from engine.rules.context import ActionContext
from engine.rules.contract import RESETS_MAX, Amendment

ContentT = TypeVar("ContentT")
StateT = TypeVar("StateT")

Effect = Callable[..., Amendment]
"""Takes an Editing, and the edit's checked arguments by name. It refuses before it changes anything."""


class Editing(NamedTuple, Generic[ContentT, StateT]):
    """What an edit's effect works on."""

    content: ContentT
    state: StateT
    context: ActionContext
    resets_max: bool
    """See RESETS_MAX."""


class _Edit(NamedTuple, Generic[ContentT, StateT]):
    params: tuple[Param | Callable[[ContentT, StateT], Param], ...]
    why_not: Callable[[StateT], Phrase | None] | None
    icon: str
    secret: bool
    effect: Effect


class Edits(Generic[ContentT, StateT]):
    """They are offered in the order in which they are defined."""

    def __init__(self, ruleset: str, secret: bool = False) -> None:
        """With `secret`, the words of every edit would give something away."""
        self.ruleset = ruleset
        self._secret = secret
        self._edits: dict[str, _Edit[ContentT, StateT]] = {}

    @property
    def names(self) -> list[str]:
        return list(self._edits)

    def define(
        self,
        name: str,
        *params: Param | Callable[[ContentT, StateT], Param],
        why_not: Callable[[StateT], Phrase | None] | None = None,
        icon: str | None = None,
        secret: bool = False,
    ) -> Callable[[Effect], Effect]:
        """Decorates an edit's effect. A parameter whose choices vary is given as a function that makes it.

        The label, hint and usage are the keys RULESET-edit-NAME, -edit-hint-NAME and -edit-usage-NAME.
        """

        def add(effect: Effect) -> Effect:
            if name in self._edits:
                raise ValueError(f"{self.ruleset} defines the edit {name!r} twice")
            self._edits[name] = _Edit(params, why_not, icon or name, secret or self._secret, effect)
            return effect

        return add

    def options(self, content: ContentT, state: StateT) -> list[Option]:
        @cache
        def made(make: Callable[[ContentT, StateT], Param]) -> Param:
            return make(content, state)

        options = []
        for name, edit in self._edits.items():
            reason = edit.why_not(state) if edit.why_not else None
            option = Option(
                action=name,
                label=phrase(f"{self.ruleset}-edit-{name}"),
                icon=edit.icon,
                enabled=reason is None,
                reason=reason,
                params=[param if isinstance(param, Param) else made(param) for param in edit.params],
                hint=phrase(f"{self.ruleset}-edit-hint-{name}"),
                usage=phrase(f"{self.ruleset}-edit-usage-{name}"),
                secret=edit.secret,
            )
            options.append(option)
        return options

    def apply(self, content: ContentT, state: StateT, action: Action, context: ActionContext) -> Amendment:
        """Makes an edit that was checked against `options`."""
        args = dict(action.args)
        editing = Editing(content, state, context, resets_max=args.pop(RESETS_MAX, False))
        return self._edits[action.action].effect(editing, **args)
