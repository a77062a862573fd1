"""A player's next turn as it would be if it began now, which is what an order ahead is written for."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from engine.battle.order_forms import check_form, opening_steps, order_in_words
from engine.battle.referee import Referee
from engine.battle.views import is_out
from engine.protocol.events import Viewer
from engine.protocol.order import Order
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Preview
from engine.protocol.text import Text
from engine.protocol.view import View


class Outlook(NamedTuple):
    """What a player is shown of an order before they keep it."""

    text: Text
    warning: Text | None
    agreed: int
    """How many of the first steps the warning covers, if it is one of defeat or of a wasted attack."""


class TurnAhead:
    """It is made from the player's knowledge alone. Raises a Refusal if they may give no order ahead."""

    def __init__(self, referee: Referee, viewer: Viewer) -> None:
        battle, self._rules = referee.battle, referee.rules
        if battle.over or battle.closes_at is not None:
            raise Refusal("refusal-battle-over")
        if viewer < 0:
            raise Refusal("refusal-not-your-turn")
        if is_out(referee.scenes().seen_by(viewer), viewer):
            raise Refusal("refusal-out")
        if any(held.seat == viewer for held in battle.held):
            raise Refusal("refusal-held")
        self._known = self._rules.next_turn(referee.knowledge(viewer))
        if self._known is None:
            raise Refusal("refusal-not-your-turn")
        self.scene = self._rules.describe(self._known)
        if self.scene.prompt is None:
            raise Refusal("refusal-not-your-turn")
        self._prompt = self.scene.prompt

    def shown_in(self, view: View) -> View:
        """The player's present view, with that turn's prompt and what goes with it."""
        scene = self.scene
        return replace(view, prompt=scene.prompt, units=scene.units, overlays=scene.overlays, rays=scene.rays)

    def preview(self, actions: Sequence[Action]) -> Preview:
        return self._rules.preview(self._known, actions)

    def outlook(self, order: Order) -> Outlook:
        """Raises a Refusal if the order could not be carried out even as things stand."""
        check_form(order, self._rules, self.scene)
        words = order_in_words(order, self._rules.id, self.scene)
        steps = opening_steps(order, self._prompt)
        shown = self.preview([step.as_action() for step in steps]) if steps else Preview()
        if shown.refusal:
            raise Refusal(shown.refusal.key, **shown.refusal.args)
        return Outlook(words, shown.confirm or shown.warning, len(steps) if shown.confirm else 0)
