"""Acts on what takes words back: "not aimed", "to K14, oops, K15"."""

from bot.orders.deeds.script import Script
from bot.orders.scanning.tokens import Token
from bot.orders.syntax.clauses import Certainty, Clause
from bot.orders.syntax.phrases import Voice
from bot.orders.words.roles import PURPOSES, Role
from bot.orders.words.vocabulary import Vocabulary


def negate(script: Script, negated: Clause, vocabulary: Vocabulary) -> None:
    if negated.phrase.voice is Voice.SPEECH:
        return
    script.refused |= negated.actions
    if (last := script.last) is None:
        return
    denied = [token for token in last.arguments if any(token.is_like(other) for other in negated.arguments)]
    if not negated.actions:
        last.arguments = [token for token in last.arguments if token not in denied]
        is_open = not last.is_measured if negated.roles else negated.count and not last.count
        is_open = is_open or any(token.number and token.has(Role.PARAM) for token in negated.arguments)
        script.is_doubtful |= bool(denied or is_open) or negated.corrects
    elif last.actions & negated.actions and last.actions - negated.actions and not negated.cells:
        last.possible -= negated.actions
    elif last.actions & negated.actions and (negated.corrects or last.roles == {Role.PRELUDE}):
        script.clauses.pop()
    elif last.actions & negated.actions:
        # "I go to F7 and no farther" takes nothing back.
        script.is_doubtful |= bool(denied) or not (
            negated.has(Role.AGAIN) or last.actions & vocabulary.walking
        )
    else:
        script.is_doubtful |= negated.corrects


def correct(script: Script, correction: Clause, vocabulary: Vocabulary) -> bool:
    """Says whether it went into an earlier clause. If not, it takes the place of the last one."""
    earlier = next(
        (clause for clause in reversed(script.clauses) if _is_about(correction, clause, vocabulary)), None
    )
    if earlier is None:
        del script.clauses[-1 if script.guess(likely=True) else 0 :]
        return False
    if earlier.count and [token.is_figure for token in correction.arguments] == [True]:
        # "Three stabs, no, two."
        correction.count = correction.arguments.pop().number
        correction.doubt()
    kinds = set(map(_kind, correction.arguments))
    replaced = [token for token in earlier.arguments if _kind(token) in kinds]
    if len(replaced) > len(correction.arguments):
        # Of "15 attacks 22, I mean 24" or a path, it is the end that is corrected.
        replaced = replaced[-len(correction.arguments) :]
        earlier.doubt()
    earlier.arguments = [token for token in earlier.arguments if token not in replaced] + correction.arguments
    if correction.actions:
        shared = earlier.actions & correction.actions
        earlier.mean(correction.actions if correction.has(Role.MANNER) or not shared else shared)
        earlier.roles = correction.roles | earlier.roles - PURPOSES
        script.is_doubtful |= bool(earlier.count and not correction.count)
    earlier.count, earlier.notes, earlier.end = (
        correction.count or earlier.count,
        correction.notes,
        correction.end,
    )
    earlier.certainty = min(max(earlier.certainty, Certainty.LIKELY), correction.certainty)
    script.is_doubtful |= earlier is not script.last
    return True


def _is_about(correction: Clause, earlier: Clause, vocabulary: Vocabulary) -> bool:
    walks = bool(earlier.actions & vocabulary.walking)
    if correction.actions:
        are_blows = earlier.actions & vocabulary.striking and correction.actions & vocabulary.striking
        return bool(earlier.actions & correction.actions or are_blows)
    if correction.cells or correction.has_paces:
        return walks or bool(earlier.cells)
    if correction.has_item and earlier.actions & vocabulary.handling:
        return True
    is_a_count = not walks and all(token.is_figure for token in correction.arguments)
    return is_a_count or bool(set(map(_kind, correction.arguments)) & set(map(_kind, earlier.arguments)))


def _kind(token: Token) -> str:
    """A correction puts one thing in the place of another of its kind."""
    if token.cell or token.is_direction:
        return "way"
    if token.number is not None and not token.has(Role.TAG):
        return "number"
    return "unit" if token.units or token.has(Role.TAG) else "thing"
