"""The enemies of a scene: those who wait off the field, their arrival, and the way back to an encounter.

One who waits has no seat, no id and no number, and is in nobody's knowledge, so nothing can tell of them.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Generic

from msgspec import Struct
from msgspec.structs import replace

from engine.board.grid import Cell
from engine.protocol.events import Seat
from engine.protocol.prompt import Choice, Param
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Marker
from engine.protocol.text import CellName, Phrase, Series, Text, phrase, verbatim
from engine.rules.contract import Amendment
from engine.rules.encounter import Encounter, Enemy, Loot
from engine.rules.setup import Setup
from engine.rules.toolkit import params
from engine.rules.toolkit.actions import phrase_if
from engine.rules.toolkit.edits import ContentT, Editing, Edits, StateT
from engine.rules.toolkit.newcomers import MOST_SPAWNED, numbered

LAST_ARRIVAL = 99
EVERYONE = "all"
BY_HAND = "off"

_CONDUCT = params.choice(
    "conduct",
    "scene-param-conduct",
    {
        "guard": phrase("encounter-conduct-guard"),
        "hunt": phrase("encounter-conduct-hunt"),
        BY_HAND: phrase("encounter-conduct-gm"),
    },
)


class Enemies(Struct, omit_defaults=True):
    """A scene's state keeps it as `enemies`. Any other battle's has that unset."""

    waiting: dict[int, Enemy] = {}
    """By numbers that are never used again, so that a late tap cannot call in another."""
    prepared: int = 0
    roles: dict[int, Enemy] = {}
    """Of those who have come onto the field, by the keys that their ruleset gave them."""

    def add(self, enemy: Enemy) -> None:
        self.prepared += 1
        self.waiting[self.prepared] = enemy

    @property
    def are_due(self) -> bool:
        """Some will come without the GM's word."""
        return any(enemy.arrives is not None for enemy in self.waiting.values())


