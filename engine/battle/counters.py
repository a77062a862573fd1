"""Keeps each viewer's feed: their latest news, and counters that move only when their own view does."""

from typing import NamedTuple

from engine.battle.effects import UNDO
from engine.battle.feed import Feed
from engine.battle.log import Entry
from engine.battle.scene_cache import Scenes
from engine.battle.state import Battle
from engine.battle.views import Showing, commanded_seat, showing
from engine.protocol.events import COMMENTATOR, GM, PUBLIC, Viewer


class _Shown(NamedTuple):
    """Lines and cues are only ever added, so their counts stand for them all."""

    view: Showing
    line_count: int
    cue_count: int


class Counters:
    """It compares each view with the one that it first saw, so make it before the battle is edited."""

    def __init__(self, battle: Battle, scenes: Scenes) -> None:
        self._battle = battle
        self._shown = {viewer: self._showing(scenes, viewer) for viewer in self._counted()}

    def count(self, scenes: Scenes, answered: Viewer | None = None) -> None:
        """Moves a viewer's seq only if their view differs, so that a counter cannot give anything away."""
        feeds = self._battle.feeds
        for viewer in self._counted():
            feed, called_for = feeds[viewer], self._called_for(viewer)
            if called_for not in ("", feed.called_for):
                feed.calls += 1
            feed.called_for = called_for
            before, after = self._shown.get(viewer), self._showing(scenes, viewer)
            self._shown[viewer] = after
            # An answered prompt is spent even if the next reads the same, or a double tap would act twice.
            old_prompt = before.view.scene.prompt if before else None
            new_prompt = viewer == answered or after.view.scene.prompt != old_prompt
            if new_prompt or after != before:
                feed.seq += 1
            if new_prompt:
                feed.prompt_seq = feed.seq
        for seat in feeds:
            # Only the GM looks through their own fighters' eyes.
            if seat >= self._battle.seats and self._battle.gm == "overseer":
                feeds[seat].seq = feeds[GM].seq

    def count_entry(
        self, scenes: Scenes, answered: Viewer | None, answerer: Viewer | None, now: float
    ) -> None:
        """The same, and notes whose call has begun, or has ended without their own answer."""
        feeds = self._battle.feeds
        before = {viewer: (feed.calls, feed.called_for) for viewer, feed in feeds.items()}
        self.count(scenes, answered)
        for viewer, (calls, called_for) in before.items():
            feed = feeds[viewer]
            if viewer != answerer and called_for not in ("", feed.called_for):
                feed.missed_at = now
            if feed.calls != calls:
                feed.called_at, feed.called_seq, feed.free_actions = now, feed.seq, 0

    def tell(self, seats: int, entry: Entry) -> None:
        """Adds what an entry says to the feeds of those who hear it."""
        match_feeds(self._battle, seats)
        heard = {viewer: entry.heard_by(viewer) for viewer in viewers_of(self._battle, seats)}
        written: dict[int, str] = {}
        for viewer, events in heard.items():
            if not events:
                continue
            feed, before = self._battle.feeds[viewer], self._shown.get(viewer)
            units = before.view.scene.units if before else []
            own_units = [unit.id for unit in units if unit.seat == viewer and not unit.out]
            # Whoever only watches never acts, and an undo may have taken a highlight back.
            if not own_units or entry.action == UNDO:
                feed.caught_up = True
            for event in events:
                feed.hear(event, written, own_units)

    def _counted(self) -> list[Viewer]:
        battle = self._battle
        return [viewer for viewer in viewers_of(battle, battle.seats) if viewer in battle.feeds]

    def _showing(self, scenes: Scenes, viewer: Viewer) -> _Shown:
        feed = self._battle.feeds[viewer]
        return _Shown(showing(self._battle, scenes, viewer), feed.line_count, feed.cue_count)

    def _called_for(self, viewer: Viewer) -> str:
        battle = self._battle
        if viewer == GM and battle.held and battle.paused_until is None:
            return f"ruling {battle.held[0].n}"
        seat = commanded_seat(battle) if viewer == GM and not battle.clocks.is_running(GM) else viewer
        return (
            str(battle.clocks.seats[seat].run) if seat is not None and battle.clocks.is_running(seat) else ""
        )


def viewers_of(battle: Battle, seats: int) -> list[Viewer]:
    viewers = [PUBLIC, *range(seats), *([GM] if battle.gm == "overseer" else [])]
    return [*viewers, COMMENTATOR] if battle.commented else viewers


def match_feeds(battle: Battle, seats: int) -> None:
    """Gives a feed to each new viewer, and drops that of a fighter whose arrival was undone."""
    viewers = viewers_of(battle, seats)
    for viewer in viewers:
        if viewer not in battle.feeds:
            battle.feeds[viewer] = Feed()
    for viewer in battle.feeds.keys() - {GM, *viewers}:
        del battle.feeds[viewer]
