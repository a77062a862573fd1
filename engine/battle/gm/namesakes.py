"""Keeps a fighter that the GM adds from passing for a player."""

from collections.abc import Sequence
from itertools import count

from engine.protocol.prompt import Action
from engine.protocol.text import Phrase
from engine.protocol.view import View

_LOOKALIKES = str.maketrans("авеёкмнорстух", "abeekmhopctyx")


def told_from_players(spawn: Action, players: Sequence[str], view: View) -> Action:
    """The action with a number after the newcomer's name, if a player goes by that name."""
    name = spawn.args.get("name")
    params = [param for option in view.desk if option.action == spawn.action for param in option.params]
    longest = next((param.max for param in params if param.name == "name"), None)
    taken = {_plain(player) for player in players}
    taken |= {
        _plain(f"{player} {seat}") for seat, player in enumerate(players, 1) if players.count(player) > 1
    }
    if not (isinstance(name, str) and longest and _plain(name) in taken):
        return spawn
    taken |= {_plain(str(unit.name.args.get("text"))) for unit in view.units if isinstance(unit.name, Phrase)}
    numbered = (f"{name[: longest - len(str(number)) - 1]} {number}" for number in count(2))
    free = next(candidate for candidate in numbered if _plain(candidate) not in taken)
    return Action(action=spawn.action, args=spawn.args | {"name": free})


def _plain(name: str) -> str:
    return " ".join(name.casefold().translate(_LOOKALIKES).split())
