"""How a tournament, its entrants and its matches are named to people, and told apart by programs."""

from engine.lobby.settings import Catalogues
from engine.protocol.text import PersonName, Phrase, Text, phrase
from engine.tournaments.formats import Draw, Format, Match, Result
from engine.tournaments.state import Tournament


def format_name(kind: Format) -> Phrase:
    return phrase(f"cup-format-{kind}")


def title(tournament: Tournament, catalogues: Catalogues) -> Phrase:
    kind, rules = format_name(tournament.plan.format), catalogues[tournament.plan.ruleset].name
    if tournament.plan.is_season:
        return phrase("season-title", number=tournament.number, format=kind, rules=rules)
    if tournament.number == 1:
        return phrase("cup-title", format=kind, rules=rules)
    return phrase("cup-title-numbered", number=tournament.number, format=kind, rules=rules)


def pool_name(draw: Draw, pool: int) -> Phrase:
    if draw.format == "divisions":
        return phrase("season-division", number=pool + 1)
    return phrase("season-group", letter=chr(ord("A") + pool))


def entrant_name(tournament: Tournament, seed: int) -> PersonName:
    return (
        tournament.team_at(seed).name
        if tournament.plan.has_teams
        else PersonName(player=tournament.players[seed])
    )


def entrant_subject(tournament: Tournament, seed: int) -> Text:
    """To begin a sentence with. A team's name may be a plural, which a verb would not agree with."""
    name = entrant_name(tournament, seed)
    return phrase("team-subject", name=name) if tournament.plan.has_teams else name


def pairing(tournament: Tournament, match: Match) -> Phrase:
    """The number of a match that has two opponents, with their names."""
    first, second = (entrant_name(tournament, seed) for seed in match.players)
    return phrase("cup-pairing", match=match.number, first=first, second=second)


def result_text(tournament: Tournament, result: Result | None) -> Text:
    if result is None:
        return phrase("cup-result-none")
    if result.winner is None:
        return phrase("cup-result-both-absent" if result.how == "both_absent" else "cup-result-draw")
    key = "team-result-win" if tournament.plan.has_teams else "cup-result-win"
    return phrase(key, name=entrant_name(tournament, result.winner))


def entrant_mark(tournament: Tournament, seed: int) -> str:
    """A text that changes when someone else comes to have this seed."""
    return f"{seed}.{tournament.entrants[seed].joined_in}"


def match_mark(tournament: Tournament, match: Match) -> str:
    """A text that changes with the match's players and its result."""
    marks = [entrant_mark(tournament, seed) for seed in match.players]
    if match.result:
        marks.append(f"{match.result.how}.{match.result.winner}")
    return "/".join(marks)
