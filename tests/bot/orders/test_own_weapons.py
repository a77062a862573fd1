"""A group's weapon is known in an order under any rules that have weapons."""

from functools import partial
from random import Random

import pytest

from bot.orders import read_order
from engine.protocol.prompt import Action
from engine.rules.content import own_names
from engine.rules.content_overlay import extended
from engine.rules.setup import Entrant, Setup
from engine.rulesets import RULESETS
from tests.support.playing import begin

BLOWS = {"energy": "weapon_attack", "stack": "attack", "rollkeep": "strike"}


def armed_with(ruleset, **named):
    """At the first prompt with a blow on offer, with every weapon of the rules given these names."""
    shipped = RULESETS[ruleset]
    content = shipped.content.model_dump(mode="json")
    kit = next(kit for kit, entry in content["kits"].items() if entry["weapon"])
    weapon = content["kits"][kit]["weapon"]
    rules = extended(shipped, {"weapons": {weapon: content["weapons"][weapon] | named}})
    house = {rule.id: rule.default for rule in rules.catalogue.house_rules}
    entrants = [Entrant(kit=kit, side=side) for side in range(2)]
    referee = begin(
        rules, Setup(map=rules.catalogue.maps[0].id, entrants=entrants, house_rules=house), Random(1)
    )
    while True:
        seat = min(referee.battle.clocks.running)
        prompt = referee.view(seat).prompt
        if any(option.action == BLOWS[ruleset] for option in prompt.options):
            return referee, seat
        referee.act(seat, Action(prompt.default.action, prompt.default.args), 0)


@pytest.mark.parametrize("ruleset", BLOWS)
@pytest.mark.parametrize("word", ["Громом Небес", "громом", "колотушкой"])
def test_a_blow_may_name_the_weapon_in_any_case_or_by_an_alias(ruleset, word):
    referee, seat = armed_with(ruleset, name="Гром Небес", aliases=["колотушка"])
    order = f"подхожу и бью {word}" if ruleset == "energy" else f"бью {word}"
    aliases = own_names(ruleset, referee.rules.content)

    reading = read_order(
        order, referee.view(seat), ["Анна", "Борис"], partial(referee.preview, seat), aliases
    )

    assert BLOWS[ruleset] in [step.action.action for step in reading.steps]
