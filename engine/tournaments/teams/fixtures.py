"""Plays a team match: calls its battles, brings in reserves for the missing, and adds up its result."""

from collections.abc import Iterator

from engine.protocol.text import PersonName, phrase
from engine.tournaments import calls, formats, naming
from engine.tournaments.formats import Draw, Match, Result
from engine.tournaments.game import Game
from engine.tournaments.series import series_result
from engine.tournaments.state import Tournament
from engine.tournaments.teams import lineups, rosters
from engine.tournaments.teams.model import Board, Fixture, Team


def settle(tournament: Tournament, draw: Draw) -> None:
    """Records the matches that are decided, and drops what the draw has no more use for."""
    tournament.fixtures = [fixture for fixture in tournament.fixtures if _stands(tournament, draw, fixture)]
    for fixture in tournament.fixtures:
        if tournament.status != "running":
            # A wait that was interrupted starts afresh.
            fixture.deadline = fixture.reminds_at = None
        if fixture.boards and fixture.match in draw.under_way and tournament.active:
            _review(tournament, draw, fixture)


def play(tournament: Tournament, match: Match, now: float) -> None:
    """Takes a match that may be played now as far as it can go."""
    fixture = tournament.fixture_of(match.number)
    if fixture is None:
        first, second = match.players
        tournament.fixtures.append(fixture := Fixture(match=match.number, seeds=(first, second)))
    if not fixture.boards:
        lineups.collect(tournament, fixture, now)
        _close_empty_boards(tournament, fixture)
    for number, board in _idle_boards(tournament, fixture):
        calls.call(tournament, match, board.sides, number)


def report(tournament: Tournament, game: Game, came: list[int], was_cut_short: bool) -> None:
    """Follows the end of one of a fixture's games, in which these players had picked a kit."""
    fixture = tournament.fixture_of(game.match)
    assert fixture is not None
    assert tournament.draw is not None
    fixture.came = list(dict.fromkeys([*fixture.came, *came]))
    board = fixture.boards[game.board]
    if game.fought:
        fought = [played for played in _games_on(tournament, fixture, game.board) if played.fought]
        is_whole_match = tournament.plan.team_match == "battle"
        eliminates = tournament.draw.eliminates(tournament.draw.match(game.match))
        needs_winner = board.is_decider or (is_whole_match and eliminates)
        best_of = 1 if board.is_decider else tournament.plan.best_of
        board.result = series_result([played.winner for played in fought], game.seeds, best_of, needs_winner)
    elif not was_cut_short:
        _replace_missing(
            tournament, fixture, board, [player for player in game.players if player not in came]
        )


def expect_reserves(tournament: Tournament, match: int, time: float) -> None:
    """In a quick tournament, whoever has sat out a match that was going on at this time counts as seen then.

    They have had no way to be seen, and a day's window for each would hold up everyone else.
    """
    fixture = tournament.fixture_of(match)
    if fixture and tournament.plan.is_quick:
        members = [player for team in _teams(tournament, fixture) for player in team.players]
        tournament.note_seen({player: time for player in members if player not in fixture.came})


def next_alarm(tournament: Tournament) -> float | None:
    waits = [fixture.reminds_at or fixture.deadline for fixture in tournament.fixtures]
    return min(filter(None, waits), default=None)


def score(fixture: Fixture) -> tuple[int, int]:
    """The boards that each side has won."""
    winners = [board.result.winner for board in fixture.boards if board.result]
    return winners.count(fixture.seeds[0]), winners.count(fixture.seeds[1])


def _stands(tournament: Tournament, draw: Draw, fixture: Fixture) -> bool:
    if fixture.match > len(draw.matches) or draw.match(fixture.match).seats != fixture.seeds:
        return False
    if draw.match(fixture.match).result or tournament.status == "cancelled":
        return bool(fixture.boards)
    return fixture.match in draw.under_way


def _review(tournament: Tournament, draw: Draw, fixture: Fixture) -> None:
    _close_empty_boards(tournament, fixture)
    if not all(board.result for board in fixture.boards):
        return
    result = _result(tournament, fixture)
    if result.drawn and draw.eliminates(draw.match(fixture.match)):
        fixture.boards.append(_decider(tournament, fixture))
        return
    _tell_result(tournament, draw.match(fixture.match), fixture, result)
    formats.record(draw, fixture.match, result)
    for team, has_handed_in in zip(_teams(tournament, fixture), fixture.handed_in, strict=True):
        # A team with no choice counts as having handed one in.
        was_heard = has_handed_in and lineups.has_choice(tournament, team)
        if team.captain in fixture.missed and not was_heard and (there := _who_came(fixture, team)):
            news = phrase("team-notice-captain-missed", team=team.name, name=PersonName(there[0]))
            tournament.notify([team.captain], news)
            rosters.hand_on(tournament, team, there[0])


def _tell_result(tournament: Tournament, match: Match, fixture: Fixture, result: Result) -> None:
    """Those who have just fought the whole match in one battle know it already."""
    is_known = tournament.plan.team_match == "battle" and result.played
    knowing = [player for side in fixture.boards[0].sides for player in side] if is_known else []
    people = [
        player for team in _teams(tournament, fixture) for player in team.players if player not in knowing
    ]
    pairing, outcome = naming.pairing(tournament, match), naming.result_text(tournament, result)
    tournament.notify(people, phrase("team-notice-result", match=pairing, result=outcome))


