"""The commands that open a campaign, join it, and open its scenes."""

from collections.abc import Awaitable, Callable

from bot import names
from bot.campaigns import characters
from bot.campaigns.cards import campaign_card
from bot.campaigns.choice import (
    act,
    ask_which,
    campaigns_here,
    in_this_topic,
    opened,
    pointed_at,
    sheet_of,
    which_campaign,
)
from bot.delivery.card_jobs import CARD
from bot.handlers.context import RequestContext
from bot.handlers.opening import check_share, open_once
from bot.handlers.room_choice import offers, rooms_here
from bot.handlers.tournament_choice import Handler, tournament_option, tournaments_here
from engine.campaigns.gm import Acts
from engine.campaigns.scenes import check_may_open
from engine.campaigns.state import Campaign
from engine.lobby.settings import amended, with_kit_set
from engine.lobby.terms import Terms
from engine.protocol.refusal import Refusal
from engine.protocol.text import Series, verbatim
from engine.rulesets import RULESETS
from engine.services.campaigns.repository import CampaignDocument
from engine.services.rooms.room import CATALOGUES, Venue
from engine.services.story import STORY
from engine.timing.paces import NO_CLOCK

STORY_PACE = 600
"""With no GM to skip whoever has gone away, there has to be a clock."""

CampaignHandler = Callable[[RequestContext, CampaignDocument], Awaitable[None]]


async def campaign(context: RequestContext) -> None:
    assert context.group is not None
    group, player = context.group, context.player
    words = context.call.args.split()
    is_story = names.Names({"story": STORY.name}, by_part=False).take(words) is not None
    terms = await _terms(context, words, is_story)
    venue, language = Venue(group.id, context.address.topic), group.language or player.language

    async def open_campaign() -> str:
        campaigning = context.services.campaigning
        return (
            await campaigning.open(player.number, context.command_id, language, venue, terms, is_story)
        ).id

    campaign_id = await open_once(context, open_campaign)
    if not player.reachable:
        link = context.dependencies.links.shown(campaign_id)
        await context.lead_to_private(context.say("campaign-chat-start-me"), link)
    elif is_story:
        await context.whisper(
            await characters.own_sheet(context, await context.services.campaigns.get(campaign_id))
        )


async def scene(context: RequestContext) -> None:
    player = context.player.number

    def is_theirs(campaign: Campaign) -> bool:
        return player == campaign.gm or (campaign.gm is None and campaign.has_in_party(player))

    document = await which_campaign(context, lambda one: is_theirs(one) and not one.current, is_theirs)
    campaigning = context.services.campaigning
    campaigning.rehearse(document, player, lambda acts: check_may_open(acts.campaign, player))
    ground = await _ground(context, document) if context.call.args else None
    await check_share(context)
    await campaigning.open_scene(document, player, context.command_id, ground)
    if context.tap or not context.group:
        await context.notify(context.say("campaign-chat-scene-opened"))


def or_join(otherwise: Handler) -> Handler:
    def may_join(campaign: Campaign, player: int) -> bool:
        return player != campaign.gm and not campaign.has_in_party(player)

    return _either(_join, otherwise, "join", may_join)


def or_leave(otherwise: Handler) -> Handler:
    return _either(_leave, otherwise, "leave", Campaign.has_in_party)


def or_begin(otherwise: Handler) -> Handler:
    return _either(_open_scene_first, otherwise, "begin", lambda campaign, player: False)


def or_status(otherwise: Handler) -> Handler:
    return _either(_status, otherwise, None, lambda campaign, player: campaign.current is None)


def _either(
    run: CampaignHandler, otherwise: Handler, action: str | None, fits: Callable[[Campaign, int], bool]
) -> Handler:
    """One command for campaigns and for what else there is. `action` tells which of those it could mean."""

    async def handle(context: RequestContext) -> None:
        document = await pointed_at(context) or await _meant(context, action, fits)
        await (run(context, await opened(context, document)) if document else otherwise(context))

    return handle


