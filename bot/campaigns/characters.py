"""The commands with which a player looks after their character."""

import asyncio
from io import BytesIO

from bot.buttons import MOST_IN_A_ROW, Call, Row, app_button, button, in_rows, link, packed
from bot.campaigns.cards import CampaignSheet, campaign_card, character_text, deed_lines
from bot.campaigns.choice import (
    act,
    campaigns_here,
    named_character,
    opened,
    sheet_of,
    thing_and_count,
    which_campaign,
)
from bot.handlers.context import RequestContext
from bot.handlers.room_choice import offers, rooms_here
from bot.handlers.tournament_choice import Handler
from bot.names import Names
from bot.pictures import sprites
from bot.post import MOST_CAPTION, Post, bold, italic, joined, length, lines, paragraphs
from engine.campaigns.party import kits_of
from engine.campaigns.state import Campaign
from engine.campaigns.view import CharacterCard
from engine.protocol.catalogue import KitCard
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.services.campaigns.repository import CampaignDocument, is_campaign_id, rules_of
from locales.speaker import Speaker

PORTRAIT_PIXELS = 256
ROOM_FOR_KITS = 2000
NO_NOTES = "-"


async def character(context: RequestContext) -> None:
    name, player = context.call.args, context.player.number

    def is_unnamed(campaign: Campaign) -> bool:
        return bool(name) and any(who.player == player and not who.name for who in campaign.party)

    document = await which_campaign(context, is_unnamed, lambda one: one.has_in_party(player))
    if name:
        document = await act(context, document, lambda acts: acts.name(name))
    await context.reply(await own_sheet(context, document))


async def notes(context: RequestContext) -> None:
    if not (words := context.call.args):
        raise Refusal("campaign-chat-notes-usage")
    document = await which_campaign(context, lambda one: one.has_in_party(context.player.number))
    document = await act(context, document, lambda acts: acts.note("" if words == NO_NOTES else words))
    await context.reply(await own_sheet(context, document))


async def give(context: RequestContext) -> None:
    document = await which_campaign(context, lambda one: one.has_in_party(context.player.number))
    campaign, words = document.campaign, context.call.args.split()
    if (giver := campaign.character_of(context.player.number)) is None:
        raise Refusal("campaign-refusal-not-in-party")
    if len(words) < 2:
        raise Refusal("campaign-chat-give-usage")
    taker = await named_character(context, campaign, words)
    thing, count = thing_and_count(campaign, words, giver.number)
    await tell_deed(context, await act(context, document, lambda acts: acts.give(taker, thing, count)))


async def tell_deed(context: RequestContext, document: CampaignDocument) -> None:
    sheet = await sheet_of(context, document)
    await context.reply(Post.of(deed_lines(sheet, sheet.view.deeds[-1])))


async def turn_sheet(context: RequestContext) -> None:
    """The buttons under a sheet, which go to the next portrait or take a weapon from the pack."""
    document = await which_campaign(context)
    what, _, value = context.call.args.partition(" ")
    if what == "portrait":
        document = await act(context, document, lambda acts: acts.pick_portrait(value))
    elif what == "wield":
        document = await act(context, document, lambda acts: acts.wield(value))
    await context.replace(await own_sheet(context, document))


async def follow_link(context: RequestContext, campaign_id: str, joins: bool) -> None:
    document, player = (
        await opened(context, await context.services.campaigns.get(campaign_id)),
        context.player,
    )
    campaign = document.campaign
    if joins and player.number != campaign.gm and not campaign.has_in_party(player.number):
        document = await context.services.campaigning.join(document, player.number, context.command_id)
    if document.campaign.has_in_party(player.number):
        await context.reply(await own_sheet(context, document))
    else:
        await context.reply(campaign_card(await sheet_of(context, document)))


def or_kit(otherwise: Handler) -> Handler:
    """A lobby that waits for a kit comes first."""

    async def handle(context: RequestContext) -> None:
        player = context.player.number
        if not is_campaign_id(context.call.room):
            has_party = any(one.campaign.has_in_party(player) for one in await campaigns_here(context))
            if context.call.room or not has_party or await _lobby_offers_kit(context):
                return await otherwise(context)

        def has(campaign: Campaign, started: bool) -> bool:
            return any(who.player == player and started == bool(who.kit) for who in campaign.party)

        document = await which_campaign(context, lambda one: has(one, False), lambda one: has(one, True))
        return await _pick_kit(context, document)

    return handle


def kit_named(kits: list[KitCard], wanted: str) -> str:
    numbered = {str(number): card.id for number, card in enumerate(kits, 1)}
    return numbered.get(wanted) or Names({card.id: card.name for card in kits}).find(wanted) or ""


