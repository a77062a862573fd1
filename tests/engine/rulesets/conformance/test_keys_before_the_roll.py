"""In Frames a key names its target before any die is rolled, and its odds are exact all the same.

They are those of a player who then gives the dice and the move to the attack. The odds after the roll, on
which such a player chooses, are checked against play in test_keys.py.
"""

from collections import Counter
from functools import cache
from itertools import product
from math import sqrt
from random import Random

import pytest

from engine.protocol.codec import deep_copy
from engine.protocol.prompt import Action
from engine.rules.context import ActionContext
from engine.rules.dice import SeededDice
from engine.rulesets import RULESETS
from engine.rulesets.frames import slates
from engine.rulesets.frames.actions import ACTIONS, aiming
from engine.rulesets.frames.advice.aims import AimPlanner
from engine.rulesets.frames.combat import odds_from
from engine.rulesets.frames.names import percent
from engine.rulesets.frames.pieces import Rolled
from engine.rulesets.frames.walking import destinations
from tests.support import keys
from tests.support.moments import load, records
from tests.support.rulesets import frames_scenes

RULES = RULESETS["frames"]
TRIALS = 400
BEHIND_A_BARRICADE = """
    11 .  .  .  .  .  .  .  .  +  21
    .  .  .  .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  .  .  .
"""


class Attacker:
    """Tries every cell and every sharing of the dice of a frame that has rolled."""

    def __init__(self, state):
        self._position = deep_copy(state.position)
        # A frame that was called to defend itself attacks once it is alone in having a turn to finish.
        self._turn = self._position.turns[-1]
        self._position.turns, self._turn.step, self._turn.guarded = [self._turn], "dice", False
        self.dice = self._turn.dice
        self._fit = [sorted(self._turn.candidates(slot)) for slot in ("move", "attack")]
        self._cells, self._odds, self._best = map(cache, (self._cells, self._odds, self._best))

    def choice(self, faces):
        """The best odds, the cell that gives them, and the places of the dice for the move and the attack."""
        sharings = [
            (move, attack) for move, attack in product([None, *self._fit[0]], self._fit[1]) if move != attack
        ]
        rated = (
            (*self._best(0 if move is None else faces[move], faces[attack]), move, attack)
            for move, attack in sharings
        )
        return max(rated, key=lambda choice: choice[0])

    def chance(self):
        """Over every roll. Of the dice of one colour but white, only the best can matter."""
        groups = {}
        for place, die in enumerate(self.dice):
            if place in self._fit[0] + self._fit[1]:
                groups.setdefault(place if die.colour == "white" else die.colour, []).append(place)
        bests = [
            Counter(map(max, product(*(range(1, self.dice[place].sides + 1) for place in places)))).items()
            for places in groups.values()
        ]
        total = rolls = 0
        for roll in product(*bests):
            faces, ways = {}, 1
            for places, (face, count) in zip(groups.values(), roll, strict=True):
                faces |= dict.fromkeys(places, face)
                ways *= count
            total += ways * self.choice(faces)[0]
            rolls += ways
        return total / rolls

    def _best(self, move, attack):
        return max((self._odds(attack, cell), cell) for cell in self._cells(move))

    def _cells(self, move):
        self._give("move", move)
        return [self._position.actor.cell, *self._position.field.cells(destinations(self._position))]

    def _odds(self, attack, cell):
        self._give("attack", attack)
        return odds_from(self._position, cell) or 0

    def _give(self, slot, value):
        self._turn.dice, self._turn.slots = [Rolled("white", 8, value)], {slot: 0}


def shown_odds(state, seat, attack):
    return RULES.preview(RULES.knowledge(state, seat), [attack]).odds


def check_keys(state, seat, rng):
    """Those of one frame: each key on its row, and one way of attacking each enemy. Gives their odds."""
    prompt = RULES.scene(state, seat).prompt
    row = rng.choice(prompt.slates[0].rows)
    taps = [tap for tap in row.taps if tap.action == "attack"]
    ways = next(option for option in prompt.options if option.action == "attack").workable
    attacks = [tap.args for tap in taps] + [
        {"frame": row.unit, "target": way["target"][0], "range": rng.choice(way["range"])}
        for way in ways
        if way["frame"] == [row.unit]
    ]
    found = []
    for args in attacks:
        attack, context = (
            Action("attack", args),
            ActionContext(SeededDice(seed="", salt=""), RULES.seats(state)),
        )
        after = deep_copy(state)
        ACTIONS.by_name["attack"].change(after.position, context, args)
        found.append(Attacker(after).chance())
        assert shown_odds(state, seat, attack) == pytest.approx(found[-1], abs=1e-4), f"wrong odds: {args}"
    for tap, odds in zip(taps, found, strict=False):
        assert tap.label.args["odds"] in {percent(odds - 1e-4), percent(odds + 1e-4)}, (
            f"wrong key: {tap.args}"
        )
    return found


@cache
def aiming_moments():
    """Each as its state and its seat. In the last, the frame has been called upon to defend itself."""
    moments = [moment for record in records(RULES) for moment in record.moments]
    picks = [moment for moment in moments if moment.action.action in ("attack", "activate", "pass")]
    called = frames_scenes.drawn(BEHIND_A_BARRICADE, systems={"11": "artillery", "21": "direct"})
    called.attacks("11", "21", dice=[4, 4, 5, 5])
    called.does("move", path=[(2, 0)])
    assert called.position.question.kind == "aim"
    return [
        *((load(RULES, pick.saved).state, pick.seat) for pick in Random(1).sample(picks, 10)),
        (called.state, 1),
    ]


def test_the_odds_on_a_key_and_in_a_preview_are_exact_for_each_target(rng):
    checked_odds = [check_keys(state, seat, rng) for state, seat in aiming_moments()]

    assert sum(len(set(odds)) > 1 for odds in checked_odds) >= 3


@pytest.mark.parametrize(("module", "caught"), [(aiming, "wrong odds"), (slates, "wrong key")])
def test_the_check_catches_odds_that_are_only_an_estimate(module, caught, rng, monkeypatch):
    def estimate(position, frame, aim):
        return AimPlanner(position, frame).of(aim).forecast.damage

    monkeypatch.setattr(module, "chance_of_damage", estimate)

    with pytest.raises(AssertionError, match=caught):
        [check_keys(state, seat, rng) for state, seat in aiming_moments()]


def test_a_player_who_gives_the_dice_to_the_attack_does_damage_as_often_as_the_key_said():
    state = frames_scenes.drawn(BEHIND_A_BARRICADE, systems={"11": "direct"}, acted={"21": 1}).state
    attack, hits, attacker = Action("attack", {"frame": "11", "target": "21", "range": "direct"}), 0, None
    for trial in range(TRIALS):
        context = ActionContext(SeededDice(seed=f"{trial:04x}", salt=""), 2)
        RULES.act(after := deep_copy(state), 0, attack, context)
        attacker = attacker or Attacker(after)
        _, cell, move, die = attacker.choice([die.value for die in after.position.turn.dice])
        for slot, place in (("move", move), ("attack", die)):
            RULES.act(
                after, 0, Action(f"die_{slot}", {"die": "none" if place is None else str(place)}), context
            )
        ending = Action("stay") if cell == after.position.actor.cell else Action("move", {"path": [cell]})
        RULES.act(after, 0, ending, context)
        hits += any(strike.amount for strike in keys.strikes(context))

    odds = shown_odds(state, 0, attack)
    assert 0.2 < odds < 0.8
    assert hits / TRIALS == pytest.approx(odds, abs=3 * sqrt(odds * (1 - odds) / TRIALS))
