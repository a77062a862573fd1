"""What a player's plans are made from while it is not their turn."""

from msgspec.structs import replace

from engine.rules.contract import Exchange
from engine.rulesets.frames.knowledge import Knowledge


def next_turn(known: Knowledge) -> Knowledge | None:
    position = known.position
    if position.placings or not position.living(known.viewer):
        return None
    position = replace(position, mover=known.viewer, turns=[], cascade=[], wounds=[], voters=[], passed=[])
    if not position.ready(known.viewer):
        fresh = [replace(frame, acted=False, defence=0, spot=0) for frame in position.frames]
        position = replace(position, frames=fresh)
    return known._replace(position=position)


def exchange(known: Knowledge) -> Exchange:
    turns = known.position.turns
    mine = {frame.tag for frame in known.position.living(known.viewer)}
    return Exchange(
        attacker=next((turn.tag for turn in turns if turn.aim and turn.aim.target in mine), None),
        mid_turn=any(turn.tag in mine for turn in turns),
    )
