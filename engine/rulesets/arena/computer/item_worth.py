"""What an item's effects are worth, in points of damage. Nothing here knows an item by its name."""

from engine.protocol.events import Seat
from engine.rulesets.arena.computer.assessment import CRIPPLING, Assessment
from engine.rulesets.arena.computer.danger import HARM_PER_AP
from engine.rulesets.arena.content.items import Effects, Item, Status
from engine.rulesets.arena.fighter import Fighter

FINISHING = 40
"""What putting an enemy out is worth, besides the damage."""

_A_TURN_OF: dict[Status, float] = {"bleeding": 8, "stunned": 15, "blinded": 30}
_HEALING = 0.8
_FRIENDLY_FIRE = 2.5
_FATAL = 500
_SMOKE, _DETECTION = 20, 20
_WORN_TURNS = 2
"""In how many turns of a battle a worn item's action points are likely to count."""
_KEEPING = 0.2
"""The share of an item's promise that a use must bring, or it is better kept."""
_DEAREST = 25


def promise_of(item: Item) -> float:
    """What it may come to at a good moment. Armour counts only at the start, so it is not worth fetching."""
    does = item.does
    if item.aim is None:
        return _WORN_TURNS * HARM_PER_AP * does.ap
    harm = harm_of(does) if item.is_attack else -harm_of(does)
    help_ = (_HEALING * does.heal.mean if does.heal else 0) + sum(_A_TURN_OF[status] for status in does.cures)
    tricks = (_SMOKE if does.smoke else 0) + (_DETECTION if does.detect else 0) + HARM_PER_AP * does.ap
    return harm + help_ + tricks + (harm_of(does.trap) / 2 if does.trap else 0)


def price_of(item: Item) -> float:
    return min(max(_KEEPING * promise_of(item), 1), _DEAREST)


def harm_of(does: Effects) -> float:
    """To somebody of whom nothing is known."""
    statuses = sum(_A_TURN_OF[status] * turns for status, turns in does.statuses)
    return (does.damage.mean if does.damage else 0) + statuses


def worth_on_unseen(does: Effects) -> float:
    """A status is worth less, since it cannot tell whether it has given one, and so cannot act on it."""
    damage = does.damage.mean if does.damage else 0
    return damage + (harm_of(does) - damage) / 4


def worth_on_enemy(assessment: Assessment, does: Effects, enemy: Seat) -> float:
    """What a status takes from their very next turn is left out, for that shows in the danger from them."""
    health = assessment.health(enemy)
    damage = min(does.damage.mean, health) if does.damage else 0
    worth = damage + FINISHING * damage / health - (does.heal.mean if does.heal else 0)
    suffered = assessment.estimate.observations.statuses_of(enemy, assessment.known.round)
    for status, turns in does.statuses:
        if status not in suffered:
            worth += _A_TURN_OF[status] * (turns if status == "bleeding" else (turns - 1) / 2)
    return worth


def worth_on_friend(assessment: Assessment, does: Effects, friend: Fighter, by_choice: bool) -> float:
    """`by_choice` is for the price of a remedy, as against being caught in a blast."""
    if does.damage and does.damage.most >= friend.hp:
        return -_FATAL
    hurt = friend.hp - (does.damage.mean if does.damage else 0)
    healed = min(hurt + (does.heal.mean if does.heal else 0), friend.max_hp)
    is_wounded = assessment.known.terms.is_wounded
    worth = _HEALING * (healed - hurt) - harm_of(does) * (1 if by_choice else _FRIENDLY_FIRE)
    if is_wounded(friend.hp) != is_wounded(int(healed)):
        worth += CRIPPLING if healed > friend.hp else -CRIPPLING
    return worth + sum(_A_TURN_OF[status] * friend.statuses.get(status, 0) for status in does.cures)
