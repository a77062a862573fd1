"""Works out which campaign a command is about, and whom and what in it its words name."""

from collections.abc import Callable, Mapping, Sequence

from bot.buttons import Call, button
from bot.campaigns.cards import CampaignSheet
from bot.handlers.context import RequestContext
from bot.handlers.room_choice import MOST_LISTED, Asked, label
from bot.names import Names
from bot.post import Post
from bot.tournaments.sheet import TournamentSheet
from engine.campaigns.characters import Thing, belongings, catalogue_of_things
from engine.campaigns.gm import Acts
from engine.campaigns.state import Campaign
from engine.campaigns.view import title_of
from engine.protocol.refusal import Missing, Refusal
from engine.protocol.text import Series, Text, verbatim
from engine.services.campaigns.repository import CampaignDocument, is_campaign_id, rules_of
from engine.services.rooms.room import Room
from engine.services.tournaments.repository import TournamentDocument

Fits = Callable[[Campaign], bool]

_QUOTES = "\"'«»“”„"
_MOST_DIGITS = 6


async def campaigns_here(context: RequestContext) -> list[CampaignDocument]:
    campaigns = context.services.campaigns
    return await (
        campaigns.in_group(context.group.id) if context.group else campaigns.of_player(context.player.number)
    )


async def pointed_at(context: RequestContext) -> CampaignDocument | None:
    """The one whose button was tapped, or whose card the message replies to."""
    if is_campaign_id(context.call.room):
        document = await context.services.campaigns.get(context.call.room)
        if context.group and document.venue.group != context.group.id:
            raise Missing("campaign-refusal-missing")
        return document
    for document in await campaigns_here(context) if context.replies_to and context.group else []:
        if await context.replies_to_card(document.id):
            return document
    return None


async def which_campaign(context: RequestContext, *preferences: Fits) -> CampaignDocument:
    """Where none fits, the newest is given all the same, for its refusal will say why."""
    document = await pointed_at(context)
    if document is None:
        here = await campaigns_here(context)
        if not here:
            raise Refusal("campaign-chat-none" if context.group else "campaign-chat-none-of-yours")
        active = in_this_topic(context, [one for one in here if one.campaign.active])
        choices = ([one for one in active if fits(one.campaign)] for fits in preferences)
        fitting = next(filter(None, choices), (active or here)[:1])
        if len(fitting) > 1:
            await ask_which(context, fitting)
        document = fitting[0]
    return await opened(context, document)


def in_this_topic(context: RequestContext, documents: list[CampaignDocument]) -> list[CampaignDocument]:
    return [
        one for one in documents if context.group and one.venue.topic == context.address.topic
    ] or documents


async def opened(context: RequestContext, document: CampaignDocument) -> CampaignDocument:
    """As it stands now. From here on, a refusal can name its characters."""
    document = await context.services.campaigning.seen_by(document, context.player.number)
    await sheet_of(context, document)
    return document


async def sheet_of(context: RequestContext, document: CampaignDocument) -> CampaignSheet:
    shown = await context.services.campaigns.show(document, context.reader)
    sheet = CampaignSheet.of(shown, context.player.language, context.dependencies.links)
    context.speaker = sheet.speaker
    return sheet


async def act(
    context: RequestContext, document: CampaignDocument, deed: Callable[[Acts], object]
) -> CampaignDocument:
    after = await context.services.campaigning.act(
        document.id, context.player.number, context.command_id, deed
    )
    context.has_acted = True
    return after


