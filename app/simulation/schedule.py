"""Who meets whom and where, so that no kit, level or map is favoured."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from random import Random
from typing import Any, Literal, NamedTuple

from app.simulation.random_play import random_answer
from engine.protocol.events import PUBLIC, Seat
from engine.protocol.prompt import Action
from engine.rules.computer import LEVELS, Level
from engine.rules.context import ActionContext
from engine.rules.contract import AnyRuleset
from engine.rules.setup import Entrant, Setup

Skill = Level | Literal["random", "hider"]
SKILLS: tuple[Skill, ...] = (*LEVELS, "random", "hider")
MOST_ACTIONS = 10_000


class Foul(Exception):
    """A bout could not be fought to its end. The message is one line that says why."""


class Bout(NamedTuple):
    """One battle to be fought. Its kits and skills are by seat."""

    number: int
    seed: int
    map: str
    kits: tuple[str, ...]
    skills: tuple[Skill, ...]
    house: Mapping[str, str] = {}
    """The house rules that were asked for."""
    is_plain_duel: bool = True
    """Only those are fought again with plans."""

    def chance(self, purpose: str) -> Random:
        """It owes nothing to any other bout, so they can be fought in any order."""
        return Random(f"{self.seed}:{self.number}:{purpose}")

    def setup(self, rules: AnyRuleset) -> Setup:
        return Setup(
            map=self.map,
            entrants=[Entrant(kit=kit, side=seat) for seat, kit in enumerate(self.kits)],
            house_rules={
                rule.id: self.house.get(rule.id, rule.default) for rule in rules.catalogue.house_rules
            },
        )

    def skill_of(self, seat: Seat) -> Skill:
        return self.skills[seat] if seat < len(self.skills) else "normal"

    def answer(self, rules: AnyRuleset, seat: Seat, known: Any, rng: Random) -> Action:
        skill = self.skill_of(seat)
        if skill == "random":
            return random_answer(rules.describe(known), rng)
        if skill == "hider":
            assert rules.hide
            return rules.hide(known, rng)
        return rules.decide(known, skill, rng)

    def check_progress(self, actions: int, waiting: Collection[Seat]) -> None:
        """For a battle that has not ended."""
        if actions >= MOST_ACTIONS:
            raise self.foul(f"it has not ended after {MOST_ACTIONS} actions")
        if not waiting:
            raise self.foul("it has not ended, yet nobody is asked to act")

    def foul(self, why: str) -> Foul:
        sides = " against ".join(f"{skill} {kit}" for skill, kit in zip(self.skills, self.kits, strict=True))
        return Foul(f"Battle {self.number} of seed {self.seed} ({sides}, on {self.map}): {why}.")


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


def trials_of(
    kit: str, kits: Sequence[str], maps: Sequence[str], skills: tuple[Skill, Skill], battles: int, seed: int
) -> Iterator[Bout]:
    """One kit, at the first skill, meets every other on every map, from each seat."""
    rivals = [rival for rival in kits if rival != kit]
    for number in range(battles):
        pairing, swapped = divmod(number, 2)
        lap, place = divmod(pairing, len(rivals))
        way = -1 if swapped else 1
        ground, pair = maps[(place + lap) % len(maps)], (kit, rivals[place])
        yield Bout(number + 1, seed, ground, pair[::way], skills[::way], is_plain_duel=False)


def melees(
    seats: int, kits: Sequence[str], maps: Sequence[str], skills: tuple[Skill, Skill], battles: int, seed: int
) -> Iterator[Bout]:
    """Each fights alone. The first skill takes one seat after another, and the kits are dealt like cards."""
    dealer = Random(f"{seed}:kits")
    for number in range(battles):
        lap, lone = divmod(number, seats)
        dealt = [kit for _ in range(0, seats, len(kits)) for kit in dealer.sample(kits, len(kits))][:seats]
        by_seat = tuple(skills[0] if seat == lone else skills[1] for seat in range(seats))
        yield Bout(number + 1, seed, maps[lap % len(maps)], tuple(dealt), by_seat, is_plain_duel=False)


def duelling_grounds(rules: AnyRuleset) -> list[str]:
    """The maps on which two players fight each other, and not side by side."""
    return [card.id for card in rules.catalogue.maps if card.max_seats >= 2 and _opposes(rules, card.id)]


def _opposes(rules: AnyRuleset, ground: str) -> bool:
    kit = rules.catalogue.kits[0].id
    trial = Bout(0, 0, ground, (kit, kit), ("random", "random"))
    state = rules.start(trial.setup(rules), ActionContext(QuickDice(trial.chance("dice")), 2))
    return len({place.side for place in rules.scene(state, PUBLIC).order if place.seat < 2}) == 2
