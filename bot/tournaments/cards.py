"""A tournament's messages as a whole: its lobby, its notices and its podium."""

from aiogram.types import InlineKeyboardButton as Button
from markupsafe import Markup

from bot.buttons import Call, button, link
from bot.cards.lesson import lesson_button
from bot.cards.settings import SettingKeys
from bot.commentary import lines as commentary_lines
from bot.post import (
    MOST_TEXT,
    Post,
    bold,
    countdown,
    first_lines,
    joined,
    length,
    lines,
    paragraphs,
    quote,
)
from bot.seasons import lines as season_lines
from bot.tournaments import team_cards
from bot.tournaments.round_cards import match_line
from bot.tournaments.sheet import TournamentSheet
from engine.lobby.admission import REVOKE
from engine.tournaments.seasons.summary import other_champions
from engine.tournaments.seasons.view import Appointment
from engine.tournaments.state import Notice

AUDIT_LINES = 5
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def main_card(sheet: TournamentSheet, page: str, private: bool) -> Post:
    """The lobby, and afterwards the terms and the officials' doings."""
    view, speaker = sheet.view, sheet.speaker
    is_open = view.status == "open"
    count = (
        f"{len(view.teams.teams if view.teams else view.entrants)}/{view.most_entrants}" if is_open else None
    )
    judges = ", ".join(map(speaker.inline, view.judges))
    heading = lines(
        sheet.title,
        joined(" · ", speaker(view.headline), count),
        speaker.say("cup-chat-organiser", name=view.organiser),
        speaker.say("cup-chat-judges", names=judges) if judges else None,
        commentary_lines.with_standing(speaker, view.commentary),
    )
    starts = (
        joined(" ", "⏱", speaker.say("cup-chat-starts"), countdown(view.starts_at))
        if view.starts_at
        else None
    )
    warning = f"📺 {speaker(view.broadcast)}" if view.broadcast else None
    terms = lines(
        " · ".join(map(speaker, view.terms)),
        warning,
        starts,
        season_lines.coming_dates(view, speaker),
        _asleep(sheet),
    )
    audit = quote((speaker(line) for line in view.audit[-AUDIT_LINES:]), folded=True)
    room_left = MOST_TEXT - length(paragraphs(heading, terms, audit)) - 60
    text = paragraphs(heading, _entrants(sheet, room_left) if is_open else None, terms, audit)
    is_calling = not private and view.status in ("open", "running", "paused")
    calls = (
        link(f"🔔 {speaker.say('cup-chat-get-calls')}", sheet.links.shown(view.id)) if is_calling else None
    )
    lesson = [lesson_offer(sheet)]
    join = button(
        speaker.say("team-chat-enter-alone" if view.teams else "option-join"),
        Call("join", view.id),
        None if view.teams else "success",
    )
    if not is_open:
        late = [None if view.role == "entrant" else join, invite_button(sheet)] if view.takes_entries else []
        ways = sheet.ways_in(private) if view.matches else []
        return Post.of(
            text,
            late,
            team_cards.entry_keys(sheet) if view.takes_entries else [],
            [
                button(speaker(it.label), Call(it.action, view.id))
                for it in view.anytime
                if it.action == REVOKE.action
            ],
            [sheet.time_button(), team_cards.my_team_key(sheet)],
            lesson,
            ways,
            season_lines.season_keys(view, speaker),
            [calls],
        )
    keys = SettingKeys(view.id, view.anytime, speaker)
    begin = button(speaker.say("option-begin"), Call("begin", view.id), "primary")
    may_host = not private or view.role == "organiser"
    entry = [join, sheet.button("option-leave", "leave")]
    commentators = [commentary_lines.opener(speaker, view.id)]
    if may_host and (settings := keys.rows(page, keys.telegram_membership(), commentators, above=1)):
        return Post.of(text, entry, *settings)
    return Post.of(
        text,
        team_cards.entry_keys(sheet),
        entry,
        lesson,
        [team_cards.my_team_key(sheet)],
        [calls, invite_button(sheet)],
        [keys.opener(), begin] if may_host else [],
    )


