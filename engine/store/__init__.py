"""Redis, the only store. Workers hold nothing that matters, and may die at any moment."""

from collections.abc import Callable

from engine.store.budget import Budget
from engine.store.cancellation import mend_cancellation
from engine.store.client import Client, Unavailable
from engine.store.documents import Documents
from engine.store.feed import ChangeFeed
from engine.store.ferry import Ferry
from engine.store.indexes import Indexes
from engine.store.jobs import Jobs
from engine.store.mailboxes import Mailboxes
from engine.store.presence import Presence
from engine.store.pulse import Pulse

__all__ = ["Store", "Unavailable"]

mend_cancellation()


class Store:
    """`redis` must decode its responses. `now` gives Unix seconds, and is the only clock in use."""

    def __init__(self, redis: Client, now: Callable[[], float]) -> None:
        self.redis = redis
        self.now = now
        self.ferry = ferry = Ferry(redis)
        self.jobs = Jobs(ferry, now)
        self.documents = Documents(ferry, self.jobs)
        self.mailboxes = Mailboxes(ferry, self.jobs, now)
        self.feed = ChangeFeed(redis)
        self.indexes = Indexes(ferry)
        self.budget = Budget(ferry, now)
        self.presence = Presence(ferry, now)
        self.pulse = Pulse(ferry, self.jobs, now)
