"""A player's private chat with the bot, in the local Telegram."""

PATIENCE_SECONDS = 120
WINDOW_SECONDS = 3.5
"""In which the bot sends a chat at most three messages and edits."""


def newest(server, user, wanted):
    messages = reversed(server.telegram.private_chat(user).messages)
    return next((message for message in messages if message.sender.is_bot and wanted(message)), None)


async def arrival(server, user, wanted, after=0):
    """Waits for a message of the bot's whose id is above `after`."""

    def found():
        return newest(server, user, lambda message: message.id > after and wanted(message))

    await server.telegram.until(found, PATIENCE_SECONDS)
    return found()


def last_id(server, user):
    return server.telegram.private_chat(user).last_message_id


def has_picture(message):
    return message.photo is not None


async def picture_for(server, user, text):
    """Writes to the bot, and gives the picture with which it answers."""
    sent = server.telegram.say(user, text)
    return (await arrival(server, user, has_picture, after=sent.id)).photo.data


async def tap_and_see_edit(server, user, label):
    message = _tap(server, user, label)
    shown = message.keyboard
    await server.telegram.until(lambda: message.keyboard != shown, PATIENCE_SECONDS)


async def result_card(server, user):
    await arrival(server, user, lambda message: "Animation" in message.labels)


async def export(server, user, label):
    """Taps a button under the result, and gives the file. A short journal comes as text."""
    before = last_id(server, user)
    card = _tap(server, user, label)
    answer = await arrival(server, user, lambda message: message.reply_to is card, after=before)
    assert answer.document or "[b]" in answer.text, answer
    return answer.document.data if answer.document else answer.text.encode()


def _tap(server, user, label):
    def button_on(message):
        return next((button for button in message.buttons if button.text.startswith(label)), None)

    message = newest(server, user, button_on)
    assert message, f"There is no button {label!r}:\n{server.telegram.private_chat(user)}"
    server.telegram.tap(user, message, button_on(message))
    return message
