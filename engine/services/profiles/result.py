"""What is kept of a finished battle after its room has gone, and how it counts in its players' records."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from engine.lobby.computers import level_of, new_computer
from engine.protocol.codec import to_json
from engine.protocol.text import Text
from engine.ratings.elo import Game
from engine.services.people.ladders import STRANGERS, ladder_of
from engine.services.rooms.room import CATALOGUES, Room
from engine.store.documents.repository import Document
from engine.store.ledgers import Line, Mark

Verdict = Literal["won", "draw", "lost"]
Against = Literal["people", "computer", "scene", "lesson"]

VERDICTS: tuple[Verdict, ...] = ("won", "draw", "lost")
"""The best first."""
TOTALS, KITS, OPPONENTS = TABLES = "totals", "kits", "opponents"
NOBODY = 0
"""Stands for a player who has asked to be forgotten."""


class Part(Struct, frozen=True, omit_defaults=True):
    """What one player was in a battle."""

    player: int
    since: float
    """When they joined it. A wish to be forgotten covers the battles that were joined before it."""
    verdict: Verdict | Literal["gm", "replaced"]
    side: int | None = None
    """None for one who had no seat at the end."""
    kit: Text | None = None


class Result(Document, kw_only=True, omit_defaults=True):
    """Its id is its room's."""

    kind = "result"

    ended_at: float | None
    """None if only a ladder still knew of the battle."""
    ruleset: str
    title: Text
    parts: list[Part]
    group: str | None = None
    """Whose ladder it may count for."""
    tournament: str | None = None
    setting: Literal["scene", "lesson"] | None = None
    void: bool = False
    """It was called off or taken back."""

    @property
    def is_between_strangers(self) -> bool:
        return self.group == STRANGERS

    def part_of(self, player: int) -> Part:
        return next(part for part in self.parts if part.player == player)

    def allies(self, own: Part) -> list[Part]:
        return [part for part in self.parts if own.side == part.side is not None and part is not own]

    def opponents(self, own: Part) -> list[Part]:
        """For one who had no seat, all who had."""
        return [part for part in self.parts if part.side not in (None, own.side)]

    def against(self, own: Part) -> Against:
        is_practice = all(level_of(part.player) for part in self.opponents(own))
        return self.setting or ("computer" if is_practice else "people")


class KitRow(Struct, frozen=True, array_like=True):
    ruleset: str
    kit: Text
    against: Against


class OpponentRow(Struct, frozen=True, array_like=True):
    is_stranger: bool
    """Someone met as a stranger has a row apart from their row in groups, which would say who they are."""
    player: int


def result_of(room: Room, ended_at: float) -> Result | None:
    """None for a lesson that was left half way, and for a try of a draft."""
    lobby, view = room.lobby, room.view_for(None)
    if view.result is None or (lobby.tuition and lobby.tuition.ending):
        return None
    if lobby.terms.trial and len(lobby.roster.humans) <= 1:
        return None
    kits = {standing.seat: standing.kit for standing in view.result.standings}
    parts = []
    for seat, (member, side) in enumerate(zip(lobby.roster.members, lobby.sides(), strict=True)):
        own = room.view_for(member.player).result
        # A match that was called off has no verdict.
        verdict = own.verdict if own and own.verdict else "draw"
        parts.append(Part(member.player, member.joined_at, verdict, side, kits.get(seat)))
    replaced = [player for player in lobby.roster.fielded if player not in lobby.players]
    parts += [Part(player, room.opened_at, "replaced") for player in replaced if not level_of(player)]
    if lobby.gm and lobby.gm not in (*lobby.players, *replaced):
        parts.append(Part(lobby.gm, room.opened_at, "gm"))
    return Result(
        id=room.id,
        ended_at=ended_at,
        ruleset=lobby.terms.ruleset,
        title=view.title,
        parts=parts,
        group=ladder_of(room),
        tournament=lobby.match.tournament if lobby.match else None,
        setting="lesson" if lobby.tuition else "scene" if lobby.terms.scene else None,
        void=bool(lobby.match and lobby.match.called_off),
    )


def result_from_ladder(room_id: str, group: str, ruleset: str, game: Game) -> Result:
    """For a battle whose room was deleted before results were kept. Its date and its kits are lost."""

    def verdict(player: int, side: int) -> Verdict:
        if player in game.beaten or game.winner not in (None, side):
            return "lost"
        return "draw" if game.winner is None else "won"

    parts = [
        Part(player, 0, verdict(player, side), side)
        for side, players in enumerate(game.sides)
        for player in players
    ]
    title = CATALOGUES[ruleset].name
    return Result(id=room_id, ended_at=None, ruleset=ruleset, title=title, parts=parts, group=group)


def lines_of(result: Result) -> dict[int, Line]:
    people = (part for part in result.parts if part.player != NOBODY and not level_of(part.player))
    return {part.player: Line(result.ended_at or 0, [*_marks(result, part)]) for part in people}


def _marks(result: Result, own: Part) -> Iterator[Mark]:
    against = result.against(own)
    if result.void or own.verdict not in VERDICTS or against == "lesson":
        return
    yield Mark(TOTALS, against, own.verdict)
    if against == "scene":
        return
    if own.kit:
        yield Mark(KITS, to_json(KitRow(result.ruleset, own.kit, against)).decode(), own.verdict)
    meetings = {_row(result, other): _between(own, other) for other in result.opponents(own)}
    for row, verdict in meetings.items():
        if verdict:
            yield Mark(OPPONENTS, to_json(row).decode(), verdict)


def _row(result: Result, opponent: Part) -> OpponentRow:
    """All the computers of a level are one opponent, and so are all the forgotten."""
    if level := level_of(opponent.player):
        return OpponentRow(is_stranger=False, player=new_computer(level, ()))
    return OpponentRow(result.is_between_strangers and opponent.player != NOBODY, opponent.player)


def _between(own: Part, other: Part) -> Verdict | None:
    """How one did against the other. Two who both lost to a third settled nothing between them."""
    if own.verdict == other.verdict:
        return "draw" if own.verdict == "draw" else None
    return "won" if own.verdict == "won" or other.verdict == "lost" else "lost"
