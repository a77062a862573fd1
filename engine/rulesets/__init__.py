"""The one list of combat systems. The first is the default."""

from engine.rules.contract import AnyRuleset
from engine.rulesets.arena import Arena
from engine.rulesets.energy import Energy
from engine.rulesets.frames import Frames
from engine.rulesets.rollkeep import RollKeep
from engine.rulesets.stack import Stack

RULESETS: dict[str, AnyRuleset] = {it.id: it for it in (Arena(), Energy(), Stack(), RollKeep(), Frames())}
