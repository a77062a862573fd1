"""Splits a text's tokens into phrases, and tells story, speech, asides and questions apart."""

from dataclasses import dataclass, field
from enum import IntEnum, auto
from functools import cached_property

from msgspec.structs import replace

from bot.orders.scanning.speech import speeches
from bot.orders.scanning.tokens import Span, Token
from bot.orders.words.roles import PREPOSITIONS, Role

_HARMLESS = frozenset(
    {Role.FILLER, Role.FLAVOUR, Role.ARTICLE, Role.ME, Role.HE, Role.NEGATION, Role.PLAYER, *PREPOSITIONS}
    | {Role.PACES, Role.POINTS, Role.PRICE, Role.LEFT, Role.GAUGE, Role.FIRST}
)
"""The roles in which a word may be left without a use."""


class Joint(IntEnum):
    """What parts a phrase from the one before. Of several, the greatest counts."""

    NONE = auto()
    COMMA = auto()
    AND = auto()
    STOP = auto()
    COLON = auto()
    THEN = auto()
    EARLIER = auto()


class Voice(IntEnum):
    PLAIN = auto()
    SPEECH = auto()
    ASIDE = auto()
    """In brackets."""
    SUMMARY = auto()
    """After a word such as "Summary:"."""


@dataclass(eq=False)
class Phrase:
    """A run of words with no punctuation or conjunction in it."""

    joint: Joint
    voice: Voice
    sentence: int
    line: int
    is_emote: bool
    tokens: list[Token] = field(default_factory=list)
    is_question: bool = False
    is_exclaimed: bool = False
    is_musing: bool = False
    is_denied: bool = False
    """It has a "not" whose reach is unclear."""
    is_reversed: bool = False
    """Its sentence tells first what is done last."""
    corrects: bool = False
    trigger: str | None = None
    """The condition on which it is to be done."""
    goes_on: bool = False
    """It says to go back to the order once the condition has been dealt with."""

    @cached_property
    def strange(self) -> list[Token]:
        """The words that are not accounted for."""
        return [token for token in self.tokens if _HARMLESS.isdisjoint(token.senses) and not token.matters]

    @cached_property
    def is_talk(self) -> bool:
        """It sounds like talk about the game."""
        return any(token.has(Role.COMMENT, Role.MUSING, Role.YOU) for token in self.strange)

    @property
    def acts(self) -> bool:
        return any(token.cell or token.acts for token in self.tokens)

    @cached_property
    def is_bare(self) -> bool:
        """It has not even flavour."""
        return not self.strange and not any(token.is_flavour for token in self.tokens)


_ENDS = (Role.STOP, Role.COMMA, Role.LINE, Role.CLOSE)
_JOINTS = {
    Role.COMMA: Joint.COMMA,
    Role.AND: Joint.AND,
    Role.STOP: Joint.STOP,
    Role.LINE: Joint.STOP,
    Role.QUESTION: Joint.STOP,
    Role.STAR: Joint.STOP,
    Role.CLOSE: Joint.COMMA,
    Role.COLON: Joint.COLON,
    Role.OPEN: Joint.COLON,
    Role.THEN: Joint.THEN,
    Role.EARLIER: Joint.EARLIER,
}
_PREPOSITIONS = frozenset(PREPOSITIONS)
_MAY_PART = frozenset({*_JOINTS, Role.SUMMARY, Role.TO, Role.LATER})


def phrases_of(text: str, tokens: list[Token]) -> list[Phrase]:
    splitter = _Splitter(speeches(text))
    for token, upcoming in zip(tokens, [*tokens[1:], None], strict=False):
        splitter.add(token, upcoming)
    return splitter.phrases


