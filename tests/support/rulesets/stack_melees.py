"""Initiative Stack between plain characters with loaded dice, so that a test reads like its rule."""

from contextlib import contextmanager
from random import Random
from string import ascii_uppercase

import pytest

from engine.battle.gm import overrides, rulings
from engine.battle.log import lines_for
from engine.battle.referee import Referee
from engine.protocol.codec import to_json
from engine.protocol.events import GM, PUBLIC
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.rules.dice import SeededDice
from engine.rules.setup import Entrant, Setup
from engine.rulesets.stack import Stack
from engine.rulesets.stack.content import Kit, Weapon
from locales import LANGUAGES
from locales.speaker import Speaker
from tests.support.playing import GM_ID, PACE
from tests.support.rulesets.stack import assert_sound

SHIPPED = Stack().content
PLAIN = {"reaction": 0, "wits": 0, "attack": 0, "dodge": 0, "block": 0, "weapon": "club"}


def faces(total):
    """Three dice that come to so much."""
    return [(total + extra) // 3 for extra in (2, 1, 0)]


def melee(sides="A B", *, scene="field", places=None, initiative=None, numbers=None, gm=False, **terms):
    """A battle at its first question. `sides="AC BD"` makes two teams.

    The stack is alphabetical unless the `initiative` rolls are given. A character has no skills, no armour
    and a club (×1) unless their letter says otherwise: `A={"attack": 3}`, or `A="knight"` for a shipped kit.
    Other terms are `refereed` and `against_gm`.
    """
    names = sorted(sides.replace(" ", ""))
    side_of = {name: side for side, team in enumerate(sides.split()) for name in team}
    kits = {name: terms.get(name, {}) for name in names}
    own = {name: Kit(name=name, **PLAIN | kit) for name, kit in kits.items() if isinstance(kit, dict)}
    stage = SHIPPED.scenes[scene].model_copy(update={"starts": places} if places else {})
    content = SHIPPED.model_copy(
        update={
            "kits": SHIPPED.kits | own,
            "weapons": SHIPPED.weapons | {"club": Weapon(name="Club", multiplier=1)},
            "scenes": {scene: stage},
            "numbers": SHIPPED.numbers.model_copy(update=numbers or {}),
        }
    )
    entrants = [Entrant(kit=name if name in own else kits[name], side=side_of[name]) for name in names]
    setup = Setup(map=scene, entrants=entrants, house_rules={}, scene=terms.get("against_gm", False))
    dice = _LoadedDice(seed="00", salt="")
    dice.load(*initiative or (18 - 2 * seat for seat in range(len(names))))
    gm_mode = "overseer" if gm or setup.scene or terms.get("refereed") else "none"
    referee = Referee.start(
        Stack(content),
        setup,
        battle_id="b1",
        dice=dice,
        pace=PACE,
        alphabet="latin",
        now=0,
        gm=gm_mode,
        refereed=terms.get("refereed", False),
    )
    return Melee(referee, names)


class _LoadedDice(SeededDice):
    left: list[int] = []

    def load(self, *totals):
        self.left = [face for total in totals for face in faces(total)]

    def roll(self, sides):
        assert self.left, "a die was rolled that the test did not expect"
        face, *self.left = self.left
        return face


class Melee:
    """Has each character as an attribute, `battle.A`; the GM's own take the letters after the players'."""

    def __init__(self, referee, names):
        self.referee, self.names, self.now = referee, names, 0
        self.public, self.gm = Onlooker(self, PUBLIC), Master(self, GM)

    def __getattr__(self, name):
        return Character(self, ascii_uppercase.index(name))

    @property
    def asked(self):
        return next((ascii_uppercase[seat] for seat in self.referee.rules.waiting(self.referee.state)), None)

    @property
    def stack(self):
        return self._slate(0)

    @property
    def next_stack(self):
        return self._slate(1)

    @property
    def round(self):
        return self.public.view.tracks[0].value

    @property
    def winners(self):
        """None until the battle has ended."""
        outcome = self.referee.rules.outcome(self.referee.state)
        return outcome and "".join(ascii_uppercase[seat] for seat in outcome.winners)

    def will_roll(self, *totals):
        self.referee.dice.load(*totals)

    def time_runs_out(self, *rolls):
        self.will_roll(*rolls)
        self.now = min(clock.deadline for clock in self.referee.battle.clocks.running.values())
        self.referee.tick(self.now)
        assert_sound(self.referee.state)

    def say(self, text, language="en"):
        """Having tried every language."""
        return {
            language: Speaker(language, self.names, "latin", {GM_ID: "Gleb"})(text) for language in LANGUAGES
        }[language]

    @contextmanager
    def refuses(self, key):
        """What is tried inside is refused for that reason, and changes nothing."""
        before = to_json(self.referee.state)
        with pytest.raises(Refusal) as refused:
            yield
        assert refused.value.reason.key == key
        assert self.say(refused.value.reason)
        assert to_json(self.referee.state) == before

    def _slate(self, place):
        return "".join(_letter(row.unit) for row in self.public.view.slates[place].rows)


class Onlooker:
    """Everything here is read from this viewer's own view and log."""

    def __init__(self, battle, viewer):
        self.battle, self.viewer = battle, viewer

    @property
    def view(self):
        return self.battle.referee.view(self.viewer)

    @property
    def lines(self):
        return lines_for(self.viewer, self.battle.referee.written)

    @property
    def log(self):
        return [self.battle.say(line.text) for line in self.lines]

    @property
    def working(self):
        """The sums of the last line that has any, each as its terms and its total."""
        sums = next(line.sums for line in reversed(self.lines) if line.sums)
        return [
            ({self.battle.say(term.label): term.value for term in working.terms}, working.total)
            for working in sums
        ]

    def unit(self, name):
        return next(unit for unit in self.view.units if _letter(unit.id) == name)

    def roll_of(self, name):
        """None while it is hidden."""
        return next(figure.value for figure in self.unit(name).figures if figure.label.key == "stack-roll")

    def health_of(self, name):
        return self.unit(name).gauges["hp"].value

    def statuses_of(self, name):
        return [*map(self.battle.say, self.unit(name).statuses)]


class Character(Onlooker):
    @property
    def name(self):
        return ascii_uppercase[self.viewer]

    @property
    def hp(self):
        return self.health_of(self.name)

    @property
    def margin(self):
        """The one that they are asked to spend."""
        return self.unit(self.name).gauges["margin"].value

    @property
    def place(self):
        return self.battle.say(self.unit(self.name).place).split(" · ")[0]

    @property
    def statuses(self):
        return self.statuses_of(self.name)

    def option(self, action):
        return next(option for option in self.view.prompt.options if option.action == action)

    def hint(self, action):
        return self.battle.say(self.option(action).hint)

    def previews(self, *actions):
        return self.battle.referee.preview(self.viewer, actions)

    def would(self, level):
        """The computer's answer in their place."""
        rules, state = self.battle.referee.rules, self.battle.referee.state
        return rules.decide(rules.knowledge(state, self.viewer), level, Random(0))

    def does(self, action, roll=None, then=(), **args):
        """`roll` is the declaration's, and `then` those that follow it."""
        battle = self.battle
        battle.will_roll(*[roll] if roll else [], *then)
        viewer = self.viewer if self.viewer < len(battle.names) else GM
        rulings.act(battle.referee, viewer, Action(action=action, args=args), battle.now)
        assert_sound(battle.referee.state)

    def attacks(self, name, roll=10, **args):
        self.does("attack", roll, target=_unit(name), **args)

    def dodges(self, roll=10, **args):
        self.does("dodge", roll, **args)

    def moves(self, place, roll=10):
        self.does("move", roll, place=str(place))

    def waits(self):
        self.does("wait")

    def lets_it_happen(self):
        self.does("let_pass")

    def spends_on(self, effect, **args):
        self.does(effect, **args)


class Master(Onlooker):
    def commands(self, name, /, unit=None, rolls=(), **args):
        battle = self.battle
        battle.will_roll(*rolls)
        action = Action(action=f"gm_{name}", args=args | ({"unit": _unit(unit)} if unit else {}))
        overrides.command(battle.referee, GM_ID, action, battle.now, log=[*battle.referee.written])
        assert_sound(battle.referee.state)


def _unit(name):
    return f"u{ascii_uppercase.index(name) + 1}"


def _letter(unit):
    return ascii_uppercase[int(unit[1:]) - 1]
