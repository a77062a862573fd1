"""Cuts a text into words, cells, names, numbers and marks."""

import re

from msgspec.structs import replace

from bot.orders.answers import Malformed, quoted
from bot.orders.scanning.cells import Label, label_at, last_cell
from bot.orders.scanning.marks import mark_at, multiplier_at
from bot.orders.scanning.strangers import stranger, with_typos_mended
from bot.orders.scanning.tokens import Token, mark
from bot.orders.words.lexicon import Found
from bot.orders.words.morphology import Form, analysed, is_made_up
from bot.orders.words.names import Roll
from bot.orders.words.roles import PREPOSITIONS, Role
from bot.orders.words.spelling import ATOM, folded, levelled, words_of
from bot.orders.words.vocabulary import Vocabulary
from engine.protocol.text import CellName
from engine.protocol.view import View

MOST_ATOMS = 600
"""Words, numbers and marks. No text of the greatest length that is made of real words has more."""

MOST_GUESSES = 20
"""After so many words that the dictionary lacks, no more are guessed at."""

_REPEATED = re.compile(r"(?<=([.!?…,\n)]))\1+|(?<=[☀-➿\U0001f300-\U0001faff])[☀-➓\U0001f300-\U0001faff]+")
_LIST_NUMBER = re.compile(r"(?:[0-9]{1,2}[.)]|[a-eа-д]\))(?=[^\S\n]*[^\W\d_]|[^\S\n]+[0-9])")
_POOL = re.compile(r"([0-9]{1,2})[kк][0-9]{1,2}(?![^\W_])")
_ORDINAL = re.compile(r"([0-9]{1,2})(?:st|nd|rd|th|-?(?:[ыоье]?й|о?го|о?му|ы?м|а?я|у?ю))(?![^\W_])")
_TAG = re.compile(r"[^\W_]{1,3}(?![^\W_])")
_MAY_BE_NO_WORD = re.compile(r"[0-9]|[^\W\d_]{1,3}(?:[0-9)]|[^\S\n]*-*[^\S\n]*[0-9з])|[^\W\d_]{1,2}з")
_LONGEST_ENTRY = 6
_ONLY_AT_AN_END = frozenset({Role.ANSWER, Role.SUMMARY})
_MAY_FOLLOW_AN_END = frozenset({Role.FILLER, Role.AND, Role.THEN})
_ONLY_IN_A_CONDITION = frozenset({Role.TRIGGER, Role.ONWARD, Role.HALT})
_AROUND_A_CONDITION = frozenset({Role.IF, Role.ELSE, Role.STOP, Role.LINE})
_MAY_BE_A_NAME = frozenset({Role.FLAVOUR, Role.SCENERY, Role.COMMENT})


