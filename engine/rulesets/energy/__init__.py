"""Energy: swords and magic on an open grid, paid for from three gauges."""

from engine.rulesets.energy.ruleset import Energy

__all__ = ["Energy"]
