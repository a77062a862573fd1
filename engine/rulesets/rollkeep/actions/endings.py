"""The actions that end a hero's or a squad's turn."""

from abc import abstractmethod

from msgspec.structs import replace

from engine.protocol.prompt import Choice, Option, Param
from engine.protocol.scene import Preview
from engine.protocol.text import Phrase, phrase
from engine.rules.context import ActionContext
from engine.rulesets.rollkeep import attacks, journal, turns
from engine.rulesets.rollkeep.actions.base import ActionRule, Args, Foreseen, target_choice, target_param
from engine.rulesets.rollkeep.decisions import HeroTurn, SquadTurn
from engine.rulesets.rollkeep.defence import defend_in_turn, usual_stance
from engine.rulesets.rollkeep.drafts import why_no_foes, why_overdrawn, with_plain_attack
from engine.rulesets.rollkeep.odds import chance
from engine.rulesets.rollkeep.pools import Pool
from engine.rulesets.rollkeep.slates import preview_of
from engine.rulesets.rollkeep.state import Part, State


class Ending(ActionRule[HeroTurn]):
    """A hero who has not chosen a defence takes their usual one first."""

    @abstractmethod
    def finish(self, state: State, context: ActionContext, turn: HeroTurn, args: Args) -> None: ...

    def carry_out(self, state: State, context: ActionContext, turn: HeroTurn, args: Args) -> None:
        if not turn.defended:
            defend_in_turn(state, context, turn.hero, usual_stance(turn.hero))
        self.finish(state, context, turn, args)
        turns.end_turn(state)

    def foresee(self, turn: HeroTurn, args: Args) -> Foreseen:
        return Foreseen(then=turn.retinue)


class Roll(Ending):
    name = "roll"

    def why_not(self, turn: HeroTurn) -> Phrase | None:
        return why_no_foes(turn) or why_overdrawn(turn)

    def present(self, turn: HeroTurn, option: Option) -> Option:
        if turn.draft:
            return replace(option, primary=True)
        return replace(option, hint=phrase("rollkeep-hint-roll-plain"))

    def finish(self, state: State, context: ActionContext, turn: HeroTurn, args: Args) -> None:
        attacks.attack(state, context, with_plain_attack(turn))

    def foresee(self, turn: HeroTurn, args: Args) -> Foreseen:
        return Foreseen(preview_of(with_plain_attack(turn)), turn.retinue)


class Attack(Ending):
    name = "attack"
    icon = "sword"

    def params(self, turn: HeroTurn) -> list[Param]:
        return [_targets(turn, self._pool(turn))]

    def why_not(self, turn: HeroTurn) -> Phrase | None:
        return why_no_foes(turn) or _why_drafted(turn)

    def present(self, turn: HeroTurn, option: Option) -> Option:
        key = "rollkeep-hint-attack" if turn.defended else "rollkeep-hint-attack-at-once"
        return replace(
            option,
            hint=phrase(key, pool=self._pool(turn).name, damage=turn.hero.damage(0).name),
            odds=_best_odds(option),
            primary=turn.defended,
            warning=None if turn.hero.armed else phrase("rollkeep-warning-fists"),
        )

    def finish(self, state: State, context: ActionContext, turn: HeroTurn, args: Args) -> None:
        attacks.attack(state, context, turn.drafting(Part(skill="attack", target=args["target"])))

    def foresee(self, turn: HeroTurn, args: Args) -> Foreseen:
        return Foreseen(preview_of(turn.drafting(Part(skill="attack", target=args["target"]))), turn.retinue)

    def _pool(self, turn: HeroTurn) -> Pool:
        return turn.hero.pool("attack", turn.caps["attack"])


class PickUp(Ending):
    name = "pick_up"
    icon = "pick_up"

    def is_offered(self, turn: HeroTurn) -> bool:
        return turn.hero.disarmed

    def why_not(self, turn: HeroTurn) -> Phrase | None:
        return _why_drafted(turn)

    def present(self, turn: HeroTurn, option: Option) -> Option:
        return replace(option, primary=turn.defended)

    def finish(self, state: State, context: ActionContext, turn: HeroTurn, args: Args) -> None:
        turn.hero.disarmed = False
        turn.hero.wary = attacks.WARY_TURNS
        journal.tell(state, context, phrase("rollkeep-log-pick-up", name=turn.hero.name))


class Pass(Ending):
    name = "pass"
    icon = "end_turn"

    def present(self, turn: HeroTurn, option: Option) -> Option:
        if turn.foes:
            return replace(option, confirm=phrase("rollkeep-confirm-pass"))
        return replace(option, primary=turn.defended)

    def finish(self, state: State, context: ActionContext, turn: HeroTurn, args: Args) -> None:
        journal.tell(state, context, phrase("rollkeep-log-pass", name=turn.hero.name))


class Charge(ActionRule[SquadTurn]):
    name = "charge"
    icon = "fist"

    def params(self, turn: SquadTurn) -> list[Param]:
        return [_targets(turn, turn.squad.volley)]

    def present(self, turn: SquadTurn, option: Option) -> Option:
        hint = phrase("rollkeep-hint-charge", pool=turn.squad.volley.name, flesh=turn.brute_wounds)
        return replace(option, hint=hint, odds=_best_odds(option), primary=True)

    def carry_out(self, state: State, context: ActionContext, turn: SquadTurn, args: Args) -> None:
        attacks.charge(state, context, turn.squad, state.fighter(args["target"]))
        turns.end_turn(state)

    def foresee(self, turn: SquadTurn, args: Args) -> Foreseen:
        foe = next(foe for foe in turn.foes if foe.id == args["target"])
        return Foreseen(Preview(odds=chance(turn.squad.volley, foe.tn(turn.spoiled_tn))))


class SquadPass(ActionRule[SquadTurn]):
    name = "pass"
    icon = "end_turn"

    def carry_out(self, state: State, context: ActionContext, turn: SquadTurn, args: Args) -> None:
        journal.tell(state, context, phrase("rollkeep-log-pass", name=turn.squad.name))
        turns.end_turn(state)


def _why_drafted(turn: HeroTurn) -> Phrase | None:
    return phrase("rollkeep-refusal-drafted") if turn.draft else None


def _targets(turn: HeroTurn | SquadTurn, pool: Pool) -> Param:
    """Every foe, with the odds of one whole roll against them."""
    tns = [(foe, foe.tn(turn.spoiled_tn)) for foe in turn.foes]
    return target_param([target_choice(foe, tn, chance(pool, tn)) for foe, tn in tns])


def _best_odds(option: Option) -> float | None:
    targets = option.params[0].choices or []
    return max((target.odds or 0.0 for target in targets if isinstance(target, Choice)), default=None)


HERO_ENDINGS = Roll(), Attack(), PickUp(), Pass()
SQUAD_ENDINGS = Charge(), SquadPass()
