"""Lets the process have as many sockets as the system allows. Its usual limit is only 1,024."""

import resource
from contextlib import suppress

WANTED = 65_536


def raise_open_files_limit() -> int:
    """Gives the limit that it has come to."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    most = WANTED if hard == resource.RLIM_INFINITY else min(WANTED, hard)
    if soft != resource.RLIM_INFINITY and soft < most:
        with suppress(ValueError, OSError):  # macOS may allow fewer than it says.
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
    soft, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return WANTED if soft == resource.RLIM_INFINITY else soft
