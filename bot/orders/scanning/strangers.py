"""Makes what it can of a word that no list has: a listed verb under a prefix, or a typo."""

from bot.orders.scanning.tokens import Token
from bot.orders.words.morphology import FINITE, analysed
from bot.orders.words.roles import ACTING, NOTHING, Role
from bot.orders.words.vocabulary import Vocabulary

MOST_MENDED = 3
"""A text with more strange words than this is a story, and they are no typos."""
_SHORTEST_ROOT = 6
_SHORTEST_MENDED = 4
_SHORTEST_SURE = 6


def stranger(start: int, end: int, word: str, vocabulary: Vocabulary) -> Token:
    """ "Протопал" probably means what "топать" does."""
    known = analysed(word)
    for lemma, form in known.forms.items() if not word.isascii() else ():
        for cut in (
            range(1, min(len(lemma) - _SHORTEST_ROOT, 4) + 1) if form in FINITE and lemma != word else ()
        ):
            senses = vocabulary.listed.exactly(lemma[cut:])
            if Role.VERB in senses or Role.LIGHT in senses:
                acting = {role: actions for role, actions in senses.items() if role in ACTING}
                return Token(start, end, acting, lemma[cut:], form, is_guess=True)
    form = [*known.forms.values()][-1] if word.isascii() else known.forms[word]
    return Token(
        start,
        end,
        {Role.UNKNOWN: NOTHING},
        word,
        form,
        may_be_subject=known.is_lifeless,
        is_a_noun=known.is_noun,
    )


def with_typos_mended(tokens: list[Token], vocabulary: Vocabulary) -> list[Token]:
    strange = [token for token in tokens if Role.UNKNOWN in token.senses]
    mended = {token: _mended(token, vocabulary) for token in strange} if len(strange) <= MOST_MENDED else {}
    if not all(mended.values()):
        # English has no dictionary here, so "short" is no "shot" among other strange words.
        mended = {token: word for token, word in mended.items() if not token.word.isascii()}
    return [mended.get(token) or token for token in tokens] if mended else tokens


def _mended(token: Token, vocabulary: Vocabulary) -> Token | None:
    typed = token.word
    if len(typed) < _SHORTEST_MENDED or analysed(typed).is_known:
        return None
    meant = vocabulary.listed.mended(typed)
    if meant is None or (found := vocabulary.find([meant])) is None:
        return None
    is_guess = len(typed) < _SHORTEST_SURE and typed.isascii() and sorted(typed) != sorted(meant)
    return Token(
        token.start,
        token.end,
        found.senses,
        found.word,
        found.form,
        is_guess=is_guess or len(typed) == _SHORTEST_MENDED,
    )
