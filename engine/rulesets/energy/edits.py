"""The edits that a GM may make, each with its parameters and its effect."""

from engine.board.grid import Cell
from engine.protocol.refusal import Refusal
from engine.protocol.text import CellName, Text, phrase, verbatim
from engine.rules.context import ActionContext
from engine.rules.contract import Amendment
from engine.rules.toolkit import cells, edits, params
from engine.rules.toolkit.fighter_edits import FighterEdits, Newcomer
from engine.rules.toolkit.gauges import bounded
from engine.rulesets.energy.content import MOST_MEDICINES, Content
from engine.rulesets.energy.content.numbers import MOST_LEVEL, MOST_POINTS
from engine.rulesets.energy.enemies import ENEMIES, add_fighter, arrival_of
from engine.rulesets.energy.fighter import Fighter
from engine.rulesets.energy.health import faint_if_drained, heal, refresh, wound
from engine.rulesets.energy.prices import armour_of
from engine.rulesets.energy.reach import occupied
from engine.rulesets.energy.state import PublicState, State

EDITS = FighterEdits[Content, State]("energy", lambda state: state.fighters)
Editing = edits.Editing[Content, State]

GAUGES = {
    "hp": phrase("energy-hp"),
    "energy": phrase("energy-energy"),
    "tp": phrase("energy-tp"),
    "medicines": phrase("energy-medicines"),
}

_CELL = params.cell("energy")
_LEVEL = params.number("value", "energy-edit-level", 1, MOST_LEVEL, relative=True)
_PRESENT = EDITS.among(lambda state: state.on_field, "energy-refusal-nobody-here")


@EDITS.define_gauges(GAUGES, MOST_POINTS)
def _set(edit: Editing, fighter: Fighter, gauge: str, value: int | str) -> Amendment:
    battle, context = edit.state, edit.context
    numbers = battle.numbers
    most = {"hp": battle.health_of(fighter), "energy": numbers.energy, "tp": MOST_POINTS}.get(
        gauge, MOST_MEDICINES
    )
    before = getattr(fighter, gauge)
    after = bounded("energy", before, value, most)
    if fighter.fate == "left":
        raise Refusal("energy-refusal-has-left", name=fighter.name)
    if fighter.fate == "dead" and not (gauge == "hp" and after):
        raise Refusal("energy-refusal-dead", name=fighter.name)
    if gauge == "hp":
        _set_hp(battle, context, fighter, after)
    elif gauge == "energy":
        refresh(battle, context, fighter, after - before)
        faint_if_drained(battle, context, fighter)
    else:
        setattr(fighter, gauge, after)
    return _announced(fighter.name, _reading(gauge, before), _reading(gauge, after))


@EDITS.define("damage", params.number("value", "energy-sum-damage", 0, MOST_POINTS))
def _damage(edit: Editing, value: int) -> Amendment:
    before = None if edit.state.ruled_damage is None else verbatim(edit.state.ruled_damage)
    edit.state.ruled_damage = value
    return Amendment(before, verbatim(value), phrase("energy-public-damage", damage=value))


@EDITS.define("allow", _PRESENT)
def _allow(edit: Editing, fighter: Fighter) -> Amendment:
    fighter.licensed = True
    return Amendment(None, phrase("energy-status-licensed"), phrase("energy-public-allow", name=fighter.name))


@EDITS.define("mishap", _PRESENT)
def _mishap(edit: Editing, fighter: Fighter) -> Amendment:
    before = _reading("hp", fighter.hp)
    loss = max(edit.state.numbers.mishap - armour_of(edit.state, fighter), 0)
    if loss:
        wound(edit.state, edit.context, fighter, loss)
    public = phrase("energy-public-mishap", name=fighter.name, loss=loss)
    return Amendment(before, _reading("hp", fighter.hp), public)


@EDITS.define("level", _PRESENT, _LEVEL)
def _level(edit: Editing, fighter: Fighter, value: int | str) -> Amendment:
    """In the fighter's own turn, the TP follow at once."""
    before = fighter.level
    fighter.level = bounded("energy", before, value, MOST_LEVEL, least=1)
    if fighter is edit.state.mover and fighter.conscious:
        allowance = edit.state.numbers.allowance
        fighter.tp = max(fighter.tp + allowance(fighter.level) - allowance(before), 0)
    return _announced(fighter.name, _reading("level", before), _reading("level", fighter.level))


@EDITS.define("move", _PRESENT, _CELL)
def _move(edit: Editing, fighter: Fighter, cell: Cell) -> Amendment:
    cells.check_free("energy", edit.state.field, cell, occupied(edit.state))
    before = CellName(fighter.cell)
    fighter.cell = cell
    return _announced(fighter.name, before, CellName(cell))


@EDITS.define("herb", _CELL)
def _herb(edit: Editing, cell: Cell) -> Amendment:
    state = edit.state
    cells.check_free("energy", state.field, cell, taken=0)
    herb, floor = phrase("energy-ground-herb"), phrase("energy-ground-floor")
    if cell in state.herbs:
        state.herbs = [other for other in state.herbs if other != cell]
        return _announced(CellName(cell), herb, floor)
    state.herbs = [*state.herbs, cell]
    return _announced(CellName(cell), floor, herb)


@EDITS.define("wall", _CELL)
def _wall(edit: Editing, cell: Cell) -> Amendment:
    state = edit.state
    toggled = cells.toggled_wall("energy", state.field, cell, occupied(state))
    state.ground = toggled.ground
    state.herbs = [herb for herb in state.herbs if herb != cell]
    return _announced(CellName(cell), toggled.before, toggled.after)


@EDITS.define_spawn(lambda content: content.cast, lambda state: state.fighters, _CELL)
def _spawn(edit: Editing, new: Newcomer, cell: Cell) -> Amendment:
    cells.check_free("energy", edit.state.field, cell, occupied(edit.state))
    after = arrival_of(add_fighter(edit, new, cell, new.alias))
    return Amendment(None, after, phrase("energy-public-spawn", fighter=after))


ENEMIES.define_edits(EDITS, _CELL)


def _announced(name: Text, before: Text, after: Text) -> Amendment:
    return Amendment(before, after, phrase("energy-public-edit", name=name, before=before, after=after))


def _reading(gauge: str, value: int) -> Text:
    return phrase(f"energy-reading-{gauge}", value=value)


def _set_hp(battle: PublicState, context: ActionContext, fighter: Fighter, hp: int) -> None:
    if fighter.fate == "dead":
        # They lie on their cell, or the nearest free one, until their health wakes them.
        fighter.cell = cells.nearest_free("energy", battle.field, fighter.cell, occupied(battle))
        fighter.fate = None
        fighter.stunned = True
        fighter.time_outs = 0
    if hp < fighter.hp:
        wound(battle, context, fighter, fighter.hp - hp)
    else:
        heal(battle, context, fighter, hp - fighter.hp)