def _result(tournament: Tournament, fixture: Fixture) -> Result:
    """Of a match whose boards all have theirs."""
    if tournament.plan.team_match == "battle":
        assert fixture.boards[0].result is not None
        return fixture.boards[0].result
    teams = zip(fixture.seeds, _teams(tournament, fixture), strict=True)
    there = [seed for seed, team in teams if _who_came(fixture, team)]
    won = score(fixture)
    was_fought = any(game.fought for game in tournament.games_of(fixture.match))
    if len(there) < 2 and not was_fought:
        return _by_default(there)
    if won[0] != won[1]:
        return Result(winner=fixture.seeds[won.index(max(won))], how="played", score=won)
    if fixture.boards[-1].is_decider:
        return Result(winner=min(fixture.seeds), how="played", score=won)
    return Result(winner=None, how="draw", score=won)


def _by_default(there: list[int]) -> Result:
    return Result(winner=there[0], how="walkover") if there else Result(winner=None, how="both_absent")


def _decider(tournament: Tournament, fixture: Fixture) -> Board:
    """Each team's highest board that came plays it, and the others who came are its reserves."""
    first, second = (_who_came(fixture, team) or team.players for team in _teams(tournament, fixture))
    fixture.reserves = first[1:], second[1:]
    assert tournament.draw is not None
    pairing = naming.pairing(tournament, tournament.draw.match(fixture.match))
    news = phrase(
        "team-notice-decider", match=pairing, first=PersonName(first[0]), second=PersonName(second[0])
    )
    tournament.notify([*first, *second], news)
    return Board(sides=(first[:1], second[:1]), is_decider=True)


def _who_came(fixture: Fixture, team: Team) -> list[int]:
    """Of its present members, in the order of the boards."""
    seated = [player for board in fixture.boards for side in board.sides for player in side]
    return [
        player
        for player in dict.fromkeys([*seated, *fixture.came])
        if player in fixture.came and player in team.players
    ]


def _replace_missing(tournament: Tournament, fixture: Fixture, board: Board, missing: list[int]) -> None:
    """While any reserve is waited for, those who have none keep their seats. After that they lose them."""
    teams = _teams(tournament, fixture)
    for side in range(2):
        fixture.reserves[side][:] = [
            player for player in fixture.reserves[side] if player in teams[side].players
        ]
    absentees = [(side, player) for side in range(2) for player in board.sides[side] if player in missing]
    is_last_call = not any(fixture.reserves[side] for side, _ in absentees)
    for side, player in absentees:
        if is_last_call or fixture.reserves[side]:
            reserve = _unseat(tournament, fixture, board, side, player)
            fixture.missed.append(player)
            lineups.put_last(tournament, teams[side], player)
            key = "team-notice-missed" if reserve is None else "team-notice-missed-replaced"
            tournament.notify([player], phrase(key, match=fixture.match))


def _unseat(tournament: Tournament, fixture: Fixture, board: Board, side: int, player: int) -> int | None:
    """Gives the player's seat to the next reserve, and says who that is. With none, the seat is gone."""
    seated, bench, team = board.sides[side], fixture.reserves[side], _teams(tournament, fixture)[side]
    reserve = next((reserve for reserve in bench if reserve in team.players), None)
    if reserve is None:
        seated.remove(player)
    else:
        bench.remove(reserve)
        seated[seated.index(player)] = reserve
        news = phrase("team-notice-called-up", match=fixture.match, name=PersonName(player))
        tournament.notify([reserve], news)
    return reserve


def _close_empty_boards(tournament: Tournament, fixture: Fixture) -> None:
    """Replaces those who have left their teams, and gives a board where one side has nobody to the other."""
    for _, board in _idle_boards(tournament, fixture):
        for side, team in enumerate(_teams(tournament, fixture)):
            for player in [player for player in board.sides[side] if player not in team.players]:
                _unseat(tournament, fixture, board, side, player)
        if not all(board.sides):
            board.result = _by_default(
                [seed for seed, side in zip(fixture.seeds, board.sides, strict=True) if side]
            )
            winners = [*board.sides[0], *board.sides[1]]
            if tournament.plan.team_match == "duels":
                tournament.notify(winners, phrase("team-notice-unopposed", match=fixture.match))


def _idle_boards(tournament: Tournament, fixture: Fixture) -> Iterator[tuple[int, Board]]:
    busy = {game.board for game in tournament.games_of(fixture.match) if game.live}
    for number, board in enumerate(fixture.boards):
        if board.result is None and number not in busy:
            yield number, board


def _games_on(tournament: Tournament, fixture: Fixture, board: int) -> list[Game]:
    return [game for game in tournament.games_of(fixture.match) if game.board == board]


def _teams(tournament: Tournament, fixture: Fixture) -> list[Team]:
    return [tournament.team_at(seed) for seed in fixture.seeds]
