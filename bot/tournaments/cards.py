"""A tournament's messages: its lobby, one card for each round, and the podium."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Self

from aiogram.types import InlineKeyboardButton as Button
from markupsafe import Markup

from bot.buttons import Call, Row, app_button, button, link
from bot.cards.lesson import lesson_button
from bot.cards.settings import SettingKeys
from bot.commentary import lines as commentary_lines
from bot.links import Links
from bot.post import (
    MOST_TEXT,
    Post,
    bold,
    code,
    countdown,
    first_lines,
    italic,
    joined,
    length,
    lines,
    paragraphs,
    quote,
)
from bot.seasons import lines as season_lines
from bot.tournaments import team_cards
from engine.lobby.admission import REVOKE
from engine.services.tournaments.repository import ShownTournament
from engine.tournaments.seasons.summary import other_champions
from engine.tournaments.seasons.view import Appointment
from engine.tournaments.state import Notice
from engine.tournaments.view import MatchView, TournamentView
from locales.speaker import Speaker

MATCHES_A_PAGE = 16
AUDIT_LINES = 5
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


@dataclass(frozen=True)
class TournamentSheet:
    view: TournamentView
    speaker: Speaker
    links: Links

    @classmethod
    def of(cls, shown: ShownTournament, language: str, links: Links) -> Self:
        return cls(shown.view, Speaker(language, *shown.cast), links)

    @property
    def title(self) -> Markup:
        return joined(" ", "🏟", bold(self.speaker(self.view.title)))

    def name(self, seed: int | None) -> str:
        return "—" if seed is None else self.speaker.inline(self.view.entrants[seed].name)

    def button(self, key: str, command: str, args: str = "") -> Button:
        return button(self.speaker.say(key), Call(command, self.view.id, args))

    def time_button(self) -> Button | None:
        has_match = self.view.season and self.view.season.appointments
        return (
            button(f"🕒 {self.speaker.say('season-chat-my-time')}", Call("time", self.view.id))
            if has_match
            else None
        )

    def ways_in(self, private: bool) -> Row:
        label, links = self.speaker.say("button-open"), self.links
        opens = link(label, links.from_group(self.view.id)) if links.public_url else None
        return [
            self.button("season-chat-table" if self.view.season else "cup-chat-bracket", "bracket"),
            app_button(label, links.mini_app(self.view.id)) if private else opens,
        ]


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
        takes_entries = view.season is not None and view.season.entry_closes is not None
        late = [None if view.role == "entrant" else join, invite_button(sheet)] if takes_entries else []
        ways = sheet.ways_in(private) if view.matches else []
        return Post.of(
            text,
            late,
            team_cards.entry_keys(sheet) if takes_entries else [],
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


def rounds_begun(view: TournamentView) -> list[int]:
    if season := view.season:
        # Someone who leaves gives results to rounds that are weeks away.
        paired = (match for match in view.matches if len(match.players) == 2)
        is_over = view.status == "over"
        return sorted(
            {
                it.round
                for it in paired
                if it.round <= season.round or it.battles or (is_over and it.pool is None)
            }
        )
    return sorted(
        {match.round for match in view.matches if match.live or (match.result and match.result.how != "bye")}
    )


def round_card(sheet: TournamentSheet, number: int, page: int) -> Post:
    view, say = sheet.view, sheet.speaker.say
    matches = [
        match for match in view.matches if match.round == number and not (match.result and not match.players)
    ]
    matches.sort(key=lambda match: match.result is not None and match.result.how == "bye")
    matches.sort(key=lambda match: match.pool or 0)
    pages = range(0, len(matches), MATCHES_A_PAGE)
    page = page if 0 <= page < len(pages) else 0
    shown = matches[page * MATCHES_A_PAGE :][:MATCHES_A_PAGE]
    decided = f"{sum(match.result is not None for match in matches)}/{len(matches)}"
    heading = lines(
        sheet.title, joined(" · ", bold(say("cup-headline-round", round=number, rounds=view.rounds)), decided)
    )
    turns = [
        button(f"· {n + 1} ·" if n == page else str(n + 1), Call("page", view.id, f"{number}:{n}"))
        for n in range(len(pages))
    ]
    halted = italic(sheet.speaker(view.headline)) if view.status in ("paused", "cancelled") else None
    unfinished = any(match.result is None for match in matches)
    top = lines(heading, season_lines.round_date(view, sheet.speaker, number), halted if unfinished else None)
    text = paragraphs(top, *_by_pool(sheet, shown, with_boards=True))
    if length(text) > MOST_TEXT:
        text = paragraphs(top, *_by_pool(sheet, shown, with_boards=False))
    may_agree = view.season is not None and unfinished and view.status != "cancelled"
    agree = link(f"🕒 {say('season-chat-agree')}", sheet.links.shown(view.id)) if may_agree else None
    return Post.of(text, turns if len(turns) > 1 else [], [agree], sheet.ways_in(private=False))


def _by_pool(sheet: TournamentSheet, matches: list[MatchView], with_boards: bool) -> Iterator[Markup]:
    tables = sheet.view.season.tables if sheet.view.season else []
    for pool, own in groupby(matches, lambda match: match.pool):
        name = None if pool is None or len(tables) < 2 else bold(sheet.speaker(tables[pool].name))
        told = (
            lines(match_line(sheet, match), team_cards.fixture_lines(sheet, match) if with_boards else None)
            for match in own
        )
        yield lines(name, *told)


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


def match_line(sheet: TournamentSheet, match: MatchView) -> Markup:
    result, say = match.result, sheet.speaker.say
    first, second = (
        bold(sheet.name(seat)) if seat is not None and seat == match.winner else sheet.name(seat)
        for seat in match.seats
    )
    if result and result.how == "bye":
        return joined(
            " ", code(str(match.number)), bold(sheet.name(match.winner)), italic(say("cup-chat-how-bye"))
        )
    score = f"{match.wins[0]}:{match.wins[1]}" if match.is_scored else "–"
    how = italic(say(f"cup-chat-how-{result.how}")) if result and result.how != "played" else None
    part = italic(say(f"cup-chat-part-{match.part}")) if match.part != "main" else None
    annulled = italic(say("cup-chat-annulled")) if match.annulled else None
    mark = "⚔️" if match.live else "✅" if result else "⏳"
    time = season_lines.own_time(sheet.view, sheet.speaker, match)
    return joined(" ", mark, code(str(match.number)), first, score, second, how, part, annulled, time)
