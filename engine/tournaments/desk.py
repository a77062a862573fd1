"""The commands that a tournament's officials are offered, and what their arguments stand for."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from engine.battle.gm.desk import REASON
from engine.battle.log import GM_PREFIX
from engine.protocol.prompt import Choice, Option, Param
from engine.protocol.refusal import Refusal
from engine.protocol.text import Phrase, phrase
from engine.tournaments import corrections, naming
from engine.tournaments.formats import Draw, Match, Result
from engine.tournaments.seasons import rescheduling
from engine.tournaments.state import Tournament
from engine.tournaments.teams import rulings
from engine.tournaments.teams.options import NAME, teams_param

DRAW = "draw"
MOST_MINUTES = 7 * 24 * 60


def options(tournament: Tournament, player: int | None) -> list[Option]:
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


def match_numbered(tournament: Tournament, number: int) -> Match:
    matches = tournament.draw.matches if tournament.draw else []
    if match := next((match for match in matches if match.number == number), None):
        return match
    raise Refusal("cup-refusal-no-match", match=number)


def ruling(args: dict[str, Any]) -> Result | None:
    if "winner" not in args:
        return None
    return Result(winner=None if args["winner"] == DRAW else int(args["winner"]), how="ruled")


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
