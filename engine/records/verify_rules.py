"""Checks that a record's outcomes and winners are what the rules give."""

from collections.abc import Sequence
from typing import Any

from msgspec import ValidationError

from engine.battle import effects
from engine.battle.gm.endings import SCENE_OVER, scene_winners, side_of
from engine.battle.gm.undo import undoable
from engine.battle.log import GM_PREFIX, Entry
from engine.battle.state import MOST_ENTRIES
from engine.protocol.codec import from_plain
from engine.protocol.events import GM, Seat
from engine.records.played_rules import as_played
from engine.records.record import Plain, Record, Tampered
from engine.rules.contract import AnyRuleset

_ENDINGS = ("close", "gm_end", "abandon", SCENE_OVER)
_WHILE_CLOSING = ("close", "chair", "substitute", "ruled", "notice", "abandon")
_NEEDS_NO_AUDIT = ("gm_say", "gm_end", "gm_resume", "gm_approve", "gm_refuse")
_ROLLS_OF_ITS_OWN = ("gm_dice", "ruled")


def check_outcomes(rules: AnyRuleset, plain: Sequence[Plain]) -> tuple[AnyRuleset, Any]:
    """Gives the rules as they were played, and the state that the entries lead to."""
    entries = _readable(plain)
    if entries and entries[0].action == "start":
        try:
            rules = as_played(rules, entries[0])
        except ValueError:
            raise Tampered(0, "the rules cannot carry it out") from None
    steps, state = effects.rerun(rules, entries), None
    for entry in entries:
        try:
            _check_place(rules, state, entry, entries[: entry.n])
            _, state, context = next(steps)
        except Tampered:
            raise
        except effects.Diverged as diverged:
            raise Tampered(entry.n, str(diverged).partition(": ")[2]) from None
        except Exception:
            # The rules trust the referee to have checked what they are given, and a forger is no referee.
            raise Tampered(entry.n, "the rules cannot carry it out") from None
        if context.rolls != entry.dice and entry.action not in _ROLLS_OF_ITS_OWN:
            raise Tampered(entry.n, "it holds dice that the rules do not roll")
        if context.events != entry.events:
            raise Tampered(entry.n, "its outcome is not what the rules give for its action and dice")
    if len(entries) < len(plain):
        raise Tampered(len(entries), "it is malformed")
    return rules, state


def check_ending(rules: AnyRuleset, state: Any, record: Record) -> None:
    last, outcome = from_plain(record.entries[-1], Entry), rules.outcome(state)
    if last.action == "gm_end" and last.override:
        winners = side_of(rules.scene(state, GM), last.args.get("winner"))
    elif last.action == "abandon":
        winners = []
    elif last.action == SCENE_OVER:
        winners = _scene_winners(rules, state, from_plain(record.entries[0], Entry)) or []
    elif outcome:
        winners = outcome.winners
    else:
        raise Tampered(last.n + 1, "it is missing, for the log stops before the battle is over")
    if sorted(record.winners) != sorted(winners):
        raise Tampered(None, f"the winners are given as seats {record.winners}, but the log gives {winners}")


def _readable(plain: Sequence[Plain]) -> list[Entry]:
    entries = []
    for entry in plain:
        try:
            entries.append(from_plain(entry, Entry))
        except ValidationError:
            break
    return entries


def _check_place(rules: AnyRuleset, state: Any, entry: Entry, earlier: Sequence[Entry]) -> None:
    """What the referee would have refused before it came to the rules."""
    action, why = entry.action, None
    if (action == "start") != (not earlier):
        why = "a log has one start, and that comes first"
    elif earlier and (earlier[-1].action in _ENDINGS or (rules.outcome(state) and _is_play(action))):
        why = "it comes after the end of the battle"
    elif action == "time_out" and entry.seat not in rules.waiting(state):
        why = "it is a time-out of someone whom nobody was waiting for"
    elif action == "abandon":
        may_be_abandoned = earlier[0].args.get("scene") or entry.n >= MOST_ENTRIES
        why = None if may_be_abandoned else "it ends for idleness a battle that is no scene"
    elif action == SCENE_OVER:
        is_decided = _scene_winners(rules, state, earlier[0]) is not None
        why = None if is_decided else "it ends a scene that is not decided"
    elif action in _ENDINGS and not entry.override and rules.outcome(state) is None:
        why = "it closes a battle that has not ended"
    elif action == "ruled" and all(other.action != "hold" for other in earlier):
        why = "it ends a ruling that nobody asked for"
    elif action.startswith(GM_PREFIX) and not entry.override and _needs_audit(entry):
        why = "it is an override, but names no GM"
    elif action == effects.UNDO:
        undone = entry.args["entries"]
        if undone != [other.n for other in undoable(earlier, len(undone))]:
            why = "it takes back entries other than the latest"
    if why:
        raise Tampered(entry.n, why)


def _is_play(action: str) -> bool:
    return not action.startswith(GM_PREFIX) and action not in _WHILE_CLOSING


def _needs_audit(entry: Entry) -> bool:
    return entry.action not in _NEEDS_NO_AUDIT or effects.changes_state(entry.action, entry.args)


def _scene_winners(rules: AnyRuleset, state: Any, start: Entry) -> list[Seat] | None:
    party = len(start.args["entrants"])
    if not start.args.get("scene"):
        return None
    return scene_winners(rules.scene(state, GM), party, rules.expects_enemies(state))
