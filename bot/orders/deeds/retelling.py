"""Tells one deed that is told twice from two deeds."""

from bot.orders.deeds.script import Script
from bot.orders.syntax.clauses import Certainty, Clause
from bot.orders.syntax.phrases import Joint
from bot.orders.words.morphology import FINITE, Form
from bot.orders.words.roles import PURPOSES, Role
from bot.orders.words.vocabulary import Vocabulary

FAINT = Certainty.FAINT


class Reteller:
    def __init__(self, script: Script, vocabulary: Vocabulary) -> None:
        self._script, self._vocabulary = script, vocabulary

    def merged(self, before: list[Clause], clauses: list[Clause]) -> list[Clause]:
        """Both lists as one, in which neighbours that tell of one deed are folded together."""
        merged = [*before]
        for place, clause in enumerate(clauses):
            if self._hides_a_retelling(merged, clause):
                self._script.pass_over(merged.pop())
            last = merged[-1] if merged else None
            if last and _is_broken_down(last, clauses[place:]):
                for part in clauses[place:][: last.times]:
                    part.arguments, part.joint = part.arguments or [*last.arguments], Joint.THEN
                merged[-1] = clause
            elif last and self._retells(last, clause):
                self._fold(last, clause)
            else:
                if last and clause.has(Role.AGAIN) and last.actions < clause.actions:
                    clause.mean(last.actions)
                merged.append(clause)
        return merged

    def may_be_one(self, one: Clause, other: Clause) -> bool:
        # The "change" of "reload, change weapons" would go with a magazine too, but has its own meaning.
        have_verbs = all(clause.form is not None and clause.named for clause in (one, other))
        shared = (
            one.actions & other.actions
            if have_verbs
            else one.actions & other.possible | one.possible & other.actions
        )
        if not shared & self._vocabulary.offered:
            return False
        if one.cells and other.cells:
            return one.cells[-1].cell == other.cells[-1].cell
        tags = [
            {token.number for token in clause.arguments if token.has(Role.TAG)} for clause in (one, other)
        ]
        if not (tags[0] <= tags[1] or tags[1] <= tags[0]):
            return False
        return not (one.named_units and other.named_units) or bool(one.named_units & other.named_units)

    def _hides_a_retelling(self, merged: list[Clause], clause: Clause) -> bool:
        """Whether only a faint clause stands between two tellings."""
        if len(merged) < 2 or merged[-1].certainty > FAINT or self._script.is_literal:
            return False
        return self.may_be_one(merged[-2], clause) and not self.may_be_one(merged[-1], clause)

    def _retells(self, last: Clause, clause: Clause) -> bool:
        vocabulary = self._vocabulary
        if not self.may_be_one(last, clause):
            return False
        if (
            last.has(Role.PRELUDE)
            and last.roles <= {Role.PRELUDE, Role.MANNER}
            and not clause.has(Role.PRELUDE)
        ):
            return True
        if clause.has(Role.AGAIN) and last.certainty > FAINT:
            return False
        if FAINT in (last.certainty, clause.certainty):
            return self._script.guess(likely=True)
        if last.actions & vocabulary.walking:
            return self._is_one_walk(last, clause)
        if last.actions & vocabulary.targeting:
            return not (last.has_item and clause.has_item) and self._is_one_blow(last, clause)
        is_new = clause.joint >= Joint.THEN or (last.arguments and clause.arguments)
        return not is_new or bool(last.actions & vocabulary.closing)

    def _is_one_walk(self, last: Clause, clause: Clause) -> bool:
        if last.is_measured and clause.is_measured:
            return bool(last.cells and clause.cells)
        if clause.joint >= Joint.THEN or last.notes or clause.has(Role.RETURN):
            return False
        if last.cells and clause.joint is Joint.AND and clause.has_direction and not clause.verbs:
            return False
        if not (last.arguments or last.has(*PURPOSES)) or (last.cells and clause.has(Role.COVER)):
            return True
        return self._script.guess(likely=not (last.has(Role.TOWARDS) and clause.has(Role.AWAY)))

    def _is_one_blow(self, last: Clause, clause: Clause) -> bool:
        both, guess = (last, clause), self._script.guess
        have_figures = all(
            any(token.has(Role.PARAM) and token.number for token in blow.arguments) for blow in both
        )
        if clause.joint >= Joint.THEN or (last.notes and clause.notes) or have_figures:
            return False
        are_terse = last.phrase.is_bare and clause.phrase.is_bare
        if {verb.word for verb in last.verbs} == {verb.word for verb in clause.verbs}:
            is_listed = clause.joint <= Joint.AND or (
                last.phrase.line < clause.phrase.line and not (last.notes or clause.notes)
            )
            is_alike = bool(last.count) == bool(clause.count) and not (clause.named_units - last.named_units)
            if are_terse and is_listed and is_alike:
                return _may_only_stress(last, clause) and guess(likely=len(self._script.clauses) == 2)
            is_summed_up = bool(last.count or clause.count or clause.notes) or clause.joint is Joint.COLON
            return guess(likely=is_summed_up and clause.joint is not Joint.AND)
        if _only_narrows(last, clause) or _only_narrows(clause, last):
            return True
        if clause.joint is Joint.COLON and clause.count in (None, last.count) and not last.has(Role.MANNER):
            return True
        if last.count and clause.count and clause.joint <= Joint.AND:
            return guess(likely=False)
        is_a_list = (
            are_terse
            and clause.joint is not Joint.COLON
            and all(blow.has(Role.MANNER) and not blow.has(Role.VERB) for blow in both)
        )
        return guess(likely=not is_a_list or bool(clause.count))

    def _fold(self, kept: Clause, told: Clause) -> None:
        """The particulars that `kept` lacks are taken from the other telling, unless that is faint."""
        weaker, stronger = sorted((kept, told), key=lambda clause: clause.certainty)
        if weaker.certainty is FAINT and stronger.certainty > FAINT:
            weaker.count, weaker.roles = None, weaker.roles - PURPOSES
            weaker.arguments = [
                token for token in weaker.arguments if token.has(Role.THING) and not token.is_direction
            ]
        self._script.is_doubtful |= weaker.certainty is Certainty.LIKELY and not weaker.has(Role.PRELUDE)
        told.arguments = kept.new_among(told.arguments)
        kept.certainty = stronger.certainty
        kept.absorb(told)
        if (
            kept.has(Role.LIGHT)
            and kept.has(Role.MANNER)
            and told.form in FINITE
            and not told.phrase.is_musing
        ):
            # "Выхватывает нож и всаживает его": each half supplies what the other lacks.
            kept.certainty = max(kept.certainty, Certainty.LIKELY if kept.has(Role.PRELUDE) else FAINT)


def _may_only_stress(last: Clause, clause: Clause) -> bool:
    """ "Нож, нож" lists two blows, but "ножом его, ножом!" says one with feeling."""
    if clause.joint > Joint.COMMA or clause.count:
        return False
    has_fillers = any(token.has(Role.FILLER) for token in clause.phrase.tokens)
    is_listed = clause.start - last.end <= len(" , ") and not has_fillers
    is_shorter = bool(last.arguments) and not clause.arguments
    return clause.phrase.is_exclaimed or clause.form is Form.OWN or is_shorter or not is_listed


def _only_narrows(manner: Clause, deed: Clause) -> bool:
    """As "aimed" does after "I shoot"."""
    are_apart = (manner.count and deed.count) or (manner.named_units and deed.named_units)
    return manner.roles <= {Role.MANNER, Role.PRELUDE} and not deed.has(Role.MANNER) and not are_apart


def _is_broken_down(whole: Clause, rest: list[Clause]) -> bool:
    """As in "two shots: aimed and snap"."""
    total = 0
    for place, part in enumerate(rest[: whole.times]):
        total += part.times
        if not part.actions < whole.actions or total >= whole.times:
            return part.actions < whole.actions and total == whole.times and place > 0
    return False
