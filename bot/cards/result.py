"""The message that ends a battle."""

from markupsafe import Markup

from bot.buttons import Call, button, link
from bot.cards import Sheet
from bot.cards.battle import open_button
from bot.cards.fitting import Section, make_room
from bot.cards.lesson import lesson_end
from bot.cards.parts import folded_proof, master, scores, title, with_news
from bot.post import MOST_TEXT, Post, bold, code, italic, joined, lines, paragraphs
from engine.protocol.events import Line
from engine.protocol.view import Result

ROOM_FOR_STANDINGS = 2400


def result_card(sheet: Sheet, result: Result, private: bool) -> Post:
    if sheet.view.tutorial:
        return lesson_end(sheet, result)
    speaker = sheet.speaker
    verdict = speaker.say("card-verdict", verdict=result.verdict) if result.verdict else None
    heading = joined(" ", "🏆" if result.winners else "🤝", bold(speaker(result.text)))
    names = [
        joined(" · ", bold(speaker.inline(standing.name)), speaker(standing.kit))
        for standing in result.standings
    ]
    summaries = (italic(speaker(standing.summary)) for standing in result.standings)
    standings = Section(lines(*map(lines, names, summaries)), lines(*names))
    make_room(ROOM_FOR_STANDINGS, [standings], [standings, standings])
    proof = [
        speaker.say("card-seed"),
        code(result.seed),
        speaker.say("card-last-hash"),
        code(result.last_hash),
    ]
    summary = paragraphs(
        lines(heading, verdict), lines(title(sheet), master(sheet), scores(sheet), standings.text)
    )
    unrated = (
        None if result.rated else speaker.say("gm-chat-altered" if result.altered else "panel-not-rated")
    )
    counted = speaker.say("gm-chat-overrides", count=result.overrides) if result.overrides else None

    def compose(audit: Markup) -> Markup:
        return paragraphs(summary, lines(unrated, counted, audit), folded_proof(sheet, proof))

    text = with_news(sheet, [Line(text=summary) for summary in result.audit], MOST_TEXT, compose)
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
    return Post.of(text, exports, [rematch, open_button(sheet, private) if sheet.links.public_url else None])


def shared_result(sheet: Sheet) -> Post:
    """What a player sends to any chat: who fought, who won, and the way to the replay."""
    result, speaker = sheet.view.result, sheet.speaker
    assert result is not None
    names = joined(", ", *(speaker.inline(standing.name) for standing in result.standings))
    heading = joined(" ", "🏆" if result.winners else "🤝", bold(speaker(result.text)))
    replay = link(speaker.say("export-button-replay"), sheet.links.from_group(sheet.view.id))
    return Post.of(paragraphs(heading, lines(title(sheet), names)), [replay])
