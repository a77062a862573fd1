"""Battles of Frames drawn as text and played with loaded dice, so that a rule's test reads like the rule."""

from contextlib import contextmanager
from random import Random

import pytest

from engine.board.grid import cell_label
from engine.protocol.codec import from_json, to_json
from engine.protocol.events import PUBLIC
from engine.protocol.prompt import Action, checked
from engine.protocol.refusal import Refusal
from engine.protocol.text import verbatim
from engine.rules.context import ActionContext
from engine.rules.setup import Entrant, Setup
from engine.rulesets.frames import Frames
from engine.rulesets.frames.pieces import Base, Company, Frame
from engine.rulesets.frames.roster import make_like
from engine.rulesets.frames.scores import ranking, score
from engine.rulesets.frames.state import Habits, Position, State
from engine.rulesets.frames.systems import loadout_of, systems_in
from locales.speaker import Speaker
from tests.support.rulesets.frames import assert_sound

RULES = Frames()
PLAYERS = "ABCDE"
NAMES = ["Anna", "Boris", "Vera", "Gleb", "Dina"]


def at(label):
    return ord(label[0]) - ord("A"), int(label[1:]) - 1


def drawn(picture, *, systems=None, acted=None, points=None, clock=11, against_gm=False):
    """A battle at the start of a tactical phase.

    "11" and "23" are frames, whose first digit is the player's; 1 to 3 are barricades; "a", "b" and so on
    are the players' bases, and "o" is nobody's. A frame has one gun unless `systems` says otherwise, and so
    rolls two white dice and two red. `acted` gives the defences of those that have had their turn.
    """
    cells = {
        (x, y): mark
        for y, row in enumerate(picture.strip().splitlines())
        for x, mark in enumerate(row.split())
    }
    width, height = (side + 1 for side in max(cells))
    rows = [
        "".join(it if (it := cells[x, y]) in "123" and len(it) == 1 else "." for x in range(width))
        for y in range(height)
    ]
    frames = [_frame(tag, cell, systems or {}, acted or {}) for cell, tag in cells.items() if len(tag) == 2]
    seats = list(range(max(frame.seat for frame in frames) + 1))
    position = Position(
        marks=" ".join(rows),
        scene=against_gm,
        companies=[
            Company(
                seat=seat,
                side=0 if against_gm else seat,
                kit=verbatim("Drawn"),
                points=(points or {}).get(PLAYERS[seat], 5),
                rockets=3,
            )
            for seat in seats
        ],
        frames=sorted(frames, key=lambda frame: frame.tag),
        bases=[
            Base(cell=cell, owner=None if mark == "o" else PLAYERS.index(mark.upper()))
            for cell, mark in cells.items()
            if mark.isalpha()
        ],
        lots=[[[1, 1]] for _ in seats],
        precedence=seats,
        order=seats,
        round=1,
        clock=clock,
        full_clock=11,
        revision=RULES.revision,
    )
    position.order = ranking(position)
    position.mover = next(seat for seat in position.order if position.ready(seat))
    return Played(State(position=position, habits=[Habits() for _ in seats], time_outs=3))


def opened(*kits, on="crossroads", seed=0, clock=11, against_gm=False, rules=RULES):
    """A battle before its deployment, whose dice come from the seed unless they are given."""
    entrants = [Entrant(kit=kit, side=seat) for seat, kit in enumerate(kits)]
    setup = Setup(map=on, entrants=entrants, house_rules={"clock": str(clock)}, scene=against_gm)
    dice = _Dice(Random(seed))
    return Played(rules.start(setup, ActionContext(dice, len(kits))), dice, rules)


@contextmanager
def refused(key):
    with pytest.raises(Refusal) as refusal:
        yield
    assert refusal.value.reason.key == key


def _frame(tag, cell, systems, acted):
    loadout = loadout_of(systems.get(tag, "direct").split())
    return Frame(
        tag=tag,
        seat=int(tag[0]) - 1,
        make=make_like(RULES.content, loadout),
        built=loadout,
        systems=loadout,
        post=cell,
        acted=tag in acted,
        defence=acted.get(tag, 0),
    )


