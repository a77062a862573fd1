"""A scene's enemies under every ruleset: prepared, hidden, waiting, and saved again."""

from contextlib import suppress
from copy import copy
from random import Random

import pytest
from msgspec.structs import replace

from engine.battle import effects, waits
from engine.battle.gm import overrides
from engine.battle.gm.endings import scene_winners
from engine.battle.log import lines_for
from engine.battle.views import commanded_seat
from engine.protocol.codec import to_json
from engine.protocol.events import GM, PUBLIC
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Track
from engine.protocol.text import phrase, verbatim
from engine.rules.content_overlay import extended
from engine.rules.encounter import Encounter, Enemy
from engine.rulesets import RULESETS
from engine.rulesets.arena import hiding, memory
from locales import LANGUAGES
from locales.speaker import Speaker
from tests.support.playing import GM_ID, asked_in, begin, random_action, random_setup

PARTY = (PUBLIC, 0, 1)
WOLF = verbatim("Wolf")
CLOSET = ["S.S...#...", "......#...", "..##..#...", "......####", *["..#......."] * 2, *["S........S"] * 2]
"""Nobody can see into its north-east corner."""
MONSTERS = {
    "arena": {"health": 2000, "knife": 30},
    "energy": {"health": 2000},
    "stack": {"health": 900, "weapon": "fangs"}
    | dict.fromkeys(("reaction", "wits", "attack", "dodge", "block"), 2),
    "rollkeep": {"health": 30, "weapon": "fangs"}
    | dict.fromkeys(("brawn", "finesse", "wits", "resolve", "panache"), 2),
}
FANGS = {"stack": {"multiplier": 1}, "rollkeep": {"rolled": 1, "kept": 1}}


def stocked(rules):
    """With a monster where the rules have any, and for the Arena with gear and a map that can hide one."""
    sections = {}
    if rules.id in MONSTERS:
        section = "extras" if rules.id == "stack" else "monsters"
        sections[section] = {"wolf": {"name": "Wolf", **MONSTERS[rules.id]}}
    if rules.id in FANGS:
        sections["weapons"] = {"fangs": {"name": "Fangs", "natural": True, **FANGS[rules.id]}}
    if rules.id == "arena":
        rules = extended(rules, rules.kit_sets["field"])
        sections["maps"] = {"closet": {"name": "Closet", "rows": CLOSET}}
    return extended(rules, sections)


def wolf(rules, **fields):
    kit = "wolf" if "wolf" in rules.cast else next(iter(rules.cast))
    return Enemy(**{"kit": kit, "name": WOLF, "cell": (4, 5), **fields})


class Scene:
    def __init__(self, rules, enemies, seed=0, starts=None):
        starts = starts or ([(12, 18), (15, 18)] if rules.id == "frames" else [(1, 0), (1, 1)])
        ground = "closet" if rules.id == "arena" else rules.catalogue.maps[0].id
        setup = random_setup(rules, Random(seed), on=ground)
        setup = replace(setup, scene=True, encounter=Encounter([*starts], enemies))
        self.rules, self.now = rules, 0.0
        self.referee = begin(rules, setup, Random(seed), gm="overseer")
        self.battle = self.referee.battle
        self.commands("resume")

    def commands(self, command, **args):
        referee = self.referee
        overrides.command(referee, GM_ID, Action(f"gm_{command}", args), self.now, log=[*referee.written])

    def answers(self, seat, action):
        self.referee.act(seat if 0 <= seat < self.battle.seats else GM, action, self.now)

    def passes_to(self, round_):
        while self.rules.enemy_rules.round_of(self.referee.state) < round_:
            seat = asked_in(self.battle)[0]
            self.answers(seat, self.referee.view(seat).prompt.default)

    def enemies(self, viewer=GM):
        return [unit for unit in self.referee.view(viewer).units if unit.side == 1]

    def said(self, viewer, language="en"):
        speak = Speaker(language, ["Anna", "Boris"])
        return [speak(line.text) for line in lines_for(viewer, self.referee.written)]

    def shown(self, viewer, probes):
        """All that reaches one of the party, or a spectator."""
        view, feed = self.referee.view(viewer), self.battle.feeds[viewer]
        previews = [self.referee.preview(viewer, [probe]) for probe in probes]
        previews = [replace(preview, then=[*preview.then]) for preview in previews]
        refusals = []
        for probe in probes:
            if not view.prompt or self.referee.preview(viewer, [probe]).refusal:
                with pytest.raises(Refusal) as refused:
                    self.referee.act(viewer, probe, self.now)
                refusals.append(refused.value.reason)
        return to_json([view, feed, previews, refusals, self.battle.next_alarm(), self.battle.seen_at or 0])


