"""The question that an attack puts to its target, and the standing answers to it."""

from functools import cache
from typing import get_args

from engine.protocol.prompt import Action, Choice, Option, Param, Prompt
from engine.protocol.text import Phrase, phrase
from engine.rulesets.energy.content.numbers import DODGES, Dodge
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.names import ICONS, action_label, action_name, span
from engine.rulesets.energy.prices import armour_of, knows
from engine.rulesets.energy.state import Answer, Bout, Habit, Threat

STANDING_ANSWER = "standing_answer"


def dodges_of(bout: Bout, fighter: Fighter) -> list[Dodge]:
    """Those that they can pay for without fainting."""
    return [
        it for it in DODGES if fighter.conscious and knows(fighter, it) and not _bar_to(bout, fighter, it)
    ]


def _bar_to(bout: Bout, fighter: Fighter, dodge: Dodge) -> Phrase | None:
    price = bout.numbers.dodges[dodge]
    if price.tp > fighter.tp:
        return phrase("energy-refusal-no-leftover", cost=price.tp, tp=fighter.tp)
    if fighter.energy - price.energy <= bout.numbers.exhausted:
        return phrase("energy-refusal-dodge-would-fell")
    return None


def harm_range(bout: Bout, threat: Threat) -> tuple[int, int]:
    """The least and the most health that the attack would take."""
    deed, armour = bout.numbers.attacks[threat.attack], armour_of(bout, bout.fighters[threat.target])
    least, most = (deed.least, deed.most) if bout.ruled_damage is None else (bout.ruled_damage,) * 2
    return max(least - armour, 0), max(most - armour, 0)


def could_fell(bout: Bout, threat: Threat) -> bool:
    return bout.fighters[threat.target].hp - harm_range(bout, threat)[1] <= bout.critical


def sensible_answer(bout: Bout, threat: Threat) -> Answer:
    """The surest dodge of a blow that could fell, and the cheapest of one that is worth the energy."""
    target, prices = bout.fighters[threat.target], bout.numbers.dodges
    if not (dodges := dodges_of(bout, target)):
        return "take_hit"
    if could_fell(bout, threat):
        return max(dodges, key=lambda dodge: prices[dodge].odds)
    cheapest = min(dodges, key=lambda dodge: prices[dodge].energy)
    saved = prices[cheapest].odds * sum(harm_range(bout, threat)) / 2
    is_worth_it = saved >= prices[cheapest].energy and not would_tire(bout, target, cheapest)
    return cheapest if is_worth_it else "take_hit"


def would_tire(bout: Bout, fighter: Fighter, dodge: Dodge) -> bool:
    return fighter.energy - bout.numbers.dodges[dodge].energy <= bout.numbers.tired


def answer_by_habit(bout: Bout, threat: Threat, habit: Habit) -> Answer | None:
    """None if the target has to be asked."""
    dodges = dodges_of(bout, bout.fighters[threat.target])
    if not dodges or habit == "take_hit":
        return "take_hit"
    if habit == "ask":
        return None
    if habit == "sensible":
        return sensible_answer(bout, threat)
    return habit if habit in dodges else "dodge" if "dodge" in dodges else "take_hit"


def dodge_prompt(bout: Bout, threat: Threat) -> Prompt:
    me, amount = bout.fighters[threat.target], span(*harm_range(bout, threat))
    take_hit = Option(
        action="take_hit",
        label=action_label("take_hit"),
        icon=ICONS["take_hit"],
        hint=phrase("energy-hint-take-hit", amount=amount),
        warning=phrase("energy-warning-may-faint") if could_fell(bout, threat) else None,
        primary=True,
    )
    return Prompt(
        title=phrase(
            "energy-prompt-dodge", name=bout.mover.name, attack=action_name(threat.attack), amount=amount
        ),
        default=Action(action=sensible_answer(bout, threat)),
        options=[*(_dodge(bout, me, dodge) for dodge in DODGES if knows(me, dodge)), take_hit],
        budget="tp",
    )


def _dodge(bout: Bout, me: Fighter, dodge: Dodge) -> Option:
    price, reason = bout.numbers.dodges[dodge], _bar_to(bout, me, dodge)
    tires = would_tire(bout, me, dodge) and me.energy > bout.numbers.tired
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
