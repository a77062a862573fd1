"""The documents that this process has lately read or written, so that each version is parsed once."""

from collections import OrderedDict
from typing import TypeVar

from pydantic import BaseModel

from engine.store.documents.compression import decompressed

MOST_KEPT = 2048

M = TypeVar("M", bound=BaseModel)


class DocumentCache:
    """A document is known by the very bytes that Redis holds, so a stale one cannot be served."""

    def __init__(self) -> None:
        self.kept: OrderedDict[str, tuple[bytes, BaseModel]] = OrderedDict()

    def parsed(self, model: type[M], key: str, stored: bytes) -> M:
        known, document = self.kept.get(key, (b"", None))
        if known != stored or not isinstance(document, model):
            document = model.model_validate_json(decompressed(stored))
        self.keep(key, stored, document)
        return document

    def keep(self, key: str, stored: bytes, document: BaseModel) -> None:
        self.kept[key] = stored, document
        self.kept.move_to_end(key)
        if len(self.kept) > MOST_KEPT:
            self.kept.popitem(last=False)
