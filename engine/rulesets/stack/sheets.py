"""What lasts of a character: health, weapon and shield."""

from collections.abc import Mapping, Sequence
from typing import get_args

from msgspec.structs import replace

from engine.protocol.scene import Gauge
from engine.protocol.text import Text, phrase
from engine.rules.sheets import Sheet, Sheets, Supply, in_hand, nonzero, rearmed
from engine.rulesets.stack.content import UNARMED, Content, Kit
from engine.rulesets.stack.fighter import FISTS, Fighter
from engine.rulesets.stack.names import weapon_name
from engine.rulesets.stack.state import State

SHIELD = "shield"


class StackSheets(Sheets[Content, State]):
    portraits = get_args(Kit.model_fields["icon"].annotation)

    @property
    def weapons(self) -> Mapping[str, Text]:
        return {name: weapon_name(name, weapon) for name, weapon in self.content.weapons.items()}

    @property
    def supplies(self) -> Mapping[str, Supply]:
        return {SHIELD: Supply(phrase("stack-shield"), 1)}

    def issued(self, kit: str) -> Sheet:
        entry = self.content.kits[kit]
        return Sheet(weapons=_arms(entry), items=nonzero({SHIELD: int(entry.shield)}))

    def rested(self, kit: str, sheet: Sheet) -> dict[str, Gauge]:
        most = self.content.kits[kit].health or self.content.numbers.health
        return {"hp": Gauge(most, most, phrase("stack-hp"))}

    def after(self, state: State, brought: Sequence[Sheet]) -> list[Sheet]:
        return [self._after(state, state.melee.fighters[seat], sheet) for seat, sheet in enumerate(brought)]

    def _after(self, state: State, fighter: Fighter, sheet: Sheet) -> Sheet:
        """The wounds of an unfinished round count, and the disarmed pick their weapons up."""
        health = max(state.health(fighter.seat), 0)
        return replace(
            sheet,
            losses=nonzero({"hp": (fighter.kit.health or state.melee.terms.numbers.health) - health}),
            weapons=rearmed(sheet, in_hand(sheet, self.content.weapons), _arms(fighter.kit)),
            items=nonzero(sheet.items | {SHIELD: int(fighter.kit.shield)}),
            fallen=not health,
        )


def dress(content: Content, fighter: Fighter, sheet: Sheet) -> None:
    weapon = next(iter(in_hand(sheet, content.weapons)), UNARMED)
    own = {"weapon": weapon, "shield": SHIELD in sheet.items, "icon": sheet.portrait or fighter.kit.icon}
    fighter.kit, fighter.weapon = fighter.kit.model_copy(update=own), content.weapons.get(weapon, FISTS)
    fighter.hp = max(fighter.max_hp - sheet.losses.get("hp", 0), 1)


def _arms(kit: Kit) -> list[str]:
    return [] if kit.weapon == UNARMED else [kit.weapon]