def guesses(view, rng):
    """Actions that are on offer, and attacks on units that may not exist."""
    if not view.prompt:
        return [Action("end_turn")]
    units = [f"{letter}{number}" for letter in "uh" for number in (3, 4, 5, 6)] + ["31", "32", "33"]
    aimed = [
        Action(option.action, {param.name: rng.choice(units)})
        for option in view.prompt.options
        for param in option.params
        if param.kind == "unit"
    ]
    return [random_action(view, rng), *aimed[:3]]


def stir_unseen(twin, rng):
    """The GM does what the party must not notice, and plays any hidden enemy whose turn it is."""
    rules, referee = twin.rules, twin.referee
    if rng.random() < 0.1:
        where = {"cell": (4, 4)} if rules.marks else {}
        with suppress(Refusal):
            twin.commands("reserve", kit=wolf(rules).kit, name="Wolf", **where)
            if rng.random() < 0.5:
                twin.commands("undo")
    lurkers = [unit for unit in twin.enemies() if unit.cell and unit.cell[0] > 6 and unit.cell[1] < 3]
    if rules.id == "arena" and lurkers and rng.random() < 0.2:
        lurker = rng.choice(lurkers)
        with suppress(Refusal):
            command, args = rng.choice(
                [
                    ("hp", {"unit": lurker.id, "value": rng.choice([0, 5])}),
                    ("face", {"unit": lurker.id, "facing": "n"}),
                    ("kick", {"player": str(lurker.seat)}),
                    *[("spawn", {"kit": "medic", "cell": (rng.randint(7, 9), rng.randint(0, 2))})] * 3,
                ]
            )
            twin.commands(command, **args)
    while is_lurker(twin, seat := commanded_seat(twin.battle)):
        turns = Action("turn", {"facing": rng.choice("nesw")})
        if referee.preview(GM, [turns]).refusal or rng.random() < 0.5:
            twin.answers(seat, Action("end_turn"))
        else:
            twin.answers(seat, turns)
            if rng.random() < 0.3:
                twin.commands("undo")


def is_lurker(scene, seat):
    role = scene.rules.id == "arena" and seat is not None and scene.rules.enemy_at(scene.referee.state, seat)
    return bool(role) and role.cell[0] > 6 and role.cell[1] < 3


def compare_twins(rules, seed, known=2, steps=60):
    """Gives the twin in which there is more than the party knows of."""
    rng = Random(seed)
    common = [wolf(rules), wolf(rules, kit=next(iter(rules.cast)), cell=(0, 7), arrives=2)][:known]
    lurking = wolf(rules, cell=(8, 1), arrives=1 if rules.id == "arena" else None)
    more = [lurking, wolf(rules, arrives=50), *common, replace(lurking, cell=(9, 0))]
    plain, twin = Scene(rules, common, seed), Scene(rules, more, seed)
    for _ in range(steps):
        for stirs in (False, True):
            if stirs:
                stir_unseen(twin, rng)
            for viewer in PARTY:
                probes = guesses(plain.referee.view(viewer), rng)
                assert twin.shown(viewer, probes) == plain.shown(viewer, probes), "a hidden enemy leaks"
        if not plain.battle.clocks.running:
            break
        seat = rng.choice(asked_in(plain.battle))
        action, runs_out = random_action(plain.referee.view(seat), rng), rng.random() < 0.05
        for scene in (plain, twin):
            scene.now = scene.battle.next_alarm() if runs_out else scene.now + 1
            if runs_out:
                waits.tick(scene.referee, scene.now)
                scene.now = scene.battle.next_alarm()
                waits.tick(scene.referee, scene.now)
            else:
                with suppress(Refusal):
                    scene.answers(seat, action)
    for viewer in PARTY:
        assert twin.said(viewer) == plain.said(viewer), "a hidden enemy leaks"
    return twin


