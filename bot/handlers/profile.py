"""/profile: one message that turns from the overview to each of the lists, and through their pages."""

from bot.cards import profile as cards
from bot.handlers.context import RequestContext
from bot.links import PROFILE
from engine.protocol.refusal import Refusal
from engine.services.profiles.reading import NoSuchPage

PAGE = 10


async def profile(context: RequestContext) -> None:
    """A button's arguments are a list's name, and then where its page begins."""
    section, _, start = context.call.args.partition(" ") if context.tap else ("", "", "")
    profiles, player, speaker = context.services.profiles, context.player.number, context.speaker
    try:
        match section:
            case "battles":
                post = cards.battles(speaker, await profiles.battles(player, start, PAGE))
            case "kits":
                post = cards.kits(speaker, await profiles.kits(player, start, PAGE))
            case "opponents":
                post = cards.opponents(speaker, await profiles.opponents(player, start, PAGE))
            case "titles":
                post = cards.titles(speaker, await profiles.titles(player, start, PAGE))
            case _:
                url = context.dependencies.links.mini_app(PROFILE)
                post = cards.overview(speaker, await profiles.overview(player), url)
    except NoSuchPage:
        raise Refusal("chat-old-button") from None
    await (context.replace(post) if section else context.reply(post))
