"""What the store counts for Prometheus. A count of commits can tell of a hidden move, so none is public."""

from prometheus_client import Counter, Gauge, Histogram

COMMITS = Counter("fogarena_commits", "Attempts to change a document", ["kind", "outcome"])
JOBS = Counter("fogarena_jobs", "Jobs that this worker ran", ["kind", "outcome"])
JOB_SECONDS = Histogram(
    "fogarena_job_seconds", "How long jobs took", ["kind"], buckets=(0.01, 0.1, 0.5, 2, 10)
)
JOBS_OVERDUE = Gauge("fogarena_jobs_overdue", "Jobs of all workers that were due over five seconds ago")
JOBS_ASIDE = Gauge("fogarena_jobs_aside", "Jobs of all workers that kept failing and were set aside")
REDIS_UP = Gauge("fogarena_redis_up", "Whether Redis answered just now")
