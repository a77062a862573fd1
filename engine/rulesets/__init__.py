"""The one list of combat systems. The first is the default."""

from engine.core.ruleset import AnyRuleset
from engine.rulesets.arena import Arena

RULESETS: dict[str, AnyRuleset] = {rules.id: rules for rules in [Arena()]}
