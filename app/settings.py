"""Reads the `FOGARENA_` settings from the environment or `.env`, and says what is wrong with them."""

import hmac
import os
import re
from pathlib import Path
from typing import Literal, Self
from urllib.parse import SplitResult, parse_qs, unquote, urlsplit

from pydantic import Field, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from app.errors import CannotStart
from engine.protocol.encodings import encoding_of

PREFIX = "FOGARENA_"
ENV_FILE = ".env"
TOKEN = re.compile(r"[0-9]{1,20}:[A-Za-z0-9_-]+")


def _default_data_dir() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or "~/.local/share") / "fogarena"


class DemoSettings(BaseSettings):
    """All that the demo reads, so that no setting can lead it to a real bot or its data."""

    model_config = SettingsConfigDict(
        env_prefix=PREFIX,
        env_file=ENV_FILE,
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
        str_strip_whitespace=True,
    )

    data_dir: Path = Field(default_factory=_default_data_dir)
    port: int = Field(default=8080, ge=0, le=65535)

    @classmethod
    def load(cls) -> Self:
        try:
            # In a folder that this user cannot enter, as under sudo, there is no file to read.
            if not os.access(ENV_FILE, os.F_OK, effective_ids=True):
                return cls(_env_file=None)
            file = Path(ENV_FILE)
            # A pipe can be read only once.
            return cls(_env_file_encoding=encoding_of(file.read_bytes())) if file.is_file() else cls()
        except ValidationError as invalid:
            problem = invalid.errors()[0]
            name = f"{PREFIX}{problem['loc'][0]}".upper()
            if problem["type"] == "missing":
                raise CannotStart(f"{name} is not set. Ask @BotFather for one, and put it in .env.") from None
            if problem["type"] == "value_error":
                raise CannotStart(f"{name} {problem['ctx']['error']}.") from None
            raise CannotStart(f"{name} is wrong: {problem['msg']}.") from None
        except (OSError, UnicodeError):
            raise CannotStart("Cannot read .env. It must be a readable text file in UTF-8.") from None

    @field_validator("data_dir")
    @classmethod
    def _absolute(cls, folder: Path) -> Path:
        try:
            return folder.expanduser().absolute()
        except RuntimeError:
            raise ValueError("must be a full path, for the home folder cannot be found") from None


class StoreSettings(DemoSettings):
    """Enough to reach the data."""

    redis_url: SecretStr | None = None

    @property
    def secrets(self) -> list[str]:
        """What must never be printed."""
        url = urlsplit(self.redis_url.get_secret_value() if self.redis_url else "")
        found = [url.password or "", unquote(url.password or ""), *parse_qs(url.query).get("password", [])]
        return [secret for secret in found if secret]

    @field_validator("redis_url")
    @classmethod
    def _like_a_redis_url(cls, address: SecretStr | None) -> SecretStr | None:
        if address is None:
            return None
        rule = "must look like redis://:password@host:6379/0, rediss://… or unix:///path/to/redis.sock"
        text = address.get_secret_value().strip()
        url = _split(text, {"redis", "rediss", "unix"}, rule)
        # A bare "/", "?" or "#" in a password would turn its first half into the host, which errors name.
        if url.scheme != "unix" and "@" in url.path + url.query + url.fragment:
            raise ValueError("must have any /, ? or # in its password written as %2F, %3F or %23")
        if not (url.path if url.scheme == "unix" else url.hostname and re.fullmatch(r"(/[0-9]*)?", url.path)):
            raise ValueError(rule)
        return SecretStr(text)


class Settings(StoreSettings):
    token: SecretStr
    public_url: str | None = None
    host: str = "127.0.0.1"
    telegram_api: str | None = None
    updates: Literal["polling", "webhook"] = "polling"
    webhook_secret: SecretStr | None = None
    rate_limit: float = Field(default=20, gt=0, allow_inf_nan=False)
    keep_days: float = Field(default=0, ge=0, allow_inf_nan=False)
    metrics_host: str = "127.0.0.1"
    metrics_port: int | None = Field(default=None, ge=0, le=65535)
    log_format: Literal["json", "text"] = "json"

    @property
    def secrets(self) -> list[str]:
        return [self.token.get_secret_value().partition(":")[2], self.hook_secret, *super().secrets]

    @property
    def bot_id(self) -> int:
        """It stays the same when @BotFather replaces the token."""
        return int(self.token.get_secret_value().partition(":")[0])

    @property
    def hook_secret(self) -> str:
        """Unless one is set, it follows from the token, so that all workers agree on it."""
        if self.webhook_secret:
            return self.webhook_secret.get_secret_value()
        return hmac.new(self.token.get_secret_value().encode(), b"webhook", "sha256").hexdigest()

    @field_validator("token")
    @classmethod
    def _like_a_token(cls, token: SecretStr) -> SecretStr:
        if not TOKEN.fullmatch(text := token.get_secret_value().strip()):
            raise ValueError("is not a bot token. @BotFather gives one as digits, a colon and letters")
        return SecretStr(text)

    @field_validator("public_url")
    @classmethod
    def _https(cls, address: str | None) -> str | None:
        rule = "must be an HTTPS address such as https://arena.example.org, for Telegram opens no other"
        return address and _web_address(address, {"https"}, rule)

    @field_validator("telegram_api")
    @classmethod
    def _http(cls, address: str | None) -> str | None:
        rule = "must be an HTTP or HTTPS address such as http://127.0.0.1:8081"
        return address and _web_address(address, {"http", "https"}, rule)

    @field_validator("webhook_secret")
    @classmethod
    def _like_a_secret(cls, secret: SecretStr | None) -> SecretStr | None:
        if secret and not re.fullmatch(r"[A-Za-z0-9_-]{16,256}", secret.get_secret_value()):
            raise ValueError("must be 16 to 256 letters, digits, _ or -")
        return secret

    @field_validator("updates")
    @classmethod
    def _reachable(cls, updates: str, info: ValidationInfo) -> str:
        if updates == "webhook" and not info.data.get("public_url"):
            raise ValueError("is webhook, which needs FOGARENA_PUBLIC_URL for Telegram to call")
        return updates


def _web_address(address: str, schemes: set[str], rule: str) -> str:
    url = _split(address, schemes, rule)
    if not url.hostname or "@" in url.netloc or url.query or url.fragment or re.search(r"[\s{}]", address):
        raise ValueError(rule)
    return url.geturl().rstrip("/")


def _split(address: str, schemes: set[str], rule: str) -> SplitResult:
    try:
        url = urlsplit(address)
        (url.hostname or "").encode("idna")
        if url.scheme in schemes and url.port != 0:
            return url
    except ValueError:
        pass  # The library's message quotes the address, which may hold a password.
    raise ValueError(rule)
