"""Cuts one phrase into clauses: an action each, or a fragment that belongs to a neighbour."""

from msgspec.structs import replace

from bot.orders.scanning.marks import TRAILING
from bot.orders.scanning.tokens import Token
from bot.orders.syntax.clauses import Certainty, Clause
from bot.orders.syntax.phrases import Phrase
from bot.orders.words.morphology import Form
from bot.orders.words.names import Roll
from bot.orders.words.roles import ACTING, NOTHING, PREPOSITIONS, PURPOSES, Role
from bot.orders.words.vocabulary import Vocabulary

_NOUNS = (Role.MANNER, Role.DEED)
_SKIPPED_BY_NEGATION = frozenset({Role.FILLER, Role.ARTICLE, Role.ME, Role.PRICE, *PREPOSITIONS})


class Grammar:
    def __init__(self, vocabulary: Vocabulary, roll: Roll) -> None:
        self._vocabulary, self._roll = vocabulary, roll
        self.has_namesakes = roll.has_namesakes
        self._in_question = roll.enemies
        """Whom a pronoun stands for."""
        self._friend = NOTHING
        """Whom it stands for after "heal" or "give"."""

    def clauses(self, phrase: Phrase) -> list[Clause]:
        clauses: list[Clause] = []
        lead: int | None = None
        negation: Token | None = None
        for place, token in enumerate(phrase.tokens):
            lead = token.start if lead is None else lead
            if Role.NEGATION in token.senses and not token.acts:
                negation = token
            elif not token.matters or self._is_idle(token, clauses):
                if negation and not token.senses.keys() <= _SKIPPED_BY_NEGATION:
                    # "Не раздумывая" is flavour, but what "не решаюсь" leads up to is not done.
                    phrase.is_denied |= token.form is not Form.GERUND
                    negation = None
                if clauses and not token.has(*PREPOSITIONS):
                    clauses[-1].end, lead = token.end, None
                if clauses and Role.PACES in token.senses:
                    clauses[-1].roles.add(Role.STEP)
            else:
                if (
                    negation
                    or not clauses
                    or self._begins_another(clauses[-1], token, phrase.tokens[place + 1 :])
                ):
                    if negation and token.is_a_verb and clauses and clauses[-1].form is None:
                        # "На З16 не пойду."
                        clauses[-1].is_negated = not clauses[-1].verbs or clauses[-1].actions <= token.actions
                    clauses.append(self._begun(phrase, negation.start if negation else lead, token, clauses))
                    clauses[-1].is_negated = negation is not None
                self._add(clauses[-1], token)
                if self._is_somewhere(token) and _is_only_nearby(place, phrase.tokens):
                    self._keep_off(clauses[-1], token)
                lead = negation = None
        if negation and clauses:
            # "Стрелять не буду."
            clauses[-1].is_negated = True
        elif negation:
            phrase.is_denied = True
        return clauses

    def fills(self, clause: Clause, token: Token) -> bool:
        """Whether it gives a parameter that the clause still lacks, as "dodge" does after "defend"."""
        if not (token.has(Role.THING) or token.number is not None):
            return False
        if token.acts and token.after is Role.TO and clause.actions & self._vocabulary.walking:
            return True
        return bool(self.params(clause, token) - self.params(clause, *clause.arguments))

    def params(self, clause: Clause, *tokens: Token) -> set[str]:
        return {
            name for token in tokens for name in self._vocabulary.params_for(clause.possible, token.senses)
        }

    def is_a_standing_answer(self, clause: Clause) -> bool:
        vocabulary = self._vocabulary
        return any(vocabulary.params_for(vocabulary.standing, token.senses) for token in clause.arguments)

    def is_own_unit(self, token: Token) -> bool:
        """One of several."""
        return (
            self._roll.has_tags
            and not token.after
            and (token.is_own_tag or bool(token.units & self._roll.mine))
        )

    def walks(self, clause: Clause) -> bool:
        return bool(clause.actions & self._vocabulary.walking) if clause.actions else bool(clause.cells)

    def _is_idle(self, token: Token, clauses: list[Clause]) -> bool:
        """The writer's own name, or a noun that says what a deed is against: "dodge from the blow"."""
        if (
            token.may_be_subject
            and token.units
            and token.units <= self._roll.mine
            and not self._roll.has_tags
        ):
            return token.after is None
        if token.has(Role.COVER) and not token.acts:
            return token.after is Role.FROM
        if (
            clauses
            and clauses[-1].actions & self._vocabulary.offered
            and token.has(Role.VERB)
            and not token.is_a_verb
            and not token.actions & self._vocabulary.offered
        ):
            return True
        is_noun = token.has(*_NOUNS) and not token.has(Role.THING) and bool(clauses and clauses[-1].verbs)
        is_unrelated = is_noun and not token.actions & clauses[-1].possible
        return is_unrelated and (token.after is Role.FROM or not token.actions & self._vocabulary.offered)

    def _is_somewhere(self, token: Token) -> bool:
        return bool(token.cell or token.units) or self._vocabulary.props.are_marked(token.means(Role.THING))

    def _keep_off(self, clause: Clause, token: Token) -> None:
        """To walk near someone is to walk up to them, but nothing else that is near is the thing itself."""
        if not token.units or (clause.actions & self._vocabulary.striking and token.units - self._roll.mine):
            clause.roles.add(Role.NEARBY)
            clause.doubt()
        elif clause.actions & self._vocabulary.placing and token.units - self._roll.mine:
            clause.doubt()

    def _begun(self, phrase: Phrase, start: int, token: Token, before: list[Clause]) -> Clause:
        clause = Clause(phrase, start, token.end)
        last = before[-1] if before and before[-1].verbs and not before[-1].is_negated else None
        if (
            last
            and token.has(*_NOUNS)
            and not (token.is_a_verb and token.after is None)
            and not token.actions & last.possible
        ):
            # "Go to F7 with my knife" stabs nobody, and "slash with my fist" is one blow at most.
            is_rival = bool(
                last.actions & self._vocabulary.targeting and token.actions & self._vocabulary.targeting
            )
            if token.after or (is_rival and not last.count) or not phrase.is_bare:
                clause.certainty = Certainty.FAINT
        elif last and (token.after is not Role.FROM if token.cell else _is_only_a_purpose(token)):
            clause.doubt()
        return clause

    def _begins_another(self, clause: Clause, token: Token, rest: list[Token]) -> bool:
        vocabulary = self._vocabulary
        if token.acts:
            return self._is_another_action(clause, token)
        if token.has(Role.FACING):
            return bool(clause.actions or clause.cells) and not clause.actions & vocabulary.facing
        upcoming = next((word for word in rest[:4] if word.matters), None)
        if token.means(Role.TIMES):
            is_anothers = upcoming and upcoming.acts and not upcoming.actions & clause.possible
            # Neither a walk nor the end of a turn is counted in "stab 3 times end turn".
            is_uncounted = upcoming and upcoming.actions & (vocabulary.walking | vocabulary.closing)
            if (token.word == TRAILING or is_uncounted) and clause.actions & vocabulary.striking:
                return bool(clause.count)
            return bool(clause.count or (is_anothers and (clause.verbs or clause.cells)))
        takes_cells = vocabulary.walking | vocabulary.targeting | vocabulary.facing | vocabulary.occasional
        if token.cell and token.after is Role.FROM:
            takes_cell = not clause.actions or clause.actions & takes_cells
            return clause.origin is not None or bool(
                upcoming and upcoming.cell and (clause.cells or not takes_cell)
            )
        if token.has(Role.AWAY, Role.TOWARDS, Role.COVER, Role.PACES):
            return bool(clause.actions and vocabulary.walking) and not self.walks(clause)
        return bool(
            token.cell
            and clause.actions & vocabulary.offered
            and vocabulary.walking
            and not clause.actions & takes_cells
        )

    def _is_another_action(self, clause: Clause, token: Token) -> bool:
        if not clause.verbs:
            is_walk = (clause.cells and clause.cells[-1].after is not Role.VIA) or clause.has_paces
            walking = self._vocabulary.walking
            # "В Ж4 бросаю гранату."
            is_walk = (
                is_walk and not token.actions & self._vocabulary.props.actions & self._vocabulary.placing
            )
            if clause.has(Role.FACING) and clause.arguments and token.actions <= self._vocabulary.closing:
                return True
            return clause.is_negated or bool(is_walk and walking and not token.actions & walking)
        if self.fills(clause, token):
            return False
        if not token.actions & clause.possible:
            return not self._is_taken_up(clause, token)
        if clause.is_negated and token.has(Role.VERB) and not clause.has(Role.LIGHT):
            return True
        if any(verb.word == token.word for verb in clause.verbs):
            return not self.walks(clause)
        is_verb = token.has(Role.VERB) and not token.has(*_NOUNS)
        return is_verb and clause.has(Role.VERB) and bool(clause.named_units) and not self.walks(clause)

    def _is_taken_up(self, clause: Clause, token: Token) -> bool:
        """The knife of "draw my knife" is no gun, and is only drawn to be used."""
        return (
            token.has(Role.MANNER)
            and clause.actions <= self._vocabulary.handling
            and not clause.has_item
            and token.form <= Form.MEANS
        )

    def _add(self, clause: Clause, token: Token) -> None:
        clause.end = token.end
        clause.roles |= token.senses.keys() & PURPOSES
        if token.is_guess:
            clause.doubt()
        if token.acts:
            self._add_verb(clause, token)
        elif token.has(Role.FACING):
            clause.mean(clause.actions or self._vocabulary.turning)
            clause.roles.add(Role.FACING)
        elif token.has(Role.AGAIN):
            clause.roles.add(Role.AGAIN)
        elif token.has(Role.COST):
            clause.notes.append(token)
        elif token.means(Role.TIMES):
            clause.count = int(min(token.means(Role.TIMES)))
            if token.after is Role.VIA:
                # "По два раза" may be said of several deeds.
                clause.doubt()
        elif token.cell and token.after is Role.FROM:
            clause.origin = token
        elif not token.senses.keys() & PURPOSES or token.has(Role.SIDE, Role.THING):
            clause.arguments.append(replace(token, units=self._whom(clause, token), leading=not clause.verbs))

    def _whom(self, clause: Clause, token: Token) -> frozenset[str]:
        vocabulary = self._vocabulary
        if token.has(Role.FOE):
            is_help = clause.actions & (vocabulary.helping - vocabulary.placing | vocabulary.giving)
            return self._friend if is_help and self._friend else self._in_question
        if token.units and token.units <= self._roll.enemies:
            self._in_question = token.units
        elif token.units and token.units <= vocabulary.props.friends:
            self._friend = token.units
        return token.units

    def _add_verb(self, clause: Clause, token: Token) -> None:
        if clause.verbs and not token.actions & clause.possible and self._is_taken_up(clause, token):
            clause.possible = clause.named = NOTHING
            clause.roles = {Role.PRELUDE}
            clause.certainty = Certainty.LIKELY if token.form is Form.MEANS else Certainty.FAINT
        if not self.fills(clause, token):
            clause.possible = (clause.possible & token.actions) or token.actions
            clause.named |= token.named
            clause.roles |= token.senses.keys() & ACTING
            clause.verbs.append(token)
        if token.has(Role.THING) or token.number is not None:
            clause.arguments.append(token)


def _is_only_nearby(place: int, tokens: list[Token]) -> bool:
    for token in reversed(tokens[max(place - 2, 0) : place]):
        if token.has(Role.NEARBY) or not token.has(Role.ARTICLE, *PREPOSITIONS):
            return token.has(Role.NEARBY)
    return False


def _is_only_a_purpose(token: Token) -> bool:
    """As the "up close" of "shoot up close" is, which may be a walk or may not."""
    return token.has(Role.AWAY, Role.TOWARDS, Role.COVER) and not token.acts
