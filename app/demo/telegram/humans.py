"""What people do in Telegram, and the updates that tell the bot of it."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import count

from app.demo.telegram import clients, wire
from app.demo.telegram.documents import read_document
from app.demo.telegram.entities import finish
from app.demo.telegram.inline_queries import InlineResult, chat_instance, inline_id
from app.demo.telegram.launch import sign_init_data
from app.demo.telegram.links import BotLink
from app.demo.telegram.models import Button, Chat, ChatType, Client, Message, Status, Tap, Topic, User
from app.demo.telegram.parameters import Upload
from app.demo.telegram.prepared import Prepared
from app.demo.telegram.profile import Profile
from app.demo.telegram.world import World

FIRST_USER_ID = 7_000_001
ID_BASES: dict[ChatType, int] = {
    "group": -4_000_000,
    "supergroup": -1_002_000_000_000,
    "channel": -1_003_000_000_000,
}
ANONYMOUS_ADMIN = User(1087968824, "Group", username="GroupAnonymousBot", is_bot=True)
CHANNEL_POSTER = User(136817688, "Channel", username="Channel_Bot", is_bot=True)
CHANNEL = Chat(ID_BASES["channel"], "channel", "Channel")


class Impossible(Exception):
    """No Telegram client would let a person do this."""


class Humans:
    def __init__(self, world: World, profile: Profile) -> None:
        self.world = world
        self.profile = profile
        self._taps_by: Counter[int] = Counter()

    def add_user(
        self,
        first_name: str,
        language_code: str | None = "en",
        username: str | None = None,
        last_name: str | None = None,
    ) -> User:
        """Like most people they get a username, unless it is given as empty."""
        if username is None:
            username = self._free_username(first_name)
        number = FIRST_USER_ID + self.world.id_offset + len(self.world.users)
        user = User(number, first_name, language_code, username or None, last_name=last_name)
        self.world.users[user.id] = user
        self.world.clients[user.id] = "android"
        self.world.add_chat(Chat(user.id, "private", first_name, members={user.id: "member"}))
        return user

    def set_client(self, user: User, client: Client) -> None:
        self.world.clients[user.id] = client
        self.world.changes.announce()

    def private_chat(self, user: User) -> Chat:
        return self.world.chats[user.id]

    def create_group(
        self,
        title: str,
        members: Iterable[User] = (),
        *,
        admins: Iterable[User] = (),
        forum: bool = False,
        basic: bool = False,
        with_bot: bool = True,
    ) -> Chat:
        """A supergroup unless `basic`. The first admin owns it, and the bot is in it without being told."""
        chat = self._new_group("group" if basic else "supergroup", title, forum)
        chat.members = {user.id: "member" for user in [*members, *([self.world.bot] if with_bot else [])]}
        for rank, admin in enumerate(admins):
            chat.members[admin.id] = "administrator" if rank else "creator"
        return chat

    def create_topic(self, chat: Chat, name: str) -> Topic:
        if not chat.is_forum:
            raise Impossible(f"{chat.title} is not a forum")
        message = self.world.post(chat, ANONYMOUS_ADMIN)
        message.service = {"forum_topic_created": {"name": name, "icon_color": 0x6FB9F0}}
        message.topic = chat.topics[message.id] = Topic(message.id, name)
        return message.topic

    def close_topic(self, topic: Topic) -> None:
        topic.closed = True

    def say(
        self,
        user: User,
        text: str,
        chat: Chat | None = None,
        *,
        reply_to: Message | None = None,
        topic: Topic | None = None,
        forwarded_from: User | None = None,
        anonymous: bool = False,
        as_channel: bool = False,
        file: tuple[str, bytes] | None = None,
        picked: Iterable[User] = (),
        late_by: float = 0,
    ) -> Message:
        """Send a text, by default in private. To speak in a group is to join it.

        With a `file`, given by its name and its bytes, the text is the caption. Each of `picked` is
        written as `@` and their name, and becomes what choosing them from the list of members makes.
        The bot gets the message `late_by` seconds after its date.
        """
        try:
            text, mentions = clients.typed(text, self.world.clients[user.id], picked)
        except ValueError:
            raise Impossible("The text does not name everyone who was picked") from None
        chat = chat or (reply_to.chat if reply_to else self.private_chat(user))
        self._enter(user, chat)
        if chat.is_private:
            self.unblock_bot(user)
            chat.members[self.world.bot.id] = "member"
        sender = ANONYMOUS_ADMIN if anonymous else CHANNEL_POSTER if as_channel else user
        message = self.world.post(chat, sender)
        message.date = int(self.world.now() - late_by)
        message.text, message.entities = finish(text, mentions)
        message.reply_to, message.forwarded_from = reply_to, forwarded_from
        message.topic = topic or (reply_to.topic if reply_to else None)
        message.sender_chat = chat if anonymous else CHANNEL if as_channel else None
        if file:
            message.document = read_document(Upload(name=file[0], data=file[1]), plays=False)
            self.world.files[message.document.file_id] = message.document
        self._tell("message", message)
        return message

    def share(self, user: User, url: str, chat: Chat) -> Message:
        """Open a `t.me/share/url` link, and send what it prepares."""
        return self.say(user, clients.shared(url, self.world.clients[user.id]), chat)

    def prepared_for(self, user: User, prepared_id: str) -> Prepared:
        prepared = self.world.prepared.get(prepared_id)
        if prepared is None or prepared.call.user_id != user.id or prepared.expires < self.world.now():
            raise Impossible("The prepared message has expired, or is somebody else's")
        return prepared

    def send_prepared(self, user: User, prepared_id: str, chat: Chat) -> Message:
        prepared = self.prepared_for(user, prepared_id)
        if not prepared.may_go_to(chat):
            raise Impossible(f"The prepared message may not go to {chat.title}")
        return self.send_via_bot(user, chat, prepared)

    def send_via_bot(self, user: User, chat: Chat, made: Prepared | InlineResult) -> Message:
        self._enter(user, chat)
        message = self.world.post(chat, user)
        message.text, message.entities, message.keyboard = made.text, made.entities, made.keyboard
        message.via_bot = self.world.bot
        self._tell("message", message)
        return message

    def pin(self, user: User, message: Message) -> None:
        self._announce(message.chat, user, pinned_message=wire.message(message, quoted=True))

    def set_auto_delete(self, user: User, chat: Chat, seconds: int) -> None:
        self._announce(chat, user, message_auto_delete_timer_changed={"message_auto_delete_time": seconds})

    def edit(self, message: Message, text: str) -> None:
        message.text, message.entities = finish(text)
        message.edit_date = int(self.world.now())
        self.world.changes.announce()
        self._tell("edited_message", message)

    def delete(self, message: Message) -> None:
        """Telegram does not tell a bot of this."""
        self.world.remove(message)

    def tap(self, user: User, message: Message, button: Button | str) -> Tap:
        """Tap a callback button, or send any data as though a button carried it."""
        data = button if isinstance(button, str) else button.callback_data
        if data is None:
            raise Impossible(f"{button!r} is not a callback button")
        self._enter(user, message.chat)
        # Counted for each user, so that nobody's ids reveal how often others have tapped.
        tap = Tap(f"{user.id}{self.world.first_id + self._taps_by[user.id]:010}", user, self.world.now())
        self._taps_by[user.id] += 1
        self.world.taps[tap.id] = tap
        query = {"id": tap.id, "from": wire.user(user), "chat_instance": chat_instance(message.chat)}
        on = (
            {"inline_message_id": inline_id(message)}
            if message.via_bot
            else {"message": wire.message(message)}
        )
        self.world.heard_at[user.id] = self.world.now()
        self.push({"callback_query": {**query, **on, "data": data}})
        return tap

    def link(self, url: str) -> BotLink | None:
        return next(filter(None, (BotLink.parse(url, name) for name in self.world.bot_usernames)), None)

    def follow(self, user: User, url: str) -> Message:
        """Open a `t.me/BOT?start=P` link and press Start."""
        link = self.link(url)
        if link is None or link.kind != "start":
            raise Impossible(f"{url} does not start the bot")
        return self.say(user, f"/start {link.payload or ''}")

    def init_data(self, user: User, start_param: str | None = None, auth_date: float | None = None) -> str:
        date = self.world.now() if auth_date is None else auth_date
        return sign_init_data(self.world.token, user, int(date), start_param)

    def set_language(self, user: User, language_code: str) -> None:
        user.language_code = language_code
        self.world.changes.announce()

    def allow_writing(self, user: User) -> None:
        """Grant a Mini App's request that the bot may write first."""
        chat = self.private_chat(user)
        chat.members[self.world.bot.id] = "member"
        self._announce(chat, user, write_access_allowed={"from_request": True})

    def block_bot(self, user: User) -> None:
        self._move_bot(self.private_chat(user), user, "kicked")

    def unblock_bot(self, user: User) -> None:
        if self.private_chat(user).status(self.world.bot) == "kicked":
            self._move_bot(self.private_chat(user), user, "member")

    def add_bot(self, chat: Chat, by: User, *, admin: bool = False) -> None:
        newcomer = not chat.has(self.world.bot)
        self._move_bot(chat, by, "administrator" if admin else "member")
        if newcomer:
            self._announce(chat, by, new_chat_members=[wire.user(self.world.bot)])

    def kick_bot(self, chat: Chat, by: User) -> None:
        self._move_bot(chat, by, "kicked")

    def join(self, chat: Chat, user: User) -> None:
        self._enter(user, chat)
        self._announce(chat, user, new_chat_members=[wire.user(user)])

    def leave(self, chat: Chat, user: User) -> None:
        chat.members[user.id] = "left"
        self._announce(chat, user, left_chat_member=wire.user(user))

    def ban(self, chat: Chat, user: User) -> None:
        chat.members[user.id] = "kicked"
        self.world.changes.announce()

    def upgrade(self, chat: Chat, by: User, *, new_chat_first: bool = False) -> Chat:
        """Turn a basic group into a supergroup, which has a new id and none of the old messages."""
        if chat.type != "group" or chat.migrated_to:
            raise Impossible(f"{chat.title} is a supergroup already")
        chat.migrated_to = upgraded = self._new_group("supergroup", chat.title, forum=False)
        upgraded.members = dict(chat.members)
        notices = [(chat, {"migrate_to_chat_id": upgraded.id}), (upgraded, {"migrate_from_chat_id": chat.id})]
        for where, service in reversed(notices) if new_chat_first else notices:
            self._announce(where, by, **service)
        return upgraded

    def push(self, update: Mapping[str, object]) -> None:
        """Queue any update as it is, valid or not."""
        self.world.updates.push(update)

    def _free_username(self, first_name: str) -> str:
        stem = re.sub("[^a-z]", "", first_name.lower())[:20] or "player"
        taken = {user.username for user in self.world.users.values()}
        return next(name for number in count(1) if (name := f"{stem}_tg{number}") not in taken)

    def _new_group(self, kind: ChatType, title: str, forum: bool) -> Chat:
        number = 1 + sum(not chat.is_private for chat in self.world.chats.values())
        return self.world.add_chat(
            Chat(ID_BASES[kind] - self.world.id_offset - number, kind, title, is_forum=forum)
        )

    def _enter(self, user: User, chat: Chat) -> None:
        if chat.migrated_to:
            raise Impossible(f"{chat.title} has become a supergroup")
        if chat.status(user) == "kicked" or (chat.is_private and chat.id != user.id):
            raise Impossible(f"{user.first_name} cannot enter the chat {chat.title}")
        if not chat.has(user):
            chat.members[user.id] = "member"

    def _move_bot(self, chat: Chat, by: User, status: Status) -> None:
        bot = self.world.bot
        change = {
            "chat": wire.chat(chat),
            "from": wire.user(by),
            "date": int(self.world.now()),
            "old_chat_member": wire.member(bot, chat.status(bot), self.world.version),
            "new_chat_member": wire.member(bot, status, self.world.version),
        }
        chat.members[bot.id] = status
        self.push({"my_chat_member": change})

    def _announce(self, chat: Chat, by: User, **service: object) -> None:
        message = self.world.post(chat, by)
        message.service = service
        self._tell("message", message)

    def _tell(self, kind: str, message: Message) -> None:
        if self._reaches_bot(message):
            self.world.heard_at[message.sender.id] = self.world.now()
            self.push({kind: wire.message(message)})

    def _reaches_bot(self, message: Message) -> bool:
        chat, bot = message.chat, self.world.bot
        if not chat.has(bot):
            return False
        if chat.is_private or message.service or chat.is_admin(bot) or not self.profile.privacy_mode:
            return True
        word = "".join(message.text.lower().split()[:1])
        addressed = word.startswith("/") and any(
            word.endswith(f"@{name.lower()}") for name in self.world.bot_usernames
        )
        is_reply = message.reply_to is not None and message.reply_to.sender is bot
        return addressed or is_reply or message.via_bot is not None
