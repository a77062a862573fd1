"""All of a battle that everybody knows: the characters, the stack, and what has been declared."""

from typing import Literal, NamedTuple

from msgspec import Struct

from engine.protocol.events import Seat
from engine.rulesets.stack.content import Edge, Effect, Numbers, Stage
from engine.rulesets.stack.fighter import Fighter

Deed = Literal["attack", "dodge", "block", "move", "flee", "distract", "pick_up", "stand"]
Spending = Effect | Literal["damage", "carry", "ruled", "nothing"]
DEFENCES = ("dodge", "block")


class Terms(Struct, frozen=True):
    numbers: Numbers
    stage_id: str
    stage: Stage
    against_gm: bool

    @property
    def last_round(self) -> int | None:
        return None if self.against_gm else self.numbers.last_round


class Declaration(Struct, frozen=True):
    deed: Deed
    stance: int = 0
    target: Seat | None = None
    place: int | None = None
    """Where a move leads."""
    interrupts: Seat | None = None


class Clash(Struct):
    seeker: Seat
    """Whose attack or hindrance began it."""
    sought: Seat
    place: int
    winner: Seat | None = None
    spent_on: Spending | None = None
    """None until the clash is over and done with."""

    @property
    def pair(self) -> tuple[Seat, Seat]:
        return self.seeker, self.sought

    @property
    def loser(self) -> Seat | None:
        return None if self.winner is None else self.other(self.winner)

    def other(self, seat: Seat) -> Seat:
        return self.sought if seat == self.seeker else self.seeker


class Question(Struct, frozen=True):
    kind: Literal["declare", "answer", "interrupt", "last", "spend"]
    seat: Seat
    about: Seat | None = None
    """The attacker to answer, the one to interrupt, or the loser."""


class DeclaredAttack(NamedTuple):
    attacker: Seat
    target: Seat
    won: bool


class Round(Struct):
    number: int
    order: list[Seat]
    """This round's stack from the top, with those who are out."""
    may_defend: bool = True
    declared: dict[Seat, Declaration] = {}
    waiters: list[Seat] = []
    hearings: list[tuple[Seat, Seat]] = []
    """Waiters who have yet to be asked, each with the one whose declaration they heard."""
    closing: bool = False
    """The last declarations have begun."""
    due: list[Clash] = []
    fought: list[Clash] = []
    drops: list[tuple[Seat, Seat]] = []
    """Losers and winners, for the next round's stack."""
    moves: dict[Seat, int | None] = {}
    """Where each mover is bound; None is the exit."""
    last_attacks: list[DeclaredAttack] = []
    """Those of the round before, which standing answers may have ended before a plan could see them."""

    @property
    def attacks_declared(self) -> list[DeclaredAttack]:
        beaten = {(clash.winner, clash.loser) for clash in self.fought}
        aims = [(seat, deed.target) for seat, deed in self.declared.items() if deed.target is not None]
        return [DeclaredAttack(seat, target, (seat, target) in beaten) for seat, target in aims]

    @property
    def next_order(self) -> list[Seat]:
        order = list(self.order)
        for loser, winner in self.drops:
            if order.index(loser) < order.index(winner):
                order.remove(loser)
                order.insert(order.index(winner) + 1, loser)
        return order

    def attacks(self, seat: Seat, target: Seat) -> bool:
        return seat in self.declared and self.declared[seat].target == target

    def is_stopped(self, mover: Seat) -> bool:
        """Whether they have failed to beat somebody who hinders them."""
        return any(
            clash.winner != mover and (clash.sought == mover or self.attacks(clash.sought, mover))
            for clash in self.fought
            if mover in clash.pair
        )


class Position(Struct):
    terms: Terms
    fighters: list[Fighter]
    """By seat."""
    round: Round
    rows: dict[str, list[Edge]] = {}
    """What the GM has added to each weapon's table."""
    question: Question | None = None
    over: bool = False

    @property
    def stack(self) -> list[Fighter]:
        """Those who are still in, from the top."""
        return [self.fighters[seat] for seat in self.round.order if self.fighters[seat].fate is None]

    @property
    def undeclared(self) -> list[Fighter]:
        return [fighter for fighter in self.stack if fighter.seat not in self.round.declared]

    @property
    def sides_standing(self) -> set[int]:
        return {fighter.side for fighter in self.fighters if fighter.fate is None}

    @property
    def is_decided(self) -> bool:
        return len(self.sides_standing) < 2 and not self.terms.against_gm

    def enemies_of(self, fighter: Fighter) -> list[Fighter]:
        return [other for other in self.stack if other.side != fighter.side]

    def in_reach_of(self, fighter: Fighter) -> list[Fighter]:
        reach = 0 if fighter.rooted else 1
        return [enemy for enemy in self.enemies_of(fighter) if abs(enemy.place - fighter.place) <= reach]

    def beside(self, place: int) -> list[int]:
        return [near for near in (place - 1, place + 1) if 1 <= near <= len(self.terms.stage.places)]

    def can_hinder(self, fighter: Fighter, mover: Fighter) -> bool:
        """By interrupting, which takes being where the move begins or where it ends."""
        moves = self.round.moves
        is_opposed = mover.seat in moves and fighter.side != mover.side
        return is_opposed and fighter.place in (mover.place, moves[mover.seat])