async def _meant(
    context: RequestContext, action: str | None, fits: Callable[[Campaign, int], bool]
) -> CampaignDocument | None:
    player = context.player.number
    here = [one for one in await campaigns_here(context) if one.campaign.active]
    if not here:
        return None
    rooms = await rooms_here(context)
    pointed = [
        room for room in rooms if room.id == context.call.room or await context.replies_to_card(room.id)
    ]
    if pointed or context.call.room:
        # The way into a scene is through its campaign, unless it has a seat to offer.
        is_way_in = action == "join" and pointed and not offers(context, "join")(pointed[0])
        episode = pointed[0].lobby.episode if is_way_in else None
        return next((one for one in here if episode and one.id == episode.campaign), None)
    tournaments = [one for one in await tournaments_here(context) if one.tournament.active]
    fitting_rooms = [room for room in rooms if action is None or offers(context, action)(room)]
    fitting_tournaments = [
        one for one in tournaments if action is None or tournament_option(context, one, action).enabled
    ]
    in_scene = {room.lobby.episode.campaign for room in fitting_rooms if room.lobby.episode}
    fitting = [one for one in here if fits(one.campaign, player) and one.id not in in_scene]
    fitting = in_this_topic(context, fitting)
    if not fitting:
        others = (
            tournaments or fitting_rooms or any(action == "begin" or not room.lobby.episode for room in rooms)
        )
        return None if others else here[0]
    if action != "join" and (fitting_rooms or fitting_tournaments):
        return None
    if len(fitting) > 1 or fitting_rooms or fitting_tournaments:
        await ask_which(context, fitting, fitting_rooms, fitting_tournaments)
    return fitting[0]


async def _join(context: RequestContext, document: CampaignDocument) -> None:
    document = await context.services.campaigning.join(document, context.player.number, context.command_id)
    context.has_acted, chapter = True, document.campaign.current
    joined = context.say("campaign-chat-joined", is_late=chapter is not None and chapter.stage == "playing")
    await context.lead_to_private(
        joined, context.dependencies.links.shown(document.id), "campaign-button-character"
    )
    if context.player.reachable:
        await context.whisper(await characters.own_sheet(context, document))


async def _leave(context: RequestContext, document: CampaignDocument) -> None:
    await act(context, document, Acts.leave)
    await context.notify(context.say("campaign-chat-left"))


async def _open_scene_first(context: RequestContext, document: CampaignDocument) -> None:
    raise Refusal("campaign-chat-no-scene")


async def _status(context: RequestContext, document: CampaignDocument) -> None:
    if context.group:
        await context.repost(document.id, CARD)
    else:
        await context.reply(campaign_card(await sheet_of(context, document)))


async def _ground(context: RequestContext, document: CampaignDocument) -> str:
    """One of the GM's encounters or a shipped one, or else a map."""
    ruleset, wanted = document.campaign.terms.ruleset, context.call.args
    if document.campaign.gm is None:
        raise Refusal("campaign-chat-story-order")
    offered = await context.services.encounters.offers(document.venue.group, context.player.number)
    encounters = {offer.id: offer.name for offer in offered if offer.ruleset == ruleset}
    maps = {card.id: card.name for card in CATALOGUES[ruleset].maps}
    found = names.Names(encounters | maps).find(wanted) or names.Names(encounters).find(wanted)
    if found is None:
        raise Refusal("campaign-chat-no-such-scene", known=Series([*encounters.values(), *maps.values()]))
    return found


async def _terms(context: RequestContext, words: list[str], is_story: bool) -> Terms:
    """The rules, a pace, and one of the group's sets of kits. Otherwise it is the shipped set with gear."""
    assert context.group is not None
    group, rulesets = context.group, names.rulesets()
    ruleset = STORY.ruleset if is_story else rulesets.take(words) or group.ruleset or next(iter(CATALOGUES))
    rules, group_contents = RULESETS[ruleset], context.services.group_contents
    listed = await group_contents.offers(group.id)
    own = {offer.id: offer for offer in listed if (offer.ruleset, offer.setting) == (ruleset, "kit_set")}
    shipped = {choice.value: choice.label for choice in rules.catalogue.kit_sets}
    kit_sets = names.Names(shipped | {key: verbatim(offer.name) for key, offer in own.items()}, by_part=False)
    kit_set = kit_sets.take(words) or next(iter(shipped), None)
    pace = names.paces().take(words) or (STORY_PACE if is_story else NO_CLOCK)
    terms = Terms.usual(ruleset, rules.catalogue).at_pace(int(pace))
    if words:
        raise Refusal(
            "campaign-chat-usage", word=" ".join(words)[:40], rules=rulesets.listed(context.speaker)
        )
    if kit_set in own:
        return amended(
            terms, "kit_set", kit_set, CATALOGUES, await group_contents.content(group.id, own[kit_set])
        )
    return with_kit_set(terms, kit_set, rules) if kit_set else terms
