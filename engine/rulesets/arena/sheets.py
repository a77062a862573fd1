"""What lasts of a fighter: health, guns and items. Magazines are refilled, and statuses pass."""

from collections.abc import Mapping, Sequence
from typing import get_args

from msgspec.structs import replace

from engine.board.grid import Cell
from engine.protocol.scene import Gauge
from engine.protocol.text import Text, phrase
from engine.rules.sheets import Sheet, Sheets, Supply, in_hand, nonzero, rearmed
from engine.rulesets.arena.conditions import Conditions
from engine.rulesets.arena.content import Content, Portrait
from engine.rulesets.arena.content.items import MOST_CARRIED
from engine.rulesets.arena.fighter import Fighter, gun_of
from engine.rulesets.arena.house_rules import HouseRules
from engine.rulesets.arena.state import State

HEALTH_A_LEVEL = 10
GUNS = 2


class ArenaSheets(Sheets[Content, State]):
    portraits = get_args(Portrait)
    wielded = fewest_weapons = GUNS

    @property
    def weapons(self) -> Mapping[str, Text]:
        return {name: gun.called(f"arena-weapon-{name}") for name, gun in self.content.weapons.items()}

    @property
    def supplies(self) -> Mapping[str, Supply]:
        items = self.content.items.items()
        return {name: Supply(item.called(f"arena-item-{name}"), MOST_CARRIED) for name, item in items}

    def issued(self, kit: str) -> Sheet:
        entry = self.content.kits[kit]
        return Sheet(weapons=[entry.main, entry.second], items=dict(entry.items))

    def rested(self, kit: str, sheet: Sheet) -> dict[str, Gauge]:
        most = HouseRules().hit_points + _toughness(self.content, kit, sheet)
        return {"hp": Gauge(most, most, phrase("arena-hp"))}

    def after(self, state: State, brought: Sequence[Sheet]) -> list[Sheet]:
        gathered: list[Cell] = []
        return [
            self._after(state, state.fighters[seat], sheet, gathered) for seat, sheet in enumerate(brought)
        ]

    def _after(self, state: State, fighter: Fighter, sheet: Sheet, gathered: list[Cell]) -> Sheet:
        """Whoever fell or left has back what still lies where they did."""
        guns, items = [gun.id for gun in fighter.guns], fighter.items
        if fighter.out and fighter.cell not in gathered:
            gathered.append(fighter.cell)
            items = state.features.lying_on(fighter.cell)
        taken = _guns(self.content, fighter.kit, sheet)
        if len(guns) < GUNS:
            lying = [drop.gun.id for drop in state.drops if drop.cell == fighter.cell]
            lost = [gun for gun in taken if gun not in guns] or taken
            guns.insert(0, next((gun for gun in lost if gun in lying), [*lying, *lost][0]))
        unused = {name: count for name, count in sheet.items.items() if name not in _usable(state.terms)}
        left = replace(
            sheet,
            weapons=rearmed(sheet, taken, guns),
            items=unused | {name: min(count, MOST_CARRIED) for name, count in items.items()},
            fallen=not fighter.hp,
        )
        # The fighter's own maximum may be one that the GM has raised.
        most = state.terms.house.hit_points + _toughness(self.content, fighter.kit, left)
        return replace(left, losses=nonzero({"hp": most - fighter.hp}))


def dress(content: Content, terms: Conditions, fighter: Fighter, sheet: Sheet) -> None:
    fighter.max_hp = fighter.rested_hp = terms.house.hit_points + _toughness(content, fighter.kit, sheet)
    fighter.hp = max(fighter.max_hp - sheet.losses.get("hp", 0), 1)
    fighter.guns = [gun_of(content, gun) for gun in _guns(content, fighter.kit, sheet)]
    fighter.items = {name: count for name, count in sheet.items.items() if name in _usable(terms)}
    fighter.portrait = sheet.portrait


def _usable(terms: Conditions) -> Mapping[str, object]:
    return terms.gear.items if terms.supplies else {}


def _guns(content: Content, kit: str, sheet: Sheet) -> list[str]:
    """The kit's make up for any that this battle's content lacks."""
    own, entry = in_hand(sheet, content.weapons, GUNS), content.kits[kit]
    return [*own, *(gun for gun in (entry.main, entry.second) if gun not in own)][:GUNS]


def _toughness(content: Content, kit: str, sheet: Sheet) -> int:
    """The health that armour and levels add."""
    items = ((content.items[name], count) for name, count in sheet.items.items() if name in content.items)
    worn = sum(item.does.armour * count for item, count in items)
    return content.kits[kit].armour + worn + HEALTH_A_LEVEL * (sheet.level - 1)
