"""What a seat may do at each kind of question, why not, and what it does by default."""

from functools import cache

from msgspec.structs import replace

from engine.protocol.prompt import Action, Choice, Option, Param
from engine.protocol.text import Phrase, Text, phrase
from engine.rulesets.rollkeep import drafts
from engine.rulesets.rollkeep.decisions import (
    Decision,
    FirstDefence,
    HeroTurn,
    SquadTurn,
    split_stances,
    usual_guard,
)
from engine.rulesets.rollkeep.fighters import GUARDS, OPEN_TN, SPOILS, Fighter, Guard, Hero, Skill
from engine.rulesets.rollkeep.forecasts import easiest, odds_of_adding, tn_of
from engine.rulesets.rollkeep.odds import chance, mean
from engine.rulesets.rollkeep.pools import Pool

ENDINGS = ("attack", "roll", "pick_up", "pass")

_ICONS = {
    "parry": "shield",
    "footwork": "dodge",
    "split": "shield",
    "all_out": "bolt",
    "attack": "sword",
    "charge": "fist",
    "strike": "sword",
    "pick_up": "pick_up",
    "pass": "end_turn",
    "beat": "axe",
    "bind": "spear",
    "disarm": "dagger",
    "trip": "move",
}


def options_of(decision: Decision) -> list[Option]:
    match decision:
        case FirstDefence(hero, opening):
            return _defences(hero, None if opening else phrase("rollkeep-refusal-all-out-late"), True)
        case SquadTurn():
            return [_charge(decision), _option("pass", None)]
    defences = [] if decision.defended else _defences(decision.hero, None, not decision.draft)
    return [*defences, *_endings(decision), *_additions(decision), *_tweaks(decision)]


def default_of(decision: Decision) -> Action:
    if isinstance(decision, SquadTurn):
        return Action(action="charge", args={"target": easiest(decision.foes, decision.spoiled_tn).id})
    if isinstance(decision, FirstDefence):
        return Action(action=usual_guard(decision.hero))
    if decision.hero.disarmed and not decision.draft:
        return Action(action="pick_up")
    return Action(action="even" if decision.spare < 0 else "roll" if decision.foes else "pass")


def _option(action: str, why_not: Phrase | None, hint: Text | None = None, **rest: object) -> Option:
    label, hint = phrase(f"rollkeep-action-{action}"), hint or phrase(f"rollkeep-hint-{action}")
    option = replace(Option(action=action, label=label, icon=_ICONS.get(action, "dice"), hint=hint), **rest)
    return replace(option, enabled=False, reason=why_not, primary=False, odds=None) if why_not else option


def _defences(hero: Hero, no_all_out: Phrase | None, primary: bool) -> list[Option]:
    unarmed = phrase("rollkeep-refusal-no-parry") if hero.disarmed else None
    splits = [
        Choice(
            value=str(stance["parry"]),
            label=phrase("rollkeep-split", **{it: hero.pool(it, stance[it]).name for it in GUARDS}),
        )
        for stance in split_stances(hero)
    ]
    share = Param(name="share", kind="choice", label=phrase("rollkeep-param-share"), choices=splits)
    no_split = unarmed or (None if splits else phrase("rollkeep-refusal-no-split"))
    return [
        _guard(hero, "parry", unarmed, primary),
        _guard(hero, "footwork", None, primary),
        _option("all_out", no_all_out, warning=phrase("rollkeep-tn-is", tn=OPEN_TN), primary=primary),
        _option("split", no_split, params=[share]),
    ]


def _guard(hero: Hero, guard: Guard, why_not: Phrase | None, primary: bool) -> Option:
    pool = hero.pool(guard, hero.guard_dice(guard))
    label = phrase("rollkeep-sum", what=phrase(f"rollkeep-action-{guard}"), pool=pool.name)
    hint = phrase(f"rollkeep-hint-{guard}", mean=round(mean(pool)))
    return _option(guard, why_not, hint, label=label, primary=primary)


def _target(choices: list[Choice]) -> Param:
    return Param(name="target", kind="unit", label=phrase("rollkeep-param-target"), choices=choices)


def _choice(foe: Fighter, tn: int, odds: float) -> Choice:
    return Choice(value=foe.id, label=foe.name, hint=phrase("rollkeep-tn-is", tn=tn), odds=odds)


def _aim(foes: list[Fighter], spoiled_tn: int, pool: Pool) -> tuple[Param, float | None]:
    """The targets of one whole roll, and the best of their odds."""
    choices = [_choice(foe, foe.tn(spoiled_tn), chance(pool, foe.tn(spoiled_tn))) for foe in foes]
    return _target(choices), max((choice.odds or 0.0 for choice in choices), default=None)


