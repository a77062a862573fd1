"""Roll and Keep fights that are set up in a line and played with loaded dice."""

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
from engine.rules.context import ActionContext
from engine.rules.setup import Entrant, Setup
from engine.rulesets.rollkeep import RollKeep
from engine.rulesets.rollkeep.content import Kit
from engine.rulesets.rollkeep.opening import add_hero, add_squad
from engine.rulesets.rollkeep.pools import Throw
from engine.rulesets.rollkeep.state import State, Turn
from locales import LANGUAGES
from locales.speaker import Speaker
from tests.support.playing import GM_ID, begin
from tests.support.rulesets.rollkeep import assert_sound
from tests.support.scenes import LoadedDice

RULES = RollKeep()
PLAIN = {"brawn": 2, "finesse": 3, "wits": 1, "resolve": 2, "panache": 1, "weapon": "sword"}
PLAIN |= {"attack": 3, "parry": 1, "footwork": 1}
"""Attacks with 6k3, defends with 2k1, deals 4k2, bears it with 2k2, and has 4 health."""


def fight(*, teams=None, squads=(), dice=(), in_round=2, defended=True, terms=None, **heroes):
    """A fight at A's turn. The heroes, two unless more are named, act in alphabetical order.

    Each is given as what sets them apart from PLAIN: ranks, fields of the Hero, `tn` for a standing Parry
    (20 unless told), or `guards` for other defences. A squad is its kind and its commander's letter, or None
    for the mob. Rolling more dice than were given fails the test; with `dice=None` they come from the seed.
    """
    heroes = {"A": {}, "B": {}} | heroes
    sides = {name: side for side, team in enumerate(teams.split() if teams else heroes) for name in team}
    state = State(numbers=RULES.content.numbers, players=len(heroes), round=in_round)
    for seat, (name, particulars) in enumerate(heroes.items()):
        _equip(state, add_hero(RULES.content, state, seat, "fencer", sides[name]), dict(particulars))
    for kind, commander in squads:
        seat = commander and ascii_uppercase.index(commander)
        add_squad(RULES.content, state, kind, sides[commander] if commander else len(heroes), seat, seat)
        state.mob = state.mob if commander else len(heroes)
    state.turn = Turn(unit="u1", defended=defended)
    setup = Setup(
        map="duel", entrants=[Entrant(kit="fencer", side=side) for side in sides.values()], house_rules={}
    )
    return Fight(_Staged(lambda setup, context: state), setup, dice, terms)


def opening(on="duel", *, kits=("fencer", "fencer"), sides=None, dice=None, terms=None, rules=RULES, **rest):
    """A fight from its very start."""
    entrants = [
        Entrant(kit=kit, side=side) for kit, side in zip(kits, sides or range(len(kits)), strict=True)
    ]
    setup = Setup(**{"map": on, "entrants": entrants, "house_rules": {}} | rest)
    return Fight(rules, setup, dice, terms)


def _equip(state, hero, particulars):
    ranks = {name: particulars.pop(name) for name in list(particulars) if name in Kit.model_fields}
    hero.kit = Kit(**PLAIN | ranks)
    hero.weapon, hero.most_wounds = RULES.content.weapons[hero.kit.weapon], 2 * hero.kit.resolve
    guards = particulars.pop("guards", {"parry": particulars.pop("tn", 20)})
    for name, value in ({"awareness": "fighting"} | particulars).items():
        setattr(hero, name, value)
    if hero.fighting:
        hero.initiative = Throw(values=[10 - hero.seat], kept=1)
        hero.defence = {guard: Throw(values=[tn], kept=1) for guard, tn in guards.items()}
        state.order.append(hero.seat)


class _Staged(RollKeep):
    def __init__(self, start, rules=RULES):
        self.content, self.catalogue, self.start = rules.content, rules.catalogue, start


