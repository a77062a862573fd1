"""What one person sees of a tournament. Nothing in it is secret: only their own part differs."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict

from engine.lobby import broadcast
from engine.lobby.settings import SETTING_PREFIX, Catalogues
from engine.protocol.commentary import Commentary
from engine.protocol.prompt import Option
from engine.protocol.text import PersonName, Series, Text, phrase, verbatim
from engine.tournaments import commentary, desk, entry, formats, naming, officials, takeover
from engine.tournaments.formats import Draw, Format, Match, Standing
from engine.tournaments.game import Game
from engine.tournaments.seasons.view import SeasonView, season_view
from engine.tournaments.state import Status, Tournament
from engine.tournaments.teams import fixtures
from engine.tournaments.teams.view import FixtureView, TeamsView, fixture_view, teams_view

MOST_NAMED_CHAMPIONS = 3


_UNSAID = (("team_size", "1"), (broadcast.BROADCAST, broadcast.OFF))
"""Settings that are not worth a line among the terms while they have these values."""


class EntrantView(Struct, frozen=True):
    name: Text
    mine: bool
    gone: bool
    mark: str
    """A command that carries it is refused if someone else has this place by then."""


class MatchView(Match):
    """Its seats and its result's winner are places in `entrants`."""

    live: bool
    battles: list[str]
    """The ids of its battles, oldest first. The last may still be waiting for kits."""
    wins: tuple[int, int]
    """The battles that each seat has won, or in a set of duels its boards."""
    annulled: bool
    """It does not count, because one of the two left a round robin or a pool before half their matches."""
    mark: str
    """A command that carries it is refused if the players or the result have changed by then."""
    fixture: FixtureView | None
    """For teams, once they have been called to it."""

    @property
    def is_scored(self) -> bool:
        """Its battles tell how it stands. After a default or a ruling they do not."""
        return any(self.wins) and (self.result is None or self.result.how in ("played", "draw"))


class TournamentView(Struct, frozen=True):
    id: str
    seq: int
    title: Text
    headline: Text
    status: Status
    role: Literal["organiser", "judge", "entrant", "spectator"]
    format: Format
    ruleset: str
    organiser: Text
    judges: list[Text]
    terms: list[Text]
    broadcast: Text | None
    """If its battles have one: what to know of it before entering."""
    starts_at: float | None
    wakes_at: float | None
    """When playing hours next begin, while they are over for the day."""
    invitation: str | None
    """While it takes entries, and only for those who are in it: the token that lets an outsider enter."""
    most_entrants: int
    entrants: list[EntrantView]
    """In the order of joining, and by seed once it has begun."""
    rounds: int
    matches: list[MatchView]
    standings: list[Standing]
    champions: list[int]
    """More than one when a league's first place is shared."""
    champion: int | None
    """The first of them."""
    my_next: int | None
    """The number of the viewer's next match, whether or not its opponent is known."""
    anytime: list[Option]
    desk: list[Option]
    audit: list[Text]
    overrides: int
    offers_lesson: bool
    """The viewer is in it and new to its rules, and no match is waiting for them."""
    commentary: Commentary | None
    """Null unless it has commentators, or the viewer may name one."""
    season: SeasonView | None
    """Its calendar and its tables, if it is one."""
    teams: TeamsView | None
    """If it is played in teams. They are in `entrants` only once they have their seeds."""

    @property
    def takes_entries(self) -> bool:
        return self.status == "open" or bool(self.season and self.season.entry_closes)


def tournament_view(
    tournament: Tournament,
    tournament_id: str,
    catalogues: Catalogues,
    player: int | None,
    now: float,
    is_new: bool = False,
) -> TournamentView:
    """`is_new` says that the player has yet to play by its rules."""
    plan, draw, mine = tournament.plan, tournament.draw, tournament.seed_of(player)
    options = entry.options(tournament, catalogues, player)
    settings = [option for option in options if option.action.startswith(SETTING_PREFIX)]
    if tournament.organiser_banned and tournament.active:
        options.append(takeover.TAKE)
    matches = _matches(tournament, draw, player) if draw else []
    champions = formats.champions(draw) if draw and tournament.status == "over" else []
    asleep = (
        plan.hours if tournament.status == "running" and plan.hours and not plan.hours.is_open(now) else None
    )
    is_in = tournament.active and mine is not None and not (draw and mine in draw.gone)
    is_called = any(match.live and mine in match.seats for match in matches)
    return TournamentView(
        id=tournament_id,
        seq=tournament.seq_for(player),
        title=naming.title(tournament, catalogues),
        headline=_headline(tournament, matches, champions),
        status=tournament.status,
        role=_role(tournament, player),
        format=plan.format,
        ruleset=plan.ruleset,
        organiser=PersonName(player=tournament.organiser),
        judges=[PersonName(player=judge) for judge in tournament.judges],
        terms=[term for option in settings[2:] if (term := _term(option))],
        broadcast=broadcast.warning(plan.broadcast) if plan.broadcast else None,
        starts_at=plan.starts_at if tournament.status == "open" else None,
        wakes_at=asleep.opens(now) if asleep else None,
        invitation=tournament.invitation if tournament.takes_entries and tournament.is_in(player) else None,
        most_entrants=plan.most_entrants,
        entrants=[
            EntrantView(
                name=naming.entrant_name(tournament, seed),
                mine=seed == mine,
                gone=bool(draw and seed in draw.gone),
                mark=naming.entrant_mark(tournament, seed),
            )
            for seed in range(len(tournament.entrants))
        ],
        rounds=draw.rounds if draw else 0,
        matches=matches,
        standings=formats.standings(draw) if draw else [],
        champions=champions,
        champion=champions[0] if champions else None,
        my_next=_next_of(tournament, mine, matches) if tournament.active else None,
        anytime=[
            option
            for option in options
            if option.enabled or (tournament.status == "open" and _is_news(option, tournament, player))
        ],
        desk=desk.options(tournament, player),
        audit=[officials.audit_line(override) for override in tournament.audit],
        overrides=tournament.overrides,
        offers_lesson=is_new and is_in and not is_called,
        commentary=commentary.shown(tournament, player),
        season=season_view(tournament, player, now),
        teams=teams_view(tournament, player),
    )


