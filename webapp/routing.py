"""What the API's routes share."""

import json
from collections.abc import Awaitable, Callable
from typing import Any

from aiohttp import web

from webapp.sign_in import Caller

Json = dict[str, Any]
Route = Callable[[web.Request, Caller], Awaitable[Json]]
InvitationUrl = Callable[[str, str | None], str]
"""Makes the link to a room or a tournament, from its id and its token."""


def dumps(answer: Json) -> str:
    return json.dumps(answer, ensure_ascii=False, separators=(",", ":"))
