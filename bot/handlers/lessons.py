"""The command that lists the lessons, and begins one."""

from bot import names
from bot.cards.lesson import lesson_list
from bot.delivery.card_jobs import PANEL
from bot.handlers.context import RequestContext
from engine.protocol.refusal import Refusal
from engine.services.rooms.room import CATALOGUES


async def lesson(context: RequestContext) -> None:
    player, wanted = context.player, context.call.args.strip()
    if not wanted:
        await context.reply(lesson_list(context.speaker, CATALOGUES))
        return
    if (ruleset := names.rulesets().find(wanted)) is None:
        raise Refusal("chat-no-such-rules", rules=names.rulesets().listed(context.speaker))
    room = await context.services.lessons.begin(player.number, context.command_id, player.language, ruleset)
    if (await context.dependencies.sent_messages.of(room.id, player.number)).slots:
        await context.dependencies.sent_messages.repost(room.id, player.number, PANEL)
