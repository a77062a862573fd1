"""The yardstick for a computer player: any open option, with any of its arguments."""

from random import Random

from engine.protocol.prompt import Action, Param
from engine.protocol.scene import Scene


def random_answer(scene: Scene, chance: Random) -> Action:
    assert scene.prompt
    option = chance.choice([option for option in scene.prompt.options if option.enabled])
    given = [param for param in option.params if not param.optional or chance.random() < 0.5]
    return Action(action=option.action, args={param.name: _argument(param, scene, chance) for param in given})


def _argument(param: Param, scene: Scene, chance: Random) -> object:
    if param.kind == "number":
        return chance.randint(param.min or 0, param.max or 0)
    if param.kind == "text":
        return param.default or "?"
    if param.choices is None and scene.board:
        return chance.randrange(len(scene.board.rows[0])), chance.randrange(len(scene.board.rows))
    return chance.choice(param.values() or [None])
