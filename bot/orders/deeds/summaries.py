"""Sets a summary against the story before it, be it marked as one, in brackets or on a line of its own."""

from itertools import groupby, takewhile

from bot.orders.deeds.retelling import Reteller
from bot.orders.deeds.script import Script
from bot.orders.syntax.clauses import Certainty, Clause
from bot.orders.syntax.phrases import Phrase, Voice
from bot.orders.syntax.subjects import SHORTEST_STORY
from bot.orders.words.roles import PURPOSES, Role
from bot.orders.words.vocabulary import Vocabulary

FAINT = Certainty.FAINT


class Summariser:
    def __init__(self, script: Script, vocabulary: Vocabulary) -> None:
        self._script, self._vocabulary = script, vocabulary
        self._reteller = Reteller(script, vocabulary)

    def tidy(self) -> None:
        """Leaves each deed in the script once."""
        told: list[Clause] = []
        for (voice, _), part in groupby(self._script.clauses, _part_of):
            clauses = self._reteller.merged([], list(part))
            deeds = [clause for clause in clauses if clause.certainty > FAINT and not self._closes(clause)]
            if told and deeds and (voice is not Voice.PLAIN or self._sums_up(told, clauses)):
                since = self._reach_back(told, deeds) if voice is Voice.ASIDE else 0
                told = told[:since] + self._summed_up(told[since:], clauses, voice)
            else:
                told = self._reteller.merged(told, clauses[:1]) + clauses[1:]
        self._script.clauses = told

    def sum_up(self, story: list[Clause]) -> None:
        """For a script that is known to be the summary of this story."""
        if self._script.clauses:
            self._script.clauses = self._summed_up(story, self._script.clauses, Voice.SUMMARY)

    def _sums_up(self, story: list[Clause], line: list[Clause]) -> bool:
        """A terse line after a story does, unless it says that it goes on from there."""
        is_a_story = any(not clause.phrase.is_bare for clause in story)
        is_new = story[-1].phrase.line < line[0].phrase.line and not line[0].has(Role.AGAIN)
        is_terse = not any(clause.phrase.strange for clause in line)
        retells = any(self._reteller.may_be_one(clause, line[0]) for clause in story)
        return is_a_story and is_new and is_terse and retells and self._script.guess(likely=True)

    def _reach_back(self, story: list[Clause], deeds: list[Clause]) -> int:
        """Brackets speak of what was told since the last ones, and one deed in them of its latest telling."""
        bracketed = [
            clause.phrase.voice is Voice.ASIDE or (bool(clause.notes) and clause is not story[-1])
            for clause in story
        ]
        since = max((place + 1 for place, is_closed in enumerate(bracketed) if is_closed), default=0)
        if len(deeds) > 1 or deeds[0].count:
            return since
        told = [place for place in range(since, len(story)) if story[place].certainty > FAINT]
        alike = [place for place in told if self._reteller.may_be_one(story[place], deeds[0])]
        self._script.is_doubtful |= bool(alike) and alike[-1] < told[-1]
        return (alike or told or [since])[-1]

    def _summed_up(self, story: list[Clause], summary: list[Clause], voice: Voice) -> list[Clause]:
        """The summary, in its own order, with whatever else the story surely did."""
        script, is_marked = self._script, voice is Voice.SUMMARY
        before: list[Clause] = []
        after: list[Clause] = []
        retold: list[Clause] = []
        for told in story:
            if same := next((deed for deed in summary if self._reteller.may_be_one(told, deed)), None):
                self._inherit(same, told)
                retold.append(told)
            elif self._is_renamed(told, summary):
                script.is_doubtful |= not told.phrase.strange or (told.certainty > FAINT and not is_marked)
                retold.append(told)
            elif not (is_marked and told.certainty is FAINT):
                script.is_doubtful = True
                if summary[0].phrase.voice is Voice.SUMMARY and not (
                    told.phrase.is_bare or told.cells or self._closes(told) or script.is_literal
                ):
                    script.pass_over(told)
                else:
                    (after if retold or self._closes(told) else before).append(told)
        # A summary with fewer deeds than a terse order before it may be a remark about one of them.
        terse = sum(told.times for told in retold if told.phrase.is_bare)
        script.is_doubtful |= terse > sum(deed.times for deed in summary)
        return [*before, *summary, *after]

    def _is_renamed(self, told: Clause, summary: list[Clause]) -> bool:
        """A story's lunge may be the rules' trick."""
        walking, striking = self._vocabulary.walking, self._vocabulary.striking
        if told.actions & walking:
            return not told.cells and any(deed.actions & walking for deed in summary)
        is_loose = not (told.phrase.is_bare or told.has(Role.MANNER)) or (
            len(summary) == 1
            and not told.notes
            and not self._script.is_literal
            and summary[0].phrase.voice is Voice.ASIDE
        )
        return is_loose and bool(told.actions & striking) and any(deed.actions & striking for deed in summary)

    def _inherit(self, deed: Clause, told: Clause) -> None:
        """What the summary leaves unsaid is as the story has it."""
        if told.certainty is FAINT:
            return
        if told.actions & deed.actions:
            deed.mean(told.actions & deed.actions)
        if told.count and deed.count is None and deed.phrase.voice is Voice.ASIDE:
            deed.count = told.count
        self._script.is_doubtful |= told.count not in (None, deed.times) and not deed.notes
        deed.notes = deed.notes or told.notes
        if not (deed.actions & self._vocabulary.walking and (deed.arguments or deed.has(*PURPOSES))):
            deed.roles |= told.roles & PURPOSES
            deed.arguments += deed.new_among(told.arguments)

    def _closes(self, clause: Clause) -> bool:
        return bool(clause.actions & self._vocabulary.closing)


def priced_ending(text: str, phrases: list[Phrase]) -> list[Phrase]:
    """The last brackets or paragraph of a story, if they stand apart and alone have a note of cost."""
    if not phrases:
        return []
    last, paragraph = phrases[-1], text.rstrip().rfind("\n\n")
    is_in_brackets = last.voice is Voice.ASIDE
    ending = [
        *takewhile(
            lambda phrase: (
                phrase.voice is Voice.ASIDE if is_in_brackets else phrase.tokens[0].start > paragraph
            ),
            reversed(phrases),
        )
    ][::-1]
    story = [token for phrase in phrases[: len(phrases) - len(ending)] for token in phrase.tokens]
    if not ending or len(story) < SHORTEST_STORY or any(token.has(Role.COST) for token in story):
        return []
    stands_apart = phrases[-len(ending) - 1].sentence < ending[0].sentence
    is_priced = any(token.has(Role.COST) for phrase in ending for token in phrase.tokens)
    return ending if stands_apart and is_priced and not any(phrase.strange for phrase in ending) else []


def _part_of(clause: Clause) -> tuple[Voice, int]:
    voice = Voice.PLAIN if clause.phrase.voice is Voice.SPEECH else clause.phrase.voice
    return voice, 0 if voice is Voice.SUMMARY else clause.phrase.line
