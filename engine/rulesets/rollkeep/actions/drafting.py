"""The actions that reshape a hero's unsent attack: parts are added and removed, dice moved, raises called."""

from abc import abstractmethod
from functools import lru_cache

from msgspec.structs import replace

from engine.protocol.prompt import Action, Choice, Option, Param
from engine.protocol.refusal import Refusal
from engine.protocol.slate import Tap
from engine.protocol.text import Phrase, phrase
from engine.rules.context import ActionContext
from engine.rulesets.rollkeep import drafts
from engine.rulesets.rollkeep.actions.base import ActionRule, Args, Foreseen, target_choice, target_param
from engine.rulesets.rollkeep.decisions import HeroTurn
from engine.rulesets.rollkeep.fighters import SPOILS, Hero, Skill
from engine.rulesets.rollkeep.forecasts import odds_of_adding, tn_of
from engine.rulesets.rollkeep.slates import preview_of
from engine.rulesets.rollkeep.state import Part, State

MOST_RAISES = 9


class Drafting(ActionRule[HeroTurn]):
    is_draft = True

    @abstractmethod
    def reshaped(self, turn: HeroTurn, args: Args) -> HeroTurn: ...

    def carry_out(self, state: State, context: ActionContext, turn: HeroTurn, args: Args) -> None:
        assert state.turn
        state.turn.draft = list(self.reshaped(turn, args).draft)

    def foresee(self, turn: HeroTurn, args: Args) -> Foreseen:
        reshaped = self.reshaped(turn, args)
        return Foreseen(preview_of(reshaped), (reshaped,))


class AddPart(Drafting):
    def __init__(self, name: str, skill: Skill, icon: str) -> None:
        self.name = name
        self.skill = skill
        self.icon = icon

    def params(self, turn: HeroTurn) -> list[Param]:
        foes = drafts.targets_of(turn, self.skill)
        targets = [
            target_choice(foe, tn_of(self.skill, foe, turn.spoiled_tn), odds)
            for foe, odds in zip(foes, odds_of_adding(turn, self.skill, foes), strict=True)
        ]
        params = [target_param(targets), _number("dice", 1, max(drafts.room_for(turn, self.skill), 1))]
        return [*params, _number("raises", 0, MOST_RAISES)] if self.skill == "attack" else params

    def why_not(self, turn: HeroTurn) -> Phrase | None:
        if no_foes := drafts.why_no_foes(turn):
            return no_foes
        if SPOILS.get(self.skill) == "parry" and not turn.hero.armed:
            return phrase("rollkeep-refusal-unarmed")
        if not drafts.targets_of(turn, self.skill):
            has_heroes = any(isinstance(foe, Hero) for foe in turn.foes)
            return phrase("rollkeep-refusal-wary" if has_heroes else "rollkeep-refusal-only-brutes")
        return None if drafts.room_for(turn, self.skill) > 0 else phrase("rollkeep-refusal-no-dice")

    def present(self, turn: HeroTurn, option: Option) -> Option:
        if self.skill == "attack":
            return replace(option, primary=turn.defended or bool(turn.draft))
        return replace(
            option, primary=turn.defended and not turn.draft and self.skill == drafts.best_trick(turn)
        )

    def check(self, turn: HeroTurn, action: Action) -> Args:
        dice = action.args.get("dice")
        most = drafts.room_for(turn, self.skill)
        if type(dice) is int and dice > most and not self.why_not(turn):
            raise Refusal("rollkeep-refusal-too-many-dice", most=most)
        return super().check(turn, action)

    def reshaped(self, turn: HeroTurn, args: Args) -> HeroTurn:
        return turn.drafting(*turn.draft, Part(skill=self.skill, **args))


