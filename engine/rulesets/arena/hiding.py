"""In a scene, an enemy is hidden until the party sees it or it attacks. Only then is it numbered."""

from engine.protocol.text import phrase
from engine.rules.toolkit.newcomers import numbered
from engine.rulesets.arena.fighter import Fighter
from engine.rulesets.arena.state import State


def unveil(state: State, fighter: Fighter) -> None:
    """Gives it the next id and the next name. A hidden namesake who had that name takes its old one."""
    if not fighter.hidden:
        return
    known = [other for other in state.fighters if not other.hidden]
    fighter.hidden, fighter.number = False, len(known) + 1
    if fighter.role and fighter.role.name:
        alias = numbered(fighter.role.name, [other.alias for other in known])
    else:
        alias = phrase("arena-unnamed", number=fighter.number)
    for other in state.fighters:
        if other.hidden and other.alias == alias:
            other.alias = fighter.alias
    fighter.alias = alias
