"""Plays a finished battle through the rules once, and notes what each side saw."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from msgspec import Raw
from msgspec.structs import replace

from engine.battle import effects
from engine.battle.gm.chronicle import lacks_words, order_in_words
from engine.battle.log import Entry
from engine.battle.state import Battle
from engine.board.grid import column_label
from engine.protocol.codec import from_json, from_plain, to_json
from engine.protocol.events import GM, PUBLIC, Seat, Viewer
from engine.protocol.patches import change_between
from engine.protocol.scene import Scene
from engine.protocol.text import Text, phrase
from engine.records.replay import SHOWN, Film
from engine.rules.contract import AnyRuleset
from engine.rules.setup import Setup


def film_of(rules: AnyRuleset, battle: Battle, entries: Sequence[Entry]) -> Film:
    """If the rules have changed, the scenes go as far as they still agree, and then jump to the end."""
    recorder, last = _Recorder(rules, battle, entries), entries[-1].n
    filmed = -1
    for entry, state in _faithful_steps(rules, entries):
        if entry.n == last:
            recorder.add_end(last, state)
        else:
            if entry.action == effects.UNDO or effects.changes_state(entry.action, entry.args):
                recorder.add(entry.n, state)
            following = entries[entry.n + 1]
            if following.seat is not None and lacks_words(following):
                recorder.film.orders[following.n] = order_in_words(
                    following, rules.scene(state, following.seat)
                )
        filmed = entry.n
    if filmed < last:
        recorder.film.broke_off = filmed + 1
        recorder.add_end(filmed + 1, from_json(battle.state, rules.state_type))
    return recorder.film


class _Recorder:
    def __init__(self, rules: AnyRuleset, battle: Battle, entries: Sequence[Entry]) -> None:
        sides = _sides(entries[0])
        viewers = [GM, *(side[0] for side in sides), PUBLIC]
        unchanged = [Raw(to_json([{} for _ in viewers]))] * len(entries)
        self.film = Film(sides=sides, viewers=viewers, orders=[None] * len(entries), changes=unchanged)
        self._rules = rules
        self._battle = battle
        self._latest: dict[Viewer, dict[str, Any]] = {}

    def add(self, n: int, state: Any, headline: Text | None = None) -> None:
        changes = []
        for viewer in self.film.viewers:
            scene: Scene = self._rules.scene(state, viewer)
            if headline:
                scene = replace(scene, headline=headline)
            if scene.board:
                columns = [
                    column_label(column, self._battle.alphabet) for column in range(len(scene.board.rows[0]))
                ]
                scene = replace(scene, board=replace(scene.board, columns=columns))
            seen = {name: getattr(scene, name) for name in SHOWN}
            changes.append(change_between(self._latest.get(viewer), seen))
            self._latest[viewer] = seen
        self.film.changes[n] = Raw(to_json(changes))

    def add_end(self, n: int, state: Any) -> None:
        self.add(n, state, None if self._battle.decree is None else phrase("headline-over"))


def _sides(start: Entry) -> list[list[Seat]]:
    sides: dict[int, list[Seat]] = {}
    for seat, entrant in enumerate(from_plain(start.args, Setup).entrants):
        sides.setdefault(entrant.side, []).append(seat)
    return list(sides.values())


def _faithful_steps(rules: AnyRuleset, entries: Sequence[Entry]) -> Iterator[tuple[Entry, Any]]:
    # Rules that have changed may fail in any way, as when the map is gone.
    with suppress(Exception):
        for entry, state, context in effects.rerun(rules, entries):
            if effects.changes_state(entry.action, entry.args) and (
                context.events != entry.events or context.rolls != entry.dice
            ):
                return
            yield entry, state
