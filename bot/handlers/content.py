"""A group's own maps and kits: taking one in, showing it first, removing one, and sending samples."""

import asyncio
import logging

from aiogram.types import Document

from bot.buttons import Call, Row, button
from bot.cards.content import KITS_SAMPLE, group_content_card, preview_card, sample_card, samples_card
from bot.downloads import NotFetched, OutOfReach, download
from bot.handlers import encounters
from bot.handlers.confirmation import ask_about
from bot.handlers.context import RequestContext
from bot.post import Post, lines
from engine.board.grid import Alphabet
from engine.protocol.refusal import Refusal
from engine.rulesets import RULESETS
from engine.services.people.group_content import Upload
from engine.services.people.groups import Group
from engine.uploads.encounters import looks_like_encounter
from engine.uploads.reading import read_content
from engine.uploads.writing import kit_set_file, kits_file, map_file
from engine.workbooks.opening import check_size, opened_aside
from locales.speaker import Speaker

log = logging.getLogger(__name__)


async def content(context: RequestContext) -> None:
    """Reads whatever came with the command, or else lists what the group has."""
    if not (context.call.args or context.document):
        kept = await context.services.group_contents.contents(context.group.id) if context.group else None
        await context.reply(group_content_card(context.speaker, kept))
        return
    alphabet: Alphabet = "cyrillic" if context.player.language == "ru" else "latin"
    context.speaker = speaker = Speaker(context.player.language, alphabet=alphabet)
    file_name = context.document.file_name or "" if context.document else ""
    data = (
        await _download(context.document) if context.document else context.call.args.encode(errors="replace")
    )
    text, file_name, notes = await opened_aside(data, file_name, sheet=context.call.args)
    if looks_like_encounter(text):
        await encounters.receive(context, text, file_name)
        return
    if context.group:
        await _check_manages(context, context.group)
    unnamed = context.say("content-unnamed")
    reading = await asyncio.to_thread(read_content, text, file_name, RULESETS, unnamed)
    upload, group_contents = Upload.of(reading), context.services.group_contents
    groups = [context.group] if context.group else await _managed(context)
    await group_contents.hold(context.player.number, upload)
    replaced = [group.title for group in groups if await group_contents.superseded(group.id, upload)]
    ending = lines(
        *map(speaker, [*notes, *reading.notes]),
        *(context.say("content-preview-replaces", group=title[:40]) for title in replaced),
        context.say("content-preview-ask" if groups else "content-preview-no-group"),
    )
    rows: list[Row] = [
        [
            button(
                context.say("content-add-to", group=group.title[:40]),
                Call("content_add", upload.id, group.id),
                "success",
            )
        ]
        for group in groups
    ]
    await context.ask(await asyncio.to_thread(preview_card, speaker, alphabet, reading, ending, rows))


async def add(context: RequestContext) -> None:
    visited = (
        [context.group] if context.group else await context.services.groups.visited_by(context.player.number)
    )
    group = next((group for group in visited if group.id == context.call.args), None)
    if group is None:
        raise Refusal("chat-old-button")
    await _check_manages(context, group)
    upload = await context.services.group_contents.place(context.player.number, context.call.room, group.id)
    context.has_acted = True
    await context.reply(Post.of(context.say("content-added", name=upload.name, group=group.title)))


async def drop(context: RequestContext) -> None:
    assert context.group
    await _check_manages(context, context.group)
    group_contents = context.services.group_contents
    upload = await group_contents.one(context.group.id, context.call.room)
    if context.confirmed:
        await group_contents.remove(context.group.id, upload.id)
        await context.replace(Post.of(context.say("content-removed")))
    else:
        question = context.say("content-remove-confirm", name=upload.name)
        await ask_about(
            context, context.call.command, upload.id, None, question, context.say("content-remove")
        )


async def sample(context: RequestContext) -> None:
    ruleset, _, wanted = context.call.args.partition(" ")
    if (rules := RULESETS.get(ruleset)) is None:
        raise Refusal("chat-old-button")
    card = next((card for card in rules.catalogue.maps if card.id == wanted), None)
    name, advice = context.say("content-sample-kits-name"), context.say("content-sample-advice")
    if card:
        file = map_file(rules, card.id, context.speaker(card.name))
    elif wanted == KITS_SAMPLE:
        file = kits_file(rules, name, advice)
    elif (kit_set := wanted.removeprefix(KITS_SAMPLE)) in rules.kit_sets:
        file = kit_set_file(rules, kit_set, name, advice, context.speaker)
    else:
        await context.reply(samples_card(context.speaker, ruleset))
        return
    await context.reply(sample_card(context.speaker, file, context.dependencies.links.bot()))


async def _download(document: Document) -> bytes:
    check_size(document.file_name or "", document.file_size or 0)
    assert document.bot
    try:
        return await download(document.bot, document.file_id)
    except OutOfReach as error:
        log.error("A file was not fetched: %s. `fogarena doctor` says how to mend it", error)
        raise Refusal("content-refusal-no-files") from None
    except NotFetched:
        raise Refusal("content-refusal-no-download") from None


async def _managed(context: RequestContext) -> list[Group]:
    visited = [
        group for group in await context.services.groups.visited_by(context.player.number) if group.reachable
    ]
    rights = context.services.content_rights
    allowed = await asyncio.gather(*(rights.manages(group.id, context.player.number) for group in visited))
    return [group for group, manages in zip(visited, allowed, strict=True) if manages]


async def _check_manages(context: RequestContext, group: Group) -> None:
    await context.services.content_rights.check_manages(group.id, context.player.number)
