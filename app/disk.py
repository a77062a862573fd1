"""Finds out whether the disk of the private Redis is full."""

import errno
import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

SPARE_BYTES = 1024 * 1024

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def looks_full(folder: Path) -> bool:
    """Cheap enough to ask every second, but blind to quotas."""
    with suppress(OSError):
        return shutil.disk_usage(folder).free < SPARE_BYTES
    return False


def lack_of_room(folder: Path) -> str | None:
    """Tries a real write, and says what is wrong if there is no room for it."""
    try:
        with tempfile.TemporaryFile(dir=folder) as file:
            # Random, or a disk that compresses would find room for it.
            file.write(os.urandom(SPARE_BYTES))
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        if error.errno in _NO_ROOM:
            return f"the disk of {folder} is full ({error.strerror})"
    return None
