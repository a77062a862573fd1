"""The actions of a whole company: deploying it, passing, and saying whether the Doomsday clock drops."""

from engine.protocol.prompt import Option, Param
from engine.protocol.text import phrase
from engine.rules.context import ActionContext
from engine.rules.toolkit import params
from engine.rules.toolkit.actions import Args
from engine.rulesets.frames import deployment, turns
from engine.rulesets.frames.actions.base import Act, Rule
from engine.rulesets.frames.decisions import Decision
from engine.rulesets.frames.scores import leader, leads
from engine.rulesets.frames.state import Position


class Place(Rule):
    is_certain = True

    def offer(self, decision: Decision) -> Option:
        position = decision.position
        cells = list(position.field.cells(deployment.open_cells(position)))
        cell = Param("cell", "cell", phrase("frames-param-cell"), cells)
        if deployment.places_a_base(position):
            return self.option(cell, icon="base")
        tags = [frame.tag for frame in deployment.undeployed(position, decision.seat)]
        frame = params.unit("frame", "frames-param-frame", tags, optional=True, default=tags[0])
        return self.option(cell, frame)

    def change(self, position: Position, context: ActionContext, args: Args) -> None:
        deployment.place(position, context, args["cell"], args.get("frame"))


class Deploy(Rule):
    """Has the rest of the player's pieces placed for them."""

    def carry_out(self, act: Act) -> None:
        act.state.habits[act.seat].hurried = True


class Pass(Rule):
    def offer(self, decision: Decision) -> Option:
        return self.option(why_not=turns.why_not_pass(decision.position, decision.seat))

    def carry_out(self, act: Act) -> None:
        turns.pass_turn(act.state.position, act.context, act.seat)


class Hasten(Rule):
    def offer(self, decision: Decision) -> Option:
        position = decision.position
        label = phrase("frames-hasten-to", clock=position.clock - 1)
        if position.clock != 1 or leads(position, decision.seat):
            return self.option(label=label)
        confirm = phrase("frames-confirm-defeat", name=leader(position).name)
        return self.option(label=label, warning=phrase("frames-warning-defeat"), confirm=confirm)

    def carry_out(self, act: Act) -> None:
        turns.vote(act.state.position, act.context, drops=True)


class Wait(Rule):
    def carry_out(self, act: Act) -> None:
        turns.vote(act.state.position, act.context, drops=False)
