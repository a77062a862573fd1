"""What a log entry does to the state. Play, undo, replays and `verify` all go through here."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from math import inf
from typing import Any, NamedTuple

from engine.battle import team
from engine.battle.gm.endings import SCENE_OVER
from engine.battle.log import CHECKPOINT_EVERY_WITH_GM, GM_PREFIX, Entry
from engine.protocol.codec import from_json, from_plain, to_json
from engine.protocol.events import GM, Seat
from engine.protocol.prompt import Action, checked
from engine.protocol.refusal import Refusal
from engine.rules.context import ActionContext
from engine.rules.contract import RESETS_MAX, REST, Amendment, AnyRuleset, Rest
from engine.rules.setup import Setup

UNDO = f"{GM_PREFIX}undo"
TIME_OUT = "time_out"
PROSE = "prose"

_WORDS_ONLY = {"ping", "talk", "hold", "ruled", "chair", "substitute", "extend", "close", "notice", "abandon"}
_WORDS_ONLY |= {PROSE, SCENE_OVER}
_GM_WORDS_ONLY = {
    "roll",
    "dice",
    "publish",
    "pause",
    "resume",
    "undo",
    "replace",
    "keep",
    "end",
    "say",
    "refuse",
}


class Diverged(Exception):
    """The rules do not give what an entry says that they gave."""

    def __init__(self, entry: Entry, why: str) -> None:
        super().__init__(f"entry {entry.n}: {why}")
        self.entry = entry


class Step(NamedTuple):
    entry: Entry
    state: Any
    """As the entry left it. The next step changes it in place."""
    context: ActionContext


def changes_state(action: str, args: dict[str, Any]) -> bool:
    if action == f"{GM_PREFIX}approve":
        return bool(args.get("cost"))
    return action not in _WORDS_ONLY and not (
        action.startswith(GM_PREFIX) and action.removeprefix(GM_PREFIX) in _GM_WORDS_ONLY
    )


def apply(
    rules: AnyRuleset, state: Any, seat: Seat | None, action: Action, context: ActionContext
) -> Amendment | None:
    """Carries out an action whose arguments have been checked."""
    name, args = action.action, action.args
    if not changes_state(name, args):
        return None
    amendment = None
    if name == "gm_skip":
        _skip(rules, state, context)
    elif name == "gm_kick":
        rules.kick(state, int(args["player"]), context)
    elif name == "gm_approve" and seat is not None:
        rules.charge(state, seat, args["cost"], context)
    elif name.startswith(GM_PREFIX):
        amendment = _edit(rules, state, action, context)
    elif seat is None:
        raise Refusal("refusal-unknown-action")
    elif name == TIME_OUT and args.get("acted"):
        _finish_run(rules, state, seat, rules.waiting(state)[seat], context)
    elif name == TIME_OUT:
        rules.time_out(state, seat, context)
    elif name == "resign":
        rules.resign(state, seat, context)
    else:
        rules.act(state, seat, action, context)
    rules.follow_up(state, context)
    return amendment


def undone_in(entries: Sequence[Entry]) -> set[int]:
    return {n for entry in entries if entry.action == UNDO for n in entry.args["entries"]}


def standing_entries(entries: Sequence[Entry]) -> list[Entry]:
    """Those that have not been undone."""
    undone = undone_in(entries)
    return [entry for entry in entries if entry.n not in undone]


def rerun(rules: AnyRuleset, entries: Sequence[Entry]) -> Iterator[Step]:
    """Plays a log from its start with the dice that it records, undos and all. Raises Diverged."""
    state = None
    saved: dict[int, str] = {}
    for place, entry in enumerate(entries):
        if entry.action == UNDO:
            state = rebuilt(rules, entries[: place + 1], saved=saved)
        state, context = _redo(rules, state, entry)
        if place % CHECKPOINT_EVERY_WITH_GM == 0:
            saved[entry.n] = to_json(state).decode()
        yield Step(entry, state, context)


def rebuilt(
    rules: AnyRuleset,
    tail: Sequence[Entry],
    without: Collection[int] = (),
    saved: Mapping[int, str] | None = None,
) -> Any:
    """The state that a log leads to, `without` some of its entries. Raises Diverged.

    It starts from the latest state that still stands: one of `saved`, or else of the log's checkpoints.
    """
    way = way_back(tail, without, saved)
    assert way, "the tail is too short"
    state = from_json(way.state, rules.state_type) if way.state else None
    for entry in way.entries:
        state, _ = _redo(rules, state, entry)
    return state


def states_before(
    rules: AnyRuleset, tail: Sequence[Entry], numbers: Sequence[int]
) -> Iterator[tuple[Entry, Any]]:
    """Each of some entries, with the state that it met. The next step changes that in place."""
    state, last = None, None
    for n in numbers:
        place = n - tail[0].n
        if last == place - 1:
            state, _ = _redo(rules, state, tail[last])
        else:
            state = rebuilt(rules, tail[:place])
        yield tail[place], state
        last = place


class WayBack(NamedTuple):
    state: str | None
    """None if it is the whole log that has to be played again."""
    entries: list[Entry]


def way_back(
    tail: Sequence[Entry], without: Collection[int] = (), saved: Mapping[int, str] | None = None
) -> WayBack | None:
    """Gives None if it begins before the tail does."""
    undone = set(without)
    standing: list[Entry] = []
    earliest = min(undone, default=inf)
    for entry in reversed(tail):
        state = saved.get(entry.n) if saved is not None else entry.checkpoint and entry.checkpoint.state
        if state and entry.n < earliest:
            return WayBack(state, standing[::-1])
        if entry.action == UNDO:
            undone.update(entry.args["entries"])
            earliest = min([earliest, *entry.args["entries"]])
        elif entry.n not in undone:
            standing.append(entry)
    return WayBack(None, standing[::-1]) if tail and tail[0].n == 0 else None


class _RecordedDice:
    def __init__(self, entry: Entry) -> None:
        self._entry = entry
        self._values = iter(entry.dice[entry.fixed :])

    def roll(self, sides: int) -> int:
        recorded = next(self._values, None)
        if recorded is None or recorded[0] != sides:
            raise Diverged(self._entry, "the rules roll a die that it does not record")
        return recorded[1]


def _redo(rules: AnyRuleset, state: Any, entry: Entry) -> tuple[Any, ActionContext]:
    dice, fixed = _RecordedDice(entry), [value for _, value in entry.dice[: entry.fixed]]
    if state is None:
        setup = from_plain(entry.args, Setup)
        context = ActionContext(dice, len(setup.entrants), fixed)
        return rules.start(setup, context), context
    context = ActionContext(dice, rules.seats(state), fixed)
    try:
        action = _rechecked(rules, state, entry)
        if action.action == team.PING.action and entry.seat is not None:
            cell = checked(action, [team.PING]).args["cell"]
            team.ping(rules.scene(state, entry.seat), entry.seat, cell, context)
        apply(rules, state, entry.seat, action, context)
    except Refusal as refusal:
        raise Diverged(entry, f"the rules refuse it ({refusal.reason.key})") from None
    return state, context


def _rechecked(rules: AnyRuleset, state: Any, entry: Entry) -> Action:
    action = Action(action=entry.action, args=entry.args)
    is_referees = entry.action in (TIME_OUT, "resign", *_WORDS_ONLY) or entry.action.startswith(GM_PREFIX)
    if is_referees or entry.seat is None:
        return action
    if entry.action == REST and rules.takes_over(state, entry.seat, from_plain(entry.args, Rest).actions):
        return action
    scene = rules.scene(state, entry.seat)
    return checked(action, [*scene.anytime, *(scene.prompt.options if scene.prompt else [])])


def _edit(rules: AnyRuleset, state: Any, action: Action, context: ActionContext) -> Amendment:
    args = {name: value for name, value in action.args.items() if name not in ("reason", RESETS_MAX)}
    edit = checked(Action(action=action.action.removeprefix(GM_PREFIX), args=args), rules.edits(state))
    if action.args.get(RESETS_MAX):
        edit = Action(action=edit.action, args=edit.args | {RESETS_MAX: True})
    return rules.edit(state, edit, context)


def _skip(rules: AnyRuleset, state: Any, context: ActionContext) -> None:
    for seat, run in rules.waiting(state).items():
        _finish_run(rules, state, seat, run, context)


def _finish_run(rules: AnyRuleset, state: Any, seat: Seat, run: int, context: ActionContext) -> None:
    """Gives the default answers as if the seat had given them itself."""
    if seat == GM:
        # A fighter of theirs may be asked, and the time-out of a GM's turn costs nobody anything.
        rules.time_out(state, GM, context)
        return
    while rules.waiting(state).get(seat) == run:
        prompt = rules.scene(state, seat).prompt
        assert prompt
        rules.act(state, seat, checked(prompt.default, prompt.options), context)
