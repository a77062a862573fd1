"""Turns every way of failing into a status, a code and a sentence."""

import logging
from typing import NamedTuple

from aiohttp import web
from aiohttp.typedefs import Handler
from prometheus_client import Counter

from engine.protocol.refusal import Forbidden, Missing, Refusal, Stale, TooMany
from engine.store import Unavailable
from engine.tournaments.questions import NeedsConsent
from locales import language_for
from locales.speaker import Speaker
from webapp.bodies import Malformed
from webapp.sign_in import SignedOut

SPEAKER = web.RequestKey("speaker", Speaker)
"""Set as soon as the caller's language, and then the battle's names, are known."""

REQUESTS = Counter("fogarena_api_requests", "Answers of the API, by status", ["status"])

_REFUSALS: dict[type[Refusal], tuple[int, str]] = {
    Malformed: (400, "malformed"),
    SignedOut: (401, "unauthorized"),
    Forbidden: (403, "forbidden"),
    Missing: (404, "not_found"),
    Stale: (409, "stale"),
    NeedsConsent: (409, "needs_consent"),
    TooMany: (429, "too_many"),
}

log = logging.getLogger(__name__)


class Failure(NamedTuple):
    status: int
    error: str
    message: str


def failure(error: Exception, speaker: Speaker) -> Failure:
    match error:
        case Refusal():
            return Failure(*_REFUSALS.get(type(error), (422, "illegal")), speaker(error.reason))
        case web.HTTPRequestEntityTooLarge():
            return Failure(413, "too_large", speaker.say("refusal-too-large"))
        case web.HTTPNotFound():
            return Failure(404, "not_found", speaker.say("refusal-no-route"))
        case web.HTTPClientError():
            return Failure(error.status, "malformed", speaker.say("refusal-no-route"))
        case Unavailable():
            return Failure(503, "unavailable", speaker.say("refusal-try-again"))
    log.error("A request failed", exc_info=error)
    return Failure(500, "internal", speaker.say("refusal-our-fault"))


def consent_field(error: Exception) -> dict[str, object]:
    """The arguments that would let a refused correction through, as a field of the answer."""
    return {"consent": error.consent} if isinstance(error, NeedsConsent) else {}


def guest_speaker(request: web.Request) -> Speaker:
    return Speaker(language_for(request.headers.get("Accept-Language", "")[:2]))


@web.middleware
async def as_json_errors(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        response = await handler(request)
    except Exception as error:
        status, code, message = failure(error, request.get(SPEAKER) or guest_speaker(request))
        response = web.json_response(
            {"error": code, "message": message, **consent_field(error)}, status=status
        )
        if status == web.HTTPUnauthorized.status_code:
            response.headers["WWW-Authenticate"] = "tma"
        if status in (web.HTTPTooManyRequests.status_code, web.HTTPServiceUnavailable.status_code):
            response.headers["Retry-After"] = "1"
    REQUESTS.labels(response.status).inc()
    if not response.prepared:
        response.headers["Cache-Control"] = "no-store"
    return response
