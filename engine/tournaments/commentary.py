"""A tournament's commentators, who see every one of its matches."""

from msgspec.structs import replace

from engine.lobby import commentary
from engine.lobby.commentators import ACCEPT, ADD, DECLINE, REMOVE, Commentators, Rights
from engine.protocol.commentary import Commentary
from engine.protocol.prompt import Action, Option
from engine.protocol.refusal import Refusal
from engine.protocol.text import PersonName, phrase
from engine.tournaments.state import Tournament


def options(tournament: Tournament, person: int | None) -> list[Option]:
    if not tournament.active:
        raise Refusal("cup-refusal-ended")
    return tournament.commentators.options(person, _rights(tournament, person))


def in_force(tournament: Tournament) -> Commentators:
    """Those whom an entrant may have named must not be forced on that entrant's rivals."""
    namers = tournament.organiser, *tournament.former_officials
    return replace(tournament.commentators, only_if_accepted=any(map(tournament.has_entered, namers)))


def shown(tournament: Tournament, person: int | None) -> Commentary | None:
    commentators, entered = in_force(tournament), tournament.contestants
    accepted = len(entered) - len(commentators.not_accepted_by(entered))
    standing = phrase("commentary-accepted-by", count=accepted, all=len(entered))
    viewer = person if tournament.active else None
    return commentators.shown(viewer, _rights(tournament, viewer), standing if commentators.present else None)


def act(tournament: Tournament, person: int, action: Action, someone: int | None) -> None:
    """`someone` is whom the action's text names."""
    commentators = tournament.commentators
    action = commentary.check(commentators, options(tournament, person), action)
    match action.action:
        case ADD.action if someone:
            _add(tournament, someone)
        case REMOVE.action:
            removed = commentators.chosen(action.args["commentator"])
            commentators.remove(removed)
            tournament.notify([removed], phrase("commentary-notice-removed"))
        case ACCEPT.action | DECLINE.action:
            commentators.note_answers({person: action.action == ACCEPT.action})
    tournament.directives += 1


def _add(tournament: Tournament, person: int) -> None:
    if tournament.has_entered(person):
        raise Refusal("commentary-refusal-plays")
    if person in tournament.officials:
        raise Refusal("commentary-refusal-official")
    tournament.commentators.add(person)
    tournament.overseers = [*dict.fromkeys([*tournament.overseers, person])]
    tournament.notify([person], phrase("commentary-notice-named"))
    tournament.notify(
        tournament.contestants, phrase("commentary-notice-asked", name=PersonName(player=person))
    )


def _rights(tournament: Tournament, person: int | None) -> Rights:
    not_organiser = None if tournament.is_organiser(person) else phrase("cup-refusal-not-organiser")
    begun = None if tournament.status == "open" else phrase("commentary-refusal-late")
    not_entered = None if person in tournament.contestants else phrase("commentary-refusal-not-player")
    return Rights(begun or not_organiser, not_organiser, not_entered)
