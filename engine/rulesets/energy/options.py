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
from engine.rulesets.energy.state import Bout

END_TURN = Action(action="end_turn")
MOST_PRIMARY = 4
"""Besides moving and ending the turn."""

_BY_WORTH = (
    *("weapon_attack", "energy_magic", "strong_magic", "medium_magic", "herb"),
    *("healing_magic", "medicine", "advanced_attack", "weak_magic"),
)
_FAINT = phrase("energy-warning-faint")


def turn_prompt(bout: Bout) -> Prompt:
    me = bout.mover
    bars = {action: bar_to(bout, action) for action in DEEDS if knows(me, action)}
    primary = [action for action in _BY_WORTH if action in bars and not bars[action]][:MOST_PRIMARY]
    deeds = (_deed(bout, action, bar, action in primary) for action, bar in bars.items())
    return Prompt(
        title=phrase("energy-prompt", tp=me.tp, energy=me.energy),
        default=END_TURN,
        options=[_move(bout), *deeds, _end_turn(bout)],
        budget="tp",
    )


def options_named(bout: Bout, action: str) -> list[Option]:
    """The one option of that name, if there is one, for an action to be checked against."""
    if action in DEEDS:
        return [_deed(bout, action, bar_to(bout, action))]
    return [_move(bout)] if action == "move" else [_end_turn(bout)]


def odds_to_hit(bout: Bout, target: Fighter) -> float:
    """Against the best dodge that the target can pay for."""
    return round(1 - max((bout.numbers.dodges[it].odds for it in dodges_of(bout, target)), default=0), 3)


def _move(bout: Bout) -> Option:
    steps = steps_to_faint(bout)
    reach, safe = walkable(bout, steps), walkable(bout, steps - 1)
    cells = list(bout.field.cells(reach))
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
        confirm=_faint_question(bout, 1) if cells and not safe else None,
        primary=True,
    )


def _deed(bout: Bout, action: str, reason: Phrase | None, primary: bool = False) -> Option:
    me, deed = bout.mover, deed_of(bout, action)
    icon = me.kit.weapon.icon if action == "weapon_attack" and me.kit.weapon else ICONS[action]
    bare = _bare(action, deed, icon)
    if reason:
        return replace(bare, enabled=False, reason=reason)
    targets = targets_of(bout, action)
    news: dict[str, object] = {"primary": primary}
    if action in ATTACKS:
        victims = [_victim(bout, target) for target in targets]
        news |= {"odds": victims[0].odds, "params": [replace(bare.params[0], choices=victims)]}
    else:
        news["params"] = [_patient(me, targets)]
    if me.energy - deed.energy <= bout.numbers.exhausted:
        news |= {"warning": _FAINT, "confirm": _faint_question(bout, deed.energy)}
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


def _victim(bout: Bout, target: Fighter) -> Choice:
    odds = odds_to_hit(bout, target)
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


def _faint_question(bout: Bout, cost: int) -> Phrase:
    return phrase("energy-confirm-faint", energy=bout.mover.energy - cost, mark=bout.numbers.exhausted)


def armour_would_fell(bout: Bout) -> bool:
    """Whether the mover, ending the turn now, would faint under their armour as the next begins."""
    me, numbers = bout.mover, bout.numbers
    rest = numbers.rest if would_rest(bout) else 0
    return me.energy + rest - drain_of(bout, me) <= numbers.exhausted


def _dodges_left(bout: Bout) -> int:
    """How many the mover could pay for without fainting, if they ended the turn now."""
    me, numbers, price = bout.mover, bout.numbers, bout.numbers.dodges["dodge"]
    energy = min(me.energy + (numbers.rest if would_rest(bout) else 0), numbers.energy)
    by_energy = max(energy - numbers.exhausted - 1, 0) // price.energy if price.energy else me.tp
    return min(me.tp // price.tp, by_energy)


def _end_turn(bout: Bout) -> Option:
    me, numbers, faints = bout.mover, bout.numbers, armour_would_fell(bout)
    hints: list[Text] = [phrase("energy-hint-end-turn", dodges=_dodges_left(bout))]
    if would_rest(bout):
        hints.append(phrase("energy-hint-rest", energy=numbers.rest))
    return Option(
        action="end_turn",
        label=action_label("end_turn"),
        icon=ICONS["end_turn"],
        hint=Series(items=hints, separator=" "),
        warning=_FAINT if faints else None,
        confirm=phrase("energy-confirm-armour", drain=drain_of(bout, me)) if faints else None,
        primary=True,
    )
