"""One exchange with one person, whether they typed a command or tapped its button."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field

from aiogram.exceptions import AiogramError
from aiogram.types import CallbackQuery, Document, User

from bot.buttons import Call, Row
from bot.cards import Sheet
from bot.delivery.courier import Address
from bot.delivery.outbox import Letter, Outbox
from bot.delivery.postings import Postings
from bot.door import Door
from bot.links import Links
from bot.post import Post
from bot.scraps import Scraps
from engine.core.prompt import Action
from engine.core.text import Text
from engine.services import Services
from engine.services.groups import Group
from engine.services.players import Player
from engine.services.room import Room
from locales.speaker import Speaker

MOST_TOAST = 200
TOAST_SECONDS = 4

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Office:
    """All that handlers work with."""

    services: Services
    postings: Postings
    outbox: Outbox
    links: Links
    door: Door
    scraps: Scraps


@dataclass
class Talk:
    office: Office
    player: Player
    group: Group | None
    """None in a private chat."""
    address: Address
    call: Call
    command_id: str
    message_id: int
    """The message that was typed, or whose button was tapped."""
    replies_to: int | None = None
    replied_to: User | None = None
    """Whose words the message replies to."""
    document: Document | None = None
    """The file that came with the message, or that it replies to."""
    tap: CallbackQuery | None = None
    resumed: bool = False
    """The tap answers a question about something typed earlier, whose words and id it carries on."""
    speaker: Speaker = field(init=False)
    _letters: int = 0
    _tap_answered: bool = False

    def __post_init__(self) -> None:
        self.speaker = Speaker(self.player.language)

    @property
    def services(self) -> Services:
        return self.office.services

    @property
    def reader(self) -> int | None:
        """Whose cards hang in this chat: the player's, or None for the group's."""
        return None if self.group else self.player.number

    @property
    def confirmed(self) -> bool:
        """The danger button was tapped. Typing its words is not enough."""
        return self.tap is not None and not self.resumed and self.call.args == "sure"

    def say(self, key: str, /, **args: int | str | Text) -> str:
        return self.speaker.say(key, **args)

    async def sheet(self, room: Room) -> Sheet:
        """What this chat may know of the room. From now on, answers can name its players and cells."""
        shown = await self.services.rooms.show(room, self.reader)
        sheet = Sheet.of(shown, self.player.language, self.office.links)
        self.speaker = sheet.speaker
        return sheet

    async def act(self, room: Room, action: Action, seq: int | None = None) -> Room:
        return await self.services.play.act(room.id, self.player.number, self.command_id, action, seq)

    async def meet(self, user: User) -> Player:
        return await self.services.players.meet(user.id, user.full_name, None, username=user.username)

    async def keep(self, texts: Sequence[str]) -> list[str]:
        """Stand-ins for arguments that a button cannot hold. A tap on one resumes this talk."""
        return await self.office.scraps.keep(self.player.number, self.command_id, texts)

    async def reply(self, post: Post) -> None:
        quoted = self.message_id if self.group and not self.tap else None
        await self._send(post, reply_to=quoted)

    async def whisper(self, post: Post) -> None:
        """Answers in the private chat, wherever the talk is."""
        await self.office.outbox.post(self.player.number, Letter(id=self._letter_id(), post=post))

    async def replace(self, post: Post) -> None:
        """Puts a post in place of the one whose button was tapped."""
        await (self._send(post, replaces=self.message_id) if self.tap else self.reply(post))

    async def notify(self, text: str, *rows: Row, alert: bool = False, url: str | None = None) -> None:
        """A word to this person alone if they tapped, and otherwise a reply."""
        if self.tap and not self._tap_answered and len(text.encode("utf-16-le")) <= 2 * MOST_TOAST:
            await self.answer_tap(text, alert, url)
        else:
            await self.reply(Post.of(text, *rows))

    async def answer_tap(self, text: str | None = None, alert: bool = False, url: str | None = None) -> None:
        if self.tap is None or self.tap.bot is None or self._tap_answered:
            return
        self._tap_answered = True
        try:
            await self.tap.bot(self.tap.answer(text, show_alert=alert, url=url), TOAST_SECONDS)
        except AiogramError as error:
            log.debug("A tap went unanswered: %s", type(error).__name__)

    async def _send(self, post: Post, reply_to: int | None = None, replaces: int | None = None) -> None:
        letter = Letter(
            id=self._letter_id(),
            post=post,
            topic=self.address.topic,
            reply_to=reply_to,
            replaces=replaces,
            silent=self.group is not None,
        )
        await self.office.outbox.post(self.address.chat_id, letter)

    def _letter_id(self) -> str:
        self._letters += 1
        return f"{self.tap.id if self.tap else self.command_id}:{self._letters}"
