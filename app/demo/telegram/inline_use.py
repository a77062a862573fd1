"""What people do in inline mode: type a query after the bot's name, and pick one of its results."""

from itertools import count

from app.demo.telegram import wire
from app.demo.telegram.humans import Humans, Impossible
from app.demo.telegram.inline_queries import InlineQuery, inline_id
from app.demo.telegram.models import Chat, Message, User

QUERY_LIMIT = 256
QUERIES_KEPT = 1000


class InlineUse:
    def __init__(self, humans: Humans) -> None:
        self._humans = humans
        self._world = humans.world
        self._ids = count(humans.world.first_id)

    def ask(self, user: User, chat: Chat, text: str) -> InlineQuery:
        """Type `@bot text`. The bot hears nothing of a query whose answer is still cached."""
        world = self._world
        if not self._humans.profile.inline_mode:
            raise Impossible("The bot has no inline mode")
        query = InlineQuery(str(next(self._ids)), user, chat, text[:QUERY_LIMIT], world.now())
        world.inline_queries[query.id] = query
        if len(world.inline_queries) > QUERIES_KEPT:
            del world.inline_queries[next(iter(world.inline_queries))]
        world.inline_cache = {
            key: answer for key, answer in world.inline_cache.items() if answer.cached_until > world.now()
        }
        cache = world.inline_cache
        query.answer = cache.get((query.text, user.id)) or cache.get((query.text, None))
        if query.answer is None:
            asked = {"id": query.id, "from": wire.user(user), "query": query.text, "offset": ""}
            world.heard_at[user.id] = world.now()
            chat_type = "sender" if chat.is_private else chat.type
            self._humans.push({"inline_query": asked | {"chat_type": chat_type}})
        return query

    def pick(self, query: InlineQuery, result_id: str, chat: Chat | None = None) -> Message:
        """Send a result. A client may keep an answer, and send from it again, to this chat or another."""
        results = {result.id: result for result in query.answer.results} if query.answer else {}
        if (result := results.get(result_id)) is None:
            raise Impossible("No such result")
        message = self._humans.send_via_bot(query.user, chat or query.chat, result)
        if self._humans.profile.inline_feedback:
            chosen = {"result_id": result.id, "from": wire.user(query.user), "query": query.text}
            editable = wire.present(inline_message_id=inline_id(message) if message.keyboard else None)
            self._humans.push({"chosen_inline_result": chosen | editable})
        return message
