"""Takes in an uploaded picture, reading its size from its header."""

import hashlib
import struct
from contextlib import suppress

from app.demo.telegram.errors import BadRequest
from app.demo.telegram.models import Photo

PHOTO_BYTES = 10 * 1024 * 1024
SIDES_LIMIT = 10_000
RATIO_LIMIT = 20
JPEG_FRAMES = (0xC0, 0xC1, 0xC2)


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def read_photo(data: bytes) -> Photo:
    if len(data) > PHOTO_BYTES:
        raise BadRequest(f"file of size {len(data)} bytes is too big for a photo")
    content_type, width, height = _header(data)
    if not 0 < width + height <= SIDES_LIMIT or max(width, height) > RATIO_LIMIT * min(width, height):
        raise BadRequest("PHOTO_INVALID_DIMENSIONS")
    return Photo(fingerprint(data), width, height, content_type, data)


def _header(data: bytes) -> tuple[str, int, int]:
    with suppress(struct.error):
        if data.startswith(b"\x89PNG\r\n\x1a\n"):
            width, height = struct.unpack_from(">II", data, 16)
            return "image/png", width, height
        position = 2
        while data.startswith(b"\xff\xd8"):
            marker, length = struct.unpack_from(">xBH", data, position)
            if marker in JPEG_FRAMES:
                height, width = struct.unpack_from(">HH", data, position + 5)
                return "image/jpeg", width, height
            position += 2 + length
    raise BadRequest("IMAGE_PROCESS_FAILED")
