"""The actions that choose a hero's defence, before their first round or at the start of a turn."""

from engine.protocol.events import Line
from engine.protocol.prompt import Choice, Option, Param
from engine.protocol.scene import Preview
from engine.protocol.text import Phrase, phrase
from engine.rules.toolkit.actions import Args, phrase_if
from engine.rulesets.rollkeep.actions.base import Act, Rule
from engine.rulesets.rollkeep.decisions import FirstDefence, HeroTurn, split_stances
from engine.rulesets.rollkeep.defence import defend
from engine.rulesets.rollkeep.fighter import GUARDS, OPEN_TN, Guard, Hero
from engine.rulesets.rollkeep.odds import mean, mean_of_best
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
        hero = decision.hero
        shares = [_as_choice(hero, stance) for stance in split_stances(hero)]
        no_parry = phrase_if(hero.disarmed, "rollkeep-refusal-no-parry")
        why_not = no_parry or phrase_if(not shares, "rollkeep-refusal-no-split")
        share = Param("share", "choice", phrase("rollkeep-param-share"), shares)
        return self.option(share, why_not=why_not, primary=not decision.draft)

    def stance(self, hero: Hero, args: Args) -> Stance:
        return next(stance for stance in split_stances(hero) if str(stance["parry"]) == args["share"])


def _as_choice(hero: Hero, stance: Stance) -> Choice:
    parry, footwork = (hero.pool(guard, stance[guard]) for guard in GUARDS)
    means = {"best": mean_of_best(parry, footwork), "parry": mean(parry), "footwork": mean(footwork)}
    return Choice(
        value=str(stance["parry"]),
        label=phrase("rollkeep-split", parry=parry.name, footwork=footwork.name),
        hint=phrase("rollkeep-split-hint", **{name: round(figure) for name, figure in means.items()}),
    )
