"""The actions that reshape a hero's unsent attack: parts are added and removed, dice moved, raises called."""

from abc import abstractmethod

from msgspec.structs import replace

from engine.protocol.prompt import Option
from engine.protocol.slate import Tap
from engine.protocol.text import Phrase, phrase
from engine.rules.toolkit import params
from engine.rules.toolkit.actions import Args, phrase_if
from engine.rulesets.rollkeep import drafts
from engine.rulesets.rollkeep.actions.base import Act, Rule, as_target
from engine.rulesets.rollkeep.decisions import HeroTurn, hero_turn_of
from engine.rulesets.rollkeep.fighter import SPOILS, Hero, Skill
from engine.rulesets.rollkeep.forecasts import odds_of_adding, tn_of
from engine.rulesets.rollkeep.plan import Plan
from engine.rulesets.rollkeep.slates import preview_of
from engine.rulesets.rollkeep.state import Part

MOST_RAISES = 9
_RAISES = params.number("raises", "rollkeep-param-raises", 0, MOST_RAISES, optional=True)


class Drafting(Rule[HeroTurn]):
    draft = True

    @abstractmethod
    def reshaped(self, turn: HeroTurn, args: Args) -> HeroTurn: ...

    def carry_out(self, act: Act) -> None:
        assert act.state.turn
        act.state.turn.draft = list(self.reshaped(hero_turn_of(act.state), act.args).draft)

    def foresee(self, plan: Plan, turn: HeroTurn, args: Args) -> None:
        reshaped = self.reshaped(turn, args)
        plan.answered(preview_of(reshaped), reshaped)


class AddPart(Drafting):
    def __init__(self, skill: Skill, icon: str) -> None:
        super().__init__(drafts.ADDED_BY[skill], icon)
        self.skill = skill

    def offer(self, turn: HeroTurn) -> Option:
        skill = self.skill
        foes, room = drafts.targets_of(turn, skill), drafts.room_for(turn, skill)
        odds = zip(foes, odds_of_adding(turn, skill, foes), strict=True)
        targets = [as_target(foe, tn_of(skill, foe, turn.spoiled_tn), chance) for foe, chance in odds]
        has_heroes = any(isinstance(foe, Hero) for foe in turn.foes)
        why_not = (
            drafts.why_no_foes(turn)
            or phrase_if(SPOILS.get(skill) == "parry" and not turn.hero.armed, "rollkeep-refusal-unarmed")
            or phrase_if(not foes, "rollkeep-refusal-wary" if has_heroes else "rollkeep-refusal-only-brutes")
            or phrase_if(room <= 0, "rollkeep-refusal-no-dice")
        )
        target = params.unit("target", "rollkeep-param-target", targets)
        dice = params.number("dice", "rollkeep-param-dice", 1, max(room, 1), optional=True)
        if skill == "attack":
            return self.option(
                target, dice, _RAISES, why_not=why_not, primary=turn.defended or bool(turn.draft)
            )
        is_best = turn.defended and not turn.draft and skill == drafts.best_trick(turn)
        return self.option(target, dice, why_not=why_not, primary=is_best)

    def why_not_with(self, turn: HeroTurn, args: Args) -> Phrase | None:
        dice, most = args.get("dice"), drafts.room_for(turn, self.skill)
        return phrase_if(type(dice) is int and dice > most, "rollkeep-refusal-too-many-dice", most=most)

    def reshaped(self, turn: HeroTurn, args: Args) -> HeroTurn:
        return turn.drafting(*turn.draft, Part(skill=self.skill, **args))


class Tweak(Drafting):
    """Changes one part, by a tap on its row. Until a part is declared, it works on the plain attack."""

    def __init__(self, name: str, face: str, step: int = 0) -> None:
        super().__init__(name, "dice")
        self.face = face
        self.step = step

    def allows(self, turn: HeroTurn, place: int) -> bool:
        return True

    @abstractmethod
    def tweaked(self, turn: HeroTurn, place: int) -> HeroTurn: ...

    def places(self, turn: HeroTurn) -> list[int]:
        shown = drafts.with_plain_attack(turn) if drafts.has_slate(turn) else turn
        return [place for place in range(len(shown.draft)) if self.allows(shown, place)]

    def offer(self, turn: HeroTurn) -> Option | None:
        parts = {place + 1: phrase("rollkeep-part-number", number=place + 1) for place in self.places(turn)}
        return self.option(params.choice("part", "rollkeep-param-part", parts)) if parts else None

    def reshaped(self, turn: HeroTurn, args: Args) -> HeroTurn:
        return self.tweaked(drafts.with_plain_attack(turn), int(args["part"]) - 1)

    def tap(self, place: int) -> Tap:
        return Tap(label=self.label, action=self.name, args={"part": str(place + 1)}, face=self.face)


class ShiftDie(Tweak):
    """With no die to spare, one more is taken from the largest other part."""

    def allows(self, turn: HeroTurn, place: int) -> bool:
        most = min(turn.caps[turn.draft[place].skill], turn.dice - len(turn.draft) + 1)
        return turn.shares[place] < most if self.step > 0 else turn.shares[place] > 1

    def tweaked(self, turn: HeroTurn, place: int) -> HeroTurn:
        turn = _changed(turn, place, dice=turn.shares[place] + self.step)
        if self.step < 0 or turn.spare >= 0:
            return turn
        donor = max(
            (other for other in range(len(turn.draft)) if other != place), key=turn.shares.__getitem__
        )
        return _changed(turn, donor, dice=turn.shares[donor] - 1)


class ShiftRaise(Tweak):
    def allows(self, turn: HeroTurn, place: int) -> bool:
        part = turn.draft[place]
        return part.skill == "attack" and 0 <= part.raises + self.step <= MOST_RAISES

    def tweaked(self, turn: HeroTurn, place: int) -> HeroTurn:
        return _changed(turn, place, raises=turn.draft[place].raises + self.step)


class Remove(Tweak):
    def places(self, turn: HeroTurn) -> list[int]:
        return list(range(len(turn.draft)))

    def tweaked(self, turn: HeroTurn, place: int) -> HeroTurn:
        rest = turn.drafting(*turn.draft[:place], *turn.draft[place + 1 :])
        return drafts.evened(rest) if rest.spare < 0 else rest


class Even(Drafting):
    def offer(self, turn: HeroTurn) -> Option | None:
        is_uneven = turn.spare < 0 or any(part.dice for part in turn.draft)
        return self.option(primary=turn.spare < 0) if is_uneven else None

    def reshaped(self, turn: HeroTurn, args: Args) -> HeroTurn:
        return drafts.evened(turn)


def _changed(turn: HeroTurn, place: int, **changes: int) -> HeroTurn:
    return turn.drafting(*turn.draft[:place], replace(turn.draft[place], **changes), *turn.draft[place + 1 :])