class _Splitter:
    def __init__(self, spoken: list[Span]) -> None:
        self.phrases: list[Phrase] = []
        self._spoken = sorted(spoken, reverse=True)
        self._joint = Joint.STOP
        self._sentence = self._line = self._depth = 0
        self._is_emote = self._is_summary = self._is_reversed = False
        self._preposition: Role | None = None

    def add(self, token: Token, upcoming: Token | None) -> None:
        if _MAY_PART.isdisjoint(token.senses):
            self._append(token)
            return
        if token.word in (",", "."):
            self._part(token, _JOINTS[next(iter(token.senses))])
            return
        last = self.phrases[-1].tokens[-1] if self.phrases and self._joint is Joint.NONE else None
        if token.has(Role.SUMMARY) and self._opens_a_summary(token, last, upcoming):
            self._is_summary = True
            token = token.as_only(Role.STOP)
        elif token.has(Role.COLON) and last and last.cell and upcoming and upcoming.cell:
            return
        elif token.has(Role.TO) and not token.word[:1].isalpha() and upcoming and upcoming.acts:
            token = token.as_only(Role.THEN)
        elif (
            token.has(Role.THEN, Role.EARLIER)
            and last
            and (upcoming is None or upcoming.has(*_ENDS))
            and token.word
        ):
            # "Стрелять буду потом."
            token = token.as_only(Role.MUSING)
        elif token.has(Role.EARLIER, Role.LATER):
            token = self._in_time(token)
        joints = [_JOINTS[role] for role in token.senses if role in _JOINTS]
        if joints:
            self._part(token, max(joints))
        else:
            self._append(token)

    def _in_time(self, token: Token) -> Token:
        """A sentence that begins with "before" or "after" tells its deeds the other way round."""
        is_first = not any(phrase.acts for phrase in self.phrases[-3:] if phrase.sentence == self._sentence)
        if token.has(Role.LATER):
            self._is_reversed = is_first
            return token.as_only(Role.THEN)
        return token.as_only(Role.THEN) if is_first and " " not in token.word else token

    def _opens_a_summary(self, token: Token, last: Token | None, upcoming: Token | None) -> bool:
        if token.has(Role.COLON):
            return True
        is_set_off = upcoming is not None and upcoming.has(Role.COLON, Role.LINE)
        return last is None and (is_set_off or (token.has(Role.PRICE) and not token.word.isascii()))

    def _part(self, token: Token, joint: Joint) -> None:
        self._joint, self._preposition = max(self._joint, joint), None
        if Role.LINE in token.senses:
            self._line, self._depth, self._is_emote = self._line + 1, 0, False
        elif Role.CLOSE in token.senses:
            self._depth = 0
        elif Role.OPEN in token.senses:
            self._depth += 1
        elif Role.STAR in token.senses:
            self._is_emote = not self._is_emote
        elif token.word == "!" and self.phrases:
            self.phrases[-1].is_exclaimed = True
        elif Role.QUESTION in token.senses:
            for phrase in reversed(self.phrases):
                if phrase.sentence < self._sentence or phrase.voice != self.phrases[-1].voice:
                    break
                phrase.is_question = True
        if joint is Joint.STOP:
            self._sentence, self._is_reversed = self._sentence + 1, False

    def _append(self, token: Token) -> None:
        voice = self._voice(token)
        if (
            self._joint is not Joint.NONE
            or voice is not self.phrases[-1].voice
            or self._begins_a_condition(token)
        ):
            joint = max(self._joint, Joint.COMMA)
            self.phrases.append(Phrase(joint, voice, self._sentence, self._line, self._is_emote))
            self.phrases[-1].is_reversed = self._is_reversed
        phrase, self._joint = self.phrases[-1], Joint.NONE
        if Role.ASKING in token.senses and all(
            word.has(Role.FILLER, Role.TO, Role.VIA, Role.FROM) for word in phrase.tokens[:4]
        ):
            phrase.is_question = True
        phrase.tokens.append(replace(token, after=self._preposition) if self._preposition else token)
        if not _PREPOSITIONS.isdisjoint(token.senses):
            if self._preposition is not Role.FACING:
                self._preposition = next(role for role in PREPOSITIONS if role in token.senses)
        elif self._preposition and (Role.UNKNOWN in token.senses or _takes_a_preposition(token)):
            self._preposition = None

    def _begins_a_condition(self, token: Token) -> bool:
        """ "Увижу" does, but not after "если"."""
        return Role.IF in token.senses and not self.phrases[-1].tokens[0].has(Role.IF)

    def _voice(self, token: Token) -> Voice:
        while self._spoken and self._spoken[-1][1] <= token.start:
            self._spoken.pop()
        if self._is_summary:
            return Voice.SUMMARY
        if self._spoken and self._spoken[-1][0] <= token.start:
            return Voice.SPEECH
        return Voice.ASIDE if self._depth else Voice.PLAIN


def _takes_a_preposition(token: Token) -> bool:
    """The "точка" of "по точке И2" leaves it to the cell."""
    return token.matters and not (Role.PROP in token.senses and Role.FILLER in token.senses)
