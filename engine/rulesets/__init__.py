"""The one list of combat systems. The first is the default."""

from engine.rules.registry import register
from engine.rulesets.arena import Arena
from engine.rulesets.energy import Energy
from engine.rulesets.frames import Frames
from engine.rulesets.rollkeep import RollKeep
from engine.rulesets.stack import Stack

RULESETS = register(Arena(), Energy(), Stack(), RollKeep(), Frames())