async def own_sheet(context: RequestContext, document: CampaignDocument) -> Post:
    who = document.campaign.character_of(context.player.number)
    if who is None:
        raise Refusal("campaign-refusal-not-in-party")
    return await sheet_post(context, document, who.number)


async def sheet_post(context: RequestContext, document: CampaignDocument, number: int) -> Post:
    """For the private chat only, as it may hold notes."""
    shown = await context.services.campaigns.show(document, context.player.number)
    sheet = CampaignSheet.of(shown, context.player.language, context.dependencies.links)
    who = next(card for card in sheet.view.characters if card.number == number)
    text, rows = character_text(sheet, who), list[Row]()
    if who.mine and sheet.view.active:
        kits = kits_of(document.campaign, rules_of(document.campaign)) if who.may_pick_kit else []
        hint = sheet.speaker.say("campaign-chat-sheet-hint" if who.player else "campaign-chat-name-hint")
        text = paragraphs(text, None if who.kit else _kits(sheet.speaker, kits), italic(hint))
        rows = _own_rows(sheet, who, kits, [*rules_of(document.campaign).sheets.portraits])
        if (
            (chapter := document.campaign.current)
            and chapter.stage == "playing"
            and number not in chapter.party
        ):
            text = paragraphs(text, sheet.speaker.say("campaign-chat-sits-out"))
            rows.append([link(sheet.speaker.say("button-watch"), sheet.links.from_group(chapter.room))])
    post = Post.of(text, *rows)
    if who.portrait is None or length(text) > MOST_CAPTION:
        return post
    return post.with_picture(await asyncio.to_thread(_portrait, sheet.view.ruleset, who.portrait), post)


async def _lobby_offers_kit(context: RequestContext) -> bool:
    return any(map(offers(context, "choose_kit"), await rooms_here(context)))


async def _pick_kit(context: RequestContext, document: CampaignDocument) -> None:
    campaign, wanted = document.campaign, context.call.args
    if (chapter := campaign.current) and wanted:
        room = await context.services.rooms.get(chapter.room)
        if offers(context, "choose_kit")(room):
            kit = kit_named(kits_of(campaign, rules_of(campaign)), wanted)
            await context.act(room, Action("choose_kit", {"kit": kit}))
            return await context.notify(context.say("campaign-chat-kit-picked"))
    if wanted:
        kit = kit_named(kits_of(campaign, rules_of(campaign)), wanted)
        document = await act(context, document, lambda acts: acts.pick_kit(kit))
    return await context.replace(await own_sheet(context, document))


def _kits(speaker: Speaker, kits: list[KitCard]) -> str:
    names = [bold(f"{number}. {speaker(kit.name)}") for number, kit in enumerate(kits, 1)]
    described = lines(
        *(joined(" — ", name, speaker(kit.blurb)) for name, kit in zip(names, kits, strict=True))
    )
    listed = described if length(described) <= ROOM_FOR_KITS else lines(*names)
    return lines(speaker.say("campaign-chat-pick-kit"), listed)


def _own_rows(
    sheet: CampaignSheet, who: CharacterCard, kits: list[KitCard], portraits: list[str]
) -> list[Row]:
    speaker, campaign_id = sheet.speaker, sheet.view.id
    are_few = len(kits) <= MOST_IN_A_ROW
    picks = (
        button(
            f"{number}. {speaker(kit.name)}" if are_few else str(number),
            Call("kit", campaign_id, str(number)),
        )
        for number, kit in enumerate(kits, 1)
    )
    spare = [thing for thing in who.gear if thing.kind == "weapon" and not thing.in_hand]
    calls = [(thing, Call("sheet", campaign_id, f"wield {thing.id}")) for thing in spare]
    wields = (button(f"✋ {speaker(thing.name)}", call) for thing, call in calls if call.fits)
    following = portraits[
        (portraits.index(who.portrait) + 1) % len(portraits) if who.portrait in portraits else 0
    ]
    return [
        *in_rows(picks, 2 if are_few else MOST_IN_A_ROW),
        *packed(wields),
        [
            sheet.button("campaign-button-portrait", "sheet", f"portrait {following}") if who.kit else None,
            app_button(speaker.say("button-open"), sheet.links.mini_app(campaign_id), None),
        ],
    ]


def _portrait(look: str, icon: str) -> bytes:
    file = BytesIO()
    sprites.portrait(look, PORTRAIT_PIXELS, icon).convert("RGB").save(file, "JPEG", quality=90)
    return file.getvalue()
