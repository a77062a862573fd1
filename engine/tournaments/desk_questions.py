"""What an official is asked before a command that cannot be taken back."""

from engine.battle.log import GM_PREFIX
from engine.protocol.prompt import Action
from engine.protocol.text import PersonName, Phrase, Series, Text, phrase
from engine.tournaments import corrections, desk, naming, questions
from engine.tournaments.formats import Match, Result
from engine.tournaments.questions import Question
from engine.tournaments.state import Tournament
from engine.tournaments.teams import rulings


def question(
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
            match = desk.match_numbered(tournament, args["match"])
            return _about_correction(tournament, match, desk.ruling(args), voided, in_battle)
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
    live = [
        desk.match_numbered(tournament, game.match)
        for game in tournament.games
        if game.live and seed in game.seeds
    ]
    old, new = naming.entrant_name(tournament, seed), PersonName(player=newcomer)
    sentences = [phrase("cup-ask-replace", old=old, new=new), *by_username]
    if forfeits:
        pairings: list[Text] = [naming.pairing(tournament, match) for match in forfeits]
        sentences.append(phrase("cup-ask-restores", matches=Series(items=pairings)))
    sentences += [phrase("cup-ask-restarts", match=naming.pairing(tournament, match)) for match in live]
    sentences.append(phrase("cup-ask-replace-for-good", old=old))
    return Question(sentences, [*forfeits, *live], voided, newcomer)
