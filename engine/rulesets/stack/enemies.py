"""How the GM's characters come into the fight, and how they stand in it."""

from collections.abc import Mapping

from msgspec.structs import replace

from engine.protocol.text import Text, phrase
from engine.rules.encounter import Enemy
from engine.rules.setup import Entrant
from engine.rules.toolkit.edits import Editing
from engine.rules.toolkit.enemies import EnemyRules, kit_names
from engine.rules.toolkit.newcomers import alias_for, gms_side
from engine.rulesets.stack.content import Content
from engine.rulesets.stack.fighter import Fighter
from engine.rulesets.stack.initiative import rank, throw
from engine.rulesets.stack.names import kit_name, place_name
from engine.rulesets.stack.opening import equip
from engine.rulesets.stack.state import State


class StackEnemies(EnemyRules[Content, State]):
    ruleset = "stack"
    since = 1

    def cast(self, content: Content) -> Mapping[str, Text]:
        return kit_names("stack", content.cast)

    def round_of(self, state: State) -> int:
        return state.melee.round.number

    def enter(self, edit: Editing[Content, State], enemy: Enemy) -> int:
        melee = edit.state.melee
        alias = alias_for("stack", self.name_of(edit.content, enemy), len(melee.fighters), melee.fighters)
        place = enemy.place and min(enemy.place, len(melee.terms.stage.places))
        fighter = add_fighter(edit, Entrant(enemy.kit, gms_side(melee.fighters)), place, alias)
        fighter.hp = fighter.max_hp = enemy.health or fighter.hp
        self.announce(edit, phrase("stack-public-spawn", arrival=arrival_of(edit.state, fighter)))
        return fighter.seat

    def as_it_stands(self, state: State, key: int, role: Enemy) -> Enemy | None:
        fighter = state.melee.fighters[key]
        return None if fighter.out else replace(role, place=fighter.place, health=state.health(key))

    def has_fallen(self, state: State, key: int, role: Enemy) -> bool:
        """One who flees takes the loot along."""
        return state.melee.fighters[key].fate == "fell"

    def name_at(self, state: State, key: int) -> Text:
        return state.melee.fighters[key].name


ENEMIES = StackEnemies()


def add_fighter(edit: Editing[Content, State], entrant: Entrant, place: int | None, alias: Text) -> Fighter:
    """They roll for initiative, stand above the first who rolled lower, and declare in this very round."""
    melee = edit.state.melee
    starts = melee.terms.stage.starts
    start = place or starts[entrant.side % len(starts)]
    fighter = equip(edit.content, melee.terms, len(melee.fighters), entrant, start)
    fighter.alias = alias
    fighter.throws = [[die.value for die in throw(edit.context)]]
    order = melee.round.order
    slower = (order.index(other.seat) for other in melee.stack if rank(other) < rank(fighter))
    order.insert(next(slower, len(order)), fighter.seat)
    melee.fighters.append(fighter)
    return fighter


def arrival_of(state: State, fighter: Fighter) -> Text:
    return phrase(
        "stack-spawned",
        name=fighter.name,
        kit=kit_name(fighter.kit_id, fighter.kit),
        place=place_name(state.melee.terms, fighter.place),
        initiative=fighter.initiative,
    )
