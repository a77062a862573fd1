"""Redis, the only store. Workers hold nothing that matters, and may die at any moment."""

from collections.abc import Callable

from engine.store.documents.change_feed import ChangeFeed
from engine.store.documents.indexes import Indexes
from engine.store.documents.repository import Documents
from engine.store.jobs.mailboxes import Mailboxes
from engine.store.jobs.queue import Jobs
from engine.store.outages import Pulse
from engine.store.presence import Presence
from engine.store.rate_limits import Budget
from engine.store.redis.cancellation import mend_cancellation
from engine.store.redis.client import Client, Unavailable
from engine.store.redis.pipeline import Ferry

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
