"""Makes a GM's edit. Each is refused before it changes anything, or not at all."""

from itertools import count
from typing import Any

from engine.board.field import FLOOR, WALL
from engine.board.grid import Cell
from engine.protocol.prompt import Action, adjusted
from engine.protocol.text import CellName, Text, phrase, verbatim
from engine.rules.context import ActionContext
from engine.rules.contract import Amendment
from engine.rules.setup import Entrant
from engine.rulesets.energy.content import Content
from engine.rulesets.energy.content.numbers import MOST_LEVEL
from engine.rulesets.energy.fighter import Fighter, seat_of
from engine.rulesets.energy.gauges import wound
from engine.rulesets.energy.gm.desk import gms_side
from engine.rulesets.energy.gm.gauges import reading, set_gauge
from engine.rulesets.energy.opening import equip
from engine.rulesets.energy.prices import armour_of
from engine.rulesets.energy.reach import check_free, occupied
from engine.rulesets.energy.state import Bout

_GROUNDS = {WALL: "wall", FLOOR: "floor"}


def amend(content: Content, bout: Bout, context: ActionContext, action: Action) -> Amendment:
    name, args = action.action, action.args
    match name:
        case "damage":
            return _rule_damage(bout, args["value"])
        case "herb":
            return _toggle_herb(bout, args["cell"])
        case "wall":
            return _toggle_wall(bout, args["cell"])
        case "spawn":
            return _spawn(content, bout, args)
    fighter = bout.fighters[seat_of(args["unit"])]
    match name:
        case "allow":
            fighter.licensed = True
            return Amendment(
                None, phrase("energy-status-licensed"), phrase("energy-public-allow", name=fighter.name)
            )
        case "mishap":
            return _mishap(bout, context, fighter)
        case "level":
            before, after = _set_level(bout, fighter, args["value"])
        case "move":
            check_free(bout, args["cell"], occupied(bout))
            before, after = CellName(cell=fighter.cell), CellName(cell=args["cell"])
            fighter.cell = args["cell"]
        case _:
            before, after = set_gauge(bout, context, fighter, args.get("gauge", "hp"), args["value"])
    return Amendment(
        before, after, phrase("energy-public-edit", name=fighter.name, before=before, after=after)
    )


def _rule_damage(bout: Bout, damage: int) -> Amendment:
    before = None if bout.ruled_damage is None else verbatim(bout.ruled_damage)
    bout.ruled_damage = damage
    return Amendment(before, verbatim(damage), phrase("energy-public-damage", damage=damage))


def _mishap(bout: Bout, context: ActionContext, fighter: Fighter) -> Amendment:
    before, loss = reading("hp", fighter.hp), max(bout.numbers.mishap - armour_of(bout, fighter), 0)
    if loss:
        wound(bout, context, fighter, loss)
    public = phrase("energy-public-mishap", name=fighter.name, loss=loss)
    return Amendment(before, reading("hp", fighter.hp), public)


def _set_level(bout: Bout, fighter: Fighter, value: int | str) -> tuple[Text, Text]:
    """In the fighter's own turn, the TP follow at once."""
    before, allowance = fighter.level, bout.numbers.allowance
    fighter.level = min(max(adjusted(before, value), 1), MOST_LEVEL)
    if fighter is bout.mover and fighter.conscious:
        fighter.tp = max(fighter.tp + allowance(fighter.level) - allowance(before), 0)
    return reading("level", before), reading("level", fighter.level)


def _toggle_herb(bout: Bout, cell: Cell) -> Amendment:
    check_free(bout, cell, 0)
    grew = cell in bout.herbs
    bout.herbs = [it for it in bout.herbs if it != cell] if grew else [*bout.herbs, cell]
    return _ground_changed(cell, *(("herb", "floor") if grew else ("floor", "herb")))


def _toggle_wall(bout: Bout, cell: Cell) -> Amendment:
    field, (column, row) = bout.field, cell
    if cell not in field or field.covers(field.floor, cell):
        check_free(bout, cell, occupied(bout))
    rows, before = list(field.rows), field.rows[row][column]
    after = FLOOR if before == WALL else WALL
    rows[row] = rows[row][:column] + after + rows[row][column + 1 :]
    bout.ground, bout.herbs = " ".join(rows), [it for it in bout.herbs if it != cell]
    return _ground_changed(cell, _GROUNDS.get(before, "barrier"), _GROUNDS[after])


def _ground_changed(cell: Cell, was: str, is_now: str) -> Amendment:
    before, after = phrase(f"energy-ground-{was}"), phrase(f"energy-ground-{is_now}")
    public = phrase("energy-public-edit", name=CellName(cell=cell), before=before, after=after)
    return Amendment(before, after, public)


def _spawn(content: Content, bout: Bout, args: dict[str, Any]) -> Amendment:
    cell = args["cell"]
    check_free(bout, cell, occupied(bout))
    entrant = Entrant(kit=args["kit"], side=int(args["side"]) - 1 if "side" in args else gms_side(bout))
    fighter = equip(content, bout.numbers, len(bout.fighters), entrant, cell)
    fighter.alias = _alias(bout, args.get("name"))
    bout.fighters.append(fighter)
    bout.order.append(fighter.seat)
    after = phrase("energy-spawned", name=fighter.name, kit=fighter.kit.name, cell=CellName(cell=cell))
    return Amendment(None, after, phrase("energy-public-spawn", fighter=after))


def _alias(bout: Bout, name: str | None) -> Text:
    """Namesakes are numbered, so that the journal and the GM's commands can tell them apart."""
    if name is None:
        return phrase("energy-unnamed", number=len(bout.fighters) + 1)
    taken = [fighter.alias for fighter in bout.fighters]
    aliases = (verbatim(name if number == 1 else f"{name} {number}") for number in count(1))
    return next(alias for alias in aliases if alias not in taken)
