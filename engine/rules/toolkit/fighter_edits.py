"""The GM edits of a ruleset in which each seat has a fighter: setting a gauge, and bringing in another."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Protocol

from msgspec.structs import replace

from engine.protocol.events import Seat
from engine.protocol.prompt import Param
from engine.protocol.text import Phrase, Text
from engine.rules.content import MONSTERS, Named
from engine.rules.contract import Amendment
from engine.rules.encounter import Enemy
from engine.rules.setup import Entrant
from engine.rules.toolkit import newcomers, params
from engine.rules.toolkit.edits import ContentT, Editing, Edits, Effect, StateT, Units
from engine.rules.toolkit.enemies import enemy_from, note_role
from engine.rules.toolkit.fighters import Seated
from engine.rules.toolkit.sides import side_names


class Identified(Protocol):
    @property
    def id(self) -> str: ...


class Newcomer(Entrant, frozen=True, kw_only=True):
    seat: Seat
    alias: Text
    role: Enemy
    """As if an encounter had prepared it."""


class FighterEdits(Edits[ContentT, StateT]):
    def __init__(
        self, ruleset: str, fighters: Callable[[StateT], Sequence[Identified]], secret: bool = False
    ) -> None:
        def find(state: StateT, unit: str) -> Identified:
            return next(fighter for fighter in fighters(state) if fighter.id == unit)

        super().__init__(ruleset, find, f"{ruleset}-param-unit", secret)
        self._fighters = fighters

    def among(
        self, fighters: Callable[[StateT], Iterable[Identified]], if_none: str | None = None
    ) -> Units[StateT]:
        return Units(lambda state: (fighter.id for fighter in fighters(state)), if_none)

    def define_gauges(
        self, labels: Mapping[str, Text], most: int, secret: bool = False
    ) -> Callable[[Effect], Effect]:
        """Decorates the effect of `hp` and `set`, which takes the fighter, `value` and `gauge`."""
        anyone, value = self.among(self._fighters), params.gauge_value(self.ruleset, most)

        def add(effect: Effect) -> Effect:
            self.define("hp", anyone, value, secret=secret)(lambda *to, value: effect(*to, "hp", value))
            return self.define("set", anyone, params.gauge(self.ruleset, labels), value, secret=secret)(
                effect
            )

        return add

    def define_spawn(
        self,
        kits: Callable[[ContentT], Mapping[str, Named]],
        seated: Callable[[StateT], Sequence[Seated]],
        *place: Param | Callable[[ContentT, StateT], Param],
        why_not: Callable[[StateT], Phrase | None] | None = None,
    ) -> Callable[[Effect], Effect]:
        """Decorates the effect of `spawn`, which takes a Newcomer and the arguments of `place`."""
        ruleset = self.ruleset

        def kit(content: ContentT, state: StateT) -> Param:
            return params.kit(ruleset, kits(content))

        def side(content: ContentT, state: StateT) -> Param:
            own = newcomers.gms_side(seated(state))
            return params.side(ruleset, side_names(ruleset, seated(state), own), own)

        def why_no_more(state: StateT) -> Phrase | None:
            return newcomers.why_no_more(ruleset, seated(state))

        def add(effect: Effect) -> Effect:
            def spawn(edit: Editing[ContentT, StateT], kit: str, **args: Any) -> Amendment:
                present, seat = seated(edit.state), edit.context.seats
                joined = params.chosen_side(args.pop("side", None), newcomers.gms_side(present))
                role = enemy_from(kit, args)
                if not role.name and kit in getattr(edit.content, MONSTERS, ()):
                    role = replace(role, name=kits(edit.content)[kit].called(f"{ruleset}-kit-{kit}"))
                args.pop("name", None)
                alias = newcomers.alias_for(ruleset, role.name, seat, present)
                amendment = effect(edit, Newcomer(kit, joined, seat=seat, alias=alias, role=role), **args)
                if joined == newcomers.gms_side(present):
                    note_role(edit.state, seat, role)
                return amendment

            name = params.newcomer_name(ruleset)
            return self.define("spawn", kit, *place, name, side, why_not=why_not or why_no_more)(spawn)

        return add
