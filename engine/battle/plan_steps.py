"""Turns a step into an action, by filling in its target or its path from its author's scene."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.battle import intents
from engine.battle.intents import Previewer
from engine.battle.plan_state import Watch
from engine.board.grid import Cell
from engine.protocol.order import ANY_ATTACK, ANY_WALK, DEFAULT_ANSWER, Step
from engine.protocol.prompt import MAX_PATH, Action, Option, Param, Prompt
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Preview, Scene, Unit
from engine.protocol.text import phrase

MOST_TRIED = 16


@dataclass(frozen=True)
class StepReader:
    """It holds for one prompt."""

    scene: Scene
    prompt: Prompt
    preview: Previewer
    watch: Watch
    spared: Sequence[str]
    """The enemies who are down, and are attacked only by name."""
    is_warned: bool = False
    """The order's author has been shown what it costs them, short of defeat."""

    @property
    def is_side_question(self) -> bool:
        """It offers neither a walk nor an attack, as when it asks whether to dodge."""
        options = self.prompt.options
        return not (intents.walking_option(options) or any(map(self._target_param, options)))

    def offers(self, step: Step) -> bool:
        if step.action == DEFAULT_ANSWER:
            return True
        if step.action == ANY_ATTACK:
            return not self.is_side_question
        return self._option(step) is not None

    def action_for(self, step: Step) -> Action:
        """One that the preview accepts and that does its author no harm unasked. Raises a Refusal."""
        if step.action == DEFAULT_ANSWER:
            return self.prompt.default if step.sure else self.harmless(self.prompt.default)
        refusals: list[Refusal] = []
        for option in self._attacks() if step.action == ANY_ATTACK else [self._option(step)]:
            try:
                return self._filled_in(step, option)
            except Refusal as refusal:
                refusals.append(refusal)
        raise refusals[0] if refusals else Refusal("plan-no-attack")

    def harmless(self, action: Action) -> Action:
        """Raises a Refusal if its author would be asked before it."""
        if question := self.preview([action]).confirm:
            raise Refusal("plan-asks", question=question)
        return action

    def target_of(self, action: Action) -> str | None:
        return next((unit.id for unit in self._enemies if unit.id in action.args.values()), None)

    @property
    def _enemies(self) -> list[Unit]:
        return [unit for unit in self.scene.units if not (unit.friendly or unit.mine)]

    def _option(self, step: Step) -> Option | None:
        if step.action == ANY_WALK:
            return intents.walking_option(self.prompt.options)
        return next((option for option in self.prompt.options if option.action == step.action), None)

    def _attacks(self) -> list[Option]:
        """The best first, and none that uses up an item. Where no odds are shown, it is the default."""
        lasting = (option for option in self.prompt.options if not (option.draft or option.count))
        aimed = [*filter(self._target_param, lasting)]
        if rated := [option for option in aimed if option.enabled and option.odds is not None]:
            return sorted(rated, key=lambda option: (-(option.odds or 0), -(option.cost or 0)))
        return [option for option in aimed if option.action == self.prompt.default.action]

    def _target_param(self, option: Option) -> Param | None:
        enemies = {unit.id for unit in self._enemies}
        units = (param for param in option.params if param.kind == "unit")
        return next((param for param in units if not enemies.isdisjoint(param.values())), None)

    def _filled_in(self, step: Step, option: Option | None) -> Action:
        if option is None:
            raise Refusal("plan-not-offered")
        if option.reason:
            raise Refusal(option.reason.key, **option.reason.args)
        if option.warning and option.confirm and not step.sure:
            raise Refusal("plan-harmful", what=option.label, warning=option.warning)
        if any(enemy in step.args.values() for enemy in self.watch.fallen):
            raise Refusal("plan-target-fell")
        if step.way:
            return self._walk(step, option)
        reason = None
        for action in self._aimed(step, option):
            shown = self.preview([action])
            if shown.confirm and not (shown.refusal or step.sure):
                raise Refusal("plan-asks", question=shown.confirm)
            if shown.path and shown.warning and not (shown.refusal or step.sure or self.is_warned):
                raise Refusal("plan-harmful", what=option.label, warning=shown.warning)
            if shown.refusal is None:
                return action
            reason = reason or shown.refusal
        raise Refusal(reason.key, **reason.args) if reason else Refusal("plan-no-target")

    def _aimed(self, step: Step, option: Option) -> Iterator[Action]:
        """The step against each enemy whom it may mean."""
        param, default = self._target_param(option), self.prompt.default
        usual = default.args if step.action == ANY_ATTACK and default.action == option.action else {}
        cell = next((param for param in option.params if param.kind == "cell"), None)
        if step.whom and cell and cell.name not in step.args:
            for place in filter(None, map(intents.whereabouts, self._meant(step)[:MOST_TRIED])):
                yield Action(action=option.action, args=step.args | {cell.name: place})
            return
        if param is None or param.name in step.args or (param.optional and not step.whom):
            yield Action(action=option.action, args=usual | step.args)
            return
        if usual and step.whom in (None, "enemy"):
            yield Action(action=option.action, args=usual | step.args)
        for enemy in [unit for unit in self._meant(step) if unit.id in param.values()][:MOST_TRIED]:
            yield Action(action=option.action, args=usual | step.args | {param.name: enemy.id})

    def _meant(self, step: Step) -> list[Unit]:
        """The likeliest first."""
        watch, me = self.watch, intents.acting_unit(self.scene)
        down = {*watch.fallen, *self.spared}
        enemies = [unit for unit in self._enemies if not unit.out and unit.id not in down]
        if named := {"attacker": watch.attacker, "same": watch.target}.get(step.whom or "enemy"):
            return [unit for unit in enemies if unit.id == named]

        def rank(unit: Unit) -> tuple[bool, bool, int]:
            cell = intents.whereabouts(unit)
            steps = intents.apart(me.cell, cell) if me and me.cell and cell else MAX_PATH
            return unit.id not in (watch.sighted, watch.attacker), unit.cell is None, steps

        return sorted(enemies, key=rank)

    def _walk(self, step: Step, option: Option) -> Action:
        def cautious(actions: Sequence[Action]) -> Preview:
            shown = self.preview(actions)
            is_too_far = len(shown.path) > (step.most_cells or MAX_PATH)
            is_harmful = bool(actions and (shown.warning or shown.confirm) and not step.sure)
            return Preview(refusal=phrase("plan-no-way")) if is_too_far or is_harmful else shown

        if intents.walking_option([option]) is None:
            raise Refusal("plan-no-way")
        if step.way == "cover" and (walk := intents.fall_back(self.scene, cautious)):
            return walk
        walks = (intents.walk_to(option, cell) for cell in self._goals(step, option))
        if walk := next((walk for walk in walks if cautious([walk]).refusal is None), None):
            return walk
        raise Refusal("plan-no-way")

    def _goals(self, step: Step, option: Option) -> list[Cell]:
        """The few best, and then the best of each shorter walk, in case the longer ones would do harm."""
        me = intents.acting_unit(self.scene)
        if me is None or me.cell is None:
            return []
        points = step.most_cells and step.most_cells * (option.cost or 0)
        reach = intents.reach_of(self.scene, option, me.cell, points or None, is_current=True)
        meant = [cell for unit in self._meant(step) if (cell := intents.whereabouts(unit))]
        if step.way == "back":
            cells = reach.towards(self.watch.origin) if self.watch.origin else []
        elif step.way == "towards":
            cells = reach.towards(meant[0]) if meant else []
        else:
            is_named = step.whom in ("attacker", "same") and meant
            cells = reach.away_from(meant[:1] if is_named else intents.enemy_cells(self.scene))
        by_length = {reach.steps[cell]: cell for cell in reversed(cells)}
        return [*dict.fromkeys([*cells[:4], *sorted(by_length.values(), key=cells.index)])][:MOST_TRIED]

    def is_there(self, step: Step) -> bool:
        """Whether a walk towards an enemy has no need to be made."""
        me, meant = intents.acting_unit(self.scene), self._meant(step)
        if step.way != "towards" or not (me and me.cell and meant and meant[0].cell):
            return False
        return intents.apart(me.cell, meant[0].cell) == 1
