"""No ruleset can take the name of a lobby's, a GM's or the referee's command."""

import re
from functools import cache
from pathlib import Path
from random import Random

import pytest

from bot.gm.cards import QUERIES
from engine.battle.effects import TIME_OUT
from engine.battle.gm.overrides import RULINGS
from engine.battle.log import GM_PREFIX
from engine.lobby import roles
from engine.lobby.actions import ACTIONS
from engine.lobby.kit_building import BUILDER_PREFIX
from engine.lobby.settings import SETTING_PREFIX
from engine.protocol.events import GM
from engine.rules.contract import REST
from engine.rules.registry import register
from engine.rules.toolkit.edits import Edits
from engine.rulesets import RULESETS
from tests.support.playing import begin, random_setup

ENGINE = Path(__file__).parents[3] / "engine"


@pytest.fixture(params=RULESETS.values(), ids=RULESETS)
def rules(request):
    return request.param


@cache
def commands_in_source():
    """Every action that the lobby, the referee and the services make by its name."""
    paths = [path for package in ("lobby", "battle", "services") for path in (ENGINE / package).rglob("*.py")]
    return {name for path in paths for name in re.findall(r'\baction="(\w+)"', path.read_text("utf-8"))}


def variant(rules, **attributes):
    return type("Variant", (type(rules),), attributes)(rules.content)


def with_edit(rules, name):
    edits = Edits(rules.id, lambda state, unit: None, "gm-param-player")
    edits.define(name)(lambda edit: None)
    return variant(rules, gm_edits=edits)


def test_an_action_named_like_another_command_cannot_be_registered(rules):
    prefixed = {prefix + "trap" for prefix in (SETTING_PREFIX, BUILDER_PREFIX, GM_PREFIX)}
    taken = {*commands_in_source(), *ACTIONS, *prefixed, TIME_OUT, REST}

    assert {"hold", "join", "ping", "resign", "attempt", "hide_hints"} <= taken
    for name in taken:
        with pytest.raises(ValueError, match=f"{rules.id} cannot have an action named '{name}'"):
            register(variant(rules, action_names={*rules.action_names, name}))


def test_an_edit_named_like_a_command_of_every_gm_cannot_be_registered(rules):
    referee = begin(rules, random_setup(rules, Random(1)), Random(1), gm="overseer")
    desk = [option.action for option in referee.view(GM).desk]
    commands = [*desk, *RULINGS, roles.TAKE.action, roles.PASS.action, roles.AUTOPILOT, "gm_resume"]
    taken = {command.removeprefix(GM_PREFIX) for command in commands} - set(rules.edit_names) | set(QUERIES)

    assert {"roll", "undo", "end"} <= taken
    for name in taken:
        with pytest.raises(ValueError, match=f"{rules.id} cannot have an edit named '{name}'"):
            register(with_edit(rules, name))


def test_an_action_may_have_the_name_of_a_gms_command_and_an_edit_that_of_a_lobbys(rules):
    for allowed in (variant(rules, action_names={"roll", "settle"}), with_edit(rules, "leave")):
        assert register(allowed) == {rules.id: allowed}


def test_an_edit_cannot_be_defined_twice(rules):
    with pytest.raises(ValueError, match="defines the edit 'hp' twice"):
        rules.gm_edits.define("hp")(lambda edit: None)
