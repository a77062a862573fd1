"""The edits that a GM may make, each with its parameters and its effect."""

from msgspec.structs import replace

from engine.board.grid import Cell, Direction
from engine.protocol.events import Line
from engine.protocol.prompt import Param
from engine.protocol.refusal import Refusal
from engine.protocol.text import CellName, Phrase, Text, phrase
from engine.rules.context import ActionContext
from engine.rules.contract import Amendment
from engine.rules.toolkit import cells, edits, params
from engine.rules.toolkit.exits import BY_GM
from engine.rules.toolkit.fighter_edits import FighterEdits, Newcomer
from engine.rules.toolkit.gauges import bounded
from engine.rulesets.arena import journal, turns
from engine.rulesets.arena.content import Content
from engine.rulesets.arena.content.items import MOST_AP
from engine.rulesets.arena.enemies import ENEMIES, add_fighter, cast_in, occupied
from engine.rulesets.arena.fighter import Fighter, gun_of
from engine.rulesets.arena.markers import labels_on
from engine.rulesets.arena.memory import lose_track
from engine.rulesets.arena.names import facing_param, gun_name, kit_name, ruling_name
from engine.rulesets.arena.opening import full_health, guns_of
from engine.rulesets.arena.state import Ruling, State

EDITS = FighterEdits[Content, State]("arena", lambda state: state.fighters, secret=True)
Editing = edits.Editing[Content, State]

MOST_HP = 999
GAUGES = {"hp": phrase("arena-hp"), "ap": phrase("arena-ap"), "rounds": phrase("arena-rounds")}

CELL = params.cell("arena")
STANDING = EDITS.among(lambda state: state.standing, "arena-refusal-nobody-stands")


def _player(content: Content, state: State) -> Param:
    return params.player(state.standing)


def weapon_param(content: Content, state: State) -> Param:
    names = {name: weapon.called(f"arena-weapon-{name}") for name, weapon in content.weapons.items()}
    return params.choice("item", "arena-param-weapon", names)


def _no_enemies(state: State) -> Phrase | None:
    return None if len(state.sides_standing) > 1 else phrase("arena-refusal-no-enemies")


def _no_rulings(state: State) -> Phrase | None:
    return None if state.rulings else phrase("arena-refusal-no-rulings")


@EDITS.define_gauges(GAUGES, MOST_HP)
def _set(edit: Editing, fighter: Fighter, gauge: str, value: int | str) -> Amendment:
    state = edit.state
    if fighter.out and gauge != "hp":
        raise Refusal("arena-refusal-fallen", name=fighter.name)
    if gauge == "hp":
        before = fighter.hp
        after = bounded("arena", before, value, max(MOST_HP, fighter.max_hp))
        _set_hp(edit.content, state, edit.context, fighter, after)
    elif gauge == "ap":
        if fighter is not state.mover:
            raise Refusal("arena-refusal-not-moving", name=fighter.name)
        before = state.turn.ap
        after = state.turn.ap = bounded("arena", before, value, MOST_AP)
    else:
        before = fighter.held.rounds
        after = fighter.held.rounds = bounded("arena", before, value, fighter.held.magazine)
        fighter.frozen = fighter.frozen and after > 0
    if edit.resets_max:
        full = fighter.role.health if fighter.role else fighter.rested_hp
        fighter.max_hp = max(fighter.hp, full or full_health(edit.content, state.terms, fighter.kit))
    key = f"arena-reading-{gauge}"
    return tell_side(edit, fighter, phrase(key, value=before), phrase(key, value=after))


@EDITS.define("move", STANDING, CELL)
def _move(edit: Editing, fighter: Fighter, cell: Cell) -> Amendment:
    """It is not a step, so it springs no ambush."""
    state = edit.state
    cells.check_free("arena", state.field, cell, occupied(state))
    before = CellName(fighter.cell)
    fighter.cell = cell
    for side in state.memories:
        if not state.sees(side, fighter):
            lose_track(state, side, fighter)
    return tell_side(edit, fighter, before, CellName(cell))


@EDITS.define("face", STANDING, facing_param())
def _face(edit: Editing, fighter: Fighter, facing: Direction) -> Amendment:
    before = phrase(f"grid-direction-{fighter.facing}")
    fighter.facing = facing
    return tell_side(edit, fighter, before, phrase(f"grid-direction-{facing}"))


@EDITS.define("give", STANDING, weapon_param)
def give_weapon(edit: Editing, fighter: Fighter, item: str) -> Amendment:
    old_gun = fighter.swap_for(gun_of(edit.content, item))
    return tell_side(edit, fighter, gun_name(old_gun), gun_name(fighter.held))


