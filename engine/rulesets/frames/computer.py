"""The computer player."""

from engine.core.computer import Level, Whim
from engine.core.prompt import Action, Prompt
from engine.rulesets.frames.state import Position


def decide(position: Position, prompt: Prompt, level: Level, whim: Whim) -> Action:
    return prompt.default
