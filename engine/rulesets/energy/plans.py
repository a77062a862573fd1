"""Judges an order before any of it is done: what it costs, where it ends, and whether it overruns the TP."""

from collections.abc import Sequence

from engine.board.grid import Cell
from engine.protocol.prompt import Action, checked
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Preview, Ray
from engine.protocol.text import Phrase, phrase
from engine.rulesets.energy.content.numbers import ATTACKS, BLOWS, MOST_POINTS
from engine.rulesets.energy.deeds import take_steps
from engine.rulesets.energy.dodging import dodge_prompt, harm_range
from engine.rulesets.energy.fighter import Fighter, seat_of
from engine.rulesets.energy.names import span
from engine.rulesets.energy.options import armour_would_fell, odds_to_hit, options_named, turn_prompt
from engine.rulesets.energy.prices import DEEDS, deed_of, is_tired, knows, pay_for
from engine.rulesets.energy.reach import route, steps_to_faint
from engine.rulesets.energy.state import Bout, Threat


class Overrun(Refusal):
    """An action costs more TP than are left."""

    def __init__(self, cost: int, tp: int, steps: Sequence[Cell] = ()) -> None:
        super().__init__("energy-refusal-no-tp", cost=cost, tp=tp)
        self.steps = [*steps]
        """As much of a walk as the TP pay for."""


def vetted(bout: Bout, action: Action) -> Action:
    """One of the mover's actions, checked. The TP may have run out, which no prompt ever shows."""
    me, name = bout.mover, action.action
    if name == "move" and not me.tp:
        raise Overrun(1, 0)
    if name in DEEDS and knows(me, name) and (cost := deed_of(bout, name).tp) > me.tp:
        raise Overrun(cost, me.tp)
    return checked(action, options_named(bout, name))


def affordable(bout: Bout, steps: list[Cell]) -> list[Cell]:
    tp, last = bout.mover.tp, steps_to_faint(bout)
    if len(steps) > last and last <= tp:
        raise Refusal("energy-refusal-would-drop", steps=last)
    if len(steps) > tp:
        raise Overrun(len(steps), tp, steps[:tp])
    return steps


def target_in(bout: Bout, action: Action) -> Fighter:
    return bout.fighters[seat_of(action.args.get("target", bout.mover.id))]


def preview(bout: Bout, actions: Sequence[Action]) -> Preview:
    if bout.threat:
        return _preview_answer(bout, bout.threat, actions)
    return _Plan(bout).tried(actions)


def overruns(bout: Bout, actions: Sequence[Action]) -> bool:
    plan = _Plan(bout)
    plan.tried(actions)
    return plan.void is not None


def _preview_answer(bout: Bout, threat: Threat, actions: Sequence[Action]) -> Preview:
    options, tp = dodge_prompt(bout, threat).options, bout.fighters[threat.target].tp
    if not actions:
        return Preview(left=tp)
    try:
        name = checked(actions[0], options).action
    except Refusal as refusal:
        return Preview(left=tp, refusal=refusal.reason)
    option = next(option for option in options if option.action == name)
    return Preview(
        costs=[option.cost or 0],
        left=tp - (option.cost or 0),
        odds=option.odds,
        effect=option.hint,
        warning=option.warning,
        refusal=phrase("energy-refusal-one-answer") if actions[1:] else None,
    )


def _follow_void(bout: Bout, action: Action) -> Bout:
    """What comes after the TP ran out is never done, but it must still make sense as an action."""
    bout.mover.tp, bout.mover.energy = MOST_POINTS, bout.numbers.energy - 1
    action = checked(action, options_named(bout, action.action))
    if action.action == "move":
        take_steps(bout, route(bout, action.args["path"]))
    return bout


class _Plan:
    def __init__(self, bout: Bout) -> None:
        self.bout = bout.copied()
        self.me = self.bout.mover
        self.was_tired = is_tired(bout, self.me)
        self.costs: list[int] = []
        self.path: list[Cell] = []
        self.rays: list[Ray] = []
        self.odds: float | None = None
        self.least = self.most = 0
        self.closed = False
        self.void: Bout | None = None
        """Once the TP have run out, the field as the order's author imagines it."""

    def tried(self, actions: Sequence[Action]) -> Preview:
        try:
            for action in actions:
                self._add(action)
        except Refusal as refusal:
            return self._preview(refusal.reason)
        return self._preview(None)

    def _add(self, action: Action) -> None:
        # Saying that the turn ends is no mistake, even when it has ended by itself.
        if action.action != "end_turn" and self.closed:
            raise Refusal("energy-refusal-turn-over")
        if action.action != "end_turn" and self._faints():
            raise Refusal("energy-refusal-fainted-by-then")
        if self.void:
            _follow_void(self.void, action)
            self.costs.append(0)
            return
        try:
            self.costs.append(self._imagine(vetted(self.bout, action)))
        except Overrun as overrun:
            if self.bout.house.strict == "off":
                raise
            self.void = _follow_void(self.bout.copied(), action)
            self.costs.append(self._walk(overrun.steps) if overrun.steps else 0)

    def _imagine(self, action: Action) -> int:
        """Gives the cost in TP."""
        bout, name = self.bout, action.action
        if name == "end_turn":
            self.closed = True
            return 0
        if name == "move":
            return self._walk(affordable(bout, route(bout, action.args["path"])))
        deed, target = deed_of(bout, name), target_in(bout, action)
        pay_for(bout, name)
        if name in ATTACKS:
            self._aim(Threat(attack=name, target=target.seat), target)
        elif name == "energy_magic":
            target.energy = min(target.energy + deed.least, bout.numbers.energy)
        else:
            target.hp = min(target.hp + deed.least, bout.numbers.health)
        return deed.tp

    def _walk(self, steps: list[Cell]) -> int:
        take_steps(self.bout, steps)
        self.path += steps
        return len(steps)

    def _aim(self, threat: Threat, target: Fighter) -> None:
        least, most = harm_range(self.bout, threat)
        self.least, self.most, self.bout.ruled_damage = self.least + least, self.most + most, None
        if self.odds is None:
            self.odds = odds_to_hit(self.bout, target)
        if threat.attack not in BLOWS:
            self.rays = [Ray(origin=self.me.cell, to=target.cell)]

    def _faints(self) -> bool:
        return self.me.energy <= self.bout.numbers.exhausted

    def _preview(self, refusal: Phrase | None) -> Preview:
        me, key = self.me, "energy-effect" if self.odds is None else "energy-effect-attack"
        return Preview(
            costs=self.costs,
            left=me.tp,
            path=self.path,
            rays=self.rays,
            odds=self.odds,
            effect=phrase(key, energy=me.energy, amount=span(self.least, self.most)) if self.costs else None,
            warning=self._warning(),
            refusal=refusal,
            then=turn_prompt(self.bout).options if self.costs and not refusal else [],
        )

    def _warning(self) -> Phrase | None:
        bout, me = self.bout, self.me
        if self.void:
            return phrase("energy-caution-overrun")
        if self._faints():
            return phrase("energy-caution-faint", energy=me.energy)
        if (self.closed or not me.tp) and armour_would_fell(bout):
            return phrase("energy-caution-armour")
        if is_tired(bout, me) and not self.was_tired:
            return phrase("energy-caution-tired", energy=me.energy)
        return None
