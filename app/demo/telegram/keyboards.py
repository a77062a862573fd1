"""Checks an inline keyboard against Telegram's limits."""

from app.demo.telegram.errors import BadRequest, Unsupported
from app.demo.telegram.links import is_button_url, is_web_app_url
from app.demo.telegram.models import Button, Chat, Keyboard
from app.demo.telegram.parameters import ReplyMarkup

ROW_LIMIT = 8
BUTTON_LIMIT = 100
DATA_BYTES = 64
COPY_LIMIT = 256
DISABLED_SINCE = (10, 3)
STYLES = (None, "danger", "success", "primary")


def checked_keyboard(markup: ReplyMarkup | None, chat: Chat | None, version: tuple[int, int]) -> Keyboard:
    """With no chat, it is for a message that a user may send anywhere."""
    if markup is None:
        return ()
    if markup.inline_keyboard is None:
        raise Unsupported("keyboards other than inline ones")
    rows = tuple(row for row in markup.inline_keyboard if row)
    if version < DISABLED_SINCE:
        rows = tuple(tuple(button.model_copy(update={"disabled": None}) for button in row) for row in rows)
    if sum(map(len, rows)) > BUTTON_LIMIT or any(len(row) > ROW_LIMIT for row in rows):
        raise BadRequest("reply markup is too long")
    for row in rows:
        for button in row:
            _check(button, chat)
    return rows


def check_web_app_url(url: str, owner: str) -> None:
    if not is_web_app_url(url):
        raise BadRequest(f"{owner} Web App URL '{url}' is invalid: Only HTTPS links are allowed")


def _check(button: Button, chat: Chat | None) -> None:
    purposes = button.model_dump(exclude={"text", "style"}, exclude_none=True)
    if not button.text:
        raise BadRequest("can't parse inline keyboard button: Button text must be non-empty")
    if button.style not in STYLES:
        raise BadRequest("can't parse inline keyboard button: Invalid button style specified")
    if not purposes:
        raise BadRequest(
            "can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard"
        )
    if len(purposes) > 1:
        raise BadRequest("BUTTON_TYPE_INVALID")
    if button.callback_data is not None and not 1 <= len(button.callback_data.encode()) <= DATA_BYTES:
        raise BadRequest("BUTTON_DATA_INVALID")
    if button.copy_text and not 1 <= len(button.copy_text.text) <= COPY_LIMIT:
        raise BadRequest("BUTTON_COPY_TEXT_INVALID")
    if button.url is not None and not is_button_url(button.url):
        raise BadRequest(f"inline keyboard button URL '{button.url}' is invalid: Wrong HTTP URL")
    if button.web_app:
        check_web_app_url(button.web_app.url, "inline keyboard button")
        if not (chat and chat.is_private):
            raise BadRequest("BUTTON_TYPE_INVALID")
