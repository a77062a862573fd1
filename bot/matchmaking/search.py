"""/play, and the buttons of a search's card."""

from collections.abc import Awaitable, Callable

from bot import names
from bot.delivery.card_jobs import LOBBY, PANEL
from bot.handlers.context import RequestContext
from bot.matchmaking.cards import COMPUTER, HERE, PICK, STOP, wish_picker
from engine.matchmaking.state import Wish
from engine.protocol.refusal import Refusal
from locales.addressing import listed_words

LINK = "q-"
"""What a start payload begins with. The rules and the pace follow."""

Handler = Callable[[RequestContext], Awaitable[None]]


async def play(context: RequestContext) -> None:
    if context.call.args.lower() in listed_words("queue-words-stop"):
        await _stop(context)
        return
    wish, player = await _wish(context, context.call.args.split()), context.player
    link = context.dependencies.links.start(f"{LINK}{wish.ruleset}-{wish.pace}")
    if not player.reachable:
        await context.lead_to_private(context.say("queue-start-me"), link, "queue-find")
        return
    await _begin(context, wish)


async def follow_link(context: RequestContext) -> None:
    await _begin(context, await _wish(context, context.call.args.removeprefix(LINK).split("-")))


async def press(context: RequestContext) -> None:
    searching, player = context.services.searching, context.player
    what, *words = context.call.args.split() or [""]
    if what == STOP:
        await _stop(context)
    elif what == HERE:
        await searching.note_there(player.number)
        await context.notify(context.speaker((await searching.view(player.number)).headline))
    elif what == COMPUTER:
        room = await searching.practise(player.number, context.command_id, player.language)
        sent_messages, slot = context.dependencies.sent_messages, PANEL if room.has_begun else LOBBY
        if slot in (await sent_messages.of(room.id, player.number)).slots:
            await sent_messages.repost(room.id, player.number, slot)
    elif what == PICK:
        post = wish_picker(context.speaker, await _wish(context, words[:2]))
        await (context.replace(post) if words[2:] else context.reply(post))
    else:
        raise Refusal("chat-old-button")


def or_stop(handler: Handler) -> Handler:
    """In private, /leave and /cancel end a search, unless there is a lobby that they may mean."""

    async def handle(context: RequestContext) -> None:
        services, player = context.services, context.player.number
        is_bare = not (context.group or context.call.room or context.call.args or context.replies_to)
        search = await services.searching.searches.of(player) if is_bare else None
        if search and search.is_on:
            rooms = await services.rooms.active_of(player)
            if not any(room.lobby.waits and not room.lobby.practice for room in rooms):
                return await _stop(context)
        return await handler(context)

    return handle


async def _begin(context: RequestContext, wish: Wish) -> None:
    """In private, the answer is the search's card, or that of the lobby which it has found."""
    searching, player = context.services.searching, context.player.number
    found = await searching.found_for(player)
    await searching.begin(player, context.command_id, wish)
    context.has_acted = True
    view = await searching.view(player)
    if found and view.lobby == found.id:
        await context.dependencies.sent_messages.repost(found.id, player, LOBBY)
    if context.group:
        await context.notify(context.say("queue-in-private"))
    else:
        await context.answer_tap(context.speaker(view.headline))


async def _stop(context: RequestContext) -> None:
    had_search = await context.services.searching.stop(context.player.number)
    await context.notify(context.say("queue-stopped" if had_search else "queue-not-searching"))


async def _wish(context: RequestContext, words: list[str]) -> Wish:
    """The rules and the pace may come in either order."""
    rulesets, paces = names.rulesets(), names.paces()
    pace, ruleset = paces.take(words), rulesets.take(words)
    if words:
        raise Refusal(
            "queue-usage",
            word=" ".join(words)[:40],
            rules=rulesets.listed(context.speaker),
        )
    return await context.services.searching.wish_of(context.player.number, ruleset, int(pace or 0))
