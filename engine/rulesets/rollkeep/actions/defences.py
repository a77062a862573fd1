"""The actions that choose a hero's defence, before their first round or at the start of a turn."""

from engine.protocol.events import Line
from engine.protocol.prompt import Option
from engine.protocol.scene import Preview
from engine.protocol.text import Phrase, phrase
from engine.rules.toolkit import params
from engine.rules.toolkit.actions import Args, phrase_if
from engine.rulesets.rollkeep.actions.base import Act, Rule
from engine.rulesets.rollkeep.decisions import FirstDefence, HeroTurn, split_stances
from engine.rulesets.rollkeep.defence import defend
from engine.rulesets.rollkeep.fighter import GUARDS, OPEN_TN, Guard, Hero
from engine.rulesets.rollkeep.odds import mean
from engine.rulesets.rollkeep.plan import Plan
from engine.rulesets.rollkeep.slates import preview_of
from engine.rulesets.rollkeep.state import Stance

Defending = FirstDefence | HeroTurn


class Defence(Rule[Defending]):
    def stance(self, hero: Hero, args: Args) -> Stance:
        """That of the one guard that it is named for, if any."""
        return {guard: hero.guard_dice(guard) for guard in GUARDS if guard == self.name}

    def offered(self, decision: Defending) -> Option | None:
        return None if isinstance(decision, HeroTurn) and decision.defended else self.offer(decision)

    def why_unlisted(self, decision: Defending) -> Phrase:
        return phrase("rollkeep-refusal-defended")

    def carry_out(self, act: Act) -> None:
        state, hero = act.state, act.state.hero(act.seat)
        if state.turn:
            defend(state, act.context, hero, self.stance(hero, act.args))
            return
        state.declared[hero.seat] = self.stance(hero, act.args)
        if state.awaited:
            act.context.tell([hero.seat], Line(text=phrase("rollkeep-log-declared")))

    def foresee(self, plan: Plan, decision: Defending, args: Args) -> None:
        if isinstance(decision, FirstDefence):
            plan.answered(Preview())
        else:
            turn = decision.taking(self.stance(decision.hero, args))
            plan.answered(preview_of(turn), turn)


class OneGuard(Defence):
    name: Guard

    def offer(self, decision: Defending) -> Option:
        guard, pool = self.name, decision.hero.guard_pool(self.name)
        return self.option(
            why_not=phrase_if(guard == "parry" and decision.hero.disarmed, "rollkeep-refusal-no-parry"),
            primary=not decision.draft,
            label=pool.titled(f"rollkeep-action-{guard}"),
            hint=phrase(f"rollkeep-hint-{guard}", mean=round(mean(pool))),
        )


class AllOut(Defence):
    def offer(self, decision: Defending) -> Option:
        is_late = isinstance(decision, FirstDefence) and not decision.opening
        why_not = phrase_if(is_late, "rollkeep-refusal-all-out-late")
        warning = phrase("rollkeep-tn-is", tn=OPEN_TN)
        return self.option(why_not=why_not, primary=not decision.draft, warning=warning)


class Split(Defence):
    def offer(self, decision: Defending) -> Option:
        hero, shares = decision.hero, {}
        for stance in split_stances(hero):
            pools = {guard: hero.pool(guard, dice).name for guard, dice in stance.items()}
            shares[stance["parry"]] = phrase("rollkeep-split", **pools)
        no_parry = phrase_if(hero.disarmed, "rollkeep-refusal-no-parry")
        why_not = no_parry or phrase_if(not shares, "rollkeep-refusal-no-split")
        return self.option(params.choice("share", "rollkeep-param-share", shares), why_not=why_not)

    def stance(self, hero: Hero, args: Args) -> Stance:
        return next(stance for stance in split_stances(hero) if str(stance["parry"]) == args["share"])
