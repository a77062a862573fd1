"""The actions that put parts into a hero's unsent attack."""

from abc import abstractmethod

from engine.protocol.prompt import Choice, Option
from engine.protocol.text import Phrase, phrase
from engine.rules.toolkit import params
from engine.rules.toolkit.actions import Args, phrase_if
from engine.rulesets.rollkeep import drafts
from engine.rulesets.rollkeep.actions.base import Act, Rule, as_target
from engine.rulesets.rollkeep.decisions import HeroTurn, hero_turn_of
from engine.rulesets.rollkeep.fighter import STEP, Skill
from engine.rulesets.rollkeep.forecasts import forecasts_of, odds_of_adding, tn_of
from engine.rulesets.rollkeep.odds import chance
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
        reshaped = self.reshaped(hero_turn_of(act.state), act.args)
        act.state.turn.draft, act.state.turn.selected = list(reshaped.draft), reshaped.selected

    def foresee(self, plan: Plan, turn: HeroTurn, args: Args) -> None:
        reshaped = self.reshaped(turn, args)
        plan.answered(preview_of(reshaped, reshaped.selected), reshaped)


class Declare(Drafting):
    """The next part of an attack that is spelt out whole, as a typed order does."""

    def __init__(self, skill: Skill, icon: str) -> None:
        super().__init__(drafts.ADDED_BY[skill], icon)
        self.skill = skill

    def offer(self, turn: HeroTurn) -> Option:
        skill = self.skill
        foes, room = drafts.targets_of(turn, skill), drafts.room_for(turn, skill)
        rated = zip(foes, odds_of_adding(turn, skill, foes), strict=True)
        targets = [as_target(foe, tn_of(skill, foe, turn.spoiled_tn), odds) for foe, odds in rated]
        return self.option(
            params.unit("target", "rollkeep-param-target", targets),
            params.number("dice", "rollkeep-param-dice", 1, max(room, 1), optional=True),
            *([_RAISES] if skill == "attack" else []),
            why_not=drafts.why_no_targets(turn, skill) or phrase_if(room <= 0, "rollkeep-refusal-no-dice"),
            primary=skill == "attack" and drafts.is_attacking(turn),
            keyless=True,
        )

    def why_not_with(self, turn: HeroTurn, args: Args) -> Phrase | None:
        dice, most = args.get("dice"), drafts.room_for(turn, self.skill)
        return phrase_if(type(dice) is int and dice > most, "rollkeep-refusal-too-many-dice", most=most)

    def reshaped(self, turn: HeroTurn, args: Args) -> HeroTurn:
        return turn.drafting(*turn.draft, Part(skill=self.skill, **args)).selecting(len(turn.draft))


class Add(Drafting):
    """One more part beside those there are. The first splits the plain blow, and so makes two."""

    def __init__(self, skill: Skill, icon: str) -> None:
        super().__init__(f"add_{drafts.ADDED_BY[skill]}", icon)
        self.skill = skill
        self.hint = phrase(f"rollkeep-hint-{drafts.ADDED_BY[skill]}")

    def offer(self, turn: HeroTurn) -> Option | None:
        if not drafts.is_attacking(turn):
            return None
        why_not = drafts.why_no_targets(turn, self.skill) or self._why_no_dice(turn)
        targets = [] if why_not else self._targets(turn)
        return self.option(
            params.unit("target", "rollkeep-param-target", targets),
            why_not=why_not,
            primary=self._is_handy(turn),
            label=phrase("rollkeep-two-blows")
            if self.name == "add_strike" and not turn.draft
            else self.label,
            odds=max((target.odds or 0 for target in targets), default=None),
        )

    def why_unlisted(self, turn: HeroTurn) -> Phrase:
        return drafts.why_no_foes(turn) or phrase("rollkeep-refusal-defence-first")

    def reshaped(self, turn: HeroTurn, args: Args) -> HeroTurn:
        return drafts.with_part(drafts.with_plain_attack(turn, args["target"]), Part(self.skill, **args))

    def _targets(self, turn: HeroTurn) -> list[Choice]:
        """The new part's TN and odds against each. In a first split, only the TN depends on the foe."""
        foes = drafts.targets_of(turn, self.skill)
        if turn.draft:
            tried = (self.reshaped(turn, {"target": foe.id}) for foe in foes)
            added = zip(foes, (forecasts_of(draft)[draft.selected] for draft in tried), strict=True)
            return [as_target(foe, forecast.tn, forecast.odds) for foe, forecast in added]
        split = self.reshaped(turn, {"target": foes[0].id})
        pool = turn.hero.pool(self.skill, split.shares[split.selected])
        raised = STEP * split.draft[split.selected].raises
        tns = (tn_of(self.skill, foe, turn.spoiled_tn) + raised for foe in foes)
        return [as_target(foe, tn, chance(pool, tn)) for foe, tn in zip(foes, tns, strict=True)]

    def _why_no_dice(self, turn: HeroTurn) -> Phrase | None:
        dice = max(turn.dice, turn.caps[self.skill])
        is_full = max(len(turn.draft), 1) >= dice or not turn.caps[self.skill]
        return phrase_if(is_full, "rollkeep-refusal-most-parts")

    def _is_handy(self, turn: HeroTurn) -> bool:
        is_trained = not turn.draft and turn.hero.kit.rank(self.skill) > 0
        return self.skill == "attack" or is_trained or self.skill == drafts.best_trick(turn)


class AddRaise(Add):
    """The plain blow with a raise, left unsent so that more can be called."""

    def __init__(self) -> None:
        Drafting.__init__(self, "add_raise", "up")
        self.skill, self.hint = "attack", phrase("rollkeep-hint-raise")

    def offered(self, turn: HeroTurn) -> Option | None:
        return None if turn.draft else self.offer(turn)

    def why_unlisted(self, turn: HeroTurn) -> Phrase:
        return phrase("rollkeep-refusal-drafted") if turn.draft else super().why_unlisted(turn)

    def reshaped(self, turn: HeroTurn, args: Args) -> HeroTurn:
        return drafts.with_part(turn, Part("attack", args["target"], raises=1))

    def _why_no_dice(self, turn: HeroTurn) -> None:
        return None
