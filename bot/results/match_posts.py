"""What a tournament's group is shown of a match that has been decided in battle."""

from markupsafe import Markup

from bot.buttons import Row, link
from bot.cards import Sheet
from bot.cards.result import recap_lines, result_heading
from bot.post import MOST_CAPTION, Post, bold, joined, length, lines, paragraphs, struck
from bot.results.picture import Illustration
from bot.tournaments.round_cards import match_line
from bot.tournaments.sheet import TournamentSheet
from engine.tournaments.view import MatchView


def standing_heading(cup: TournamentSheet, match: MatchView) -> Markup:
    stage = cup.speaker.say("cup-headline-round", round=match.round, rounds=cup.view.rounds)
    return lines(joined(" · ", cup.title, stage), match_line(cup, match))


def corrected_heading(cup: TournamentSheet, match: MatchView | None) -> Markup:
    """`match` is how it stands now, if the same two still have it."""
    notice = joined(" ", "✏️", bold(cup.speaker.say("recap-corrected")))
    return lines(cup.title, notice, match_line(cup, match) if match else None)


def match_post(
    cup: TournamentSheet,
    heading: Markup,
    sheet: Sheet,
    drawn: Illustration | None,
    of_several: bool,
    stands: bool,
) -> Post:
    """`sheet` is the deciding battle's."""
    assert sheet.view.result is not None
    verdict = result_heading(sheet, sheet.view.result)
    story = recap_lines(sheet, drawn.lines if drawn else [])
    told = lines(cup.speaker.say("recap-deciding") if of_several else None, verdict, story)
    text = paragraphs(heading, told if stands else struck(told))
    keys = _keys(cup, sheet)
    caption = text if length(text) <= MOST_CAPTION else heading
    return (
        Post.of(caption, keys).with_picture(drawn.picture, Post.of(text, keys))
        if drawn
        else Post.of(text, keys)
    )


def final_post(cup: TournamentSheet, sheet: Sheet, gif: bytes) -> Post:
    """It gives no score, as it shows the battle as it was played whatever is ruled later."""
    say = cup.speaker.say
    caption = lines(cup.title, f"🎞 {say('recap-final')}")
    private = link(say("export-button-in-private"), sheet.links.shown(sheet.view.id))
    instead = Post.of(paragraphs(caption, say("recap-no-animation")), [private])
    return Post.of(caption).with_file(f"fogarena-{sheet.view.id}.gif", gif, instead)


def _keys(cup: TournamentSheet, sheet: Sheet) -> Row:
    replay = link(cup.speaker.say("export-button-replay"), sheet.links.from_group(sheet.view.id))
    return [replay, cup.button("cup-chat-bracket", "bracket")]
