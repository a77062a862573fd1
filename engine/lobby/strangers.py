"""The lobby of two strangers. It has no host, and begins only when both have picked a kit."""

from collections.abc import Sequence

from engine.lobby.origin import Pairing
from engine.lobby.roster import Member, Roster
from engine.lobby.state import Lobby
from engine.lobby.terms import Terms
from engine.protocol.codec import deep_copy
from engine.protocol.text import Phrase, phrase

NO_HOST = 0


def empty_lobby(pairing: Pairing, terms: Terms, seed: str, now: float) -> Lobby:
    return Lobby(terms, Roster(NO_HOST), pairing, seed, deadline=now)


def call_both(lobby: Lobby, members: Sequence[Member], now: float) -> None:
    """Seats them and asks for their kits, unless that has been done."""
    if lobby.revision == 0:
        lobby.roster.members = [*map(deep_copy, members)]
        lobby.close(now)
        lobby.move_on()


def stayers(lobby: Lobby) -> dict[int, float]:
    """Those who are not to blame that there was no battle, each with when they last picked a kit."""
    members = lobby.roster.members
    return {one.player: one.picked_at for one in members if one.ready or lobby.status == "cancelled"}


def headline(lobby: Lobby, me: Member | None) -> Phrase:
    stage = phrase("queue-lobby-headline", stage=_stage(lobby, me))
    return phrase("queue-lobby-unrated", headline=stage) if lobby.waits and lobby.is_friendly else stage


def _stage(lobby: Lobby, me: Member | None) -> str:
    if lobby.status == "open":
        return "rematch"
    if me is None:
        return "watched" if lobby.waits else "off"
    if lobby.waits:
        return "confirmed" if me.ready else "again" if me.called_again else "called"
    if lobby.follows:
        return "off"
    return "left" if lobby.status == "cancelled" else "alone" if me.ready else "missed"
