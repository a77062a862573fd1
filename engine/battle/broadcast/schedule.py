"""Files each log entry under its round, and says which of them are old enough to be shown.

Rounds are counted as a spectator counts them, so the broadcast never moves for a reason that is hidden.
"""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from engine.battle import effects
from engine.battle.broadcast.stills import bare_broadcast, still_of
from engine.battle.holders import credited, former_holders
from engine.battle.log import Entry
from engine.battle.scene_cache import Scenes
from engine.battle.scoreboard import round_in
from engine.battle.state import Airing, Battle, RoundStart
from engine.protocol.codec import compact_json, from_json
from engine.protocol.events import PUBLIC, Seat
from engine.protocol.watching import Broadcast


class Due(NamedTuple):
    """The entries that may be shown are those before `stop`. They never change while it stays the same."""

    round: int | None
    """The last of their rounds. None while there is only the bare map."""
    start: int
    """That round's first entry."""
    stop: int
    is_whole: bool = False
    """The battle is over, so nothing is held back."""


def filed(battle: Battle, airing: Airing, entry: Entry, before: Scenes, after: Scenes) -> Entry:
    """Gives the entry with its still, and brings the battle's airing into line with it."""
    now, starts = round_in(after.seen_by(PUBLIC)).value, airing.starts
    if entry.action == effects.UNDO:
        standing = [start for start in starts if start.n < entry.args["entries"][0]]
        battle.airing = replace(airing, round=now, starts=standing)
    if not effects.changes_state(entry.action, entry.args):
        return entry
    still = still_of(entry, before, after, battle.alphabet)
    if entry.n == 0:
        bare = compact_json(bare_broadcast(still.scene, airing.delay)).decode()
        battle.airing = replace(airing, round=now, starts=[RoundStart(0, 0)], shown=bare)
    else:
        # Unless the rules say otherwise, an entry that ends a round may hold some of the next.
        round_ = now - 1 if now > airing.round and after.rules.ends_rounds_cleanly else now
        begun = [RoundStart(round_, entry.n)] if round_ > starts[-1].round else []
        battle.airing = replace(airing, round=now, starts=[*starts, *begun])
    return replace(entry, still=compact_json(still).decode())


def due_in(battle: Battle, airing: Airing) -> Due:
    """The round that is being played is not a whole one, so it does not count towards the delay."""
    stop = battle.entries
    for start in reversed(airing.starts):
        if battle.over or start.round < airing.round - airing.delay:
            return Due(start.round, start.n, stop, battle.over)
        stop = start.n
    return Due(None, 0, 0)


def is_behind(battle: Battle) -> bool:
    """Whether what its views show of the broadcast has to be made again."""
    return battle.airing is not None and due_in(battle, battle.airing).stop != battle.airing.shown_to


def show(battle: Battle, due: Due, broadcast: Broadcast) -> None:
    """Puts it into every view, unless play has made another part due since it was read."""
    airing = battle.airing
    if airing is None or due_in(battle, airing) != due:
        return
    shown = compact_json(broadcast).decode()
    battle.airing = replace(airing, shown=shown, shown_to=due.stop)
    for feed in battle.feeds.values() if shown != airing.shown else ():
        feed.seq += 1


def broadcast_in(battle: Battle, airing: Airing) -> Broadcast:
    holders = former_holders(battle.substitutions, airing.shown_to - 1)
    return _broadcast(airing.shown, tuple(holders.items()))


@lru_cache(maxsize=256)
def _broadcast(shown: str, holders: tuple[tuple[Seat, int], ...]) -> Broadcast:
    """It is one object from view to view, so a push spends no time on finding that it has not changed."""
    return credited(from_json(shown, Broadcast), dict(holders))


def would_catch_up(battle: Battle, first_undone: int) -> bool:
    """Whether an undo would leave play less than the delay ahead of what the broadcast has shown."""
    airing = battle.airing
    if airing is None or due_in(battle, airing).round is None:
        return False
    return max(start.round for start in airing.starts if start.n <= first_undone) < airing.round
