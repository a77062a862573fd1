"""Serves Prometheus its figures, on a port of their own that no proxy should pass on."""

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from engine.store import Store, Unavailable
from engine.store.metrics import JOBS_ASIDE, JOBS_OVERDUE, REDIS_UP

OVERDUE_SECONDS = 5


def metrics_app(store: Store) -> web.Application:
    async def metrics(request: web.Request) -> web.Response:
        try:
            JOBS_OVERDUE.set(await store.jobs.overdue(OVERDUE_SECONDS))
            JOBS_ASIDE.set(len(await store.jobs.set_aside()))
            REDIS_UP.set(1)
        except Unavailable:
            REDIS_UP.set(0)
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.add_routes([web.get("/metrics", metrics)])
    return app
