"""A player's profile in their private chat, in the same words as the Mini App's."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime

from markupsafe import Markup

from bot.buttons import Call, Row, app_button, button, in_rows
from bot.post import MOST_TEXT, Post, bold, code, first_lines, italic, joined, lines, paragraphs
from engine.protocol.text import Series
from engine.ratings.curve import RatingPoint
from engine.services.profiles.view import (
    KitRecord,
    LadderHistory,
    OpponentRecord,
    Page,
    PastBattle,
    Profile,
    Tally,
    TitleWon,
)
from locales.speaker import Speaker

LADDERS_SHOWN = 8
VERDICT_MARKS = {"won": "🏆", "lost": "💀", "draw": "🤝"}

_BARS = "▁▂▃▄▅▆▇█"
_MOST_BARS = 20
"""More would not fit across a small phone."""
_MOST_NAMES = 3
_SECTIONS = {
    "overview": "app-profile-tab-titles",
    "battles": "app-profile-tab-battles",
    "titles": "profile-button-titles",
    "kits": "app-profile-tab-kits",
    "opponents": "app-profile-tab-opponents",
}


def overview(speaker: Speaker, profile: Profile, url: str | None) -> Post:
    say = speaker.say
    heading = joined(" ", "👤", bold(speaker.inline(profile.name)))
    if not (profile.battles or profile.titles):
        return Post.of(paragraphs(heading, say("app-profile-empty-text")))
    totals = {"people": profile.people, "computer": profile.computer, "scene": profile.scene}
    left_out = len(profile.ladders) - LADDERS_SHOWN
    text = paragraphs(
        heading,
        paragraphs(*(_ladder(speaker, ladder) for ladder in profile.ladders[:LADDERS_SHOWN]))
        or say("app-profile-no-ratings"),
        say("profile-more-ladders", count=left_out) if left_out > 0 else None,
        lines(
            *(
                joined(" ", f"{say(f'app-profile-against-{kind}')}:", _figures(tally))
                for kind, tally in totals.items()
                if tally != Tally(0, 0, 0)
            ),
            say("app-profile-battles", count=profile.battles),
            say("app-profile-titles", count=profile.titles),
        ),
        italic(say("profile-legend")),
    )
    return Post.of(text, [app_button(say("profile-button-open"), url)], *_sections(speaker, "overview"))


def battles(speaker: Speaker, page: Page[PastBattle]) -> Post:
    numbered = [*enumerate(page.items, 1)]
    entries = [_battle(speaker, number, battle) for number, battle in numbered]
    ways = (button(str(number), Call("status", battle.id)) for number, battle in numbered if battle.kept)
    return _list(
        speaker, "battles", entries or [speaker.say("app-profile-empty-title")], page.next, in_rows(ways, 5)
    )


def titles(speaker: Speaker, page: Page[TitleWon]) -> Post:
    entries = [_title(speaker, title) for title in page.items]
    return _list(speaker, "titles", entries or [speaker.say("app-profile-no-titles")], page.next)


def kits(speaker: Speaker, page: Page[KitRecord]) -> Post:
    def name(row: KitRecord) -> str:
        note = speaker.say("app-profile-with-computer") if row.against == "computer" else None
        return joined(" · ", bold(speaker(row.kit)), speaker(row.rules_name), note)

    return _records(speaker, "kits", ((name(row), row.record) for row in page.items), page.next)


def opponents(speaker: Speaker, page: Page[OpponentRecord]) -> Post:
    def name(row: OpponentRecord) -> str:
        note = (
            speaker.say(f"app-profile-opponent-{row.kind}") if row.kind in ("stranger", "forgotten") else None
        )
        return joined(" · ", bold(speaker(row.name)), note)

    return _records(speaker, "opponents", ((name(row), row.record) for row in page.items), page.next)


def _records(
    speaker: Speaker, section: str, rows: Iterable[tuple[str, Tally]], following: str | None
) -> Post:
    entries = [joined(" ", name, _figures(tally)) for name, tally in rows]
    last = italic(speaker.say("profile-legend")) if entries else speaker.say("app-profile-no-records")
    return _list(speaker, section, [*entries, last], following)


def _list(
    speaker: Speaker, section: str, entries: Sequence[str], following: str | None, ways: Sequence[Row] = ()
) -> Post:
    text = first_lines([bold(speaker.say(_SECTIONS[section])), *entries], MOST_TEXT)
    more = Call("profile", args=f"{section} {following}")
    onward = [button(speaker.say("app-profile-more"), more, "primary") if following else None]
    return Post.of(text, *ways, onward, *_sections(speaker, None))


def _sections(speaker: Speaker, but: str | None) -> list[Row]:
    """A list's own button stays, and leads back to its first page."""
    ways = [
        button(speaker.say(key), Call("profile", args=name)) for name, key in _SECTIONS.items() if name != but
    ]
    return [ways[:-2], ways[-2:]]


