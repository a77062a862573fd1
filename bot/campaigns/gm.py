"""/gm between a campaign's scenes."""

from collections.abc import Callable
from functools import partial

from bot import names
from bot.campaigns import characters
from bot.campaigns.cards import audit_page
from bot.campaigns.choice import (
    act,
    as_number,
    ask_which,
    campaigns_here,
    named_character,
    pointed_at,
    sheet_of,
    take_character,
    thing_and_count,
    which_campaign,
)
from bot.gm.command_names import split_command
from bot.handlers.confirmation import ask_about
from bot.handlers.context import RequestContext
from bot.handlers.room_choice import rooms_here
from bot.handlers.tournament_choice import Handler, tournaments_here
from bot.names import Names
from bot.post import Post, code, joined, lines, paragraphs
from engine.campaigns.characters import gauges_of
from engine.campaigns.gm import EXPERIENCE, LEVEL, Acts
from engine.campaigns.party import kits_of
from engine.campaigns.state import Campaign
from engine.protocol.refusal import Refusal
from engine.protocol.text import Series, phrase
from engine.services.campaigns.repository import CampaignDocument, rules_of

OWN_WORDS = ("rest", "loot", "xp", "revive", "sheet", "title", "audit", "finish")
SHARED_WORDS = {"": "", "kick": "kick", "pass": "pass", "take": "take"}
"""A battle's GM has these too, each with what it means where they have no battle."""
SHARED_WORDS |= {"give": "loot", "set": "sheet", "hp": "hp", "level": "level"}
WORDED_FIELDS = ("name", "notes", "portrait", "kit")

Deed = Callable[[Acts], object]


def or_gm(otherwise: Handler) -> Handler:
    async def handle(context: RequestContext) -> None:
        word, rest = split_command(context.call.args)
        if word in OWN_WORDS or (word in SHARED_WORDS and await _is_about_campaign(context, word)):
            await _command(context, SHARED_WORDS.get(word, word), rest)
        else:
            await otherwise(context)

    return handle


async def finish(context: RequestContext) -> None:
    """The danger button under the question that `/gm finish` asks."""
    document = await act(context, await which_campaign(context), Acts.finish)
    await context.replace(Post.of((await sheet_of(context, document)).speaker.say("campaign-chat-finished")))


async def _is_about_campaign(context: RequestContext, word: str) -> bool:
    player = context.player.number
    if await pointed_at(context):
        return True
    if context.call.room:
        return False
    here = [one for one in await campaigns_here(context) if one.campaign.active]
    if word == "take":
        here = [one for one in here if player != one.campaign.gm and not one.campaign.current]
    if not any(word == "take" or player == one.campaign.gm for one in here):
        return False
    rooms = await rooms_here(context)
    tournaments = [one for one in await tournaments_here(context) if one.tournament.active]
    if word == "take":
        if (rooms or tournaments) and not context.replies_to:
            await ask_which(context, here, rooms, tournaments)
        return not (rooms or tournaments)
    return not any(room.lobby.gm == player for room in rooms) and not any(
        player in one.tournament.officials for one in tournaments
    )


async def _command(context: RequestContext, word: str, rest: str) -> None:
    player, campaigning = context.player.number, context.services.campaigning

    def fits(campaign: Campaign) -> bool:
        return player != campaign.gm if word == "take" else player == (campaign.gm or campaign.opener)

    document = await which_campaign(context, fits)
    campaign, (typed, _, reason) = document.campaign, f" {rest}".partition(" //")
    if not word:
        await _list_commands(context, document)
    elif word == "audit":
        await context.reply(audit_page(await sheet_of(context, document), None))
    elif word == "finish":
        await _ask_to_finish(context, document)
    elif word == "take":
        await characters.tell_deed(context, await campaigning.take(document, player, context.command_id))
    elif player != campaign.gm and word != "title":
        raise Refusal("campaign-refusal-not-gm")
    elif word == "pass":
        heir = await _heir(context, campaign, typed.split())
        document = await campaigning.hand_over(document, player, context.command_id, heir)
        await characters.tell_deed(context, document)
    elif deed := await _deed(context, document, word, typed.strip()):
        after = await act(context, document, lambda acts: deed(acts.because(reason.strip())))
        await characters.tell_deed(context, after)


