"""Cuts an order into words, cells, names and numbers, and refuses what is none of those."""

import re
import unicodedata
from dataclasses import replace

from bot.orders.answers import Malformed, quoted
from bot.orders.cells import Label, label_at, last_cell
from bot.orders.hint import example
from bot.orders.names import Roll
from bot.orders.spelling import ATOM, folded, levelled, words_of
from bot.orders.tokens import Token
from bot.orders.vocabulary import Role, Vocabulary
from engine.protocol.text import CellName
from engine.protocol.view import View

_MARKS = (
    dict.fromkeys(",+&/", Role.AND)
    | dict.fromkeys(";.!?…|\n", Role.THEN)
    | dict.fromkeys("@>→⇒⟶➔➜➝➞➡⮕", Role.TO)
    | dict.fromkeys("#№", Role.PLAYER)
)
_LIST_NUMBER = re.compile(r"[0-9]{1,2}[.)](?=[^\S\n]*[^\W\d_])")
_MULTIPLIER = re.compile(r"[xх×*][^\S\n]*([1-9])(?![^\W_])")
_POOL = re.compile(r"([0-9]{1,2})[kк][0-9]{1,2}(?![^\W_])")
_TAG = re.compile(r"[^\W_]{1,3}(?![^\W_])")
_WORD = re.compile(r"[^\W_]+(?:['-][^\W_]+)*|.", re.DOTALL)


