"""A group's own maps and kits: taking one in, showing it first, removing one, and sending samples."""

import asyncio
import logging

from aiogram.types import Document

from bot.buttons import Call, Row, button
from bot.cards.content import KITS_SAMPLE, preview_card, sample_card, samples_card, shelf_card
from bot.downloads import NotFetched, OutOfReach, download
from bot.handlers.confirmation import ask_about
from bot.handlers.context import Talk
from bot.post import Post, lines
from engine.board.grid import Alphabet
from engine.protocol.refusal import Forbidden, Refusal
from engine.rulesets import RULESETS
from engine.services.people.group_content import Brought
from engine.services.people.groups import Group
from engine.uploads.decoding import check_cover, decoded
from engine.uploads.reading import read_content
from engine.uploads.writing import kits_file, map_file
from locales.speaker import Speaker

log = logging.getLogger(__name__)


async def content(talk: Talk) -> None:
    """Reads whatever came with the command, or else lists what the group has."""
    if not (talk.call.args or talk.document):
        kept = await talk.services.shelves.contents(talk.group.id) if talk.group else None
        await talk.reply(shelf_card(talk.speaker, kept))
        return
    if talk.group:
        await _check_admin(talk, talk.group)
    alphabet: Alphabet = "cyrillic" if talk.player.language == "ru" else "latin"
    talk.speaker = speaker = Speaker(talk.player.language, alphabet=alphabet)
    file_name = talk.document.file_name or "" if talk.document else ""
    data = await _download(talk.document) if talk.document else talk.call.args.encode(errors="replace")
    unnamed = talk.say("content-unnamed")
    reading = await asyncio.to_thread(read_content, decoded(data, file_name), file_name, RULESETS, unnamed)
    brought, shelves = Brought.of(reading), talk.services.shelves
    groups = [talk.group] if talk.group else await _administered(talk)
    await shelves.hold(talk.player.number, brought)
    replaced = [it.title for it in groups if await shelves.superseded(it.id, brought)]
    ending = lines(
        *(talk.say("content-preview-replaces", group=title[:40]) for title in replaced),
        talk.say("content-preview-ask" if groups else "content-preview-no-group"),
    )
    rows: list[Row] = [
        [
            button(
                talk.say("content-add-to", group=it.title[:40]),
                Call("content_add", brought.id, it.id),
                "success",
            )
        ]
        for it in groups
    ]
    await talk.ask(await asyncio.to_thread(preview_card, speaker, alphabet, reading, ending, rows))


async def add(talk: Talk) -> None:
    visited = [talk.group] if talk.group else await talk.services.groups.visited_by(talk.player.number)
    group = next((group for group in visited if group.id == talk.call.args), None)
    if group is None:
        raise Refusal("chat-old-button")
    await _check_admin(talk, group)
    brought = await talk.services.shelves.place(talk.player.number, talk.call.room, group.id)
    talk.has_acted = True
    await talk.reply(Post.of(talk.say("content-added", name=brought.name, group=group.title)))


async def drop(talk: Talk) -> None:
    assert talk.group
    await _check_admin(talk, talk.group)
    shelves = talk.services.shelves
    brought = await shelves.one(talk.group.id, talk.call.room)
    if talk.confirmed:
        await shelves.remove(talk.group.id, brought.id)
        await talk.replace(Post.of(talk.say("content-removed")))
    else:
        question = talk.say("content-remove-confirm", name=brought.name)
        await ask_about(talk, talk.call.command, brought.id, None, question, talk.say("content-remove"))


async def sample(talk: Talk) -> None:
    ruleset, _, wanted = talk.call.args.partition(" ")
    if (rules := RULESETS.get(ruleset)) is None:
        raise Refusal("chat-old-button")
    card = next((card for card in rules.catalogue.maps if card.id == wanted), None)
    if card:
        file = map_file(rules, card.id, talk.speaker(card.name))
    elif wanted == KITS_SAMPLE:
        file = kits_file(rules, talk.say("content-sample-kits-name"), talk.say("content-sample-advice"))
    else:
        await talk.reply(samples_card(talk.speaker, ruleset))
        return
    await talk.reply(sample_card(talk.speaker, file, talk.office.links.bot()))


async def _download(document: Document) -> bytes:
    check_cover(document.file_name or "", document.file_size or 0)
    assert document.bot
    try:
        return await download(document.bot, document.file_id)
    except OutOfReach as error:
        log.error("A file was not fetched: %s. `fogarena doctor` says how to mend it", error)
        raise Refusal("content-refusal-no-files") from None
    except NotFetched:
        raise Refusal("content-refusal-no-download") from None


async def _administered(talk: Talk) -> list[Group]:
    visited = [it for it in await talk.services.groups.visited_by(talk.player.number) if it.reachable]
    rights = await asyncio.gather(
        *(talk.office.door.is_admin(it.telegram_id, talk.player.number) for it in visited)
    )
    return [group for group, is_admin in zip(visited, rights, strict=True) if is_admin]


async def _check_admin(talk: Talk, group: Group) -> None:
    if not await talk.office.door.is_admin(group.telegram_id, talk.player.number):
        raise Forbidden("chat-admins-only")