@pytest.mark.parametrize(("seed", "known"), [(0, 0), (1, 2), (2, 2)])
def test_twin_scenes_that_differ_by_hidden_and_waiting_enemies_agree_for_the_party(rules, seed, known):
    twin = compare_twins(stocked(rules), seed, known, steps=40 if known else 16)

    assert len(twin.rules.encounter_of(twin.referee.state).enemies) > known
    for step in effects.rerun(twin.rules, twin.referee.written):
        assert step.context.events == step.entry.events
    assert step.state == twin.referee.state
    assert all(all(twin.said(GM, language)) for language in LANGUAGES)


def test_the_twins_catch_a_count_of_those_who_wait(rules):
    honest = stocked(rules)
    leaky = copy(honest)
    leaky.knowledge = lambda state, viewer: (honest.knowledge(state, viewer), len(state.enemies.waiting))
    leaky.preview = lambda known, actions: honest.preview(known[0], actions)
    leaky.describe = lambda known: replace(
        honest.describe(known[0]), tracks=[Track("round", phrase("leak"), known[1])]
    )

    with pytest.raises(AssertionError, match="a hidden enemy leaks"):
        compare_twins(leaky, 1)


@pytest.mark.parametrize("kept", ["number", "alias"])
def test_the_twins_catch_an_enemy_that_keeps_its_place_in_the_gms_list(monkeypatch, kept):
    def unveil(state, fighter):
        own = {"number": fighter.seat + 1, "alias": fighter.alias}[kept]
        hiding.unveil(state, fighter)
        setattr(fighter, kept, own)

    monkeypatch.setattr(memory, "unveil", unveil)

    with pytest.raises(AssertionError, match="a hidden enemy leaks"):
        compare_twins(stocked(RULESETS["arena"]), 1)


def test_reinforcements_come_in_their_round_or_at_the_gms_word(rules):
    rules = stocked(rules)
    scene = Scene(rules, [wolf(rules, arrives=None), wolf(rules, arrives=3), wolf(rules, arrives=None)])
    scene.passes_to(2)
    assert scene.enemies() == []

    scene.passes_to(3)
    assert len(scene.enemies()) == 1

    scene.commands("call", whom="3")
    with pytest.raises(Refusal):
        scene.commands("call", whom="3")
    scene.commands("call", whom="all")
    speak = Speaker("en", ["Anna", "Boris"])
    assert len({speak(unit.name) for unit in scene.enemies()}) == 3

    scene.commands("undo", count=2)
    assert len(scene.enemies()) == 1


@pytest.mark.parametrize("ruleset", ["arena", "energy", "frames"])
def test_those_who_wait_are_on_the_gms_board_until_they_come(ruleset):
    rules = stocked(RULESETS[ruleset])
    scene = Scene(rules, [wolf(rules, arrives=2), wolf(rules, cell=(5, 5), arrives=None)])

    def drawn(viewer):
        markers = scene.referee.view(viewer).markers
        return [(one.cell, one.value, Speaker("en")(one.label)) for one in markers if one.icon == "reserve"]

    assert drawn(GM) == [((4, 5), 2, "Wolf, round 2"), ((5, 5), None, "Wolf 2, at your word")]
    assert drawn(0) == drawn(PUBLIC) == []
    scene.passes_to(2)
    assert [cell for cell, *_ in drawn(GM)] == [(5, 5)]


