"""Dice that anybody can check."""

import hashlib
import hmac
from collections import Counter

from engine.protocol.codec import from_json, to_json
from engine.rules.dice import SeededDice, commitment, salt_from

SEED = "ab" * 32


def word(message):
    return int(hmac.new(bytes.fromhex(SEED), message.encode(), "sha256").hexdigest()[:8], 16)


def rolls(dice, count=20):
    return [dice.roll(6) for _ in range(count)]


def test_die_n_can_be_worked_out_from_the_seed_the_salt_and_n():
    assert rolls(SeededDice(seed=SEED, salt="s")) == [word(f"s:{n}:0") % 6 + 1 for n in range(20)]


def test_a_word_that_would_favour_low_faces_is_drawn_again():
    sides = 2**31 + 1
    n = next(n for n in range(100) if word(f"s:{n}:0") >= sides > word(f"s:{n}:1"))
    dice = SeededDice(seed=SEED, salt="s", rolled=n)

    assert dice.roll(sides) == word(f"s:{n}:1") + 1
    assert dice.rolled == n + 1


def test_the_faces_come_up_evenly():
    counts = Counter(rolls(SeededDice(seed=SEED, salt=""), 6000))

    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    # Chi-squared with five degrees of freedom, at one chance in a thousand.
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 20.5


def test_saved_dice_go_on_from_where_they_were():
    dice = SeededDice(seed=SEED, salt="s")
    first = rolls(dice)

    loaded = from_json(to_json(dice), SeededDice)

    assert rolls(loaded) == rolls(dice) != first


def test_the_players_choices_change_the_dice():
    one, other = (SeededDice(seed=SEED, salt=salt_from(ids)) for ids in (["1", "23"], ["12", "3"]))

    assert rolls(one) != rolls(other)


def test_the_commitment_is_the_sha256_of_the_seeds_bytes():
    assert commitment(SEED) == hashlib.sha256(b"\xab" * 32).hexdigest()
