"""Everything that the demo page draws, as one JSON value."""

from app.demo.telegram import wire
from app.demo.telegram.humans import Humans
from app.demo.telegram.models import Chat, User

MESSAGES_SHOWN = 100


def snapshot(humans: Humans, group: Chat) -> wire.Json:
    world = humans.world
    return {
        "version": world.changes.count,
        "bot": wire.user(world.bot),
        "inlineMode": humans.profile.inline_mode,
        "group": _chat(group),
        "groups": [
            {"id": chat.id, "title": chat.title}
            for chat in world.chats.values()
            if not chat.is_private and not chat.migrated_to
        ],
        "people": [_person(humans, user, group) for user in world.users.values()],
    }


def _chat(chat: Chat) -> wire.Json:
    messages = [wire.message(message) for message in chat.messages[-MESSAGES_SHOWN:]]
    return {"id": chat.id, "title": chat.title, "messages": messages}


def _person(humans: Humans, user: User, group: Chat) -> wire.Json:
    profile, chat = humans.profile, humans.private_chat(user)
    menu = profile.menu_button_for(user)
    return {
        "id": user.id,
        "name": user.first_name,
        "username": user.username,
        "client": humans.world.clients[user.id],
        "inGroup": group.has(user),
        "language": user.language_code,
        "chat": _chat(chat),
        "started": chat.has(humans.world.bot),
        "description": profile.description_for(user),
        "menuButton": {"text": menu.text, "url": menu.web_app.url} if menu.web_app else None,
        "privateCommands": [command.model_dump() for command in profile.commands_for(user, chat)],
        "groupCommands": [command.model_dump() for command in profile.commands_for(user, group)],
    }
