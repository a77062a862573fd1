"""The parts of a scene that an action leaves alone are the same objects."""

from engine.protocol.codec import deep_copy
from tests.support.rulesets.energy_scenes import scene


def test_what_a_step_does_not_change_is_not_made_again():
    battle = scene("A . . . B")
    rules = battle.referee.rules
    before = rules.scene(deep_copy(battle.referee.state), 0)

    battle.A.does("move B1")
    after = rules.scene(deep_copy(battle.referee.state), 0)

    pairs = zip(before.prompt.options, after.prompt.options, strict=True)
    assert {old.action for old, new in pairs if old != new} - {"end_turn"} == {"move"}
    assert after.units[0] != before.units[0]
    assert after.units[1] is before.units[1]
    assert after.board is before.board
