"""Settles what only a whole script can tell: a "yes" or a "go" before a deed, and a bare figure."""

from bot.orders.deeds.script import Script
from bot.orders.syntax.clauses import Clause
from bot.orders.syntax.phrases import Joint
from bot.orders.words.roles import PURPOSES, Role
from bot.orders.words.vocabulary import Vocabulary


def drop_early_answers(script: Script, vocabulary: Vocabulary) -> None:
    """What follows a "yes" or a "no" says the same more exactly, and "done" comes only at the end."""
    # To stay put is to pass only when nothing else is done.
    deeds = [
        clause
        for clause in script.deeds
        if not all(verb.has(Role.ANSWER) and verb.has(Role.FLAVOUR) for verb in clause.verbs[:1])
        or not clause.verbs
    ]
    script.clauses = [
        clause for clause in script.clauses if clause in deeds or clause not in script.deeds or not deeds
    ]
    for answer, following in zip(script.deeds, script.deeds[1:], strict=False):
        if answer.roles == {Role.ANSWER} and not answer.actions & following.possible:
            script.clauses.remove(answer)
            script.is_doubtful |= bool(vocabulary.closing) or not following.actions & vocabulary.offered


def only_sets_out(walk: Clause, deed: Clause, vocabulary: Vocabulary) -> bool:
    """The "go" of "go loot the crate" is no walk of its own: the deed brings whatever steps it needs."""
    is_bare = not (walk.arguments or walk.count or walk.notes or walk.has(*PURPOSES))
    if not (is_bare and walk.actions & vocabulary.walking):
        return False
    if deed.phrase is walk.phrase:
        return not deed.actions & (vocabulary.walking | vocabulary.striking | vocabulary.closing)
    return deed.joint is Joint.AND and bool(deed.actions & vocabulary.props.marked_actions)


def count_by_figure(clause: Clause, vocabulary: Vocabulary, *, has_namesakes: bool) -> None:
    """The 2 of "snap 2" is a count or a cost, where it can be neither a tag nor a stance."""
    bare = (token for token in clause.arguments if token.is_figure and not (token.after or token.cell))
    figures = [token for token in bare if token.senses.keys() <= {Role.NUMBER}]
    is_a_blow = clause.actions and clause.actions <= vocabulary.striking - vocabulary.measuring
    if len(figures) == 1 and is_a_blow and not has_namesakes:
        clause.arguments.remove(figures[0])
        is_its_cost = any(vocabulary.costs.get(action) == figures[0].number for action in clause.actions)
        clause.count = clause.count or (1 if is_its_cost else figures[0].number)
        if (figures[0].number, clause.count) != (1, 1):
            clause.doubt()
