"""Joins each fragment of a text to the action that it tells more about."""

from msgspec.structs import replace

from bot.orders.deeds.amendments import correct, negate
from bot.orders.deeds.leftovers import count_by_figure, drop_early_answers, only_sets_out
from bot.orders.deeds.script import Script
from bot.orders.syntax.clauses import Certainty, Clause
from bot.orders.syntax.grammar import Grammar
from bot.orders.syntax.phrases import Joint, Voice
from bot.orders.words.morphology import Form
from bot.orders.words.roles import PURPOSES, Role
from bot.orders.words.vocabulary import Vocabulary


class Assembler:
    def __init__(self, script: Script, grammar: Grammar, vocabulary: Vocabulary) -> None:
        self._script, self._grammar, self._vocabulary = script, grammar, vocabulary
        self._waiting: list[Clause] = []
        """Fragments that came before their action."""
        self._may_arm = False

    def assemble(self, clauses: list[Clause]) -> None:
        script, negated, vocabulary = self._script, None, self._vocabulary
        has_deeds = any(clause.cells for clause in clauses) and not any(
            clause.possible & vocabulary.handling and clause.certainty > Certainty.FAINT for clause in clauses
        )
        self._may_arm = vocabulary.is_unarmed and has_deeds
        for place, clause in enumerate(clause.copy() for clause in clauses):
            if clause.corrects and clause.phrase.is_bare and not (clause.verbs or clause.phrase.is_musing):
                clause.certainty = max(clause.certainty, Certainty.LIKELY)
            is_correction = clause.corrects and clause.certainty > Certainty.FAINT
            if clause.is_negated:
                negate(script, negated := clause, self._vocabulary)
            elif not (is_correction and script.clauses and correct(script, clause, self._vocabulary)):
                if (
                    place
                    and clauses[place - 1].is_negated
                    and clause.joint is Joint.AND
                    and clause.form is not Form.OWN
                ):
                    # "Don't shoot and reload."
                    clause.doubt()
                (self._add if clause.actions else self._attach)(clause, script.last)
        self._leave(self._waiting)
        drop_early_answers(script, vocabulary)
        for clause in script.clauses:
            count_by_figure(clause, vocabulary, has_namesakes=self._grammar.has_namesakes)
        if negated and not script.deeds and (refusing := self._vocabulary.refusing(script.refused)):
            # To say that one does not dodge is to take the hit.
            negated.mean(refusing)
            negated.arguments = []
            script.clauses.append(negated)

    def _add(self, clause: Clause, last: Clause | None) -> None:
        if last and self._goes_with(last, clause):
            last.absorb(clause)
            return
        if last and self._is_the_remainder(last, clause):
            self._script.pass_over(clause)
            return
        if last and only_sets_out(last, clause, self._vocabulary):
            self._script.clauses.pop()
            self._script.is_doubtful, last = True, self._script.last
        sentence = clause.phrase.sentence
        own = [
            fragment
            for fragment in self._waiting
            if fragment.phrase.sentence == sentence
            or (fragment.is_only_a_note and any(note.has(Role.PRICE) for note in fragment.notes))
        ]
        self._leave([fragment for fragment in self._waiting if fragment not in own])
        self._waiting = []
        for fragment in reversed(own):
            leading = [replace(token, leading=True) for token in fragment.arguments]
            clause.arguments, fragment.arguments = leading + clause.arguments, []
            fragment.count = clause.count or fragment.count
            clause.absorb(fragment)
        is_a_gerund = (
            clause.form is Form.GERUND and clause.joint is Joint.COMMA and not clause.verbs[0].word.isascii()
        )
        is_reversed = (
            last
            and (last.phrase.is_reversed or (is_a_gerund and not last.actions & clause.actions))
            and last.phrase.sentence == sentence
        )
        is_earlier = bool(last and (clause.joint is Joint.EARLIER or is_reversed)) and self._script.guess(
            likely=True
        )
        self._script.clauses.insert(len(self._script.clauses) - is_earlier, clause)

    def _goes_with(self, last: Clause, clause: Clause) -> bool:
        """Whether it only gives a parameter of the action before it: "freeze, facing north"."""
        turning = self._vocabulary.turning
        watching = self._vocabulary.facing - turning
        if clause.actions <= turning and last.actions & watching:
            return not (last.has_direction or last.cells)
        if (
            last.actions <= turning
            and last.has_direction
            and clause.actions & watching
            and not clause.has_direction
        ):
            last.mean(clause.actions)
            return True
        is_a_manner = clause.roles == {Role.MANNER} and clause.joint is Joint.COMMA and not clause.count
        if (
            last.has(Role.AGAIN)
            and not last.verbs
            and is_a_manner
            and clause.actions & self._vocabulary.striking
        ):
            # "Ещё раз, но прицельно."
            last.mean(clause.actions)
            last.doubt()
            return True
        first = clause.arguments[0] if clause.arguments else None
        is_value = first and first.acts and self._grammar.fills(last, first) and not clause.cells
        return bool(is_value) and clause.joint <= Joint.AND and not self._repeats(last, clause)

    def _is_the_remainder(self, last: Clause, clause: Clause) -> bool:
        """As in "split: 2 dice to parry, 3 to footwork", where the first number settles the second."""
        return (
            not clause.actions & (self._vocabulary.measuring | self._vocabulary.targeting)
            and any(token.number and token.has(Role.PARAM) for token in last.arguments)
            and any(token.is_figure for token in clause.arguments)
            and any(verb.after is Role.TO for verb in clause.verbs)
        )

    def _repeats(self, last: Clause, clause: Clause) -> bool:
        """Whether it gives a named number anew: "Boris with 3 dice, Pavel with 2 dice"."""
        figures = [token for token in clause.arguments if token.number is not None]
        return bool(self._grammar.params(last, *figures) & self._grammar.params(last, *last.arguments))

    def _attach(self, fragment: Clause, last: Clause | None) -> None:
        phrase = fragment.phrase
        is_near = last is not None and (
            last.phrase.sentence == phrase.sentence or phrase.voice is Voice.ASIDE
        )
        fills = last is not None and any(self._grammar.fills(last, token) for token in fragment.arguments)
        if self._is_a_walk(fragment):
            self._attach_walk(fragment, last)
        elif last and self._repeats(last, fragment):
            self._repeat(last, fragment)
        elif last and fills and (is_near or phrase.is_bare) and not phrase.is_musing:
            last.absorb(fragment)
        elif phrase.strange or phrase.voice is Voice.SPEECH:
            self._attach_from_a_story(fragment, last)
        elif last and fragment.has(Role.AGAIN):
            self._script.is_doubtful |= not (fragment.count or fragment.arguments) and _may_only_link(
                fragment
            )
            self._repeat(last, fragment)
        elif last and fragment.is_only_a_note:
            last.notes += fragment.notes
        elif self._is_a_weapon(fragment) and not (
            last and is_near and last.actions & (self._vocabulary.striking | self._vocabulary.handling)
        ):
            fragment.mean(self._vocabulary.handling)
            fragment.doubt()
            self._add(fragment, last)
        elif last and is_near and (fragment.joint < Joint.THEN or self._is_another_target(fragment, last)):
            self._attach_particulars(fragment, last)
        else:
            self._waiting.append(fragment)

    def _is_a_weapon(self, fragment: Clause) -> bool:
        """It is named with no verb, so it is probably to be taken in hand."""
        is_bare = fragment.phrase.is_bare and not any(
            token.after or token.units or self._vocabulary.props.are_marked(token.means(Role.THING))
            for token in fragment.arguments
        )
        return bool(self._vocabulary.handling) and fragment.has_item and is_bare

    def _attach_from_a_story(self, fragment: Clause, last: Clause | None) -> None:
        """Among strange words, only a cost counts, and the naming of one of several units of one's own."""
        if last:
            last.notes += fragment.notes
        subjects = [token for token in fragment.arguments[:1] if self._grammar.is_own_unit(token)]
        if (
            self._may_arm
            and fragment.has_item
            and not (fragment.phrase.is_musing or fragment.phrase.is_talk or fragment.phrase.is_denied)
        ):
            # One who has nothing in hand hardly tells of their gun but to draw it.
            self._may_arm, fragment.certainty = False, Certainty.LIKELY
            fragment.arguments = [token for token in fragment.arguments if token.has(Role.THING, Role.GEAR)]
            fragment.mean(self._vocabulary.taking)
            self._add(fragment, last)
        elif subjects:
            self._waiting.append(Clause(fragment.phrase, fragment.start, fragment.end, arguments=subjects))
        elif fragment.count or fragment.has(Role.AGAIN) or any(token.number for token in fragment.arguments):
            self._script.pass_over(fragment)

    def _is_another_target(self, fragment: Clause, last: Clause) -> bool:
        one, other = fragment.named_units, last.named_units
        return bool(one and other and one.isdisjoint(other) and last.actions & self._vocabulary.targeting)

    def _attach_particulars(self, fragment: Clause, last: Clause) -> None:
        if self._is_another_target(fragment, last):
            fragment.doubt()
            self._repeat(last, fragment)
        elif self._grammar.walks(last) and (fragment.count or fragment.has_item):
            self._waiting.append(fragment)
        else:
            if fragment.has(Role.UTMOST) or (fragment.count and not fragment.phrase.is_bare):
                last.doubt()
            last.absorb(fragment)

    def _repeat(self, last: Clause, fragment: Clause) -> None:
        fragment.mean(last.actions)
        fragment.roles |= last.roles - PURPOSES | {Role.AGAIN}
        fragment.arguments = fragment.arguments or [*last.arguments]
        fragment.certainty = min(fragment.certainty, last.certainty)
        self._script.clauses.append(fragment)

    def _is_a_walk(self, fragment: Clause) -> bool:
        has_way = fragment.has_direction or fragment.has_paces or fragment.has(*PURPOSES - {Role.UTMOST})
        return bool(fragment.cells or fragment.origin or (has_way and self._vocabulary.walking))

    def _attach_walk(self, fragment: Clause, last: Clause | None) -> None:
        is_joined = fragment.joint in (Joint.NONE, Joint.COMMA, Joint.AND, Joint.COLON)
        is_a_heading = fragment.has_direction and not fragment.is_measured
        if last and is_a_heading and last.actions & self._vocabulary.facing and not last.has_direction:
            last.absorb(fragment)
        elif (
            last
            and is_joined
            and min(last.certainty, fragment.certainty) > Certainty.FAINT
            and self._continues(last, fragment)
        ):
            last.absorb(fragment)
            last.certainty = min(last.certainty, fragment.certainty)
        elif last and is_joined and fragment.cells and last.actions & self._vocabulary.props.actions:
            # "Кидаю гранату в С5 и С6" is two throws, or else a throw and a walk.
            fragment.doubt()
            fragment.mean(self._vocabulary.walking if fragment.cells[0].after else last.actions)
            self._add(fragment, last)
        else:
            fragment.mean(self._vocabulary.walking)
            if is_a_heading and not fragment.phrase.is_bare:
                fragment.certainty = Certainty.FAINT
            self._add(fragment, last)

    def _continues(self, last: Clause, fragment: Clause) -> bool:
        """Whether a comma stands inside one action: "Ж1, Ж2", "south, to Д8", "shoot, Е5"."""
        vocabulary = self._vocabulary
        if not self._grammar.walks(last):
            is_a_target = bool(fragment.cells) and all(
                cell.cell in vocabulary.occupied for cell in fragment.cells
            )
            return not last.cells and bool(
                last.actions & (vocabulary.targeting if is_a_target else vocabulary.placing)
            )
        if last.notes or fragment.origin:
            return False
        if fragment.cells:
            is_another_leg = fragment.joint is Joint.AND and (last.has_paces or last.has_direction)
            self._script.is_doubtful |= (
                bool(last.cells)
                and last.cells[-1].after is fragment.cells[0].after is Role.TO
                and fragment.joint is not Joint.AND
                and fragment.phrase.tokens[0].word.isalpha()
            )
            return bool(last.cells) or not is_another_leg
        return not (
            last.cells and (fragment.has_paces or fragment.has_direction or fragment.has(Role.RETURN))
        )

    def _leave(self, fragments: list[Clause]) -> None:
        """With no action near them, fragments may yet be all that the prompt asks for: "15 on 25"."""
        script, kept = self._script, None
        for fragment in fragments:
            is_a_name = all(token.units and not token.has(Role.TAG) for token in fragment.arguments)
            is_usable = fragment.arguments or (fragment.has(Role.AGAIN) and fragment.phrase.trigger)
            is_another = kept and all(map(self._grammar.is_a_standing_answer, (kept, fragment)))
            if (
                kept
                and kept.phrase.sentence == fragment.phrase.sentence
                and fragment.has_item
                and not is_another
            ):
                kept.absorb(fragment)
            elif (
                is_a_name
                and not (fragment.count or fragment.roles)
                and (script.clauses or not fragment.phrase.is_bare)
            ):
                continue
            elif is_usable and fragment.phrase.is_bare:
                script.clauses.insert(
                    sum(clause.start < fragment.start for clause in script.clauses), kept := fragment
                )
            elif not fragment.is_only_a_note:
                script.pass_over(fragment)


def _may_only_link(fragment: Clause) -> bool:
    """Alone, "ещё" and "повторяю" may ask for nothing to be done again."""
    return any(
        token.has(Role.AGAIN) and not token.word.isascii() and " " not in token.word
        for token in fragment.phrase.tokens
    )
