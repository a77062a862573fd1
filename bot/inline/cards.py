"""A challenge's card at each stage. It is text, as no file can be uploaded into an inline message."""

from collections.abc import Sequence

from aiogram.types import InlineKeyboardButton as Button
from aiogram.types import InlineQueryResultArticle, InputTextMessageContent

from bot.buttons import Call, button, link
from bot.cards import Sheet
from bot.cards.battle import battle_card, open_button
from bot.cards.lobby import group_lobby_card
from bot.cards.result import result_card
from bot.post import Post, bold, countdown, italic, joined, lines, paragraphs
from engine.lobby.settings import pace_name
from engine.protocol.text import Text
from engine.services.challenges.challenging import Fate
from engine.services.challenges.tickets import Ticket
from engine.services.rooms.room import CATALOGUES
from locales.speaker import Speaker

ACCEPT, WITHDRAW = "accept", "withdraw"


def challenge_article(ticket: Ticket, written: str, name: str) -> InlineQueryResultArticle:
    """An entry in the list of results, with the card that picking it posts."""
    speaker, catalogue = Speaker(ticket.language, [name]), CATALOGUES[ticket.setting.ruleset]
    say, terms = speaker.say, _terms(ticket, speaker)
    text = paragraphs(
        lines(joined(" ", "⚔️", bold(say("challenge-heading", name=speaker.names[0]))), say("challenge-how")),
        lines(bold(speaker(catalogue.name)), *terms),
        joined(" ", "⏱", say("challenge-expires"), countdown(ticket.expires_at)),
    )
    accept = button(say("challenge-accept"), Call(ACCEPT, written), "success")
    post = Post.of(text, [accept, button(say("challenge-withdraw"), Call(WITHDRAW, written))])
    return InlineQueryResultArticle(
        id=written,
        title=say("challenge-title", rules=catalogue.name, pace=pace_name(ticket.pace)),
        description=" · ".join(terms[1:]),
        input_message_content=InputTextMessageContent(message_text=post.html),
        reply_markup=post.keyboard,
    )


def closed_card(fate: Fate, speaker: Speaker) -> Post:
    """For a card that has no duel of its own. It names nobody, as the duel may be in another chat."""
    return Post.of(joined(" ", "⚔️", italic(speaker.say("challenge-closed", fate=fate))), [_again(speaker)])


def duel_card(sheet: Sheet, recap: Sequence[Text]) -> Post:
    """Of a group's buttons it keeps none that needs the bot to be in the chat."""
    view, speaker = sheet.view, sheet.speaker
    if view.result:
        replay = link(speaker.say("export-button-replay"), sheet.links.from_group(view.id))
        keys = [replay if sheet.links.public_url else None, _again(speaker)]
        return _with_keys(result_card(sheet, view.result, private=False, recap=recap), *keys)
    if view.lobby:
        post = group_lobby_card(sheet, view.lobby, page="")
        return _with_keys(post, _again(speaker)) if view.status == "cancelled" else post
    return _with_keys(battle_card(sheet, private=False), open_button(sheet, private=False))


def without_new_challenge(post: Post) -> Post:
    """A channel's message cannot have that button, and the bot is not told where a card is."""
    rows = ([key for key in row if key.switch_inline_query_current_chat is None] for row in post.rows)
    return post.model_copy(update={"rows": [row for row in rows if row]})


def challenge_button(speaker: Speaker) -> Button:
    """Asks for a chat, and opens the list of challenges there."""
    return Button(text=f"📨 {speaker.say('challenge-button')}", switch_inline_query="")


def _again(speaker: Speaker) -> Button:
    return Button(text=f"⚔️ {speaker.say('challenge-again')}", switch_inline_query_current_chat="")


def _with_keys(post: Post, *keys: Button | None) -> Post:
    return post.as_text.model_copy(update={"rows": [[key for key in keys if key]]})


def _terms(ticket: Ticket, speaker: Speaker) -> list[str]:
    """The pace comes first."""
    setting, catalogue = ticket.setting, CATALOGUES[ticket.setting.ruleset]
    ground = next(card for card in catalogue.maps if card.id == setting.map)
    readings = [
        (speaker.say("setting-pace"), pace_name(ticket.pace)),
        (speaker.say("setting-map"), ground.name),
        *(
            (speaker.say("setting-kit_set"), choice.label)
            for choice in catalogue.kit_sets
            if choice.value == setting.kit_set
        ),
        *(
            (speaker(rule.label), choice.label)
            for rule in catalogue.house_rules
            for choice in rule.choices
            if (rule.id, choice.value) in setting.house_rules
        ),
    ]
    return [f"{label}: {speaker(value)}" for label, value in readings]
