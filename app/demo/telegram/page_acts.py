"""What the demo page may do in a person's name."""

from dataclasses import asdict
from typing import Annotated, Literal

from pydantic import Base64Bytes, Field, StringConstraints, TypeAdapter
from yarl import URL

from app.demo.telegram import inline_mode
from app.demo.telegram.humans import Humans, Impossible
from app.demo.telegram.inline_use import InlineUse
from app.demo.telegram.messaging import ANSWER_SECONDS, CAPTION_LIMIT, TEXT_LIMIT
from app.demo.telegram.models import Chat, Client, Frozen, User

Language = Annotated[str, StringConstraints(pattern=r"^[a-z]{2}$")]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=64)]


class ByUser(Frozen):
    user: int


class Say(ByUser):
    act: Literal["say"]
    chat: int
    text: Annotated[str, StringConstraints(pattern=r"\S", max_length=TEXT_LIMIT)]
    reply_to: int | None = None
    picked: list[int] = Field(default=[], max_length=50)


class Share(ByUser):
    act: Literal["share"]
    url: Annotated[str, StringConstraints(pattern=r"^https://t\.me/share")]


class UsePrepared(ByUser):
    act: Literal["read_prepared", "send_prepared"]
    id: str


class AskInline(ByUser):
    act: Literal["ask_inline"]
    chat: int
    text: Annotated[str, StringConstraints(max_length=TEXT_LIMIT)]


class PickInline(ByUser):
    act: Literal["pick_inline"]
    query: str
    result: str


class SetClient(ByUser):
    act: Literal["set_client"]
    client: Client


class AddGroup(ByUser):
    act: Literal["add_group"]
    title: Name


class ShowGroup(Frozen):
    act: Literal["show_group"]
    chat: int


class SendFile(ByUser):
    act: Literal["send_file"]
    chat: int
    name: Annotated[str, StringConstraints(min_length=1, max_length=255)]
    data: Annotated[Base64Bytes, Field(min_length=1)]
    caption: Annotated[str, StringConstraints(strip_whitespace=True, max_length=CAPTION_LIMIT)] = ""


class TapButton(ByUser):
    act: Literal["tap"]
    chat: int
    message: int
    data: str


class Follow(ByUser):
    act: Literal["follow"]
    url: str


class Launch(ByUser):
    act: Literal["launch"]
    start_param: str | None = None


class AllowWriting(ByUser):
    act: Literal["allow_writing"]


class SetLanguage(ByUser):
    act: Literal["set_language"]
    language: Language


class AddPerson(Frozen):
    act: Literal["add_person"]
    name: Name
    language: Language
    has_username: bool = True


Act = (
    Say
    | SendFile
    | TapButton
    | Follow
    | Launch
    | AllowWriting
    | SetLanguage
    | AddPerson
    | Share
    | UsePrepared
    | AskInline
    | PickInline
    | SetClient
    | AddGroup
    | ShowGroup
)
ACTS: TypeAdapter[Act] = TypeAdapter(Annotated[Act, Field(discriminator="act")])


class Acts:
    def __init__(self, humans: Humans, inline: InlineUse) -> None:
        self._inline = inline
        self._humans = humans
        self._world = humans.world
        self.closing = False
        self.shown_group: Chat | None = None

    async def perform(self, act: Act, group: Chat) -> object:
        humans = self._humans
        if isinstance(act, AddPerson):
            newcomer = humans.add_user(act.name, act.language, None if act.has_username else "")
            humans.join(group, newcomer)
            return newcomer.id
        if isinstance(act, ShowGroup):
            self._show(self._chat(act.chat))
            return None
        user = self._user(act.user)
        match act:
            case Say():
                chat = self._chat(act.chat)
                picked = [self._user(person) for person in act.picked]
                humans.say(user, act.text, chat, reply_to=chat.message(act.reply_to or 0), picked=picked)
            case Share():
                humans.share(user, act.url, group)
            case UsePrepared(act="read_prepared"):
                return humans.prepared_for(user, act.id).text
            case UsePrepared():
                humans.send_prepared(user, act.id, group)
            case AskInline():
                return await self._ask_inline(user, act)
            case PickInline():
                self._pick_inline(user, act)
            case SetClient():
                humans.set_client(user, act.client)
            case AddGroup():
                founded = humans.create_group(
                    act.title, self._world.users.values(), admins=[user], with_bot=False
                )
                humans.add_bot(founded, user)
                self._show(founded)
            case SendFile():
                humans.say(user, act.caption, self._chat(act.chat), file=(act.name, act.data))
            case TapButton():
                return await self._tap(user, act)
            case Follow():
                return self._follow(user, act.url)
            case Launch():
                return humans.init_data(user, act.start_param)
            case AllowWriting():
                humans.allow_writing(user)
            case SetLanguage():
                humans.set_language(user, act.language)
        return None

    def _show(self, group: Chat) -> None:
        if group.is_private:
            raise Impossible("No such group")
        self.shown_group = group
        self._world.changes.announce()

    def _user(self, user_id: int) -> User:
        if user_id not in self._world.users:
            raise Impossible("No such person")
        return self._world.users[user_id]

    def _chat(self, chat_id: int) -> Chat:
        if chat_id not in self._world.chats:
            raise Impossible("No such chat")
        return self._world.chats[chat_id]

    async def _tap(self, user: User, act: TapButton) -> object:
        if not (message := self._chat(act.chat).message(act.message)):
            raise Impossible("No such message")
        tap = self._humans.tap(user, message, act.data)
        await self._world.changes.until(lambda: tap.answer or self.closing, ANSWER_SECONDS)
        return asdict(tap.answer) if tap.answer else None

    async def _ask_inline(self, user: User, act: AskInline) -> object:
        query = self._inline.ask(user, self._chat(act.chat), act.text)
        await self._world.changes.until(lambda: query.answer or self.closing, inline_mode.ANSWER_SECONDS)
        if (answer := query.answer) is None:
            return None
        results = [
            {"id": result.id, "title": result.title, "description": result.description}
            for result in answer.results
        ]
        return {"id": query.id, "results": results, "button": answer.button and answer.button.model_dump()}

    def _pick_inline(self, user: User, act: PickInline) -> None:
        query = self._world.inline_queries.get(act.query)
        if query is None or query.user is not user:
            raise Impossible("No such query")
        self._inline.pick(query, act.result)

    def _follow(self, user: User, url: str) -> object:
        """Where a link takes the person's phone."""
        link = self._humans.link(url)
        if link is None:
            return {"to": "elsewhere"}
        if link.kind == "startgroup":
            return {"to": "group"}
        if link.kind == "start":
            self._humans.follow(user, url)
        elif address := self._humans.profile.main_web_app_for(user):
            query = {"tgWebAppStartParam": link.payload} if link.payload else {}
            return {"to": "app", "url": str(URL(address).update_query(query)), "startParam": link.payload}
        return {"to": "private"}
