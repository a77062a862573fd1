"""The actions that choose a hero's defence, before their first round or at the start of a turn."""

from abc import abstractmethod

from msgspec.structs import replace

from engine.protocol.events import Line
from engine.protocol.prompt import Action, Choice, Option, Param
from engine.protocol.refusal import Refusal
from engine.protocol.text import Phrase, phrase
from engine.rules.context import ActionContext
from engine.rulesets.rollkeep.actions.base import ActionRule, Args, Foreseen
from engine.rulesets.rollkeep.decisions import FirstDefence, HeroTurn, split_stances
from engine.rulesets.rollkeep.defence import defend_in_turn
from engine.rulesets.rollkeep.fighters import GUARDS, OPEN_TN, Guard, Hero
from engine.rulesets.rollkeep.odds import mean
from engine.rulesets.rollkeep.slates import preview_of
from engine.rulesets.rollkeep.state import Stance, State

Defending = FirstDefence | HeroTurn


class Defence(ActionRule[Defending]):
    @abstractmethod
    def stance(self, hero: Hero, args: Args) -> Stance: ...

    def is_offered(self, decision: Defending) -> bool:
        return isinstance(decision, FirstDefence) or not decision.defended

    def check(self, decision: Defending, action: Action) -> Args:
        if not self.is_offered(decision):
            raise Refusal("rollkeep-refusal-defended")
        return super().check(decision, action)

    def carry_out(self, state: State, context: ActionContext, decision: Defending, args: Args) -> None:
        hero = decision.hero
        if isinstance(decision, HeroTurn):
            defend_in_turn(state, context, hero, self.stance(hero, args))
            return
        state.declared[hero.seat] = self.stance(hero, args)
        if state.awaited:
            context.tell([hero.seat], Line(text=phrase("rollkeep-log-declared")))

    def foresee(self, decision: Defending, args: Args) -> Foreseen:
        if isinstance(decision, FirstDefence):
            return Foreseen()
        turn = decision.taking(self.stance(decision.hero, args))
        return Foreseen(preview_of(turn), (turn,))


class OneGuard(Defence):
    name: Guard

    def __init__(self, name: Guard, icon: str) -> None:
        self.name = name
        self.icon = icon

    def why_not(self, decision: Defending) -> Phrase | None:
        return _why_no_parry(decision.hero) if self.name == "parry" else None

    def present(self, decision: Defending, option: Option) -> Option:
        pool = decision.hero.pool(self.name, decision.hero.guard_dice(self.name))
        return replace(
            option,
            label=phrase("rollkeep-sum", what=option.label, pool=pool.name),
            hint=phrase(f"rollkeep-hint-{self.name}", mean=round(mean(pool))),
            primary=_has_no_draft(decision),
        )

    def stance(self, hero: Hero, args: Args) -> Stance:
        return {self.name: hero.guard_dice(self.name)}


class AllOut(Defence):
    name = "all_out"
    icon = "bolt"

    def why_not(self, decision: Defending) -> Phrase | None:
        is_late = isinstance(decision, FirstDefence) and not decision.opening
        return phrase("rollkeep-refusal-all-out-late") if is_late else None

    def present(self, decision: Defending, option: Option) -> Option:
        return replace(option, warning=phrase("rollkeep-tn-is", tn=OPEN_TN), primary=_has_no_draft(decision))

    def stance(self, hero: Hero, args: Args) -> Stance:
        return {}


class Split(Defence):
    name = "split"
    icon = "shield"

    def params(self, decision: Defending) -> list[Param]:
        choices = []
        for stance in split_stances(decision.hero):
            pools = {guard: decision.hero.pool(guard, stance[guard]).name for guard in GUARDS}
            choices.append(Choice(value=str(stance["parry"]), label=phrase("rollkeep-split", **pools)))
        return [Param(name="share", kind="choice", label=phrase("rollkeep-param-share"), choices=choices)]

    def why_not(self, decision: Defending) -> Phrase | None:
        too_few_dice = None if split_stances(decision.hero) else phrase("rollkeep-refusal-no-split")
        return _why_no_parry(decision.hero) or too_few_dice

    def stance(self, hero: Hero, args: Args) -> Stance:
        return next(stance for stance in split_stances(hero) if str(stance["parry"]) == args["share"])


def _why_no_parry(hero: Hero) -> Phrase | None:
    return phrase("rollkeep-refusal-no-parry") if hero.disarmed else None


def _has_no_draft(decision: Defending) -> bool:
    return isinstance(decision, FirstDefence) or not decision.draft


DEFENCES = OneGuard("parry", "shield"), OneGuard("footwork", "dodge"), AllOut(), Split()
