"""Each command reaches whoever it is for, and once."""

from msgspec.structs import replace

from engine.protocol.prompt import Option
from engine.protocol.text import verbatim
from engine.rulesets import RULESETS


async def test_a_rules_action_may_be_named_like_a_lobbys_setting(world, anna, boris, monkeypatch):
    rules, done = RULESETS["arena"], []
    describe, trap = rules.describe, Option(action="set_trap", label=verbatim("Trap"))
    monkeypatch.setattr(rules, "describe", lambda known: replace(describe(known), anytime=[trap]))
    monkeypatch.setattr(rules, "act", lambda state, seat, action, context: done.append(action.action))
    battle = await world.battle(anna, boris)

    await world.acts(anna, battle, "set_trap")

    assert done == ["set_trap"]


async def test_handing_over_twice_under_one_id_succeeds_twice(world, anna, boris, vera):
    battle = await world.battle(anna, boris, gm=vera)
    order = {"id": "pass", "seq": 0, "action": "gm_pass", "args": {"to": "Anna"}}

    assert [(await world.post(vera, f"battles/{battle}/actions", order))[0] for _ in range(2)] == [200, 200]
