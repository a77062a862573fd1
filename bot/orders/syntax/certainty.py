"""Judges whether a clause tells what its writer does, or only talks about it."""

from bisect import bisect
from operator import attrgetter

from bot.orders.syntax.clauses import Certainty, Clause
from bot.orders.syntax.phrases import Phrase, Voice
from bot.orders.syntax.remarks import is_a_remark
from bot.orders.syntax.subjects import Subject, Subjects
from bot.orders.words.morphology import FINITE, Form
from bot.orders.words.names import Roll
from bot.orders.words.roles import PREPOSITIONS, PURPOSES, Role
from bot.orders.words.vocabulary import Vocabulary

FAINT, LIKELY, FIRM = Certainty


class Judge:
    """Is shown the phrases of one text in order."""

    def __init__(self, phrases: list[Phrase], vocabulary: Vocabulary, roll: Roll) -> None:
        self._phrases, self._vocabulary, self._roll = phrases, vocabulary, roll
        self._text = Subjects(phrases, roll, vocabulary.props.friends)
        self._is_story = self._text.is_long and not self._text.is_talk
        self._talking = {phrase.sentence for phrase in phrases if phrase.is_talk}
        self._has_strange_words = any(phrase.strange for phrase in phrases)
        self._deeds = sum(phrase.acts for phrase in phrases)

    def judge(self, phrase: Phrase, clauses: list[Clause]) -> None:
        subject = self._text.of(phrase)
        for clause in clauses:
            clause.certainty = min(clause.certainty, self._certainty(clause, subject))

    def _certainty(self, clause: Clause, subject: Subject) -> Certainty:
        phrase, form = clause.phrase, clause.form
        is_foreign = form is Form.FOREIGN and not self._roll.has_tags
        if phrase.is_musing or subject is Subject.OTHER or is_foreign or self._lacks_its_object(clause):
            return FAINT
        if is_a_remark(clause, self._text, self._vocabulary):
            return FAINT
        is_out_of_place = bool(clause.verbs) and not clause.possible & self._vocabulary.offered
        is_out_of_place |= bool(clause.actions & self._vocabulary.closing) and " " not in clause.verbs[0].word
        if (is_out_of_place and not phrase.is_bare) or (form is Form.COMMAND and self._has_strange_words):
            return FAINT
        if clause.roles == {Role.ANSWER}:
            return FAINT if phrase.is_talk else self._of_an_answer(clause)
        if phrase.is_denied:
            return LIKELY if form is Form.OWN else FAINT
        if phrase.voice is Voice.SPEECH:
            is_all_there_is = self._deeds == 1 and any(token.after for token in clause.arguments)
            is_own = subject is Subject.WRITER and form is not None
            return LIKELY if clause.cells or clause.notes or is_own or is_all_there_is else FAINT
        if phrase.is_talk and not (form is Form.OWN and (clause.cells or clause.notes)):
            is_present = form in (Form.OWN, Form.OTHER, None) and self._is_aimed(clause)
            is_told = form is Form.TOLD and (subject is Subject.WRITER or bool(clause.cells))
            is_told |= self._deeds > 1 and self._is_a_step_of_a_story(clause)
            return LIKELY if is_told or (subject is Subject.WRITER and is_present) else FAINT
        if not clause.verbs:
            certainty = self._of_a_fragment(clause, subject)
        elif form is None or _follows_an_article(clause):
            certainty = self._of_a_noun(clause, subject)
        else:
            certainty = self._of_a_verb(clause, subject, form)
        is_a_deed = clause.verbs or clause.cells or (clause.has_direction and not clause.has(Role.FACING))
        if self._deeds <= 1 and is_a_deed and not self._is_aimed(clause):
            certainty = min(certainty, self._of_the_only_deed(clause))
        return min(certainty, LIKELY) if subject is Subject.SOMEONE or form is Form.COMMAND else certainty

    def _is_a_step_of_a_story(self, clause: Clause) -> bool:
        """An "already" or a "was" makes no idle talk of one deed among others."""
        is_particular = clause.has_item or clause.has(Role.MANNER) or self._is_aimed(clause)
        is_led = any(cell.after is Role.TO for cell in clause.cells)
        return self._text.is_long and (is_led or (clause.form is Form.OWN and is_particular))

    def _of_the_only_deed(self, clause: Clause) -> Certainty:
        """Idle talk can be made of known words too: "я слабая", "his sword", "I just reloaded"."""
        told = self._text.told
        if clause.form in (Form.PAST, Form.LASTING):
            return (
                LIKELY if self._text.has_an_i and not (clause.arguments or clause.has(Role.MANNER)) else FIRM
            )
        if clause.form is Form.COMMAND:
            return (
                FAINT
                if any(token.units & self._roll.enemies and token.may_be_subject for token in told)
                else FIRM
            )
        is_a_noun = clause.form is None or _follows_an_article(clause)
        if not is_a_noun or clause.phrase.voice is not Voice.PLAIN or self._text.is_long:
            return FIRM
        is_of_someone = any(
            token.has(Role.ME, Role.HE) or (token.may_be_subject and token.units) for token in told
        )
        if is_of_someone and not (
            clause.cells or any(verb.form is Form.MEANS and not verb.after for verb in clause.verbs)
        ):
            return FAINT
        is_terse = all(
            token.matters
            or token.form in FINITE
            or token.means(Role.FILLER)
            or token.has(Role.PLAYER, *PREPOSITIONS)
            for token in told
        )
        return (
            FIRM
            if is_terse
            and (clause.verbs or clause.is_measured or clause.has_item)
            and not clause.has(Role.AGAIN)
            else LIKELY
        )

    def _of_an_answer(self, clause: Clause) -> Certainty:
        """A "yes" or a "done" counts by itself or beside a deed, but not in "oh yes"."""
        words = [token for phrase in self._phrases for token in phrase.tokens if not token.has(Role.ME)]
        if any(token.cell or (token.acts and not token.has(Role.ANSWER)) for token in words):
            return FIRM
        if not all(token.acts for token in words) or any(token.has(Role.YOU) for token in words):
            return FAINT
        is_a_remark = any(" " in verb.word or verb.has(Role.FLAVOUR) for verb in clause.verbs)
        return LIKELY if clause.actions & self._vocabulary.closing and is_a_remark else FIRM

    def _of_a_verb(self, clause: Clause, subject: Subject, form: Form) -> Certainty:
        phrase, is_aimed = clause.phrase, self._is_aimed(clause)
        is_english = clause.verbs[0].word.isascii()
        if form is Form.INFINITIVE:
            # "Пытается увернуться" is told as its first verb is.
            form = next(
                (word.form for word in phrase.tokens if word.has(Role.FILLER) and word.form in FINITE), form
            )
        if form is Form.OWN:
            # "Отойду покурить."
            is_an_errand = bool(phrase.strange) and (clause.has(Role.AWAY) or self._text.is_talk)
            is_an_errand &= not (is_aimed or clause.has(Role.MANNER) or self._text.is_long)
            return FAINT if is_an_errand else FIRM
        if form in FINITE and (self._is_a_things_flight(clause) or self._is_suffered(clause)):
            return FAINT
        if subject is Subject.UNSAID and phrase.strange and self._goes_nowhere(clause):
            return FAINT
        if subject is Subject.UNSAID and form is Form.TOLD and self._text.says_i and not is_english:
            return LIKELY if clause.cells else FAINT
        if subject is Subject.UNSAID and not (is_aimed or clause.has_item):
            is_an_oath = is_english and len(phrase.tokens) == 1 and self._deeds == 1
            if (form in FINITE or is_an_oath) and self._is_among_talk(phrase):
                return FAINT
            is_anothers = (
                clause.has_direction
                and self._text.is_long
                and any(word.is_a_noun and not word.after for word in phrase.strange[:1])
            )
            if form in FINITE and (_is_said_of_a_thing(clause) or (is_anothers and not self._text.named)):
                return FAINT
        elif form in (Form.PAST, Form.LASTING) and self._is_among_talk(phrase):
            return LIKELY if self._text.named or clause.notes else FAINT
        if not phrase.strange:
            is_of_a_thing = form in FINITE and _is_said_of_a_thing(clause)
            return (
                LIKELY
                if is_of_a_thing or form is Form.LASTING or (form is Form.GERUND and not is_english)
                else FIRM
            )
        if subject is Subject.WRITER and (form in FINITE or (is_english and form is Form.OTHER)):
            return FIRM
        is_told = (form in FINITE and not is_english) or (self._is_story and form is not Form.INFINITIVE)
        is_at_him = is_english and any(
            token.has(Role.FOE) and not token.leading for token in clause.arguments
        )
        return (
            LIKELY
            if is_aimed or is_told or (is_at_him and not self._text.is_talk) or subject is not Subject.UNSAID
            else FAINT
        )

    def _is_suffered(self, clause: Clause) -> bool:
        """As in "fear hits me"."""
        is_a_blow = clause.actions <= self._vocabulary.striking - self._vocabulary.helping
        return is_a_blow and any(token.has(Role.SELF) and not token.after for token in clause.phrase.tokens)

    def _goes_nowhere(self, clause: Clause) -> bool:
        """As in "a spark leaps from her palm"."""
        has_way = clause.has(*PURPOSES) or any(token.after is not Role.FROM for token in clause.arguments)
        return bool(clause.actions & self._vocabulary.walking) and not has_way

    def _is_a_things_flight(self, clause: Clause) -> bool:
        """As in "в Бориса летит заклинание"."""
        things = (
            word for word in clause.phrase.tokens if word.may_be_subject and word.has(Role.MANNER, Role.DEED)
        )
        is_a_walk = clause.actions & self._vocabulary.walking and not clause.cells
        return bool(is_a_walk) and (_is_said_of_a_thing(clause) or any(not thing.after for thing in things))

    def _of_a_noun(self, clause: Clause, subject: Subject) -> Certainty:
        phrase, is_aimed = clause.phrase, self._is_aimed(clause)
        is_set_off = phrase.voice in (Voice.ASIDE, Voice.SUMMARY)
        is_means = any(verb.form is Form.MEANS or verb.after is Role.WITH for verb in clause.verbs)
        if not phrase.strange:
            if self._is_among_talk(phrase) and not (
                is_aimed or is_set_off or self._text.says_i or self._is_the_choice(phrase)
            ):
                return FAINT
            flavour = [token for token in phrase.tokens if token.is_flavour and token.word]
            is_held = (
                any(verb.is_a_noun for verb in clause.verbs)
                and self._deeds > 1
                and not (is_aimed or is_set_off)
            )
            if (
                is_means
                or clause.has(Role.DEED)
                or not any(is_held or token.form in FINITE for token in flavour)
            ):
                return FIRM
        if self._is_dealt_to_him(clause) and not self._is_among_talk(phrase):
            return LIKELY
        is_done = self._is_done(phrase, subject)
        # A sword may be only held, but a potion is hardly mentioned unless it is drunk.
        is_full = len(clause.verbs) > 1 or " " in clause.verbs[0].word or clause.has(Role.DEED)
        is_used = is_means or is_full or self._deeds == 1 or not clause.actions & self._vocabulary.striking
        is_aimed_at = (is_aimed or (is_means and not self._text.is_long)) and (
            is_done or not self._is_among_talk(phrase)
        )
        return LIKELY if is_aimed_at or is_set_off or (is_done and is_used) else FAINT

    def _is_dealt_to_him(self, clause: Clause) -> bool:
        """As in "нож входит ему под рёбра", but not in "его нож" or "у него нож"."""
        after = [token for token in clause.phrase.tokens if token.start >= clause.verbs[0].end]
        is_a_blow = clause.has(Role.MANNER) and clause.actions & self._vocabulary.striking
        return bool(is_a_blow) and self._text.is_long and any(token.has(Role.FOE) for token in after)

    def _of_a_fragment(self, clause: Clause, subject: Subject) -> Certainty:
        """With no word for an action, it may yet be a walk."""
        phrase = clause.phrase
        is_led = any(cell.after is Role.TO for cell in clause.cells) or clause.has_paces
        if self._has_strange_words and not self._deeds:
            return FAINT
        if clause.has_direction and not clause.is_measured and self._is_among_scenery(phrase):
            return FAINT
        if not phrase.strange:
            return FAINT if self._is_among_talk(phrase) and not (is_led or self._text.says_i) else FIRM
        is_talked_of = self._is_among_talk(phrase) or (_is_said_of_a_thing(clause) and not self._text.is_long)
        return LIKELY if is_led and (self._is_done(phrase, subject) or not is_talked_of) else FAINT

    def _is_among_scenery(self, phrase: Phrase) -> bool:
        """Its sentence has strange words and no deed."""
        sentence = [other for other in self._phrases if other.sentence == phrase.sentence]
        return any(other.strange for other in sentence) and not any(other.acts for other in sentence)

    def _is_the_choice(self, phrase: Phrase) -> bool:
        """It is among several deeds, or is what is settled on after others were weighed."""
        earlier = self._phrases[: self._phrases.index(phrase)]
        return self._deeds > 2 or any(other.acts and (other.is_musing or other.is_talk) for other in earlier)

    def _is_done(self, phrase: Phrase, subject: Subject) -> bool:
        """Its writer does something in it, though the verb is unknown."""
        return subject is not Subject.UNSAID or (
            self._is_story and any(word.form in FINITE for word in phrase.strange)
        )

    def _is_among_talk(self, phrase: Phrase) -> bool:
        return phrase.sentence in self._talking if self._text.is_long else self._text.is_talk

    def _is_aimed(self, clause: Clause) -> bool:
        """It has a particular that idle talk seldom gives."""
        is_at_someone = any(
            token.units & self._roll.enemies and (token.after or not (token.leading or token.has(Role.FOE)))
            for token in clause.arguments
        )
        is_led = any(cell.after in (Role.TO, Role.VIA) for cell in clause.cells)
        is_measured = clause.count or clause.has_paces or clause.has(Role.UTMOST)
        return bool(is_at_someone or is_led or clause.notes or is_measured)

    def _lacks_its_object(self, clause: Clause) -> bool:
        """ "I take a breath" and "switch targets" do nothing with a weapon."""
        is_light = bool(clause.verbs) and not clause.possible & clause.named and not clause.has(*PURPOSES)
        is_handling = bool(clause.actions) and clause.actions <= self._vocabulary.handling
        is_a_glance = clause.roles == {Role.FACING}
        if clause.notes or (
            clause.has_item if is_handling else clause.has_item or clause.has_direction or clause.cells
        ):
            return False
        if is_a_glance:
            return not clause.arguments or not clause.phrase.is_bare
        return (is_light or is_handling) and (
            not clause.phrase.is_bare or (is_handling and bool(clause.arguments))
        )


def _follows_an_article(clause: Clause) -> bool:
    """In English, nothing else tells "the run" from "run"."""
    tokens = clause.phrase.tokens
    before = bisect(tokens, clause.verbs[0].start, key=attrgetter("end"))
    return len(clause.verbs) == 1 and before > 0 and tokens[before - 1].has(Role.ARTICLE)


def _is_said_of_a_thing(clause: Clause) -> bool:
    """As in "the bullet goes to the wall"."""
    first = min(token.start for token in (*clause.verbs, *clause.arguments, *clause.phrase.tokens[-1:]))
    words = (word for word in clause.phrase.tokens if word.end <= first and not (word.after or word.matters))
    return any(word.may_be_subject for word in words)
