"""What the organiser and the judges may do to a tournament. Each use is audited, as in a battle."""

from typing import Any

from engine.core.gm.desk import REASON
from engine.core.log import GM_PREFIX, Override
from engine.core.prompt import Action, Choice, Option, Param, checked
from engine.core.refusal import Forbidden, Refusal
from engine.core.text import PersonName, Phrase, Series, Text, phrase, verbatim
from engine.matchmaking import formats
from engine.matchmaking.formats import Draw, Match, Result
from engine.matchmaking.tournament import course
from engine.matchmaking.tournament.state import LONGEST_WAIT, Entrant, Tournament

CONSENT = "voids"
"""The argument by which an official agrees to lose the matches that a correction voids."""
DRAW = "draw"
MOST_MINUTES = 7 * 24 * 60


class NeedsConsent(Refusal):
    """The command will be carried out if it is sent again with `consent` among its arguments."""

    def __init__(self, numbers: str) -> None:
        super().__init__("cup-voids-confirm", matches=numbers)
        self.consent = {CONSENT: numbers}


def desk(tournament: Tournament, player: int | None) -> list[Option]:
    if player not in tournament.officials or tournament.status == "cancelled":
        return []
    status, draw = tournament.status, tournament.draw
    not_begun = None if draw else phrase("cup-refusal-not-begun")
    not_running = not_begun or (None if tournament.active else phrase("cup-refusal-ended"))
    match = Param(name="match", kind="number", label=phrase("cup-param-match"), min=1, max=_last_match(draw))
    minutes = Param(name="minutes", kind="number", label=phrase("cup-param-minutes"), min=1, max=MOST_MINUTES)
    someone = Param(name="to", kind="text", label=phrase("cup-param-someone"), max=64)
    entrant = _entrant(tournament, "entrant")
    winner = _entrant(tournament, "winner", or_draw=not (draw and draw.knockout))
    not_organiser = None if tournament.is_organiser(player) else phrase("cup-refusal-not-organiser")
    # Any rival is someone's future opponent, so an entrant may not take one out.
    partial = phrase("cup-refusal-entrant-removes") if player in tournament.fielded else None
    return [
        _command("result", not_begun, match, winner, REASON),
        _command("replay", not_begun, match, REASON),
        _command("extend", not_running, match, minutes.model_copy(update={"default": 15}), REASON),
        _command("disqualify", not_running or partial, entrant, REASON, asks=True),
        _command("replace", not_running or partial, entrant, someone, REASON),
        _command("resume" if status == "paused" else "pause", not_running, REASON),
        _command("judge", not_organiser, someone),
    ]


def check(tournament: Tournament, player: int, action: Action) -> Action:
    if player not in tournament.officials:
        raise Forbidden("cup-refusal-not-official")
    args = {name: value for name, value in action.args.items() if name != CONSENT}
    checked_action = checked(Action(action=action.action, args=args), desk(tournament, player))
    if "match" in checked_action.args:
        _check_impartial(tournament, player, [_match(tournament, checked_action.args["match"])])
    return checked_action


def command(
    tournament: Tournament, player: int, action: Action, now: float, someone: int | None = None
) -> None:
    """`someone` is whom the command's text names. An extension is only audited: a room holds the clock."""
    consent, action = action.args.get(CONSENT), check(tournament, player, action)
    args, name = action.args, action.action.removeprefix(GM_PREFIX)
    before: Text | None = None
    after: Text | None = None
    details: dict[str, Any] = {key: args[key] for key in ("match", "minutes") if key in args}
    if "entrant" in args:
        details["name"] = PersonName(player=tournament.players[int(args["entrant"])])
    match name:
        case "result" | "replay":
            before, after = _correct(tournament, player, args, name == "result", consent)
        case "extend" if not any(game.live for game in tournament.games_of(args["match"])):
            raise Refusal("cup-refusal-not-live", match=args["match"])
        case "disqualify":
            course.withdraw(tournament, int(args["entrant"]), by_choice=False)
        case "replace" if someone:
            _replace(tournament, int(args["entrant"]), someone, now)
            after = PersonName(player=someone)
        case "pause" | "resume":
            tournament.status = "paused" if name == "pause" else "running"
            tournament.deadline, tournament.pause_ran_out = now + LONGEST_WAIT, False
            tournament.directives += 1
        case "judge" if someone:
            name, details["name"] = _appoint(tournament, player, someone), PersonName(player=someone)
    what = phrase(f"cup-audit-{name}", **details)
    tournament.note(Override(by=player, what=what, before=before, after=after, reason=args.get("reason")))


