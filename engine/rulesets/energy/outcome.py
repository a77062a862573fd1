"""Who has won, and how a finished battle is summed up."""

from engine.protocol.scene import Outcome, Standing
from engine.protocol.text import Series, Text, phrase
from engine.rules.toolkit.sides import sole_leader, standing, victory
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.state import PublicState


def end_if_won(battle: PublicState) -> bool:
    if battle.winners is None and not battle.scene and len(sides := battle.sides_awake) <= 1:
        _award(battle, sides)
    return battle.winners is not None


def leader_on_points(battle: PublicState) -> int | None:
    def points(side: int) -> tuple[int, int]:
        awake = [fighter for fighter in battle.fighters if fighter.side == side and fighter.conscious]
        return sum(fighter.hp for fighter in awake), sum(fighter.energy for fighter in awake)

    return sole_leader({side: points(side) for side in battle.sides_awake})


def decide_on_points(battle: PublicState) -> None:
    leader = leader_on_points(battle)
    _award(battle, set() if leader is None else {leader})


def _award(battle: PublicState, sides: set[int]) -> None:
    battle.winners = [fighter.seat for fighter in battle.fighters if fighter.side in sides]


def outcome_of(battle: PublicState) -> Outcome | None:
    if battle.winners is None:
        return None
    winners = [battle.fighters[seat] for seat in battle.winners]
    text = victory("energy", winners) if winners else phrase("energy-outcome-draw")
    if winners and len(battle.sides_awake) > 1:
        text = Series(items=[text, phrase("energy-outcome-on-points", round=battle.round)], separator=" ")
    return Outcome(winners=battle.winners, text=text, standings=standings_of(battle))


def standings_of(battle: PublicState) -> list[Standing]:
    def merit(fighter: Fighter) -> tuple[int, ...]:
        return fighter.seat in (battle.winners or []), fighter.conscious, fighter.on_field, fighter.hp

    return [_standing(battle, fighter) for fighter in sorted(battle.fighters, key=merit, reverse=True)]


def _standing(battle: PublicState, fighter: Fighter) -> Standing:
    gauges = {"hp": fighter.hp, "energy": fighter.energy}
    summary: Text = phrase("energy-summary", **gauges, damage=fighter.damage_dealt)
    if condition := condition_of(fighter):
        summary = Series(items=[_exit(battle, fighter) or condition, summary], separator=" · ")
    return standing(fighter, fighter.kit.name, summary, **gauges)


def _exit(battle: PublicState, fighter: Fighter) -> Text | None:
    if fighter.fate == "overran" or not (fighter.fate or fighter.stunned):
        return phrase("energy-exit-fatigue")
    how = battle.exits.get(fighter.seat)
    if how is None or fighter.fate == "left":
        return how
    return phrase("energy-exit-wounds", how=how, fate=fighter.fate or "fainted")


def condition_of(fighter: Fighter) -> Text | None:
    return None if fighter.conscious else phrase(f"energy-condition-{fighter.fate or 'fainted'}")
