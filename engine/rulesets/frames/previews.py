"""Plays an order out on a copy of the position, as far as can be told without rolling."""

from collections.abc import Sequence
from typing import Any

from engine.board.grid import Cell
from engine.protocol.codec import deep_copy
from engine.protocol.prompt import Action, Prompt, checked
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Preview
from engine.protocol.text import CellName, Series, Text, phrase
from engine.rules.context import ActionContext
from engine.rulesets.frames import activation, deployment, wounds
from engine.rulesets.frames.actions import named, reshape
from engine.rulesets.frames.advice.aims import AimPlanner
from engine.rulesets.frames.attacks import possible_shot
from engine.rulesets.frames.bases import review_bases
from engine.rulesets.frames.prompts.dice import odds_from
from engine.rulesets.frames.prompts.offers import percent
from engine.rulesets.frames.prompts.questions import prompt_for
from engine.rulesets.frames.ranges import bands_around, line_name, ray_from
from engine.rulesets.frames.state import Position
from engine.rulesets.frames.walking import route


def preview(position: Position, prompt: Prompt | None, actions: Sequence[Action]) -> Preview:
    if prompt is None:
        return Preview(refusal=phrase("refusal-not-your-turn"))
    plan = _Plan(position)
    for done, action in enumerate(actions):
        try:
            if not plan.is_open:
                raise Refusal("frames-refusal-turn-over")
            plan.add(checked(action, (prompt_for(plan.position) if done else prompt).options))
        except Refusal as refusal:
            return Preview(costs=[0] * done, refusal=refusal.reason, **plan.shown)
    is_new = plan.is_open and plan.position.question != position.question
    then = prompt_for(plan.position).options if is_new else []
    return Preview(costs=[0] * len(actions), then=then, **plan.shown)


class _BestCase:
    """Dice that refuse a plan nothing which real ones might allow."""

    def roll(self, sides: int) -> int:
        return sides


class _Plan:
    def __init__(self, position: Position) -> None:
        self.position = deep_copy(position)
        self.shown: dict[str, Any] = {}
        self.is_open = True
        self._context = ActionContext(_BestCase(), 0)
        self._is_rolled = True

    def add(self, action: Action) -> None:
        position, context, args, asked = self.position, self._context, action.args, self.position.question
        match action.action:
            case "place":
                deployment.place(position, context, args["cell"], args.get("frame"))
                self.is_open = bool(position.placings) and position.question == asked
            case "attack" | "demolish" | "activate":
                self._aim(args)
            case "accept" if position.turn.step != "guard":
                plan, here = activation.offered_plan(position), position.frame(position.turn.tag).cell
                stays = plan.cell == here or not self._is_rolled
                self._move([] if stays else [plan.cell], plan.fires_first)
            case "move":
                self._move(args["path"], activation.fires_first(position, args["path"][-1]))
            case "stay":
                self._move([], fires_first=True)
            case "fire":
                self._show_attack(position.frame(position.turn.tag).cell, is_first=False)
                position.turn.step = "move"
            case "lose":
                wounds.lose(position, context, [args["system"]])
                self.is_open = bool(position.wounds) and position.question == asked
            case "step":
                wounds.give_ground(position, context, args["cell"])
                self.is_open = bool(position.wounds) and position.question == asked
            case "deploy" | "pass" | "accept" | "suffer" | "hasten" | "wait":
                self.is_open = False
            case _:
                reshape(position, action)

    def _aim(self, args: dict[str, Any]) -> None:
        position = self.position
        frame, aim = named(position, args)
        self.shown["overlays"] = bands_around(position, frame.cell)
        if aim:
            odds = AimPlanner(position, frame).of(aim).forecast.damage
            self.shown |= {"odds": odds, "rays": ray_from(position, frame, aim, frame.cell)}
            self.shown["warning"] = None if odds else phrase("frames-warning-hopeless")
        self.is_open, self._is_rolled = not position.turns, False
        activation.activate(position, self._context, frame, aim, args.get("goal"))
        if self.is_open:
            for slot in ("move", "attack"):
                # One white die may stand in both, since either might get it.
                if places := position.turn.candidates(slot):
                    position.turn.slots[slot] = places[0]

    def _move(self, waypoints: list[Cell], fires_first: bool) -> None:
        position, turn = self.position, self.position.turn
        frame, steps = position.frame(turn.tag), route(position, turn, waypoints) if waypoints else []
        end = steps[-1] if steps else frame.cell
        if turn.step == "dice":
            self._show_attack(frame.cell if fires_first else end, is_first=fires_first and bool(steps))
        held = [base.owner for base in position.bases]
        frame.post, self.is_open = end, False
        review_bases(position, self._context)
        effects: list[Text] = [self.shown["effect"]] if "effect" in self.shown else []
        for base, owner in zip(position.bases, held, strict=True):
            if steps and base.owner != owner and frame.seat in (base.owner, owner):
                key = "frames-effect-loses" if owner == frame.seat else "frames-effect-takes"
                effects.append(phrase(key, cell=CellName(cell=base.cell)))
        self.shown |= {"path": steps, "overlays": bands_around(position, end)}
        self.shown["effect"] = Series(items=effects, separator=" ") if effects else None

    def _show_attack(self, origin: Cell, is_first: bool) -> None:
        position, turn = self.position, self.position.turn
        shot, odds = possible_shot(position, turn, origin), odds_from(position, origin)
        self.shown["rays"] = ray_from(position, position.frame(turn.tag), turn.aim, origin)
        if turn.aim and not shot:
            self.shown |= {"odds": None, "warning": phrase("frames-warning-attack-lost")}
        elif shot and odds is not None and self._is_rolled:
            key = "frames-effect-attack-first" if is_first else "frames-effect-attack"
            self.shown |= {"odds": odds, "effect": phrase(key, odds=percent(odds), line=line_name(shot))}
