"""Keeps a fighter that the GM adds from passing for a player."""

from collections.abc import Sequence
from itertools import count

from engine.protocol.names import appearance, told_apart
from engine.protocol.prompt import Action
from engine.protocol.text import Phrase
from engine.protocol.view import View


def told_from_players(spawn: Action, players: Sequence[str], view: View) -> Action:
    """The action with a number after the newcomer's name, if a player goes by that name."""
    name = spawn.args.get("name")
    params = [param for option in view.desk if option.action == spawn.action for param in option.params]
    longest = next((param.max for param in params if param.name == "name"), None)
    taken = {appearance(player) for player in (*players, *told_apart(players))}
    if not (isinstance(name, str) and longest and appearance(name) in taken):
        return spawn
    taken |= {
        appearance(str(unit.name.args.get("text"))) for unit in view.units if isinstance(unit.name, Phrase)
    }
    numbered = (f"{name[: longest - len(str(number)) - 1]} {number}" for number in count(2))
    free = next(candidate for candidate in numbered if appearance(candidate) not in taken)
    return Action(action=spawn.action, args=spawn.args | {"name": free})
