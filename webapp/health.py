"""`/healthz`, for a host's monitoring."""

from aiohttp import web

from engine.store import Store, Unavailable
from engine.store.redis.health import probe


def health_route(store: Store) -> web.RouteDef:
    async def health(request: web.Request) -> web.Response:
        try:
            await probe(store.pipeline)
        except Unavailable:
            message = "Redis is down, its memory or disk is full, or a replica is behind"
            return web.json_response({"error": "unavailable", "message": message}, status=503)
        return web.json_response({"status": "ok"})

    return web.get("/healthz", health)
