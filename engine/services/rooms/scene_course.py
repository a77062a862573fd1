"""What an encounter does by itself: it tells its story, and with no GM it ends when a side has fallen."""

from engine.battle.gm.endings import SCENE_OVER, default_winner, scene_winners, side_of
from engine.battle.gm.narration import narrate
from engine.battle.log import Entry
from engine.battle.referee import Referee
from engine.lobby.state import Lobby
from engine.protocol.events import GM, Line, Seat
from engine.protocol.prompt import Action
from engine.protocol.text import phrase
from engine.rules.context import ActionContext
from engine.services.rooms.room import Room

NOTES = "encounter-notes"


def open_scene(lobby: Lobby, referee: Referee, now: float) -> None:
    if (encounter := lobby.terms.encounter) is None:
        return
    context = referee.context()
    if opening := encounter.passage("opening"):
        narrate(referee.battle, context, opening)
    if lobby.gm is None:
        referee.battle.resume(now)
    elif notes := encounter.passage("notes"):
        context.aside([GM], Line(text=phrase(NOTES, notes=notes), tone="narration"))
    referee.write(None, Action(action="notice"), context, now)


def end_if_decided(room: Room, now: float) -> list[Entry]:
    battle = room.battle
    if not (room.lobby.terms.encounter and battle and battle.gm == "none" and not battle.over):
        return []
    referee = room.referee()
    more_are_due = referee.rules.expects_enemies(referee.scenes().state)
    if (winners := scene_winners(referee.scenes().seen_by(GM), battle.seats, more_are_due)) is None:
        return []
    context = referee.context()
    battle.over, battle.decree = True, winners
    context.notes += referee.rules.untold(referee.state)
    _narrate_ending(room, context, winners)
    referee.write(None, Action(action=SCENE_OVER), context, now)
    return referee.written


def before_gm_ends(room: Room, referee: Referee, end: Action, now: float) -> None:
    """Nothing may follow the entry that ends a battle, so the last words come before it."""
    scene, context = referee.scenes().seen_by(GM), referee.context()
    _narrate_ending(
        room, context, side_of(scene, end.args.get("winner") or default_winner(referee.battle, scene))
    )
    if context.notes:
        referee.write(None, Action(action="notice"), context, now)


def _narrate_ending(room: Room, context: ActionContext, winners: list[Seat]) -> None:
    encounter = room.lobby.terms.encounter
    if encounter and 0 in winners and (ending := encounter.passage("ending")):
        narrate(room.begun_battle(), context, ending)
