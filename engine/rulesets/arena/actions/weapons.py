"""Drawing, reloading, switching and picking up guns."""

from msgspec.structs import asdict

from engine.board.grid import Cell
from engine.protocol.prompt import Choice, Param
from engine.protocol.text import Phrase, phrase
from engine.rules.context import ActionContext
from engine.rulesets.arena.actions.base import ArenaAction, Args, if_unarmed, tell_mover
from engine.rulesets.arena.actions.situation import Situation
from engine.rulesets.arena.fighter import Gun, Look
from engine.rulesets.arena.names import gun_name
from engine.rulesets.arena.plan import Plan
from engine.rulesets.arena.state import SeenDrop, State

# Nobody knows the rounds in a gun on the ground, so a plan takes it for neither empty nor full.
_UNCOUNTED = 99


class Draw(ArenaAction):
    name = "draw"
    reads = ("armed", "guns")
    rank = 1

    def params(self, situation: Situation) -> list[Param]:
        return [_weapon_param(situation.guns)]

    def why_not(self, situation: Situation) -> Phrase | None:
        return phrase("arena-refusal-drawn") if situation.armed else None

    def carry_out(self, state: State, context: ActionContext, args: Args) -> None:
        state.mover.draw(args.get("weapon"))
        tell_mover(state, context, phrase("arena-log-in-hand", weapon=gun_name(state.mover.held)))

    def foresee(self, plan: Plan, args: Args) -> None:
        plan.me.draw(args.get("weapon"))


class Reload(ArenaAction):
    name = "reload"
    reads = ("armed", "full")
    rank = 5

    def why_not(self, situation: Situation) -> Phrase | None:
        return if_unarmed(situation) or (phrase("arena-refusal-full") if situation.full else None)

    def is_useful(self, situation: Situation) -> bool:
        return situation.half_empty

    def carry_out(self, state: State, context: ActionContext, args: Args) -> None:
        state.mover.reload()
        tell_mover(state, context, phrase("arena-log-reload", rounds=state.mover.held.rounds))

    def foresee(self, plan: Plan, args: Args) -> None:
        plan.me.reload()


class Switch(ArenaAction):
    name = "switch"
    reads = ("armed", "spare")
    rank = 7

    def why_not(self, situation: Situation) -> Phrase | None:
        return if_unarmed(situation)

    def hint(self, situation: Situation) -> Phrase:
        return phrase("arena-hint-switch", weapon=gun_name(situation.spare))

    def is_useful(self, situation: Situation) -> bool:
        return not situation.loaded

    def carry_out(self, state: State, context: ActionContext, args: Args) -> None:
        state.mover.switch()
        tell_mover(state, context, phrase("arena-log-in-hand", weapon=gun_name(state.mover.held)))

    def foresee(self, plan: Plan, args: Args) -> None:
        plan.me.switch()


class PickUp(ArenaAction):
    name = "pick_up"
    reads = ("held", "underfoot")
    rank = 6

    def params(self, situation: Situation) -> list[Param]:
        looks = tuple(dict.fromkeys(situation.underfoot))
        return [_weapon_param(looks)] if looks else []

    def why_not(self, situation: Situation) -> Phrase | None:
        return None if situation.underfoot else phrase("arena-refusal-nothing-here")

    def hint(self, situation: Situation) -> Phrase:
        return phrase("arena-hint-pick-up", weapon=gun_name(situation.held))

    def carry_out(self, state: State, context: ActionContext, args: Args) -> None:
        mover = state.mover
        weapon = _chosen(state.memories[mover.side].drops, mover.cell, args).look.id
        drop = next(drop for drop in state.drops if drop.cell == mover.cell and drop.gun.id == weapon)
        drop.gun = mover.swap_for(drop.gun)
        gun = mover.held
        tell_mover(state, context, phrase("arena-log-pick-up", weapon=gun_name(gun), rounds=gun.rounds))

    def foresee(self, plan: Plan, args: Args) -> None:
        drops = plan.known.drops
        drop = _chosen(drops, plan.me.cell, args)
        found = Gun(**asdict(drop.look), damage=0, magazine=_UNCOUNTED + 1, head=False, rounds=_UNCOUNTED)
        drops.remove(drop)
        drops.append(SeenDrop(cell=drop.cell, look=plan.me.swap_for(found).look))


def _chosen(drops: list[SeenDrop], cell: Cell, args: Args) -> SeenDrop:
    """The gun on that cell that the arguments name, or else the first."""
    return next(drop for drop in drops if drop.cell == cell and args.get("weapon") in (None, drop.look.id))


def _weapon_param(guns: tuple[Look, ...]) -> Param:
    return Param(
        name="weapon",
        kind="choice",
        label=phrase("arena-param-weapon"),
        choices=[Choice(value=gun.id, label=gun_name(gun)) for gun in guns],
        optional=True,
        default=guns[0].id,
    )
