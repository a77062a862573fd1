"""What a client may send, over HTTP and through the socket."""

from typing import Annotated, Any, Literal, TypeVar

from aiohttp import web
from aiohttp.http import HttpProcessingError
from pydantic import BaseModel, Field, StrictInt, TypeAdapter, ValidationError

from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.rules.computer import Level

MOST_BYTES = 16 * 1024
MOST_PLANNED = 64


class Malformed(Refusal):
    """What came is not a request at all."""


class Body(BaseModel, extra="forbid", coerce_numbers_to_str=True):
    pass


class Command(Body):
    id: str = Field(min_length=1, max_length=128)
    """Made up by the client, so that sending it again is safe."""


class Opening(Command):
    gm: bool = False
    practice: bool = False
    rules: str | None = None
    level: Level | None = None


class Deed(Command):
    action: str
    args: dict[str, Any] | None = None

    def as_action(self) -> Action:
        return Action(action=self.action, args=self.args or {})


class Order(Deed):
    seq: StrictInt


class PlannedAction(Body):
    action: str
    args: dict[str, Any] = {}


class Plan(Body):
    actions: list[PlannedAction] = Field(max_length=MOST_PLANNED)


class Preferences(Body):
    language: Literal["en", "ru"] | None
    """None follows Telegram."""


class Hello(Body):
    type: Literal["hello"]
    init_data: str = ""
    battle: str | None = None
    tournament: str | None = None
    patches: bool = False


class Presence(Body):
    type: Literal["presence"]
    visible: bool


class OrderFrame(Order):
    type: Literal["action"]


_FRAME: TypeAdapter[Presence | OrderFrame] = TypeAdapter(
    Annotated[Presence | OrderFrame, Field(discriminator="type")]
)

B = TypeVar("B", bound=Body)


async def read(request: web.Request, model: type[B]) -> B:
    try:
        return model.model_validate_json(await request.read())
    except ValidationError as error:
        raise _malformed(error) from None
    except (web.RequestPayloadError, HttpProcessingError, ConnectionError):
        raise Malformed("refusal-not-json") from None


def number(request: web.Request, name: str) -> int:
    """A whole number from the query string."""
    digits = request.query.get(name, "")
    if not (digits.isascii() and digits.isdigit() and len(digits) < 10):
        raise Malformed("refusal-bad-field", field=name)
    return int(digits)


def read_frame(frame: str | bytes) -> Presence | OrderFrame:
    try:
        return _FRAME.validate_json(frame)
    except ValidationError as error:
        raise _malformed(error) from None


def _malformed(error: ValidationError) -> Malformed:
    field = ".".join(map(str, error.errors()[0]["loc"]))[:64]
    return Malformed("refusal-bad-field", field=field) if field else Malformed("refusal-not-json")
