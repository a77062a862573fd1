"""Makes a GM's edit. Each is refused before it changes anything, or not at all."""

from msgspec.structs import replace

from engine.board.field import FLOOR, WALL
from engine.board.grid import Cell, Direction
from engine.protocol.events import Line
from engine.protocol.prompt import Action
from engine.protocol.text import CellName, Text, phrase
from engine.rules.context import ActionContext
from engine.rules.contract import RESETS_MAX, Amendment
from engine.rulesets.arena.content import Content
from engine.rulesets.arena.fighter import Fighter, seat_of
from engine.rulesets.arena.gm import arrivals, gauges
from engine.rulesets.arena.gm.ground import check_free, check_on_map
from engine.rulesets.arena.gm.sight import overrule
from engine.rulesets.arena.names import gun_name
from engine.rulesets.arena.opening import full_health, gun_of
from engine.rulesets.arena.state import State
from engine.rulesets.arena.watch import lose_track

_GROUNDS = {WALL: "wall", FLOOR: "floor"}


def amend(content: Content, state: State, context: ActionContext, action: Action) -> Amendment:
    name, args = action.action, action.args
    if name == "wall":
        return _toggle_wall(state, args["cell"])
    if name == "spawn":
        side = int(args["side"]) - 1 if "side" in args else None
        return arrivals.spawn(content, state, args["kit"], args["cell"], args.get("name"), side)
    fighter = state.fighters[seat_of(args["unit"])]
    match name:
        case "reveal" | "hide" | "lift":
            seen = None if name == "lift" else name == "reveal"
            return overrule(state, fighter, state.fighters[int(args["player"])], seen)
        case "move":
            before, after = _move(state, fighter, args["cell"])
        case "face":
            before, after = _face(fighter, args["facing"])
        case "give":
            before, after = gun_name(fighter.swap_for(gun_of(content, args["item"]))), gun_name(fighter.held)
        case _:
            before, after = gauges.set_gauge(
                content, state, context, fighter, args.get("gauge", "hp"), args["value"]
            )
            if args.get(RESETS_MAX):
                fighter.max_hp = max(fighter.hp, full_health(content, state.terms, fighter.kit))
    text = phrase("arena-log-edited", name=fighter.name, before=before, after=after)
    context.tell(state.seats_of(fighter.side), Line(text=text, tone="alert"))
    return Amendment(before, after, phrase("arena-public-edit"))


def _move(state: State, fighter: Fighter, cell: Cell) -> tuple[Text, Text]:
    """It is not a step, so it springs no ambush."""
    check_free(state, cell)
    before, fighter.cell = fighter.cell, cell
    for side in state.memories:
        if not state.sees(side, fighter):
            lose_track(state, side, fighter)
    return CellName(cell=before), CellName(cell=cell)


def _face(fighter: Fighter, facing: Direction) -> tuple[Text, Text]:
    before, fighter.facing = fighter.facing, facing
    return phrase(f"grid-direction-{before}"), phrase(f"grid-direction-{facing}")


def _toggle_wall(state: State, cell: Cell) -> Amendment:
    check_on_map(state, cell)
    (column, row), rows = cell, list(state.field.rows)
    before = rows[row][column]
    if before == FLOOR:
        check_free(state, cell)
    after = FLOOR if before == WALL else WALL
    rows[row] = rows[row][:column] + after + rows[row][column + 1 :]
    state.terms = replace(state.terms, ground=" ".join(rows))
    was, is_now = (phrase(f"arena-ground-{_GROUNDS.get(mark, 'barrier')}") for mark in (before, after))
    return Amendment(was, is_now, phrase("arena-public-wall"))