def lesson_offer(sheet: TournamentSheet) -> Button | None:
    return lesson_button(sheet.speaker, sheet.view.ruleset) if sheet.view.offers_lesson else None


def invite_button(sheet: TournamentSheet) -> Button | None:
    view, links, say = sheet.view, sheet.links, sheet.speaker.say
    if view.invitation is None:
        return None
    share = links.share(links.invitation(view.id, view.invitation), sheet.speaker(view.title))
    return link(f"📨 {say('button-invite')}", share)


def audit_card(sheet: TournamentSheet) -> Post:
    told = [sheet.speaker(line) for line in sheet.view.audit] or [sheet.speaker.say("gm-chat-log-empty")]
    while length(text := lines(sheet.title, *told)) > MOST_TEXT:
        del told[0]
    return Post.of(text)


def notice_card(sheet: TournamentSheet, notice: Notice, appointment: Appointment | None = None) -> Post:
    """`appointment` is the reader's own that it is about."""
    reason = sheet.speaker.say("cup-notice-reason", reason=notice.reason) if notice.reason else None
    has_bracket = sheet.view.matches and sheet.view.status != "cancelled"
    ends = appointment.at.time if appointment else team_cards.deadline_of(sheet, notice)
    starts = joined(" ", "⏱", countdown(ends)) if ends else None
    text = lines(sheet.title, sheet.speaker(notice.text), reason, starts)
    return Post.of(
        text,
        *season_lines.notice_keys(sheet.view.id, sheet.speaker, appointment),
        [team_cards.notice_key(sheet, notice)],
        sheet.ways_in(private=True) if has_bracket else [],
    )


def podium_card(sheet: TournamentSheet, private: bool) -> Post:
    view = sheet.view
    placed = [standing for standing in view.standings if standing.medal]
    medals = (
        joined(
            " ",
            MEDALS[standing.place],
            bold(sheet.name(standing.seed)),
            team_cards.members_of(sheet, standing.seed),
        )
        for standing in placed[:8]
    )
    text = paragraphs(
        lines(joined(" ", "🏆", bold(sheet.speaker(view.headline))), sheet.title),
        first_lines(medals, MOST_TEXT // 3),
        first_lines((f"🏆 {sheet.speaker(line)}" for line in other_champions(view)), MOST_TEXT // 2),
    )
    return Post.of(
        text,
        sheet.ways_in(private),
        [sheet.button("cup-chat-csv", "standings")],
        season_lines.season_keys(view, sheet.speaker),
    )


def bracket_caption(sheet: TournamentSheet) -> Markup:
    view = sheet.view
    mine = next((match for match in view.matches if match.number == view.my_next), None)
    next_match = lines(sheet.speaker.say("cup-chat-your-next"), match_line(sheet, mine)) if mine else None
    dates = season_lines.coming_dates(view, sheet.speaker)
    return paragraphs(lines(sheet.title, sheet.speaker(view.headline), dates, _asleep(sheet)), next_match)


def _asleep(sheet: TournamentSheet) -> Markup | None:
    wakes_at = sheet.view.wakes_at
    return joined(" ", "🌙", sheet.speaker.say("cup-chat-wakes"), countdown(wakes_at)) if wakes_at else None


def _entrants(sheet: TournamentSheet, room: int) -> Markup:
    if sheet.view.teams:
        return team_cards.rosters(sheet, sheet.view.teams, room)
    names = [sheet.name(seed) for seed in range(len(sheet.view.entrants))]
    shown = len(names)
    while shown and length(joined(", ", *names[:shown])) > room:
        shown -= 8
    more = sheet.speaker.say("cup-chat-and-more", count=len(names) - shown) if shown < len(names) else None
    return quote([joined(", ", *names[:shown], more)], folded=len(names) > 24)
