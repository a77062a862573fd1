"""The ways in which the Bot API says no."""

from math import inf


class ApiError(Exception):
    """A refusal, whose code is also its HTTP status."""

    def __init__(self, code: int, description: str, **parameters: int) -> None:
        super().__init__(description)
        self.code = code
        self.description = description
        self.parameters = parameters


class BadRequest(ApiError):
    def __init__(self, reason: str, **parameters: int) -> None:
        super().__init__(400, f"Bad Request: {reason}", **parameters)


class Forbidden(ApiError):
    def __init__(self, reason: str) -> None:
        super().__init__(403, f"Forbidden: {reason}")


class Conflict(ApiError):
    def __init__(self, reason: str) -> None:
        super().__init__(409, f"Conflict: {reason}")


class TooManyRequests(ApiError):
    def __init__(self, retry_after: int) -> None:
        super().__init__(429, f"Too Many Requests: retry after {retry_after}", retry_after=retry_after)


class BadGateway(ApiError):
    """Comes from the proxy in front of the Bot API, so it is an HTML page and not JSON."""

    def __init__(self) -> None:
        super().__init__(502, "Bad Gateway")


class Silence(ApiError):
    """No answer at all: the line is held for a while and dropped. A call that is `heard` takes effect."""

    def __init__(self, seconds: float = inf, *, heard: bool = False) -> None:
        super().__init__(0, "No answer")
        self.seconds = seconds
        self.heard = heard


class Unsupported(BadRequest):
    """Something that Telegram can do and this stand-in cannot, which must not pass in silence."""

    def __init__(self, feature: str) -> None:
        super().__init__(f"the local Telegram does not support {feature}")
