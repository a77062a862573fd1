"""What a hero's unsent attack may hold."""

from msgspec.structs import replace

from engine.protocol.text import Phrase, phrase
from engine.rulesets.rollkeep.decisions import HeroTurn
from engine.rulesets.rollkeep.fighter import LOCKS, SKILLS, SPOILS, Fighter, Hero, Skill
from engine.rulesets.rollkeep.forecasts import easiest
from engine.rulesets.rollkeep.state import Part

ADDED_BY = {skill: "strike" if skill == "attack" else skill for skill in SKILLS}
"""The action that declares a part of each skill."""


def with_plain_attack(turn: HeroTurn, target: str | None = None) -> HeroTurn:
    """Until a part is declared, the attack is one whole roll: on the target, or else on the easiest foe."""
    if turn.draft or not turn.foes:
        return turn
    return turn.drafting(Part(skill="attack", target=target or easiest(turn.foes, turn.spoiled_tn).id))


def with_part(turn: HeroTurn, part: Part) -> HeroTurn:
    """A blow goes last, and a trick before the blows that it helps. The new part is selected."""
    helped = (
        place
        for place, other in enumerate(turn.draft)
        if part.skill != "attack" and other.skill == "attack" and other.target == part.target
    )
    place = next(helped, len(turn.draft))
    turn = turn.drafting(*turn.draft[:place], part, *turn.draft[place:]).selecting(place)
    return evened(turn) if turn.spare < 0 else turn


def is_attacking(turn: HeroTurn) -> bool:
    """Until a part is declared, the defence comes first."""
    return bool(turn.draft or (turn.defended and turn.foes))


def why_no_foes(turn: HeroTurn) -> Phrase | None:
    return None if turn.foes else phrase("rollkeep-refusal-no-foes")


def why_overdrawn(turn: HeroTurn) -> Phrase | None:
    return phrase("rollkeep-refusal-overdrawn", dice=turn.dice) if turn.spare < 0 else None


def why_no_targets(turn: HeroTurn, skill: Skill) -> Phrase | None:
    if not turn.foes:
        return why_no_foes(turn)
    if SPOILS.get(skill) == "parry" and not turn.hero.armed:
        return phrase("rollkeep-refusal-unarmed")
    if targets_of(turn, skill):
        return None
    has_heroes = any(isinstance(foe, Hero) for foe in turn.foes)
    return phrase("rollkeep-refusal-wary" if has_heroes else "rollkeep-refusal-only-brutes")


def targets_of(turn: HeroTurn, skill: Skill) -> list[Fighter]:
    if skill == "attack":
        return turn.foes
    return [foe for foe in turn.foes if isinstance(foe, Hero) and (foe.lockable or skill not in LOCKS)]


def best_trick(turn: HeroTurn) -> Skill | None:
    """The best of those that would bring somebody's TN down."""
    kit = turn.hero.kit
    for trick in sorted(SPOILS, key=kit.rank, reverse=True):
        if kit.rank(trick) and (turn.hero.armed or trick == "trip"):
            spoiled = frozenset([SPOILS[trick]])
            foes = targets_of(turn, trick)
            if any(foe.tn(turn.spoiled_tn, spoiled) < foe.tn(turn.spoiled_tn) for foe in foes):
                return trick
    return None


def room_for(turn: HeroTurn, skill: Skill) -> int:
    """The most dice that a new part may have. It counts on a better skill being added later, if need be."""
    unpromised = max(turn.caps.values()) - sum(part.dice or 1 for part in turn.draft)
    if len(turn.draft) >= max(turn.dice, turn.caps[skill]):
        return 0
    return min(turn.caps[skill], unpromised)


def evened(turn: HeroTurn) -> HeroTurn:
    turn = turn.drafting(*(replace(part, dice=None) for part in turn.draft))
    while turn.spare < 0:
        turn = turn.drafting(*turn.draft[:-1])
    return turn


def without_impossible_parts(turn: HeroTurn) -> HeroTurn:
    """Drops the parts that somebody else's action or an edit has made impossible."""
    sound = (
        part
        for part in turn.draft
        if turn.caps[part.skill] and any(foe.id == part.target for foe in targets_of(turn, part.skill))
    )
    return turn.drafting(*sound)
