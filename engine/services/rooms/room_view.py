"""Makes a room's view: its lobby's or its battle's, with what only the room knows added."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from engine.battle.gm.desk import seated_desk
from engine.battle.state import Battle
from engine.battle.views import commanded_seat, view_of
from engine.lobby import commentary
from engine.lobby.broadcast import warning
from engine.lobby.roles import SUBSTITUTE, autopilot_option, gm_role_options
from engine.lobby.view import lobby_view
from engine.protocol.events import GM, PUBLIC
from engine.protocol.text import PersonName, PlayerName, Text, phrase
from engine.protocol.view import View
from engine.ratings.elo import beaten_seats
from engine.services.rooms.computer_seats import computer_at
from engine.services.rooms.scene_saving import SAVE

if TYPE_CHECKING:
    from engine.services.rooms.room import Room


def room_view(room: "Room", player: int | None) -> View:
    view = _battle_view(room, room.battle, player) if room.battle else _lobby_view(room, player)
    if commentators := commentary.shown(room.lobby, player, room.active):
        view = replace(view, commentary=commentators)
    match = room.lobby.match
    if room.battle and (tuition := room.lobby.tuition):
        return room.course.shown(tuition, room.battle, view)
    if episode := room.lobby.episode:
        title = phrase("campaign-scene-title", number=episode.number, battle=view.title)
        return replace(view, title=title, campaign=episode.campaign)
    if room.lobby.pairing:
        return replace(view, strangers=True)
    if match is None:
        return view
    title = phrase("cup-match-title", match=match.number, battle=view.title)
    news: dict[str, object] = {"title": title, "tournament": match.tournament}
    if view.result and match.called_off:
        news["result"] = replace(view.result, text=phrase("cup-called-off"), verdict=None)
    return replace(view, **news)


def _lobby_view(room: "Room", player: int | None) -> View:
    lobby = room.lobby
    view = lobby_view(room.lobby_actions(), player, room.id, room.alphabet)
    desk = gm_role_options(lobby, player) if lobby.waits else []
    invites = lobby.status == "open" and player is not None and room.may_invite(player)
    return replace(view, desk=desk, invitation=room.invitation if invites else None)


def _battle_view(room: "Room", battle: Battle, player: int | None) -> View:
    lobby, scenes, viewer = room.lobby, room.scenes(), room.viewer(player)
    view = view_of(battle, scenes, viewer)
    news: dict[str, object] = {"seq": room.seq_for(player)}
    if view.result and view.result.verdict == "draw":
        beaten = beaten_seats(lobby.sides(), view.result, scenes.seen_by(PUBLIC).order)
        verdict = "lost" if viewer in beaten else "draw"
        view = replace(view, result=replace(view.result, verdict=verdict))
    is_invited = not (lobby.pairing and player in lobby.pairing.uninvited)
    if view.result and room.rematchers and is_invited and player in (*lobby.players, lobby.gm or 0):
        waiting: list[Text] = [_name_of(room, other) for other in room.rematchers if other != player]
        view = replace(view, result=replace(view.result, rematch=waiting))
    if view.result and lobby.is_friendly:
        news["result"] = replace(view.result, rated=False)
    if (
        viewer == GM
        and view.prompt
        and (seat := commanded_seat(battle)) is not None
        and computer_at(room, seat)
    ):
        news |= {"prompt": None, "call": None}
    if lobby.gm:
        news["gm"] = PersonName(player=lobby.gm)
    elif battle.scene and lobby.terms.encounter:
        view = _without_gm(view)
    if lobby.roster.is_gm(player) and not battle.over:
        own = [autopilot_option(lobby)] if viewer == GM else []
        own += [SAVE] if viewer == GM and battle.scene else []
        news["desk"] = [*(view.desk or seated_desk(battle)), *own, *gm_role_options(lobby, player)]
        news["invitation"] = room.invitation if battle.open_seats else None
    if battle.open_seats and not battle.over and lobby.roster.may_substitute(player):
        delay = lobby.terms.broadcast
        news["anytime"] = [replace(SUBSTITUTE, confirm=warning(delay)) if delay else SUBSTITUTE]
    return replace(view, **news)


def _without_gm(view: View) -> View:
    """Where the computer runs a scene, the GM's turn is the enemy's, and nobody waits for its clock."""
    order = [
        replace(place, name=phrase("scene-enemy")) if place.seat == GM else place for place in view.order
    ]
    if view.status == "running" and any(place.seat == GM and place.active for place in order):
        return replace(view, order=order, headline=phrase("scene-headline-enemy"), clock=None)
    return replace(view, order=order)


def _name_of(room: "Room", person: int) -> Text:
    players = room.lobby.players
    return PlayerName(seat=players.index(person)) if person in players else PersonName(player=person)