def test_the_gm_is_not_told_that_one_side_is_left_while_more_are_due(rules):
    rules = stocked(rules)
    scene = Scene(rules, [wolf(rules), wolf(rules, arrives=2), wolf(rules, arrives=None)])

    scene.commands("hp", unit=scene.enemies()[0].id, value=0)
    assert not scene.battle.one_side_left
    assert scene_winners(scene.referee.view(GM), 2, rules.expects_enemies(scene.referee.state)) is None

    scene.passes_to(2)
    scene.commands("hp", unit=next(unit.id for unit in scene.enemies() if not unit.out), value=0)
    assert scene.battle.one_side_left


def test_a_running_scene_gives_an_encounter_from_which_the_same_one_begins(rules):
    rules = stocked(rules)
    prepared = [
        wolf(rules, conduct="hunt", loot={"key": 1}),
        wolf(rules, cell=(3, 6)),
        wolf(rules, arrives=5),
    ]
    scene = Scene(rules, prepared)
    scene.commands("hp", unit=scene.enemies()[1].id, value=0)
    scene.commands("hp", unit=scene.enemies()[0].id, value="-1")
    scene.commands("spawn", kit=wolf(rules).kit, name="Cub", **({"cell": (0, 5)} if rules.marks else {}))
    scene.passes_to(2)

    saved = rules.encounter_of(scene.referee.state)

    assert [(enemy.name, enemy.arrives, enemy.conduct, enemy.loot) for enemy in saved.enemies] == [
        (WOLF, 1, "hunt", {"key": 1}),
        (verbatim("Cub"), 1, None, {}),
        (WOLF, 4, None, {}),
    ]
    assert len(saved.starts) == (2 if rules.marks else 0)
    again = Scene(rules, saved.enemies, starts=saved.starts)
    assert rules.encounter_of(again.referee.state) == saved


@pytest.mark.parametrize("ruleset", MONSTERS)
def test_a_monster_has_its_own_health_and_is_no_kit(ruleset):
    rules = stocked(RULESETS[ruleset])

    [monster] = Scene(rules, [Enemy("wolf", cell=(4, 5))]).enemies()

    health = MONSTERS[ruleset]["health"]
    assert (monster.name, monster.gauges["hp"].value, monster.gauges["hp"].max) == (WOLF, health, health)
    assert "wolf" not in [kit.id for kit in rules.catalogue.kits]


def test_an_enemy_of_any_health_is_worn_down_by_the_computer_and_healed_by_the_gm(rules):
    rules, rng = stocked(rules), Random(0)
    scene = Scene(rules, [wolf(rules, health=700, cell=(12, 13) if rules.id == "frames" else (3, 1))])

    def health():
        gauge = scene.enemies()[0].gauges["hp"]
        return gauge.value, gauge.max

    assert health() == (700, 700)
    while health()[0] == 700 and scene.battle.entries < 300:
        seat = asked_in(scene.battle)[0]
        fights = rules.decide(scene.referee.knowledge(seat), "normal", rng) if seat in PARTY else None
        scene.answers(seat, fights or scene.referee.view(seat).prompt.default)
    assert 400 < health()[0] < 700

    for _ in range(40):
        if health()[0] < 700:
            scene.commands("hp", unit=scene.enemies()[0].id, value="+6")
    assert min(health()) >= 700


@pytest.mark.parametrize("ruleset", ["energy", "stack", "rollkeep", "frames"])
def test_where_nothing_lies_on_the_field_the_journal_names_the_loot_once(ruleset):
    rules = stocked(RULESETS[ruleset])
    scene = Scene(rules, [wolf(rules, loot={"key": 2})])
    assert not any("key" in line for line in scene.said(PUBLIC))

    scene.commands("hp", unit=scene.enemies()[0].id, value=0)
    scene.passes_to(2)

    assert len([line for line in scene.said(PUBLIC) if line.endswith("leaves loot: key ×2.")]) == 1


@pytest.mark.parametrize("natural", [False, True])
def test_in_roll_and_keep_teeth_cannot_be_knocked_away(natural):
    fangs = {"name": "Fangs", "natural": natural, **FANGS["rollkeep"]}
    rules = extended(stocked(RULESETS["rollkeep"]), {"weapons": {"fangs": fangs}})

    state = Scene(rules, [wolf(rules)]).referee.state

    assert state.heroes[-1].lockable != natural
