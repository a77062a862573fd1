"""People who talk to the bot through the local Telegram, so that a test reads as a transcript."""

from collections.abc import Awaitable, Callable, Iterable

from app.demo.telegram import Answer, Button, Chat, LocalTelegram, Message, Topic, User
from app.demo.telegram.models import Client

Settle = Callable[[], Awaitable[object]]

MOST_PAGES = 5


class Person:
    """A Telegram user. After each act they await `settle`, which returns once the bot has done its part.

    They have a username, unless it is given as empty.
    """

    def __init__(
        self,
        telegram: LocalTelegram,
        name: str,
        settle: Settle,
        language: str | None = "en",
        username: str | None = None,
        last_name: str | None = None,
    ) -> None:
        self.telegram = telegram
        self.user = telegram.add_user(name, language, username, last_name)
        self.id = self.user.id
        self.name = name
        self.chat = telegram.private_chat(self.user)
        self._settle = settle

    def __repr__(self) -> str:
        return f"Person({self.name!r})"

    @property
    def headers(self) -> dict[str, str]:
        """What their Mini App signs in with."""
        return {"Authorization": f"tma {self.init_data()}"}

    def init_data(self, start_param: str | None = None, auth_date: float | None = None) -> str:
        return self.telegram.init_data(self.user, start_param, auth_date)

    async def says(
        self,
        text: str,
        chat: Chat | None = None,
        *,
        reply_to: Message | None = None,
        topic: Topic | None = None,
        forwarded_from: User | None = None,
        anonymous: bool = False,
        as_channel: bool = False,
        file: tuple[str, bytes] | None = None,
        picked: Iterable["Person"] = (),
        late_by: float = 0,
    ) -> Message:
        """`says("Hi @Boris", picked=[boris])` chooses him from the list of members."""
        message = self.telegram.say(
            self.user,
            text,
            chat,
            reply_to=reply_to,
            topic=topic,
            forwarded_from=forwarded_from,
            anonymous=anonymous,
            as_channel=as_channel,
            file=file,
            picked=[person.user for person in picked],
            late_by=late_by,
        )
        await self._settle()
        return message

    async def is_answered(self, text: str, chat: Chat) -> Message:
        """Says something, and gives the bot's answer: in that chat, or in private if it is a repeated one."""
        known = {*chat.messages, *self.chat.messages}
        await self.says(text, chat)
        answers = [
            new for new in (*chat.messages, *self.chat.messages) if new not in known and new.sender.is_bot
        ]
        assert answers, f"{self.name}'s {text!r} got no answer:\n{chat}"
        return answers[0]

    def uses(self, client: Client) -> None:
        self.telegram.set_client(self.user, client)

    async def pins(self, message: Message) -> None:
        self.telegram.pin(self.user, message)
        await self._settle()

    async def edits(self, message: Message, text: str) -> None:
        self.telegram.edit(message, text)
        await self._settle()

    async def taps(self, label: str, chat: Chat | None = None, *, on: Message | None = None) -> Answer | str:
        """Tap the newest button with this in its label, by default in the private chat.

        Gives the bot's answer for a callback button, and the address for any other. A link that starts
        the bot is followed, whether it is the button's or the answer's.
        """
        await self.turns_to(label, chat, on)
        message, button = self.finds(label, chat, on=on)
        if button.callback_data is not None:
            return await self.sends_data(button.callback_data, on=message)
        address = button.web_app.url if button.web_app else button.url
        assert address, f"The button {button.text!r} leads nowhere:\n{message.chat}"
        await self._follow_if_start(address)
        return address

    async def turns_to(self, label: str, chat: Chat | None = None, on: Message | None = None) -> None:
        """Taps "More" on the newest card that has it, as a player would, until the button shows."""
        for _ in range(MOST_PAGES):
            for message in [on] if on else reversed((chat or self.chat).messages):
                if any(label in button.text for button in message.buttons):
                    return
                if more := next((button for button in message.buttons if button.text.startswith("⋯")), None):
                    await self.sends_data(more.callback_data, on=message)
                    break

    async def sends_data(self, data: str, *, on: Message) -> Answer:
        """Send callback data that the message may have no button for, as a stale or altered client can."""
        tap = self.telegram.tap(self.user, on, data)
        await self._settle()
        assert tap.answer, f"{self.name}'s tap ({data!r} on #{on.id}) got no answer:\n{on.chat}"
        await self._follow_if_start(tap.answer.url or "")
        return tap.answer

    def finds(
        self, label: str, chat: Chat | None = None, *, on: Message | None = None
    ) -> tuple[Message, Button]:
        """The button that `taps` would tap. Within a message, an exact label beats a longer one."""
        chat = on.chat if on else chat or self.chat
        for message in [on] if on else reversed(chat.messages):
            if matches := [button for button in message.buttons if label in button.text]:
                return message, min(matches, key=lambda button: button.text != label)
        where = f" on #{on.id}" if on else ""
        raise AssertionError(f"{self.name} sees no button {label!r}{where}:\n{chat}")

    async def follows(self, url: str) -> None:
        self.telegram.follow(self.user, url)
        await self._settle()

    def joins(self, group: Chat) -> None:
        if self.id not in group.members:
            self.telegram.join(group, self.user)

    async def blocks_bot(self) -> None:
        self.telegram.block_bot(self.user)
        await self._settle()

    async def unblocks_bot(self) -> None:
        self.telegram.unblock_bot(self.user)
        await self._settle()

    async def adds_bot(self, chat: Chat, *, admin: bool = False) -> None:
        self.telegram.add_bot(chat, self.user, admin=admin)
        await self._settle()

    async def kicks_bot(self, chat: Chat) -> None:
        self.telegram.kick_bot(chat, self.user)
        await self._settle()

    async def upgrades(self, chat: Chat, *, new_chat_first: bool = False) -> Chat:
        upgraded = self.telegram.upgrade(chat, self.user, new_chat_first=new_chat_first)
        await self._settle()
        return upgraded

    async def _follow_if_start(self, url: str) -> None:
        link = self.telegram.link(url)
        if link and link.kind == "start":
            await self.follows(url)
