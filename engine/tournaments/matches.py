"""What a tournament does to the lobby or the battle of one of its matches."""

from engine.battle import waits
from engine.battle.breaks import LONG_BREAK
from engine.battle.gm import overrides
from engine.battle.referee import Referee
from engine.battle.views import RESIGN
from engine.lobby.state import Lobby, Member
from engine.protocol.events import Line
from engine.protocol.prompt import Action
from engine.protocol.text import phrase
from engine.tournaments.state import Tournament


def call_players(lobby: Lobby, tournament: Tournament, players: tuple[int, int], now: float) -> None:
    lobby.members = [Member(player=player, team=seat, joined_at=now) for seat, player in enumerate(players)]
    lobby.close(now)
    lobby.slow_overnight(now)
    if any(entrant.may_be_away(now) for entrant in tournament.entrants if entrant.player in players):
        lobby.note_long_break(now)
    lobby.move_on()


def hold(lobby: Lobby, referee: Referee | None, tournament: Tournament, now: float) -> None:
    """Pauses or resumes it. A window that was interrupted starts afresh, unless it had longer to run."""
    assert lobby.fixture is not None
    on_hold = tournament.status == "paused"
    if lobby.fixture.on_hold == on_hold:
        return
    lobby.fixture.on_hold = on_hold
    if referee is None:
        lobby.deadline = max(lobby.deadline, lobby.later(now, lobby.patience))
        lobby.fixture.reminded = False
        if on_hold:
            lobby.fixture.held_at = now
        else:
            lobby.slow_overnight(now)
            if now - lobby.fixture.held_at > LONG_BREAK:
                lobby.note_long_break(now)
            for member in lobby.members:
                member.calls += 1
            lobby.call_again_if_gone(now)
        lobby.move_on()
    elif (referee.battle.paused_until is not None) == on_hold:
        return
    elif tournament.pause_ran_out:
        waits.resume_unattended(referee, now)
    else:
        _command(referee, tournament.organiser, "gm_pause" if on_hold else "gm_resume", now)


def call_off(lobby: Lobby, referee: Referee | None, by: int, quitter: int | None, now: float) -> None:
    assert lobby.fixture is not None
    lobby.fixture.called_off = quitter is None
    if referee is None:
        lobby.status = "cancelled"
        lobby.move_on()
    elif quitter is None:
        _command(referee, by, "gm_end", now)
    else:
        referee.act(lobby.players.index(quitter), Action(action=RESIGN.action), now)


def extend(lobby: Lobby, referee: Referee | None, minutes: int, now: float) -> None:
    if referee is None:
        lobby.deadline = lobby.later(lobby.deadline, 60 * minutes)
        lobby.slow_overnight(now)
        lobby.move_on()
        return
    referee.battle.clocks.extend(60 * minutes)
    context = referee.context()
    context.note(context.everyone, Line(text=phrase("cup-extended", minutes=minutes), tone="journal"))
    referee.write(None, Action(action="extend", args={"minutes": minutes}), context, now)


def _command(referee: Referee, by: int, name: str, now: float) -> None:
    """These are the commands that any GM has, so they need no impartial one."""
    overrides.seated_command(referee, referee.battle.number_of(by), Action(action=name), now)