class Tweak(Drafting):
    """Changes one part. Until a part is declared, it works on the plain attack."""

    face: str

    @abstractmethod
    def allows(self, turn: HeroTurn, place: int) -> bool: ...

    @abstractmethod
    def tweaked(self, turn: HeroTurn, place: int) -> HeroTurn: ...

    def is_offered(self, turn: HeroTurn) -> bool:
        return drafts.has_slate(turn) and bool(self._places(turn))

    def params(self, turn: HeroTurn) -> list[Param]:
        parts = [
            Choice(value=str(place + 1), label=phrase("rollkeep-part-number", number=place + 1))
            for place in self._places(turn)
        ]
        return [Param(name="part", kind="choice", label=phrase("rollkeep-param-part"), choices=parts)]

    def reshaped(self, turn: HeroTurn, args: Args) -> HeroTurn:
        return self.tweaked(drafts.with_plain_attack(turn), int(args["part"]) - 1)

    def tap(self, place: int) -> Tap:
        label = phrase(f"rollkeep-action-{self.name}")
        return Tap(label=label, action=self.name, args={"part": str(place + 1)}, face=self.face)

    def _places(self, turn: HeroTurn) -> list[int]:
        shown = drafts.with_plain_attack(turn)
        return [place for place in range(len(shown.draft)) if self.allows(shown, place)]


class Fewer(Tweak):
    name = "fewer"
    face = "−"

    def allows(self, turn: HeroTurn, place: int) -> bool:
        return turn.shares[place] > 1

    def tweaked(self, turn: HeroTurn, place: int) -> HeroTurn:
        return _changed(turn, place, dice=turn.shares[place] - 1)


class More(Tweak):
    """With no die to spare, it takes one from the largest other part."""

    name = "more"
    face = "+"

    def allows(self, turn: HeroTurn, place: int) -> bool:
        return turn.shares[place] < min(turn.caps[turn.draft[place].skill], turn.dice - len(turn.draft) + 1)

    def tweaked(self, turn: HeroTurn, place: int) -> HeroTurn:
        turn = _changed(turn, place, dice=turn.shares[place] + 1)
        if turn.spare >= 0:
            return turn
        donor = max(
            (other for other in range(len(turn.draft)) if other != place), key=turn.shares.__getitem__
        )
        return _changed(turn, donor, dice=turn.shares[donor] - 1)


class Lower(Tweak):
    name = "lower"
    face = "↓"

    def allows(self, turn: HeroTurn, place: int) -> bool:
        return turn.draft[place].raises > 0

    def tweaked(self, turn: HeroTurn, place: int) -> HeroTurn:
        return _changed(turn, place, raises=turn.draft[place].raises - 1)


class Raise(Tweak):
    name = "raise"
    face = "↑"

    def allows(self, turn: HeroTurn, place: int) -> bool:
        return turn.draft[place].skill == "attack" and turn.draft[place].raises < MOST_RAISES

    def tweaked(self, turn: HeroTurn, place: int) -> HeroTurn:
        return _changed(turn, place, raises=turn.draft[place].raises + 1)


class Remove(Tweak):
    name = "remove"
    face = "✕"

    def is_offered(self, turn: HeroTurn) -> bool:
        return bool(turn.draft)

    def allows(self, turn: HeroTurn, place: int) -> bool:
        return True

    def tweaked(self, turn: HeroTurn, place: int) -> HeroTurn:
        rest = turn.drafting(*turn.draft[:place], *turn.draft[place + 1 :])
        return drafts.evened(rest) if rest.spare < 0 else rest


class Even(Drafting):
    name = "even"

    def is_offered(self, turn: HeroTurn) -> bool:
        return turn.spare < 0 or any(part.dice for part in turn.draft)

    def present(self, turn: HeroTurn, option: Option) -> Option:
        return replace(option, primary=turn.spare < 0)

    def reshaped(self, turn: HeroTurn, args: Args) -> HeroTurn:
        return drafts.evened(turn)


@lru_cache(maxsize=64)
def _number(name: str, least: int, most: int) -> Param:
    label = phrase(f"rollkeep-param-{name}")
    return Param(name=name, kind="number", label=label, min=least, max=most, optional=True)


def _changed(turn: HeroTurn, place: int, **changes: int) -> HeroTurn:
    return turn.drafting(*turn.draft[:place], replace(turn.draft[place], **changes), *turn.draft[place + 1 :])


ADDITIONS = (
    AddPart("strike", "attack", "sword"),
    AddPart("beat", "beat", "axe"),
    AddPart("bind", "bind", "spear"),
    AddPart("disarm", "disarm", "dagger"),
    AddPart("trip", "trip", "move"),
)
TWEAKS = Fewer(), More(), Lower(), Raise(), Remove()
DRAFTING = *ADDITIONS, *TWEAKS, Even()