def result_text(tournament: Tournament, result: Result | None) -> Text:
    if result is None:
        return phrase("cup-result-none")
    if result.winner is None:
        return phrase("cup-result-both-absent" if result.how == "both_absent" else "cup-result-draw")
    return phrase("cup-result-win", name=PersonName(player=tournament.players[result.winner]))


def _correct(
    tournament: Tournament, player: int, args: dict[str, Any], sets_result: bool, consent: object
) -> tuple[Text, Text]:
    match, draw = _match(tournament, args["match"]), tournament.draw
    assert draw is not None
    winner = None if args.get("winner", DRAW) == DRAW else int(args["winner"])
    if None in match.seats:
        raise Refusal("cup-refusal-no-opponents", match=match.number)
    if not sets_result and set(match.seats) & set(draw.gone):
        raise Refusal("cup-refusal-gone", match=match.number)
    result = Result(winner=winner, how="ruled") if sets_result else None
    if not formats.fits(draw, match.number, result):
        raise Refusal("cup-refusal-not-in-match", match=match.number)
    before = result_text(tournament, match.result)
    lost = [
        it
        for it in formats.dependents(draw, match.number, result)
        if it.result or tournament.games_of(it.number)
    ]
    _check_impartial(tournament, player, lost)
    if lost and consent != (numbers := ", ".join(str(it.number) for it in lost)):
        raise NeedsConsent(numbers)
    voided = {match.number, *(it.number for it in formats.reopen(draw, match.number, result))}
    for game in tournament.games:
        if game.match in voided and not game.void:
            course.void(game)
    after = result_text(tournament, result)
    if lost:
        after = Series(items=[after, phrase("cup-audit-voided", matches=verbatim(numbers))], separator="; ")
    return before, after


def _replace(tournament: Tournament, seed: int, newcomer: int, now: float) -> None:
    if newcomer in (*tournament.fielded, *tournament.overseers):
        raise Refusal("cup-refusal-cannot-enter")
    tournament.entrants[seed] = Entrant(player=newcomer, joined_at=now)
    tournament.fielded.append(newcomer)
    for game in tournament.games:
        if game.live and seed in game.seeds:
            course.void(game)


def _appoint(tournament: Tournament, organiser: int, judge: int) -> str:
    """Naming a judge again dismisses them."""
    if judge == tournament.organiser:
        raise Refusal("gm-refusal-already-gm")
    dismissed = judge in tournament.judges
    if organiser in tournament.fielded and not dismissed:
        # Or a second account of theirs could look through the fog of their own match.
        raise Forbidden("cup-refusal-entrant-appoints")
    tournament.judges = [it for it in tournament.judges if it != judge] + ([] if dismissed else [judge])
    if tournament.draw:
        tournament.overseers = list(dict.fromkeys([*tournament.overseers, *tournament.impartial]))
    tournament.directives += 1
    return "dismiss" if dismissed else "judge"


def _check_impartial(tournament: Tournament, player: int, matches: list[Match]) -> None:
    seed = tournament.seed_of(player)
    played = {game.match for game in tournament.games if player in game.players}
    if any(match.number in played or (seed is not None and seed in match.seats) for match in matches):
        raise Forbidden("cup-refusal-own-match")


def _match(tournament: Tournament, number: int) -> Match:
    matches = tournament.draw.matches if tournament.draw else []
    if match := next((match for match in matches if match.number == number), None):
        return match
    raise Refusal("cup-refusal-no-match", match=number)


def _last_match(draw: Draw | None) -> int:
    return max((match.number for match in draw.matches), default=1) if draw else 1


def _entrant(tournament: Tournament, name: str, or_draw: bool = False) -> Param:
    gone = tournament.draw.gone if tournament.draw and name == "entrant" else []
    seeds = enumerate(tournament.players)
    choices = [Choice(value=str(seed), label=PersonName(player=it)) for seed, it in seeds if seed not in gone]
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