def _matches(tournament: Tournament, draw: Draw, player: int | None) -> list[MatchView]:
    games: dict[int, list[Game]] = {}
    for game in tournament.games:
        if not game.void and (game.live or game.fought or game.quitter):
            games.setdefault(game.match, []).append(game)
    counted = {match.number for match in formats.counted(draw)}
    called = {fixture.match: fixture for fixture in tournament.fixtures}

    def shown(match: Match) -> MatchView:
        own = games.get(match.number, [])
        first, second = (sum(game.fought and game.winner == seed for game in own) for seed in match.seats)
        battles = [game.id for game in own if game.made]
        fixture = called.get(match.number)
        if fixture and tournament.plan.team_match == "duels":
            first, second = fixtures.score(fixture)
        return MatchView(
            **asdict(match),
            live=any(game.live for game in own) or bool(fixture and tournament.active and not match.result),
            battles=battles,
            wins=(first, second),
            annulled=match.number not in counted,
            mark=naming.match_mark(tournament, match),
            fixture=fixture_view(fixture, own, player) if fixture else None,
        )

    return [shown(match) for match in draw.matches]


def _headline(tournament: Tournament, matches: list[MatchView], champions: list[int]) -> Text:
    names: list[Text] = [naming.entrant_name(tournament, seed) for seed in champions]
    if len(names) == 1:
        return phrase(
            "team-headline-champion" if tournament.plan.has_teams else "cup-headline-champion", name=names[0]
        )
    if len(names) > MOST_NAMED_CHAMPIONS:
        return phrase("cup-title-shared-by-many", count=len(names))
    if names:
        return phrase("cup-title-shared", names=Series(items=names))
    if tournament.lapsed:
        return phrase("cup-headline-lapsed", why=tournament.lapsed)
    if tournament.status != "running" or tournament.draw is None:
        return phrase("cup-headline", status=tournament.status)
    unplayed = [match.round for match in matches if match.result is None]
    latest = max((match.round for match in matches), default=1)
    return phrase("cup-headline-round", round=min(unplayed, default=latest), rounds=tournament.draw.rounds)


def _role(
    tournament: Tournament, player: int | None
) -> Literal["organiser", "judge", "entrant", "spectator"]:
    if player in tournament.officials:
        return "organiser" if tournament.is_organiser(player) else "judge"
    return "entrant" if player in tournament.contestants else "spectator"


def _next_of(tournament: Tournament, seed: int | None, matches: list[MatchView]) -> int | None:
    ahead = [match for match in matches if seed is not None and seed in match.seats and match.result is None]
    calendar = tournament.calendar

    def order(match: MatchView) -> tuple[bool, float]:
        return not match.live, calendar.time_of(match) if calendar else match.round

    return min(ahead, key=order).number if ahead else None


def _term(setting: Option) -> Text | None:
    param = setting.params[0]
    if param.default is None or (setting.action.removeprefix(SETTING_PREFIX), param.default) in _UNSAID:
        return None
    labels = (choice.label for choice in param.labelled() if choice.value == param.default)
    return Series(items=[setting.label, next(labels, None) or verbatim(param.default)], separator=": ")


def _is_news(option: Option, tournament: Tournament, player: int | None) -> bool:
    """A disabled option is shown only where its reason is worth knowing, or it is a setting to be read."""
    if option.action == "begin":
        return player == tournament.organiser
    return option.action.startswith(SETTING_PREFIX) or (
        option.action == "join" and player not in tournament.contestants
    )
