"""A tournament's messages: its lobby, one card for each round, and the podium."""

from dataclasses import dataclass
from typing import Self

from aiogram.types import InlineKeyboardButton as Button
from markupsafe import Markup

from bot.buttons import Call, Row, app_button, button, link
from bot.cards.lesson import lesson_button
from bot.cards.settings import SettingKeys
from bot.links import Links
from bot.post import MOST_TEXT, Post, bold, code, countdown, italic, joined, length, lines, paragraphs, quote
from engine.services.tournaments.repository import ShownTournament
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

    def ways_in(self, private: bool) -> Row:
        label, links = self.speaker.say("button-open"), self.links
        opens = link(label, links.from_group(self.view.id)) if links.public_url else None
        return [
            self.button("cup-chat-bracket", "bracket"),
            app_button(label, links.mini_app(self.view.id)) if private else opens,
        ]


def main_card(sheet: TournamentSheet, page: str, private: bool) -> Post:
    """The lobby, and afterwards the terms and the officials' doings."""
    view, speaker = sheet.view, sheet.speaker
    is_open = view.status == "open"
    count = f"{len(view.entrants)}/{view.most_entrants}" if is_open else None
    judges = ", ".join(map(speaker.inline, view.judges))
    heading = lines(
        sheet.title,
        joined(" · ", speaker(view.headline), count),
        speaker.say("cup-chat-organiser", name=view.organiser),
        speaker.say("cup-chat-judges", names=judges) if judges else None,
    )
    starts = (
        joined(" ", "⏱", speaker.say("cup-chat-starts"), countdown(view.starts_at))
        if view.starts_at
        else None
    )
    terms = lines(" · ".join(map(speaker, view.terms)), starts, _asleep(sheet))
    audit = quote((speaker(line) for line in view.audit[-AUDIT_LINES:]), folded=True)
    room_left = MOST_TEXT - length(paragraphs(heading, terms, audit)) - 60
    text = paragraphs(heading, _entrants(sheet, room_left) if is_open else None, terms, audit)
    is_calling = not private and view.status in ("open", "running", "paused")
    calls = (
        link(f"🔔 {speaker.say('cup-chat-get-calls')}", sheet.links.shown(view.id)) if is_calling else None
    )
    lesson = [lesson_offer(sheet)]
    if not is_open:
        return Post.of(text, lesson, sheet.ways_in(private) if view.matches else [], [calls])
    keys = SettingKeys(view.id, view.anytime, speaker)
    join = button(speaker.say("option-join"), Call("join", view.id), "success")
    begin = button(speaker.say("option-begin"), Call("begin", view.id), "primary")
    may_host = not private or view.role == "organiser"
    entry = [join, sheet.button("option-leave", "leave")]
    if may_host and (settings := keys.rows(page, keys.telegram_membership(), above=1)):
        return Post.of(text, entry, *settings)
    return Post.of(
        text, entry, lesson, [calls, invite_button(sheet)], [keys.opener(), begin] if may_host else []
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


def notice_card(sheet: TournamentSheet, notice: Notice) -> Post:
    reason = sheet.speaker.say("cup-notice-reason", reason=notice.reason) if notice.reason else None
    has_bracket = sheet.view.matches and sheet.view.status != "cancelled"
    text = lines(sheet.title, sheet.speaker(notice.text), reason)
    return Post.of(text, sheet.ways_in(private=True) if has_bracket else [])


def rounds_begun(view: TournamentView) -> list[int]:
    return sorted(
        {match.round for match in view.matches if match.live or (match.result and match.result.how != "bye")}
    )


def round_card(sheet: TournamentSheet, number: int, page: int) -> Post:
    view, say = sheet.view, sheet.speaker.say
    matches = [
        match for match in view.matches if match.round == number and not (match.result and not match.players)
    ]
    matches.sort(key=lambda match: match.result is not None and match.result.how == "bye")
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
    text = paragraphs(
        lines(heading, halted if unfinished else None), lines(*(match_line(sheet, match) for match in shown))
    )
    return Post.of(text, turns if len(turns) > 1 else [], sheet.ways_in(private=False))


def podium_card(sheet: TournamentSheet, private: bool) -> Post:
    view = sheet.view
    placed = [standing for standing in view.standings if standing.medal]
    medals = (joined(" ", MEDALS[standing.place], bold(sheet.name(standing.seed))) for standing in placed[:8])
    text = paragraphs(
        lines(joined(" ", "🏆", bold(sheet.speaker(view.headline))), sheet.title), lines(*medals)
    )
    return Post.of(text, sheet.ways_in(private), [sheet.button("cup-chat-csv", "standings")])


def bracket_caption(sheet: TournamentSheet) -> Markup:
    view = sheet.view
    mine = next((match for match in view.matches if match.number == view.my_next), None)
    next_match = lines(sheet.speaker.say("cup-chat-your-next"), match_line(sheet, mine)) if mine else None
    return paragraphs(lines(sheet.title, sheet.speaker(view.headline), _asleep(sheet)), next_match)


def _asleep(sheet: TournamentSheet) -> Markup | None:
    wakes_at = sheet.view.wakes_at
    return joined(" ", "🌙", sheet.speaker.say("cup-chat-wakes"), countdown(wakes_at)) if wakes_at else None


def _entrants(sheet: TournamentSheet, room: int) -> Markup:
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
    return joined(" ", mark, code(str(match.number)), first, score, second, how, part, annulled)