class Scanner:
    def __init__(self, text: str, view: View, vocabulary: Vocabulary, roll: Roll) -> None:
        self._typed, self._text = text, levelled(text)
        self._view, self._vocabulary, self._roll = view, vocabulary, roll
        self._tokens: list[Token] = []

    def tokens(self) -> list[Token]:
        at = 0
        while atom := ATOM.search(self._text, at):
            token = self._read(atom)
            at = token.end
            if token.has(Role.NEGATION, Role.ANYTIME):
                raise self._not_an_order(token)
            self._tokens.append(token)
        return self._tokens

    def _read(self, atom: re.Match[str]) -> Token:
        start = atom.start()
        label, word, name = self._label(start), self._phrase(start), self._name(start)
        if not (label and label.cell) and not name and (times := _MULTIPLIER.match(self._text, start)):
            return Token(start, times.end(), {Role.TIMES: frozenset(times[1])})
        if not atom[0][0].isalnum():
            return self._mark(atom)
        if (listed := _LIST_NUMBER.match(self._text, start)) and self._follows(
            Role.THEN, Role.AND, first=True
        ):
            return Token(start, listed.end(), {Role.THEN: frozenset()})
        if pool := _POOL.match(self._text, start):
            return Token(start, pool.end(), {Role.POOL: frozenset()}, number=int(pool[1]))
        if tag := self._tag(start, label, word, name):
            return tag
        if name and word and name.end == word.end and word.senses.keys() == {Role.THING}:
            return replace(name, senses=word.senses)
        if name and self._is_meant(name, word, label):
            return replace(name, cell=label.cell) if label and label.end == name.end else name
        if label and self._is_cell(label, word):
            return self._cell(start, label, word)
        if word:
            return self._word(word)
        if re.fullmatch("[0-9]+", atom[0]):
            return self._number(Token(start, atom.end()), int(atom[0]))
        raise self._unknown(start, label)

    def _word(self, word: Token) -> Token:
        if word.has(Role.NUMBER):
            return self._number(word, int(min(word.means(Role.NUMBER))))
        if word.has(Role.SELF):
            return replace(word, units=self._roll.mine)
        return word if word.actions else replace(word, units=self._roll.known_as(word.means(Role.THING)))

    def _number(self, token: Token, number: int) -> Token:
        units = self._roll.tagged(str(number))
        senses = token.senses | {Role.TAG: units & self._roll.mine} if units else token.senses
        return replace(token, senses=senses, number=number)

    def _tag(self, start: int, label: Label | None, word: Token | None, name: Token | None) -> Token | None:
        """A letter that is also a word, such as "a", is a tag only where that word could not stand."""
        found = _TAG.match(self._text, start)
        units = self._roll.tagged(found[0]) if found and not found[0].isdigit() else None
        if not (found and units) or any(it and it.end > found.end() for it in (word, name)):
            return None
        if label and label.cell and label.end > found.end():
            return None
        following = ATOM.search(self._text, found.end())
        if word and following and following[0][0].isalnum():
            upcoming = self._phrase(following.start())
            if not (upcoming and upcoming.has(Role.VERB, Role.TO, Role.FROM, Role.AND, Role.THEN)):
                return None
        senses = {Role.TAG: units & self._roll.mine}
        return Token(start, found.end(), senses, cell=label.cell if label else None, units=units)

    def _mark(self, atom: re.Match[str]) -> Token:
        if atom[0] == "\n" and self._follows(Role.TO, Role.FROM, Role.VIA):
            return Token(*atom.span())
        if role := _MARKS.get(atom[0]):
            return Token(*atom.span(), {role: frozenset()})
        if atom[0] == "<" or "ARROW" in unicodedata.name(atom[0], ""):
            raise self._unknown(atom.start(), None)
        return Token(*atom.span())

    def _label(self, start: int) -> Label | None:
        label = label_at(self._text, start, self._view)
        if label and label.spaced and not label.row[0].isdigit():
            # In "в З5" the З is a column, and in "Ж З" a row.
            own = label_at(self._text, label.end - len(label.row), self._view)
            if (own and own.cell) or self._vocabulary.senses((label.column,)):
                return None
        return label

    def _runs(self, start: int, most: int, joints: str) -> list[tuple[tuple[str, ...], int]]:
        """The runs of words that begin here, the longest first, each with its end."""
        runs: list[tuple[tuple[str, ...], int]] = []
        words: tuple[str, ...] = ()
        for atom in ATOM.finditer(self._text, start):
            if len(words) == most or not (atom[0][0].isalnum() or (words and atom[0] in joints)):
                break
            if atom[0][0].isalnum():
                words += (folded(atom[0]),)
                runs.append((words, atom.end()))
        return runs[::-1]

    def _phrase(self, start: int) -> Token | None:
        for words, end in self._runs(start, self._vocabulary.longest, "-_"):
            if senses := self._vocabulary.senses(words):
                return Token(start, end, senses)
        return None

    def _name(self, start: int) -> Token | None:
        for words, end in self._runs(start, self._roll.longest, "-_.|()[]"):
            units = self._roll.answering_to(words[0]) if len(words) == 1 else frozenset()
            if units := units | self._roll.called(words):
                return Token(start, end, units=units)
        return None

    def _is_meant(self, name: Token, word: Token | None, label: Label | None) -> bool:
        """A player may be called anything, and must not be able to garble the orders of others by it."""
        if label and label.cell:
            return label.end == name.end and word is None
        if word is None and not self._text[name.start].isdigit():
            return True
        verb = next((token for token in reversed(self._tokens) if token.actions), None)
        if verb is None or not verb.actions & self._vocabulary.targeting:
            return False
        if word is None or word.end < name.end:
            return not self._text[name.start : name.end].isdigit()
        whole = self._roll.called(words_of(self._text[name.start : name.end]))
        return word.end == name.end and self._follows(Role.TO) and bool(whole or not word.has(Role.FILLER))

    def _is_cell(self, label: Label, word: Token | None) -> bool:
        if word is None:
            return label.cell is not None
        following = ATOM.search(self._text, label.end)
        upcoming = following and self._phrase(following.start())
        if word.end < label.end:
            counted = (Role.TIMES, Role.PACES, Role.PARAM)
            counts = upcoming and upcoming.has(*counted) and not upcoming.means(Role.TIMES)
            return label.cell is not None and not (label.spaced and counts)
        if word.end > label.end or label.cell is None:
            return False
        if not word.has(Role.FROM) or self._follows(Role.TO, Role.FROM, Role.VIA):
            return True
        # "из" is also И3: in a bare list of cells, or with nothing to lead up to.
        if following and (cell := self._label(following.start())) and cell.cell:
            before = self._tokens[-2:]
            return bool(before and before[-1].cell) and not before[0].has(Role.TO)
        return not (upcoming and upcoming.has(Role.THING, Role.FILLER))

    def _cell(self, start: int, label: Label, word: Token | None) -> Token:
        things = word.means(Role.THING) if word and word.end == label.end else None
        pointing = label.spaced and word and word.has(Role.TO) and label.row.isdigit()
        senses = {Role.THING: things} if things else {}
        return Token(start, label.end, senses, cell=label.cell, number=int(label.row) if pointing else None)

    def _follows(self, *roles: Role, first: bool = False) -> bool:
        return self._tokens[-1].has(*roles) if self._tokens else first

    def _unknown(self, start: int, label: Label | None) -> Malformed:
        if label and (len(label.column) == 1 or (label.row[0].isdigit() and not label.spaced)):
            return Malformed(
                "orders-no-such-cell",
                words=quoted(self._typed[start : label.end]),
                first=CellName(cell=(0, 0)),
                last=CellName(cell=last_cell(self._view)),
            )
        end = next(_WORD.finditer(self._text, start)).end()
        words = quoted(self._typed[start:end])
        if nearest := self._vocabulary.nearest(folded(self._text[start:end])):
            return Malformed("orders-misspelt", words=words, nearest=nearest)
        return Malformed("orders-unknown", words=words, example=example(self._view))

    def _not_an_order(self, token: Token) -> Malformed:
        if token.has(Role.ANYTIME):
            return Malformed("orders-anytime", words=quoted(self._typed[token.start : token.end]))
        words = re.split(r"[,;.!?\n]", self._typed[token.start :])[0]
        return Malformed("orders-negated", words=quoted(words), example=example(self._view))
