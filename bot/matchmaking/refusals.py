"""The button by which a player refuses to meet a stranger again, and the list of those refused."""

from datetime import UTC, datetime

from bot.buttons import MOST_ROWS, Call, Row, button, one_page
from bot.handlers.context import RequestContext
from bot.post import Post, bold, paragraphs
from engine.protocol.text import PlayerName
from locales.speaker import Speaker

UNDO, UNDO_LISTED = "undo", "unlist"


async def refuse(context: RequestContext) -> None:
    refusals, player, room_id = context.services.refusals, context.player.number, context.call.room
    if not context.call.args:
        await refusals.refuse(player, room_id)
        undo = button(context.say("queue-allow"), Call("refuse", room_id, UNDO))
        await context.reply(Post.of(context.say("queue-refused"), [undo]))
        return
    await refusals.undo(player, room_id)
    if context.call.args == UNDO_LISTED:
        await context.answer_tap(context.say("queue-allowed"))
        await context.replace(await _page(context, 0))
    else:
        await context.replace(Post.of(context.say("queue-allowed")))


async def listing(context: RequestContext) -> None:
    page = context.call.args
    if context.tap and page.isdecimal():
        await context.replace(await _page(context, int(page)))
    else:
        await context.reply(await _page(context, 0))


async def _page(context: RequestContext, number: int) -> Post:
    rows: list[Row] = []
    for refused in await context.services.refusals.of(context.player.number):
        name = Speaker(context.speaker.language, [refused.first_name]).inline(PlayerName(0))
        day = datetime.fromtimestamp(refused.met_at, UTC).strftime("%d.%m.%Y")
        rows.append([button(f"↩️ {name} · {day}", Call("refuse", refused.room, UNDO_LISTED))])
    if not rows:
        return Post.of(context.say("queue-refused-nobody"))
    rows, following = one_page(rows, number, MOST_ROWS - 1)
    more = (
        []
        if following is None
        else [button(f"⋯ {context.say('queue-more')}", Call("refused", args=str(following)))]
    )
    return Post.of(
        paragraphs(bold(context.say("queue-refused-title")), context.say("queue-refused-about")), *rows, more
    )
