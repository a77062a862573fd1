"""Takes the standing answers and the orders for units that came in one message."""

from collections.abc import Sequence

from engine.battle import prose
from engine.battle.gm import rulings
from engine.battle.referee import Referee
from engine.battle.state import Story
from engine.protocol.events import GM, Viewer
from engine.protocol.prompt import Action


def leave(referee: Referee, viewer: Viewer, actions: Sequence[Action], story: Story, now: float) -> None:
    """No GM rules on these, so in refereed play their speech goes into the story unheard."""
    if viewer != GM:
        if referee.battle.is_refereed:
            story = Story(story.prose or story.aloud)
        prose.record(referee, viewer, story.prose, story.aloud, now)
    for done, action in enumerate(actions):
        # An earlier one may have answered an open question, and that may have been its author's end.
        if done and not referee.view(viewer).anytime:
            return
        rulings.act(referee, viewer, action, now)
