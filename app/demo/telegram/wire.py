"""Writes users, chats and messages in the Bot API's JSON."""

from dataclasses import asdict

from app.demo.telegram.models import Chat, Document, Message, Photo, Status, User

Json = dict[str, object]

ADMIN_RIGHTS = (
    "can_manage_chat",
    "can_delete_messages",
    "can_manage_video_chats",
    "can_restrict_members",
    "can_promote_members",
    "can_change_info",
    "can_invite_users",
    "can_post_stories",
    "can_edit_stories",
    "can_delete_stories",
)
NEWER_RIGHTS = {"can_send_welcome_messages": (10, 3)}
"""Each with the version of the Bot API that brought it."""
GIFT_TYPES = (
    "unlimited_gifts",
    "limited_gifts",
    "unique_gifts",
    "premium_subscription",
    "gifts_from_channels",
)


def present(**fields: object) -> Json:
    """The Bot API leaves out what is absent, where other APIs would write null."""
    return {name: value for name, value in fields.items() if value is not None}


def user(who: User) -> Json:
    return present(**asdict(who))


def chat(where: Chat) -> Json:
    name = {"first_name" if where.is_private else "title": where.title}
    return present(id=where.id, type=where.type, is_forum=where.is_forum or None, **name)


def full_chat(where: Chat) -> Json:
    gifts = dict.fromkeys(GIFT_TYPES, False)
    return chat(where) | {"accent_color_id": 0, "max_reaction_count": 11, "accepted_gift_types": gifts}


def member(who: User, status: Status, version: tuple[int, int]) -> Json:
    rights = [*ADMIN_RIGHTS, *(right for right, since in NEWER_RIGHTS.items() if since <= version)]
    details: dict[Status, Json] = {
        "creator": {"is_anonymous": False},
        "administrator": {"is_anonymous": False, "can_be_edited": False, **dict.fromkeys(rights, True)},
        "kicked": {"until_date": 0},
    }
    return {"status": status, "user": user(who), **details.get(status, {})}


def file(kept: Photo | Document) -> Json:
    return {"file_id": kept.file_id, "file_unique_id": kept.file_id[:16], "file_size": len(kept.data)}


def message(sent: Message, *, quoted: bool = False) -> Json:
    # In a topic, a message that answers nothing is shown as a reply to the one that opened the topic.
    parent = sent.reply_to or (sent.chat.message(sent.topic.id) if sent.topic else None)
    origin = sent.forwarded_from and {
        "type": "user",
        "date": sent.date,
        "sender_user": user(sent.forwarded_from),
    }
    rows = [[button.model_dump(exclude_none=True) for button in row] for row in sent.keyboard]
    return present(
        message_id=sent.id,
        date=sent.date,
        chat=chat(sent.chat),
        sender_chat=sent.sender_chat and chat(sent.sender_chat),
        message_thread_id=_thread_id(sent),
        is_topic_message=True if sent.topic else None,
        reply_to_message=message(parent, quoted=True)
        if parent and parent is not sent and not quoted
        else None,
        forward_origin=origin,
        via_bot=sent.via_bot and user(sent.via_bot),
        edit_date=sent.edit_date,
        reply_markup={"inline_keyboard": rows} if rows else None,
        **{"from": user(sent.sender)},
        **_content(sent),
        **sent.service,
    )


def _content(sent: Message) -> Json:
    entities = [entity.model_dump(exclude_none=True) for entity in sent.entities] or None
    if sent.document:
        return _document(sent.document) | {"caption": sent.text or None, "caption_entities": entities}
    if sent.photo is None:
        return {"text": sent.text or None, "entities": entities}
    size = file(sent.photo) | {"width": sent.photo.width, "height": sent.photo.height}
    return {"photo": [size], "caption": sent.text or None, "caption_entities": entities}


def _document(document: Document) -> Json:
    """An animation is given as a document too."""
    plain = file(document) | {"file_name": document.name, "mime_type": document.content_type}
    if document.size is None:
        return {"document": plain}
    width, height = document.size
    return {"document": plain, "animation": plain | {"width": width, "height": height, "duration": 0}}


def _thread_id(sent: Message) -> int | None:
    """A chain of replies in a supergroup has a thread id too, though nothing can be sent to it."""
    if sent.topic:
        return sent.topic.id
    if sent.reply_to and sent.chat.type == "supergroup":
        return _thread_id(sent.reply_to) or sent.reply_to.id
    return None