class Scanner:
    def __init__(self, text: str, view: View, vocabulary: Vocabulary, roll: Roll) -> None:
        self._typed, self._view, self._vocabulary, self._roll = text, view, vocabulary, roll
        self._text = _REPEATED.sub(lambda marks: " " * len(marks[0]), levelled(text))
        self._atoms = list(ATOM.finditer(self._text))
        if len(self._atoms) > MOST_ATOMS:
            raise Malformed("orders-too-many-words")
        self._words = [folded(atom[0]) for atom in self._atoms]
        self._tokens: list[Token] = []
        self._guesses = 0
        self._idle = _ONLY_IN_A_CONDITION
        """The roles that no word can have here."""

    def tokens(self) -> list[Token]:
        end = 0
        for at, atom in enumerate(self._atoms):
            if atom.start() >= end and (token := self._read(at)):
                self._tokens.append(token)
                end = token.end
                if not _AROUND_A_CONDITION.isdisjoint(token.senses):
                    self._idle = frozenset() if token.has(Role.IF, Role.ELSE) else _ONLY_IN_A_CONDITION
        return with_typos_mended(self._tokens, self._vocabulary)

    def _read(self, at: int) -> Token | None:
        (start, end), spelt = self._atoms[at].span(), self._words[at]
        if not spelt[:1].isalnum():
            times = multiplier_at(self._text, start) if spelt in "×*" else None
            return times or mark_at(self._text, start, self._last)
        is_a_word = not _MAY_BE_NO_WORD.match(self._text, start)
        if (
            is_a_word
            and self._guesses > MOST_GUESSES
            and is_made_up(spelt)
            and not self._vocabulary.listed.exactly(spelt)
        ):
            return mark(start, end, Role.UNKNOWN)
        label, word, name = None, self._entry(at), self._name(at)
        if not is_a_word:
            label = self._label(start)
            if figure := self._figure(start, label, name):
                return figure
        if self._roll.has_tags and (tag := self._tag(start, label, word, name)):
            return tag
        if name and word and name.end == word.end and word.senses.keys() <= {Role.THING, Role.FOE}:
            return replace(name, senses=word.senses if word.has(Role.THING) else {})
        if name and self._is_meant(name, word, label):
            return replace(name, cell=label.cell) if label and label.end == name.end else name
        if label and self._is_cell(start, label, word):
            return self._cell(start, label, word)
        if word:
            return self._word(word)
        if spelt.isascii() and spelt.isdigit() and len(spelt) < 10:
            return self._number(Token(start, end), int(spelt))
        known = analysed(spelt)
        may_be_a_name = self._typed[start].isupper() or not known.is_lifeless or self._follows(*PREPOSITIONS)
        if may_be_a_name and (units := self._roll.nicknamed(spelt)):
            return self._unit(at, units)
        if not (spelt.isascii() or known.is_known):
            self._guesses += 1
        return stranger(start, end, spelt, self._vocabulary)

    def _figure(self, start: int, label: Label | None, name: Token | None) -> Token | None:
        """Digits with something stuck to them."""
        if not (label and label.cell) and not name and (times := multiplier_at(self._text, start)):
            return times
        if (listed := _LIST_NUMBER.match(self._text, start)) and self._begins_an_item():
            return mark(start, listed.end(), Role.THEN)
        for pattern, role in ((_POOL, Role.POOL), (_ORDINAL, Role.ORDINAL)):
            if found := pattern.match(self._text, start):
                return self._number(mark(start, found.end(), role), int(found[1]))
        return None

    def _word(self, word: Token) -> Token:
        if figures := word.means(Role.NUMBER) or word.means(Role.ORDINAL):
            number, tens = int(min(figures)), self._last if self._follows(Role.NUMBER) else None
            if tens and tens.number and tens.number >= 20 > number:
                word, number = replace(word, start=self._tokens.pop().start), tens.number + number
            return self._number(word, number)
        if Role.SELF in word.senses:
            return replace(word, units=self._roll.mine)
        if Role.THING in word.senses and not word.acts:
            return replace(word, units=self._roll.known_as(word.means(Role.THING)))
        return word

    def _number(self, token: Token, number: int) -> Token:
        units = self._roll.tagged(str(number))
        senses = token.senses | {Role.TAG: units & self._roll.mine} if units else token.senses
        return replace(token, senses=senses, number=number)

    def _tag(self, start: int, label: Label | None, word: Token | None, name: Token | None) -> Token | None:
        """A letter that is also a word, such as "a", is a tag only where that word could not stand."""
        found = _TAG.match(self._text, start)
        units = self._roll.tagged(found[0]) if found and not found[0].isdigit() else None
        if not (found and units) or any(token and token.end > found.end() for token in (word, name)):
            return None
        if label and label.cell and label.end > found.end():
            return None
        upcoming = self._word_after(found.end()) if word else None
        if upcoming and not upcoming.has(Role.VERB, Role.TO, Role.FROM, Role.AND, Role.THEN):
            return None
        senses = {Role.TAG: units & self._roll.mine}
        return Token(*found.span(), senses, cell=label.cell if label else None, units=units)

    def _label(self, start: int) -> Label | None:
        label = label_at(self._text, start, self._view)
        if label and label.spaced and not label.row[0].isdigit():
            # In "в З5" the З is a column, and in "Ж З" a row.
            own = label_at(self._text, label.end - len(label.row), self._view)
            if (own and own.cell) or self._vocabulary.find([label.column]):
                return None
        return label

    def _run(self, at: int, most: int, joints: str) -> list[int]:
        """The places of the words that stand in a row from here."""
        places: list[int] = []
        for place, word in enumerate(self._words[at : at + 2 * most], at):
            if word.isalnum():
                places.append(place)
            elif word not in joints or self._text[self._atoms[place].start() - 1] == " ":
                break
        return places[:most]

    def _entry(self, at: int) -> Token | None:
        first = self._words[at]
        if not self._vocabulary.may_begin(first):
            return None
        # A standing answer may be worded as a condition: "when attacked, strike back".
        joints = "-_," if Role.IF in self._vocabulary.listed.exactly(first) else "-_"
        places = self._run(at, _LONGEST_ENTRY, joints)
        words = [self._words[place] for place in places]
        found = self._vocabulary.find(words, self._idle)
        if found and not (_ONLY_AT_AN_END.isdisjoint(found.senses) or self._ends(found, words)):
            found = self._vocabulary.find(words, self._idle | _ONLY_AT_AN_END)
        if found is None:
            return None
        start, end = self._atoms[at].start(), self._atoms[places[found.length - 1]].end()
        is_alone, known = found.length == 1, analysed(first)
        return Token(
            start,
            end,
            found.senses,
            found.word,
            found.form,
            may_be_subject=is_alone and known.is_lifeless,
            is_a_noun=is_alone and known.is_noun,
        )

    def _ends(self, found: Found, words: list[str]) -> bool:
        """ "Не буду уклоняться" begins with no answer, nor "мой ход окончен" with a heading."""
        upcoming = self._vocabulary.find(words[found.length :])
        is_last = found.length == len(words) or (upcoming and upcoming.senses.keys() & _MAY_FOLLOW_AN_END)
        is_of_use = Role.SUMMARY in found.senses or found.senses[Role.ANSWER] & self._vocabulary.offered
        return bool(is_last and is_of_use)

    def _name(self, at: int) -> Token | None:
        word = self._words[at]
        if word in self._roll.first_words:
            places = self._run(at, self._roll.longest, "-_.|()[]")
            for length in range(len(places), 0, -1):
                units = self._roll.called(tuple(self._words[place] for place in places[:length]))
                if units and (length > 1 or word.isdigit()):
                    start, end = self._atoms[at].start(), self._atoms[places[length - 1]].end()
                    return Token(start, end, units=units, may_be_subject=True)
        units = self._roll.answering_to(word)
        return self._unit(at, units) if units else None

    def _unit(self, at: int, units: frozenset[str]) -> Token:
        known = analysed(self._words[at])
        may_be_subject = known.may_be_subject and "'" not in self._atoms[at][0]
        form = Form.MEANS if known.forms[self._words[at]] is Form.MEANS else Form.OTHER
        return Token(*self._atoms[at].span(), form=form, units=units, may_be_subject=may_be_subject)

    def _is_meant(self, name: Token, word: Token | None, label: Label | None) -> bool:
        """A player may be called anything, and must not be able to garble the orders of others by it."""
        if label and label.cell:
            return label.end == name.end and word is None
        if (word is None or word.senses.keys() <= _MAY_BE_A_NAME) and not self._text[name.start].isdigit():
            return True
        verb = next((token for token in self._tokens[:-8:-1] if token.acts), None)
        if verb is None or not verb.actions & self._vocabulary.targeting:
            return False
        if word is None or word.end < name.end:
            return not self._text[name.start : name.end].isdigit()
        is_whole = self._roll.called(words_of(self._text[name.start : name.end]))
        is_filler = word.has(Role.FILLER, Role.ARTICLE)
        return word.end == name.end and self._follows(Role.TO) and bool(is_whole or not is_filler)

    def _is_cell(self, start: int, label: Label, word: Token | None) -> bool:
        if label.cell is None:
            self._check_on_board(start, label)
            return False
        if word is None or word.end > label.end:
            return word is None
        upcoming = self._word_after(label.end)
        if word.end < label.end:
            # The "и 2" of "и 2 выстрела" is no cell.
            is_led = self._follows(*PREPOSITIONS) and not (upcoming and upcoming.has(Role.PACES, Role.TIMES))
            counts = upcoming and not upcoming.has(Role.AND, Role.THEN, *PREPOSITIONS)
            is_a_unit = label.row.isdigit() and self._roll.tagged(label.row) and not word.has(Role.TO)
            return not label.spaced or is_led or not (counts or is_a_unit)
        if not word.has(Role.FROM):
            return self._follows(*PREPOSITIONS) or not word.has(Role.FILLER, Role.FLAVOUR)
        # "Из" is also И3: after a preposition, or in a bare list of cells.
        before = self._tokens[-2:]
        is_listed = bool(before and before[-1].cell) and not before[0].has(Role.TO)
        return (
            self._follows(Role.TO, Role.FROM, Role.VIA)
            or upcoming is None
            or (is_listed and bool(upcoming.cell))
        )

    def _check_on_board(self, start: int, label: Label) -> None:
        is_shaped = len(label.column) == 1 and label.row[0].isdigit() and not label.spaced
        if is_shaped and (not self._tokens or self._follows(*PREPOSITIONS)):
            words, last = quoted(self._typed[start : label.end]), CellName(cell=last_cell(self._view))
            raise Malformed("orders-no-such-cell", words=words, first=CellName(cell=(0, 0)), last=last)

    def _cell(self, start: int, label: Label, word: Token | None) -> Token:
        things = word.means(Role.THING) if word and word.end == label.end else None
        pointing = label.spaced and word and word.has(Role.TO) and label.row.isdigit()
        senses = {Role.THING: things} if things else {}
        number = int(label.row) if pointing else None
        # "К 22" may be a cell, or the way to the unit with that tag.
        is_guess = bool(pointing and self._roll.tagged(label.row))
        return Token(start, label.end, senses, cell=label.cell, number=number, is_guess=is_guess)

    def _word_after(self, end: int) -> Token | None:
        """None if a mark or nothing comes next."""
        atom = ATOM.search(self._text, end)
        if atom is None or not atom[0][0].isalnum():
            return None
        found, label = (
            self._vocabulary.find([folded(atom[0])]),
            label_at(self._text, atom.start(), self._view),
        )
        return Token(*atom.span(), found.senses if found else {}, cell=label.cell if label else None)

    def _begins_an_item(self) -> bool:
        """A number with a dot or a bracket after it numbers a list here, and is nothing's value."""
        bracket = next((token for token in self._tokens[:-8:-1] if token.has(Role.OPEN, Role.CLOSE)), None)
        if self._last is None or (bracket and bracket.has(Role.OPEN)):
            return self._last is None
        return self._follows(Role.LINE, Role.STOP, Role.COMMA, Role.COLON, Role.CLOSE) or bool(
            self._last.cell
        )

    @property
    def _last(self) -> Token | None:
        return self._tokens[-1] if self._tokens else None

    def _follows(self, *roles: Role) -> bool:
        return bool(self._tokens) and self._tokens[-1].has(*roles)
