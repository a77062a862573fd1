"""What the organiser and the judges may do to a tournament. Each use is audited, as in a battle."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from engine.battle.gm.desk import REASON
from engine.battle.log import GM_PREFIX, Override
from engine.protocol.codec import deep_copy
from engine.protocol.prompt import Action, Choice, Option, Param, checked
from engine.protocol.refusal import Forbidden, Refusal
from engine.protocol.text import PersonName, Phrase, Series, Text, phrase, verbatim
from engine.tournaments import corrections, course, naming, questions
from engine.tournaments.corrections import AlreadySo
from engine.tournaments.formats import Draw, Match, Result
from engine.tournaments.questions import Consent, Question
from engine.tournaments.seasons import rescheduling
from engine.tournaments.state import LONGEST_WAIT, Tournament
from engine.tournaments.teams import lineups, rulings
from engine.tournaments.teams.options import NAME, teams_param

DRAW = "draw"
MOST_MINUTES = 7 * 24 * 60


def desk(tournament: Tournament, player: int | None) -> list[Option]:
    if player not in tournament.officials or tournament.status == "cancelled":
        return []
    status, draw = tournament.status, tournament.draw
    not_begun = None if draw else phrase("cup-refusal-not-begun")
    not_running = not_begun or (None if tournament.active else phrase("cup-refusal-ended"))
    match = Param(name="match", kind="number", label=phrase("cup-param-match"), min=1, max=_last_match(draw))
    minutes = Param(name="minutes", kind="number", label=phrase("cup-param-minutes"), min=1, max=MOST_MINUTES)
    someone = Param(name="to", kind="text", label=phrase("cup-param-someone"), max=64)
    seeds, gone = range(len(tournament.entrants)), draw.gone if draw else []
    staying = _entrant(tournament, "entrant", [seed for seed in seeds if seed not in gone])
    # A disqualification can end a tournament, and a substitute then reopens it.
    replaceable = [seed for seed in seeds if tournament.active or corrections.forfeits(tournament, seed)]
    cannot_replace = not_begun or (None if replaceable else not_running)
    replaced = _entrant(tournament, "entrant", replaceable)
    winner = _entrant(tournament, "winner", seeds, or_draw=not (draw and draw.knockout))
    not_organiser = None if tournament.is_organiser(player) else phrase("cup-refusal-not-organiser")
    # Any rival is someone's future opponent, so an entrant may not take one out.
    partial = phrase("cup-refusal-entrant-removes") if player in tournament.fielded else None
    time = rescheduling.time_param(tournament)
    moves = [
        _command("date", not_running, rescheduling.round_param(tournament), time, REASON),
        _command("reschedule", not_running, match, time, REASON),
    ]
    replacing = [_command("replace", cannot_replace or partial, replaced, someone, REASON)]
    if tournament.plan.has_teams:
        member, no_teams = (
            rulings.members_param(tournament),
            None if tournament.teams else phrase("team-refusal-none-yet"),
        )
        replacing = [
            _command("expel", not_running or partial, member, REASON),
            _command("replace", not_running or partial, member, someone, REASON),
            _command("captain", not_running or partial, member, REASON),
            _command("rename", no_teams, teams_param(tournament.teams), NAME, REASON),
        ]
    return [
        *(moves if tournament.plan.is_season else []),
        _command("result", not_begun, match, winner, REASON),
        _command("replay", not_begun, match, REASON),
        _command("extend", not_running, match, replace(minutes, default=15), REASON),
        _command("disqualify", not_running or partial, staying, REASON, asks=True),
        *replacing,
        _command("resume" if status == "paused" else "pause", not_running, REASON),
        _command("judge", not_organiser, someone),
    ]


def check(tournament: Tournament, player: int, action: Action, consent: Consent) -> Action:
    if player not in tournament.officials:
        raise Forbidden("cup-refusal-not-official")
    if tournament.status == "cancelled":
        raise Refusal("cup-refusal-cancelled")
    options = desk(tournament, player)
    if action.action == f"{GM_PREFIX}disqualify" and tournament.draw:
        for seed in tournament.draw.gone:
            if action.args.get("entrant") == str(seed):
                raise Refusal("cup-refusal-already-out", name=naming.entrant_name(tournament, seed))
    action = checked(action, options)
    if "match" in action.args:
        corrections.check_impartial(tournament, player, [_match(tournament, action.args["match"])])
    if (mark := mark_of(tournament, action)) is not None:
        questions.check_mark(consent, mark)
    return action


def mark_of(tournament: Tournament, action: Action) -> str | None:
    """The present mark of the match or the entrant that a well-formed command is about."""
    if "match" in action.args:
        return naming.match_mark(tournament, _match(tournament, action.args["match"]))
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
    question = _question(tournament, action, someone, voided, in_battle)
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
            match, result = _match(tournament, args["match"]), _ruling(args)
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


def _question(
    tournament: Tournament, action: Action, someone: int | None, voided: list[Match], in_battle: bool
) -> Question | None:
    args, is_over = action.args, tournament.status == "over"
    # A word with no @ may have been meant as a name, and be a stranger's username.
    typed = args.get("to", "@")
    by_username = [] if typed.startswith("@") else [phrase("cup-ask-by-username", username=typed)]
    match name := action.action.removeprefix(GM_PREFIX):
        case "expel" | "replace" if "member" in args:
            return rulings.question(tournament, args, someone if name == "replace" else None, by_username)
        case "result" | "replay":
            match = _match(tournament, args["match"])
            return _about_correction(tournament, match, _ruling(args), voided, in_battle)
        case "disqualify":
            return questions.about_leaving(tournament, int(args["entrant"]), "cup-ask-disqualify")
        case "replace" if someone:
            return _about_substitute(tournament, int(args["entrant"]), someone, voided, by_username)
        case "judge" if someone and (is_over or by_username):
            key = "cup-ask-dismiss" if someone in tournament.judges else "cup-ask-judge"
            return Question([phrase(key, name=PersonName(player=someone)), *by_username], newcomer=someone)
    return None


def _about_correction(
    tournament: Tournament, match: Match, result: Result | None, voided: list[Match], in_battle: bool
) -> Question | None:
    erases = any(game.fought for game in tournament.games_of(match.number))
    if not (erases or in_battle or voided or tournament.status == "over"):
        return None
    pairing = naming.pairing(tournament, match)
    if result:
        sentences = [phrase("cup-ask-result", match=pairing, result=naming.result_text(tournament, result))]
    else:
        sentences = [phrase("cup-ask-replay", match=pairing)]
    if in_battle:
        sentences.append(phrase("cup-ask-stops"))
    if erases:
        sentences.append(phrase("cup-ask-erases"))
    return Question(sentences, [match], voided)


def _about_substitute(
    tournament: Tournament, seed: int, newcomer: int, voided: list[Match], by_username: list[Phrase]
) -> Question:
    forfeits = [match for match in corrections.forfeits(tournament, seed) if None not in match.seats]
    live = [_match(tournament, game.match) for game in tournament.games if game.live and seed in game.seeds]
    old, new = naming.entrant_name(tournament, seed), PersonName(player=newcomer)
    sentences = [phrase("cup-ask-replace", old=old, new=new), *by_username]
    if forfeits:
        pairings: list[Text] = [naming.pairing(tournament, match) for match in forfeits]
        sentences.append(phrase("cup-ask-restores", matches=Series(items=pairings)))
    sentences += [phrase("cup-ask-restarts", match=naming.pairing(tournament, match)) for match in live]
    sentences.append(phrase("cup-ask-replace-for-good", old=old))
    return Question(sentences, [*forfeits, *live], voided, newcomer)


def _ruling(args: dict[str, Any]) -> Result | None:
    if "winner" not in args:
        return None
    return Result(winner=None if args["winner"] == DRAW else int(args["winner"]), how="ruled")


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
        tournament.judges.append(judge)
        change = "judge"
    tournament.note_new_officials()
    tournament.notify([judge], phrase("cup-notice-judge" if change == "judge" else "cup-notice-dismissed"))
    return change


def _match(tournament: Tournament, number: int) -> Match:
    matches = tournament.draw.matches if tournament.draw else []
    if match := next((match for match in matches if match.number == number), None):
        return match
    raise Refusal("cup-refusal-no-match", match=number)


def _last_match(draw: Draw | None) -> int:
    return max((match.number for match in draw.matches), default=1) if draw else 1


def _entrant(tournament: Tournament, name: str, seeds: Iterable[int], or_draw: bool = False) -> Param:
    choices = [Choice(value=str(seed), label=naming.entrant_name(tournament, seed)) for seed in seeds]
    choices += [Choice(value=DRAW, label=phrase("cup-result-draw"))] if or_draw else []
    return Param(name=name, kind="choice", label=phrase(f"cup-param-{name}"), choices=choices, people=True)


def _command(name: str, why_not: Phrase | None, *params: Param, asks: bool = False) -> Option:
    return Option(
        action=GM_PREFIX + name,
        label=phrase(f"cup-command-{name}"),
        icon=name,
        enabled=why_not is None,
        reason=why_not,
        params=list(params),
        hint=phrase(f"cup-hint-{name}"),
        usage=phrase(f"cup-usage-{name}"),
        confirm=phrase(f"cup-confirm-{name}") if asks else None,
    )