async def ask_which(
    context: RequestContext,
    documents: Sequence[CampaignDocument],
    rooms: Sequence[Room] = (),
    tournaments: Sequence[TournamentDocument] = (),
) -> None:
    labels, several_groups = {}, len({one.venue.group for one in documents}) > 1
    for one in documents:
        group = (await context.services.groups.get(one.venue.group)).title[:20] if several_groups else ""
        title = context.speaker(title_of(one.campaign, rules_of(one.campaign)))
        labels[one.id] = f"📜 {group} · {title}" if group else f"📜 {title}"
    for room in rooms:
        labels[room.id] = await label(context, room)
    for other in tournaments:
        shown = await context.services.tournaments.show(other, None)
        sheet = TournamentSheet.of(shown, context.player.language, context.dependencies.links)
        labels[other.id] = f"🏟 {sheet.speaker(shown.view.title)}"
    args = await context.keep_arguments()
    rows = [[button(text, Call(context.call.command, subject, args))] for subject, text in labels.items()]
    await context.ask(Post.of(context.say("campaign-chat-which"), *rows[:MOST_LISTED]))
    raise Asked


async def take_character(context: RequestContext, campaign: Campaign, words: list[str]) -> int | None:
    """The one whom the words begin with: by their name, their player's, an @username or a number."""
    cast = [who for who in campaign.characters if who.player]
    players = await context.services.players.all([who.player for who in cast])
    first = words[0].lower() if words else ""
    for who, player in zip(cast, players, strict=True):
        if first in (f"@{player.username}" if player.username else None, f"#{who.number + 1}"):
            del words[0]
            return who.number
    own = {f"character{who.number}": verbatim(who.name) for who in cast if who.name}
    theirs = {
        f"character{who.number}": verbatim(player.name) for who, player in zip(cast, players, strict=True)
    }
    for labels in (own, theirs):
        if found := _take_one(labels, words):
            return int(found.removeprefix("character"))
    return None


async def named_character(context: RequestContext, campaign: Campaign, words: list[str]) -> int:
    if (number := await take_character(context, campaign, words)) is not None:
        return number
    listed = [Series([verbatim(f"#{who.number + 1}"), who.called], " ") for who in campaign.party]
    raise Refusal("campaign-chat-whom", names=Series(listed)) if listed else Refusal("campaign-chat-nobody")


def as_number(word: str) -> int | None:
    digits = word.replace("−", "-").removeprefix("+").lstrip("x×")
    is_number = digits.removeprefix("-").isdecimal() and len(digits) <= _MOST_DIGITS
    return int(digits) if is_number else None


def thing_and_count(campaign: Campaign, words: list[str], owner: int | None) -> tuple[Thing, int]:
    """The count may stand first or last. Words in quotation marks are a keepsake."""
    count = 1
    for place in (-1, 0) if len(words) > 1 else ():
        if (number := as_number(words[place])) is not None:
            count = number
            del words[place]
            break
    text, known = " ".join(words), catalogue_of_things(rules_of(campaign))
    owned = [] if owner is None else belongings(campaign.characters[owner])
    if len(text) > 2 and text[0] in _QUOTES and text[-1] in _QUOTES:
        same = (thing for thing in owned if thing.id.casefold() == text[1:-1].casefold())
        return next(same, Thing("keepsake", text[1:-1])), count
    every = {thing: verbatim(thing.id) for thing in owned} | known
    for things in ([*owned], [*every]):
        by_id = {thing.id: thing for thing in things}
        found = Names({key: every[thing] for key, thing in by_id.items()}, by_part=False).find(text)
        if found:
            return by_id[found], count
    by_id = {thing.id: thing for thing in every}
    if found := Names({key: every[thing] for key, thing in by_id.items()}).find(text):
        return by_id[found], count
    raise Refusal("campaign-chat-what", things=Series([*known.values()]))


def _take_one(labels: Mapping[str, Text], words: list[str]) -> str | None:
    """A name that fits two is taken for neither."""
    fitting = {key: [*words] for key in labels}
    fitting = {key: rest for key, rest in fitting.items() if Names({key: labels[key]}).take(rest, ends=False)}
    fewest_left = min(map(len, fitting.values()), default=0)
    best = [key for key, rest in fitting.items() if len(rest) == fewest_left]
    taken = " ".join(words[: len(words) - fewest_left])
    if len(best) > 1:
        best = [key for key in best if Names({key: labels[key]}, by_part=False).find(taken)]
    if len(best) != 1:
        return None
    words[:] = fitting[best[0]]
    return best[0]
