"""A backup on disk: gzipped lines of JSON, between a header and the SHA-256 of all that precedes it."""

import gzip
import hashlib
import json
import os
import tempfile
import zlib
from collections.abc import AsyncIterable, Iterator
from pathlib import Path

from engine.store.jobs.queue import Job
from engine.store.snapshot import Saved, kind_of

NAME = "fogarena-backup"
FORMAT = 1
LONGEST_HEADER = 1000

_NO_BACKUP = "is not a Fog Arena backup"
_DAMAGED = "is damaged or cut short"


class Unreadable(Exception):
    """Its message follows the file's name."""


async def write(path: Path, items: AsyncIterable[Saved | Job], made_at: float) -> None:
    """The file appears whole or not at all, and only its owner can read it: it holds every secret."""
    digest = hashlib.sha256()
    with tempfile.TemporaryDirectory(prefix=".fogarena-", dir=path.parent) as folder:
        draft = Path(folder) / "backup"
        draft.touch(0o600)
        with draft.open("wb") as raw:
            with gzip.GzipFile(fileobj=raw, mode="wb", compresslevel=3) as file:

                def put(text: str) -> None:
                    digest.update(line := f"{text}\n".encode())
                    file.write(line)

                put(json.dumps({"name": NAME, "format": FORMAT, "made_at": made_at}))
                async for item in items:
                    put(json.dumps({"job": str(item)}) if isinstance(item, Job) else item.model_dump_json())
                put(json.dumps({"sha256": digest.hexdigest()}))
            raw.flush()
            os.fsync(raw.fileno())
        draft.replace(path)


def read(path: Path) -> Iterator[Saved | Job]:
    """Raises Unreadable, perhaps only at the very end: go through it once before acting on any of it."""
    try:
        with gzip.open(path) as file:
            digest = hashlib.sha256(header := file.readline(LONGEST_HEADER))
            _check_header(header)
            for line in file:
                fields = json.loads(line)
                if fields.get("sha256") == digest.hexdigest() and not file.read(1):
                    return
                digest.update(line)
                yield Job.parse(fields["job"]) if "job" in fields else _ours(Saved.model_validate_json(line))
    except gzip.BadGzipFile as error:
        raise Unreadable(_NO_BACKUP if "Not a gzip" in str(error) else _DAMAGED) from None
    except OSError as error:
        raise Unreadable(f"cannot be read: {error.strerror}") from None
    except (EOFError, zlib.error, ValueError, TypeError, AttributeError):
        pass
    raise Unreadable(_DAMAGED)


def _check_header(line: bytes) -> None:
    if not line.startswith(f'{{"name": "{NAME}"'.encode()):
        raise Unreadable(_NO_BACKUP)
    if json.loads(line).get("format") > FORMAT:
        raise Unreadable("was made by a later version of Fog Arena. Upgrade first")


def _ours(saved: Saved) -> Saved:
    if kind_of(saved.key) is None or not saved.values:
        raise Unreadable(_DAMAGED)
    return saved
