"""Knows the remarks that are made of an order's own words, and order nothing."""

from bot.orders.syntax.clauses import Clause
from bot.orders.syntax.subjects import Subjects
from bot.orders.words.morphology import FINITE
from bot.orders.words.roles import Role
from bot.orders.words.vocabulary import Vocabulary


def is_a_remark(clause: Clause, text: Subjects, vocabulary: Vocabulary) -> bool:
    if clause.phrase.sentence in text.to_a_friend and not (clause.form in FINITE or text.says_i):
        return True
    if clause.form is not None or clause.notes:
        return False
    return _tells_what_is_had(clause) or (not clause.verbs and _tells_what_is_there(clause, vocabulary))


def _tells_what_is_had(clause: Clause) -> bool:
    """As "у него нож" and "лекарств осталось три" do."""
    words = clause.phrase.tokens
    return words[0].word == "у" or any(word.has(Role.LEFT) and not word.matters for word in words)


def _tells_what_is_there(clause: Clause, vocabulary: Vocabulary) -> bool:
    """As "на В5 аномалия" does. In "на В2 за ящик" the crate only says where the cell is."""
    words = clause.phrase.tokens
    if not clause.cells or any(word.has(Role.NEARBY, Role.COVER) for word in words):
        return False
    nouns = (word for word in words if word.is_a_noun and not (word.after or word.cell))
    return any(
        noun.has(Role.SCENERY, Role.FOE) or vocabulary.props.are_marked(noun.means(Role.THING))
        for noun in nouns
    )
