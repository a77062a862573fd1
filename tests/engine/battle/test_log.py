"""The log and its chain of hashes."""

import hashlib
import json

import pytest
from msgspec.structs import replace

from engine.battle.log import Entry
from engine.protocol.codec import from_plain
from tests.support.scenes import HIT, MISS, scene


@pytest.fixture
def battle():
    battle = scene("A . . B", hp={"B": 45}, dice=MISS + HIT)
    battle.A.snaps_at("B")
    battle.time_runs_out()
    battle.B.ends_turn()
    battle.A.moves("B1")
    battle.A.snaps_at("B")
    return battle


def published(battle):
    return [json.loads(json.dumps(entry.plain())) for entry in battle.referee.written]


def last_hash(start, entries):
    """As somebody with only the published record would work it out."""
    for entry in entries:
        body = {name: value for name, value in entry.items() if name != "hash"}
        text = start + json.dumps(body, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
        start = hashlib.sha256(text.encode()).hexdigest()
    return start


def test_the_log_says_who_did_what_and_with_which_dice(battle):
    assert [(entry.n, entry.seat, entry.action, entry.dice) for entry in battle.referee.written] == [
        (0, None, "start", []),
        (1, 0, "snap_shot", [(6, 1), (6, 2)]),
        (2, 0, "time_out", []),
        (3, 1, "end_turn", []),
        (4, 0, "move", []),
        (5, 0, "snap_shot", [(6, 6), (6, 5)]),
    ]


def test_the_chain_runs_from_the_commitment_to_the_hash_in_the_result(battle):
    view = battle.public.view

    assert hashlib.sha256(bytes.fromhex(view.result.seed)).hexdigest() == view.commitment
    assert last_hash(view.commitment, published(battle)) == view.result.last_hash


@pytest.mark.parametrize("change", [{"dice": [(6, 6), (6, 6)]}, {"seat": 1}, {"at_ms": 1}, {"events": []}])
def test_changing_an_entry_changes_its_hash(battle, change):
    first, second, *_ = battle.referee.written

    assert second.chained_to(first.hash).hash == second.hash
    assert replace(second, **change).chained_to(first.hash).hash != second.hash


def test_an_entry_read_back_from_storage_hashes_the_same(battle):
    previous = battle.public.view.commitment

    for stored in published(battle):
        previous = from_plain(stored, Entry).chained_to(previous).hash
        assert previous == stored["hash"]
