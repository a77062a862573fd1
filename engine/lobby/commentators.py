"""The commentators of a battle or a tournament: who they are, who has accepted them, and who may say so."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine.protocol.commentary import Answer, Commentary
from engine.protocol.prompt import Choice, Option, Param
from engine.protocol.refusal import Refusal
from engine.protocol.text import PersonName, Phrase, Series, Text, phrase

MOST_AT_ONCE = 4
MOST_NAMINGS = 20
"""Each asks every player again."""

ADD = Option(
    action="add_commentator",
    label=phrase("commentary-add"),
    icon="plus",
    hint=phrase("commentary-add-hint"),
    params=[Param(name="to", kind="text", label=phrase("commentary-add-whom"), max=64)],
)
REMOVE = Option(
    action="remove_commentator",
    label=phrase("commentary-remove"),
    icon="kick",
    confirm=phrase("commentary-remove-confirm"),
)
ACCEPT = Option(action="accept_commentators", label=phrase("commentary-accept"), primary=True)
DECLINE = Option(action="decline_commentators", label=phrase("commentary-decline"))
ACTIONS = frozenset(option.action for option in (ADD, REMOVE, ACCEPT, DECLINE))


class Rights(NamedTuple):
    """Why one person cannot do each thing, or None where they can."""

    to_name: Phrase | None
    to_remove_others: Phrase | None
    to_answer: Phrase | None


class Commentators(Struct, omit_defaults=True):
    present: list[int] = []
    barred: list[int] = []
    """Everyone who has ever been named. They can never play, nor hold an office."""
    namings: int = 0
    answers: dict[int, bool] = {}
    """Whether each player accepts them. A new name asks everyone again."""
    only_if_accepted: bool = False
    """They see no battle in which a player has not accepted them."""
    shut_out: list[int] = []
    """Those who lost their place for that reason as the battle began."""

    def add(self, person: int) -> None:
        if person in self.present:
            raise Refusal("commentary-refusal-already")
        self.present = [*self.present, person]
        self.barred = [*dict.fromkeys([*self.barred, person])]
        self.namings, self.answers = self.namings + 1, {}

    def remove(self, person: int) -> None:
        self.present = [other for other in self.present if other != person]

    def chosen(self, value: str) -> int:
        """The person whom a choice of `remove_commentator` stands for."""
        return self.barred[int(value)]

    def note_answers(self, answers: dict[int, bool]) -> None:
        """Accepting is final, or a player could choose against whom to be rated."""
        self.answers |= {player: self.answers.get(player) or accepts for player, accepts in answers.items()}

    def not_accepted_by(self, players: Iterable[int]) -> list[int]:
        return [player for player in players if not self.answers.get(player)]

    def unanswered_by(self, players: Iterable[int]) -> list[int]:
        return [player for player in players if player not in self.answers] if self.present else []

    def options(self, person: int | None, rights: Rights) -> list[Option]:
        """All four, each with the reason if this person cannot take it."""
        nobody = None if self.present else phrase("commentary-refusal-none")
        removable = [
            Choice(value=str(self.barred.index(other)), label=PersonName(player=other))
            for other in self.present
            if other == person or rights.to_remove_others is None
        ]
        whom = Param(name="commentator", kind="choice", label=phrase("commentary-whom"), choices=removable)
        # Its value ties an answer to the names that were on the screen.
        listed = Choice(value=str(self.namings), label=names_of(self.present))
        named = Param(name="named", kind="choice", choices=[listed])
        answer = self._answer_of(person)
        final = phrase("commentary-refusal-accepted") if answer == "accepted" else None
        repeated = phrase("commentary-refusal-declined") if answer == "declined" else None
        return [
            _unless(ACCEPT, nobody or rights.to_answer or final, named),
            _unless(DECLINE, nobody or rights.to_answer or final or repeated, named),
            _unless(ADD, rights.to_name or self._why_no_more(), *ADD.params),
            _unless(REMOVE, nobody or (None if removable else rights.to_remove_others), whom),
        ]

    def shown(self, person: int | None, rights: Rights, standing: Text | None) -> Commentary | None:
        """None if there is nothing to show or to do."""
        if not (standing or rights.to_name is None):
            return None
        is_asked = self.present and rights.to_answer is None
        return Commentary(
            names=[PersonName(player=other) for other in self.present],
            terms=phrase("commentary-terms", watch="if_accepted" if self.only_if_accepted else "anyway"),
            standing=standing,
            answer=self._answer_of(person) if is_asked else None,
            options=[option for option in self.options(person, rights) if option.enabled],
        )

    def _answer_of(self, person: int | None) -> Answer:
        if person is None or person not in self.answers:
            return "awaited"
        return "accepted" if self.answers[person] else "declined"

    def _why_no_more(self) -> Phrase | None:
        if len(self.present) >= MOST_AT_ONCE:
            return phrase("commentary-refusal-full", most=MOST_AT_ONCE)
        return (
            phrase("commentary-refusal-namings", most=MOST_NAMINGS) if self.namings >= MOST_NAMINGS else None
        )


def names_of(people: Iterable[int]) -> Text:
    return Series(items=[PersonName(player=person) for person in people])


def _unless(option: Option, reason: Phrase | None, *params: Param) -> Option:
    return replace(option, enabled=reason is None, reason=reason, params=[*params])
