"""Cuts a text into words, cells, names, numbers and marks."""

import re
import unicodedata

from msgspec.structs import replace

from bot.orders.answers import Malformed, quoted
from bot.orders.cells import Label, label_at, last_cell
from bot.orders.lexicon import Found
from bot.orders.morphology import Word, analysed
from bot.orders.names import Roll
from bot.orders.roles import NOTHING, PREPOSITIONS, Role
from bot.orders.spelling import ATOM, folded, levelled, words_of
from bot.orders.tokens import Token, mark
from bot.orders.vocabulary import Vocabulary
from engine.protocol.text import CellName
from engine.protocol.view import View

MOST_MENDED = 3
"""A text with more strange words than this is a story, and they are no typos."""

_MARKS = (
    dict.fromkeys(",+&/", Role.COMMA)
    | dict.fromkeys(";.!…|", Role.STOP)
    | dict.fromkeys("([{", Role.OPEN)
    | dict.fromkeys(")]}", Role.CLOSE)
    | dict.fromkeys("@>→⇒⟶➔➜➝➞➡⮕", Role.TO)
    | dict.fromkeys("#№", Role.PLAYER)
    | {"\n": Role.LINE, "?": Role.QUESTION, ":": Role.COLON, "*": Role.STAR, "=": Role.PRICE, "•": Role.THEN}
)
_LIST_NUMBER = re.compile(r"(?:[0-9]{1,2}[.)]|[a-eа-д]\))(?=[^\S\n]*[^\W\d_]|[^\S\n]+[0-9])")
_MULTIPLIER = re.compile(
    r"(?:[xх×][^\S\n]*([1-9])|\*[^\S\n]?([1-9])(?!\s*\w)|([1-9])[^\S\n]?[xх×])(?![^\W_])"
)
_POOL = re.compile(r"([0-9]{1,2})[kк][0-9]{1,2}(?![^\W_])")
_ORDINAL = re.compile(r"([0-9]{1,2})(?:st|nd|rd|th|-?(?:[ыоье]?й|о?го|о?му|ы?м|а?я|у?ю))(?![^\W_])")
_TAG = re.compile(r"[^\W_]{1,3}(?![^\W_])")
_LONGEST_ENTRY = 6
_ONLY_AT_AN_END = frozenset({Role.ANSWER, Role.SUMMARY})
_MAY_FOLLOW_AN_END = frozenset({Role.FILLER, Role.AND, Role.THEN})
_ONLY_IN_A_CONDITION = frozenset({Role.TRIGGER, Role.ONWARD, Role.HALT})


