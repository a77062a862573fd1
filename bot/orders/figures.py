"""Joins each number of an order to the word that says what it counts."""

from collections.abc import Iterator
from dataclasses import replace

from bot.orders.tokens import Token
from bot.orders.vocabulary import Role
from engine.protocol.prompt import Option


def labelled(tokens: list[Token]) -> list[Token]:
    """With "5 dice" and "stance 4" made into one token each."""
    joined: list[Token] = []
    rest = [token for token in tokens if token.senses or token.matters]
    while rest:
        word = rest.pop(0)
        if word.has(Role.PARAM):
            gap = next((at for at, it in enumerate(rest) if it.matters or it.has(Role.AND, Role.THEN)), 0)
            if joined and joined[-1].is_figure and not word.actions and not _has_own_figure(rest):
                word = _one(joined.pop(), word)
            elif rest and rest[gap].is_figure:
                word, rest = _one(rest[gap], word), rest[gap + 1 :]
        joined.append(word)
    return joined


def _has_own_figure(rest: list[Token]) -> bool:
    """In "attack 2 stance 4" it has, and in "5 dice 1 raise" the next number is another word's."""
    return bool(rest) and rest[0].is_figure and not (len(rest) > 1 and rest[1].has(Role.PARAM))


def _one(figure: Token, word: Token) -> Token:
    start, end = min(figure.start, word.start), max(figure.end, word.end)
    return Token(start, end, word.senses, number=figure.number)


def as_amount(token: Token, option: Option) -> Token | None:
    """Digits that no tag or word makes a unit's, named as the first number of an option that takes a unit."""
    number = next((param for param in option.params if param.kind == "number"), None)
    is_bare = token.is_figure and not (token.senses or token.cell or token.after is Role.TO)
    if number is None or not is_bare or all(param.kind != "unit" for param in option.params):
        return None
    return replace(token, senses={Role.PARAM: frozenset({number.name})})


def counted(tokens: list[Token]) -> Iterator[Token]:
    """With "3 times" and "3 steps" made into one token each, and the 2 of "2 shots" into a count."""
    padded = [Token(0, 0, {Role.THEN: frozenset()}), *tokens, Token(0, 0), Token(0, 0)]
    taken = False
    for before, token, after, further in zip(padded, tokens, padded[2:], padded[3:], strict=False):
        if taken:
            taken = False
        elif not token.is_figure or token.cell:
            yield token
        elif before.has(Role.PLAYER):
            yield replace(token, senses=token.senses | {Role.PLAYER: frozenset()})
        elif after.has(Role.PACES, Role.TIMES) and not after.means(Role.TIMES):
            taken = True
            yield replace(_as_count(token) if after.has(Role.TIMES) else token, end=after.end)
        elif before.has(Role.AND, Role.THEN) and after.actions:
            yield token if token.is_own_tag else _as_count(token)
        elif after.has(Role.DEED) or (after.has(Role.MANNER) and further.has(Role.DEED)):
            yield token if before.has(Role.TO, Role.MANNER, Role.DEED) else _as_count(token)
        else:
            yield token


def _as_count(token: Token) -> Token:
    return (
        Token(token.start, token.end, {Role.TIMES: frozenset({str(token.number)})}) if token.number else token
    )
