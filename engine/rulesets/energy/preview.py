"""Judges an order before any of it is done: what it costs, where it ends, and whether it overruns the TP."""

from collections.abc import Sequence

from engine.board.grid import Cell
from engine.protocol.prompt import Action, checked
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Preview, Ray
from engine.protocol.text import Phrase, phrase
from engine.rulesets.energy.combat import take_steps
from engine.rulesets.energy.content.numbers import ATTACKS, BLOWS, MOST_POINTS
from engine.rulesets.energy.dodging import dodge_prompt, harm_range
from engine.rulesets.energy.fighter import Fighter, seat_of
from engine.rulesets.energy.names import span
from engine.rulesets.energy.options import armour_would_fell, odds_to_hit, options_named, turn_prompt
from engine.rulesets.energy.prices import DEEDS, deed_of, is_tired, knows, pay_for
from engine.rulesets.energy.reach import route, steps_to_faint
from engine.rulesets.energy.state import PublicState, Threat


class Overrun(Refusal):
    """An action costs more TP than are left."""

    def __init__(self, cost: int, tp: int, steps: Sequence[Cell] = ()) -> None:
        super().__init__("energy-refusal-no-tp", cost=cost, tp=tp)
        self.steps = [*steps]
        """As much of a walk as the TP pay for."""


def vetted(battle: PublicState, action: Action) -> Action:
    """One of the mover's actions, checked. The TP may have run out, which no prompt ever shows."""
    me, name = battle.mover, action.action
    if name == "move" and not me.tp:
        raise Overrun(1, 0)
    if name in DEEDS and knows(me, name) and (cost := deed_of(battle, name).tp) > me.tp:
        raise Overrun(cost, me.tp)
    return checked(action, options_named(battle, name))


def affordable(battle: PublicState, steps: list[Cell]) -> list[Cell]:
    tp, last = battle.mover.tp, steps_to_faint(battle)
    if len(steps) > last and last <= tp:
        raise Refusal("energy-refusal-would-drop", steps=last)
    if len(steps) > tp:
        raise Overrun(len(steps), tp, steps[:tp])
    return steps


def target_in(battle: PublicState, action: Action) -> Fighter:
    return battle.fighters[seat_of(action.args.get("target", battle.mover.id))]


def preview_of(battle: PublicState, actions: Sequence[Action]) -> Preview:
    if battle.threat:
        return _preview_answer(battle, battle.threat, actions)
    return _Plan(battle).tried(actions)


def overruns(battle: PublicState, actions: Sequence[Action]) -> bool:
    plan = _Plan(battle)
    plan.tried(actions)
    return plan.void is not None


def _preview_answer(battle: PublicState, threat: Threat, actions: Sequence[Action]) -> Preview:
    options, tp = dodge_prompt(battle, threat).options, battle.fighters[threat.target].tp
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


def _follow_void(battle: PublicState, action: Action) -> PublicState:
    """What comes after the TP ran out is never done, but it must still make sense as an action."""
    battle.mover.tp, battle.mover.energy = MOST_POINTS, battle.numbers.energy - 1
    action = checked(action, options_named(battle, action.action))
    if action.action == "move":
        take_steps(battle, route(battle, action.args["path"]))
    return battle


class _Plan:
    def __init__(self, battle: PublicState) -> None:
        self.battle = battle.copied()
        self.me = self.battle.mover
        self.was_tired = is_tired(battle, self.me)
        self.costs: list[int] = []
        self.path: list[Cell] = []
        self.rays: list[Ray] = []
        self.odds: float | None = None
        self.least = self.most = 0
        self.closed = False
        self.void: PublicState | None = None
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
            self.costs.append(self._imagine(vetted(self.battle, action)))
        except Overrun as overrun:
            if self.battle.house.strict == "off":
                raise
            self.void = _follow_void(self.battle.copied(), action)
            self.costs.append(self._walk(overrun.steps) if overrun.steps else 0)

    def _imagine(self, action: Action) -> int:
        """Gives the cost in TP."""
        battle, name = self.battle, action.action
        if name == "end_turn":
            self.closed = True
            return 0
        if name == "move":
            return self._walk(affordable(battle, route(battle, action.args["path"])))
        deed, target = deed_of(battle, name), target_in(battle, action)
        pay_for(battle, name)
        if name in ATTACKS:
            self._aim(Threat(attack=name, target=target.seat), target)
        elif name == "energy_magic":
            target.energy = min(target.energy + deed.least, battle.numbers.energy)
        else:
            target.hp = min(target.hp + deed.least, battle.numbers.health)
        return deed.tp

    def _walk(self, steps: list[Cell]) -> int:
        take_steps(self.battle, steps)
        self.path += steps
        return len(steps)

    def _aim(self, threat: Threat, target: Fighter) -> None:
        least, most = harm_range(self.battle, threat)
        self.least, self.most, self.battle.ruled_damage = self.least + least, self.most + most, None
        if self.odds is None:
            self.odds = odds_to_hit(self.battle, target)
        if threat.attack not in BLOWS:
            self.rays = [Ray(origin=self.me.cell, to=target.cell)]

    def _faints(self) -> bool:
        return self.me.energy <= self.battle.numbers.exhausted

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
            then=turn_prompt(self.battle).options if self.costs and not refusal else [],
        )

    def _warning(self) -> Phrase | None:
        battle, me = self.battle, self.me
        if self.void:
            return phrase("energy-caution-overrun")
        if self._faints():
            return phrase("energy-caution-faint", energy=me.energy)
        if (self.closed or not me.tp) and armour_would_fell(battle):
            return phrase("energy-caution-armour")
        if is_tired(battle, me) and not self.was_tired:
            return phrase("energy-caution-tired", energy=me.energy)
        return None
