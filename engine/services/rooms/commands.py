"""Tells whose command an action is, before anything is done with it."""

from enum import Enum, auto

from engine.battle.log import GM_PREFIX
from engine.battle.views import view_of
from engine.lobby import commentators
from engine.lobby.actions import is_lobby_action
from engine.lobby.lessons import LEAVE
from engine.protocol.prompt import Action
from engine.services.rooms.room import Room


class CommandKind(Enum):
    LOBBY = auto()
    GM = auto()
    LESSON = auto()
    COMMENTATORS = auto()
    BATTLE = auto()
    """For the referee, who takes their own, such as a ping, and hands the rest to the rules."""


def kind_of(room: Room, player: int, action: Action) -> CommandKind:
    if action.action.startswith(GM_PREFIX):
        return CommandKind.GM
    if action.action == LEAVE.action:
        return CommandKind.LESSON
    if action.action in commentators.ACTIONS:
        return CommandKind.COMMENTATORS
    if is_lobby_action(action.action) and not _rules_offer(room, player, action):
        return CommandKind.LOBBY
    return CommandKind.BATTLE


def _rules_offer(room: Room, player: int, action: Action) -> bool:
    """So a rule's `set_trap` is not taken for a lobby's setting."""
    if room.battle is None or not room.active:
        return False
    scenes, viewer = room.scenes(), room.viewer(player)
    prompt = view_of(room.battle, scenes, viewer).prompt
    options = [*scenes.seen_by(viewer).anytime, *(prompt.options if prompt else [])]
    return any(option.action == action.action for option in options)
