"""Checks and carries out the commands of the organiser and the judges. Each is audited, as in a battle."""

from typing import Any

from engine.battle.log import GM_PREFIX, Override
from engine.protocol.codec import deep_copy
from engine.protocol.prompt import Action, checked
from engine.protocol.refusal import Forbidden, Refusal
from engine.protocol.text import PersonName, Series, Text, phrase, verbatim
from engine.tournaments import corrections, course, desk, desk_questions, naming, questions
from engine.tournaments.corrections import AlreadySo
from engine.tournaments.formats import Match
from engine.tournaments.questions import Consent
from engine.tournaments.seasons import rescheduling
from engine.tournaments.state import LONGEST_WAIT, Tournament
from engine.tournaments.teams import lineups, rulings


def check(tournament: Tournament, player: int, action: Action, consent: Consent) -> Action:
    if player not in tournament.officials:
        raise Forbidden("cup-refusal-not-official")
    if tournament.status == "cancelled":
        raise Refusal("cup-refusal-cancelled")
    options = desk.options(tournament, player)
    if action.action == f"{GM_PREFIX}disqualify" and tournament.draw:
        for seed in tournament.draw.gone:
            if action.args.get("entrant") == str(seed):
                raise Refusal("cup-refusal-already-out", name=naming.entrant_subject(tournament, seed))
    action = checked(action, options)
    if "match" in action.args:
        corrections.check_impartial(
            tournament, player, [desk.match_numbered(tournament, action.args["match"])]
        )
    if (mark := mark_of(tournament, action)) is not None:
        questions.check_mark(consent, mark)
    return action


def mark_of(tournament: Tournament, action: Action) -> str | None:
    """The present mark of the match or the entrant that a well-formed command is about."""
    if "match" in action.args:
        return naming.match_mark(tournament, desk.match_numbered(tournament, action.args["match"]))
    if "entrant" in action.args:
        return naming.entrant_mark(tournament, int(action.args["entrant"]))
    return None


def command(
    tournament: Tournament,
    title: Text,
    player: int,
    action: Action,
    consent: Consent,
    now: float,
    someone: int | None = None,
    in_battle: bool = False,
) -> None:
    """`someone` is whom the command's text names, and `in_battle` says that its match is being fought now.

    An extension is only audited: a room holds the clock.
    """
    action = check(tournament, player, action, consent)
    try:
        # Trying it on a copy brings out every refusal, and all that would be lost, before any question.
        voided = _carry_out(deep_copy(tournament), player, action, now, someone)
    except AlreadySo:
        if consent.ask:
            raise
        return
    question = desk_questions.question(tournament, action, someone, voided, in_battle)
    questions.require(tournament, title, question, consent)
    _carry_out(tournament, player, action, now, someone)


def audit_line(override: Override) -> Text:
    parts: list[Text] = [phrase("cup-audit", name=PersonName(player=override.by), what=override.what)]
    if override.before and override.after:
        parts.append(phrase("cup-audit-change", before=override.before, after=override.after))
    elif override.after:
        parts.append(phrase("cup-audit-outcome", after=override.after))
    if override.reason:
        parts.append(phrase("cup-audit-reason", reason=override.reason))
    return Series(items=parts, separator=" ")


def _carry_out(
    tournament: Tournament, player: int, action: Action, now: float, someone: int | None
) -> list[Match]:
    """Gives the later matches that it has voided, as they were."""
    args, name = action.args, action.action.removeprefix(GM_PREFIX)
    before: Text | None = None
    after: Text | None = None
    voided: list[Match] = []
    earlier_notices = len(tournament.notices)
    details: dict[str, Any] = {key: args[key] for key in ("match", "minutes", "round") if key in args}
    if "entrant" in args:
        details["name"] = naming.entrant_name(tournament, int(args["entrant"]))
    if subject := rulings.subject_of(tournament, args):
        details["name"] = subject
    match name:
        case _ if subject:
            rulings.carry_out(tournament, player, name, args, someone, now)
            after = PersonName(player=someone) if name == "replace" and someone else None
        case "extend" if (fixture := tournament.fixture_of(args["match"])) and fixture.deadline:
            lineups.extend(tournament, fixture, 60 * args["minutes"])
        case "result" | "replay":
            match, result = desk.match_numbered(tournament, args["match"]), desk.ruling(args)
            before, after = (
                naming.result_text(tournament, match.result),
                naming.result_text(tournament, result),
            )
            voided = corrections.correct(tournament, player, match, result)
        case "extend" if not any(game.live for game in tournament.games_of(args["match"])):
            raise Refusal("cup-refusal-not-live", match=args["match"])
        case "date":
            before, after = rescheduling.move_round(tournament, args, now)
        case "reschedule":
            before, after = rescheduling.move_match(tournament, args, now)
        case "disqualify":
            seed = int(args["entrant"])
            course.withdraw(tournament, seed, by_choice=False)
            key = "team-notice-disqualified" if tournament.plan.has_teams else "cup-notice-disqualified"
            tournament.notify(tournament.members_of(seed), phrase(key))
        case "replace" if someone:
            voided = corrections.replace(tournament, int(args["entrant"]), someone, now)
            after = PersonName(player=someone)
        case "pause" | "resume":
            tournament.status = "paused" if name == "pause" else "running"
            tournament.deadline, tournament.pause_ran_out = now + LONGEST_WAIT, False
            tournament.pause_noticed = False
            tournament.directives += 1
        case "judge" if someone:
            name, details["name"] = _appoint(tournament, player, someone), PersonName(player=someone)
    if after and voided:
        numbers = verbatim(questions.numbers(voided))
        after = Series(items=[after, phrase("cup-audit-voided", matches=numbers)], separator="; ")
    if reason := args.get("reason"):
        for notice in tournament.notices[earlier_notices:]:
            notice.reason = reason
    what = phrase(f"cup-audit-{name}", **details)
    tournament.note(Override(by=player, what=what, before=before, after=after, reason=reason))
    return voided


def _appoint(tournament: Tournament, organiser: int, judge: int) -> str:
    """Naming a judge again dismisses them."""
    if judge == tournament.organiser:
        raise Refusal("cup-refusal-already-organiser")
    if judge in tournament.commentators.barred:
        raise Refusal("commentary-refusal-barred")
    if judge in tournament.judges:
        tournament.judges.remove(judge)
        tournament.remember(judge)
        change = "dismiss"
    elif organiser in tournament.fielded:
        # Or a second account of theirs could look through the fog of their own match.
        raise Forbidden("cup-refusal-entrant-appoints")
    else:
        tournament.check_may_oversee(judge)
        tournament.judges.append(judge)
        change = "judge"
    tournament.note_new_officials()
    tournament.notify([judge], phrase("cup-notice-judge" if change == "judge" else "cup-notice-dismissed"))
    return change
