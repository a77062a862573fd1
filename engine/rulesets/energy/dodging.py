"""Which dodges the target of an attack can make, what the attack would do, and what they would answer."""

from engine.protocol.text import Phrase, phrase
from engine.rulesets.energy.content.numbers import DODGES, Dodge
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.prices import armour_of, drain_of, knows
from engine.rulesets.energy.state import Answer, Habit, PublicState, Threat

WARY_DODGES = 1
"""The revision before which a dodge was made unasked even if armour would then fell the dodger."""


def dodges_of(battle: PublicState, fighter: Fighter) -> list[Dodge]:
    """Those that they can pay for without fainting."""
    if not fighter.conscious:
        return []
    return [
        dodge for dodge in DODGES if knows(fighter, dodge) and not why_cannot_dodge(battle, fighter, dodge)
    ]


def dodge_would_fell(battle: PublicState, fighter: Fighter, dodge: Dodge) -> bool:
    """Whether it would leave them too little energy for their armour, as their next turn begins."""
    left = fighter.energy - battle.numbers.dodges[dodge].energy - drain_of(battle, fighter)
    return left <= battle.numbers.exhausted


def _safe_dodges(battle: PublicState, fighter: Fighter) -> list[Dodge]:
    """Those that may be made for them without asking."""
    dodges = dodges_of(battle, fighter)
    if battle.revision < WARY_DODGES:
        return dodges
    return [dodge for dodge in dodges if not dodge_would_fell(battle, fighter, dodge)]


def odds_to_hit(battle: PublicState, target: Fighter) -> float:
    """Against the best dodge that the target can pay for."""
    odds = [battle.numbers.dodges[dodge].odds for dodge in dodges_of(battle, target)]
    return round(1 - max(odds, default=0), 3)


def why_cannot_dodge(battle: PublicState, fighter: Fighter, dodge: Dodge) -> Phrase | None:
    price = battle.numbers.dodges[dodge]
    if price.tp > fighter.tp:
        return phrase("energy-refusal-no-leftover", cost=price.tp, tp=fighter.tp)
    if fighter.energy - price.energy <= battle.numbers.exhausted:
        return phrase("energy-refusal-dodge-would-fell")
    return None


def harm_range(battle: PublicState, threat: Threat) -> tuple[int, int]:
    """The least and the most health that the attack would take."""
    deed, armour = battle.numbers.attacks[threat.attack], armour_of(battle, battle.fighters[threat.target])
    least, most = (deed.least, deed.most) if battle.ruled_damage is None else (battle.ruled_damage,) * 2
    return max(least - armour, 0), max(most - armour, 0)


def could_fell(battle: PublicState, threat: Threat) -> bool:
    return battle.fighters[threat.target].hp - harm_range(battle, threat)[1] <= battle.critical


def sensible_answer(battle: PublicState, threat: Threat) -> Answer:
    """The surest dodge of a blow that could fell, and the cheapest of one that is worth the energy."""
    target, prices = battle.fighters[threat.target], battle.numbers.dodges
    if not (dodges := _safe_dodges(battle, target)):
        return "take_hit"
    if could_fell(battle, threat):
        return max(dodges, key=lambda dodge: prices[dodge].odds)
    cheapest = min(dodges, key=lambda dodge: prices[dodge].energy)
    saved = prices[cheapest].odds * sum(harm_range(battle, threat)) / 2
    is_worth_it = saved >= prices[cheapest].energy and not would_tire(battle, target, cheapest)
    return cheapest if is_worth_it else "take_hit"


def would_tire(battle: PublicState, fighter: Fighter, dodge: Dodge) -> bool:
    return fighter.energy - battle.numbers.dodges[dodge].energy <= battle.numbers.tired


def answer_by_habit(battle: PublicState, threat: Threat, habit: Habit) -> Answer | None:
    """None if the target has to be asked."""
    target = battle.fighters[threat.target]
    if not dodges_of(battle, target) or habit == "take_hit":
        return "take_hit"
    if habit == "ask":
        return None
    if habit == "sensible":
        return sensible_answer(battle, threat)
    dodges = _safe_dodges(battle, target)
    if habit in dodges:
        return habit
    return "dodge" if "dodge" in dodges else "take_hit"
