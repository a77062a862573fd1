"""The mover's prompt: every action, what it costs, and why it is closed if it is."""

from collections.abc import Sequence
from functools import cache, lru_cache

from msgspec.structs import replace

from engine.board.grid import STEPS, Direction, are_neighbours
from engine.board.paths import within_reach
from engine.board.sight import is_clear
from engine.protocol.events import Seat
from engine.protocol.prompt import Action, Choice, Option, Param, Prompt
from engine.protocol.text import Phrase, phrase
from engine.rulesets.arena.content import Attack
from engine.rulesets.arena.fighter import Look, unit_id
from engine.rulesets.arena.knowledge import Knowledge
from engine.rulesets.arena.names import gun_name

MOST_PRIMARY = 4
"""Besides moving and ending the turn."""

COMPASS = [Choice(value=way, label=phrase(f"grid-direction-{way}")) for way in STEPS]
_PATH = Param(name="path", kind="path", label=phrase("arena-param-path"))
"""Copied, since checking a hundred cells against each kind of choice would cost more than finding them."""


def prompt_for(known: Knowledge) -> Prompt:
    options = options_for(known)
    primary = {"move", "end_turn", *_most_useful(known, options)}
    wounded = known.terms.is_wounded(known.me.hp)
    return Prompt(
        title=phrase("arena-prompt-wounded" if wounded else "arena-prompt", ap=known.ap),
        default=Action(action="end_turn"),
        options=[replace(it, primary=True) if it.action in primary else it for it in options],
        budget="ap",
    )


def options_for(known: Knowledge) -> list[Option]:
    return [
        _move(known),
        _draw(known),
        _attack(known, "aimed_shot"),
        _attack(known, "snap_shot"),
        _attack(known, "knife"),
        _reload(known),
        _switch(known),
        _pick_up(known),
        _option(known, "turn", phrase("arena-hint-turn"), params=[_facing(known, optional=False)]),
        _look_around(known),
        _freeze(known),
        _end_turn(known),
    ]


def cost_of(known: Knowledge, action: str) -> int:
    """For a move, the cost of one step."""
    match action:
        case "move":
            return 1
        case "end_turn":
            return 0
        case "look_around" | "freeze":
            return known.ap
    cost: int = getattr(known.terms.numbers.costs, action)
    return cost


def _option(
    known: Knowledge,
    action: str,
    hint: Phrase,
    reason: Phrase | None = None,
    params: Sequence[Param] = (),
    odds: float | None = None,
    confirm: Phrase | None = None,
) -> Option:
    cost = cost_of(known, action)
    if reason is None and cost > known.ap:
        reason = phrase("arena-refusal-no-ap", cost=cost, ap=known.ap)
    return Option(
        action=action,
        label=phrase(f"arena-action-{action}"),
        icon=action,
        cost=cost or None,
        odds=odds,
        enabled=reason is None,
        reason=reason,
        params=list(params),
        hint=hint,
        confirm=confirm,
    )


def _move(known: Knowledge) -> Option:
    cells = list(known.field.cells(within_reach(known.field, known.me.cell, known.ap, known.taken)))
    path = replace(_PATH, choices=cells)
    reason = None if cells else phrase("arena-refusal-hemmed-in")
    return _option(known, "move", phrase("arena-hint-move"), reason, [path])


def _draw(known: Knowledge) -> Option:
    reason = phrase("arena-refusal-drawn") if known.me.gun else None
    return _option(
        known, "draw", phrase("arena-hint-draw"), reason, [_weapon(*(gun.look for gun in known.me.guns))]
    )


def _attack(known: Knowledge, kind: Attack) -> Option:
    me, terms, targets = known.me, known.terms, _targets(known, kind)
    if terms.is_truce(known.round):
        reason: Phrase | None = phrase("arena-refusal-truce")
    else:
        reason = _unarmed(known) if kind == "knife" else _unloaded(known)
    if reason is None and not targets:
        reason = _why_no_target(known, kind)
    damage = me.knife if kind == "knife" else me.held.damage
    hint = phrase("arena-hint-attack", roll=terms.to_hit(kind), damage=damage)
    if kind == "aimed_shot" and me.held.head:
        hint = phrase("arena-hint-attack-head", **hint.args, headshot=terms.numbers.headshot_damage)
    return _option(known, kind, hint, reason, [_target(*targets)], odds=round(terms.odds(kind), 3))


