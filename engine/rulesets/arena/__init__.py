"""The Arena: a gunfight in fog of war."""

from engine.rulesets.arena.ruleset import Arena

__all__ = ["Arena"]
