"""How the GM's fighters come onto the field, and how they stand on it."""

from collections.abc import Mapping

from msgspec.structs import replace

from engine.board.grid import Cell
from engine.protocol.text import CellName, Text, phrase
from engine.rules.encounter import Enemy
from engine.rules.setup import Entrant
from engine.rules.toolkit import cells
from engine.rules.toolkit.edits import Editing
from engine.rules.toolkit.enemies import EnemyRules, kit_names
from engine.rules.toolkit.newcomers import alias_for, gms_side
from engine.rulesets.energy.content import Content
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.opening import equip
from engine.rulesets.energy.reach import occupied
from engine.rulesets.energy.state import State


class EnergyEnemies(EnemyRules[Content, State]):
    ruleset = "energy"
    since = 2

    def cast(self, content: Content) -> Mapping[str, Text]:
        return kit_names("energy", content.cast)

    def round_of(self, state: State) -> int:
        return state.round

    def enter(self, edit: Editing[Content, State], enemy: Enemy) -> int:
        state = edit.state
        cell = cells.nearest_free(
            "energy", state.field, enemy.cell or cells.centre(state.field), occupied(state)
        )
        alias = alias_for("energy", self.name_of(edit.content, enemy), len(state.fighters), state.fighters)
        fighter = add_fighter(edit, Entrant(enemy.kit, gms_side(state.fighters)), cell, alias)
        if enemy.health:
            fighter.hp = fighter.most_hp = enemy.health
        self.announce(edit, phrase("energy-public-spawn", fighter=arrival_of(fighter)))
        return fighter.seat

    def as_it_stands(self, state: State, key: int, role: Enemy) -> Enemy | None:
        fighter = state.fighters[key]
        return replace(role, cell=fighter.cell, health=fighter.hp) if fighter.conscious else None

    def name_at(self, state: State, key: int) -> Text:
        return state.fighters[key].name

    def check_place(self, state: State, enemy: Enemy) -> None:
        assert enemy.cell
        cells.check_free("energy", state.field, enemy.cell, taken=0)

    def party_cells(self, state: State) -> list[Cell]:
        return [fighter.cell for fighter in state.fighters if fighter.alias is None]


ENEMIES = EnergyEnemies()


def add_fighter(edit: Editing[Content, State], entrant: Entrant, cell: Cell, alias: Text) -> Fighter:
    state = edit.state
    fighter = equip(edit.content, state.numbers, len(state.fighters), entrant, cell)
    fighter.alias = alias
    state.fighters.append(fighter)
    state.order.append(fighter.seat)
    return fighter


def arrival_of(fighter: Fighter) -> Text:
    return phrase("energy-spawned", name=fighter.name, kit=fighter.kit.name, cell=CellName(fighter.cell))