class Fight:
    """Has each player as an attribute, `battle.A`, with `battle.public` and `battle.gm`."""

    def __init__(self, rules, setup, dice, terms):
        self.dice, self.now = LoadedDice(dice or ()), 0

        def start(setup, context):
            loaded = ActionContext(self.dice, len(setup.entrants))
            loaded.events = context.events
            return rules.start(setup, loaded)

        opener = begin(rules if dice is None else _Staged(start, rules), setup, Random(0), **terms or {})
        self.referee = Referee(rules, opener.battle, None if dice is None else self.dice)
        self.referee.written += opener.written
        self.names = list(ascii_uppercase[: len(setup.entrants)])
        self.public, self.gm = Player(self, PUBLIC), Master(self, GM)
        for seat, name in enumerate(self.names):
            setattr(self, name, Player(self, seat))

    @property
    def asked(self):
        return "".join(ascii_uppercase[seat] for seat in sorted(self.referee.battle.clocks.running))

    @property
    def round(self):
        return self.referee.state.shown_round

    @property
    def winners(self):
        """None until the battle is over."""
        result = self.public.view.result
        return result and "".join(ascii_uppercase[seat] for seat in result.winners)

    def rolls(self, *values):
        self.dice.left += values

    def time_runs_out(self):
        self.now = min(clock.deadline for clock in self.referee.battle.clocks.running.values())
        self.referee.tick(self.now)

    def say(self, text):
        """In English, having tried every language."""
        return {
            language: Speaker(language, self.names, people={GM_ID: "Gleb"})(text) for language in LANGUAGES
        }["en"]

    @contextmanager
    def refuses(self, key):
        """What is tried inside is refused for that reason, and changes nothing."""
        before = to_json(self.referee.state)
        with pytest.raises(Refusal) as refused:
            yield
        assert refused.value.reason.key == key
        assert self.say(refused.value.reason)
        assert to_json(self.referee.state) == before


class Player:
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
    def sums(self):
        """Each roll that they were shown, such as ("Attack 6k3, TN 20", 21)."""
        return [
            (self.battle.say(working.label), working.total) for line in self.lines for working in line.sums
        ]

    @property
    def me(self):
        return self.unit(ascii_uppercase[self.viewer])

    @property
    def tn(self):
        return self.me.figures[0].value

    @property
    def health(self):
        return self.me.gauges["hp"].value

    @property
    def statuses(self):
        return [*map(self.battle.say, self.me.statuses)]

    @property
    def rows(self):
        return self.view.prompt.slates[0].rows

    @property
    def pools(self):
        """Those on the slate, such as "5k1", or that of the plain blow."""
        if not self.view.prompt.slates:
            return [self.battle.say(self.option("roll").hint.args["pool"])]
        return [self.battle.say(row.note).split()[0] for row in self.rows]

    def unit(self, name):
        return next(unit for unit in self.view.units if unit.id == unit_id(name))

    def option(self, action):
        return next(option for option in self.view.prompt.options if option.action == action)

    def previews(self, *actions):
        return self.battle.referee.preview(self.viewer, actions)

    def does(self, action, target=None, **args):
        rulings.act(self.battle.referee, self.viewer, order(action, target, **args), self.battle.now)
        assert_sound(self.battle.referee.state)

    def taps(self, row, face):
        tap = next(tap for tap in self.rows[row].taps if tap.face == face)
        self.does(tap.action, **tap.args)

    def tries(self, action, target, **args):
        """An attack of just this one part."""
        self.does(action, target, **args)
        self.does("roll")


class Master(Player):
    def commands(self, name, unit=None, /, **args):
        args |= {"unit": unit_id(unit)} if unit else {}
        action, battle = Action(action=f"gm_{name}", args=args), self.battle
        overrides.command(battle.referee, GM_ID, action, battle.now, log=[*battle.referee.written])
        assert_sound(battle.referee.state)


def unit_id(name):
    """A hero goes by a letter, and a squad by its number."""
    return f"b{name}" if isinstance(name, int) else f"u{ascii_uppercase.index(name) + 1}"


def order(action, target=None, **args):
    return Action(action=action, args=args | ({"target": unit_id(target)} if target else {}))
