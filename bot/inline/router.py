"""Answers inline queries, and taps on the cards that come of them."""

import hashlib
import logging
from contextlib import suppress

from aiogram import Bot, F, Router
from aiogram.enums import ChatType
from aiogram.exceptions import AiogramError
from aiogram.types import CallbackQuery, ChosenInlineResult, InlineQuery, InlineQueryResultsButton, Message

from bot.buttons import Call
from bot.delivery.sender import Address
from bot.handlers.commands import Command
from bot.handlers.context import Dependencies, RequestContext
from bot.handlers.filters import when
from bot.handlers.membership import meet_group, meet_player
from bot.handlers.router import carry_out
from bot.inline.card_jobs import CLOSE_CARD
from bot.inline.cards import ACCEPT, WITHDRAW, challenge_article
from bot.inline.offers import offers_for
from bot.inline.posted import Posted
from bot.links import CHALLENGE
from bot.orders.words.morphology import load_dictionary
from bot.shortening import shortened
from engine.protocol.refusal import Refusal
from engine.services import Services
from engine.services.challenges.tickets import Ticket
from engine.services.people.players import Player
from engine.store.jobs.queue import Job
from locales.speaker import Speaker

ANSWER_SECONDS = 8
LONGEST_UNREAD = 20

log = logging.getLogger(__name__)


def inline_router() -> Router:
    router = Router()
    router.inline_query.register(_on_query)
    router.chosen_inline_result.register(_on_pick, when(F.inline_message_id))
    router.callback_query.register(_on_tap, when(F.inline_message_id))
    router.message.register(_on_posted, _is_via_us)
    return router


async def _on_query(query: InlineQuery, bot: Bot, dependencies: Dependencies) -> None:
    """Only the challenger's name is stored, for a tap on their card will not say whose it is."""
    services = dependencies.services
    player = await meet_player(dependencies, query.from_user, in_private=False)
    await load_dictionary()
    offers, now = offers_for(query.query), int(services.store.now())
    nonce = hashlib.blake2b(query.id.encode(), digest_size=4).digest()
    tickets = [Ticket(player.number, now, pace, player.language, nonce, each) for each, pace in offers.duels]
    articles = [
        challenge_article(ticket, services.challenging.tickets.write(ticket), player.name)
        for ticket in tickets
    ]
    # A ticket serves once, and is its asker's alone, so no answer may be cached.
    answer = query.answer([*articles], cache_time=0, is_personal=True, button=_hint(player, offers.unread))
    try:
        await bot(answer, ANSWER_SECONDS)
    except AiogramError as error:
        log.debug("An inline query went unanswered: %s", type(error).__name__)


def _hint(player: Player, unread: str) -> InlineQueryResultsButton | None:
    say = Speaker(player.language).say
    if unread:
        text = say("challenge-unread", words=shortened(unread, LONGEST_UNREAD))
    elif not player.reachable:
        text = say("challenge-start-first")
    else:
        return None
    return InlineQueryResultsButton(text=text, start_parameter=CHALLENGE)


async def _on_pick(pick: ChosenInlineResult, dependencies: Dependencies) -> None:
    """Telegram tells of this only if the host has asked for it. It lets an untouched card show its expiry."""
    assert pick.inline_message_id
    with suppress(Refusal):
        await _ticket_on(dependencies.services, pick.inline_message_id, pick.result_id)
        await _close_when_due(dependencies.services, pick.inline_message_id, pick.result_id)


async def _is_via_us(message: Message, bot: Bot) -> bool:
    return message.via_bot is not None and message.via_bot.id == bot.id and not message.forward_origin


async def _on_posted(message: Message, dependencies: Dependencies) -> None:
    """Its words are the bot's own, and no order."""
    services = dependencies.services
    if message.chat.type != ChatType.PRIVATE:
        await meet_group(dependencies, message.chat, None if message.sender_chat else message.from_user)
    data = message.reply_markup.inline_keyboard[0][0].callback_data if message.reply_markup else None
    with suppress(Refusal):
        ticket = services.challenging.tickets.read(Call.unpack(data or "").room)
        await Posted(services.store).note_chat(services.challenging.room_id(ticket), message.chat.id)


async def _on_tap(tap: CallbackQuery, dependencies: Dependencies) -> None:
    context = RequestContext(
        dependencies=dependencies,
        player=await meet_player(dependencies, tap.from_user, in_private=False),
        group=None,
        address=Address(tap.from_user.id),
        call=Call.unpack(tap.data or ""),
        command_id=dependencies.services.opaque(tap.id),
        message_id=0,
        tap=tap,
    )
    await carry_out(context, dict.fromkeys((ACCEPT, WITHDRAW), Command(_answer_challenge)))


async def _answer_challenge(context: RequestContext) -> None:
    assert context.tap
    assert context.tap.inline_message_id
    services, card, player = context.services, context.tap.inline_message_id, context.player.number
    challenging, ticket = services.challenging, await _ticket_on(services, card, context.call.room)
    await Posted(services.store).note_instance(challenging.room_id(ticket), context.tap.chat_instance)
    try:
        if context.call.command == WITHDRAW:
            await challenging.withdraw(ticket, card, player)
            await context.notify(context.say("challenge-closed", fate="withdrawn"))
        else:
            room = await challenging.accept(ticket, card, player, context.command_id)
            shown = context.dependencies.links.shown(room.id)
            await context.lead_to_private(context.say("challenge-accepted"), shown)
    finally:
        await _close_when_due(services, card, challenging.tickets.write(ticket))


async def _ticket_on(services: Services, card: str, written: str) -> Ticket:
    ticket = services.challenging.tickets.read(written)
    if not await Posted(services.store).bind(card, services.challenging.room_id(ticket)):
        raise Refusal("challenge-refusal-unknown")
    return ticket


async def _close_when_due(services: Services, card: str, written: str) -> None:
    await services.store.jobs.schedule(Job(CLOSE_CARD, card, written))
