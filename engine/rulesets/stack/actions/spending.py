"""The actions with which the winner of a clash spends its margin."""

from abc import abstractmethod

from msgspec.structs import replace

from engine.protocol.prompt import Option
from engine.protocol.text import Phrase, phrase
from engine.rules.context import ActionContext
from engine.rulesets.stack import clashes
from engine.rulesets.stack.actions.base import ActionRule, Args, ToPlace, why_rooted
from engine.rulesets.stack.arithmetic import damage_of, price_of
from engine.rulesets.stack.content import UNARMED, Effect
from engine.rulesets.stack.fighter import Fighter
from engine.rulesets.stack.knowledge import Knowledge
from engine.rulesets.stack.names import multiplier
from engine.rulesets.stack.position import Position, Question, Round
from engine.rulesets.stack.state import State


class Damage(ActionRule):
    name = "damage"

    def cost(self, known: Knowledge) -> int:
        return margin_of(known)

    def present(self, known: Knowledge, question: Question, option: Option) -> Option:
        loser = loser_of(known.position, question)
        damage = damage_of(margin_of(known), known.me, loser)
        label = phrase("stack-damage", damage=damage)
        return replace(
            option,
            label=label,
            icon=known.me.wielded.icon,
            hint=self._hint(known, loser, damage),
            primary=True,
        )

    def carry_out(self, state: State, context: ActionContext, question: Question, args: Args) -> None:
        clashes.spend(state, context, "damage")

    def _hint(self, known: Knowledge, loser: Fighter, damage: int) -> Phrase:
        margin = margin_of(known)
        armour = loser.kit.armour
        health = known.health(loser)
        if margin <= armour:
            return phrase("stack-hint-stopped", armour=armour)
        times = multiplier(known.me.wielded)
        working = phrase("stack-blow", margin=margin, armour=armour, multiplier=times, damage=damage)
        if damage >= health:
            return phrase("stack-hint-kill", name=loser.name, working=working)
        return phrase(
            "stack-hint-damage", name=loser.name, health=health, left=health - damage, working=working
        )


class Carry(ActionRule):
    name = "carry"
    icon = "wait"

    def present(self, known: Knowledge, question: Question, option: Option) -> Option:
        hint = phrase(
            "stack-hint-carry", margin=margin_of(known), name=loser_of(known.position, question).name
        )
        return replace(option, hint=hint, primary=True)

    def carry_out(self, state: State, context: ActionContext, question: Question, args: Args) -> None:
        clashes.spend(state, context, "carry")


class PricedEffect(ActionRule):
    """The content sets its price, and the rest of the margin is damage. Its hint is `stack-effect-NAME`."""

    name: Effect
    is_primary = False

    @abstractmethod
    def why_impossible(self, now: Round, winner: Fighter, loser: Fighter) -> Phrase | None: ...

    @abstractmethod
    def apply(self, now: Round, winner: Fighter, loser: Fighter, args: Args) -> None: ...

    def cost(self, known: Knowledge) -> int:
        return price_of(known.position, self.name)

    def why_not(self, known: Knowledge, question: Question) -> Phrase | None:
        if reason := self.why_impossible(known.position.round, known.me, loser_of(known.position, question)):
            return reason
        if margin_of(known) < self.cost(known):
            return phrase("stack-refusal-margin", price=self.cost(known), margin=margin_of(known))
        return None

    def present(self, known: Knowledge, question: Question, option: Option) -> Option:
        loser = loser_of(known.position, question)
        hint = phrase(f"stack-effect-{self.name}", penalty=known.position.terms.numbers.knockdown_penalty)
        if damage := damage_of(margin_of(known) - self.cost(known), known.me, loser):
            key = "stack-hint-rest-kills" if damage >= known.health(loser) else "stack-hint-rest"
            hint = phrase(key, effect=hint, name=loser.name, damage=damage)
        return replace(option, hint=hint, primary=self.is_primary)

    def carry_out(self, state: State, context: ActionContext, question: Question, args: Args) -> None:
        position = state.melee
        self.apply(position.round, position.fighters[question.seat], loser_of(position, question), args)
        clashes.spend(state, context, self.name, price_of(position, self.name))


class Knockdown(PricedEffect):
    name = "knockdown"
    icon = "knockdown"
    is_primary = True

    def why_impossible(self, now: Round, winner: Fighter, loser: Fighter) -> Phrase | None:
        return phrase("stack-refusal-already-down") if loser.falling else None

    def apply(self, now: Round, winner: Fighter, loser: Fighter, args: Args) -> None:
        loser.falling = True


class Grapple(PricedEffect):
    name = "grapple"
    icon = "fist"
    is_primary = True

    def why_impossible(self, now: Round, winner: Fighter, loser: Fighter) -> Phrase | None:
        if loser.held_by is not None:
            return phrase("stack-refusal-already-held")
        return phrase("stack-refusal-apart") if loser.place != winner.place else None

    def apply(self, now: Round, winner: Fighter, loser: Fighter, args: Args) -> None:
        loser.held_by = winner.seat


class Disarm(PricedEffect):
    name = "disarm"
    icon = "disarm"

    def why_impossible(self, now: Round, winner: Fighter, loser: Fighter) -> Phrase | None:
        return phrase("stack-refusal-no-weapon") if loser.disarmed or loser.kit.weapon == UNARMED else None

    def apply(self, now: Round, winner: Fighter, loser: Fighter, args: Args) -> None:
        loser.disarmed = True


class Withdraw(PricedEffect, ToPlace):
    name = "withdraw"

    def why_impossible(self, now: Round, winner: Fighter, loser: Fighter) -> Phrase | None:
        if now.attacks(winner.seat, loser.seat):
            return phrase("stack-refusal-won-by-attack")
        if winner.seat in now.moves:
            return phrase("stack-refusal-moving")
        if now.is_stopped(winner.seat):
            return phrase("stack-refusal-hindered")
        is_freed = winner.held_by == loser.seat
        return why_rooted(replace(winner, held_by=None) if is_freed else winner)

    def apply(self, now: Round, winner: Fighter, loser: Fighter, args: Args) -> None:
        now.moves[winner.seat] = int(args["place"])


def margin_of(known: Knowledge) -> int:
    _, reckoning = known.clashes[-1]
    return reckoning.margin


def loser_of(position: Position, question: Question) -> Fighter:
    assert question.about is not None
    return position.fighters[question.about]


SPENDINGS = Damage(), Carry(), Knockdown(), Grapple(), Disarm(), Withdraw()
