"""What a person's Telegram app does to a text or a link before Telegram gets it."""

from collections.abc import Iterable
from urllib.parse import unquote, unquote_plus, urlsplit

from app.demo.telegram.entities import utf16_length
from app.demo.telegram.models import Client, Entity, User


def typed(text: str, client: Client, picked: Iterable[User] = ()) -> tuple[str, list[Entity]]:
    """The text as it is sent. Each of `picked`, in order, was chosen from the list at an `@` and their name.

    Raises ValueError if the text does not name one of them.
    """
    sent, rest, entities = "", text.replace("\t", "  " if client == "desktop" else " "), []
    for user in picked:
        before, rest = rest.split(f"@{user.first_name}", 1)
        sent += before
        if user.username:
            sent += f"@{user.username}"
        else:
            offset, length = utf16_length(sent), utf16_length(user.first_name)
            entities.append(Entity(type="text_mention", offset=offset, length=length, user=user))
            sent += user.first_name
    return sent + rest, entities


def shared(url: str, client: Client) -> str:
    """The message that a `t.me/share/url` link prepares."""
    decode = unquote if client == "ios" else unquote_plus
    query = dict(pair.partition("=")[::2] for pair in urlsplit(url).query.split("&"))
    return "\n".join(decode(query.get(name, "")) for name in ("url", "text"))
