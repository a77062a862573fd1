"""What a client may send, over HTTP and through the socket."""

from typing import Annotated, Any, Literal, TypeVar

from aiohttp import web
from aiohttp.http import HttpProcessingError
from pydantic import BaseModel, Field, StrictBool, StrictInt, TypeAdapter, ValidationError

from engine.protocol import order
from engine.protocol.codec import from_plain
from engine.protocol.order import MOST_STEPS, Way, Whom
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.rules.computer import Level

MOST_BYTES = 16 * 1024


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
    lesson: bool = False
    rules: str | None = None
    level: Level | None = None


class Talk(Command):
    words: str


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
    actions: list[PlannedAction] = Field(max_length=MOST_STEPS)
    ahead: StrictBool = False
    """For the caller's next turn."""


class OrderStep(PlannedAction):
    """An action, or `any_attack`, `any_walk`, `default_answer` or `go_on`."""

    whom: Whom | None = None
    """Fills in the target."""
    way: Way | None = None
    """Fills in the path."""
    most_cells: StrictInt | None = None
    repeat: StrictBool = False
    optional: StrictBool = False
    sure: StrictBool = False
    """It is taken even if it harms the caller."""
    on_hit: list["OrderStep"] = []
    on_miss: list["OrderStep"] = []


class Steps(Body):
    steps: list[OrderStep] = []
    on_contact: list[OrderStep] = []
    on_attacked: list[OrderStep] = []
    on_fall: list[OrderStep] = []
    whole_turn: StrictBool = False

    def as_order(self) -> order.Order:
        return from_plain(self.model_dump(include={*Steps.model_fields}), order.Order)


class WholeOrder(Command, Steps):
    seq: StrictInt
    ahead: StrictBool = False
    """It is kept for the caller's next prompt."""


class Preferences(Body):
    language: Literal["en", "ru"] | None
    """None follows Telegram."""


class Hello(Body):
    type: Literal["hello"]
    init_data: str = ""
    battle: str | None = None
    tournament: str | None = None
    patches: bool = False
    watching: bool = False
    """Each pong is to say how many are watching the battle."""
    live: bool = False
    """`live` frames are to tell of the tournament's running battles."""


class Presence(Body):
    type: Literal["presence"]
    visible: bool


class OrderFrame(Order):
    type: Literal["action"]


class WholeOrderFrame(WholeOrder):
    type: Literal["order"]


Frame = Presence | OrderFrame | WholeOrderFrame
_FRAME: TypeAdapter[Frame] = TypeAdapter(Annotated[Frame, Field(discriminator="type")])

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


def read_frame(frame: str | bytes) -> Frame:
    try:
        return _FRAME.validate_json(frame)
    except ValidationError as error:
        raise _malformed(error) from None


def _malformed(error: ValidationError) -> Malformed:
    field = ".".join(map(str, error.errors()[0]["loc"]))[:64]
    return Malformed("refusal-bad-field", field=field) if field else Malformed("refusal-not-json")
