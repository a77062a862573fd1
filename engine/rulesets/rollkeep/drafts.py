"""Reshapes a hero's unsent attack: parts are added and removed, dice moved, raises called."""

from msgspec.structs import replace

from engine.protocol.prompt import Action
from engine.rulesets.rollkeep.fighters import LOCKS, TRICKS, Fighter, Hero, Skill
from engine.rulesets.rollkeep.hand import Hand
from engine.rulesets.rollkeep.prospects import plain_attack
from engine.rulesets.rollkeep.state import Part

MOST_RAISES = 9

ADDING: dict[str, Skill] = {"strike": "attack", **{trick: trick for trick in TRICKS}}
"""The skill of the part that each action adds."""
_TWEAKS = ("fewer", "more", "lower", "raise")


def on_show(hand: Hand) -> Hand:
    """Until a part is declared, the taps work on the plain attack."""
    return hand if hand.draft or not hand.foes else hand.drafting(plain_attack(hand))


def tweaks_of(hand: Hand) -> tuple[str, ...]:
    """Empty while there is no slate, for the defence comes first."""
    if hand.draft:
        return *_TWEAKS, "remove"
    return _TWEAKS if hand.defended and hand.foes else ()


def targets_of(hand: Hand, skill: Skill) -> list[Fighter]:
    if skill == "attack":
        return hand.foes
    return [foe for foe in hand.foes if isinstance(foe, Hero) and (foe.lockable or skill not in LOCKS)]


def room_for(hand: Hand, skill: Skill) -> int:
    """The most dice that a new part may have. It counts on a better skill being added later, if need be."""
    best = max(hand.caps.values())
    if len(hand.draft) >= max(hand.dice, hand.caps[skill]):
        return 0
    return min(hand.caps[skill], best - hand.promised)


def allows(hand: Hand, tweak: str, place: int) -> bool:
    part, dice = hand.draft[place], hand.shares[place]
    match tweak:
        case "fewer":
            return dice > 1
        case "more":
            return dice < min(hand.caps[part.skill], hand.dice - len(hand.draft) + 1)
        case "lower":
            return part.raises > 0
        case "raise":
            return part.skill == "attack" and part.raises < MOST_RAISES
    return True


def reshaped(hand: Hand, action: Action) -> Hand:
    name, args = action.action, action.args
    if name in ADDING:
        return hand.drafting(*hand.draft, Part(skill=ADDING[name], **args))
    if name == "even":
        return evened(hand)
    hand, place = on_show(hand), int(args["part"]) - 1
    part, dice = hand.draft[place], hand.shares[place]
    match name:
        case "remove":
            rest = hand.drafting(*hand.draft[:place], *hand.draft[place + 1 :])
            return evened(rest) if rest.spare < 0 else rest
        case "raise" | "lower":
            return _changed(hand, place, raises=part.raises + (1 if name == "raise" else -1))
        case "fewer":
            return _changed(hand, place, dice=dice - 1)
    hand = _changed(hand, place, dice=dice + 1)
    if hand.spare >= 0:
        return hand
    donor = max((it for it in range(len(hand.draft)) if it != place), key=hand.shares.__getitem__)
    return _changed(hand, donor, dice=hand.shares[donor] - 1)


def evened(hand: Hand) -> Hand:
    hand = hand.drafting(*(replace(part, dice=None) for part in hand.draft))
    while hand.spare < 0:
        hand = hand.drafting(*hand.draft[:-1])
    return hand


def mended(hand: Hand) -> Hand:
    """Without whatever has become impossible behind the hero's back."""
    sound = (
        part
        for part in hand.draft
        if hand.caps[part.skill] and any(foe.id == part.target for foe in targets_of(hand, part.skill))
    )
    return hand.drafting(*sound)


def _changed(hand: Hand, place: int, **news: int) -> Hand:
    return hand.drafting(*hand.draft[:place], replace(hand.draft[place], **news), *hand.draft[place + 1 :])
