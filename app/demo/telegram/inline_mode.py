"""The Bot API methods that answer inline queries, and edit the messages that people send from them."""

from app.demo.telegram import parameters
from app.demo.telegram.errors import BadRequest
from app.demo.telegram.inline_queries import InlineAnswer, InlineResult, place_of
from app.demo.telegram.keyboards import checked_keyboard
from app.demo.telegram.links import PAYLOAD
from app.demo.telegram.messaging import Content, Messaging
from app.demo.telegram.world import World

RESULTS_LIMIT = 50
ID_BYTES = 64
ANSWER_SECONDS = 10
"""Telegram says only that a query times out. The figure is ours."""


class InlineMode:
    def __init__(self, world: World, messaging: Messaging) -> None:
        self._world = world
        self._messaging = messaging

    def answer(self, call: parameters.AnswerInline) -> object:
        world = self._world
        if call.button:
            _check_start_parameter(call.button.start_parameter)
        if len(call.results) > RESULTS_LIMIT:
            raise BadRequest("too many inline query results specified")
        results = tuple(map(self._result, call.results))
        query = world.inline_queries.get(call.inline_query_id)
        if query is None or query.answer or world.now() - query.at > ANSWER_SECONDS:
            raise BadRequest("query is too old and response timeout expired or query ID is invalid")
        if len(call.next_offset.encode()) > ID_BYTES:
            raise BadRequest("NEXT_OFFSET_INVALID")
        if len({result.id for result in results}) < len(results):
            raise BadRequest("RESULT_ID_DUPLICATE")
        query.answer = InlineAnswer(results, call.button, world.now() + call.cache_time)
        world.inline_cache[query.text, query.user.id if call.is_personal else None] = query.answer
        world.changes.announce()
        return True

    def edit_text(self, call: parameters.EditInlineText) -> object:
        return self._edit(call, self._messaging.text(call.text, call.parse_mode, call.entities))

    def edit_keyboard(self, call: parameters.EditInline) -> object:
        return self._edit(call, None)

    def _edit(self, call: parameters.EditInline, content: Content | None) -> object:
        """The bot need not be in the chat, but the edit counts against that chat's limits."""
        chat_id, message_id = place_of(call.inline_message_id)
        keyboard = checked_keyboard(call.reply_markup, None, self._world.version)
        chat = self._world.chats.get(chat_id)
        message = chat.message(message_id) if chat else None
        if message is None or message.via_bot is None:
            raise BadRequest("MESSAGE_ID_INVALID")
        self._messaging.rewrite(message, content or Content.of(message), keyboard)
        return True

    def _result(self, article: parameters.Article) -> InlineResult:
        said = article.input_message_content
        content = self._messaging.text(said.message_text, said.parse_mode, said.entities)
        keyboard = checked_keyboard(article.reply_markup, None, self._world.version)
        if not article.id:
            raise BadRequest("RESULT_ID_EMPTY")
        if len(article.id.encode()) > ID_BYTES:
            raise BadRequest("RESULT_ID_INVALID")
        if not article.title:
            raise BadRequest("ARTICLE_TITLE_EMPTY")
        return InlineResult(
            article.id, article.title, article.description, content.text, content.entities, keyboard
        )


def _check_start_parameter(parameter: str) -> None:
    if not parameter:
        raise BadRequest("can't use empty start_parameter")
    if len(parameter) > ID_BYTES:
        raise BadRequest("too long start_parameter specified")
    if not PAYLOAD.fullmatch(parameter):
        raise BadRequest("unallowed characters in start_parameter are used")
