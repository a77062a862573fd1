"""What the actions of Roll and Keep have in common."""

from engine.protocol.prompt import Choice
from engine.protocol.text import phrase
from engine.rules.toolkit import actions
from engine.rulesets.rollkeep.fighter import Fighter
from engine.rulesets.rollkeep.plan import Plan
from engine.rulesets.rollkeep.state import State

Act = actions.Act[State]


class Rule(actions.Rule[State, actions.DecisionT, Plan]):
    ruleset = "rollkeep"


def as_target(foe: Fighter, tn: int, odds: float) -> Choice:
    return Choice(value=foe.id, label=foe.name, hint=phrase("rollkeep-tn-is", tn=tn), odds=odds)
