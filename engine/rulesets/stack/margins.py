"""What a winner may do with the margin, each choice with its exact effect."""

from msgspec.structs import replace

from engine.protocol.prompt import Action, Option, Prompt
from engine.protocol.text import Phrase, phrase
from engine.rulesets.stack.arithmetic import damage_of
from engine.rulesets.stack.content import UNARMED, Effect
from engine.rulesets.stack.declarations import option, place_param, why_rooted
from engine.rulesets.stack.fighter import Fighter
from engine.rulesets.stack.knowledge import Knowledge
from engine.rulesets.stack.lines import clash_line
from engine.rulesets.stack.names import multiplier
from engine.rulesets.stack.position import Position

_ICONS: dict[Effect, str] = {
    "knockdown": "knockdown",
    "grapple": "fist",
    "disarm": "disarm",
    "withdraw": "move",
}


def margin_prompt(known: Knowledge, loser: Fighter) -> Prompt:
    position, me, (clash, reckoning) = known.position, known.me, known.clashes[-1]
    margin, damage = reckoning.margin, damage_of(reckoning.margin, me, loser)
    has_room = len(position.terms.stage.places) > 1
    effects = [_effect(known, loser, margin, it) for it in _ICONS if it != "withdraw" or has_room]
    return Prompt(
        title=phrase("stack-prompt-spend", margin=margin, name=loser.name),
        default=Action(action="damage" if damage else "carry"),
        options=[
            option(
                "damage",
                me.wielded.icon,
                _blow(known, loser, margin),
                label=phrase("stack-damage", damage=damage),
                cost=margin,
                primary=True,
            ),
            option("carry", "wait", phrase("stack-hint-carry", margin=margin, name=loser.name), primary=True),
            *effects,
        ],
        budget="margin",
        detail=[clash_line(position, clash, reckoning, known.rolls)],
    )


def price_of(position: Position, spending: str) -> int:
    price: int = getattr(position.terms.numbers.prices, spending, 0)
    return price


def _effect(known: Knowledge, loser: Fighter, margin: int, effect: Effect) -> Option:
    position, price = known.position, price_of(known.position, effect)
    hint = phrase(f"stack-effect-{effect}", penalty=position.terms.numbers.knockdown_penalty)
    if damage := damage_of(margin - price, known.me, loser):
        key = "stack-hint-rest-kills" if damage >= known.health(loser) else "stack-hint-rest"
        hint = phrase(key, effect=hint, name=loser.name, damage=damage)
    too_dear = phrase("stack-refusal-margin", price=price, margin=margin) if margin < price else None
    return option(
        effect,
        _ICONS[effect],
        hint,
        _why_not(position, known.me, loser, effect) or too_dear,
        cost=price,
        params=[place_param(position, known.me)] if effect == "withdraw" else [],
        primary=effect in ("knockdown", "grapple"),
    )


def _why_not(position: Position, winner: Fighter, loser: Fighter, effect: Effect) -> Phrase | None:
    now = position.round
    match effect:
        case "knockdown" if loser.falling:
            return phrase("stack-refusal-already-down")
        case "grapple" if loser.held_by is not None:
            return phrase("stack-refusal-already-held")
        case "grapple" if loser.place != winner.place:
            return phrase("stack-refusal-apart")
        case "disarm" if loser.disarmed or loser.kit.weapon == UNARMED:
            return phrase("stack-refusal-no-weapon")
        case "withdraw" if now.attacks(winner.seat, loser.seat):
            return phrase("stack-refusal-won-by-attack")
        case "withdraw" if winner.seat in now.moves:
            return phrase("stack-refusal-moving")
        case "withdraw" if now.is_stopped(winner.seat):
            return phrase("stack-refusal-hindered")
        case "withdraw":
            is_freed = winner.held_by == loser.seat
            return why_rooted(replace(winner, held_by=None) if is_freed else winner)
    return None


def _blow(known: Knowledge, loser: Fighter, margin: int) -> Phrase:
    damage, health = damage_of(margin, known.me, loser), known.health(loser)
    armour = loser.kit.armour
    if margin <= armour:
        return phrase("stack-hint-stopped", armour=armour)
    working = phrase(
        "stack-blow", margin=margin, armour=armour, multiplier=multiplier(known.me.wielded), damage=damage
    )
    if damage >= health:
        return phrase("stack-hint-kill", name=loser.name, working=working)
    return phrase("stack-hint-damage", name=loser.name, health=health, left=health - damage, working=working)
