"""Format 2 of a room: a roster and an origin, pinned content, substitutions, checkpoints and a score."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, repeat
from typing import Any

from msgspec import Raw

from engine.battle import effects, scoreboard
from engine.battle.gm.undo import audit_of
from engine.battle.log import CHECKPOINT_EVERY_WITH_GM, Checkpoint, Entry, lines_for, substitutions_in
from engine.battle.state import AUDIT_KEPT, Battle
from engine.lobby.state import Lobby
from engine.protocol.codec import from_json, from_plain, to_json
from engine.protocol.events import GM, PUBLIC, Viewer
from engine.records.pack import Pack
from engine.records.played_rules import as_played
from engine.rules.contract import AnyRuleset
from engine.rules.pinning import content_to_pin
from engine.rulesets import RULESETS

_Fields = dict[str, Raw]


def room_to_format_2(body: bytes, log: list[bytes], packed: bytes | None) -> tuple[bytes, list[bytes]]:
    room = from_json(body, _Fields) | {"format": Raw(b"2")}
    room["lobby"] = Raw(to_json(_with_roster_and_origin(from_json(room["lobby"], dict[str, Any]))))
    if room["battle"] == Raw(b"null"):
        return to_json(room), log
    battle = from_json(room["battle"], Battle)
    entries = [*Pack(packed).log()] if packed else [from_json(stored, Entry) for stored in log]
    rules = as_played(RULESETS[battle.ruleset], entries[0])
    battle.map = entries[0].args["map"]
    battle.content = content_to_pin(rules, battle.map)
    for entry in entries:
        if entry.action == effects.UNDO:
            battle.note_undo(entry.args["entries"][0], entry.n)
    for entry in effects.standing_entries(entries):
        scoreboard.count(rules, battle, entry)
    _credit_former_holders(battle, entries)
    checkpoints = {} if packed else dict(_checkpoints(rules, battle, entries))
    log = [_with_checkpoint(stored, checkpoints.get(n)) for n, stored in enumerate(log)]
    return to_json(room | {"battle": battle}), log


def _with_roster_and_origin(lobby: dict[str, Any]) -> Lobby:
    """Format 1 has the fields of both among the lobby's own. Each struct reads those that it knows."""
    if match := lobby.get("fixture"):
        origin = match | {"type": "match", "number": match["match"]}
    else:
        origin = lobby | {"type": "practice" if lobby.get("practice") else "casual"}
    return from_plain(lobby | {"roster": lobby, "origin": origin}, Lobby)


def _credit_former_holders(battle: Battle, entries: Sequence[Entry]) -> None:
    battle.substitutions = substitutions_in(entries)
    if battle.substitutions:
        battle.audit = audit_of(entries)[-AUDIT_KEPT:]
        for viewer in (viewer for viewer in battle.feeds if viewer < battle.seats):
            battle.feeds[viewer].keep_lines(lines_for(viewer, entries, battle.substitutions))


def _checkpoints(
    rules: AnyRuleset, battle: Battle, entries: Sequence[Entry]
) -> Iterator[tuple[int, Checkpoint]]:
    counts: Counter[Viewer] = Counter()
    for entry, state in zip(entries, chain(_states(rules, entries), repeat(None)), strict=False):
        for viewer in (GM, PUBLIC, *range(battle.seats)):
            counts[viewer] += sum(event.line is not None for event in entry.heard_by(viewer))
        if entry.n and entry.n % CHECKPOINT_EVERY_WITH_GM == 0:
            yield entry.n, Checkpoint(to_json(state).decode() if state else "", dict(counts))


def _states(rules: AnyRuleset, entries: Sequence[Entry]) -> Iterator[object]:
    """As far as the rules still give what the log says."""
    with suppress(effects.Diverged):
        for entry, state, context in effects.rerun(rules, entries):
            if context.events != entry.events:
                return
            yield state


def _with_checkpoint(stored: bytes, checkpoint: Checkpoint | None) -> bytes:
    """The rest stays byte for byte, as it is hashed."""
    return to_json(from_json(stored, _Fields) | {"checkpoint": checkpoint}) if checkpoint else stored
