"""What a room's messages in one chat should be, and what is remembered of those that were sent."""

from dataclasses import dataclass

from msgspec import Struct

from bot.delivery.limits import Urgency
from bot.drafts import Draft
from bot.post import Post
from engine.store.documents.repository import Document


class SentMessage(Struct):
    chat_id: int
    message_id: int
    edition: str
    digest: str
    picture_digest: str
    at: float
    since: int = 0
    """The last log line that was old news when it was posted."""
    chapter: int | None = None
    touches: int = 0
    """The `touches` of its SentCards when it was last brought up to date."""
    buried: bool = False
    """Someone asked for it again, at the foot of the chat."""
    as_text: bool = False
    """Its picture was refused, so it shows the text that stands for it."""
    has_file: bool = False
    named: list[int] = []
    muted: bool = False
    """It was sent without a sound, because it was its reader's night."""


class SentCards(Document, kw_only=True):
    """One room, as it is shown in its group or in one player's private chat."""

    kind = "posting"

    slots: dict[str, SentMessage] = {}
    message_ids: list[int] = []
    viewer: int | None = None
    """Whose log the line numbers below count in. A GM or a substitute changes logs."""
    page: str = ""
    """Which of its menus the card has open."""
    read_to: int = 0
    """The last log line that the player has surely seen."""
    heard_to: int = 0
    """The last log line that was looked through for team talk."""
    draft: Draft | None = None
    tapped_at: float | None = None
    """When a tap last gave an answer, or brought up the question before one."""
    asked_for: str = ""
    """The slot that was last asked to be posted again."""
    touches: int = 0
    """Counts what was asked of it from the chat, where someone is then waiting to see it change."""
    refused: dict[str, str] = {}
    """For each slot, the last attempt that Telegram answered with a 400. Only a different one is made."""
    withheld: list[str] | None = None
    """Slots that are never to be posted, such as one that may have been when its worker died."""

    def withholds(self, slot: str) -> bool:
        return slot not in self.slots and slot in (self.withheld or ())

    def is_touched(self, slot: str) -> bool:
        return self.slots[slot].touches != self.touches if slot in self.slots else slot == self.asked_for

    def wants_new(self, slot: str, edition: str | None, chat_id: int) -> bool:
        sent = self.slots.get(slot)
        return sent is None or sent.buried or sent.chat_id != chat_id or edition not in (None, sent.edition)


@dataclass(frozen=True)
class Card:
    """What one of a room's messages in a chat should be."""

    slot: str
    post: Post | None
    """None takes it down."""
    edition: str | None = None
    """A new edition is a new message. None is content with whichever was sent last."""
    may_post: bool = True
    """False only keeps a message true if there is one."""
    once: bool = False
    """It is better lost than posted twice, so it is not sent again after a crash in mid-sending."""
    keeps_past: bool = False
    """Earlier editions stay in the chat."""
    chapter: int | None = None
    """The round in which it is posted."""
    silent: bool = False
    muted: bool = False
    """It is its reader's night."""
    posts: Urgency = Urgency.NOTICE
    edits: Urgency = Urgency.COSMETIC
    since: int = 0
    read_to: int = 0
    """The last log line that the player will have seen, once it is up."""
