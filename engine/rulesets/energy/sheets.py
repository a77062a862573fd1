"""What lasts of a character: health, energy, level, weapon and medicines."""

from collections.abc import Mapping, Sequence
from typing import get_args

from msgspec.structs import replace

from engine.protocol.scene import Gauge
from engine.protocol.text import Text, phrase
from engine.rules.setup import Entrant
from engine.rules.sheets import Sheet, Sheets, Supply, in_hand, nonzero
from engine.rulesets.energy.content import MOST_MEDICINES, Content, Kit
from engine.rulesets.energy.fighter import Arm, Fighter
from engine.rulesets.energy.prices import drain_of
from engine.rulesets.energy.state import State

MEDICINE = "medicine"


class EnergySheets(Sheets[Content, State]):
    portraits = get_args(Kit.model_fields["icon"].annotation)

    @property
    def weapons(self) -> Mapping[str, Text]:
        return {name: arm.called(f"energy-weapon-{name}") for name, arm in self.content.weapons.items()}

    @property
    def supplies(self) -> Mapping[str, Supply]:
        return {MEDICINE: Supply(phrase("energy-medicines"), MOST_MEDICINES)}

    def issued(self, kit: str) -> Sheet:
        entry = self.content.kits[kit]
        weapons = [entry.weapon] if entry.weapon else []
        return Sheet(level=entry.level, weapons=weapons, items=nonzero({MEDICINE: entry.medicines}))

    def rested(self, kit: str, sheet: Sheet) -> dict[str, Gauge]:
        numbers = self.content.numbers
        return {
            "hp": Gauge(numbers.health, numbers.health, phrase("energy-hp")),
            "energy": Gauge(numbers.energy, numbers.energy, phrase("energy-energy")),
        }

    def after(self, state: State, brought: Sequence[Sheet]) -> list[Sheet]:
        return [_after(state, state.fighters[seat], sheet) for seat, sheet in enumerate(brought)]


def gauges_brought(content: Content, entrant: Entrant) -> dict[str, int]:
    if entrant.sheet is None:
        return entrant.gauges
    gauges = EnergySheets(content).gauges(entrant.kit, entrant.sheet)
    return {name: gauge.value for name, gauge in gauges.items()}


def dress(content: Content, fighter: Fighter, sheet: Sheet) -> None:
    names = EnergySheets(content).weapons
    arm = next((Arm(names[name], content.weapons[name].icon) for name in in_hand(sheet, names)), None)
    fighter.kit = replace(fighter.kit, weapon=arm, icon=sheet.portrait or fighter.kit.icon)
    fighter.level, fighter.medicines = sheet.level, sheet.items.get(MEDICINE, 0)


def _after(state: State, fighter: Fighter, sheet: Sheet) -> Sheet:
    """Only the dead have fallen. Heavy armour costs nothing for a turn that the end cut off unplayed."""
    numbers = state.numbers
    is_unplayed = fighter.seat == state.moving and fighter.tp == numbers.allowance(fighter.level)
    energy = fighter.energy + (drain_of(state, fighter) if is_unplayed else 0)
    return replace(
        sheet,
        level=fighter.level,
        losses=nonzero({"hp": numbers.health - fighter.hp, "energy": numbers.energy - energy}),
        items=nonzero(sheet.items | {MEDICINE: fighter.medicines}),
        fallen=fighter.fate == "dead",
    )
