"""Finds the id that typed words stand for: as itself, or by a name in any language and any case."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from bot.orders.words.morphology import analysed
from bot.orders.words.spelling import words_of
from engine.lobby.settings import pace_name
from engine.protocol.text import Text, verbatim
from engine.services.rooms.room import CATALOGUES
from engine.timing.paces import PACES
from locales import LANGUAGES
from locales.addressing import listed_words
from locales.speaker import Speaker
from locales.translator import Translator, messages

LONGEST_NAME = 6
"""In words."""
_SHORTEST_PART = 4
"""In letters. A shorter word does not stand for a whole name."""

Words = tuple[str, ...]
Aliases = Mapping[Text, Sequence[str]]
"""Those that a group has given to its own things, by their labels."""


class Names:
    """Each id answers to its label, and to the aliases that the locales list for it."""

    def __init__(
        self,
        labels: Mapping[str, Text],
        speakers: Sequence[Speaker] = (),
        by_part: bool = True,
        aliases: Aliases | None = None,
    ) -> None:
        """With `by_part`, one word of a name will do, if no other name has it."""
        speakers = speakers or [*map(Speaker, LANGUAGES)]
        self._labels = labels
        self._by_part = by_part
        self._own = [
            (item, words_of(name))
            for item, label in labels.items()
            for name in (item, *(speak(label) for speak in speakers))
        ]
        self._all = [
            *self._own,
            *((item, alias) for item in labels for alias in names_under(f"alias-{item}")),
            *(
                (item, words_of(alias))
                for item, label in labels.items()
                for named, listed in (aliases or {}).items()
                if named == label
                for alias in listed
            ),
        ]

    def find(self, text: str) -> str | None:
        """None also if it could as well be two of them."""
        if not (words := words_of(text)):
            return None
        for item, name in self._own:
            if "".join(name) == "".join(words):
                return item
        found = next(filter(None, self._near_matches(words)), set())
        return found.pop() if len(found) == 1 else None

    def take(self, words: list[str], ends: bool = True) -> str | None:
        """Finds the longest name that the words begin with, or else end with, and takes it out of them."""
        for count in range(min(len(words), LONGEST_NAME), 0, -1):
            for place in (slice(count), slice(-count, None)) if ends else (slice(count),):
                if item := self.find(" ".join(words[place])):
                    del words[place]
                    return item
        return None

    def listed(self, speaker: Speaker) -> str:
        """For a refusal. The ids are English words."""
        return ", ".join(self._labels if speaker.language == "en" else map(speaker, self._labels.values()))

    def _near_matches(self, words: Words) -> Iterator[set[str]]:
        yield {item for item, name in self._all if name == words}
        yield {item for item, name in self._all if is_form_of(words, name)}
        if self._by_part and words[0] in listed_words("names-prepositions"):
            yield {item} if (item := self.find(" ".join(words[1:]))) else set()
        if self._by_part and len(words[0]) >= _SHORTEST_PART:
            yield {item for item, name in self._own if any(is_form_of(words, (part,)) for part in name)}


def is_form_of(words: Words, name: Words) -> bool:
    return len(words) == len(name) and all(
        analysed(word).forms.keys() & analysed(part).forms.keys()
        for word, part in zip(words, name, strict=True)
    )


@lru_cache(maxsize=1024)
def names_under(key: str) -> tuple[Words, ...]:
    """Those that a message lists, in every language that has it."""
    lists = (Translator(language).say(key) for language in LANGUAGES if key in messages(language))
    return tuple(words_of(name) for listed in lists for name in listed.split(","))


def means(text: str, item: str) -> bool:
    """Whether the text is this one id, or an alias of it."""
    return Names({item: verbatim(item)}, by_part=False).find(text) is not None


def rulesets() -> Names:
    return Names({ruleset: catalogue.name for ruleset, catalogue in CATALOGUES.items()})


def maps(ruleset: str) -> Names:
    return Names({card.id: card.name for card in CATALOGUES[ruleset].maps})


def paces() -> Names:
    return Names({str(pace): pace_name(pace) for pace in PACES}, by_part=False)
