"""The edits that a GM may make, each with its parameters and its effect."""

from msgspec.structs import replace

from engine.board.grid import Cell, Direction
from engine.protocol.events import Line
from engine.protocol.prompt import Param
from engine.protocol.refusal import Refusal
from engine.protocol.text import CellName, Phrase, Text, phrase
from engine.rules.contract import Amendment
from engine.rules.toolkit import cells, edits, params
from engine.rules.toolkit.fighter_edits import FighterEdits, Newcomer
from engine.rulesets.arena.content import Content
from engine.rulesets.arena.fighter import Fighter
from engine.rulesets.arena.gm.gauges import GAUGES, MOST_HP, occupied, set_gauge
from engine.rulesets.arena.memory import lose_track
from engine.rulesets.arena.names import facing_param, gun_name, kit_name, ruling_name
from engine.rulesets.arena.opening import equip, full_health, gun_of
from engine.rulesets.arena.state import Memory, Ruling, State

EDITS = FighterEdits[Content, State]("arena", lambda state: state.fighters, secret=True)
Editing = edits.Editing[Content, State]

_CELL = params.cell("arena")
_STANDING = EDITS.among(lambda state: state.standing, "arena-refusal-nobody-stands")


def _player(content: Content, state: State) -> Param:
    return params.player(state.standing)


def _weapon(content: Content, state: State) -> Param:
    names = {name: weapon.called(f"arena-weapon-{name}") for name, weapon in content.weapons.items()}
    return params.choice("item", "arena-param-weapon", names)


def _no_enemies(state: State) -> Phrase | None:
    return None if len(state.sides_standing) > 1 else phrase("arena-refusal-no-enemies")


def _no_rulings(state: State) -> Phrase | None:
    return None if state.rulings else phrase("arena-refusal-no-rulings")


@EDITS.define_gauges(GAUGES, MOST_HP)
def _set(edit: Editing, fighter: Fighter, gauge: str, value: int | str) -> Amendment:
    before, after = set_gauge(edit.content, edit.state, edit.context, fighter, gauge, value)
    if edit.resets_max:
        fighter.max_hp = max(fighter.hp, full_health(edit.content, edit.state.terms, fighter.kit))
    return _tell_side(edit, fighter, before, after)


@EDITS.define("move", _STANDING, _CELL)
def _move(edit: Editing, fighter: Fighter, cell: Cell) -> Amendment:
    """It is not a step, so it springs no ambush."""
    state = edit.state
    cells.check_free("arena", state.field, cell, occupied(state))
    before = CellName(fighter.cell)
    fighter.cell = cell
    for side in state.memories:
        if not state.sees(side, fighter):
            lose_track(state, side, fighter)
    return _tell_side(edit, fighter, before, CellName(cell))


@EDITS.define("face", _STANDING, facing_param())
def _face(edit: Editing, fighter: Fighter, facing: Direction) -> Amendment:
    before = phrase(f"grid-direction-{fighter.facing}")
    fighter.facing = facing
    return _tell_side(edit, fighter, before, phrase(f"grid-direction-{facing}"))


@EDITS.define("give", _STANDING, _weapon)
def _give(edit: Editing, fighter: Fighter, item: str) -> Amendment:
    old_gun = fighter.swap_for(gun_of(edit.content, item))
    return _tell_side(edit, fighter, gun_name(old_gun), gun_name(fighter.held))


@EDITS.define("wall", _CELL)
def _wall(edit: Editing, cell: Cell) -> Amendment:
    state = edit.state
    toggled = cells.toggled_wall("arena", state.field, cell, occupied(state))
    state.terms = replace(state.terms, ground=toggled.ground)
    return Amendment(toggled.before, toggled.after, phrase("arena-public-wall"))


@EDITS.define("reveal", _STANDING, _player, why_not=_no_enemies)
def _reveal(edit: Editing, fighter: Fighter, player: str) -> Amendment:
    return _rule_on_sight(edit.state, fighter, player, seen=True)


@EDITS.define("hide", _STANDING, _player, why_not=_no_enemies)
def _hide(edit: Editing, fighter: Fighter, player: str) -> Amendment:
    return _rule_on_sight(edit.state, fighter, player, seen=False)


@EDITS.define("lift", _STANDING, _player, why_not=_no_rulings)
def _lift(edit: Editing, fighter: Fighter, player: str) -> Amendment:
    return _rule_on_sight(edit.state, fighter, player, seen=None)


@EDITS.define_spawn(lambda content: content.kits, lambda state: state.fighters, _CELL)
def _spawn(edit: Editing, new: Newcomer, cell: Cell) -> Amendment:
    """The newcomer has a gun in hand already, so that the GM need not spend a turn on drawing each."""
    state = edit.state
    cells.check_free("arena", state.field, cell, occupied(state))
    fighter = equip(edit.content, state.terms, new.seat, new, cell)
    fighter.alias = new.alias
    fighter.hand = 0
    state.fighters.append(fighter)
    state.order.append(fighter.seat)
    state.memories.setdefault(fighter.side, Memory())
    after = phrase("arena-spawned", name=fighter.name, kit=kit_name(fighter), cell=CellName(cell))
    return Amendment(None, after, phrase("arena-public-spawn", name=fighter.name))


def _tell_side(edit: Editing, fighter: Fighter, before: Text, after: Text) -> Amendment:
    """Only the fighter's own side learns what was changed."""
    text = phrase("arena-log-edited", name=fighter.name, before=before, after=after)
    edit.context.tell(edit.state.seats_of(fighter.side), Line(text=text, tone="alert"))
    return Amendment(before, after, phrase("arena-public-edit"))


def _rule_on_sight(state: State, fighter: Fighter, player: str, seen: bool | None) -> Amendment:
    """None lifts the ruling that there is. A new one takes the place of any other for the same side."""
    viewer = state.fighters[int(player)]
    if fighter.side == viewer.side:
        raise Refusal("arena-refusal-same-side")
    old = state.ruling_on(fighter, viewer.side)
    if seen is None and old is None:
        raise Refusal("arena-refusal-no-such-ruling", unit=fighter.name, name=viewer.name)
    new = None if seen is None else Ruling(unit=fighter.seat, player=viewer.seat, side=viewer.side, seen=seen)
    state.rulings = [ruling for ruling in (*state.rulings, new) if ruling and ruling is not old]
    if seen is False:
        lose_track(state, viewer.side, fighter)
    return Amendment(_worded(state, old), _worded(state, new), public=None)


def _worded(state: State, ruling: Ruling | None) -> Text:
    if ruling is None:
        return phrase("arena-sight-by-the-rules")
    return ruling_name(ruling.seen, state.fighters[ruling.player].name)
