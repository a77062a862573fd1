"""/notify, by which a group's member asks to be told when a lobby opens there."""

from bot.buttons import Call, button, link
from bot.handlers.context import RequestContext
from bot.matchmaking.cards import OFF, stop_alerts_button
from bot.post import Post, lines
from engine.protocol.refusal import Refusal
from locales.addressing import listed_words


async def notify(context: RequestContext) -> None:
    word = context.call.args.lower()
    is_off = word == OFF or word in listed_words("queue-words-stop")
    if word and not (is_off or word in listed_words("alert-words-on")):
        raise Refusal("alert-usage")
    alerts, player = context.services.lobby_alerts, context.player.number
    if context.group is None:
        await (_stop_in_private(context) if is_off else _list(context))
    elif is_off:
        await alerts.stop(context.group.id, player)
        context.has_acted = True
        await context.notify(context.say("alert-stopped"))
    else:
        await alerts.start(context.group.id, player)
        context.has_acted = True
        await _confirm(context)


async def _confirm(context: RequestContext) -> None:
    stop = button(f"🔕 {context.say('alert-stop')}", Call("notify", args=OFF))
    if context.player.reachable:
        await context.notify(context.say("alert-started"), [stop], alert=True)
        return
    start = link(context.say("button-private-chat"), context.dependencies.links.start("alerts"), "primary")
    await context.reply(Post.of(lines(context.say("alert-started"), context.say("alert-start-me")), [start]))


async def _stop_in_private(context: RequestContext) -> None:
    """For the group that a button names, or else for all."""
    alerts, player = context.services.lobby_alerts, context.player.number
    groups = [one for one in await alerts.groups_of(player) if context.call.room in ("", one.id)]
    for group in groups:
        await alerts.stop(group.id, player)
    await context.notify(context.say("alert-stopped" if context.call.room else "alert-stopped-all"))


async def _list(context: RequestContext) -> None:
    groups = await context.services.lobby_alerts.groups_of(context.player.number)
    rows = ([stop_alerts_button(context.speaker.inline(group.title), group)] for group in groups)
    await context.reply(Post.of(context.say("alert-list" if groups else "alert-none"), *rows))
