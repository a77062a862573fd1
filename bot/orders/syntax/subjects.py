"""Works out who each phrase of a text is about: its writer's fighter, or someone else."""

from enum import Enum, auto

from bot.orders.scanning.tokens import Token
from bot.orders.syntax.phrases import Phrase, Voice
from bot.orders.words.morphology import FINITE, Form
from bot.orders.words.names import Roll
from bot.orders.words.roles import Role

SHORTEST_STORY = 7
"""In words."""
_FARTHEST_SUBJECT = 12
_PEOPLE = frozenset({Role.ME, Role.YOU, Role.HE, Role.FOE, Role.TAG})


class Subject(Enum):
    UNSAID = auto()
    WRITER = auto()
    SOMEONE = auto()
    """A "he" or "she" who is probably the writer's fighter."""
    OTHER = auto()


class Subjects:
    """Is asked about the phrases in order, for a subject carries on through its sentence."""

    def __init__(self, phrases: list[Phrase], roll: Roll, friends: frozenset[str]) -> None:
        self._roll = roll
        self.told = told = [
            token for phrase in phrases if phrase.voice is not Voice.SPEECH for token in phrase.tokens
        ]
        self.is_long = len(told) >= SHORTEST_STORY
        self.is_talk = any(phrase.is_talk for phrase in phrases if phrase.voice is not Voice.SPEECH)
        self.has_an_i = any(Role.ME in token.senses for token in told)
        self.says_i = self.has_an_i or Form.OWN in {token.form for token in told}
        self._acts_on_an_enemy = any(token.after and token.units & roll.enemies for token in told)
        self._has_several_deeds = sum(phrase.acts for phrase in phrases) > 1
        self.to_a_friend = {
            phrase.sentence
            for phrase in phrases
            if len(phrase.tokens) == 1
            and phrase.tokens[0].may_be_subject
            and phrase.tokens[0].units & friends
        }
        """The sentences in which one is called by name: "Gleb, throw smoke"."""
        self.named: set[Subject] = set()
        """Those who have been called by name so far."""
        self._carried, self._sentence = Subject.UNSAID, -1

    def of(self, phrase: Phrase) -> Subject:
        carried = self._carried if phrase.sentence == self._sentence else Subject.UNSAID
        subject = self._own(phrase) or (Subject.WRITER if phrase.is_emote else carried)
        is_addressed = subject is Subject.OTHER and not any(
            token.acts or token.form in FINITE or token.word.isascii() for token in phrase.tokens[1:]
        )
        self._carried, self._sentence = carried if is_addressed else subject, phrase.sentence
        named = [token for token in phrase.tokens if token.units]
        if phrase.voice is not Voice.SPEECH and any(map(self._is_the_writer, named)):
            self.named.add(Subject.WRITER)
        return subject

    def _own(self, phrase: Phrase) -> Subject | None:
        own = [token for token in phrase.tokens if token.form is Form.OWN]
        if own and any(token.acts for token in own):
            return Subject.WRITER
        for token, upcoming in zip(
            phrase.tokens[:_FARTHEST_SUBJECT], [*phrase.tokens[1:], None], strict=False
        ):
            if token.acts or (token.form in FINITE and token.form is not Form.OWN):
                break
            if token.after or (_PEOPLE.isdisjoint(token.senses) and not token.units):
                continue
            if upcoming and upcoming.form in FINITE and self._is_an_enemy(token):
                return Subject.OTHER
            if subject := self._meant_by(token, phrase):
                return subject
        return Subject.WRITER if own else None

    def _meant_by(self, token: Token, phrase: Phrase) -> Subject | None:
        if token.has(Role.ME) or self._is_the_writer(token):
            return Subject.WRITER
        if token.has(Role.YOU):
            return Subject.OTHER
        if token.has(Role.HE):
            return self._he(phrase)
        if token.has(Role.TAG) and any(word.form is Form.TOLD for word in phrase.tokens):
            return Subject.WRITER if token.is_own_tag else Subject.OTHER
        if not (token.units and token.may_be_subject):
            return None
        if phrase.strange or any(word.form in FINITE or word.cell for word in phrase.tokens):
            if phrase.voice is not Voice.SPEECH:
                self.named.add(Subject.OTHER)
            return Subject.OTHER
        return None

    def _he(self, phrase: Phrase) -> Subject:
        if self.says_i:
            return Subject.OTHER
        if self.named == {Subject.WRITER}:
            return Subject.WRITER
        is_a_story = (self.is_long or self._has_several_deeds) and (
            self._acts_on_an_enemy or not phrase.is_talk
        )
        return (
            Subject.SOMEONE
            if is_a_story or phrase.is_emote or Subject.WRITER in self.named
            else Subject.OTHER
        )

    def _is_an_enemy(self, token: Token) -> bool:
        """By what they are, and not by name: "the enemy", "the knight"."""
        is_a_kit = token.has(Role.THING) and bool(token.units) and not token.units & self._roll.mine
        return token.is_a_noun and (is_a_kit or token.has(Role.FOE))

    def _is_the_writer(self, token: Token) -> bool:
        is_a_kit = token.has(Role.THING) and token.word.isascii() and token.units <= self._roll.mine
        return (token.may_be_subject or is_a_kit) and bool(token.units & self._roll.mine)
