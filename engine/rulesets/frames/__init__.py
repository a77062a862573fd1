"""Frames: companies of mechs fight over bases, in turns that interrupt each other."""

from engine.rulesets.frames.ruleset import Frames

__all__ = ["Frames"]
