"""/chronicle, and the buttons under it."""

from bot import floods
from bot.campaigns.cards import AUDIT, STORY, audit_page, chronicle_page
from bot.campaigns.choice import sheet_of, which_campaign
from bot.exports.exporter import Request, queue_export
from bot.handlers.context import RequestContext
from engine.protocol.refusal import Refusal
from engine.services.campaigns.repository import CampaignDocument


async def chronicle(context: RequestContext) -> None:
    player, words = context.player.number, context.call.args.split()
    document = await which_campaign(
        context, lambda one: player == one.gm or one.has_in_party(player), lambda one: True
    )
    if words == [STORY]:
        return await _export(context, document)
    page = int(words[-1]) if context.tap and words and words[-1].isdecimal() else None
    post = (audit_page if AUDIT in words else chronicle_page)(await sheet_of(context, document), page)
    return await (context.reply(post) if page is None else context.replace(post))


async def _export(context: RequestContext, document: CampaignDocument) -> None:
    if not document.campaign.played:
        raise Refusal("campaign-chat-no-scenes")
    if await context.admit(floods.Kind.ANSWER, f"{document.id} {STORY}") is floods.Verdict.TOO_MANY:
        raise Refusal("chat-too-many")
    request = Request(
        id=context.command_id,
        kind="story",
        room=document.id,
        language=document.language if context.group else context.player.language,
        topic=context.address.topic,
        reply_to=context.message_id,
        asker=context.player.number,
    )
    minutes = await queue_export(context.services.store, context.address.chat_id, request)
    await context.notify(
        context.say("export-too-soon", minutes=minutes) if minutes else context.say("export-on-its-way")
    )
