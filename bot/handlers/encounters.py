"""Encounters in the chat: taking one in, and listing, showing, trying and removing them.

What one holds is said only in its author's private chat, and so is whatever is wrong with its file.
"""

import asyncio

from aiogram.types import InlineKeyboardButton as Button

from bot.buttons import Call, Row, button
from bot.cards.content import sample_card
from bot.cards.encounters import list_card, preview_posts
from bot.handlers.context import RequestContext
from bot.post import Post, lines
from engine.board.grid import Alphabet
from engine.encounters.model import Encounter
from engine.lobby.encounters import alone_against
from engine.protocol.refusal import Refusal
from engine.rulesets import RULESETS
from engine.services.people.encounters import MOST_IN_GROUP, MOST_OF_ONE
from engine.services.people.groups import Group
from engine.services.story import STORY
from engine.uploads.encounters import encounter_file, read_encounter
from locales.speaker import Speaker


async def receive(context: RequestContext, text: str, file_name: str) -> None:
    if context.group:
        key = "encounter-seen-by-all" if context.player.reachable else "encounter-seen-by-all-start"
        await context.lead_to_private(context.say(key), context.dependencies.links.bot())
        if not context.player.reachable:
            return
    _in_their_alphabet(context)
    try:
        encounter = await asyncio.to_thread(
            read_encounter, text, file_name, RULESETS, context.say("encounter-unnamed")
        )
        held = await context.services.encounters.hold(context.player.number, encounter)
    except Refusal as refusal:
        await context.whisper(Post.of(context.speaker(refusal.reason)))
        return
    await _preview(context, encounter, held, "")


async def listing(context: RequestContext) -> None:
    page = int(context.call.args[:3]) if context.call.args.isdecimal() else 0
    if context.group:
        kept = await context.services.encounters.listed(context.group.id)
        about = context.say("encounter-list-group", count=len(kept), most=MOST_IN_GROUP)
        buttons = [button(f"🗑 {one.name}", Call("encounter_drop", one.id, context.group.id)) for one in kept]
    else:
        about, buttons = (
            context.say("encounter-list-private", most=MOST_OF_ONE),
            await _their_buttons(context),
        )
    card = list_card(context.speaker, about, buttons, page)
    await (context.replace if context.call.args else context.reply)(card)


async def show(context: RequestContext) -> None:
    await _preview(context, await _opened(context), context.call.room, context.call.args)


async def send_file(context: RequestContext) -> None:
    alphabet = _in_their_alphabet(context)
    file = encounter_file((await _opened(context)).in_words(context.speaker), alphabet)
    await context.reply(sample_card(context.speaker, file, context.dependencies.links.bot()))


async def try_alone(context: RequestContext) -> None:
    encounter, player = await _opened(context), context.player
    terms = alone_against(encounter, RULESETS[encounter.rules])
    await context.services.lobbies.open(player.number, context.command_id, player.language, terms=terms)


async def add(context: RequestContext) -> None:
    """Its arguments are the group to add it to, and the one that it comes from."""
    group_id, _, source = context.call.args.partition(" ")
    group = next((group for group in await _visited(context) if group.id == group_id), None)
    if group is None:
        raise Refusal("chat-old-button")
    encounters, player = context.services.encounters, context.player.number
    kept = await encounters.save(
        group.id, player, await encounters.open(_group_id(source), player, context.call.room)
    )
    await context.reply(Post.of(context.say("encounter-added", name=kept.name, group=group.title)))


async def drop(context: RequestContext) -> None:
    source, _, answer = context.call.args.partition(" ")
    encounters, player = context.services.encounters, context.player.number
    group = context.group.id if context.group else _group_id(source)
    kept = await encounters.removable(group, player, context.call.room)
    if answer == "sure":
        await encounters.remove(group, player, kept.id)
        await context.replace(Post.of(context.say("content-removed")))
        return
    sure = button(context.say("content-remove"), Call("encounter_drop", kept.id, f"{source} sure"), "danger")
    question = context.say("content-remove-confirm", name=kept.name)
    await context.ask(Post.of(question, [sure, context.never_mind()]))


async def _opened(context: RequestContext) -> Encounter:
    return await context.services.encounters.open(
        _group_id(context.call.args), context.player.number, context.call.room
    )


def _group_id(argument: str) -> str | None:
    """A button's data may be anything, and a group's id becomes part of a key."""
    return argument if argument.startswith("-") and argument[1:].isdecimal() else None


async def _visited(context: RequestContext) -> list[Group]:
    return [
        group for group in await context.services.groups.visited_by(context.player.number) if group.reachable
    ]


def _in_their_alphabet(context: RequestContext, own: Alphabet | None = None) -> Alphabet:
    alphabet = own or ("cyrillic" if context.player.language == "ru" else "latin")
    context.speaker = Speaker(context.player.language, alphabet=alphabet)
    return alphabet


async def _their_buttons(context: RequestContext) -> list[Button]:
    encounters, player = context.services.encounters, context.player.number
    buttons, placed = [], set()
    for group_id in await encounters.groups_of(player):
        title = (await context.services.groups.get(group_id)).title
        for kept in await encounters.of(group_id, player):
            buttons.append(button(f"🔒 {kept.name} · {title[:20]}", Call("encounter", kept.id, group_id)))
            placed.add(kept.name)
    unplaced = (kept for kept in await encounters.of(None, player) if kept.name not in placed)
    buttons += (button(f"🔒 {kept.name}", Call("encounter", kept.id)) for kept in unplaced)
    for shipped in STORY.encounters:
        buttons.append(
            button(f"📄 {context.speaker(shipped.title)}", Call("encounter", shipped.shipped or ""))
        )
    return buttons


async def _preview(context: RequestContext, encounter: Encounter, encounter_id: str, source: str) -> None:
    alphabet, say = _in_their_alphabet(context, encounter.alphabet), context.say
    groups = [] if encounter.shipped else [group for group in await _visited(context) if group.id != source]
    rows: list[Row] = [
        [
            button(
                say("content-add-to", group=group.title[:40]),
                Call("encounter_add", encounter_id, f"{group.id} {source}"),
                "success",
            )
        ]
        for group in groups
    ]
    remove = button(say("content-remove"), Call("encounter_drop", encounter_id, source))
    rows.append(
        [
            button(say("encounter-try"), Call("encounter_try", encounter_id, source)),
            button(say("encounter-file"), Call("encounter_file", encounter_id, source)),
            None if encounter.shipped else remove,
        ]
    )
    ending = lines(
        *[
            say("content-preview-replaces", group=group.title[:40])
            for group in groups
            for kept in await context.services.encounters.of(group.id, context.player.number)
            if kept.name.casefold() == encounter.name.casefold()
        ],
        None if encounter.shipped else say("encounter-preview-secret"),
        None if encounter.shipped or groups or source else say("encounter-preview-no-group"),
    )
    for post in await asyncio.to_thread(preview_posts, context.speaker, alphabet, encounter, ending, rows):
        await context.whisper(post)