class EnemyRules(ABC, Generic[ContentT, StateT]):
    """What one ruleset makes of them."""

    ruleset: str
    since: int
    """The revision from which its scenes have them."""

    @abstractmethod
    def cast(self, content: ContentT, /) -> Mapping[str, Text]:
        """The names of the kits and monsters that an enemy may be."""

    @abstractmethod
    def round_of(self, state: StateT, /) -> int: ...

    @abstractmethod
    def enter(self, edit: Editing[ContentT, StateT], enemy: Enemy, /) -> int:
        """Puts it on the field and gives its key, or raises a Refusal first if there is no room."""

    @abstractmethod
    def as_it_stands(self, state: StateT, key: int, role: Enemy, /) -> Enemy | None:
        """With its present place and health. None once it is out."""

    @abstractmethod
    def name_at(self, state: StateT, key: int, /) -> Text: ...

    def check_place(self, state: StateT, enemy: Enemy, /) -> None:
        """Refuses a place on which nobody could ever stand."""

    def key_at(self, state: StateT, seat: Seat, /) -> int | None:
        """That of the fighter whom the seat is asked about."""
        return seat

    def party_cells(self, state: StateT, /) -> list[Cell]:
        return []

    def lying(self, state: StateT, /) -> list[Loot]:
        return []

    def announce(self, edit: Editing[ContentT, StateT], text: Text, /) -> None:
        edit.context.announce(text, "journal")

    def leave_loot(self, edit: Editing[ContentT, StateT], key: int, role: Enemy, /) -> None:
        """Where nothing can lie on the field, the journal names it, and the GM hands it out."""
        weapons = getattr(edit.content, "weapons", {})
        things = [
            phrase(
                "scene-loot",
                item=weapons[item].called(f"{self.ruleset}-weapon-{item}") if item in weapons else item,
                count=count,
            )
            for item, count in role.loot.items()
        ]
        name = self.name_at(edit.state, key)
        self.announce(edit, phrase("scene-log-loot", name=name, loot=Series(things)))

    def has_fallen(self, state: StateT, key: int, role: Enemy, /) -> bool:
        return self.as_it_stands(state, key, role) is None

    def name_of(self, content: ContentT, enemy: Enemy) -> Text:
        return enemy.name or self.cast(content)[enemy.kit]

    def prepare(self, state: Any, setup: Setup) -> None:
        if setup.scene and setup.revision >= self.since:
            state.enemies = Enemies()
            for enemy in setup.encounter.enemies if setup.encounter else ():
                state.enemies.add(enemy)

    def catch_up(self, edit: Editing[ContentT, StateT]) -> bool:
        """Has the fallen leave their loot, and brings in those whose round has come. True if any came."""
        enemies, round_ = enemies_of(edit.state), self.round_of(edit.state)
        for key, role in enemies.roles.items():
            if role.loot and self.has_fallen(edit.state, key, role):
                self.leave_loot(edit, key, role)
                enemies.roles[key] = replace(role, loot={})
        waiting = dict(enemies.waiting)
        for number, enemy in waiting.items():
            if enemy.arrives is not None and enemy.arrives <= round_:
                with suppress(Refusal):
                    self.bring_in(edit, number)
        return len(enemies.waiting) < len(waiting)

    def bring_in(self, edit: Editing[ContentT, StateT], number: int) -> None:
        enemies = enemies_of(edit.state)
        enemy = enemies.waiting[number]
        enemies.roles[self.enter(edit, enemy)] = enemy
        del enemies.waiting[number]

    def encounter_of(self, state: StateT) -> Encounter:
        """Rounds are counted from the present one."""
        enemies, gone_by = enemies_of(state), self.round_of(state) - 1
        waiting = (
            replace(enemy, arrives=enemy.arrives and max(enemy.arrives - gone_by, 1))
            for enemy in enemies.waiting.values()
        )
        fielded = (replace(enemy, arrives=1) for enemy in self._standing(state).values())
        return Encounter(self.party_cells(state), [*fielded, *waiting], self.lying(state))

    def markers(self, content: ContentT, state: StateT) -> list[Marker]:
        """Of those who wait, each with its round."""
        waiting = enemies_of(state).waiting
        return [
            Marker(cell, "reserve", Series([name, _when(waiting[number])]), value=waiting[number].arrives)
            for number, name in self._names_of_waiting(content, state).items()
            if (cell := waiting[number].cell)
        ]

    def define_edits(
        self, edits: Edits[ContentT, StateT], *where: Param | Callable[[ContentT, StateT], Param]
    ) -> None:
        """Adds those of a scene. `where` is the parameter `cell` or `place`, if the rules have either."""

        def kit(content: ContentT, state: StateT) -> Param:
            return params.choice("kit", "scene-param-kit", self.cast(content))

        def whom(content: ContentT, state: StateT) -> Param:
            waiting = enemies_of(state).waiting
            choices = [
                Choice(str(number), name, hint=_where_and_when(waiting[number]))
                for number, name in self._names_of_waiting(content, state).items()
            ]
            everyone = Choice(EVERYONE, phrase("scene-everyone"))
            return Param("whom", "choice", phrase("scene-param-whom"), [*choices, everyone])

        def fielded(content: ContentT, state: StateT, everyone: bool = False) -> Param:
            labels = {f"enemy{key}": self.name_at(state, key) for key in self._standing(state)}
            labels |= {EVERYONE: phrase("scene-everyone")} if everyone else {}
            return params.choice("whom", "scene-param-whom", labels)

        round_ = params.number("round", "scene-param-round", 1, LAST_ARRIVAL, optional=True)
        name = params.newcomer_name(self.ruleset)
        shared: dict[str, Any] = {
            "icon": "spawn",
            "secret": True,
            "reworded": "scene",
            "listed": _has_enemies,
        }
        edits.define("reserve", kit, *where, round_, name, why_not=_no_more, **shared)(self._reserve)
        edits.define("call", whom, why_not=_nobody_waits, **shared)(self._call)
        shared |= {"icon": "computer", "why_not": self._nobody_stands}
        edits.define("conduct", partial(fielded, everyone=True), _CONDUCT, **shared)(self._conduct)
        for cell in (param for param in where if isinstance(param, Param) and param.kind == "cell"):
            edits.define("patrol", fielded, cell, **shared)(self._patrol)

    def _reserve(self, edit: Editing[ContentT, StateT], kit: str, **args: Any) -> Amendment:
        enemy = replace(enemy_from(kit, args), arrives=args.get("round"))
        self.check_place(edit.state, enemy)
        if enemy.arrives is not None and enemy.arrives <= (now := self.round_of(edit.state)):
            raise Refusal("scene-refusal-round-has-come", round=now)
        enemies_of(edit.state).add(enemy)
        return Amendment(None, Series([self.name_of(edit.content, enemy), _where_and_when(enemy)]), None)

    def _call(self, edit: Editing[ContentT, StateT], whom: str) -> Amendment:
        """The ruleset tells of an arrival if it is seen. Of several, those who find no room go on waiting."""
        waiting = dict(enemies_of(edit.state).waiting)
        first, *others = waiting if whom == EVERYONE else [int(whom)]
        self.bring_in(edit, first)
        for number in others:
            with suppress(Refusal):
                self.bring_in(edit, number)
        come = (enemy for number, enemy in waiting.items() if number not in enemies_of(edit.state).waiting)
        names = Series([self.name_of(edit.content, enemy) for enemy in come])
        return Amendment(None, names, None, hushed=bool(edit.context.events))

    def _conduct(self, edit: Editing[ContentT, StateT], whom: str, conduct: str) -> Amendment:
        return self._recast(edit.state, whom, conduct=None if conduct == BY_HAND else conduct)

    def _patrol(self, edit: Editing[ContentT, StateT], whom: str, cell: Cell) -> Amendment:
        self.check_place(edit.state, Enemy("", cell=cell))
        return self._recast(edit.state, whom, conduct="patrol", route=[cell])

    def _recast(self, state: StateT, whom: str, **duty: Any) -> Amendment:
        """Its post is wherever it stands now."""
        roles = enemies_of(state).roles
        for key, now in self._standing(state).items():
            if whom in (EVERYONE, f"enemy{key}"):
                roles[key] = replace(roles[key], cell=now.cell, facing=now.facing, **{"route": []} | duty)
        return Amendment(None, None, None)

    def _names_of_waiting(self, content: ContentT, state: StateT) -> dict[int, Text]:
        names: dict[int, Text] = {}
        for number, enemy in enemies_of(state).waiting.items():
            names[number] = numbered(self.name_of(content, enemy), names.values())
        return names

    def _standing(self, state: StateT) -> dict[int, Enemy]:
        roles = enemies_of(state).roles.items()
        return {key: now for key, role in roles if (now := self.as_it_stands(state, key, role))}

    def _nobody_stands(self, state: StateT) -> Phrase | None:
        return phrase_if(not self._standing(state), "scene-refusal-nobody-stands")


