"""The way into the editor, and the members whom a group's admins let manage its content."""

from bot.buttons import Call, app_button, button, in_rows, link
from bot.handlers.context import RequestContext
from bot.links import EDITOR
from bot.post import Post, bold, paragraphs
from engine.protocol.refusal import Refusal


async def editor(context: RequestContext) -> None:
    links, label = context.dependencies.links, f"✏️ {context.say('editor-chat-open')}"
    in_private = app_button(label, links.mini_app(EDITOR))
    if in_private is None:
        raise Refusal("editor-refusal-no-app")
    way = link(label, links.from_group(EDITOR), "primary") if context.group else in_private
    await context.reply(Post.of(context.say("editor-chat-about"), [way]))


async def managers(context: RequestContext) -> None:
    """Allows whoever is named or replied to, and lists all who are allowed."""
    assert context.group
    rights, say = context.services.content_rights, context.say
    if not context.tap and (named := await _named(context)):
        await rights.allow(context.group.id, context.player.number, named)
        context.has_acted = True
    allowed = await context.services.players.all(await rights.managers(context.group.id))
    ways_out = (
        button(f"✖ {player.name[:40]}", Call("manager_drop", args=str(player.number))) for player in allowed
    )
    text = paragraphs(
        bold(say("editor-chat-managers")),
        say("editor-chat-managers-how"),
        say("editor-chat-managers-listed" if allowed else "editor-chat-managers-none"),
    )
    show = context.replace if context.call.command == "manager_drop" else context.reply
    await show(Post.of(text, *in_rows(ways_out, 1)))


async def drop_manager(context: RequestContext) -> None:
    assert context.group
    if not context.call.args.isdecimal():
        raise Refusal("chat-old-button")
    await context.services.content_rights.take_back(
        context.group.id, context.player.number, int(context.call.args)
    )
    await managers(context)


async def _named(context: RequestContext) -> int | None:
    words = context.call.args.strip()
    user = next(iter(context.mentions.values()), None if words else context.replied_to)
    if user and not user.is_bot:
        return (await context.meet(user)).number
    if not words:
        return None
    if (known := await context.services.players.with_username(words.removeprefix("@"))) is None:
        raise Refusal("editor-refusal-unknown-person")
    return known
