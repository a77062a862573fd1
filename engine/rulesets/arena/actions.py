"""What each of the mover's actions does to the battle."""

from math import dist

from engine.board.grid import Direction, direction_to
from engine.board.sight import all_around
from engine.protocol.events import Line
from engine.protocol.prompt import Action
from engine.protocol.text import Phrase, phrase
from engine.rules.context import ActionContext
from engine.rulesets.arena.combat import attack
from engine.rulesets.arena.fighter import seat_of
from engine.rulesets.arena.knowledge import knowledge_of
from engine.rulesets.arena.memory import remember, spotted_cue, spotted_line
from engine.rulesets.arena.names import gun_name
from engine.rulesets.arena.options import cost_of
from engine.rulesets.arena.routes import route
from engine.rulesets.arena.state import State
from engine.rulesets.arena.walking import walk


def carry_out(state: State, context: ActionContext, action: Action) -> None:
    """Leaves the mover with no action points if the action ends their turn."""
    mover, args = state.mover, action.args
    known = knowledge_of(state, mover.seat)
    if action.action == "move":
        walk(state, context, route(known, args["path"]))
        return
    state.turn.pay(cost_of(known, action.action))
    match action.action:
        case "aimed_shot" | "snap_shot" | "knife" as kind:
            attack(state, context, kind, mover, state.fighters[seat_of(args["target"])])
        case "draw":
            mover.draw(args.get("weapon"))
            _confirm(state, context, phrase("arena-log-in-hand", weapon=gun_name(mover.held)))
        case "switch":
            mover.switch()
            _confirm(state, context, phrase("arena-log-in-hand", weapon=gun_name(mover.held)))
        case "pick_up":
            _pick_up(state, context, args.get("weapon") or known.underfoot[0].look.id)
        case "reload":
            mover.reload()
            _confirm(state, context, phrase("arena-log-reload", rounds=mover.held.rounds))
        case "turn":
            mover.facing = args["facing"]
        case "look_around":
            _look_around(state, context, args.get("facing", mover.facing))
        case "freeze":
            mover.frozen, mover.facing = True, args.get("facing", mover.facing)
            _confirm(state, context, phrase("arena-log-freeze"))
        case "end_turn":
            state.turn.pay(state.turn.ap)


def _pick_up(state: State, context: ActionContext, weapon: str) -> None:
    mover = state.mover
    drop = next(drop for drop in state.drops if drop.cell == mover.cell and drop.gun.id == weapon)
    drop.gun = mover.swap_for(drop.gun)
    gun = mover.held
    _confirm(state, context, phrase("arena-log-pick-up", weapon=gun_name(gun), rounds=gun.rounds))


def _look_around(state: State, context: ActionContext, otherwise: Direction) -> None:
    mover = state.mover
    seen = all_around(state.field, mover.cell)
    remember(state, mover.side, seen)
    in_line = (it for it in state.enemies_in(seen, mover.side) if state.field.covers(seen, it.cell))
    enemies = sorted(in_line, key=lambda enemy: dist(mover.cell, enemy.cell))
    for enemy in enemies:
        context.tell(state.seats_of(mover.side), spotted_line(enemy), spotted_cue(enemy))
    if enemies:
        mover.facing = direction_to(mover.cell, enemies[0].cell)
    else:
        mover.facing = otherwise
        _confirm(state, context, phrase("arena-log-nobody-around"))


def _confirm(state: State, context: ActionContext, text: Phrase) -> None:
    context.tell([state.turn.seat], Line(text=text))
