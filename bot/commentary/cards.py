"""What the chat says of commentators: their names, a player's question, and the answer to their command."""

from aiogram.types import InlineKeyboardButton as Button
from markupsafe import Markup

from bot.buttons import Call, Row, button
from bot.cards import Sheet
from bot.cards.parts import title
from bot.commentary.lines import naming, with_standing
from bot.delivery.limits import Urgency
from bot.delivery.sent_cards import Card
from bot.post import Post, bold, lines, paragraphs, quote
from engine.lobby.commentators import ACCEPT, ADD, DECLINE, REMOVE
from engine.protocol.commentary import Commentary
from engine.protocol.prompt import Option
from locales.speaker import Speaker

TAP = "commentary"
QUESTION = "commentators"
ANSWERS = {"yes": ACCEPT.action, "no": DECLINE.action}
"""By the word in a button's data, which has no room for an action's name."""
ASK_TO_REMOVE, REMOVE_NOW, FOLLOW = "drop", "sure", "follow"


def question_card(sheet: Sheet, namings: int) -> Card:
    """It rings for each new name, and once more if the lobby closes before its reader has answered."""
    commentary = sheet.view.commentary
    if not (commentary and commentary.answer):
        return Card(QUESTION, None)
    post, edition = _question(sheet, commentary), f"{namings} {sheet.view.status}"
    return Card(QUESTION, post, edition, may_post=commentary.answer == "awaited", edits=Urgency.ECHO)


def _question(sheet: Sheet, commentary: Commentary) -> Post:
    speaker = sheet.speaker
    asking = (
        "commentary-chat-question"
        if commentary.answer == "awaited"
        else f"commentary-chat-{commentary.answer}"
    )
    text = paragraphs(
        lines(title(sheet), naming(speaker, commentary)), speaker(commentary.terms), bold(speaker.say(asking))
    )
    return Post.of(text, _answers(speaker, sheet.view.id, commentary))


def overview(heading: Markup, speaker: Speaker, subject: str, commentary: Commentary, *more: Row) -> Post:
    options = _options(commentary)
    removals = [
        [button(f"✖ {speaker(choice.label)}", Call(TAP, subject, f"{ASK_TO_REMOVE} {choice.value}"))]
        for choice in (options[REMOVE.action].params[0].labelled() if REMOVE.action in options else [])
    ]
    text = paragraphs(
        lines(heading, with_standing(speaker, commentary) or speaker.say("commentary-chat-nobody")),
        quote([speaker(commentary.terms)], folded=commentary.answer != "awaited" and bool(commentary.names)),
        speaker.say("commentary-chat-how") if ADD.action in options else None,
        speaker.say("commentary-chat-live") if more else None,
    )
    return Post.of(text, _answers(speaker, subject, commentary), *more, *removals)


def _answers(speaker: Speaker, subject: str, commentary: Commentary) -> list[Button]:
    options = _options(commentary)
    return [
        button(
            speaker(option.label),
            Call(TAP, subject, f"{word} {option.params[0].values()[0]}"),
            "success" if option.primary else None,
        )
        for word, action in ANSWERS.items()
        if (option := options.get(action))
    ]


def _options(commentary: Commentary) -> dict[str, Option]:
    return {option.action: option for option in commentary.options}
