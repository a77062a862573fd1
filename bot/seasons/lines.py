"""The lines and the keys that a season adds to a tournament's cards."""

from aiogram.types import InlineKeyboardButton as Button
from markupsafe import Markup

from bot.buttons import Call, Row, button
from bot.post import countdown, italic, joined, lines
from engine.tournaments.seasons.view import Appointment, Moment, SeasonView
from engine.tournaments.view import MatchView, TournamentView
from locales.speaker import Speaker


def dated(speaker: Speaker, season: SeasonView, moment: Moment) -> str:
    return speaker.say("season-moment-in-zone", moment=moment.label, zone=season.zone)


def coming_dates(view: TournamentView, speaker: Speaker) -> Markup | None:
    """The next round's date, and the end of late entry."""
    season = view.season
    if season is None or view.status in ("over", "cancelled"):
        return None
    number = season.round or 1
    date = season.rounds[number - 1].date if season.rounds else season.first_date
    told = []
    if date:
        told.append(
            f"📅 {speaker.say('season-chat-round-date', round=number, date=dated(speaker, season, date))}"
        )
    if season.entry_closes:
        told.append(f"🚪 {speaker.say('season-chat-entry-closes', date=season.entry_closes.label)}")
    return lines(*told)


def round_date(view: TournamentView, speaker: Speaker, number: int) -> Markup | None:
    """With the rule for opponents who do not agree, while any match of the round still waits."""
    season = view.season
    if season is None:
        return None
    date = season.rounds[number - 1].date
    waits = any(match.round == number and not (match.result or match.live) for match in view.matches)
    if not waits or view.status != "running":
        return joined(" ", "📅", dated(speaker, season, date))
    return lines(
        joined(" ", "📅", dated(speaker, season, date), "·", countdown(date.time)),
        italic(speaker.say("season-chat-round-rule")),
    )


def own_time(view: TournamentView, speaker: Speaker, match: MatchView) -> str | None:
    for time in view.season.times if view.season else []:
        if time.match == match.number:
            return f"{'🤝' if time.agreed else '📅'} {speaker(time.at.label)}"
    return None


def season_keys(view: TournamentView, speaker: Speaker) -> Row:
    if view.season is None or not view.season.rounds:
        return []
    return [
        button(f"📅 {speaker.say('season-chat-calendar')}", Call("calendar", view.id)),
        button(f"🏆 {speaker.say('season-chat-seasons')}", Call("seasons", view.id)),
    ]


def time_key(season_id: str, label: str, match: int, *words: str | int) -> Button:
    return button(label, Call("time", season_id, " ".join(map(str, (f"#{match}", *words)))))


def answer_keys(season_id: str, speaker: Speaker, appointment: Appointment) -> Row:
    """Each names the proposal's time, so that an old button cannot answer a newer one."""
    proposal, match = appointment.proposal, appointment.match
    if proposal is None or not appointment.may_agree:
        return []
    time = int(proposal.time)
    if appointment.proposal_is_mine:
        return [time_key(season_id, speaker.say("season-chat-take-back"), match, "no", time)]
    return [
        time_key(season_id, f"✅ {speaker.say('season-option-accept_time')}", match, "yes", time),
        time_key(season_id, speaker.say("season-option-decline_time"), match, "no", time),
    ]


def notice_keys(season_id: str, speaker: Speaker, appointment: Appointment | None) -> list[Row]:
    if appointment is None or not appointment.may_agree:
        return []
    key = (
        "season-chat-other-time"
        if appointment.agreed or appointment.proposal
        else "season-option-propose_time"
    )
    propose = time_key(season_id, f"🕒 {speaker.say(key)}", appointment.match)
    return [answer_keys(season_id, speaker, appointment), [propose]]
