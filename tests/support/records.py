"""Finished battles with their records, and what a forger can do to one."""

import random
from functools import cache
from unittest.mock import patch

from engine.battle.log import hash_of
from engine.protocol.events import PUBLIC
from engine.protocol.prompt import Action
from engine.records.record import Record
from engine.rules.dice import SeededDice, commitment, salt_from
from engine.rulesets import RULESETS
from tests.support import playing

CHOICE_IDS = ["first", "второй"]
KINDS = {
    "duel": None,
    "mastered": {"steps": 40},
    "refereed": {"steps": 50, "refereed": True},
    "scene": {"steps": 30, "scene": True},
}


def salted():
    """Gives the battles that begin inside it the salt of CHOICE_IDS."""
    return patch.object(
        playing, "SeededDice", lambda seed, salt: SeededDice(seed=seed, salt=salt_from(CHOICE_IDS))
    )


@cache
def finished(ruleset, kind, seed=3):
    """The Referee of a battle that is over. It is shared, so leave it as it is."""
    rules, rng = RULESETS[ruleset], random.Random(f"{kind}/{seed}")
    with salted():
        if KINDS[kind]:
            return playing.mastered_battle(rules, rng, **KINDS[kind])
        referee = playing.begin(rules, playing.random_setup(rules, rng), rng)
    playing.play_out(referee, rng)
    return referee


def record_of(referee):
    battle = referee.battle
    return Record(
        id=battle.id,
        ruleset=battle.ruleset,
        rules_version=battle.rules_version,
        alphabet=battle.alphabet,
        players=list(range(101, 101 + battle.seats)),
        winners=referee.view(PUBLIC).result.winners,
        commitment=commitment(battle.dice.seed),
        seed=battle.dice.seed,
        choice_ids=CHOICE_IDS,
        salt=battle.dice.salt,
        last_hash=battle.last_hash,
        entries=[entry.plain() for entry in referee.written],
    )


def rechained(record):
    """Covers a forger's tracks: the entries are numbered and hashed anew."""
    record.last_hash = record.commitment
    for n, entry in enumerate(record.entries):
        entry["n"] = n
        record.last_hash = entry["hash"] = hash_of(entry, record.last_hash)
    return record


async def play_on(world, battle, people, rng, actions=playing.MOST_ACTIONS):
    """Random play until the rules end it, through the services. No job runs meanwhile."""
    for _ in range(actions):
        room = await world.services.rooms.get(battle)
        views = {person: room.view_for(person.id) for person in people}
        if not (asked := [person for person in people if views[person].prompt]):
            return
        world.now += rng.uniform(0, 3)
        await does(world, asked[0], battle, playing.random_action(views[asked[0]], rng))


async def does(world, person, battle, action, **args):
    action = Action(action=action, args=args) if isinstance(action, str) else action
    return await world.services.play.act(battle, person.id, world.command_id(person), action)