def _ladder(speaker: Speaker, ladder: LadderHistory) -> str:
    place = speaker.say("app-profile-place", place=ladder.place, players=ladder.players)
    return lines(
        bold(joined(" · ", speaker(ladder.name), speaker(ladder.rules_name))),
        joined(" · ", code(str(ladder.rating)), place, _figures(ladder.record)),
        _bars(speaker, ladder.points[-_MOST_BARS:]) if ladder.points else None,
    )


def _bars(speaker: Speaker, points: Sequence[RatingPoint]) -> str:
    ratings = [point.rating for point in points]
    lowest, highest = min(ratings), max(ratings)
    heights = (round((len(_BARS) - 1) * (rating - lowest) / (highest - lowest or 1)) for rating in ratings)
    course = speaker.say(
        "app-profile-course", first=str(ratings[0]), last=str(ratings[-1]), highest=str(highest)
    )
    return lines("".join(_BARS[height] for height in heights), course)


def _battle(speaker: Speaker, number: int, battle: PastBattle) -> str:
    if battle.void:
        outcome = f"🚫 {speaker.say('app-profile-void')}"
    elif battle.against == "lesson":
        outcome = f"🎓 {speaker.say('app-profile-lesson')}"
    elif battle.verdict in VERDICT_MARKS:
        outcome = f"{VERDICT_MARKS[battle.verdict]} {speaker.say(f'app-verdict-{battle.verdict}')}"
    else:
        outcome = speaker.say(f"app-profile-part-{battle.verdict}")
    left_out = len(battle.opponents) - _MOST_NAMES
    names = speaker(Series(battle.opponents[:_MOST_NAMES])) + (f" +{left_out}" if left_out > 0 else "")
    return lines(
        joined(" · ", bold(f"{number}. {outcome}"), names),
        joined(
            " · ",
            _day(speaker, battle.ended_at),
            speaker(battle.title),
            speaker(battle.kit) if battle.kit else None,
        ),
    )


def _title(speaker: Speaker, title: TitleWon) -> str:
    return lines(
        bold(joined(" · ", f"👑 {speaker(title.name)}", speaker(title.division) if title.division else None)),
        joined(
            " · ",
            speaker.inline(title.group),
            _day(speaker, title.won_at),
            speaker.say("app-profile-team", team=title.team) if title.team else None,
            speaker.say("app-profile-shared") if title.shared else None,
        ),
    )


def _figures(tally: Tally) -> str:
    return code(f"+{tally.wins} ={tally.draws} −{tally.losses}")


def _day(speaker: Speaker, time: float | None) -> str:
    """Clients show it in the reader's own zone; those too old for that show it in UTC."""
    if time is None:
        return speaker.say("app-profile-undated")
    fallback = datetime.fromtimestamp(time, UTC).strftime("%d.%m.%Y")
    return Markup('<tg-time unix="{}" format="d">{}</tg-time>').format(int(time), fallback)
