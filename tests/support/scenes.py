"""Arena battles drawn as text and played with loaded dice, so that a rule's test reads like the rule."""

from contextlib import contextmanager
from random import Random
from string import ascii_uppercase

import pytest

from engine.battle.gm import overrides, rulings
from engine.battle.log import lines_for
from engine.battle.referee import Referee
from engine.board.grid import cell_label
from engine.protocol.codec import deep_copy, to_json
from engine.protocol.events import GM, PUBLIC
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.rules.setup import Entrant, Setup
from engine.rules.toolkit.enemies import Enemies
from engine.rules.toolkit.fighters import unit_id
from engine.rulesets.arena import Arena
from engine.rulesets.arena.conditions import GMS_TURN, Conditions
from engine.rulesets.arena.house_rules import HouseRules
from engine.rulesets.arena.memory import remember_all
from engine.rulesets.arena.opening import equip
from engine.rulesets.arena.state import FOES, Memory, State, Turn
from locales import LANGUAGES
from locales.speaker import Speaker
from tests.support.playing import GM_ID, begin, let_time_pass

HIT = [6, 5]
MISS = [1, 2]
BODY = [1]
HEAD = [6]

_ARENA = Arena()


def scene(
    picture,
    *,
    facing=None,
    turn="A",
    teams=None,
    kits=None,
    hp=None,
    frozen="",
    unarmed="",
    dice=(),
    in_round=2,
    number=None,
    house=None,
    alphabet="latin",
    gm="none",
    refereed=False,
    against_gm=False,
    revision=_ARENA.revision,
    rules=_ARENA,
    stage=None,
):
    """A battle at the start of a turn. "#" is a wall, "+" a low barrier, "." floor and a letter a fighter.

    Fighters play in alphabetical order. Unless told otherwise they are riflemen who face east, gun in hand,
    each for themselves; `teams="AC BD"` pairs them up. `number` is the turn's.
    Rolling more dice than were given fails the test; with `dice=None` they come from the battle's seed.
    `stage` is given the state to change before anybody has looked around.
    """
    rows = ["".join(line.split()) for line in picture.strip().splitlines()]
    cells = {mark: (x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark.isalpha()}
    names = list(ascii_uppercase[: len(cells)])
    sides = {name: side for side, team in enumerate(teams.split() if teams else names) for name in team}
    terms = Conditions(
        ground=" ".join(rows).translate({ord(name): "." for name in names}),
        numbers=rules.content.numbers,
        house=HouseRules(**house or {}),
        scene=against_gm,
        revision=revision,
    )
    entrants = [Entrant(kit=(kits or {}).get(name, "rifleman"), side=sides[name]) for name in names]
    fighters = [equip(rules.content, terms, seat, entrants[seat], cells[it]) for seat, it in enumerate(names)]
    for name, fighter in zip(names, fighters, strict=True):
        fighter.facing = (facing or {}).get(name, "e")
        fighter.hp = (hp or {}).get(name, fighter.hp)
        fighter.hand = None if name in unarmed else 0
        fighter.frozen = name in frozen
    mover = fighters[names.index(turn)]
    number = number or (in_round - 1) * len(names) + mover.seat + 1
    state = State(
        terms=terms,
        fighters=fighters,
        lots=[[[6, 6]] for _ in names],
        order=list(range(len(names))),
        turn=Turn(number=number, round=in_round, seat=mover.seat, ap=mover.allowance(terms)),
        memories={side: Memory() for side in sides.values()},
    )
    if against_gm and revision >= GMS_TURN:
        state.enemies, state.memories[FOES] = Enemies(), Memory()
    if stage:
        stage(state)
    remember_all(state)
    setup = Setup(map=_ARENA.catalogue.maps[0].id, entrants=entrants, house_rules={}, scene=against_gm)
    opener = begin(_Staged(rules, state), setup, Random(0), alphabet, gm=gm, refereed=refereed)
    return DrawnBattle(opener, names, dice)


def mastered(picture, **terms):
    """A `scene` with an all-seeing GM, who is `battle.gm`."""
    return scene(picture, gm="overseer", **terms)


def assert_sound(state):
    """What holds of an Arena's state between any two actions."""
    standing, field = state.standing, state.field
    assert sorted(state.order) == [it.seat for it in state.fighters] == list(range(len(state.fighters)))
    assert len({fighter.cell for fighter in standing}) == len(standing)
    for fighter in standing:
        assert field.covers(field.floor, fighter.cell)
        assert 0 < fighter.hp <= fighter.max_hp
        assert [0 <= gun.rounds <= gun.magazine for gun in fighter.guns] == [True, True]
        assert not fighter.frozen or fighter.gun.rounds
        assert all(count > 0 for count in [*fighter.items.values(), *fighter.statuses.values()])
    assert not any(state.fighters[it].out for ruling in state.rulings for it in (ruling.unit, ruling.player))
    if standing and not state.over and state.turn.seat != GM:
        assert state.turn.ap > 0
        assert not state.mover.out
        assert state.terms.scene or len(state.sides_standing) > 1
        for seat, trace in state.memories[state.mover.side].traces.items():
            enemy = state.fighters[seat]
            assert enemy.out or not trace.holds_on(state.turn.number) or trace.cell == enemy.cell


class LoadedDice:
    """Dice that fall as they are told to."""

    def __init__(self, values):
        self.left = list(values)

    def roll(self, sides):
        assert self.left, "a die was rolled that the test did not expect"
        assert self.left[0] <= sides
        return self.left.pop(0)


class DrawnBattle:
    """Has each fighter as an attribute, `battle.A`, and a spectator as `battle.public`."""

    def __init__(self, opener, names, dice):
        self.dice = LoadedDice(dice or ())
        self.referee = Referee(opener.rules, opener.battle, None if dice is None else self.dice)
        self.referee.written += opener.written
        self.names = names
        self.now = 0
        self.public = Onlooker(self, PUBLIC)
        self.gm = Master(self, GM)
        for seat, name in enumerate(names):
            setattr(self, name, Player(self, seat))
        rows, alphabet = self.public.view.board.rows, opener.battle.alphabet
        cells = [(column, row) for row in range(len(rows)) for column in range(len(rows[0]))]
        self.cells = {cell_label(cell, alphabet): cell for cell in cells}

    @property
    def turn(self):
        """Whose it is; None once the battle is over."""
        seat = max(self.referee.battle.clocks.running, default=None)
        return None if seat is None else "GM" if seat == GM else ascii_uppercase[seat]

    @property
    def round(self):
        return self.public.view.tracks[0].value

    @property
    def winners(self):
        """None until the battle is over."""
        result = self.public.view.result
        return result and "".join(ascii_uppercase[seat] for seat in result.winners)

    def label(self, cell):
        return cell and cell_label(cell, self.referee.battle.alphabet)

    def marked(self, mask):
        """The labels of a mask's cells."""
        return {label for label, (column, row) in self.cells.items() if mask[row][column] == "1"}

    def passes(self, turns):
        for _ in range(turns):
            getattr(self, self.turn).ends_turn()

    def time_runs_out(self):
        self.now = min(clock.deadline for clock in self.referee.battle.clocks.running.values())
        self.referee.tick(self.now)

    def waits(self):
        """Until the next alarm."""
        self.now = let_time_pass(self.referee)

    def speaker(self, language="en"):
        return Speaker(language, self.names, self.referee.battle.alphabet, {GM_ID: "Gleb"})

    def say(self, text):
        """In English, having tried every language."""
        return {language: self.speaker(language)(text) for language in LANGUAGES}["en"]

    @contextmanager
    def refuses(self, key):
        """What is tried inside is refused for that reason, and changes nothing."""
        before = to_json(self.referee.battle), self.views(), list(self.dice.left)
        state = to_json(self.referee.state)
        with pytest.raises(Refusal) as refused:
            yield
        assert refused.value.reason.key == key
        assert all(Speaker(language, self.names)(refused.value.reason) for language in LANGUAGES)
        assert (to_json(self.referee.battle), self.views(), self.dice.left) == before
        assert to_json(self.referee.state) == state

    def views(self):
        return [self.referee.view(viewer) for viewer in self.referee.battle.feeds]


class Onlooker:
    """Everything here is read from this viewer's own view and log."""

    def __init__(self, battle, viewer):
        self.battle = battle
        self.viewer = viewer

    @property
    def view(self):
        return self.battle.referee.view(self.viewer)

    @property
    def log(self):
        """In English. It is put into every other language too, so that a broken translation fails a test."""
        return {language: self.log_in(language) for language in LANGUAGES}["en"]

    def log_in(self, language):
        speak = self.battle.speaker(language)
        return [speak(line.text) for line in lines_for(self.viewer, self.battle.referee.written)]

    @property
    def result(self):
        """How the battle ended, in each language."""
        return [Speaker(language, self.battle.names)(self.view.result.text) for language in LANGUAGES]

    def cues(self, kind):
        return [cue for cue in self.view.events if cue.kind == kind]

    def unit(self, name):
        return self.view.units[_seat(name)]

    def sees(self, name):
        """The cell on which that fighter is in sight, or None."""
        return self.battle.label(self.unit(name).cell)

    def remembers(self, name):
        last_seen = self.unit(name).last_seen
        return last_seen and self.battle.label(last_seen.cell)

    def overlay(self, kind):
        masks = [overlay.rows for overlay in self.view.overlays if overlay.kind == kind]
        return self.battle.marked(masks[0]) if masks else set()

    def marked(self, icon):
        return {self.battle.label(marker.cell) for marker in self.view.markers if marker.icon == icon}

    @property
    def drops(self):
        return [(self.battle.label(marker.cell), marker.label.key) for marker in self.view.markers]


class Player(Onlooker):
    @property
    def me(self):
        return self.view.units[self.viewer]

    @property
    def cell(self):
        return self.battle.label(self.me.cell)

    @property
    def facing(self):
        return self.me.facing

    @property
    def ap(self):
        return self.me.gauges["ap"].value

    @property
    def hp(self):
        return self.me.gauges["hp"].value

    @property
    def damage_taken(self):
        return self.me.gauges["hp"].max - self.hp

    @property
    def in_hand(self):
        """The gun's id and its rounds."""
        guns = (item for item in self.me.items if item.in_hand)
        return next(((it.name.key.removeprefix("arena-weapon-"), it.charges.value) for it in guns), None)

    @property
    def belt(self):
        """How many they carry of each item that can be used."""
        return {item.action.removeprefix("use_"): item.count for item in self.me.items if item.action}

    @property
    def badges(self):
        return self.me.badges or []

    @property
    def in_ambush(self):
        return any(status.key == "arena-status-frozen" for status in self.me.statuses)

    @property
    def open_actions(self):
        return {option.action for option in self.view.prompt.options if option.enabled}

    @property
    def reach(self):
        return set(map(self.battle.label, self.option("move").params[0].choices))

    def aims_of(self, item):
        return set(map(self.battle.label, self.option(f"use_{item}").params[0].choices))

    def option(self, action):
        return next(option for option in self.view.prompt.options if option.action == action)

    def order(self, action, *labels, target=None, cell=None, **args):
        """An Action, with its path and its cell given as labels, and its target by name."""
        if cell:
            args["cell"] = self.battle.cells[cell]
        if labels:
            args["path"] = [self.battle.cells[label] for label in labels]
        if target:
            args["target"] = unit_id(_seat(target))
        return Action(action=action, args=args)

    def previews(self, *orders):
        return self.battle.referee.preview(self.viewer, orders)

    def does(self, action, *labels, **args):
        rulings.act(self.battle.referee, self.viewer, self.order(action, *labels, **args), self.battle.now)

    def moves(self, *labels):
        self.does("move", *labels)

    def turns(self, facing):
        self.does("turn", facing=facing)

    def aims_at(self, name):
        self.does("aimed_shot", target=name)

    def snaps_at(self, name):
        self.does("snap_shot", target=name)

    def knifes(self, name):
        self.does("knife", target=name)

    def uses(self, item, cell=None, on=None):
        self.does(f"use_{item}", cell=cell, target=on)

    def ends_turn(self):
        self.does("end_turn")

    def resigns(self):
        self.does("resign")


class Master(Player):
    """Gives commands, and plays their own fighters, who take the letters after the players'."""

    def commands(self, name, /, unit=None, **args):
        """Units and players are given by letter, and a cell by its label."""
        battle = self.battle
        if unit:
            args["unit"] = unit_id(_seat(unit))
        args |= {key: str(_seat(args[key])) for key in ("player", "winner") if key in args}
        if "cell" in args:
            args["cell"] = battle.cells.get(args["cell"], args["cell"])
        action = Action(action=f"gm_{name}", args=args)
        overrides.command(battle.referee, GM_ID, action, battle.now, log=[*battle.referee.written])
        assert_sound(battle.referee.state)

    @property
    def audit(self):
        """Of the latest override."""
        return self.battle.say(self.battle.referee.battle.audit[-1])

    @property
    def shown(self):
        """What the order that waits for a ruling would do."""
        return [self.battle.say(line.text) for line in self.view.prompt.detail]


def _seat(name):
    return ascii_uppercase.index(name)


class _Staged(Arena):
    """The Arena, opening on a given state instead of drawing lots."""

    def __init__(self, rules, state):
        self.content, self.catalogue = rules.content, rules.catalogue
        self._state = state

    def start(self, setup, table):
        return deep_copy(self._state)
