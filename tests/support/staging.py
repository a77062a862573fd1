"""Puts a drawn scene into a running server, so that a transcript can start in mid-battle."""

import itertools
from unittest.mock import patch

from msgspec.structs import replace

from engine.protocol.codec import deep_copy, from_json
from engine.rules.context import ActionContext
from engine.rules.dice import SeededDice
from engine.rulesets import RULESETS
from tests.support.scenes import scene


async def stage(world, picture, *people, group=None, gm=None, dice=(), settings=None, draw=scene, **drawn):
    """The people play A, B and so on, and `drawn` goes to `draw`. Gives the battle's id."""
    state = from_json(draw(picture, **drawn).referee.battle.state, RULESETS["arena"].state_type)
    battle = await stage_state(world, "arena", state, *people, group=group, gm=gm, **settings or {})
    await load_dice(world, battle, dice)
    return battle


async def stage_state(world, ruleset, state, *people, **terms):
    """The same for a state of any ruleset's. `terms` go to `world.battle`."""
    # It stays in force, because an undo or a replay starts the battle again.
    opening = patch.object(RULESETS[ruleset], "start", lambda setup, context: deep_copy(state))
    world.patches.enter_context(opening)
    return await world.battle(*people, **terms | ({} if ruleset == "arena" else {"rules": ruleset}))


async def load_dice(world, battle, values):
    """Finds a salt with which the battle's next dice fall like this."""

    def load(room):
        for salt in itertools.count():
            room.battle.dice.salt = f"{salt:064x}"
            trial = replace(room.battle.dice)
            if all(trial.roll(6) == value for value in values):
                return

    await world.services.rooms.change(battle, load)


async def salts_lots(world, lobby, first):
    """Finds an id for the last choice of kit with which the battle will begin by asking that seat alone."""

    def salt(room):
        for attempt in itertools.count():
            room.lobby.roster.members[-1].choice_id = f"c{attempt}"
            context = ActionContext(
                SeededDice(seed=room.lobby.seed, salt=room.lobby.salt()), len(room.lobby.roster.members)
            )
            if list(room.rules.waiting(room.rules.start(room.lobby.setup(), context))) == [first]:
                return

    await world.services.rooms.change(lobby, salt)


def free_cell(view):
    """A floor cell that nothing stands on, in the GM's view as the API gives it."""
    taken = [thing["cell"] for thing in (*view["units"], *view["markers"])]
    rows = view["board"]["rows"]
    cells = (
        [column, row] for row, marks in enumerate(rows) for column, mark in enumerate(marks) if mark == "."
    )
    return next(cell for cell in cells if cell not in taken)
