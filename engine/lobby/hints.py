"""The hints of a first practice. Each goes once it has been followed, or passed over a few times."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.battle.referee import Referee
from engine.battle.scene_cache import Scenes
from engine.battle.state import Battle
from engine.lobby.state import Lobby
from engine.protocol.events import Viewer
from engine.protocol.prompt import Option
from engine.protocol.text import phrase
from engine.rules.computer import Lesson

MOST_SHOWINGS = 3

HIDE_HINTS = Option(action="hide_hints", label=phrase("practice-hide-hints"), icon="close")


def lesson_for(lobby: Lobby, battle: Battle, scenes: Scenes, viewer: Viewer) -> Lesson | None:
    shown = _times_shown(lobby)
    if shown is None or viewer not in battle.clocks.running or lobby.roster.computer_at(viewer):
        return None
    apt = scenes.rules.lessons(scenes.known_to(viewer))
    return next((lesson for lesson in apt if shown.get(lesson.id, 0) < MOST_SHOWINGS), None)


@contextmanager
def learning(lobby: Lobby, referee: Referee, viewer: Viewer) -> Iterator[None]:
    """For each thing that a player does."""
    shown = lesson_for(lobby, referee.battle, referee.scenes(), viewer)
    yield
    if shown and (times := _times_shown(lobby)) is not None:
        after = lesson_for(lobby, referee.battle, referee.scenes(), viewer)
        is_followed = viewer in referee.battle.clocks.running and (after is None or after.id != shown.id)
        times[shown.id] = MOST_SHOWINGS if is_followed else times.get(shown.id, 0) + 1


def hide_hints(lobby: Lobby, player: int) -> None:
    if lobby.practice and lobby.practice.lessons is not None and player in lobby.players:
        lobby.practice.lessons = None
        lobby.tell_only(player)


def _times_shown(lobby: Lobby) -> dict[str, int] | None:
    return lobby.practice.lessons if lobby.practice else None
