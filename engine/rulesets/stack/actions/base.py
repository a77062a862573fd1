"""What the actions of Initiative Stack have in common."""

from engine.protocol.prompt import Choice, Param
from engine.protocol.text import Phrase, phrase
from engine.rules.toolkit import actions
from engine.rules.toolkit.actions import Args, phrase_if
from engine.rulesets.stack.decisions import Decision
from engine.rulesets.stack.fighter import Fighter
from engine.rulesets.stack.names import place_name, terrain_name
from engine.rulesets.stack.plan import Plan
from engine.rulesets.stack.state import State

Act = actions.Act[State]


class Rule(actions.Rule[State, Decision, Plan]):
    ruleset = "stack"

    def foresee(self, plan: Plan, decision: Decision, args: Args) -> None:
        if option := self.offer(decision):
            plan.show(odds=option.odds, effect=option.hint, warning=option.confirm)

    def why_not_with(self, decision: Decision, args: Args) -> Phrase | None:
        is_here = args.get("place") == str(decision.me.place)
        return phrase_if("place" in args, "stack-refusal-here" if is_here else "stack-refusal-not-beside")


def place_param(decision: Decision) -> Param | None:
    """The places beside the present one. None if the scene has no other."""
    terms = decision.position.terms
    choices = [
        Choice(value=str(place), label=place_name(terms, place), hint=terrain_name(terms, place))
        for place in decision.position.beside(decision.me.place)
    ]
    return Param("place", "choice", phrase("stack-param-place"), choices) if choices else None


def why_rooted(fighter: Fighter) -> Phrase | None:
    key = "stack-refusal-down" if fighter.held_by is None else "stack-refusal-held"
    return phrase_if(fighter.rooted, key)
