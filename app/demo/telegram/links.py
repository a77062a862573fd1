"""Reads addresses: links to the bot, and the ones that a button may carry."""

import re
from dataclasses import dataclass
from ipaddress import ip_address
from typing import Literal, Self

from yarl import URL

PAYLOAD = re.compile(r"[A-Za-z0-9_-]{1,64}")


def parse_url(address: str) -> URL:
    """The address parsed, or an empty URL when it is malformed."""
    try:
        return URL(address)
    except ValueError:
        return URL()


def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False


def is_web_app_url(address: str) -> bool:
    """Telegram wants HTTPS. Plain HTTP passes on loopback, where the demo serves its Mini App."""
    url = parse_url(address)
    return bool(url.raw_host) and (
        url.scheme == "https" or (url.scheme == "http" and is_loopback(url.raw_host))
    )


def is_button_url(address: str) -> bool:
    url = parse_url(address)
    return url.scheme == "tg" or (url.scheme in ("http", "https") and "." in (url.raw_host or ""))


@dataclass(frozen=True)
class BotLink:
    """A `t.me/BOT` link, which opens the private chat or the main Mini App."""

    kind: Literal["start", "startapp", "startgroup"]
    payload: str | None

    @classmethod
    def parse(cls, address: str, username: str) -> Self | None:
        url = parse_url(address if "://" in address else f"https://{address}")
        if url.raw_host != "t.me" or url.path.strip("/").lower() != username.lower():
            return None
        for kind in ("startapp", "startgroup", "start"):
            if (payload := url.query.get(kind)) is not None:
                # Clients drop a payload that breaks the rules, and open the bot all the same.
                return cls(kind, payload if PAYLOAD.fullmatch(payload) else None)
        return cls("start", None)
