"""One exchange with one person, whether they typed a command or tapped its button."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field

from aiogram.exceptions import AiogramError
from aiogram.types import CallbackQuery, Document, User
from aiogram.types import InlineKeyboardButton as Button

from bot.buttons import Call, Row, button, link
from bot.callback_payloads import CallbackPayloads
from bot.cards import Sheet
from bot.delivery.outbox import Letter, Outbox
from bot.delivery.sender import Address
from bot.delivery.sent_messages import SentMessages
from bot.floods import Floods, Kind, Request, Verdict, content_of, member_mark
from bot.gm.typed_command import TypedCommand
from bot.links import Links
from bot.membership import TelegramMembership
from bot.post import Post, digest_of
from bot.telegram_clock import TelegramClock
from engine.protocol.codec import to_json
from engine.protocol.prompt import Action
from engine.protocol.text import Text
from engine.services import Services
from engine.services.people.groups import Group
from engine.services.people.players import Player
from engine.services.rooms import lateness
from engine.services.rooms.room import Room
from locales.speaker import Speaker

MOST_TOAST = 200
TOAST_SECONDS = 4

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Dependencies:
    """All that handlers work with."""

    services: Services
    sent_messages: SentMessages
    outbox: Outbox
    links: Links
    telegram_membership: TelegramMembership
    payloads: CallbackPayloads
    floods: Floods
    clock: TelegramClock


@dataclass
class RequestContext:
    dependencies: Dependencies
    player: Player
    group: Group | None
    """None in a private chat."""
    address: Address
    call: Call
    command_id: str
    message_id: int
    """The message that was typed, or whose button was tapped."""
    sent_at: float | None = None
    """When the message was sent. A tap has no date, but one that resumes a message takes its date."""
    replies_to: int | None = None
    replied_to: User | None = None
    """Whose words the message replies to."""
    mentions: dict[str, User] = field(default_factory=dict)
    """Those who were picked from Telegram's list and have no username, by the text that stands for them."""
    typed: TypedCommand = field(default_factory=lambda: TypedCommand(text=""))
    """A /gm command with the people whom it points at, even after a question. Empty for other commands."""
    document: Document | None = None
    """The file that came with the message, or that it replies to."""
    tap: CallbackQuery | None = None
    resumed: bool = False
    """The tap answers a question about something typed earlier, whose words and id it carries on."""
    has_acted: bool = False
    """It has changed something, so what it says next is news even if it was said before."""
    is_answered_privately: bool = False
    speaker: Speaker = field(init=False)
    _letters: int = 0
    _tap_answered: bool = False

    def __post_init__(self) -> None:
        self.speaker = Speaker(self.player.language)

    @property
    def services(self) -> Services:
        return self.dependencies.services

    @property
    def reader(self) -> int | None:
        """Whose cards this chat shows: the player's, or None for the group's."""
        return None if self.group else self.player.number

    @property
    def member(self) -> str:
        return member_mark(self.address.chat_id, self.player.number)

    @property
    def confirmed(self) -> bool:
        """The danger button was tapped. Typing its words is not enough."""
        return self.tap is not None and not self.resumed and self.call.args == "sure"

    @property
    def acted_at(self) -> float | None:
        """When the person last did anything for this request. None stands for just now."""
        return None if self.tap else self.sent_at

    def say(self, key: str, /, **args: int | str | Text) -> str:
        return self.speaker.say(key, **args)

    def never_mind(self) -> Button:
        """Withdraws a question, and only for whoever was asked."""
        return button(self.say("button-never-mind"), Call("no", args=self.player.id))

    async def replies_to_card(self, subject: str) -> bool:
        """Whether the message replies to one of a room's or a tournament's."""
        if self.replies_to is None:
            return False
        return self.replies_to in (await self.dependencies.sent_messages.of(subject, self.reader)).message_ids

    async def sheet(self, room: Room) -> Sheet:
        """What this chat may know of the room. From now on, answers can name its players and cells."""
        shown = await self.services.rooms.show(room, self.reader)
        sheet = Sheet.of(shown, self.player.language, self.dependencies.links)
        self.speaker = sheet.speaker
        return sheet

    def check_not_late(self, room: Room) -> None:
        if self.sent_at is not None:
            lateness.check_not_late(room, self.player.number, self.sent_at)

    async def act(self, room: Room, action: Action, seq: int | None = None) -> Room:
        after = await self.services.play.act(
            room.id, self.player.number, self.command_id, action, seq, self.acted_at
        )
        self.has_acted = True
        return after

    async def meet(self, user: User) -> Player:
        return await self.services.players.meet(
            user.id, user.full_name, None, username=user.username, first_name=user.first_name
        )

    async def keep(self, texts: Sequence[str]) -> list[str]:
        """Stand-ins for arguments that a button cannot hold. A tap on one resumes this request."""
        return await self.dependencies.payloads.keep(self.player.number, self.command_id, texts, self.sent_at)

    async def keep_arguments(self) -> str:
        """A stand-in that brings the command's arguments back, with whomever they point at."""
        kept = to_json(self.typed).decode() if self.typed.text else self.call.args
        return (await self.keep([kept]))[0] if kept else ""

    async def reply(self, post: Post) -> None:
        kind = Kind.OUTCOME if self.has_acted else Kind.ANSWER
        await self._reply(post, kind, content_of(post, self.address.topic))

    async def ask(self, post: Post) -> None:
        """Replies with a question whose buttons carry this command on."""
        await self._reply(post, Kind.QUESTION, content_of(post, self.address.topic, self.member, self.call))

    async def whisper(self, post: Post) -> None:
        """Answers in the private chat, wherever the request is."""
        await self.dependencies.outbox.post_unless_full(
            self.player.number, Letter(id=self._letter_id(), post=post)
        )

    async def replace(self, post: Post) -> None:
        """Puts a post in place of the one whose button was tapped."""
        await (self._send(post, replaces=self.message_id) if self.tap else self.reply(post))

    async def repost(self, subject: str, slot: str) -> bool:
        """Brings a card to the foot of the group, unless that was just done. Says whether it will come."""
        sent_messages = self.dependencies.sent_messages
        if slot not in (await sent_messages.of(subject, None)).refused:
            verdict = await self.admit(Kind.ANSWER, f"{subject} {slot}")
            if verdict is not Verdict.POST:
                await self._explain(verdict)
                return False
        await sent_messages.repost(subject, None, slot)
        return True

    async def notify(self, text: str, *rows: Row, alert: bool = False) -> None:
        """A word to this person alone if they tapped, and otherwise a reply."""
        if self.tap and not self._tap_answered and len(text.encode("utf-16-le")) <= 2 * MOST_TOAST:
            await self.answer_tap(text, alert)
        else:
            await self.reply(Post.of(text, *rows))

    async def lead_to_private(self, text: str, url: str, label: str = "button-private-chat") -> None:
        """Notifies them, but takes someone whom the bot cannot write to yet to the private chat."""
        if self.player.reachable:
            await self.notify(text)
        elif self.tap and not self._tap_answered:
            # Every client drops the URL of an answer that has a text too.
            await self.answer_tap(url=url)
        else:
            await self.reply(Post.of(text, [link(self.say(label), url, "primary")]))

    async def answer_tap(self, text: str | None = None, alert: bool = False, url: str | None = None) -> None:
        if self.tap is None or self.tap.bot is None or self._tap_answered:
            return
        self._tap_answered = True
        try:
            await self.tap.bot(self.tap.answer(text, show_alert=alert, url=url), TOAST_SECONDS)
        except AiogramError as error:
            log.debug("A tap went unanswered: %s", type(error).__name__)

    async def admit(self, kind: Kind, content: str = "") -> Verdict:
        """Whether this request may add a message to its chat. A private chat takes any."""
        if self.group is None:
            return Verdict.POST
        request = Request(
            id=digest_of(self._letter_id().encode()),
            member=self.member,
            command=self.call.command[:64],
            kind=kind,
            content=content,
        )
        return await self.dependencies.floods.admit(self.address.chat_id, request)

    async def _reply(self, post: Post, kind: Kind, content: str) -> None:
        verdict = await self.admit(kind, content)
        # Other words may have earned the same refusal, and silence would pass for success.
        is_owed = verdict is Verdict.TOO_MANY or (self.tap is None and bool(self.call.args))
        if verdict is Verdict.POST:
            await self._send(post, reply_to=self.message_id if self.group and not self.tap else None)
        elif is_owed and self.player.reachable and not self.is_answered_privately:
            await self.whisper(post)
            await self.answer_tap(self.say("chat-answered-in-private"))
        else:
            await self._explain(verdict)

    async def _explain(self, verdict: Verdict) -> None:
        await self.answer_tap(
            self.say("chat-just-answered" if verdict is Verdict.REPEATED else "chat-too-many")
        )

    async def _send(self, post: Post, reply_to: int | None = None, replaces: int | None = None) -> None:
        letter = Letter(
            id=self._letter_id(),
            post=post,
            topic=self.address.topic,
            reply_to=reply_to,
            replaces=replaces,
            silent=self.group is not None,
            asker=self.player.number,
        )
        outbox = self.dependencies.outbox
        await (outbox.post if self.group else outbox.post_unless_full)(self.address.chat_id, letter)

    def _letter_id(self) -> str:
        self._letters += 1
        return f"{self.tap.id if self.tap else self.command_id}:{self._letters}"
