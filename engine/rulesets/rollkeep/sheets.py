"""What lasts of a hero: dramatic wounds, flesh wounds and weapon."""

from collections.abc import Mapping, Sequence
from typing import get_args

from msgspec.structs import replace

from engine.protocol.scene import Gauge
from engine.protocol.text import Text, phrase
from engine.rules.sheets import Sheet, Sheets, in_hand, nonzero
from engine.rulesets.rollkeep.content import Content, Kit
from engine.rulesets.rollkeep.fighter import Hero
from engine.rulesets.rollkeep.state import State

MOST_FLESH = 200


class RollKeepSheets(Sheets[Content, State]):
    portraits = get_args(Kit.model_fields["icon"].annotation)
    fewest_weapons = 1

    @property
    def weapons(self) -> Mapping[str, Text]:
        return {name: arm.called(f"rollkeep-weapon-{name}") for name, arm in self.content.weapons.items()}

    def issued(self, kit: str) -> Sheet:
        return Sheet(weapons=[self.content.kits[kit].weapon])

    def rested(self, kit: str, sheet: Sheet) -> dict[str, Gauge]:
        most = 2 * self.content.kits[kit].resolve
        return {
            "hp": Gauge(most, most, phrase("rollkeep-hp"), "pips"),
            "flesh": Gauge(0, MOST_FLESH, phrase("rollkeep-flesh-wounds")),
        }

    def after(self, state: State, brought: Sequence[Sheet]) -> list[Sheet]:
        return [_after(state, state.heroes[seat], sheet) for seat, sheet in enumerate(brought)]


def dress(content: Content, hero: Hero, sheet: Sheet) -> None:
    weapon = next(iter(in_hand(sheet, content.weapons)), hero.kit.weapon)
    hero.kit = hero.kit.model_copy(update={"weapon": weapon, "icon": sheet.portrait or hero.kit.icon})
    hero.weapon = content.weapons[weapon]
    hero.dramatic = min(sheet.losses.get("hp", 0), hero.most_wounds - 1)
    hero.flesh = min(sheet.losses.get("flesh", 0), MOST_FLESH)


def _after(state: State, hero: Hero, sheet: Sheet) -> Sheet:
    """A fight to first blood starts with no dramatic wounds, so its one is added to those of before."""
    most = 2 * hero.kit.resolve
    wounds = min(hero.dramatic + (sheet.losses.get("hp", 0) if state.first_blood else 0), most)
    return replace(sheet, losses=nonzero({"hp": wounds, "flesh": hero.flesh}), fallen=wounds == most)
