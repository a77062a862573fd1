"""The odds of a clash as they look to one character."""

from engine.rulesets.stack.arithmetic import bonuses, odds_to_roll, odds_to_win, skill_against
from engine.rulesets.stack.fighter import Fighter
from engine.rulesets.stack.knowledge import Knowledge
from engine.rulesets.stack.position import Position


def matchup(position: Position, me: Fighter, skill: str, enemy: Fighter) -> tuple[int, int]:
    """What each would add to their roll. One who has yet to declare is taken to use their best skill."""
    now = position.round
    if enemy.seat in now.declared:
        theirs = skill_against(enemy, now.declared[enemy.seat], me)
    else:
        theirs = max(("attack", enemy.better_defence), key=enemy.skill)
    place = next((clash.place for clash in now.due if clash.pair == (enemy.seat, me.seat)), enemy.place)
    return (
        sum(bonuses(position, me, skill, enemy, place).values()),
        sum(bonuses(position, enemy, theirs, me, place).values()),
    )


def odds_against(known: Knowledge, skill: str, enemy: Fighter) -> float:
    mine, theirs = matchup(known.position, known.me, skill, enemy)
    return odds_with(known, mine - theirs, enemy)


def odds_with(known: Knowledge, advantage: int, enemy: Fighter) -> float:
    """One whom the GM brings in may find that the enemy's roll has been shown to all already."""
    if dice := known.rolls.get(enemy.seat):
        return odds_to_roll(sum(die.value for die in dice) - advantage + 1)
    return odds_to_win(advantage)
