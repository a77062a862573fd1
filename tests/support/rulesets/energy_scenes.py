"""Battles of Energy drawn as text and played with loaded dice, so that a rule's test reads like the rule."""

from contextlib import contextmanager
from random import Random
from string import ascii_uppercase

import pytest
from msgspec.structs import replace

from engine.battle import effects
from engine.battle.gm import overrides, rulings
from engine.battle.log import lines_for
from engine.battle.referee import Referee
from engine.board.grid import cell_label
from engine.protocol.codec import deep_copy, to_json
from engine.protocol.events import GM, PUBLIC
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.rules.context import ActionContext
from engine.rules.setup import Entrant, Setup
from engine.rulesets.energy import Energy
from engine.rulesets.energy.content import Kit
from engine.rulesets.energy.content.numbers import SPELLS
from engine.rulesets.energy.house_rules import HouseRules
from engine.rulesets.energy.opening import equip
from engine.rulesets.energy.state import State
from engine.rulesets.energy.turns import begin_turn
from locales import LANGUAGES
from locales.speaker import Speaker
from tests.support.playing import GM_ID, begin
from tests.support.rulesets.energy import assert_sound
from tests.support.scenes import LoadedDice

ENERGY = Energy()
HERB = "*"

_PLAIN_KITS = {
    "plain": Kit(name="Swordsman", weapon="sword", medicines=2),
    "adept": Kit(name="Adept", weapon="sword", magic=[spell for spell in SPELLS if spell != "healing_magic"]),
    "medic": Kit(name="Medic", magic=["healing_magic"], medicines=2),
}
_CONTENT = ENERGY.content.model_copy(update={"kits": ENERGY.content.kits | _PLAIN_KITS})


def scene(
    picture="A B",
    *,
    kits=None,
    teams=None,
    dice=(),
    in_round=1,
    house=None,
    against_gm=False,
    terms=None,
    revision=ENERGY.revision,
    **own,
):
    """A battle at the start of A's turn. "#" is a wall, "*" a herb, "." floor and a letter a fighter.

    Fighters play in alphabetical order. Unless told otherwise they are "plain" (level 1, a sword, two
    medicines), each for themselves, with no TP left to dodge with. Any other keyword sets that field of the
    fighters that it names: `energy={"A": 21}`. `terms` are the referee's, such as `gm` and `refereed`.
    """
    rows = ["".join(line.split()) for line in picture.strip().splitlines()]
    marks = [(mark, (x, y)) for y, row in enumerate(rows) for x, mark in enumerate(row)]
    cells = {mark: cell for mark, cell in marks if mark.isalpha()}
    names = list(ascii_uppercase[: len(cells)])
    sides = {name: side for side, team in enumerate(teams.split() if teams else names) for name in team}
    entrants = [Entrant(kit=(kits or {}).get(name, "plain"), side=sides[name]) for name in names]
    fighters = [
        replace(
            equip(_CONTENT, _CONTENT.numbers, seat, entrants[seat], cells[name]),
            **{"tp": 0} | {field: values[name] for field, values in own.items() if name in values},
        )
        for seat, name in enumerate(names)
    ]
    state = State(
        numbers=_CONTENT.numbers,
        house=HouseRules(**house or {}),
        scene=against_gm,
        ground=" ".join(rows).translate({ord(mark): "." for mark in (*names, HERB)}),
        herbs=[cell for mark, cell in marks if mark == HERB],
        fighters=fighters,
        lots=[[[6, 6]] for _ in names],
        order=list(range(len(names))),
        round=in_round,
        moving=0,
        revision=revision,
    )
    begin_turn(state, ActionContext(LoadedDice(()), len(names)))
    state.mover.tp = own.get("tp", {}).get("A", state.mover.tp)
    setup = Setup(map=ENERGY.catalogue.maps[0].id, entrants=entrants, house_rules={}, scene=against_gm)
    return DrawnBattle(begin(_Staged(state), setup, Random(0), **terms or {}), names, dice)


def mastered(picture="A B", refereed=False, **options):
    """A `scene` with an all-seeing GM."""
    return scene(picture, terms={"gm": "overseer", "refereed": refereed}, **options)


