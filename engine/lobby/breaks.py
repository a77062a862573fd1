"""What a lobby does when its players may have gone: after an outage, a pause or a break in playing hours."""

from engine.battle.breaks import LONG_BREAK, RINGING_BREAK, spans_long_break
from engine.lobby.state import Lobby
from engine.timing.hours import playing_day
from engine.timing.paces import is_slow


def call_again_if_gone(lobby: Lobby, now: float) -> None:
    """Keeps a quick battle from beginning against someone who confirmed long ago, and may be asleep."""
    is_quick = (
        not lobby.match.is_slow if lobby.match else lobby.needs_everyone and not is_slow(lobby.terms.pace)
    )
    if not (is_quick and all(member.kit for member in lobby.roster.members)):
        return
    for member in lobby.roster.members:
        if member.player in lobby.roster.humans and member.ready and not member.is_there(now):
            member.called_again = True
            if lobby.needs_everyone:
                lobby.wait_from(now)
            member.calls += 1


def note_long_break(lobby: Lobby, now: float) -> None:
    """Gives a day to those who must still pick a kit."""
    if lobby.is_quick_pairing:
        return  # Nobody loses by not coming, and the other would rather look for someone else.
    day = playing_day(lobby.hours)
    was_quick = lobby.patience < day or lobby.slowed_at is not None
    if lobby.status == "preparing" and not was_quick:
        return
    if lobby.status == "preparing":
        lobby.deadline = max(lobby.deadline, lobby.later(now, day))
    if lobby.match:
        lobby.match.window, lobby.match.reminded = max(lobby.match.window, day), False
    lobby.slowed_at = now


def slow_overnight(lobby: Lobby, now: float) -> None:
    """Gives a day to a short window that would end soon after the playing hours begin again."""
    if lobby.patience < playing_day(lobby.hours) and spans_long_break(now, lobby.deadline, lobby.hours):
        note_long_break(lobby, now)


def resume_after_outage(lobby: Lobby, seconds: float, now: float) -> None:
    """Calls again those who are awaited."""
    if lobby.on_hold:
        return
    slow_overnight(lobby, now)
    if seconds > LONG_BREAK:
        note_long_break(lobby, now)
    for member in lobby.roster.members:
        if lobby.status == "preparing" and not member.ready and seconds > RINGING_BREAK:
            member.calls += 1


def seats_back(lobby: Lobby, now: float) -> list[int] | None:
    """After a long break, the seats whose players are known to be there. None if there was none."""
    if lobby.slowed_at is None:
        return None
    return [seat for seat, member in enumerate(lobby.roster.members) if member.is_there(now)]
