"""The state that the bot's side and the people's side of the local Telegram share."""

from collections.abc import Callable
from pathlib import Path

from app.demo.telegram.changes import Changes
from app.demo.telegram.errors import BadRequest, Forbidden
from app.demo.telegram.inline_queries import InlineAnswer, InlineQuery
from app.demo.telegram.models import Chat, Client, Document, HostingMode, Message, Photo, Tap, User
from app.demo.telegram.prepared import Prepared
from app.demo.telegram.updates import Updates

BOT_USERNAME = "FogArenaBot"


class World:
    def __init__(self, token: str, now: Callable[[], float], first_id: int) -> None:
        self.token = token
        self.now = now
        self.first_id = first_id
        self.id_offset = 0
        """Sets the ids of its people and groups apart from those of another local Telegram."""
        self.bot = User(int(token.partition(":")[0]), "Fog Arena", username=BOT_USERNAME, is_bot=True)
        self.bot_usernames = [BOT_USERNAME]
        self.users: dict[int, User] = {}
        self.clients: dict[int, Client] = {}
        self.heard_at: dict[int, float] = {}
        """When the bot last had an update from each user."""
        self.server_folder: Path | None = None
        """Where a self-hosted Bot API server keeps files. None is Telegram's own server."""
        self.hosting_mode: HostingMode = "local"
        self.version = (10, 5)
        self.chats: dict[int, Chat] = {}
        self.files: dict[str, Photo | Document] = {}
        self.prepared: dict[str, Prepared] = {}
        self.taps: dict[str, Tap] = {}
        self.inline_queries: dict[str, InlineQuery] = {}
        self.inline_cache: dict[tuple[str, int | None], InlineAnswer] = {}
        """By the query's text, and for a personal answer by who asked."""
        self.updates = Updates(now, first_id)
        self.changes = Changes()

    def add_chat(self, chat: Chat) -> Chat:
        # Message 1 of a forum stands for the General topic, so no other topic may get that id.
        chat.last_message_id = self.first_id - 1 + chat.is_forum
        self.chats[chat.id] = chat
        self.changes.announce()
        return chat

    def post(self, chat: Chat, sender: User) -> Message:
        """Append an empty message, which the caller fills in before it next awaits."""
        chat.last_message_id += 1
        chat.messages.append(Message(chat.last_message_id, chat, sender, int(self.now())))
        self.changes.announce()
        return chat.last

    def remove(self, message: Message) -> None:
        message.chat.messages.remove(message)
        self.changes.announce()

    def known_chat(self, chat_id: int) -> Chat:
        """A chat that the bot may ask about."""
        chat = self.chats.get(chat_id)
        if chat is None or not (chat.is_private or self.bot.id in chat.members):
            raise BadRequest("chat not found")
        if chat.migrated_to:
            raise BadRequest(
                "group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.migrated_to.id
            )
        if not chat.is_private and not chat.has(self.bot):
            raise Forbidden(f"bot was kicked from the {chat.type} chat")
        return chat

    def writable_chat(self, chat_id: int) -> Chat:
        chat = self.known_chat(chat_id)
        if chat.status(self.bot) == "kicked":
            raise Forbidden("bot was blocked by the user")
        if chat.status(self.bot) == "left":
            raise Forbidden("bot can't initiate conversation with a user")
        return chat