@EDITS.define("wall", CELL)
def _wall(edit: Editing, cell: Cell) -> Amendment:
    state = edit.state
    if state.terms.supplies and cell in state.field and labels_on(state, cell):
        raise Refusal("arena-refusal-clear-first", cell=CellName(cell))
    toggled = cells.toggled_wall("arena", state.terms.field, cell, occupied(state))
    state.terms = replace(state.terms, ground=toggled.ground)
    return Amendment(toggled.before, toggled.after, phrase("arena-public-wall"))


@EDITS.define("reveal", STANDING, _player, why_not=_no_enemies)
def _reveal(edit: Editing, fighter: Fighter, player: str) -> Amendment:
    return _rule_on_sight(edit.state, fighter, player, seen=True)


@EDITS.define("hide", STANDING, _player, why_not=_no_enemies)
def _hide(edit: Editing, fighter: Fighter, player: str) -> Amendment:
    return _rule_on_sight(edit.state, fighter, player, seen=False)


@EDITS.define("lift", STANDING, _player, why_not=_no_rulings)
def _lift(edit: Editing, fighter: Fighter, player: str) -> Amendment:
    return _rule_on_sight(edit.state, fighter, player, seen=None)


@EDITS.define_spawn(lambda content: {**content.kits, **content.monsters}, lambda state: state.fighters, CELL)
def _spawn(edit: Editing, new: Newcomer, cell: Cell) -> Amendment:
    state = edit.state
    cells.check_free("arena", state.field, cell, occupied(state))
    if state.enemies:
        fighter = cast_in(edit.content, state, new.role, new.side)
    else:
        fighter = add_fighter(edit.content, state, new, cell, new.alias)
    after = phrase("arena-spawned", name=fighter.name, kit=kit_name(fighter), cell=CellName(cell))
    return Amendment(None, after, None if fighter.hidden else phrase("arena-public-spawn", name=fighter.name))


ENEMIES.define_edits(EDITS, CELL)


def tell_side(edit: Editing, fighter: Fighter, before: Text, after: Text) -> Amendment:
    """Only the fighter's own side learns what was changed."""
    text = phrase("arena-log-edited", name=fighter.name, before=before, after=after)
    edit.context.tell(edit.state.seats_of(fighter.side), Line(text=text, tone="alert"))
    return Amendment(before, after, None if fighter.hidden else phrase("arena-public-edit"))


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


def _set_hp(content: Content, state: State, context: ActionContext, fighter: Fighter, hp: int) -> None:
    if fighter.out and fighter.hp:
        raise Refusal("arena-refusal-has-left", name=fighter.name)
    if fighter.out and not hp:
        raise Refusal("arena-refusal-fallen", name=fighter.name)
    is_moving = fighter.seat == state.awaited
    allowance = fighter.allowance(state.terms)
    if fighter.out:
        _revive(content, state, context, fighter)
    fighter.hp = hp
    fighter.max_hp = max(hp, fighter.max_hp)
    if not hp:
        turns.take_out(state, fighter.seat, context, "arena-log-fall")
        state.exits[fighter.seat] = BY_GM
    elif is_moving and (new := fighter.allowance(state.terms)) != allowance:
        state.turn.ap = min(state.turn.ap, new) if state.turn.has_begun else new
        if state.terms.supplies and not state.turn.has_begun:
            state.turn.capped = fighter.is_wounded(state.terms)


def _revive(content: Content, state: State, context: ActionContext, fighter: Fighter) -> None:
    """They rise on their cell, or on the nearest free one, and have two guns again."""
    cell = cells.nearest_free("arena", state.field, fighter.cell, occupied(state))
    if len(fighter.guns) == 1:
        _rearm(content, state, fighter)
    fighter.cell = cell
    fighter.hand = 0 if fighter.is_monster else fighter.hand
    fighter.out_on = None
    fighter.bearer = False
    fighter.time_outs = 0
    for side in state.memories:
        lose_track(state, side, fighter)
    text = phrase("arena-log-rise", name=fighter.name)
    witnesses = state.turn.witnesses.pop(fighter.seat, None)
    if fighter.hidden:
        return
    if witnesses is None:
        journal.announce(state, context, text)
    else:
        # The rest have yet to hear of the fall.
        context.tell(state.seats_of(*witnesses), Line(text=text, tone="alert"))
        journal.note(state, context, text, told=state.seats_of(*witnesses))


def _rearm(content: Content, state: State, fighter: Fighter) -> None:
    drop = next((drop for drop in reversed(state.drops) if drop.cell == fighter.cell), None)
    issued = next(gun for gun in guns_of(content, fighter.kit) if gun.id != fighter.guns[0].id)
    state.drops = [other for other in state.drops if other is not drop]
    fighter.guns.insert(0, drop.gun if drop else issued)
    fighter.hand = 0
