"""A season's own messages: its calendar, the time of one's match, and the list of a group's seasons."""

from bot.buttons import Call, button, in_rows
from bot.post import MOST_TEXT, Post, bold, countdown, first_lines, italic, joined, length, lines, paragraphs
from bot.seasons.lines import answer_keys, dated, time_key
from bot.tournaments.round_cards import match_line
from bot.tournaments.sheet import TournamentSheet
from engine.services.tournaments.past_seasons import SeasonsPage
from engine.tournaments.seasons.view import Appointment
from locales.speaker import Speaker

MOST_OTHER_MATCHES = 2
MOST_OTHER_CHAMPIONS = 4


def calendar_card(sheet: TournamentSheet, private: bool) -> Post:
    """In private, each round has the reader's own matches under it."""
    view, season, speaker = sheet.view, sheet.view.season, sheet.speaker
    assert season is not None
    own = [match for match in view.matches if any(view.entrants[seed].mine for seed in match.players)]
    told: list[str] = []
    for round_ in season.rounds:
        stage = "season-chat-playoff-date" if round_.playoff else "season-chat-round-date"
        line = speaker.say(stage, round=round_.number, date=round_.date.label)
        is_next = round_.number == season.round and view.status in ("running", "paused")
        told.append(bold(f"▶️ {line}") if is_next else line)
        told += [match_line(sheet, match) for match in own if match.round == round_.number]
    heading = lines(sheet.title, italic(speaker.say("season-chat-calendar-rule", zone=season.zone)))
    text = paragraphs(heading, first_lines(told, MOST_TEXT - length(heading) - 2))
    return Post.of(text, [sheet.time_button()], sheet.ways_in(private))


def appointment_card(sheet: TournamentSheet, appointment: Appointment) -> Post:
    view, season, speaker = sheet.view, sheet.view.season, sheet.speaker
    assert season is not None
    match, say = view.matches[appointment.match - 1], speaker.say
    stands = say("season-chat-time", agreed=appointment.agreed, time=dated(speaker, season, appointment.at))
    proposal = None
    if appointment.proposal:
        proposal = bold(
            say("season-chat-proposal", mine=appointment.proposal_is_mine, time=appointment.proposal.label)
        )
    how = say("season-chat-how", match=match.number, date=appointment.date.label)
    text = paragraphs(
        lines(sheet.title, say("cup-headline-round", round=match.round, rounds=view.rounds)),
        lines(match_line(sheet, match), joined(" · ", stands, countdown(appointment.at.time)), proposal),
        italic(how if appointment.may_agree else say("season-refusal-not-captain")),
    )
    times = (time_key(view.id, speaker(it.label), match.number, int(it.time)) for it in appointment.suggested)
    others = [
        time_key(
            view.id,
            say("season-chat-other-match", round=view.matches[other.match - 1].round, match=other.match),
            other.match,
        )
        for other in season.appointments
        if other is not appointment
    ]
    return Post.of(
        text, answer_keys(view.id, speaker, appointment), *in_rows(times, 2), others[:MOST_OTHER_MATCHES]
    )


def seasons_card(page: SeasonsPage, speaker: Speaker, group_title: str, beside: str, start: int) -> Post:
    """`beside` is the tournament by which its buttons find the group, or empty in the group itself."""
    entries, keys = [], []
    for summary, cast in page.seasons:
        speak = Speaker(speaker.language, *cast)
        champions = [speak(line)[:120] for line in summary.other_champions[:MOST_OTHER_CHAMPIONS]]
        more = "…" if len(summary.other_champions) > len(champions) else None
        headline = joined(" ", "🏆" if summary.status == "over" else None, speak(summary.headline))
        entries.append(
            lines(bold(speak(summary.title)), italic(speak(summary.facts)), headline, *champions, more)
        )
        call = Call("status" if summary.status == "open" else "bracket", summary.id)
        keys.append(button(speaker.say("season-chat-season", number=summary.number), call))
    turns = [
        button(f"‹ {speaker.say('season-chat-latest')}", Call("seasons", beside, "0")) if start else None,
        button(f"{speaker.say('season-chat-earlier')} ›", Call("seasons", beside, str(page.next)))
        if page.next
        else None,
    ]
    heading = bold(speaker.say("season-chat-seasons-of", group=group_title))
    return Post.of(paragraphs(heading, *entries), *in_rows(keys, 3), turns)
