"""The mover's prompt: every action that the character has, what it costs, and why it is closed if it is."""

from functools import lru_cache

from msgspec.structs import replace

from engine.protocol.prompt import Action, Choice, Option, Param, Prompt
from engine.protocol.text import Phrase, Series, Text, phrase
from engine.rulesets.energy.content.numbers import ATTACKS, BLOWS, Deed
from engine.rulesets.energy.dodging import dodges_of
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.names import ICONS, action_label, span
from engine.rulesets.energy.prices import DEEDS, bar_to, deed_of, drain_of, knows, would_rest
from engine.rulesets.energy.reach import steps_to_faint, targets_of, walkable
from engine.rulesets.energy.state import PublicState

END_TURN = Action(action="end_turn")
MOST_PRIMARY = 4
"""Besides moving and ending the turn."""

_BY_WORTH = (
    *("weapon_attack", "energy_magic", "strong_magic", "medium_magic", "herb"),
    *("healing_magic", "medicine", "advanced_attack", "weak_magic"),
)
_FAINT = phrase("energy-warning-faint")


def turn_prompt(battle: PublicState) -> Prompt:
    me = battle.mover
    bars = {action: bar_to(battle, action) for action in DEEDS if knows(me, action)}
    primary = [action for action in _BY_WORTH if action in bars and not bars[action]][:MOST_PRIMARY]
    deeds = (_deed(battle, action, bar, action in primary) for action, bar in bars.items())
    return Prompt(
        title=phrase("energy-prompt", tp=me.tp, energy=me.energy),
        default=END_TURN,
        options=[_move(battle), *deeds, _end_turn(battle)],
        budget="tp",
    )


def options_named(battle: PublicState, action: str) -> list[Option]:
    """The one option of that name, if there is one, for an action to be checked against."""
    if action in DEEDS:
        return [_deed(battle, action, bar_to(battle, action))]
    return [_move(battle)] if action == "move" else [_end_turn(battle)]


def odds_to_hit(battle: PublicState, target: Fighter) -> float:
    """Against the best dodge that the target can pay for."""
    return round(1 - max((battle.numbers.dodges[it].odds for it in dodges_of(battle, target)), default=0), 3)


def _move(battle: PublicState) -> Option:
    steps = steps_to_faint(battle)
    reach, safe = walkable(battle, steps), walkable(battle, steps - 1)
    cells = list(battle.field.cells(reach))
    return Option(
        action="move",
        label=action_label("move"),
        icon=ICONS["move"],
        cost=1,
        also_costs={"energy": 1},
        enabled=bool(cells),
        reason=None if cells else phrase("energy-refusal-hemmed-in"),
        params=[Param(name="path", kind="path", label=phrase("energy-param-path"), choices=cells)],
        hint=phrase("energy-hint-move"),
        warning=phrase("energy-warning-steps", steps=steps) if reach != safe else None,
        confirm=_faint_question(battle, 1) if cells and not safe else None,
        primary=True,
    )


def _deed(battle: PublicState, action: str, reason: Phrase | None, primary: bool = False) -> Option:
    me, deed = battle.mover, deed_of(battle, action)
    icon = me.kit.weapon.icon if action == "weapon_attack" and me.kit.weapon else ICONS[action]
    bare = _bare(action, deed, icon)
    if reason:
        return replace(bare, enabled=False, reason=reason)
    targets = targets_of(battle, action)
    news: dict[str, object] = {"primary": primary}
    if action in ATTACKS:
        victims = [_victim(battle, target) for target in targets]
        news |= {"odds": victims[0].odds, "params": [replace(bare.params[0], choices=victims)]}
    else:
        news["params"] = [_patient(me, targets)]
    if me.energy - deed.energy <= battle.numbers.exhausted:
        news |= {"warning": _FAINT, "confirm": _faint_question(battle, deed.energy)}
    return replace(bare, **news)


@lru_cache(maxsize=256)
def _bare(action: str, deed: Deed, icon: str) -> Option:
    """All of an option that is the same from turn to turn."""
    amount, is_attack = span(deed.least, deed.most), action in ATTACKS
    if is_attack:
        hint = phrase("energy-hint-blow" if action in BLOWS else "energy-hint-bolt", amount=amount)
    else:
        hint = phrase(f"energy-hint-remedy-{action}", amount=amount)
    label = phrase("energy-param-target" if is_attack else "energy-param-patient")
    return Option(
        action=action,
        label=action_label(action),
        icon=icon,
        cost=deed.tp,
        also_costs={"energy": deed.energy} if deed.energy else {},
        params=[Param(name="target", kind="unit", label=label, choices=[], optional=not is_attack)],
        hint=hint,
    )


def _victim(battle: PublicState, target: Fighter) -> Choice:
    odds = odds_to_hit(battle, target)
    guard = "fainted" if not target.conscious else "up" if odds < 1 else "down"
    return Choice(
        value=target.id, label=target.name, hint=phrase(f"energy-guard-{guard}", hp=target.hp), odds=odds
    )


def _patient(me: Fighter, targets: list[Fighter]) -> Param:
    for_myself = any(it is me for it in targets)
    return Param(
        name="target",
        kind="unit",
        label=phrase("energy-param-patient"),
        choices=[it.id for it in targets],
        optional=for_myself,
        default=me.id if for_myself else None,
    )


def _faint_question(battle: PublicState, cost: int) -> Phrase:
    return phrase("energy-confirm-faint", energy=battle.mover.energy - cost, mark=battle.numbers.exhausted)


def armour_would_fell(battle: PublicState) -> bool:
    """Whether the mover, ending the turn now, would faint under their armour as the next begins."""
    me, numbers = battle.mover, battle.numbers
    rest = numbers.rest if would_rest(battle) else 0
    return me.energy + rest - drain_of(battle, me) <= numbers.exhausted


def _dodges_left(battle: PublicState) -> int:
    """How many the mover could pay for without fainting, if they ended the turn now."""
    me, numbers, price = battle.mover, battle.numbers, battle.numbers.dodges["dodge"]
    energy = min(me.energy + (numbers.rest if would_rest(battle) else 0), numbers.energy)
    by_energy = max(energy - numbers.exhausted - 1, 0) // price.energy if price.energy else me.tp
    return min(me.tp // price.tp, by_energy)


def _end_turn(battle: PublicState) -> Option:
    me, numbers, faints = battle.mover, battle.numbers, armour_would_fell(battle)
    hints: list[Text] = [phrase("energy-hint-end-turn", dodges=_dodges_left(battle))]
    if would_rest(battle):
        hints.append(phrase("energy-hint-rest", energy=numbers.rest))
    return Option(
        action="end_turn",
        label=action_label("end_turn"),
        icon=ICONS["end_turn"],
        hint=Series(items=hints, separator=" "),
        warning=_FAINT if faints else None,
        confirm=phrase("energy-confirm-armour", drain=drain_of(battle, me)) if faints else None,
        primary=True,
    )
