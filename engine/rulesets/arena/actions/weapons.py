"""Drawing, reloading, switching and picking up guns."""

from collections.abc import Sequence

from msgspec.structs import asdict

from engine.board.grid import Cell
from engine.protocol.events import Line
from engine.protocol.prompt import Option, Param
from engine.protocol.text import Phrase, phrase
from engine.rules.toolkit import params
from engine.rules.toolkit.actions import Args, phrase_if
from engine.rulesets.arena.actions.base import Act, Rule, if_unarmed
from engine.rulesets.arena.decisions import Decision
from engine.rulesets.arena.fighter import Fighter, Gun, Look
from engine.rulesets.arena.names import gun_name
from engine.rulesets.arena.plan import Plan
from engine.rulesets.arena.state import SeenDrop

# Nobody knows the rounds in a gun on the ground, so a plan takes it for neither empty nor full.
_UNCOUNTED = 99


class Draw(Rule):
    reads = ("armed", "guns")

    def offer(self, decision: Decision) -> Option:
        why_not = phrase_if(decision.armed, "arena-refusal-drawn")
        return self.option(_weapon_param(decision.guns), why_not=why_not, primary=True)

    def change(self, me: Fighter, args: Args) -> Phrase:
        me.hand = [gun.id for gun in me.guns].index(args["weapon"]) if "weapon" in args else 0
        return phrase("arena-log-in-hand", weapon=gun_name(me.held))


class Reload(Rule):
    reads = ("armed", "full", "half_empty")

    def offer(self, decision: Decision) -> Option:
        why_not = if_unarmed(decision) or phrase_if(decision.full, "arena-refusal-full")
        return self.option(why_not=why_not, primary=decision.half_empty)

    def change(self, me: Fighter, args: Args) -> Phrase:
        me.held.rounds = me.held.magazine
        return phrase("arena-log-reload", rounds=me.held.rounds)


class Switch(Rule):
    reads = ("armed", "loaded", "spare")

    def offer(self, decision: Decision) -> Option:
        hint = phrase("arena-hint-switch", weapon=gun_name(decision.spare))
        return self.option(why_not=if_unarmed(decision), primary=not decision.loaded, hint=hint)

    def change(self, me: Fighter, args: Args) -> Phrase:
        me.hand = 0 if me.hand else 1
        return phrase("arena-log-in-hand", weapon=gun_name(me.held))


class PickUp(Rule):
    reads = ("held", "underfoot")

    def offer(self, decision: Decision) -> Option:
        hint = phrase("arena-hint-pick-up", weapon=gun_name(decision.held))
        if not decision.underfoot:
            return self.option(why_not=phrase("arena-refusal-nothing-here"), hint=hint)
        return self.option(_weapon_param(decision.underfoot), primary=True, hint=hint)

    def carry_out(self, act: Act) -> None:
        super().carry_out(act)
        state, mover = act.state, act.state.mover
        weapon = _chosen(state.memories[mover.side].drops, mover.cell, act.args).look.id
        drop = next(drop for drop in state.drops if drop.cell == mover.cell and drop.gun.id == weapon)
        drop.gun = mover.swap_for(drop.gun)
        news = phrase("arena-log-pick-up", weapon=gun_name(mover.held), rounds=mover.held.rounds)
        act.context.tell([act.seat], Line(text=news))

    def foresee(self, plan: Plan, decision: Decision, args: Args) -> None:
        drops = plan.known.drops
        drop = _chosen(drops, plan.me.cell, args)
        found = Gun(**asdict(drop.look), damage=0, magazine=_UNCOUNTED + 1, head=False, rounds=_UNCOUNTED)
        drops.remove(drop)
        drops.append(SeenDrop(cell=drop.cell, look=plan.me.swap_for(found).look))


def _chosen(drops: list[SeenDrop], cell: Cell, args: Args) -> SeenDrop:
    """The gun on that cell that the arguments name, or else the first."""
    return next(drop for drop in drops if drop.cell == cell and args.get("weapon") in (None, drop.look.id))


def _weapon_param(guns: Sequence[Look]) -> Param:
    names = {gun.id: gun_name(gun) for gun in guns}
    return params.choice("weapon", "arena-param-weapon", names, optional=True, default=guns[0].id)
