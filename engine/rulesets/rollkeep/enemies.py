"""How the GM's heroes, monsters and brutes come into the fight, and how they stand in it."""

from collections.abc import Mapping

from msgspec.structs import replace

from engine.protocol.text import Text, phrase
from engine.rules.encounter import Enemy
from engine.rules.toolkit.edits import Editing
from engine.rules.toolkit.enemies import EnemyRules, kit_names
from engine.rules.toolkit.newcomers import alias_for, gms_side
from engine.rulesets.rollkeep import journal
from engine.rulesets.rollkeep.content import MOST_BRUTES, Content
from engine.rulesets.rollkeep.fighter import Hero
from engine.rulesets.rollkeep.opening import add_hero, add_squad
from engine.rulesets.rollkeep.state import State


class RollKeepEnemies(EnemyRules[Content, State]):
    ruleset = "rollkeep"
    since = 1

    def cast(self, content: Content) -> Mapping[str, Text]:
        squads = {name: squad.called(f"rollkeep-squad-{name}") for name, squad in content.squads.items()}
        kits = kit_names("rollkeep", content.cast)
        return kits | {name: text for name, text in squads.items() if name not in kits}

    def round_of(self, state: State) -> int:
        return state.shown_round

    def enter(self, edit: Editing[Content, State], enemy: Enemy) -> int:
        """A squad's health is the number of its brutes."""
        content, state = edit.content, edit.state
        seat, side = state.seats, gms_side(state.heroes)
        if enemy.kit in content.cast:
            alias = alias_for("rollkeep", self.name_of(content, enemy), seat, state.heroes)
            hero = add_hero(content, state, seat, enemy.kit, side)
            hero.alias, hero.most_wounds = alias, enemy.health or hero.most_wounds
        else:
            squad = add_squad(content, state, enemy.kit, side, seat)
            squad.kind = enemy.name or squad.kind
            squad.size = squad.brutes = min(enemy.health or squad.size, MOST_BRUTES)
        self.announce(edit, phrase("rollkeep-log-arrives", name=self.name_at(state, seat)))
        return seat

    def as_it_stands(self, state: State, key: int, role: Enemy) -> Enemy | None:
        fighter = state.band(key)[0]
        health = fighter.health if isinstance(fighter, Hero) else fighter.brutes
        return None if fighter.out else replace(role, health=health)

    def name_at(self, state: State, key: int) -> Text:
        return state.band(key)[0].name

    def announce(self, edit: Editing[Content, State], text: Text) -> None:
        journal.tell(edit.state, edit.context, text)


ENEMIES = RollKeepEnemies()
