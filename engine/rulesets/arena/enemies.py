"""How the GM's fighters come into the Arena, and how they stand in it."""

from collections.abc import Mapping

from msgspec.structs import replace

from engine.board.field import Area
from engine.board.grid import Cell
from engine.protocol.events import GM
from engine.protocol.text import Text, phrase
from engine.rules.encounter import Enemy, Loot
from engine.rules.setup import Entrant
from engine.rules.toolkit import cells
from engine.rules.toolkit.edits import Editing
from engine.rules.toolkit.enemies import EnemyRules, kit_names
from engine.rules.toolkit.newcomers import numbered
from engine.rulesets.arena.conditions import GMS_TURN
from engine.rulesets.arena.content import Content
from engine.rulesets.arena.fighter import Fighter, gun_of
from engine.rulesets.arena.hiding import unveil
from engine.rulesets.arena.knowledge import Knowledge, Stranger
from engine.rulesets.arena.opening import equip
from engine.rulesets.arena.state import FOES, PARTY, Memory, State


class ArenaEnemies(EnemyRules[Content, State]):
    ruleset = "arena"
    since = GMS_TURN

    def cast(self, content: Content) -> Mapping[str, Text]:
        return kit_names("arena", content.kits, content.monsters)

    def round_of(self, state: State) -> int:
        return state.turn.round

    def enter(self, edit: Editing[Content, State], enemy: Enemy) -> int:
        state = edit.state
        cell = cells.nearest_free(
            "arena", state.field, enemy.cell or cells.centre(state.field), occupied(state)
        )
        role = replace(enemy, name=self.name_of(edit.content, enemy), cell=cell)
        return cast_in(edit.content, state, role, FOES).seat

    def as_it_stands(self, state: State, key: int, role: Enemy) -> Enemy | None:
        fighter = state.fighters[key]
        if fighter.out or fighter.side == PARTY:
            return None
        health = role.health if fighter.hp == fighter.max_hp and not role.health else fighter.hp
        return replace(role, cell=fighter.cell, facing=fighter.facing, health=health)

    def name_at(self, state: State, key: int) -> Text:
        return state.fighters[key].name

    def leave_loot(self, edit: Editing[Content, State], key: int, role: Enemy) -> None:
        """It lies where they fell already."""

    def check_place(self, state: State, enemy: Enemy) -> None:
        assert enemy.cell
        cells.check_free("arena", state.terms.field, enemy.cell, taken=0)

    def party_cells(self, state: State) -> list[Cell]:
        return [fighter.cell for fighter in state.fighters if fighter.alias is None]

    def lying(self, state: State) -> list[Loot]:
        guns = [Loot(drop.cell, drop.gun.id) for drop in state.drops]
        return [*guns, *(Loot(pile.cell, pile.item, pile.count) for pile in state.features.piles)]


ENEMIES = ArenaEnemies()


def occupied(state: State) -> Area:
    return state.field.area(fighter.cell for fighter in state.standing)


def add_fighter(content: Content, state: State, entrant: Entrant, cell: Cell, alias: Text) -> Fighter:
    """The newcomer has a gun in hand already, so that the GM need not spend a turn on drawing each."""
    fighter = equip(content, state.terms, len(state.fighters), entrant, cell)
    fighter.alias, fighter.hand = alias, 0
    if monster := content.monsters.get(entrant.kit):
        load_with(content, fighter, monster.loot)
    state.fighters.append(fighter)
    state.order.append(fighter.seat)
    state.memories.setdefault(fighter.side, Memory(features=state.common))
    return fighter


def cast_in(content: Content, state: State, role: Enemy, side: int) -> Fighter:
    """Adds one to a scene: an enemy unseen, or an ally of the party, who acts before the enemies."""
    assert role.cell
    if role.name:
        alias = numbered(role.name, [fighter.alias for fighter in state.fighters])
    else:
        alias = phrase("arena-unnamed", number=len(state.fighters) + 1)
    fighter = add_fighter(content, state, Entrant(role.kit, side), role.cell, alias)
    fighter.role, fighter.hidden, fighter.facing = role, True, role.facing or fighter.facing
    fighter.hp = fighter.max_hp = role.health or fighter.hp
    load_with(content, fighter, role.loot)
    if side == PARTY:
        unveil(state, fighter)
        state.order.sort(key=lambda seat: state.fighters[seat].side)
    return fighter


def load_with(content: Content, fighter: Fighter, loot: Mapping[str, int]) -> None:
    for name, count in loot.items():
        if name in content.weapons:
            fighter.loot_guns += [gun_of(content, name) for _ in range(count)]
        else:
            fighter.loot[name] = fighter.loot.get(name, 0) + count


def as_it_bears(known: Knowledge) -> Knowledge:
    """For a computer player. A monster has no use for things, and a party expects somebody to be about."""
    if known.me.is_monster:
        return replace(known, drops=[], features=replace(known.features, crates=0, piles=(), artefact=None))
    if known.is_with_party and all(stranger.out for stranger in known.strangers.values()):
        return replace(known, strangers=known.strangers | {GM: Stranger(GM, FOES)})
    return known