class DrawnBattle:
    """Has each fighter as an attribute, `battle.A`. The GM's own take the letters after the players'."""

    def __init__(self, opener, names, dice):
        self.dice = LoadedDice(dice or ())
        self.referee = _Uncounted(opener.rules, opener.battle, None if dice is None else self.dice)
        self.referee.written += opener.written
        self.names, self.now = names, 0
        field = self.state.field
        self.cells = {cell_label(cell, "latin"): cell for cell in field.cells(field.everywhere)}

    def __getattr__(self, name):
        if len(name) > 1:
            raise AttributeError(name)
        return Player(self, ascii_uppercase.index(name))

    @property
    def state(self):
        return self.referee.state

    @property
    def asked(self):
        return next((ascii_uppercase[seat] for seat in self.referee.battle.clocks.running), None)

    @property
    def winners(self):
        """None until the rules have ended it."""
        outcome = ENERGY.outcome(self.state)
        return outcome and "".join(ascii_uppercase[seat] for seat in outcome.winners)

    @property
    def log(self):
        return Player(self, PUBLIC).log

    def label(self, cell):
        return cell and cell_label(cell, "latin")

    def say(self, text):
        """In English, having tried every language."""
        return {
            language: Speaker(language, self.names, "latin", {GM_ID: "Gleb"})(text) for language in LANGUAGES
        }["en"]

    def passes(self, turns):
        for _ in range(turns):
            getattr(self, self.asked).ends_turn()

    def time_runs_out(self):
        self.now = min(clock.deadline for clock in self.referee.battle.clocks.running.values())
        self.referee.tick(self.now)
        assert_sound(self.state)

    def gm(self, command, unit=None, **args):
        """A unit or a player is given by letter, and a cell by its label."""
        args |= {"unit": getattr(self, unit).id} if unit else {}
        if "player" in args:
            args["player"] = str(ascii_uppercase.index(args["player"]))
        if "cell" in args:
            args["cell"] = self.cells.get(args["cell"], args["cell"])
        action = Action(action=f"gm_{command}", args=args)
        overrides.command(self.referee, GM_ID, action, self.now, log=[*self.referee.written])
        assert_sound(self.state)

    def replays_alike(self):
        steps = list(effects.rerun(self.referee.rules, self.referee.written))
        return (
            all(step.context.events == step.entry.events for step in steps) and steps[-1].state == self.state
        )

    @contextmanager
    def refuses(self, key):
        """What is tried inside is refused for that reason, and changes nothing."""
        before = to_json(self.state), len(self.referee.written)
        with pytest.raises(Refusal) as refused:
            yield
        assert refused.value.reason.key == key
        assert self.say(refused.value.reason)
        assert (to_json(self.state), len(self.referee.written)) == before


class Player:
    """Reads as their fighter does: `battle.A.energy`."""

    def __init__(self, battle, seat):
        self.battle, self.seat = battle, seat
        self.viewer = seat if seat < len(battle.names) else GM

    def __getattr__(self, name):
        return getattr(self.battle.state.fighters[self.seat], name)

    @property
    def knowledge(self):
        return ENERGY.knowledge(self.battle.state, self.seat)

    @property
    def scene(self):
        return ENERGY.scene(self.battle.state, self.seat)

    @property
    def at(self):
        return self.battle.label(self.cell)

    @property
    def log(self):
        return [self.battle.say(line.text) for line in lines_for(self.seat, self.battle.referee.written)]

    @property
    def statuses(self):
        return [self.battle.say(status) for status in self.scene.units[self.seat].statuses]

    @property
    def open_actions(self):
        return {option.action for option in self.scene.prompt.options if option.enabled}

    def option(self, action):
        return next(option for option in self.scene.prompt.options if option.action == action)

    def actions(self, order):
        """From "move B1 C1; weapon_attack B; end_turn"."""
        return [self._action(*words.split()) for words in order.split(";")]

    def previews(self, order):
        return self.battle.referee.preview(self.viewer, self.actions(order))

    def does(self, order):
        """One tap at a time."""
        for action in self.actions(order):
            rulings.act(self.battle.referee, self.viewer, action, self.battle.now)
            assert_sound(self.battle.state)

    def orders(self, order, whole_turn=False):
        """All at once, as it is typed. Says how many actions were dropped there and then."""
        battle = self.battle
        dropped = rulings.give_order(
            battle.referee, self.viewer, self.actions(order), battle.now, None, whole_turn
        )
        assert_sound(battle.state)
        return dropped

    def ends_turn(self):
        self.does("end_turn")

    def _action(self, name, *words):
        if name == "move":
            return Action(action=name, args={"path": [self.battle.cells[word] for word in words]})
        if name == "standing_answer":
            return Action(action=name, args={"answer": words[0]})
        return Action(action=name, args={"target": getattr(self.battle, words[0]).id} if words else {})


class _Uncounted(Referee):
    """It leaves the viewers' counters alone, for they cost more than all the rules do."""

    def _count_entry(self, *entry):
        pass


class _Staged(Energy):
    """Energy, opening on a given state instead of drawing lots."""

    def __init__(self, state):
        self.content, self.catalogue = _CONTENT, ENERGY.catalogue
        self._state = state

    def start(self, setup, context):
        return deep_copy(self._state)
