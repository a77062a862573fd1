"""Roll and Keep: swashbuckling with pools of d10 and a standing defence."""

from engine.rulesets.rollkeep.ruleset import RollKeep

__all__ = ["RollKeep"]
