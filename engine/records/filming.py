"""Plays a finished battle through the rules once, and notes what each side saw."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from engine.battle import effects
from engine.battle.log import GM_PREFIX, Entry
from engine.battle.state import Battle
from engine.battle.wording import worded
from engine.board.grid import column_label
from engine.protocol.codec import from_json, from_plain, to_plain
from engine.protocol.events import GM, PUBLIC, Seat, Viewer
from engine.protocol.prompt import Action
from engine.protocol.scene import Scene
from engine.protocol.text import Text, phrase
from engine.records.changes import change_between
from engine.records.replay import SHOWN, Film
from engine.rules.contract import AnyRuleset
from engine.rules.setup import Setup


def film_of(rules: AnyRuleset, battle: Battle, entries: Sequence[Entry]) -> Film:
    """If the rules have changed, the scenes go as far as they still agree, and then jump to the end."""
    camera, last = _Camera(rules, battle, entries), entries[-1].n
    filmed = -1
    for entry, state in _faithful_steps(rules, entries):
        if entry.n == last:
            camera.shoot_the_end(last, state)
        else:
            if entry.action == effects.UNDO or effects.changes_state(entry.action, entry.args):
                camera.shoot(entry.n, state)
            camera.film.orders[entry.n + 1] = _order(rules, state, entries[entry.n + 1])
        filmed = entry.n
    if filmed < last:
        camera.film.broke_off = filmed + 1
        camera.shoot_the_end(filmed + 1, from_json(battle.state, rules.state_type))
    return camera.film


class _Camera:
    def __init__(self, rules: AnyRuleset, battle: Battle, entries: Sequence[Entry]) -> None:
        sides = _sides(entries[0])
        viewers = [GM, *(side[0] for side in sides), PUBLIC]
        unchanged: list[list[Any]] = [[{} for _ in viewers] for _ in entries]
        self.film = Film(sides=sides, viewers=viewers, orders=[None] * len(entries), changes=unchanged)
        self._rules = rules
        self._battle = battle
        self._latest: dict[Viewer, dict[str, Any]] = {}

    def shoot(self, n: int, state: Any, headline: Text | None = None) -> None:
        for place, viewer in enumerate(self.film.viewers):
            scene: Scene = self._rules.scene(state, viewer)
            if headline:
                scene = replace(scene, headline=headline)
            seen = to_plain({name: getattr(scene, name) for name in SHOWN})
            if scene.board:
                width, alphabet = len(scene.board.rows[0]), self._battle.alphabet
                seen["board"]["columns"] = [column_label(column, alphabet) for column in range(width)]
            self.film.changes[n][place] = change_between(self._latest.get(viewer), seen)
            self._latest[viewer] = seen

    def shoot_the_end(self, n: int, state: Any) -> None:
        self.shoot(n, state, None if self._battle.decree is None else phrase("headline-over"))


def _sides(start: Entry) -> list[list[Seat]]:
    sides: dict[int, list[Seat]] = {}
    for seat, entrant in enumerate(from_plain(start.args, Setup).entrants):
        sides.setdefault(entrant.side, []).append(seat)
    return list(sides.values())


def _faithful_steps(rules: AnyRuleset, entries: Sequence[Entry]) -> Iterator[tuple[Entry, Any]]:
    # Rules that have changed may fail in any way, as when the map is gone.
    with suppress(Exception):
        for entry, state, table in effects.rerun(rules, entries):
            if effects.changes_state(entry.action, entry.args) and (
                table.events != entry.events or table.rolls != entry.dice
            ):
                return
            yield entry, state


def _order(rules: AnyRuleset, before: Any, entry: Entry) -> Text | None:
    is_order = effects.changes_state(entry.action, entry.args) and not entry.action.startswith(GM_PREFIX)
    if entry.overseen or entry.seat is None or not is_order:
        return None
    scene: Scene = rules.scene(before, entry.seat)
    options = [*scene.anytime, *(scene.prompt.options if scene.prompt else [])]
    what = worded(Action(action=entry.action, args=entry.args), options, scene)
    if entry.action in ("time_out", "resign"):
        what = phrase(f"gm-deed-{entry.action}")
    return phrase("gm-order", name=next(it.name for it in scene.order if it.seat == entry.seat), what=what)
