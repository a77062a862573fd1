"""The setting that turns a broadcast on, and what players are told of it."""

from engine.battle.broadcast.stills import lateness
from engine.lobby.computers import level_of
from engine.lobby.state import Lobby
from engine.protocol.catalogue import Setting
from engine.protocol.prompt import Choice
from engine.protocol.text import Phrase, Text, phrase

BROADCAST = "broadcast"
OFF = "off"
DELAYS = range(1, 6)


def delay_names() -> dict[str, Text]:
    return {OFF: phrase("broadcast-off")} | {str(delay): lateness(delay) for delay in DELAYS}


def value_of(delay: int) -> str:
    return str(delay or OFF)


def delay_of(value: str) -> int:
    """0 is no broadcast."""
    return 0 if value == OFF else int(value)


def broadcast_setting(delay: int) -> Setting:
    choices = [Choice(value=value, label=label) for value, label in delay_names().items()]
    return Setting(id=BROADCAST, label=phrase("setting-broadcast"), choices=choices, default=value_of(delay))


def warning(delay: int) -> Phrase:
    """For whoever is about to sit down."""
    return phrase("broadcast-warning", delay=delay)


def change_notice(delay: int) -> Phrase:
    """For whoever sat down under another setting."""
    return phrase("broadcast-changed", warning=warning(delay)) if delay else phrase("broadcast-dropped")


def change(lobby: Lobby, delay: int, by: int, now: float) -> None:
    """If more will be shown, the others lose their kits, so that the battle cannot begin before they know."""
    before, lobby.terms.broadcast = lobby.terms.broadcast, delay
    shows_more = delay > 0 and (before == 0 or delay < before)
    for member in lobby.roster.members if delay != before else ():
        if member.player == by or level_of(member.player):
            continue
        picks_again = shows_more and member.kit is not None and lobby.sheet_of(member.player) is None
        if picks_again:
            member.kit = None
        notice = change_notice(delay)
        lobby.roster.tell(
            member.player, phrase("broadcast-pick-again", change=notice) if picks_again else notice
        )
    lobby.wait_from(now)
