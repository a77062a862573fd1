"""How a turn ends and the next begins: the ring, the journal, time-outs and leaving."""

from engine.protocol.events import GM, Line, Seat
from engine.protocol.text import phrase
from engine.rules.context import ActionContext
from engine.rules.toolkit.exits import TIMED_OUT
from engine.rules.toolkit.time_outs import warn_or_forfeit
from engine.rulesets.arena import journal, objectives
from engine.rulesets.arena.combat import hurt, remove
from engine.rulesets.arena.effects import suffer
from engine.rulesets.arena.memory import remember_all, update_memories
from engine.rulesets.arena.state import FOES, State, Turn


def settle(state: State, context: ActionContext) -> None:
    """Follows every change: each side takes it in, and the turn ends if there is no more to it."""
    update_memories(state, context)
    if state.enemies:
        _settle_scene(state, context)
    elif not state.turn.ap or state.mover.out or _is_won(state):
        state.mover.time_outs = 0
        _end_turn(state, context)


def _settle_scene(state: State, context: ActionContext) -> None:
    if state.turn.ends_round:
        end_gms_turn(state, context)
    elif state.turn.seat != GM and (not state.turn.ap or state.mover.out or state.party_is_down):
        state.mover.time_outs = 0
        _end_turn(state, context)
    if state.party_is_down:
        journal.publish(state, context)


def end_gms_turn(state: State, context: ActionContext) -> None:
    """Whoever has yet to act passes. The journal then tells of the whole turn, and a round begins."""
    state.turn.ends_round = False
    while state.turn.seat != GM:
        _end_turn(state, context)
    journal.publish(state, context)
    if not state.party_is_down:
        seat = next(seat for seat in state.order if not state.fighters[seat].out)
        _begin(state, Turn(state.turn.number + 1, state.turn.round + 1, seat, ap=0))
        remember_all(state)


def count_time_out(state: State, seat: Seat) -> int:
    state.mover.time_outs += 1
    return state.terms.numbers.time_outs - state.mover.time_outs


def time_out(state: State, seat: Seat, context: ActionContext) -> None:
    """Ends the turn without settling it, which would forgive the time-out."""
    if state.is_gms_turn:
        end_gms_turn(state, context)
        return
    if warn_or_forfeit("arena", context, seat, count_time_out(state, seat)):
        take_out(state, seat, context, "arena-log-forfeit")
        state.exits[seat] = TIMED_OUT
    _end_turn(state, context)


def take_out(state: State, seat: Seat, context: ActionContext, key: str | None) -> None:
    """For a reason that is not a blow, and so is known to everybody at once."""
    fighter = state.fighters[seat]
    remove(state, context, fighter)
    if fighter.hidden:
        return
    if key and (fighter is state.mover or _is_won(state)):
        journal.note(state, context, phrase(key, name=fighter.name))
    elif key:
        journal.announce(state, context, phrase(key, name=fighter.name))


def _is_won(state: State) -> bool:
    return state.victor is not None or (len(state.sides_standing) == 1 and not state.terms.scene)


def _end_turn(state: State, context: ActionContext) -> None:
    mover = state.mover
    if mover.bearer and not _is_won(state) and objectives.has_got_out(state, mover):
        state.victor = mover.side
    if state.terms.deadly(state.turn.round) & state.field.bit(mover.cell) and not (
        mover.out or _is_won(state)
    ):
        _suffer_ring(state, context)
    if "bleeding" in mover.statuses and not _is_won(state):
        suffer(state, context, state.terms.gear.numbers.bleeding_damage, "bleeding")
    if not (mover.out or mover.hidden or _is_won(state)):
        sees = state.enemies_in(mover.cone(state.field, state.features.smoke), mover.side)
        key = "arena-log-sees-somebody" if sees else "arena-log-sees-nobody"
        journal.note(state, context, phrase(key, name=mover.name))
    if not _is_enemy(state, mover.seat):
        journal.publish(state, context)
    if state.terms.supplies:
        _wind_up_gear(state, context)
    following = _next_in_scene(state) if state.enemies else _next_turn(state)
    if following is None:
        state.over = not state.terms.scene
        state.turn.ap = 0
    else:
        state.rulings = [ruling for ruling in state.rulings if ruling.player != mover.seat]
        if following.round != state.turn.round:
            _announce_round(state, context, following.round)
        _begin(state, following)
    remember_all(state)


