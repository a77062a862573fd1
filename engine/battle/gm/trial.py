"""Tries a held order on a copy of the battle, so that the GM sees what would come of it."""

from msgspec.structs import replace

from engine.battle.log import addressed
from engine.battle.plan_course import carry_out_held
from engine.battle.referee import Referee
from engine.battle.state import Held
from engine.protocol.codec import deep_copy
from engine.protocol.events import GM, PUBLIC, Line, Viewer
from engine.protocol.text import phrase


class Trial(Referee):
    """Plays on a copy of the battle, which nobody will view."""

    def __init__(self, referee: Referee, now: float) -> None:
        real = referee.battle
        own = {
            "airing": None,
            "dice": replace(real.dice),
            "fixed_dice": [*real.fixed_dice],
            "clocks": deep_copy(real.clocks),
            "plans": {viewer: deep_copy(plan) for viewer, plan in real.plans.items()},
            "feeds": {viewer: replace(feed) for viewer, feed in real.feeds.items()},
        }
        super().__init__(referee.rules, replace(real, **own))
        self.battle.held, self.battle.paused_until, self.battle.gm = [], None, "seated"
        self.battle.clocks.follow(self.rules.waiting(self.state), now)

    def _count_entry(self, answered: Viewer | None, answerer: Viewer | None, now: float) -> None:
        pass

    def outcome_of(self, held: Held, now: float) -> list[Line]:
        """All that anybody would be told, but for old news that is only now let out. Raises a Refusal."""
        old_news = [event.line for event in self.rules.untold(self.state)]
        carry_out_held(self, held, now)
        events, names = (event for entry in self.written for event in entry.events), self.names()
        lines = [
            event.line
            if PUBLIC in event.audience
            else addressed(event.line, [names[hearer] for hearer in event.audience if hearer != GM])
            for event in events
            if event.line and all(event.line is not old for old in old_news)
        ]
        if self.rules.takes_over(self.state, held.seat, []):
            # It has got as far as a question to somebody else, which the headline names.
            lines.append(Line(text=self.rules.scene(self.state, GM).headline))
        return lines or [Line(text=phrase("gm-nothing-happens"))]
