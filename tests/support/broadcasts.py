"""A bare referee's broadcast: this does the job's work itself, and shows what is published."""

import gzip
import json
from collections import Counter
from typing import NamedTuple

from bot.cards import broadcast as cards
from engine.battle.broadcast import frames, schedule
from engine.battle.effects import standing_entries
from engine.battle.referee import Referee
from engine.battle.scoreboard import round_in
from engine.protocol.codec import deep_copy
from engine.protocol.events import PUBLIC
from engine.records.broadcast import broadcast_replay
from locales.replays import gzipped_frames
from locales.speaker import Speaker

SPEAKER = Speaker("en", ["Anna", "Boris", "Vera", "Dima"], "latin", {})
ATTACKS = ("shot", "strike")


def harm_by_cues(view, log):
    """What each seat dealt and took, going by what its own player was shown, and not by the journal."""
    seats = {unit.id: unit.seat for unit in view.units}
    dealt, taken = Counter(), Counter()
    for entry in standing_entries(log):
        for event in (event for event in entry.events if event.cue and event.cue.kind in ATTACKS):
            cue = event.cue
            if cue.target and (seats[cue.unit] or 0) in event.audience:
                dealt[seats[cue.unit]] += cue.amount or 0
                taken[seats[cue.target]] += cue.amount or 0
    return dealt, taken


class Published(NamedTuple):
    route: bytes
    in_views: bytes
    picture: bytes


class OnAir:
    def __init__(self, referee):
        self.referee, self.battle = referee, referee.battle

    def twin(self):
        """The same so far, with other dice to come."""
        referee = Referee(self.referee.rules, deep_copy(self.battle))
        referee.written = [*self.referee.written]
        referee.battle.dice.rolled += 1000
        return OnAir(referee)

    @property
    def round(self):
        return round_in(self.referee.view(PUBLIC)).value

    @property
    def broadcast(self):
        return self.referee.view(PUBLIC).broadcast

    def air(self):
        """Says whether anything was pushed."""
        battle, seq = self.battle, self.battle.feeds[PUBLIC].seq
        if schedule.is_behind(battle):
            due = schedule.due_in(battle, battle.airing)
            latest = frames.latest(
                self.stills(due.start, due), due, battle.airing.delay, battle.substitutions
            )
            schedule.show(battle, due, latest)
        return battle.feeds[PUBLIC].seq != seq

    def route(self):
        due = schedule.due_in(self.battle, self.battle.airing)
        stills = frames.as_it_was(self.stills(0, due), self.battle.substitutions)
        return gzipped_frames(broadcast_replay(stills, due.round is None), SPEAKER, as_patches=False)

    def frames(self):
        return json.loads(gzip.decompress(self.route()))["frames"]

    def published(self):
        view = self.referee.view(PUBLIC)
        cards._pictures.clear()
        picture = cards.picture_of(view, view.broadcast, SPEAKER)
        return Published(self.route(), SPEAKER.encode(view.broadcast), picture)

    def stills(self, start, due):
        log = [entry.stored() for entry in self.referee.written[start : max(due.stop, 1)]]
        return frames.stills_in(log, self.battle.undone)
