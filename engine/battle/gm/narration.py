"""The story of a scene, as its GM or its encounter tells it to everybody."""

from engine.battle.state import Battle
from engine.protocol.events import PUBLIC, Line
from engine.protocol.text import Text
from engine.rules.context import ActionContext


def narrate(battle: Battle, context: ActionContext, text: Text) -> None:
    """The GM's own fighters are not told, as each hearer's feed keeps a copy."""
    context.note([PUBLIC, *range(battle.seats)], Line(text=text, tone="narration"))
