"""The actions that end a hero's or a squad's turn."""

from msgspec.structs import replace

from engine.protocol.prompt import Option, Param
from engine.protocol.scene import Preview
from engine.protocol.text import phrase
from engine.rules.toolkit import params
from engine.rules.toolkit.actions import Args, phrase_if
from engine.rulesets.rollkeep import combat, journal, turns
from engine.rulesets.rollkeep.actions.base import Act, Rule, as_target
from engine.rulesets.rollkeep.decisions import HeroTurn, SquadTurn, hero_turn_of
from engine.rulesets.rollkeep.drafts import why_no_foes, why_overdrawn, with_plain_attack
from engine.rulesets.rollkeep.fighter import Squad
from engine.rulesets.rollkeep.forecasts import easiest
from engine.rulesets.rollkeep.odds import chance
from engine.rulesets.rollkeep.plan import Plan
from engine.rulesets.rollkeep.pools import Pool
from engine.rulesets.rollkeep.slates import preview_of


class Roll(Rule[HeroTurn]):
    """Rolls the draft. With none it is one whole blow, at the easiest foe unless another is named."""

    def offer(self, turn: HeroTurn) -> Option:
        if turn.draft or not turn.foes:
            return self.option(why_not=why_no_foes(turn) or why_overdrawn(turn), primary=True)
        blow = self._plain_blow(turn)
        target = replace(blow.params[0], optional=True, default=easiest(turn.foes, turn.spoiled_tn).id)
        return replace(
            blow, params=[target], label=phrase("rollkeep-action-attack"), icon="sword", primary=True
        )

    def _plain_blow(self, turn: HeroTurn) -> Option:
        pool = turn.hero.pool("attack", turn.caps["attack"])
        target, odds = _targets(turn, pool)
        why_not = why_no_foes(turn) or phrase_if(turn.draft, "rollkeep-refusal-drafted")
        key = "rollkeep-hint-attack" if turn.defended else "rollkeep-hint-attack-at-once"
        return self.option(
            target,
            why_not=why_not,
            hint=phrase(key, pool=pool.name, damage=turn.hero.damage(0).name),
            odds=None if why_not else odds,
            warning=phrase_if(not turn.hero.armed, "rollkeep-warning-fists"),
        )

    def carry_out(self, act: Act) -> None:
        with turns.ending(act.state, act.context):
            turn = with_plain_attack(hero_turn_of(act.state), act.args.get("target"))
            combat.attack(act.state, act.context, turn)

    def foresee(self, plan: Plan, turn: HeroTurn, args: Args) -> None:
        plan.answered(preview_of(with_plain_attack(turn, args.get("target"))), *turn.retinue)


class Attack(Roll):
    """One whole blow at a foe who has to be named, and never a draft."""

    def offer(self, turn: HeroTurn) -> Option:
        return replace(self._plain_blow(turn), keyless=True)


class PickUp(Rule[HeroTurn]):
    def offer(self, turn: HeroTurn) -> Option | None:
        why_not = phrase_if(turn.draft, "rollkeep-refusal-drafted")
        return self.option(why_not=why_not, primary=turn.defended) if turn.hero.disarmed else None

    def carry_out(self, act: Act) -> None:
        hero = act.state.hero(act.seat)
        with turns.ending(act.state, act.context):
            hero.disarmed = False
            hero.wary = combat.WARY_TURNS
            journal.tell(act.state, act.context, phrase("rollkeep-log-pick-up", name=hero.name))

    def foresee(self, plan: Plan, turn: HeroTurn, args: Args) -> None:
        plan.answered(Preview(), *turn.retinue)


class Pass(Rule[HeroTurn | SquadTurn]):
    def offer(self, turn: HeroTurn | SquadTurn) -> Option:
        if isinstance(turn, SquadTurn):
            return self.option()
        confirm = phrase_if(turn.foes, "rollkeep-confirm-pass")
        return self.option(primary=turn.defended and not turn.foes, confirm=confirm)

    def carry_out(self, act: Act) -> None:
        with turns.ending(act.state, act.context) as mover:
            journal.tell(act.state, act.context, phrase("rollkeep-log-pass", name=mover.name))

    def foresee(self, plan: Plan, turn: HeroTurn | SquadTurn, args: Args) -> None:
        plan.answered(Preview(), *(turn.retinue if isinstance(turn, HeroTurn) else ()))


class Charge(Rule[SquadTurn]):
    def offer(self, turn: SquadTurn) -> Option:
        target, odds = _targets(turn, turn.squad.volley)
        hint = phrase("rollkeep-hint-charge", pool=turn.squad.volley.name, flesh=turn.brute_wounds)
        return self.option(target, primary=True, hint=hint, odds=odds)

    def carry_out(self, act: Act) -> None:
        with turns.ending(act.state, act.context) as squad:
            assert isinstance(squad, Squad)
            combat.charge(act.state, act.context, squad, act.state.fighter(act.args["target"]))

    def foresee(self, plan: Plan, turn: SquadTurn, args: Args) -> None:
        foe = next(foe for foe in turn.foes if foe.id == args["target"])
        plan.answered(Preview(odds=chance(turn.squad.volley, foe.tn(turn.spoiled_tn))))


def _targets(turn: HeroTurn | SquadTurn, pool: Pool) -> tuple[Param, float | None]:
    """Every foe, with the odds of one whole roll against them, and the best of those odds."""
    tns = [foe.tn(turn.spoiled_tn) for foe in turn.foes]
    targets = [as_target(foe, tn, chance(pool, tn)) for foe, tn in zip(turn.foes, tns, strict=True)]
    return params.unit("target", "rollkeep-param-target", targets), chance(pool, min(tns)) if tns else None
