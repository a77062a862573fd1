"""What a log entry does to the state. Play, undo, replays and `verify` all go through here."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from engine.battle import team
from engine.battle.log import GM_PREFIX, Entry
from engine.protocol.codec import from_plain
from engine.protocol.events import Seat
from engine.protocol.prompt import Action, checked
from engine.protocol.refusal import Refusal
from engine.rules.content_overlay import extended
from engine.rules.context import ActionContext
from engine.rules.contract import RESETS_MAX, REST, Amendment, AnyRuleset, Rest
from engine.rules.setup import Setup

UNDO = f"{GM_PREFIX}undo"
TIME_OUT = "time_out"

_WORDS_ONLY = {"ping", "talk", "hold", "ruled", "chair", "substitute", "extend", "close", "notice", "abandon"}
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
    return action not in _WORDS_ONLY and action not in {GM_PREFIX + name for name in _GM_WORDS_ONLY}


def apply(
    rules: AnyRuleset, state: Any, seat: Seat | None, action: Action, context: ActionContext
) -> Amendment | None:
    """Carries out an action whose arguments have been checked."""
    name, args = action.action, action.args
    if not changes_state(name, args):
        return None
    if name == "gm_skip":
        _skip(rules, state, context)
    elif name == "gm_kick":
        rules.kick(state, int(args["player"]), context)
    elif name == "gm_approve" and seat is not None:
        rules.charge(state, seat, args["cost"], context)
    elif name.startswith(GM_PREFIX):
        return _edit(rules, state, action, context)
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
    return None


def standing_entries(entries: Sequence[Entry]) -> list[Entry]:
    """Those that have not been undone."""
    undone = {n for entry in entries if entry.action == UNDO for n in entry.args["entries"]}
    return [entry for entry in entries if entry.n not in undone]


def rerun(rules: AnyRuleset, entries: Sequence[Entry]) -> Iterator[Step]:
    """Plays a log from its start with the dice that it records, undos and all. Raises Diverged."""
    state = None
    for place, entry in enumerate(entries):
        if place == 0:
            rules = _as_played(rules, entry)
        if entry.action == UNDO:
            state = rebuilt(rules, standing_entries(entries[: place + 1]))
        state, context = _redo(rules, state, entry)
        yield Step(entry, state, context)


def rebuilt(rules: AnyRuleset, entries: Sequence[Entry]) -> Any:
    """The state that these entries lead to, none of them being undone."""
    state = None
    for entry in entries:
        if state is None:
            rules = _as_played(rules, entry)
        state, _ = _redo(rules, state, entry)
    return state


def _as_played(rules: AnyRuleset, start: Entry) -> AnyRuleset:
    return extended(rules, start.args.get("content", {}))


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
        context = ActionContext(dice, len(setup.entrants))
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
    while rules.waiting(state).get(seat) == run:
        prompt = rules.scene(state, seat).prompt
        assert prompt
        rules.act(state, seat, checked(prompt.default, prompt.options), context)
