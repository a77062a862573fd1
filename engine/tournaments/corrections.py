"""The officials' changes to a draw: a ruling, a replay and a substitute, with the matches that they void."""

from engine.protocol.refusal import Forbidden, Refusal
from engine.protocol.text import PersonName, phrase
from engine.tournaments import course, formats, naming
from engine.tournaments.formats import Draw, Match, Result
from engine.tournaments.state import Entrant, Tournament


class AlreadySo(Refusal):
    """The command asks for what is already the case."""


def correct(tournament: Tournament, official: int, match: Match, result: Result | None) -> list[Match]:
    """Sets a result, or takes it away for a replay. Gives the later matches that this voids, as they were."""
    draw = tournament.draw
    assert draw is not None
    _check_correction(tournament, draw, match, result)
    lost = _begun(tournament, formats.dependents(draw, match.number, result))
    check_impartial(tournament, official, lost)
    _void(tournament, [match, *formats.reopen(draw, match.number, result)])
    pairing = naming.pairing(tournament, match)
    if result:
        news = phrase("cup-notice-ruled", match=pairing, result=naming.result_text(tournament, result))
    else:
        news = phrase("cup-notice-replayed", match=pairing)
    tournament.notify(tournament.people_in(match), news)
    _notify_of_voided(tournament, lost)
    return lost


def replace(tournament: Tournament, seed: int, newcomer: int, now: float) -> list[Match]:
    """Gives a seed to a newcomer, with the matches forfeited by leaving it. Gives those that this voids."""
    draw = tournament.draw
    assert draw is not None
    if newcomer in (*tournament.fielded, *tournament.overseers):
        raise Refusal("cup-refusal-cannot-enter")
    names = {"old": naming.entrant_name(tournament, seed), "new": PersonName(player=newcomer)}
    restored = forfeits(tournament, seed)
    numbers = [match.number for match in restored]
    interrupted = [game for game in tournament.games if game.live and seed in game.seeds]
    affected = [*restored, *(draw.match(game.match) for game in interrupted)]
    opponents = [tournament.players[other] for match in affected for other in match.players if other != seed]
    tournament.notify([tournament.players[seed]], phrase("cup-notice-replaced", new=names["new"]))
    tournament.notify([newcomer], phrase("cup-notice-substitute", old=names["old"]))
    tournament.notify(opponents, phrase("cup-notice-opponent-replaced", **names))
    voided = formats.reinstate(draw, seed, numbers) if seed in draw.gone else []
    lost = [match for match in _begun(tournament, voided) if match.number not in numbers]
    _notify_of_voided(tournament, lost)
    _void(tournament, voided)
    for game in interrupted:
        course.void(game)
    tournament.entrants[seed] = Entrant(player=newcomer, joined_at=now, joined_in=tournament.revision)
    tournament.fielded.append(newcomer)
    return lost


def forfeits(tournament: Tournament, seed: int) -> list[Match]:
    """The matches lost by leaving that a substitute would play.

    Earlier Swiss rounds stand as they are, and so do a season's groups once its play-off is drawn.
    """
    draw = tournament.draw
    if draw is None or seed not in draw.gone:
        return []
    missed = {game.match for game in tournament.games if game.missed}
    return [
        match
        for match in draw.matches
        if seed in match.seats
        and match.result
        and not match.result.played
        and match.winner != seed
        and match.number not in missed
        and (draw.format != "swiss" or match.round == draw.matches[-1].round)
        and not (match.pool is not None and draw.eliminates(draw.matches[-1]))
    ]


def check_impartial(tournament: Tournament, official: int, matches: list[Match]) -> None:
    seeds = {tournament.seed_of(official)} - {None}
    if official in tournament.fielded:
        seeds |= {tournament.seed_of_team(team) for team in tournament.teams if official in team.former} - {
            None
        }
    played = {game.match for game in tournament.games if official in game.players}
    if any(match.number in played or not seeds.isdisjoint(match.seats) for match in matches):
        has_colleague = bool(tournament.impartial)
        raise Forbidden("cup-refusal-own-match" if has_colleague else "cup-refusal-own-match-no-judge")


def _check_correction(tournament: Tournament, draw: Draw, match: Match, result: Result | None) -> None:
    if None in match.seats:
        raise Refusal("cup-refusal-no-opponents", match=match.number)
    if result and result.drawn and draw.eliminates(match):
        raise Refusal("season-refusal-no-draw", match=match.number)
    if not formats.fits(draw, match.number, result):
        raise Refusal("cup-refusal-not-in-match", match=match.number)
    gone = [seed for seed in match.players if seed in draw.gone]
    present = match.result
    if result is None:
        if gone:
            raise Refusal("cup-refusal-gone", match=match.number)
        if present is None and not tournament.games_of(match.number):
            raise AlreadySo("cup-refusal-not-played", match=match.number)
        return
    if present and (present.winner, present.drawn) == (result.winner, result.drawn):
        standing = naming.result_text(tournament, present)
        raise AlreadySo("cup-refusal-same-result", match=match.number, result=standing)
    was_played = present is not None and present.played
    for seed in gone:
        # A match that someone played before they withdrew may still be put right.
        may_score = was_played and draw.departures.get(seed) == "withdrew"
        if result.winner in (seed, None) and not may_score:
            raise Refusal("cup-refusal-winner-gone", name=naming.entrant_subject(tournament, seed))


def _begun(tournament: Tournament, matches: list[Match]) -> list[Match]:
    return [
        match
        for match in matches
        if match.result or tournament.games_of(match.number) or tournament.fixture_of(match.number)
    ]


def _void(tournament: Tournament, matches: list[Match]) -> None:
    for match in matches:
        for game in tournament.games_of(match.number):
            course.void(game)
    numbers = [match.number for match in matches]
    tournament.fixtures = [fixture for fixture in tournament.fixtures if fixture.match not in numbers]


def _notify_of_voided(tournament: Tournament, matches: list[Match]) -> None:
    for match in matches:
        news = phrase("cup-notice-voided", match=naming.pairing(tournament, match))
        tournament.notify(tournament.people_in(match), news)