class _Dice:
    """Ones, once the loaded values have run out, unless it has a seed."""

    def __init__(self, rng=None):
        self.loaded, self._rng = [], rng

    def roll(self, sides):
        value = self.loaded.pop(0) if self.loaded else self._rng.randint(1, sides) if self._rng else 1
        assert value <= sides
        return value


class Played:
    """The state is saved and loaded after every change, as a server that keeps dying would have it."""

    def __init__(self, state, dice=None, rules=RULES):
        self.state, self.events, self.rolls = state, [], []
        self._dice, self._rules = dice or _Dice(), rules

    def __getitem__(self, tag):
        return self.position.frame(tag)

    @property
    def position(self):
        return self.state.position

    @property
    def asked(self):
        """Who, and about what."""
        question = self.position.question
        return question and (PLAYERS[question.seat], question.kind)

    @property
    def prompt(self):
        return self.scene(self.asked[0]).prompt

    @property
    def scores(self):
        return [score(self.position, company.seat) for company in self.position.companies]

    @property
    def owners(self):
        return "".join(
            "o" if base.owner is None else PLAYERS[base.owner].lower() for base in self.position.bases
        )

    @property
    def outcome(self):
        return self._rules.outcome(self.state)

    @property
    def log(self):
        return [self.say(event.line.text) for event in self.events if event.line]

    def say(self, text, language="en"):
        return Speaker(language, NAMES)(text).replace("\u2068", "").replace("\u2069", "")

    def scene(self, player=None):
        return self._rules.scene(self.state, PUBLIC if player is None else PLAYERS.index(player))

    def option(self, action):
        return next(option for option in self.prompt.options if option.action == action)

    def anytime(self, player):
        return {option.action: option for option in self.scene(player).anytime}

    def orders(self, player):
        """As their private slate words them."""
        rows = [row for slate in self.scene(player).slates if slate.id == "orders" for row in slate.rows]
        return [f"{row.unit} {self.say(row.note)}" for row in rows]

    def cells(self, action):
        return set(self.option(action).params[0].choices)

    def where(self, tag):
        return cell_label(self[tag].cell, "latin")

    def systems(self, tag):
        return " ".join(systems_in(self[tag].systems))

    def does(self, action, dice=(), by=None, **args):
        """Whoever is asked does. A frame's dice come white first, then blue, green, red and yellow."""
        player = by or self.asked[0]
        scene = self.scene(player)
        answer = checked(
            _action(action, args), [*scene.anytime, *(scene.prompt.options if scene.prompt else [])]
        )
        self._change(
            lambda context: self._rules.act(self.state, PLAYERS.index(player), answer, context), dice
        )

    def attacks(self, frame, target, dice=(), **args):
        self.does("attack", dice, frame=frame, target=target, **args)

    def idles(self, *frames):
        """Each has a turn in which it does nothing."""
        for frame in frames:
            self.does("activate", frame=frame)
            self.does("die_spot", die="none")
            self.does("stay")

    def preview(self, *steps):
        return self._rules.preview(
            self._rules.knowledge(self.state, self.position.question.seat), [_action(*step) for step in steps]
        )

    def times_out(self):
        seat = self.position.question.seat
        self._change(lambda context: self._rules.time_out(self.state, seat, context))

    def resigns(self, player):
        self._change(lambda context: self._rules.resign(self.state, PLAYERS.index(player), context))

    def gm(self, edit, **args):
        action = checked(_action(edit, args), self._rules.edits(self.state))
        return self._change(lambda context: self._rules.edit(self.state, action, context))

    def _change(self, change, dice=()):
        self._dice.loaded, before = list(dice), to_json(self.state)
        context = ActionContext(self._dice, len(self.position.companies))
        try:
            result = change(context)
        except Refusal:
            assert to_json(self.state) == before
            raise
        assert not self._dice.loaded, "fewer dice were rolled than were given"
        self.events, self.rolls = self.events + context.events, [sides for sides, _ in context.rolls]
        self.state = from_json(to_json(self.state), State)
        assert_sound(self.state)
        return result


def _action(name, args=None):
    """Cells are given by their labels."""
    args = dict(args or {})
    for key in ("cell", "goal"):
        if isinstance(args.get(key), str):
            args[key] = at(args[key])
    if isinstance(args.get("path"), str):
        args["path"] = [at(label) for label in args["path"].split()]
    return Action(action=name, args=args)
