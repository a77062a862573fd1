"""The questions before a step that cannot be taken back, and the arguments that tie an answer to one."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from engine.protocol.codec import to_json
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal, Stale
from engine.protocol.text import PersonName, Phrase, Series, Text, phrase
from engine.tournaments import formats, naming
from engine.tournaments.formats import Match
from engine.tournaments.state import Tournament

ASK, AGREED, VOIDS, MARK = "ask", "agreed", "voids", "mark"

_DIGEST_BYTES = 8


class Consent(NamedTuple):
    """The optional arguments of any action, as a client sent them."""

    ask: bool
    """A person is there to answer, so every question is put."""
    agreed: object
    """The digest of the question that they have answered."""
    voids: object
    """The numbers of the later matches that they agree to lose."""
    mark: object
    """The mark of the match or the entrant, as they saw it."""


class Question(NamedTuple):
    sentences: Sequence[Text]
    matches: Sequence[Match] = ()
    """Those that it is about. If one of them moves on, an answer is refused."""
    voided: Sequence[Match] = ()
    """Later matches that would be lost, which even a program must agree to."""
    newcomer: int | None = None
    """Someone whom it names, and who has no part in the tournament yet."""


class NeedsConsent(Refusal):
    """The command will be carried out if it is sent again with `consent` among its arguments."""

    def __init__(self, title: Text, question: Text, consent: dict[str, str], newcomer: int | None) -> None:
        super().__init__("cup-question", title=title, question=question)
        self.consent = consent
        self.newcomer = newcomer

    def name_newcomer(self, name: str) -> None:
        """Writes their name out, for it is not among the tournament's names that a front end has."""
        self.reason = self._with_name(self.reason, name)

    def _with_name(self, text: Phrase, name: str) -> Phrase:
        args = dict(text.args)
        for key, arg in text.args.items():
            if isinstance(arg, PersonName) and arg.player == self.newcomer:
                args[key] = name
            elif isinstance(arg, Series):
                items = [
                    self._with_name(item, name) if isinstance(item, Phrase) else item for item in arg.items
                ]
                args[key] = Series(items=items, separator=arg.separator)
        return Phrase(key=text.key, args=args)


def split_consent(action: Action) -> tuple[Action, Consent]:
    args: dict[str, Any] = dict(action.args)
    consent = Consent(
        ask=args.pop(ASK, None) is True,
        agreed=args.pop(AGREED, None),
        voids=args.pop(VOIDS, None),
        mark=args.pop(MARK, None),
    )
    return Action(action=action.action, args=args), consent


def check_mark(consent: Consent, present: str) -> None:
    if consent.mark not in (None, present):
        raise Stale("cup-refusal-changed")


def require(tournament: Tournament, title: Text, question: Question | None, consent: Consent) -> None:
    """Returns only if the step may be taken now. `question` is None for one that needs no asking."""
    if question is None:
        if consent.agreed is not None:
            raise Stale("cup-refusal-changed")
        return
    sentences = list(question.sentences)
    if question.voided:
        pairings: list[Text] = [naming.pairing(tournament, match) for match in question.voided]
        sentences.append(phrase("cup-ask-voids", matches=Series(items=pairings)))
    if tournament.status == "over":
        sentences.append(phrase("cup-ask-over"))
    text = Series(items=sentences, separator=" ")
    digest = _digest(tournament, text, [*question.matches, *question.voided])
    if consent.agreed == digest:
        return
    if consent.agreed is not None:
        raise Stale("cup-refusal-changed")
    voids = numbers(question.voided)
    if consent.ask or (voids and consent.voids != voids):
        answer = {AGREED: digest, VOIDS: voids} if voids else {AGREED: digest}
        raise NeedsConsent(title, text, answer, question.newcomer)


def about_leaving(tournament: Tournament, seed: int, key: str) -> Question:
    """Asks whether an entrant is to be taken out, and names the match that this would cost them at once."""
    name = naming.entrant_name(tournament, seed)
    ready = formats.ready(tournament.draw) if tournament.draw else []
    matches = [match for match in ready if seed in match.seats]
    losses = [phrase("cup-ask-forfeits", match=naming.pairing(tournament, match)) for match in matches]
    return Question([phrase(key, name=name), *losses, phrase("cup-ask-for-good")], matches)


def numbers(matches: Sequence[Match]) -> str:
    return ", ".join(str(match.number) for match in matches)


def _digest(tournament: Tournament, text: Series, matches: list[Match]) -> str:
    """It is keyed, because the text holds Telegram ids."""
    facts = [to_json(text).decode()]
    for match in matches:
        facts.append(naming.match_mark(tournament, match))
        facts += [f"{game.id}:{game.done}" for game in tournament.games_of(match.number)]
    return tournament.secret("question:" + " ".join(facts))[:_DIGEST_BYTES].hex()
