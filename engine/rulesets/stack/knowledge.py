"""What one viewer knows. Scenes, previews and the computer player are given nothing else."""

from msgspec import Struct

from engine.protocol.events import Die, Seat, Viewer
from engine.rules.toolkit.standing import Habits
from engine.rulesets.stack.fighter import Fighter
from engine.rulesets.stack.position import Clash, Position, Question
from engine.rulesets.stack.state import Reckoning, State, wounds

_UNSPENT = (None, "nothing")


class Knowledge(Struct, frozen=True):
    viewer: Viewer
    asked: Question | None
    """Whoever it is put to. Nearly every action changes it, so a comparison seldom has to go further."""
    position: Position
    habits: Habits
    rolls: dict[Seat, list[Die]]
    clashes: list[tuple[Clash, Reckoning]]
    """Those of this round in which the viewer knows both rolls."""

    @property
    def me(self) -> Fighter:
        return self.position.fighters[self.viewer]

    @property
    def question(self) -> Question | None:
        """The one that is put to the viewer."""
        return self.asked if self.asked and self.asked.seat == self.viewer else None

    @property
    def margin(self) -> int | None:
        """The one that is being spent."""
        return next((reckoning.margin for clash, reckoning in self.clashes if clash.spent_on is None), None)

    def health(self, fighter: Fighter) -> int:
        return fighter.hp - wounds(self.clashes, fighter.seat)

    def may_be_wounded(self, fighter: Fighter) -> bool:
        return any(
            clash.loser == fighter.seat and clash.spent_on not in _UNSPENT and self.reckoning(clash) is None
            for clash in self.position.round.fought
        )

    def reckoning(self, clash: Clash) -> Reckoning | None:
        return next((reckoning for fought, reckoning in self.clashes if fought is clash), None)


def knowledge_of(state: State, viewer: Viewer) -> Knowledge:
    rolls = {seat: roll.dice for seat, roll in state.rolls.items() if state.knows(viewer, seat)}
    clashes = [(clash, reckoning) for clash, reckoning in state.clashes if state.knows(viewer, *clash.pair)]
    return Knowledge(viewer, state.melee.question, state.melee, state.habits.get(viewer, {}), rolls, clashes)
