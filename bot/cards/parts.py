"""The pieces that several cards share."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from bot.cards import Sheet
from bot.post import bold, code, countdown, joined, length, lines, quote
from engine.core.events import Die, Line
from engine.core.view import ClockFace

TEAM_MARKS = "🔵🔴🟢🟡🟣🟠🟤⚪"
_DIE_MARKS = {"dropped": "<s>{}</s>", "gm": "{}⚖️"}
_TONE_MARKS = {"good": "✅", "bad": "💥", "alert": "❗", "talk": "💬"}


def title(sheet: Sheet) -> Markup:
    return joined(" ", "⚔️", bold(sheet.speaker(sheet.view.title)))


def master(sheet: Sheet) -> str | None:
    return f"⚖️ {sheet.speaker.say('gm-chat-card', gm=sheet.view.gm)}" if sheet.view.gm else None


def seal(sheet: Sheet, *small_print: str) -> Markup:
    return quote([*small_print, sheet.speaker.say("card-seal"), code(sheet.view.commitment)], folded=True)


def time_left(sheet: Sheet, clock: ClockFace | None, key: str = "card-time-ends") -> Markup | None:
    return joined(" ", "⏱", sheet.speaker.say(key), countdown(clock.deadline)) if clock else None


def tracks(sheet: Sheet) -> str:
    return " · ".join(
        f"{sheet.speaker(track.label)} {track.value}" + (f"/{track.max}" if track.max else "")
        for track in sheet.view.tracks
    )


def order_of_play(sheet: Sheet) -> Markup:
    view, speaker = sheet.view, sheet.speaker
    throws = {lot.seat: " → ".join("+".join(map(str, throw)) for throw in lot.throws) for lot in view.lottery}
    in_teams = len({place.side for place in view.order}) < len({place.seat for place in view.order})
    return lines(
        *(
            joined(
                " ",
                "☠️" if place.out else "▶️" if place.active else "▫️",
                team_mark(place.side) if in_teams else None,
                bold(speaker.inline(place.name)) if place.active else speaker.inline(place.name),
                f"· {speaker(place.note)}" if place.note else None,
                f"· 🎲 {throws[place.seat]}" if place.seat in throws else None,
            )
            for place in view.order
        )
    )


def team_mark(side: int) -> str:
    return TEAM_MARKS[side % len(TEAM_MARKS)]


def log_line(sheet: Sheet, line: Line) -> Markup:
    return joined(" ", _TONE_MARKS.get(line.tone), sheet.speaker(line.text), _dice(line.dice))


def with_news(sheet: Sheet, news: Sequence[Line], most: int, compose: Callable[[Markup], Markup]) -> Markup:
    """A text with as many of the latest lines as fit, so that no tag is ever cut in two."""
    told = [log_line(sheet, line) for line in news]
    text = compose(quote(told))
    while told and length(text) > most:
        del told[0]
        text = compose(quote(["…", *told]))
    return text


def _dice(dice: Sequence[Die]) -> Markup | None:
    faces = (Markup(_DIE_MARKS.get(die.mark or "", "{}")).format(die.value) for die in dice)
    return joined("\N{NO-BREAK SPACE}", "🎲", joined("·", *faces)) if dice else None
