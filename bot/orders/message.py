"""A typed message, read as far as it can be without asking the rules."""

from functools import cached_property

from bot.orders.deeds.accounting import mark_lost
from bot.orders.deeds.assembly import Assembler
from bot.orders.deeds.caution import mark_doubts
from bot.orders.deeds.script import Script
from bot.orders.deeds.summaries import Summariser, priced_ending
from bot.orders.scanning.figures import with_figures
from bot.orders.scanning.scanner import Scanner
from bot.orders.scanning.speech import said_aloud, without_aloud
from bot.orders.scanning.tokens import Span, Token
from bot.orders.syntax.certainty import Judge
from bot.orders.syntax.clauses import Certainty, Clause
from bot.orders.syntax.conditions import mark_conditions
from bot.orders.syntax.context import settle_words
from bot.orders.syntax.grammar import Grammar
from bot.orders.syntax.items import settle_items
from bot.orders.syntax.phrases import Joint, Phrase, Voice, phrases_of
from bot.orders.words.morphology import Form
from bot.orders.words.names import Roll
from bot.orders.words.roles import Role
from bot.orders.words.spelling import words_of
from bot.orders.words.vocabulary import Vocabulary
from engine.protocol.view import View

MOST_CLAUSES = 100
_LONGEST_LABEL = 80


class Message:
    def __init__(self, text: str, view: View, vocabulary: Vocabulary, roll: Roll) -> None:
        self.text, self._vocabulary = text, vocabulary
        text = without_aloud(text)
        if len(text) < _LONGEST_LABEL and (pressed := vocabulary.labelled(words_of(text))):
            tokens = [Token(0, len(text), {Role.VERB: pressed})]
        else:
            tokens = Scanner(text, view, vocabulary, roll).tokens()
        has_points = bool(view.prompt and view.prompt.budget)
        self.phrases = phrases_of(text, with_figures(tokens, has_points=has_points))
        mark_conditions(self.phrases)
        settle_items(self.phrases, vocabulary)
        settle_words(self.phrases, vocabulary)
        self._grammar = Grammar(vocabulary, roll)
        self.clauses: list[Clause] = []
        self.is_withdrawn = False
        """It ends in a "no, wait" that puts nothing in the place of what it takes back."""
        self._cut(Judge(self.phrases, vocabulary, roll))

    def script(self, trigger: str | None = None, *, is_literal: bool = False, asked: bool = False) -> Script:
        """What is ordered, on a condition or on none; or what is `asked` about."""
        kind = trigger, asked
        clauses = [
            clause for clause in self.clauses if (clause.phrase.trigger, clause.phrase.is_question) == kind
        ]
        summary = [clause for clause in clauses if clause.phrase in self._summary]
        script = self._assembled(summary or clauses, is_literal=is_literal)
        if summary:
            story = self._assembled([clause for clause in clauses if clause not in summary], is_literal=False)
            Summariser(script, self._vocabulary).sum_up(story.clauses)
        mark_doubts(script, self.text, self._vocabulary)
        mark_lost(script, summary or clauses)
        for clause in script.clauses:
            clause.words = self.text[clause.start : clause.end]
        return script

    def _assembled(self, clauses: list[Clause], *, is_literal: bool) -> Script:
        script = Script(is_literal)
        Assembler(script, self._grammar, self._vocabulary).assemble(clauses)
        Summariser(script, self._vocabulary).tidy()
        return script

    def repeat(self, action: str) -> None:
        """Says what an "again" at its very start stands for."""
        self.clauses[0].mean(frozenset({action}))
        self.clauses[0].doubt()

    @property
    def triggers(self) -> list[str]:
        return list(dict.fromkeys(phrase.trigger for phrase in self.phrases if phrase.trigger))

    def strange(self) -> list[Span]:
        """The words that are not accounted for. Speech is flavour, and so is a story that is summed up."""
        spans = []
        for phrase in (phrase for phrase in self._summary or self.phrases if not self._is_flavour(phrase)):
            is_lost = phrase.is_question or phrase.is_musing or phrase.is_denied
            spans += [token.span for token in (phrase.tokens if is_lost else phrase.strange)]
        return spans

    @cached_property
    def prose(self) -> str:
        """The whole text, if it has words of the player's own beyond those of the order."""
        is_told = any(
            phrase.voice is Voice.SPEECH or phrase.is_emote or not phrase.is_bare for phrase in self.phrases
        )
        return self.text.strip() if is_told or self.aloud else ""

    @cached_property
    def aloud(self) -> str:
        return " ".join(self.text[start:end].strip() for start, end in said_aloud(self.text))

    @cached_property
    def _summary(self) -> list[Phrase]:
        """The phrases of one that orders something, whether it is marked or only set apart with its cost."""
        marked = [phrase for phrase in self.phrases if phrase.voice is Voice.SUMMARY]
        summary = marked or priced_ending(self.text, self.phrases)
        deeds = (clause for clause in self.clauses if clause.phrase in summary and not clause.is_negated)
        orders = (
            deed.cells or deed.actions - self._vocabulary.closing
            for deed in deeds
            if deed.certainty > Certainty.FAINT
        )
        return summary if any(orders) else []

    def _is_flavour(self, phrase: Phrase) -> bool:
        """Speech is, and so is what stands beside a deed in an emote, or a short emote beside a deed."""
        if phrase.voice is Voice.SPEECH:
            return True
        is_idle = not any(
            token.matters or token.form is Form.OWN or token.has(Role.MUSING, Role.NEGATION, Role.CORRECTION)
            for token in phrase.tokens
        )
        return (
            is_idle
            and self._deeds_in_emotes == {not phrase.is_emote}
            and (not phrase.is_emote or len(phrase.tokens) == 1)
        )

    @cached_property
    def _deeds_in_emotes(self) -> set[bool]:
        return {
            phrase.is_emote for phrase in self.phrases if phrase.acts and phrase.voice is not Voice.SPEECH
        }

    def _is_an_afterthought(self, phrase: Phrase) -> bool:
        """As the "I mean" of "I dodge. With magic, I mean" is."""
        last = self.clauses[-1] if len(self.clauses) > 1 and phrase is self.phrases[-1] else None
        return (
            last is not None
            and last.form is None
            and last.phrase.sentence == phrase.sentence
            and not last.cells
            and " " in phrase.tokens[-1].word
        )

    def _cut(self, judge: Judge) -> None:
        """A joint or an "oops" in a phrase with no action is handed on to the next action."""
        joint, corrects = Joint.NONE, False
        for phrase in self.phrases:
            clauses = self._grammar.clauses(phrase)
            judge.judge(phrase, clauses)
            if phrase.voice is Voice.SPEECH and not phrase.is_bare:
                clauses = [clause for clause in clauses if clause.certainty > Certainty.FAINT or clause.cells]
            is_a_digression = phrase.joint is Joint.STOP and phrase.strange and not clauses
            joint, corrects = max(joint, phrase.joint), phrase.corrects or (corrects and not is_a_digression)
            for clause in clauses:
                clause.joint, clause.corrects = joint, corrects
                if (clause.actions or clause.cells or corrects) and not phrase.is_question:
                    joint, corrects = Joint.NONE, False
            self.clauses += clauses
            self.is_withdrawn = (self.is_withdrawn or phrase.corrects) and not clauses
            if self.is_withdrawn and self._is_an_afterthought(phrase):
                self.is_withdrawn, self.clauses[-1].corrects = False, True
            if len(self.clauses) > MOST_CLAUSES:
                return
