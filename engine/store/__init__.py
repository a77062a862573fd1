"""Redis, the only store. Workers hold nothing that matters, and may die at any moment."""

from collections.abc import Callable

from engine.store.documents.change_feed import ChangeFeed
from engine.store.documents.indexes import Indexes
from engine.store.documents.repository import Documents
from engine.store.headcounts import Headcounts
from engine.store.jobs.mailboxes import Mailboxes
from engine.store.jobs.queue import Jobs
from engine.store.outages import OutageMonitor
from engine.store.presence import Presence
from engine.store.rate_limits import RateLimits
from engine.store.redis.cancellation import mend_cancellation
from engine.store.redis.client import Client, Unavailable
from engine.store.redis.pipeline import Pipeline

__all__ = ["Store", "Unavailable"]

mend_cancellation()


class Store:
    """`redis` must decode its responses. `now` gives Unix seconds, and is the only clock in use."""

    def __init__(self, redis: Client, now: Callable[[], float]) -> None:
        self.redis = redis
        self.now = now
        self.pipeline = pipeline = Pipeline(redis)
        self.jobs = Jobs(pipeline, now)
        self.feed = ChangeFeed(redis)
        self.documents = Documents(pipeline, self.jobs, self.feed)
        self.mailboxes = Mailboxes(pipeline, self.jobs, now)
        self.indexes = Indexes(pipeline)
        self.budget = RateLimits(pipeline, now)
        self.presence = Presence(pipeline, now)
        self.headcounts = Headcounts(pipeline, now)
        self.outage_monitor = OutageMonitor(pipeline, self.jobs, now)
