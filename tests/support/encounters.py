"""An encounter's file that uses every key, and a way to play an encounter with no server."""

from random import Random

from msgspec.structs import replace

from engine.battle import effects
from engine.battle.gm.endings import scene_winners
from engine.lobby.encounters import alone_against
from engine.protocol.events import GM
from engine.protocol.prompt import Action, checked
from engine.protocol.text import verbatim
from engine.rules.content_overlay import extended
from engine.rules.context import ActionContext
from engine.rules.dice import SeededDice
from engine.rules.encounter import Enemy
from engine.rules.setup import Entrant, Setup
from engine.rulesets import RULESETS

MILL = '''rules = "arena"
name = "Old mill"
kit_set = "field"
map = """
SS..#...
....#..$
....#...
....#...
....D...
....#...
....#...
....#...
"""
opening = """
The wheel turns.

[kits] = <b>not</b> a table.
"""
ending = "The wheel stops."
notes = "He hides the flour."

[[enemies]]
kit = "medic"
name = "Miller"
cell = "G2"
facing = "North-East"
health = 40
loot = ["medkit", "medkit"]
conduct = "guard"

[[enemies]]
kit = "scout"
cell = "H8"
route = ["F8", "F6"]
arrives = "call"
party = 2

[[loot]]
cell = "a4"
item = "grenade"
'''


class Staged:
    """An encounter in a referee's hands, with the computer answering for whomever it is asked to."""

    def __init__(self, encounter, party=1, seed=0):
        shipped, self.chance = RULESETS[encounter.rules], Random(seed)
        terms = alone_against(encounter, shipped)
        self.rules = extended(shipped, terms.content)
        kits = list(terms.own.get("kit_set", {}).get("kits") or (kit.id for kit in shipped.catalogue.kits))
        entrants = [Entrant(kits[(seed + seat) % len(kits)], 0) for seat in range(party)]
        setup = Setup(terms.map, entrants, terms.house_rules, True, terms.encounter.for_party(party))
        dice = SeededDice(seed=f"{seed:064x}", salt="")
        self.party, self.context = party, lambda: ActionContext(dice, self.rules.seats(self.state))
        self.state = self.rules.start(
            replace(setup, revision=self.rules.revision), ActionContext(dice, party)
        )

    @property
    def scene(self):
        return self.rules.scene(self.state, GM)

    @property
    def round(self):
        return self.rules.enemy_rules.round_of(self.state)

    @property
    def winners(self):
        return scene_winners(self.scene, self.party, self.rules.expects_enemies(self.state))

    def unit(self, name):
        return next(unit for unit in self.scene.units if unit.name == verbatim(name))

    def edit(self, name, **args):
        effects.apply(self.rules, self.state, None, Action(f"gm_{name}", args), self.context())

    def step(self, level=None):
        """With no level, the party only lets its turns go by."""
        rules, seat = self.rules, max(self.rules.waiting(self.state))
        known = rules.knowledge(self.state, seat)
        prompt = rules.describe(known).prompt
        if seat >= self.party:
            role = rules.enemy_at(self.state, seat) or Enemy("")
            action = rules.decide_as(known, role, "normal", self.chance)
        else:
            action = rules.decide(known, level, self.chance) if level and seat != GM else prompt.default
        effects.apply(rules, self.state, seat, checked(action, prompt.options), self.context())

    def plays_until(self, round_, level=None):
        while self.round < round_ and self.winners is None:
            self.step(level)
        return self
