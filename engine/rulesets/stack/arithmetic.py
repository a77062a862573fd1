"""The sums of a clash: what is added to a roll, the margin, the damage, and the odds of 3d6."""

from collections import Counter
from functools import cache
from itertools import product

from engine.rulesets.stack.fighter import Fighter
from engine.rulesets.stack.position import DEFENCES, Declaration, Position
from engine.rulesets.stack.state import Addends

DICE = 3
WAYS = Counter(sum(faces) for faces in product(range(1, 7), repeat=DICE))
"""How many of the 216 throws give each sum."""
LEADS: Counter[int] = Counter()
"""How many of the 46656 pairs of throws put the first so far ahead of the second."""
for _mine, _theirs in product(WAYS, repeat=2):
    LEADS[_mine - _theirs] += WAYS[_mine] * WAYS[_theirs]


@cache
def odds_to_roll(least: int) -> float:
    return sum(ways for total, ways in WAYS.items() if total >= least) / WAYS.total()


@cache
def odds_to_win(advantage: int) -> float:
    return sum(ways for lead, ways in LEADS.items() if lead + advantage > 0) / LEADS.total()


def skill_against(fighter: Fighter, declaration: Declaration, opponent: Fighter) -> str:
    if declaration.target == opponent.seat:
        return "attack"
    return declaration.deed if declaration.deed in DEFENCES else fighter.better_defence


def weapon_modifier(position: Position, fighter: Fighter, opponent: Fighter, place: int) -> int:
    table = [*fighter.wielded.table, *position.rows.get(fighter.wielded_id, [])]
    facing = opponent.wielded_id, opponent.kit.shield, position.terms.stage.places[place - 1].terrain
    return next((row.modifier for row in reversed(table) if row.fits(*facing)), 0)


def bonuses(position: Position, fighter: Fighter, skill: str, opponent: Fighter, place: int) -> Addends:
    modifiers = {
        "weapon": weapon_modifier(position, fighter, opponent, place),
        "down": -position.terms.numbers.knockdown_penalty if fighter.down else 0,
        "situation": fighter.modifier,
    }
    return {skill: fighter.skill(skill)} | {name: value for name, value in modifiers.items() if value}


def winners_stance(declaration: Declaration, loser: Fighter) -> int:
    """What it adds to their own margin."""
    if declaration.deed in DEFENCES:
        return -declaration.stance
    return declaration.stance if declaration.target == loser.seat else 0


def losers_stance(declaration: Declaration) -> int:
    """What it adds to the margin of whoever beats them."""
    return -declaration.stance if declaration.deed in DEFENCES else declaration.stance


def margin_terms(position: Position, winner: Fighter, loser: Fighter, difference: int) -> Addends:
    declared = position.round.declared
    terms = {
        "difference": difference,
        "winner": winners_stance(declared[winner.seat], loser),
        "loser": losers_stance(declared[loser.seat]),
    }
    terms["floor"] = max(-sum(terms.values()), 0)
    terms["carried"] = winner.carried.get(loser.seat, 0)
    return {name: value for name, value in terms.items() if value}


def damage_of(margin: int, winner: Fighter, loser: Fighter) -> int:
    return max(margin - loser.kit.armour, 0) * winner.wielded.tenths // 10


def price_of(position: Position, spending: str) -> int:
    return int(getattr(position.terms.numbers.prices, spending, 0))
