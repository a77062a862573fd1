"""The card of each round of a tournament, and the line that stands for a match."""

from collections.abc import Iterator
from itertools import groupby

from markupsafe import Markup

from bot.buttons import Call, button, link
from bot.post import (
    MOST_TEXT,
    Post,
    bold,
    code,
    italic,
    joined,
    length,
    lines,
    paragraphs,
)
from bot.seasons import lines as season_lines
from bot.tournaments import team_cards
from bot.tournaments.sheet import TournamentSheet
from engine.tournaments.view import MatchView, TournamentView

MATCHES_A_PAGE = 16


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
