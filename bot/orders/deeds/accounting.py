"""Checks that no particular of a text fell out on the way to its script, whichever rule dropped it."""

from bot.orders.deeds.script import Script
from bot.orders.scanning.tokens import Token
from bot.orders.syntax.clauses import Certainty, Clause
from bot.orders.words.roles import Role


def mark_lost(script: Script, clauses: list[Clause]) -> None:
    """A script that is to run unasked must hold each one that its writer did not take back."""
    if not script.is_sure or any(clause.corrects for clause in clauses):
        return
    kept = [token for clause in script.clauses for token in clause.arguments]
    counts = {clause.count for clause in script.clauses}
    denied = [token for clause in clauses if clause.is_negated for token in clause.arguments]
    # "At Gleb, not Boris" says who is meant, and "not at Boris" alone does not.
    if not any(token.units or token.cell for token in kept):
        fragments = (clause for clause in clauses if clause.is_negated and not clause.actions)
        script.passed += [
            fragment.span
            for fragment in fragments
            if fragment.named_units or any(token.after is Role.TO for token in fragment.arguments)
        ]
    # A fragment's doubt outlives it, once it has become part of another clause.
    script.is_doubtful |= any(
        clause.certainty < Certainty.FIRM and _is_among(token, kept)
        for clause in clauses
        if not (clause.verbs or clause.is_negated)
        for token in clause.arguments
    )
    for token in (token for clause in clauses if not clause.is_negated for token in clause.arguments):
        is_a_count = token.is_figure and token.number in counts
        if _is_a_particular(token, kept) and not (is_a_count or _is_among(token, [*kept, *denied])):
            script.passed.append(token.span)


def _is_a_particular(token: Token, kept: list[Token]) -> bool:
    """A name alone may only say who is spoken to, unless somebody else is named as well."""
    is_a_name = token.units and not (token.after or token.cell or any(other.units for other in kept))
    return not (is_a_name or token.acts or token.has(Role.FOE, Role.GEAR, Role.SELF))


def _is_among(token: Token, tokens: list[Token]) -> bool:
    return any(token.span == other.span or token.is_like(other) for other in tokens)
