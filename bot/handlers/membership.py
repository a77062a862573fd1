"""Follows where the bot may write: who started or blocked it, which groups have it, and under what id."""

from aiogram import F, Router
from aiogram.enums import ChatType
from aiogram.types import Chat, ChatMemberUpdated, Message, User

from bot.delivery.outbox import Letter
from bot.handlers.context import Dependencies
from bot.handlers.filters import when
from bot.handlers.personal import GREETING, group_greeting
from bot.membership import is_in
from engine.services.people.groups import Group
from engine.services.people.players import Player
from locales import language_for
from locales.speaker import Speaker


def membership_router() -> Router:
    router = Router()
    router.my_chat_member.register(_on_private_change, when(F.chat.type == ChatType.PRIVATE))
    router.my_chat_member.register(_on_group_change, when(F.chat.type != ChatType.CHANNEL))
    router.message.register(_on_upgrade, when(F.migrate_to_chat_id | F.migrate_from_chat_id))
    router.message.register(_on_write_access, when(F.write_access_allowed))
    router.message.register(_on_leaving, when(F.left_chat_member))
    return router


async def meet_player(dependencies: Dependencies, user: User, in_private: bool) -> Player:
    """Someone who has just come within reach is sent what they could not be sent before."""
    players = dependencies.services.players
    was_reachable = (await players.get(user.id)).reachable
    language = language_for(user.language_code) if user.language_code else None
    player = await players.meet(user.id, user.full_name, language, in_private, user.username, user.first_name)
    if player.reachable and not was_reachable:
        for room in await dependencies.services.rooms.active_of(user.id):
            # The command that they came with may ask for the same card, and goes first.
            await dependencies.sent_messages.refresh(room.id, user.id, after=1)
    return player


async def meet_group(dependencies: Dependencies, chat: Chat, user: User | None = None) -> Group:
    group = await dependencies.services.groups.at(chat.id)
    if user:
        await dependencies.services.groups.note_visit(group.id, user.id)
    if chat.title and chat.title != group.title:
        group = await dependencies.services.groups.update(group.id, title=chat.title)
    if not group.reachable:
        group = await dependencies.services.groups.update(group.id, reachable=True)
        await _refresh_cards(dependencies, group)
    return group


async def _on_private_change(change: ChatMemberUpdated, dependencies: Dependencies) -> None:
    if is_in(change.new_chat_member):
        await meet_player(dependencies, change.from_user, in_private=True)
    else:
        await dependencies.services.players.lose_touch(change.chat.id)
        await dependencies.services.searching.stop(change.chat.id, "blocked")


async def _on_group_change(change: ChatMemberUpdated, dependencies: Dependencies) -> None:
    groups = dependencies.services.groups
    if not is_in(change.new_chat_member):
        await groups.update((await groups.at(change.chat.id)).id, reachable=False)
        return
    group = await meet_group(dependencies, change.chat, change.from_user)
    await _refresh_cards(dependencies, group)
    if not is_in(change.old_chat_member) and group.id == str(change.chat.id):
        speaker = Speaker(group.language or language_for(change.from_user.language_code))
        await dependencies.outbox.post(change.chat.id, Letter(id=GREETING, post=group_greeting(speaker)))


async def _on_upgrade(message: Message, dependencies: Dependencies) -> None:
    old, new = message.migrate_from_chat_id or message.chat.id, message.migrate_to_chat_id or message.chat.id
    await dependencies.services.groups.upgrade(old, new)
    await _refresh_cards(dependencies, await dependencies.services.groups.at(new))


async def _on_leaving(message: Message, dependencies: Dependencies) -> None:
    assert message.left_chat_member
    groups = dependencies.services.groups
    group, player = await groups.at(message.chat.id), message.left_chat_member.id
    await groups.note_leaving(group.id, player)
    await dependencies.services.lobby_alerts.stop(group.id, player)


async def _on_write_access(message: Message, dependencies: Dependencies) -> None:
    if message.from_user:
        await meet_player(dependencies, message.from_user, in_private=True)


async def _refresh_cards(dependencies: Dependencies, group: Group) -> None:
    for room in await dependencies.services.rooms.active_in(group.id):
        await dependencies.sent_messages.try_again(room.id)
    for tournament_doc in await dependencies.services.tournaments.in_group(group.id):
        if tournament_doc.tournament.active:
            await dependencies.sent_messages.try_again(tournament_doc.id)
    for document in await dependencies.services.campaigns.in_group(group.id):
        if document.campaign.active:
            await dependencies.sent_messages.try_again(document.id)
