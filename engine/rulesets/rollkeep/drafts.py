"""Reshapes a hero's unsent attack: parts are added and removed, dice moved, raises called."""

from msgspec.structs import replace

from engine.protocol.prompt import Action
from engine.rulesets.rollkeep.decisions import HeroTurn
from engine.rulesets.rollkeep.fighters import LOCKS, TRICKS, Fighter, Hero, Skill
from engine.rulesets.rollkeep.forecasts import plain_attack
from engine.rulesets.rollkeep.state import Part

MOST_RAISES = 9

ADDING: dict[str, Skill] = {"strike": "attack", **{trick: trick for trick in TRICKS}}
"""The skill of the part that each action adds."""
_TWEAKS = ("fewer", "more", "lower", "raise")


def with_plain_attack(turn: HeroTurn) -> HeroTurn:
    """Until a part is declared, the taps work on the plain attack."""
    return turn if turn.draft or not turn.foes else turn.drafting(plain_attack(turn))


def tweaks_of(turn: HeroTurn) -> tuple[str, ...]:
    """Empty while there is no slate, for the defence comes first."""
    if turn.draft:
        return *_TWEAKS, "remove"
    return _TWEAKS if turn.defended and turn.foes else ()


def targets_of(turn: HeroTurn, skill: Skill) -> list[Fighter]:
    if skill == "attack":
        return turn.foes
    return [foe for foe in turn.foes if isinstance(foe, Hero) and (foe.lockable or skill not in LOCKS)]


def room_for(turn: HeroTurn, skill: Skill) -> int:
    """The most dice that a new part may have. It counts on a better skill being added later, if need be."""
    best = max(turn.caps.values())
    if len(turn.draft) >= max(turn.dice, turn.caps[skill]):
        return 0
    return min(turn.caps[skill], best - turn.promised)


def allows(turn: HeroTurn, tweak: str, place: int) -> bool:
    part, dice = turn.draft[place], turn.shares[place]
    match tweak:
        case "fewer":
            return dice > 1
        case "more":
            return dice < min(turn.caps[part.skill], turn.dice - len(turn.draft) + 1)
        case "lower":
            return part.raises > 0
        case "raise":
            return part.skill == "attack" and part.raises < MOST_RAISES
    return True


def reshaped(turn: HeroTurn, action: Action) -> HeroTurn:
    name, args = action.action, action.args
    if name in ADDING:
        return turn.drafting(*turn.draft, Part(skill=ADDING[name], **args))
    if name == "even":
        return evened(turn)
    turn, place = with_plain_attack(turn), int(args["part"]) - 1
    part, dice = turn.draft[place], turn.shares[place]
    match name:
        case "remove":
            rest = turn.drafting(*turn.draft[:place], *turn.draft[place + 1 :])
            return evened(rest) if rest.spare < 0 else rest
        case "raise" | "lower":
            return _changed(turn, place, raises=part.raises + (1 if name == "raise" else -1))
        case "fewer":
            return _changed(turn, place, dice=dice - 1)
    turn = _changed(turn, place, dice=dice + 1)
    if turn.spare >= 0:
        return turn
    donor = max((it for it in range(len(turn.draft)) if it != place), key=turn.shares.__getitem__)
    return _changed(turn, donor, dice=turn.shares[donor] - 1)


def evened(turn: HeroTurn) -> HeroTurn:
    turn = turn.drafting(*(replace(part, dice=None) for part in turn.draft))
    while turn.spare < 0:
        turn = turn.drafting(*turn.draft[:-1])
    return turn


def without_impossible_parts(turn: HeroTurn) -> HeroTurn:
    """Without whatever has become impossible behind the hero's back."""
    sound = (
        part
        for part in turn.draft
        if turn.caps[part.skill] and any(foe.id == part.target for foe in targets_of(turn, part.skill))
    )
    return turn.drafting(*sound)


def _changed(turn: HeroTurn, place: int, **news: int) -> HeroTurn:
    return turn.drafting(*turn.draft[:place], replace(turn.draft[place], **news), *turn.draft[place + 1 :])
