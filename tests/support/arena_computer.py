"""Lets the Arena's computer player loose on a drawn scene."""

from random import Random

import pytest

from engine.protocol.events import GM
from engine.rules.computer import LEVELS
from engine.rulesets import RULESETS
from engine.rulesets.arena.computer.difficulty import DIFFICULTIES
from engine.rulesets.arena.computer.enemy_estimate import EnemyEstimate

ARENA = RULESETS["arena"]

every_level = pytest.mark.parametrize("level", LEVELS)


class Steady(Random):
    """A whim that always comes out the same: 0 gives in to every urge, and 0.99 to none."""

    def __init__(self, chance=0.99):
        super().__init__(0)
        self.chance = chance

    def random(self):
        return self.chance


def knowledge_of(battle, name):
    return ARENA.knowledge(battle.referee.state, "ABCD".index(name))


def decision(battle, level="hard", chance=0.99):
    known, whim = knowledge_of(battle, battle.turn), Steady(chance)
    return ARENA.hide(known, whim) if level == "hider" else ARENA.decide(known, level, whim)


def plays_turn(battle, level="hard", chance=0.99):
    """Gives the names of its actions."""
    name, number, done = battle.turn, battle.referee.state.turn.number, []
    while battle.turn and battle.referee.state.turn.number == number:
        action = decision(battle, level, chance)
        battle.referee.act("ABCD".index(name) if name in battle.names else GM, action, battle.now)
        done.append(action.action)
    return done


def suspected(battle, level="hard"):
    """The labels of the cells where the mover thinks an enemy likeliest, and of all where one may be."""
    known = knowledge_of(battle, battle.turn)
    layers = EnemyEstimate(known, DIFFICULTIES[level]).layers
    return [{battle.label(cell) for cell in known.field.cells(layers[layer][0])} for layer in (-1, 0)]
