"""What a tournament does to the lobby or the battle of one of its matches."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from engine.battle import waits
from engine.battle.breaks import LONG_BREAK
from engine.battle.gm import overrides
from engine.battle.referee import Referee
from engine.battle.views import RESIGN
from engine.lobby import breaks
from engine.lobby.roster import Member
from engine.lobby.state import Lobby
from engine.protocol.events import Line
from engine.protocol.prompt import Action
from engine.protocol.text import phrase
from engine.tournaments.game import Game
from engine.tournaments.state import Tournament


def call_players(
    lobby: Lobby, tournament: Tournament, game: Game, earlier: Sequence[Member], now: float
) -> None:
    """Whoever came to the `earlier` call that this game follows keeps their kit, and so cannot be missing."""
    came = {member.player: member for member in earlier if member.kit}
    lobby.roster.members = [
        replace(came[player], team=side, joined_at=now, draft=None, called_again=False, calls=0)
        if player in came
        else Member(player=player, team=side, joined_at=now)
        for player, side in zip(game.players, game.sides, strict=True)
    ]
    lobby.close(now)
    breaks.slow_overnight(lobby, now)
    if tournament.may_be_away(now) & _newly_awaited(tournament, game, came):
        breaks.note_long_break(lobby, now)
    breaks.call_again_if_gone(lobby, now)
    hold(lobby, None, tournament, now)
    lobby.move_on()


def hold(lobby: Lobby, referee: Referee | None, tournament: Tournament, now: float) -> None:
    """Pauses or resumes it. A window that was interrupted starts afresh, unless it had longer to run."""
    assert lobby.match is not None
    on_hold = tournament.status == "paused"
    if lobby.match.on_hold == on_hold:
        return
    lobby.match.on_hold = on_hold
    if referee is None:
        lobby.deadline = max(lobby.deadline, lobby.later(now, lobby.patience))
        lobby.match.reminded = False
        if on_hold:
            lobby.match.held_at = now
        else:
            breaks.slow_overnight(lobby, now)
            if now - lobby.match.held_at > LONG_BREAK:
                breaks.note_long_break(lobby, now)
            for member in lobby.roster.members:
                member.calls += 1
            breaks.call_again_if_gone(lobby, now)
        lobby.move_on()
    elif (referee.battle.paused_until is not None) == on_hold:
        return
    elif tournament.pause_ran_out:
        waits.resume_unattended(referee, now)
    else:
        _command(referee, tournament.organiser, "gm_pause" if on_hold else "gm_resume", now)


def call_off(lobby: Lobby, referee: Referee | None, by: int, quitter: int | None, now: float) -> None:
    assert lobby.match is not None
    lobby.match.called_off = quitter is None
    if referee is None:
        lobby.status = "cancelled"
        lobby.move_on()
    elif quitter is None:
        _command(referee, by, "gm_end", now)
    else:
        sides = lobby.sides()
        side = sides[lobby.players.index(quitter)]
        _resign(referee, [seat for seat, own in enumerate(sides) if own == side], now)


def let_go(lobby: Lobby, referee: Referee | None, leavers: Sequence[int], now: float) -> None:
    """Those who have left their teams resign a battle. A lobby is closed, to be called again without them."""
    if referee:
        _resign(referee, [lobby.players.index(player) for player in leavers], now)
    elif leavers:
        lobby.status = "cancelled"
        lobby.move_on()


def extend(lobby: Lobby, referee: Referee | None, minutes: int, now: float) -> None:
    if referee is None:
        lobby.deadline = lobby.later(lobby.deadline, 60 * minutes)
        breaks.slow_overnight(lobby, now)
        lobby.move_on()
        return
    referee.battle.clocks.extend(60 * minutes)
    context = referee.context()
    context.note(context.everyone, Line(text=phrase("cup-extended", minutes=minutes), tone="journal"))
    referee.write(None, Action(action="extend", args={"minutes": minutes}), context, now)


def _newly_awaited(tournament: Tournament, game: Game, came: Iterable[int]) -> set[int]:
    """Someone who has let a whole window go by, and only keeps a seat beside a reserve, is owed no more."""
    earlier = next((other for other in tournament.games if other.id == game.follows), None)
    had_a_window = earlier.players if earlier and not earlier.leavers else ()
    return set(game.players).difference(came, had_a_window)


def _resign(referee: Referee, seats: list[int], now: float) -> None:
    for seat in seats:
        if RESIGN in referee.view(seat).anytime:
            referee.act(seat, Action(action=RESIGN.action), now)


def _command(referee: Referee, by: int, name: str, now: float) -> None:
    """These are the commands that any GM has, so they need no impartial one."""
    overrides.seated_command(referee, referee.battle.number_of(by), Action(action=name), now)
