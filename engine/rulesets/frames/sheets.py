"""What lasts of a company: each frame's damage, and the rockets."""

from collections.abc import Mapping, Sequence
from typing import get_args

from msgspec.structs import replace

from engine.protocol.events import Seat
from engine.protocol.scene import Gauge
from engine.protocol.text import phrase
from engine.rules.sheets import Sheet, Sheets, Supply, nonzero
from engine.rulesets.frames.content import Content, Portrait
from engine.rulesets.frames.pieces import Frame
from engine.rulesets.frames.roster import roster_of
from engine.rulesets.frames.state import Position, State
from engine.rulesets.frames.systems import MOST_ROCKETS, SYSTEMS, WHITE_DICE, count, refitted

ROCKET = "rocket"


class FramesSheets(Sheets[Content, State]):
    """The losses of the first frame are its hits, as `frame1`, and the systems hit, as `frame1-melee`."""

    portraits = get_args(Portrait)

    @property
    def supplies(self) -> Mapping[str, Supply]:
        return {ROCKET: Supply(phrase("frames-rocket"), MOST_ROCKETS)}

    def issued(self, kit: str) -> Sheet:
        return Sheet(items=nonzero({ROCKET: self.content.numbers.rockets}))

    def rested(self, kit: str, sheet: Sheet) -> dict[str, Gauge]:
        gauges = {}
        for number, (make, loadout) in enumerate(roster_of(self.content, kit).frames, 1):
            most, name = len(loadout) + WHITE_DICE, phrase("frames-unit", model=make.text, tag=str(number))
            gauges[f"frame{number}"] = Gauge(most, most, name, "pips")
        return gauges

    def is_spent(self, gauges: Mapping[str, Gauge]) -> bool:
        return not any(gauge.value for gauge in gauges.values())

    def after(self, state: State, brought: Sequence[Sheet]) -> list[Sheet]:
        return [self._after(state.position, seat, sheet) for seat, sheet in enumerate(brought)]

    def _after(self, position: Position, seat: Seat, sheet: Sheet) -> Sheet:
        company, losses = position.companies[seat], dict(sheet.losses)
        frames = (company.withdrawn or []) if company.left else _frames(position, seat)
        own = [frame for frame in frames if not frame.lent]
        for number, frame in enumerate(own, 1):
            losses[f"frame{number}"] = len(frame.built) + WHITE_DICE - frame.toughness
            for system in SYSTEMS:
                losses[f"frame{number}-{system}"] = count(frame.built, system) - count(frame.systems, system)
        return replace(
            sheet,
            losses=nonzero(losses),
            items=nonzero(sheet.items | {ROCKET: company.rockets}),
            fallen=not (company.left or any(frame.whites for frame in own)),
        )


def dress(position: Position, seat: Seat, sheet: Sheet) -> None:
    """Wrecks stay off the field. If that leaves no frame, the first limps on with one white die."""
    position.companies[seat].rockets = sheet.items.get(ROCKET, 0)
    frames = _frames(position, seat)
    for number, frame in enumerate(frames, 1):
        hits = sheet.losses.get(f"frame{number}", 0)
        noted = [system for system in SYSTEMS for _ in range(sheet.losses.get(f"frame{number}-{system}", 0))]
        for system in noted[:hits]:
            frame.systems = refitted(frame.systems, system, -1)
        frame.systems = frame.systems[: max(len(frame.built) - hits, 0)]
        frame.whites = max(WHITE_DICE - max(hits - len(frame.built), 0), 0)
    if not position.living(seat):
        frames[0].whites = 1


def _frames(position: Position, seat: Seat) -> list[Frame]:
    return [frame for frame in position.frames if frame.seat == seat]