def _begin(state: State, turn: Turn) -> None:
    state.turn = turn
    mover = state.mover
    turn.ap, mover.frozen = 0 if mover.out else mover.allowance(state.terms), False
    if state.terms.supplies:
        turn.capped = mover.is_wounded(state.terms)
        _clear_smoke(state)


def _is_enemy(state: State, seat: Seat) -> bool:
    """Whether the seat acts under the one number of the GM's turn."""
    return state.enemies is not None and (seat == GM or state.fighters[seat].side == FOES)


def _next_in_scene(state: State) -> Turn:
    """The enemies share a turn's number and its entry in the journal, and after them the GM is asked."""
    turn = state.turn
    if not _is_enemy(state, turn.seat):
        # Those whom the party knows act first, so that it never waits for one of them behind a hidden one.
        state.order.sort(key=lambda seat: (state.fighters[seat].side, state.fighters[seat].hidden))
    later = [] if state.party_is_down else state.order[state.order.index(turn.seat) + 1 :]
    seat = next((seat for seat in later if not state.fighters[seat].out), GM)
    if _is_enemy(state, turn.seat):
        return Turn(
            turn.number,
            turn.round,
            seat,
            0,
            unpublished=turn.unpublished,
            witnesses=turn.witnesses,
            sprung=turn.sprung,
        )
    return Turn(turn.number + 1, turn.round, seat, ap=0)


def _wind_up_gear(state: State, context: ActionContext) -> None:
    """The mover's statuses wear off, everybody takes in what the journal has told, and a round may score."""
    turn, mover = state.turn, state.mover
    left = {
        status: turns - (0 if status in turn.afflicted else 1) for status, turns in mover.statuses.items()
    }
    mover.statuses = {status: turns for status, turns in left.items() if turns}
    for fighter in state.fighters:
        fighter.bearer = fighter.bearer and not fighter.out
    later = state.order[state.order.index(turn.seat) + 1 :]
    if state.terms.zone and not _is_won(state) and all(state.fighters[seat].out for seat in later):
        objectives.score_round(state, context)


def _clear_smoke(state: State) -> None:
    def place(seat: Seat) -> int:
        return len(state.order) if _is_enemy(state, seat) else state.order.index(seat)

    now = state.turn.round, place(state.turn.seat)
    lasting = [cloud for cloud in state.clouds if (cloud.round, place(cloud.seat)) > now]
    if len(lasting) < len(state.clouds):
        state.set_clouds(lasting)


def _next_turn(state: State) -> Turn | None:
    turn, place = state.turn, state.order.index(state.turn.seat)
    later = [seat for seat in state.order[place + 1 :] if not state.fighters[seat].out]
    if _is_won(state) or not state.standing or (not later and turn.round == state.terms.last_round):
        return None
    seat = next(seat for seat in later or state.order if not state.fighters[seat].out)
    return Turn(number=turn.number + 1, round=turn.round if later else turn.round + 1, seat=seat, ap=0)


def _suffer_ring(state: State, context: ActionContext) -> None:
    mover, damage = state.mover, state.terms.numbers.ring_damage
    context.tell([mover.seat], Line(text=phrase("arena-log-ring-hurts-you", damage=damage), tone="bad"))
    to_allies = phrase("arena-log-ring-hurts", name=mover.name, damage=damage)
    context.tell(set(state.seats_of(mover.side)) - {mover.seat}, Line(text=to_allies, tone="bad"))
    hurt(state, context, mover, damage, phrase("arena-exit-ring"))


def _announce_round(state: State, context: ActionContext, round_: int) -> None:
    """Tells everybody what the new round brings."""
    terms = state.terms
    if terms.closing(round_):
        key = "arena-log-ring-tightens" if terms.deadly(round_) else "arena-log-ring-comes"
    elif round_ == terms.last_round:
        key = "arena-log-last-round"
    else:
        return
    context.announce(phrase(key, round=round_), "journal")
