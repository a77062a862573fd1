"""The situations in which the labelled orders are given."""

from random import Random

from engine.protocol.prompt import Action
from engine.rules.setup import Entrant, Setup
from engine.rulesets.frames import Frames
from engine.rulesets.rollkeep import RollKeep
from engine.rulesets.stack import Stack
from tests.support import scenes
from tests.support.gear import geared
from tests.support.playing import begin
from tests.support.rulesets import energy_scenes

NAMES = {
    "Анна": ["Анна", "Борис", "Глеб"],
    "Борис": ["Борис", "Анна", "Глеб"],
    "Anna": ["Anna", "Boris", "Gleb"],
    "Boris": ["Boris", "Anna", "Gleb"],
}
"""The seats' names for each value of `player`, who is always seat 0. Only `rk_attack` has a third seat."""

ARENA = {
    "start": ("E5", "n", "J12"),
    "patrol": ("E5", "n", "J12"),
    "sighted": ("B5", "e", "F5"),
    "close": ("E5", "e", "F5"),
}
ENERGY = {
    "knight": ("knight", "C5", "H5"),
    "mage": ("mage", "C5", "H5"),
    "duel": ("duellist", "E5", "F5"),
    "dodge": ("mage", "E5", "F5"),
}


HOUSE = """
    . . . . # . . . . .
    . $ . . # . . . . B
    . . . A | . . . . .
    . . . . # . . . . .
    . . ! . # # # # # #
    . . . . . . . . . .
    . . . . . . . . . .
"""
OPEN = """
    . . . . . . . . . .
    . . C . . . . . . .
    . . A . . . . B . .
    . . . . . . . . . .
    . . . . * . . . . .
    . . . . . . . . . >
"""
BURSTS = {"weapons": {"smg": {"damage": 30, "magazine": 9, "burst": 3}}}
ZONE = {
    "weapons": {
        "ak": {"name": "АК-74", "aliases": ["калаш", "kalash"], "damage": 35, "magazine": 9, "burst": 3}
    },
    "items": {
        "molotov": {
            "name": "Коктейль Молотова",
            "aliases": ["бутылка", "molly"],
            "cost": 5,
            "aim": "cell",
            "range": 5,
            "lob": True,
            "effects": [{"damage": 20}],
        },
        "vodka": {"name": "Водка", "aliases": ["booze"], "cost": 1, "aim": "self", "effects": [{"heal": 5}]},
        "dart": {
            "name": "Sleep Dart",
            "aliases": ["дротик"],
            "aim": "enemy",
            "range": 6,
            "effects": [{"damage": 5}],
        },
    },
}
BELT = dict.fromkeys(("flash", "smoke", "mine", "medkit", "stimulant", "detector"), 1) | {"grenade": 2}
GEARED = {
    # The picture, what is carried and what lies about, and the rest of what `geared` takes.
    "house": (HOUSE, {"grenade": 1}, {"medkit": (1, 3)}, {}),
    "squad": (OPEN, BELT, {}, {"guns": {"A": "smg"}, "goal": "extract", "teams": "AC B", "in_round": 3}),
    "zone": (
        OPEN,
        {"molotov": 2, "vodka": 1, "dart": 1},
        {"vodka": (2, 3)},
        {"guns": {"A": "ak"}, "own": ZONE, "teams": "AC B"},
    ),
}

SEEDED = {
    # The ruleset, map, kits and seed, and what is played first: (seat, action, args), or so many defaults.
    "rk_guard": (RollKeep, "duel", "veteran maestro", 1, []),
    "rk_turn": (RollKeep, "duel", "veteran bruiser", 1, [2, (0, "pass", {}), (1, "pass", {})]),
    "rk_attack": (RollKeep, "duel", "maestro bruiser acrobat", 13, [3]),
    "st_declare": (Stack, "forest", "spearman knight", 1, []),
    "st_answer": (Stack, "gate", "knight rogue", 1, [(1, "attack", {"target": "u1"})]),
    "st_wait": (Stack, "field", "spearman knight", 1, [(0, "wait", {}), (1, "distract", {})]),
    "st_margin": (
        Stack,
        "field",
        "spearman knight",
        30,
        [(0, "attack", {"target": "u2", "stance": 6}), (1, "block", {})],
    ),
    "fr_pick": (Frames, "crossroads", "line fist", 1, [31]),
    "fr_dice": (Frames, "crossroads", "line fist", 1, [19]),
    "fr_hit": (Frames, "crossroads", "line fist", 1, [14]),
    "fr_clock": (Frames, "crossroads", "line fist", 1, [28]),
}


def build(situation, alphabet="cyrillic"):
    """A Referee at which seat 0 is asked."""
    if situation in GEARED:
        return _geared(*GEARED[situation], alphabet)
    if situation in SEEDED:
        return _seeded(*SEEDED[situation], alphabet)
    return (_arena if situation in ARENA else _energy)(situation, alphabet)


def _picture(catalogue, name, **marks):
    rows = [list(row) for row in next(card for card in catalogue.maps if card.id == name).rows]
    for mark, label in marks.items():
        rows[int(label[1:]) - 1][ord(label[0]) - ord("A")] = mark
    return "\n".join(map("".join, rows))


def _arena(situation, alphabet):
    mine, facing, theirs = ARENA[situation]
    fresh = situation == "start"
    battle = scenes.scene(
        _picture(scenes._ARENA.catalogue, "yard", A=mine, B=theirs),
        facing={"A": facing, "B": "n" if theirs == "J12" else "w"},
        unarmed="AB" if fresh else "",
        in_round=1 if fresh else 2,
        dice=[1] * 40,
        alphabet=alphabet,
    )
    if not fresh:
        battle.referee.state.fighters[0].guns[0].rounds = 4
    return battle.referee


def _energy(situation, alphabet):
    kit, mine, theirs = ENERGY[situation]
    battle = energy_scenes.scene(
        _picture(energy_scenes.ENERGY.catalogue, "glade", A=mine, B=theirs),
        kits={"A": kit, "B": "knight"},
        dice=None,
        terms={"alphabet": alphabet},
        hp={"A": 80},
        energy={"A": 85 if kit == "knight" else 80},
    )
    if situation == "dodge":
        battle.A.ends_turn()
        battle.B.does("weapon_attack A")
    return battle.referee


def _geared(picture, carried, lying, terms, alphabet):
    terms = {"own": BURSTS, **terms}
    battle = geared(
        picture, items={"A": carried}, hp={"A": 60, "B": 100, "C": 60}, dice=None, alphabet=alphabet, **terms
    )
    for item, cell in lying.items():
        battle.referee.state.change_for_all(
            lambda known, cell=cell, item=item: known.with_items(cell, {item: 1})
        )
    return battle.referee


def _seeded(ruleset, on, kits, seed, steps, alphabet):
    rules = ruleset()
    entrants = [Entrant(kit=kit, side=seat) for seat, kit in enumerate(kits.split())]
    house = {rule.id: rule.default for rule in rules.catalogue.house_rules}
    referee = begin(rules, Setup(map=on, entrants=entrants, house_rules=house), Random(seed), alphabet)
    for step in steps:
        if isinstance(step, int):
            for _ in range(step):
                seat = min(referee.battle.clocks.running)
                referee.act(seat, referee.view(seat).prompt.default, 0)
        else:
            referee.act(step[0], Action(action=step[1], args=step[2]), 0)
    assert 0 in referee.battle.clocks.running
    return referee