def _charge(charge: SquadTurn) -> Option:
    target, odds = _aim(charge.foes, charge.spoiled_tn, charge.squad.volley)
    hint = phrase("rollkeep-hint-charge", pool=charge.squad.volley.name, flesh=charge.brute_wounds)
    return _option("charge", None, hint, params=[target], odds=odds, primary=True)


def _why_no_attack(turn: HeroTurn) -> Phrase | None:
    return None if turn.foes else phrase("rollkeep-refusal-no-foes")


def _endings(turn: HeroTurn) -> list[Option]:
    hero, no_attack = turn.hero, _why_no_attack(turn)
    pool, damage = hero.pool("attack", turn.caps["attack"]), hero.damage(0)
    target, odds = _aim(turn.foes, turn.spoiled_tn, pool)
    key = "rollkeep-hint-attack" if turn.defended else "rollkeep-hint-attack-at-once"
    overdrawn = phrase("rollkeep-refusal-overdrawn", dice=turn.dice) if turn.spare < 0 else None
    drafted = phrase("rollkeep-refusal-drafted") if turn.draft else None
    endings = [
        _option(
            "roll",
            no_attack or overdrawn,
            None if turn.draft else phrase("rollkeep-hint-roll-plain"),
            primary=bool(turn.draft),
        ),
        _option(
            "attack",
            no_attack or drafted,
            phrase(key, pool=pool.name, damage=damage.name),
            params=[target],
            odds=odds,
            primary=turn.defended,
            warning=None if hero.armed else phrase("rollkeep-warning-fists"),
        ),
    ]
    if hero.disarmed:
        endings.append(_option("pick_up", drafted, primary=turn.defended))
    confirm = None if no_attack else phrase("rollkeep-confirm-pass")
    return [*endings, _option("pass", None, confirm=confirm, primary=turn.defended and not turn.foes)]


def _additions(turn: HeroTurn) -> list[Option]:
    options, shown = [], turn.defended or bool(turn.draft)
    best_trick = _best_trick(turn) if turn.defended and not turn.draft else None
    for action, skill in drafts.ADDING.items():
        room, foes = drafts.room_for(turn, skill), drafts.targets_of(turn, skill)
        aims = zip(foes, odds_of_adding(turn, skill, foes), strict=True)
        target = _target([_choice(foe, tn_of(skill, foe, turn.spoiled_tn), odds) for foe, odds in aims])
        params = [target, _number("dice", 1, max(room, 1))]
        params += [_number("raises", 0, drafts.MOST_RAISES)] if skill == "attack" else []
        primary = shown and skill in ("attack", best_trick)
        why_not = _why_no_attack(turn) or _why_no_part(turn, skill, room)
        options.append(_option(action, why_not, params=params, draft=True, primary=primary))
    return options


def _best_trick(turn: HeroTurn) -> Skill | None:
    """The best of those that would bring somebody's TN down."""
    useful = [
        trick
        for trick, guard in SPOILS.items()
        if turn.hero.kit.rank(trick) and (turn.hero.armed or trick == "trip")
        for foe in drafts.targets_of(turn, trick)
        if foe.tn(turn.spoiled_tn, frozenset([guard])) < foe.tn(turn.spoiled_tn)
    ]
    return max(useful, key=turn.hero.kit.rank, default=None)


def _why_no_part(turn: HeroTurn, skill: Skill, room: int) -> Phrase | None:
    if SPOILS.get(skill) == "parry" and not turn.hero.armed:
        return phrase("rollkeep-refusal-unarmed")
    if not drafts.targets_of(turn, skill):
        has_heroes = any(isinstance(foe, Hero) for foe in turn.foes)
        return phrase("rollkeep-refusal-wary" if has_heroes else "rollkeep-refusal-only-brutes")
    return None if room > 0 else phrase("rollkeep-refusal-no-dice")


@cache
def _number(name: str, least: int, most: int) -> Param:
    label = phrase(f"rollkeep-param-{name}")
    return Param(name=name, kind="number", label=label, min=least, max=most, optional=True)


def _tweaks(turn: HeroTurn) -> list[Option]:
    """Only those that some part allows."""
    shown, options = drafts.with_plain_attack(turn), []
    for tweak in drafts.tweaks_of(turn):
        parts = [
            Choice(value=str(place + 1), label=phrase("rollkeep-part-number", number=place + 1))
            for place in range(len(shown.draft))
            if drafts.allows(shown, tweak, place)
        ]
        if parts:
            param = Param(name="part", kind="choice", label=phrase("rollkeep-param-part"), choices=parts)
            options.append(_option(tweak, None, params=[param], draft=True))
    if turn.spare < 0 or any(part.dice for part in turn.draft):
        options.append(_option("even", None, draft=True, primary=turn.spare < 0))
    return options