def enemies_of(state: Any) -> Enemies:
    enemies: Enemies = state.enemies
    return enemies


def note_role(state: Any, key: int, role: Enemy) -> None:
    """Of an enemy whom the GM has added by hand, if it is a scene."""
    if state.enemies:
        state.enemies.roles[key] = role


def enemy_from(kit: str, args: Mapping[str, Any]) -> Enemy:
    """As the arguments of a GM's edit describe it."""
    name, place = args.get("name"), args.get("place")
    return Enemy(kit, verbatim(name) if name else None, args.get("cell"), int(place) if place else None)


def kit_names(ruleset: str, *sections: Mapping[str, Any]) -> dict[str, Text]:
    """Each section's entries are Named."""
    return {kit: entry.called(f"{ruleset}-kit-{kit}") for part in sections for kit, entry in part.items()}


def starts_of(setup: Setup) -> Sequence[Cell]:
    """The party's, if an encounter gives any."""
    return setup.encounter.starts if setup.scene and setup.encounter else ()


def _when(enemy: Enemy) -> Text:
    return (
        phrase("scene-arrives", round=enemy.arrives) if enemy.arrives else phrase("scene-arrives-at-a-word")
    )


def _where_and_when(enemy: Enemy) -> Text:
    return Series([CellName(enemy.cell), _when(enemy)]) if enemy.cell else _when(enemy)


def _has_enemies(state: Any) -> bool:
    return bool(state.enemies)


def _no_more(state: Any) -> Phrase | None:
    enemies = enemies_of(state)
    is_full = len(enemies.waiting) + len(enemies.roles) >= MOST_SPAWNED
    return phrase_if(is_full, "scene-refusal-too-many", most=MOST_SPAWNED)


def _nobody_waits(state: Any) -> Phrase | None:
    return phrase_if(not enemies_of(state).waiting, "scene-refusal-nobody-waits")
