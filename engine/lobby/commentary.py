"""A room's commentators, from their naming in its lobby to the end of its battle."""

from engine.battle.referee import Referee
from engine.lobby import roles
from engine.lobby.commentators import ACCEPT, ADD, DECLINE, REMOVE, Commentators, Rights
from engine.lobby.origin import Casual
from engine.lobby.state import Lobby
from engine.protocol.commentary import Commentary
from engine.protocol.prompt import Action, Option, checked
from engine.protocol.refusal import Refusal, Stale
from engine.protocol.text import PersonName, Phrase, PlayerName, Series, Text, phrase


def options(lobby: Lobby, person: int | None, is_active: bool) -> list[Option]:
    if not is_active:
        raise Refusal("refusal-battle-over" if lobby.status == "started" else "refusal-lobby-gone")
    return lobby.roster.commentators.options(person, _rights(lobby, person))


def shown(lobby: Lobby, person: int | None, is_active: bool) -> Commentary | None:
    commentators = lobby.roster.commentators
    if not commentators.barred and lobby.status != "open":
        return None
    if is_active:
        return commentators.shown(person, _rights(lobby, person), _standing(lobby))
    over = phrase("refusal-battle-over")
    return commentators.shown(None, Rights(over, over, over), _standing(lobby))


def act(
    lobby: Lobby, referee: Referee | None, person: int, action: Action, now: float, someone: int | None
) -> None:
    """`referee` is None until the battle has begun, and `someone` is whom the action's text names."""
    commentators = lobby.roster.commentators
    offered = options(lobby, person, not referee.battle.over if referee else lobby.waits)
    action = check(commentators, offered, action)
    match action.action:
        case ADD.action if someone:
            _add(lobby, someone)
        case REMOVE.action:
            remove(lobby, referee, commentators.chosen(action.args["commentator"]), now)
        case ACCEPT.action | DECLINE.action:
            commentators.note_answers({person: action.action == ACCEPT.action})
            lobby.move_on()


def check(commentators: Commentators, offered: list[Option], action: Action) -> Action:
    earlier = [str(naming) for naming in range(1, commentators.namings)]
    if action.action in (ACCEPT.action, DECLINE.action) and action.args.get("named") in earlier:
        raise Stale("commentary-refusal-changed")
    return checked(action, offered)


def remove(lobby: Lobby, referee: Referee | None, person: int, now: float) -> None:
    roster = lobby.roster
    if not lobby.match:  # A tournament tells them itself.
        roster.tell(person, phrase("commentary-part-removed"))
    with roles.recast(lobby, referee, [person]):
        roster.commentators.remove(person)
        if referee:
            name = PersonName(player=referee.battle.number_of(person))
            referee.announce(phrase("commentary-log-removed", name=name), now, tone="journal")
        else:
            lobby.move_on()


def follow(lobby: Lobby, referee: Referee | None, tournaments: Commentators, now: float) -> None:
    """Brings a match into line with its tournament, which has named them and keeps the players' answers."""
    own = lobby.roster.commentators
    for person in [person for person in own.present if person not in tournaments.present]:
        remove(lobby, referee, person, now)
    if referee or not tournaments.present:
        return
    before = own.present, dict(own.answers)
    own.present, own.barred, own.namings = tournaments.present, tournaments.barred, tournaments.namings
    own.only_if_accepted = tournaments.only_if_accepted
    own.note_answers(
        {player: given for player, given in tournaments.answers.items() if player in lobby.players}
    )
    if (own.present, own.answers) != before:
        lobby.revision += 1


def begin(lobby: Lobby, referee: Referee, now: float) -> None:
    """Puts on record who is going to see all of a new battle, or else shuts them out of it."""
    commentators = lobby.roster.commentators
    if present := commentators.present:
        names = Series(items=[PersonName(player=number) for number in map(referee.battle.number_of, present)])
        key = "commentary-log-unaccepted" if lobby.roster.objectors else "commentary-log-named"
        if lobby.roster.objectors and commentators.only_if_accepted:
            commentators.present, commentators.shut_out, key = [], present, "commentary-log-shut-out"
        lobby.roster.note_overseers(commentators.present)
        referee.announce(phrase(key, names=names), now, tone="journal")


def _add(lobby: Lobby, person: int) -> None:
    roster = lobby.roster
    if person in (*roster.players, *roster.invited):
        raise Refusal("commentary-refusal-plays")
    if roster.is_gm(person):
        raise Refusal("commentary-refusal-official")
    roster.commentators.add(person)
    roster.tell(person, phrase("commentary-part-named"))
    lobby.move_on()


def _rights(lobby: Lobby, person: int | None) -> Rights:
    """Where there is a GM, only they choose, for a scene's secrets are theirs."""
    late = None if lobby.waits else phrase("commentary-refusal-late-answer")
    to_answer = late or (None if person in lobby.players else phrase("commentary-refusal-not-player"))
    if not isinstance(lobby.origin, Casual):
        elsewhere = phrase("commentary-refusal-match" if lobby.match else "commentary-refusal-not-here")
        return Rights(elsewhere, elsewhere, to_answer)
    not_in_charge: Phrase | None = None
    if person != (lobby.gm or lobby.roster.host):
        not_in_charge = phrase("commentary-refusal-not-gm" if lobby.gm else "commentary-refusal-not-host")
    closed = None if lobby.status == "open" else phrase("commentary-refusal-late")
    return Rights(closed or not_in_charge, not_in_charge, to_answer)


def _standing(lobby: Lobby) -> Text | None:
    roster = lobby.roster
    if not roster.is_commented:
        return None
    if not roster.objectors:
        return phrase("commentary-all-accept")
    names = Series(items=[PlayerName(seat=lobby.players.index(player)) for player in roster.objectors])
    return phrase("commentary-not-yet" if lobby.waits else "commentary-unrated", names=names)
