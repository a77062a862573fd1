"""Decides which requests in a group get a new message, so that no member floods it or crowds others out."""

from collections.abc import Sequence
from enum import Enum, StrEnum, auto

from pydantic import BaseModel, TypeAdapter

from bot.buttons import Call
from bot.callback_payloads import STAND_IN
from bot.delivery.outbox import Outbox
from bot.post import Post, digest_of
from engine.store import Store
from engine.store.notes import Notes

REPEAT_SECONDS = 60
REMEMBERED_SECONDS = 10 * 60
MOST_MESSAGES = 8
"""For one member in a minute, not counting questions."""
MOST_QUESTIONS = 6
MOST_ANSWERS = 4
MOST_ANSWERS_WHEN_BUSY = 2
BUSY = 6
"""So many answers in a minute, to all members together, are half of what a group can be sent."""


class Kind(StrEnum):
    ANSWER = auto()
    """It only informs or refuses, so the same one need not be said twice."""
    QUESTION = auto()
    """Its asker cannot go on without it."""
    OUTCOME = auto()
    """It follows from something that was done, and is news each time."""


class Verdict(Enum):
    POST = auto()
    REPEATED = auto()
    TOO_MANY = auto()


class Request(BaseModel):
    """One message that a member's command or tap would add to the group."""

    id: str
    member: str
    """From `member_mark`."""
    command: str
    kind: Kind
    content: str = ""
    """Equal for messages that say the same in the same topic."""
    at: float = 0.0

    def repeats(self, earlier: "Request") -> bool:
        is_same_request = self.member == earlier.member or self.command == earlier.command
        return self.kind is not Kind.OUTCOME and self.content == earlier.content and is_same_request


_REQUESTS = TypeAdapter(list[Request])


class Floods:
    """A chat's updates are handled one at a time, so its list of requests has one writer."""

    def __init__(self, store: Store, outbox: Outbox) -> None:
        self._notes = Notes(store.pipeline)
        self._now = store.now
        self._outbox = outbox

    async def admit(self, chat_id: int, request: Request) -> Verdict:
        """Counts the request if it may be posted. One that is handled again after a crash counts once."""
        admitted = await self._admitted(chat_id, REMEMBERED_SECONDS)
        if any(earlier.id == request.id for earlier in admitted):
            return Verdict.POST
        verdict = _judge(request, self._within(admitted, REPEAT_SECONDS))
        if verdict is not Verdict.POST:
            return verdict
        was_answered = any(past.member == request.member and past.kind is Kind.ANSWER for past in admitted)
        if request.kind is Kind.ANSWER and was_answered and await self._outbox.is_full(chat_id):
            return Verdict.TOO_MANY
        await self._save(chat_id, [*admitted, request.model_copy(update={"at": self._now()})])
        return Verdict.POST

    async def close_questions(self, chat_id: int, member: str) -> None:
        """Lets the member be asked the same again, as a tap of theirs may have used a question up."""
        admitted = await self._admitted(chat_id, REMEMBERED_SECONDS)
        questions = [past for past in admitted if past.member == member and past.kind is Kind.QUESTION]
        for question in questions:
            question.content = ""
        if questions:
            await self._save(chat_id, admitted)

    async def _admitted(self, chat_id: int, seconds: float) -> list[Request]:
        stored = await self._notes.get(f"requests:{chat_id}")
        return self._within(_REQUESTS.validate_json(stored or "[]"), seconds)

    async def _save(self, chat_id: int, admitted: list[Request]) -> None:
        await self._notes.put(
            f"requests:{chat_id}", _REQUESTS.dump_json(admitted).decode(), REMEMBERED_SECONDS
        )

    def _within(self, requests: list[Request], seconds: float) -> list[Request]:
        # The clock may have stepped back.
        return [request for request in requests if abs(self._now() - request.at) < seconds]


def member_mark(chat_id: int, sender_id: int) -> str:
    """Tells a group's members apart without storing their ids."""
    return digest_of(f"{chat_id} {sender_id}".encode())


def content_of(post: Post, *context: object) -> str:
    """A digest of what a post says. The stand-ins in its buttons differ each time, and are left out."""
    calls = [Call.unpack(button.callback_data or "") for row in post.rows for button in row]
    lasting = [call._replace(args="") if call.args.startswith(STAND_IN) else call for call in calls]
    file = digest_of(post.attachment.data) if post.attachment else ""
    return digest_of(repr([post.html, lasting, post.picture_digest, file, context]).encode())


def _judge(request: Request, recent: Sequence[Request]) -> Verdict:
    if any(map(request.repeats, recent)):
        return Verdict.REPEATED
    own = [earlier.kind for earlier in recent if earlier.member == request.member]
    if request.kind is Kind.QUESTION:
        return Verdict.POST if own.count(Kind.QUESTION) < MOST_QUESTIONS else Verdict.TOO_MANY
    if len(own) - own.count(Kind.QUESTION) >= MOST_MESSAGES:
        return Verdict.TOO_MANY
    is_busy = [earlier.kind for earlier in recent].count(Kind.ANSWER) >= BUSY
    most_answers = MOST_ANSWERS_WHEN_BUSY if is_busy else MOST_ANSWERS
    if request.kind is Kind.ANSWER and own.count(Kind.ANSWER) >= most_answers:
        return Verdict.TOO_MANY
    return Verdict.POST
