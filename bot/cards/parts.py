"""The pieces that several cards share."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from bot.cards import Sheet
from bot.cards.dice import thrown, working
from bot.post import bold, code, countdown, joined, length, lines, quote
from bot.shortening import shortened
from engine.protocol.events import Line
from engine.protocol.scene import Item, Lot, Track
from engine.protocol.view import ClockFace
from locales.speaker import Speaker

TEAM_MARKS = "🔵🔴🟢🟣🟡🟤🟠⚪"
"""As near as may be to the sides' colours on the map."""
_TONE_MARKS = {"good": "✅", "bad": "💥", "alert": "❗", "talk": "💬", "notice": "📣", "narration": "📖"}
LONGEST_NARRATION = 120
"""The whole of it has come as a message of its own."""


def title(sheet: Sheet) -> Markup:
    return joined(" ", "⚔️", bold(sheet.speaker(sheet.view.title)))


def master(sheet: Sheet) -> str | None:
    return f"⚖️ {sheet.speaker.say('gm-chat-card', gm=sheet.view.gm)}" if sheet.view.gm else None


def broadcast_line(sheet: Sheet) -> str | None:
    broadcast = sheet.view.broadcast
    return f"📺 {sheet.speaker.say('card-broadcast', caption=broadcast.caption)}" if broadcast else None


def seal(sheet: Sheet, *small_print: str) -> Markup:
    return folded_proof(sheet, [sheet.speaker.say("card-seal"), code(sheet.view.commitment)], small_print)


def folded_proof(sheet: Sheet, proof: Sequence[str], small_print: Sequence[str] = ()) -> Markup:
    """A folded quote still shows three lines, so two go before the proof, whose own first is a label."""
    say = sheet.speaker.say
    return quote([*small_print, bold(say("panel-proof")), say("panel-unfold"), *proof], folded=True)


def time_left(sheet: Sheet, clock: ClockFace | None, key: str = "card-time-ends") -> Markup | None:
    return joined(" ", "⏱", sheet.speaker.say(key), countdown(clock.deadline)) if clock else None


def headline_and_tracks(sheet: Sheet) -> tuple[str, str]:
    """A track that the headline gives is not given again, and the headline gains its limit."""
    headline, others = sheet.speaker(sheet.view.headline), []
    for track in (track for track in sheet.view.tracks if track.side is None):
        first, dot, rest = headline.partition(" · ")
        if first == f"{sheet.speaker(track.label)} {track.value}":
            headline = _track(sheet, track) + dot + rest
        else:
            others.append(_track(sheet, track))
    return headline, " · ".join(others)


def scores(sheet: Sheet) -> str:
    """The tracks that belong to sides."""
    owned = (track for track in sheet.view.tracks if track.side is not None)
    return " · ".join(f"{team_mark(track.side or 0)} {_track(sheet, track)}" for track in owned)


def _track(sheet: Sheet, track: Track) -> str:
    return f"{sheet.speaker.inline(track.label)} {track.value}" + (f"/{track.max}" if track.max else "")


def order_of_play(sheet: Sheet) -> Markup:
    view, speaker = sheet.view, sheet.speaker
    throws = {lot.seat: _throws(lot) for lot in view.lottery if lot.throws}
    return lines(
        *(
            joined(
                " ",
                "☠️" if place.out else "▶️" if place.active else "▫️",
                side_mark(sheet, place.side),
                bold(speaker.inline(place.name)) if place.active else speaker.inline(place.name),
                f"· {speaker(place.note)}" if place.note else None,
                f"· 🎲 {throws[place.seat]}" if place.seat in throws and not place.note else None,
            )
            for place in view.order
        )
    )


def counted(speaker: Speaker, item: Item) -> str:
    return speaker(item.name) + (f"\N{NO-BREAK SPACE}×{item.count}" if item.count else "")


def team_mark(side: int) -> str:
    return TEAM_MARKS[side % len(TEAM_MARKS)]


def side_mark(sheet: Sheet, side: int | None) -> str | None:
    """Only where names alone do not tell the sides apart."""
    view = sheet.view
    in_teams = len({place.side for place in view.order}) < len({place.seat for place in view.order})
    is_needed = in_teams or any(unit.tag for unit in view.units)
    return team_mark(side) if is_needed and side is not None else None


def log_line(sheet: Sheet, line: Line, briefly: bool = False) -> Markup:
    """Briefly, it goes without its working."""
    words = sheet.speaker(line.text)
    if line.tone == "narration":
        words = shortened(" ".join(words.split()), LONGEST_NARRATION)
    said = joined(" ", _TONE_MARKS.get(line.tone), words, thrown(line.dice))
    return said if briefly else lines(said, *(working(sheet.speaker, reckoning) for reckoning in line.sums))


def with_news(sheet: Sheet, news: Sequence[Line], most: int, compose: Callable[[Markup], Markup]) -> Markup:
    """A text with as many of the latest lines as fit, so that no tag is ever cut in two.

    The working of the earlier lines goes before any line does.
    """
    told = [log_line(sheet, line) for line in news]
    text = compose(quote(told))
    for place in [place for place, line in enumerate(news) if line.sums][:-1]:
        if length(text) > most:
            told[place] = log_line(sheet, news[place], briefly=True)
            text = compose(quote(told))
    while told and length(text) > most:
        del told[0]
        text = compose(quote(["…", *told] if told else []))
    return text


def _throws(lot: Lot) -> str:
    first, *again = ("+".join(map(str, throw)) for throw in lot.throws)
    return " → ".join([f"{first} ({lot.bonus:+})" if lot.bonus else first, *again])
