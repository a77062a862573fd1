"""A group's admin takes a tournament over from its organiser."""

from engine.battle.log import Override
from engine.lobby.admission import Membership
from engine.protocol.prompt import Option
from engine.protocol.refusal import Forbidden, Refusal
from engine.protocol.text import PersonName, Text, phrase
from engine.tournaments import questions
from engine.tournaments.questions import Consent, Question
from engine.tournaments.state import Tournament

TAKE = Option(action="gm_take", label=phrase("cup-command-take"), icon="take")


def take(tournament: Tournament, title: Text, admin: int, organiser: Membership, consent: Consent) -> None:
    """`organiser` is how the present one stands with the group."""
    if tournament.status == "cancelled":
        raise Refusal("cup-refusal-cancelled")
    if tournament.is_organiser(admin):
        raise Refusal("cup-refusal-already-organiser")
    if admin in tournament.commentators.barred:
        raise Forbidden("commentary-refusal-barred")
    former = tournament.organiser
    is_there = organiser is Membership.MEMBER and not tournament.organiser_banned
    displaces_impartial = is_there and not tournament.has_entered(former)
    if displaces_impartial and tournament.has_entered(admin):
        raise Forbidden("cup-refusal-entrant-takes")
    tournament.check_may_oversee(admin)
    names = {"old": PersonName(player=former), "new": PersonName(player=admin)}
    sentences = [phrase("cup-ask-take", **names)]
    bars_entry = displaces_impartial and tournament.status == "open"
    if bars_entry:
        sentences.append(phrase("cup-ask-take-bars-entry"))
    questions.require(tournament, title, Question(sentences, newcomer=admin), consent)

    tournament.organiser, tournament.organiser_banned = admin, False
    tournament.judges = [judge for judge in tournament.judges if judge != admin]
    if bars_entry:
        # Or an entrant could leave, take it over, and enter again.
        tournament.overseers = list(dict.fromkeys([*tournament.overseers, admin]))
    tournament.note_new_officials()
    tournament.note(Override(by=admin, what=phrase("cup-audit-take", name=names["old"])))
    tournament.remember(former)
    told = [former, *tournament.judges] if is_there else tournament.judges
    tournament.notify(told, phrase("cup-notice-taken", **names))
