"""Who has won, and how a finished battle is summed up."""

from engine.protocol.scene import Outcome, Standing
from engine.protocol.text import Series, Text, phrase
from engine.rules.toolkit.sides import sole_leader, standing, victory
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.state import Bout


def end_if_won(bout: Bout) -> bool:
    if bout.winners is None and not bout.scene and len(sides := bout.sides_awake) <= 1:
        _award(bout, sides)
    return bout.winners is not None


def decide_on_points(bout: Bout) -> None:
    def points(side: int) -> tuple[int, int]:
        awake = [fighter for fighter in bout.fighters if fighter.side == side and fighter.conscious]
        return sum(fighter.hp for fighter in awake), sum(fighter.energy for fighter in awake)

    leader = sole_leader({side: points(side) for side in bout.sides_awake})
    _award(bout, set() if leader is None else {leader})


def _award(bout: Bout, sides: set[int]) -> None:
    bout.winners = [fighter.seat for fighter in bout.fighters if fighter.side in sides]


def outcome_of(bout: Bout) -> Outcome | None:
    if bout.winners is None:
        return None
    winners = [bout.fighters[seat] for seat in bout.winners]
    text = victory("energy", winners) if winners else phrase("energy-outcome-draw")
    if winners and len(bout.sides_awake) > 1:
        text = Series(items=[text, phrase("energy-outcome-on-points", round=bout.round)], separator=" ")
    return Outcome(winners=bout.winners, text=text, standings=standings_of(bout))


def standings_of(bout: Bout) -> list[Standing]:
    def merit(fighter: Fighter) -> tuple[int, ...]:
        return fighter.seat in (bout.winners or []), fighter.conscious, fighter.on_field, fighter.hp

    return [_standing(fighter) for fighter in sorted(bout.fighters, key=merit, reverse=True)]


def _standing(fighter: Fighter) -> Standing:
    gauges = {"hp": fighter.hp, "energy": fighter.energy}
    summary: Text = phrase("energy-summary", **gauges, damage=fighter.damage_dealt)
    if condition := condition_of(fighter):
        summary = Series(items=[condition, summary], separator=" · ")
    return standing(fighter, fighter.kit.name, summary, **gauges)


def condition_of(fighter: Fighter) -> Text | None:
    return None if fighter.conscious else phrase(f"energy-condition-{fighter.fate or 'fainted'}")
