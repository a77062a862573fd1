"""Takes in an uploaded file, which plays if it is a GIF and was sent as an animation."""

import mimetypes
import struct

from app.demo.telegram.errors import BadRequest
from app.demo.telegram.models import Document
from app.demo.telegram.parameters import Upload
from app.demo.telegram.photos import fingerprint

_GIF_HEADER = struct.Struct("<6sHH")


def read_document(upload: Upload, plays: bool) -> Document:
    if not upload.data:
        raise BadRequest("file must be non-empty")
    mark, width, height = _GIF_HEADER.unpack_from(upload.data.ljust(_GIF_HEADER.size))
    return Document(
        file_id=fingerprint(upload.name.encode() + upload.data),
        name=upload.name,
        content_type=mimetypes.guess_type(upload.name)[0] or "application/octet-stream",
        data=upload.data,
        size=(width, height) if plays and mark in (b"GIF87a", b"GIF89a") else None,
    )
