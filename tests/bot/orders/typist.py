"""Types orders for a fighter of a drawn battle, and puts the plans that come back into a few words."""

import pytest

from bot.orders import read_order
from engine.board.grid import cell_label
from locales import LANGUAGES
from locales.speaker import Speaker
from tests.support.scenes import scene

NAMES = ["Анна", "Boris Petrov", "Павел", "Мария"]


def field(width=20, height=12, alphabet="latin", **placed):
    """The picture of an open field, with fighters on the cells given by their labels."""
    marks = {label: mark for mark, label in placed.items()}
    return "\n".join(
        "".join(marks.get(cell_label((column, row), alphabet), ".") for column in range(width))
        for row in range(height)
    )


def duel(alphabet="latin", **options):
    """Anna, on the sixth column's second row, sees Boris four cells east of her. Pavel is behind her."""
    labels = [cell_label(cell, alphabet) for cell in [(5, 1), (9, 1), (0, 11)]]
    picture = field(alphabet=alphabet, **dict(zip("ABC", labels, strict=True)))
    return scene(picture, alphabet=alphabet, **options)


class Typist:
    def __init__(self, player, names=NAMES):
        self.player, self.names, self.previews = player, names, 0

    def steps(self, text):
        return read_order(text, self.player.view, self.names, self._preview).steps

    def plan(self, text):
        return self.in_short(self.steps(text))

    def orders(self, text):
        """Carries the order out, for as long as it is their turn."""
        battle = self.player.battle
        for step in self.steps(text):
            if self.player.view.prompt:
                battle.referee.act(self.player.viewer, step.action, battle.now)

    def refused(self, kind, text):
        with pytest.raises(kind) as refused:
            self.steps(text)
        assert all(self.speaker(language)(refused.value.reason) for language in LANGUAGES)
        return refused.value

    def told(self, kind, text, language="en"):
        return self.speaker(language)(self.refused(kind, text).reason)

    def speaker(self, language):
        return Speaker(language, self.names, self.player.battle.referee.battle.alphabet)

    def in_short(self, steps):
        """Such as "draw; move F7 G8; snap_shot B"."""
        return "; ".join(
            " ".join([it.action.action, *map(self._word, it.action.args.items())]) for it in steps
        )

    def _word(self, argument):
        name, value = argument
        battle = self.player.battle
        if name == "target":
            return battle.names[[unit.id for unit in self.player.view.units].index(value)]
        return " ".join(map(battle.label, value)) if name == "path" else value

    def _preview(self, actions):
        self.previews += 1
        return self.player.previews(*actions)
