"""Who has won, and how a finished battle is summed up."""

from engine.protocol.scene import Outcome, Standing
from engine.protocol.text import Series, Text, phrase
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.state import Bout


def end_if_won(bout: Bout) -> bool:
    if bout.winners is None and not bout.scene and len(sides := bout.sides_awake) <= 1:
        _award(bout, sides)
    return bout.winners is not None


def decide_on_points(bout: Bout) -> None:
    def points(side: int) -> tuple[int, int]:
        awake = [it for it in bout.fighters if it.side == side and it.conscious]
        return sum(it.hp for it in awake), sum(it.energy for it in awake)

    best = max(map(points, bout.sides_awake))
    leaders = {side for side in bout.sides_awake if points(side) == best}
    _award(bout, leaders if len(leaders) == 1 else set())


def _award(bout: Bout, sides: set[int]) -> None:
    bout.winners = [fighter.seat for fighter in bout.fighters if fighter.side in sides]


def outcome_of(bout: Bout) -> Outcome | None:
    if bout.winners is None:
        return None
    names = Series(items=[bout.fighters[seat].name for seat in bout.winners])
    text: Text = phrase("energy-outcome-draw")
    if bout.winners:
        text = phrase(
            "energy-outcome-win" if len(bout.winners) == 1 else "energy-outcome-team-win", names=names
        )
    if bout.winners and len(bout.sides_awake) > 1:
        text = Series(items=[text, phrase("energy-outcome-on-points", round=bout.round)], separator=" ")
    return Outcome(winners=bout.winners, text=text, standings=standings_of(bout))


def standings_of(bout: Bout) -> list[Standing]:
    winners = bout.winners or []
    ranked = sorted(
        bout.fighters, key=lambda it: (it.seat in winners, it.conscious, it.on_field, it.hp), reverse=True
    )
    return [_standing(fighter) for fighter in ranked]


def _standing(fighter: Fighter) -> Standing:
    gauges = {"hp": fighter.hp, "energy": fighter.energy}
    summary: Text = phrase("energy-summary", **gauges, damage=fighter.damage_dealt)
    if condition := condition_of(fighter):
        summary = Series(items=[condition, summary], separator=" · ")
    return Standing(
        seat=fighter.seat,
        name=fighter.name,
        side=fighter.side,
        kit=fighter.kit.name,
        summary=summary,
        gauges=gauges,
    )


def condition_of(fighter: Fighter) -> Text | None:
    return None if fighter.conscious else phrase(f"energy-condition-{fighter.fate or 'fainted'}")
