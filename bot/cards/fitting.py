"""Makes a message fit, by having its sections give way one after another."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from bot.post import length, paragraphs


class Section:
    """A paragraph in ever briefer forms, after the last of which it is left out."""

    def __init__(self, *forms: Markup | None) -> None:
        self._forms = list(forms)

    @property
    def text(self) -> Markup | None:
        return self._forms[0] if self._forms else None

    def give_way(self) -> None:
        del self._forms[:1]


def together(sections: Iterable[Section]) -> Markup:
    return paragraphs(*(section.text for section in sections))


def make_room(most: int, sections: Sequence[Section], turns: Iterable[Section]) -> None:
    """Each of `turns` takes a section one form down, until all of them together are short enough."""
    for section in turns:
        if length(together(sections)) <= most:
            return
        section.give_way()
