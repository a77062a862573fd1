"""The question that an attack puts to its target, and the standing answers to it."""

from functools import cache
from typing import get_args

from engine.protocol.prompt import Action, Choice, Option, Param, Prompt
from engine.protocol.text import Phrase, phrase
from engine.rulesets.energy.content.numbers import DODGES, Dodge
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.names import ICONS, action_label, action_name, span
from engine.rulesets.energy.prices import armour_of, knows
from engine.rulesets.energy.state import Answer, Habit, PublicState, Threat

STANDING_ANSWER = "standing_answer"


def dodges_of(battle: PublicState, fighter: Fighter) -> list[Dodge]:
    """Those that they can pay for without fainting."""
    return [
        it for it in DODGES if fighter.conscious and knows(fighter, it) and not _bar_to(battle, fighter, it)
    ]


def _bar_to(battle: PublicState, fighter: Fighter, dodge: Dodge) -> Phrase | None:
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
    if not (dodges := dodges_of(battle, target)):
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
    dodges = dodges_of(battle, battle.fighters[threat.target])
    if not dodges or habit == "take_hit":
        return "take_hit"
    if habit == "ask":
        return None
    if habit == "sensible":
        return sensible_answer(battle, threat)
    return habit if habit in dodges else "dodge" if "dodge" in dodges else "take_hit"


def dodge_prompt(battle: PublicState, threat: Threat) -> Prompt:
    me, amount = battle.fighters[threat.target], span(*harm_range(battle, threat))
    take_hit = Option(
        action="take_hit",
        label=action_label("take_hit"),
        icon=ICONS["take_hit"],
        hint=phrase("energy-hint-take-hit", amount=amount),
        warning=phrase("energy-warning-may-faint") if could_fell(battle, threat) else None,
        primary=True,
    )
    return Prompt(
        title=phrase(
            "energy-prompt-dodge", name=battle.mover.name, attack=action_name(threat.attack), amount=amount
        ),
        default=Action(action=sensible_answer(battle, threat)),
        options=[*(_dodge(battle, me, dodge) for dodge in DODGES if knows(me, dodge)), take_hit],
        budget="tp",
    )


def _dodge(battle: PublicState, me: Fighter, dodge: Dodge) -> Option:
    price, reason = battle.numbers.dodges[dodge], _bar_to(battle, me, dodge)
    tires = would_tire(battle, me, dodge) and me.energy > battle.numbers.tired
    return Option(
        action=dodge,
        label=action_label(dodge),
        icon=ICONS[dodge],
        cost=price.tp,
        also_costs={"energy": price.energy},
        odds=price.odds,
        enabled=reason is None,
        reason=reason,
        hint=phrase("energy-hint-dodge-tiring" if tires else "energy-hint-dodge", needs=price.needs),
        primary=reason is None,
    )


@cache
def standing_answer(present: Habit, knows_magic: bool) -> Option:
    choices = [
        Choice(value=habit, label=phrase(f"energy-habit-{habit}"), hint=phrase(f"energy-habit-{habit}-hint"))
        for habit in get_args(Habit)
        if knows_magic or habit != "magic_dodge"
    ]
    answer = Param(
        name="answer", kind="choice", label=phrase("energy-param-answer"), choices=choices, default=present
    )
    return Option(
        action=STANDING_ANSWER,
        label=action_label(STANDING_ANSWER),
        icon=ICONS["dodge"],
        hint=phrase("energy-hint-standing-answer"),
        params=[answer],
    )
