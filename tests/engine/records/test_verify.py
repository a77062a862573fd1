"""`verify` accepts what was played, and names the first entry of whatever was not."""

import random
from functools import cache

import pytest

from engine.battle.gm import overrides, rulings
from engine.protocol.prompt import Action
from engine.records.record import Tampered
from engine.records.verify import verify
from engine.rules.dice import commitment
from engine.rulesets import RULESETS
from tests.support.playing import GM_ID, begin, let_time_pass, next_move, random_setup
from tests.support.records import KINDS, finished, rechained, record_of, salted


@pytest.fixture(params=RULESETS)
def ruleset(request):
    return request.param


@pytest.fixture
def record(ruleset):
    return record_of(finished(ruleset, "duel"))


@pytest.fixture
def mastered(ruleset):
    return _mastered(ruleset).model_copy(deep=True)


@cache
def _mastered(ruleset):
    """The GM sets three dice, throws one, takes the setting back, throws again and names a winner."""
    rules, rng = RULESETS[ruleset], random.Random(1)
    with salted():
        referee = begin(rules, random_setup(rules, rng), rng, gm="overseer")
    commands = [
        ("roll", {"dice": "6 6 6"}),
        ("dice", {"dice": "d4"}),
        ("undo", {}),
        ("dice", {"dice": "2d6"}),
    ]
    for name, args in [*commands, ("end", {"winner": "1"})]:
        overrides.command(
            referee, GM_ID, Action(action=f"gm_{name}", args=args), 0, log=list(referee.written)
        )
    return record_of(referee)


def fault(record, **published):
    with pytest.raises(Tampered) as caught:
        verify(record, RULESETS, **published)
    return caught.value


def first(record, having):
    return next(entry for entry in record.entries[1:] if entry.get(having))


@pytest.mark.parametrize("kind", KINDS)
def test_every_battle_that_was_played_is_accepted(ruleset, kind):
    referee = finished(ruleset, kind)
    record = record_of(referee)

    findings = verify(record, RULESETS, referee.battle.last_hash, record.commitment)

    assert findings.by_rules
    assert findings.drawn == referee.battle.dice.rolled
    assert findings.fixed == sum(entry.fixed for entry in referee.written)


def test_a_battle_of_time_outs_and_lapsed_rulings_is_accepted(ruleset):
    rules, rng = RULESETS[ruleset], random.Random(2)
    with salted():
        referee = begin(rules, random_setup(rules, rng), rng, gm="overseer", refereed=True)
    rulings.act(referee, *next_move(referee, rng), 0)
    while not referee.battle.over:
        let_time_pass(referee)

    assert {"gm_approve", "time_out", "close"} <= {entry.action for entry in referee.written}
    record = record_of(referee)
    assert verify(record, RULESETS).by_rules

    # Not every battle waits for its GM, so only the published hash can show that this one did.
    published = record.entries.pop()["hash"]
    assert verify(rechained(record), RULESETS).by_rules
    assert f"entry {len(record.entries)}" in str(fault(record, last_hash=published))


@pytest.mark.parametrize(("cover", "why"), [(lambda it: it, "its hash"), (rechained, "the seed gives")])
def test_a_changed_die_is_named(record, cover, why):
    entry = first(record, "dice")
    sides, value = entry["dice"][0]
    entry["dice"][0] = [sides, value % sides + 1]

    found = fault(cover(record))

    assert found.entry == entry["n"]
    assert why in str(found)


@pytest.mark.parametrize("action", ["resign", "fly", "gm_skip", "start", "close", "talk", "ruled"])
def test_a_changed_action_is_named_though_the_chain_is_made_anew(record, action):
    entry = first(record, "dice")
    entry["action"] = action

    assert fault(rechained(record)).entry == entry["n"]


def test_a_changed_outcome_is_named_before_a_later_changed_die(record):
    entry = first(record, "events")
    del entry["events"][0]
    next(it for it in reversed(record.entries) if it.get("dice"))["dice"][0][1] = 0

    assert fault(rechained(record)).entry == entry["n"]


def test_a_missing_entry_is_named(record):
    n = first(record, "dice")["n"]
    del record.entries[n]

    assert str(fault(record)).startswith(f"entry {n}: it is missing")
    assert fault(rechained(record)).entry >= n


@pytest.mark.parametrize("cover", [lambda it: it, rechained])
@pytest.mark.parametrize("kept", [0, 1, -1])
def test_a_tail_that_was_cut_off_is_named(record, cover, kept):
    del record.entries[kept:]

    assert f"entry {len(record.entries)}" in str(fault(cover(record)))


def test_an_entry_added_after_the_end_is_named(record):
    count = len(record.entries)
    record.entries.append({"at_ms": 0, "seat": 0, "action": "talk"})

    assert fault(rechained(record)).entry == count


def test_a_changed_seed_is_caught_however_much_is_changed_with_it(record):
    seal, record.seed = record.commitment, "00" * 32
    assert "the record's seal" in str(fault(record))

    record.commitment = commitment(record.seed)
    assert "the seal that you gave" in str(fault(rechained(record), seal=seal))
    assert "the seed gives" in str(fault(record))


def test_the_salt_must_come_from_the_choices(record):
    record.choice_ids = ["other", "ids"]

    assert "salt" in str(fault(record))


def test_changed_winners_are_caught(record, mastered):
    for forged in (record, mastered):
        forged.winners = [0] if forged.winners != [0] else [1]
        assert "winners" in str(fault(forged))


def test_a_change_that_the_rules_allow_is_caught_by_the_published_hash(record):
    published = record.last_hash
    record.entries[1]["at_ms"] += 1

    assert verify(rechained(record), RULESETS).by_rules
    assert "the last hash that you gave" in str(fault(record, last_hash=published))


def test_the_gms_dice_are_used_first_and_go_when_their_setting_is_undone(mastered):
    assert mastered.entries[2]["dice"] == [[4, 4]]
    assert verify(mastered, RULESETS).fixed == 1


def test_a_die_cannot_be_passed_off_as_the_gms(mastered):
    mastered.entries[4] |= {"dice": [[6, 6], [6, 6]], "fixed": 2}

    assert (
        str(fault(rechained(mastered))) == "entry 4: it marks 2 of its dice as the GM's, but the GM had set 0"
    )


def test_a_fixed_die_must_be_the_one_that_the_gm_set(mastered):
    mastered.entries[2]["dice"] = [[4, 1]]

    assert str(fault(rechained(mastered))) == "entry 2: its die 1 shows 1, but the GM set 4"


@pytest.mark.parametrize("n", [1, 2, 3, 5])
def test_an_override_cannot_be_kept_off_the_list(mastered, n):
    del mastered.entries[n]["override"]

    assert fault(rechained(mastered)).entry == n


def test_under_other_rules_the_dice_are_still_checked(record):
    record.rules_version += 1
    assert not verify(record, RULESETS).by_rules

    entry = first(record, "dice")
    entry["dice"][0][1] = 0
    assert fault(rechained(record)).entry == entry["n"]


@pytest.mark.parametrize("junk", [-1, [[0, 0]], [[2**40, 1]], {"entries": 1}])
@pytest.mark.parametrize("field", ["seat", "action", "args", "dice", "fixed", "events", "override"])
def test_junk_in_an_entry_is_never_a_crash(mastered, field, junk):
    published, mastered.entries[3][field] = mastered.last_hash, junk

    assert fault(rechained(mastered), last_hash=published).entry in (3, None)
