"""The message that ends a battle."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.buttons import Call, button, link
from bot.cards import Sheet
from bot.cards.battle import open_button
from bot.cards.fitting import Section, make_room
from bot.cards.lesson import lesson_end
from bot.cards.parts import folded_proof, master, scores, title, with_news
from bot.matchmaking.cards import strangers_row
from bot.post import MOST_CAPTION, MOST_TEXT, Post, bold, code, italic, joined, length, lines, paragraphs
from engine.protocol.events import Line
from engine.protocol.text import Text
from engine.protocol.view import Result

ROOM_FOR_STANDINGS = 2400
ROOM_FOR_AUDIT = 200
"""Of a caption."""


def result_card(
    sheet: Sheet, result: Result, private: bool, recap: Sequence[Text] = (), most: int = MOST_TEXT
) -> Post:
    """`recap` tells how it was won."""
    if sheet.view.tutorial:
        return lesson_end(sheet, result)
    speaker = sheet.speaker
    verdict = speaker.say("card-verdict", verdict=result.verdict) if result.verdict else None
    names = [
        joined(" · ", bold(speaker.inline(standing.name)), speaker(standing.kit))
        for standing in result.standings
    ]
    summaries = (italic(speaker(standing.summary)) for standing in result.standings)
    standings = Section(lines(*map(lines, names, summaries)), lines(*names))
    proof = [
        speaker.say("card-seed"),
        code(result.seed),
        speaker.say("card-last-hash"),
        code(result.last_hash),
    ]
    heading = lines(result_heading(sheet, result), verdict, recap_lines(sheet, recap))
    unrated = (
        None if result.rated else speaker.say("gm-chat-altered" if result.altered else "panel-not-rated")
    )
    counted = speaker.say("gm-chat-overrides", count=result.overrides) if result.overrides else None

    def compose(audit: Markup) -> Markup:
        summary = lines(title(sheet), master(sheet), scores(sheet), standings.text)
        return paragraphs(heading, summary, lines(unrated, counted, audit), folded_proof(sheet, proof))

    spare = most - length(compose(Markup())) + length(standings.text or Markup())
    room = min(ROOM_FOR_STANDINGS, spare - (ROOM_FOR_AUDIT if result.audit else 0))
    make_room(room, [standings], [standings, standings])
    text = with_news(sheet, [Line(text=summary) for summary in result.audit], most, compose)
    rematch = button(f"🔁 {speaker.say('button-rematch')}", sheet.call("rematch"), "success")
    if tournament_doc := sheet.view.tournament:
        rematch = button(f"🏟 {speaker.say('cup-chat-bracket')}", Call("bracket", tournament_doc))
    if sheet.view.campaign:
        rematch = button(
            f"📜 {speaker.say('campaign-button-chronicle')}", Call("chronicle", sheet.view.campaign)
        )
    exports = [
        button(speaker.say(f"export-button-{kind}"), sheet.call("export", kind))
        for kind in ("animation", "record", "journal")
    ]
    is_offered = sheet.view.role != "commentator" or sheet.view.tournament
    onward = [
        rematch if is_offered else None,
        open_button(sheet, private) if sheet.links.public_url else None,
    ]
    return Post.of(text, exports, onward, strangers_row(sheet))


def pictured_result(sheet: Sheet, result: Result, recap: Sequence[Text], picture: bytes) -> Post:
    """A group's. Its standings and its audit give way to fit a caption, and failing that the picture does."""
    whole = result_card(sheet, result, False, recap)
    captioned = result_card(sheet, result, False, recap, MOST_CAPTION)
    return captioned.with_picture(picture, whole) if length(Markup(captioned.html)) <= MOST_CAPTION else whole


def result_heading(sheet: Sheet, result: Result) -> Markup:
    return joined(" ", "🏆" if result.winners else "🤝", bold(sheet.speaker(result.text)))


def recap_lines(sheet: Sheet, recap: Sequence[Text]) -> Markup:
    return lines(*map(sheet.speaker, recap))


def shared_result(sheet: Sheet) -> Post:
    """What a player sends to any chat: who fought, who won, and the way to the replay."""
    result, speaker = sheet.view.result, sheet.speaker
    assert result is not None
    names = joined(", ", *(speaker.inline(standing.name) for standing in result.standings))
    replay = link(speaker.say("export-button-replay"), sheet.links.from_group(sheet.view.id))
    return Post.of(paragraphs(result_heading(sheet, result), lines(title(sheet), names)), [replay])
