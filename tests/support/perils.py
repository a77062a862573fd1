"""Drawn moments in which one key loses the battle and another does not. Random play seldom comes to them."""

from tests.support import scenes
from tests.support.rulesets import energy_scenes, frames_scenes, stack_melees


def perils(ruleset):
    """Each as a state. Roll and Keep has none, for nobody in it can bring themselves down."""
    return {"arena": _arena, "energy": _energy, "frames": _frames, "stack": _stack}.get(ruleset, list)()


def _arena():
    battle = scenes.scene("A . . .\n. . . .\n. . . .\nB . . C", hp={"A": 5}, in_round=1)
    state = battle.referee.state
    state.turn.round, state.turn.ap = state.terms.numbers.ring_round, 1
    last_step = scenes.scene(". A . .\n. . . .\n. . . .\nB . . C", hp={"A": 5}).referee.state
    last_step.turn.round, last_step.turn.ap = state.turn.round, state.terms.numbers.costs.turn + 1
    return [state, last_step]


def _energy():
    scene = energy_scenes.scene
    last_blow = scene("A B . C", kits={"A": "knight"}, energy={"A": 29}, tp={"A": 15})
    last_step = scene("A . B C", kits={"A": "knight"}, energy={"A": 21}, tp={"A": 1})
    dodge = scene("A B . C", kits={"B": "knight"}, energy={"B": 20}, tp={"B": 5})
    hit = scene("A B . C", hp={"B": 20}, tp={"B": 5})
    for battle in (dodge, hit):
        battle.A.does("weapon_attack B")
    last_round = scene("B A", in_round=last_blow.state.last_round, hp={"A": 50})
    last_round.state.order.reverse()
    return [battle.state for battle in (last_blow, last_step, dodge, hit, last_round)]


def _frames():
    vote = frames_scenes.drawn("11 . 21 22 . 31", clock=1)
    vote.position.mover, vote.position.voters = None, [0, 2]
    last_move = frames_scenes.drawn(
        "11 . . o . . . . 21 22", acted={"21": 3, "22": 3}, points={"A": 6}, clock=1
    )
    last_move.does("activate", dice=[4, 4], frame="11")
    return [vote.state, last_move.state]


def _stack():
    exit_ = stack_melees.SHIPPED.scenes["field"].exit
    return [stack_melees.melee("A B C", places=[exit_] * 3).referee.state]