class Scanner:
    def __init__(self, text: str, view: View, vocabulary: Vocabulary, roll: Roll) -> None:
        self._typed, self._text = text, levelled(text)
        self._view, self._vocabulary, self._roll = view, vocabulary, roll
        self._atoms = list(ATOM.finditer(self._text))
        self._words = [folded(atom[0]) for atom in self._atoms]
        self._tokens: list[Token] = []
        self._idle = _ONLY_IN_A_CONDITION

    def tokens(self) -> list[Token]:
        end = 0
        for at, atom in enumerate(self._atoms):
            if atom.start() >= end and (token := self._read(at)):
                self._tokens.append(token)
                end = token.end
                if token.has(Role.IF, Role.ELSE, Role.STOP, Role.LINE):
                    self._idle = frozenset() if token.has(Role.IF, Role.ELSE) else _ONLY_IN_A_CONDITION
        strange = [token for token in self._tokens if Role.UNKNOWN in token.senses]
        mended = {token: self._mended(token) for token in strange} if len(strange) <= MOST_MENDED else {}
        if not all(mended.values()):
            # English has no dictionary here, so "short" is no "shot" among other strange words.
            mended = {token: word for token, word in mended.items() if not token.word.isascii()}
        return [mended.get(token) or token for token in self._tokens]

    def _read(self, at: int) -> Token | None:
        atom = self._atoms[at]
        start, is_short = atom.start(), len(atom[0]) <= 4 or atom[0].isdigit()
        if not atom[0][0].isalnum():
            return self._times(start) or self._mark(atom)
        label, word, name = self._label(start) if is_short else None, self._entry(at), self._name(at)
        if is_short and (figure := self._figure(start, label, name) or self._tag(at, label, word, name)):
            return figure
        if name and word and name.end == word.end and word.senses.keys() <= {Role.THING, Role.FOE}:
            return replace(name, senses=word.senses if word.has(Role.THING) else {})
        if name and self._is_meant(name, word, label):
            return replace(name, cell=label.cell) if label and label.end == name.end else name
        if label and self._is_cell(label, word):
            return self._cell(start, label, word)
        self._check_on_board(start, label)
        if word:
            return self._word(word)
        if re.fullmatch("[0-9]{1,9}", atom[0]):
            return self._number(Token(start, atom.end()), int(atom[0]))
        return self._strange(at)

    def _figure(self, start: int, label: Label | None, name: Token | None) -> Token | None:
        """Digits with something stuck to them."""
        if not (label and label.cell) and not name and (times := self._times(start)):
            return times
        if (listed := _LIST_NUMBER.match(self._text, start)) and self._begins_a_part():
            return mark(start, listed.end(), Role.THEN)
        if not self._text[start].isdigit():
            return None
        for pattern, role in ((_POOL, Role.POOL), (_ORDINAL, Role.ORDINAL)):
            if found := pattern.match(self._text, start):
                return self._number(mark(start, found.end(), role), int(found[1]))
        return None

    def _times(self, start: int) -> Token | None:
        found = _MULTIPLIER.match(self._text, start)
        return found and Token(start, found.end(), {Role.TIMES: frozenset(filter(None, found.groups()))})

    def _word(self, word: Token) -> Token:
        if figures := word.means(Role.NUMBER) or word.means(Role.ORDINAL):
            number, tens = int(min(figures)), self._tokens[-1] if self._follows(Role.NUMBER) else None
            if tens and tens.number and tens.number >= 20 > number:
                word, number = replace(word, start=self._tokens.pop().start), tens.number + number
            return self._number(word, number)
        if word.has(Role.SELF):
            return replace(word, units=self._roll.mine)
        if word.has(Role.THING) and not word.acts:
            return replace(word, units=self._roll.known_as(word.means(Role.THING)))
        return word

    def _number(self, token: Token, number: int) -> Token:
        units = self._roll.tagged(str(number))
        senses = token.senses | {Role.TAG: units & self._roll.mine} if units else token.senses
        return replace(token, senses=senses, number=number)

    def _tag(self, at: int, label: Label | None, word: Token | None, name: Token | None) -> Token | None:
        """A letter that is also a word, such as "a", is a tag only where that word could not stand."""
        found = _TAG.match(self._text, self._atoms[at].start()) if self._roll.has_tags else None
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

    def _mark(self, atom: re.Match[str]) -> Token | None:
        start, end = atom.span()
        if atom[0] == "\n" and self._follows(Role.TO, Role.FROM, Role.VIA):
            return None
        if atom[0] == "-":
            is_bullet = not self._tokens or self._follows(Role.LINE)
            is_hyphen = self._text[start - 1 : start].isalnum() and self._text[end : end + 1].isalnum()
            is_arrow = self._text[end : end + 1] == ">"
            return None if is_hyphen or is_arrow else mark(start, end, Role.THEN if is_bullet else Role.COLON)
        if self._text[start : start + 2] in ("//", "((") and self._text[start + 2 : start + 4].strip(" ("):
            return Token(start, start + 2, {Role.SUMMARY: NOTHING, Role.COLON: NOTHING})
        if (
            atom[0] == "*"
            and self._follows(Role.LINE)
            and "*" not in self._text[end:]
            and self._text[end : end + 1].strip()
        ):
            return mark(start, end, Role.CORRECTION)
        if self._is_a_smiley(start):
            return mark(start, end, Role.FLAVOUR)
        if role := _MARKS.get(atom[0]):
            return Token(start, end, {role: NOTHING}, word=atom[0])
        if atom[0] == "<" or "ARROW" in unicodedata.name(atom[0], ""):
            return mark(start, end, Role.UNKNOWN)
        return mark(start, end, Role.FLAVOUR) if unicodedata.category(atom[0]) == "So" else None

    def _is_a_smiley(self, at: int) -> bool:
        """A bracket with no fellow."""
        text = self._text
        if text[at] == ")":
            return text.rfind("(", 0, at) <= text.rfind(")", 0, at)
        return text[at] == "(" and not text[at:].strip("( ")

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
        for place in range(at, min(at + 2 * most, len(self._atoms))):
            if self._words[place][:1].isalnum():
                places.append(place)
            elif self._atoms[place][0] not in joints or self._text[self._atoms[place].start() - 1] == " ":
                break
        return places[:most]

    def _entry(self, at: int) -> Token | None:
        places = self._run(at, _LONGEST_ENTRY, "-_")
        words = [self._words[place] for place in places]
        found = self._vocabulary.find(words, self._idle)
        if found and found.senses.keys() <= self._idle | _ONLY_AT_AN_END and not self._ends(found, words):
            found = self._vocabulary.find(words, self._idle | _ONLY_AT_AN_END)
        if found is None:
            return None
        start, end = self._atoms[at].start(), self._atoms[places[found.length - 1]].end()
        known = analysed(words[0]) if found.length == 1 else Word({}, is_noun=False)
        return Token(
            start,
            end,
            found.senses,
            found.word,
            found.form,
            may_be_subject=known.is_lifeless,
            is_a_noun=known.is_noun,
        )

    def _ends(self, found: Found, words: list[str]) -> bool:
        """ "Не буду уклоняться" begins with no answer, nor "мой ход окончен" with a heading."""
        upcoming = self._vocabulary.find(words[found.length :])
        is_last = found.length == len(words) or bool(upcoming and upcoming.senses.keys() & _MAY_FOLLOW_AN_END)
        return is_last and bool(
            Role.SUMMARY in found.senses or found.senses[Role.ANSWER] & self._vocabulary.offered
        )

    def _name(self, at: int) -> Token | None:
        start, word = self._atoms[at].start(), self._words[at]
        if word in self._roll.first_words:
            places = self._run(at, self._roll.longest, "-_.|()[]")
            for length in range(len(places), 1, -1):
                if units := self._roll.called(tuple(self._words[place] for place in places[:length])):
                    return Token(
                        start, self._atoms[places[length - 1]].end(), units=units, may_be_subject=True
                    )
        units = self._roll.answering_to(word) or (self._roll.called((word,)) if word.isdigit() else NOTHING)
        return self._unit(at, units) if units else None

    def _unit(self, at: int, units: frozenset[str]) -> Token:
        may_be_subject = analysed(self._words[at]).may_be_subject and "'" not in self._atoms[at][0]
        return Token(*self._atoms[at].span(), units=units, may_be_subject=may_be_subject)

    def _is_meant(self, name: Token, word: Token | None, label: Label | None) -> bool:
        """A player may be called anything, and must not be able to garble the orders of others by it."""
        if label and label.cell:
            return label.end == name.end and word is None
        is_free = word is None or word.senses.keys() <= {Role.FLAVOUR, Role.SCENERY, Role.COMMENT}
        if is_free and not self._text[name.start].isdigit():
            return True
        verb = next((token for token in self._tokens[:-8:-1] if token.acts), None)
        if verb is None or not verb.actions & self._vocabulary.targeting:
            return False
        if word is None or word.end < name.end:
            return not self._text[name.start : name.end].isdigit()
        whole = self._roll.called(words_of(self._text[name.start : name.end]))
        is_filler = word.has(Role.FILLER, Role.ARTICLE)
        return word.end == name.end and self._follows(Role.TO) and bool(whole or not is_filler)

    def _is_cell(self, label: Label, word: Token | None) -> bool:
        if word is None or label.cell is None or word.end > label.end:
            return word is None and label.cell is not None
        upcoming = self._word_after(label.end)
        if word.end < label.end:
            # The "и 2" of "и 2 выстрела" is no cell.
            is_led = self._follows(*PREPOSITIONS) and not (upcoming and upcoming.has(Role.PACES, Role.TIMES))
            counts = upcoming and not upcoming.has(Role.AND, Role.THEN, *PREPOSITIONS)
            return not label.spaced or is_led or not counts
        if not word.has(Role.FROM):
            return self._follows(*PREPOSITIONS) or not word.has(Role.FILLER, Role.FLAVOUR)
        # "из" is also И3: after a preposition, or in a bare list of cells.
        before = self._tokens[-2:]
        is_listed = bool(before and before[-1].cell) and not before[0].has(Role.TO)
        return (
            self._follows(Role.TO, Role.FROM, Role.VIA)
            or upcoming is None
            or (is_listed and bool(upcoming.cell))
        )

    def _cell(self, start: int, label: Label, word: Token | None) -> Token:
        things = word.means(Role.THING) if word and word.end == label.end else None
        pointing = label.spaced and word and word.has(Role.TO) and label.row.isdigit()
        senses = {Role.THING: things} if things else {}
        return Token(start, label.end, senses, cell=label.cell, number=int(label.row) if pointing else None)

    def _check_on_board(self, start: int, label: Label | None) -> None:
        is_shaped = label and len(label.column) == 1 and label.row[0].isdigit() and not label.spaced
        if label and is_shaped and not label.cell and (not self._tokens or self._follows(*PREPOSITIONS)):
            words, last = quoted(self._typed[start : label.end]), CellName(cell=last_cell(self._view))
            raise Malformed("orders-no-such-cell", words=words, first=CellName(cell=(0, 0)), last=last)

    def _strange(self, at: int) -> Token:
        (start, end), word = self._atoms[at].span(), self._words[at]
        may_be_a_name = (
            self._typed[start].isupper() or self._follows(*PREPOSITIONS) or not analysed(word).is_lifeless
        )
        if may_be_a_name and (units := self._roll.nicknamed(word)):
            return self._unit(at, units)
        known = analysed(word)
        if kin := self._vocabulary.without_prefix(word):
            return Token(start, end, kin.senses, kin.word, kin.form, is_guess=True)
        form = known.forms[word] if not word.isascii() else [*known.forms.values()][-1]
        return Token(
            start,
            end,
            {Role.UNKNOWN: NOTHING},
            word,
            form,
            may_be_subject=known.is_lifeless,
            is_a_noun=known.is_noun,
        )

    def _mended(self, token: Token) -> Token | None:
        if len(token.word) < 4 or analysed(token.word).is_known:
            return None
        found = self._vocabulary.find([word]) if (word := self._vocabulary.mended(token.word)) else None
        if found is None:
            return None
        is_guess = len(token.word) < 6 and sorted(token.word) != sorted(word or "")
        return self._word(
            Token(token.start, token.end, found.senses, found.word, found.form, is_guess=is_guess)
        )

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

    def _begins_a_part(self) -> bool:
        """A number with a dot or a bracket after it numbers a list here, and is nothing's value."""
        opened = next((token for token in self._tokens[:-8:-1] if token.has(Role.OPEN, Role.CLOSE)), None)
        if opened and opened.has(Role.OPEN):
            return False
        return (
            not self._tokens
            or self._follows(Role.LINE, Role.STOP, Role.COMMA, Role.COLON, Role.CLOSE)
            or bool(self._tokens[-1].cell)
        )

    def _follows(self, *roles: Role) -> bool:
        return bool(self._tokens) and self._tokens[-1].has(*roles)
