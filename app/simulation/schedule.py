"""Who meets whom and where, so that no kit, level or map is favoured."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Literal, NamedTuple

from engine.protocol.events import PUBLIC
from engine.rules.computer import LEVELS, Level
from engine.rules.context import ActionContext
from engine.rules.contract import AnyRuleset
from engine.rules.setup import Entrant, Setup

Skill = Level | Literal["random"]
SKILLS: tuple[Skill, ...] = (*LEVELS, "random")


class Bout(NamedTuple):
    """One battle to be fought. Its kits and skills are by seat."""

    number: int
    seed: int
    map: str
    kits: tuple[str, str]
    skills: tuple[Skill, Skill]

    def chance(self, purpose: str) -> Random:
        """It owes nothing to any other bout, so they can be fought in any order."""
        return Random(f"{self.seed}:{self.number}:{purpose}")

    def setup(self, rules: AnyRuleset) -> Setup:
        return Setup(
            map=self.map,
            entrants=[Entrant(kit=kit, side=seat) for seat, kit in enumerate(self.kits)],
            house_rules={rule.id: rule.default for rule in rules.catalogue.house_rules},
        )


class QuickDice:
    """Nobody has to check these afterwards."""

    def __init__(self, chance: Random) -> None:
        self._chance = chance

    def roll(self, sides: int) -> int:
        return self._chance.randint(1, sides)


def bouts(
    kits: Sequence[str], maps: Sequence[str], skills: tuple[Skill, Skill], battles: int, seed: int
) -> Iterator[Bout]:
    """Every kit meets every kit on every map, twice running, with the skills changing seats in between."""
    for number in range(battles):
        pairing, swapped = divmod(number, 2)
        lap, place = divmod(pairing, len(kits) ** 2)
        gap, first = divmod(place, len(kits))
        yield Bout(
            number=number + 1,
            seed=seed,
            map=maps[(place + lap) % len(maps)],
            kits=(kits[first], kits[(first + gap + 1) % len(kits)]),
            skills=(skills[1], skills[0]) if swapped else skills,
        )


def duelling_grounds(rules: AnyRuleset) -> list[str]:
    """The maps on which two players fight each other, and not side by side."""
    return [card.id for card in rules.catalogue.maps if card.max_seats >= 2 and _opposes(rules, card.id)]


def _opposes(rules: AnyRuleset, ground: str) -> bool:
    kit = rules.catalogue.kits[0].id
    trial = Bout(0, 0, ground, (kit, kit), ("random", "random"))
    state = rules.start(trial.setup(rules), ActionContext(QuickDice(trial.chance("dice")), 2))
    return len({place.side for place in rules.scene(state, PUBLIC).order if place.seat < 2}) == 2
