"""Whatever legal items and maps a group brings, every battle with them ends, replays and verifies."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from pydantic import ValidationError

from engine.battle import effects
from engine.protocol.codec import deep_copy
from engine.protocol.events import GM
from engine.records.verify import verify
from engine.rules.computer import LEVELS
from engine.rules.content_overlay import extended
from engine.rules.setup import Entrant, Setup
from engine.rulesets import RULESETS
from engine.rulesets.arena.content import Map
from engine.rulesets.arena.content.items import STATUSES, Item
from engine.uploads.reading import read_content
from engine.uploads.writing import as_toml
from locales import LANGUAGES
from locales.speaker import Speaker
from tests.support import playing
from tests.support.gear import ARENA
from tests.support.records import record_of, salted
from tests.support.scenes import assert_sound

BATTLES = 16


def any_effect(rng):
    amount = rng.choice([1, 30, 200, "d6", "4d6+20", "2d20-1"])
    return rng.choice(
        [
            {"damage": amount},
            {"damage": amount},
            {"heal": amount},
            {"ap": rng.choice([-10, -1, 2, 10])},
            {"armour": rng.randint(1, 50)},
            {"status": rng.choice(STATUSES), "turns": rng.randint(1, 4)},
            {"cure": rng.choice(STATUSES)},
            {"smoke": rng.randint(1, 3)},
            {"detect": rng.randint(1, 20)},
        ]
    )


def any_item(rng):
    effects = [any_effect(rng) for _ in range(rng.randint(1, 3))]
    item = {
        "aim": rng.choice([None, "self", "ally", "enemy", "cell", "cell"]),
        "cost": rng.randint(0, 6),
        "range": rng.choice([1, 3, 40]),
        "lob": rng.random() < 0.5,
        "to_hit": rng.choice([None, 2, 7, 12]),
        "radius": rng.choice([0, 0, 1, 5]),
        "effects": [*effects[2:], {"trap": effects[:2]}] if rng.random() < 0.3 else effects,
    }
    return {key: value for key, value in item.items() if value is not None}


def any_map(rng):
    width, height = rng.randint(8, 11), rng.randint(8, 11)
    marks = rng.choices(".#+D$!?", [50, 8, 2, 6, 5, 3, 5], k=width * height)
    for mark, place in zip("OSSSS", rng.sample(range(len(marks)), 5), strict=True):
        marks[place] = mark
    return {"rows": ["".join(marks[start : start + width]) for start in range(0, len(marks), width)]}


def legal(model, make, rng):
    while True:
        with suppress(ValidationError):
            model.model_validate(made := make(rng))
            return made


def any_rules(rng):
    """Read from a file, as a group's are."""
    items = {f"вещь {n}": legal(Item, any_item, rng) for n in range(8)}
    gun = {"damage": 40, "burst": rng.randint(2, 5), "range": rng.randint(1, 9), "quiet": rng.random() < 0.5}
    belts = ({item: rng.randint(1, 3) for item in rng.sample(list(items), 5)} for _ in range(3))
    sections = {
        "loot": rng.sample([*items, *ARENA.content.items], 4),
        "noise": rng.random() < 0.7,
        "numbers": {"ring_round": 5, "last_round": 12},
        "weapons": {"gun": gun},
        "items": items,
        "kits": {f"kit{n}": {"main": "gun", "items": belt} for n, belt in enumerate(belts)},
        "maps": {"own": legal(Map, any_map, rng)},
    }
    reading = read_content(as_toml("arena", "Any", sections), "any.toml", RULESETS, "")
    return extended(ARENA, reading.sections["arena"])


def any_battle(seed):
    """A finished one. In half of them a GM edits and undoes at random, and in some the computer plays."""
    rng = Random(seed)
    rules, seats = any_rules(rng), rng.randint(2, 4)
    entrants = [Entrant(f"kit{rng.randrange(3)}", seat % rng.choice([2, seats])) for seat in range(seats)]
    house = {rule.id: rng.choice(rule.choices).value for rule in rules.catalogue.house_rules}
    with salted():
        setup = Setup(rules.catalogue.maps[-1].id, entrants, house)
        referee = playing.begin(rules, setup, rng, gm="overseer" if seed % 2 else "none")
    now = 0.0
    for step in range(playing.MOST_ACTIONS):
        battle = referee.battle
        if battle.over:
            return referee
        if seed % 2 and step < 80:
            now = playing.meddle(referee, rng, now + 1)
        elif battle.clocks.running:
            seat, action = playing.next_move(referee, rng)
            if seat == 0 and seed % 3 == 0:
                action = rules.decide(rules.knowledge(referee.state, seat), rng.choice(LEVELS), rng)
            viewer = seat if seat < battle.seats else GM
            assert referee.preview(viewer, [action]).refusal is None
            referee.act(viewer, action, now)
        else:
            now = playing.let_time_pass(referee)
        assert_sound(referee.state)
    raise AssertionError("the battle did not end")


@pytest.fixture(scope="module")
def battles():
    return [any_battle(seed) for seed in range(BATTLES)]


def test_every_battle_ends_and_verifies(battles):
    for referee in battles:
        assert verify(record_of(referee), RULESETS).by_rules
        assert effects.rebuilt(referee.rules, referee.written) == deep_copy(referee.state)


def test_all_that_happens_in_them_can_be_put_into_words(battles):
    for language in LANGUAGES:
        speaker = Speaker(language, list("ABCD"), people={playing.GM_ID: "Gleb"})
        for referee in battles:
            assert speaker.encode([referee.rules.catalogue, *(entry.events for entry in referee.written)])


def test_they_try_every_kind_of_action_and_cue(battles):
    entries = [entry for referee in battles for entry in referee.written]
    actions = Counter(entry.action.partition(" ")[0] for entry in entries)
    cues = {event.cue.kind for entry in entries for event in entry.events if event.cue}

    assert {"use_вещь", "burst", "open_door", "search", "gm_undo", "gm_put", "gm_blast"} <= set(actions)
    assert {"throw", "blast", "harm", "heal", "door", "scan", "noise"} <= cues
