"""What the API's routes share."""

import asyncio
import gzip
import json
from collections.abc import Awaitable, Callable, Mapping
from io import BytesIO
from typing import Any

from aiohttp import web
from aiohttp.typedefs import Handler

from webapp.sign_in import Caller

Json = dict[str, Any]
Route = Callable[[web.Request, Caller], Awaitable[Json | web.StreamResponse]]
InvitationUrl = Callable[[str, str | None], str]
"""Makes the link to a room or a tournament, from its id and its token."""

_CHUNK_BYTES = 64 * 1024
_WORTH_COMPRESSING_BYTES = 4096


def dumps(answer: Json) -> str:
    return json.dumps(answer, ensure_ascii=False, separators=(",", ":"))


def json_response(body: bytes) -> web.Response:
    return web.Response(
        body=body, content_type="application/json", charset="utf-8", zlib_executor_size=_CHUNK_BYTES
    )


async def gzipped_json_response(
    request: web.Request, gzipped: bytes, headers: Mapping[str, str] = {}
) -> web.StreamResponse:
    """A client that takes no gzip is sent it unpacked, a little at a time."""
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        response = json_response(gzipped)
        response.headers.update({**headers, "Content-Encoding": "gzip"})
        return response
    stream = web.StreamResponse(
        headers={**headers, "Content-Type": "application/json; charset=utf-8", "Cache-Control": "no-store"}
    )
    await stream.prepare(request)
    if request.method == "HEAD":
        return stream
    with gzip.open(BytesIO(gzipped)) as file:
        while chunk := file.read(_CHUNK_BYTES):
            await stream.write(chunk)
            await asyncio.sleep(0)
    return stream


@web.middleware
async def compress_reads(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Compresses a long answer to a GET, such as a screen's first view. Actions are left quick."""
    response = await handler(request)
    is_json = response.content_type == "application/json"
    is_long = is_json and (response.content_length or 0) > _WORTH_COMPRESSING_BYTES
    if request.method == "GET" and is_long and "Content-Encoding" not in response.headers:
        response.enable_compression()
    return response