async def _deed(context: RequestContext, document: CampaignDocument, word: str, typed: str) -> Deed | None:
    """None if the command only asked to see a sheet."""
    campaign, words = document.campaign, typed.split()
    if not words and word != "rest":
        raise _usage("sheet" if word in ("hp", "level") else word)
    if word == "title":
        return partial(Acts.entitle, title=typed)
    if word == "xp":
        if (experience := as_number(words.pop())) is None:
            raise _usage(word)
        return partial(Acts.reward, number=await _one_or_all(context, campaign, words), experience=experience)
    if word == "rest":
        return partial(Acts.rest, number=await _one_or_all(context, campaign, words))
    if word == "loot":
        whom = None if _takes_all(words) else await named_character(context, campaign, words)
        thing, count = thing_and_count(campaign, words, whom)
        return partial(Acts.loot, number=whom, thing=thing, count=count)
    number = await named_character(context, campaign, words)
    if word in ("revive", "kick"):
        if words:
            raise _usage(word)
        return partial(Acts.revive if word == "revive" else Acts.kick, number=number)
    if words := words if word == "sheet" else [word, *words]:
        return _sheet_edit(campaign, number, words, typed)
    await context.whisper(await characters.sheet_post(context, document, number))
    if context.group:
        await context.lead_to_private(
            context.say("chat-answered-in-private"), context.dependencies.links.bot()
        )
    return None


def _sheet_edit(campaign: Campaign, number: int, words: list[str], typed: str) -> Deed:
    rules = rules_of(campaign)
    labels = {name: gauge.label for name, gauge in gauges_of(campaign.characters[number], rules).items()}
    labels |= {LEVEL: phrase("campaign-level"), EXPERIENCE: phrase("campaign-experience")}
    labels |= {field: phrase(f"campaign-field-{field}") for field in WORDED_FIELDS}
    value = words[-1:] if len(words) > 1 else []
    del words[len(words) - len(value) :]
    field = Names(labels).take(words, ends=False)
    if field is None or not (words := [*words, *value]):
        raise Refusal("campaign-chat-fields", fields=Series([*labels.values()]))
    if field in WORDED_FIELDS:
        text = typed.split(maxsplit=len(typed.split()) - len(words))[-1]
        numbered = {str(place): icon for place, icon in enumerate(rules.sheets.portraits, 1)}
        meant = {
            "kit": characters.kit_named(kits_of(campaign, rules), text) if field == "kit" else "",
            "portrait": numbered.get(text, text),
            "notes": "" if text == characters.NO_NOTES else text,
        }
        return partial(Acts.set_words, number=number, field=field, words=meant.get(field, text))
    if len(words) != 1 or (figure := as_number(words[0])) is None:
        raise _usage("sheet")
    return partial(
        Acts.set_figure, number=number, figure=field, value=figure, is_relative=words[0][0] in "+-−"
    )


async def _one_or_all(context: RequestContext, campaign: Campaign, words: list[str]) -> int | None:
    number = None if not words or _takes_all(words) else await named_character(context, campaign, words)
    if words:
        raise Refusal("campaign-chat-one-or-all")
    return number


def _takes_all(words: list[str]) -> bool:
    if is_all := names.means(words[0], "party"):
        del words[0]
    return is_all


async def _heir(context: RequestContext, campaign: Campaign, words: list[str]) -> int:
    pointed = [
        *context.mentions.values(),
        *([context.replied_to] if context.replied_to and not words else []),
    ]
    if pointed and not pointed[0].is_bot:
        return (await context.meet(pointed[0])).number
    if len(words) == 1 and words[0].startswith("@"):
        if heir := await context.services.players.with_username(words[0][1:]):
            return heir
    elif (number := await take_character(context, campaign, words)) is not None and not words:
        return campaign.characters[number].player
    raise Refusal("gm-refusal-no-one-there")


async def _ask_to_finish(context: RequestContext, document: CampaignDocument) -> None:
    context.services.campaigning.rehearse(document, context.player.number, Acts.finish)
    sheet = await sheet_of(context, document)
    question, label = context.say("campaign-chat-finish-confirm"), context.say("campaign-button-finish")
    await ask_about(context, "finish", document.id, sheet.title, question, label)


async def _list_commands(context: RequestContext, document: CampaignDocument) -> None:
    sheet = await sheet_of(context, document)
    usages = (
        joined(
            " — ", code(f"/gm {context.say(f'campaign-usage-{word}')}"), context.say(f"campaign-hint-{word}")
        )
        for word in (*OWN_WORDS, "kick", "pass")
    )
    await context.reply(
        Post.of(paragraphs(sheet.title, lines(*usages), context.say("campaign-chat-reasons")))
    )


def _usage(word: str) -> Refusal:
    return Refusal("campaign-chat-type", usage=phrase(f"campaign-usage-{word}"))