@lru_cache(maxsize=256)
def _target(*seats: Seat) -> Param:
    choices = [unit_id(seat) for seat in seats]
    return Param(name="target", kind="unit", label=phrase("arena-param-target"), choices=choices)


def _targets(known: Knowledge, kind: Attack) -> list[Seat]:
    here = known.me.cell
    return [
        seat
        for seat, cell in known.located.items()
        if is_clear(known.field, here, cell) and (kind != "knife" or are_neighbours(here, cell))
    ]


def _why_no_target(known: Knowledge, kind: Attack) -> Phrase:
    if not known.located:
        return phrase("arena-refusal-no-target")
    return phrase("arena-refusal-not-adjacent" if kind == "knife" else "arena-refusal-no-line")


def _reload(known: Knowledge) -> Option:
    gun, reason = known.me.held, _unarmed(known)
    if reason is None and gun.rounds == gun.magazine:
        reason = phrase("arena-refusal-full")
    return _option(known, "reload", phrase("arena-hint-reload"), reason)


def _switch(known: Knowledge) -> Option:
    hint = phrase("arena-hint-switch", weapon=gun_name(known.me.spare))
    return _option(known, "switch", hint, _unarmed(known))


def _pick_up(known: Knowledge) -> Option:
    looks = list(dict.fromkeys(drop.look for drop in known.underfoot))
    hint = phrase("arena-hint-pick-up", weapon=gun_name(known.me.held))
    if not looks:
        return _option(known, "pick_up", hint, phrase("arena-refusal-nothing-here"))
    return _option(known, "pick_up", hint, params=[_weapon(*looks)])


def _look_around(known: Knowledge) -> Option:
    return _option(known, "look_around", phrase("arena-hint-look-around"), _begun(known), [_facing(known)])


def _freeze(known: Knowledge) -> Option:
    reason = _unloaded(known) or _begun(known)
    return _option(known, "freeze", phrase("arena-hint-freeze"), reason, [_facing(known)])


def _end_turn(known: Knowledge) -> Option:
    terms = known.terms
    if known.field.covers(terms.deadly(known.round), known.me.cell):
        confirm = phrase("arena-confirm-end-in-ring", ap=known.ap, damage=terms.numbers.ring_damage)
    else:
        confirm = phrase("arena-confirm-end", ap=known.ap)
    return _option(known, "end_turn", phrase("arena-hint-end-turn"), confirm=confirm)


def _unarmed(known: Knowledge) -> Phrase | None:
    return None if known.me.gun else phrase("arena-refusal-unarmed")


def _unloaded(known: Knowledge) -> Phrase | None:
    return _unarmed(known) or (None if known.me.held.rounds else phrase("arena-refusal-empty"))


def _begun(known: Knowledge) -> Phrase | None:
    return None if known.fresh else phrase("arena-refusal-whole-turn")


@lru_cache(maxsize=256)
def _weapon(*guns: Look) -> Param:
    return Param(
        name="weapon",
        kind="choice",
        label=phrase("arena-param-weapon"),
        choices=[Choice(value=gun.id, label=gun_name(gun)) for gun in guns],
        optional=True,
        default=guns[0].id,
    )


def _facing(known: Knowledge, optional: bool = True) -> Param:
    return _compass(known.me.facing, optional)


@cache
def _compass(facing: Direction, optional: bool) -> Param:
    return Param(
        name="facing",
        kind="choice",
        label=phrase("arena-param-facing"),
        choices=COMPASS,
        optional=optional,
        default=facing,
        compass=True,
    )


def _most_useful(known: Knowledge, options: list[Option]) -> list[str]:
    gun, has_target = known.me.gun, bool(_targets(known, "snap_shot"))
    wanted = {
        "draw": True,
        "knife": True,
        "aimed_shot": True,
        "snap_shot": True,
        "reload": gun is not None and gun.rounds * 2 <= gun.magazine,
        "pick_up": True,
        "switch": gun is not None and not gun.rounds,
        "freeze": not has_target,
        "look_around": not has_target,
        "turn": not has_target,
    }
    enabled = {option.action for option in options if option.enabled}
    return [action for action, is_wanted in wanted.items() if is_wanted and action in enabled][:MOST_PRIMARY]
