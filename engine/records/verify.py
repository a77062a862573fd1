"""Checks a record, entry by entry: the seed, the chain and the dice here, and then the rules."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, Field, StrictInt, ValidationError

from engine.battle.effects import UNDO
from engine.battle.log import hash_of
from engine.records.record import Plain, Record, Tampered
from engine.records.verify_rules import check_ending, check_outcomes
from engine.rules.contract import AnyRuleset
from engine.rules.dice import SeededDice, commitment, salt_from
from engine.rules.pinning import with_each_kit_set

FIXES_DICE = "gm_roll"
DISCARDS_DICE = "ruled"


class Findings(NamedTuple):
    """About a record in which nothing was found wrong."""

    drawn: int
    """Dice that came from the seed."""
    fixed: int
    by_rules: bool
    """The outcomes and the winners were checked too."""
    own_content: bool = False
    """They were checked against content that the record holds, and that this version does not ship."""
    lesson: bool = False
    """Its first entry fixes dice, as only a lesson's does."""


class _Link(BaseModel):
    """The part of an entry that is the same under any rules."""

    n: StrictInt
    action: str
    args: dict[str, Any] = {}
    dice: list[tuple[Annotated[StrictInt, Field(ge=1, le=2**32)], StrictInt]] = []
    fixed: StrictInt = 0
    override: Plain | None = None
    hash: str


def verify(
    record: Record, rulesets: Mapping[str, AnyRuleset], last_hash: str | None = None, seal: str | None = None
) -> Findings:
    """`last_hash` and `seal` are as the chat showed them. Raises Tampered for the earliest fault."""
    _check_seed(record, seal)
    rules = rulesets.get(record.ruleset)
    if rules and rules.version != record.rules_version:
        rules = None
    chain = _Chain(record)
    try:
        for entry in record.entries:
            chain.follow(entry)
    except Tampered:
        if rules and _pins_content(record):
            check_outcomes(rules, record.entries[: len(chain.hashes)])
        raise
    played = None
    try:
        played = check_outcomes(rules, record.entries) if rules else None
    except Tampered:
        # A battle that pinned no content may have been played with other figures than are known here.
        if _pins_content(record):
            raise
    chain.check_end(record.last_hash, "the record's own last hash")
    if played:
        check_ending(*played, record)
    if last_hash:
        chain.check_end(last_hash, "the last hash that you gave")
    return Findings(
        chain.dice.rolled,
        chain.fixed,
        by_rules=played is not None,
        own_content=bool(
            played and rules and played[0] not in with_each_kit_set(rules) and _pins_content(record)
        ),
        lesson=chain.is_lesson,
    )


def _pins_content(record: Record) -> bool:
    args = record.entries[0].get("args") if record.entries else None
    return isinstance(args, dict) and "pinned" in args


def _check_seed(record: Record, seal: str | None) -> None:
    if not re.fullmatch(r"([0-9a-f]{2})+", record.seed) or commitment(record.seed) != record.commitment:
        raise Tampered(None, "the seed is not the one that the record's seal was made from")
    if seal and seal != record.commitment:
        raise Tampered(None, "the seed is not the one behind the seal that you gave")
    if salt_from(record.choice_ids) != record.salt:
        raise Tampered(None, "the salt was not made from the ids of the players' choices")


def _faces(link: _Link) -> list[int]:
    return [int(face) for face in re.findall(r"[0-9]{1,3}", str(link.args.get("dice")))]


class _Chain:
    def __init__(self, record: Record) -> None:
        self.dice = SeededDice(seed=record.seed, salt=record.salt)
        self.fixed = 0
        self.is_lesson = False
        self.hashes: list[str] = []
        self._first_link = record.commitment
        self._set_by_gm: list[int] = []
        self._fixings: list[int] = []

    def follow(self, entry: Plain) -> None:
        n = len(self.hashes)
        try:
            link = _Link.model_validate(entry)
        except ValidationError as error:
            raise Tampered(n, f"its {error.errors()[0]['loc'][0]!r} is missing or malformed") from None
        if link.n != n:
            raise Tampered(n, f"it is missing, and entry {link.n} stands in its place")
        if link.hash != hash_of(entry, self.hashes[-1] if self.hashes else self._first_link):
            raise Tampered(n, "it does not match its hash")
        if n == 0 and "dice" in link.args:
            self._set_by_gm, self.is_lesson = _faces(link), True
        self._check_dice(link)
        self._note_fixing(link)
        self.hashes.append(link.hash)

    def check_end(self, last_hash: str, whose: str) -> None:
        if last_hash in self.hashes[:-1]:
            raise Tampered(self.hashes.index(last_hash) + 1, f"it comes after {whose}")
        if last_hash not in self.hashes:
            raise Tampered(
                None,
                f"the chain does not end in {whose}: either entry {len(self.hashes)} and the rest were cut "
                "off, or it was made anew after a change",
            )

    def _check_dice(self, link: _Link) -> None:
        due = 0 if link.action == DISCARDS_DICE else min(len(self._set_by_gm), len(link.dice))
        if link.fixed != due:
            raise Tampered(link.n, f"it marks {link.fixed} of its dice as the GM's, but the GM had set {due}")
        for place, (sides, value) in enumerate(link.dice):
            source = "the GM set" if place < due else "the seed gives"
            true = min(self._set_by_gm.pop(0), sides) if place < due else self.dice.roll(sides)
            if value != true:
                raise Tampered(link.n, f"its die {place + 1} shows {value}, but {source} {true}")
        self.fixed += due

    def _note_fixing(self, link: _Link) -> None:
        if link.action == FIXES_DICE:
            if link.override is None:
                raise Tampered(link.n, "it sets dice, but names no GM")
            self._set_by_gm = _faces(link)
            self._fixings.append(link.n)
        undone = link.args.get("entries") if link.action == UNDO else None
        if isinstance(undone, list) and any(n in self._fixings for n in undone):
            self._set_by_gm = []
